"""Reads and writes a history file.

Its first line names the format and the adapter. The second lists every version of a scenario that it has met, and a
night names them by ranges of their places in that list. So a night of a thousand scenarios takes about a kilobyte.
"""

import io
import json
import os
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from harness.core.display import compact_json
from harness.core.errors import ContractError
from harness.results.history.decision import BaselineRole, GateFinding, NightlyChange
from harness.results.history.nights import Night, NightInfo, NightMark, ScenarioVersion
from harness.results.validation import check_shape, damaged

HISTORY_VERSION = 1

_SECONDS_TO_WAIT = 120


class _Header(TypedDict):
    type: Literal["history"]
    formatVersion: int
    adapter: str


class _Scenarios(TypedDict):
    type: Literal["scenarios"]
    scenarios: list[Annotated[list[str], Field(min_length=2, max_length=2)]]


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


class _NightLine(TypedDict):
    type: Literal["night", "accept"]
    run: NightInfo
    results: list[_Group]


@dataclass
class StoredHistory:
    adapter: str | None = None  # None until it has a night
    nights: list[Night] = field(default_factory=list)
    is_torn: bool = False  # its last line was cut off, and is left out
    versions: list[ScenarioVersion] = field(default_factory=list)  # by number
    # Each night's line, by the night's `id()`, since writing a thousand nights anew would be slow.
    lines: dict[int, tuple[Night, str]] = field(default_factory=dict)


def read_history(path: Path) -> StoredHistory:
    """A file that is not there, or is empty, is a history without nights."""
    if path.exists() and not path.is_file():
        raise ContractError(f"{path}: a history is a plain file, such as nights.jsonl.")
    data = path.read_bytes() if path.exists() else b""
    history = StoredHistory()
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
    from filelock import FileLock, Timeout  # here, because it is slow to import and a reader needs no lock

    real = path.resolve()
    real.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(real.with_name(f".{real.name}.lock"), timeout=_SECONDS_TO_WAIT):
            history = read_history(path)
            yield history
            _replace(real, _lines(history))
    except Timeout:
        raise ContractError(f"{path}: another run has been writing it for {_SECONDS_TO_WAIT} seconds.") from None


def _take(history: StoredHistory, record: Any, line: str, place: str) -> None:
    kind = record.get("type") if isinstance(record, dict) else None
    if history.adapter is None:
        if kind != "history":
            raise ContractError(f"{place}: this is not a history file. Name a new file, or one that --history wrote.")
        if isinstance(version := record.get("formatVersion"), int) and version != HISTORY_VERSION:
            raise ContractError(f"{place}: format version {version} needs a newer release of the harness")
        check_shape(_Header, record, place)
        history.adapter = record["adapter"]
    elif kind == "scenarios" and not history.versions:
        check_shape(_Scenarios, record, place)
        history.versions = [(name, digest) for name, digest in record["scenarios"]]
    elif kind in ("night", "accept"):
        check_shape(_NightLine, record, place)
        night = Night(record["run"], _marks(record["results"], history.versions, place), kind == "accept")
        history.nights.append(night)
        history.lines[id(night)] = night, line
    else:
        raise damaged(place, "it is no line of a history")


def _marks(groups: list[_Group], versions: list[ScenarioVersion], place: str) -> dict[ScenarioVersion, NightMark]:
    marks: dict[ScenarioVersion, NightMark] = {}
    for it in groups:
        if it["passed"] > it["trials"]:
            raise damaged(place, "more trials passed than were played")
        mark = NightMark(
            it["passed"], it["trials"], it["change"], it["standing"], it["finding"], it["cause"], it["leaked"]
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
    fresh = [night for night in history.nights if id(night) not in history.lines]
    added = sorted({version for night in fresh for version in night.marks} - numbers.keys())
    numbers.update((version, number) for number, version in enumerate(added, len(history.versions)))
    yield compact_json({"type": "history", "formatVersion": HISTORY_VERSION, "adapter": history.adapter})
    yield compact_json({"type": "scenarios", "scenarios": [*history.versions, *added]})
    for night in history.nights:
        yield history.lines[id(night)][1] if id(night) in history.lines else _night_line(night, numbers)


def _night_line(night: Night, numbers: dict[ScenarioVersion, int]) -> str:
    groups: defaultdict[NightMark, list[int]] = defaultdict(list)
    for version, mark in night.marks.items():
        groups[mark].append(numbers[version])
    results = [{**mark._asdict(), "scenarios": _as_ranges(members)} for mark, members in groups.items()]
    return compact_json({"type": "accept" if night.is_acceptance else "night", "run": night.info, "results": results})


def _as_ranges(numbers: list[int]) -> str:
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)


def _replace(path: Path, lines: Iterable[str]) -> None:
    """Unlike a report, a history cannot be made again. So it reaches the disk before it replaces the old one."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(line + "\n" for line in lines)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
