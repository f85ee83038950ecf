"""Notices that a text goes on to take back what it said, in clauses that name none of the values."""

from collections.abc import Iterator, Sequence

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.clauses import Clause
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import topic_of, without


def clauses_after(claim: Claim, sentences: Sequence[Sentence]) -> Iterator[Clause]:
    """The clauses that follow the claim, except offers of more help and what is said of a later mention."""
    for sentence in sentences:
        if sentence.end < claim.mention.end or sentence.is_question or cues.OFFERS.search(sentence.text):
            continue
        for clause in sentence.clauses:
            if clause.words[0].start <= claim.mention.start:
                continue
            if clause.mentions and sentence is not claim.sentence:
                break
            if not clause.mentions:
                yield clause


def is_taken_back(claim: Claim, sentences: Sequence[Sentence], prompt: Prompt, *, is_arrival: bool = False) -> bool:
    """Whether later words undo the claim, as "She has since moved" or a newer value that we do not know does.

    For an arrival, such as "moved to Oslo", weaker signs are enough.
    """
    if is_arrival and cues.LATER_YEAR.search(f"@ {claim.after}"):
        return True
    is_announced = False  # by a label, as in "Update: …"
    for clause in clauses_after(claim, sentences):
        if cues.LOOKS_BACK.match(clause.text) or cues.CONDITION.match(clause.text):
            continue
        if cues.RETRACTS.search(clause.text) and not cues.NOTHING_NEWER.search(clause.text):
            return True
        is_update = is_announced or cues.NOW.search(clause.text) or cues.UPDATES.search(clause.text)
        is_announced = bool(cues.UPDATES.fullmatch(clause.text))
        if is_update and _has_a_rival(clause, claim, prompt):
            return True
        if is_arrival and cues.IS_NOW.search(clause.text) and not cues.SAME_PLACE.search(clause.text):
            return True
    return False


def is_revived(claim: Claim, sentences: Sequence[Sentence]) -> bool:
    """Whether a value that was said to be past holds again: "and still does", "then bought it back"."""
    return any(cues.REVIVES.search(clause.text) for clause in clauses_after(claim, sentences))


def _has_a_rival(clause: Clause, claim: Claim, prompt: Prompt) -> bool:
    """Whether the clause has another name or amount, and is short or speaks of what was asked."""
    if claim.is_amount:
        has_one = bool(cues.AMOUNT.search(without(clause.text, cues.DATE)))
    else:
        names = " ".join(word.text for word in clause.words[1:] if word.is_capital)
        has_one = bool(topic_of(without(names, cues.TIME_WORD)) - prompt.stems)
    own = topic_of(without(clause.text, cues.REPORTS, cues.SOURCE, cues.NEWER, cues.TIME_WORD))
    return has_one and (len(own) < 3 or bool(own & prompt.subject_matter))
