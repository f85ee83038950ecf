"""Plays scenarios one at a time for a pytest process, with its namespaces in a journal of its own."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from harness.core.errors import ContractError
from harness.engine.control import Settings
from harness.engine.fitness import unsupported
from harness.engine.log import Log
from harness.job.adapters import Checked
from harness.job.folder import leftovers_in, new_run_id
from harness.job.recording import Destination, Heading, Recording
from harness.job.replay import same_way
from harness.job.resume import Earlier
from harness.results.journal import SET_ASIDE, Journal
from harness.results.outline import not_run, outline_of
from harness.results.results_format import ScenarioResult
from harness.scenario.steps import Scenario
from harness.transport.adapter import Overrides, Traits


class Player:
    """Opens the adapter on first use: under xdist, the process that only hands out work needs none."""

    def __init__(self, checked: Checked, folder: Path) -> None:
        self._checked, self._folder = checked, folder
        self._stack = ExitStack()
        self._opened: tuple[Recording, Traits] | ContractError | None = None

    def unsupported(self, scenario: Scenario) -> str | None:
        return unsupported(scenario, self._open()[1])

    def play(self, scenario: Scenario) -> ScenarioResult:
        recording, _ = self._open()
        runner = recording.runner
        with _turn(self._folder, is_alone=bool(scenario.actions)):
            trial = (not runner.stop.reason and runner.play(scenario)) or not_run(runner.stop.reason or "stopped")
        return {**outline_of(recording.entry(scenario), [trial], recording.last_plan), "trials": [trial]}

    def close(self) -> None:
        self._stack.close()

    def _open(self) -> tuple[Recording, Traits]:
        if self._opened is None:
            try:
                self._opened = self._start()
            except ContractError as error:
                self._opened = error
        if isinstance(self._opened, ContractError):
            raise self._opened
        return self._opened

    def _start(self) -> tuple[Recording, Traits]:
        adapter = self._stack.enter_context(closing(self._checked.open()))
        destination, settings = Destination(new_run_id(), self._folder, is_default=False, resumes=False), Settings()
        path = self._folder / SET_ASIDE.replace("*", destination.id)
        self._folder.mkdir(parents=True, exist_ok=True)
        journal = Journal(path)
        self._stack.callback(_remove_if_settled, path)
        self._stack.callback(journal.close)
        heading = Heading(same_way(adapter.traits, Overrides(), settings))
        recording = Recording(destination, journal, adapter, settings, heading, Earlier(), Log())
        recording.plan([])
        self._stack.callback(recording.runner.finish)
        return recording, adapter.traits


def _remove_if_settled(journal: Path) -> None:
    if not leftovers_in(journal):
        journal.unlink()


@contextmanager
def _turn(folder: Path, *, is_alone: bool) -> Iterator[None]:
    """Keeps the other xdist workers waiting while a scenario with an action plays."""
    if sys.platform == "win32":
        if is_alone and "PYTEST_XDIST_WORKER" in os.environ:
            raise ContractError("on Windows, a scenario with an action cannot run under xdist: it has to run alone.")
        yield
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX if is_alone else fcntl.LOCK_SH)
            yield
        finally:
            os.close(handle)
