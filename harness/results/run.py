"""Works out a run's results from its journal: each scenario's outline, the totals, and the exit code."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol, cast

from harness.contract.documents import CONTRACT_ERROR, EXIT_CODES, Envelope, Verdict, worst
from harness.contract.envelope import CONTRACT_VERSION
from harness.contract.evaluator import evaluate
from harness.contract.trial import Scored, Trial, first_diagnosis
from harness.results.absences import absences_in, searches_in
from harness.results.failed_checks import (
    is_counted,
)
from harness.results.folder import journal_of
from harness.results.gate import Gate, hold_against
from harness.results.journal import Index, TrialReader, index_journal
from harness.results.journal_format import FORMAT_VERSION, Plan, Planned, is_one_of_several_shards
from harness.results.known_failures import weigh_entry
from harness.results.metrics import Bill, Meter, count_opinions, measures_of
from harness.results.results_format import (
    Head,
    JudgeResult,
    Outline,
    ScenarioResult,
)

_MOST_STAND_INS = 3


class Baseline(Protocol):
    """An earlier run, as `comparison.py` reads it."""

    def mark_changes(self, head: Head, outlines: Sequence[Outline]) -> None: ...


class Run:
    """Holds the head of the results and each scenario's outline. Trials stay in the journal until asked for."""

    def __init__(self, index: Index, baseline: Baseline | None = None) -> None:
        self._index = index
        self.outlines: list[Outline] = []
        self.with_absences: list[Outline] = []
        self.unproven_erasures: list[Outline] = []  # they asked for an erasure, and did not pass
        self.gate: Gate | None = None
        self.head = self._sum_up()
        if baseline:
            baseline.mark_changes(self.head, self.outlines)

    @property
    def exit_code(self) -> int:
        return self.head["exitCode"]

    def scenarios(self, outlines: Iterable[Outline] | None = None) -> Iterator[ScenarioResult]:
        """These scenarios in full, one at a time; by default all of them, sorted by id."""
        with TrialReader() as reader:
            for outline in self.outlines if outlines is None else outlines:
                scenario = with_trials(outline, self._trials(reader, outline["id"]))
                if _has_absences(outline, scenario["trials"]):
                    scenario["absences"] = absences_in(scenario["trials"][0])
                if extra := self._index.extra.get(outline["id"]):
                    scenario["extraTrials"] = list(map(reader.trial, extra))
                yield scenario

    def _trials(self, reader: TrialReader, scenario: str) -> list[Trial]:
        """The first few trials that never ran get a stand-in. A stopped run may lack millions."""
        trials = []
        missing = 0
        for place in self._index.planned_places(scenario):
            missing += place is None
            if place:
                trials.append(reader.trial(place))
            elif missing <= _MOST_STAND_INS:
                trials.append(not_run(str(self._index.stopped)))
        return trials

    def _sum_up(self) -> Head:
        index, plan = self._index, self._index.plan

        def new_meter() -> Meter:
            return Meter(plan["run"]["repeat"], shards_missing="missingShards" in plan["run"])

        whole = new_meter()
        categories: defaultdict[str, Meter] = defaultdict(new_meter)
        judge: JudgeResult = {"asked": 0, "errors": 0, "agreed": 0, "disagreed": 0}
        bill = Bill()
        with TrialReader() as reader:
            for planned in sorted(plan["scenarios"], key=lambda planned: planned["id"]):
                trials = self._trials(reader, planned["id"])
                outline = outline_of(planned, trials, plan)
                bill.add([*trials, *map(reader.trial, index.extra.get(planned["id"], ()))])
                if disagreed := count_opinions(judge, trials):
                    outline["judgeDisagreed"] = disagreed
                if not_played := index.planned_places(planned["id"]).count(None):
                    outline["trialsNotRun"] = not_played
                self.outlines.append(outline)
                if _has_absences(outline, trials):
                    self.with_absences.append(outline)
                if outline["verdict"] != "pass" and any(it["op"] == "erase" for one in trials for it in one["history"]):
                    self.unproven_erasures.append(outline)
                for meter in (whole, categories[planned["category"]]):
                    meter.summary[outline["verdict"]] += 1
                    for trial in trials:
                        meter.add(trial)
        for skipped in plan["skipped"]:
            for meter in (whole, categories[skipped["category"]]):
                meter.summary["skipped"] += 1

        # One shard's metrics say little of the suite's, so its thresholds wait for the merge.
        is_shard = is_one_of_several_shards(plan["run"])
        thresholds = _score(plan["thresholds"], whole) if plan["thresholds"] and not is_shard else None
        of_the_run: list[Verdict] = ["unknown"] if index.stopped else []
        if thresholds:
            of_the_run.append(thresholds["report"]["verdict"])
        if index.gate:
            self.gate = hold_against(index.gate, index, self.outlines)

        return {
            "formatVersion": FORMAT_VERSION,
            "run": {
                **plan["run"],
                "complete": not index.stopped,
                "finishedAt": index.end["finishedAt"] if index.end else None,
                "stopped": index.stopped,
            },
            "verdict": worst([*(outline["verdict"] for outline in self.outlines), *of_the_run]),
            "exitCode": self._exit_code(of_the_run),
            "summary": whole.summary,
            "cost": bill.cost,
            "metrics": whole.metrics(),
            "categories": {
                name: {"summary": meter.summary, "metrics": meter.metrics()}
                for name, meter in sorted(categories.items())
            },
            "thresholds": thresholds,
            "knownFailures": {item["id"]: item["knownFailure"] for item in self.outlines if "knownFailure" in item},
            "baseline": None,
            "gate": self.gate.result if self.gate else None,
            "judge": judge if judge["asked"] else None,
            "diagnoses": dict(
                Counter(it["diagnosis"]["cause"] for it in self.outlines if "diagnosis" in it).most_common()
            ),
            "skipped": sorted(plan["skipped"], key=lambda skipped: skipped["id"]),
            "leftovers": [{"namespace": name, "error": left.error} for name, left in sorted(index.leftovers.items())],
        }

    def _exit_code(self, of_the_run: list[Verdict]) -> int:
        """`of_the_run` has the verdicts that belong to no scenario: on the thresholds, and on being complete."""
        is_empty = not self.outlines and not self._index.stopped
        # Being empty must not turn a shard red. The merge speaks for the suite.
        if is_empty and not is_one_of_several_shards(self._index.plan["run"]):
            return CONTRACT_ERROR
        if self.gate and self.gate.record["mode"] == "changes":
            return EXIT_CODES[worst([self.gate.result["verdict"], *of_the_run])]
        return EXIT_CODES[worst(["pass", *map(counts_as, self.outlines), *of_the_run])]


def load_run(path: Path, baseline: Baseline | None = None) -> Run:
    """`path` is a run's folder or its journal."""
    return Run(index_journal(journal_of(path)), baseline)


def outline_of(planned: Planned, trials: list[Trial], plan: Plan) -> Outline:
    """Sums up the trials of one scenario."""
    verdicts = [trial["verdict"] for trial in trials]
    verdict = worst(verdicts)
    deciding = trials[verdicts.index(verdict)]
    flaky = "pass" in verdicts and "fail" in verdicts
    # One play may well pass if the scenario is flaky, or if only some of its answers cannot be read.
    varies = flaky or ("pass" in verdicts and verdict == "unknown" and not deciding["cause"])
    options = [*plan["run"]["options"], *(["--repeat", str(len(trials))] if varies else [])]
    outline: Outline = {
        "id": planned["id"],
        "file": planned["file"],
        "line": planned["line"],
        "category": planned["category"],
        "kind": planned["kind"],
        "tags": planned["tags"],
        "verdict": verdict,
        "reason": deciding["reason"],
        "cause": deciding["cause"],
        "flaky": flaky,
        "passedTrials": verdicts.count("pass"),
        "countedTrials": sum(map(is_counted, trials)),
        "measures": measures_of(trials),
        "retries": sum(trial["retries"] for trial in trials),
        "restarts": sum(trial["restarts"] for trial in trials),
        "ms": round(sum(trial["ms"] for trial in trials), 3),
        "reproduce": _command(planned, options),
    }
    if diagnosis := first_diagnosis(deciding):
        outline["diagnosis"] = diagnosis
    if rechecked := [trial["rechecked"] for trial in trials if "rechecked" in trial]:
        outline["sinceKept"] = worst(it["verdict"] for it in rechecked)
        if outline["sinceKept"] != "pass":  # a recheck that passes removes the namespaces, and `replay` needs none
            outline["reproduce"] = rechecked[0]["reproduce"]
    if "description" in planned:
        outline["description"] = planned["description"]
    if entry := plan["knownFailures"].get(planned["id"]):
        outline["knownFailure"] = weigh_entry(entry, verdict, trials, plan["run"]["startedAt"][:10])
    return outline


def with_trials(outline: Outline, trials: list[Trial]) -> ScenarioResult:
    return cast(ScenarioResult, {**outline, "trials": trials})


def not_run(reason: str) -> Trial:
    """Stands in for a planned trial that the journal does not hold."""
    message = f"not run: {reason}"
    return {
        "verdict": "unknown",
        "reason": message,
        "cause": {"kind": "not-run", "message": message},
        "retries": 0,
        "restarts": 0,
        "ms": 0,
        "history": [],
        "thresholds": None,
        "probes": [],
    }


def counts_as(outline: Outline) -> Verdict:
    """The scenario's part in the exit code."""
    if "sinceKept" in outline:
        return outline["sinceKept"]
    status = outline["knownFailure"]["status"] if "knownFailure" in outline else None
    if status == "excused":
        return "pass"
    return "unknown" if status == "unknown" else outline["verdict"]


def _has_absences(outline: Outline, trials: list[Trial]) -> bool:
    """One search that found nothing is no evidence if another probe, or another trial, did not pass."""
    return outline["verdict"] == "pass" and bool(searches_in(trials[0]))


def _command(planned: Planned, options: list[str]) -> str:
    path = planned["file"]
    selection = ["-k", planned["id"]] if planned.get("shared") else []
    return shlex.join(["harness", "replay", f"./{path}" if path.startswith("-") else path, *selection, *options])


def _score(bounds: dict[str, Any], meter: Meter) -> Scored:
    envelope: Envelope = {
        "contractVersion": CONTRACT_VERSION,
        "extensions": ["trace"],
        "fixture": {"id": "#thresholds"},
        "expected": bounds,
        "actual": {name: value for name, value in meter.boundable().items() if name in bounds},
    }
    return {"envelope": envelope, "report": evaluate(envelope)}
