"""What a history holds, and the baseline that follows from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, NotRequired

from typing_extensions import TypedDict

from harness.core.verdict import Verdict
from harness.results.chance import Count, Shift, tails
from harness.results.history.decision import (
    BaselineRole,
    GateFinding,
    GateRuling,
    NightlyChange,
    Normal,
    ScenarioCounts,
)

BASELINE_NIGHTS = 30

_LONGEST_FLUKE = 2  # nights
_CLEARLY_MENDED = 0.001

ScenarioVersion = tuple[str, str]  # a scenario's id and its own digest


class NightMark(NamedTuple):
    """What one night showed of one scenario. The counts leave out extra trials."""

    passed: int
    trials: int
    change: NightlyChange | None = "same"
    standing: BaselineRole = "in"
    finding: GateFinding | None = None
    cause: str | None = None
    leaked: bool = False


class Milliseconds(TypedDict):
    p50: float
    p95: float


class NightInfo(TypedDict):
    id: str
    mergedFrom: NotRequired[list[str]]
    startedAt: str
    setup: str  # a digest of the adapter's file, variables and code
    labels: dict[str, str]
    complete: bool
    verdict: Verdict  # the gate's
    beyondChance: Shift | None  # of the run as a whole
    latency: dict[str, Milliseconds]  # by operation


@dataclass(frozen=True)
class Night:
    """A run, or with `is_acceptance` the scenarios of a run that were taken as the new normal."""

    info: NightInfo
    marks: dict[ScenarioVersion, NightMark]
    is_acceptance: bool = False

    @property
    def run_ids(self) -> set[str]:
        """A merge has another id whenever its shards differ, so it is also known by theirs."""
        return {self.info["id"], *self.info.get("mergedFrom", ())}


def mark_of(evidence: ScenarioCounts, ruling: GateRuling, cause: str | None = None) -> NightMark:
    return NightMark(*evidence.planned, ruling.change, ruling.standing, ruling.finding, cause, evidence.leaked)


def nights_before(nights: Sequence[Night], run_ids: set[str]) -> Sequence[Night]:
    """The nights before this run, if it is among them, or else all. No run is held against itself or a later one."""
    return nights[: next((at for at, night in enumerate(nights) if night.run_ids & run_ids), len(nights))]


def with_night(nights: Sequence[Night], night: Night) -> list[Night]:
    """A run that is there already, as after --resume or a second merge, is replaced in its place."""
    same = [it for it in nights if not it.is_acceptance and it.run_ids & night.run_ids]
    if any(_parts(night) < _parts(it) for it in same):
        return list(nights)  # a merge of more of these shards is there
    replaced = set(map(id, same))
    at = next((at for at, it in enumerate(nights) if id(it) in replaced), len(nights))
    return [*nights[:at], night, *(it for it in nights[at:] if id(it) not in replaced)]


def normal_of(nights: Sequence[Night], version: ScenarioVersion) -> Normal:
    passed = trials = 0
    leaks = False
    streak: Count | None = None  # the trials since its last failure
    for mark in islice(_baseline_marks(nights, version), BASELINE_NIGHTS):
        if streak is None and mark.passed < mark.trials:
            streak = Count(passed, trials)
        passed, trials, leaks = passed + mark.passed, trials + mark.trials, leaks or mark.leaked
    # Once a scenario is clearly mended, its bad nights must not excuse it if it breaks again.
    if streak and tails(Count(passed - streak.passed, trials - streak.trials), streak).as_many <= _CLEARLY_MENDED:
        return Normal(*streak)
    return Normal(passed, trials, leaks)


def _baseline_marks(nights: Sequence[Night], version: ScenarioVersion) -> Iterator[NightMark]:
    """The marks that count in a scenario's baseline, from the latest back to its last acceptance."""
    held: list[NightMark] = []
    has_recovered = False
    for night in reversed(nights):
        if (mark := night.marks.get(version)) is None or not mark.trials:
            continue
        if mark.standing == "held":
            held.append(mark)
        elif mark.standing == "out":
            held, has_recovered = [], False
        else:
            # Were a flaky scenario's failures all left out, it would seem to have always passed.
            if held and has_recovered and len(held) <= _LONGEST_FLUKE:
                yield from held
            held, has_recovered = [], True
            yield mark
            if night.is_acceptance:
                return


def _parts(night: Night) -> set[str]:
    return set(night.info.get("mergedFrom", [night.info["id"]]))
