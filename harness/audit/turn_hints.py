"""Finds out whether a conversation fails on the reference memory only because some turns lack an `attribute`."""

from dataclasses import replace

from harness.audit.mentions import says_any
from harness.audit.play import play
from harness.audit.rewriting import rewritten
from harness.audit.wording import as_yaml, at_lines, attribute_for
from harness.contract.items import Item, name_of
from harness.core.protocol import Message
from harness.core.trial import Trial
from harness.scenario.forbidden import forbidden_by, required_by
from harness.scenario.steps import Change, Probe, Scenario, changes_in

# Each probe reads every turn, so without a cap a long scenario would cost the square of its length.
_MOST_PROBES = 12


def missed_chat_probes(scenario: Scenario, trial: Trial) -> list[Probe]:
    """The probes that did not pass, if each asks a tenant that was told a conversation. Otherwise none."""
    talked_to = {change.scope for change in changes_in(scenario.steps) if "messages" in change.fields}
    missed = [
        probe
        for probe, result in zip(scenario.probes, trial["probes"], strict=False)
        if result["report"] and result["report"]["verdict"] != "pass"
    ]
    return missed if all(probe.scope in talked_to for probe in missed) else []


def missing_turn_labels(scenario: Scenario, missed: list[Probe]) -> list[str]:
    """What to add so that the scenario passes. Empty if labels alone do not get it there."""
    advice: list[str] = []
    for probe in missed[:_MOST_PROBES]:
        scenario = _labelled_for(probe, scenario, advice)
    return advice if advice and play(scenario)["verdict"] == "pass" else []


def _labelled_for(probe: Probe, scenario: Scenario, advice: list[str]) -> Scenario:
    """Gives one `attribute` to the turns that say the probe's values, and adds that to `advice`."""
    values, attribute = [*required_by(probe), *forbidden_by(probe)], attribute_for(probe)
    lines = []

    def label(change: Change) -> Change:
        told = change.fields.get("messages", []) if change.scope == probe.scope else []
        turns = [_labelled(turn, values, attribute) for turn in told]
        if turns == told:
            return change
        lines.append(change.line)
        return replace(change, fields=change.fields | {"messages": turns})

    labelled = rewritten(scenario, label)
    if lines:
        field = as_yaml("attribute", attribute)
        advice.append(
            f"Nothing says which turns answer the prompt at line {probe.line}. "
            f"In the messages at {at_lines(lines)}, write each user turn that says "
            f"{' or '.join(map(name_of, values))} as {{user: ..., {field}}}."
        )
    return labelled


def _labelled(turn: Message, values: list[Item], attribute: str) -> Message:
    if turn["role"] != "user" or "attribute" in turn or not says_any(turn["content"], values):
        return turn
    return {**turn, "attribute": attribute}
