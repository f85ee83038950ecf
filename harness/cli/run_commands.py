"""The commands that play scenarios on a memory system, or remove what they left: replay, recheck and clean."""

import sys
from pathlib import Path
from typing import Any

import click

from harness.cli import options
from harness.cli.config_file import CONNECTION
from harness.cli.options import ClearingRunCommand, RunCommand
from harness.cli.streams import claim_stdout, forgiving
from harness.contract.documents import EXIT_CODES
from harness.engine.log import make_log
from harness.job.arguments import Arguments
from harness.job.leftovers import clean_run
from harness.job.recheck import recheck
from harness.job.replay import dry_run, replay
from harness.reports.console import print_estimate, print_json, print_summary
from harness.reports.run_files import print_results
from harness.reports.terminal import Terminal


@click.command("replay", cls=ClearingRunCommand, from_config=None, short_help="Run scenarios against a memory system.")
@click.argument("paths", metavar="PATH...", nargs=-1)
@options.connection
@options.concurrency
@click.option("--max-time", type=options.Duration(), help="Stop after this long. What was not played is unknown.")
@click.option(
    "--repeat",
    type=click.IntRange(max=10_000),
    metavar="N",
    help="Play each scenario N times, and take its worst verdict. [default: 1]",
)
@click.option(
    "-k",
    "keywords",
    metavar="TEXT",
    multiple=True,
    help="Play only scenarios with this in their id, in any letter case. A whole id selects just that one.",
)
@click.option("--tag", "tags", metavar="TAG", multiple=True, help="Play only scenarios with this tag.")
@click.option("--exclude-tag", "exclude_tags", metavar="TAG", multiple=True, help="Leave out scenarios with this tag.")
@click.option(
    "--failed", metavar="RUN", help="Play only scenarios that did not pass in this earlier run. It needs no PATH."
)
@click.option(
    "--skip-unsupported/--no-skip-unsupported",
    is_flag=True,
    help="Skip scenarios that the adapter cannot play, which are otherwise unknown.",
)
@click.option(
    "--shard",
    metavar="I/N",
    help="Split the scenarios into N parts by their ids, and play part I, from 1. 'harness report' merges the parts.",
)
@click.option(
    "--thresholds",
    metavar="FILE",
    help="A YAML file of bounds on the whole run's metrics, as in a scenario's thresholds, and on its passRate.",
)
@click.option(
    "--judge",
    metavar="COMMAND",
    help="Record this command's opinion of each answer. It decides nothing. It runs without a shell, within "
    "--timeout, and may print 64 KB. [default: $HARNESS_JUDGE_COMMAND]",
)
@click.option(
    "--baseline", metavar="RUN", help="Mark what has changed since this earlier run. The exit code stays the same."
)
@options.gate
@click.option("--label", "labels", metavar="KEY=VALUE", multiple=True, help="Record a label, such as build=4711.")
@options.out
@click.option(
    "--resume/--no-resume",
    is_flag=True,
    help="Continue the run in --out: play what is missing or has changed. Give the run's paths and flags again.",
)
@click.option(
    "--keep/--no-keep", is_flag=True, help="Leave the namespaces in place, to inspect them or for 'harness recheck'."
)
@click.option(
    "--dry-run/--no-dry-run",
    "is_dry",
    is_flag=True,
    help="Send nothing, and count the writes and probes of the run. A conversation is one write. Retries and "
    "second asks can add more.",
)
@click.option(
    "--json/--no-json",
    "as_json",
    is_flag=True,
    help="Print results.json, and send all else to standard error. To get a copy in a file, set $HARNESS_RESULTS_PATH.",
)
@options.logs
def replay_command(arguments: Arguments, is_dry: bool, as_json: bool, verbose: int, log_json: bool) -> int:
    """Run scenarios against a memory system.

    Each PATH is a scenario file or a folder of them. `builtin:` and `builtin:forgetting` name the bundled ones.

    harness.yaml in this folder gives defaults for `paths`, and for each flag by its long name. Its `url`, `history` and
    `gate` belong to its `adapter`, and are left out when you name another. ${VAR} is not expanded there.
    """
    stdout, log = claim_stdout(), make_log(verbose, as_json=log_json)
    if is_dry:
        estimate = dry_run(arguments, log)
        if as_json:
            print_json(estimate, stdout)
        else:
            print_estimate(estimate, stdout)
        return 0
    # JSON logs are for a machine, so nothing else may share their stream.
    console = forgiving(stdout) if not as_json else None if log_json else sys.stderr
    finished = replay(arguments, log, console)
    if console:
        print_summary(finished.run, console, finished.folder)
    if as_json:
        print_results(finished.run, stdout)
    return finished.exit_code


class _RecheckCommand(ClearingRunCommand):
    def clear(self, out: Path | None, understood: dict[str, Any], given: list[str]) -> None:
        """Never clears the kept run itself, which `artifacts/latest` or `--out` may point to."""
        if out and out.resolve() != Path(str(understood.get("run"))).resolve():
            super().clear(out, understood, given)


@click.command(
    "recheck",
    cls=_RecheckCommand,
    from_config=CONNECTION - {"adapter"},  # the default is the system that holds the run's memories
    short_help="Check that memories survived an upgrade or a restore.",
)
@click.argument("run", type=options.GivenPath())
@options.connection
@options.concurrency
@options.out
@click.option("--keep", is_flag=True, help="Leave the namespaces in place, so that you can ask again later.")
@options.logs
def recheck_command(run: Path, arguments: Arguments, verbose: int, log_json: bool) -> int:
    """Check that the memories of a `harness replay --keep` run survived an upgrade or a restore.

    It asks each scenario's last probes again, writes no memories, and removes the namespaces if it passes. It uses
    RUN's adapter unless you name another. Exits 1 if a check that passed before now fails, or else 2 if one is unknown.

    Run it in the folder where you ran `replay`. It skips a scenario that was edited, had stopped early, checks nothing
    after its last change, or has a memory that has since expired.
    """
    stdout = forgiving(claim_stdout())
    finished = recheck(run, arguments, make_log(verbose, as_json=log_json))
    print_summary(finished.run, stdout, finished.folder)
    since = [outline.get("sinceKept", "unknown") for outline in finished.run.outlines]
    Terminal(stdout).line(
        f"Since the kept run: {since.count('fail'):,} broke, {since.count('unknown'):,} cannot be told, "
        f"and {since.count('pass'):,} lost nothing that passed then."
    )
    stdout.flush()
    return finished.exit_code


@click.command("clean", cls=RunCommand, short_help="Remove the namespaces that a run left behind.")
@click.argument("run", type=options.GivenPath())
@options.connection
@options.logs
def clean_command(run: Path, arguments: Arguments, verbose: int, log_json: bool) -> int:
    """Remove the namespaces (test tenants) that RUN left on the system, and no others. Exits 2 if any remains.

    Give it the run's adapter. If the reply to a `setup` was lost, remove that namespace by hand.
    """
    cleaned = clean_run(run, arguments, make_log(verbose, as_json=log_json))
    out = Terminal(forgiving(sys.stdout))
    for namespace in cleaned.removed:
        out.line(f"removed {namespace}")
    for namespace, reason in cleaned.left.items():
        out.line(f"left    {namespace}: {reason}")
    counts = f"{len(cleaned.removed)} removed, {len(cleaned.left)} left."
    out.line(counts if cleaned.removed or cleaned.left else "Nothing to remove.")
    return cleaned.interrupted or EXIT_CODES["unknown" if cleaned.left else "pass"]
