"""Compares a run with its history. It gathers the counts, and puts the gate's decision into the results."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import cast, get_args

from harness.contract.documents import EXIT_CODES
from harness.contract.trial import Trial, leaks_of
from harness.results.baselines import (
    CAUSES_OF_A_MISSING_VALUE,
    FIRST_VALUE_MISSING,
    count_varying,
    normal_of,
    played_before,
)
from harness.results.chance import Count, tails, total
from harness.results.failed_checks import failed_parts, is_counted, is_cut_short
from harness.results.gate_decision import (
    UNNAMED_LEAK,
    Decision,
    GateRuling,
    NightlyChange,
    Normal,
    ScenarioCounts,
    decide,
    is_thin,
    shows_only_a_collapse,
)
from harness.results.history import Night, NightInfo, StoredHistory, mark_of, nights_before
from harness.results.journal import Index, TrialReader
from harness.results.journal_format import (
    BaselineCount,
    Gated,
    GateMode,
    PartBaseline,
    Plan,
    adapter_fingerprint,
    is_one_of_several_shards,
    was_edited,
)
from harness.results.results_format import (
    GateResult,
    Head,
    Outline,
    Suspect,
    WholeRunChange,
    as_result,
    count_of,
    gate_decides,
)


@dataclass(frozen=True)
class Gate:
    record: Gated
    plan: Plan
    evidence: dict[str, ScenarioCounts]
    decision: Decision
    result: GateResult


def gate_record(plan: Plan, stored: StoredHistory, *, history: str, mode: GateMode, suite_size: int) -> Gated:
    """All that the decision needs of the history. With this in the journal, the answer can be had without the file."""
    earlier = nights_before(stored.nights, {plan["run"]["id"], *plan["run"].get("mergedFrom", ())})
    normals = {planned["id"]: normal_of(earlier, stored.version_of(planned)) for planned in plan["scenarios"]}
    skipped = {it["id"] for it in plan["skipped"]}
    played = [night for night in earlier if night.marks and not night.is_acceptance]
    return {
        "type": "gate",
        "mode": mode,
        "history": history,
        "nights": len(played),
        "suiteSize": max(suite_size, len(normals)),
        # An edited adapter keeps the baselines. A new model or prompt is the very thing to hold against them.
        "setupChanged": bool(played and normals) and was_edited(played[-1].info["setup"], adapter_fingerprint(plan)),
        "baselines": {name: _as_baseline(it) for name, it in normals.items() if it.trials},
        "varying": count_varying(earlier),
        "noLongerPlayed": played_before(earlier, [it for it in stored.versions if it[0] in skipped]),
    }


def with_trial(evidence: ScenarioCounts, trial: Trial, *, is_extra: bool) -> ScenarioCounts:
    # A leak is kept as a digest, since its name may be a value that the memory returned.
    leaks = {hashlib.sha256(ascii(leak).encode()).hexdigest()[:12] for it in trial["probes"] for leak in leaks_of(it)}
    evidence = evidence._replace(leaks=evidence.leaks | leaks)
    if not is_counted(trial):
        return evidence
    failed = list(failed_parts(trial))
    causes = [probe["diagnosis"]["cause"] for probe in trial["probes"][:1] if "diagnosis" in probe]
    if FIRST_VALUE_MISSING in dict(evidence.normal.parts) and causes and causes[0] in CAUSES_OF_A_MISSING_VALUE:
        failed.append(FIRST_VALUE_MISSING)
    return evidence.plus(trial["verdict"] == "pass", failed, is_extra=is_extra)


def hold_against(record: Gated, index: Index, outlines: Sequence[Outline]) -> Gate:
    """Gives each outline its `change` and its `gate`."""
    repeat, size = index.plan["run"]["repeat"], record["suiteSize"]
    evidence: dict[str, ScenarioCounts] = {}
    stopped_short = 0
    with TrialReader() as reader:
        for outline in outlines:
            name = outline["id"]
            normal = _as_normal(record["baselines"][name]) if name in record["baselines"] else Normal()
            if outline["verdict"] == "pass":  # its trials need not be read
                evidence[name] = ScenarioCounts(normal, count_of(outline))
                continue
            found = ScenarioCounts(normal)
            planned = [place for place in index.planned_places(name) if place]
            stopped_short += repeat - len(planned)
            for at, place in enumerate([*planned, *index.extra.get(name, [])]):
                trial = reader.trial(place)
                found = with_trial(found, trial, is_extra=at >= len(planned))
                stopped_short += is_cut_short(trial)
            evidence[name] = found

    decision = decide(evidence, size, record.get("varying", 0), is_shard=is_one_of_several_shards(index.plan["run"]))
    for outline in outlines:
        found, ruling = evidence[outline["id"]], decision.scenarios[outline["id"]]
        outline["change"] = ruling.change
        outline["gate"] = {
            "finding": ruling.finding,
            "before": as_result(found.normal.before),
            "tonight": as_result(found.tonight),
            "extraTrials": found.extra.trials,
            "chance": tails(found.normal.with_held, found.tonight).as_few,
            "thin": is_thin(found.normal, size),
        }
        if (ruling.finding and ruling.part) or ruling.standing == "held":
            outline["gate"]["suspect"] = _suspect(found, ruling)
    no_longer_played = record.get("noLongerPlayed", [])
    changes = Counter(ruling.change for ruling in decision.scenarios.values())
    result: GateResult = {
        "mode": record["mode"],
        "verdict": decision.verdict(is_cut_short=bool(stopped_short or index.stopped or no_longer_played)),
        "history": record["history"],
        "nights": record["nights"],
        "setupChanged": record["setupChanged"],
        "changes": {name: changes[name] for name in get_args(NightlyChange)},
        "findings": [name for name, ruling in decision.scenarios.items() if ruling.finding],
        "watched": [name for name, it in decision.scenarios.items() if it.standing == "held" and not it.finding],
        "noLongerPlayed": no_longer_played,
        "wholeRun": _whole_run(evidence, decision),
        "extraTrials": sum(map(len, index.extra.values())),
        "stoppedShort": stopped_short,
        "thin": [outline["id"] for outline in outlines if outline["gate"]["thin"]],
        "onlyCollapseShows": sum(shows_only_a_collapse(it.normal, size) for it in evidence.values()),
    }
    if record.get("readOnly"):
        result["readOnly"] = True
    return Gate(record, index.plan, evidence, decision, result)


def night_of(gate: Gate, head: Head, outlines: Sequence[Outline], history: StoredHistory) -> Night:
    """What the history keeps of a run: counts and causes, and no word of any reply."""
    causes = {outline["id"]: outline["diagnosis"]["cause"] for outline in outlines if "diagnosis" in outline}
    versions = {planned["id"]: history.version_of(planned) for planned in gate.plan["scenarios"]}
    marks = {
        versions[name]: mark_of(it, gate.decision.scenarios[name], "leaked" if it.leaks else causes.get(name))
        for name, it in gate.evidence.items()
        if it.planned.trials or it.leaks
    }
    run = head["run"]
    info: NightInfo = {
        "id": run["id"],
        "startedAt": run["startedAt"],
        "setup": adapter_fingerprint(gate.plan),
        "labels": run["labels"],
        "complete": run["complete"] and not gate.result["stoppedShort"],
        "verdict": next((it for it, code in EXIT_CODES.items() if code == head["exitCode"]), "unknown"),
        "beyondChance": gate.decision.shift,
        "latency": {
            op: {"p50": times["p50"], "p95": times["p95"]}
            for op, times in head["metrics"]["latency"].items()
            if times["p50"] is not None and times["p95"] is not None
        },
    }
    if not gate_decides(head):
        info["ungated"] = True
    if any(it["cause"] and it["cause"]["kind"] in ("unreachable", "unavailable") for it in outlines):
        info["outage"] = True
    if "mergedFrom" in run:
        info["mergedFrom"] = run["mergedFrom"]
    return Night(info, marks)


def _whole_run(evidence: Mapping[str, ScenarioCounts], decision: Decision) -> WholeRunChange | None:
    if decision.whole is None:
        return None
    compared = [it for it in evidence.values() if it.normal.trials and it.planned.trials]
    usual = [it.normal.with_held for it in compared]
    expected = sum(it.planned.trials * each.passed / each.trials for it, each in zip(compared, usual, strict=True))
    return {
        "change": decision.shift or "same",
        "tonight": as_result(total(it.planned for it in compared)),
        "expected": round(expected, 1),
        "chance": decision.whole.as_few,
    }


def _suspect(evidence: ScenarioCounts, ruling: GateRuling) -> Suspect:
    it = evidence.by_part()[ruling.part]
    found: Suspect = {
        "part": ruling.part or None,
        "before": as_result(it.normal.before),
        "tonight": as_result(it.tonight),
    }
    if it.normal.held.trials:
        found["sinceHeld"] = as_result(it.since_held)
    return found


# A baseline, as the journal holds it.


def _as_baseline(normal: Normal) -> BaselineCount:
    found = cast(BaselineCount, {**_as_part(normal), "leaks": bool(normal.leaks)})
    if normal.leaks:
        found["acceptedLeaks"] = sorted(normal.leaks)
    if normal.parts:
        found["parts"] = {name: _as_part(it) for name, it in normal.parts}
    return found


def _as_part(normal: Normal) -> PartBaseline:
    found: PartBaseline = {"passed": normal.passed, "trials": normal.trials}
    if normal.held.trials:
        found["held"], found["streak"] = as_result(normal.held), normal.streak
    return found


def _as_normal(baseline: BaselineCount) -> Normal:
    def counts(it: PartBaseline) -> Normal:
        held = Count(it["held"]["passed"], it["held"]["trials"]) if "held" in it else Count()
        return Normal(it["passed"], it["trials"], held, it.get("streak", 0))

    return counts(baseline)._replace(
        leaks=frozenset(baseline.get("acceptedLeaks", [UNNAMED_LEAK] if baseline["leaks"] else [])),
        parts=tuple((name, counts(it)) for name, it in baseline.get("parts", {}).items()),
    )
