"""Cuts a text into sentences, and notes what its layout says of each: list item, table row, heading."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from harness.capture.clauses import Clause, cut_clauses
from harness.capture.mentions import Mention
from harness.capture.words import Word, spelled, words_in

Layout = Literal["prose", "bullet", "numbered", "row", "nested"]

# A longer sentence is a dump of something, and no prose. The limit also keeps reading linear.
_LONGEST = 1500
_MOST_MENTIONS = 50
_LINE = re.compile(r"[^\n\r\u2028\u2029]*(?:\r\n|[\n\r\u2028\u2029]|\Z)")
_NUMBERED = r"[#*_]{0,6} ?(?:\(|Step (?=\d: \S+(?: \S+){0,3}\s*\Z))?(\d{1,3})(?:[.)]|(?<=Step \d):)[*_]{0,2}"
_MARKER = re.compile(rf"([ \t>]*)(?:{_NUMBERED}|[-*+•–]) +(?=\S)")
_HEADING = re.compile(
    r"\s*+(?:#{1,6} .*|(\*\*|__)[^*_]*[^*_.!]\1\s*|.*:[*_\s]*|(?:Here|Below|The following)\b.*)", re.DOTALL
)
_RULE = re.compile(r"[\s|:=*_-]*")
_LINK = re.compile(r"\[([^\[\]\n]++)\]\([^()\[\s@]++\)")
_CELL = re.compile(r"[^|]+")
_END = re.compile(r"[.!?…]++[\"'”’)*_`]*+(?=\s|$)|[。！？]")
# As in "She works here. (2020 - 2024)", where the dates belong to the sentence.
_DATES = re.compile(r" \((?=[^()]{0,40}\d{4})[^()]{4,80}\)\Z")
_ABBREVIATION = re.compile(
    r"(?:\b(?:dr|mrs?|ms|mx|prof|st|jr|sr|vs|etc|approx|inc|[a-z])|(?<![\w,] )(?<!\S)\d\d?)\Z", re.I
)


@dataclass(eq=False)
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
    fills_line: bool = False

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
    def is_too_long(self) -> bool:
        return self.end - self.start > _LONGEST or len(self.mentions) > _MOST_MENTIONS

    @property
    def is_question(self) -> bool:
        return self.text.rstrip(" )").endswith("?")


def cut_sentences(text: str, mentions: Sequence[Mention]) -> list[Sentence]:
    starts = [mention.start for mention in mentions]
    masked = _masked(text, mentions)
    text, masked = (_without_links(it, masked) for it in (text, masked))
    sentences: list[Sentence] = []
    for line in _lines(masked):
        previous = sentences[-1] if sentences else None
        heading = _heading_of(line, previous) if previous else None
        is_row = line.layout == "row"
        spans = [(line.start, line.end)] if is_row else list(_sentence_spans(masked, line.start, line.end))
        for start, end in spans:
            inside = mentions[bisect_left(starts, start) : bisect_left(starts, end)]
            sentence = Sentence(text, start, end, inside, line.paragraph, line.start, line.layout, line.number, heading)
            sentence.fills_line = len(spans) == 1
            if is_row:
                sentence.is_heading = not inside and not (previous and previous.layout == "row")
            elif end == spans[-1][1]:
                sentence.is_heading = bool(_HEADING.fullmatch(masked, start, end))
            sentences.append(sentence)
    return sentences


class _Line(NamedTuple):
    start: int  # after its bullet or number
    end: int
    paragraph: int
    layout: Layout
    number: int | None


def _lines(text: str) -> Iterator[_Line]:
    paragraph, indent = 0, None
    for line in _LINE.finditer(text):
        if _RULE.fullmatch(line[0]):
            paragraph += not line[0].strip()
            continue
        start, end = line.start(), line.start() + len(line[0].rstrip())
        if marker := _MARKER.match(line[0]):
            indent = len(marker[1]) if indent is None else min(indent, len(marker[1]))
            layout: Layout = "nested" if len(marker[1]) > indent else "numbered" if marker[2] else "bullet"
            yield _Line(start + marker.end(), end, paragraph, layout, int(marker[2]) if marker[2] else None)
        else:
            indent = indent if line[0][0].isspace() else None
            yield _Line(start, end, paragraph, "row" if line[0].lstrip().startswith("|") else "prose", None)


def _heading_of(line: _Line, previous: Sentence) -> Sentence | None:
    """A heading covers the list, table or paragraph that follows it. An item's covers the items nested in it."""
    if previous.is_heading and (previous.layout in ("prose", "row") or line.layout == "nested"):
        return previous
    heading = previous.heading
    if line.layout == "prose":
        return heading if previous.layout == "prose" and previous.paragraph == line.paragraph else None
    is_of_item = heading and heading.layout not in ("prose", "row")
    return heading.heading if heading and is_of_item and line.layout != "nested" else heading


def _masked(text: str, mentions: Sequence[Mention]) -> str:
    """A full stop or a line break inside a value ends nothing."""
    pieces, at = [], 0
    for mention in mentions:
        pieces += [text[at : mention.start], "@" * (mention.end - mention.start)]
        at = mention.end
    return "".join([*pieces, text[at:]])


def _without_links(text: str, masked: str) -> str:
    """Leaves each link's label in its place. The link's brackets hold no aside."""
    pieces, at = [], 0
    for link in _LINK.finditer(masked):
        pieces += [text[at : link.start()], " ", text[slice(*link.span(1))], " " * (link.end() - link.end(1))]
        at = link.end()
    return "".join([*pieces, text[at:]])


def _sentence_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop in _END.finditer(text, start, end):
        if _DATES.match(text, stop.end(), end):
            break
        if stop[0] != "." or not _ABBREVIATION.search(text, max(start, stop.start() - 8), stop.start()):
            yield start + text.startswith(" ", start), stop.end()
            start = stop.end()
    if text[start:end].strip():
        yield start + text.startswith(" ", start), end
