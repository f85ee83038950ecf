"""Finds the probes that can be asked again in a scenario's kept namespaces."""

from harness.scenario.steps import Probe, Scenario, Wait, changes_in


def closing_steps(scenario: Scenario) -> list[int]:
    """The numbers of the probes after the last change or action. A wait is a change if a memory can expire in it."""
    can_expire = any("expires" in change.fields for change in changes_in(scenario.steps))
    closing: list[int] = []
    for number, step in enumerate(scenario.steps, 1):
        if isinstance(step, Probe):
            closing.append(number)
        elif can_expire or not isinstance(step, Wait):
            closing.clear()
    return closing
