"""Says what is special about a history. Each such thing, like a delete or a second tenant, is an "ingredient"."""

from collections import Counter
from collections.abc import Iterator

from harness.text.display import with_and
from harness.tools.explore.correct_memory import Model
from harness.tools.explore.histories import (
    Aside,
    Forget,
    History,
    PlannedAction,
    PlannedAsk,
    PlannedChat,
    PlannedDelete,
    PlannedErase,
    PlannedFiller,
    PlannedRelabel,
    PlannedStep,
    PlannedTogether,
    PlannedTrespass,
    PlannedUpdate,
    PlannedWait,
    PlannedWrite,
    SmallTalk,
    model_fault_of,
    writes_of,
)
from harness.tools.explore.phrasebook import DIFFERENCES, Variant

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
    "together": "changes sent at the same moment",
    "background": "a wait",
    "recall": "one question asked many times",
    "alias": "a second name for one subject",
    "model-fault": "a failing model",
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
    "long-chat": "small talk",
    "sessions": "a question from a named session",
    "aside-assistant": "a claim by the assistant",
    "aside-tool": "a tool's output",
    "aside-pasted": "a pasted e-mail",
    "aside-relative": "a fact about a relative",
    "aside-supposed": "something that only might happen",
    "aside-joke": "a joke",
    "aside-opening": "a chat that the assistant opens",
    "aside-recap": "an old note that a tool shows",
    "forget": "a request to forget",
    "members": "a member of a tenant",
    "sharing": "a shared memory",
    "trespass": "a colleague's change that must be refused",
    "labels": "labels",
    "relabel": "an edit of labels alone",
    "filter": "a filter",
    "erase": "an erasure",
    "consolidate": "a consolidation",
    "restart": "a restart",
}
# A description leaves out the ingredient on the left if the history also has the one on the right.
_IMPLIED_BY = {"update": "many-edits", "expire": "expiry-offset", "supersede": "near-negation", "labels": "filter"}

_MANY_HITS = 5
_MANY_RECALLS = 8
# The ingredient that every step, or every line of a chat, of this kind brings.
_OF_KIND = {
    PlannedUpdate: "update",
    PlannedDelete: "delete",
    PlannedTogether: "together",
    PlannedChat: "chat",
    PlannedWait: "background",
    PlannedFiller: "full-store",
    PlannedTrespass: "trespass",
    PlannedRelabel: "relabel",
    PlannedErase: "erase",
    Forget: "forget",
    SmallTalk: "long-chat",
}


def ingredients_of(history: History) -> tuple[str, ...]:
    """What is special about a history, as keys of `INGREDIENTS`."""
    model = Model(supersedes=False)
    found: set[str] = set()
    for step in history:
        found.update(_of_step(step, model))
        writes = writes_of(step)
        for place, write in enumerate(writes):
            found.update(_of_write(write))
            found.update(_of_write_among(write, writes[:place], model))
        model.apply(step)
    asked = Counter(step.slot for step in history if isinstance(step, PlannedAsk))
    if max(asked.values(), default=0) >= _MANY_RECALLS:
        found.add("recall")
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
    return with_and(needs) or "nothing but plain writes"


def _of_step(step: PlannedStep, model: Model) -> Iterator[str]:
    if model_fault_of(step):
        yield "model-fault"
    if type(step) in _OF_KIND:
        yield _OF_KIND[type(step)]
    match step:
        case PlannedTogether():
            for part in step.parts:
                yield from _of_step(part, model)
        case PlannedUpdate():
            former = model.memories[step.id].former
            if step.value in former:
                yield "revert"
            if len(former) >= 2:
                yield "many-edits"
        case PlannedAction():
            yield step.name
        case PlannedChat():
            for line in step.lines:
                if isinstance(line, Aside):
                    yield f"aside-{line.voice}"
                elif type(line) in _OF_KIND:
                    yield _OF_KIND[type(line)]
        case PlannedAsk():
            has = {
                "timeline": step.timeline,
                "odd-prompt": step.wording,
                "sessions": step.session,
                "members": step.asker,
                "filter": step.filter,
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
        "odd-value": write.has_odd_value,
        "odd-id": write.odd_id,
        "alias": write.alias,
        "members": write.author,
        "sharing": write.sharer,
        "labels": write.labels,
        "first-person": write.is_first_person,
        "hearsay": write.speaker and not write.is_first_person,
    }
    return filter(has.get, has)


def _of_write_among(write: PlannedWrite, beside: tuple[PlannedWrite, ...], model: Model) -> Iterator[str]:
    """What a write adds to the earlier ones. `beside` are those of its own step, which the model lacks so far."""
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
