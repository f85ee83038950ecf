"""`harness doctor`."""

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from harness.cli import options
from harness.cli.commands import RunCommand
from harness.cli.streams import claim_stdout
from harness.core.verdict import EXIT_CODES, Verdict, worst

if TYPE_CHECKING:
    from harness.job.arguments import Arguments

_PATIENCE = 10.0


@click.command(
    "doctor",
    cls=RunCommand,
    context_settings={"allow_extra_args": True},
    short_help="Check that an adapter works, and suggest fixes.",
)
@options.connection
@click.option("-v", "--verbose", "is_verbose", is_flag=True, help="Show the requests of the checks that pass too.")
def command(arguments: "Arguments", is_verbose: bool) -> int:
    """Check that an adapter works: write a made-up fact, read it back, update it, delete it and clean up.

    It also checks that a second namespace cannot see the fact. Each change gets ten seconds to show, or --timeout if
    you give it. Exits 0 for pass, 1 for fail and 2 for unknown.
    """
    if stray := click.get_current_context().args:
        raise click.UsageError(f"Unexpected argument '{stray[0]}'. To name an adapter, put --adapter before it.")

    from harness.doctor.examination import examine
    from harness.doctor.show import show_adapter, show_observation, show_verdict
    from harness.engine.control import Signals
    from harness.engine.runner import Runner
    from harness.job.adapters import open_adapter
    from harness.reports.terminal import Terminal

    stdout = claim_stdout()
    terminal = Terminal(stdout)
    verdicts: list[Verdict] = []
    notes = 0
    with open_adapter(arguments.adapter, replace(arguments.overrides, needs_read=False)) as opened:
        runner = Runner(opened, arguments.settings)
        show_adapter(terminal, opened.traits)
        with Signals(runner.stop) as signals:
            for observation in examine(runner, opened.traits, arguments.timeout or _PATIENCE):
                show_observation(terminal, observation, is_verbose=is_verbose)
                stdout.flush()
                notes += observation.verdict == "note"
                if observation.verdict not in ("skipped", "note"):
                    verdicts.append(observation.verdict)
        show_verdict(terminal, worst(verdicts), notes, opened.traits)
    stdout.flush()
    return signals.exit_code or EXIT_CODES[worst(verdicts)]
