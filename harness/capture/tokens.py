"""Finds the values that a text names, and spells the rest as plain words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from harness.capture.vocabulary import PHRASES, classes_of, stem
from harness.contract.items import Item, choices_of, doubtful, inflected, spans
from harness.text.dates import MONTH_PATTERNS
from harness.text.markup import WORDLESS
from harness.text.matching import Span, fold
from harness.text.passage import Passage

_NUMBERS = r"[#\[]?\d{1,4}\]?(?![\w/%]|:\d|[.,-]\d{3})"
_CITATION = re.compile(
    r"\b(?:session|excerpt|conversation|chat|message|memor(?:y|ie)|note|record|entr(?:y|ie)|source|snippet|passage"
    rf"|document|result|hit|fact|step|turn)s? {_NUMBERS}"
    rf"(?:(?:,? and |, | to | & |[-–/]){_NUMBERS}(?! (?!and|ment|sa)[a-z]+s\b)){{0,20}}"
    r"|\[\d{1,3}\](?= [^\W\d])|(?<=\S) ?\[\^?\d{1,3}(?:, ?\d{1,3}){0,20}\]|【[^【】\n]{1,40}】",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^[ \t*#]{0,12}\d\d?[.)](?=\** +\S)", re.MULTILINE)
_STRUCK = re.compile(r"~~[^~\n]{1,200}~~|<(del|s)>[^<\n]{1,200}</\1>")
_PRONOUN_ONE = re.compile(r"\b(?:the|this|that|which|no|recent|latest|new|old|last|first) one\b", re.IGNORECASE)
_MONTH = rf"(?:{'|'.join(MONTH_PATTERNS)})\.?"
_DATE = (
    rf"\b(?:\d\d? )?(?:{_MONTH} (?:\d\d?(?:st|nd|rd|th)?,? )?)?(?:19|20)\d\d"
    r"(?:[-/]\d\d\b|[-/]\d\d(?=T)){0,2}(?:[T ]\d\d:[\d:.+]{2,20}Z?)?\b"
)
_TOKEN = re.compile(
    rf"(?P<citation>{_CITATION.pattern})|(?P<markup>{WORDLESS})"
    rf"|(?P<span>(?:between {_DATE} and |{_DATE} ?(?:[-–—]|to|through) ?){_DATE})"
    rf"|(?P<date>{_DATE}(?: ?(?:[-–—]|to) ?(?:present|now)\b)?|\b{_MONTH} \d\d?(?:st|nd|rd|th)?\b(?![:.]\d))"
    r"|(?P<arrow>-{1,3}>|=>|[→⇒➜➔⟶]|(?<= )>(?= ))"
    r"|(?P<back><-|←)|\d+(?:[.,:/–-]\d+)*[^\W_]*"
    r"|(?:[^\W_]|[\u0300-\u036f\u064b-\u065f\u0900-\u0e4e\u3099\u309a])+(?:['’][^\W_]+)?|['’]s\b"  # with accents
    r"|(?P<per>(?<=\d)/(?=[a-z]))|(?P<cross>[❌✗✘🚫]|\[ \])"
    r"|(?P<dash>—|(?<![\w-])[-–]++(?!\w)|(?<= )[-–])|/(?!\d)|[,;:()\[\]{}|?&=，；：、？（）]",
    re.IGNORECASE,
)
_SIGNS = {"citation": "§", "span": "_span", "date": "_date", "arrow": "→", "back": "←", "dash": "-", "cross": "not"}
_SIGNS |= {"per": "per"}
_SPELLED_OUT = {
    **{"can't": "can not", "cannot": "can not", "won't": "will not", "let's": "let us"},
    **{f"{verb}nt": f"{verb} not" for verb in ("do", "does", "did", "is", "was", "has")},
    **{f"{word}'s": f"{word} is" for word in ("it", "she", "he", "that", "there", "here", "what", "who", "where")},
    **{"&": "and", "=": ":", "、": ",", "[": "(", "]": ")", "{": "(", "}": ")"},
}
_ENDINGS = {"n't": " not", "'re": " are", "'ve": " have", "'m": " am", "'ll": " will", "'d": " would", "'s": " 's"}
_PHRASE_STARTS = {phrase.split("_")[0] for phrase in PHRASES}
_STOP_WORD = re.compile(
    r"the|an?|my|your|his|her|their|our|its|i|you|s?he|we|they|it|there|that|this|user|in|at|on|to|for|with|of|by|from"
    r"|as|into|under|about|around|near|\w+ly|also|already|just|still|now|then|since|later|always|first|once|been|being"
    r"|is|are|am|was|were|be|has|have|had|do|does|did|will|would|can|and|or|but|so|not|no|'s|me|him|them|us|these|those"
    r"|before|after|until|than|if|because|although|though|however|while|instead|therefore|earlier|during"
    r"|wh(?:at|ich|o|om|ose|ere|en|y)|how|many|much|any|some|all|one|more|most|up|out|yes|please|tell|right|[^\w\s]"
)


@dataclass(frozen=True, slots=True)
class Mention:
    """One place where a text names a value."""

    start: int  # in the raw text
    end: int
    value: int  # its place among the values
    is_certain: bool = True  # not so for a plural, a date without its year, or words that two values share
    is_number: bool = False
    is_struck: bool = False


class Word(NamedTuple):
    text: str
    start: int  # in the raw text
    is_capital: bool = False
    mention: Mention | None = None


def find_mentions(text: str, values: Sequence[Item], *, near_misses: bool = False) -> list[Mention]:
    """The mentions, in the text's order. Where two values overlap, the longer wins: "Ann Lee" is not also "Ann"."""
    passage = Passage(text)
    found: dict[Span, Mention] = {}
    for value, item in enumerate(values):
        for span in set(map(passage.original, spans(item, passage))):
            found[span] = Mention(*span, value, is_certain=span not in found)
    for value, item in enumerate(values if near_misses else ()):
        for span in map(passage.original, filter(None, [doubtful(item, passage), *inflected(item, passage)])):
            # "Tuesdays" and "pellets" are their values, but "Adams" need not be "Adam".
            is_plural = isinstance(item, str) and text[slice(*span)] == f"{item}s"
            is_common = is_plural and (str(item).islower() or "TIME" in classes_of(str(item).lower()))
            found.setdefault(span, Mention(*span, value, is_certain=is_common))
    if not found:
        return []

    numbering = _covered(text, _CITATION, _LIST_NUMBER, _PRONOUN_ONE)
    struck, taken = _covered(text, _STRUCK), bytearray(len(text))
    mentions = []
    for start, end in sorted(found, key=lambda span: (not found[span].is_certain, span[0] - span[1], span)):
        mention = found[start, end]
        is_number = text[start:end].isdecimal() or _is_amount(values[mention.value], text[start:end])
        if not any(taken[start:end]) and not (is_number and numbering[start]):
            taken[start:end] = b"\1" * (end - start)
            mentions.append(replace(mention, is_number=is_number, is_struck=bool(struck[start])))
    return sorted(mentions, key=lambda mention: mention.start)


def words_in(text: str, start: int = 0, end: int | None = None, mentions: Sequence[Mention] = ()) -> list[Word]:
    """The words of a stretch of the text, or of all of it. A mention is one word, and so is a listed phrase."""
    words: list[Word] = []
    for mention in mentions:
        words += _tokens(text, start, mention.start)
        words.append(Word("", mention.start, mention=mention))
        start = mention.end
    words += _tokens(text, start, len(text) if end is None else end)
    return list(_joined(words))


def topic_of(text: str) -> set[str]:
    """The stems of the words that carry meaning."""
    return {stem(word) for word in text.split() if not _STOP_WORD.fullmatch(word)}


def _is_amount(item: Item, written: str) -> bool:
    if isinstance(item, str):
        return False
    choices = choices_of(item)
    return written not in choices and any(isinstance(choice, dict) and "number" in choice for choice in choices)


def _covered(text: str, *patterns: re.Pattern[str]) -> bytearray:
    flags = bytearray(len(text))
    for pattern in patterns:
        for found in pattern.finditer(text):
            flags[found.start() : found.end()] = b"\1" * len(found[0])
    return flags


def _joined(words: list[Word]) -> Iterator[Word]:
    """Joins phrases, and settles the words that their neighbours explain."""
    at = 0
    while at < len(words):
        word, ahead, size = words[at], [it.text for it in words[at : at + 5]], 1
        if word.text in _PHRASE_STARTS:
            size = next((size for size in range(len(ahead), 1, -1) if "_".join(ahead[:size]) in PHRASES), 1)
        is_motion = ahead[:2] == ["going", "to"] and bool(ahead[2:]) and (not ahead[2] or "DET" in classes_of(ahead[2]))
        if is_motion or (ahead[:2] == ["up", "to"] and "CHANGE" in classes_of(words[at - 1].text)):
            size = 1  # "going to the gym" is no plan, and "moved up to" no limit
        text = "_".join(ahead[:size])
        if text in ("may", "will") and word.is_capital and (at or text == "may"):
            text = text.title()  # a month, or a name
        elif text == "used_to" and at and classes_of(words[at - 1].text) & {"BE", "got", "getting"}:
            text = "accustomed"
        elif text == "old" and at and "PERIOD" in classes_of(words[at - 1].text):
            text = "aged"  # "her four-year-old"
        elif text in ("last", "past") and ahead[1:] and "TIME" in classes_of(ahead[1]):
            text = "ago"  # "last week" ranks nothing
        elif text == "would" and any("ED" in classes_of(it) for it in ahead[1:3]) and "have" not in ahead[1:3]:
            text = "had" if words[at - 1].start == word.start else text  # "you'd mentioned"
        yield word._replace(text=text)
        at += size


def _tokens(text: str, start: int, end: int) -> Iterator[Word]:
    for found in _TOKEN.finditer(text, start, end):
        if found.lastgroup in _SIGNS:
            yield Word(_SIGNS[found.lastgroup], found.start())
        elif found.lastgroup != "markup":
            token = fold(found[0])
            ending = next((ending for ending in _ENDINGS if token.endswith(ending)), "")
            spelled = _SPELLED_OUT.get(token) or token.removesuffix(ending) + _ENDINGS.get(ending, "")
            is_capital = found[0][0].isupper() and not (found[0].isupper() and len(token) > 4)  # not "WORKS_AT"
            for at, part in enumerate(spelled.split()):
                yield Word(part, found.start(), not at and is_capital)
