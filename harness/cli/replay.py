"""`harness replay`."""

import re
import sys
from typing import Any

import click

from harness.cli import options
from harness.cli.clearing import ClearingCommand
from harness.cli.streams import claim_stdout


def _shard(_ctx: click.Context, _param: click.Parameter, value: str | None) -> tuple[int, int] | None:
    found = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", value or "")
    if value is not None and not (found and 1 <= int(found[1]) <= int(found[2])):
        raise click.BadParameter(f"'{value}' should be I/N, such as 2/4, with I from 1 to N.")
    return (int(found[1]), int(found[2])) if found else None


def _labels(_ctx: click.Context, _param: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    for value in values:
        if not re.match("[^=]+=", value):
            raise click.BadParameter(f"'{value}' should be key=value.")
    return dict(value.split("=", 1) for value in values)


@click.command("replay", cls=ClearingCommand, short_help="Run scenarios against a memory system.")
@click.argument("paths", metavar="PATH...", nargs=-1)
@options.connection
@options.concurrency
@click.option("--max-time", type=options.Duration(), help="Stop after this long. What was not run is unknown.")
@click.option("--repeat", type=click.IntRange(1, 10_000), metavar="N", default=1, help="Trials of each scenario.")
@click.option("-k", "keywords", metavar="TEXT", multiple=True, help="Only scenarios with this in their id.")
@click.option("--tag", "tags", metavar="TAG", multiple=True, help="Only scenarios with this tag.")
@click.option("--exclude-tag", "exclude_tags", metavar="TAG", multiple=True, help="No scenarios with this tag.")
@click.option("--failed", type=options.GivenPath(), metavar="RUN", help="Only scenarios that did not pass in this run.")
@click.option("--skip-unsupported", is_flag=True, help="Skip what the adapter cannot do, in place of an unknown.")
@click.option("--shard", metavar="I/N", callback=_shard, help="Only this share of the scenarios.")
@click.option("--thresholds", type=options.GivenPath(), metavar="FILE", help="Bounds on the whole run's metrics.")
@click.option("--judge", metavar="COMMAND", envvar="HARNESS_JUDGE_COMMAND", help="Record this command's opinion.")
@click.option("--baseline", type=options.GivenPath(), metavar="RUN", help="Mark what changed since this run.")
@click.option("--label", "labels", metavar="KEY=VALUE", multiple=True, callback=_labels, help="Record this.")
@options.out
@click.option("--resume", is_flag=True, help="Play only what the run in --out has left, or what has changed.")
@click.option("--keep", is_flag=True, help="Leave the namespaces in place, for a look.")
@click.option("--json", "as_json", is_flag=True, help="Print results.json, and the rest to standard error.")
@options.logs
def command(**flags: Any) -> int:
    """Run scenarios against a memory system.

    Each PATH is a scenario file or a folder of them. `builtin:` and `builtin:forgetting` name the bundled ones.
    """
    from harness.engine.control import Settings
    from harness.engine.log import Log
    from harness.job.replay import Arguments, replay
    from harness.job.selection import Selection
    from harness.reports.console import print_summary
    from harness.reports.files import print_results
    from harness.transport.adapter import DEFAULT_TIMEOUT, Overrides

    arguments = Arguments(
        overrides=Overrides(flags["url"], flags["concurrency"], flags["timeout"]),
        settings=Settings(
            flags["retries"], flags["keep"], flags["max_time"], flags["judge"], flags["timeout"] or DEFAULT_TIMEOUT
        ),
        selection=Selection(flags["keywords"], flags["tags"], flags["exclude_tags"]),
        **{name: value for name, value in flags.items() if name in Arguments.__annotations__},
    )
    stdout = claim_stdout()
    # JSON logs are for a machine, so nothing else may share their stream.
    console = stdout if not flags["as_json"] else None if flags["log_json"] else sys.stderr
    finished = replay(arguments, Log(flags["verbose"], as_json=flags["log_json"]), console)
    if console:
        print_summary(finished.run, console, finished.folder)
        console.flush()
    if flags["as_json"]:
        print_results(finished.run, stdout)
    return finished.exit_code
