"""Sets a judge's opinions beside the evaluator's verdicts. It changes none of them."""

import json

from harness.core.trial import ProbeResult, Trial
from harness.results.results_format import JudgeResult


def opinion(probe: ProbeResult) -> str | None:
    """The judge's verdict, if it answered `{"verdict": …}` with one of the three."""
    if not probe["judge"] or probe["judge"]["error"]:
        return None
    try:
        verdict = json.loads(probe["judge"]["output"] or "")["verdict"].strip().lower()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return str(verdict) if verdict in ("pass", "fail", "unknown") else None


def count_opinions(counts: JudgeResult, trials: list[Trial]) -> int:
    """Adds these trials to `counts`, and returns on how many of their probes the judge disagreed."""
    before = counts["disagreed"]
    for trial in trials:
        for probe in trial["probes"]:
            if not probe["judge"]:
                continue
            counts["asked"] += 1
            counts["errors"] += probe["judge"]["error"] is not None
            if probe["report"] and (verdict := opinion(probe)):
                counts["agreed" if verdict == probe["report"]["verdict"] else "disagreed"] += 1
    return counts["disagreed"] - before
