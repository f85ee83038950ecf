"""`harness replay` from start to finish, for the command and the Python API alike."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from harness.core.display import counted
from harness.core.errors import ContractError
from harness.engine.fitness import reason_to_skip
from harness.engine.log import Log
from harness.job.adapters import REFERENCE, check_adapter
from harness.job.arguments import Arguments
from harness.job.destination import claim
from harness.job.extra_trials import play_extra_trials
from harness.job.gating import HistoryFile
from harness.job.recording import Heading
from harness.job.resume import Earlier, read_earlier, refuse_changes, refuse_dropped_gate
from harness.job.selection import select, share_of_pool, take_shard
from harness.job.whole_run import Finished, start_run
from harness.reports.progress import Progress
from harness.reports.terminal import Terminal
from harness.results.journal_format import Skipped
from harness.results.run import read_baseline, read_outlines
from harness.scenario.expectations import load_thresholds
from harness.scenario.loader import load_scenarios
from harness.scenario.misspelt_ids import misspelt_ids
from harness.scenario.steps import Scenario
from harness.scenario.warnings import warnings_for

_MOST_WARNINGS = 10


def replay(arguments: Arguments, log: Log, console: TextIO | None = None) -> Finished:
    with ExitStack() as stack:
        try:
            # Read first, because these may be the files that `claim` clears away.
            baseline = read_baseline(arguments.baseline) if arguments.baseline else None
            to_retry = _files_not_passed(arguments.failed, arguments.adapter) if arguments.failed else None
            history = HistoryFile(arguments.history) if arguments.history else None
        finally:
            destination = stack.enter_context(claim(arguments.out, resume=arguments.resume))

        if to_retry == {}:
            raise ContractError(f"nothing selected: every scenario passed in {arguments.failed}.")
        paths = arguments.paths or list(dict.fromkeys((to_retry or {}).values()))
        if not paths:
            raise ContractError("name the scenarios to replay: files, folders, or builtin: for the bundled ones.")
        loaded = load_scenarios(paths)
        scenarios = select(loaded, arguments, to_retry)
        thresholds = None if arguments.thresholds is None else load_thresholds(arguments.thresholds)
        adapter = check_adapter(arguments.adapter, arguments.overrides).open()
        stack.callback(adapter.close)
        if adapter.traits.pool and arguments.keep:
            raise ContractError("--keep cannot be used with a pool, because each tenant is wiped for its next trial.")
        adapter.traits.pool = share_of_pool(adapter.traits.pool, *(arguments.shard or (1, 1)))

        if history:
            history.refuse_other_adapter(adapter.traits.name)
            if not arguments.shard:
                history.refuse_if_read_only()
            _warn(history.warnings, log)

        suite_size = len(scenarios)
        why_skip = partial(reason_to_skip, traits=adapter.traits, skips_unsupported=arguments.skip_unsupported)
        if all(map(why_skip, scenarios)):
            raise ContractError(f"every scenario would be skipped: {why_skip(scenarios[0])}.")
        chosen, shard = take_shard(scenarios, *arguments.shard) if arguments.shard else (scenarios, None)
        scenarios, skipped = _skip(chosen, why_skip)
        warnings = [warning for scenario in scenarios for warning in warnings_for(scenario)]
        misspelt = misspelt_ids(adapter.traits.known_failures, {scenario.id: scenario.file for scenario in loaded})
        _warn([*misspelt, *warnings], log)

        earlier = read_earlier(destination.folder.journal, adapter.traits) if arguments.resume else Earlier()
        if earlier.plan:
            labels = adapter.traits.secrets.hide_in(dict(arguments.labels))
            refuse_changes(earlier.plan, loaded, chosen, arguments.repeat, labels)
        refuse_dropped_gate(earlier.gate, arguments.history, arguments.gate)
        heading = Heading(destination.run_id, arguments, shard, thresholds, earlier)
        run = stack.enter_context(start_run(destination, adapter, heading, log))
        if arguments.resume:  # if the trials to come were cut short, the old reports would still look complete
            destination.clear_reports()
            destination.clear_results_copy()
        recording = run.recording
        jobs = recording.plan(scenarios, skipped)
        if history:
            recording.note_gate(history.record_for(recording.plan_of(scenarios), arguments.gate, suite_size))
        log.info("starting", adapter=adapter.traits.name, trials=len(jobs), out=str(destination.folder))
        if console:
            with Progress(len(jobs), console) as progress:
                recording.play(jobs, lambda scenario, _, trial: progress.advance(scenario.id, trial))
        else:
            recording.play(jobs)
        if arguments.gate == "changes":
            play_extra_trials(recording, scenarios, destination.folder.journal, partial(_announce_round, console))
        finished = run.finish(baseline)
        if history:
            history.add(finished.run)
        return finished


def _announce_round(console: TextIO | None, failures: int) -> None:
    if console:
        with suppress(OSError):  # a reader that has gone away must not cost the run its results
            Terminal(console).line((f"playing {counted(failures, 'surprising failure')} again", "dim"))
            console.flush()


def _files_not_passed(run: Path, adapter: object) -> dict[str, str]:
    head, outlines = read_outlines(run)
    if adapter is None and head["run"]["adapter"] != REFERENCE:
        # The reference memory would pass them all, and they would look fixed.
        raise ContractError(f"{run} ran on {head['run']['adapter']}. Pass --adapter, to say where to play it again.")
    if "missingShards" in head["run"]:
        raise ContractError(f"{run} does not say what failed: {head['run']['stopped']}.")
    return {outline["id"]: outline["file"] for outline in outlines if outline["verdict"] != "pass"}


def _skip(
    scenarios: list[Scenario], why_skip: Callable[[Scenario], str | None]
) -> tuple[list[Scenario], list[Skipped]]:
    kept: list[Scenario] = []
    skipped: list[Skipped] = []
    for it in scenarios:
        if reason := why_skip(it):
            skipped.append({"id": it.id, "file": it.file, "line": it.line, "category": it.category, "reason": reason})
        else:
            kept.append(it)
    return kept, skipped


def _warn(warnings: list[str], log: Log) -> None:
    for warning in warnings[:_MOST_WARNINGS]:
        log.warning(warning)
    if len(warnings) > _MOST_WARNINGS:
        log.warning(f"{len(warnings) - _MOST_WARNINGS} more warnings. `harness validate` lists them all.")
