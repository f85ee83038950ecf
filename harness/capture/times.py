"""Reads the times that hits carry, and those that stand beside labels in prose."""

import email.utils
import re
from datetime import UTC, datetime
from fractions import Fraction
from itertools import groupby

from harness.capture import cues
from harness.capture.words import spelled, words_in
from harness.contract.passage import Passage

Scales = dict[str, list[tuple[int, ...]]]  # for each scale, such as years or weekdays, its times in the text's order

_YEAR = re.compile(r"(?<![\d.,])((?:1[5-9]|2[01])\d\d)(?!\d)(?: ?(?:-|to) ?\d{4})?")
_NUMERALS = re.compile(r"(?<!\S)\d{1,9}(?:[-:/]\d{1,9})*(?:st|nd|rd|th)?(?!\S)")
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
_COMPACT_DATE = re.compile(r"[12][0-9]{3}[01][0-9][0-3][0-9]")
_FLAGS = {"true": True, "false": False}
_PLAUSIBLE_SECONDS = (10**8, 10**11)  # from 1973


def instant(at: str | float | None) -> Fraction | None:
    if at is None:
        return None
    if _is_number(at):
        return Fraction(at)
    for parse in (datetime.fromisoformat, email.utils.parsedate_to_datetime):
        try:
            time = parse(str(at).strip())
            return Fraction(time.replace(tzinfo=time.tzinfo or UTC).timestamp())
        except (ValueError, OverflowError):
            continue
    return None


def _is_number(at: str | float) -> bool:
    return not isinstance(at, str) or bool(_NUMBER.fullmatch(at) and not _COMPACT_DATE.fullmatch(at))


def has_ended(superseded: bool | str | float, now: str | None) -> bool | None:
    """Whether a hit's `superseded` counts at the time `now`. None if that cannot be told."""
    if isinstance(superseded, bool):
        return superseded
    if str(superseded).lower() in _FLAGS:
        return _FLAGS[str(superseded).lower()]
    end, clock = instant(superseded), instant(now)
    if end is None or clock is None:
        return None
    if not _is_number(superseded):
        # Some languages write "never" as their zero time: the year 1, or the start of 1970.
        return end <= clock and end != 0 and not str(superseded).startswith("0001-")
    least, most = _PLAUSIBLE_SECONDS
    seconds = next((end / unit for unit in (1, 10**3, 10**6, 10**9) if least <= end / unit < most), None)
    return None if seconds is None else seconds <= clock


def times_in(raw: str) -> Scales:
    passage = Passage(raw)
    readings = [list(same) for _, same in groupby(passage.dates, key=lambda date: date.span)]
    dates = [same[0] for same in readings]
    text = spelled(words_in(raw, 0, len(raw)))
    scales: Scales = {"year": [(int(year),) for year in _YEAR.findall(text)]}
    if all(len(same) == 1 for same in readings):
        scales["day"] = [(date.month, date.day or 0) for date in dates]
        scales["date"] = [(date.year, date.month, date.day or 0) for date in dates if date.year]
    else:
        # One like 03/04/2025 has two readings, and either could disagree.
        for name, pick in (("first reading", 0), ("last reading", -1)):
            scales[name] = [(same[pick].month, same[pick].day or 0) for same in readings]
    scales["ago"] = [(-_days(found[0].split()),) for found in cues.AGO.finditer(text)]
    if not dates and not scales["ago"]:
        numerals = [tuple(map(int, re.findall(r"\d+", numeral))) for numeral in _NUMERALS.findall(text)]
        scales |= {f"{size} numerals": [it for it in numerals if len(it) == size] for size in (1, 2, 3)}
    for scale in cues.SCALES:
        pattern = "|".join(rf"\b({name})\b" for name in scale.split())
        scales[scale] = [(found.lastindex or 0,) for found in re.finditer(pattern, text)]
    return {name: times for name, times in scales.items() if times}


def _days(words: list[str]) -> int:
    """How long ago, roughly: for "two weeks ago", "last year" or "yesterday"."""
    unit = next(cues.DAYS_IN[word.removesuffix("s")] for word in words if word.removesuffix("s") in cues.DAYS_IN)
    numbers = Passage(words[0]).numbers
    return unit * (int(numbers[0].value) if numbers else cues.HOW_MANY.get(words[0], 1))
