"""`harness explore`."""

from typing import Any

import click

from harness.cli import options
from harness.cli.clearing import ClearingCommand
from harness.cli.streams import claim_stdout
from harness.explore.moves import MOVES


@click.command(
    "explore", cls=ClearingCommand, short_help="Search for faults with generated histories, and shrink them."
)
@options.connection
@options.concurrency
@click.option("--seed", type=click.IntRange(0, 2**63), metavar="N", help="Decides the histories. [default: a new one]")
@click.option(
    "--histories",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="How many to play. [default: 200, or as many as fit in --max-time]",
)
@click.option(
    "--moves",
    metavar="LIST",
    help=f"Some of {', '.join(MOVES)}, with commas between. [default: all that the adapter supports]",
)
@click.option("--max-time", type=options.Duration(), help="Stop after this long, shrinking included.")
@options.out
@options.logs
def command(**flags: Any) -> int:
    """Play generated histories against a memory system, and shrink those that fail.

    Each kind of failure is saved as a short scenario under DIR/findings.
    """
    from harness.engine.control import Settings
    from harness.engine.log import Log
    from harness.explore.console import Watcher, print_outcome
    from harness.explore.search import Search, explore
    from harness.transport.adapter import Overrides

    search = Search(
        overrides=Overrides(flags["url"], flags["concurrency"], flags["timeout"]),
        settings=Settings(retries=flags["retries"], max_time=flags["max_time"]),
        **{name: value for name, value in flags.items() if name in Search.__annotations__},
    )
    stdout = claim_stdout()
    finished, standing = explore(search, Log(flags["verbose"], as_json=flags["log_json"]), Watcher(stdout))
    print_outcome(finished, standing, stdout)
    return finished.exit_code
