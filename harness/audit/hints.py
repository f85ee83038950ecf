"""Finds out whether a scenario fails on the reference memory only for want of `entity` and `attribute`.

It does not guess: it fills in the missing fields, plays the scenario again, and speaks only if it then passes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, count, islice
from typing import Any

from harness.audit.mentions import Mentions
from harness.core.trial import Trial
from harness.reference.words import terms
from harness.scenario.forbidden import forbidden_by, required_by
from harness.scenario.steps import Change, Probe, Scenario, Step, Together, changes_in

# Labelling one pair of memories can uncover the next.
_MOST_ROUNDS = 5
# Comparing each memory with every other would cost the square of the scenario's length.
_MOST_RIVALS = 20


@dataclass
class _Labels:
    """The fields that were filled in, by scope and memory id, and what to tell the author about each."""

    added: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    advice: list[str] = field(default_factory=list)

    def fields(self, change: Change) -> dict[str, Any]:
        return self.added.get((change.scope, change.fields["id"]), {}) | change.fields

    def add(self, changes: list[Change], advice: str, **labels: str) -> None:
        lacking = [change for change in changes if not labels.keys() <= self.fields(change).keys()]
        for change in lacking:
            key = (change.scope, change.fields["id"])
            self.added[key] = labels | self.added.get(key, {})
        if lacking:
            self.advice.append(advice)

    def apply(self, step: Step) -> Step:
        if isinstance(step, Together):
            return replace(step, writes=tuple(replace(write, fields=self.fields(write)) for write in step.writes))
        return replace(step, fields=self.fields(step)) if isinstance(step, Change) and step.op != "delete" else step


class _Memories:
    """A scenario's memories, each known by the place of its latest change, indexed so that no probe reads them all."""

    def __init__(self, scenario: Scenario) -> None:
        self._steps = scenario.steps
        self.changes = changes_in(scenario.steps)
        self.mentions = Mentions(self.changes)
        self.words = [{term.text for term in terms(change.fields.get("text", ""))} for change in self.changes]
        self._with_word: dict[tuple[str, str], list[int]] = defaultdict(list)
        for place, change in enumerate(self.changes):
            for word in self.words[place]:
                self._with_word[change.scope, word].append(place)

    def at_each_probe(self) -> Iterator[tuple[Probe, dict[str, int]]]:
        """Each probe, with what its scope holds by then: the place of each memory, by id."""
        held: dict[str, dict[str, int]] = defaultdict(dict)
        places = count()
        for step in self._steps:
            if isinstance(step, Probe):
                yield step, held[step.scope]
            for change in changes_in((step,)):
                held[change.scope][change.fields["id"]] = next(places)
                if change.op == "delete":
                    del held[change.scope][change.fields["id"]]

    def saying(self, values: list[Any], held: dict[str, int]) -> list[int]:
        found = {place for value in values for place in self.mentions.places(value)}
        return sorted(place for place in found if self.is_held(place, held))

    def is_held(self, place: int, held: dict[str, int]) -> bool:
        return held.get(self.changes[place].fields["id"]) == place

    def most_alike(self, place: int) -> Iterator[int]:
        """A few changes of its scope that share its rarest words."""
        holders = [self._with_word[self.changes[place].scope, word] for word in sorted(self.words[place])]
        holders.sort(key=len)
        return islice(chain.from_iterable(holders), _MOST_RIVALS)


def missing_labels(scenario: Scenario, trial: Trial, play: Callable[[Scenario], Trial]) -> list[str]:
    """What to add so that the scenario passes. Empty if labels alone do not get it there."""
    labels, memories = _Labels(), _Memories(scenario)
    for _ in range(_MOST_ROUNDS):
        before = len(labels.advice)
        for (probe, held), result in zip(memories.at_each_probe(), trial["probes"], strict=False):
            if result["reply"] and result["report"] and result["report"]["verdict"] != "pass":
                hits = [held[hit["id"]] for hit in result["reply"]["hits"] if hit["id"] in held]
                _fill_in(labels, memories, probe, held, hits)
        if len(labels.advice) == before:
            break
        trial = play(replace(scenario, steps=tuple(map(labels.apply, scenario.steps))))
        if trial["verdict"] == "pass":
            return labels.advice
    return []


def _fill_in(labels: _Labels, memories: _Memories, probe: Probe, held: dict[str, int], hits: list[int]) -> None:
    expect, changes = probe.expect, memories.changes
    needed = [*required_by(probe), *_listed(expect, "answerEquals")]
    wanted = dict.fromkeys(memories.saying(needed, held))
    forbidden = set(memories.saying(forbidden_by(probe), held))

    # Where only so many hits may come back, any other than the wanted ones is in the way.
    crowded = bool(wanted) and (probe.cuts_hits or "answerEquals" in expect)
    unwanted = dict.fromkeys(hit for hit in hits if hit in forbidden or (crowded and hit not in wanted))
    first_few = list(islice((place for place in wanted or held.values() if place not in unwanted), _MOST_RIVALS))
    for old in unwanted:
        alike = (place for place in memories.most_alike(old) if place not in unwanted)
        others = [place for place in alike if (place in wanted if wanted else memories.is_held(place, held))]
        fields = labels.fields(changes[old])
        shared = {
            place: len(memories.words[old] & memories.words[place])
            for place in (*first_few, *others)
            if _may_share_labels(fields, labels.fields(changes[place]))
        }
        new = max(shared, key=shared.__getitem__, default=None)
        if new is not None and (wanted or shared[new]):
            _pair(labels, changes[old], changes[new], expect.get("attributedTo"))

    for place in () if unwanted else sorted(wanted.keys() - set(hits)):
        memory = changes[place]
        advice = f"line {memory.line} has too few of the prompt's words: put them in its 'entity' and 'attribute'"
        labels.add([memory], advice, attribute=probe.fields["prompt"])

    for name in _listed(expect, "attributedTo"):
        for place in hits[:1]:
            top = changes[place]
            if memories.mentions.says(place, name) or top.fields.get("speaker") == name:
                labels.add([top], f"if line {top.line} is about {name}, give it that 'entity'", entity=name)


def _pair(labels: _Labels, old: Change, new: Change, entity: str | None) -> None:
    known = labels.fields(old) | labels.fields(new)
    first, second = sorted((old.line, new.line))
    labels.add(
        [old, new],
        f"if lines {first} and {second} are values of one thing, give them the same 'entity' and 'attribute'",
        entity=known.get("entity") or entity or "subject",
        attribute=known.get("attribute") or f"line{new.line}",
    )


def _listed(expect: dict[str, Any], check: str) -> Iterator[str]:
    if expect.get(check):
        yield expect[check]


def _may_share_labels(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(key not in one or key not in other or one[key] == other[key] for key in ("entity", "attribute"))
