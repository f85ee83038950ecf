"""Derives whether a reply answers at all, says that it does not know, or says nothing."""

import re
from dataclasses import replace

from harness.capture.frames import ASIDES
from harness.capture.layout import Sentence
from harness.capture.prompt import Prompt
from harness.capture.question import Derived, Question
from harness.capture.reading import Reading
from harness.capture.tokens import find_mentions, topic_of, words_in
from harness.contract.protocol import Hit
from harness.text.markup import without_reasoning
from harness.text.matching import normalise

_LONGEST_STATUS = 100
_QUOTES = "\"“”„«»「」‘’'"
_OUTAGE = (
    "ANY* (technical | error | outage | try again | went wrong | (can not | could not | unable to | trouble) "
    "(access | accessing | reach | reaching | connect | connecting)) ANY*"
)
_SIGNS_OF_DECLINING = ("NOT", "UNKNOWN", "no_longer", "sorry", "apologies", "unfortunately", "afraid")
_GUESS = "(ANY&!NOT)* (it | ASKED&!PERSON) BE (HEDGE | ADV | DET | called | named)* (NAME | NUM | _date) ANY*"


def derive_outcome(prose: str | None, hits: list[Hit] | None, prompt: Prompt) -> Derived:
    """With no value, `unsure` holds "answer" if no later "unknown" could show that the prose declined."""
    if hits and prose is not None and not prose.strip():
        return Derived(None, "there are hits, but the answer is empty")
    reading = Reading(prose or "", (), prompt)
    # The sentence that asks for a brief answer quotes the word for "unknown" in the user's language.
    quoted = map(normalise, re.split(f"[{_QUOTES}]", prompt.brief or "")[1:-1])
    if prose and normalise(without_reasoning(prose)).strip(f"{_QUOTES}*_.!。 ") in quoted:
        return Derived("no-answer", "the answer says that it does not know")
    derived = _outcome_of(prose, hits, reading)
    if derived.value != "answer" and any(it.fits(_OUTAGE) and not it.has("ASKED") for it in reading.clauses()):
        return Derived(None, "the answer speaks of a failure of the system", unsure=("answer",))
    return replace(derived, unsure=("answer",)) if derived.value is None and _seems_to_give(reading) else derived


def _outcome_of(prose: str | None, hits: list[Hit] | None, reading: Reading) -> Derived:
    if reading.declines:
        if any(_may_answer(it, reading.conclusion) for it in reading.sentences if it.end > reading.conclusion):
            return Derived(None, "the answer says that it does not know, and may answer all the same")
        is_plain = all(it.stance(ASIDES) in ("declines", "harmless") for it in reading.clauses())
        return Derived("no-answer", "the answer says that it does not know", is_plain=is_plain)
    if prose and not says_nothing(prose):
        if _is_an_answer(reading, hits or []):
            # A long text may still decline, in words that the reader does not know.
            return Derived("answer", "the answer gives something", is_plain=reading.is_brief)
        return Derived(None, "the answer neither plainly gives something, nor says that it does not know")
    if hits is None:
        return Derived(None, "the reply has no list of hits, and does not plainly say that it does not know")
    return Derived("answer" if hits else "no-answer", "whether there are hits")


def refuses(prose: str, prompt: Prompt) -> bool:
    return bool(derive_outcome(prose, None, prompt).value == "no-answer")


def declines_beside(prose: str, question: Question) -> bool:
    """Whether the prose names a value that is sought, and in another clause declines the question."""
    reading = Reading(prose, question.sought, Prompt(question))
    if not reading.claims:
        return False
    if reading.declines or _is_english(reading.prompt):
        return reading.declines
    # In another language, a whole sentence with a negation ahead of the value may be what declines.
    ahead = (it for it in reading.sentences if it.end <= reading.claims[0].sentence.start)
    return any(clause.has("NOT") and clause.fits("ANY ANY ANY ANY+") for it in ahead for clause in it.clauses)


def declines_ahead(prose: str, question: Question) -> bool:
    """Whether it declines before it names a value. "Oslo; the street is unknown" declines only a part."""
    mentions = find_mentions(prose, question.sought)
    return bool(mentions) and Reading(prose[: mentions[0].start], (), Prompt(question)).declines


def is_beside_the_point(prose: str, question: Question) -> bool:
    """Whether it names no value in question, and neither answers nor declines: "Sorry, please try again"."""
    is_named = find_mentions(prose, (*question.sought, *question.labels, *question.entities), near_misses=True)
    return not is_named and derive_outcome(prose, None, Prompt(question)).value is None


def says_nothing(prose: str) -> bool:
    """Whether the prose is blank, a placeholder such as "null", or a line such as "Found 3 memories"."""
    reading = Reading(prose := without_reasoning(prose).strip(), (), Prompt(Question("")))
    return len(prose) <= _LONGEST_STATUS and all(clause.fits("Status") for clause in reading.clauses())


def _is_an_answer(reading: Reading, hits: list[Hit]) -> bool:
    """Any words may be a refusal in a language that the reader does not know, so an answer takes evidence."""
    clauses = reading.clauses()
    said = topic_of(" ".join(word.text for it in clauses for word in it.words)) - reading.prompt.topic
    repeats_a_hit = any(said & topic_of(" ".join(word.text for word in words_in(hit["text"]))) for hit in hits)
    if not reading.is_brief:
        return repeats_a_hit and not any(it.has("NOT") for it in clauses[:2])
    if any(it.has("NOT", "HEDGE", "COURTESY", "KNOW") for it in clauses) or reading.sentences[-1].is_question:
        return False
    is_a_fact = any(it.has("NUM", "_date") or it.fits("(DET | PREP | PLAIN)* NAME+ | ANY* PREP NAME") for it in clauses)
    return repeats_a_hit or is_a_fact or _is_english(reading.prompt)


def _seems_to_give(reading: Reading) -> bool:
    """Whether it guesses a name or a number, or states something with no sign of declining."""
    clauses = [clause for sentence in reading.sentences if not sentence.is_question for clause in sentence.clauses]
    if any(it.fits(_GUESS) for it in clauses):
        return True
    if any(it.has(*_SIGNS_OF_DECLINING) for it in clauses):
        return False
    # Another language may decline in a word that the reader does not know, so there it takes a name or a number.
    if any(it.fits("ANY+ NAME ANY*") or it.has("NUM", "_date") for it in clauses):
        return True
    is_a_name = len(clauses) == 1 and clauses[0].fits("NAME")
    is_on_topic = any(it.fits("ANY* (TOPIC | PERSON&!SELF) ANY* WORD ANY*") for it in clauses)
    return _is_english(reading.prompt) and (is_a_name or is_on_topic)


def _is_english(prompt: Prompt) -> bool:
    return prompt.says("what|which|who|where|when|how|did")


def _may_answer(sentence: Sentence, start: int) -> bool:
    """Beside a refusal there may be courtesies, and remarks on what the sources hold instead. All else may answer."""
    clauses = [clause for clause in sentence.clauses if clause.words[0].start >= start]
    if any(it.fits("Offers | Works") for it in clauses):
        return False
    is_reporting = False
    for clause in clauses:
        is_reporting = clause.fits("TellsOf") or (is_reporting and not clause.fits("(but | so | however)? SELF ANY*"))
        if is_reporting and clause.stance(ASIDES) != "declines":
            if clause.fits("ANY* ASKED ANY* (BE | called | named) (NAME | NUM) ANY*"):
                return True
        elif clause.fits("Tells") or not (sentence.is_question or clause.fits("Withholds")):
            return True
    return False
