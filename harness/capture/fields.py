"""From a reply to `actual`. What the reply states is taken as it is, and the rest is derived by pure rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness.capture.entity import derive_entity
from harness.capture.order import derive_order
from harness.core.protocol import Hit, Reply

Derived = tuple[Any, str]
MemoryOf = Callable[[Hit], str | None]  # from a hit to the scenario's id for its memory


@dataclass(frozen=True, slots=True)
class Question:
    """All that capture may know of a probe. Nothing in it tells which answer is right."""

    prompt: str
    labels: tuple[str, ...] = ()  # sorted
    entities: tuple[str, ...] = ()  # sorted
    is_timeline: bool = False
    from_hits: bool = False
    limit: int | None = None  # only if the probe set it


def capture(field: str, reply: Reply, question: Question, memory_of: MemoryOf) -> Derived:
    """One field of `actual`, or None; and the rule that gave it, or why none did."""
    stated = reply.get(field)
    if field == "order" and stated is not None:
        # A scenario's labels are always text, so the id 7 could never equal its own label.
        stated = [str(it) if type(it) is int and str(it) in question.labels else it for it in reply["order"]]
    if stated is not None and not (field == "answer" and question.from_hits):
        return stated, "stated in the reply"

    hits = reply["hits"][: question.limit] if "hits" in reply else None
    prose = None if question.from_hits else reply.get("answer")
    if field == "order":
        return derive_order(prose, hits, question.labels, question.prompt, is_timeline=question.is_timeline)
    if field == "entity":
        return derive_entity(prose, hits, question.entities, question.prompt)
    if field not in ("answer", "selected", "hitCount", "citations", "outcome", "tokens"):
        return None, "the reply does not state it"
    if hits is None:
        return None, "the reply has no list of hits"
    if field == "hitCount":
        return len(reply["hits"]), "the number of hits"
    return _from_hits(field, hits, memory_of)


def _from_hits(field: str, hits: list[Hit], memory_of: MemoryOf) -> Derived:
    if field == "answer":
        return "\n".join(hit["text"] for hit in hits), "the hits' texts"
    if field == "outcome":
        return "answer" if hits else "no-answer", "whether there are hits"
    if field == "tokens":
        return sum(len(hit["text"].encode()) for hit in hits), "the UTF-8 length of the hits' texts"
    if field == "citations":
        sources = list(dict.fromkeys(hit["source"] for hit in hits if "source" in hit))
        # Hits with no source at all are more likely a mapping that lacks it than a memory that cites nothing.
        return (sources, "the hits' sources") if sources or not hits else (None, "no hit has a source")
    selected = list(dict.fromkeys(map(memory_of, hits)))
    return (None, "a hit's id and text lead back to no one write") if None in selected else (selected, "the hits' ids")
