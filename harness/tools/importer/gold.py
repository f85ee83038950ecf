"""Builds `expect` from a gold answer. The rules see the question and the history, never a system's answer."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import Any

from harness.contract.items import Item, choices_of, spans
from harness.text.dates import MONTHS, FoundDate, ordinal_ending
from harness.text.matching import Span, normalise, occurrences
from harness.text.passage import Passage
from harness.text.stems import stem

# At one memory in twenty, ten random hits pass four times in ten.
_COMMON_SHARE = 0.05
_FEW = 10
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(.)\1?(?:ing|ed|[eiys]){0,8}$")  # with the letter before it, which "hopping" doubles

# Words that an answer may use or leave out without changing what it says: grammar, hedges and light verbs.
FILLER = frozenset(
    re.findall(
        r"\w+",
        """a an the this that these those some any his her hers their its my your our he she they it him them i we you
        of in on at to for from by with as into during since and also both is are was were be been being has have had
        do does did will would can could might about around approximately roughly nearly almost likely probably possibly
        presumably most very really super quite just so get gets got getting go goes went going""",
    )
)
_IRREGULAR = {
    form: forms[0]
    for forms in map(
        str.split,
        (
            "child children kid kids",
            "mother mom mum",
            "father dad",
            "grandmother grandma",
            "grandfather grandpa",
            "person people",
            "man men",
            "woman women",
            "buy bought",
            "make made",
            "take took taken",
            "write wrote written",
            "run ran",
            "win won",
            "give gave given",
            "tell told",
            "meet met",
            "feel felt",
            "break broke broken",
            "build built",
            "teach taught",
        ),
    )
    for form in forms
}


_SHORT_ANSWER = 4  # words; anything longer can be put in too many ways, unless it is names or a list of words
_LONGEST_ANSWER = 200  # characters

_CLOSED_QUESTION = re.compile(r"(?:is|are|was|were|do|does|did|has|have|had|would|will|can|could|should)\b(?!.* or )")
_DENIAL = re.compile(r"\b(?:yes|no|not|never|none|nothing|nobody|neither|without|unknown|maybe)\b(?!-)|n't\b")
_RELATIVE = re.compile(r"\b(?:before|after|between|last|next|prior|week|weekend|early|late|mid|end|beginning|to)\b")
_TITLE = re.compile(r"""["“]([^"“”]+)["”]|(?<!\w)'(\w.*?)'(?!\w)""")
_NAME = re.compile(r"\b[A-Z][\w'’.:]*(?:[ -](?:(?:of|the|of the|de|in|on) )?[A-Z\d][\w'’.:]*)+")
_GOLD_WORD = re.compile(r"[^\s,;/()\[\]\"“”!?&|–—-]+")
_TIMES = {1: "once", 2: "twice"}


class LeftOut(StrEnum):
    """Why a question gets no probe."""

    EXCLUDED = "listed in --exclude"
    REPEAT = "repeats an earlier question"
    NO_ANSWER = "has no answer, and only a judge can tell a refusal"
    YES_OR_NO = "the answer is a yes, a no or a denial"
    FREE_TEXT = "the answer is free text"
    RELATIVE_TIME = "the answer is a time relative to another"
    IN_QUESTION = "repeating the question would pass"
    COMMON = "the answer is so common in the history that chance would pass"
    WITHOUT_THE_FACT = "the first or the last turns would pass without the fact being found"
    NEEDS_TODAY = "the answer depends on the day of asking"
    CONTRADICTED = "a newer fact contradicts the answer"


Expectation = dict[str, Any] | LeftOut  # a probe's `expect`, or why there is no probe


class Vocabulary:
    """The words of a history, so that an expectation can allow the forms that a word really takes there."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._passages = [Passage(text) for text in texts]
        self._text = " | ".join(passage.text for passage in self._passages)
        self._forms: dict[tuple[str, str], list[str]] = defaultdict(list)
        for word in sorted(set(_WORD.findall(self._text)) - FILLER):
            self._forms[inflection_key(word)].append(word)

    def holds(self, phrase: str) -> bool:
        return any(occurrences(normalise(phrase), self._text))

    def is_common(self, items: list[Item]) -> bool:
        """Whether so many memories hold all the items that hits drawn at random would often pass."""
        holding = sum(holds_all(passage, items) for passage in self._passages)
        return holding > max(_FEW, _COMMON_SHARE * len(self._passages))

    def forms(self, word: str) -> list[str]:
        """The word, then its other inflections in the history."""
        plain = normalise(word)
        return [word, *(form for form in self._forms.get(inflection_key(plain), ()) if form != plain)]


def expectation(question: str, gold: str, vocabulary: Vocabulary) -> Expectation:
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
        for match in _GOLD_WORD.finditer(rest)
        if _is_required(match[0])
    ]
    items = [item for _, item in sorted(found + words, key=lambda pair: pair[0])]
    if not items:
        return LeftOut.FREE_TEXT
    if " or " in rest:
        if len(items) != len(re.split(r",? or |, ", rest)):
            return LeftOut.FREE_TEXT
        items = [any_of([choice for item in items for choice in choices_of(item)])]
    return unless_guessable(items, question, vocabulary)


def unless_guessable(items: list[Item], question: str, vocabulary: Vocabulary) -> Expectation:
    """The expectation of these items, unless an answer could meet it by restating the question, or by chance."""
    asked = Passage(question)
    items = [item for item in _distinct(items) if not any(spans(item, asked))]
    if not items:
        return LeftOut.IN_QUESTION
    return LeftOut.COMMON if vocabulary.is_common(items) else {"mustContain": items}


def any_of(choices: Sequence[Item]) -> Item:
    distinct = _distinct(choices)
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _distinct(items: Sequence[Item]) -> list[Item]:
    return [item for at, item in enumerate(items) if item not in items[:at]]


def holds_all(passage: Passage, items: list[Item]) -> bool:
    return all(any(spans(item, passage)) for item in items)


def words_of(text: str) -> list[str]:
    return _WORD.findall(normalise(text))


def inflection_key(word: str) -> tuple[str, str]:
    """One key for the inflections of a word, such as "hike", "hikes" and "hiking".

    A stem alone would let wrong answers pass, since "animals" and "animated" share one. So the words must also be
    the same but for their endings.
    """
    word = _IRREGULAR.get(word) or _IRREGULAR.get(word.removesuffix("s"), word)
    word = re.sub(r"^([^aeiouy]{3,})s$", r"\1", word)  # the stemmer leaves the plural of an acronym, such as "dvds"
    return stem(word), _ENDING.sub(r"\1", word)


def _objection(question: str, gold: str, rest: str, *, has_date: bool) -> LeftOut | None:
    """Why the answer cannot be checked, if so. `rest` is the answer with a | for each value, name and title."""
    plain = normalise(rest)
    if _DENIAL.search(plain) or _CLOSED_QUESTION.match(normalise(question)):
        return LeftOut.YES_OR_NO
    if (has_date or re.search(r"\b\d{4}\b", gold)) and _RELATIVE.search(plain):
        return LeftOut.RELATIVE_TIME
    is_all_names = not any(_is_required(word) and not word[0].isupper() for word in _GOLD_WORD.findall(rest))
    is_list = all(sum(map(_is_required, _GOLD_WORD.findall(part))) <= 1 for part in re.split("[,;]| and ", rest))
    is_short = len(gold.split()) <= _SHORT_ANSWER
    return None if is_all_names or ("," in rest and is_list) or is_short else LeftOut.FREE_TEXT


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
    day, month = date.day or 1, MONTHS[date.month - 1].title()
    nth = f"{day}{ordinal_ending(day)}"
    spellings = [f"{nth} of {month}", f"{date.month:02}-{day:02}"]
    for name in (month, month[:3]):
        spellings += [f"{day} {name}", f"{nth} {name}", f"{name} {day}", f"{name} {nth}"]
    return any_of(spellings)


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


def _is_required(token: str) -> bool:
    """Whether an answer must have this word."""
    word = _trimmed(token)
    is_acronym = len(word) > 1 and word.isupper()
    return bool(words_of(word)) and (is_acronym or normalise(word) not in {*FILLER, "or"})
