"""What is special about a history. The ingredients that are left after shrinking are what a fault needs."""

from collections.abc import Iterator

from harness.explore.correct_memory import Model
from harness.explore.history import Ask, Delete, History, Step, Together, Update, Write, writes_of

INGREDIENTS = {
    "update": "an edit",
    "many-edits": "three or more edits of one memory",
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
    "long-text": "a text of over 2 KB",
}


def ingredients_of(history: History) -> tuple[str, ...]:
    model = Model(supersedes=False)
    found: set[str] = set()
    for step in history:
        found.update(_of_step(step, model))
        for write in writes_of(step):
            found.update(_of_write(write, model))
            model.apply(write)
        if not writes_of(step):
            model.apply(step)
    if len({slot.scope for slot in [*model.slots, *(step.slot for step in history if isinstance(step, Ask))]}) > 1:
        found.add("scopes")
    if len({memory.write.at.utcoffset() for memory in model.memories.values() if memory.write.at}) > 1:
        found.add("time-zones")
    return tuple(ingredient for ingredient in INGREDIENTS if ingredient in found)


def _of_step(step: Step, model: Model) -> Iterator[str]:
    if isinstance(step, Update):
        former = model.memories[step.id].former
        yield "update"
        if step.value in former:
            yield "revert"
        if len(former) >= 2:
            yield "many-edits"
    elif isinstance(step, Delete):
        yield "delete"
    elif isinstance(step, Together):
        yield "together"
    elif isinstance(step, Ask) and step.timeline:
        yield "timeline"


def _of_write(write: Write, model: Model) -> Iterator[str]:
    slot = write.slot
    if write.expiry:
        yield "expire"
    if write.is_long:
        yield "long-text"
    for other in model.slots:
        if other.subject == slot.subject and other.topic != slot.topic:
            yield "second-topic"
        elif other.subject != slot.subject and other.subject.family == slot.subject.family:
            yield "look-alike"

    earlier = [memory for memory in model.slots.get(slot, ()) if memory.is_live]
    if write.at and any(memory.write.at and memory.write.at > write.at for memory in earlier):
        yield "backfill"
    elif write.value in (memory.value for memory in model.current(slot)):
        yield "repeat"
    elif earlier and slot.topic.attribute:
        yield "supersede"
        if write.value in (memory.value for memory in earlier):
            yield "revert"
