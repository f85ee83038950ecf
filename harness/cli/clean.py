"""`harness clean`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli import options
from harness.cli.commands import RunCommand
from harness.core.verdict import EXIT_CODES

if TYPE_CHECKING:
    from harness.job.arguments import Arguments


@click.command("clean", cls=RunCommand, short_help="Remove the namespaces that a run left behind.")
@click.argument("run", type=options.GivenPath())
@options.connection
@options.logs
def command(run: Path, arguments: "Arguments", verbose: int, log_json: bool) -> int:
    """Remove the namespaces (test tenants) that RUN left on the system, and no others. Exits 2 if any remains."""
    from harness.engine.log import Log
    from harness.job.clean import clean_run
    from harness.reports.terminal import Terminal

    cleaned = clean_run(run, arguments, Log(verbose, as_json=log_json))
    out = Terminal(sys.stdout)
    for namespace in cleaned.removed:
        out.line(f"removed {namespace}")
    for namespace, reason in cleaned.left.items():
        out.line(f"left    {namespace}: {reason}")
    out.line(
        f"{len(cleaned.removed)} removed, {len(cleaned.left)} left."
        if cleaned.removed or cleaned.left
        else "Nothing to remove."
    )
    sys.stdout.flush()
    return cleaned.interrupted or EXIT_CODES["unknown" if cleaned.left else "pass"]
