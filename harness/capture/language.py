"""Says whether the reader would notice a denial or a past tense in a sentence."""

from harness.capture import cues
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import stem, topic_of

_KNOWN = (
    cues.FOREIGN_PRESENT,
    cues.HOLDS,
    cues.ENDED,
    cues.NOW,
    cues.NEWER,
    cues.TIME_WORD,
    cues.BOUNDED,
    cues.FIRST,
    cues.ANSWER_LABEL,
    cues.CONCLUDES,
    cues.ARRIVES,
    cues.IRREGULAR_PAST,
    cues.HEDGES,
    cues.ONWARD,
    cues.IN_ORDER,
)


def is_understood(sentence: Sentence, prompt: Prompt) -> bool:
    """It is English, or it holds only names, the prompt's words and the few foreign ones in the table."""
    if not all(_is_latin(word.text) or word.is_capital or _is_known(word.text, prompt) for word in sentence.words):
        return False
    if any(not word.is_capital or word is sentence.words[0] for word in sentence.words if _is_foreign(word.text)):
        return False
    if cues.ENGLISH.search(sentence.text):
        return True
    strange = [
        word.text
        for at, word in enumerate(sentence.words)
        if not _is_known(word.text, prompt) and not (word.is_capital and (at or word.text.isascii()))
    ]
    # A phrase such as "50mm prime lens" or "home town: Oslo" has no verb, and so no sign of its language.
    is_phrase = len(sentence.mentions) == 1 and (sentence.text.startswith("@") or sentence.text.endswith(": @"))
    return not strange or (is_phrase and all(map(str.isascii, strange)))


def _is_latin(word: str) -> bool:
    return word.isascii() or all(char < "\u0250" or not char.isalpha() for char in word)


def _is_foreign(word: str) -> bool:
    return bool(cues.FOREIGN_OTHER.fullmatch(word))


def _is_known(word: str, prompt: Prompt) -> bool:
    return not topic_of(word) or stem(word) in prompt.stems or any(cue.fullmatch(word) for cue in _KNOWN)
