"""Derives an order from a reply. It sees the labels as a sorted set, never in the expected order."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from harness.capture.frames import DIRECTIONS
from harness.capture.instants import instant
from harness.capture.outcome import refuses, says_nothing
from harness.capture.prompt import Prompt
from harness.capture.prose_order import Relations
from harness.capture.question import Derived
from harness.capture.reading import Reading
from harness.capture.tokens import find_mentions
from harness.contract.protocol import Hit
from harness.text.markup import without_reasoning

_MARKER = re.compile(r"(?<!\S)(?:\d{1,3}[.)]|\[\d{1,3}\]|[-*+•–])(?!\S)|[\s.,;|]")
# More hits than any page holds. The limit keeps reading linear.
_MOST_HITS = 1000


def derive_order(prose: str | None, hits: list[Hit] | None, labels: Sequence[str], prompt: Prompt) -> Derived:
    if not prose or not without_reasoning(prose).strip():
        if hits is None and prose is None:
            return Derived(None, "the reply has no hits and no answer")
        if hits is None:
            return Derived([], "the answer is empty")
        return _as_returned(hits, labels) if prompt.is_timeline else _by_event_time(hits, labels)

    reading = Reading(prose, labels, prompt)
    if reading.is_brief and not reading.claims and refuses(prose, prompt):
        return Derived([], "the brief answer says that it does not know")
    relations = Relations(reading, labels)
    told = relations.order()
    sightings = [claim.sighting(decided=claim.mention.start >= reading.conclusion) for claim in reading.claims]
    retrieved = derive_order(None, hits or None, labels, prompt)
    if retrieved.value is None or (told and reading.is_brief):
        if told is None:
            doubt = relations.doubt or "none follows from its words"
            return Derived(None, f"the prose gives no order: {doubt}", sightings)
        # A prompt that asks for the newest first expects its labels that way round.
        in_turn = [labels[at] for at in told][:: -1 if relations.asks_backwards else 1]
        return Derived(in_turn, "the order of the prose", sightings, is_plain=relations.is_plain)

    order = [labels.index(label) for label in retrieved.value]
    as_named = list(dict.fromkeys(claim.mention.value for claim in reading.claims))
    is_only_a_heading = not as_named and (says_nothing(prose) or _is_a_heading(prose, prompt))
    if is_only_a_heading or (as_named == order and _restates(without_reasoning(prose), hits or (), prompt)):
        return retrieved
    if told is None and (len(as_named) != 1 or not relations.confirm(order)):
        return Derived(None, "the prose gives no order that can be read, and may disagree with the hits", sightings)
    if told not in (None, order):
        return Derived(None, "the prose and the hits disagree on the order", sightings)
    # "Lisbon came first" settles the order of two labels, and leaves that of three open.
    return replace(retrieved, is_plain=relations.is_plain and (told is not None or len(order) == 2))


def _restates(prose: str, hits: Sequence[Hit], prompt: Prompt) -> bool:
    """Whether the answer only repeats the hits, as that of a service with no model does.

    It may add list markers, and a heading that does not turn the list round."""
    rest = " ".join(prose.split())
    texts = {" ".join(hit["text"].split()) for hit in hits[:_MOST_HITS]} - {""}
    for text in sorted(texts, key=lambda text: (-len(text), text)):
        rest = rest.replace(text, " \0 ")
    heading, *gaps = rest.split("\0")
    numbers = [int(number) for number in re.findall(r"(?<!\S)\[?(\d{1,3})[.)\]](?!\S)", rest)]
    if not gaps or any(_MARKER.sub("", gap) for gap in gaps) or numbers != sorted(numbers):
        return False
    return _is_a_heading(heading, prompt)


def _is_a_heading(text: str, prompt: Prompt) -> bool:
    """Whether it only introduces a list, and does not turn it round."""
    return all(it.stance(DIRECTIONS) not in ("backwards", "unclear") for it in Reading(text, (), prompt).clauses())


def _named(hit: Hit, labels: Sequence[str]) -> list[str]:
    mentions = find_mentions(without_reasoning(hit["text"]), labels)
    return list(dict.fromkeys(labels[mention.value] for mention in mentions))


def _as_returned(hits: list[Hit], labels: Sequence[str]) -> Derived:
    order: list[str] = []
    for hit in hits:
        new = [label for label in _named(hit, labels) if label not in order]
        if len(new) > 1:
            return Derived(None, "one hit holds two labels")
        order += new
    return Derived(order, "the hits as returned")


def _by_event_time(hits: list[Hit], labels: Sequence[str]) -> Derived:
    earliest: dict[str, Fraction] = {}
    for hit in hits:
        named = _named(hit, labels)
        if len(named) > 1:
            return Derived(None, "one hit holds two labels")
        if named:
            if (time := instant(hit.get("at"))) is None:
                return Derived(None, "a hit has no readable time in 'at'")
            earliest[named[0]] = min(time, earliest.get(named[0], time))
    if len(set(earliest.values())) < len(earliest):
        return Derived(None, "two hits have the same time")
    return Derived(sorted(earliest, key=earliest.__getitem__), "the hits' event times")
