"""Works a run's results out from its journal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, cast

from harness.contract.envelope import CONTRACT_VERSION
from harness.contract.evaluator import evaluate
from harness.core.display import compact_json
from harness.core.documents import Envelope
from harness.core.trial import Scored, Trial
from harness.core.verdict import CONTRACT_ERROR, EXIT_CODES, Verdict, worst
from harness.results.baseline import Baseline, mark_changes
from harness.results.folder import journal_of
from harness.results.history.gate import Gate, hold_against
from harness.results.index import Index, Place, TrialReader, index_journal
from harness.results.journal_format import FORMAT_VERSION
from harness.results.metrics import Bill, Meter
from harness.results.opinions import count_opinions
from harness.results.outline import counts_as, not_run, outline_of, with_trials
from harness.results.results_format import Head, JudgeResult, MergedInfo, Outline, ScenarioResult

_MOST_STAND_INS = 3


class Run:
    """Holds the head of the results and each scenario's outline. Trials stay in the journal until asked for."""

    def __init__(self, index: Index, baseline: Baseline | None = None) -> None:
        self._index = index
        self.outlines: list[Outline] = []
        self.gate: Gate | None = None
        self.head = self._sum_up(baseline)

    @property
    def exit_code(self) -> int:
        return self.head["exitCode"]

    def scenarios(self, outlines: Iterable[Outline] | None = None) -> Iterator[ScenarioResult]:
        """These scenarios in full, one at a time; by default all of them, sorted by id."""
        with TrialReader() as reader:
            for outline in self.outlines if outlines is None else outlines:
                scenario = with_trials(outline, self._trials(reader, outline["id"]))
                if extra := self._index.extra.get(outline["id"]):
                    scenario["extraTrials"] = list(map(reader.trial, extra))
                yield scenario

    def scenarios_as_json(self) -> Iterator[str]:
        """What `scenarios` gives, as a line of ASCII each."""
        missing = compact_json(not_run(str(self._index.stopped)))
        with TrialReader() as reader:
            for outline in self.outlines:
                trials = (reader.trial_json(place) if place else missing for place in self._places(outline["id"]))
                extra = ",".join(map(reader.trial_json, self._index.extra.get(outline["id"], ())))
                ending = f',"extraTrials":[{extra}]}}' if extra else "}"
                yield f'{compact_json(outline).removesuffix("}")},"trials":[{",".join(trials)}]{ending}'

    def _places(self, scenario: str) -> list[Place | None]:
        """None stands for a trial that never ran. Only the first few do, or a stopped run could have millions."""
        places: list[Place | None] = []
        missing = 0
        for number in range(1, self._index.plan["run"]["repeat"] + 1):
            place = self._index.places.get((scenario, number))
            missing += place is None
            if place or missing <= _MOST_STAND_INS:
                places.append(place)
        return places

    def _trials(self, reader: TrialReader, scenario: str) -> list[Trial]:
        return [reader.trial(place) if place else not_run(str(self._index.stopped)) for place in self._places(scenario)]

    def _sum_up(self, baseline: Baseline | None) -> Head:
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
                if not_played := plan["run"]["repeat"] - sum(map(bool, self._places(planned["id"]))):
                    outline["trialsNotRun"] = not_played
                self.outlines.append(outline)
                for meter in (whole, categories[planned["category"]]):
                    meter.summary[outline["verdict"]] += 1
                    for trial in trials:
                        meter.add(trial)
        for skipped in plan["skipped"]:
            for meter in (whole, categories[skipped["category"]]):
                meter.summary["skipped"] += 1

        # One shard's metrics say little of the suite's, so its thresholds wait for the merge.
        is_part = "shard" in plan["run"] and plan["run"]["shard"]["count"] > 1
        thresholds = _score(plan["thresholds"], whole) if plan["thresholds"] and not is_part else None
        of_the_run: list[Verdict] = ["unknown"] if index.stopped else []
        if thresholds:
            of_the_run.append(thresholds["report"]["verdict"])
        of_scenarios = list(map(counts_as, self.outlines))
        if index.gate:
            self.gate = hold_against(index.gate, index, self.outlines, is_shard=is_part)
            if index.gate["mode"] == "changes":
                of_scenarios = [self.gate.result["verdict"]]
        if self.outlines or index.stopped:
            exit_code = EXIT_CODES[worst([*of_scenarios, *of_the_run])]
        else:
            # An empty shard must not turn its job red. The merge speaks for the suite.
            exit_code = 0 if is_part else CONTRACT_ERROR

        return {
            "formatVersion": FORMAT_VERSION,
            "run": {
                **cast(MergedInfo, plan["run"]),
                "complete": not index.stopped,
                "finishedAt": index.end["finishedAt"] if index.end else None,
                "stopped": index.stopped,
            },
            "verdict": worst([*(outline["verdict"] for outline in self.outlines), *of_the_run]),
            "exitCode": exit_code,
            "summary": whole.summary,
            "cost": bill.cost,
            "metrics": whole.metrics(),
            "categories": {
                name: {"summary": meter.summary, "metrics": meter.metrics()}
                for name, meter in sorted(categories.items())
            },
            "thresholds": thresholds,
            "knownFailures": {item["id"]: item["knownFailure"] for item in self.outlines if "knownFailure" in item},
            "baseline": mark_changes(self.outlines, baseline) if baseline else None,
            "gate": self.gate.result if self.gate else None,
            "judge": judge if judge["asked"] else None,
            "diagnoses": dict(
                Counter(it["diagnosis"]["cause"] for it in self.outlines if "diagnosis" in it).most_common()
            ),
            "skipped": sorted(plan["skipped"], key=lambda skipped: skipped["id"]),
            "leftovers": [{"namespace": name, "error": left.error} for name, left in sorted(index.leftovers.items())],
        }


def _score(bounds: dict[str, Any], meter: Meter) -> Scored:
    envelope: Envelope = {
        "contractVersion": CONTRACT_VERSION,
        "extensions": ["trace"],
        "fixture": {"id": "#thresholds"},
        "expected": bounds,
        "actual": {name: value for name, value in meter.boundable().items() if name in bounds},
    }
    return {"envelope": envelope, "report": evaluate(envelope)}


def load_run(path: Path, baseline: Baseline | None = None) -> Run:
    """`path` is a run's folder or its journal."""
    journal = journal_of(path)
    return Run(index_journal(journal), baseline)
