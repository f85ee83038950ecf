"""Finds the changes of a scenario that say a value, and the memories that a tenant holds at each probe."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from harness.contract.items import Item, spans
from harness.engine.text_index import TextIndex
from harness.reference.index_words import terms
from harness.scenario.steps import Erase, Probe, Scenario, changes_in
from harness.text.passage import Passage

MOST_ALIKE = 20  # memories that one is compared with, or a long scenario would cost the square of its length


class Changes:
    """A scenario's writes, updates and deletes, indexed so that no hint reads them all for each probe.

    A "place" is a position in `all`. The index only narrows a search, and the evaluator's own matching decides.
    A refused change has a place, but says nothing and changes nothing.
    """

    def __init__(self, scenario: Scenario) -> None:
        self._steps = scenario.steps
        self.all = changes_in(scenario.steps)
        self._texts = ["" if it.is_refused else it.fields.get("text", "") for it in self.all]
        self._passages = {place: Passage(text) for place, text in enumerate(self._texts) if text}
        self._index: TextIndex[int] = TextIndex()
        for place in self._passages:
            self._index.add(self._texts[place], place)
        self._found: dict[str, list[int]] = {}  # by item, as JSON

    def at_each_probe(self) -> Iterator["AtProbe"]:
        """Each result is valid only until the next is taken."""
        held: dict[str, dict[str, int]] = defaultdict(dict)
        made = 0
        for step in self._steps:
            if isinstance(step, Probe):
                yield AtProbe(step, self, made, held[step.scope])
            elif isinstance(step, Erase):
                for memory in step.memories:
                    del held[step.scope][memory]
            changes = list(enumerate(changes_in((step,)), made))
            made += len(changes)
            for place, change in sorted(changes, key=lambda it: it[1].op == "delete"):  # a delete outlasts an update
                if not change.is_refused:
                    held[change.scope][change.fields["id"]] = place
                    if change.op == "delete":
                        del held[change.scope][change.fields["id"]]

    def says(self, place: int, item: Item) -> bool:
        return any(spans(item, self._passages[place]))

    def saying(self, item: Item) -> list[int]:
        """The places of the changes that say the item, in order."""
        key = json.dumps(item)
        if key not in self._found:
            self._found[key] = sorted(place for place in self._index.holding(item) if self.says(place, item))
        return self._found[key]

    def most_alike(self, place: int) -> Iterator[int]:
        """A few changes of the same scope that share this one's rarest words."""
        holders = [self._by_word[self.all[place].scope, word] for word in sorted(self.words[place])]
        holders.sort(key=len)
        return islice(chain.from_iterable(holders), MOST_ALIKE)

    @cached_property
    def words(self) -> list[set[str]]:
        return [set(terms(text)) for text in self._texts]

    @cached_property
    def _by_word(self) -> dict[tuple[str, str], list[int]]:
        """The places that have each word, by scope and word."""
        places = defaultdict(list)
        for place, change in enumerate(self.all):
            for word in self.words[place]:
                places[change.scope, word].append(place)
        return places


@dataclass(frozen=True)
class AtProbe:
    """How things stand when one probe is asked."""

    probe: Probe
    changes: Changes
    made: int  # how many changes came before it
    held: dict[str, int]  # the memories that its scope holds: each id, with the place of its latest version

    def holds(self, place: int) -> bool:
        return self.held.get(self.changes.all[place].fields["id"]) == place

    def was_told(self, place: int) -> bool:
        """Whether the change came before the probe, and is for the asker to see."""
        return place < self.made and self.probe.asker.may_see(self.changes.all[place].holder)

    def held_saying(self, items: list[Item]) -> list[int]:
        return sorted({place for item in items for place in self.changes.saying(item) if self.holds(place)})


def says_any(text: str, items: Iterable[Item]) -> bool:
    passage = Passage(text)
    return any(any(spans(item, passage)) for item in items)
