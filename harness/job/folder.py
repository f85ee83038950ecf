"""A run's folder: cleared of the run before, and held against a run beside it."""

import contextlib
import os
import re
import shutil
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from harness.core.errors import ContractError
from harness.reports.files import REPORT_FILES
from harness.results.index import well_formed
from harness.results.journal import JOURNAL, SET_ASIDE, Leftover, read_journal, track_namespace

ARTIFACTS = Path("artifacts")
LATEST = ARTIFACTS / "latest"
_STREAM = re.compile(r"/dev/(std|fd/)|/proc/")


def new_run_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}"


def results_path() -> Path | None:
    name = os.environ.get("HARNESS_RESULTS_PATH")
    return Path(name) if name else None


@contextlib.contextmanager
def held(folder: Path) -> Iterator[None]:
    """A lock that ends with the process, however that ends."""
    if folder.exists() and not folder.is_dir():
        raise ContractError(f"{folder} is a file, and a run needs a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        import msvcrt

        handle = os.open(folder / ".lock", os.O_CREAT | os.O_RDWR)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            if sys.platform == "win32":
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise ContractError(f"{folder} is in use by a run that has not ended.") from None
        except OSError:
            pass  # a file system without locks is no reason to refuse the run
        yield
    finally:
        os.close(handle)


def clear_reports(out: Path | None) -> None:
    """Yesterday's pass must not outlive today's error. Reports can be made again from their journal."""
    if out is None and LATEST.is_symlink():
        LATEST.unlink(missing_ok=True)
    elif (out or LATEST).is_dir():
        for name in REPORT_FILES:
            ((out or LATEST) / name).unlink(missing_ok=True)


def clear_results_path() -> None:
    # /dev/stdout may lead to a plain file, but it is not ours to remove.
    if (path := results_path()) and path.is_file() and not _STREAM.match(path.absolute().as_posix()):
        path.unlink(missing_ok=True)


def clear_journal(folder: Path) -> None:
    """A journal that still lists namespaces is the only record of them, so it is set aside."""
    journal = folder / JOURNAL
    if journal.exists() and lists_namespaces(journal):
        journal.rename(folder / SET_ASIDE.replace("*", new_run_id()))
    journal.unlink(missing_ok=True)


def lists_namespaces(journal: Path) -> bool:
    try:
        return bool(leftovers_in(journal))
    except ContractError:
        return True  # a damaged one may


def leftovers_in(journal: Path) -> dict[str, Leftover]:
    leftovers: dict[str, Leftover] = {}
    with well_formed(journal):
        for _, record in read_journal(journal):
            track_namespace(leftovers, record)
    return leftovers


def link_latest(folder: Path) -> bool:
    draft = ARTIFACTS / f".latest-{folder.name}"
    try:
        draft.symlink_to(folder.name, target_is_directory=True)
        draft.replace(LATEST)
    except (OSError, NotImplementedError):
        draft.unlink(missing_ok=True)
        return False
    return True


def copy_to_latest(folder: Path) -> None:
    """Where links cannot be made, `latest` is a copy of the finished run."""
    if not LATEST.is_symlink():
        LATEST.mkdir(exist_ok=True)
        clear_journal(LATEST)
        for name in (JOURNAL, *REPORT_FILES):
            shutil.copyfile(folder / name, LATEST / name)
