"""Cuts a text into sentences and clauses, and says which heading or key each stands under."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING

from harness.capture.frames import GRAMMAR, Frame
from harness.capture.patterns import places_of
from harness.capture.prompt import Prompt
from harness.capture.tokens import Mention, Word, words_in
from harness.capture.vocabulary import classes_of
from harness.text.markup import Edit, Rendering, without_links

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# More than this is dumped data, and not prose. The limits also keep reading linear.
_LONGEST_SENTENCE = 3000
_LONGEST_CLAUSE = 60
_DEEPEST = 6
_LINE = re.compile(r"([^\n\r]*)(?:\r\n?|\n|\Z)")
_MARKER = re.compile(r"[ \t>]*(?:[#*_]{0,6} ?(?:\(|Step )?(\d{1,3})(?:[.)]|(?<=Step \d):)[*_]{0,2}|[-*+•–]) +(?=\S)")
_INTRODUCES = re.compile(r"\s*+(?:(\*\*|__)[^*_]*[^*_.!]\1|.*[:{\[][*_]*|(?:Here|Below|The following)\b.*)")
_END = re.compile(r"[.!?…]++[\"'”’)*_`]*+(?=\s|$)(?! \([^()]{0,20}\d{4})|[。！？\u2028\u2029]")
_ABBREVIATION = re.compile(r"\b(?:dr|mrs?|ms|mx|prof|st|jr|sr|vs|etc|approx|inc|[a-z])\Z", re.IGNORECASE)
_TRIPLE = re.compile(r"[^\n]{1,80}?(?: -- \w+ -- | -> \w+_\w+ -> |-\[:?\w+\]-+)")
_PUNCTUATION = frozenset(",;:()|-?")
_CUTS = {"instead_of", "rather_than", "in_place_of", "as_opposed_to", "replacing", "if", "unless"}
_STARTS_A_CLAUSE = {"SELF", "PRONOUN", "AUX", "ADV", "NOT", "ONCE", "ED", "PLAN", "NOW", "RELATIVE", "USE"}


@dataclass(eq=False)
class Clause:
    """A part of a sentence, which a frame must fit as a whole."""

    prompt: Prompt
    opener: str = ""  # the punctuation ahead of it
    depth: int = 0  # in how many brackets it is
    keys: tuple["Clause", ...] = ()  # the clauses ahead of a colon that are about it, and its column's title
    is_key: bool = False
    words: list[Word] = field(default_factory=list)
    _stances: dict[int, str] = field(default_factory=dict)

    @cached_property
    def mentions(self) -> list[Mention]:
        return [word.mention for word in self.words if word.mention]

    @cached_property
    def places(self) -> dict[str, int]:
        return places_of(self.prompt.classes(self.words) if len(self.words) <= _LONGEST_CLAUSE else [["CUE", "HEDGE"]])

    def has(self, *classes: str) -> bool:
        return any(name in self.places for name in classes)

    def fits(self, pattern: str) -> bool:
        return GRAMMAR.fits(pattern, self.places)

    def frame(self, frames: Sequence[Frame], mention: Mention | None = None) -> Frame | None:
        """The first frame that fits. In it `@` is this mention, and `#` any other."""
        places = self.places
        if mention:
            own = 1 << next(at for at, word in enumerate(self.words) if word.mention is mention)
            places = places | {"@": own, "#": places.get("VALUE", 0) & ~own, "FREE": places.get("FREE", 0) & ~own}
        return next((frame for frame in frames if GRAMMAR.fits(frame.pattern, places)), None)

    def stance(self, frames: Sequence[Frame]) -> str:
        """What the clause as a whole is. A heading is asked once for each line under it, so the answer is kept."""
        if id(frames) not in self._stances:
            self._stances[id(frames)] = frame.stance if (frame := self.frame(frames)) else "unclear"
        return self._stances[id(frames)]


@dataclass(eq=False)
class Line:
    start: int  # after its bullet or number
    end: int
    kind: str = "prose"  # or "heading", "item", "row", or "titles" for a table's first row
    rank: int = 0  # a line stands under the lines of lower rank that introduce it
    number: int | None = None
    paragraph: int = 0


@dataclass(eq=False)
class Sentence:
    raw: str  # the whole text
    start: int
    end: int
    mentions: Sequence[Mention]
    line: Line
    headings: tuple["Sentence", ...]
    prompt: Prompt

    @property
    def is_question(self) -> bool:
        return self.raw[self.start : self.end].rstrip(' )*_"”')[-1:] in ("?", "？")

    @cached_property
    def clauses(self) -> list[Clause]:
        words = words_in(self.raw, self.start, self.end, self.mentions)
        if self.end - self.start > _LONGEST_SENTENCE:
            return [Clause(self.prompt, words=[Word("unclear", self.start), *words])]
        if triple := _TRIPLE.match(self.raw, self.start, self.end):
            words = [word for word in words if word.text not in ("-", "→", "(", ")", ":") or word.start > triple.end()]
        clauses = _cut(words, self.prompt)
        if self.line.kind == "row" and self.headings and self.headings[-1].line.kind == "titles":
            titles = self.headings[-1]
            by_column = {titles.column(title): title for title in titles.clauses}
            for clause in clauses:
                clause.keys += tuple(filter(None, [by_column.get(self.column(clause))]))
        return clauses

    def column(self, clause: Clause) -> int:
        return self.raw.count("|", self.start, clause.words[0].start)


def cut_sentences(text: str, mentions: Sequence[Mention], prompt: Prompt) -> list[Sentence]:
    starts = [mention.start for mention in mentions]
    # With `@` over each mention, a full stop or a line break inside a value ends nothing.
    masked = Rendering(text, (Edit(it.start, it.end, "@" * (it.end - it.start)) for it in mentions)).text
    text, masked = (without_links(it, masked) for it in (text, masked))
    sentences: list[Sentence] = []
    above: list[Sentence] = []
    for line in _lines(masked):
        last = sentences[-1] if sentences else None
        introduces = line.kind in ("heading", "titles") or bool(_INTRODUCES.fullmatch(masked, line.start, line.end))
        while above and last and _is_outside(line, above[-1], last, introduces=introduces):
            above.pop()
        for start, end in _sentence_spans(masked, line):
            inside = mentions[bisect_left(starts, start) : bisect_left(starts, end)]
            sentences.append(Sentence(text, start, end, inside, line, tuple(above[-_DEEPEST:]), prompt))
        if introduces or line.kind == "item":
            above.append(sentences[-1])
    return sentences


def _is_outside(line: Line, heading: Sentence, last: Sentence, *, introduces: bool) -> bool:
    """A line such as "Old facts:" covers the list or paragraph that follows, and whatever is indented under it."""
    if heading.line.kind == "titles":
        return line.kind != "row"
    if heading.line.kind != "prose" or line.rank != heading.line.rank:
        return line.rank <= heading.line.rank
    return last is not heading and (introduces or last.line.paragraph != line.paragraph or last.line.rank > line.rank)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # imported late, since many runs never need it

    return MarkdownIt("zero").enable(["heading", "list", "table"]).disable(["inline", "text_join"])


def _lines(text: str) -> Iterator[Line]:
    found = list(_LINE.finditer(text))
    lines = [Line(it.start(), it.start() + len(it[1].rstrip()), rank=len(it[1]) - len(it[1].lstrip())) for it in found]
    for token in _parser().parse(text) if len(found) > 2 else ():
        line = lines[token.map[0] if token.map else -1]
        if token.type == "heading_open":
            line.kind, line.rank = "heading", int(token.tag[1]) - 7
        elif token.type == "list_item_open":
            line.kind, line.rank = "item", line.rank + 1
        elif token.type in ("thead_open", "tr_open") and line.kind != "titles":
            line.kind, line.rank = "titles" if token.type == "thead_open" else "row", 1
    paragraph = 0
    for line in lines:
        if marker := _MARKER.match(text, line.start, line.end):
            line.start, line.number = marker.end(), int(marker[1]) if marker[1] else None
            if line.kind == "prose":  # a bullet that Markdown lacks, such as •
                line.kind, line.rank = "item", line.rank + 1
        paragraph += line.start == line.end
        line.paragraph = paragraph
        if text[line.start : line.end].strip(" \t|:=*_`-"):
            yield line


def _sentence_spans(text: str, line: Line) -> Iterator[tuple[int, int]]:
    start = line.start
    for stop in _END.finditer(text, start, line.end) if line.kind not in ("row", "titles") else ():
        if stop[0] != "." or not _ABBREVIATION.search(text, max(start, stop.start() - 8), stop.start()):
            yield start + text.startswith(" ", start), stop.end()
            start = stop.end()
    if text[start : line.end].strip():
        yield start + text.startswith(" ", start), line.end


def _cut(words: list[Word], prompt: Prompt) -> list[Clause]:
    clauses: list[Clause] = []
    keys: dict[int, Clause] = {}  # by depth
    opener, depth = "", 0
    words = _without_appositive_commas(words)
    for at, word in enumerate(words):
        if word.text in _PUNCTUATION:
            opener += word.text
            if word.text == ":" and clauses and clauses[-1].depth == depth:
                keys[depth], clauses[-1].is_key = clauses[-1], True
            elif word.text in ";|)":
                keys.pop(depth, None)
            depth = min(_DEEPEST, max(0, depth + (word.text == "(") - (word.text == ")")))
            continue
        follows_link = bool(clauses) and all("LINKS" in classes_of(it.text) for it in clauses[-1].words[:3])
        is_a_pair = at == 1 and word.text == "and"  # "Mara and Ann keep bees"
        is_perfect = word.text == "since" and clauses and {"has", "have"} & {it.text for it in clauses[-1].words}
        is_dated = is_perfect and "DET" in classes_of(words[min(at + 1, len(words) - 1)].text)  # "since the move"
        is_joined = follows_link or is_a_pair or is_dated
        if not clauses or opener or (not is_joined and _opens_a_clause(words[at - 1 : at + 5], prompt)):
            clauses.append(Clause(prompt, opener, depth, tuple(keys.values())))
        clauses[-1].words.append(word)
        opener = ""
    return clauses


def _without_appositive_commas(words: list[Word]) -> list[Word]:
    """ "Her cat, Luna, is nine" is one clause."""
    shape = "".join(
        "," if it.text == "," else "N" if it.is_capital else "w" if it.text.isalpha() else "-" for it in words
    )
    commas = {at for found in re.finditer("(?<=w),N{1,3},", shape) for at in (found.start(), found.end() - 1)}
    return [word for at, word in enumerate(words) if at not in commas]


def _opens_a_clause(words: list[Word], prompt: Prompt) -> bool:
    """Whether the second of these words does. "And" does so ahead of a verb, and not between the items of a list."""
    previous, word, *ahead = (it.text for it in words)
    following = [classes_of(it) for it in ahead]
    if not ahead or ahead[0] in _PUNCTUATION:
        return False
    if word == "and":
        return ahead[0] not in ("into", "onto") and (
            "S" in following[0] or any(it & _STARTS_A_CLAUSE for it in following)
        )
    if word in ("as", "once", "since", "so", "yet"):
        may_open = following[0] & {"DET", "ING"} or (not ahead[0] and any("ED" in it for it in following[1:2]))
        return bool(following[0] & {"SELF", "PRONOUN"} or (word != "as" and may_open))
    if (previous and prompt.says(re.escape(f"{previous} {word}"))) or (word == "after" and previous.startswith("look")):
        return False
    if previous == "than" or (word in ("when", "where", "who", "which", "if") and "KNOW" in classes_of(previous)):
        return False
    return word in _CUTS or (word != "given" and "LINKS" in classes_of(word))
