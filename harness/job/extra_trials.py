"""Plays a surprising failure again until the evidence decides. That can only confirm: no verdict changes."""

from collections.abc import Callable, Sequence
from pathlib import Path

from harness.core.trial import Trial
from harness.job.recording import Recording
from harness.results.history.decision import wants_another_trial
from harness.results.history.gate import with_extra
from harness.results.index import index_journal
from harness.results.run import Run
from harness.scenario.steps import Scenario


def play_extra_trials(
    recording: Recording, scenarios: Sequence[Scenario], journal: Path, on_round: Callable[[int], None]
) -> None:
    """In rounds of one trial for each scenario that is still in doubt. `on_round` is told how many those are."""
    # From the journal, since a resumed run has trials that this process did not play.
    gate = Run(index_journal(journal, is_ours=True)).gate
    if gate is None:
        return
    evidence, size = dict(gate.evidence), gate.record["suiteSize"]
    answered: list[Scenario] = list(scenarios)

    def played(scenario: Scenario, _number: int, trial: Trial) -> None:
        evidence[scenario.id] = with_extra(evidence[scenario.id], trial)
        if not trial["cause"]:  # one that stopped short has had its retries, and the next would only wait as long
            answered.append(scenario)

    while jobs := [recording.plan_extra(it) for it in answered if wants_another_trial(evidence[it.id], size)]:
        answered.clear()
        if not recording.runner.stop.reason:
            on_round(len(jobs))
            recording.play(jobs, played)
