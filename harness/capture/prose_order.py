"""Reads an order from prose: "A came first", "A before B", "A, then B", or a list."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from harness.capture import cues, listing
from harness.capture.afterword import clauses_after
from harness.capture.claim import Claim
from harness.capture.places import add_comparison, add_place, comes_next, is_asserted, is_said_to_be_later
from harness.capture.prompt import Prompt
from harness.capture.reading import Reading
from harness.capture.refusal import declines
from harness.capture.relations import LAST_PLACE, Relations
from harness.capture.sentences import Sentence
from harness.capture.subject import is_relative, subject_of
from harness.capture.words import topic_of, without

# No answer needs more to give an order, and the limit keeps reading linear.
_MOST_CLAIMS = 200
_HEDGED = "it hedges or denies an order"


@dataclass(frozen=True, slots=True)
class _Step:
    """Two labels that are told one after the other."""

    first: Claim
    second: Claim
    is_worded: bool  # by a word such as "then", and not by a comma alone


def relations_in(reading: Reading, start: int, prompt: Prompt) -> Relations:
    """What the text says from this offset on."""
    claims = [claim for claim in reading.claims if claim.mention.start >= start]
    sentences = [sentence for sentence in reading.sentences if sentence.end > start]
    if doubt := _doubt(claims, sentences, prompt):
        return Relations(doubt=doubt)
    claims = [claim for claim in claims if not _is_aside(claim)]
    relations = Relations()
    if len(items := listing.items_of(claims)) > 1:
        listing.read_list(items, sentences, prompt, relations)
    if relations:
        claims = [claim for claim in claims if claim.sentence.layout == "prose" and not listing.is_item(claim)]
    for _, paragraph in groupby(claims, key=lambda claim: claim.sentence.paragraph):
        _read_paragraph(list(paragraph), sentences, prompt, relations)
    if prompt.is_timeline and not (relations or relations.doubt) and len(lines := listing.lines_of(claims)) > 1:
        listing.read_list(lines, sentences, prompt, relations)
    if claims and not relations and prompt.asks_for_one and _is_bare(claims[0], prompt):
        relations.places.add((claims[0].mention.value, 0 if prompt.asks_for_first else LAST_PLACE))
    return relations


def _doubt(claims: list[Claim], sentences: Sequence[Sentence], prompt: Prompt) -> str | None:
    if len(claims) > _MOST_CLAIMS:
        return "it names the labels too often to be an order"
    if not all(claim.is_legible for claim in claims):
        return "it is in words that the reader does not know"
    # That it lacks a label's date leaves the order as it is.
    own = (claim.clause.text for claim in claims if claim.clause.is_own_word)
    lacks_label = any(cues.DECLINES.search(text) and not cues.WHEN.search(text) for text in own)
    if lacks_label or any(declines(sentence, prompt) for sentence in sentences):
        return "it says that it does not know"
    if claims and not claims[0].is_subject and is_relative(subject_of(claims[0].clause.words), prompt):
        return "it tells of someone else"
    for clause in clauses_after(claims[-1], sentences) if claims else ():
        is_of_the_other = len(claims) == 1 and cues.EARLIER.search(clause.text)
        if is_of_the_other or cues.TURNS_ROUND.search(without(clause.text, cues.BACKWARDS, cues.FORWARDS)):
            return "it may take its order back"
    return None


def _is_aside(claim: Claim) -> bool:
    """It repeats the question, or grants a point: "While B was ordered first, A arrived first"."""
    is_granted = claim.clause is claim.sentence.clauses[0] and cues.GRANTS.match(claim.clause.text)
    return bool(cues.SHOWS_WORKING.match(claim.sentence.text) or (is_granted and len(claim.sentence.mentions) > 1))


def _read_paragraph(claims: list[Claim], sentences: Sequence[Sentence], prompt: Prompt, relations: Relations) -> None:
    said = Relations()
    steps: list[_Step] = []
    around = topic_of(f"{claims[0].lead} {claims[0].before} {claims[-1].after}") | prompt.topic
    for previous, claim, following in zip([None, *claims], claims, [*claims[1:], None], strict=False):
        own = Relations()
        add_place(claim, prompt, own)
        other = add_comparison(claim, previous, following, own)
        if own and not (is_asserted(claim) and is_asserted(other or claim)):
            own.doubt = _HEDGED
        if not previous and not own and is_said_to_be_later(claim):
            own.doubt = "it says that a label came later, and not than what"
        if previous and previous.mention.value != claim.mention.value and not own.pairs:
            if comes_next(claim):
                steps.append(_Step(previous, claim, is_worded=True))
            elif listing.is_plain_step(previous, claim, around):
                steps.append(_Step(previous, claim, is_worded=False))
        said.update(own)

    if said.pairs or not _is_a_list(steps) or (said.places and len(steps) == 1):
        steps = [step for step in steps if step.is_worded]
    if steps:
        _add_steps(steps, sentences, prompt, said)
    elif not said and not relations and not prompt.asks_for_order:
        _add_by_time(claims, said)
    relations.update(said)


def _is_a_list(steps: list[_Step]) -> bool:
    """Commas count only in one unbroken run. "A and B" is no order, though "A, B and C" is."""
    opens_with_and = any(not step.is_worded and cues.JOINS.match(step.second.before) for step in steps[:1])
    return not opens_with_and and all(one.second is other.first for one, other in pairwise(steps))


def _add_steps(steps: list[_Step], sentences: Sequence[Sentence], prompt: Prompt, said: Relations) -> None:
    claims = list({claim.mention: claim for step in steps for claim in (step.first, step.second)}.values())
    is_worded = any(step.is_worded for step in steps)
    is_in_profile = claims[0].sentence.layout in ("bullet", "nested", "row") and not prompt.asks_for_order
    if not is_worded and (prompt.asks_for_one or is_in_profile):
        if not said:
            _add_by_time(claims, said)
        return
    direction = listing.direction_of(claims, sentences, prompt, is_worded=is_worded)
    times = listing.times_beside(claims)
    if not all(map(is_asserted, claims)):
        said.doubt = _HEDGED
    elif not is_worded or direction == "other":
        listing.add_in_turn([claim.mention.value for claim in claims], times, direction, prompt, said, is_marked=True)
    else:
        is_backwards = listing.runs_backwards(direction, prompt)
        if not said.places and listing.disagree(times, is_backwards=is_backwards):
            said.doubt = listing.TIMES_DISAGREE
        for step in steps:
            said.add_run([step.first.mention.value, step.second.mention.value][:: -1 if is_backwards else 1])


def _add_by_time(claims: list[Claim], relations: Relations) -> None:
    """The date beside a quoted source may be that of the source, so only the text's own dates count."""
    labels = [claim.mention.value for claim in claims]
    is_own_word = all(is_asserted(claim) and not cues.REPORTS.search(claim.sentence.text) for claim in claims)
    if is_own_word and len(set(labels)) == len(labels) > 1:
        relations.add_run(listing.order_by_time(labels, listing.times_beside(claims)) or [])


def _is_bare(claim: Claim, prompt: Prompt) -> bool:
    """The label alone, as the answer to "Which came first?"."""
    sentence = claim.sentence
    words = without(f"{claim.before} @ {claim.after}", cues.ANSWER_LABEL, cues.CONCLUDES)
    is_alone = len(sentence.mentions) == 1 and sentence.layout == "prose" and not sentence.text.endswith(":")
    is_plain = topic_of(words) <= prompt.topic and not cues.PERSON.search(words) and not claim.is_reported
    is_ranked = any(cue.search(f"{words} , {claim.tail}") for cue in (cues.RANK_ALONE, cues.NO_LIST))
    return is_alone and is_plain and not is_ranked and claim.stance == "stated"
