"""Writes a history out as an ordinary scenario, with the expectations that the model gives it."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from harness.explore.correct_memory import Model, Owed
from harness.explore.history import Ask, Delete, History, Slot, Step, Together, Update, Write
from harness.explore.vocabulary import BYSTANDER, BYSTANDER_VALUE
from harness.scenario.steps import MAIN_SCOPE

CATEGORY = "explore"

# Neither needs a wait, so no verdict hangs on the speed of a machine.
_EXPIRES = {"past": "2024-01-01", "future": "30d"}
_SPARE_HITS = 10
_Dumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@dataclass(frozen=True)
class Script:
    history: History
    steps: list[dict[str, Any]]
    owed: dict[int, Owed]  # by the number of the probe's step, counted from 1
    never_present: dict[str, str]

    def text(self, scenario_id: str, **header: Any) -> str:
        document = {
            "id": scenario_id,
            "category": CATEGORY,
            **header,
            **_present(neverPresent=self.never_present),
            "steps": self.steps,
        }
        text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=116)
        # As a person would write it. The dumper puts braces round any mapping that holds only plain values.
        return re.sub(r"(?m)^- \{(delete: m\d+)\}$", r"- \1", text)


def write_script(history: History, *, supersedes: bool) -> Script:
    """Where a history needs nothing to come back, steps are added that do: a memory that stores nothing must fail."""
    model = Model(supersedes=supersedes)
    played: list[Step] = []
    steps: list[dict[str, Any]] = []
    owed: dict[int, Owed] = {}

    def add(step: Step) -> None:
        model.apply(step)
        played.append(step)
        if isinstance(step, Ask):
            owed[len(played)] = model.owed(step)
            steps.append({"probe": _probe(step, owed[len(played)], model)})
        else:
            steps.append(_change(step, model))

    for step in history:
        add(step)
    if not any(each.required for each in owed.values()):
        for step in _witness(model):
            add(step)
    forbidden: set[str] = set()  # by the probes after this one
    for number, each in reversed(owed.items()):
        if not (each.forbidden or each.is_ordered or each.is_single) and forbidden.intersection(each.required):
            steps[number - 1]["probe"] = {"presence": True, **steps[number - 1]["probe"]}
        forbidden.update(each.forbidden)
    never_present = {value: reason for value, reason in model.never_present.items() if value in forbidden}
    return Script(tuple(played), steps, owed, never_present)


def _witness(model: Model) -> History:
    for slot in model.slots:
        if model.current(slot):
            return (Ask(slot),)
    slot = Slot(MAIN_SCOPE, BYSTANDER, BYSTANDER.topics[0])
    return Write(max(model.memories, default=0) + 1, slot, BYSTANDER_VALUE), Ask(slot)


def _change(step: Write | Update | Delete | Together, model: Model) -> dict[str, Any]:
    if isinstance(step, Together):
        return {"together": [_change(write, model) for write in step.writes]}
    write = model.memories[step.id].write
    slot, at = write.slot, write.at and write.at.isoformat()
    # Each tenant counts from 1, so that a store which finds a memory by its id alone is found out.
    own = [number for number, memory in model.memories.items() if memory.write.slot.scope == slot.scope]
    memory_id, scope = f"m{own.index(step.id) + 1}", _scope(slot)
    if isinstance(step, Delete):
        return {"delete": {"id": memory_id, "scope": scope} if scope else memory_id}
    if isinstance(step, Update):
        # An edit corrects the text and keeps the date, which has to be sent again.
        return {"update": _present(id=memory_id, text=slot.sentence(step.value), at=at, scope=scope)}
    fields = _present(
        id=memory_id,
        text=step.text,
        entity=slot.subject.name,
        attribute=slot.topic.attribute,
        at=at,
        expires=step.expiry and _EXPIRES[step.expiry],
        scope=scope,
    )
    return {"write": fields}


def _probe(ask: Ask, owed: Owed, model: Model) -> dict[str, Any]:
    # A correct memory may tell a replaced value as history. Any other forbidden value must be nowhere.
    replaced = [value for value, ban in owed.forbidden.items() if ban == "superseded"]
    expect = _present(
        mustContain=not replaced and owed.required,
        current=replaced and {"is": owed.required[0], "was": replaced},
        mustNotContain=[value for value in owed.forbidden if value not in replaced],
        order=owed.is_ordered and list(owed.required),
        hitCount=owed.is_single and 1,
    )
    # Prose can hide that another tenant's memory was among the hits.
    hits = {"from": "hits"} if "leaked" in owed.forbidden.values() else {}
    return _present(
        prompt=ask.prompt,
        scope=_scope(ask.slot),
        limit=_limit(ask.slot.scope, model),
        timeline=ask.timeline,
        **hits,
        expect=expect,
    )


def _limit(scope: str, model: Model) -> int | None:
    """Room for every text that the tenant was ever told, so that no rank decides. The default leaves edits out."""
    texts = sum(1 + len(memory.former) for memory in model.memories.values() if memory.write.slot.scope == scope)
    return texts + _SPARE_HITS if texts >= _SPARE_HITS else None


def _scope(slot: Slot) -> str | None:
    return None if slot.scope == MAIN_SCOPE else slot.scope


def _present(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
