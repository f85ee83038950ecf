"""Spells a stretch of text as plain tokens, without its markup, so that one cue matches it however it was typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from harness.capture import cues
from harness.capture.mentions import CITATION, Mention
from harness.contract.matching import fold

_TOKEN = re.compile(
    rf"(?P<citation>{CITATION.pattern})|(?P<markup></?[a-z]{{1,6}}(?: [^<>\n]{{0,200}})?/?>|\\[a-z]+|&\w+;|\\[()\[\]])"
    r"|(?P<arrow>-+>|=>|[→⇒➜➔⟶])|(?P<back><-+|←)|\d+(?:[.,:/–-]\d+)*[^\W_]*(?::\d\d\w*)*|[^\W_]+(?:['’][^\W_]+)?|['’]s\b"
    r"|(?P<cross>[❌✗✘🚫]|\[ \])|(?P<step>(?<= )>(?= ))"
    r"|(?P<dash>—|(?<!\w)[-–]+(?!\w)|(?<= )[-–])|[,;:()\[\]|/?&=，；：、？]",
    re.IGNORECASE,
)
_SIGNS = {"citation": "§", "arrow": "→", "back": "←", "dash": "-", "cross": "not", "step": ","}
_SPELLED_OUT = {
    **{"can't": "can not", "cannot": "can not", "cant": "can not", "won't": "will not", "let's": "let us"},
    **{f"{verb}nt": f"{verb} not" for verb in ("do", "does", "did", "is", "was", "has")},
    **{f"{word}'s": f"{word} is" for word in ("it", "she", "he", "that", "there", "here", "what", "who", "where")},
    **{"&": "and", "=": ":", "、": ",", "[": "(", "]": ")"},
}
_ENDINGS = {"n't": " not", "'re": " are", "'ve": " have", "'m": " am", "'ll": " will", "'d": " would", "'s": " 's"}
_IRREGULAR = {
    "bought": "buy",
    "drove": "drive",
    "found": "find",
    "gave": "give",
    "given": "give",
    "kept": "keep",
    "led": "lead",
    "lent": "lend",
    "made": "make",
    "met": "meet",
    "ran": "run",
    "said": "say",
    "sold": "sell",
    "told": "tell",
    "took": "take",
    "wrote": "write",
}


class Word(NamedTuple):
    text: str
    start: int  # in the raw text
    is_capital: bool = False
    mention: Mention | None = None


def words_in(text: str, start: int = 0, end: int | None = None, mentions: Sequence[Mention] = ()) -> list[Word]:
    """The words of a stretch of the text, or of all of it. Each mention is one word, `@`."""
    words: list[Word] = []
    for mention in mentions:
        words += _tokens(text, start, mention.start)
        words.append(Word("@", mention.start, mention=mention))
        start = mention.end
    words += _tokens(text, start, len(text) if end is None else end)
    for at, word in enumerate(words):
        if word.text == "would" and _is_short_for_had(words, at):
            words[at] = word._replace(text="had")
    # Inside a sentence, May and Will are a month and a name.
    return [
        word._replace(text=word.text.title()) if word.text in ("may", "will") and _is_name(words, at) else word
        for at, word in enumerate(words)
    ]


def _is_short_for_had(words: list[Word], at: int) -> bool:
    """As in "you'd mentioned", and not as in "you'd mention". The parts of a contraction have one start."""
    if not at or words[at - 1].start != words[at].start:
        return False
    verb = next((word.text for word in words[at + 1 : at + 4] if not cues.ADVERB.fullmatch(word.text)), "")
    return verb != "let" and bool(cues.PAST_FORM.fullmatch(verb))  # "I'd let" may be either


def _is_name(words: list[Word], at: int) -> bool:
    is_dated = any(word.text[0].isdigit() for word in words[at + 1 : at + 2])
    return is_dated or (words[at].is_capital and (at > 0 or words[at].text == "may"))


def _tokens(text: str, start: int, end: int) -> Iterator[Word]:
    for found in _TOKEN.finditer(text, start, end):
        if found.lastgroup in _SIGNS:
            yield Word(_SIGNS[found.lastgroup], found.start())
        elif found.lastgroup != "markup":
            for at, part in enumerate(_plain(found[0])):
                yield Word(part, found.start(), not at and found[0][0].isupper())


@lru_cache(maxsize=8192)
def _plain(token: str) -> list[str]:
    token = fold(token)
    if token in _SPELLED_OUT:
        return _SPELLED_OUT[token].split()
    ending = next((ending for ending in _ENDINGS if token.endswith(ending)), None)
    return (token.removesuffix(ending) + _ENDINGS[ending] if ending else token).split()


def spelled(words: Iterable[Word]) -> str:
    return " ".join(word.text for word in words)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Enough to tell that "lives" and "lived" are one word, and "member" and "membership" too."""
    word = re.sub(r"(?<=\w{5})ships?$", "", _IRREGULAR.get(word, word))
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=\w{3})(?:ing|ie[sd]|ed|es|[sey])$|(?<=\w\w)e[sd]?$", "", word))


def without(text: str, *unwanted: re.Pattern[str]) -> str:
    for cue in unwanted:
        text = cue.sub("", text)
    return " ".join(text.split())


def topic_of(text: str) -> set[str]:
    """The stems of the words that carry meaning."""
    return {stem(word) for word in text.split() if not _is_function_word(word)}


@lru_cache(maxsize=8192)
def _is_function_word(word: str) -> bool:
    return bool(cues.FUNCTION_WORD.fullmatch(word))
