"""Measures `harness explore` on the reference memory: no false alarm, and every fault within reach found and shrunk.

python -m tests.explore.measure [--clean N] [--histories N] [--seeds N] [FAULT...]
"""

import argparse
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness.audit.presence import unshown_values
from harness.core.verdict import worst
from harness.engine.log import Log
from harness.engine.runner import Runner
from harness.explore.search import Search, explore
from harness.job.adapters import open_adapter
from harness.job.arguments import Arguments
from harness.scenario.loader import load_scenarios
from harness.scenario.warnings import warnings_for
from tests.reference.chats import EXTRACTION_FAULTS

MOST_STEPS = 7

# Each fault that a history can reach: the symptom that it must be found as, and the moves that it needs.
REACHABLE = {
    "amnesia": ("missing", "write"),
    "stale": ("superseded", "supersede"),
    "stale-index": ("edited", "update"),
    "stale-first": ("superseded", "supersede"),
    "erased-by-contradiction": ("missing", "supersede"),
    "erased-by-edit": ("missing", "update"),
    "lost-third-edit": ("edited", "update"),
    "undeleted": ("deleted", "delete"),
    "undeleted-after-edit": ("deleted", "update,delete"),
    "lost-and-undeleted": ("missing", "delete"),
    "wide-delete": ("missing", "delete"),
    "ignore-repeat": ("missing", "revert"),
    "duplicates": ("doubled", "repeat"),
    "overwrite-entity": ("missing", "write"),
    "ignore-expiry": ("expired", "expire"),
    "ingestion-order": ("disordered", "timeline"),
    "ignore-offset": ("disordered", "timeline"),
    "erased-history": ("missing", "supersede,timeline"),
    "merged-entities": ("missing", "look-alike"),
    "scope-leak": ("leaked", "scopes"),
    "prefix-scopes": ("leaked", "scopes"),
    "dropped-filter": ("leaked", "scopes"),
    "global-ids": ("missing", "scopes"),
    "lost-concurrent-writes": ("missing", "together"),
    "truncation": ("missing", "write"),
    "lagging-index": ("missing", "write"),
    "unindexed-edit": ("edited", "update"),
    "unindexed-delete": ("deleted", "delete"),
    "ignored-hits": ("missing", "write"),
    "cached-answer": ("deleted", "delete"),
}
OUT_OF_REACH = {
    *EXTRACTION_FAULTS,
    "searches-old-words",
    "same-keywords",
    "same-letters",
    "same-opening",
    "similar-replaces",
    "ignore-small-edit",
    "similar-hits",
    "removed-take-places",
    "hidden-take-places",
    "neighbours-take-places",
    "searches-newest",
    "edits-newest",
    "capped-hits",
    "ignore-expiry-offset",
    "speaker-as-entity",
    "no-gate",
    "inject-everything",
    "eviction",
    "restart-loss",
    "spaces-only",
    "latest-entity",
    "ascii-only",
    "worst-first",
    "slugged-lookup",
    "merged-ids",
    "wildcard-ids",
    "counted-ids",
    "first-line-deleted",
    "ignore-cuts",
    "short-words",
    "stripped-symbols",
    "query-syntax",
    "query-operators",
    "cut-prompt",
    "case-sensitive",
}
# A true race, which a busy machine sometimes keeps from happening.
RACES = {"lost-concurrent-writes"}


@dataclass
class Measurement:
    first: int | None  # the number of the first history that failed
    steps: list[int]  # of each saved scenario
    problems: list[str]


def search(adapter, folder, seed, histories, moves=None):
    # Two workers are enough for `together`, and more would only wait for the one database.
    asked = Search(Arguments(adapter, concurrency=2, out=folder), seed, histories, moves)
    finished, standing = explore(asked, Log())
    if finished.exit_code > 128:  # the search took a signal that was meant for this whole script
        sys.exit(finished.exit_code)
    return finished, standing


def verdicts(scenarios, adapter_name, trials=1):
    with open_adapter(adapter_name) as adapter:
        runner = Runner(adapter)
        found = {worst(runner.play(scenario)["verdict"] for _ in range(trials)) for scenario in scenarios}
        runner.finish()
    return found


def measure_fault(fault, folder, seed, histories, moves=None):
    adapter = f"reference:{fault}"
    # A seed's histories are the same however many are played, so a fault found in fewer is found in all of them.
    for count in sorted({min(count, histories) for count in (20, 60, histories)}):
        finished, standing = search(adapter, folder, seed, count, moves)
        if REACHABLE[fault][0] in {finding.symptom for finding in standing.findings}:
            break
    else:
        return Measurement(None, [], ["not found"])
    saved = load_scenarios(finding.path for finding in standing.findings)
    steps = [len(scenario.steps) for scenario in saved]
    trials = 20 if fault in RACES else 1
    checks = {
        "the exit code is not 1": finished.exit_code == 1,
        f"more than {MOST_STEPS} steps": max(steps) <= MOST_STEPS,
        "flaky": fault in RACES or not any(finding.passed for finding in standing.findings),
        "a saved scenario has a warning": not any(any(warnings_for(scenario)) for scenario in saved),
        "a saved scenario forbids what it never shows": not any(unshown_values(scenario)[0] for scenario in saved),
        "a saved scenario does not fail on the fault": verdicts(saved, adapter, trials) == {"fail"},
        "a saved scenario does not pass without it": verdicts(saved, "reference") == {"pass"},
    }
    first = min(min(finding.histories) for finding in standing.findings)
    return Measurement(first, steps, [problem for problem, holds in checks.items() if not holds])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("faults", nargs="*", metavar="FAULT", default=list(REACHABLE))
    parser.add_argument("--clean", type=int, default=5000, help="histories on the correct memory")
    parser.add_argument("--histories", type=int, default=200, help="at most, for each fault and seed")
    parser.add_argument("--seeds", type=int, default=5)
    asked = parser.parse_args()
    is_sound = True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for fault in asked.faults:
            runs = [measure_fault(fault, folder, seed, asked.histories) for seed in range(1, asked.seeds + 1)]
            problems = [f"seed {seed}: {problem}" for seed, run in enumerate(runs, 1) for problem in run.problems]
            is_sound &= not problems
            print(fault, "first in", [run.first for run in runs], "steps", [run.steps for run in runs], *problems)
            sys.stdout.flush()
        if asked.clean:
            finished, _ = search("reference", folder, 0, asked.clean)
            is_sound &= finished.exit_code == 0
            print("reference", finished.run.head["summary"])
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
