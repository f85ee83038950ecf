"""The draft of a history, and the free moves: those that may follow each other in any order, on any memory."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from itertools import count
from typing import TypeVar

from harness.scenario.steps import MAIN_SCOPE
from harness.text.matching import normalise
from harness.tools.explore.correct_memory import Memory, Model
from harness.tools.explore.histories import (
    FUTURE_EXPIRIES,
    PAST_EXPIRIES,
    PlannedAsk,
    PlannedDelete,
    PlannedStep,
    PlannedUpdate,
    PlannedWrite,
    Slot,
    grouped,
)
from harness.tools.explore.phrasebook import BUILT_IN, OTHER_SCOPES, VALUES, Topic, Value, Words

T = TypeVar("T")

_START = datetime(2012, 3, 1, 9, tzinfo=UTC)
_GAPS = (1, 2, 3, 5, 30, 200, 700)  # hours; the short ones are less than the distance between two zones
_ZONES = tuple(timezone(timedelta(hours=hours)) for hours in (0, 9, -5, 5.5, -8, 13))
_LENGTHS = (1, 2, 3, 4, 6, 8, 12, 20)  # moves after the first write
_LAST_PROBES = 6
# A probe's limit grows with the texts, and many services refuse a limit above 100. This leaves room for an episode.
_MOST_TEXTS = 45


class OutOfWordsError(Exception):
    """A facts file has no value or subject left for a move. The steps that were added before still stand."""


class Draft:
    """A history while it is being made up. It hands out the fresh values, times and ids that every move needs."""

    def __init__(self, seed: int, number: int | str, allowed: tuple[str, ...], words: Words = BUILT_IN) -> None:
        self._seed, self.allowed, self.words = seed, allowed, words
        self.chance = random.Random(f"{seed}/{number}")
        self.model = Model(supersedes="supersede" in allowed)
        self.steps: list[PlannedStep] = []
        # The subjects of the free moves. An episode may replace them, and set the wordings of their prompts.
        self.pairs = self.chance.sample(words.pairs, min(len(words.pairs), self.chance.randint(1, 3)))
        self.wordings: Sequence[str] = ()
        self.is_dated = False
        self._values = self.chance.sample(VALUES, len(VALUES))
        self._used: set[str] = set()  # of the values from a facts file, which several facts may share
        self._zones = _ZONES if self.chance.random() < 0.5 else (UTC,)
        self._hours: set[int] = set()
        self._ids = count(1)
        self._odd_ids: Sequence[str] = ()
        self._written: Counter[str] = Counter()  # by scope, since the odd ids were set

    def deal(self, options: Sequence[T], turn: int) -> T:
        """The option whose turn it is, in an order that the seed decides. A random choice would miss some options."""
        order = random.Random(f"{self._seed}/{len(options)}").sample(range(len(options)), len(options))
        return options[order[turn % len(options)]]

    def add(self, *steps: PlannedStep) -> None:
        """Adds the steps, except those on which correct systems differ and a probe that repeats the last step."""
        for step in steps:
            if self.model.allows(step) and not (isinstance(step, PlannedAsk) and step in self.steps[-1:]):
                self.model.apply(step)
                self.steps.append(step)

    def allowed_of(self, *moves: str) -> list[str]:
        return [move for move in moves if move in self.allowed]

    def show(self, memory: Memory) -> None:
        """Asks for a value that is about to be removed. A later probe may forbid it only if one has shown it."""
        if not self.model.is_shown(memory.slot, memory.value):
            self.add(PlannedAsk(memory.slot))

    def value(self, slot: Slot | None = None) -> str:
        """A value that the history has not used, so that a check which finds it knows where it came from."""
        if not (slot and slot.topic.is_from_file):
            return self._values.pop()
        self._used.add(normalise(value := self.choice(self.values_left(slot.topic))))
        return value

    def values_left(self, topic: Topic) -> list[str]:
        return [it for it in topic.values if normalise(it) not in self._used] if topic.is_from_file else self._values

    def choice(self, options: Sequence[T]) -> T:
        if not options:
            raise OutOfWordsError
        return self.chance.choice(options)

    def wording(self) -> str | None:
        return self.chance.choice(self.wordings) if self.wordings and self.chance.random() < 0.6 else None

    def use_ids(self, odd_ids: Sequence[str]) -> None:
        """Each tenant's next writes get these ids, in this order."""
        self._odd_ids = odd_ids
        self._written.clear()

    def new_id(self) -> int:
        return next(self._ids)

    def new(self, slot: Slot, value: Value | None = None, *, before: datetime | None = None) -> PlannedWrite:
        """A write that is not yet added."""
        place = self._written[slot.scope]
        self._written[slot.scope] += 1
        at = self._time(before) if self.is_dated else None
        odd_id = self._odd_ids[place] if place < len(self._odd_ids) else None
        return PlannedWrite(self.new_id(), slot, value or self.value(slot), at, odd_id=odd_id)

    def write(self, slot: Slot, value: Value | None = None) -> PlannedWrite:
        self.add(write := self.new(slot, value))
        return write

    def _time(self, before: datetime | None) -> datetime:
        """An hour that no other write has: the latest so far, or one earlier than `before`."""
        gap = self.chance.choice(_GAPS)
        hour = (before - _START) // timedelta(hours=1) - gap if before else max(self._hours, default=0) + gap
        while hour in self._hours:
            hour -= 1
        self._hours.add(hour)
        return (_START + timedelta(hours=hour)).astimezone(self.chance.choice(self._zones))


class FreeMoves:
    """Adds a random run of moves to a draft. Each move returns the slot that it touched, or None if it found none."""

    def __init__(self, draft: Draft, moves: list[str]) -> None:
        self._draft, self._moves = draft, moves
        self._chance, self._model = draft.chance, draft.model
        self._dwells = self._chance.random() < 0.4  # returns to one memory again and again
        self._hurries = self._chance.random() < 0.3  # makes a run of edits with no read between them
        self._may_ramble = self._chance.random() < 0.1 and draft.words is BUILT_IN

    def play(self) -> None:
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
        if "repeat" in self._moves and not self._draft.is_dated and self._chance.random() < 0.7:
            self._repeat()
            self._ask(first)
        for name in self._chance.choices(names, weights, k=self._chance.choice(_LENGTHS)):
            if self._model.texts[MAIN_SCOPE] > _MOST_TEXTS:
                break
            with suppress(OutOfWordsError):
                slot = makers[name]() or self._write_new()
                # No probe after some changes: a read can refresh a cache, and so hide what a run of changes did.
                if self._chance.random() < 0.4:
                    self._ask(slot)
        slots = self._written_slots()
        for slot in self._chance.sample(slots, min(len(slots), _LAST_PROBES)):
            self._ask(slot)

    def _replace(self, memory: Memory, value: Value, *, by_edit: bool) -> None:
        # Without `supersede`, a value that a write replaces is not forbidden.
        if (by_edit or "supersede" in self._draft.allowed) and not (self._hurries and memory.former):
            self._draft.show(memory)
        self._draft.add(PlannedUpdate(memory.write.id, value) if by_edit else self._draft.new(memory.slot, value))

    def _ask(self, slot: Slot) -> None:
        self._draft.add(PlannedAsk(slot, wording=self._draft.wording()))
        if "timeline" in self._moves and len(self._model.slots.get(slot, ())) > 1:
            self._draft.add(PlannedAsk(slot, timeline=True))

    def _written_slots(self) -> list[Slot]:
        """The slots that a free move may use. Those of an episode are left out: only it knows what is fair there."""
        return [slot for slot in self._model.slots if slot.topic in slot.subject.topics]

    def _slots(self) -> list[Slot]:
        topics = [(subject, topic) for subject, _ in self._draft.pairs for topic in subject.topics]
        return [Slot(MAIN_SCOPE, subject, topic) for subject, topic in topics if self._draft.values_left(topic)]

    def _open_slots(self) -> list[Slot]:
        """The slots in which a write contradicts nothing."""
        return [slot for slot in self._slots() if not slot.topic.attribute or not self._is_occupied(slot)]

    def _is_occupied(self, slot: Slot) -> bool:
        return any(memory.is_live for memory in self._model.slots.get(slot, ()))

    def _pick(self, *, single: bool = False, changeable: bool = False) -> Memory | None:
        """A current memory. With `single`, one whose value a new one replaces. With `changeable`, one to edit."""
        slots = self._written_slots()
        if single:
            # An edit replaces the value of any fact. A write does so only if its words say that.
            slots = [slot for slot in slots if slot.topic.is_replaced or (changeable and slot.topic.attribute)]
        found = [memory for slot in slots for memory in self._model.current(slot)]
        if changeable:
            found = [memory for memory in found if self._model.can_change(memory)]
        if not found:
            return None
        return found[0] if self._dwells and self._chance.random() < 0.85 else self._chance.choice(found)

    def _write_new(self) -> Slot:
        write = self._draft.new(self._draft.choice(self._open_slots()))
        # One long text at most, or together they could overrun a system's budget for a reply.
        is_long, self._may_ramble = self._may_ramble, False
        self._draft.add(replace(write, is_long=is_long))
        return write.slot

    def _update(self) -> Slot | None:
        if memory := self._pick(changeable=True):
            self._replace(memory, self._draft.value(memory.slot), by_edit=True)
        return memory.slot if memory else None

    def _delete(self) -> Slot | None:
        if memory := self._pick(changeable=True):
            self._draft.show(memory)
            self._draft.add(PlannedDelete(memory.write.id))
        return memory.slot if memory else None

    def _supersede(self) -> Slot | None:
        if memory := self._pick(single=True):
            self._replace(memory, self._draft.value(memory.slot), by_edit=False)
        return memory.slot if memory else None

    def _revert(self) -> Slot | None:
        by_edit = "update" in self._draft.allowed and (
            "supersede" not in self._draft.allowed or self._chance.random() < 0.5
        )
        if memory := self._pick(single=True, changeable=by_edit):
            for value in (self._draft.value(memory.slot), memory.value):
                self._replace(self._model.current(memory.slot)[0], value, by_edit=by_edit)
        return memory.slot if memory else None

    def _backfill(self) -> Slot | None:
        if memory := self._pick(single=True):
            self._draft.add(self._draft.new(memory.slot, before=memory.write.at))
        return memory.slot if memory else None

    def _repeat(self) -> Slot | None:
        if memory := self._pick():
            self._draft.write(memory.slot, memory.value)
        return memory.slot if memory else None

    def _look_alike(self) -> Slot | None:
        if not (memory := self._pick()):
            return None
        slot = memory.slot
        first, second = next(pair for pair in self._draft.pairs if slot.subject in pair)
        other = second if slot.subject == first else first
        return slot if self._write_if_free(replace(slot, subject=other)) else None

    def _scopes(self) -> Slot | None:
        if not (memory := self._pick()):
            return None
        slot = memory.slot
        scope = self._chance.choice([each for each in (MAIN_SCOPE, *OTHER_SCOPES) if each != slot.scope])
        other = replace(slot, scope=scope)
        self._draft.show(memory)
        # The other tenant is told nothing, the same sentence, or a rival one.
        told = self._chance.choice(("nothing", "same", "rival", "rival"))
        if told != "nothing":
            self._write_if_free(other, memory.value if told == "same" else None)
        self._ask(other)
        return slot

    def _write_if_free(self, slot: Slot, value: Value | None = None) -> bool:
        if is_free := not self._is_occupied(slot):
            self._draft.write(slot, value)
        return is_free

    def _timeline(self) -> Slot:
        slots = self._slots()
        slot = self._draft.choice([slot for slot in slots if not slot.topic.attribute] or slots)
        events = min(self._chance.randint(2, 4), len(self._draft.values_left(slot.topic)))
        writes = [self._draft.new(slot) for _ in range(events)]
        for write in self._chance.sample(writes, len(writes)):
            self._draft.add(write)
        self._draft.add(PlannedAsk(slot, timeline=True))
        return slot

    def _expire(self) -> Slot:
        write = self._draft.new(self._draft.choice(self._open_slots()))
        expiries = PAST_EXPIRIES if self._chance.random() < 0.6 else FUTURE_EXPIRIES
        self._draft.add(replace(write, expiry=self._chance.choice(expiries)))
        return write.slot

    def _together(self) -> Slot:
        # No two of them may contradict each other, since nothing says which came later.
        open_slots = self._open_slots()
        shared = self._draft.choice([slot for slot in open_slots if not slot.topic.attribute] or open_slots)
        others = self._chance.sample(open_slots, min(len(open_slots), self._chance.randint(0, 2)))
        slots = [shared] * self._chance.randint(2, 4) + others
        slots = [*dict.fromkeys(slots)] if shared.topic.attribute else slots
        self._draft.add(*grouped([self._draft.new(it) for it in slots if self._draft.values_left(it.topic)]))
        return shared
