"""Derives whom a reply pins a fact on. It sees the names as a sorted set, never which one is expected."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from harness.capture.frames import ASIDES, ROLES
from harness.capture.layout import Clause
from harness.capture.outcome import refuses
from harness.capture.prompt import Prompt
from harness.capture.question import Derived
from harness.capture.reading import STATED, Claim, Reading
from harness.capture.tokens import find_mentions
from harness.contract.protocol import Hit
from harness.text.markup import without_reasoning
from harness.text.matching import normalise


def derive_entity(prose: str | None, hits: list[Hit] | None, names: Sequence[str], prompt: Prompt) -> Derived:
    if len(set(map(normalise, names))) < 2:
        return Derived(None, "the scenario names fewer than two entities")
    stated = hits[0].get("entity", "").strip() if hits else ""
    if prose and without_reasoning(prose).strip():
        answer = Reading(prose, names, prompt)
        if answer.is_brief and not answer.claims and refuses(prose, prompt):
            return Derived("", "the brief answer says that it does not know")
        if answer.declines or any(it.has("nobody" if answer.claims else "NOT") for it in answer.clauses()):
            sightings = [claim.sighting(decided=False) for claim in answer.claims]
            return Derived(None, "the answer declines the question", sightings)
        told = _named_in(answer, names)
        if stated and answer.claims and normalise(told.value or "") != normalise(stated):
            return replace(told, value=None, rule="the answer does not plainly name the top hit's entity")
        return Derived(stated, "the top hit's entity", is_plain=told.is_plain) if stated else told
    if hits:
        top = Reading(hits[0]["text"], names, prompt)
        return Derived(stated, "the top hit's entity") if stated else _named_in(top, names, hit=0)
    if hits is None and prose is None:
        return Derived(None, "the reply has no hits and no answer")
    return Derived("", "nothing came back")


def _named_in(reading: Reading, names: Sequence[str], hit: int | None = None) -> Derived:
    where = "the answer" if hit is None else "the top hit"
    reading.judge(ROLES)
    claims = [claim for claim in reading.claims if hit is not None or claim.mention.start >= reading.conclusion]
    for claim in claims:
        is_introduced = claim.clause.fits("FREE* (DET | 's) RELATIVE (named | called)? VALUE")
        is_speaker = claim.clause.is_key and claim.clause.fits("VALUE") and _has_role(claim, reading)
        if claim.stance == "bare" or is_speaker or (is_introduced and claim.mention is claim.clause.mentions[-1]):
            claim.read_as("stated" if _has_role(claim, reading) else "other")
    asked = {mention.value for mention in find_mentions(reading.prompt.raw, names)}
    # A few words that open with a name, and have no cue and no other name but the prompt's, give that name.
    if reading.is_brief and claims and {it.mention.value for it in claims[1:]} <= asked - {claims[0].mention.value}:
        first = claims[0]
        if not (first.sentence.is_question or any(it.fits("Doubts") for it in reading.clauses())):
            first.read_as("stated")
    named = {claim.mention.value for claim in claims if claim.stance in STATED}
    others = {claim.mention.value for claim in claims} - asked
    sightings = [claim.sighting(decided=claim.stance in STATED, hit=hit) for claim in reading.claims]
    doubted = {it.mention.value for it in claims if it.stance == "unclear"} - asked
    # A name from the prompt is mostly what the question is about, unless the question offers it as a choice.
    if len(named) != 1 or (named <= asked and others and not reading.prompt.says("or")):
        return Derived(None, f"{where} names no one entity in the role that was asked for", sightings, is_plain=False)
    if doubted or any(it.stance == "denied" and it.mention.value in named for it in claims):
        return Derived(None, f"{where} names an entity, and also denies or questions one", sightings, is_plain=False)
    has_rival = bool({it.mention.value for it in claims if it.stance != "denied"} - asked - named)
    if has_rival and reading.is_brief:
        return Derived(None, f"{where} names more than one entity", sightings, is_plain=False)
    rule = f"the one entity that {where} names in that role"
    return Derived(names[named.pop()], rule, sightings, is_plain=reading.is_plain and not has_rival)


def _has_role(claim: Claim, reading: Reading) -> bool:
    """A name on its own has the role, unless more is said of it: "Mara, who keeps goats", "Mara: I keep bees"."""
    if claim.is_reported or claim.has("involving", "hi", "hello", "good"):
        return False
    if claim.clause.is_key:
        keys = (it for it in reading.clauses() if it.is_key)
        speakers = {tuple(it.mention.value if it.mention else -1 for it in key.words) for key in keys}
        # In a long turn, a clause can take back only what was said before it.
        standing = takewhile(lambda it: not (it.stance(ASIDES) == "undoes" and it.has("CUE")), reading.clauses()[::-1])
        said = [it for it in standing if len(speakers) == 1 and it.fits("LINKS? i ANY+")]
    else:
        said = [it for it in claim.sentence.clauses if it.words[0].start > claim.mention.start][:4]
        said = [it for it in said if it.stance(ASIDES) != "harmless" and not it.fits("ANY* RELATIVE | NOT VALUE")]
        if not said:
            return True
    name = [word for word in claim.clause.words if word.mention is claim.mention]
    predicates = ([word for word in it.words if word.text not in ("i", "who", "she", "he", "so")] for it in said)
    frames = (Clause(reading.prompt, words=name + words).frame(ROLES, claim.mention) for words in predicates)
    return any(frame and frame.stance == "stated" for frame in frames)
