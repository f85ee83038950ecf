"""Lays a comparison of runs out for a terminal, as Markdown, or as a page."""

from dataclasses import dataclass
from typing import TextIO

from harness.core.display import counted, printable
from harness.reports import wording
from harness.reports.console import print_table
from harness.reports.markdown import escaped, markdown_table
from harness.reports.page import asset, opening
from harness.reports.tables import (
    NOT_MEASURED,
    RETRIEVAL,
    Table,
    operation_name,
    percent,
    retrieval_cells,
    tone,
    worth_showing,
)
from harness.reports.tables import number as figure
from harness.reports.terminal import Terminal
from harness.results.comparison import ComparedScenario, Comparison
from harness.results.metrics import TIMED
from harness.results.results_format import Head

_ABSENT = "-"


@dataclass(frozen=True)
class Layout:
    headline: str
    broke: bool
    warnings: list[str]
    tables: dict[str, Table]


def lay_out(comparison: Comparison) -> Layout:
    first, last = comparison.names[0], comparison.names[-1]
    broke = sum(scenario.broke for scenario in comparison.scenarios)
    warnings = [
        f"{name}: {warning}"
        for name, head in zip(comparison.names, comparison.heads, strict=True)
        for warning in wording.warnings(head)
    ]
    if lost := sum(scenario.lost for scenario in comparison.scenarios):
        warnings.append(f"Of the scenarios that passed in {first}, {last} has no evidence on {lost:,}.")
    tables = {
        "Runs": _runs(comparison),
        "Categories": _categories(comparison),
        "Scenarios that did not always pass": _scenarios(comparison),
        "Metrics": _metrics(comparison),
    }
    subject = counted(broke, "scenario") if broke else "Nothing"
    return Layout(
        f"{subject} that passed in {first} failed in {last}.",
        bool(broke),
        warnings,
        {title: table for title, table in tables.items() if table.rows},
    )


def _runs(comparison: Comparison) -> Table:
    heads = comparison.heads
    facts = [dict([*wording.facts(head), wording.started(head)]) for head in heads]
    names = dict.fromkeys(name for found in facts for name in found)
    rows = [[name, *(found.get(name, _ABSENT) for found in facts)] for name in names]
    rows = [row for row in rows if row[1:] != comparison.names]
    rows.append(["verdict", *(head["verdict"] for head in heads)])
    counts = zip(*(head["summary"].values() for head in heads), strict=True)
    rows += [[name, *(f"{count:,}" for count in row)] for name, row in zip(heads[0]["summary"], counts, strict=True)]
    rows.append(["pass rate", *(percent(head["metrics"]["passRate"]) for head in heads)])
    return Table(["", *comparison.names], rows)


def _categories(comparison: Comparison) -> Table:
    def cell(head: Head, name: str) -> str:
        if name not in head["categories"]:
            return _ABSENT
        summary = head["categories"][name]["summary"]
        played = summary["pass"] + summary["fail"] + summary["unknown"]
        beside = [
            f"{count:,} {word}"
            for count, word in ((summary["unknown"], "unknown"), (summary["skipped"], "skipped"))
            if count
        ]
        return ", ".join([f"{summary['pass']:,} of {played:,}", *beside] if played else beside)

    names = sorted({name for head in comparison.heads for name in head["categories"]})
    rows = [[name, *(cell(head, name) for head in comparison.heads)] for name in names]
    return Table(["passed", *comparison.names], rows)


def _scenarios(comparison: Comparison) -> Table:
    def row(scenario: ComparedScenario) -> list[str]:
        change = f" [{wording.CHANGES[scenario.change]}]" if scenario.change and scenario.change != "unchanged" else ""
        return [scenario.id + change, *(verdict or _ABSENT for verdict in scenario.verdicts)]

    shown = [scenario for scenario in comparison.scenarios if set(scenario.verdicts) != {"pass"}]
    shown.sort(key=lambda scenario: (not scenario.broke, not scenario.lost, len(set(scenario.verdicts)) == 1))
    return Table(["scenario", *comparison.names], list(map(row, shown)))


def _metrics(comparison: Comparison) -> Table:
    def latency(head: Head, op: str) -> str:
        times = head["metrics"]["latency"].get(op)
        if not times:
            return NOT_MEASURED
        failed = f", {times['failed']:,} failed" if times["failed"] else ""
        return " / ".join(figure(value) for value in (times["p50"], times["p95"], times["p99"])) + failed

    labels = [label for label, _, _ in RETRIEVAL]
    columns = [retrieval_cells(head["metrics"]) for head in comparison.heads]
    retrieval = [list(row) for row in zip(labels, *columns, strict=True)]
    rows = [retrieval[at] for at in worth_showing([row[1:] for row in retrieval])]
    rows += [
        [f"{operation_name(op)}, p50 / p95 / p99 ms", *(latency(head, op) for head in comparison.heads)]
        for op in TIMED
        if any(op in head["metrics"]["latency"] for head in comparison.heads)
    ]
    return Table(["metric", *comparison.names], rows)


def print_comparison(layout: Layout, stream: TextIO) -> None:
    out = Terminal(stream)
    for table in layout.tables.values():
        print_table(out, table)
    out.line()
    for warning in layout.warnings:
        out.line((warning, "unknown"))
    out.line((layout.headline, "fail" if layout.broke else "bold"))


def comparison_markdown(layout: Layout) -> str:
    blocks = [f"## {escaped(layout.headline)}", *(f"> **{escaped(warning)}**" for warning in layout.warnings)]
    blocks += [f"### {title}\n\n{markdown_table(table)}" for title, table in layout.tables.items()]
    return "\n\n".join(blocks) + "\n"


def comparison_page(layout: Layout) -> str:
    import jinja2

    environment = jinja2.Environment(autoescape=True, finalize=printable, trim_blocks=True, lstrip_blocks=True)
    body = environment.from_string(asset("comparison.html")).render(layout=layout, tone=tone)
    # In ASCII, the page is right whatever encoding standard output has.
    page = (opening(layout.headline) + body).encode("ascii", "xmlcharrefreplace").decode()
    return page.replace("##", "#&#35;")  # a CI runner obeys `##[` in a log
