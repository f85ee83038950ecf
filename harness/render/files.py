"""Writes a run's files."""

import json
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from harness.render.junit import junit
from harness.render.markdown import GITHUB_LIMIT, summary
from harness.render.page import compact, page
from harness.results.index import RESULTS
from harness.results.run import Run

REPORT_FILES = (RESULTS, "envelopes.jsonl", "junit.xml", "summary.md", "report.html")


def write_reports(run: Run, folder: Path) -> None:
    """In the order of their worth, so that a full disk loses least."""
    contents = (_results(run), _envelopes(run), junit(run), summary(run, folder), page(run, folder))
    for name, chunks in zip(REPORT_FILES, contents, strict=True):
        write_atomically(folder / name, chunks)


def write_results(run: Run, path: Path) -> None:
    write_atomically(path, _results(run))


def print_results(run: Run, stream: TextIO) -> None:
    stream.writelines(_results(run))
    stream.flush()


def append_step_summary(run: Run, folder: Path | None = None) -> None:
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(name).open("ab") as file:
            # The limit is on all that the step has written, which may not end in a line break.
            used = os.fstat(file.fileno()).st_size
            gap = "\n\n" if used else ""
            if text := "".join(summary(run, folder, GITHUB_LIMIT - used - len(gap))):
                file.write((gap + text).encode())


def write_atomically(path: Path, chunks: Iterable[str]) -> None:
    """A reader sees the old file or the whole new one."""
    if path.exists() and not stat.S_ISREG(path.stat().st_mode):
        # A device or a pipe, such as /dev/stdout, must be written to and never replaced.
        with path.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(chunks)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".harness-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.writelines(chunks)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def _results(run: Run) -> Iterator[str]:
    """An indented head, to be read by eye, then a scenario a line."""
    yield json.dumps(run.head, indent=2).removesuffix("\n}") + ',\n  "scenarios": ['
    for at, scenario in enumerate(run.scenarios()):
        yield (",\n    " if at else "\n    ") + compact(scenario)
    yield "\n  ]\n}\n"


def _envelopes(run: Run) -> Iterator[str]:
    for scenario in run.scenarios():
        for trial in scenario["trials"]:
            yield from (compact(probe["envelope"]) + "\n" for probe in trial["probes"] if probe["envelope"])
            if trial["thresholds"]:
                yield compact(trial["thresholds"]["envelope"]) + "\n"
    if run.head["thresholds"]:
        yield compact(run.head["thresholds"]["envelope"]) + "\n"
