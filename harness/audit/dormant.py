"""Tells, without playing a scenario again, that a fault does nothing in it. Most faults are dormant in most scenarios.

A fault only wraps the correct memory. If it passes each request of the correct play on unchanged, and each reply back
unchanged, the runner would see what it saw before, and come to the same verdict.
"""

from collections.abc import Callable
from typing import cast

from harness.audit.play import RecordedCall, without_needless_race
from harness.core.protocol import Request
from harness.reference.extraction import Extracting
from harness.reference.faults import FAULTS, with_fault
from harness.reference.memory import ReferenceMemory
from harness.reference.seeded.durability import LostConcurrentWrites
from harness.scenario.steps import Scenario, changes_in


def is_dormant(fault: str, scenario: Scenario, calls: list[RecordedCall]) -> bool:
    """`calls` were recorded while the scenario played on the correct memory."""
    has_conversation = any("messages" in change.fields for change in changes_in(scenario.steps))
    if has_conversation and issubclass(FAULTS[fault].wrapper, Extracting):
        return False  # the calls hold only what was extracted
    stand_in = _StandIn()
    faulty = without_needless_race(with_fault(fault, cast(ReferenceMemory, stand_in)), scenario)
    if isinstance(faulty.memory, LostConcurrentWrites) and faulty.memory.race_seconds:
        return False  # calls are repeated one at a time, so no race would show
    try:
        for call in calls:
            stand_in.awaited = call
            if getattr(faulty, call.request["op"])(call.request) != call.reply or stand_in.awaited:
                return False
    except _UnrecordedError:
        return False
    return True


class _UnrecordedError(Exception):
    """The fault asked the memory for something that the correct play did not."""


class _StandIn:
    """Takes the place of the correct memory, and accepts only the one call that is awaited."""

    awaited: RecordedCall | None = None

    def __getattr__(self, method: str) -> Callable[[Request], object]:
        def answer(request: Request) -> object:
            awaited, self.awaited = self.awaited, None
            # A wrapper passes an update on as a write, which is the same to a memory that holds the id.
            is_own_method = method == request["op"] or (method, request["op"]) == ("write", "update")
            if not (awaited and is_own_method and request == awaited.request):
                raise _UnrecordedError
            return awaited.reply

        return answer
