"""Reads and writes a history file.

The file's first line names the format and the adapter. The second lists every version of a scenario that it has met.
A night names them by ranges of their places in that list, so a night of a thousand scenarios takes about a kilobyte.
"""

import io
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, NotRequired

from filelock import FileLock, Timeout
from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from harness.contract.documents import Verdict
from harness.contract.errors import ContractError
from harness.results.chance import Shift
from harness.results.folder import write_atomically
from harness.results.gate_decision import (
    UNNAMED_LEAK,
    BaselineRole,
    Failures,
    GateFinding,
    GateRuling,
    NightlyChange,
    ScenarioCounts,
)
from harness.results.journal_format import POSSIBLE_COUNTS, Planned, content_digest
from harness.results.validation import check_shape, check_version, damaged
from harness.text.display import compact_json

HISTORY_VERSION = 1

_SECONDS_TO_WAIT = 120

ScenarioVersion = tuple[str, str]  # a scenario's id and its own digest


class NightMark(NamedTuple):
    """What one night showed of one scenario. The counts leave out extra trials."""

    passed: int
    trials: int
    change: NightlyChange | None = "same"
    standing: BaselineRole = "in"
    finding: GateFinding | None = None
    cause: str | None = None
    leaks: frozenset[str] = frozenset()  # a digest of each
    failed: Failures = ()


class Milliseconds(TypedDict):
    p50: float
    p95: float


class NightInfo(TypedDict):
    id: str
    mergedFrom: NotRequired[list[str]]
    startedAt: str
    setup: str  # the adapter's fingerprint
    labels: dict[str, str]
    complete: bool
    verdict: Verdict  # as its exit code says
    ungated: NotRequired[bool]  # the gate did not give that exit code
    outage: NotRequired[bool]  # some scenario could not reach the system
    beyondChance: Shift | None  # of the run as a whole
    latency: dict[str, Milliseconds]  # by operation
    skipped: NotRequired[list[str]]  # in an acceptance: scenarios that the adapter need no longer support


@dataclass(frozen=True)
class Night:
    """A run, or with `is_acceptance` the scenarios of a run that were taken as the new normal."""

    info: NightInfo
    marks: dict[ScenarioVersion, NightMark]
    is_acceptance: bool = False
    line: str = field(default="", compare=False)  # as it was read. It is written back unchanged

    @property
    def run_ids(self) -> set[str]:
        """A merge has another id whenever its shards differ, so it is also known by theirs."""
        return {self.info["id"], *self.info.get("mergedFrom", ())}


@dataclass
class StoredHistory:
    adapter: str | None = None  # None until it has a night
    nights: list[Night] = field(default_factory=list)
    is_torn: bool = False  # its last line was cut off, and is left out
    versions: list[ScenarioVersion] = field(default_factory=list)  # by number
    # For each digest of a scenario without its labels: the digest under which the history first met that scenario.
    known_as: dict[str, str] = field(default_factory=dict)

    def version_of(self, planned: Planned) -> ScenarioVersion:
        """Notes a scenario that is new, so that it keeps its nights when only its labels are edited."""
        digest = content_digest(planned)
        if "unlabelled" in planned:
            digest = self.known_as.setdefault(planned["unlabelled"], digest)
        return planned["id"], digest


# Nights.


def mark_of(evidence: ScenarioCounts, ruling: GateRuling, cause: str | None = None) -> NightMark:
    return NightMark(
        *evidence.planned, ruling.change, ruling.standing, ruling.finding, cause, evidence.leaks, evidence.failed
    )


def nights_before(nights: Sequence[Night], run_ids: set[str]) -> Sequence[Night]:
    """The nights before this run, if it is among them, or else all. No run is held against itself or a later one."""
    return nights[: next((at for at, night in enumerate(nights) if night.run_ids & run_ids), len(nights))]


def with_night(nights: Sequence[Night], night: Night) -> list[Night]:
    """A run that is there already, as after --resume or a second merge, is replaced in its place."""
    same = [it for it in nights if not it.is_acceptance and it.run_ids & night.run_ids]
    if any(_merged_ids(night) < _merged_ids(it) for it in same):
        return list(nights)  # a merge of more of these shards is there
    at = nights.index(same[0]) if same else len(nights)
    return [*nights[:at], night, *(it for it in nights[at:] if it not in same)]


def _merged_ids(night: Night) -> set[str]:
    return set(night.info.get("mergedFrom", [night.info["id"]]))


# The file.


class _Header(TypedDict):
    type: Literal["history"]
    formatVersion: int
    adapter: str


class _Scenarios(TypedDict):
    type: Literal["scenarios"]
    scenarios: list[Annotated[list[str], Field(min_length=2, max_length=2)]]
    knownAs: NotRequired[dict[str, str]]


class _Group(TypedDict):
    """The fields of a `NightMark`, and the scenarios that have it."""

    scenarios: Annotated[str, Field(pattern=r"^[0-9]{1,9}(-[0-9]{1,9})?(,[0-9]{1,9}(-[0-9]{1,9})?)*$")]
    passed: Annotated[int, Field(ge=0)]
    trials: Annotated[int, Field(ge=0, le=10**7)]
    change: NightlyChange | None
    standing: BaselineRole
    finding: GateFinding | None
    cause: str | None
    leaked: bool
    leaks: NotRequired[list[str]]
    failed: NotRequired[dict[str, int]]


def _possible_failures(group: _Group) -> _Group:
    if not all(0 < count <= group["trials"] for count in group.get("failed", {}).values()):
        raise ValueError("a probe failed in no trial, or in more trials than were played")
    return group


class _NightLine(TypedDict):
    type: Literal["night", "accept"]
    run: NightInfo
    results: list[Annotated[_Group, POSSIBLE_COUNTS, AfterValidator(_possible_failures)]]


def read_history(path: Path) -> StoredHistory:
    """A file that is not there, or is empty, is a history without nights."""
    if path.exists() and not path.is_file():
        raise ContractError(f"{path}: a history is a plain file, such as nights.jsonl.")
    data = path.read_bytes() if path.exists() else b""
    history = StoredHistory()
    # A torn line may end in half a character, which must not cost the other nights.
    lines = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").readlines()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        # Some other file of one line must not pass for a torn history, and be written over.
        is_ours = history.adapter is not None or '{"type":"history"'.startswith(line.strip()[:17])
        if record is None and is_ours and not any(map(str.strip, lines[number:])):
            history.is_torn = True
        else:
            _take(history, record, line.strip(), f"{path}:{number}")
    return history


@contextmanager
def changing_history(path: Path) -> Iterator[StoredHistory]:
    """Other runs wait until the block ends. A reader sees the old file or the whole new one."""
    real = path.resolve()
    real.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(real.with_name(f".{real.name}.lock"), timeout=_SECONDS_TO_WAIT):
            history = read_history(path)
            yield history
            write_atomically(real, (line + "\n" for line in _lines(history)))
    except Timeout:
        raise ContractError(f"{path}: another run has been writing it for {_SECONDS_TO_WAIT} seconds.") from None


def _take(history: StoredHistory, record: Any, line: str, place: str) -> None:
    kind = record.get("type") if isinstance(record, dict) else None
    if history.adapter is None:
        if kind != "history":
            raise ContractError(f"{place}: this is not a history file. Name a new file, or one that --history wrote.")
        check_version(record, HISTORY_VERSION, place)
        check_shape(_Header, record, place)
        history.adapter = record["adapter"]
    elif kind == "scenarios" and not history.versions:
        check_shape(_Scenarios, record, place)
        history.versions = [(name, digest) for name, digest in record["scenarios"]]
        history.known_as = record.get("knownAs", {})
    elif kind in ("night", "accept"):
        check_shape(_NightLine, record, place)
        marks = _marks(record["results"], history.versions, place)
        history.nights.append(Night(record["run"], marks, kind == "accept", line))
    else:
        raise damaged(place, "it is no line of a history")


def _marks(groups: list[_Group], versions: list[ScenarioVersion], place: str) -> dict[ScenarioVersion, NightMark]:
    marks: dict[ScenarioVersion, NightMark] = {}
    for it in groups:
        leaks = frozenset(it.get("leaks", [UNNAMED_LEAK] if it["leaked"] else []))
        failed = tuple(it.get("failed", {}).items())
        mark = NightMark(
            it["passed"], it["trials"], it["change"], it["standing"], it["finding"], it["cause"], leaks, failed
        )
        named: list[ScenarioVersion] = []
        for span in it["scenarios"].split(","):
            first, _, last = span.partition("-")
            if (end := int(last or first) + 1) > len(versions):
                raise damaged(place, "it names a scenario that no earlier line lists")
            named += versions[int(first) : end]
        marks.update(dict.fromkeys(named, mark))
    return marks


def _lines(history: StoredHistory) -> Iterator[str]:
    numbers = {version: number for number, version in enumerate(history.versions)}
    fresh = [night for night in history.nights if not night.line]
    added = sorted({version for night in fresh for version in night.marks} - numbers.keys())
    numbers.update((version, number) for number, version in enumerate(added, len(history.versions)))
    yield compact_json({"type": "history", "formatVersion": HISTORY_VERSION, "adapter": history.adapter})
    yield compact_json({"type": "scenarios", "scenarios": [*history.versions, *added], "knownAs": history.known_as})
    for night in history.nights:
        yield night.line or _night_line(night, numbers)


def _night_line(night: Night, numbers: dict[ScenarioVersion, int]) -> str:
    groups: defaultdict[NightMark, list[int]] = defaultdict(list)
    for version, mark in night.marks.items():
        groups[mark].append(numbers[version])
    results = [_group(mark, members) for mark, members in groups.items()]
    return compact_json({"type": "accept" if night.is_acceptance else "night", "run": night.info, "results": results})


def _group(mark: NightMark, members: list[int]) -> dict[str, Any]:
    group = {**mark._asdict(), "leaked": bool(mark.leaks), "scenarios": _as_ranges(members)}
    details = {"leaks": sorted(group.pop("leaks")), "failed": dict(group.pop("failed"))}
    return group | {key: value for key, value in details.items() if value}


def _as_ranges(numbers: list[int]) -> str:
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)
