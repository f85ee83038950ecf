"""`harness replay`, for the command and the Python API alike.

A dry run reads, chooses and refuses just as a run does, and stops before the first request.
"""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from harness.contract.errors import ContractError, did_you_mean
from harness.contract.trial import Trial, total_cost
from harness.engine.fitness import reason_to_skip, secret_in, unsupported
from harness.engine.judge import split_command
from harness.engine.log import Log
from harness.job.adapter_choice import REFERENCE, check_adapter, no_adapter_named, open_adapter
from harness.job.arguments import Arguments, matching_ids, share_of_pool
from harness.job.gating import HistoryFile
from harness.job.recording import Destination, Finished, Heading, Recording, claim, start_run
from harness.job.resume import Earlier, missing_trials, read_earlier, refuse_changes, refuse_dropped_gate
from harness.reports.progress import Progress
from harness.reports.terminal import Terminal
from harness.results.comparison import read_baseline, read_outlines
from harness.results.failed_checks import is_cut_short
from harness.results.folder import JOURNAL, RunFolder, write_atomically
from harness.results.gate import with_trial
from harness.results.gate_decision import wants_another_trial
from harness.results.journal import index_journal
from harness.results.journal_format import FORMAT_VERSION, Shard, Skipped
from harness.results.merge import journal_lines
from harness.results.results_format import Estimate, ScenarioEstimate
from harness.results.run import Baseline, Run
from harness.scenario.expectations import load_thresholds
from harness.scenario.loader import load_scenarios, misspelt_ids
from harness.scenario.steps import Scenario, cost_of
from harness.scenario.warnings import warnings_for
from harness.text.display import counted
from harness.transport.adapter import Traits

_MOST_WARNINGS = 10


@dataclass(frozen=True)
class _PastRuns:
    """What the flags name of earlier runs."""

    baseline: Baseline | None
    to_retry: dict[str, str] | None  # for --failed: the file of each scenario that did not pass
    history: HistoryFile | None


@dataclass(frozen=True)
class _Suite:
    loaded: list[Scenario]
    selected: list[Scenario]  # in all shards
    thresholds: dict[str, Any] | None


@dataclass(frozen=True)
class _Share:
    """The part of a suite that falls to this process, on this adapter."""

    scenarios: list[Scenario]
    skipped: list[Skipped]
    shard: Shard | None
    earlier: Earlier


def replay(arguments: Arguments, log: Log, console: TextIO | None = None) -> Finished:
    with ExitStack() as stack:
        try:
            # Read first, because these may be the files that `claim` clears away.
            past = _read_past_runs(arguments)
        finally:
            destination = stack.enter_context(claim(arguments.out, log.warning, resume=arguments.resume))

        suite, history = _load_suite(arguments, past), past.history
        adapter = stack.enter_context(open_adapter(arguments.adapter, arguments.overrides))
        share = _take_share(suite, adapter.traits, arguments, history, destination.folder.journal, log)
        scenarios = share.scenarios
        if share.earlier.keeps and not arguments.keep:
            log.warning(f"the run was begun with --keep, so its namespaces stay until `harness clean {arguments.out}`.")
            arguments = replace(arguments, keep=True)
        heading = Heading(destination.run_id, arguments, share.shard, suite.thresholds, share.earlier)
        run = stack.enter_context(start_run(destination, adapter, heading, log))
        if share.earlier.is_outdated:
            _keep_finished_trials(destination.folder, log)
        if arguments.resume:  # if the trials to come were cut short, the old reports would still look complete
            destination.folder.clear_reports()
            destination.clear_results_copy()
        recording = run.recording
        jobs = recording.plan(scenarios, share.skipped)
        if history:
            plan = recording.plan_of(scenarios, share.skipped)
            recording.note_gate(history.record_for(plan, arguments.gate, len(suite.selected)))
        log.info("starting", adapter=adapter.traits.name, trials=len(jobs), out=str(destination.folder))
        if console:
            with Progress(len(jobs), console) as progress:
                recording.play(jobs, lambda scenario, _, trial: progress.advance(scenario.id, trial))
        else:
            recording.play(jobs)
        if arguments.gate == "changes":
            _play_extra_trials(recording, scenarios, destination.folder.journal, console)
        return run.finish(past.baseline, history)


def dry_run(arguments: Arguments, log: Log) -> Estimate:
    """Works out what a run would send. It sends nothing, and changes no file."""
    past = _read_past_runs(arguments)
    destination = Destination(arguments.out, log.warning)
    destination.refuse_wrong_places()
    suite = _load_suite(arguments, past)
    checked = check_adapter(arguments.adapter, replace(arguments.overrides, constructs=False))
    # --resume needs the variables, to tell whether the adapter has changed.
    if checked.unset and checked.traits_while_unset and not arguments.resume:
        traits = checked.traits_while_unset()
    else:
        with closing(checked.open()) as adapter:  # no transport connects before its first request
            traits = adapter.traits
    if checked.unset:
        log.warning(f"the run itself will need a value in the environment for: {', '.join(checked.unset)}")
    share = _take_share(suite, traits, arguments, past.history, destination.folder.journal, log)
    split_command(arguments.judge or "")

    reasons = {scenario.id: _why_unplayable(scenario, traits) for scenario in share.scenarios}
    playable = [scenario for scenario in share.scenarios if not reasons[scenario.id]]
    jobs = missing_trials(playable, arguments.repeat, traits.fingerprint, share.earlier.played)
    trials = Counter(scenario.id for scenario, _ in jobs)
    entries = [_entry(it, trials[it.id]) for it in sorted(playable, key=lambda it: it.id) if trials[it.id]]
    unplayable = [_as_skipped(it, reason) for it in share.scenarios if (reason := reasons[it.id])]
    return {
        "formatVersion": FORMAT_VERSION,
        "dryRun": True,
        "adapter": traits.name,
        "cost": {"scenarios": len(entries), "trials": len(jobs), **total_cost(entries)},
        "trialsAlreadyPlayed": len(playable) * arguments.repeat - len(jobs),
        "scenarios": entries,
        "skipped": sorted(share.skipped, key=lambda it: it["id"]),
        "unplayable": sorted(unplayable, key=lambda it: it["id"]),
        "unsetVariables": checked.unset,
        "caveats": _caveats(arguments, traits),
    }


# All that is read, chosen and refused before the first request.


def _read_past_runs(arguments: Arguments) -> _PastRuns:
    if arguments.history and arguments.adapter is None:
        raise no_adapter_named("--history records the nights of a system")
    return _PastRuns(
        read_baseline(arguments.baseline) if arguments.baseline else None,
        _files_not_passed(arguments.failed, arguments.adapter) if arguments.failed else None,
        HistoryFile(arguments.history, arguments.history_read_only) if arguments.history else None,
    )


def _files_not_passed(run: Path, adapter: object) -> dict[str, str]:
    head, outlines = read_outlines(run)
    if adapter is None and head["run"]["adapter"] != REFERENCE:
        # The reference memory would pass them all, and they would look fixed.
        raise ContractError(f"{run} ran on {head['run']['adapter']}. Pass --adapter, to say where to play it again.")
    if "missingShards" in head["run"]:
        raise ContractError(f"{run} does not say what failed: {head['run']['stopped']}.")
    return {outline["id"]: outline["file"] for outline in outlines if outline["verdict"] != "pass"}


def _load_suite(arguments: Arguments, past: _PastRuns) -> _Suite:
    if past.to_retry == {}:
        raise ContractError(f"nothing selected: every scenario passed in {arguments.failed}.")
    paths = arguments.paths or list(dict.fromkeys((past.to_retry or {}).values()))
    if not paths:
        raise ContractError("name the scenarios to replay: files, folders, or builtin: for the bundled ones.")
    loaded = load_scenarios(paths)
    selected = _select(loaded, arguments, past.to_retry)
    return _Suite(loaded, selected, None if arguments.thresholds is None else load_thresholds(arguments.thresholds))


def _select(scenarios: list[Scenario], asked: Arguments, only: Collection[str] | None) -> list[Scenario]:
    named = matching_ids(asked.keywords, [scenario.id for scenario in scenarios])
    # One misspelt tag among several would drop its scenarios in silence.
    known_tags = sorted({tag for scenario in scenarios for tag in scenario.tags})
    for tag in asked.tags:
        if tag not in known_tags:
            raise ContractError(f"no scenario has the tag '{tag}'.{did_you_mean(tag, known_tags)}")
    chosen = [
        scenario
        for scenario in scenarios
        if scenario.id in named
        and (not asked.tags or not set(asked.tags).isdisjoint(scenario.tags))
        and set(asked.exclude_tags).isdisjoint(scenario.tags)
        and (only is None or scenario.id in only)
    ]
    if not chosen:
        raise ContractError(
            f"nothing selected: -k, --tag, --exclude-tag and --failed leave none of {len(scenarios)} scenarios."
        )
    return chosen


def _take_share(
    suite: _Suite, traits: Traits, arguments: Arguments, history: HistoryFile | None, journal: Path, log: Log
) -> _Share:
    """`journal` is read for --resume. This also narrows the pool in `traits` to the shard's tenants."""
    earlier = read_earlier(journal, traits) if arguments.resume else Earlier()
    if traits.pool and (arguments.keep or earlier.keeps):
        raise ContractError("--keep cannot be used with a pool, because each tenant is wiped for its next trial.")
    traits.pool = share_of_pool(traits.pool, *(arguments.shard or (1, 1)))

    if history:
        history.refuse_other_adapter(traits.name)
        if history.read_only:
            history.refuse_if_empty()
        elif not arguments.shard:
            history.refuse_if_unwritable()
        _warn(history.warnings, log)

    why_skip = partial(reason_to_skip, traits=traits, skips_unsupported=arguments.skip_unsupported)
    if all(map(why_skip, suite.selected)):
        raise ContractError(f"every scenario would be skipped: {why_skip(suite.selected[0])}.")
    chosen, shard = _take_shard(suite.selected, *arguments.shard) if arguments.shard else (suite.selected, None)
    scenarios = [it for it in chosen if not why_skip(it)]
    skipped = [_as_skipped(it, reason) for it in chosen if (reason := why_skip(it))]
    warnings = [warning for scenario in scenarios for warning in warnings_for(scenario)]
    misspelt = misspelt_ids(traits.known_failures, {scenario.id: scenario.file for scenario in suite.loaded})
    _warn([*misspelt, *warnings], log)

    if earlier.plan:
        labels = traits.secrets.hide_in(dict(arguments.labels))
        refuse_changes(earlier.plan, suite.loaded, chosen, arguments.repeat, labels)
    refuse_dropped_gate(earlier.gate, arguments.history, arguments.gate, read_only=arguments.history_read_only)
    if reason := earlier.why_outdated(traits):
        log.warning(f"{reason}. So --resume plays every trial again.")
        earlier = replace(earlier, played=set(), is_outdated=True)
    return _Share(scenarios, skipped, shard, earlier)


def _take_shard(scenarios: list[Scenario], index: int, count: int) -> tuple[list[Scenario], Shard]:
    """A hash of its id gives each scenario its shard, so that adding one moves no other."""
    suite = hashlib.sha256("".join(scenario.digest for scenario in scenarios).encode()).hexdigest()[:16]
    share = [
        scenario
        for scenario in scenarios
        if int.from_bytes(hashlib.sha256(scenario.id.encode()).digest()[:8]) % count == index - 1
    ]
    return share, {"index": index, "count": count, "suite": suite}


def _as_skipped(it: Scenario, reason: str) -> Skipped:
    return {"id": it.id, "file": it.file, "line": it.line, "category": it.category, "reason": reason}


def _warn(warnings: list[str], log: Log) -> None:
    for warning in warnings[:_MOST_WARNINGS]:
        log.warning(warning)
    if len(warnings) > _MOST_WARNINGS:
        log.warning(f"{len(warnings) - _MOST_WARNINGS} more warnings. `harness validate` lists them all.")


# The run itself.


def _keep_finished_trials(folder: RunFolder, log: Log) -> None:
    """Copies the run as it stands, since the next plan hides its trials. The namespaces stay with the journal."""
    index = index_journal(folder.journal, is_ours=True)
    copy = folder.unused_path(JOURNAL, index.plan["run"]["id"])
    write_atomically(copy, journal_lines(replace(index, leftovers={})))
    log.warning(f"the finished trials are kept. `harness report {folder.shown / copy.name} --out DIR` shows them.")


def _play_extra_trials(
    recording: Recording, scenarios: Sequence[Scenario], journal: Path, console: TextIO | None
) -> None:
    """Plays each surprising failure again, one trial a round, until the evidence decides.

    An extra trial can only confirm a failure. It changes no verdict.
    """
    # From the journal, since a resumed run has trials that this process did not play.
    gate = Run(index_journal(journal, is_ours=True)).gate
    if gate is None:
        return
    evidence, size = dict(gate.evidence), gate.record["suiteSize"]
    answered: list[Scenario] = list(scenarios)

    def played(scenario: Scenario, _number: int, trial: Trial) -> None:
        evidence[scenario.id] = with_trial(evidence[scenario.id], trial, is_extra=True)
        if not is_cut_short(trial):  # it has had its retries, and the next would only be cut short too
            answered.append(scenario)

    while jobs := [recording.plan_extra(it) for it in answered if wants_another_trial(evidence[it.id], size)]:
        answered.clear()
        if not recording.runner.stop.reason:
            _announce_round(console, len(jobs))
            recording.play(jobs, played)


def _announce_round(console: TextIO | None, failures: int) -> None:
    if console:
        Terminal(console).line((f"playing {counted(failures, 'surprising failure')} again", "dim"))
        console.flush()


# The dry run.


def _why_unplayable(scenario: Scenario, traits: Traits) -> str | None:
    """The run would call such a scenario unknown, without a request."""
    if reason := unsupported(scenario, traits):
        return reason
    return (name := secret_in(scenario, traits)) and f"the scenario holds the value of the secret {name}"


def _entry(scenario: Scenario, trials: int) -> ScenarioEstimate:
    cost = cost_of(scenario)
    return {
        "id": scenario.id,
        "file": scenario.file,
        "line": scenario.line,
        "category": scenario.category,
        "trials": trials,
        "writes": cost["writes"] * trials,
        "probes": cost["probes"] * trials,
    }


def _caveats(arguments: Arguments, traits: Traits) -> list[str]:
    """What only the run itself can show."""
    more = ["retries and restarts"] if arguments.retries else []
    more += ["brief answers"] if traits.brief else []
    more += ["a second look at each failed probe"] if traits.second_look is not None else []
    more += ["the gate's extra trials"] if arguments.gate == "changes" else []
    found = [f"The run may send more, for {', and for '.join(more)}."] if more else []
    early = ", or --max-time is spent" if arguments.max_time else ""
    found.append(f"It sends less if a trial stops short{early}.")
    found.append("Not counted: logins, set-up, deletes, actions, erasures, settle polls, lists and clean-up.")
    if traits.pool:
        found.append(
            "Nor are the lists, probes and canary writes that show a lent tenant to be empty. "
            "A trial whose tenant may have been disturbed is played once more."
        )
    if arguments.judge:
        found.append("The judge is also started once for each probe that has checks.")
    if traits.guessed:
        names = " and ".join(f"'{name}'" for name in sorted(traits.guessed))
        found.append(
            f"The adapter's class was not constructed, and only an instance knows its {names}. "
            "Every scenario that may depend on that is counted."
        )
    return found
