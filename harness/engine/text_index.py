"""Finds the texts that may hold a value without reading them all, so that a large scenario's cost stays linear."""

import heapq
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from typing import Generic, TypeVar

from harness.contract.items import Item, choices_of, may_appear
from harness.text.dates import parse_date, with_ordinal_days
from harness.text.markup import renderings
from harness.text.matching import normalise
from harness.text.passage import Passage

Note = TypeVar("Note")
Keys = Callable[[Passage], Iterable[Hashable]]

# Other scripts are filed letter by letter, since many of them put no space between words.
_PIECE = re.compile(r"[a-z]+|\d+|[^\W\da-z_]")


class TextIndex(Generic[Note]):
    """Texts, each with a note. Adding one costs nothing, because texts are filed only when a value is looked up."""

    def __init__(self) -> None:
        self._texts: list[tuple[str, Note]] = []
        self._passages: dict[str, Passage] = {}
        # There is an index of words, one of numbers and one of dates. Each gives a key's places in `_texts`.
        self._places: dict[Keys, dict[Hashable, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._filed: dict[Keys, int] = defaultdict(int)  # how many of the texts each index has

    def add(self, text: str, note: Note) -> None:
        self._texts.append((text, note))

    def holding(self, item: Item) -> Iterator[Note]:
        """The notes of the texts in which the item may appear, the newest first."""
        candidates = [reversed(places) for choice in choices_of(item) for places in self._candidates(choice)]
        for place, _ in groupby(heapq.merge(*candidates, reverse=True)):
            if may_appear(item, self._passage(place)):
                yield self._texts[place][1]

    def _candidates(self, choice: Item) -> list[list[int]]:
        if isinstance(choice, str):
            places = self._by(_words_in)  # a text that has the value has all of its words, so the rarest will do
            forms = {normalise(choice), with_ordinal_days(normalise(choice))}
            return [min((places[key] for key in _keys_of(form)), key=len, default=places[None]) for form in forms]
        if "number" in choice:
            return [self._by(_numbers_in)[Fraction(str(choice["number"]))]]
        _, month, day = parse_date(choice["date"]) or (0, 0, 0)
        return [self._by(_dates_in)[month, day]]

    def _by(self, keys: Keys) -> dict[Hashable, list[int]]:
        for place in range(self._filed[keys], len(self._texts)):
            for key in set(keys(self._passage(place))):
                self._places[keys][key].append(place)
        self._filed[keys] = len(self._texts)
        return self._places[keys]

    def _passage(self, place: int) -> Passage:
        text = self._texts[place][0]
        return self._passages.get(text) or self._passages.setdefault(text, Passage(text))


def _keys_of(text: str) -> list[str]:
    """A word is filed without what a plural changes, and a number without the zero of 09:30."""
    return [piece.rstrip("iesy").lstrip("0") for piece in _PIECE.findall(text)]


def _words_in(passage: Passage) -> list[str | None]:
    """Every text is also filed under None, for a value that has no letter or digit."""
    forms = [passage.text, *(normalise(rendering.text) for rendering in renderings(passage.raw))]
    return [None, *_keys_of(" ".join(forms))]


def _numbers_in(passage: Passage) -> list[Hashable]:
    return [amount.value for amount in passage.numbers]


def _dates_in(passage: Passage) -> list[Hashable]:
    return [(date.month, day) for date in passage.dates for day in (date.day, None)]
