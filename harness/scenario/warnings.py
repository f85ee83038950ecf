"""Scenarios that are valid, but cannot show what their authors hope."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from harness.contract.envelope import extensions_for
from harness.contract.evaluator import evaluate
from harness.contract.items import spans
from harness.contract.matching import normalise
from harness.contract.passage import Passage
from harness.scenario.steps import Probe, Scenario, changes_in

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
    written = cache(lambda: Passage("\n".join(change.fields.get("text", "") for change in changes_in(scenario.steps))))
    bounds_recall = bool({"recallRate", "missedPrompts"} & set(scenario.thresholds or ()))
    if not any((probe.relevant and bounds_recall) or _needs_a_memory(probe) for probe in probes):
        yield (
            f"{scenario.file}:{scenario.line}: nothing has to come back, so a memory that stores nothing would pass. "
            "Add a 'mustContain' for something that should remain."
        )
    for probe in probes:
        place = f"{scenario.file}:{probe.line}"
        if "attributedTo" in probe.expect:
            names = {normalise(name) for name in scenario.entities}
            if len(names) < 2 or normalise(probe.expect["attributedTo"]) not in names:
                yield f"{place}: 'attributedTo' needs its name and at least one rival, as an 'entity' or in 'entities'."
        former = probe.expect.get("current", {}).get("was", ())
        if former and not any(next(spans(item, written()), None) for item in former):
            yield f"{place}: no memory holds a value of 'was', so that part of 'current' cannot fail."
        for value in (*probe.expect.get("mustNotContain", ()), *former):
            if isinstance(value, str) and (part := _meant_as_list_or_pattern(value, written)):
                yield f"{place}: '{value}' is one literal value, in no memory. Did you mean '{part}', in a list?"
        labels = probe.expect.get("order", ())
        if len(set(map(normalise, labels))) < len(labels):
            yield f"{place}: 'order' repeats a label, so only a system that states its own order can pass."


def _meant_as_list_or_pattern(value: str, memories: Callable[[], Passage]) -> str | None:
    """Such a forbidden value can never appear, so its check would always pass."""
    parts = [part.strip() for part in re.split(r"[,|*]", value)]
    if len(parts) == 1:
        return None
    written = memories().text
    found = (part for part in (part.strip("/") for part in parts) if part and normalise(part) in written)
    return None if normalise(value) in written else next(found, None)


def _needs_a_memory(probe: Probe) -> bool:
    if "mustContain" in probe.expect:
        return True
    envelope = {
        "contractVersion": 1,
        "extensions": sorted({"claims", "trace", *extensions_for(probe.expect)}),
        "fixture": {"id": probe.id},
        "expected": probe.expect,
        "actual": _EMPTY_REPLY,
    }
    return evaluate(envelope)["verdict"] == "fail"
