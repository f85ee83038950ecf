"""Holds a scenario's failing checks against its entry in `knownFailures`."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from harness.contract.checks import CHECKS
from harness.contract.items import choices_of
from harness.contract.matching import normalise
from harness.contract.rules import Evidence
from harness.core.display import as_text
from harness.core.documents import CheckResult, Envelope, Report
from harness.core.trial import Trial, scored_in
from harness.core.verdict import Verdict
from harness.results.journal_format import KnownFailure
from harness.results.results_format import FailingCheck, KnownFailureResult


class _Finding(NamedTuple):
    """A check that did not pass, or one value of it."""

    check: str
    values: list[str]  # the names that its value goes by: one for each choice of an `anyOf`
    verdict: Verdict
    reason: str


def weigh(entry: KnownFailure, verdict: Verdict, trials: list[Trial], today: str) -> KnownFailureResult:
    result = cast(KnownFailureResult, {**entry, "status": "passing" if verdict == "pass" else "excused"})
    if verdict == "pass":
        return result
    scored = [pair for trial in trials for pair in scored_in(trial)]
    findings = [finding for pair in scored for finding in _findings(*pair)]
    forbidden = {
        normalise(name)
        for envelope, _ in scored
        for item in envelope["expected"].get("mustNotContain", ())
        for name in _names(item)
    }
    pins = {_plain(pin) for pin in entry.get("checks", ())}
    failing: dict[str, FailingCheck] = {}
    for found in findings:
        if found.verdict == "fail":
            check = f"{found.check}: {found.values[0]}" if found.values else found.check
            is_listed = "checks" not in entry or _is_pinned(found, pins, forbidden)
            failing.setdefault(check, {"check": check, "reason": found.reason, "listed": is_listed})

    if failing:
        result["failing"] = sorted(failing.values(), key=lambda each: each["listed"])
    # A fail outranks missing evidence in the same scenario, so excusing the fail must not hide what is missing.
    is_cut_short = any(trial["verdict"] == "unknown" or trial["cause"] for trial in trials)
    if entry.get("until", today) < today:
        result["status"] = "expired"
    elif not all(each["listed"] for each in failing.values()):
        result["status"] = "exceeded"
    elif is_cut_short or (pins and any(found.verdict == "unknown" for found in findings)):
        result["status"] = "unknown"
    return result


def _is_pinned(found: _Finding, pins: set[str], forbidden: set[str]) -> bool:
    # A scenario shows a value before it forbids it. Excusing a stale Lisbon must not excuse losing the write of it.
    bare = [value for value in found.values if found.check == "mustNotContain" or normalise(value) not in forbidden]
    spellings = [found.check, *bare, *(f"{found.check}: {value}" for value in found.values)]
    return not pins.isdisjoint(map(_plain, spellings))


def _plain(pin: str) -> str:
    return normalise(pin).replace(": ", ":")


def _findings(envelope: Envelope, report: Report) -> Iterator[_Finding]:
    for check in report["checks"]:
        if check["verdict"] != "pass":
            parts = list(_by_value(envelope, check))
            # Another release of the evaluator may have scored the run. Its verdict stands.
            agree = any(part.verdict == check["verdict"] for part in parts)
            yield from parts if agree else [_Finding(check["name"], [], check["verdict"], check["reason"])]


def _by_value(envelope: Envelope, check: CheckResult) -> Iterator[_Finding]:
    """A report gives one verdict for all of a check's values, so each is scored again by itself."""
    name, evidence = check["name"], Evidence(envelope["actual"])
    if name not in CHECKS or not evidence.has(CHECKS[name].field):
        return
    for value, expected in _parts(name, envelope["expected"][name]):
        verdict, reason = CHECKS[name].rule(expected, evidence)
        if verdict != "pass":
            yield _Finding(name, _names(value), verdict, reason)


def _parts(name: str, expected: Any) -> list[tuple[Any, Any]]:
    """Each value that can fail by itself, and the check with that value alone. An order or a bound fails as a whole."""
    if name in ("mustContain", "mustNotContain", "citations"):
        return [(item, [item]) for item in expected]
    if name == "current":
        now = [(expected["is"], {"is": expected["is"]})] if "is" in expected else []
        return now + [(item, {"was": [item]}) for item in expected.get("was", ())]
    if name == "route":
        return [(key, {key: value}) for key, value in expected.items()]
    return [(expected, expected)] if CHECKS[name].takes == "text" else []


def _names(item: Any) -> list[str]:
    values = (next(iter(choice.values())) if isinstance(choice, dict) else choice for choice in choices_of(item))
    return [as_text(int(value) if isinstance(value, float) and value.is_integer() else value) for value in values]
