"""Plays a scenario against the correct memory and each fault, and says what that proves."""

from dataclasses import dataclass, field

from harness.audit.hints import missing_labels
from harness.audit.play import play
from harness.core.verdict import Verdict
from harness.reference.faults import FAULTS
from harness.scenario.steps import Scenario


@dataclass(frozen=True)
class ScenarioAudit:
    scenario: Scenario
    verdict: Verdict
    reason: str | None = None
    # The scenario's verdict on each fault. Empty unless it passed on the correct memory, since it then proves nothing.
    on_faults: dict[str, Verdict] = field(default_factory=dict)
    hints: list[str] = field(default_factory=list)

    def faults(self, verdict: Verdict) -> list[str]:
        return [fault for fault, found in self.on_faults.items() if found == verdict]


def audit(scenario: Scenario) -> ScenarioAudit:
    correct = play(scenario)
    if correct["verdict"] != "pass":
        state = "fails" if correct["verdict"] == "fail" else "is unknown"
        reason = f"It {state} on the correct memory: {correct['reason']}"
        return ScenarioAudit(scenario, correct["verdict"], reason, hints=missing_labels(scenario, correct, play))

    on_faults = {fault: play(scenario, fault)["verdict"] for fault in FAULTS}
    if "fail" in on_faults.values():
        return ScenarioAudit(scenario, "pass", on_faults=on_faults)
    if "unknown" in on_faults.values():
        return ScenarioAudit(scenario, "unknown", "No fault makes it fail, and an unknown is not a catch.", on_faults)
    return ScenarioAudit(scenario, "fail", "It passes on every fault, so nothing shows that it can fail.", on_faults)


def catchers(audits: list[ScenarioAudit]) -> dict[str, list[str]]:
    """For each fault, the ids of the scenarios that catch it."""
    return {
        fault: [audited.scenario.id for audited in audits if audited.on_faults.get(fault) == "fail"] for fault in FAULTS
    }
