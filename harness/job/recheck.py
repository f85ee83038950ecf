"""`harness recheck`: asks a kept run's closing probes again, after an upgrade, a migration or a restore."""

import shlex
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from harness.contract.documents import Verdict, worst
from harness.contract.errors import ContractError
from harness.contract.items import name_of
from harness.contract.trial import Kept, Trial
from harness.engine.kept import has_expired
from harness.engine.log import Log
from harness.engine.runner import Runner
from harness.job.adapter_choice import open_adapter
from harness.job.arguments import Arguments
from harness.job.leftovers import JournalLedger
from harness.job.recording import Finished, Heading, Recording, claim, start_run
from harness.reports.wording import is_reference
from harness.results.comparison import ComparedRun, Parts, parts_of, recalls, trial_since
from harness.results.failed_checks import names_of
from harness.results.folder import RunFolder, journal_of
from harness.results.journal import Index, Journal, TrialReader, index_journal
from harness.results.journal_format import Planned, RunInfo, Skipped, content_digest
from harness.scenario.loader import load_scenarios
from harness.scenario.steps import Scenario, closing_steps
from harness.text.display import counted
from harness.transport.adapter import Traits
from harness.transport.secrets import is_same_address


@dataclass(frozen=True)
class _KeptTrial:
    kept: Kept
    verdicts: dict[str, Verdict]  # of what can be asked again, by the id of its envelope
    parts: Parts


@dataclass
class _KeptRun:
    index: Index
    scenarios: list[Scenario] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    trials: dict[tuple[str, int], _KeptTrial] = field(default_factory=dict)  # by scenario and trial number
    lacks_a_file: bool = False  # a scenario file cannot be read, perhaps only from this folder
    was_edited: bool = False  # a scenario was, and can be asked again once the edit is undone

    @property
    def trial_numbers(self) -> range:
        return range(1, self.index.plan["run"]["repeat"] + 1)

    def verdict_then(self, scenario: Scenario) -> Verdict:
        return worst(verdict for n in self.trial_numbers for verdict in self.trials[scenario.id, n].verdicts.values())


class _Visit:
    """The kept namespaces belong to the kept run, so whatever happens to them goes into that run's journal."""

    def __init__(self, kept: _KeptRun, journal: Journal, traits: Traits, name: Path, log: Log) -> None:
        if traits.pool:
            raise ContractError("an adapter with a pool keeps no namespaces, so there is nothing to ask again.")
        self._kept, self._journal, self._traits, self._name, self._log = kept, journal, traits, name, log
        self._ledger = JournalLedger(journal, traits)
        self._namespaces = {namespace.name: namespace for namespace in self._ledger.revive(kept.index.leftovers)}
        needed = {name for trial in kept.trials.values() for name in trial.kept["namespaces"].values()}
        if foreign := needed - self._namespaces.keys():
            raise ContractError(f"{name} names the namespace {min(foreign)}, which no run could have made.")
        self._saw_a_pass = False  # shows that this address holds the run's data
        self._saw_the_store = False  # some memory came back or was counted, so a total loss would have shown
        self._may_ask_again = kept.lacks_a_file or kept.was_edited  # so the namespaces have to stay

    def ask(self, recording: Recording, arguments: Arguments) -> None:
        flags = arguments.flags_to_reproduce(self._traits)
        command = shlex.join(["harness", "recheck", str(self._name), *flags, "--keep"])

        def play(scenario: Scenario, number: int) -> Trial | None:
            before = self._kept.trials[scenario.id, number]
            own = {scope: self._namespaces[name] for scope, name in before.kept["namespaces"].items()}
            if trial := recording.runner.ask_again(scenario, before.kept, own):
                since = trial_since(before.parts, parts_of(trial))
                trial["rechecked"] = {"verdict": since, "reproduce": command}
                _blame_the_store(before, trial)
                if trial["verdict"] == "pass":
                    self._saw_a_pass = True
                if self._is_counted(before.kept) or any(map(recalls, trial["probes"])):
                    self._saw_the_store = True
                if since != "pass" or _went_unanswered(trial):
                    self._may_ask_again = True
            return trial

        if self._kept.lacks_a_file:
            recording.gap = "a scenario file of the kept run cannot be read"
        recording.runner.play_all(recording.plan(self._kept.scenarios, self._kept.skipped), recording.add, play=play)
        if not self._saw_the_store and not self._may_ask_again:
            recording.gap = "no probe recalled anything and there is no `list`, so a total loss would look the same"
            self._may_ask_again = True

    def _is_counted(self, kept: Kept) -> bool:
        return bool(kept["listed"]) and "list" in self._traits.ops

    def leave(self, runner: Runner, *, keep: bool) -> None:
        """Removes the namespaces, unless they may be needed again or may be someone else's."""
        here, then = self._traits.target, self._kept.index.plan["run"].get("target")
        then = here if here and then and is_same_address(then, here) else then
        clean = f"`harness clean {self._name}`"
        if here and here != then and self._saw_a_pass:
            self._journal.append({"type": "moved", "target": here})
        if runner.stop.reason or self._may_ask_again:
            self._log.warning(f"the namespaces stay, so that you can ask again. {clean} removes them.")
        elif here != then and not self._saw_a_pass:  # the ids that the run saved could name someone else's data there
            self._log.warning(f"no scenario passed at {here}, so nothing is removed. Is it the right address?")
        elif not keep:
            if left := runner.remove(self._namespaces.values(), self._ledger):
                self._log.warning(f"{counted(len(left), 'namespace')} could not be removed. Try {clean}.")
            if here != then:
                self._log.warning(f"the run was made at {then}. A copy that is still there was not removed.")


def recheck(path: Path, arguments: Arguments, log: Log) -> Finished:
    # A new run moves the link `artifacts/latest`, so it is followed now.
    resolved = path.resolve()
    folder = RunFolder(resolved if resolved.is_dir() else resolved.parent)
    shown = folder.path if path.is_symlink() or path.parent.is_symlink() else path
    if arguments.out and arguments.out.resolve() == folder.path:
        raise ContractError(f"--out would replace {path}, which is the run to ask again. Name another folder.")
    with ExitStack() as stack:
        try:
            journal_path = journal_of(path).resolve()
            stack.enter_context(folder.locked())
            kept = _read_kept_run(journal_path, path)
        finally:
            destination = stack.enter_context(claim(arguments.out, log.warning))

        then = kept.index.plan["run"]
        labels = then["labels"] | {"recheckOf": then["id"]}
        arguments = replace(_with_adapter_of(then, arguments), repeat=then["repeat"], labels=labels)
        adapter = stack.enter_context(open_adapter(arguments.adapter, arguments.overrides))
        visit = _Visit(kept, stack.enter_context(closing(Journal(journal_path))), adapter.traits, shown, log)
        run = stack.enter_context(start_run(destination, adapter, Heading(destination.run_id, arguments), log))
        visit.ask(run.recording, arguments)
        visit.leave(run.recording.runner, keep=arguments.keep)
        return run.finish(_baseline(kept))


def _read_kept_run(journal: Path, name: Path) -> _KeptRun:
    """Refuses a run whose namespaces are gone: every probe would fail, and the system would get the blame."""
    run = _KeptRun(index_journal(journal))
    files: dict[str, dict[str, Scenario] | ContractError] = {}
    is_kept = False
    with TrialReader() as reader:
        for planned in run.index.plan["scenarios"]:
            trials = [reader.trial(place) for place in run.index.planned_places(planned["id"]) if place]
            for trial in (trial for trial in trials if "kept" in trial):
                is_kept = True
                _require_namespaces(trial["kept"], run.index, name)
            if planned["file"] not in files:
                files[planned["file"]] = _load(planned["file"])
            if reason := _add(run, planned, trials, files[planned["file"]]):
                run.skipped.append(_as_skipped(planned, reason))
    if not is_kept:
        raise ContractError(f"{name} kept no namespaces to ask again. Make the run with `harness replay --keep`.")
    if not run.scenarios:
        raise ContractError(
            f"no scenario of {name} can be asked again. {run.skipped[0]['id']}: {run.skipped[0]['reason']}."
        )
    return run


def _require_namespaces(kept: Kept, index: Index, name: Path) -> None:
    for namespace in kept["namespaces"].values():
        if namespace not in index.leftovers:
            raise ContractError(f"the namespaces of {name} have been removed, by `clean` or an earlier `recheck`.")
        if error := index.leftovers[namespace].error:
            raise ContractError(f"a clean-up of {name} failed, and may have removed a part of its memories: {error}")


def _load(file: str) -> dict[str, Scenario] | ContractError:
    try:
        return {scenario.id: scenario for scenario in load_scenarios([file])}
    except ContractError as error:
        return error


def _add(run: _KeptRun, planned: Planned, trials: list[Trial], file: dict[str, Scenario] | ContractError) -> str | None:
    """Adds the scenario to those to ask again, or returns why it has to be skipped."""
    if isinstance(file, ContractError):
        run.lacks_a_file = True
        return f"its file cannot be read: {str(file).splitlines()[0].rstrip('.')}"
    scenario = file.get(planned["id"])
    if not scenario or content_digest(planned) not in (scenario.digest, scenario.untagged_digest):
        run.was_edited = True
        return "it has been edited since the run"
    if len(trials) < len(run.trial_numbers) or any("kept" not in trial for trial in trials):
        return "it did not reach its end in the run"
    if any(has_expired(trial["kept"], time.time()) for trial in trials):
        return "one of its memories has expired since the run"
    if "fail-provider" in scenario.actions:
        return "its probes count on a failing provider, which does not last"
    verdicts = [_closing_verdicts(scenario, trial) for trial in trials]
    if not all(verdicts):
        return "it checks nothing after its last change"
    run.scenarios.append(scenario)
    for number, trial, then in zip(run.trial_numbers, trials, verdicts, strict=True):
        run.trials[scenario.id, number] = _KeptTrial(trial["kept"], then, parts_of(trial))
    return None


def _as_skipped(it: Planned, reason: str) -> Skipped:
    return {"id": it["id"], "file": it["file"], "line": it["line"], "category": it["category"], "reason": reason}


def _closing_verdicts(scenario: Scenario, trial: Trial) -> dict[str, Verdict]:
    closing = set(closing_steps(scenario))
    reports = [probe["report"] for probe in trial["probes"] if probe["step"] in closing and probe["report"]]
    if trial["thresholds"] and len(closing) == len(trial["probes"]):
        reports.append(trial["thresholds"]["report"])
    return {report["fixture"]["id"]: report["verdict"] for report in reports}


def _with_adapter_of(then: RunInfo, arguments: Arguments) -> Arguments:
    """The default is the run's own adapter. The reference memory would have lost everything, and fail."""
    if arguments.adapter is None:
        url = arguments.url or dict(pairwise(then["options"])).get("--url")
        arguments = replace(arguments, adapter=then["adapter"], url=url)
    if is_reference(str(arguments.adapter)):
        raise ContractError("the reference memory ends with its process. To try a recheck, use `harness serve`.")
    return arguments


def _went_unanswered(trial: Trial) -> bool:
    """Whether a request failed, as with old credentials or a changed API. That can be mended, and asked again."""
    if trial["cause"]:
        return trial["cause"]["kind"] != "expired"
    return any(probe["reply"] is None for probe in trial["probes"])


def _blame_the_store(before: _KeptTrial, trial: Trial) -> None:
    """Calls an unlisted value "lost" where the kept run showed it. A diagnosis sees only its own trial."""
    for probe in trial["probes"]:
        if "trail" not in probe or probe["diagnosis"]["cause"] not in ("never-stored", "missing"):
            continue
        trail = probe["trail"]
        wanted = (probe["id"], "mustContain", *names_of(trail["value"]))
        then = before.verdicts.get(probe["id"]), before.parts.get(wanted)
        if trail["written"] and trail["listed"] is False and "pass" in then:
            detail = f"{name_of(trail['value'])} came back in the kept run, and is not listed now."
            probe["diagnosis"] = {"cause": "lost", "stage": "store", "detail": detail}


def _baseline(kept: _KeptRun) -> ComparedRun:
    then = kept.index.plan["run"]
    verdicts = {scenario.id: kept.verdict_then(scenario) for scenario in kept.scenarios}
    return ComparedRun(then["id"], then["startedAt"], then["adapter"], verdicts)
