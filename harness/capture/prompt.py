"""What the prompt tells the reader: its topic, its tense, and whom it asks about."""

import re
from collections.abc import Sequence
from functools import cached_property

from harness.capture import cues
from harness.capture.words import spelled, stem, topic_of, words_in

_SENTENCE = re.compile(r"[^.?!\n]+\??")


class Prompt:
    def __init__(self, raw: str, entities: Sequence[str] = (), *, is_as_of: bool = False) -> None:
        self.raw, self._entities, self._is_as_of = raw, entities, is_as_of
        self.text = spelled(words_in(raw, 0, len(raw)))
        # An instruction beside the question, such as "Do not guess", is no part of what is asked.
        asking = " ".join(sentence for sentence in _SENTENCE.findall(raw) if sentence.endswith("?"))
        asking = raw if re.search(r"\b(?:[A-Z][a-z]?|\d)\.", raw) else asking or raw
        self._words = words_in(asking, 0, len(asking))
        self.question = spelled(self._words)
        self.topic = topic_of(self.question)

    @cached_property
    def stems(self) -> set[str]:
        return set(map(stem, self.question.split()))

    @cached_property
    def names(self) -> set[str]:
        return {word.text for word in self._words if word.is_capital and topic_of(word.text)}

    @cached_property
    def strangers(self) -> set[str]:
        """The first names of the scenario's other entities."""
        firsts = {word.text for name in self._entities for word in words_in(name, 0, len(name))[:1]}
        asked = set(self.text.split())
        return firsts - asked if firsts & asked else set()

    @cached_property
    def allows_past_tense(self) -> bool:
        """A question in the past or the perfect tense is rightly answered in the past tense."""
        verb = re.search(r"\b(?:is|are|am|do|does|(did|was|were|had|(?:has|have)(?= \w+ \w+)))\b", self.question)
        if self._is_as_of or (verb and verb[1]):
            return True
        after_who = re.match(r"(?:who|what) (\w+)", self.question)
        return bool(after_who and not verb and not after_who[1].endswith("s"))

    @cached_property
    def is_about_then(self) -> bool:
        """It asks about an earlier time, so what holds "now" need not be the answer."""
        dated = re.search(r"\b(?:\d{4}|before|then|ago)\b", self.question) or cues.ENDED.search(self.question)
        return self._is_as_of or (self.allows_past_tense and bool(dated))

    def says(self, phrase: str) -> bool:
        return f" {' '.join(map(stem, phrase.split()))} " in self._stemmed

    @cached_property
    def _stemmed(self) -> str:
        return f" {' '.join(map(stem, self.question.split()))} "

    def is_echoed_by(self, text: str) -> bool:
        """Whether the text speaks of most of what was asked."""
        topic = self.topic - set(map(stem, self.names)) or self.topic
        return 2 * len(topic & topic_of(text)) >= max(len(topic), 1)
