"""Tells prose that says that it does not know, and prose that says nothing at all."""

from harness.capture import cues
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import spelled, topic_of, without, words_in
from harness.contract.reasoning import without_reasoning

_LONGEST_STATUS = 100


def declines(sentence: Sentence, prompt: Prompt) -> bool:
    """Whether it declines what was asked. "I don't know when she moved" declines something else."""
    if not cues.DECLINES.search(sentence.text):
        return False
    for at, clause in enumerate(sentence.clauses):
        found = cues.DECLINES.search(clause.text)
        if not found or clause.mentions or clause.in_brackets or cues.BEYOND.search(clause.text[found.start() :]):
            continue
        following = [it.text for it in sentence.clauses[at + 1 : at + 2] if not it.opener and not it.is_statement]
        about = " ".join([clause.text[found.end() :], *following]).strip()
        if (asks := cues.CIRCUMSTANCE.match(about)) and not prompt.says(asks[1]):
            continue
        topic = topic_of(without(about, cues.SOURCE, cues.TELLING))
        if topic <= prompt.topic or topic & prompt.subject_matter:
            return True
    return False


def says_nothing(prose: str) -> bool:
    """It is blank, a placeholder such as "null", or a line such as "Found 3 memories"."""
    prose = without_reasoning(prose).strip()
    if len(prose) > _LONGEST_STATUS:
        return False
    text = spelled(words_in(prose))
    return not topic_of(without(text, cues.STATUS)) and not cues.SHORT_ANSWER.fullmatch(text)
