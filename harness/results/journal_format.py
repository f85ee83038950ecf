"""The lines of `journal.jsonl`. Every other file of a run can be made again from them."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from harness.contract.documents import Kind
from harness.contract.trial import NamespaceStatus, Trial

FORMAT_VERSION = 1
OWN_DIGEST = 32  # characters of a planned digest; the rest is the adapter's

GateMode = Literal["verdicts", "changes"]


def _possible(counts: dict[str, Any]) -> dict[str, Any]:
    if counts["passed"] > counts["trials"]:
        raise ValueError("more trials passed than were played")
    return counts


POSSIBLE_COUNTS = AfterValidator(_possible)


class Shard(TypedDict):
    index: int  # counted from 1
    count: int
    suite: str  # a digest of the whole selection, so that shards of different suites are not merged


class RunInfo(TypedDict):
    id: str
    startedAt: str
    adapter: str  # as the user named it, less any password
    target: NotRequired[str]  # the service's address, less any password
    leaves: NotRequired[str]  # what the system keeps of each namespace after clean-up, in its adapter's words
    inputs: NotRequired[str]  # only in runs of release 1: a digest of the adapter's variables and code
    harnessVersion: str
    repeat: Annotated[int, Field(ge=1)]
    labels: dict[str, str]
    shard: NotRequired[Shard]
    options: list[str]  # what follows `harness replay FILE` to play a scenario again in the same way
    mergedFrom: NotRequired[list[str]]  # only in a merge: the ids of the runs that it joins
    missingShards: NotRequired[list[int]]  # only in a merge


class Planned(TypedDict):
    id: str
    file: str
    line: int
    shared: NotRequired[bool]  # the file holds several scenarios, so playing this one again takes `-k`
    category: str
    kind: Kind
    description: NotRequired[str]
    tags: list[str]
    digest: str  # the scenario's own digest and then the adapter's fingerprint; a trial counts only while it matches
    untagged: NotRequired[str]  # the scenario's own digest without its tags, if it has any
    unlabelled: NotRequired[str]  # a digest of only what can change its verdict


class Skipped(TypedDict):
    id: str
    file: str
    line: int
    category: str
    reason: str


class KnownFailure(TypedDict):
    reason: str
    until: NotRequired[str]  # the last day on which it excuses, by the date of the run's `startedAt`
    checks: NotRequired[list[str]]  # it excuses only these: values, names of checks, or `check: value`


class Plan(TypedDict):
    """The first record of a journal. `--resume` appends another, and only the last one counts."""

    type: Literal["plan"]
    formatVersion: int
    run: RunInfo
    scenarios: list[Planned]
    skipped: list[Skipped]
    knownFailures: dict[str, KnownFailure]
    thresholds: dict[str, Any] | None  # bounds on the whole run's metrics
    keep: NotRequired[bool]  # the run leaves its namespaces in place
    afresh: NotRequired[bool]  # the adapter's code has changed, so no trial or code before this line counts


class Opened(TypedDict):
    """Written before a namespace, or a value saved in it, is first used."""

    type: Literal["namespace"]
    namespace: str
    memory: NotRequired[str]  # the id of the memory that `saved` belongs to; without it, the namespace's own values
    saved: NotRequired[dict[str, Any]]


class Closed(TypedDict):
    """A namespace was removed, or with `error` could not be. One that was never removed is a leftover."""

    type: Literal["cleanup"]
    namespace: str
    error: NotRequired[str]
    status: NotRequired[NamespaceStatus]  # beside an error: what was known of the namespace then


class Moved(TypedDict):
    """`recheck` found the run's namespaces at another address, so `clean` may be pointed there too."""

    type: Literal["moved"]
    target: str


class CodeFile(TypedDict):
    name: str
    path: str
    digest: str


class Loaded(TypedDict):
    """Further files of the adapter's code. It comes before the first trial that may have run them."""

    type: Literal["code"]
    files: list[CodeFile]


class Played(TypedDict):
    """A finished trial. A later line for the same scenario and number replaces an earlier one."""

    type: Literal["trial"]
    scenario: str
    digest: str
    number: int  # counted from 1; above the run's `repeat`, it is an extra trial of the gate's
    trial: Trial


class Ended(TypedDict):
    """A run is complete when this follows its last plan, `stopped` is null, and every planned trial is there."""

    type: Literal["end"]
    finishedAt: str
    stopped: str | None  # why the run ended early, and so the reason of each trial that is missing


class _Passes(TypedDict):
    passed: Annotated[int, Field(ge=0)]
    trials: int


class PartBaseline(_Passes):
    held: NotRequired[Annotated[_Passes, POSSIBLE_COUNTS]]
    streak: NotRequired[int]


class BaselineCount(PartBaseline):
    """The fields of a `Normal`."""

    leaks: bool  # it was accepted as leaking
    acceptedLeaks: NotRequired[list[str]]
    parts: NotRequired[dict[str, Annotated[PartBaseline, POSSIBLE_COUNTS]]]


class Gated(TypedDict):
    """What the history said before this run. Only the last such record counts."""

    type: Literal["gate"]
    mode: GateMode
    history: str  # the file, as the user named it
    readOnly: NotRequired[bool]  # the run is not added to it
    nights: int
    suiteSize: int  # scenarios in all shards
    setupChanged: bool  # the adapter was edited since the last night
    baselines: dict[str, Annotated[BaselineCount, POSSIBLE_COUNTS]]  # by scenario; one that has none is left out
    varying: NotRequired[Annotated[int, Field(ge=0)]]  # scenarios of all shards that lately both passed and failed
    noLongerPlayed: NotRequired[list[str]]  # skipped now, though earlier nights played them


JournalRecord = Plan | Opened | Closed | Moved | Loaded | Played | Ended | Gated


def is_one_of_several_shards(run: RunInfo) -> bool:
    """The one shard of `--shard 1/1` is the whole suite."""
    return "shard" in run and run["shard"]["count"] > 1


def content_digest(planned: Planned) -> str:
    """The digest of the scenario alone, without its tags, so that retagging does not cost it its history."""
    return planned.get("untagged", planned["digest"][:OWN_DIGEST])


def adapter_fingerprint(plan: Plan) -> str:
    return min((planned["digest"][OWN_DIGEST:] for planned in plan["scenarios"]), default="")


def are_comparable(fingerprint: str, other: str) -> bool:
    """Whether one method made both. If not, they differ even where the adapter is the same."""
    return fingerprint.rpartition(".")[0] == other.rpartition(".")[0]


def was_edited(then: str, now: str) -> bool:
    """Whether two fingerprints show that the adapter was edited in between."""
    return then != now and are_comparable(then, now)
