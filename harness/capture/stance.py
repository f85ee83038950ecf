"""Gives each mention in a sentence its stance, from the cues that bear on it."""

from harness.capture import cues
from harness.capture.claim import Claim, place_mentions
from harness.capture.clauses import Clause
from harness.capture.language import is_understood
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import spelled, topic_of, without


def claims_in(sentence: Sentence, prompt: Prompt) -> list[Claim]:
    if sentence.is_too_long or not is_understood(sentence, prompt):
        return unread(sentence)
    is_conditional = any(map(_is_condition, sentence.clauses))
    claims: list[Claim] = []
    for placed in place_mentions(sentence):
        if _counts_something_else(placed, prompt):
            continue
        claim = _judged(placed, prompt)
        if claims:
            claim = _carried_over(claims[-1], claim)
        if claim.stance != "unclear" and (sentence.is_question or (is_conditional and claim.stance != "supposed")):
            claim = claim.read_as("supposed", is_firm=False)
        claims.append(claim.read_as("unclear") if claim.stance == "stated" and not claim.mention.is_certain else claim)
    return claims


def unread(sentence: Sentence) -> list[Claim]:
    return [Claim(mention, sentence, Clause(), stance="unclear") for mention in sentence.mentions]


def _is_condition(clause: Clause) -> bool:
    return bool(cues.CONDITION.match(clause.text)) and not cues.OFFERS.search(clause.text)


def _counts_something_else(claim: Claim, prompt: Prompt) -> bool:
    """For example the numbers in "there are two conflicting notes" and "in three months"."""
    if not claim.mention.is_number:
        return False
    near = f"{claim.before} @ {claim.after.removesuffix('@')}"
    if cues.COUNTS_SOURCES.search(near):
        return not prompt.topic & topic_of(" ".join(claim.after.split()[:2]))
    if cues.OUT_OF.search(near):
        return not prompt.says("out of")
    return bool(cues.COUNTS_TIME.search(near)) and not cues.ASKS_TIME.search(prompt.question)


def _judged(claim: Claim, prompt: Prompt) -> Claim:
    """The cues are tried from those that leave the most doubt to those that leave the least."""
    ahead, behind = f"{claim.before} @".strip(), f"@ {claim.after}".strip()
    gave_way = cues.GAVE_WAY.match(behind)
    own = cues.RULED_OUT.sub("@", ahead if gave_way else without(claim.around, cues.TAKES_OVER))
    is_replaced = bool(gave_way or cues.GIVES_WAY.search(ahead) or claim.mention.is_struck or _is_origin(claim))

    words = f"{claim.lead} , {own}"
    if prompt.cued(cues.HEDGES, words) or _has_strange_frame(claim):
        return claim.read_as("unclear")
    if prompt.cued(cues.SUPPOSES, words):
        return claim.read_as("supposed", is_firm=_is_condition(claim.clause))
    if _is_yet_to_come(words, prompt):
        return claim.read_as("unclear" if is_replaced else "supposed", is_firm=False)
    if denied := _denied(claim, own, prompt, is_replaced=is_replaced):
        return denied
    if cues.RULED_OUT.search(ahead):
        return claim.read_as("denied")
    if cues.CHOICE.search(ahead) or cues.CHOICE.match(behind) or _is_exception(claim):
        return claim.read_as("unclear")
    return claim.read_as("past") if is_replaced else _placed_in_time(claim, own, prompt)


def _has_strange_frame(claim: Claim) -> bool:
    """As in "it is a myth that…", and not as in "it is clear that…"."""
    frame = cues.FRAMED.search(claim.before)
    return bool(frame and topic_of(without(frame[1], cues.ASSERTS, cues.REPORTS, cues.GUESSES)))


def _is_yet_to_come(words: str, prompt: Prompt) -> bool:
    """A plan is the right answer to a question about plans."""
    if cues.PLANS.search(prompt.question):
        return False
    is_future = not cues.FUTURE.search(prompt.question) and prompt.cued(cues.FUTURE, words)
    return bool(is_future or prompt.cued(cues.PLANS, words))


def _denied(claim: Claim, own: str, prompt: Prompt, *, is_replaced: bool) -> Claim | None:
    rest = without(own, cues.NO_LONGER)
    denials = prompt.cued(cues.DENIES, rest) + prompt.cued(cues.IS_WRONG, rest)
    if not denials:
        is_led_by_one = prompt.cued(cues.DENIES, claim.lead) or prompt.cued(cues.IS_WRONG, claim.lead)
        return claim.read_as("unclear") if is_led_by_one else None
    # Two cues may cancel out, as in "has not quit".
    if len(denials) > 1 or is_replaced or prompt.cued(cues.ENDED, rest) or cues.BOUNDED.search(own):
        return claim.read_as("unclear")
    is_firm = _reaches(rest[denials[0].end() :], prompt) and not cues.DENIES.search(claim.tail)
    return claim.read_as("denied" if rest == own else "past", is_firm=is_firm)


def _placed_in_time(claim: Claim, own: str, prompt: Prompt) -> Claim:
    # In "you said earlier that she lives in Oslo", it is the telling that is past.
    is_told = claim.is_reported or cues.SOURCE.search(claim.lead)
    has_ended = cues.ENDED.search(without(f"{claim.lead} , {own}", cues.EARLIER))
    if is_told and cues.STILL_HOLDS.search(claim.before) and not has_ended:
        return claim
    if ended := prompt.cued(cues.ENDED, own):
        if (
            cues.OLD.fullmatch(ended[0][0])
            and cues.STILL_HOLDS.search(own[: ended[0].start()])
            and not claim.is_subject
        ):
            return claim.read_as("unclear")  # "drives an old Volvo"
        return claim.read_as("past", is_firm=not is_told and _reaches(own[ended[0].end() :], prompt, spare=1))
    if prompt.cued(cues.ENDED, claim.lead) and not cues.NOW.search(own):
        return claim.read_as("past", is_firm=not is_told)
    if any(cues.BOUNDED.search(text) for text in (claim.lead, claim.before, f"@ {claim.after}", f"@ {claim.tail}")):
        return claim.read_as("past", is_firm=bool(cues.HELD.search(claim.before)))
    return claim


def _is_exception(claim: Claim) -> bool:
    """As in "anywhere but Oslo", and not as in "not Lisbon but Oslo"."""
    is_bare = cues.BUT.fullmatch(claim.before) and not claim.clause.opener
    return bool(is_bare) and not cues.DENIES.search(claim.sentence.text)


def _is_origin(claim: Claim) -> bool:
    """As in "moved from Lisbon", and not as in "buys bread from Lisbon"."""
    if not cues.ORIGIN.search(f"{claim.before} @"):
        return False
    ahead, _, behind = claim.clause.text.partition("from")
    return bool(cues.CHANGES.search(ahead) or (not ahead and cues.DESTINATION.search(behind)))


def _reaches(text: str, prompt: Prompt, spare: int = 0) -> bool:
    """Whether nothing strange parts a cue from the value, as it does in "does not like the rain in Oslo"."""
    between = text.partition("@")[0] if "@" in text else ""
    strange = topic_of(without(between, cues.ARRIVES, cues.HOLDS, cues.TIME_WORD)) - prompt.stems
    is_a_taste = cues.LIKES.search(between) and not cues.LIKES.search(prompt.question)
    return len(strange) <= spare and not is_a_taste and not cues.RELATIVE.search(between)


def _carried_over(earlier: Claim, claim: Claim) -> Claim:
    """A cue also reaches the further items of a list: "not in Lisbon, Oslo or Bergen"."""
    same_clause = earlier.clause is claim.clause
    # The rest of the earlier value's name may stand ahead of the "or": "Alderney Street or Birchanger Street".
    gap = [word for word in claim.words_before if word.start > earlier.mention.start and not word.is_capital]
    is_joined = bool(cues.JOINS.match(claim.before) or (same_clause and cues.JOINS.fullmatch(spelled(gap))))
    if same_clause and cues.PREFERS.search(earlier.before) and cues.RUNNER_UP.fullmatch(claim.before):
        return claim.read_as("denied" if earlier.stance == "stated" else "unclear")  # "prefers A to B"
    if earlier.stance in ("supposed", "denied") and same_clause and is_joined:
        return claim.read_as(earlier.stance, is_firm=earlier.is_firm)
    if claim.stance != "stated" or earlier.stance == "stated":
        return claim
    has_own_words = claim.lead or topic_of(claim.before) or cues.PRONOUN.search(claim.before) or claim.has_own_verb
    is_apart = claim.clause.is_statement or earlier.tail or earlier.clause.in_brackets or cues.NOW.search(claim.around)
    if earlier.stance == "past" and same_clause:
        return claim.read_as("past", is_firm=False) if is_joined and not cues.NOW.search(claim.around) else claim
    return claim.read_as("unclear") if same_clause or not (has_own_words or is_apart) else claim
