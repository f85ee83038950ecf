"""Cuts an answer into pieces, so that a page can mark the words that checks found in it."""

from typing import Any, Literal

from harness.contract.items import marks

Piece = tuple[str, Literal["", "wanted", "forbidden", "gap"]]

_CONTEXT = 1500
_MOST_MARKS = 50


def pieces(answer: str, expected: dict[str, Any]) -> list[Piece]:
    """Pieces rather than offsets, because a browser counts characters differently. Long stretches are left out."""
    forbidden = [span for item in expected.get("mustNotContain", ()) for span in marks(item, answer)[:_MOST_MARKS]]
    items = [*expected.get("mustContain", ()), *([expected["answerEquals"]] if "answerEquals" in expected else ())]
    wanted = [span for item in items for span in marks(item, answer)[:_MOST_MARKS]]
    found: list[Piece] = []
    at = 0
    for start, end in sorted({*forbidden, *wanted}):
        # Where the two kinds overlap, the forbidden words are the news.
        is_forbidden = (start, end) in forbidden
        if end <= at or (not is_forbidden and any(start < stop and begin < end for begin, stop in forbidden)):
            continue
        found += _plain(answer[at:start])
        found.append((answer[max(at, start) : end], "forbidden" if is_forbidden else "wanted"))
        at = end
    return found + _plain(answer[at:])


def _plain(text: str) -> list[Piece]:
    if len(text) <= 3 * _CONTEXT:
        return [(text, "")] if text else []
    return [(text[:_CONTEXT], ""), (f"{len(text) - 2 * _CONTEXT:,} characters left out", "gap"), (text[-_CONTEXT:], "")]
