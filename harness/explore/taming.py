"""Takes the odd text out of a history, to show whether a failure needs it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.explore.history import History, PlannedAsk, Slot, with_writes, writes_of
from harness.explore.vocabulary import STAND_INS, Subject, is_odd, plain


class OddText(NamedTuple):
    move: str  # the one that brings such text into a history
    kind: str
    text: str


def odd_texts_in(history: History) -> Iterator[OddText]:
    """All that `tamed` would replace."""
    for step in history:
        if isinstance(step, PlannedAsk) and step.wording:
            yield OddText("odd-prompts", "prompt", step.prompt)
        for write in writes_of(step):
            if write.odd_id:
                yield OddText("odd-ids", "id", write.odd_id)
            if write.slot.subject.is_odd:
                yield OddText("odd-names", "name", write.slot.subject.name)
            if is_odd(write.value):
                yield OddText("odd-names", "value", str(write.value))


def tamed(history: History) -> History:
    """The same steps with plain prompts, ids, names and values."""
    for tame in TAMERS:
        history = tame(history)
    return history


def _with_plain_prompts(history: History) -> History:
    return tuple(replace(step, wording=None) if isinstance(step, PlannedAsk) else step for step in history)


def _with_plain_ids(history: History) -> History:
    return with_writes(history, lambda write: replace(write, odd_id=None))


def _with_plain_values(history: History) -> History:
    return with_writes(history, lambda write: replace(write, value=plain(write.value)))


def _with_plain_names(history: History) -> History:
    stand_ins: dict[Subject, Subject] = {}

    def renamed(slot: Slot) -> Slot:
        if not slot.subject.is_odd:
            return slot
        if slot.subject not in stand_ins:
            name = STAND_INS[len(stand_ins)]
            stand_ins[slot.subject] = Subject(name, name, slot.subject.topics)
        return replace(slot, subject=stand_ins[slot.subject])

    history = with_writes(history, lambda write: replace(write, slot=renamed(write.slot)))
    return tuple(replace(step, slot=renamed(step.slot)) if isinstance(step, PlannedAsk) else step for step in history)


TAMERS = (_with_plain_prompts, _with_plain_ids, _with_plain_values, _with_plain_names)
