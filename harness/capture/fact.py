"""Says whether a claim is about the fact that was asked for, in one of the shapes that the reader knows."""

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.prompt import Prompt
from harness.capture.shape import names_a_job, strange_in, tells_another_fact
from harness.capture.subject import Asker, said_of_another
from harness.capture.tense import Tense, tense_of
from harness.capture.words import spelled, topic_of, without


def as_fact(claim: Claim, prompt: Prompt, asker: Asker) -> Claim:
    if claim.stance == "unclear":
        return claim
    if of_another := said_of_another(claim, prompt, asker):
        return of_another
    unclear = claim.read_as("unclear", is_firm=False)
    if claim.stance != "supposed" and _is_said_to_be_something_else(claim, prompt):
        return unclear
    if claim.stance != "stated":
        return claim.read_as(claim.stance, is_firm=claim.is_firm and not prompt.is_about_then)
    if cues.LANDMARK.fullmatch(f"{claim.before} @") and not claim.after:
        return claim.read_as("other", is_firm=False)  # "Before Oslo, she lived in Lisbon."
    if cues.ROOTS.search(claim.before) and not cues.ROOTS.search(prompt.question) and not claim.after:
        return claim.read_as("other", is_firm=False)

    tense = tense_of(claim, prompt)
    if tense == "strange" or _is_sidelined(claim, prompt):
        return unclear
    if tense in ("past", "none") and cues.LOOKS_BACK.match(claim.clause.text):
        return claim.read_as("past", is_firm=False)
    if tense == "past" and not prompt.allows_past_tense:
        # "You said that you lived in Oslo" may well mean that you still do.
        return claim.read_as("past", is_firm=not claim.is_reported and not cues.NEWER.search(claim.sentence.text))
    is_known = _has_known_shape(claim, tense, prompt) and not tells_another_fact(claim, prompt)
    return claim if is_known or names_a_job(claim, prompt) else unclear


def _is_sidelined(claim: Claim, prompt: Prompt) -> bool:
    """It is where she was born, or where a journey starts, or it is only the owner of the thing that is meant."""
    words = f"{claim.lead} , {claim.around}"
    if claim.mention.is_number:
        if cues.BOUNDS.search(claim.before):
            return True
        words = without(words, cues.ROUGHLY)
    if prompt.cued(cues.SIDELINES, without(words, cues.LIKES) if cues.LIKES.search(prompt.question) else words):
        return True
    if any(prompt.cued(cues.RELATIVE, person) for person in cues.FOR_ANOTHER.findall(claim.after)):
        return True
    is_origin = cues.ELSEWHERE.search(f"{claim.before} @ {claim.after}") and not prompt.says("from")
    return bool(is_origin) or (claim.after.startswith("'s ") and not prompt.says("whose"))


def _is_said_to_be_something_else(claim: Claim, prompt: Prompt) -> bool:
    """As in "Caskwell is a bank" and "the Volvo is not red", but not in "Oslo is her home now"."""
    verb = cues.AUXILIARY.search(claim.after)
    if not claim.is_subject or claim.after.endswith("@"):
        return False
    if not verb:
        is_owned = cues.POSSESSIVE.fullmatch(claim.before) and claim.stance == "stated"  # "Your Volvo broke."
        return bool(is_owned and strange_in(claim.after, prompt)) and not prompt.is_echoed_by(claim.after)
    said = claim.after[verb.end() :].strip()
    if not said:
        return any(clause.opener == "" and not clause.is_statement for clause in claim.later_clauses[:1])  # "is where…"
    is_echo = prompt.is_echoed_by(said) and not cues.IS_CLASSED.match(said)
    return bool(strange_in(without(said, cues.IS_WRONG, cues.DENIES), prompt)) and not is_echo


def _has_known_shape(claim: Claim, tense: Tense, prompt: Prompt) -> bool:
    frame, that, own = claim.before.rpartition("that ")
    if that and topic_of(frame) and not any(cue.search(frame) for cue in (cues.ASSERTS, cues.REPORTS, cues.GUESSES)):
        return prompt.is_echoed_by(claim.before) and not cues.SOURCE.search(frame)  # "I deleted the note that…"
    if prompt.asks_a_negative and tense != "none" and prompt.is_echoed_by(own):
        return bool(cues.DENIES.search(own))  # to "What does she not eat?", "She eats lupin" says the opposite
    if _speaks_of_the_question(claim, own, prompt):
        return True
    if cues.EQUALS.search(own):
        kind = cues.IS_A_KIND_OF.search(f"{own} @ {claim.after}")  # "is a Caskwell alumna"
        return not kind or not strange_in(kind[1], prompt) or claim.mention.is_number
    label = claim.lead.rpartition(" , ")[2] if tense == "none" and ":" in claim.clause.opener else ""
    if not prompt.is_echoed_by(label) and (len(strange_in(label, prompt)) > 1 or cues.PRECEDES.search(label)):
        return False
    # The word right ahead of a value may describe it: "project Tamarisk", "a blue Volvo".
    words = [word for word in claim.words_before[-len(own.split()) :] if own and not (word.is_capital or word.mention)]
    return not strange_in(spelled(words[:-1]), prompt)


def _speaks_of_the_question(claim: Claim, own: str, prompt: Prompt) -> bool:
    """If the clause repeats the question, it may have words that we do not know: "works as an analyst at Caskwell"."""
    return prompt.is_echoed_by(f"{own} {claim.after}") or len(prompt.topic & topic_of(f"{own} {claim.after}")) > 2
