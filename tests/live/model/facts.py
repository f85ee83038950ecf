"""What the scripted model makes of a text, whichever system asks."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

_TURN = re.compile(r"^(user|assistant|system|tool)(?: \([^)\n]*\))?: ", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Fact:
    text: str
    about: str
    value: str
    replaces: str = ""  # a word of the known fact that this one ends
    history: str = ""  # the change as a whole, for a system that shows the model that known fact
    is_erasure: bool = False  # the user asked to have it forgotten, so nothing takes its place

    def ends(self, known):
        return bool(self.replaces) and self.replaces in known and known not in (self.text, self.history)

    def told_after(self, known_texts):
        return self.history if self.history and any(map(self.ends, known_texts)) else self.text


SCRIPT = {
    said: [Fact(**fact) for fact in facts]
    for said, facts in yaml.safe_load((Path(__file__).parent / "script.yaml").read_text("utf-8")).items()
}
_BY_TEXT = {fact.text: fact for facts in SCRIPT.values() for fact in facts}


def facts_in(transcript):
    return [fact for turn in users_turns(transcript) for fact in _facts_of(turn)]


def fact_of(text):
    """The fact behind a text that the model wrote earlier."""
    return _BY_TEXT.get(text) or Fact(text, "User", text)


def users_turns(transcript):
    """A text with no roles is the user's."""
    start, *parts = _TURN.split(transcript)
    turns = [start, *(words for role, words in zip(parts[::2], parts[1::2], strict=True) if role == "user")]
    return [" ".join(turn.split()) for turn in turns if turn.strip()]


def _facts_of(turn):
    """Off the script, each statement is kept as it is, so that `doctor` and a reworded scenario still play."""
    if turn in SCRIPT:
        return SCRIPT[turn]
    return [fact_of(sentence) for sentence in _SENTENCE_END.split(turn) if not sentence.endswith("?")]
