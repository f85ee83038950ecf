"""Normalises text, and says where a value appears in it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from harness.contract.boundaries import stands_alone

Span = tuple[int, int]

_PLAIN = {
    **dict.fromkeys("‘’‚‛ʼ", "'"),
    **dict.fromkeys("“”„‟", '"'),
    **dict.fromkeys("‐‑‒–—―−﹘﹣", "-"),
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **dict(zip("￠￡￢￤￥￦", "¢£¬¦¥₩", strict=True)),
}
# Variation selectors and the grapheme joiner are as invisible as format characters, though Unicode calls them marks.
_INVISIBLE_MARK = re.compile("[\u034f\u180b-\u180d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SHORT = 4096


def normalise(text: str) -> str:
    """The form in which texts are compared. Accents and look-alike letters of other scripts stay different."""
    return " ".join(fold(text).split())


def fold(text: str) -> str:
    """Like `normalise`, but it leaves white space as it is."""
    if text.isascii():
        return text.lower()
    # Only a few hundred characters ever change, and `translate` would look up every one in the text.
    for char in set(_NOT_ASCII.findall(text)):
        if (plain := _plain(char)) != char:
            text = text.replace(char, plain)
    # Case folding can take a letter apart again, as it does with ǰ.
    return _compose(_compose(text).casefold())


@lru_cache(maxsize=8192)
def _plain(char: str) -> str:
    if unicodedata.category(char) == "Cf" or _INVISIBLE_MARK.match(char):
        return ""
    return _PLAIN.get(char, char)


def _compose(text: str) -> str:
    pieces = [text]
    unusual = set(_NOT_ASCII.findall(text)) if len(text) > _SHORT else ()
    if marks := "".join(sorted(char for char in unusual if unicodedata.category(char)[0] == "M")):
        # Python sorts a run of combining marks in quadratic time. No language needs thirty in a row.
        pieces = re.split(f"([{marks}]{{30}})", text)
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def occurrences(value: str, text: str) -> Iterator[Span]:
    """Where `value` is in `text` and is no part of a longer word or number. Both are already normalised."""
    for start in _positions(value, text):
        if stands_alone(text, start, start + len(value)):
            yield start, start + len(value)


def _positions(value: str, text: str) -> Iterator[int]:
    """Every start of `value` in `text`, overlapping ones too, in linear time."""
    start = text.find(value) if value else -1
    while start >= 0:
        yield start
        following = text.find(value, start + 1)
        period = following - start
        if 0 < period <= len(value) // 2:
            # The value repeats itself, so only its last period needs comparing at each further step.
            tail = value[-period:]
            while text.startswith(tail, following + len(value)):
                yield following
                following += period
        start = following
