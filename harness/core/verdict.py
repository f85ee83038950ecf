"""The three verdicts and their one ranking."""

from collections.abc import Iterable
from typing import Literal

Verdict = Literal["pass", "fail", "unknown"]

EXIT_CODES: dict[Verdict, int] = {"pass": 0, "fail": 1, "unknown": 2}
CONTRACT_ERROR = 3  # no verdict at all: bad input, nothing to play, or a crash of our own
INTERRUPTED = 130  # by Ctrl-C: 128 plus the number of SIGINT


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """Fail over unknown over pass. Nothing at all is unknown, since nothing was shown to work."""
    seen = set(verdicts)
    if "fail" in seen:
        return "fail"
    return "pass" if seen == {"pass"} else "unknown"
