"""Prints what a dry run has worked out. As in a run's summary, the total comes last."""

from typing import TextIO

from harness.core.display import counted
from harness.reports import wording
from harness.reports.console import print_list, print_table
from harness.reports.tables import Table
from harness.reports.terminal import Terminal
from harness.results.estimate import Estimate

_UNPLAYABLE = "Cannot be played, so the run would call them unknown"


def print_estimate(estimate: Estimate, stream: TextIO) -> None:
    out = Terminal(stream)
    if rows := [[it["id"], f"{it['writes']:,}", f"{it['probes']:,}"] for it in estimate["scenarios"]]:
        print_table(out, Table(["scenario", "writes", "probes"], rows))
    for title, left_out in (("Skipped", estimate["skipped"]), (_UNPLAYABLE, estimate["unplayable"])):
        # All of them, since there is no report to look the rest up in.
        print_list(out, title, wording.skipped_lines(left_out), most=len(left_out))
    out.line()
    for caveat in estimate["caveats"]:
        out.line((caveat, "dim"))
    if played := estimate["trialsAlreadyPlayed"]:
        out.line(f"--resume keeps {counted(played, 'trial')} that the run has played, and they are not counted here.")
    out.line(("DRY RUN", "bold"), f" nothing was sent to {estimate['adapter']}")
    out.line("  ", ("would send ", "dim"), (wording.run_cost(estimate["cost"]), "bold"))
    stream.flush()
