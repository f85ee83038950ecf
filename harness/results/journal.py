"""Writes and reads `journal.jsonl`, the one file of a run that must survive a kill."""

import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.core.display import compact_json
from harness.core.errors import ContractError
from harness.core.trial import NamespaceStatus
from harness.results.journal_format import Closed, JournalRecord
from harness.results.validation import check_record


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


def read_journal(
    path: Path, *, is_ours: bool = False, needs_trials: bool = True
) -> Iterator[tuple[int, JournalRecord]]:
    """Each record with its byte offset. A torn last line is dropped, and damage anywhere else is an error.

    `is_ours` skips the validation, for a journal whose every line this process has just written or read.
    Without `needs_trials` the trials are left out, which saves most of the work.
    """
    offset = 0
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):
                return
            if line.strip() and (needs_trials or not _is_trial(line)):
                yield offset, json.loads(line) if is_ours else _checked(line, f"{path}:{number}")
            offset += len(line)


def _is_trial(line: bytes) -> bool:
    """False for a damaged line, since another record may have run into it."""
    try:
        return line.startswith(b'{"type":"trial",') and bool(json.loads(line))
    except (ValueError, RecursionError):
        return False


def _checked(line: bytes, place: str) -> JournalRecord:
    try:
        record: JournalRecord = json.loads(line)
    except (ValueError, RecursionError):
        raise ContractError(f"{place}: this line of the journal is damaged") from None
    check_record(record, place)
    return record


@dataclass
class Leftover:
    """A namespace that was not removed, with all that is needed to remove it."""

    saved: dict[str, Any] = field(default_factory=dict)
    memories: dict[str, dict[str, Any]] = field(default_factory=dict)
    error: str | None = None
    status: NamespaceStatus | None = None  # unknown until a clean-up has failed


def track_namespace(leftovers: dict[str, Leftover], record: JournalRecord) -> None:
    """Brings `leftovers` up to date with one more record."""
    if record["type"] == "namespace":
        leftover = leftovers.setdefault(record["namespace"], Leftover())
        saved = leftover.memories.setdefault(record["memory"], {}) if "memory" in record else leftover.saved
        saved.update(record.get("saved", {}))
    elif record["type"] == "cleanup" and record["namespace"] in leftovers:
        if "error" in record:
            leftover = leftovers[record["namespace"]]
            leftover.error, leftover.status = record["error"], record.get("status") or _status_in_release_1(record)
        else:
            del leftovers[record["namespace"]]


def leftovers_in(journal: Path) -> dict[str, Leftover]:
    leftovers: dict[str, Leftover] = {}
    for _, record in read_journal(journal, needs_trials=False):
        track_namespace(leftovers, record)
    return leftovers


def _status_in_release_1(record: Closed) -> NamespaceStatus:
    """Its journals hold no status, so the error's text is all that there is to go by."""
    return "not-found" if "HTTP 404" in record["error"] else "in-doubt"
