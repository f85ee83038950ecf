"""A history while it is being made up, with the fresh values, times and ids that every move draws on."""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone
from typing import TypeVar

from harness.explore.correct_memory import Memory, Model
from harness.explore.history import PlannedAsk, PlannedStep, PlannedWrite, Slot
from harness.explore.vocabulary import PAIRS, VALUES, Value

T = TypeVar("T")

_START = datetime(2012, 3, 1, 9, tzinfo=UTC)
_GAPS = (1, 2, 3, 5, 30, 200, 700)  # hours; the short ones are less than the distance between two zones
_ZONES = tuple(timezone(timedelta(hours=hours)) for hours in (0, 9, -5, 5.5, -8, 13))


class Draft:
    def __init__(self, seed: int, number: int, allowed: tuple[str, ...]) -> None:
        self._seed, self.allowed = seed, allowed
        self.chance = random.Random(f"{seed}/{number}")
        self.model = Model(supersedes="supersede" in allowed)
        self.steps: list[PlannedStep] = []
        # The subjects of the free moves. An episode may replace them, and set the wordings of their prompts.
        self.pairs = self.chance.sample(PAIRS, self.chance.randint(1, 3))
        self.wordings: Sequence[str] = ()
        self.is_dated = False
        self._values = self.chance.sample(VALUES, len(VALUES))
        self._zones = _ZONES if self.chance.random() < 0.5 else (UTC,)
        self._hours: set[int] = set()
        self._last_id = 0
        self._odd_ids: Sequence[str] = ()
        self._written: Counter[str] = Counter()  # by scope, since the odd ids were set

    def deal(self, cards: Sequence[T], turn: int) -> T:
        """Successive turns get each card once before any comes again. By chance alone, a run would miss some."""
        order = random.Random(f"{self._seed}/{len(cards)}").sample(range(len(cards)), len(cards))
        return cards[order[turn % len(cards)]]

    def add(self, *steps: PlannedStep) -> None:
        """Leaves out each step on which correct systems differ."""
        for step in steps:
            if self.model.allows(step) and not (isinstance(step, PlannedAsk) and step in self.steps[-1:]):
                self.model.apply(step)
                self.steps.append(step)

    def show(self, memory: Memory) -> None:
        """Asks for a value that is about to go, since only one that was shown can be forbidden."""
        if not self.model.is_shown(memory.write.slot, memory.value):
            self.add(PlannedAsk(memory.write.slot))

    def value(self) -> str:
        return self._values.pop()

    def wording(self) -> str | None:
        return self.chance.choice(self.wordings) if self.wordings and self.chance.random() < 0.6 else None

    def use_ids(self, odd_ids: Sequence[str]) -> None:
        """Each tenant's next writes get these ids, in this order."""
        self._odd_ids = odd_ids
        self._written.clear()

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def new(self, slot: Slot, value: Value | None = None, *, before: datetime | None = None) -> PlannedWrite:
        """A write that is not yet added."""
        place = self._written[slot.scope]
        self._written[slot.scope] += 1
        at = self._time(before) if self.is_dated else None
        odd_id = self._odd_ids[place] if place < len(self._odd_ids) else None
        return PlannedWrite(self.new_id(), slot, value or self.value(), at, odd_id=odd_id)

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
