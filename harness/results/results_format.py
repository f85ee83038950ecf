"""The shape of `results.json`, and of a dry run's estimate."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from harness.contract.documents import Kind, Verdict
from harness.contract.trial import Cause, Cost, Diagnosis, Event, Scored, Trial
from harness.results.chance import Count, Shift
from harness.results.gate_decision import GateFinding, NightlyChange
from harness.results.journal_format import GateMode, KnownFailure, RunInfo, Skipped

Summary = TypedDict("Summary", {"pass": int, "fail": int, "unknown": int, "skipped": int})

VerdictChange = Literal["newly-failing", "newly-unknown", "fixed", "unchanged", "new"]
Measure = Literal["passRate", "recallRate"]
SizeUnit = Literal["bytes", "tokens"]


class RunResult(RunInfo):
    """`stopped` says why it is not complete. `inputs` is a digest of the adapter's variables and code."""

    complete: bool
    finishedAt: str | None
    stopped: str | None


class RunCost(Cost):
    """With the gate's extra trials. Scenarios and trials for which nothing was sent are not among them."""

    scenarios: int
    trials: int


class Latency(TypedDict):
    """Milliseconds by nearest rank, over the `count` operations that succeeded. The others are counted in `failed`."""

    count: int
    failed: int
    p50: float | None
    p95: float | None
    p99: float | None


class Metrics(TypedDict):
    """Null where nothing was measured, or where a measurement is missing.

    `passRate` leaves out skipped scenarios. `meanTokens` and `maxTokens` are in `sizeUnit`. `missedPrompts`,
    `deduplicated` and `providerFailures` are divided by --repeat. In `latency`, `coldProbe` is a namespace's first.
    """

    passRate: float | None
    unknown: int
    skipped: int
    recallRate: float | None
    missedPrompts: float | None
    precision: float | None
    irrelevantInjectionRate: float | None
    meanTokens: float | None
    maxTokens: float | None
    sizeUnit: NotRequired[SizeUnit | None]  # of those two. Null too if some replies state their tokens and some do not
    deduplicated: float | None
    providerFailures: float | None
    maxLatencyMs: float | None
    latency: dict[str, Latency]


class Category(TypedDict):
    summary: Summary
    metrics: Metrics


class FailingCheck(TypedDict):
    check: str  # as an entry's `checks` would name it
    reason: str
    listed: bool  # the entry's `checks` has it. Without `checks`, all but a leak counts as listed


class KnownFailureResult(KnownFailure):
    """`unknown` means that evidence is missing, which no entry excuses. `exceeded`: more fails than it lists."""

    status: Literal["excused", "exceeded", "expired", "passing", "unknown"]
    failing: NotRequired[list[FailingCheck]]  # over all trials, each once


class TrialCount(TypedDict):
    """Trials that were cut short are not among them."""

    passed: int
    trials: int


class Question(TypedDict):
    """A probe that names `relevant` memories."""

    id: str
    prompt: str
    relevant: list[str]
    outcomes: str  # a character for each trial: 1 if the hits had all of those memories, 0 if not, ? if unknown


class Average(TypedDict):
    value: float
    count: int  # of the measurements behind it


class Measures(TypedDict):
    """What is kept of a scenario's trials for comparing runs."""

    outcomes: str  # a character for each trial: 1 for a pass, 0 for a fail, ? for an unknown
    questions: list[Question]
    costs: dict[str, Average]  # probeMs, writeMs, replySize, and a trial's model calls, inputTokens and outputTokens


class Finding(TypedDict):
    """How two runs differ in one measure, over the scenarios or the questions that have a known outcome in both."""

    measure: Measure
    before: float
    now: float
    interval: list[float]  # the least and the most that `now` less `before` may really be
    chance: float  # that equal systems would differ as much
    beyondChance: Shift | None
    fixed: dict[str, int]  # by scenario: how many failed in some trial before, and in none now
    broke: dict[str, int]
    paired: int
    leftOut: int  # those that a run did not play, or in which it has only unknowns
    trials: int  # the most of each run's that one scenario or question gave
    splitScenarios: bool  # some questions of one scenario counted as separate evidence


class SinceBaseline(TypedDict):
    """A scenario against the run that --baseline names. `was`, `before` and `measures` are of that run."""

    change: VerdictChange
    was: Verdict | None
    otherCause: NotRequired[str]  # of its failure in the baseline, if it now fails for another
    before: NotRequired[TrialCount]  # in the baseline, if it has the scenario
    beyondChance: NotRequired[Shift | None]
    measures: NotRequired[Measures]  # in the baseline


class BaselineResult(TypedDict):
    """The run that --baseline names. `absent` has those of its scenarios that this run did not play."""

    id: str
    startedAt: str
    adapter: str
    changes: dict[VerdictChange, int]
    absent: dict[str, Verdict]
    before: NotRequired[TrialCount]  # these three cover the scenarios that both runs have counts of
    now: NotRequired[TrialCount]
    beyondChance: NotRequired[Shift | None]  # of the pass rate
    findings: NotRequired[list[Finding]]


class Suspect(TypedDict):
    """The counts behind a finding, or behind holding the night out of the baseline."""

    part: str | None  # a probe, or a check or value of one. Null for the scenario as a whole
    before: TrialCount
    tonight: TrialCount
    sinceHeld: NotRequired[TrialCount]  # over the held nights and this one, without extra trials


class AgainstHistory(TypedDict):
    """A `finding` turns the gate red. `chance` is that of so few passes tonight, if nothing has changed."""

    finding: GateFinding | None
    before: TrialCount
    tonight: TrialCount  # with the extra trials
    extraTrials: int
    chance: float
    thin: bool
    suspect: NotRequired[Suspect]


class WholeRunChange(TypedDict):
    """Over the scenarios that have a baseline, and without extra trials."""

    change: NightlyChange
    tonight: TrialCount
    expected: float  # passes, at the baselines' rates
    chance: float


class GateResult(TypedDict):
    """The run against its --history.

    The lists hold scenarios: `findings` turn it red, `watched` may have fallen, `noLongerPlayed` are newly skipped, and
    `thin` have too few earlier trials to show any fall. `onlyCollapseShows` counts those with too few to show a fall
    to half in one night.
    """

    mode: GateMode  # with "verdicts", nothing here bears on the exit code
    verdict: Verdict
    history: str
    readOnly: NotRequired[bool]  # the run was not added to the history
    nights: int  # in the history before this run
    setupChanged: bool
    changes: dict[NightlyChange, int]
    findings: list[str]
    watched: NotRequired[list[str]]  # their baselines hold until later nights decide
    noLongerPlayed: NotRequired[list[str]]
    wholeRun: WholeRunChange | None
    extraTrials: int
    stoppedShort: int  # trials, with those that never ran and those that lack a part of a reply
    thin: list[str]
    onlyCollapseShows: int  # of the scenarios that always passed


class JudgeResult(TypedDict):
    """Counts of probes. An output without a verdict neither agrees nor disagrees."""

    asked: int
    errors: int
    agreed: int
    disagreed: int


class LeftoverResult(TypedDict):
    namespace: str
    error: str | None


class Outline(TypedDict):
    """A scenario's result, less its trials. `reason` and `cause` are those of the first trial with its verdict."""

    id: str
    file: str
    line: int
    category: str
    kind: Kind
    description: NotRequired[str]
    tags: list[str]
    verdict: Verdict
    reason: str | None
    cause: Cause | None
    flaky: bool
    passedTrials: int
    countedTrials: NotRequired[int]  # those that were not cut short
    measures: NotRequired[Measures]
    trialsNotRun: NotRequired[int]  # `trials` has a stand-in for each of the first three
    retries: int
    restarts: int
    ms: float
    reproduce: str
    knownFailure: NotRequired[KnownFailureResult]
    baseline: NotRequired[SinceBaseline]
    change: NotRequired[NightlyChange | None]  # against the history; null if no trial ran to its end
    gate: NotRequired[AgainstHistory]
    diagnosis: NotRequired[Diagnosis]  # of its first failed probe
    sinceKept: NotRequired[Verdict]  # after `recheck`: the verdict on what had passed in the kept run
    judgeDisagreed: NotRequired[int]


AbsenceReason = Literal[
    "erased",
    "deleted",
    "replaced",  # by an update
    "expired",
    "not-removed",  # no request removed it. The system may have been told to forget it
    "refused",  # only a change that should be turned down told it
    "colleague",  # it is private to another member than the one who searched
    "other-tenant",
    "never-told",
    "kept-run",  # a recheck has only the searches
]


class Sighting(TypedDict):
    request: Event
    place: str
    text: str


class SearchedPlace(TypedDict):
    name: str
    count: int  # of the texts that it held


class Search(TypedDict):
    request: Event
    listed: bool  # false if the adapter has no `list`, so that the store was not searched
    places: list[SearchedPlace]


class Absence(TypedDict):
    """The evidence for one value of a passing `nowhere`. Its events are those of the trial's history."""

    value: str | dict[str, Any]  # as the scenario wrote it
    reason: AbsenceReason
    told: Event | None  # its `text` has only the words around the value
    shown: Sighting | None  # a reply that had the value, before any removal
    removals: list[Event]
    between: NotRequired[list[Event]]  # actions before the last search, and writes that may have asked to forget
    searches: list[Search]


class ScenarioResult(Outline):
    """`reason`, `cause` and `diagnosis` are those of its first trial with the worst verdict.

    `change` and `gate` compare it with the --history, and `sinceKept` with the run that `recheck` asked again.
    `absences` is the evidence for each passing `nowhere`. `extraTrials` are the gate's, and count in no verdict.
    """

    absences: NotRequired[list[Absence]]  # of its first trial, if it passed and has a `nowhere`
    trials: list[Trial]
    extraTrials: NotRequired[list[Trial]]


class Head(TypedDict):
    """All of the results but the scenarios."""

    formatVersion: int
    run: RunResult
    verdict: Verdict
    exitCode: int
    summary: Summary
    cost: NotRequired[RunCost | None]  # null if some trials do not say what they cost, as in the oldest runs
    metrics: Metrics
    categories: dict[str, Category]
    thresholds: Scored | None
    knownFailures: dict[str, KnownFailureResult]
    baseline: BaselineResult | None
    gate: NotRequired[GateResult | None]
    judge: JudgeResult | None
    diagnoses: NotRequired[dict[str, int]]  # failed scenarios by cause, the commonest first
    skipped: list[Skipped]
    leftovers: list[LeftoverResult]


class Results(Head):
    """`verdict` is the worst of the scenarios and the thresholds, and at best unknown if the run is incomplete.

    `exitCode` takes known failures or the gate into account. `diagnoses` counts the failed scenarios by cause.
    `leftovers` are the namespaces that are still on the system. A later release may add keys.
    """

    scenarios: list[ScenarioResult]


# What `harness replay --dry-run --json` prints.


class ScenarioEstimate(Cost):
    """The writes and probes are those of all its `trials`."""

    id: str
    file: str
    line: int
    category: str
    trials: int


class Estimate(TypedDict):
    formatVersion: int
    dryRun: Literal[True]
    adapter: str
    cost: RunCost
    trialsAlreadyPlayed: int  # with --resume
    scenarios: list[ScenarioEstimate]
    skipped: list[Skipped]
    unplayable: list[Skipped]  # the run would call them unknown, and send nothing for them
    unsetVariables: list[str]
    caveats: list[str]


def gate_decides(head: Head) -> bool:
    """Whether the gate gives the exit code."""
    gate = head.get("gate")
    return gate is not None and gate["mode"] == "changes"


def count_of(outline: Outline) -> Count:
    """A trial that was cut short says nothing of the memory, so it is in no count."""
    return Count(outline["passedTrials"], outline["countedTrials"]) if "countedTrials" in outline else Count()


def as_result(count: Count) -> TrialCount:
    return {"passed": count.passed, "trials": count.trials}
