"""Finds the tense of the verb that goes with a value."""

from typing import Literal

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.prompt import Prompt
from harness.capture.words import Word, stem, topic_of

# An arrival, such as "moved to", is past in form and tells of the present. A strange verb is one that we do not know.
Tense = Literal["present", "arrival", "past", "strange", "none"]


def tense_of(claim: Claim, prompt: Prompt) -> Tense:
    words, place = claim.clause.words, len(claim.words_before)
    if tense := _nearest(words, place, prompt):
        return tense
    for at in range(place + 1, min(place + 4, len(words))) if claim.is_subject else ():
        if tense := _tense_at(words, at, prompt):
            return tense
    if cues.PAST_AUXILIARY.fullmatch(claim.lead.rpartition(" ")[2]):
        return "past"
    # "She was in Lisbon, and in Oslo" has one verb for both.
    goes_on = cues.JOINS.match(claim.before) and not topic_of(claim.before) and not cues.NOW.search(claim.around)
    for clause in claim.earlier_clauses[-1:] if goes_on else ():
        return _nearest(clause.words, len(clause.words), prompt) or "none"
    return "none"


def _nearest(words: list[Word], place: int, prompt: Prompt) -> Tense | None:
    for at in reversed(range(place)):
        if cues.REPORTS.fullmatch(words[at].text):
            break
        if tense := _tense_at(words, at, prompt):
            return tense
    return None


def _tense_at(words: list[Word], at: int, prompt: Prompt) -> Tense | None:
    """None if this word is no finite verb."""
    word = words[at].text
    if at and (words[at].is_capital or cues.ARTICLE.fullmatch(words[at - 1].text)):
        return None
    earlier = [it for it in words[max(0, at - 4) : at] if not cues.ADVERB.fullmatch(it.text)]
    previous = earlier[-1].text if earlier else ""
    follows_present = bool(cues.PRESENT_AUXILIARY.fullmatch(previous))
    if cues.AUXILIARY.fullmatch(word):
        return "present" if follows_present or cues.PRESENT_AUXILIARY.fullmatch(word) else "past"
    if cues.REPORTS.fullmatch(word) or previous == "to":
        return None
    onward = " ".join(it.text for it in words[at : at + 4])
    if cues.ARRIVES.match(onward):
        return "arrival"
    if (
        previous in ("was", "were")
        and cues.MADE_BY.match(onward)
        and any(asked.startswith(stem(word)) for asked in prompt.topic)
    ):
        return "present"

    is_known = bool(cues.HOLDS.fullmatch(word)) or stem(word) in prompt.stems
    follows_subject = not earlier or earlier[-1].is_capital or bool(cues.SUBJECT.fullmatch(previous))
    if cues.PAST_FORM.fullmatch(word):
        is_known = is_known or prompt.allows_past_tense
        if follows_present:
            return "present" if is_known or previous not in ("has", "have") else "strange"
        if follows_subject or cues.PAST_AUXILIARY.fullmatch(previous):
            return "past" if is_known else "strange"
        return None
    agrees = word.endswith("s") or (previous in ("i", "you", "we", "they") and not word.endswith("ing"))
    if earlier and follows_subject and agrees and topic_of(word):
        return "present" if is_known else "strange"
    return None
