"""Looks for many pieces of text at once."""

from collections.abc import Iterable

# With more pieces of one length than this, slicing the text once is quicker than searching for each.
_SEARCHES_PER_CUT = 100


class Lexicon:
    def __init__(self, pieces: Iterable[str]) -> None:
        self._by_length: dict[int, set[str]] = {}
        for piece in pieces:
            self._by_length.setdefault(len(piece), set()).add(piece)

    def within(self, text: str) -> set[str]:
        """The pieces that are anywhere in the text. The time depends on their lengths, and not on their number."""
        found: set[str] = set()
        for length, pieces in self._by_length.items():
            if len(pieces) < min(_SEARCHES_PER_CUT, len(text)):
                found.update(piece for piece in pieces if piece in text)
            else:
                found |= pieces.intersection(text[at : at + length] for at in range(len(text) - length + 1))
        return found
