"""Finds out whether a conversation fails on the reference memory only for want of an `attribute` on some turns."""

from collections.abc import Callable
from dataclasses import replace

from harness.contract.items import Item, name_of, spans
from harness.contract.passage import Passage
from harness.core.protocol import Message
from harness.core.trial import Trial
from harness.scenario.forbidden import forbidden_by, required_by
from harness.scenario.steps import Change, Probe, Scenario, changes_in

# Each probe reads every turn, so without a cap a long scenario would cost the square of its length.
_MOST_PROBES = 12


def probes_beyond_the_rules(scenario: Scenario, trial: Trial) -> list[Probe]:
    """The probes that did not pass, if each asks a tenant that was told a conversation. Otherwise none."""
    talked_to = {change.scope for change in changes_in(scenario.steps) if "messages" in change.fields}
    missed = [
        probe
        for probe, result in zip(scenario.probes, trial["probes"], strict=False)
        if result["report"] and result["report"]["verdict"] != "pass"
    ]
    return missed if all(probe.scope in talked_to for probe in missed) else []


def missing_turn_labels(scenario: Scenario, missed: list[Probe], play: Callable[[Scenario], Trial]) -> list[str]:
    """What to add so that the scenario passes. Empty if labels alone do not get it there."""
    steps, advice = list(scenario.steps), []
    for probe in missed[:_MOST_PROBES]:
        values, lines = [*required_by(probe), *forbidden_by(probe)], []
        for place, step in enumerate(steps):
            if isinstance(step, Change) and step.scope == probe.scope and "messages" in step.fields:
                turns = [_labelled(turn, values, probe.fields["prompt"]) for turn in step.fields["messages"]]
                if turns != step.fields["messages"]:
                    steps[place] = replace(step, fields=step.fields | {"messages": turns})
                    lines.append(str(step.line))
        if lines:
            advice.append(
                f"in the messages at line{'s' if lines[1:] else ''} {', '.join(lines)}, "
                f"give each user's turn that says {' or '.join(map(name_of, values))} the same 'attribute', "
                f"in the words of the prompt at line {probe.line}"
            )
    return advice if advice and play(replace(scenario, steps=tuple(steps)))["verdict"] == "pass" else []


def _labelled(turn: Message, values: list[Item], attribute: str) -> Message:
    if turn["role"] != "user" or "attribute" in turn or not says_any(turn["content"], values):
        return turn
    return {**turn, "attribute": attribute}


def says_any(text: str, values: list[Item]) -> bool:
    passage = Passage(text)
    return any(any(spans(value, passage)) for value in values)
