"""Writes single lines and whole documents to a terminal or a CI log. No line is wrapped."""

import os
import shutil
import sys
from collections.abc import Container, Iterable, Iterator
from typing import TextIO, assert_never, get_args

import rich.table
from rich.console import Console
from rich.style import Style
from rich.text import Text

from harness.reports.blocks import (
    NOT_MEASURED,
    Block,
    Command,
    Contrast,
    Details,
    Document,
    Folded,
    Heading,
    Headline,
    Items,
    Kind,
    Paragraphs,
    Plot,
    Preformatted,
    Room,
    Row,
    Section,
    Statement,
    Table,
    padded,
)
from harness.text.display import clip, inert, printable, width

Part = str | tuple[str, str]  # text, or text and the name of its style

ROOM = Room(explained=10, listed=20)

_STYLES = {
    "pass": Style(color="green"),
    "fail": Style(color="red", bold=True),
    "unknown": Style(color="yellow"),
    "bold": Style(bold=True),
    "dim": Style(dim=True),
    "command": Style(color="cyan"),
}
_LOG_WIDTH = 120
_GAP = 2  # between the columns of a table


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


class Terminal:
    """rich lays out and colours, but does not write: on a closed pipe it would exit with 1, the code of a fail."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._console = Console(file=stream)
        # The old Windows console shows escape codes as they are.
        self._coloured = is_terminal(stream) and not self._console.legacy_windows and not os.environ.get("NO_COLOR")

    def line(self, *parts: Part) -> None:
        styled = ((part, "") if isinstance(part, str) else part for part in parts)
        self._write((printable(text), _STYLES[style] if style else None) for text, style in styled)

    def table(self, table: Table, left: Container[int] = (0,)) -> None:
        """The columns in `left` are aligned left, and the others right."""
        grid = rich.table.Table.grid(padding=(0, _GAP))
        for at in range(len(table.header)):
            grid.add_column(justify="left" if at in left else "right", no_wrap=True)
        grid.add_row(*(_cell(name, "bold") for name in table.header))
        for first, *cells in table.rows:
            styles = (_cell_style(table, column, cell) for column, cell in zip(table.header[1:], cells, strict=True))
            grid.add_row(_cell(first, ""), *map(_cell, cells, styles))
        for segments in self._console.render_lines(grid, self._console.options.update_width(sys.maxsize), pad=False):
            self._write((segment.text, segment.style) for segment in segments)

    def document(self, document: Document) -> None:
        """A log is read from the bottom up, so the most urgent headline comes last."""
        for kind in get_args(Kind):
            for section in document.sections:
                if section.kind == kind:
                    self._section(section)
        for headline in reversed(document.headlines):
            self._headline(headline)
        self._stream.flush()

    def _write(self, parts: Iterable[tuple[str, Style | None]]) -> None:
        line = "".join(style.render(text) if style and self._coloured else text for text, style in parts)
        self._stream.write(inert(line).rstrip(" ") + "\n")

    def _section(self, section: Section) -> None:
        # These blocks open with a line that says what they are.
        if not isinstance(section.blocks[0], Table | Plot | Details | Contrast):
            self.line()
            self.line((section.title, "bold"))
        for block in section.blocks:
            self._block(block, indent="  ")
        if section.note:
            self.line()
            self.line((section.note, "dim"))

    def _headline(self, headline: Headline) -> None:
        self.line()
        for block in reversed(headline.blocks):
            self._block(block, indent="")
            if isinstance(block, Table):
                self.line()
        if headline.word:
            self.line((headline.word.upper(), headline.tone or "bold"), " ", (headline.text, "bold"))
        else:
            self.line((headline.text, headline.tone or "bold"))
        self._rows(headline.facts)
        if headline.command:
            self._block(headline.command, indent="  ")

    def _block(self, block: Block, indent: str) -> None:
        match block:
            case Heading(text, note):
                self.line()
                self.line("== ", (text, "bold"))
                self.line("   ", note)
            case Paragraphs(lines, tone):
                for line in lines:
                    self.line(indent, (clip(line, 1000), tone))
            case Items():
                self._items(block, indent)
            case Table():
                columns = shutil.get_terminal_size().columns if is_terminal(self._stream) else _LOG_WIDTH
                for part in _fitted(block, columns) if block.may_split else [block]:
                    self.line()
                    self.table(part)
            case Plot():
                self._block(block.table, indent)
            case Command(label, text):
                self.line(indent, (padded(label), "dim"), (text, "command"))
            case Preformatted(lines):
                for line in lines:
                    self.line(line)
            case Details(verdict, name, remark, rows):
                self.line()
                self.line((verdict.upper(), verdict), " ", (name, "bold"), (remark, "unknown"))
                self._rows(rows)
            case Contrast(name):
                self.line()
                self.line((name, "bold"))
                self._rows(block.as_rows())
            case Statement(title, rows):
                self.line()
                self.line((title, "bold"))
                self._rows(rows)
            case Folded(title, blocks):
                for inner in (Paragraphs([title]), *blocks):
                    self._block(inner, indent)
            case _:
                assert_never(block)

    def _items(self, block: Items, indent: str) -> None:
        lead: Part = indent
        if block.verdict:  # on each line, so that a search of the log finds them all
            lead = (f"{block.verdict.upper()} ", block.verdict)
            self.line()
        for item in block.items:
            if item.label:
                self.line(lead, (padded(item.label), item.tone), clip(item.text, 1000))
                self.line(lead, padded(""), (clip(item.note, 1000), "dim"))
            else:
                self.line(lead, clip(item.text, 400), "  ", (clip(item.note, 200), "dim"))
            for line in item.below:
                self.line(indent, "  ", clip(line, 400))

    def _rows(self, rows: Iterable[Row]) -> None:
        for label, text in rows:
            self.line("  ", (padded(label), "dim"), (text, "command" if label == "reproduce" else ""))


def _cell(text: str, style: str) -> Text:
    return Text.assemble((printable(clip(text, 120)), _STYLES[style] if style else ""))


def _cell_style(table: Table, column: str, cell: str) -> str:
    return "dim" if cell in ("0", NOT_MEASURED) else table.verdict_of(cell) or table.verdict_of(column)


def _fitted(table: Table, columns: int) -> Iterator[Table]:
    """Cuts a table that is too wide into several, each with the first column."""
    lines = [table.header, *table.rows]
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]
    groups: list[list[int]] = [[0]]
    for at in range(1, len(widths)):
        if len(groups[-1]) > 1 and sum(widths[each] + _GAP for each in groups[-1]) + widths[at] > columns:
            groups.append([0])
        groups[-1].append(at)
    for group in groups:
        header, *rows = [[line[at] for at in group] for line in lines]
        yield Table(header, rows, letters=table.letters)
