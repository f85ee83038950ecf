"""`harness trend`: shows a history night by night."""

import sys
from pathlib import Path

import click

from harness.cli import options
from harness.cli.streams import warn
from harness.core.errors import ContractError


@click.command("trend", short_help="Show the gate's history, night by night.")
@click.argument("history", metavar="FILE", type=options.GivenPath())
@options.output_format
@click.option(
    "--nights", metavar="N", type=click.IntRange(min=1), default=60, show_default=True, help="Show the last N nights."
)
def command(history: Path, form: str, nights: int) -> int:
    """Show the pass rate, latency, causes and scenarios of each night, and when each change began.

    FILE is what `--history` wrote.
    """
    from harness.job.gating import HistoryFile
    from harness.reports.trend import print_trend, trend_markdown
    from harness.reports.trend_page import trend_page
    from harness.results.history.trend import trend_of

    file = HistoryFile(history)
    warn(file.warnings)
    if not file.history.adapter or all(night.is_acceptance for night in file.history.nights):
        problem = "it holds no night yet" if history.exists() else "there is no such file"
        raise ContractError(f"{history}: {problem}. `harness replay --history FILE` adds one.")
    trend = trend_of(file.history.adapter, file.history.nights, nights)
    if form == "table":
        print_trend(trend, sys.stdout)
    else:
        click.echo((trend_page if form == "html" else trend_markdown)(trend).encode(), nl=False)
    return 0
