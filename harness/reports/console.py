"""What the commands print. Each function gives one subject's outline to the writer of the format that was asked for."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TextIO

from harness.reports import markdown, page, terminal
from harness.reports.comparison_report import comparison_json, comparison_outline
from harness.reports.run_summary import dry_run_outline, summary_outline
from harness.reports.terminal import Terminal
from harness.reports.trend_page import trend_page
from harness.reports.trend_report import trend_outline
from harness.reports.wording import some_of
from harness.results.comparison import Comparison
from harness.results.history import NightMark
from harness.results.results_format import Estimate
from harness.results.run import Run
from harness.results.trend import Trend
from harness.text.display import clip, counted, inert


def print_summary(run: Run, stream: TextIO, folder: Path | None) -> None:
    report = [("report", str(folder / "report.html"))] if folder else []
    Terminal(stream).document(summary_outline(run, folder, terminal.ROOM, more_facts=report, with_evidence=False))


def print_estimate(estimate: Estimate, stream: TextIO) -> None:
    Terminal(stream).document(dry_run_outline(estimate))


def print_comparison(comparison: Comparison, form: str, stream: TextIO) -> None:
    if form == "table":
        Terminal(stream).document(comparison_outline(comparison, terminal.ROOM))
    elif form == "json":
        print_json(comparison_json(comparison), stream)
    elif form == "markdown":
        _print_file(inert(markdown.markdown(comparison_outline(comparison, markdown.ROOM))), stream)
    else:
        document = comparison_outline(comparison, page.ROOM)
        _print_file(inert(page.page(document, document.headlines[0].text), "html"), stream)


def print_trend(trend: Trend, form: str, stream: TextIO) -> None:
    if form == "table":
        Terminal(stream).document(trend_outline(trend))
    elif form == "markdown":
        _print_file(inert(markdown.markdown(trend_outline(trend))), stream)
    else:
        _print_file(inert(trend_page(trend), "html"), stream)


def print_accepted(
    out: Terminal, what: str, marks: Mapping[str, NightMark], skipped: Sequence[str], left_out: Sequence[str]
) -> None:
    """Lists every failure, since none of them will be red again."""
    for name, mark in sorted(marks.items()):
        if mark.passed < mark.trials:
            leak = ", and LEAKS" if mark.leaks else ""
            probes = sorted((part for part, _ in mark.failed if "," not in part), key=len)  # step 8 before step 10
            where = f", failing at {some_of(probes, 10)}" if probes else ""
            out.line("  ", clip(name, 400), f": {mark.passed:,} of {mark.trials:,} passed{where}", (leak, "fail"))
    for name in skipped:
        out.line("  ", clip(name, 400), ": skipped, since the adapter does not support it")
    for name in left_out:
        out.line("  ", clip(name, 400), (": not accepted, since no trial ran to its end", "unknown"))
    out.line((f"Accepted {counted(len(marks) + len(skipped), 'scenario')} of {what}.", "bold"))


def print_json(value: object, stream: TextIO) -> None:
    _print_file(inert(json.dumps(value, indent=2), "json") + "\n", stream)


def _print_file(text: str, stream: TextIO) -> None:
    """Output that is meant to be saved is UTF-8, whatever the stream's encoding."""
    stream.buffer.write(text.encode())
    stream.flush()
