"""What the page's script is given to draw one scenario."""

from typing import Any

from harness.core.display import clip
from harness.core.documents import Envelope, Report
from harness.core.trial import ProbeResult, Scored, Trial
from harness.reports import wording
from harness.reports.diagnoses import advice_on, title_of, trail_of
from harness.reports.explanation import check_in_words, field_of, is_excused, stopped_at, stray
from harness.reports.highlight import pieces
from harness.reports.readings import sentences_read
from harness.results.opinions import opinion
from harness.results.results_format import ScenarioResult

_MOST_CHARACTERS = 5000
_MOST_HITS = 500
_MOST_MARKED_HITS = 50


def scenario_data(scenario: ScenarioResult, repeat: int) -> dict[str, Any]:
    shown = {
        **scenario,
        "badges": wording.badges(scenario, repeat),
        "excused": is_excused(scenario),
        "trials": [_trial(trial) for trial in scenario["trials"]],
    }
    shown.pop("extraTrials", None)  # results.json has them
    if "knownFailure" in scenario:
        shown["knownFailure"] = wording.known_failure(scenario["knownFailure"])
        shown["failingChecks"] = wording.failing_lines(scenario["knownFailure"])
    return shown


def _trial(trial: Trial) -> dict[str, Any]:
    return {
        "verdict": trial["verdict"],
        "stopped": trial["cause"] and {"text": stopped_at(trial["cause"]), "detail": trial["cause"].get("detail")},
        "history": trial["history"],
        "probes": [_probe(probe) for probe in trial["probes"]],
        "thresholds": scored_data(trial["thresholds"]),
    }


def _probe(probe: ProbeResult) -> dict[str, Any]:
    shown: dict[str, Any] = {key: probe.get(key) for key in ("step", "prompt", "reply", "capture")}
    if diagnosis := probe.get("diagnosis"):
        shown["diagnosis"] = {
            "title": title_of(diagnosis),
            "detail": diagnosis["detail"],
            "advice": advice_on(diagnosis),
        }
    if trail := trail_of(probe):
        shown["trail"] = trail._asdict()
    if probe.get("presence"):
        shown["presence"] = True
    if "relevant" in probe["measured"]:
        shown["measured"] = {**probe["measured"], "stray": stray(probe["measured"])}
    if probe["envelope"] and probe["report"]:
        shown["scored"] = _checks(probe["envelope"], probe["report"])
        if fields := {mention["field"] for mention in probe.get("mentions", ())}:
            shown["scored"]["readings"] = {
                field: [sentence._asdict() for sentence in sentences_read(probe, field)] for field in sorted(fields)
            }
        reply = probe["reply"] or {}
        # Without prose, the hits are the answer, which is marked already.
        if probe["report"]["verdict"] != "pass" and "answer" in reply and (hits := reply.get("hits")):
            expected = probe["envelope"]["expected"]
            shown["markedHits"] = [pieces(hit["text"], expected) for hit in hits[:_MOST_MARKED_HITS]]
    if judge := probe["judge"]:
        shown["judge"] = {"output": judge["output"], "error": judge["error"], "verdict": opinion(probe)}
    return shown


def scored_data(scored: Scored | None) -> dict[str, Any] | None:
    return _checks(scored["envelope"], scored["report"]) if scored else None


def _checks(envelope: Envelope, report: Report) -> dict[str, Any]:
    expected, actual = envelope["expected"], dict(envelope["actual"])
    if actual.get("answer") is not None:
        # Most answers have no forbidden word, and the report already says so.
        clean = any(check["name"] == "mustNotContain" and check["verdict"] == "pass" for check in report["checks"])
        actual["answer"] = pieces(actual["answer"], {**expected, "mustNotContain": []} if clean else expected)
    checks = [
        {**check, "expected": check_in_words(check["name"], expected[check["name"]]), "field": field_of(check["name"])}
        for check in report["checks"]
    ]
    return {
        "verdict": report["verdict"],
        "checks": checks,
        "actual": actual,
        **{name: expected[name] for name in ("order", "selected", "current") if name in expected},
        "receipt": report["receipt"],
    }


def shortened(value: Any) -> Any:
    """Keeps one huge reply from making the page slow. results.json has it whole."""
    if isinstance(value, str):
        return clip(value, _MOST_CHARACTERS)
    if isinstance(value, list):
        return [shortened(item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: shortened(item) for key, item in value.items()}
    if isinstance(hits := kept.get("hits"), list) and hits[_MOST_HITS:]:
        kept["hits"] = [*hits[:_MOST_HITS], {"text": f"... ({len(hits) - _MOST_HITS:,} more hits)"}]
    return kept
