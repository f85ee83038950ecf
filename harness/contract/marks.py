"""Says what to highlight in an answer."""

from harness.contract.items import Item, spans
from harness.contract.matching import Span
from harness.contract.passage import Passage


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
