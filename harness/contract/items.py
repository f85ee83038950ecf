"""Looks for an item of `mustContain` or `mustNotContain`: text, `anyOf`, `number` or `date`."""

import re
import unicodedata
from collections.abc import Container, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import Any

from harness.text.dates import FoundDate, parse_date, with_ordinal_days
from harness.text.display import listed, quoted, shown
from harness.text.matching import Span, normalise, stands_alone
from harness.text.passage import Passage
from harness.text.stems import stem

Item = str | dict[str, Any]

_SHORT_NAME, _LONG_WORD, _LONGEST_WORD = 5, 8, 40
_LETTER = r"[^\W\d_]"
_JOINT = re.compile(r"(?:[ _'-]|\.(?!\d))+|(?<=[a-z])(?=\d)")
_BARE_LETTERS = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x400)}  # Latin and Greek
_TAKES_ES = re.compile(r"(?:[sxzo]|[cs]h)\Z")


def choices_of(item: Item) -> list[Item]:
    return item["anyOf"] if isinstance(item, dict) and "anyOf" in item else [item]


def spellings(item: Item) -> list[str]:
    """The text, number or date as the file writes it. An `anyOf` has one for each choice."""
    return [choice if isinstance(choice, str) else str(*choice.values()) for choice in choices_of(item)]


def spans(item: Item, passage: Passage) -> Iterator[Span]:
    """Where the item appears in the normalised text."""
    for choice in choices_of(item):
        if isinstance(choice, str):
            value = normalise(choice)
            yield from passage.find(value)
            if (spoken := with_ordinal_days(value)) != value:
                yield from passage.find(spoken)
        elif "number" in choice:
            wanted = Fraction(str(choice["number"]))
            yield from (amount.span for amount in passage.numbers if amount.value == wanted)
        else:
            yield from (date.span for date in _dates(choice["date"], passage) if date.certain and date.year)


def first_span(item: Item, passage: Passage) -> Span | None:
    return next(spans(item, passage), None)


def doubtful(item: Item, passage: Passage) -> Span | None:
    """For an item that does not appear, a place that may still mean it: a plural, 1.200 for 1200, or a vague date."""
    for choice in choices_of(item):
        if isinstance(choice, str):
            if span := _plural(normalise(choice), passage):
                return span
        elif "date" in choice and (date := next(_dates(choice["date"], passage), None)):
            return date.span
        elif "number" in choice and (span := _grouped(choice["number"], passage)):
            return span
    return None


def _grouped(number: float, passage: Passage) -> Span | None:
    """Many languages put a space, a dot or an apostrophe between the thousands."""
    groups = f"{number:,.0f}".split(",") if number == int(number) else []
    return next((span for sign in " .'" if groups[1:] for span in passage.find(sign.join(groups))), None)


def inflected(item: Item, passage: Passage, look_alikes: Container[str] = ()) -> Iterator[Span]:
    """Words that may be a form of a value: with another ending, in a compound, or joined as in an identifier.

    `look_alikes` are normalised words that are known to mean something else.
    """
    for value in (choice for choice in choices_of(item) if isinstance(choice, str)):
        text = _unaccented(passage.text, value)
        for forms, needs_capital in _forms_of(value):
            for start, end in (found.span() for found in forms.finditer(text)):
                at = passage.original((start, end))[0]
                is_capital = passage.raw[at].isupper()
                if is_capital and passage.raw[at - 1 : at].islower():  # takesVeltrazine
                    start -= len(list(takewhile(str.isalnum, reversed(text[max(0, start - _LONGEST_WORD) : start]))))
                word = passage.text[start:end]
                is_form = word != normalise(value) and word not in look_alikes and stands_alone(text, start, end)
                if is_form and (is_capital or not needs_capital):
                    yield start, end


@lru_cache(maxsize=1024)
def _forms_of(value: str) -> list[tuple[re.Pattern[str], bool]]:
    """Patterns, each with whether it fits ordinary words too, and so counts only where it has a capital."""
    text = _unaccented(normalise(value), value)
    whole, pieces, forms = re.escape(text), _JOINT.split(text), []
    if pieces[1:] and all(pieces) and len(text) > _SHORT_NAME:  # harrow_clinic
        forms.append(("[ _'.-]{0,2}".join(map(re.escape, pieces)), False))
    shortest = 4 if text.isascii() else 3  # Ann is no part of Anna, but Рим is of Риме
    if len(text) >= shortest and re.fullmatch(rf"{_LETTER}+(?:[ '-]{_LETTER}+)*", text):
        if value[:1].isupper():
            stems = (re.escape(it[:-1] if len(it) > shortest else it) + _LETTER + "{0,3}" for it in text.split())
            # A short name starts many ordinary words, as Mara does marathon.
            forms.append((f"{whole}{_LETTER}+|{'[ _-]'.join(stems)}", len(text) <= _SHORT_NAME))
            if len(text) >= _LONG_WORD:  # Helsingissä
                forms.append((re.escape(text[:-2]) + _LETTER + "{3,5}", True))
        elif len(text) >= _LONG_WORD - 1:  # Aspirintabletten
            forms.append((whole + _LETTER + "{4,}", False))
        cuts = (text[:-1], text[:-2], f"{text[:-3]}y") if value.islower() else ()
        forms += [(re.escape(it), False) for it in cuts if it[2:] and text in _plurals(it) and stem(it) == stem(text)]
    return [(re.compile(rf"(?:{pattern})(?![^\W_])"), needs_capital) for pattern, needs_capital in forms]


def _unaccented(text: str, value: str) -> str:
    """The text, letter for letter, as it is compared with a value. Without its accents a short one is another word."""
    return text.translate(_BARE_LETTERS) if len(value) >= _SHORT_NAME and not text.isascii() else text


def telling_words(item: Item) -> list[str]:
    """The words of a longer text that may stand for all of it, as Brandl does for Dr Tomas Brandl."""
    texts = (re.split(rf"\s+|(?<={_LETTER})-", it) for it in choices_of(item) if isinstance(it, str))
    words = (word for text in texts if text[1:] for word in text)
    return [word for word in words if len(word) > (3 if word.islower() else 1 if word.isdecimal() else 2)]


def may_appear(item: Item, passage: Passage) -> bool:
    """Whether the item appears, or something that may mean it."""
    return bool(first_span(item, passage) or doubtful(item, passage))


def embedded(item: Item, passage: Passage) -> Span | None:
    """For an item that does not appear, the first place where it is inside a longer word or number."""
    for choice in choices_of(item):
        if isinstance(choice, str) and (start := passage.text.find(value := normalise(choice))) >= 0:
            return start, start + len(value)
    return None


def marks(item: Item, raw_text: str) -> list[Span]:
    """Where an item of `mustContain` or `mustNotContain` appears in the text as written, in order and disjoint."""
    passage = Passage(raw_text)
    merged: list[Span] = []
    for start, end in sorted(map(passage.original, spans(item, passage))):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def name_of(item: Item) -> str:
    if isinstance(item, str):
        return quoted(item)
    if "anyOf" in item:
        return f"any of ({listed([name_of(choice) for choice in item['anyOf']])})"
    if "number" in item:
        return f"the number {shown(item['number'])}"
    return f"the date {item['date']}" if item["date"].count("-") == 2 else f"a date in {item['date']}"


def _dates(value: str, passage: Passage) -> Iterator[FoundDate]:
    year, month, day = parse_date(value) or (0, 0, 0)
    return (
        date for date in passage.dates if date.month == month and date.year in (year, None) and day in (date.day, None)
    )


def _plural(value: str, passage: Passage) -> Span | None:
    return next((span for plural in _plurals(value) for span in passage.find(plural)), None)


def _plurals(value: str) -> Iterator[str]:
    yield f"{value}s"
    if _TAKES_ES.search(value[-2:]):
        yield f"{value}es"
    elif value.endswith("y") and len(value) > 2:
        yield f"{value[:-1]}ies"
