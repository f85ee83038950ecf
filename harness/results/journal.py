"""Writes and reads `journal.jsonl`, the one file of a run that must survive a kill."""

import json
import threading
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from harness.contract.errors import ContractError
from harness.contract.trial import NamespaceStatus, Trial
from harness.results.journal_format import Closed, Ended, Gated, JournalRecord, Loaded, Plan, Played
from harness.results.validation import check_record
from harness.text.display import compact_json

NEVER_ENDED = "the run was killed, or is still going"


@dataclass
class Leftover:
    """A namespace that was not removed, with all that is needed to remove it."""

    saved: dict[str, Any] = field(default_factory=dict)
    memories: dict[str, dict[str, Any]] = field(default_factory=dict)
    error: str | None = None
    status: NamespaceStatus | None = None  # unknown until a clean-up has failed


class Place(NamedTuple):
    """Where a trial's line begins."""

    journal: Path
    offset: int


@dataclass
class Index:
    """What counts in a journal, and where each trial lies. It holds no trial, so it stays small."""

    plan: Plan
    end: Ended | None
    places: dict[tuple[str, int], Place]  # by scenario and trial number
    leftovers: dict[str, Leftover]
    gate: Gated | None = None
    extra: dict[str, list[Place]] = field(default_factory=dict)  # the gate's extra trials, by scenario
    code: list[Loaded] = field(default_factory=list)

    @property
    def stopped(self) -> str | None:
        """Why the run is incomplete, if it is."""
        if self.end is None:
            return NEVER_ENDED
        if self.end["stopped"]:
            return self.end["stopped"]
        planned = len(self.plan["scenarios"]) * self.plan["run"]["repeat"]
        return "trials are missing from the journal" if len(self.places) < planned else None

    def planned_places(self, scenario: str) -> list[Place | None]:
        """Where each of the scenario's planned trials lies, in order. None stands for one that never ran."""
        return [self.places.get((scenario, number)) for number in range(1, self.plan["run"]["repeat"] + 1)]


class Journal:
    """Appends whole lines from any thread. Nothing is buffered, so a kill can damage only the last line."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._file = path.open("a+b", buffering=0)
        self._size = self._drop_torn_line()

    def append(self, record: JournalRecord) -> None:
        line = compact_json(record).encode() + b"\n"
        with self._lock:
            try:
                written = 0
                while written < len(line):
                    written += self._file.write(line[written:])
            except OSError as error:
                # On a full disk, half a line would spoil the next one that fits.
                self._file.truncate(self._size)
                raise OSError(error.errno, error.strerror, self._file.name) from None
            self._size += written

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _drop_torn_line(self) -> int:
        with open(self._file.fileno(), "rb", closefd=False) as lines:
            lines.seek(0)
            whole = sum(len(line) for line in lines if line.endswith(b"\n"))
        self._file.truncate(whole)
        return whole


class TrialReader(ExitStack):
    """Reads trials by place. Each journal stays open until the block ends."""

    def __init__(self) -> None:
        super().__init__()
        self._files: dict[Path, BinaryIO] = {}

    def line(self, place: Place) -> str:
        if place.journal not in self._files:
            self._files[place.journal] = self.enter_context(place.journal.open("rb"))
        file = self._files[place.journal]
        file.seek(place.offset)
        return file.readline().decode("utf-8-sig")

    def trial(self, place: Place) -> Trial:
        played: Played = json.loads(self.line(place))
        return played["trial"]


def read_journal(
    path: Path, *, is_ours: bool = False, skips_trials: bool = False
) -> Iterator[tuple[int, JournalRecord]]:
    """Yields each record with its byte offset. A torn last line is dropped, and damage anywhere else is an error.

    `is_ours` says that this process wrote or checked every line. A run must not refuse its own finished trials.
    """
    offset = 0
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):
                return
            if line.strip() and not (skips_trials and line.startswith(b'{"type":"trial"')):
                try:
                    record = json.loads(line)
                except (ValueError, RecursionError):
                    raise ContractError(f"{path}:{number}: this line of the journal is damaged") from None
                if not is_ours:
                    check_record(record, f"{path}:{number}")
                yield offset, record
            offset += len(line)


def index_journal(journal: Path, *, is_ours: bool = False) -> Index:
    plan: Plan | None = None
    end: Ended | None = None
    gate: Gated | None = None
    found: dict[tuple[str, str, int], Place] = {}
    leftovers: dict[str, Leftover] = {}
    code: list[Loaded] = []
    for offset, record in read_journal(journal, is_ours=is_ours):
        if record["type"] == "trial":
            found[record["scenario"], record["digest"], record["number"]] = Place(journal, offset)
        elif record["type"] == "plan":
            plan, end = record, None
            if plan.get("afresh"):
                found, code = {}, []
        elif record["type"] == "code":
            code.append(record)
        elif record["type"] == "end":
            end = record
        elif record["type"] == "gate":
            gate = record
        else:
            track_namespace(leftovers, record)
    if plan is None:
        raise ContractError(f"{journal}: the run ended before it had planned anything")
    index, repeat = Index(plan, end, {}, leftovers, gate, code=code), plan["run"]["repeat"]
    for planned in plan["scenarios"]:
        name, digest = planned["id"], planned["digest"]
        for number in range(1, repeat + 1):
            if place := found.get((name, digest, number)):
                index.places[name, number] = place
        number = repeat + 1
        while place := found.get((name, digest, number)):
            index.extra.setdefault(name, []).append(place)
            number += 1
    return index


def leftovers_in(journal: Path) -> dict[str, Leftover]:
    leftovers: dict[str, Leftover] = {}
    for _, record in read_journal(journal, skips_trials=True):
        track_namespace(leftovers, record)
    return leftovers


def track_namespace(leftovers: dict[str, Leftover], record: JournalRecord) -> None:
    """Brings `leftovers` up to date with one more record."""
    if record["type"] == "namespace":
        leftover = leftovers.setdefault(record["namespace"], Leftover())
        saved = leftover.memories.setdefault(record["memory"], {}) if "memory" in record else leftover.saved
        saved.update(record.get("saved", {}))
    elif record["type"] == "cleanup" and record["namespace"] in leftovers:
        if "error" in record:
            leftover = leftovers[record["namespace"]]
            leftover.error, leftover.status = record["error"], record.get("status") or _guessed_status(record)
        else:
            del leftovers[record["namespace"]]


def _guessed_status(record: Closed) -> NamespaceStatus:
    """The oldest journals of format 1 hold no status, so only the error's text can tell."""
    return "not-found" if "HTTP 404" in record["error"] else "in-doubt"
