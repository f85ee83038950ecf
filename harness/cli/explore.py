"""`harness explore`."""

from typing import TYPE_CHECKING

import click

from harness.cli import options
from harness.cli.commands import ClearingRunCommand
from harness.cli.streams import claim_stdout
from harness.explore.moves import MOVES

if TYPE_CHECKING:
    from harness.job.arguments import Arguments


@click.command(
    "explore", cls=ClearingRunCommand, short_help="Search for faults with generated histories, and shrink them."
)
@options.connection
@options.concurrency
@click.option(
    "--seed",
    type=click.IntRange(0, 2**63),
    metavar="N",
    help="The same seed gives the same histories. [default: a new one]",
)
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
@click.option("--without", metavar="LIST", help="Moves to leave out, such as full-store, which makes many writes.")
@click.option("--max-time", type=options.Duration(), help="Stop after this long, shrinking included.")
@options.out
@options.logs
def command(
    arguments: "Arguments",
    seed: int | None,
    histories: int | None,
    moves: str | None,
    without: str | None,
    verbose: int,
    log_json: bool,
) -> int:
    """Play generated histories against a memory system, and shrink those that fail.

    Each kind of failure is saved as a short scenario under DIR/findings.
    """
    from harness.engine.log import Log
    from harness.explore.console import SearchProgress, print_outcome
    from harness.explore.search import Search, explore

    search = Search(arguments, seed, histories, moves, without)
    stdout = claim_stdout()
    finished, standing = explore(search, Log(verbose, as_json=log_json), SearchProgress(stdout))
    print_outcome(finished, standing, stdout)
    return finished.exit_code
