"""`harness accept`: takes a run as the new normal of a history."""

import sys
from pathlib import Path

import click

from harness.cli import options
from harness.cli.streams import warn
from harness.core.verdict import EXIT_CODES


@click.command("accept", short_help="Accept a run as the new normal for the gate.")
@click.argument("run", type=options.GivenPath())
@click.option("--history", metavar="FILE", required=True, type=options.GivenPath(), help="The history file to change.")
@click.option("-k", "keywords", metavar="TEXT", multiple=True, help="Accept only scenarios with this in their id.")
def command(run: Path, history: Path, keywords: tuple[str, ...]) -> int:
    """Accept a run as the new normal, so that `--gate changes` compares later runs with it.

    RUN is a run's folder or its journal.jsonl. Exits 2 if a scenario could not be accepted, because none of its trials
    ran to its end.
    """
    from harness.job.accept import accept
    from harness.job.gating import HistoryFile
    from harness.reports.gate import print_accepted
    from harness.reports.terminal import Terminal

    if not all(map(str.strip, keywords)):  # an unset variable must not accept everything
        raise click.BadParameter("it is empty.", param_hint="'-k'")
    file = HistoryFile(history)
    warn(file.warnings)
    done = accept(run, file, keywords)
    left_out = [*done.without_evidence, *(["those of the missing shards"] if done.missing_shards else [])]
    print_accepted(Terminal(sys.stdout), f"{done.run_id} as the normal of {history}", done.marks, left_out)
    return EXIT_CODES["unknown" if left_out else "pass"]
