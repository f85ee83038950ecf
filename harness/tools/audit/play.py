"""Plays a scenario on a reference memory of its own, or shows that a fault would make no difference to it.

The memory's clock jumps ahead where the scenario would wait, so no play takes longer than its requests.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import NamedTuple, assert_never, cast

from harness.contract.protocol import OPERATIONS, Request
from harness.contract.trial import Trial
from harness.engine.runner import Runner
from harness.reference.extraction import Extracting
from harness.reference.faults import FAULTS, create, second_look_of, with_fault
from harness.reference.memory import ReferenceMemory, changed
from harness.reference.seeded.consolidation import Background
from harness.reference.seeded.races import Racing
from harness.reference.store import Store
from harness.scenario.steps import (
    Action,
    Change,
    Erase,
    Filler,
    Probe,
    Scenario,
    Step,
    Together,
    Wait,
    changes_in,
    deletes_last,
)
from harness.transport.adapter import Traits
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.native import NativeAdapter
from harness.transport.wire import Answer

_SKIP = "skip the next wait"
_RACE = "race"  # a field of a change, which the memory never sees


class RecordedCall(NamedTuple):
    request: Request
    reply: object


def play(scenario: Scenario, fault: str | None = None, calls: list[RecordedCall] | None = None) -> Trial:
    """If `calls` is given, each request that reaches the store is added to it. A conversation arrives as its facts."""
    runner = Runner(_adapter(scenario, fault, calls))
    trial = runner.play(_without_races_or_waits(scenario))
    runner.finish()
    assert trial is not None  # nothing stops this runner
    return trial


def is_dormant(fault: str, scenario: Scenario, calls: list[RecordedCall]) -> bool:
    """Whether the fault does nothing in this scenario, so that it need not be played. That is true of most faults.

    `calls` were recorded on the correct memory, which a fault only wraps. If the fault passes each of those requests on
    unchanged, and each reply back unchanged, the runner would see what it saw before and come to the same verdict.
    """
    is_screened = any("messages" in it.fields or it.is_refused or it.model_fault for it in changes_in(scenario.steps))
    if is_screened and issubclass(FAULTS[fault].wrapper, Extracting):
        return False  # the calls hold only what was extracted and allowed
    # These faults act on timing, which the calls do not show.
    for base, needed in ((Racing, Together), (Background, Wait)):
        if issubclass(FAULTS[fault].wrapper, base):
            return not any(isinstance(step, needed) for step in scenario.steps)
    stand_in = _StandIn()
    faulty = with_fault(fault, cast(ReferenceMemory, stand_in))
    try:
        for call in calls:
            stand_in.awaited = call
            if getattr(faulty, call.request["op"])(call.request) != call.reply or stand_in.awaited:
                return False
    except _UnrecordedError:
        return False
    return True


def rewritten(scenario: Scenario, rewrite: Callable[[Change], Change]) -> Scenario:
    """Passes each write, update and delete through `rewrite`, in the order of `changes_in`."""

    def rewritten_step(step: Step) -> Step:
        if isinstance(step, Together):
            return replace(step, changes=tuple(map(rewrite, step.changes)))
        return rewrite(step) if isinstance(step, Change) else step

    return replace(scenario, steps=tuple(map(rewritten_step, scenario.steps)))


def _without_races_or_waits(scenario: Scenario) -> Scenario:
    """Sends the parts of a `together` in a row, so that chance decides no verdict. A wait moves the memory's clock."""
    steps: list[Step] = []
    skipped = 0.0
    for number, step in enumerate(scenario.steps):
        match step:
            case Wait():
                skipped += step.seconds
                steps.append(Action(step.line, _SKIP))
            case Change():
                steps.append(_expiring_later(step, skipped))
            case Together():
                # The action goes first, as if it were still at work. Each change names its race.
                steps += [step.action] if step.action else []
                for change in deletes_last(step.changes):
                    steps.append(_expiring_later(replace(change, fields=change.fields | {_RACE: number}), skipped))
            case Probe() | Filler() | Action() | Erase():
                steps.append(step)
            case _:
                assert_never(step)
    return replace(scenario, steps=tuple(steps))


def _expiring_later(change: Change, skipped: float) -> Change:
    """The runner counts a duration from the real now, which is behind the memory's by the waits that were skipped."""
    expires = change.fields.get("expires")
    if not isinstance(expires, float):
        return change
    return replace(change, fields=change.fields | {"expires": expires + skipped})


def _adapter(scenario: Scenario, fault: str | None, calls: list[RecordedCall] | None) -> NativeAdapter:
    """A new reference memory with one more action, which moves its clock past the scenario's next wait."""
    waits = (step.seconds for step in scenario.steps if isinstance(step, Wait))
    skipped = 0.0
    store = Store(has_file="restart" in scenario.actions)
    memory = create(fault, lambda: datetime.now(UTC) + timedelta(seconds=skipped), store)
    wrapper = memory.memory
    alone = count(-1, -1)  # a request that races with nothing gets a race number of its own
    if isinstance(wrapper, Background):
        wrapper.clock = lambda: skipped
    if calls is not None:
        memory.memory = cast(ReferenceMemory, _Recorder(memory.memory, calls))

    # The memory is our own and cannot hang, so it is called directly, without a Python adapter's threads.
    def deliver(request: Request, _deadline: Deadline) -> Answer:
        nonlocal skipped
        if request["op"] == "action" and request["name"] == _SKIP:
            skipped += next(waits)
            return Answer(None, "")
        if isinstance(wrapper, Racing):
            wrapper.race = cast(int, request.get(_RACE, next(alone)))
        request = changed(request, **{_RACE: None})
        try:
            return Answer(getattr(memory, request["op"])(request), "")
        except PermissionError as error:
            raise Failure("rejected", "the reference memory refused the change", str(error), is_refusal=True) from None
        except Exception as error:  # such as a wait that takes the clock past the year 9999
            raise Failure("exception", f"the reference memory raised {type(error).__name__}", str(error)) from None

    traits = Traits(
        "reference",
        concurrency=memory.concurrency,
        second_look=second_look_of(fault),
        ops=frozenset(op for op in OPERATIONS if hasattr(memory, op)),
        supports=frozenset(memory.supports),
        model=memory.model,
        actions=frozenset((*memory.actions, _SKIP)),
    )
    return NativeAdapter(traits, deliver, close=lambda: None)


class _Recorder:
    """Stands in front of the correct memory, and records each call."""

    def __init__(self, memory: object, calls: list[RecordedCall]) -> None:
        self._memory, self._calls = memory, calls

    def __getattr__(self, method: str) -> Callable[[Request], object]:
        def call(request: Request) -> object:
            reply = getattr(self._memory, method)(request)
            self._calls.append(RecordedCall(request, reply))
            return reply

        return call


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
