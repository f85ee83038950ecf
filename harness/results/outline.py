"""Sums one scenario's trials up."""

import shlex
from typing import cast

from harness.core.trial import Trial
from harness.core.verdict import Verdict, worst
from harness.results.journal_format import Plan, Planned
from harness.results.known_failures import weigh
from harness.results.results_format import Outline, ScenarioResult


def outline_of(planned: Planned, trials: list[Trial], plan: Plan) -> Outline:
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
        "countedTrials": sum(not trial["cause"] for trial in trials),
        "retries": sum(trial["retries"] for trial in trials),
        "restarts": sum(trial["restarts"] for trial in trials),
        "ms": round(sum(trial["ms"] for trial in trials), 3),
        "reproduce": _command(planned, options),
    }
    if diagnosis := next((probe["diagnosis"] for probe in deciding["probes"] if "diagnosis" in probe), None):
        outline["diagnosis"] = diagnosis
    if rechecked := [trial["rechecked"] for trial in trials if "rechecked" in trial]:
        outline["sinceKept"] = worst(it["verdict"] for it in rechecked)
        outline["reproduce"] = rechecked[0]["reproduce"]
    if "description" in planned:
        outline["description"] = planned["description"]
    if entry := plan["knownFailures"].get(planned["id"]):
        outline["knownFailure"] = weigh(entry, verdict, trials, plan["run"]["startedAt"][:10])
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


def _command(planned: Planned, options: list[str]) -> str:
    path = planned["file"]
    selection = ["-k", planned["id"]] if planned.get("shared") else []
    return shlex.join(["harness", "replay", f"./{path}" if path.startswith("-") else path, *selection, *options])
