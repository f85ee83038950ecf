"""`harness replay` from start to finish, for the command and the Python API alike."""

from contextlib import ExitStack, suppress
from functools import partial
from typing import TextIO

from harness.core.display import counted
from harness.engine.log import Log
from harness.job.adapters import check_adapter
from harness.job.arguments import Arguments
from harness.job.destination import claim
from harness.job.extra_trials import play_extra_trials
from harness.job.preparation import load_suite, read_past_runs, take_share
from harness.job.recording import Heading
from harness.job.whole_run import Finished, start_run
from harness.reports.progress import Progress
from harness.reports.terminal import Terminal


def replay(arguments: Arguments, log: Log, console: TextIO | None = None) -> Finished:
    with ExitStack() as stack:
        try:
            # Read first, because these may be the files that `claim` clears away.
            past = read_past_runs(arguments)
        finally:
            destination = stack.enter_context(claim(arguments.out, resume=arguments.resume))

        suite, history = load_suite(arguments, past), past.history
        adapter = check_adapter(arguments.adapter, arguments.overrides).open()
        stack.callback(adapter.close)
        share = take_share(suite, adapter.traits, arguments, history, destination.folder.journal, log)
        scenarios = share.scenarios
        heading = Heading(destination.run_id, arguments, share.shard, suite.thresholds, share.earlier)
        run = stack.enter_context(start_run(destination, adapter, heading, log))
        if arguments.resume:  # if the trials to come were cut short, the old reports would still look complete
            destination.clear_reports()
            destination.clear_results_copy()
        recording = run.recording
        jobs = recording.plan(scenarios, share.skipped)
        if history:
            recording.note_gate(history.record_for(recording.plan_of(scenarios), arguments.gate, len(suite.selected)))
        log.info("starting", adapter=adapter.traits.name, trials=len(jobs), out=str(destination.folder))
        if console:
            with Progress(len(jobs), console) as progress:
                recording.play(jobs, lambda scenario, _, trial: progress.advance(scenario.id, trial))
        else:
            recording.play(jobs)
        if arguments.gate == "changes":
            play_extra_trials(recording, scenarios, destination.folder.journal, partial(_announce_round, console))
        finished = run.finish(past.baseline)
        if history:
            history.add(finished.run)
        return finished


def _announce_round(console: TextIO | None, failures: int) -> None:
    if console:
        with suppress(OSError):  # a reader that has gone away must not cost the run its results
            Terminal(console).line((f"playing {counted(failures, 'surprising failure')} again", "dim"))
            console.flush()
