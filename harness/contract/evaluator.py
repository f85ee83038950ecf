"""The one source of verdicts: a pure function of one envelope."""

from typing import Any

from harness.contract.canonical import digest
from harness.contract.checks import CHECKS
from harness.contract.documents import CheckResult, Fixture, Receipt, Report, Verdict, worst
from harness.contract.envelope import CONTRACT_VERSION, validate
from harness.contract.rules import Evidence, absence_of, against_rivals, answers_in, is_above

# Raise this whenever some envelope's report changes, be it by one word of a reason.
EVALUATOR_VERSION = "1.2.0"


def evaluate(envelope: object) -> Report:
    """Scores an envelope. Raises ContractError if it is not one."""
    valid = validate(envelope)
    expected = valid["expected"]
    evidence = Evidence(valid["actual"], answers_in(expected), valid.get("rivals", []))
    checks = [_check(name, expected[name], evidence) for name in CHECKS if name in expected]

    fixture: Fixture = {"id": valid["fixture"]["id"]}
    if "category" in valid["fixture"]:
        fixture["category"] = valid["fixture"]["category"]
    fixture["kind"] = valid["fixture"].get("kind", "positive")

    receipt: Receipt = {
        "digest": digest(valid),
        "contractVersion": CONTRACT_VERSION,
        "evaluatorVersion": EVALUATOR_VERSION,
    }
    if extensions := valid.get("extensions"):
        receipt["extensions"] = sorted(set(extensions))
    verdict = worst(check["verdict"] for check in checks)
    return {"fixture": fixture, "verdict": verdict, "checks": checks, "receipt": receipt}


def _check(name: str, expected: Any, evidence: Evidence) -> CheckResult:
    check = CHECKS[name]
    if not (evidence.has(check.field) or any(map(evidence.has, check.also_reads))):
        return {"name": name, "verdict": "unknown", "reason": absence_of(check.field)}
    verdict, reason = against_rivals(name, check.rule(expected, evidence), evidence)
    if evidence.actual.get("partial") and not _stands_when_partial(name, verdict, expected, evidence.actual):
        verdict, reason = "unknown", f"{reason}, but the reply is cut short"
    return {"name": name, "verdict": verdict, "reason": reason}


def _stands_when_partial(check: str, verdict: Verdict, expected: Any, actual: dict[str, Any]) -> bool:
    """Whether the verdict holds though a part of the reply is missing. What is there is evidence, and no absence is."""
    if verdict == "unknown":
        return True
    match check:
        case "mustContain":
            return verdict == "pass"
        case "mustNotContain" | "nowhere" | "leaks":
            return verdict == "fail"
        case "invented":
            return is_above(expected, len(actual["invented"]))
        case "hitCount":
            return is_above(expected, actual["hitCount"])
        case "citations":
            return verdict == ("pass" if expected else "fail")
        case "current" if verdict == "pass":
            return list(expected) == ["is"]
        case "current":
            stated = actual.get("current") or ()
            is_double = sum(value in stated for value in expected.get("oneOf", ())) > 1
            return is_double or any(value in stated for value in expected.get("was", ()))
        case "attributedTo":
            return bool(actual["entity"])
        case "outcome":
            return bool(actual["outcome"] != "no-answer")
    return check in ("route", "latencyMs", "providerFailures")
