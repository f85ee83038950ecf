"""Reads the times that stand beside labels in prose."""

import re
from itertools import groupby

from harness.capture import cues
from harness.capture.words import spelled, words_in
from harness.contract.passage import Passage

Scales = dict[str, list[tuple[int, ...]]]  # for each scale, such as years or weekdays, its times in the text's order

_YEAR = re.compile(r"(?<![\d.,])((?:1[5-9]|2[01])\d\d)(?!\d)(?: ?(?:-|to) ?\d{4})?")
_NUMERALS = re.compile(r"(?<!\S)\d{1,9}(?:[-:/]\d{1,9})*(?:st|nd|rd|th)?(?!\S)")


def times_in(raw: str) -> Scales:
    passage = Passage(raw)
    readings = [list(same) for _, same in groupby(passage.dates, key=lambda date: date.span)]
    dates = [same[0] for same in readings]
    text = spelled(words_in(raw))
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
