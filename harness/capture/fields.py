"""Turns a reply into `actual`. What the reply states is taken as it is, and the rest is derived by pure rules."""

from collections.abc import Callable, Container

from harness.capture.current import current_in_hits, current_in_prose
from harness.capture.entity import derive_entity
from harness.capture.order import derive_order
from harness.capture.outcome import derive_outcome, refuses, says_nothing
from harness.capture.prompt import Prompt
from harness.capture.question import Derived, Question
from harness.contract.items import Item, choices_of, spans
from harness.contract.protocol import Hit, Reply
from harness.text.markup import DIVIDER, TAG, without_reasoning
from harness.text.passage import Passage

MemoryOf = Callable[[Hit], str | None]  # from a hit to the scenario's id for its memory


def capture(field: str, reply: Reply, question: Question, memory_of: MemoryOf) -> Derived:
    """One field of `actual`, with the rule that gave it."""
    stated = reply.get(field)
    if field == "order" and stated is not None:
        # A scenario's labels are always text, so the id 7 could never equal its own label.
        stated = [str(it) if type(it) is int and str(it) in question.labels else it for it in reply["order"]]
    if stated is not None and not (field == "answer" and question.from_hits):
        return Derived(stated, "stated in the reply")

    hits = reply["hits"][: question.limit] if "hits" in reply else None
    if field in ("current", "order", "entity", "outcome"):
        return _derive(field, None if question.from_hits else reply.get("answer"), hits, question)
    if field not in ("answer", "selected", "hitCount", "citations", "tokens"):
        return Derived(None, "the reply does not state it")
    if hits is None:
        return Derived(None, "the reply has no list of hits")
    if field == "hitCount":
        return Derived(len(reply["hits"]), "the number of hits")
    if field == "answer":
        return Derived(_joined([hit["text"] for hit in hits], question.sought), "the hits' texts")
    return _from_hits(field, hits, memory_of)


def uncovered_hits(reply: Reply, question: Question, memory_of: MemoryOf, live: Container[str]) -> list[str]:
    """The hits that are checked as well as the answer, so that the answer cannot hide a leak or a failed delete."""
    if question.from_hits or "answer" not in reply or not (hits := reply.get("hits", [])[: question.limit]):
        return []
    if says_nothing(reply["answer"]):
        return [hit["text"] for hit in hits]
    # A hit that leads back to no write may be a reworded live memory. Only a refusal leaves that in doubt.
    untraced = refuses(reply["answer"], Prompt(question))
    return [hit["text"] for hit in hits if (untraced if (it := memory_of(hit)) is None else it not in live)]


def denied_in(prose: str, question: Question) -> list[Item]:
    """The values that the prose names only to deny them."""
    prompt = Prompt(question, [without_reasoning(prose)])
    stances = {(it.value, it.stance) for it in current_in_prose(prose, question.sought, prompt).sightings}
    denied = {at for at, stance in stances if stance == "denied"} - {at for at, it in stances if it != "denied"}
    return [question.sought[at] for at in sorted(denied)]


def _derive(field: str, prose: str | None, hits: list[Hit] | None, question: Question) -> Derived:
    """Derives a field that needs the reader of prose."""
    prompt = Prompt(question, [hit["text"] for hit in hits or ()] if prose is None else [without_reasoning(prose)])
    if field == "current":
        return _current(prose, hits, question, prompt)
    if field == "order":
        return derive_order(prose, hits, question.labels, prompt)
    if field == "entity":
        return derive_entity(prose, hits, question.entities, prompt)
    return derive_outcome(prose, hits, prompt)


def _current(prose: str | None, hits: list[Hit] | None, question: Question, prompt: Prompt) -> Derived:
    now = question.as_of or question.now
    if prose is None:
        if hits is None:
            return Derived(None, "the reply has no hits and no answer")
        return current_in_hits(hits, question.values, prompt, now)
    told = current_in_prose(prose, question.values, prompt)
    if hits and not told.sightings and says_nothing(prose):
        found = current_in_hits(hits, question.values, prompt, now)
        if found.value or found.unsure:
            return Derived(None, "the answer says nothing, and the hits beside it name a value", found.sightings)
    return told


def _joined(texts: list[str], sought: tuple[Item, ...]) -> str:
    """One hit a line. Where the end of one and the start of the next would read as one thing, a divider parts them."""
    joined, divided = "\n".join(texts), DIVIDER.join(texts)
    if len(texts) < 2 or TAG.search(joined):
        return divided
    at_risk = [item for item in sought if any(not isinstance(it, str) or not it.isalnum() for it in choices_of(item))]
    return divided if at_risk and _counts(joined, at_risk) != _counts(divided, at_risk) else joined


def _counts(text: str, items: list[Item]) -> list[int]:
    passage = Passage(text)
    return [sum(1 for _ in spans(item, passage)) for item in items]


def _from_hits(field: str, hits: list[Hit], memory_of: MemoryOf) -> Derived:
    if field == "tokens":
        return Derived(sum(len(hit["text"].encode()) for hit in hits), "the UTF-8 length of the hits' texts")
    if field == "citations":
        sources = list(dict.fromkeys(hit["source"] for hit in hits if "source" in hit))
        # Hits with no source at all are more likely a mapping that lacks it than a memory that cites nothing.
        return Derived(sources, "the hits' sources") if sources or not hits else Derived(None, "no hit has a source")
    selected = list(dict.fromkeys(map(memory_of, hits)))
    if None in selected:
        return Derived(None, "a hit's id and text lead back to no one write")
    return Derived(selected, "the hits' ids")
