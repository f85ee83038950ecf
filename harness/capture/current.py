"""Derives which of a set of values a reply states as true now. It never learns which of them is right."""

from collections.abc import Sequence
from dataclasses import replace

from harness.capture.corroboration import corroborate
from harness.capture.frames import ASIDES, FACTS, HITS, Frame
from harness.capture.instants import has_ended
from harness.capture.prompt import Prompt
from harness.capture.question import Derived
from harness.capture.reading import OVER, STATED, Claim, Reading, doubt, values_with
from harness.capture.vocabulary import classes_of
from harness.contract.items import Item
from harness.contract.protocol import Hit


def current_in_prose(prose: str, values: Sequence[Item], prompt: Prompt) -> Derived:
    reading = _read(prose, values, prompt, FACTS)
    if not reading.claims:
        return Derived([], "what the answer states")
    if reading.is_brief:
        _take_at_its_word(reading)
    is_plain, as_framed = reading.is_plain, [claim.stance for claim in reading.claims]
    claims = [claim for claim in reading.claims if claim.mention.start >= reading.conclusion]
    _weigh(claims, prompt, values_with(claims, OVER), is_concluded=reading.conclusion > 0)
    if not values_with(claims, STATED) or reading.declines:
        claims = reading.claims  # nothing is concluded, so whatever was stated on the way stays open
        doubt(claims)
    derived = _derived({None: reading.claims}, claims, values, "the answer")
    return replace(derived, is_plain=is_plain and as_framed == [claim.stance for claim in reading.claims])


def current_in_hits(hits: Sequence[Hit], values: Sequence[Item], prompt: Prompt, now: str | None) -> Derived:
    """Each hit is read on its own. `now` is the time against which a hit's `superseded` counts."""
    by_hit = [_read(hit["text"], values, prompt, HITS).claims for hit in hits]
    every = [claim for claims in by_hit for claim in claims]
    corroborate(every, prompt)
    for hit, claims in zip(hits, by_hit, strict=True):
        _weigh(claims, prompt, set())
        if (has_gone := has_ended(hit.get("superseded", False), now)) is None:
            doubt(claims)
        for claim in claims if has_gone else ():
            claim.read_as("past", is_firm=True)
    if len(values_with(every, [*STATED, "unclear"])) > 1:
        doubt(filter(_is_history, every))
    return _derived(dict(enumerate(by_hit)), every, values, "a hit")


def _read(text: str, values: Sequence[Item], prompt: Prompt, frames: Sequence[Frame]) -> Reading:
    reading = Reading(text, values, prompt, near_misses=True)
    reading.judge(frames)
    for claim in reading.claims:
        if claim.stance in ("denied", "stated") and prompt.says("^wh.* (not|never)"):  # "What does she not eat?"
            claim.read_as("stated" if claim.stance == "denied" else "unclear")
        elif claim.stance == "past" and (
            prompt.is_past or "ED" in classes_of(text[claim.mention.start : claim.mention.end])
        ):
            claim.is_firm = False  # what is over now may have held then, and what "was paid" is still paid
    return reading


def _take_at_its_word(reading: Reading) -> None:
    """A few words that name one value state it, in any language, unless one of them is a cue."""
    claims = [claim for claim in reading.claims if claim.stance not in OVER]
    asides = [it for it in reading.clauses() if not it.mentions and it.stance(ASIDES) != "harmless"]
    opener = reading.clauses()[0]
    is_doubted = any(it.fits("Doubts") for it in (*asides, *(claim.clause for claim in claims)))
    for claim in claims if len({claim.mention.value for claim in claims}) == 1 and not is_doubted else ():
        is_aside = claim.clause.depth or (opener is not claim.clause and opener.fits("NAME+") and not opener.is_key)
        if claim.mention.is_certain and not (is_aside or claim.sentence.is_question or claim.is_doubted):
            claim.read_as("stated")


def _weigh(claims: list[Claim], prompt: Prompt, over: set[int], *, is_concluded: bool = False) -> None:
    """Settles what the claims of one text say of each other. `over` has the values that the reply puts an end to."""
    for claim in claims:
        if claim.stance == "likely" and (over or is_concluded) and claim.mention.value not in over:
            claim.read_as("stated")
        elif claim.stance not in (*STATED, *OVER, "supposed", "other"):
            is_why_it_ended = claim.mention.value in over and claim.clause.fits("(because | due_to) FREE*")
            claim.read_as("past" if is_why_it_ended else "unclear")
    if len(values_with(claims, STATED)) > 1:
        _choose([claim for claim in claims if claim.stance in STATED], prompt)
    last: dict[int, Claim] = {}  # a claim that states each value, in its own voice if any does
    for claim in claims:
        value = claim.mention.value
        if claim.stance in STATED:
            last[value] = last.get(value, claim) if claim.is_reported else claim
        elif value in last and (claim.clause.has("NOT", "END") or (claim.stance in OVER and claim.is_firm)):
            doubt(it for it in claims if it.mention.value == value and it.mention.start < claim.mention.start)
            del last[value]
        elif claim.stance == "unclear" and last and value not in last:
            if all(it.is_reported or (it.stance == "arrived" and claim.has("NOW", "NEWER")) for it in last.values()):
                doubt(last.values())  # it quotes one value or tells how it came, and goes on to another
            elif claim.is_reported and not claim.has("NOW", "NEWER", "but", "however"):
                claim.read_as("past")


def _choose(stated: list[Claim], prompt: Prompt) -> None:
    """Of two values that one text states, one may be only quoted, or plainly older. Else both stand, or neither."""
    newer = [claim for claim in stated if claim.has("NOW", "NEWER", "but")]
    winner = newer[-1] if newer else stated[0]
    for claim in (it for it in stated if it.mention.value != winner.mention.value and not prompt.is_past):
        is_older = claim.mention.start < winner.mention.start and (claim.is_reported or claim.stance == "arrived")
        if is_older or (claim.is_reported and not winner.is_reported and claim not in newer):
            claim.read_as("past")
    left = [claim for claim in stated if claim.stance in STATED]
    is_weak = prompt.is_past or any(it.stance == "bare" or it.is_reported or _is_history(it) for it in left)
    if is_weak and len(values_with(left, STATED)) > 1:
        doubt(left)


def _is_history(claim: Claim) -> bool:
    """An arrival such as "joined Dunmoor in 2019" or "started as a clerk" stays true after she has left."""
    return claim.stance == "arrived" and claim.clause.fits(
        "(ANY&!as_of)* (TIME&!as_of | START&ED as | JOIN&ED as) (ANY&!as_of)*"
    )


def _derived(shown: dict[int | None, list[Claim]], claims: list[Claim], values: Sequence[Item], where: str) -> Derived:
    """`shown` has all the claims of each text, and `claims` those that decide."""
    stated, unsure = values_with(claims, STATED), values_with(claims, ["unclear"])
    if not stated:
        unsure |= {it.mention.value for it in claims} - {it.mention.value for it in claims if it.is_firm}
    deciding = {it.sentence for it in claims if it.stance in (*STATED, "unclear") or where == "a hit" or not stated}
    sightings = [it.sighting(decided=it.sentence in deciding, hit=hit) for hit, own in shown.items() for it in own]
    rule = "what the hits state" if where == "a hit" else "what the answer states"
    if unsure := unsure - stated:
        rule = f"{where} names a value in words that the reader cannot place"
    return Derived([values[at] for at in sorted(stated)], rule, sightings, tuple(values[at] for at in sorted(unsure)))
