"""`harness recheck`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from harness.cli import options
from harness.cli.commands import ClearingRunCommand
from harness.cli.streams import claim_stdout

if TYPE_CHECKING:
    from harness.job.arguments import Arguments


class _Command(ClearingRunCommand):
    def clear(self, out: Path | None, understood: dict[str, Any], given: list[str]) -> None:
        """A mistyped flag must not cost the kept run, which `artifacts/latest` or `--out` may stand for."""
        if out and out.resolve() != Path(str(understood.get("run"))).resolve():
            super().clear(out, understood, given)


@click.command("recheck", cls=_Command, short_help="Check that memories survived an upgrade or a restore.")
@click.argument("run", type=options.GivenPath())
@options.connection
@options.concurrency
@options.out
@click.option("--keep", is_flag=True, help="Leave the namespaces in place, so that you can ask again later.")
@options.logs
def command(run: Path, arguments: "Arguments", verbose: int, log_json: bool) -> int:
    """Check that the memories of a `harness replay --keep` run survived an upgrade or a restore.

    It asks each scenario's last probes again, writes no memories, and then removes the namespaces. It uses RUN's
    adapter unless you name another. Exits 1 if a probe that passed before now fails, or else 2 if one is unknown.
    """
    from harness.engine.log import Log
    from harness.job.recheck import recheck
    from harness.reports.console import print_summary
    from harness.reports.terminal import Terminal

    stdout = claim_stdout()
    finished = recheck(run, arguments, Log(verbose, as_json=log_json))
    print_summary(finished.run, stdout, finished.folder)
    since = [outline.get("sinceKept", "unknown") for outline in finished.run.outlines]
    Terminal(stdout).line(
        f"Since the kept run: {since.count('fail'):,} broke, {since.count('unknown'):,} cannot be told, "
        f"and {since.count('pass'):,} lost nothing that passed then."
    )
    stdout.flush()
    return finished.exit_code
