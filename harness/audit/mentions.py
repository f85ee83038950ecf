"""Finds the writes and updates that say a value, without reading every text for every value."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterable
from fractions import Fraction
from functools import cached_property

from harness.contract.dates import parse_date
from harness.contract.items import Item, choices_of, spans
from harness.contract.passage import Passage
from harness.scenario.steps import Change

_PIECE = 4


def says_any(text: str, items: list[Item]) -> bool:
    passage = Passage(text)
    return any(any(spans(item, passage)) for item in items)


class Mentions:
    """An index narrows the search, and the evaluator's own matching decides."""

    def __init__(self, changes: list[Change]) -> None:
        self._passages = {
            place: Passage(change.fields["text"]) for place, change in enumerate(changes) if "text" in change.fields
        }
        self._found: dict[str, list[int]] = {}

    def places(self, item: Item) -> list[int]:
        """The positions in `changes` of those that say the item, in order."""
        key = json.dumps(item)
        if key not in self._found:
            candidates = {place for choice in choices_of(item) for place in self._candidates(choice)}
            self._found[key] = sorted(place for place in candidates if self.says(place, item))
        return self._found[key]

    def says(self, place: int, item: Item) -> bool:
        return any(spans(item, self._passages[place]))

    def _candidates(self, choice: Item) -> Iterable[int]:
        if isinstance(choice, str):
            holders = (self._by_piece.get(piece, ()) for piece in _pieces(Passage(choice)))
            return min(holders, key=len, default=self._passages)
        if "number" in choice:
            return self._by_value.get(Fraction(str(choice["number"])), ())
        return self._by_value.get((parse_date(choice["date"]) or ())[:2], ())

    @cached_property
    def _by_piece(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for place, passage in self._passages.items():
            for piece in _pieces(passage):
                index[piece].append(place)
        return index

    @cached_property
    def _by_value(self) -> dict[Hashable, list[int]]:
        """By each number, and by the year and month of each date."""
        index: dict[Hashable, list[int]] = defaultdict(list)
        for place, passage in self._passages.items():
            for amount in passage.numbers:
                index[amount.value].append(place)
            for date in passage.dates:
                index[date.year, date.month].append(place)
        return index


def _pieces(passage: Passage) -> set[str]:
    """Each run of `_PIECE` letters or digits, ignoring spaces and marks. A text that says a value has its pieces."""
    letters = "".join(filter(str.isalnum, passage.text))
    return {letters[start : start + _PIECE] for start in range(len(letters) - _PIECE + 1)}
