"""Plain rules for what a user says: its sentences, and which are pasted, asked, taken back or to be forgotten."""

import re

from harness.reference.words import terms, words

# Quoted lines, fenced blocks, and an e-mail from its first header on.
_PASTED = re.compile(
    r"^[ \t]*>.*|^```(?s:.*?)(?:^```|\Z)|^(?:From:|-+ ?Forwarded message)(?s:.*)", re.MULTILINE | re.IGNORECASE
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\b[A-Z]\.)\s|(?<=[。！？])|\n\n")
_OPENER = r"(?:(?:oh|ok|okay|and|also|so|no|wait|sorry|ha|actually|please|can you|could you)[,!]? )*"
_FORGET = re.compile(rf"{_OPENER}forget (?:(?:what|everything) I (?:said|told you) )?(.+)", re.IGNORECASE)
_TAKES_BACK = re.compile(rf"{_OPENER}(?:(?:just|only|I'm) (?:kidding|joking)|scratch that)\b", re.IGNORECASE)


def own_words(turn: str) -> str:
    return _PASTED.sub("\n", turn)


def sentences(turn: str) -> list[str]:
    return [sentence for part in _SENTENCE_END.split(turn) if (sentence := " ".join(part.split()))]


def is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？"))


def takes_back(sentence: str) -> bool:
    """Whether it withdraws the sentence before it, as "Just kidding." does."""
    return bool(_TAKES_BACK.match(sentence))


def to_forget(sentence: str) -> str | None:
    """What a sentence such as "Forget that I smoke." names."""
    match = _FORGET.match(sentence)
    return match[1] if match else None


def share_of(topic: str, text: str) -> float:
    """How much of the topic the text has, from 0 to 1, by the words that a search would use."""
    wanted = {_stem(term.text) for term in terms(topic)}
    return len(wanted & set(map(_stem, words(text)))) / len(wanted) if wanted else 0


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$", "", word)
