"""`harness compare`: sets runs side by side."""

import sys
from pathlib import Path

import click

from harness.cli import options


@click.command("compare", short_help="Set runs side by side.")
@click.argument("runs", metavar="RUN RUN...", nargs=-1, required=True, type=options.GivenPath())
@options.output_format
def command(runs: tuple[Path, ...], form: str) -> int:
    """Set runs side by side: two nights, or several systems.

    Each RUN is a run's folder, its journal.jsonl or its results.json. Exits 1 if a scenario that passed in the first
    run fails in the last, or else 2 if one is unknown there.
    """
    from harness.reports.comparison import lay_out
    from harness.reports.comparison_formats import comparison_markdown, comparison_page, print_comparison
    from harness.results.comparison import compare

    if len(runs) < 2:
        raise click.UsageError("Name at least two runs.")
    comparison = compare(runs)
    layout = lay_out(comparison)
    if form == "table":
        print_comparison(layout, sys.stdout)
    else:
        click.echo((comparison_page if form == "html" else comparison_markdown)(layout).encode(), nl=False)
    return comparison.exit_code
