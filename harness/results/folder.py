"""A run's folder. No other module locks one, removes its files or sets them aside."""

import filecmp
import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import TextIO

from filelock import ReadWriteLock, lock_descriptor

from harness.contract.errors import ContractError
from harness.results.journal import index_journal, leftovers_in

JOURNAL = "journal.jsonl"
RESULTS = "results.json"
REPORT_FILES = (RESULTS, "envelopes.jsonl", "junit.xml", "summary.md", "report.html")

_SET_ASIDE = "journal-*.jsonl"
_USE_ANOTHER = "Give --out a folder of its own."
_RUN_ID = re.compile(rb'"run":\s*\{\s*"id":\s*"([\w-]{1,64})"')  # near the start of a journal, and of results

Warn = Callable[[str], object]


def new_run_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}"


class RunFolder:
    def __init__(self, shown: Path) -> None:
        self.shown = shown  # as the user gave it, for messages
        self.path = shown.absolute()  # for all else, because a Python adapter may change the working folder
        self.journal = self.path / JOURNAL

    def __str__(self) -> str:
        return str(self.shown)

    @property
    def set_aside_journals(self) -> list[Path]:
        return sorted(self.path.glob(_SET_ASIDE))

    def unused_path(self, name: str, run_id: str) -> Path:
        """Where a file is kept that is not the folder's own run's, such as `journal-RUN_ID.jsonl`."""
        own = self.path / name
        places = (own.with_stem(f"{own.stem}-{run_id}" + (f"-{n}" if n > 1 else "")) for n in count(1))
        return next(place for place in places if not os.path.lexists(place))

    def refuse_file(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise ContractError(f"{self} is a file, and a run needs a folder.")

    def has_set_aside_leftovers(self) -> bool:
        return any(map(_lists_namespaces, self.set_aside_journals))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Makes the folder, and keeps other runs out of it. The lock ends with the process, even after a kill."""
        self.refuse_file()
        self.path.mkdir(parents=True, exist_ok=True)
        # Windows cannot open a folder.
        handle = os.open(self.path / ".lock", os.O_CREAT | os.O_RDWR) if os.name == "nt" else os.open(self.path, 0)
        try:
            with suppress(OSError):  # a file system without locks is no reason to refuse the run
                if not lock_descriptor(handle, blocking=False):
                    raise ContractError(f"{self} is in use by a run that has not ended.")
            yield
        finally:
            os.close(handle)

    @contextmanager
    def turn(self, *, is_alone: bool) -> Iterator[None]:
        """For processes that share the folder. Many may have a turn at once, unless one asks to be alone."""
        lock = ReadWriteLock(self.path.with_name(f".{self.path.name}-turns"), is_singleton=False)
        try:
            with lock.write_lock() if is_alone else lock.read_lock():
                yield
        finally:
            lock.close()

    def clear_reports(self) -> None:
        """Yesterday's pass must not outlive today's error. Reports can be made again from their journal."""
        if self.path.is_dir():
            for name in REPORT_FILES:
                (self.path / name).unlink(missing_ok=True)

    def set_aside(self, warn: Warn) -> None:
        """Makes room for another run. It deletes only those of the earlier run's files that can be made again."""
        results = self.path / RESULTS
        if self.journal.is_file() and self.journal.stat().st_size:
            kept = self.journal.rename(self.unused_path(JOURNAL, _run_id_in(self.journal) or new_run_id()))
            warn(
                f"the earlier run is set aside. `harness report {shlex.quote(str(self.shown / kept.name))} --out DIR` "
                "makes its reports, and `--out DIR --resume` then goes on with it."
            )
        elif run_id := _run_id_in(results):  # it is all that was kept of its run
            kept = results.rename(self.unused_path(RESULTS, run_id))
            warn(f"the earlier run's results are now {self.shown / kept.name}.")
        self.clear_reports()

    @property
    def last_set_aside(self) -> Path | None:
        return max(self.set_aside_journals, key=lambda file: file.stat().st_mtime_ns, default=None)

    def take_back_unfinished(self, warn: Warn) -> None:
        """For --resume: brings back a run that was set aside by a command that then could not start.

        A finished run stays set aside, since its verdicts would pass for today's.
        """
        if not self.journal.exists() and (last := self.last_set_aside):
            with suppress(ContractError):  # it is damaged, or holds no plan
                if index_journal(last).stopped:
                    last.rename(self.journal)
                    warn(f"going on with the unfinished run that was set aside as {self.shown / last.name}.")
                    return
            warn(f"{self} holds no unfinished run, so a new one begins. The last is {self.shown / last.name}.")

    def keep_copy(self, name: str, warn: Warn) -> None:
        """Copies a file or a folder that the run is about to write over."""
        if (own := self.path / name).exists():
            kept = self.unused_path(name, f"{datetime.fromtimestamp(own.stat().st_mtime, UTC):%Y%m%d-%H%M%S}")
            (shutil.copytree if own.is_dir() else shutil.copyfile)(own, kept)
            warn(f"the earlier {name} is kept as {self.shown / kept.name}.")

    def clear_merge(self, runs: Sequence[Path], warn: Warn) -> None:
        """Makes room for a merge of `runs`. It may take the place of an earlier merge, but of no other run."""
        if not self.journal.exists():
            if taken := [name for name in REPORT_FILES if (self.path / name).exists()]:
                raise ContractError(f"{self} has a {taken[0]} that could not be made again. {_USE_ANOTHER}")
            return
        if any(run.exists() and (run.samefile(self.path) or run.samefile(self.journal)) for run in runs):
            raise ContractError(f"{self} is one of the runs to merge. {_USE_ANOTHER}")
        if "mergedFrom" not in index_journal(self.journal).plan["run"]:
            raise ContractError(f"{self} holds another run, which is not a merge. {_USE_ANOTHER}")
        with self.locked():
            self.set_aside(warn)

    def clear_as_latest(self, warn: Warn) -> None:
        """`artifacts/latest` is a link to a run, whose files must stay. Where links cannot be made, it is a copy."""
        if self.path.is_symlink():
            self.path.unlink(missing_ok=True)
        elif self.path.is_dir():
            original = self.path.parent / (_run_id_in(self.journal) or "") / JOURNAL
            with self.locked():
                if original.is_file() and self.journal.is_file() and filecmp.cmp(original, self.journal, shallow=False):
                    self.clear_reports()
                    self.journal.unlink()
                self.set_aside(warn)

    def link_to(self, sibling: "RunFolder") -> bool:
        """Makes this path a link to a folder beside it. Returns False where links cannot be made."""
        draft = self.path.with_name(f".{self.path.name}-{sibling.path.name}")
        try:
            draft.symlink_to(sibling.path.name, target_is_directory=True)
            draft.replace(self.path)
        except (OSError, NotImplementedError):
            draft.unlink(missing_ok=True)
            return False
        return True

    def copy_from(self, finished: "RunFolder", warn: Warn) -> None:
        if not self.path.is_symlink():
            self.clear_as_latest(warn)
            self.path.mkdir(exist_ok=True)
            for name in (JOURNAL, *REPORT_FILES):
                shutil.copyfile(finished.path / name, self.path / name)


def journal_of(path: Path) -> Path:
    """The journal that a run's folder, or the journal's own path, stands for."""
    journal = path / JOURNAL if path.is_dir() else path
    if not path.exists():
        raise ContractError(f"{path}: there is no such run")
    if not journal.exists():
        if last := RunFolder(path).last_set_aside:
            aside = path / last.name
            raise ContractError(f"{path}: this folder has no {JOURNAL}. An earlier run's was set aside as {aside}")
        raise ContractError(f"{path}: this folder has no {JOURNAL}, so it is not a run's folder")
    if journal.suffix.lower() == ".json":
        raise ContractError(f"{path}: reports are made from a run's {JOURNAL}. Name that file, or its folder.")
    return journal


def drop_if_clean(journal: Path) -> None:
    """For the pytest plugin's journal. It holds no trials, so it is of use only while it lists namespaces."""
    if not leftovers_in(journal):
        journal.unlink()


def _run_id_in(file: Path) -> str | None:
    if not file.is_file():
        return None
    with file.open("rb") as start:
        found = _RUN_ID.search(start.read(200))
    return found[1].decode() if found else None


def _lists_namespaces(journal: Path) -> bool:
    try:
        return bool(leftovers_in(journal))
    except ContractError:
        return True  # a damaged journal may list some


def write_atomically(path: Path, chunks: Iterable[str]) -> None:
    """A reader sees the old file or the whole new one."""
    with replacing(path) as file:
        file.writelines(chunks)


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    # A device or a pipe, such as /dev/null, is written to and never replaced. So is what a link points at.
    if path.is_symlink() or (path.exists() and not path.is_file()):
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".harness-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())  # a history or a journal cannot be made again
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        if error.filename not in (None, str(draft)):
            raise
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
