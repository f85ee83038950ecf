"""A run under way: its journal, its runner and its files. `replay` and `explore` both record through this."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, chdir, closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

from harness.core.errors import ContractError
from harness.core.trial import Trial
from harness.engine.control import Settings
from harness.engine.log import Log
from harness.engine.runner import Job, OnTrial, Runner
from harness.job import folder as folders
from harness.job.ledger import JournalLedger, revive
from harness.job.resume import Earlier, read_earlier
from harness.job.signals import Signals
from harness.reports.files import append_step_summary, write_reports, write_results
from harness.results.baseline import Baseline
from harness.results.journal import JOURNAL, SET_ASIDE, Journal
from harness.results.journal_format import FORMAT_VERSION, KnownFailure, Plan, Planned, RunInfo, Shard, Skipped
from harness.results.run import Run, load_run
from harness.scenario.steps import Scenario
from harness.transport.adapter import Adapter, Traits
from harness.version import __version__


@dataclass(frozen=True)
class Destination:
    id: str
    folder: Path
    is_default: bool
    resumes: bool
    home: Path = field(default_factory=Path.cwd)  # a Python adapter may change the working folder


@contextmanager
def claim(out: Path | None, *, resume: bool = False) -> Iterator[Destination]:
    """Clears away an earlier run's files. Enter it before anything that can go wrong."""
    if resume and out is None:
        raise ContractError("--resume needs --out, to name the run.")
    run_id = folders.new_run_id()
    with ExitStack() as stack:
        try:
            if out:
                stack.enter_context(folders.held(out))
        finally:
            if not resume:
                folders.clear_results_path()
        if not resume:
            folders.clear_reports(out)
            if out:
                folders.clear_journal(out)
        if (extra := folders.results_path()) and extra.is_dir():
            raise ContractError(f"HARNESS_RESULTS_PATH: {extra} is a folder, and should name a file.")
        yield Destination(run_id, out or folders.ARTIFACTS / run_id, out is None, resume)


@dataclass(frozen=True)
class Heading:
    """What the results say of the run as a whole."""

    options: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    repeat: int = 1
    shard: Shard | None = None
    thresholds: dict[str, Any] | None = None


@dataclass(frozen=True)
class Finished:
    run: Run
    folder: Path
    exit_code: int


@contextmanager
def record(
    destination: Destination, adapter: Adapter, settings: Settings, heading: Heading, log: Log
) -> Iterator["Recording"]:
    with ExitStack() as stack:
        with chdir(destination.home):
            if destination.is_default:
                stack.enter_context(folders.held(destination.folder))
            needs_copy = destination.is_default and not folders.link_latest(destination.folder)
            if extra := folders.results_path():
                extra.parent.mkdir(parents=True, exist_ok=True)
                if not os.access(extra if extra.exists() else extra.parent, os.W_OK):  # better now than after an hour
                    raise ContractError(f"HARNESS_RESULTS_PATH: {extra} cannot be written.")
            path = destination.folder / JOURNAL
            earlier = read_earlier(path, adapter.traits) if destination.resumes else Earlier()
            if any(map(folders.lists_namespaces, destination.folder.glob(SET_ASIDE))):
                log.warning(
                    f"an earlier run left namespaces behind. `harness clean {destination.folder}` removes them."
                )
            journal = stack.enter_context(closing(Journal(path)))
        recording = Recording(destination, journal, adapter, settings, heading, earlier, log)
        recording.copies_to_latest = needs_copy
        stack.enter_context(recording.signals)
        stack.callback(recording.runner.finish)  # after a crash too
        yield recording


class Recording:
    """Call `plan`, `play` and `finish`. A later plan replaces an earlier one, and keeps the trials that it lists."""

    def __init__(
        self,
        destination: Destination,
        journal: Journal,
        adapter: Adapter,
        settings: Settings,
        heading: Heading,
        earlier: Earlier,
        log: Log,
    ) -> None:
        self._destination, self._journal, self._traits, self._heading = destination, journal, adapter.traits, heading
        self._ledger = JournalLedger(journal)
        self.runner = Runner(adapter, settings, self._ledger, log)
        self.signals = Signals(self.runner.stop)
        self._info = _run_info(destination, adapter.traits, heading, earlier)
        self.copies_to_latest = False
        self.earlier_plan = earlier.plan
        self._played = set(earlier.played)
        self._planned: list[tuple[str, str]] = []
        if not settings.keep:
            for namespace in revive(earlier.leftovers, adapter.traits.secrets):
                self.runner.cleaner.adopt(namespace)
        if log.verbosity >= 2:
            adapter.traits.watcher = lambda sent, reply: log.debug("exchange", sent=sent[:2000], reply=reply[:2000])

    def plan(self, scenarios: Sequence[Scenario], skipped: Sequence[Skipped] = ()) -> list[Job]:
        """Returns the trials that are still to be played."""
        if self._destination.resumes:  # they would not tell of the trials to come, if these were cut short
            with chdir(self._destination.home):
                folders.clear_reports(self._destination.folder)
                folders.clear_results_path()
        self._planned = [(scenario.id, self._digest(scenario)) for scenario in scenarios]
        self.last_plan: Plan = {
            "type": "plan",
            "formatVersion": FORMAT_VERSION,
            "run": self._info,
            "scenarios": [self.entry(scenario) for scenario in scenarios],
            "skipped": list(skipped),
            "knownFailures": cast(dict[str, KnownFailure], self._traits.known_failures),
            "thresholds": self._heading.thresholds or (self.earlier_plan["thresholds"] if self.earlier_plan else None),
        }
        self._journal.append(self.last_plan)
        return [
            (scenario, number)
            for number in range(1, self._heading.repeat + 1)
            for scenario in scenarios
            if (scenario.id, self._digest(scenario), number) not in self._played
        ]

    def play(self, jobs: Iterable[Job], on_trial: OnTrial | None = None) -> None:
        def played(scenario: Scenario, number: int, trial: Trial) -> None:
            self.add(scenario, number, trial)
            if on_trial:
                on_trial(scenario, number, trial)

        # A judge may take minutes, and a kill meanwhile must not cost the verdict.
        self.runner.play_all(jobs, played, before_judge=self.add)

    def add(self, scenario: Scenario, number: int, trial: Trial) -> None:
        digest = self._digest(scenario)
        self._journal.append(
            {"type": "trial", "scenario": scenario.id, "digest": digest, "number": number, "trial": trial}
        )
        self._played.add((scenario.id, digest, number))

    def finish(self, baseline: Baseline | None = None) -> Finished:
        self.runner.finish()
        if self._ledger.error:
            raise self._ledger.error
        numbers = range(1, self._heading.repeat + 1)
        is_whole = all((*planned, number) in self._played for planned in self._planned for number in numbers)
        signalled = self.signals.exit_code
        stopped = None if is_whole and not signalled else self.runner.stop.reason or "the run ended early"
        self._journal.append({"type": "end", "finishedAt": _now(), "stopped": stopped})

        os.chdir(self._destination.home)
        folder = self._destination.folder
        run = load_run(folder, baseline)
        write_reports(run, folder)
        if extra := folders.results_path():
            write_results(run, extra)
        if self.copies_to_latest:
            folders.copy_to_latest(folder)
        append_step_summary(run, folder)
        return Finished(run, folder, signalled or run.exit_code)

    def _digest(self, scenario: Scenario) -> str:
        return scenario.digest + self._traits.fingerprint

    def entry(self, scenario: Scenario) -> Planned:
        entry: Planned = {
            "id": scenario.id,
            "file": scenario.file,
            "line": scenario.line,
            "category": scenario.category,
            "kind": scenario.kind,
            "tags": list(scenario.tags),
            "digest": self._digest(scenario),
        }
        if scenario.description:
            entry["description"] = self._traits.secrets.hide(scenario.description)
        if scenario.shares_file:
            entry["shared"] = True
        return entry


def _run_info(destination: Destination, traits: Traits, heading: Heading, earlier: Earlier) -> RunInfo:
    before = earlier.plan["run"] if earlier.plan else None
    info: RunInfo = {
        "id": before["id"] if before else destination.id,
        "startedAt": before["startedAt"] if before else _now(),
        "adapter": traits.name,
        "harnessVersion": __version__,
        "repeat": heading.repeat,
        "labels": (before["labels"] if before else {}) | traits.secrets.hide_in(heading.labels),
        "options": heading.options,
    }
    if traits.target:
        info["target"] = traits.target
    if heading.shard:
        info["shard"] = heading.shard
    return info


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
