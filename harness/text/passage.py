"""A text with its normalised form. What is found in the normalised form can be quoted as it was written."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

from harness.text.dates import FoundDate, dates_in
from harness.text.display import quoted
from harness.text.markup import Edit, Rendering, renderings
from harness.text.matching import Span, fold, in_word, normalise, occurrences
from harness.text.numbers import Amount, numbers_in

Found = TypeVar("Found", FoundDate, Amount)

_CONTEXT = 24
_EXTRA_SPACE = re.compile(r"\s(?<!\S\s)\s*")
_MAY_AS_VERB = re.compile(r"\d+ may [a-z]")
_LIST_MARKER = re.compile(r"^[ \t*#]{0,12}(\d\d?)[.)]\** +\S", re.MULTILINE)


class Passage:
    """Spans count characters of the normalised `text`, which keeps its markup. A search also tries it without."""

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self.text = normalise(raw)

    def find(self, value: str) -> Iterator[Span]:
        """Where a normalised value appears: first as written, and then where markup interrupts it."""
        seen = set()
        for span in occurrences(value, self.text):
            seen.add(span)
            yield span
        for rendering, plain in self._rendered:
            for found in occurrences(value, plain.text):
                if (span := self._from_rendering(found, rendering, plain)) not in seen:
                    seen.add(span)
                    yield span

    def equals(self, value: str) -> bool:
        wanted = normalise(value)
        return wanted == self.text or any(wanted == plain.text for _, plain in self._rendered)

    @cached_property
    def dates(self) -> list[FoundDate]:
        return self._through_markup(lambda passage: passage._written_dates)

    @cached_property
    def numbers(self) -> list[Amount]:
        return self._through_markup(lambda passage: passage._written_numbers)

    @cached_property
    def _rendered(self) -> list[tuple[Rendering, "Passage"]]:
        return [(rendering, Passage(rendering.text)) for rendering in renderings(self.raw)]

    def _through_markup(self, read: Callable[["Passage"], list[Found]]) -> list[Found]:
        """Reads the text with and without its markup. The second reading wins: 1{,}200 is 1200, and not 1 and 200."""
        if not self._rendered:
            return read(self)
        rendering, plain = self._rendered[-1]
        whole = [it._replace(span=self._from_rendering(it.span, rendering, plain)) for it in read(plain)]
        covered = {at for it in whole for at in range(*it.span)}
        others = [it for it in read(self) if covered.isdisjoint(range(*it.span))]
        return sorted(whole + others, key=lambda it: it.span)

    @cached_property
    def _written_dates(self) -> list[FoundDate]:
        """Only the raw text tells "21 may attend" from "21 May"."""
        found = dates_in(self.text)
        return [date for date in found if date.year or not _MAY_AS_VERB.match(self.raw, self.original(date.span)[0])]

    @cached_property
    def _written_numbers(self) -> list[Amount]:
        """The 1. and 2. that start the lines of a list count nothing."""
        amounts = numbers_in(self.text, self._written_dates)
        markers = {match.start(1) for match in _LIST_MARKER.finditer(self.raw)}
        return [amount for amount in amounts if len(markers) < 2 or self.original(amount.span)[0] not in markers]

    def original(self, span: Span) -> Span:
        """The stretch of the raw text that a stretch of the normalised text came from."""
        return self._normalising.original(span)

    def _from_rendering(self, span: Span, rendering: Rendering, plain: "Passage") -> Span:
        """The stretch of this text that gave a stretch of `plain`, which is the passage of one of its renderings."""
        return self._normalising.rendered(rendering.original(plain.original(span)))

    def quote(self, span: Span) -> str:
        """The stretch as it was written, with a few whole words on each side."""
        start, end = self.original(span)
        left, right = max(0, start - _CONTEXT), min(len(self.raw), end + _CONTEXT)
        if left and (space := self.raw.find(" ", left - 1, start)) >= 0:
            left = space + 1
        if right < len(self.raw) and (space := self.raw.rfind(" ", end, right + 1)) >= 0:
            right = space
        return quoted(f"{'…' if left else ''}{self.raw[left:right]}{'…' if right < len(self.raw) else ''}")

    def quote_word(self, span: Span) -> str:
        """The whole word or number around the stretch, as it was written."""
        start, end = span
        while start > max(0, span[0] - _CONTEXT) and self._continues(start - 1):
            start -= 1
        while end < min(len(self.text), span[1] + _CONTEXT) and self._continues(end):
            end += 1
        start, end = self.original((start, end))
        return quoted(self.raw[start:end])

    def _continues(self, at: int) -> bool:
        char, following = self.text[at], self.text[at + 1 : at + 2] or " "
        if char in ".,:-'":
            return in_word(following)
        return in_word(char) or char in "+#" or _may_combine(char)

    @cached_property
    def _normalising(self) -> Rendering:
        """The edits by which normalising moves characters: first by folding, and then by dropping white space."""
        folded = Rendering(self.raw, _folding_edits(self.raw))
        return Rendering(folded, (Edit(*run.span()) for run in _EXTRA_SPACE.finditer(folded.text)))


def _folding_edits(raw: str) -> Iterator[Edit]:
    resized = {char for char in set(raw) if not char.isascii() and len(fold(char)) != 1}
    # Equal lengths alone do not prove that nothing moves: a dropped character and an ß cancel out.
    if not resized and len(fold(raw)) == len(raw):
        return
    for start, end in _clusters(raw):
        if end - start > 1 or raw[start] in resized:
            yield Edit(start, end, fold(raw[start:end]))


def _clusters(raw: str) -> Iterator[Span]:
    """Stretches that normalise independently: a character with whatever may combine with it."""
    start = 0
    for at, char in enumerate(raw):
        if at and not _may_combine(char):
            yield start, at
            start = at
    yield start, len(raw)


def _may_combine(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or "\u1160" <= char <= "\u11ff"
