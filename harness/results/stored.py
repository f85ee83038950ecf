"""Reads an earlier run without its trials, from its journal or from its results.json."""

import json
from pathlib import Path
from typing import Any

from harness.results.baseline import Baseline, as_baseline
from harness.results.folder import JOURNAL, RESULTS
from harness.results.results_format import Head, Outline
from harness.results.run import load_run
from harness.results.validation import check_results, damaged


def results_file(path: Path) -> Path | None:
    """The results that `path` stands for, if they are to be read in place of a journal."""
    if path.is_dir() and not (path / JOURNAL).exists() and (path / RESULTS).exists():
        path /= RESULTS
    return path if path.is_file() and path.suffix.lower() != ".jsonl" else None


def read_outlines(path: Path) -> tuple[Head, list[Outline]]:
    """A run less its trials, from its folder, its journal or its results."""
    if file := results_file(path):
        return read_results(file)
    run = load_run(path)
    return run.head, run.outlines


def read_baseline(path: Path) -> Baseline:
    """Call this before a run starts: the run may replace the files at `path`, or move the link that it is."""
    return as_baseline(*read_outlines(path))


def read_results(path: Path) -> tuple[Head, list[Outline]]:
    """Reads a results.json, which may be all that was kept of a run."""
    try:
        # Bytes, because a shell's `>` may have saved the output of --json as UTF-16.
        head = json.loads(path.read_bytes(), object_hook=_without_trials)
    except (ValueError, RecursionError) as error:
        raise damaged(path, str(error)) from None
    check_results(head, path)
    outlines = head.pop("scenarios")
    return head, outlines


def _without_trials(value: dict[str, Any]) -> dict[str, Any]:
    """Drops each scenario's trials as soon as they are parsed: they are nearly all of the file."""
    if "trials" in value and "flaky" in value:
        trials = value.pop("trials")
        value.pop("extraTrials", None)
        if isinstance(trials, list):  # the first release did not write this count
            value.setdefault("countedTrials", sum(isinstance(it, dict) and not it.get("cause") for it in trials))
    return value
