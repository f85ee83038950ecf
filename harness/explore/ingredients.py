"""What is special about a history. The ingredients that are left after shrinking are what a fault needs."""

from collections.abc import Iterator

from harness.explore.correct_memory import Model
from harness.explore.history import (
    Aside,
    Forget,
    History,
    PlannedAsk,
    PlannedChat,
    PlannedDelete,
    PlannedFiller,
    PlannedStep,
    PlannedTogether,
    PlannedUpdate,
    PlannedWrite,
    SmallTalk,
    writes_of,
)
from harness.explore.vocabulary import DIFFERENCES, Variant, is_odd

INGREDIENTS = {
    "update": "an edit",
    "many-edits": "three or more edits of one memory",
    "rewrite": "an edit that changes more than a value",
    "delete": "a delete",
    "supersede": "a later write that contradicts an earlier one",
    "revert": "a return to an earlier value",
    "backfill": "a write dated before an earlier one",
    "repeat": "the same sentence twice",
    "second-topic": "a second fact about one subject",
    "look-alike": "two subjects with similar names",
    "scopes": "a second tenant",
    "timeline": "a question about the history",
    "time-zones": "times in different zones",
    "expire": "an expiry",
    "together": "writes sent at the same moment",
    "expiry-offset": "an expiry that has an offset from UTC",
    "lines": "a text of several lines",
    "long-text": "a text of over 2 KB",
    **{f"near-{name}": f"two sentences that differ only in {words}" for name, words in DIFFERENCES.items()},
    "odd-name": "an unusual name",
    "odd-value": "an unusual value",
    "odd-id": "an unusual id",
    "odd-prompt": "an unusual prompt",
    "first-person": 'a speaker who says "I"',
    "hearsay": "a speaker who talks of someone else",
    "tight-limit": "a limit of one hit",
    "many-hits": "more than five memories that answer one question",
    "full-store": "a full store",
    "chat": "a chat",
    "long-chat": "small talk around a fact",
    "sessions": "a question from a named session",
    "aside-assistant": "a claim by the assistant",
    "aside-tool": "a tool's output",
    "aside-pasted": "a pasted e-mail",
    "aside-relative": "a fact about a relative",
    "aside-supposed": "something that only might happen",
    "aside-joke": "a joke",
    "forget": "a request to forget",
}
# Where a history has the second, a description of it need not name the first.
_IMPLIED_BY = {"update": "many-edits", "expire": "expiry-offset", "supersede": "near-negation"}

_MANY_HITS = 5


def ingredients_of(history: History) -> tuple[str, ...]:
    model = Model(supersedes=False)
    found: set[str] = set()
    for step in history:
        found.update(_of_step(step, model))
        writes = writes_of(step)
        for place, write in enumerate(writes):
            found.update(_of_write(write))
            found.update(_of_write_among(write, writes[:place], model))
        model.apply(step)
    asked = (step.slot for step in history if isinstance(step, PlannedAsk))
    if len({slot.scope for slot in (*model.slots, *asked)}) > 1:
        found.add("scopes")
    if len({memory.write.at.utcoffset() for memory in model.memories.values() if memory.write.at}) > 1:
        found.add("time-zones")
    for memories in model.slots.values():
        values = {value for memory in memories for value in memory.versions}
        found.update(f"near-{value.difference}" for value in values if isinstance(value, Variant) and len(values) > 1)
    return tuple(ingredient for ingredient in INGREDIENTS if ingredient in found)


def in_words(ingredients: tuple[str, ...]) -> str:
    needs = [INGREDIENTS[each] for each in ingredients if _IMPLIED_BY.get(each) not in ingredients]
    return " and ".join(filter(None, (", ".join(needs[:-1]), *needs[-1:]))) or "nothing but plain writes"


def _of_step(step: PlannedStep, model: Model) -> Iterator[str]:
    if isinstance(step, PlannedUpdate):
        former = model.memories[step.id].former
        yield "update"
        if step.value in former:
            yield "revert"
        if len(former) >= 2:
            yield "many-edits"
    elif isinstance(step, PlannedDelete):
        yield "delete"
    elif isinstance(step, PlannedTogether):
        yield "together"
    elif isinstance(step, PlannedFiller):
        yield "full-store"
    elif isinstance(step, PlannedChat):
        yield "chat"
        yield from (f"aside-{line.voice}" for line in step.lines if isinstance(line, Aside))
        yield from ("forget" for line in step.lines if isinstance(line, Forget))
        yield from ("long-chat" for line in step.lines if isinstance(line, SmallTalk))
    elif isinstance(step, PlannedAsk):
        has = {
            "timeline": step.timeline,
            "odd-prompt": step.wording,
            "sessions": step.session,
            "tight-limit": step.is_tight,
            "many-hits": len(model.current(step.slot)) > _MANY_HITS,
        }
        yield from filter(has.get, has)


def _of_write(write: PlannedWrite) -> Iterator[str]:
    has = {
        "rewrite": write.replaces,
        "expire": write.expiry,
        "expiry-offset": write.expiry and write.expiry.has_offset,
        "long-text": write.is_long,
        "lines": "\n" in write.text,
        "odd-name": write.slot.subject.is_odd,
        "odd-value": is_odd(write.value),
        "odd-id": write.odd_id,
        "first-person": write.is_first_person,
        "hearsay": write.speaker and not write.is_first_person,
    }
    return filter(has.get, has)


def _of_write_among(write: PlannedWrite, beside: tuple[PlannedWrite, ...], model: Model) -> Iterator[str]:
    """`beside` are the earlier writes of the same step, which the model has not yet taken in."""
    slot = write.slot
    for other in [*model.slots, *(each.slot for each in beside)]:
        if other.subject == slot.subject and other.topic.question != slot.topic.question:
            yield "second-topic"
        elif other.subject != slot.subject and other.subject.family == slot.subject.family:
            yield "look-alike"

    earlier = [memory for memory in model.slots.get(slot, ()) if memory.is_live]
    if write.at and any(memory.write.at and memory.write.at > write.at for memory in earlier):
        yield "backfill"
    elif write.value in (memory.value for memory in model.current(slot)):
        yield "repeat"
    elif slot.topic.attribute and (earlier or any(each.slot == slot for each in beside)):
        yield "supersede"
        if write.value in (memory.value for memory in earlier):
            yield "revert"
