"""Puts the attempts at a scenario together into the record of one trial."""

import time
from collections.abc import Container, Sequence

from harness.core.cost import cost_of_ops
from harness.core.trial import Cause, Event, ProbeResult, Trial
from harness.engine.attempt import Attempt
from harness.engine.scoring import conclude, score_thresholds, unanswered
from harness.scenario.steps import Probe, Scenario


def trial_of(
    scenario: Scenario,
    attempts: list[Attempt],
    cause: Cause | None,
    started: float,
    only: Container[int] | None = None,
    counts: Sequence[ProbeResult] = (),
) -> Trial:
    """A recheck has `only` the probes at those steps, and its `counts` of memories after them."""
    reached: dict[int, ProbeResult] = attempts[-1].probes if attempts else {}
    probes = [
        reached.get(number) or unanswered(scenario, step, number)
        for number, step in enumerate(scenario.steps, 1)
        if isinstance(step, Probe) and (only is None or number in only)
    ]
    history: list[Event] = [event for attempt in attempts for event in attempt.history]
    sent = [op for attempt in attempts for namespace in attempt.namespaces.values() for op in namespace.sent]
    thresholds = score_thresholds(scenario, probes)
    probes += counts
    verdict, reason = conclude(probes, thresholds, cause)
    return {
        "verdict": verdict,
        "reason": reason,
        "cause": cause,
        "retries": sum(event.get("tries", 1) - 1 for event in history if event["op"] != "cleanup"),
        "restarts": max(len(attempts) - 1, 0),
        "ms": round((time.monotonic() - started) * 1000, 2),
        "cost": cost_of_ops(sent),
        "history": history,
        "thresholds": thresholds,
        "probes": probes,
    }
