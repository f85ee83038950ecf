"""Cuts a text into sentences, and notes what its layout says of each: list item, table row, heading."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from harness.capture.clauses import Clause, cut_clauses
from harness.capture.mentions import Mention
from harness.capture.words import Word, spelled, words_in

Layout = Literal["prose", "bullet", "numbered", "row", "nested"]

_LINE = re.compile(r"[^\n\r\u2028\u2029]*(?:\r\n|[\n\r\u2028\u2029]|\Z)")
_MARKER = re.compile(r"([ \t>]*)(?:[#*_]{0,6} ?\(?(\d{1,3})[.)][*_]{0,2}|[-*+•–]) +(?=\S)")
_HEADING = re.compile(r"\s*(?:#{1,6} .*|(\*\*|__)[^*_]*[^*_.!]\1\s*|.*:[*_\s]*)", re.DOTALL)
_RULE = re.compile(r"[\s|:=*_-]*")
_CELL = re.compile(r"[^|]+")
_END = re.compile(r"[.!?…]++[\"'”’)*_`]*+(?=\s|$)|[。！？]")
_ABBREVIATION = re.compile(
    r"(?:\b(?:dr|mrs?|ms|mx|prof|st|jr|sr|vs|etc|approx|inc|[a-z])|(?<![\w,] )(?<!\S)\d\d?)\Z", re.I
)


@dataclass
class Sentence:
    raw: str  # the whole text
    start: int
    end: int
    mentions: Sequence[Mention]
    paragraph: int
    line: int
    layout: Layout = "prose"
    number: int | None = None  # of its list item
    heading: "Sentence | None" = None  # the line that introduces it, or its table's first row
    is_heading: bool = False

    @cached_property
    def words(self) -> list[Word]:
        return words_in(self.raw, self.start, self.end, self.mentions)

    @cached_property
    def text(self) -> str:
        return spelled(self.words)

    @cached_property
    def clauses(self) -> list[Clause]:
        return cut_clauses(self.words, is_row=self.layout == "row")

    @cached_property
    def cells(self) -> list[tuple[int, str]]:
        """Where each cell of a table's row ends, and its words."""
        cells = _CELL.finditer(self.raw, self.start, self.end)
        return [(cell.end(), spelled(words_in(self.raw, *cell.span()))) for cell in cells]

    @property
    def is_question(self) -> bool:
        return self.text.rstrip(" )").endswith("?")


def cut_sentences(text: str, mentions: Sequence[Mention]) -> list[Sentence]:
    starts = [mention.start for mention in mentions]
    masked = _masked(text, mentions)
    sentences: list[Sentence] = []
    paragraph, indent = 0, None
    heading: Sentence | None = None
    for line in _LINE.finditer(masked):
        if _RULE.fullmatch(line[0]):
            paragraph += not line[0].strip()
            continue
        marker = _MARKER.match(line[0])
        layout: Layout = "row" if line[0].lstrip().startswith("|") or line[0].count("|") > 2 else "prose"
        if marker:
            indent = len(marker[1]) if indent is None else min(indent, len(marker[1]))
            layout = "nested" if len(marker[1]) > indent else "numbered" if marker[2] else "bullet"
        elif not line[0][0].isspace():
            indent = None
        previous = sentences[-1] if sentences else None
        if previous and previous.is_heading and (previous.layout in ("prose", "row") or layout == "nested"):
            heading = previous
        elif layout == "prose" or (heading and heading.layout not in ("prose", "row") and layout != "nested"):
            heading = heading.heading if heading and layout != "prose" else None

        number = int(marker[2]) if marker and marker[2] else None
        start, end = line.start() + (marker.end() if marker else 0), line.start() + len(line[0].rstrip())
        for left, right in [(start, end)] if layout == "row" else _sentence_spans(masked, start, end):
            inside = mentions[bisect_left(starts, left) : bisect_left(starts, right)]
            sentences.append(Sentence(text, left, right, inside, paragraph, line.start(), layout, number, heading))
        if sentences and sentences[-1].line == line.start():
            opens_table = layout == "row" and not (previous and previous.layout == "row")
            last = sentences[-1]
            last.is_heading = not last.mentions if opens_table else bool(_HEADING.fullmatch(masked, last.start, end))
    return sentences


def _masked(text: str, mentions: Sequence[Mention]) -> str:
    """A full stop or a line break inside a value ends nothing."""
    pieces, at = [], 0
    for mention in mentions:
        pieces += [text[at : mention.start], "@" * (mention.end - mention.start)]
        at = mention.end
    return "".join([*pieces, text[at:]])


def _sentence_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop in _END.finditer(text, start, end):
        if stop[0] != "." or not _ABBREVIATION.search(text, max(start, stop.start() - 8), stop.start()):
            yield start + text.startswith(" ", start), stop.end()
            start = stop.end()
    if text[start:end].strip():
        yield start + text.startswith(" ", start), end
