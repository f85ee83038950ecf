"""Finds which of a set of candidates a text names."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.contract.matching import normalise, occurrences

MASK = "\ufffc"


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    candidate: str


@dataclass(frozen=True)
class Reading:
    """`masked` is the normalised text with its line breaks, and with each mention blanked out by MASK."""

    masked: str
    mentions: list[Mention]  # in the order of the text

    @property
    def named(self) -> list[str]:
        return list(dict.fromkeys(mention.candidate for mention in self.mentions))


def read_mentions(text: str, candidates: Sequence[str]) -> Reading:
    """Where two candidates overlap, the longer wins: "Ann Lee" does not also name "Ann"."""
    lines = [line for line in map(normalise, text.splitlines()) if line]
    flat, masked = " ".join(lines), list("\n".join(lines))
    by_form = {normalise(candidate): candidate for candidate in sorted(candidates, reverse=True)}
    mentions = []
    for form in sorted(by_form, key=lambda form: (-len(form), form)):
        for start, end in occurrences(form, flat):
            if MASK not in masked[start:end]:
                masked[start:end] = MASK * (end - start)
                mentions.append(Mention(start, end, by_form[form]))
    return Reading("".join(masked), sorted(mentions, key=lambda mention: mention.start))
