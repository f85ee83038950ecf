"""One trial of a scenario on a reference memory of its own, whose clock jumps ahead where the scenario would wait."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, assert_never

from harness.core.protocol import Request
from harness.core.trial import Trial
from harness.engine.runner import Runner
from harness.job.adapters import open_adapter
from harness.reference.faults import create
from harness.scenario.steps import Action, Change, Filler, Probe, Scenario, Step, Together, Wait

_SKIP = "skip the next wait"


def play(scenario: Scenario, fault: str | None = None) -> Trial:
    with open_adapter(_HurriedMemory(scenario, fault)) as adapter:
        runner = Runner(adapter)
        trial = runner.play(_without_waits(scenario))
        runner.finish()
    assert trial is not None  # nothing stops this runner
    return trial


class _HurriedMemory:
    """A reference memory with one more action, which moves its clock past the scenario's next wait."""

    def __init__(self, scenario: Scenario, fault: str | None) -> None:
        self._waits = iter([step.seconds for step in scenario.steps if isinstance(step, Wait)])
        # The clock holds this list and not `self`, so that no cycle delays the removal of the store's file.
        self._skipped = skipped = [0.0]
        self._memory = create(fault, lambda: datetime.now(UTC) + timedelta(seconds=skipped[0]))
        self.actions = (*self._memory.actions, _SKIP)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._memory, name)

    def action(self, request: Request) -> None:
        if request["name"] == _SKIP:
            self._skipped[0] += next(self._waits)
        else:
            self._memory.action(request)


def _without_waits(scenario: Scenario) -> Scenario:
    skipped = 0.0

    def shifted(change: Change) -> Change:
        # The runner counts a duration from the real now, which is behind the memory's.
        expires = change.fields.get("expires")
        if not isinstance(expires, float):
            return change
        return replace(change, fields=change.fields | {"expires": expires + skipped})

    steps: list[Step] = []
    for step in scenario.steps:
        match step:
            case Wait():
                skipped += step.seconds
                steps.append(Action(step.line, _SKIP))
            case Change():
                steps.append(shifted(step))
            case Together():
                steps.append(replace(step, writes=tuple(map(shifted, step.writes))))
            case Probe() | Filler() | Action():
                steps.append(step)
            case _:
                assert_never(step)
    return replace(scenario, steps=tuple(steps))
