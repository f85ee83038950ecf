"""Compares runs. It reads the earlier ones, pairs their scenarios, and names each change.

`compare` shows a whole `Comparison`. `--baseline` writes a comparison of two runs into the later one's results.
`recheck` does that too, and takes its exit code from `trial_since`, which compares two trials value by value.
"""

import json
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any, Literal, get_args

from harness.contract.documents import EXIT_CODES, Verdict, worst
from harness.contract.errors import ContractError
from harness.contract.trial import ProbeResult, Trial, actual_in, leaks_of, scored_in, verdict_on
from harness.results.chance import Count, Shift, shifts, total
from harness.results.failed_checks import LEAK_CHECK, verdicts_by_value
from harness.results.folder import JOURNAL, RESULTS
from harness.results.metrics import measures_of, one_unit, size_units
from harness.results.pairing import Measured, findings_of
from harness.results.results_format import (
    Finding,
    Head,
    Measures,
    Outline,
    ScenarioResult,
    SizeUnit,
    VerdictChange,
    as_result,
    count_of,
)
from harness.results.run import load_run
from harness.results.validation import check_results, check_trials, damaged
from harness.text.display import as_text

Parts = dict[tuple[str, ...], Verdict]  # by the id of an envelope, and then a check and one of its values

_MOST_RUNS_IN_ALL_PAIRS = 4
# A value's verdict if the reply names it.
_WHEN_NAMED = {"mustContain": "pass", "mustNotContain": "fail", "nowhere": "fail"}


@dataclass(frozen=True)
class ComparedRun:
    """What a comparison needs of one run. Verdicts and measures are by scenario."""

    id: str
    started_at: str
    adapter: str
    verdicts: dict[str, Verdict]
    measures: Measured = field(default_factory=dict)  # empty for a recheck, which plays no whole trial
    skipped: frozenset[str] = frozenset()
    causes: dict[str, str] = field(default_factory=dict)  # of its failures

    def mark_changes(self, head: Head, outlines: Sequence[Outline]) -> None:
        """Writes what has changed since this run into the results of a later one."""
        later = _summed_up(head, outlines)
        scenarios = {it.id: it for it in _paired([self, later])}
        for outline in outlines:
            scenario = scenarios[outline["id"]]
            if (since := outline.get("sinceKept", "pass")) != "pass":  # it may have failed before, in another way
                scenario = scenarios[scenario.id] = replace(scenario, change=_change("pass", since))
            assert scenario.change
            outline["baseline"] = {"change": scenario.change, "was": self.verdicts.get(scenario.id)}
            then = self.causes.get(scenario.id)
            if then and "diagnosis" in outline and then != outline["diagnosis"]["cause"]:
                outline["baseline"]["otherCause"] = then
            if scenario.id in self.measures:
                outline["baseline"]["measures"] = self.measures[scenario.id]
                outline["baseline"]["before"] = as_result(scenario.counts[0])
                outline["baseline"]["beyondChance"] = scenario.beyond_chance
        changes = Counter(it.change for it in scenarios.values())
        in_both = [it.counts for it in scenarios.values() if all(count.trials for count in it.counts)]
        # Scenarios that only the baseline has are not kept with the results, so they must not count here either.
        shared = {name: it for name, it in self.measures.items() if name in later.measures}
        [findings] = findings_of([(shared, later.measures)])
        head["baseline"] = {
            "id": self.id,
            "startedAt": self.started_at,
            "adapter": self.adapter,
            "changes": {name: changes[name] for name in get_args(VerdictChange)},
            "absent": {name: was for name, was in sorted(self.verdicts.items()) if not scenarios[name].change},
            "before": as_result(total(before for before, _ in in_both)),
            "now": as_result(total(now for _, now in in_both)),
            "beyondChance": next((it["beyondChance"] for it in findings if it["measure"] == "passRate"), None),
            "findings": findings,
        }


@dataclass(frozen=True)
class ComparedScenario:
    id: str
    verdicts: list[Verdict | Literal["skipped"] | None]  # in each run; None where the run does not have it
    change: VerdictChange | None  # from the first run to the last; None if the last did not play it
    counts: list[Count]  # in each run: the trials that passed, of those that passed or failed
    beyond_chance: Shift | None  # from the first run to the last

    @property
    def broke(self) -> bool:
        return self.verdicts[0] == "pass" and self.verdicts[-1] == "fail"

    @property
    def lost(self) -> bool:
        """It passed in the first run, and the last has no evidence either way."""
        return self.verdicts[0] == "pass" and self.verdicts[-1] not in ("pass", "fail")

    @property
    def blind(self) -> bool:
        """The first run has no evidence on it, so the last run's verdict shows no change."""
        return self.verdicts[0] == "unknown" and self.verdicts[-1] in ("pass", "fail")


@dataclass(frozen=True)
class Comparison:
    names: list[str]
    heads: list[Head]
    scenarios: list[ComparedScenario]
    paths: Sequence[Path]
    outlines: list[list[Outline]]  # of each run
    measures: list[Measured]
    findings: dict[tuple[int, int], list[Finding]]  # for each pair of a few runs, or each of many against the first

    @property
    def all_findings(self) -> list[Finding]:
        return [finding for found in self.findings.values() for finding in found]

    @property
    def exit_code(self) -> int:
        # An outage, or a missing shard, could be hiding what broke. A narrower selection is the user's choice.
        unplayed: Verdict = "pass" if self.heads[-1]["run"]["complete"] else "unknown"
        ends = ((it.verdicts[0], it.verdicts[-1]) for it in self.scenarios)
        return EXIT_CODES[_verdict_since((was, now if now and now != "skipped" else unplayed) for was, now in ends)]


def compare(paths: Sequence[Path]) -> Comparison:
    heads, outlines = map(list, zip(*map(read_outlines, paths), strict=True))
    runs = list(map(_summed_up, heads, outlines))
    measures = [run.measures for run in runs]
    pairs = list(combinations(range(len(runs)), 2))
    if len(runs) > _MOST_RUNS_IN_ALL_PAIRS:
        pairs = [(first, other) for first, other in pairs if first == 0]
    findings = dict(zip(pairs, findings_of([(measures[one], measures[other]) for one, other in pairs]), strict=True))
    return Comparison(_names(heads, paths), heads, _paired(runs), paths, outlines, measures, findings)


def _verdict_since(pairs: Iterable[tuple[str | None, Verdict]]) -> Verdict:
    """Takes verdicts then and now, and gives the worst of today's verdicts on what had passed."""
    return worst(["pass", *(now for was, now in pairs if was == "pass")])


def trial_since(then: Parts, now: Parts) -> Verdict:
    """The verdict of a recheck on one trial: the worst on any part that had passed in the kept run.

    So an earlier failure excuses only itself. A part that is new, such as a leak or a count, is taken to have passed.
    """
    pairs = [(then.get(part, "pass"), verdict) for part, verdict in now.items()]
    return worst([_verdict_since(pairs), "unknown" if ("unknown", "fail") in pairs else "pass"])


def parts_of(trial: Trial) -> Parts:
    """The verdict on each thing that can get worse by itself."""
    parts: Parts = {}
    for envelope, report in scored_in(trial):
        name, expected, actual = report["fixture"]["id"], envelope["expected"], envelope["actual"]
        parts |= {(name, *part): verdict for part, verdict in verdicts_by_value(envelope, report).items()}
        # These checks fail as a whole, and yet some of their items came back.
        for check in expected.keys() & {"order", "selected"}:
            absent: Verdict = "unknown" if actual.get(check) is None or actual.get("partial") else "fail"
            for item in expected[check]:
                parts[name, check, as_text(item)] = "pass" if item in (actual.get(check) or ()) else absent
    misses_a_bound = verdict_on(trial["thresholds"]) in ("fail", "unknown")
    for probe in trial["probes"]:
        name, measured = probe["id"], probe["measured"]
        parts |= {(name, LEAK_CHECK, leak): "fail" for leak in leaks_of(probe)}
        for memory in measured.get("relevant", ()) if misses_a_bound else ():
            parts[name, "relevant", memory] = "pass" if memory in measured.get("selected", ()) else "unknown"
        if verdict_on(probe) in ("fail", "unknown"):
            # A probe that fails with a wrong memory, and later with none at all, has lost something that no check saw.
            parts[name, "recalls"] = "pass" if recalls(probe) else "unknown"
            parts[name, "whole"] = "unknown" if actual_in(probe).get("partial") else "pass"
    return parts


def recalls(probe: ProbeResult) -> bool:
    """Whether the reply shows some memory, right or wrong."""
    if (probe["reply"] or {}).get("hits"):
        return True
    if not (envelope := probe["envelope"]) or not probe["report"]:
        return False
    values = verdicts_by_value(envelope, probe["report"])
    names_one = any(verdict == _WHEN_NAMED.get(check) for (check, *_), verdict in values.items())
    return names_one or any(envelope["actual"].get(field) for field in ("current", "order", "entity"))


def differing_runs(scenario: ComparedScenario) -> list[int]:
    """The runs to explain, if they differ. Of many, those in which the verdict changed."""
    played = [at for at, verdict in enumerate(scenario.verdicts) if verdict in get_args(Verdict)]
    changed = [now for was, now in pairwise(played) if scenario.verdicts[was] != scenario.verdicts[now]]
    if not changed and not scenario.beyond_chance:
        return []
    return [played[0], *(changed or played[-1:])] if len(played) > _MOST_RUNS_IN_ALL_PAIRS else played


def read_differences(
    comparison: Comparison, scenarios: Sequence[ComparedScenario]
) -> dict[str, dict[int, ScenarioResult]]:
    """For each of these scenarios, its result in each run that differs. The comparison itself holds no trials."""
    found: dict[str, dict[int, ScenarioResult]] = {scenario.id: {} for scenario in scenarios}
    for run, path in enumerate(comparison.paths):
        if ids := {scenario.id for scenario in scenarios if run in differing_runs(scenario)}:
            for result in _read_scenarios(path, ids):
                found[result["id"]][run] = result
    return found


def read_outlines(path: Path) -> tuple[Head, list[Outline]]:
    """Reads a run without its trials, from its folder, its journal or its results.json."""
    if file := _results_file(path):
        return _read_results(file)
    run = load_run(path)
    return run.head, run.outlines


def read_baseline(path: Path) -> ComparedRun:
    """Call this before a run starts: the run may replace the files at `path`, or move the link that it is."""
    return _summed_up(*read_outlines(path))


def last_baseline(folder: Path, run_id: str) -> ComparedRun | None:
    """The baseline that a run was last compared with. The journal does not hold it, but the results do."""
    with suppress(ContractError, OSError):
        head, outlines = _read_results(folder / RESULTS)
        if head["run"]["id"] == run_id and (then := head["baseline"]):
            marks = {outline["id"]: outline["baseline"] for outline in outlines if "baseline" in outline}
            verdicts = {name: was for name, mark in marks.items() if (was := mark["was"])}
            measures = {
                name: mark.get("measures") or _from_count(Count(**mark["before"]))
                for name, mark in marks.items()
                if "before" in mark
            }
            causes = {name: mark["otherCause"] for name, mark in marks.items() if "otherCause" in mark}
            verdicts |= then["absent"]
            return ComparedRun(then["id"], then["startedAt"], then["adapter"], verdicts, measures, causes=causes)
    return None


def _summed_up(head: Head, outlines: Sequence[Outline]) -> ComparedRun:
    run = head["run"]
    verdicts = {outline["id"]: outline["verdict"] for outline in outlines}
    measures = {outline["id"]: _measures(outline) for outline in outlines}
    skipped = frozenset(it["id"] for it in head["skipped"])
    causes = {outline["id"]: outline["diagnosis"]["cause"] for outline in outlines if "diagnosis" in outline}
    return ComparedRun(run["id"], run["startedAt"], run["adapter"], verdicts, measures, skipped, causes)


def _measures(outline: Outline) -> Measures:
    """An older results.json whose trials were taken out has only counts."""
    count = count_of(outline) if outline["verdict"] != "unknown" else Count()
    return outline.get("measures") or _from_count(count)


def _from_count(count: Count) -> Measures:
    """The order of the trials is lost, so the passes are spread evenly."""
    so_far = (at * count.passed // max(1, count.trials) for at in range(count.trials + 1))
    return {
        "outcomes": "".join(str(after - before) for before, after in pairwise(so_far)),
        "questions": [],
        "costs": {},
    }


def _paired(runs: Sequence[ComparedRun]) -> list[ComparedScenario]:
    first, last = runs[0], runs[-1]
    counts = [{name: Count.of(it["outcomes"]) for name, it in run.measures.items()} for run in runs]
    shifted = shifts({name: (counts[0][name], now) for name, now in counts[-1].items() if name in counts[0]})
    return [
        ComparedScenario(
            name,
            [run.verdicts.get(name) or ("skipped" if name in run.skipped else None) for run in runs],
            _change(first.verdicts.get(name), last.verdicts[name]) if name in last.verdicts else None,
            [run.get(name, Count()) for run in counts],
            shifted.get(name),
        )
        for name in sorted({name for run in runs for name in (*run.verdicts, *run.skipped)})
    ]


def _change(was: Verdict | None, now: Verdict) -> VerdictChange:
    if was == now:
        return "unchanged"
    if now == "pass":
        return "fixed" if was == "fail" else "new"  # what was unknown was never shown to be broken
    return "newly-failing" if now == "fail" else "newly-unknown"


def _names(heads: list[Head], paths: Sequence[Path]) -> list[str]:
    """The plainest thing that tells the runs apart: systems by adapter, nights by label, date or folder."""
    runs = [head["run"] for head in heads]
    for names in (
        [run["adapter"] for run in runs],
        [" ".join(f"{key}={value}" for key, value in run["labels"].items()) for run in runs],
        [run["startedAt"][:10] for run in runs],
        [(path if path.is_dir() else path.parent).name for path in paths],
        [run["id"] for run in runs],
    ):
        if all(names) and len(set(names)) == len(runs):
            return names
    return [f"{run['id']} ({number})" for number, run in enumerate(runs, 1)]


def _results_file(path: Path) -> Path | None:
    """The results.json that `path` stands for, if it is to be read in place of a journal."""
    if path.is_dir() and not (path / JOURNAL).exists() and (path / RESULTS).exists():
        path /= RESULTS
    return path if path.is_file() and path.suffix.lower() != ".jsonl" else None


def _read_scenarios(path: Path, ids: set[str]) -> list[ScenarioResult]:
    """Some may be missing: a run that is still going on may have been replaced since its outlines were read."""
    if (file := _results_file(path)) is None:
        run = load_run(path)
        return list(run.scenarios(outline for outline in run.outlines if outline["id"] in ids))
    found = [scenario for scenario in _read_results(file, ids)[1] if scenario["id"] in ids]
    for scenario in found:
        # To keep a file small, its owner may have taken the trials out.
        check_trials(scenario.setdefault("trials", []), file)
    return found


def _read_results(path: Path, with_trials: Container[str] = ()) -> tuple[Head, list[Any]]:
    """Reads a results.json, which may be all that was kept of a run. Only the named scenarios keep their trials."""

    units: set[SizeUnit] = set()

    def drop_trials(value: dict[str, Any]) -> dict[str, Any]:
        """Drops a scenario's trials as soon as it is parsed, because they are nearly all of the file."""
        if "trials" in value and "flaky" in value:  # only a scenario has both
            if isinstance(trials := value["trials"], list):  # the oldest files of format 1 lack this count
                value.setdefault("countedTrials", sum(isinstance(it, dict) and not it.get("cause") for it in trials))
            if "measures" not in value:  # an older file
                check_trials(trials, path)
                value["measures"] = measures_of(trials)
                units.update(*map(size_units, trials))
            value.pop("extraTrials", None)
            if str(value.get("id")) not in with_trials:
                del value["trials"]
        return value

    try:
        # Bytes, because a shell's `>` may have saved the output of --json as UTF-16.
        results = json.loads(path.read_bytes(), object_hook=drop_trials)
    except (ValueError, RecursionError) as error:
        raise damaged(path, str(error)) from None
    check_results(results, path)
    results["metrics"].setdefault("sizeUnit", one_unit(units) if units else None)
    return results, results.pop("scenarios")
