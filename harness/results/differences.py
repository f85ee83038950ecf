"""Fetches what two runs said about a scenario on which they differ. A comparison itself reads only outlines."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.results.comparison import ComparedScenario, Comparison
from harness.results.results_format import ScenarioResult
from harness.results.run import load_run
from harness.results.stored import results_file
from harness.results.validation import check_trials


@dataclass(frozen=True)
class Side:
    run: int  # its place in the comparison
    result: ScenarioResult


@dataclass(frozen=True)
class Difference:
    scenario: ComparedScenario
    sides: tuple[Side, Side]


def differing_runs(scenario: ComparedScenario) -> tuple[int, int] | None:
    """The first run that played it, and the latest that came to another verdict."""
    played = [at for at, verdict in enumerate(scenario.verdicts) if verdict in ("pass", "fail", "unknown")]
    others = [at for at in played if scenario.verdicts[at] != scenario.verdicts[played[0]]]
    if others:
        return played[0], others[-1]
    return (played[0], played[-1]) if scenario.beyond_chance else None


def read_differences(comparison: Comparison, scenarios: Sequence[ComparedScenario]) -> list[Difference]:
    pairs = [(scenario, runs) for scenario in scenarios if (runs := differing_runs(scenario))]
    wanted: defaultdict[int, set[str]] = defaultdict(set)
    for scenario, runs in pairs:
        for run in runs:
            wanted[run].add(scenario.id)
    found = {run: _read(comparison.paths[run], ids) for run, ids in wanted.items()}
    return [
        Difference(scenario, (Side(first, found[first][scenario.id]), Side(last, found[last][scenario.id])))
        for scenario, (first, last) in pairs
        # A run that is still going on may have been replaced since its outlines were read.
        if scenario.id in found[first] and scenario.id in found[last]
    ]


def _read(path: Path, ids: set[str]) -> dict[str, ScenarioResult]:
    if (file := results_file(path)) is None:
        run = load_run(path)
        return {it["id"]: it for it in run.scenarios(outline for outline in run.outlines if outline["id"] in ids)}

    def only_wanted(value: dict[str, Any]) -> dict[str, Any] | None:
        return None if "trials" in value and "flaky" in value and value.get("id") not in ids else value

    scenarios = json.loads(file.read_bytes(), object_hook=only_wanted)["scenarios"]
    found = {scenario["id"]: scenario for scenario in scenarios if scenario and scenario["id"] in ids}
    for scenario in found.values():
        # To keep a file small, its owner may have taken the trials out.
        check_trials(scenario.setdefault("trials", []), str(file))
    return found
