"""Finds where a text names each of a set of values."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.capture.cues import NUMBERED_SOURCE
from harness.contract.items import Item, choices_of, doubtful, spans
from harness.contract.matching import Span
from harness.contract.passage import Passage

_NUMBERS = r"[#\[]?\d{1,4}\]?(?![\w/:%]|[.,-]\d{3})"
CITATION = re.compile(
    rf"\b{NUMBERED_SOURCE} {_NUMBERS}(?:(?:,? and |, | to | & |[-–/]){_NUMBERS}(?! (?!and|ment|sa)[a-z]+s\b)){{0,20}}"
    r"|\[\d{1,3}\](?= [^\W\d])|(?<=\S) ?\[\^?\d{1,3}(?:, ?\d{1,3}){0,20}\]"
    r"|【[^【】\n]{1,40}】",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^[ \t*#]{0,12}\d\d?[.)](?=\** +\S)", re.MULTILINE)
_STRUCK = re.compile(r"~~[^~\n]{1,200}~~|<(del|s)>[^<\n]{1,200}</\1>")
_PRONOUN_ONE = re.compile(r"\b(?:the|this|that|which|no|recent|latest|new|old|last|first) one\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Mention:
    start: int  # in the raw text
    end: int
    value: int  # its place among the values
    is_certain: bool = True  # not so for a plural, a date without its year, or words that two values share
    is_number: bool = False
    is_struck: bool = False


def find_mentions(text: str, values: Sequence[Item], *, near_misses: bool = False) -> list[Mention]:
    """In the order of the text. Where two values overlap, the longer wins: "Ann Lee" does not also name "Ann"."""
    passage = Passage(text)
    found: dict[Span, Mention] = {}
    for value, item in enumerate(values):
        for span in set(map(passage.original, spans(item, passage))):
            found[span] = Mention(*span, value, is_certain=span not in found)
    for value, item in enumerate(values if near_misses else ()):
        if near := doubtful(item, passage):
            found.setdefault(passage.original(near), Mention(*passage.original(near), value, is_certain=False))
    if not found:
        return []

    numbering = _covered(text, CITATION, _LIST_NUMBER, _PRONOUN_ONE)
    struck, taken = _covered(text, _STRUCK), bytearray(len(text))
    mentions = []
    for start, end in sorted(found, key=lambda span: (span[0] - span[1], span)):
        mention = found[start, end]
        is_number = text[start:end].isdecimal() or _is_amount(values[mention.value], text[start:end])
        if not any(taken[start:end]) and not (is_number and numbering[start]):
            taken[start:end] = b"\1" * (end - start)
            mentions.append(replace(mention, is_number=is_number, is_struck=bool(struck[start])))
    return sorted(mentions, key=lambda mention: mention.start)


def _is_amount(item: Item, written: str) -> bool:
    if isinstance(item, str):
        return False
    choices = choices_of(item)
    return written not in choices and any(isinstance(choice, dict) and "number" in choice for choice in choices)


def _covered(text: str, *patterns: re.Pattern[str]) -> bytearray:
    flags = bytearray(len(text))
    for pattern in patterns:
        for found in pattern.finditer(text):
            flags[found.start() : found.end()] = b"\1" * len(found[0])
    return flags
