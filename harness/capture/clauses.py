"""Cuts a sentence into clauses, since a cue such as "not" reaches only so far."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from harness.capture import cues
from harness.capture.mentions import Mention
from harness.capture.words import Word, spelled, without

_PUNCTUATION = frozenset(",;:()|-?")


@dataclass
class Clause:
    opener: str = ""  # the punctuation ahead of it
    is_statement: bool = False  # it starts afresh, as after "but" or a semicolon
    in_brackets: bool = False
    words: list[Word] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return without(spelled(self.words), cues.IDIOMS)

    @property
    def is_own_word(self) -> bool:
        """Whether the text itself asserts the clause: it is not in brackets, and is no "because" or "which"."""
        return not self.in_brackets and not cues.GROUNDS.match(self.text)

    @cached_property
    def mentions(self) -> list[Mention]:
        return [word.mention for word in self.words if word.mention]


def cut_clauses(words: list[Word], *, is_row: bool = False) -> list[Clause]:
    text = spelled(words)
    statements = {found.start() for found in cues.OPENS_STATEMENT.finditer(text)}
    asides = {found.start() for found in cues.OPENS_ASIDE.finditer(text)}
    # The dash of "2019 - 2022" parts nothing.
    ranges = {at for found in cues.BOUNDED.finditer(text) for at in range(*found.span())}
    clauses: list[Clause] = []
    opener, depth = "", 0
    for word, at in zip(words, accumulate((len(word.text) + 1 for word in words), initial=0), strict=False):
        if word.text in _PUNCTUATION and at not in ranges:
            opener += word.text
            depth = max(0, depth + (word.text == "(") - (word.text == ")"))
            continue
        is_statement = at in statements or ";" in opener or ("|" in opener and not is_row)
        follows_and = bool(clauses) and len(clauses[-1].words) == 1 and clauses[-1].words[0].text in ("and", "but")
        if not clauses or opener or is_statement or (at in asides and not follows_and):
            clauses.append(Clause(opener, is_statement and not depth, in_brackets=depth > 0))
        clauses[-1].words.append(word)
        opener = ""
    return clauses
