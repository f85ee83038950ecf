"""The episodes in which something disturbs plain changes: a race, background work, many recalls or a failing model."""

from collections.abc import Sequence
from dataclasses import replace

from harness.contract.protocol import ModelFault
from harness.scenario.steps import MAIN_SCOPE
from harness.tools.explore import phrasebook
from harness.tools.explore.free_moves import Draft
from harness.tools.explore.histories import (
    PlannedAction,
    PlannedAsk,
    PlannedChat,
    PlannedDelete,
    PlannedUpdate,
    PlannedWait,
    PlannedWrite,
    Racer,
    Slot,
    grouped,
)

_WAITS = (2, 5)  # seconds
_RECALLS = (12, 12, 30)
_EXTRACTOR_FAULTS: tuple[ModelFault, ...] = ("error", "rate-limit", "empty", "garbled", "cut")
_CHANGES = ("update", "delete", "supersede")
# The changes that may meet on one fact. A correction that meets an edit may rightly leave both, so that pair is absent.
_CLASHES = (("update", "update"), ("update", "delete"), ("supersede", "supersede"), ("delete", "supersede"))

_Change = PlannedWrite | PlannedUpdate | PlannedDelete


def race(draft: Draft, turn: int) -> None:
    """Sends changes to different facts at once, also during a consolidation. Then sends two changes to one fact."""
    draft.is_dated = False  # a date would decide the race
    contested, *facts = _empty_slots(draft)
    changes, asks = _changes_to(draft, facts)
    parts: list[Racer] = [*changes, *_consolidation(draft, turn)]
    draft.add(*grouped(draft.chance.sample(parts, len(parts))), *asks)
    if clashes := [pair for pair in _CLASHES if set(pair) <= set(draft.allowed)]:
        fact, pair = draft.write(contested), clashes[turn % len(clashes)]
        parts = [_change(draft, move, fact) for move in draft.chance.sample(pair, 2)]
        draft.add(PlannedAsk(contested), *grouped(parts), PlannedAsk(contested))


def background(draft: Draft, turn: int) -> None:
    """Makes changes just after a few writes or a consolidation, and asks only seconds later."""
    changes, asks = _changes_to(draft, _empty_slots(draft))
    draft.add(*_consolidation(draft, turn), *changes, PlannedWait(_WAITS[turn // 2 % len(_WAITS)]), *asks)


def recall(draft: Draft, turn: int) -> None:
    """Asks for one fact many times, and then changes it. A fact that nobody asked for must stay."""
    draft.is_dated = "backfill" in draft.allowed  # so that a correction shows a recall that resets the time
    unasked, favourite = (draft.write(slot) for slot in _empty_slots(draft)[:2])
    ask = PlannedAsk(favourite.slot)
    draft.add(ask)
    draft.steps += [ask] * (_RECALLS[turn // 3 % len(_RECALLS)] - 1)  # `add` leaves out a repeated probe
    if moves := draft.allowed_of(*_CHANGES):
        draft.add(_change(draft, moves[turn % len(moves)], favourite), ask)
    draft.add(PlannedAsk(unasked.slot))


def bad_extractor(draft: Draft, turn: int) -> None:
    # An edit gets no fault, since many systems store one without a chat model.
    _under_faults(draft, [draft.deal(_EXTRACTOR_FAULTS, turn + each) for each in range(3)])


def bad_embedder(draft: Draft, turn: int) -> None:
    fact = _under_faults(draft, ["embedder"] * 3)
    if "update" in draft.allowed:
        draft.add(PlannedUpdate(fact.id, draft.value(), "embedder"), PlannedAsk(fact.slot))


def _under_faults(draft: Draft, faults: Sequence[ModelFault]) -> PlannedWrite:
    """The model fails on a write, a correction and a chat. Returns an earlier write, which none of them may harm."""
    older, corrected, new = _empty_slots(draft)[:3]
    kept, write = draft.write(older), replace(draft.new(new), model_fault=faults[0])
    draft.add(write, PlannedAsk(new), PlannedAsk(older))
    if "delete" in draft.allowed:  # which shows a copy that the first try has left
        draft.add(PlannedDelete(write.id), PlannedAsk(new))
    if "supersede" in draft.allowed:
        draft.add(PlannedAsk(draft.write(corrected).slot))
        draft.add(replace(draft.new(corrected), model_fault=faults[1]), PlannedAsk(corrected))
    slot = Slot(MAIN_SCOPE, phrasebook.USER, draft.chance.choice(phrasebook.LISTS))
    lines = tuple(PlannedWrite(draft.new_id(), slot, draft.value()) for _ in range(2))
    draft.add(PlannedChat(draft.new_id(), phrasebook.SESSIONS[0], lines, faults[2]), PlannedAsk(slot))
    return kept


def _empty_slots(draft: Draft) -> list[Slot]:
    """Six slots: three topics each of two people."""
    people, topics = draft.chance.sample(phrasebook.CAST, 2), phrasebook.PERSON_TOPICS[:3]
    return [Slot(MAIN_SCOPE, person, topic) for person in people for topic in topics]


def _change(draft: Draft, move: str, fact: PlannedWrite) -> _Change:
    if move == "update":
        return PlannedUpdate(fact.id, draft.value())
    return PlannedDelete(fact.id) if move == "delete" else draft.new(fact.slot)


def _changes_to(draft: Draft, slots: list[Slot]) -> tuple[list[_Change], list[PlannedAsk]]:
    """Writes and shows some facts. Returns a change to each and some first writes, not yet added, with their probes."""
    moves = (draft.allowed_of(*_CHANGES) * 2)[: len(slots) - 1]  # twice over, so that two of a kind can meet
    facts, empty = [draft.write(slot) for slot in slots[: len(moves)]], slots[len(moves) :][:2]
    asks = [PlannedAsk(fact.slot) for fact in facts]
    draft.add(*asks)
    changes = [_change(draft, move, fact) for move, fact in zip(moves, facts, strict=True)]
    return [*changes, *map(draft.new, empty)], [*asks, *map(PlannedAsk, empty)]


def _consolidation(draft: Draft, turn: int) -> list[PlannedAction]:
    return [PlannedAction("consolidate")] if "consolidate" in draft.allowed and turn % 2 else []
