"""Which verdicts still stand when `actual.partial` says that a part of the reply is missing.

What a partial reply holds is evidence. What it lacks is not. A check that is not listed here is unknown.
"""

from collections.abc import Callable
from typing import Any

from harness.core.verdict import Verdict

_Stands = Callable[[Verdict, Any, dict[str, Any]], bool]  # the verdict, the expected value, and `actual`


def _current_stands(verdict: Verdict, claim: dict[str, Any], actual: dict[str, Any]) -> bool:
    if verdict == "pass":
        return "was" not in claim
    return any(value in (actual.get("current") or ()) for value in claim.get("was", ()))


_STANDS: dict[str, _Stands] = {
    "mustContain": lambda verdict, *_: verdict == "pass",
    "citations": lambda verdict, sources, _actual: verdict == ("pass" if sources else "fail"),
    "mustNotContain": lambda verdict, *_: verdict == "fail",
    "current": _current_stands,
    "attributedTo": lambda _verdict, _expected, actual: bool(actual["entity"]),
    "outcome": lambda _verdict, _expected, actual: actual["outcome"] != "no-answer",
    **dict.fromkeys(("route", "latencyMs", "providerFailures"), lambda *_: True),
}


def stands(check: str, verdict: Verdict, expected: Any, actual: dict[str, Any]) -> bool:
    return verdict == "unknown" or (check in _STANDS and _STANDS[check](verdict, expected, actual))
