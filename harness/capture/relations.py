"""What a text says of the order of some labels, and the one order that follows from it, if there is one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

LAST_PLACE = -1


@dataclass
class Relations:
    pairs: set[tuple[int, int]] = field(default_factory=set)  # the earlier label, and the later
    places: set[tuple[int, int]] = field(default_factory=set)  # a label, and its place from 0, or LAST_PLACE
    doubt: str | None = None

    def __bool__(self) -> bool:
        return bool(self.pairs or self.places)

    def update(self, other: "Relations") -> None:
        self.pairs |= other.pairs
        self.places |= other.places
        self.doubt = self.doubt or other.doubt

    def add_run(self, labels: Sequence[int]) -> None:
        self.pairs.update(pairwise(labels))

    def fit(self, order: Sequence[int]) -> bool:
        place = {label: at for at, label in enumerate(order)}
        in_turn = all(early in place and late in place and place[early] < place[late] for early, late in self.pairs)
        return in_turn and all(at < len(order) and order[at] == label for label, at in self.places)

    def only_order(self, labels: Collection[int]) -> list[int] | None:
        """None if they contradict each other, or leave a choice."""
        fixed = {at % len(labels): label for label, at in self.places if at < len(labels)}
        waiting = set(labels)
        earlier = {label: {early for early, late in self.pairs if late == label} for label in waiting}
        order: list[int] = []
        while waiting:
            free = [label for label in waiting.difference(fixed.values()) if not earlier[label] & waiting]
            choices = [fixed[len(order)]] if len(order) in fixed else free
            if len(choices) != 1 or choices[0] not in waiting:
                return None
            order += choices
            waiting.remove(choices[0])
        return order if self.fit(order) else None
