"""Reads a `results.json` back, for those who kept nothing else of a run."""

import json
from pathlib import Path
from typing import Any

from harness.core.errors import ContractError
from harness.core.verdict import EXIT_CODES
from harness.results.index import well_formed
from harness.results.journal_format import FORMAT_VERSION
from harness.results.results_format import Head, Outline


def read_results(path: Path) -> tuple[Head, list[Outline]]:
    with well_formed(path):
        # Bytes, because a shell's `>` may have saved the output of --json as UTF-16.
        head = json.loads(path.read_bytes(), object_hook=_without_trials)
        if head["formatVersion"] != FORMAT_VERSION:
            raise ContractError(f"{path}: format version {head['formatVersion']} needs a newer release of the harness")
        outlines = head.pop("scenarios")
        if missing := Head.__required_keys__ - head.keys():
            raise KeyError(min(missing))
        for outline in outlines:
            if not isinstance(outline["id"], str) or outline["verdict"] not in EXIT_CODES:
                raise ValueError("a scenario has no id, or no verdict")
    return head, outlines


def _without_trials(value: dict[str, Any]) -> dict[str, Any]:
    """Drops each scenario's trials as soon as they are parsed: they are nearly all of the file."""
    if "trials" in value and "flaky" in value:
        del value["trials"]
    return value
