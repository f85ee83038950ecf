"""Finds out whether a scenario fails on the reference memory only because it lacks `entity` and `attribute`.

It does not guess: it fills in the missing fields, plays the scenario again, and gives a hint only if it then passes.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, count, islice
from typing import Any

from harness.audit.mentions import Mentions
from harness.audit.play import play
from harness.audit.rewriting import rewritten
from harness.audit.wording import as_yaml, attribute_for
from harness.contract.quoting import quoted
from harness.core.trial import Trial
from harness.reference.words import terms
from harness.scenario.forbidden import forbidden_by, required_by
from harness.scenario.steps import Change, Probe, Scenario, changes_in

# Labelling one pair of memories can uncover the next.
_MOST_ROUNDS = 5
# Comparing each memory with every other would cost the square of the scenario's length.
_MOST_RIVALS = 20
# Starts a label that is made up for the trial. The author is asked to choose a real one.
_MADE_UP = "unnamed"
_MEANINGS = {"entity": "whom the fact is about", "attribute": "which fact it is"}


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

    def apply(self, change: Change) -> Change:
        return change if change.op == "delete" else replace(change, fields=self.fields(change))


class _Memories:
    """A scenario's memories, indexed so that no probe reads them all.

    A "place" is a position in `changes`. A memory is known by the place of its latest change.
    """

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


def missing_labels(scenario: Scenario, trial: Trial) -> list[str]:
    """What to add so that the scenario passes. Empty if labels alone do not get it there."""
    if all("messages" in change.fields or change.op == "delete" for change in changes_in(scenario.steps)):
        return []  # the labels of a conversation go on its turns
    labels, memories = _Labels(), _Memories(scenario)
    for _ in range(_MOST_ROUNDS):
        before = len(labels.advice)
        for (probe, held), result in zip(memories.at_each_probe(), trial["probes"], strict=False):
            if result["reply"] and result["report"] and result["report"]["verdict"] != "pass":
                hits = [held[hit["id"]] for hit in result["reply"]["hits"] if hit["id"] in held]
                _fill_in(labels, memories, probe, held, hits)
        if len(labels.advice) == before:
            break
        trial = play(rewritten(scenario, labels.apply))
        if trial["verdict"] == "pass":
            return labels.advice
    return []


def _fill_in(labels: _Labels, memories: _Memories, probe: Probe, held: dict[str, int], hits: list[int]) -> None:
    """Adds the labels that may make one probe pass."""
    expect, changes = probe.expect, memories.changes
    exact = [expect["answerEquals"]] if expect.get("answerEquals") else []
    wanted = dict.fromkeys(memories.saying([*required_by(probe), *exact], held))
    forbidden = set(memories.saying(forbidden_by(probe), held))
    name = expect.get("attributedTo")

    # Where only so many hits may come back, any other than the wanted ones is in the way.
    crowded = bool(wanted) and (probe.cuts_hits or "answerEquals" in expect)
    unwanted = dict.fromkeys(hit for hit in hits if hit in forbidden or (crowded and hit not in wanted))

    # An unwanted hit is paired with the memory that shares most words with it, which is then to replace it.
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
            _pair(labels, changes[old], changes[new], name)

    if not unwanted:
        for place in sorted(wanted.keys() - set(hits)):
            _make_findable(labels, changes[place], probe)

    if name and hits:
        top = changes[hits[0]]
        if memories.mentions.says(hits[0], name) or top.fields.get("speaker") == name:
            advice = f"{_named(top)} does not say whom it is about. If it is about {name}, add "
            labels.add([top], f"{advice}{as_yaml('entity', name)} to it.", entity=name)


def _pair(labels: _Labels, old: Change, new: Change, entity: str | None) -> None:
    known = labels.fields(old) | labels.fields(new)
    common = {
        "entity": known.get("entity") or entity or _MADE_UP,
        "attribute": known.get("attribute") or f"{_MADE_UP}{len(labels.advice)}",
    }
    lacking = [
        f"the same '{key}' ({_MEANINGS[key]})" if value.startswith(_MADE_UP) else as_yaml(key, value)
        for key, value in common.items()
        if key not in old.fields or key not in new.fields
    ]
    advice = f"{_named(new)} does not replace {_named(old)}. If it should, give both {' and '.join(lacking)}."
    labels.add([old, new], advice, **common)


def _make_findable(labels: _Labels, memory: Change, probe: Probe) -> None:
    attribute = attribute_for(probe)
    advice = f"{_named(memory)} shares too few words with the prompt at line {probe.line}. "
    labels.add([memory], f"{advice}Add {as_yaml('attribute', attribute)} to it.", attribute=attribute)


def _named(memory: Change) -> str:
    return f"{quoted(memory.fields['text'])} (line {memory.line})"


def _may_share_labels(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(key not in one or key not in other or one[key] == other[key] for key in ("entity", "attribute"))
