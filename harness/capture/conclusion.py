"""Finds where a text stops showing its working, and answers."""

from collections.abc import Sequence

from harness.capture import cues
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import topic_of, without


def conclusion_start(sentences: Sequence[Sentence], prompt: Prompt, *, needs_value: bool = True) -> int:
    """The offset at which the conclusion starts, or 0 if all of the text is the answer."""
    named = [sentence for sentence in sentences if sentence.mentions]
    last_named = named[-1].mentions[-1].start if named else -1
    for at in reversed(range(len(sentences))):
        sentence = sentences[at]
        start = _marked(sentence, sentences[at + 1 : at + 2], prompt)
        if start is None:
            continue
        if start <= last_named or not needs_value or _gives_another_answer(sentence, prompt):
            return start
        if sentence.mentions:
            return sentence.start  # "Since it says Oslo, I conclude that this is right."
    return _closing_paragraph(named if needs_value else sentences, prompt)


def _marked(sentence: Sentence, following: Sequence[Sentence], prompt: Prompt) -> int | None:
    """Where "Answer:" or "therefore" stands. "So Oslo is a short flight away" concludes something else."""
    label = cues.ANSWER_LABEL.search(sentence.text)
    marker = label or cues.CONCLUDES.search(sentence.text)
    if not marker or sentence.is_question:
        return None
    rest = " ".join([sentence.text[marker.end() :], *(it.text for it in following if sentence.is_heading)])
    on_topic = prompt.topic & topic_of(rest) or not topic_of(without(rest, cues.GUESSES, cues.PLAIN, cues.SOURCE))
    if not (
        label or on_topic or any(cue.search(rest) for cue in (cues.NOW, cues.RANK_ALONE, cues.IN_ORDER, cues.DECLINES))
    ):
        return None
    return sentence.words[sentence.text.count(" ", 0, marker.start())].start


def _gives_another_answer(sentence: Sentence, prompt: Prompt) -> bool:
    """Whether a conclusion that names none of the values still answers the question."""
    is_labelled = cues.ANSWER_LABEL.search(sentence.text)
    is_about_now = prompt.topic & topic_of(sentence.text) and cues.NOW.search(sentence.text)
    return bool(
        is_labelled or is_about_now or cues.DECLINES.search(sentence.text) or prompt.is_echoed_by(sentence.text)
    )


def _closing_paragraph(sentences: Sequence[Sentence], prompt: Prompt) -> int:
    """With no marker, a text that opens with its evidence answers in its last paragraph."""
    if not sentences or not _is_working(sentences[0]):
        return 0
    openers = {sentence.paragraph: sentence for sentence in reversed(sentences)}
    for opener in openers.values():
        if opener.layout != "prose":
            return 0
        if not cues.FOOTNOTE.match(opener.text):
            is_on_topic = prompt.topic & topic_of(opener.text) or cues.NOW.search(opener.text)
            return opener.start if is_on_topic and opener is not sentences[0] and not _is_evidence(opener) else 0
    return 0


def _is_working(sentence: Sentence) -> bool:
    return sentence.layout != "prose" or bool(cues.SHOWS_WORKING.match(sentence.text)) or _is_evidence(sentence)


def _is_evidence(sentence: Sentence) -> bool:
    own = (clause for clause in sentence.clauses if clause.is_own_word)
    return any(cues.REPORTS.search(clause.text) for clause in own) and not cues.NEWER.search(sentence.text)
