"""Reads a run that was made with --keep, and works out which of its scenarios can fairly be asked again."""

from dataclasses import dataclass, field
from pathlib import Path

from harness.core.errors import ContractError
from harness.core.trial import Kept, Trial
from harness.core.verdict import Verdict, worst
from harness.engine.kept import has_expired
from harness.results.index import Index, TrialReader, index_journal
from harness.results.journal_format import Planned, Skipped, content_digest
from harness.scenario.closing import closing_steps
from harness.scenario.loader import load_scenarios
from harness.scenario.steps import Scenario


@dataclass(frozen=True)
class KeptTrial:
    kept: Kept
    verdicts: dict[str, Verdict]  # of what can be asked again, by the id of its envelope


@dataclass
class KeptRun:
    index: Index
    scenarios: list[Scenario] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    trials: dict[tuple[str, int], KeptTrial] = field(default_factory=dict)  # by scenario and trial number
    lacks_a_file: bool = False  # a scenario file cannot be read, perhaps only from this folder

    @property
    def trial_numbers(self) -> range:
        return range(1, self.index.plan["run"]["repeat"] + 1)

    def verdict_then(self, scenario: Scenario) -> Verdict:
        return worst(verdict for n in self.trial_numbers for verdict in self.trials[scenario.id, n].verdicts.values())

    def skip(self, planned: Planned, reason: str) -> None:
        self.skipped.append(
            {
                "id": planned["id"],
                "file": planned["file"],
                "line": planned["line"],
                "category": planned["category"],
                "reason": reason,
            }
        )


def read_kept_run(journal: Path, name: Path) -> KeptRun:
    """Refuses a run whose namespaces are gone: every probe would fail, and the system would get the blame."""
    run = KeptRun(index_journal(journal))
    files: dict[str, dict[str, Scenario] | ContractError] = {}
    is_kept = False
    with TrialReader() as reader:
        for planned in run.index.plan["scenarios"]:
            places = (run.index.places.get((planned["id"], number)) for number in run.trial_numbers)
            trials = [reader.trial(place) for place in places if place]
            for trial in (trial for trial in trials if "kept" in trial):
                is_kept = True
                _require_namespaces(trial["kept"], run.index, name)
            if planned["file"] not in files:
                files[planned["file"]] = _load(planned["file"])
            _add(run, planned, trials, files[planned["file"]])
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


def _add(run: KeptRun, planned: Planned, trials: list[Trial], file: dict[str, Scenario] | ContractError) -> None:
    if isinstance(file, ContractError):
        run.lacks_a_file = True
        return run.skip(planned, f"its file cannot be read: {str(file).splitlines()[0].rstrip('.')}")
    scenario = file.get(planned["id"])
    if not scenario or content_digest(planned) not in (scenario.digest, scenario.untagged_digest):
        return run.skip(planned, "it has been edited since the run")
    if len(trials) < len(run.trial_numbers) or any("kept" not in trial for trial in trials):
        return run.skip(planned, "it did not reach its end in the run")
    if any(has_expired(trial["kept"]) for trial in trials):
        return run.skip(planned, "one of its memories has expired since the run")
    if "fail-provider" in scenario.actions:
        return run.skip(planned, "its probes count on a failing provider, which does not last")
    verdicts = [_closing_verdicts(scenario, trial) for trial in trials]
    if not all(verdicts):
        return run.skip(planned, "it checks nothing after its last change")
    run.scenarios.append(scenario)
    for number, trial, then in zip(run.trial_numbers, trials, verdicts, strict=True):
        run.trials[scenario.id, number] = KeptTrial(trial["kept"], then)
    return None


def _closing_verdicts(scenario: Scenario, trial: Trial) -> dict[str, Verdict]:
    closing = set(closing_steps(scenario))
    reports = [probe["report"] for probe in trial["probes"] if probe["step"] in closing and probe["report"]]
    if trial["thresholds"] and len(closing) == len(trial["probes"]):
        reports.append(trial["thresholds"]["report"])
    return {report["fixture"]["id"]: report["verdict"] for report in reports}
