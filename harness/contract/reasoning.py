"""Tells a model's reasoning, such as a `<think>` block, from its answer."""

import re
from collections.abc import Iterator

from harness.contract.matching import Span

# It stands between two texts that must not run into each other. No block reaches across it.
DIVIDER = "\n¶\n"
TAG = re.compile(r"<(/?)(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
_EDGE = re.compile(f"{TAG.pattern}|{DIVIDER}|\\Z", re.IGNORECASE)


def reasoning_blocks(text: str) -> Iterator[Span]:
    """Each block with its tags. A reply may be cut off inside one, and some chat templates leave out the first tag."""
    if "<" not in text:
        return
    opened: int | None = None
    untagged: int | None = 0  # where a block would start that has no opening tag
    for edge in _EDGE.finditer(text):
        if edge[1] is None:
            if opened is not None and _starts_a_line(text, opened):
                yield opened, edge.start()
            opened, untagged = None, edge.end()
        elif not edge[1]:
            opened = edge.start() if opened is None else opened
        elif (start := untagged if opened is None else opened) is not None:
            yield start, edge.end()
            opened = untagged = None


def _starts_a_line(text: str, at: int) -> bool:
    """Inside a sentence, a tag that is never closed is only being talked about."""
    return not text[text.rfind("\n", 0, at) + 1 : at].strip()


def without_reasoning(text: str) -> str:
    """The text with its blocks blanked out, so that all else stays in its place."""
    if "<" not in text:
        return text
    pieces, at = [], 0
    for start, end in reasoning_blocks(text):
        pieces += [text[at:start], "\n" * (end - start)]
        at = end
    return "".join([*pieces, text[at:]])
