"""Decides which records bear on a prompt, and ranks them."""

import math
from collections import defaultdict
from collections.abc import Callable

from harness.reference.record import Record
from harness.reference.view import View
from harness.reference.words import NAME, terms, word_pairs, words

# The weight of an exact spelling. It ranks "Robert" above "Roberts", which has the same stem, and outweighs no term.
_SPELLING = 0.01


def search(prompt: str, view: View, rows_with: Callable[[str], set[int]]) -> list[Record]:
    """The live records that bear on the prompt, best first.

    A term's weight comes from these records alone. SQLite's own ranking counts the whole table, and would let one
    tenant's memories reorder another's.
    """
    by_row = view.live
    wanted = terms(prompt)
    evidence: dict[int, float] = defaultdict(float)
    score: dict[int, float] = defaultdict(float)
    for term in wanted:
        rows = [row for row in rows_with(term.text) if row in by_row]
        for row in rows:
            evidence[row] += term.evidence
            score[row] += min(term.evidence, 1) * math.log(1 + len(by_row) / len(rows))

    for record in view.called_for(prompt):
        evidence[record.row] += NAME
        score[record.row] += math.log(2)

    # One ordinary word in common with a long prompt is chance. A name, two words or a third of the prompt is not.
    needed = min(NAME, sum(term.evidence for term in wanted) / 3)
    spellings = {term.text for term in wanted} | word_pairs(words(prompt))

    def rank(record: Record) -> tuple[object, ...]:
        total = score[record.row] + _SPELLING * len(spellings & record.spellings)
        return round(total, 9), not record.has_status("stale"), len(record.conditions), record.position

    return sorted((by_row[row] for row, found in evidence.items() if found >= needed), key=rank, reverse=True)
