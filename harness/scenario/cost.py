"""What one trial of a scenario sends, if nothing goes wrong."""

from harness.core.cost import Cost, cost_of_ops
from harness.scenario.steps import Filler, Scenario, changes_in


def cost_of(scenario: Scenario) -> Cost:
    cost = cost_of_ops([change.op for change in changes_in(scenario.steps)])
    filler = sum(step.count for step in scenario.steps if isinstance(step, Filler))
    return {"writes": cost["writes"] + filler, "probes": len(scenario.probes)}
