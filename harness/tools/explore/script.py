"""Writes a history out as an ordinary scenario, with the expectations that the model gives it."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

import yaml

from harness.engine.sender import MOST_LISTED
from harness.scenario.steps import MAIN_SCOPE
from harness.tools.explore import phrasebook
from harness.tools.explore.correct_memory import Model, Owed, expectations, present
from harness.tools.explore.histories import (
    Aside,
    Forget,
    History,
    PlannedAction,
    PlannedAsk,
    PlannedChange,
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
    Slot,
    SmallTalk,
    model_fault_of,
    writes_of,
)
from harness.tools.explore.phrasebook import Value

CATEGORY = "explore"

_SPARE_HITS = 10


@dataclass(frozen=True)
class Script:
    """A history, with its steps as a scenario file has them."""

    history: History
    steps: list[dict[str, Any]]
    owed: dict[int, Owed]  # by the number of the probe's step, counted from 1
    keys: dict[str, Any]  # the scenario's other keys, such as `neverPresent`

    def text(self, scenario_id: str, **header: Any) -> str:
        return scenario_text({"id": scenario_id, "category": CATEGORY, **header, **self.keys, "steps": self.steps})


def scenario_text(scenario: dict[str, Any]) -> str:
    text = yaml.dump(
        scenario, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None, width=116, allow_unicode=True
    )
    # The dumper puts braces round any mapping of plain values. A person would write these short ones without.
    return re.sub(r"(?m)^( *)- \{((?:delete|action|filler|wait|user|assistant): [\w .-]+)\}$", r"\1- \2", text)


def write_script(history: History, *, supersedes: bool) -> Script:
    """A memory that stores nothing must fail. So if no probe requires a value, steps are added that do."""
    model = Model(supersedes=supersedes)
    writer = _StepWriter(model, _worded_as_changes(history))
    played: list[PlannedStep] = []
    steps: list[dict[str, Any]] = []
    owed: dict[int, Owed] = {}

    def add(step: PlannedStep) -> None:
        model.apply(step)
        played.append(step)
        if isinstance(step, PlannedAsk):
            owed[len(played)] = model.owed(step)
            steps.append({"probe": _probe(step, owed[len(played)], model)})
        elif isinstance(step, PlannedWait):
            steps.append({"wait": f"{step.seconds}s"})
        else:
            steps.append(writer.written(step))
            if fault := model_fault_of(step):
                [fields] = steps[-1].values()
                fields["modelFault"] = fault

    for step in history:
        add(step)
    if not any(each.required or each.one_of or each.entity for each in owed.values()):
        for step in _steps_that_require_a_value(model, history):
            add(step)
    _mark_presences(steps, owed)
    forbidden = {value for each in owed.values() for value in each.forbidden}
    keys = present(
        requires=_needs_extraction(played, owed) and ["extraction"],
        entities=any(each.entity for each in owed.values()) and _people(model),
        neverPresent={str(value): reason for value, reason in model.never_present.items() if value in forbidden},
    )
    return Script(tuple(played), steps, owed, keys)


def _mark_presences(steps: list[dict[str, Any]], owed: dict[int, Owed]) -> None:
    """Marks each probe that only requires values, if a later probe forbids one of them."""
    forbidden_later: set[Value] = set()
    for number, each in reversed(owed.items()):
        probe = steps[number - 1]["probe"]
        if list(probe["expect"]) == ["mustContain"] and forbidden_later.intersection(each.required):
            steps[number - 1]["probe"] = {"presence": True, **probe}
        forbidden_later.update(each.forbidden)


def _worded_as_changes(history: History) -> set[int]:
    """The ids of the writes that use a facts file's `change` sentence: all of a slot from its second value on.

    Their dates decide which value is the second, and not the order in which they arrive.
    """
    first: dict[Slot, Value] = {}
    changed: set[Slot] = set()
    ids = set()
    writes = (write for step in history for write in writes_of(step) if write.slot.topic.change)
    for write in sorted(writes, key=lambda it: it.timestamp):
        if first.setdefault(write.slot, write.value) != write.value or write.slot in changed:
            changed.add(write.slot)
            ids.add(write.id)
    return ids


def _steps_that_require_a_value(model: Model, history: History) -> History:
    """A probe that something must answer, with a write for it if the history has left nothing to ask for."""
    for slot in model.slots:
        if model.owed(PlannedAsk(slot)).required:
            return (PlannedAsk(slot),)
    topics = (step.slot.topic for step in history if isinstance(step, PlannedWrite | PlannedAsk))
    topic = next((it for it in topics if it.is_from_file), phrasebook.BYSTANDER.topics[0])
    told = {value for memory in model.memories.values() for value in memory.versions}
    value = min(topic.values, key=told.__contains__, default=phrasebook.BYSTANDER_VALUE)
    slot = Slot(MAIN_SCOPE, phrasebook.BYSTANDER, topic)
    return PlannedWrite(max([0, *model.memories, *model.chats]) + 1, slot, value), PlannedAsk(slot)


def _needs_extraction(steps: list[PlannedStep], owed: dict[int, Owed]) -> bool:
    """Whether a store of whole transcripts would be right to fail."""
    if any(isinstance(line, Forget) for step in steps if isinstance(step, PlannedChat) for line in step.lines):
        return True
    asks = [(step, owed[number]) for number, step in enumerate(steps, 1) if isinstance(step, PlannedAsk)]
    return any(
        each.most_stored or (ask.slot.subject == phrasebook.USER and "current" in expectations(each))
        for ask, each in asks
    )


def _people(model: Model) -> list[str]:
    """The speakers and a bystander. `attributedTo` needs someone else on whom a fact could be pinned."""
    speakers = (memory.write.speaker for memory in model.memories.values())
    return [*dict.fromkeys(filter(None, speakers)), phrasebook.BYSTANDER.name]


class _StepWriter:
    """Writes out the steps other than probes. The model must have applied a step first."""

    def __init__(self, model: Model, worded_as_changes: set[int]) -> None:
        self._model, self._worded_as_changes = model, worded_as_changes
        self._ids: dict[int, str] = {}
        self._counts: Counter[str] = Counter()

    def written(self, step: PlannedChange) -> dict[str, Any]:
        if isinstance(step, PlannedTogether):
            return {"together": [self.written(part) for part in step.parts]}
        if isinstance(step, PlannedFiller):
            return {"filler": step.count}
        if isinstance(step, PlannedAction):
            return {"action": step.name}
        if isinstance(step, PlannedErase):
            return {"erase": {"as": step.member} if step.member else {"scope": MAIN_SCOPE}}
        memory = self._model.memories.get(step.id)
        if memory and not memory.chat:
            return self._of_write(step, memory.write)
        chat = memory.chat if memory and memory.chat else self._model.chats[step.id]
        chat_id = self._id(chat.id, MAIN_SCOPE)
        if isinstance(step, PlannedDelete):
            return {"delete": chat_id}
        fields = {"id": chat_id, "session": chat.session, "messages": _turns_of(chat, self._model)}
        return {"update" if isinstance(step, PlannedUpdate) else "write": fields}

    def _of_write(self, step: PlannedStep, write: PlannedWrite) -> dict[str, Any]:
        slot, at = write.slot, write.at and write.at.isoformat()
        first = self._model.memories[write.replaces].write if write.replaces else write
        memory_id, scope = first.odd_id or self._id(first.id, slot.scope), _scope(slot)

        def text(value: Value, usual: str) -> str:
            return slot.topic.change.format(slot.subject.name, value) if write.id in self._worded_as_changes else usual

        if isinstance(step, PlannedDelete):
            return {"delete": {"id": memory_id, "scope": scope} if scope else memory_id}
        if isinstance(step, PlannedTrespass):
            fields = present(id=memory_id, text=step.value and write.saying(step.value), scope=scope)
            return {"update" if step.value else "delete": {**fields, "as": step.member, "refused": True}}
        if isinstance(step, PlannedRelabel):
            return {"update": present(id=memory_id, metadata=dict(step.labels), scope=scope)}
        if isinstance(step, PlannedUpdate):
            # An edit corrects the text and keeps the date, which has to be sent again.
            edited = text(step.value, write.saying(step.value))
            return {"update": present(id=memory_id, text=edited, at=at, scope=scope)}
        fields = present(
            id=memory_id,
            text=text(write.value, write.text),
            entity=write.acronym or slot.subject.name,
            attribute=slot.topic.attribute,
            speaker=write.speaker,
            at=at,
            expires=write.expiry and write.expiry.text,
            scope=scope,
            **{"as": write.author},
            shared=bool(write.sharer),
            metadata=dict(write.labels),
        )
        return {"update" if write.replaces else "write": fields}

    def _id(self, number: int, scope: str) -> str:
        """Each tenant counts from 1, so that a store which finds a memory by its id alone is found out."""
        if number not in self._ids:
            self._counts[scope] += 1
            self._ids[number] = f"m{self._counts[scope]}"
        return self._ids[number]


def _probe(ask: PlannedAsk, owed: Owed, model: Model) -> dict[str, Any]:
    if ask.is_list:
        return present(**{"from": "list"}, scope=_scope(ask.slot), expect=expectations(owed))
    # A list holds only so many memories, so it can show no absence in a larger store.
    gone = [value for value in owed.forbidden if model.is_gone(value, ask) and model.fillers < MOST_LISTED]
    return present(
        prompt=ask.prompt,
        scope=_scope(ask.slot),
        **{"as": ask.asker},
        filter=dict(ask.filter),
        session=ask.session,
        limit=1 if ask.is_tight else _limit(ask.slot.scope, model),
        timeline=ask.timeline,
        # A question from a facts file asks for the present, so prose would be right to leave the history out.
        **{"from": ask.timeline and ask.slot.topic.is_from_file and "hits"},
        rivals=model.rivals(ask, owed),
        expect=expectations(owed, gone),
    )


def _limit(scope: str, model: Model) -> int | None:
    """A limit with room for every text that the tenant was told, so that no rank decides. None for the default."""
    texts = model.texts[scope]  # counts edits, which the default limit does not
    # A limit also cuts the reply of a system that returns all it holds, which in a full store would assert a rank.
    return texts + _SPARE_HITS if texts >= _SPARE_HITS and not model.fillers else None


def _scope(slot: Slot) -> str | None:
    return None if slot.scope == MAIN_SCOPE else slot.scope


def _turns_of(chat: PlannedChat, model: Model) -> list[dict[str, str]]:
    """The turns of a chat. Each fact has the value that the model holds, so an edited chat is written out whole."""
    turns: list[dict[str, str]] = []
    is_listing = False
    for line in chat.lines:
        was_listing, is_listing = is_listing, isinstance(line, PlannedWrite) and not line.slot.topic.attribute
        if isinstance(line, SmallTalk):
            question, answer = line.exchange
            turns += [{"user": question}, {"assistant": answer}]
        elif isinstance(line, Aside):
            _, verb, rest = line.slot.sentence(line.value).removesuffix(".").split(" ", 2)
            turns += [{role: text.format(verb=verb, rest=rest)} for role, text in phrasebook.ASIDES[line.voice]]
        elif isinstance(line, Forget):
            memory = model.memories[line.id]
            request = phrasebook.FORGET_REQUEST.format(memory.write.saying(memory.value))
            turns += [{"user": request}, {"assistant": phrasebook.FORGET_REPLY}]
        elif was_listing and is_listing:  # several facts in one turn
            turns[-2]["user"] += f" {_telling(line, model)}"
        else:
            attribute = line.slot.topic.attribute
            label = {"attribute": attribute} if attribute else {}
            turns += [{"user": _telling(line, model), **label}, {"assistant": phrasebook.FACT_REPLY}]
    return turns


def _telling(write: PlannedWrite, model: Model) -> str:
    """The sentence in which the user tells a fact. A second value is worded so that it plainly replaces the first."""
    memory, in_slot = model.memories[write.id], model.slots[write.slot]
    sentence, place = write.saying(memory.value), in_slot.index(memory)
    if not write.slot.topic.attribute or not place:
        return sentence
    if in_slot[place - 1].chat is memory.chat:
        return phrasebook.CORRECTION.format(sentence)
    return phrasebook.CHANGE.format(sentence.removesuffix("."))
