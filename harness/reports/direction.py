"""Tells which way a line of text runs, for pages that have no script. `assets/text.js` does it for report.html."""

import re
import unicodedata
from typing import Literal

TextDirection = Literal["ltr", "rtl"]

_QUOTED = re.compile(r"""((?<!\w)(?:'.*?'|".*?")(?!\w))""")
_WORD = re.compile(r"[^\W\d_]+")


def directed(line: str) -> list[tuple[str, TextDirection]]:
    """The line in parts. It is one part, unless it is a left-to-right sentence that quotes right-to-left text."""
    parts = _QUOTED.split(line)
    if not _leftward_share(line) or any(map(_leftward_share, parts[::2])):
        parts = [line]
    # Most words decide. A browser would go by the first letter, and Arabic may open with a Latin name.
    return [(part, "rtl" if _leftward_share(part) >= 0.5 else "ltr") for part in parts if part]


def _leftward_share(text: str) -> float:
    words = _WORD.findall(text)
    return sum(unicodedata.bidirectional(word[0]) in ("R", "AL") for word in words) / len(words) if words else 0
