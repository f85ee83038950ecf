"""Warns of a scenario that is valid, but cannot show what its author hopes."""

import re
from collections.abc import Iterator

from harness.contract.envelope import CONTRACT_VERSION, extensions_for
from harness.contract.evaluator import evaluate
from harness.contract.items import Item, choices_of, name_of, spans
from harness.scenario.steps import Probe, Scenario, changes_in, forbidden_by, required_by
from harness.text.matching import Lexicon, normalise
from harness.text.passage import Passage

_EMPTY_REPLY = {
    "answer": "",
    "order": [],
    "entity": "",
    "current": [],
    "outcome": "no-answer",
    "selected": [],
    "citations": [],
    "hitCount": 0,
    "tokens": 0,
}


def warnings_for(scenario: Scenario) -> Iterator[str]:
    probes = scenario.probes
    written, names = _Written(scenario), {normalise(name) for name in scenario.entities}
    bounds_recall = bool({"recallRate", "missedPrompts"} & set(scenario.thresholds or ()))
    if not any((probe.relevant and bounds_recall) or _needs_a_memory(probe) for probe in probes):
        yield (
            f"{scenario.file}:{scenario.line}: nothing has to come back, so a memory that stores nothing would pass. "
            "Add a 'mustContain' for something that should remain."
        )
    for probe in probes:
        place = f"{scenario.file}:{probe.line}"
        if "attributedTo" in probe.expect and (len(names) < 2 or normalise(probe.expect["attributedTo"]) not in names):
            yield f"{place}: 'attributedTo' needs its name and at least one rival, as an 'entity' or in 'entities'."
        former = probe.expect.get("current", {}).get("was", ())
        if former and not any(map(written.holds, former)):
            yield f"{place}: no memory holds a value of 'was', so that part of 'current' cannot fail."
        for value in _unwanted_by(probe):
            if isinstance(value, str) and (part := _meant_as_list_or_pattern(value, written)):
                yield f"{place}: '{value}' is one literal value, in no memory. Did you mean '{part}', in a list?"
        labels = probe.expect.get("order", ())
        if len(set(map(normalise, labels))) < len(labels):
            yield f"{place}: 'order' repeats a label, so only a system that states its own order can pass."
    if "members" in scenario.requires:
        yield from _private_values_asked_without_as(scenario)


def _private_values_asked_without_as(scenario: Scenario) -> Iterator[str]:
    """Correct systems differ on whether a probe without `as` sees the members' private memories."""
    changes = [change for change in changes_in(scenario.steps) if not change.is_refused]
    private = Passage("\n".join(change.fields.get("text", "") for change in changes if change.owner))
    common = Passage("\n".join(change.fields.get("text", "") for change in changes if not change.owner))
    for probe in scenario.probes:
        for value in () if probe.asker.member else required_by(probe):
            if any(spans(value, private)) and not any(spans(value, common)):
                place = f"{scenario.file}:{probe.line}"
                yield f"{place}: only a member's private memory holds {name_of(value)}. Ask for it 'as' that member."


def _unwanted_by(probe: Probe) -> list[Item]:
    return [*forbidden_by(probe), *probe.rivals]


class _Written:
    """Says which unwanted values a scenario's memories hold. One search serves all of its probes."""

    def __init__(self, scenario: Scenario) -> None:
        self._passage = Passage("\n".join(change.fields.get("text", "") for change in changes_in(scenario.steps)))
        items = (item for probe in scenario.probes for item in _unwanted_by(probe))
        values = (choice for item in items for choice in choices_of(item) if isinstance(choice, str))
        lexicon = Lexicon(normalise(piece) for value in values for piece in (value, *_parts(value)))
        self._pieces = lexicon.within(self._passage.text)

    def has_piece(self, text: str) -> bool:
        return normalise(text) in self._pieces

    def holds(self, item: Item) -> bool:
        is_there = any(isinstance(choice, str) and self.has_piece(choice) for choice in choices_of(item))
        return is_there or any(spans(item, self._passage))


def _parts(value: str) -> list[str]:
    """What the value would be as a list or a pattern. Nothing, if it cannot be read as one."""
    parts = [part.strip().strip("/") for part in re.split(r"[,|*]", value)]
    return [part for part in parts if part] if len(parts) > 1 else []


def _meant_as_list_or_pattern(value: str, written: _Written) -> str | None:
    """The written part of a forbidden value such as `a, b`. The whole can never appear, so its check always passes."""
    part = next(filter(written.has_piece, _parts(value)), None)
    return None if part is None or written.has_piece(value) else part


def _needs_a_memory(probe: Probe) -> bool:
    """Whether an empty reply would fail it."""
    if "mustContain" in probe.expect:
        return True
    envelope = {
        "contractVersion": CONTRACT_VERSION,
        "extensions": sorted({"claims", "trace", *extensions_for(probe.expect)}),
        "fixture": {"id": probe.id},
        "expected": probe.expect,
        "actual": _EMPTY_REPLY,
    }
    return evaluate(envelope)["verdict"] == "fail"
