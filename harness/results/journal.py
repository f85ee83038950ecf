"""Writes and reads `journal.jsonl`, the one file of a run that must survive a kill."""

import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.core.errors import ContractError
from harness.core.trial import NamespaceStatus
from harness.results.journal_format import FORMAT_VERSION, Closed, Record

JOURNAL = "journal.jsonl"
SET_ASIDE = "journal-*.jsonl"


class Journal:
    """Appends whole lines from any thread, unbuffered, so that a kill can tear only the last."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._file = path.open("a+b", buffering=0)
        self._size = self._drop_torn_line()

    def append(self, record: Record) -> None:
        line = json.dumps(record, separators=(",", ":")).encode() + b"\n"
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


def read_journal(path: Path) -> Iterator[tuple[int, Record]]:
    """Each record with its byte offset. A torn last line is dropped; damage anywhere else is an error."""
    offset = 0
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):
                return
            if line.strip():
                yield offset, _parse(line, f"{path}:{number}")
            offset += len(line)


def _parse(line: bytes, place: str) -> Record:
    try:
        record: Record = json.loads(line)
        version = record["formatVersion"] if record["type"] == "plan" else FORMAT_VERSION
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ContractError(f"{place}: this line of the journal is damaged") from None
    if version != FORMAT_VERSION:
        raise ContractError(f"{place}: format version {version} needs a newer release of the harness")
    return record


@dataclass
class Leftover:
    """A namespace that was not removed, with all that is needed to remove it."""

    saved: dict[str, Any] = field(default_factory=dict)
    memories: dict[str, dict[str, Any]] = field(default_factory=dict)
    error: str | None = None
    status: NamespaceStatus | None = None  # unknown until a clean-up has failed


def track_namespace(leftovers: dict[str, Leftover], record: Record) -> None:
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


def _status_in_release_1(record: Closed) -> NamespaceStatus:
    """Its journals hold no status, so the error's text is all that there is to go by."""
    return "not-found" if "HTTP 404" in record["error"] else "in-doubt"
