"""Holds a scenario's failing checks against its entry in `knownFailures`, and says whether the entry excuses them."""

from typing import cast

from harness.contract.documents import Verdict
from harness.contract.trial import Trial, leaks_of, scored_in
from harness.results.failed_checks import (
    FORBIDDING,
    LEAK_CHECK,
    FailedCheck,
    failed_checks,
    forbidden_in,
    is_cut_short,
    leaks_to_colleagues,
    names_of,
)
from harness.results.journal_format import KnownFailure
from harness.results.results_format import FailingCheck, KnownFailureResult
from harness.text.matching import normalise


def weigh_entry(entry: KnownFailure, verdict: Verdict, trials: list[Trial], today: str) -> KnownFailureResult:
    """The entry with its status. A "pin" is one item of its `checks`."""
    result = cast(KnownFailureResult, {**entry, "status": "passing" if verdict == "pass" else "excused"})
    if verdict == "pass":
        return result
    scored = [pair for trial in trials for pair in scored_in(trial)]
    findings = [finding for pair in scored for finding in failed_checks(*pair)]
    forbidden = {normalise(name) for envelope, _ in scored for it in forbidden_in(envelope) for name in names_of(it)}
    pins = {_plain(pin) for pin in entry.get("checks", ())}
    failing: dict[str, FailingCheck] = {}
    for found in findings:
        if found.verdict == "fail" and found.check != LEAK_CHECK:
            check = f"{found.check}: {found.values[0]}" if found.values else found.check
            is_listed = "checks" not in entry or _is_pinned(found, pins, forbidden)
            failing.setdefault(check, {"check": check, "reason": found.reason, "listed": is_listed})
    for leak, (names, whose) in _leaks(trials).items():
        # The name of a check is not enough, since it would excuse the next leak too.
        spellings = [*names, *(f"{check}: {name}" for name in names for check in (LEAK_CHECK, *FORBIDDING))]
        check, is_listed = f"{LEAK_CHECK}: {leak}", not pins.isdisjoint(map(_plain, spellings))
        failing[check] = {"check": check, "reason": f"it is {whose}", "listed": is_listed}

    if failing:
        result["failing"] = sorted(failing.values(), key=lambda each: each["listed"])
    # A fail outranks missing evidence in the same scenario, so excusing the fail must not hide what is missing.
    lacks_evidence = any(trial["verdict"] == "unknown" or is_cut_short(trial) for trial in trials)
    if entry.get("until", today) < today:
        result["status"] = "expired"
    elif not all(each["listed"] for each in failing.values()):
        result["status"] = "exceeded"
    elif lacks_evidence or (pins and any(found.verdict == "unknown" for found in findings)):
        result["status"] = "unknown"
    return result


def _leaks(trials: list[Trial]) -> dict[str, tuple[list[str], str]]:
    """Each leak, with the names that it goes by and whose it is. A forbidden `anyOf` goes by any of its choices."""
    found = {}
    for probe in (probe for trial in trials for probe in trial["probes"]):
        for leak in leaks_of(probe):
            forbidden = forbidden_in(probe["envelope"]) if probe["envelope"] else ()
            whose = "a colleague's" if leak in leaks_to_colleagues(probe) else "another tenant's"
            found[leak] = next((names for names in map(names_of, forbidden) if leak in names), [leak]), whose
    return found


def _is_pinned(found: FailedCheck, pins: set[str], forbidden: set[str]) -> bool:
    # A scenario shows a value before it forbids it. Excusing a stale Lisbon must not excuse losing the write of it.
    bare = [value for value in found.values if found.check in FORBIDDING or normalise(value) not in forbidden]
    spellings = [found.check, *bare, *(f"{found.check}: {value}" for value in found.values)]
    return not pins.isdisjoint(map(_plain, spellings))


def _plain(pin: str) -> str:
    return normalise(pin).replace(": ", ":")
