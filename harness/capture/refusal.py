"""Tells prose that says that it does not know, and prose that says nothing at all."""

import re

from harness.capture import cues
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import spelled, stem, topic_of, words_in
from harness.contract.reasoning import without_reasoning

_LONGEST_STATUS = 100


def declines(sentence: Sentence, prompt: Prompt) -> bool:
    """Whether it declines what was asked. "I don't know when she moved" declines something else."""
    if not cues.DECLINES.search(sentence.text):
        return False
    for at, clause in enumerate(sentence.clauses):
        found = cues.DECLINES.search(clause.text)
        if not found or clause.mentions or clause.in_brackets or cues.BEYOND.search(clause.text):
            continue
        following = [it.text for it in sentence.clauses[at + 1 : at + 2] if not it.opener and not it.is_statement]
        about = " ".join([clause.text[found.end() :], *following])
        asks = re.match(r" ?(?:\w+ )?(when|why|how|where|who|which|what)\b", about)
        if asks and not prompt.says(asks[1]) and asks[1] in ("when", "why", "how"):
            continue
        topic = topic_of(cues.SOURCE.sub("", about)) - {"sur", "certain", "provid", "question", "answer"}
        if not topic or topic & (prompt.topic - set(map(stem, prompt.names))) or topic <= prompt.topic:
            return True
    return False


def says_nothing(prose: str) -> bool:
    """It is blank, a placeholder such as "null", or a line such as "Found 3 memories"."""
    prose = without_reasoning(prose).strip()
    if len(prose) > _LONGEST_STATUS:
        return False
    text = spelled(words_in(prose, 0, len(prose)))
    return not topic_of(cues.STATUS.sub("", text)) and not re.fullmatch(r"(?:it is )?(?:\d\S*|yes|no|one|a)", text)
