"""Says whether the reader would notice a denial or a past tense in a sentence."""

from functools import lru_cache

from harness.capture import cues
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import Word, stem, topic_of

_ENGLISH = (
    cues.ENGLISH,
    cues.HOLDS,
    cues.ARRIVES,
    cues.ENDED,
    cues.NOW,
    cues.NEWER,
    cues.RANK_ALONE,
    cues.ANSWER_LABEL,
)


def is_understood(sentence: Sentence, prompt: Prompt) -> bool:
    """It is English, or it holds only names, the prompt's words and the few foreign ones in the table."""
    words = [word for at, word in enumerate(sentence.words) if not _is_name(word, is_first=not at)]
    if any(cues.FOREIGN_OTHER.fullmatch(word.text) for word in words):
        return False
    strange = [word.text for word in words if not _is_known(word.text, prompt)]
    if not all(map(_is_latin, strange)):
        return False
    if any(cue.search(sentence.text) for cue in _ENGLISH):
        return True
    if strange and sentence.words[0].is_capital and strange[0] == sentence.words[0].text:
        del strange[0]  # it may be a name
    # A phrase such as "50mm prime lens" or "home town: Oslo" has no verb, and so no sign of its language.
    is_phrase = len(sentence.mentions) == 1 and (sentence.text.startswith("@") or sentence.text.endswith(": @"))
    return not strange or (is_phrase and all(map(str.isascii, strange)))


def _is_name(word: Word, *, is_first: bool) -> bool:
    return word.is_capital and not is_first


def _is_latin(word: str) -> bool:
    return word.isascii() or all(char < "\u0250" or not char.isalpha() for char in word)


def _is_known(word: str, prompt: Prompt) -> bool:
    # No English ending is a bare "e". In German it makes a past tense: "arbeitet", "arbeitete".
    is_inflected = word.endswith("e") and word[:-1] in prompt.question.split()
    if _is_listed(word) or (stem(word) in prompt.stems and not is_inflected):
        return True
    # Chinese and Japanese put no spaces between words.
    return word >= "\u3000" and all(part in prompt.text for part in cues.PARTICLES.split(word))


@lru_cache(maxsize=8192)
def _is_listed(word: str) -> bool:
    return not topic_of(word) or any(cue.fullmatch(word) for cue in (cues.FOREIGN_PRESENT, cues.TIME_WORD))
