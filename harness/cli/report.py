"""`harness report`: makes a run's reports again from its journal, or merges runs."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli import options
from harness.cli.commands import MergingCommand
from harness.cli.streams import warn
from harness.core.errors import ContractError

if TYPE_CHECKING:
    from harness.results.journal_format import GateMode


@click.command("report", cls=MergingCommand, short_help="Rebuild a run's reports, or merge shards.")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True, type=options.GivenPath())
@click.option(
    "--out",
    metavar="DIR",
    type=options.GivenPath(file_okay=False),
    help="Merge the runs into this folder. Every shard must be there for the result to pass.",
)
@click.option(
    "--baseline",
    metavar="RUN",
    type=options.GivenPath(),
    help="Mark each scenario as newly failing, fixed or unchanged since this run.",
)
@options.gate
@click.option("--json", "as_json", is_flag=True, help="Print results.json, and the summary on standard error.")
def command(
    runs: tuple[Path, ...],
    out: Path | None,
    baseline: Path | None,
    history: Path | None,
    gate: "GateMode | None",
    as_json: bool,
) -> int:
    """Rebuild a run's reports from its journal, even if the run was killed. With --out, merge runs into one.

    Each RUN is a run's folder or its journal.jsonl. The exit code is that of the run. The run's own --gate applies
    unless you give another.
    """
    from harness.job.gating import HistoryFile
    from harness.job.rebuild import merge_into, rebuild
    from harness.reports.console import print_summary
    from harness.reports.files import append_step_summary, print_results
    from harness.results.folder import RunFolder
    from harness.results.stored import read_baseline

    if out is None and len(runs) > 1:
        raise click.UsageError("To merge several runs, name a folder for the result with --out DIR.")
    try:
        earlier = read_baseline(baseline) if baseline else None
        nights = HistoryFile(history) if history else None
    except (ContractError, OSError):
        if out:
            RunFolder(out).clear_merge(runs)
        raise
    warn(nights.warnings if nights else ())
    run, folder = (
        (merge_into(out, runs, earlier, nights, gate), out) if out else rebuild(runs[0], earlier, nights, gate)
    )
    if nights:
        nights.add(run)
    append_step_summary(run, folder)
    if as_json:
        print_results(run, sys.stdout)
    print_summary(run, sys.stderr if as_json else sys.stdout, folder)
    return run.exit_code
