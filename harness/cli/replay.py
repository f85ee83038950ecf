"""`harness replay`."""

import json
import sys
from typing import TYPE_CHECKING, TextIO

import click

from harness.cli import options
from harness.cli.commands import ClearingRunCommand
from harness.cli.streams import claim_stdout

if TYPE_CHECKING:
    from harness.engine.log import Log
    from harness.job.arguments import Arguments


@click.command("replay", cls=ClearingRunCommand, short_help="Run scenarios against a memory system.")
@click.argument("paths", metavar="PATH...", nargs=-1)
@options.connection
@options.concurrency
@click.option("--max-time", type=options.Duration(), help="Stop after this long. What was not played is unknown.")
@click.option("--repeat", type=click.IntRange(max=10_000), metavar="N", help="Play each scenario N times.")
@click.option("-k", "keywords", metavar="TEXT", multiple=True, help="Play only scenarios with this in their id.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help="Play only scenarios with this tag.")
@click.option("--exclude-tag", "exclude_tags", metavar="TAG", multiple=True, help="Leave out scenarios with this tag.")
@click.option("--failed", metavar="RUN", help="Play only scenarios that did not pass in this earlier run.")
@click.option("--skip-unsupported", is_flag=True, help="Skip scenarios that the adapter cannot play.")
@click.option("--shard", metavar="I/N", help="Split the scenarios into N parts, and play part I.")
@click.option("--thresholds", metavar="FILE", help="A YAML file of bounds on the whole run's metrics.")
@click.option("--judge", metavar="COMMAND", help="Record this command's opinion of each answer. It decides nothing.")
@click.option("--baseline", metavar="RUN", help="Mark what has changed since this earlier run.")
@options.gate
@click.option("--label", "labels", metavar="KEY=VALUE", multiple=True, help="Record a label, such as build=4711.")
@options.out
@click.option("--resume", is_flag=True, help="Continue the run in --out: play what is missing or has changed.")
@click.option("--keep", is_flag=True, help="Leave the namespaces in place, so that you can inspect them.")
@click.option("--dry-run", "is_dry", is_flag=True, help="Send nothing, and count the writes and probes of the run.")
@click.option("--json", "as_json", is_flag=True, help="Print results.json, and send all else to standard error.")
@options.logs
def command(arguments: "Arguments", is_dry: bool, as_json: bool, verbose: int, log_json: bool) -> int:
    """Run scenarios against a memory system.

    Each PATH is a scenario file or a folder of them. `builtin:` and `builtin:forgetting` name the bundled ones.
    """
    from harness.engine.log import Log
    from harness.job.replay import replay
    from harness.reports.console import print_summary
    from harness.reports.files import print_results

    stdout = claim_stdout()
    if is_dry:
        _print_dry_run(arguments, Log(verbose, as_json=log_json), stdout, as_json=as_json)
        return 0
    # JSON logs are for a machine, so nothing else may share their stream.
    console = stdout if not as_json else None if log_json else sys.stderr
    finished = replay(arguments, Log(verbose, as_json=log_json), console)
    if console:
        print_summary(finished.run, console, finished.folder)
        console.flush()
    if as_json:
        print_results(finished.run, stdout)
    return finished.exit_code


def _print_dry_run(arguments: "Arguments", log: "Log", stdout: TextIO, *, as_json: bool) -> None:
    from harness.core.display import inert_json
    from harness.job.dry_run import dry_run
    from harness.reports.estimate import print_estimate

    estimate = dry_run(arguments, log)
    if as_json:
        print(inert_json(json.dumps(estimate, indent=2)), file=stdout, flush=True)
    else:
        print_estimate(estimate, stdout)
