"""The one source of verdicts: a pure function of one envelope."""

from typing import Any

from harness.contract import partial
from harness.contract.canonical import digest
from harness.contract.checks import CHECKS
from harness.contract.envelope import CONTRACT_VERSION, validate
from harness.contract.rules import Evidence, absence_of
from harness.core.documents import CheckResult, Fixture, Receipt, Report
from harness.core.verdict import worst

# Raise this whenever some envelope's report changes, be it by one word of a reason.
EVALUATOR_VERSION = "1.1.0"


def evaluate(envelope: object) -> Report:
    """Scores an envelope. Raises ContractError if it is not one."""
    valid = validate(envelope)
    expected, evidence = valid["expected"], Evidence(valid["actual"])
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
    verdict, reason = check.rule(expected, evidence)
    if evidence.actual.get("partial") and not partial.stands(name, verdict, expected, evidence.actual):
        verdict, reason = "unknown", f"{reason}, but the reply is cut short"
    return {"name": name, "verdict": verdict, "reason": reason}
