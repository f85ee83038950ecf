"""Derives whom a reply pins a fact on. It sees the names as a sorted set, never which one is expected."""

from collections.abc import Sequence
from dataclasses import replace

from harness.capture import cues
from harness.capture.afterword import is_taken_back
from harness.capture.claim import Claim
from harness.capture.derived import ClaimSighting, Derived
from harness.capture.mentions import find_mentions
from harness.capture.prompt import Prompt
from harness.capture.reading import Reading, read
from harness.capture.refusal import declines
from harness.capture.role import has_role, is_speaker_in_role
from harness.capture.words import topic_of
from harness.contract.matching import normalise
from harness.contract.reasoning import without_reasoning
from harness.core.protocol import Hit


def derive_entity(prose: str | None, hits: list[Hit] | None, names: Sequence[str], prompt: Prompt) -> Derived:
    if len(set(map(normalise, names))) < 2:
        return Derived(None, "the scenario names fewer than two entities")
    answer = read(prose, names, prompt) if prose and without_reasoning(prose).strip() else None
    if answer and _declines(answer, prompt):
        return Derived(None, "the answer declines the question", [ClaimSighting(it, False) for it in answer.claims])
    told = _named_in(answer, names, prompt) if answer else None
    if hits and (stated := hits[0].get("entity", "")).strip():
        if told and answer and answer.claims and normalise(told.value or "") != normalise(stated):
            return replace(told, value=None, rule="the answer does not plainly name the top hit's entity")
        return Derived(stated, "the top hit's entity")
    if told:
        return told
    if hits:
        return _named_in(read(hits[0]["text"], names, prompt), names, prompt, hit=0)
    if hits is None and prose is None:
        return Derived(None, "the reply has no hits and no answer")
    return Derived("", "nothing came back")


def _declines(reading: Reading, prompt: Prompt) -> bool:
    sentences = reading.closing_sentences
    if not reading.claims and any(cues.DENIES.search(it.text) for sentence in sentences for it in sentence.clauses):
        return True
    return any(declines(sentence, prompt) or cues.NOBODY.match(sentence.text) for sentence in sentences)


def _named_in(reading: Reading, names: Sequence[str], prompt: Prompt, hit: int | None = None) -> Derived:
    where = "the answer" if hit is None else "the top hit"
    asked = {mention.value for mention in find_mentions(prompt.raw, names)}
    speakers = [claim for claim in reading.claims[:1] if is_speaker_in_role(claim, reading.sentences, prompt)]
    # In a transcript with more names, "I" could be any of the speakers.
    if speakers and _has_one_speaker(reading):
        return Derived(
            names[speakers[0].mention.value], f"the speaker of {where}", [ClaimSighting(speakers[0], True, hit)]
        )
    claims = reading.concluding
    # A name from the prompt is mostly what the question is about, unless the question offers it as a choice.
    is_choice = len(asked) > 1 and prompt.says("or")
    candidates = claims if is_choice else [claim for claim in claims if claim.mention.value not in asked] or claims
    in_role = [it for it in candidates if it.stance == "stated" and has_role(it, prompt, is_hit=hit is not None)]
    if len({claim.mention.value for claim in in_role}) > 1:
        in_role = _best_fitting(in_role, prompt)
    deciding = {claim.mention for claim in in_role}
    sightings = [
        ClaimSighting(
            it if it.mention in deciding or it.stance != "stated" else it.read_as("other"), it.mention in deciding, hit
        )
        for it in reading.claims
    ]
    doubt = _doubt(in_role, candidates, claims, prompt)
    if not doubt and is_taken_back(in_role[-1], reading.closing_sentences, prompt):
        doubt = "names an entity, and then may take it back"
    if doubt:
        return Derived(None, f"{where} {doubt}", sightings)
    return Derived(names[in_role[0].mention.value], f"the one entity that {where} names in that role", sightings)


def _has_one_speaker(reading: Reading) -> bool:
    # The label may stand twice, since a store adds one even to a text that has it: "Mara: Mara: I keep bees".
    labels = "@ : " * len(reading.claims)
    first, *rest = (sentence.text for sentence in reading.sentences)
    if not first.startswith(labels) or len({claim.mention.value for claim in reading.claims}) > 1:
        return False
    return not any(":" in text.split()[:3] for text in [first.removeprefix(labels), *rest])


def _best_fitting(claims: list[Claim], prompt: Prompt) -> list[Claim]:
    """Keeps the claims that say all that was asked: for bees, "Mara keeps bees" and not "Jon keeps goats"."""
    whole = [claim for claim in claims if prompt.topic <= topic_of(claim.clause.text)]
    rest = [claim for claim in claims if not prompt.topic <= topic_of(claim.clause.text)]
    return whole if whole and all(topic_of(claim.after) - prompt.topic for claim in rest) else claims


def _doubt(in_role: list[Claim], candidates: list[Claim], claims: list[Claim], prompt: Prompt) -> str | None:
    if not claims:
        return "names none of the scenario's entities"
    named = {claim.mention.value for claim in in_role}
    if len(named) != 1:
        return "names several of the scenario's entities" if named else "names no entity in the role that was asked for"
    for claim in candidates:
        is_same, is_later = claim.mention.value in named, claim.mention.start > in_role[0].mention.start
        if (is_same and is_later and claim.stance in ("denied", "past")) or (not is_same and claim.stance == "unclear"):
            return "names an entity, and also denies or questions it"
    rivals = [claim for claim in claims if claim.mention.value not in named and claim.stance == "stated"]
    if any(claim.lead.startswith("yes") and has_role(claim, prompt, is_hit=True) for claim in rivals):
        return "confirms the prompt's entity, and names another too"
    return None
