"""Cuts a stored text, which may be a whole Markdown file or JSON profile, into the things that it states."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from harness.capture.layout import cut_sentences
from harness.capture.prompt import Prompt
from harness.capture.question import Question
from harness.capture.tokens import topic_of
from harness.contract.protocol import Hit

_KEY = re.compile(r"[^:.]{1,40}:[*_]*(?: |$)")
_TAG = re.compile(r"</?[\w-]+>|<!--[^<>]*-->")
_HINT = re.compile(r"[*_]*[(\[][\w ,./]{1,60}[)\]][*_.]*")  # such as (to be filled in)
_NO_VALUE = topic_of(
    "none null false nothing yet unknown empty n tbd known recorded stored specified provided available information "
    "memories facts"
)


class Entry(NamedTuple):
    """One sentence, or one value of JSON."""

    key: str  # empty if it has none
    value: str
    line: int  # the same for the sentences of one line


def entries_in(text: str) -> list[Entry]:
    """Leaves out headings, and keys or a template's words that have no value."""
    try:
        entries = [Entry(key, value, at) for at, (key, value) in enumerate(_leaves("", json.loads(text)))]
    except (ValueError, RecursionError):
        entries = list(_of_lines(text))
    return list(filter(_has_a_value, entries))


def is_a_blank_form(hits: Sequence[Hit]) -> bool:
    """Whether the hits are one file that states nothing."""
    return len(hits) == 1 and not entries_in(hits[0]["text"])


def _has_a_value(entry: Entry) -> bool:
    return not topic_of(" ".join(re.findall(r"[^\W_]+", entry.value.casefold()))) <= _NO_VALUE


def _leaves(key: str, data: Any) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict | list):
        for inner in data.items() if isinstance(data, dict) else ((key, it) for it in data):
            yield from _leaves(*inner)
    else:
        yield key and f"{key}: ", str(data)


def _of_lines(text: str) -> Iterator[Entry]:
    text = _TAG.sub(" ", text).strip()
    for sentence in cut_sentences(text, (), Prompt(Question(""))):
        line, said = sentence.line, text[sentence.start : sentence.end].strip()
        key = found[0] if (found := _KEY.match(said)) else ""
        is_bare = line.kind == "prose" and not key and line.end < len(text) and text[line.end - 1] not in ".!?"
        is_title = is_bare and (said.istitle() or said.isupper() or said[:2] == said[-2:] == "**")
        is_hint = "\n" in text and _HINT.fullmatch(said)
        if line.kind not in ("heading", "titles") and not (is_title or is_hint or re.match("#+ ", said)):
            yield Entry(key, said.removeprefix(key), line.start)
