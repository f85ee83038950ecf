"""Copies of a scenario with other writes, which the audit plays to see what a change would do."""

from collections.abc import Callable
from dataclasses import replace

from harness.scenario.steps import Change, Scenario, Step, Together


def rewritten(scenario: Scenario, rewrite: Callable[[Change], Change]) -> Scenario:
    """Passes each write, update and delete through `rewrite`, in the order of `changes_in`."""
    return replace(scenario, steps=tuple(rewritten_step(step, rewrite) for step in scenario.steps))


def rewritten_step(step: Step, rewrite: Callable[[Change], Change]) -> Step:
    if isinstance(step, Together):
        return replace(step, writes=tuple(map(rewrite, step.writes)))
    return rewrite(step) if isinstance(step, Change) else step
