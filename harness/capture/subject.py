"""Notices that a value is said of someone other than whom the prompt asks about."""

from collections.abc import Iterator

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.prompt import Prompt
from harness.capture.words import Word, spelled, stem, topic_of, without

_VERBS = (cues.AUXILIARY, cues.HOLDS, cues.ARRIVES)
_NO_NAME = (cues.NOW, cues.ENDED, cues.SOURCE, cues.NEWER, cues.TIME_WORD, cues.ANSWER_LABEL)


def said_of_another(claim: Claim, prompt: Prompt) -> Claim | None:
    """The claim as "other" where that is plain, and as "unclear" where it may be so."""
    for subject in _subjects(claim):
        names = {word.text for word in subject if word.is_capital and topic_of(word.text)}
        if is_relative(subject, prompt) or (prompt.strangers & names and not prompt.names & names):
            return claim.read_as("other", is_firm=False)
        if _is_another_person(subject, claim, prompt):
            return claim.read_as("other" if prompt.is_echoed_by(claim.before) else "unclear", is_firm=False)
    return None


def is_relative(subject: list[Word], prompt: Prompt) -> bool:
    """As "her brother" is, and "your friend Mara" is not."""
    if not subject or subject[-1].text in prompt.names or prompt.asks_who:
        return False
    return any(stem(found[0]) not in prompt.stems for found in cues.RELATIVE.finditer(spelled(subject)))


def _subjects(claim: Claim) -> Iterator[list[Word]]:
    """That of the claim's clause. If that is missing or a pronoun, also those of the clauses before it."""
    earlier = [clause for clause in claim.earlier_clauses if clause.is_own_word][-3:]
    for clause in (claim.clause, *reversed(earlier)):
        subject = subject_of(clause.words)
        yield subject
        if subject and not cues.REFERS_BACK.fullmatch(spelled(subject)):
            return


def subject_of(words: list[Word]) -> list[Word]:
    """The words ahead of the verb, after any "she said that"."""
    subject: list[Word] = []
    for word in words:
        is_noun = bool(subject) and cues.ARTICLE.fullmatch(subject[-1].text)
        if word.text == "that" or cues.REPORTS.fullmatch(word.text):
            subject = []
        elif word.mention or (not is_noun and any(verb.fullmatch(word.text) for verb in _VERBS)):
            break
        elif not cues.LINKS.fullmatch(word.text) and not cues.ADVERB.fullmatch(word.text):
            subject.append(word)
    return subject


def _is_another_person(subject: list[Word], claim: Claim, prompt: Prompt) -> bool:
    """As in "Jon lives in Oslo" and "Mara's mentor lives in Oslo", but not in "Employer is Caskwell"."""
    strange = topic_of(without(spelled(subject), *_NO_NAME)) - prompt.stems
    if not strange or topic_of(subject[-1].text) & prompt.topic:
        return False
    link = claim.before.rpartition(subject[-1].text)[2].strip()
    if cues.ARTICLE.search(spelled(subject)):
        return (
            bool(cues.HOLDS.match(link))
            and prompt.is_echoed_by(link)
            and cues.POSSESSIVE.search(spelled(subject)) is not None
        )
    if not prompt.names or cues.SPEAKER.search(prompt.question) or not all(word.is_capital for word in subject):
        return False  # a memory may well call "me" by name
    return bool(link) and not cues.NAMES_ATTRIBUTE.fullmatch(link)
