"""Writes a comparison of runs for a terminal, as Markdown, or as a page."""

import shutil
from html import escape
from typing import TextIO

from harness.core.display import clip, counted, printable
from harness.reports.comparison import LETTERS, ComparisonLayout
from harness.reports.console import print_rows, print_table
from harness.reports.differences import Contrast, contrast_rows
from harness.reports.direction import directed
from harness.reports.markdown import escaped, fenced, markdown_table
from harness.reports.page import static_page
from harness.reports.tables import fitted, tone
from harness.reports.terminal import Terminal, is_terminal, without_commands

_LOG_WIDTH = 120
_MOST_IN_TERMINAL = 10
_MOST_IN_MARKDOWN = 50


def print_comparison(layout: ComparisonLayout, stream: TextIO) -> None:
    out = Terminal(stream)
    columns = shutil.get_terminal_size().columns if is_terminal(stream) else _LOG_WIDTH
    for shown in layout.contrasts[:_MOST_IN_TERMINAL]:
        out.line()
        out.line((shown.id, "bold"))
        print_rows(out, contrast_rows(shown))
    if more := _left_out(layout, _MOST_IN_TERMINAL):
        out.line((more, "dim"))
    for table in layout.tables.values():
        for part in fitted(table, columns):
            print_table(out, part)
    out.line()
    if layout.key:
        out.line((layout.key, "dim"))
    for warning in layout.warnings:
        out.line((warning, "unknown"))
    out.line((layout.headline, "fail" if layout.broke else "bold"))


def comparison_markdown(layout: ComparisonLayout) -> str:
    blocks = [f"## {escaped(layout.headline)}", *(f"> **{escaped(warning)}**" for warning in layout.warnings)]
    blocks += [escaped(layout.key)] if layout.key else []
    blocks += [f"### {title}\n\n{markdown_table(table)}" for title, table in layout.tables.items()]
    if layout.contrasts:
        blocks += ["### Differences", *map(_folded, layout.contrasts[:_MOST_IN_MARKDOWN])]
    return "\n\n".join(filter(None, [*blocks, _left_out(layout, _MOST_IN_MARKDOWN)])) + "\n"


def _folded(shown: Contrast) -> str:
    name = escape(printable(clip(shown.id, 1000))).replace("#", "&#35;")
    title = f"<code>{name}</code>: {', then '.join(account.verdict for account in shown.accounts)}"
    block = "\n".join(map(without_commands, fenced(contrast_rows(shown)).split("\n")))
    return f"<details><summary>{title}</summary>\n\n{block}\n\n</details>"


def _left_out(layout: ComparisonLayout, most: int) -> str:
    more = layout.differing - len(layout.contrasts[:most])
    return f"... and {counted(more, 'more difference')}: see each run's report.html." if more else ""


def comparison_page(layout: ComparisonLayout) -> str:
    verdicts = {letter: verdict for verdict, letter in LETTERS.items()} if layout.key else {}
    return static_page(
        layout.headline,
        "comparison",
        layout=layout,
        tone=lambda cell: tone(verdicts.get(cell) or cell),
        directed=directed,
        left_out=_left_out(layout, len(layout.contrasts)),
    )
