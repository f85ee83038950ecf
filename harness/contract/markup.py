"""Gives a text as its reader would see it: without JSON escapes, Markdown, LaTeX groups, inline HTML or colour codes.

Only what is plainly markup is taken out, so `2*3*4` and `snake_case` stay as they are. No pattern scans past the place
where it could start again, which keeps this linear.
"""

import html
import json
import re
from collections.abc import Iterator
from html.entities import html5

from harness.contract.boundaries import in_word
from harness.contract.rendering import Edit, Rendering

_MAY_HAVE_MARKUP = re.compile(r"[\\*_`~$<&\[{\x1b]")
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


def renderings(raw: str) -> list[Rendering]:
    """Each different way to read the text other than as written. The plainest comes last."""
    if not _MAY_HAVE_MARKUP.search(raw):
        return []
    escapes = (Edit(*found.span(), json.loads(f'"{found[0]}"')) for found in _JSON_ESCAPE.finditer(raw))
    decoded = Rendering(raw, escapes)
    # \(9\) is a formula in LaTeX, and a number in brackets in Markdown.
    dialects = (False, True) if re.search(_TOKENS["math"], decoded.text) else (True,)
    unmarked = [Rendering(decoded, _markup_in(decoded.text, is_latex=is_latex)) for is_latex in dialects]
    return list({each.text: each for each in (decoded, *unmarked) if each.text != raw}.values())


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
