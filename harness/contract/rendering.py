"""A text with some stretches replaced, and the way back to where each character came from."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from harness.contract.matching import Span


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""


class Rendering:
    """`source` with disjoint edits applied. The source may be a rendering itself."""

    def __init__(self, source: "str | Rendering", edits: Iterable[Edit]) -> None:
        self._source = source
        before = source if isinstance(source, str) else source.text
        self._edits = [Edit(0, 0), *sorted(edits)]
        self._places: list[int] = []  # where each edit's text starts in the result
        pieces: list[str] = []
        taken = length = 0
        for edit in self._edits:
            pieces += before[taken : edit.start], edit.text
            self._places.append(length + edit.start - taken)
            taken, length = edit.end, self._places[-1] + len(edit.text)
        self.text: str = "".join(pieces) + before[taken:]

    def original(self, span: Span) -> Span:
        """The stretch of the first source that a stretch of this text came from."""
        span = self._origin(span[0])[0], self._origin(span[1] - 1)[1]
        return span if isinstance(self._source, str) else self._source.original(span)

    def _origin(self, at: int) -> Span:
        index = bisect_right(self._places, at) - 1
        edit = self._edits[index]
        beyond = at - self._places[index] - len(edit.text)
        return (edit.start, edit.end) if beyond < 0 else (edit.end + beyond, edit.end + beyond + 1)
