"""Gives a text as its reader would see it: without JSON escapes, Markdown, LaTeX, HTML, colour codes or reasoning.

Only what is plainly markup is taken out, so `2*3*4` and `snake_case` stay as they are. No pattern scans past the place
where it could start again, which keeps this linear."""

import html
import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from html.entities import html5
from typing import NamedTuple

from harness.text.matching import Span, in_word

_CODE_POINT = r"\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})|\\u(?i:(?!d[89a-f])[0-9a-f]{4})"
# In LaTeX, \text and \num are commands, and hold no tab or line break.
_JSON_ESCAPE = re.compile(rf'{_CODE_POINT}|\\(?!text|times|num\{{|rm |tt )["\\/nrt]')
_ORDINAL = "(?:st|nd|rd|th)"
_INLINE_TAGS = "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|nobr|s|samp|small|span|strong|sub|time|tt|u|var|wbr"
_ATTRIBUTES = r"""(?:\s++[\w:-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>"']++))*+\s*+/?"""
_STYLES = r"text(?:bf|it|tt|rm|sf|sc|normal)?|math(?:bf|it|tt|rm|sf)|emph|underline|boxed|boldsymbol|mbox|num"
_LINK_TARGET = r"\]\((?:[^()\[\n]|\([^()\[\n]*+\))*+\)|(?<!\d)\]\[[\w -]*+\]"

# A group whose name starts with `kept` is the part of its token that the reader sees.
_TOKENS = {
    "code": r"(?<![`A-Za-z0-9])(?P<ticks>`{1,3})(?P<kept_code>[^`]++)(?P=ticks)(?!`)",
    "raised": rf"(?<=\d)(?:<sup>|\^\{{?\\(?:text|mathrm)\{{|\^\{{)(?P<kept_raised>{_ORDINAL})(?:</sup>|\}}\}}?)",
    "separator": r"\{(?P<kept_separator>[,.:])\}",
    "thousands": r"(?<=\d)\\,(?=\d{3}(?!\d))",
    "space": rf"\\[,;: \n]|(?i:</?(?:br|p|div){_ATTRIBUTES}>)",
    "math": r"\\[()\[\]]",
    "code_point": _CODE_POINT,
    "escape": r"\\(?P<kept_escape>[!-/:-@\[-`{-~])",
    "entity": r"&(?:amp;)?(?P<name>#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z][A-Za-z0-9]{1,31};)",
    "hidden": rf"(?i:</?(?:{_INLINE_TAGS}){_ATTRIBUTES}>)|<!--[^<>]*+>|\x1b\[[\d;]*+m",
    "chat_link": r"<(?:https?|mailto):[^\s<>|]++\|(?P<kept_chat_link>[^<>]++)>",
    "wiki_link": r"\[\[(?P<kept_wiki_link>[^\W\d][^\[\]\n]*+)\]\]",
    # The label may hold markup of its own, so only the bracket is consumed. [9][2] is two citations, and no link.
    "link": rf"(?<![A-Za-z0-9])!?\[(?=[^\[\]\n]++(?P<target>{_LINK_TARGET}))",
    "style": rf"\\(?:{_STYLES})\{{|\{{\\(?:bf|it|em|rm|tt) ",
    "brace": r"[{}]",
    "delimiter": r"\*++|_++|~~++|\$++",
    "paragraph": r"\n[ \t\r]*+\n",
}
_TOKEN = re.compile(
    r"(?=[\\*_`~$<&\[{}^!\n\x1b])(?:" + "|".join(f"(?P<{kind}>{token})" for kind, token in _TOKENS.items()) + ")"
)
_REPLACEMENTS = {"thousands": ",", "space": " ", "hidden": ""}

# The next two patterns are for capture. A search tries a text with and without markup, but capture reads it once.
# A tag, a LaTeX command or an entity is no word of a sentence.
WORDLESS = rf"</?[a-z]{{1,6}}(?: [^<>\n]{{0,200}})?/?>|\\[a-z]+|&\w+;|{_TOKENS['math']}"
# A target with a space in it may be a remark, as in "[Oslo](not any more)", which must still be read.
_BARE_LINK = re.compile(r"(\[)[^\[\]\n]++(\]\([^()\[\s@]++\))")

# `DIVIDER` stands between two texts that must not run into each other. No block reaches across it.
DIVIDER = "\n¶\n"
TAG = re.compile(r"<(/?)(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
_EDGE = re.compile(f"{TAG.pattern}|{DIVIDER}|\\Z", re.IGNORECASE)


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""


class Rendering:
    """A text after edits that do not overlap. It maps spans to and from its source, which may be a rendering too."""

    def __init__(self, source: "str | Rendering", edits: Iterable[Edit]) -> None:
        self._source = source
        before = source if isinstance(source, str) else source.text
        self._old: list[Span] = [(0, 0)]  # where each edit is in the source
        self._new: list[Span] = [(0, 0)]  # where its text is in the result
        pieces: list[str] = []
        for edit in sorted(edits):
            kept = before[self._old[-1][1] : edit.start]
            start = self._new[-1][1] + len(kept)
            pieces += kept, edit.text
            self._old.append((edit.start, edit.end))
            self._new.append((start, start + len(edit.text)))
        self.text: str = "".join(pieces) + before[self._old[-1][1] :]

    def original(self, span: Span) -> Span:
        """The stretch of the first source that a stretch of this text came from."""
        span = _carried_over(span, self._new, self._old)
        return span if isinstance(self._source, str) else self._source.original(span)

    def rendered(self, span: Span) -> Span:
        """The reverse of `original`."""
        span = span if isinstance(self._source, str) else self._source.rendered(span)
        return _carried_over(span, self._old, self._new)


def renderings(raw: str) -> list[Rendering]:
    """Each different way to read the text other than as written. The plainest comes last."""
    escapes = (Edit(*found.span(), json.loads(f'"{found[0]}"')) for found in _JSON_ESCAPE.finditer(raw))
    decoded = Rendering(raw, escapes)
    # \(9\) is a formula in LaTeX, and a number in brackets in Markdown.
    dialects = (False, True) if re.search(_TOKENS["math"], decoded.text) else (True,)
    unmarked = [Rendering(decoded, _markup_in(decoded.text, is_latex=is_latex)) for is_latex in dialects]
    return list({each.text: each for each in (decoded, *unmarked) if each.text != raw}.values())


def reasoning_blocks(text: str) -> Iterator[Span]:
    """Each block of a model's reasoning, such as `<think>`, with its tags.

    A reply may be cut off inside a block, and some chat templates leave out the first tag."""
    opened: int | None = None
    untagged: int | None = 0  # where a block would start that has no opening tag
    for edge in _EDGE.finditer(text):
        if edge[1] is None:
            if opened is not None and _starts_a_line(text, opened):
                yield opened, edge.start()
            opened, untagged = None, edge.end()
        elif not edge[1]:
            opened = edge.start() if opened is None else opened
        elif (start := untagged if opened is None else opened) is not None:
            yield start, edge.end()
            opened = untagged = None


def without_reasoning(text: str) -> str:
    """The text with its reasoning blocks blanked out, so that all else stays in its place."""
    return Rendering(text, (Edit(start, end, "\n" * (end - start)) for start, end in reasoning_blocks(text))).text


def without_links(text: str, masked: str) -> str:
    """The text with the brackets and target of each link blanked out, so that its label stays in its place.

    Links are looked for in `masked`, a copy of the text in which `@` covers what must not be blanked out."""
    around = (span for link in _BARE_LINK.finditer(masked) for span in (link.span(1), link.span(2)))
    return Rendering(text, (Edit(start, end, " " * (end - start)) for start, end in around)).text


def _carried_over(span: Span, edits_here: list[Span], edits_there: list[Span]) -> Span:
    """The same stretch on the other side of some edits. An end that is inside an edit takes in all of it."""

    def place(at: int) -> Span:
        index = bisect_right(edits_here, at, key=lambda edit: edit[0]) - 1
        beyond, there = at - edits_here[index][1], edits_there[index]
        return there if beyond < 0 else (there[1] + beyond, there[1] + beyond + 1)

    return place(span[0])[0], place(span[1] - 1)[1]


def _markup_in(text: str, *, is_latex: bool) -> Iterator[Edit]:
    """Markup between two digits stays: `2**3` and `<b>2</b><b>3</b>` are not 23."""
    run: list[Edit] = []
    for edit in [*sorted(_edits(text, is_latex=is_latex)), Edit(len(text) + 1, len(text) + 1)]:
        if run and edit.start != run[-1].end:
            sides = text[run[0].start - 1 : run[0].start] + text[run[-1].end : run[-1].end + 1]
            if not (len(sides) == 2 and sides.isdecimal()) or any(each.text for each in run):
                yield from run
            run = []
        run.append(edit)


def _edits(text: str, *, is_latex: bool) -> Iterator[Edit]:
    groups: list[Edit | None] = []  # the open braces, with the command that styles each
    delimiters: dict[str, list[Edit]] = {}  # the open ones, by their character
    for token in _tokens(text):
        if isinstance(token, Edit):
            yield token
            continue
        kind, whole = token.lastgroup or "", Edit(*token.span())
        if f"kept_{kind}" in _TOKEN.groupindex:
            start, end = token.span(f"kept_{kind}")
            yield from (edit for edit in (Edit(whole.start, start), Edit(end, whole.end)) if edit.start < edit.end)
        elif kind == "delimiter":
            yield from _paired(text, whole, delimiters.setdefault(token[0][0], []))
        elif kind == "paragraph":
            delimiters.clear()
        elif kind == "style" or token[0] == "{":
            groups.append(whole if kind == "style" else None)
        elif kind == "brace":
            if groups and (style := groups.pop()):
                yield from (style, whole)
        elif kind == "math":
            yield whole if is_latex else Edit(whole.start, whole.start + 1)
        else:
            yield Edit(*token.span(), _REPLACEMENTS[kind] if kind in _REPLACEMENTS else _character(token))


def _tokens(text: str) -> Iterator[re.Match[str] | Edit]:
    """A link comes as the two edits that leave its label, with the label's own tokens between them."""
    at = 0
    while token := _TOKEN.search(text, at):
        at = token.end()
        if token.lastgroup == "link":
            target = Edit(*token.span("target"))
            yield Edit(*token.span())
            yield from _TOKEN.finditer(text, at, target.start)
            yield target
            at = target.end
        else:
            yield token


def _character(token: re.Match[str]) -> str:
    if not (name := token["name"]):
        return str(json.loads(f'"{token[0]}"'))
    return html.unescape(f"&{name}") if name[0] == "#" else html5.get(name, f"&{name}")


def _follows_word(text: str, at: int) -> bool:
    return at > 0 and in_word(text[at - 1])


def _paired(text: str, run: Edit, opened: list[Edit]) -> Iterator[Edit]:
    """Closes open delimiters with this run of `*`, `_`, `~` or `$`, or leaves it open, much as CommonMark does."""
    start, end = run.start, run.end
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    is_inside_word = in_word(before) and in_word(after)
    if is_inside_word and (text[start] != "*" or (before + after).isdecimal()):
        return
    if not before.isspace() and (in_word(before) or not in_word(after)):
        # With both ends inside a word, as in a*b*c, it is arithmetic.
        while opened and start < end and not (is_inside_word and _follows_word(text, opened[-1].start)):
            opener = opened.pop()
            width = min(end - start, opener.end - opener.start)
            yield from (Edit(opener.end - width, opener.end), Edit(start, start + width))
            start += width
            if opener.start < opener.end - width:
                opened.append(Edit(opener.start, opener.end - width))
    if start < end and not after.isspace() and (in_word(after) or not in_word(before)):
        opened.append(Edit(start, end))


def _starts_a_line(text: str, at: int) -> bool:
    """Inside a sentence, a tag that is never closed is only being talked about."""
    return not text[text.rfind("\n", 0, at) + 1 : at].strip()
