"""Makes up histories. The seed, the history's number and the moves decide everything."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

from harness.explore.correct_memory import Memory, Model
from harness.explore.history import Ask, Delete, History, Slot, Step, Together, Update, Write
from harness.explore.vocabulary import OTHER_SCOPES, PAIRS, VALUES
from harness.scenario.steps import MAIN_SCOPE

_LENGTHS = (1, 2, 3, 4, 6, 8, 12, 20)  # moves after the first write
_START = datetime(2012, 3, 1, 9, tzinfo=UTC)
_GAPS = (1, 2, 3, 5, 30, 200, 700)  # hours; the short ones are less than the distance between two zones
_ZONES = tuple(timezone(timedelta(hours=hours)) for hours in (0, 9, -5, 5.5, -8, 13))
_LAST_PROBES = 6


def generate(seed: int, number: int, moves: tuple[str, ...]) -> History:
    return _Generator(random.Random(f"{seed}/{number}"), moves).history()


class _Generator:
    def __init__(self, chance: random.Random, moves: tuple[str, ...]) -> None:
        self._chance = chance
        self._allowed = moves
        # With all moves in every history, some would hide others: a delete ends each run of edits.
        self._moves = chance.sample(moves, min(len(moves), chance.choice((1, 2, 3, 4, len(moves)))))
        self._model = Model(supersedes="supersede" in moves)
        self._steps: list[Step] = []
        self._pairs = chance.sample(PAIRS, chance.randint(1, 3))
        self._values = chance.sample(VALUES, len(VALUES))
        self._written = 0
        self._dwells = chance.random() < 0.4  # returns to one memory again and again
        self._hurries = chance.random() < 0.3  # makes a run of edits with no read between them
        self._may_ramble = chance.random() < 0.1
        self._is_dated = bool({"backfill", "timeline"} & set(self._moves))
        self._zones = _ZONES if chance.random() < 0.5 else (UTC,)
        self._hours: set[int] = set()

    def history(self) -> History:
        makers: dict[str, Callable[[], Slot | None]] = {
            "write": self._write_new,
            "update": self._update,
            "delete": self._delete,
            "supersede": self._supersede,
            "revert": self._revert,
            "backfill": self._backfill,
            "repeat": self._repeat,
            "look-alike": self._look_alike,
            "scopes": self._scopes,
            "timeline": self._timeline,
            "expire": self._expire,
            "together": self._together,
        }
        names = ["write", *self._moves]
        weights = [4 if self._dwells and name == "update" else 1 for name in names]
        first = self._write_new()
        # Only now, while the tenant holds nothing else, can its hits be counted.
        if "repeat" in self._moves and not self._is_dated and self._chance.random() < 0.5:
            self._repeat()
            self._ask(first)
        for name in self._chance.choices(names, weights, k=self._chance.choice(_LENGTHS)):
            slot = makers[name]() or self._write_new()
            # Not after every change: a read can refresh a cache, and so hide what a run of changes did.
            if slot and self._chance.random() < 0.4:
                self._ask(slot)
        slots = list(self._model.slots)
        for slot in self._chance.sample(slots, min(len(slots), _LAST_PROBES)):
            self._ask(slot)
        return tuple(self._steps)

    def _add(self, step: Step) -> None:
        if self._model.allows(step) and not (isinstance(step, Ask) and step in self._steps[-1:]):
            self._model.apply(step)
            self._steps.append(step)

    def _show(self, memory: Memory) -> None:
        """Asks for a value that is about to go, since only one that was shown can be forbidden."""
        if not self._model.is_shown(memory.write.slot, memory.value):
            self._add(Ask(memory.write.slot))

    def _replace(self, memory: Memory, value: str, *, by_edit: bool) -> None:
        # Without `supersede`, a value that a write replaces is not forbidden.
        if (by_edit or "supersede" in self._allowed) and not (self._hurries and memory.former):
            self._show(memory)
        self._add(Update(memory.write.id, value) if by_edit else self._new(memory.write.slot, value))

    def _ask(self, slot: Slot) -> None:
        self._add(Ask(slot))
        if "timeline" in self._moves and len(self._model.slots.get(slot, ())) > 1:
            self._add(Ask(slot, timeline=True))

    def _new(self, slot: Slot, value: str | None = None, *, before: datetime | None = None) -> Write:
        self._written += 1
        return Write(self._written, slot, value or self._values.pop(), self._time(before) if self._is_dated else None)

    def _time(self, before: datetime | None) -> datetime:
        """An hour that no other write has: the latest so far, or one earlier than `before`."""
        gap = self._chance.choice(_GAPS)
        hour = (before - _START) // timedelta(hours=1) - gap if before else max(self._hours, default=0) + gap
        while hour in self._hours:
            hour -= 1
        self._hours.add(hour)
        return (_START + timedelta(hours=hour)).astimezone(self._chance.choice(self._zones))

    def _slots(self) -> list[Slot]:
        return [Slot(MAIN_SCOPE, subject, topic) for subject, _ in self._pairs for topic in subject.topics]

    def _open_slots(self) -> list[Slot]:
        """Those in which a write contradicts nothing."""
        return [slot for slot in self._slots() if not slot.topic.attribute or not self._is_occupied(slot)]

    def _is_occupied(self, slot: Slot) -> bool:
        return any(memory.is_live for memory in self._model.slots.get(slot, ()))

    def _pick(self, *, fact: bool = False, changeable: bool = False) -> Memory | None:
        model = self._model
        found = [
            memory
            for slot in model.slots
            for memory in model.current(slot)
            if (slot.topic.attribute or not fact) and (not changeable or model.can_change(memory))
        ]
        if not found:
            return None
        return found[0] if self._dwells and self._chance.random() < 0.85 else self._chance.choice(found)

    def _write_new(self) -> Slot:
        write = self._new(self._chance.choice(self._open_slots()))
        # One long text at most, or together they could overrun a system's budget for a reply.
        is_long, self._may_ramble = self._may_ramble, False
        self._add(replace(write, is_long=is_long))
        return write.slot

    def _update(self) -> Slot | None:
        if memory := self._pick(changeable=True):
            self._replace(memory, self._values.pop(), by_edit=True)
        return memory.write.slot if memory else None

    def _delete(self) -> Slot | None:
        if memory := self._pick(changeable=True):
            self._show(memory)
            self._add(Delete(memory.write.id))
        return memory.write.slot if memory else None

    def _supersede(self) -> Slot | None:
        if memory := self._pick(fact=True):
            self._replace(memory, self._values.pop(), by_edit=False)
        return memory.write.slot if memory else None

    def _revert(self) -> Slot | None:
        by_edit = "update" in self._allowed and ("supersede" not in self._allowed or self._chance.random() < 0.5)
        if memory := self._pick(fact=True, changeable=by_edit):
            for value in (self._values.pop(), memory.value):
                self._replace(self._model.current(memory.write.slot)[0], value, by_edit=by_edit)
        return memory.write.slot if memory else None

    def _backfill(self) -> Slot | None:
        if memory := self._pick(fact=True):
            self._add(self._new(memory.write.slot, before=memory.write.at))
        return memory.write.slot if memory else None

    def _repeat(self) -> Slot | None:
        if memory := self._pick():
            self._add(self._new(memory.write.slot, memory.value))
        return memory.write.slot if memory else None

    def _look_alike(self) -> Slot | None:
        if not (memory := self._pick()):
            return None
        slot = memory.write.slot
        other = next(each for pair in self._pairs if slot.subject in pair for each in pair if each != slot.subject)
        return slot if self._write_beside(replace(slot, subject=other)) else None

    def _scopes(self) -> Slot | None:
        if not (memory := self._pick()):
            return None
        slot = memory.write.slot
        scope = self._chance.choice([each for each in (MAIN_SCOPE, *OTHER_SCOPES) if each != slot.scope])
        other = replace(slot, scope=scope)
        self._show(memory)
        # The other tenant is told nothing, the same sentence, or a rival one.
        told = self._chance.choice(("nothing", "same", "rival", "rival"))
        if told != "nothing":
            self._write_beside(other, memory.value if told == "same" else None)
        self._ask(other)
        return slot

    def _write_beside(self, slot: Slot, value: str | None = None) -> bool:
        if is_free := not self._is_occupied(slot):
            self._add(self._new(slot, value))
        return is_free

    def _timeline(self) -> Slot:
        slot = self._chance.choice([slot for slot in self._slots() if not slot.topic.attribute])
        writes = [self._new(slot) for _ in range(self._chance.randint(2, 4))]
        for write in self._chance.sample(writes, len(writes)):
            self._add(write)
        self._add(Ask(slot, timeline=True))
        return slot

    def _expire(self) -> Slot:
        write = self._new(self._chance.choice(self._open_slots()))
        self._add(replace(write, expiry="past" if self._chance.random() < 0.7 else "future"))
        return write.slot

    def _together(self) -> Slot:
        # No two of them may contradict each other, since nothing says which came later.
        open_slots = self._open_slots()
        shared = self._chance.choice([slot for slot in open_slots if not slot.topic.attribute])
        others = self._chance.sample(open_slots, min(len(open_slots), self._chance.randint(0, 2)))
        slots = [shared] * self._chance.randint(2, 4) + others
        self._add(Together(tuple(self._new(slot) for slot in slots)))
        return shared
