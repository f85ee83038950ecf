"""`harness replay` from start to finish, for the command and the Python API alike."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from harness.core.errors import ContractError, closest
from harness.engine.control import DEFAULT_RETRIES, Settings
from harness.engine.fitness import unsupported
from harness.engine.log import Log
from harness.job.adapters import REFERENCE, check_adapter
from harness.job.recording import Finished, Heading, claim, record
from harness.job.resume import refuse_changes
from harness.job.selection import Selection, select, take_shard
from harness.reports.progress import Progress
from harness.results.journal_format import Skipped
from harness.results.run import read_baseline, read_outlines
from harness.scenario.expectations import load_thresholds
from harness.scenario.loader import load_scenarios
from harness.scenario.steps import Scenario
from harness.scenario.warnings import warnings_for
from harness.transport.adapter import Overrides, Traits

_MOST_WARNINGS = 10


@dataclass(frozen=True)
class Arguments:
    """Everything that the user asked of a run."""

    paths: Sequence[str | os.PathLike[str]]
    adapter: object = None
    overrides: Overrides = field(default_factory=Overrides)
    settings: Settings = field(default_factory=Settings)
    selection: Selection = field(default_factory=Selection)
    failed: Path | None = None
    shard: tuple[int, int] | None = None
    skip_unsupported: bool = False
    repeat: int = 1
    thresholds: Path | None = None
    baseline: Path | None = None
    labels: dict[str, str] = field(default_factory=dict)
    out: Path | None = None
    resume: bool = False


def replay(arguments: Arguments, log: Log, console: TextIO | None = None) -> Finished:
    with ExitStack() as stack:
        try:
            # These may be the very files that are about to be cleared away.
            baseline = read_baseline(arguments.baseline) if arguments.baseline else None
            to_retry = _files_not_passed(arguments.failed, arguments.adapter) if arguments.failed else None
        finally:
            destination = stack.enter_context(claim(arguments.out, resume=arguments.resume))

        if to_retry == {}:
            raise ContractError(f"nothing selected: every scenario passed in {arguments.failed}.")
        paths = arguments.paths or list(dict.fromkeys((to_retry or {}).values()))
        if not paths:
            raise ContractError("name the scenarios to replay: files, folders, or builtin: for the bundled ones.")
        loaded = load_scenarios(paths)
        scenarios = select(loaded, arguments.selection, to_retry)
        thresholds = load_thresholds(arguments.thresholds) if arguments.thresholds else None
        adapter = check_adapter(arguments.adapter, arguments.overrides).open()
        stack.callback(adapter.close)

        if arguments.skip_unsupported and all(unsupported(scenario, adapter.traits) for scenario in scenarios):
            raise ContractError(f"every scenario would be skipped: {unsupported(scenarios[0], adapter.traits)}.")
        chosen, shard = take_shard(scenarios, *arguments.shard) if arguments.shard else (scenarios, None)
        scenarios, skipped = _skip_unsupported(chosen, adapter.traits) if arguments.skip_unsupported else (chosen, [])
        warnings = [warning for scenario in scenarios for warning in warnings_for(scenario)]
        _warn([*_mistyped_known_failures(adapter.traits, loaded), *warnings], log)

        options = same_way(adapter.traits, arguments.overrides, arguments.settings)
        heading = Heading(options, arguments.labels, arguments.repeat, shard, thresholds)
        recording = stack.enter_context(record(destination, adapter, arguments.settings, heading, log))
        if recording.earlier_plan:
            refuse_changes(
                recording.earlier_plan,
                loaded,
                chosen,
                arguments.repeat,
                adapter.traits.secrets.hide_in(arguments.labels),
            )
        jobs = recording.plan(scenarios, skipped)
        log.info("starting", adapter=adapter.traits.name, trials=len(jobs), out=str(destination.folder))
        if console:
            with Progress(len(jobs), console) as progress:
                recording.play(jobs, lambda scenario, _, trial: progress.advance(scenario.id, trial))
        else:
            recording.play(jobs)
        return recording.finish(baseline)


def same_way(traits: Traits, overrides: Overrides, settings: Settings) -> list[str]:
    """The flags that play a scenario again as this run does."""
    flags = {
        "--adapter": traits.name,
        "--url": overrides.url and traits.target,
        "--concurrency": overrides.concurrency,
        "--timeout": overrides.timeout and f"{overrides.timeout:g}s",
        "--retries": None if settings.retries == DEFAULT_RETRIES else settings.retries,
    }
    return [word for flag, value in flags.items() if value is not None for word in (flag, str(value))]


def _files_not_passed(run: Path, adapter: object) -> dict[str, str]:
    head, outlines = read_outlines(run)
    if adapter is None and head["run"]["adapter"] != REFERENCE:
        # The reference memory would pass them all, and they would look fixed.
        raise ContractError(f"{run} ran on {head['run']['adapter']}. Pass --adapter, to say where to play it again.")
    if "missingShards" in head["run"]:
        raise ContractError(f"{run} does not say what failed: {head['run']['stopped']}.")
    return {outline["id"]: outline["file"] for outline in outlines if outline["verdict"] != "pass"}


def _skip_unsupported(scenarios: list[Scenario], traits: Traits) -> tuple[list[Scenario], list[Skipped]]:
    kept: list[Scenario] = []
    skipped: list[Skipped] = []
    for it in scenarios:
        if reason := unsupported(it, traits):
            skipped.append({"id": it.id, "file": it.file, "line": it.line, "category": it.category, "reason": reason})
        else:
            kept.append(it)
    return kept, skipped


def _mistyped_known_failures(traits: Traits, scenarios: list[Scenario]) -> Iterator[str]:
    """Only near misses: an entry for a scenario that this run did not load is normal."""
    ids = {scenario.id for scenario in scenarios}
    for entry in sorted(traits.known_failures.keys() - ids):
        if close := closest(entry, ids - traits.known_failures.keys(), similarity=0.94):
            yield f"knownFailures lists '{entry}', which is not in this run. Did you mean '{close}'?"


def _warn(warnings: list[str], log: Log) -> None:
    for warning in warnings[:_MOST_WARNINGS]:
        log.warning(warning)
    if len(warnings) > _MOST_WARNINGS:
        log.warning(f"{len(warnings) - _MOST_WARNINGS} more warnings. `harness validate` lists them all.")
