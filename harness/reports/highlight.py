"""Cuts an answer into pieces, so that a page can mark the words that checks found in it."""

from collections.abc import Sequence
from typing import Any, Literal

from harness.contract.items import Item, marks

PieceKind = Literal["", "wanted", "forbidden", "named", "gap"]
Piece = tuple[str, PieceKind]

_CONTEXT = 1500
_MOST_MARKS = 50


def pieces(answer: str, expected: dict[str, Any]) -> list[Piece]:
    """Pieces rather than offsets, because a browser counts characters differently. Long stretches are left out."""
    forbidden, wanted, named = (_spans(items, answer) for items in _sought(expected))
    found: list[Piece] = []
    at = 0
    for start, end in sorted(forbidden | wanted | named):
        # Where kinds overlap, the forbidden words are the news.
        is_forbidden = (start, end) in forbidden
        if end <= at or (not is_forbidden and any(start < stop and begin < end for begin, stop in forbidden)):
            continue
        kind: PieceKind = "forbidden" if is_forbidden else "wanted" if (start, end) in wanted else "named"
        found += [*_plain(answer[at:start]), (answer[max(at, start) : end], kind)]
        at = end
    return found + _plain(answer[at:])


def first_mark(text: str, expected: dict[str, Any]) -> int:
    """Where the first forbidden word starts, or else the first marked one, or else 0."""
    return next((min(spans)[0] for items in _sought(expected) if (spans := _spans(items, text))), 0)


def _sought(expected: dict[str, Any]) -> tuple[Sequence[Item], Sequence[Item], Sequence[Item]]:
    """The forbidden values, the wanted ones, and the earlier ones of `current`, which an answer may name."""
    claim = expected.get("current", {})
    single = [item for item in (expected.get("answerEquals"), claim.get("is")) if item is not None]
    return expected.get("mustNotContain", ()), [*expected.get("mustContain", ()), *single], claim.get("was", ())


def _spans(items: Sequence[Item], answer: str) -> set[tuple[int, int]]:
    return {span for item in items for span in marks(item, answer)[:_MOST_MARKS]}


def _plain(text: str) -> list[Piece]:
    if len(text) <= 3 * _CONTEXT:
        return [(text, "")] if text else []
    return [(text[:_CONTEXT], ""), (f"{len(text) - 2 * _CONTEXT:,} characters left out", "gap"), (text[-_CONTEXT:], "")]
