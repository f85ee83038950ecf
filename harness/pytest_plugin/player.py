"""Plays scenarios one at a time for a pytest process, which journals its namespaces in a file of its own."""

import os
from contextlib import ExitStack, closing

from harness.core.errors import ContractError
from harness.engine.fitness import reason_to_skip
from harness.engine.log import Log
from harness.job.adapters import Checked
from harness.job.arguments import Arguments
from harness.job.recording import Heading, Recording, record
from harness.job.selection import share_of_pool
from harness.results.folder import RunFolder, new_run_id
from harness.results.journal import leftovers_in
from harness.results.outline import not_run, outline_of, with_trials
from harness.results.results_format import ScenarioResult
from harness.scenario.steps import Scenario
from harness.transport.adapter import Traits


class Player:
    """Opens the adapter on first use: under xdist, the process that only hands out work needs none."""

    def __init__(self, arguments: Arguments, checked: Checked, folder: RunFolder) -> None:
        self._arguments, self._checked, self._folder = arguments, checked, folder
        self._stack = ExitStack()
        self._opened: tuple[Recording, Traits] | ContractError | None = None

    def reason_to_skip(self, scenario: Scenario) -> str | None:
        return reason_to_skip(scenario, self._open()[1], skips_unsupported=self._arguments.skip_unsupported)

    def play(self, scenario: Scenario) -> ScenarioResult:
        recording, _ = self._open()
        runner = recording.runner
        # An action, such as a restart, would disturb the scenarios of the other xdist workers.
        with self._folder.turn(is_alone=bool(scenario.actions)):
            trial = (not runner.stop.reason and runner.play(scenario)) or not_run(runner.stop.reason or "stopped")
        plan = recording.plan_of([scenario])
        return with_trials(outline_of(plan["scenarios"][0], [trial], plan), [trial])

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
        worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
        workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
        if adapter.traits.pool and worker >= workers:
            raise ContractError("this xdist worker replaces one that crashed, and cannot tell which tenants are free.")
        adapter.traits.pool = share_of_pool(adapter.traits.pool, worker + 1, workers)
        heading = Heading(new_run_id(), self._arguments)
        self._folder.path.mkdir(parents=True, exist_ok=True)
        self._stack.callback(self._drop_journal_if_clean, heading.run_id)
        recording = self._stack.enter_context(
            record(self._folder.set_aside_path(heading.run_id), adapter, heading, Log())
        )
        recording.plan([])  # it names the adapter, so that `harness clean` can refuse another one
        return recording, adapter.traits

    def _drop_journal_if_clean(self, run_id: str) -> None:
        if not leftovers_in(self._folder.set_aside_path(run_id)):
            self._folder.drop_set_aside(run_id)
