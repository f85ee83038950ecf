"""Says whether a stated value is the fact that was asked for: about the same person, and in the present."""

import re
from typing import Literal

from harness.capture import cues
from harness.capture.prompt import Prompt
from harness.capture.stance import Claim, cued
from harness.capture.words import Word, stem, topic_of

Tense = Literal["present", "arrival", "past", "strange", "none"]


def as_fact(claim: Claim, prompt: Prompt) -> Claim:
    if claim.stance == "unclear":
        return claim
    if whose := _someone_else(claim, prompt):
        return whose
    if claim.stance != "stated":
        return claim
    ahead = f"{claim.before} @".strip()
    if cues.LANDMARK.fullmatch(ahead) and claim.after in ("", "@"):
        return claim.read_as("past" if ahead.startswith("after") else "other", is_firm=False)
    if cued(cues.SIDELINES, f"{claim.lead} , {claim.around}", prompt):
        return claim.read_as("unclear")
    if re.search(
        r"\b(?:is|are|am|comes?|originally) from @|\bfrom @ .*to\b", f"{ahead} {claim.after}"
    ) and not prompt.says("from"):
        return claim.read_as("unclear")
    tense = tense_of(claim, prompt)
    if tense != "none" and cues.DENIES.search(prompt.question) and prompt.is_echoed_by(claim.before):
        # To "What does she not eat?", "She eats lupin" says the opposite.
        return claim if cues.DENIES.search(claim.before) or not _asks_a_negative(prompt) else claim.read_as("unclear")
    if re.match(r"after|having", claim.clause.text) and tense != "present":
        return claim.read_as("past", is_firm=False) if tense != "arrival" else claim
    if tense == "past" and not prompt.allows_past_tense:
        # "You said that you lived in Oslo" may well mean that you still do.
        return claim.read_as("past", is_firm=not is_reported(claim) and not cues.NEWER.search(claim.sentence.text))
    return claim.read_as("unclear") if tense == "strange" else claim


def _asks_a_negative(prompt: Prompt) -> bool:
    return bool(re.search(r"^wh[^,]* (?:not|never) ", prompt.question))


def is_reported(claim: Claim) -> bool:
    """The text quotes a source for it, and need not agree."""
    return bool(cues.REPORTS.search(f"{claim.lead} {claim.before} {claim.after if claim.is_subject else ''}"))


def tense_of(claim: Claim, prompt: Prompt) -> Tense:
    """That of the verb nearest to the value."""
    own = claim.clause.words
    place = next(at for at, word in enumerate(own) if word.mention is claim.mention)
    for at in reversed(range(place)):
        if cues.REPORTS.fullmatch(own[at].text):
            break
        if tense := _tense_at(own, at, prompt):
            return tense
    if claim.is_subject:
        for at in range(place + 1, min(place + 4, len(own))):
            if tense := _tense_at(own, at, prompt):
                return tense
    last = claim.lead.rpartition(",")[2].split()[-1:]
    return "past" if last and cues.PAST_AUXILIARY.fullmatch(last[0]) else "none"


def _tense_at(words: list[Word], at: int, prompt: Prompt) -> Tense | None:
    word = words[at].text
    if at and (words[at].is_capital or cues.ARTICLE.fullmatch(words[at - 1].text)):
        return None  # a name or a noun
    earlier = [it for it in words[max(0, at - 4) : at] if not cues.ADVERB.fullmatch(it.text)]
    previous = earlier[-1].text if earlier else ""
    if cues.PAST_AUXILIARY.fullmatch(word):
        return "present" if word == "had" and cues.PRESENT_AUXILIARY.fullmatch(previous) else "past"
    if cues.PRESENT_AUXILIARY.fullmatch(word):
        return "present"
    is_known = bool(cues.HOLDS.fullmatch(word)) or stem(word) in prompt.stems
    if cues.REPORTS.fullmatch(word) or previous == "to":
        return None
    if re.fullmatch(r"\w+[^e]ed", word) or cues.IRREGULAR_PAST.fullmatch(word) or cues.ARRIVES.fullmatch(word):
        if cues.ARRIVES.fullmatch(word) or cues.ARRIVES.fullmatch(f"{word} {words[min(at + 1, len(words) - 1)].text}"):
            return "arrival"
        if cues.PRESENT_AUXILIARY.fullmatch(previous):
            return "present" if is_known or previous in ("is", "are", "am") or prompt.allows_past_tense else "strange"
        if cues.PAST_AUXILIARY.fullmatch(previous) or _is_subject(earlier):
            return "past" if is_known or prompt.allows_past_tense else "strange"
        return None
    if _is_subject(earlier) and earlier and topic_of(word) and not word.endswith("ing"):
        is_verb = word.endswith("s") or previous in ("i", "you", "we", "they")
        return None if not is_verb else "present" if is_known else "strange"
    return None


def _is_subject(earlier: list[Word]) -> bool:
    """Whether these words end in a subject, or in nothing, as a stored fact's do: "Lived in Oslo"."""
    if not earlier or earlier[-1].text in ("and", "but", "having", "who"):
        return True
    return earlier[-1].is_capital or earlier[-1].text == "@" or bool(cues.PRONOUN.fullmatch(earlier[-1].text))


def _someone_else(claim: Claim, prompt: Prompt) -> Claim | None:
    for words in _subjects(claim):
        text = " ".join(word.text for word in words)
        kin = [found for found in cues.RELATIVE.finditer(text) if stem(found[0]) not in prompt.stems]
        if kin and not prompt.question.startswith("who") and not _is_named_relative(words, prompt):
            return claim.read_as("other", is_firm=False)
        names = [word.text for word in words if word.is_capital and topic_of(word.text)]
        if prompt.strangers & set(names) and not prompt.names & set(names):
            return claim.read_as("other", is_firm=False)
        if names and not any(stem(name) in prompt.stems for name in names) and _acts(words, claim, prompt):
            return claim.read_as("other" if prompt.is_echoed_by(claim.before) else "unclear", is_firm=False)
        if text and not re.fullmatch(r"s?he|they", text):
            break
    return None


def _is_named_relative(subject: list[Word], prompt: Prompt) -> bool:
    """As in "your friend Mara", where the prompt asks about Mara."""
    return subject[-1].text in prompt.names


def _subjects(claim: Claim) -> list[list[Word]]:
    """The words ahead of the verb: in the claim's clause, and then in those before it, for a "he" or a "who"."""
    found: list[list[Word]] = []
    for clause in claim.sentence.clauses:
        words = _ahead_of_verb(clause.words)
        if clause is claim.clause:
            return [words, *reversed(found[-3:])]
        if not clause.in_brackets and not cues.GROUNDS.match(clause.text):
            found.append(words)
    return []


def _ahead_of_verb(words: list[Word]) -> list[Word]:
    subject: list[Word] = []
    for at, word in enumerate(words[:12]):
        is_verb = any(
            cue.fullmatch(word.text) for cue in (cues.PRESENT_AUXILIARY, cues.PAST_AUXILIARY, cues.HOLDS, cues.ARRIVES)
        )
        if word.text == "that" or cues.REPORTS.fullmatch(word.text):
            return _ahead_of_verb(words[at + 1 :])
        if word.mention or is_verb:
            break
        if word.text not in ("and", "but", "who", "while") and not cues.ADVERB.fullmatch(word.text):
            subject.append(word)
    return subject


def _acts(subject: list[Word], claim: Claim, prompt: Prompt) -> bool:
    """Whether a capitalised subject is a person: as in "Jon lives in Oslo", and not as in "Employer is Caskwell"."""
    if not prompt.names or cues.SPEAKER.search(prompt.question) or not subject[0].is_capital:
        return False
    if not topic_of(subject[0].text) or any(
        cue.match(subject[0].text) for cue in (cues.NOW, cues.ENDED, cues.SOURCE, cues.NEWER, cues.TIME_WORD)
    ):
        return False
    if any(word.text == "'s" for word in subject):
        return True
    said = claim.before.partition(subject[-1].text)[2].strip()
    return (
        all(word.is_capital for word in subject)
        and bool(said)
        and not re.fullmatch(r"(?:is|was|changed .*)(?: now)?", said)
    )
