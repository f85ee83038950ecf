"""Records a run: claims its folder, journals its trials, and publishes its reports.

`replay`, `recheck` and `explore` call `claim` and then `start_run`. The pytest plugin needs only `record`.
"""

import logging
import os
import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

from harness.contract.errors import ContractError
from harness.contract.trial import Trial
from harness.engine.control import Signals
from harness.engine.log import ExchangeLog, Log
from harness.engine.runner import OnTrial, Runner
from harness.engine.workers import Job
from harness.job.arguments import Arguments
from harness.job.gating import HistoryFile
from harness.job.leftovers import JournalLedger
from harness.job.resume import Earlier, TrialKey, missing_trials
from harness.reports.run_files import append_step_summary, side_output, write_reports, write_results
from harness.results.folder import RunFolder, Warn, new_run_id
from harness.results.journal import Journal, index_journal
from harness.results.journal_format import (
    FORMAT_VERSION,
    CodeFile,
    Gated,
    KnownFailure,
    Plan,
    Planned,
    RunInfo,
    Shard,
    Skipped,
)
from harness.results.run import Baseline, Run
from harness.scenario.steps import Scenario
from harness.transport.adapter import Adapter, Traits
from harness.version import __version__

ARTIFACTS = Path("artifacts")
_LATEST = ARTIFACTS / "latest"
_RESULTS_PATH = "HARNESS_RESULTS_PATH"
_STREAM = re.compile(r"/dev/(std|fd/)|/proc/")


@dataclass(frozen=True)
class Heading:
    """What the journal says of the run as a whole."""

    run_id: str
    arguments: Arguments
    shard: Shard | None = None
    thresholds: dict[str, Any] | None = None
    earlier: Earlier = field(default_factory=Earlier)  # what a resumed run had done


@dataclass(frozen=True)
class Finished:
    run: Run
    folder: Path
    exit_code: int


class Destination:
    """Where a run's files go: its folder, `artifacts/latest`, and the files that the environment names.

    The paths are fixed at the start, because a Python adapter may change the working folder later.
    """

    def __init__(self, out: Path | None, warn: Warn) -> None:
        self._warn = warn
        self.run_id = new_run_id()
        self.folder = RunFolder(out or ARTIFACTS / self.run_id)
        self._home = Path.cwd()
        self._latest = None if out else RunFolder(_LATEST)
        self._is_linked = False
        self.results_copy = Path(name).absolute() if (name := os.environ.get(_RESULTS_PATH)) else None

    def refuse_wrong_places(self) -> None:
        self.folder.refuse_file()
        if self.results_copy and self.results_copy.is_dir():
            raise ContractError(f"{_RESULTS_PATH}: {self.results_copy} is a folder, and should name a file.")

    def make_room(self) -> None:
        if self._latest:
            with side_output(_LATEST, self._warn):
                self._latest.clear_as_latest(self._warn)
        else:
            self.folder.set_aside(self._warn)

    def clear_results_copy(self) -> None:
        # /dev/stdout may lead to a plain file, but it is not ours to remove.
        if (path := self.results_copy) and path.is_file() and not _STREAM.match(path.as_posix()):
            path.unlink(missing_ok=True)

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Enter this once the input is known to be good, so that bad input leaves no empty folder in `artifacts`."""
        with self.folder.locked() if self._latest else nullcontext():
            self._is_linked = self._latest is not None and self._latest.link_to(self.folder)
            if path := self.results_copy:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not os.access(path if path.exists() else path.parent, os.W_OK):  # better now than after an hour
                    raise ContractError(f"{_RESULTS_PATH}: {path} cannot be written.")
            yield

    def publish(self, run: Run) -> None:
        write_reports(run, self.folder)
        if self.results_copy:
            with side_output(_RESULTS_PATH, self._warn):
                write_results(run, self.results_copy)
        if self._latest and not self._is_linked:
            with side_output(_LATEST, self._warn):
                self._latest.copy_from(self.folder, self._warn)
        with side_output("GITHUB_STEP_SUMMARY", self._warn):
            append_step_summary(run, self.folder.shown, self._home)


class Recording:
    """Call `plan`, `play` and `end`. A later plan replaces an earlier one, and keeps the trials that it lists."""

    def __init__(self, journal: Journal, adapter: Adapter, heading: Heading, log: Log) -> None:
        self._journal, self._traits, self._heading = journal, adapter.traits, heading
        self._ledger = JournalLedger(journal, adapter.traits)
        self.runner = Runner(adapter, heading.arguments.settings, self._ledger, log)
        self._info = _run_info(adapter.traits, heading)
        self._played = set(heading.earlier.played)
        self._expected: set[TrialKey] = set()  # the run is complete once these have been played
        self.gap: str | None = None  # why the run is incomplete, even if all of its plan is played
        self._code_lock = threading.Lock()
        self._files_noted: int | None = None
        if not heading.arguments.keep:
            for namespace in self._ledger.revive(heading.earlier.leftovers):
                self.runner.cleaner.adopt(namespace)
        if log.is_enabled_for(logging.DEBUG):
            adapter.traits.watcher = ExchangeLog(log)

    def plan_of(self, scenarios: Sequence[Scenario], skipped: Sequence[Skipped] = ()) -> Plan:
        earlier = self._heading.earlier.plan
        return {
            "type": "plan",
            "formatVersion": FORMAT_VERSION,
            "run": self._info,
            "scenarios": [self._entry(scenario) for scenario in scenarios],
            "skipped": list(skipped),
            "knownFailures": cast(dict[str, KnownFailure], self._traits.known_failures),
            "thresholds": self._heading.thresholds or (earlier["thresholds"] if earlier else None),
        }

    def plan(self, scenarios: Sequence[Scenario], skipped: Sequence[Skipped] = ()) -> list[Job]:
        """Journals the plan, and returns the trials that are still to be played."""
        plan = self.plan_of(scenarios, skipped)
        if self._heading.arguments.keep:
            plan["keep"] = True
        if self._heading.earlier.is_outdated:
            plan["afresh"] = True
        self._journal.append(plan)
        jobs = missing_trials(scenarios, self._heading.arguments.repeat, self._traits.fingerprint, self._played)
        self._expected = {(scenario.id, self._digest(scenario), number) for scenario, number in jobs}
        return jobs

    def note_gate(self, gate: Gated) -> None:
        self._journal.append(gate)

    def plan_extra(self, scenario: Scenario) -> Job:
        """One trial beyond `--repeat`. The run is incomplete until it has been played."""
        number = self._heading.arguments.repeat + 1
        while (key := (scenario.id, self._digest(scenario), number)) in self._played:
            number += 1
        self._expected.add(key)
        return scenario, number

    def play(self, jobs: Iterable[Job], on_trial: OnTrial | None = None) -> None:
        def played(scenario: Scenario, number: int, trial: Trial) -> None:
            self.add(scenario, number, trial)
            if on_trial:
                on_trial(scenario, number, trial)

        # A judge may take minutes, and a kill meanwhile must not cost the verdict.
        self.runner.play_all(jobs, played, before_judge=self.add)

    def add(self, scenario: Scenario, number: int, trial: Trial) -> None:
        digest = self._digest(scenario)
        self._note_code()
        self._journal.append(
            {"type": "trial", "scenario": scenario.id, "digest": digest, "number": number, "trial": trial}
        )
        self._played.add((scenario.id, digest, number))

    def end(self, *, was_interrupted: bool) -> None:
        """Removes the namespaces that are still there, and journals whether the run is complete."""
        self.runner.finish()
        if self._ledger.error:
            raise self._ledger.error
        is_whole = self._expected <= self._played and not was_interrupted
        stopped = self.gap if is_whole else self.runner.stop.reason or "the run ended early"
        self._journal.append({"type": "end", "finishedAt": _now(), "stopped": stopped})

    def _note_code(self) -> None:
        """Called after each trial, since a method may import a module only as it runs."""
        if code := self._traits.code:
            with self._code_lock:
                files = code.in_use()
                if len(files) != self._files_noted:
                    further = self._traits.secrets.hide_in(files[self._files_noted :])
                    self._journal.append({"type": "code", "files": cast(list[CodeFile], further)})
                    self._files_noted = len(files)

    def _digest(self, scenario: Scenario) -> str:
        return scenario.digest + self._traits.fingerprint

    def _entry(self, scenario: Scenario) -> Planned:
        entry: Planned = {
            "id": scenario.id,
            "file": scenario.file,
            "line": scenario.line,
            "category": scenario.category,
            "kind": scenario.kind,
            "tags": list(scenario.tags),
            "digest": self._digest(scenario),
        }
        if scenario.unlabelled_digest:
            entry["unlabelled"] = scenario.unlabelled_digest
        if scenario.untagged_digest:
            entry["untagged"] = scenario.untagged_digest
        if scenario.description:
            entry["description"] = self._traits.secrets.hide(scenario.description)
        if scenario.shares_file:
            entry["shared"] = True
        return entry


@dataclass(frozen=True)
class WholeRun:
    """A run that has begun, and that ends with its reports."""

    destination: Destination
    recording: Recording
    signals: Signals

    def finish(self, baseline: Baseline | None = None, history: HistoryFile | None = None) -> Finished:
        self.recording.end(was_interrupted=bool(self.signals.exit_code))
        signalled, folder = self.signals.exit_code, self.destination.folder
        run = Run(index_journal(folder.journal, is_ours=True), baseline)
        try:
            self.destination.publish(run)
        finally:  # a report that cannot be written must not cost the history its night
            if history:
                history.add(run)
        return Finished(run, folder.shown, signalled or run.exit_code)


@contextmanager
def claim(out: Path | None, warn: Warn, *, resume: bool = False) -> Iterator[Destination]:
    """Locks `out`, and sets an earlier run aside. Enter it before anything that can go wrong."""
    destination = Destination(out, warn)
    with ExitStack() as stack:
        try:
            if out:
                stack.enter_context(destination.folder.locked())
        finally:
            if not resume:
                destination.clear_results_copy()
        if resume:
            destination.folder.take_back_unfinished(warn)
        else:
            destination.make_room()
        destination.refuse_wrong_places()
        yield destination


def clear_earlier_run(out: Path | None, warn: Warn) -> None:
    """Clears the folder after arguments were refused. Yesterday's pass must not outlive today's error."""
    if out and not out.is_dir():
        Destination(out, warn).clear_results_copy()
    else:
        with claim(out, warn):
            pass


@contextmanager
def start_run(destination: Destination, adapter: Adapter, heading: Heading, log: Log) -> Iterator[WholeRun]:
    """Until the block ends, a signal stops the run in good order."""
    folder = destination.folder
    with ExitStack() as stack:
        stack.enter_context(destination.opened())
        if folder.has_set_aside_leftovers():
            log.warning(f"an earlier run left namespaces behind. `harness clean {folder}` removes them.")
        # Entered before the recording, so that signals are still caught during its last clean-up.
        signal_handling = stack.enter_context(ExitStack())
        recording = stack.enter_context(record(folder.journal, adapter, heading, log))
        yield WholeRun(destination, recording, signal_handling.enter_context(Signals(recording.runner.stop)))


@contextmanager
def record(path: Path, adapter: Adapter, heading: Heading, log: Log) -> Iterator[Recording]:
    """The namespaces that are still there are removed when the block ends, after a crash too."""
    with closing(Journal(path)) as journal:
        recording = Recording(journal, adapter, heading, log)
        try:
            yield recording
        finally:
            recording.runner.finish()


def _run_info(traits: Traits, heading: Heading) -> RunInfo:
    arguments, earlier = heading.arguments, heading.earlier.plan
    before = earlier["run"] if earlier else None
    info: RunInfo = {
        "id": before["id"] if before else heading.run_id,
        "startedAt": before["startedAt"] if before else _now(),
        "adapter": traits.name,
        "harnessVersion": __version__,
        "repeat": arguments.repeat,
        "labels": (before["labels"] if before else {}) | traits.secrets.hide_in(dict(arguments.labels)),
        "options": arguments.flags_to_reproduce(traits),
    }
    if traits.target:
        info["target"] = traits.target
    if traits.leaves:
        info["leaves"] = traits.secrets.hide(traits.leaves)
    if heading.shard:
        info["shard"] = heading.shard
    if before and "mergedFrom" in before:  # or the history would count the merged runs again
        info["mergedFrom"] = before["mergedFrom"]
    return info


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
