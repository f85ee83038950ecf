"""Finds the numbers in normalised text, in digits or English words."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from harness.text.dates import FoundDate
from harness.text.matching import stands_alone

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: number for number, word in enumerate(_SMALL.split())}
_WORDS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_FACTORS = {"dozen": 12, "hundred": 100, "k": 1000, **_SCALES}


class Amount(NamedTuple):
    span: tuple[int, int]
    value: int | Fraction


@cache
def _spellings() -> re.Pattern[str]:
    digit = "|".join(_SMALL.split()[1:10])
    tens = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{digit})\b)?|{_SMALL.replace(' ', '|')})\b"
    scale = rf"(?:{'|'.join(_SCALES)})\b"
    hundreds = rf"(?:(?:{tens}|a)[ -]hundred\b(?:[ -](?:and )?{tens}(?! hundred))?|{tens})"
    words = (
        rf"(?:(?:{hundreds}|a)[ -]{scale}(?:,? {hundreds} {scale}){{0,3}}(?: (?:and )?{hundreds})?"
        rf"|(?:{tens}|a) dozen\b|{hundreds}(?: point(?: (?:zero|{digit})\b){{1,9}}(?: {scale})?)?)"
    )
    digits = r"\d{1,3}(?:,\d{3}){1,9}(?:\.\d{1,30})?(?!\d)|\d{1,30}(?:\.\d{1,30})?|\.\d{1,30}"
    return re.compile(
        rf"(?<![a-z\d])(?=[-.\daefmnostz])(?P<sign>minus |negative |(?<![^ (\[{{=:~$€£])-[$€£]?(?=[\d.]))?"
        rf"(?:(?P<digits>{digits})(?P<factor>k\b| (?:hundred\b|dozen\b)(?: {scale})?| {scale})?|(?P<words>{words}))"
        rf"(?P<half> and a half\b(?: {scale})?)?"
    )


# "no one" and "which one" count nothing, and "twenty-first", "two-thirds" and "half a million" are other numbers.
_PRONOUN = re.compile(r"\b(?:no|the|this|that|which|any|every|each|some|another|other)[ -]$")
_NOT_A_COUNT = re.compile(
    r"(?<=ty)[ -](?:first|third|fourth|fifth|sixth|seventh|eighth|ninth)\b|(?<=ty)-second\b"
    r"|-(?:half|thirds?|quarters?|fifths?)\b| thirds\b|(?<=one)(?: another\b|'s\b)"
)
_FRACTION = re.compile(r"/\d")


def numbers_in(text: str, dates: Iterable[FoundDate]) -> Iterator[Amount]:
    """The day and month of a date are not numbers, though its year is, and so is all of 20230507."""
    spelled = (mention for mention in dates if not text[slice(*mention.span)].isdecimal())
    years = {at: mention.year for mention in spelled for at in range(*mention.span)}
    for match in _spellings().finditer(text):
        if not _is_a_number(match):
            continue
        value = _digits(match["digits"]) if match["digits"] else _spelled(match["words"])
        scales = (match["factor"] or "").split()
        if match["half"]:
            value += Fraction(1, 2)
            scales += match["half"].split()[3:]
        for scale in scales:
            value *= _FACTORS[scale]
        if years.get(match.start(), value) == value:
            yield Amount(match.span(), -value if match["sign"] else value)


def _is_a_number(match: re.Match[str]) -> bool:
    """False for 007, for a part of 1/2 or of a longer word, and for "no one"."""
    text, (start, end) = match.string, match.span()
    if digits := match["digits"]:
        is_padded = digits[0] == "0" and digits[1:2].isdecimal()
        is_fraction = len(digits) < 4 and (_FRACTION.match(text, end) or re.fullmatch(r"\d/", text[start - 2 : start]))
        return not is_padded and not is_fraction and stands_alone(text, start, end)
    if match[0] == "one" and _PRONOUN.search(text, max(0, start - 10), start):
        return False
    is_half = match[0].startswith("a ") and text.endswith("half ", 0, start)
    return not is_half and not _NOT_A_COUNT.match(text, end) and stands_alone(text, start, end)


def _digits(digits: str) -> int | Fraction:
    whole, _, decimals = digits.replace(",", "").partition(".")
    return Fraction(int(whole + decimals), 10 ** len(decimals)) if decimals else int(whole)


def _spelled(spelling: str) -> int | Fraction:
    total: int | Fraction = 0
    group: int | Fraction = 0
    place = 0  # the denominator of the next word after "point"
    for word in re.findall("[a-z]+", spelling):
        if word in _SCALES:
            total, group = total + group * _SCALES[word], 0
        elif word in _FACTORS:
            group *= _FACTORS[word]
        elif word == "point":
            place = 10
        elif place:
            group, place = group + Fraction(_WORDS[word], place), place * 10
        elif word != "and":
            group += 1 if word == "a" else _WORDS[word]
    return total + group
