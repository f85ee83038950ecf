"""Builds `expect` from a gold answer. The rules see the question and the history, never a system's answer."""

import calendar
import re
from collections.abc import Iterator
from typing import Any

from harness.contract.dates import FoundDate, ordinal_ending
from harness.contract.items import Item, choices_of, spans
from harness.contract.matching import Span, normalise
from harness.contract.passage import Passage
from harness.importer.benchmark import LeftOut
from harness.importer.vocabulary import FILLER, Vocabulary, words_of

_SHORT_ANSWER = 4  # words; anything longer can be put in too many ways, unless it is names or a list of words
_LONGEST_ANSWER = 200  # characters

_CLOSED_QUESTION = re.compile(r"(?:is|are|was|were|do|does|did|has|have|had|would|will|can|could|should)\b(?!.* or )")
_DENIAL = re.compile(r"\b(?:yes|no|not|never|none|nothing|nobody|neither|without|unknown|maybe)\b(?!-)|n't\b")
_RELATIVE = re.compile(r"\b(?:before|after|between|last|next|prior|week|weekend|early|late|mid|end|beginning|to)\b")
_TITLE = re.compile(r"""["“]([^"“”]+)["”]|(?<!\w)'(\w.*?)'(?!\w)""")
_NAME = re.compile(r"\b[A-Z][\w'’.:]*(?:[ -](?:(?:of|the|of the|de|in|on) )?[A-Z\d][\w'’.:]*)+")
_WORD = re.compile(r"[^\s,;/()\[\]\"“”!?&|–—-]+")
_TIMES = {1: "once", 2: "twice"}


def expectation(question: str, gold: str, vocabulary: Vocabulary) -> dict[str, Any] | LeftOut:
    """Dates and numbers become values, names and titles stay whole, and the other words form a set."""
    gold = " ".join(gold.split())
    if len(gold) > _LONGEST_ANSWER:
        return LeftOut.FREE_TEXT
    titles = [match.span(match.lastindex or 0) for match in _TITLE.finditer(gold)]
    names = [match.span() for match in _NAME.finditer(gold) if vocabulary.holds(_trimmed(match[0]))]
    passage = Passage(gold)
    dates = [(passage.original(date.span), _date(date)) for date in passage.dates if date.certain]
    found = _disjoint(
        [(span, _trimmed(gold[slice(*span)])) for span in titles]
        + dates
        + [(span, _trimmed(gold[slice(*span)])) for span in names]
        + list(_numbers(passage, question))
    )
    rest = _blanked(gold, [span for span, _ in found])

    if reason := _objection(question, gold, rest, has_date=bool(passage.dates)):
        return reason
    words = [
        (match.span(), _word(match[0], gold[: match.start()], vocabulary))
        for match in _WORD.finditer(rest)
        if _counts(match[0])
    ]
    items = [item for _, item in sorted(found + words, key=lambda pair: pair[0])]
    if not items:
        return LeftOut.FREE_TEXT
    if " or " in rest:
        if len(items) != len(re.split(r",? or |, ", rest)):
            return LeftOut.FREE_TEXT
        items = [any_of([choice for item in items for choice in choices_of(item)])]
    return unless_guessable(items, question, vocabulary)


def unless_guessable(items: list[Item], question: str, vocabulary: Vocabulary) -> dict[str, Any] | LeftOut:
    """An answer must gain nothing by restating the question, or by chance."""
    asked = Passage(question)
    items = [item for at, item in enumerate(items) if item not in items[:at] and not any(spans(item, asked))]
    if not items:
        return LeftOut.IN_QUESTION
    return LeftOut.COMMON if vocabulary.is_common(items) else {"mustContain": items}


def _objection(question: str, gold: str, rest: str, *, has_date: bool) -> LeftOut | None:
    """`rest` is the gold answer with a | in place of each value, name and title."""
    plain = normalise(rest)
    if _DENIAL.search(plain) or _CLOSED_QUESTION.match(normalise(question)):
        return LeftOut.YES_OR_NO
    if (has_date or re.search(r"\b\d{4}\b", gold)) and _RELATIVE.search(plain):
        return LeftOut.RELATIVE_TIME
    is_all_names = not any(_counts(word) and not word[0].isupper() for word in _WORD.findall(rest))
    is_list = all(sum(map(_counts, _WORD.findall(part))) <= 1 for part in re.split("[,;]| and ", rest))
    return (
        None if is_all_names or ("," in rest and is_list) or len(gold.split()) <= _SHORT_ANSWER else LeftOut.FREE_TEXT
    )


def _disjoint(found: list[tuple[Span, Item]]) -> list[tuple[Span, Item]]:
    """Where two overlap, the earlier in the list wins."""
    kept: list[tuple[Span, Item]] = []
    for (start, end), item in found:
        if item and all(end <= left or right <= start for (left, right), _ in kept):
            kept.append(((start, end), item))
    return kept


def _blanked(gold: str, taken: list[Span]) -> str:
    for start, end in taken:
        gold = f"{gold[:start]}{'|':<{end - start}}{gold[end:]}"
    return gold


def _date(date: FoundDate) -> Item:
    if date.year:
        return {"date": f"{date.year:04}-{date.month:02}" + (f"-{date.day:02}" if date.day else "")}
    day, month = date.day or 1, calendar.month_name[date.month]
    nth = f"{day}{ordinal_ending(day)}"
    spellings = [f"{nth} of {month}", f"{date.month:02}-{day:02}"]
    for name in (month, month[:3]):
        spellings += [f"{day} {name}", f"{nth} {name}", f"{name} {day}", f"{name} {nth}"]
    return any_of([*spellings])


def _numbers(gold: Passage, question: str) -> Iterator[tuple[Span, Item]]:
    counts_times = "how many times" in normalise(question)
    for span, value in gold.numbers:
        # 5k and 3D are closer to words, and a number beyond 2^53 cannot be a value.
        if gold.text[span[1] : span[1] + 1].isalpha() or gold.text[span[1] - 1] == "k" or abs(int(value)) >= 2**53:
            continue
        number: Item = {"number": int(value) if value == int(value) else float(value)}
        adverb = _TIMES.get(int(value)) if counts_times and value == int(value) else None
        yield gold.original(span), any_of([number, adverb]) if adverb else number


def _word(token: str, before: str, vocabulary: Vocabulary) -> Item:
    word = _trimmed(token)
    for number, adverb in _TIMES.items():
        if normalise(word) == adverb:
            return any_of([word, {"number": number}])
    # A unit may be set off from its number or not: 16 GB, 16GB.
    if joined := re.fullmatch(r"([\d.,:]*\d)(?!st|nd|rd|th)([A-Za-z]{2,3})", word):
        return any_of([word, f"{joined[1]} {joined[2]}"])
    amount = re.search(r"(\d[\d.,:]*) \Z", before) if len(word) <= 3 else None
    return any_of([*vocabulary.forms(word), *([amount[1] + word] if amount else [])])


def _trimmed(text: str) -> str:
    return re.sub(r"['’]s$", "", text.strip(" .,:!?'‘’*")) if " " not in text else text.strip(" .,:!?")


def _counts(token: str) -> bool:
    word = _trimmed(token)
    is_acronym = len(word) > 1 and word.isupper()
    return bool(words_of(word)) and (is_acronym or normalise(word) not in {*FILLER, "or"})


def any_of(choices: list[Item]) -> Item:
    distinct = [choice for at, choice in enumerate(choices) if choice not in choices[:at]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}
