"""One trial of a scenario on a reference memory of its own, whose clock jumps ahead where the scenario would wait."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple, assert_never, cast

from harness.audit.rewriting import rewritten_step
from harness.core.operations import OPERATIONS
from harness.core.protocol import Request
from harness.core.trial import Trial
from harness.engine.runner import Runner
from harness.reference.extraction import Extracting
from harness.reference.faults import FAULTS, create, second_look_of
from harness.reference.memory import ReferenceMemory
from harness.reference.seeded.durability import LostConcurrentWrites
from harness.reference.store import Store
from harness.scenario.steps import Action, Change, Filler, Probe, Scenario, Step, Together, Wait
from harness.transport.adapter import Traits
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.native import NativeAdapter
from harness.transport.secrets import Secrets
from harness.transport.wire import Answer

_SKIP = "skip the next wait"


class RecordedCall(NamedTuple):
    request: Request
    reply: object


def play(scenario: Scenario, fault: str | None = None, calls: list[RecordedCall] | None = None) -> Trial:
    """If `calls` is given, each request that reaches the store is added to it. A conversation arrives as its facts."""
    if not (fault in FAULTS and FAULTS[fault].wrapper is LostConcurrentWrites):
        scenario = _without_races(scenario)
    memory = _HurriedMemory(scenario, fault, calls)
    # The memory is our own and cannot hang, so it is called directly, without a Python adapter's threads.
    runner = Runner(NativeAdapter(memory.traits, memory.deliver, close=lambda: None))
    trial = runner.play(_without_waits(scenario))
    runner.finish()
    assert trial is not None  # nothing stops this runner
    return trial


def without_needless_race(memory: Extracting, scenario: Scenario) -> Extracting:
    """`lost-concurrent-writes` sleeps so that writes overlap. Without a `together` none can, so the sleep is cut."""
    racing = memory.memory
    if isinstance(racing, LostConcurrentWrites) and not any(isinstance(step, Together) for step in scenario.steps):
        racing.race_seconds = 0
    return memory


@cache
def _shared_store() -> Store:
    """Plays follow one another, so one store can serve all those that need no file."""
    return Store(has_file=False)


@cache
def _secrets() -> Secrets:
    """Shared by all plays, because looking through the environment takes longer than a short scenario."""
    return Secrets()


class _Recorder:
    def __init__(self, memory: object, calls: list[RecordedCall]) -> None:
        self._memory, self._calls = memory, calls

    def __getattr__(self, method: str) -> Callable[[Request], object]:
        def call(request: Request) -> object:
            reply = getattr(self._memory, method)(request)
            self._calls.append(RecordedCall(request, reply))
            return reply

        return call


class _HurriedMemory:
    """A reference memory with one more action, which moves its clock past the scenario's next wait."""

    def __init__(self, scenario: Scenario, fault: str | None, calls: list[RecordedCall] | None) -> None:
        self._waits = iter([step.seconds for step in scenario.steps if isinstance(step, Wait)])
        # The clock holds this list and not `self`, so that no cycle delays the removal of the store's file.
        self._skipped = skipped = [0.0]
        store = Store() if "restart" in scenario.actions else _shared_store().emptied()
        memory = create(fault, lambda: datetime.now(UTC) + timedelta(seconds=skipped[0]), store)
        self._memory = without_needless_race(memory, scenario)
        if calls is not None:
            memory.memory = cast(ReferenceMemory, _Recorder(memory.memory, calls))
        self.traits = Traits(
            "reference",
            concurrency=memory.concurrency,
            second_look=second_look_of(fault),
            ops=frozenset(op for op in OPERATIONS if hasattr(memory, op)),
            supports=frozenset(memory.supports),
            actions=frozenset((*memory.actions, _SKIP)),
            secrets=_secrets(),
        )

    def deliver(self, request: Request, _deadline: Deadline) -> Answer:
        if request["op"] == "action" and request["name"] == _SKIP:
            self._skipped[0] += next(self._waits)
            return Answer(None, "")
        try:
            reply = getattr(self._memory, request["op"])(request)
        except Exception as error:  # such as a wait that takes the clock past the year 9999
            raise Failure("exception", f"the reference memory raised {type(error).__name__}", str(error)) from None
        return Answer(reply, "")


def _without_races(scenario: Scenario) -> Scenario:
    """Many faults depend on which write came first or last. In a race, their verdicts would vary between audits."""
    steps = (each for step in scenario.steps for each in (step.writes if isinstance(step, Together) else (step,)))
    return replace(scenario, steps=tuple(steps))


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
            case Change() | Together():
                steps.append(rewritten_step(step, shifted))
            case Probe() | Filler() | Action():
                steps.append(step)
            case _:
                assert_never(step)
    return replace(scenario, steps=tuple(steps))
