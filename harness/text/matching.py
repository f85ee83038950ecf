"""Normalises text, and says where a value appears in it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

Span = tuple[int, int]

# Thai, Lao, Tibetan, Myanmar, Khmer, Chinese, Japanese and Korean.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1100-\u11ff\u1780-\u17ff\u2e80-\u9fff\ua960-\ua97f\uac00-\ud7ff\uf900-\ufaff\uff66-\uffdc"
    "\U0001aff0-\U0001b16f\U00020000-\U0003ffff]"
)
_REACH = 40  # no rule looks further to each side, which keeps matching linear
_FOOTNOTE = re.compile(r"(?<=[^\W\d_]{3})[¹²³⁴-⁹]")  # Lisbon², but not km²
_BARE_NUMBER = re.compile(r"[-+]?[\d.,:]*\d")
_DECADE = re.compile(r"(?<![\d.,])[12]\d\d0s\b")
_UNIT = re.compile(r"[a-z]{1,20}\d")
_LAST_NUMBER = re.compile(r"(?<= )[-+]?[\d.,:]*\d\Z")
# After a word and a number, other letters make another name, as in Dock 4b.
_SUFFIX = re.compile(r"(?:st|nd|rd|th|[ap]\.?m|[mk]g|mcg|[mck]m|ml|[kmgt]b|lbs?|oz|ft|mph|ms|secs?|mins?|hrs?)\b")
_CLOCK_COLON = re.compile(r"(?:(?<=(?<![\d.])\d)|(?<=(?<![\d.])\d\d)):[0-5]\d(?!\d)")
_ZERO_SECONDS = re.compile(r"(?<=\d:\d\d):00(?!\d)")
_PADDED_HOUR = re.compile(r"(?<![\d.:])0\d:[0-5]\d(?!\d)")
_ESCAPE = re.compile(r"(?:\x1b\[[\d;]*m|\\[nrt])\Z")
_ISO_T = re.compile(r"(?<=\d{4}-\d\d-\d\d)t\d\d")
_ISO_Z = re.compile(r"(?<=\d:\d\d)z\b")
_DIGITS_AND_COMMAS = re.compile(r"\d+(?:,\d+)*")
_ONE_NUMBER = re.compile(r"\d{1,3}(?:,\d{2,3})*,\d{3}|\d+,\d{1,3}")
_NAME_ENDING = re.compile(r"(?<=n)'t\b|(?<=[a-z])\+\+|(?<=\b[a-z])#(?!\w)")
_CONTRACTION = re.compile(r"(?<=[^\W\d_]')(?:s|t|m|d|ll|re|ve)\b")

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
# With more pieces of one length than this, slicing the text once is quicker than searching for each.
_SEARCHES_PER_CUT = 100


class Lexicon:
    """Looks for many pieces of text at once."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._by_length: dict[int, set[str]] = {}
        for piece in pieces:
            self._by_length.setdefault(len(piece), set()).add(piece)

    def within(self, text: str) -> set[str]:
        """The pieces that are anywhere in the text. The time depends on their lengths, and not on their number."""
        found: set[str] = set()
        for length, pieces in self._by_length.items():
            if len(pieces) < min(_SEARCHES_PER_CUT, len(text)):
                found.update(piece for piece in pieces if piece in text)
            else:
                found |= pieces.intersection(text[at : at + length] for at in range(len(text) - length + 1))
        return found


def normalise(text: str) -> str:
    """The form in which texts are compared. Accents and look-alike letters of other scripts stay different."""
    return " ".join(fold(text).split())


def fold(text: str) -> str:
    """Like `normalise`, but it leaves white space as it is."""
    text = _NOT_ASCII.sub(lambda found: _plain(found[0]), text)
    # Case folding can take a letter apart again, as it does with ǰ.
    return _compose(_compose(text).casefold())


def occurrences(value: str, text: str) -> Iterator[Span]:
    """Where `value` is in `text` and is no part of a longer word or number. Both are already normalised."""
    for start in _positions(value, text):
        if stands_alone(text, start, start + len(value)):
            yield start, start + len(value)


def stands_alone(text: str, start: int, end: int) -> bool:
    """Whether a stretch of normalised text is no part of a longer word or number."""
    return starts_cleanly(text, start) and _ends_cleanly(text, start, end)


def starts_cleanly(text: str, start: int) -> bool:
    """Whether what starts here is not the rest of a longer word or number."""
    if start == 0:
        return True
    before, first = text[start - 1], text[start]
    if in_word(before):
        if first in "-." and text[start + 1 : start + 2].isdecimal():
            return False  # -5 is not in 3-5, nor .5 in 1.5
        return not in_word(first) or _only_looks_joined(text, start - 1)
    if not first.isdecimal():
        return not (before == "'" and _CONTRACTION.match(text, start))
    earlier = text[start - 2] if start > 1 else " "
    if before in "-." and earlier in " ([{=:~$€£":
        return False  # a sign, or a bare decimal point
    return not _joins_digits(text, start - 1)


@lru_cache(maxsize=8192)
def in_word(char: str) -> bool:
    """Whether this character joins its neighbours into a word."""
    return char.isdecimal() or ((char.isalnum() or _is_mark(char)) and not _UNSPACED.match(char))


@lru_cache(maxsize=8192)
def _plain(char: str) -> str:
    if unicodedata.category(char) == "Cf" or _INVISIBLE_MARK.match(char):
        return ""
    return _PLAIN.get(char, char)


def _compose(text: str) -> str:
    pieces = [text]
    unusual = set(_NOT_ASCII.findall(text)) if len(text) > _SHORT else ()
    if marks := "".join(sorted(char for char in unusual if _is_mark(char))):
        # Python sorts a run of combining marks in quadratic time. No language needs thirty in a row.
        pieces = re.split(f"([{marks}]{{30}})", text)
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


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


def _is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M"


def _ends_cleanly(text: str, start: int, end: int) -> bool:
    if end == len(text):
        return True
    last, after = text[end - 1], text[end]
    if _is_mark(after):
        return False
    if not in_word(last):
        return True
    if not last.isdecimal():
        return bool(_FOOTNOTE.match(text, end)) or not (in_word(after) or _NAME_ENDING.match(text, end))
    if in_word(after):
        return after.isalpha() and (
            _has_unit(text, start, end) or bool(_ISO_T.match(text, end) or _ISO_Z.match(text, end))
        )
    return not _joins_digits(text, end) or bool(_ZERO_SECONDS.match(text, end))


def _only_looks_joined(text: str, at: int) -> bool:
    """The T of 2023-05-07T12:30, the zero of 09:30, or the last letter of a colour code or a written-out \\n."""
    return bool(
        _ISO_T.match(text, at) or _PADDED_HOUR.match(text, at) or _ESCAPE.search(text, max(0, at - _REACH), at + 1)
    )


def _has_unit(text: str, start: int, end: int) -> bool:
    """Whether a unit follows the number, as in 50mg and April 15th. 50a7f is an id, and 1990s a decade."""
    if _SUFFIX.match(text, end) and _LAST_NUMBER.search(text, max(start + 1, end - _REACH), end):
        return True
    return bool(
        end - start <= _REACH
        and _BARE_NUMBER.fullmatch(text, start, end)
        and not _UNIT.match(text, end)
        and not _DECADE.match(text, start)
    )


def _joins_digits(text: str, at: int) -> bool:
    """Whether the punctuation at this place is inside one number or time of day."""
    if not (at and text[at - 1].isdecimal() and text[at + 1 : at + 2].isdecimal()):
        return False
    if text[at] == ":":
        return bool(_CLOCK_COLON.match(text, at))  # 12:30, but not 10.0.0.1:8080
    if text[at] == ",":
        runs = _DIGITS_AND_COMMAS.finditer(text, max(0, at - _REACH), at + _REACH)
        run = next(run for run in runs if run.end() > at)
        return bool(_ONE_NUMBER.fullmatch(run[0]))  # 15,000 and 1,5, but not 1,2,3 or 4417,9902
    return text[at] in ".\u066b\u066c"
