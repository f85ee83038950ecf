"""Decides whether a list of hits can show that a value is absent. What it holds is evidence in any case."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from harness.contract.matching import normalise
from harness.core.protocol import Hit, Reply, cut_short

# Scripts that put no space between words are compared letter by letter.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W{_UNSPACED}]+")
_USUAL_PAGE_SIZES = (10, 20, 25, 30, 32, 64, 128, 256, 512)  # and every multiple of 50


def doubt_about_texts(hits: Sequence[Hit], written: Collection[dict[str, Any]]) -> str | None:
    """Why the hits' texts may not be those of the memories, if so. `written` holds the fields of each write."""
    texts = {normalise(fields["text"]) for fields in written}
    labels = {normalise(fields[key]) for fields in written for key in ("id", "entity", "attribute") if key in fields}
    known = _words(" ".join(texts))
    said = [normalise(hit["text"]) for hit in hits]
    if said and not any(it in texts or (it not in labels and len(_words(it) & known) > 1) for it in said):
        return "none of its texts reads like a memory that was written, so 'text' may be mapped to the wrong field"
    if any(it.endswith(("...", "…")) and it not in texts for it in said):
        return "its texts are shortened"
    return None


def doubt_about_size(listing: Reply, fixed_numbers: Collection[int]) -> str | None:
    """`fixed_numbers` are those that the adapter's request always carries. Any of them may be a limit."""
    count = len(listing["hits"])
    if count and (count in fixed_numbers or count in _USUAL_PAGE_SIZES or count % 50 == 0):
        return cut_short(listing) or f"it has exactly {count:,}, which may be the size of a page"
    return cut_short(listing)


def doubt_about_reach(listed: Sequence[Hit], found: Sequence[Hit], live: Collection[str]) -> str | None:
    """A list that lacks what the search rightly `found` is not all there is. `live` has the memories' texts."""
    texts = set(map(normalise, live))
    in_list, in_live = _words(normalise(" ".join(hit["text"] for hit in listed))), _words(" ".join(texts))
    for said in (normalise(hit["text"]) for hit in found):
        own = _words(said) & in_live
        is_reworded_memory = 2 * len(own) > len(_words(said))
        if own - in_list if said in texts else is_reworded_memory and 2 * len(own - in_list) > len(own):
            return "it lacks a memory that the search finds"
    return None


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text))
