"""Finds out whether a scenario fails on the reference memory only for want of `entity` and `attribute`.

It does not guess: it fills in the missing fields, plays the scenario again, and speaks only if it then passes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from harness.contract.items import spans
from harness.contract.passage import Passage
from harness.core.trial import Trial
from harness.reference.words import terms
from harness.scenario.steps import Change, Probe, Scenario, Step, Together, changes_in

# Labelling one pair of memories can uncover the next.
_MOST_ROUNDS = 5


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


def missing_labels(scenario: Scenario, trial: Trial, play: Callable[[Scenario], Trial]) -> list[str]:
    """What to add so that the scenario passes. Empty if labels alone do not get it there."""
    labels = _Labels()
    for _ in range(_MOST_ROUNDS):
        before = len(labels.advice)
        for probe, result in zip(scenario.probes, trial["probes"], strict=False):
            if result["reply"] and result["report"] and result["report"]["verdict"] != "pass":
                hit_ids = [hit["id"] for hit in result["reply"]["hits"]]
                _fill_in(labels, scenario, probe, hit_ids)
        if len(labels.advice) == before:
            break
        trial = play(replace(scenario, steps=tuple(map(labels.apply, scenario.steps))))
        if trial["verdict"] == "pass":
            return labels.advice
    return []


def _fill_in(labels: _Labels, scenario: Scenario, probe: Probe, hit_ids: list[str]) -> None:
    expect, memories = probe.expect, _memories_before(scenario, probe)
    hits = [memories[hit_id] for hit_id in hit_ids if hit_id in memories]
    needed = [*expect.get("mustContain", []), *expect.get("order", []), *_listed(expect, "answerEquals")]
    wanted = [memory for memory in memories.values() if _says_any(memory, needed)]

    # Where only so many hits may come back, any other than the wanted ones is in the way.
    crowded = bool(wanted) and (probe.cuts_hits or "answerEquals" in expect)
    unwanted = [h for h in hits if _says_any(h, expect.get("mustNotContain", [])) or (crowded and h not in wanted)]
    for old in unwanted:
        others = [memory for memory in wanted or memories.values() if memory not in unwanted]
        rivals = [other for other in others if _may_share_labels(labels.fields(old), labels.fields(other))]
        new = max(rivals, key=lambda rival: _shared_words(old, rival), default=None)
        if new and (wanted or _shared_words(old, new)):
            known = labels.fields(old) | labels.fields(new)
            first, second = sorted((old.line, new.line))
            labels.add(
                [old, new],
                f"if lines {first} and {second} are values of one thing, give them the same 'entity' and 'attribute'",
                entity=known.get("entity") or expect.get("attributedTo") or "subject",
                attribute=known.get("attribute") or f"line{new.line}",
            )

    for memory in wanted:
        if memory not in hits and not unwanted:
            advice = f"line {memory.line} has too few of the prompt's words: put them in its 'entity' and 'attribute'"
            labels.add([memory], advice, attribute=probe.fields["prompt"])

    for name in _listed(expect, "attributedTo"):
        for top in hits[:1]:
            if _says_any(top, [name]) or top.fields.get("speaker") == name:
                labels.add([top], f"if line {top.line} is about {name}, give it that 'entity'", entity=name)


def _memories_before(scenario: Scenario, probe: Probe) -> dict[str, Change]:
    memories: dict[str, Change] = {}
    for change in changes_in(scenario.steps[: scenario.steps.index(probe)]):
        if change.scope == probe.scope:
            memories[change.fields["id"]] = change
    return {memory_id: change for memory_id, change in memories.items() if change.op != "delete"}


def _listed(expect: dict[str, Any], check: str) -> Iterator[str]:
    if expect.get(check):
        yield expect[check]


def _says_any(memory: Change, values: list[Any]) -> bool:
    text = Passage(memory.fields["text"])
    return any(any(spans(value, text)) for value in values)


def _may_share_labels(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(key not in one or key not in other or one[key] == other[key] for key in ("entity", "attribute"))


def _shared_words(one: Change, other: Change) -> int:
    return len({term.text for term in terms(one.fields["text"])} & {term.text for term in terms(other.fields["text"])})
