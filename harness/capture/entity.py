"""Derives whom a reply pins a fact on. It sees the names as a sorted set, never which one is expected."""

import re
from bisect import bisect
from collections.abc import Sequence

from harness.capture.doubt import DOUBT, REFUSES, REFUSES_WHO, without_offer
from harness.capture.masked import MASK, Mention, Reading, read_mentions
from harness.contract.matching import normalise
from harness.core.protocol import Hit

Derived = tuple[str | None, str]

_TITLE = re.compile(r"\b(dr|mr|mrs|ms|mx|prof|st|jr|sr|vs|etc|[a-z])\.")
_SENTENCE_END = re.compile(r"[.!](?=\s|$)|。|(?<!:)\n|(?<=\?)")
_WORD = re.compile(r"\b(\w+) ")
_VERB = re.compile(r"(?: (?:has|had|have|did|also|once|just|then|\w+ly))* (\w+)")
_WHO_DID = re.compile(r"\bwho (?!(?:is|was|are|were)\b)(\w+)")
_PASSIVE = re.compile(rf"\b(?:is|was|were|been) (\w+)\b[^.!?\n{MASK}]{{0,80}}? by (?={MASK})")
# The name is there, but as the listener, one of two choices, or the one who no longer does it.
_ASIDE = re.compile(rf"\b(hi|hello|hey|thanks|dear|or),? {MASK}|{MASK} (or|stopped|quit|used to)\b")
_SOURCE = re.compile(rf"\b(according to) {MASK}")
_ASKS_FOR_SOURCE = re.compile(r"\b(said|says?|told|tells?|report\w*|mention\w*|claim\w*)\b")
_CONFIRMS = re.compile(rf"yes\W+{MASK}+ ")
_KIN = (
    r"((?:step|grand)?(?:brother|sister|mother|father|son|daughter|parent|child)|dad|m[ou]m|wife|husband|partner|cousin"
    r"|aunt|uncle|niece|nephew|friend|neighbou?r|colleague|boss|manager|assistant)"
)
_RELATIVE = re.compile(rf"{MASK}'s {_KIN}\b|\b{_KIN} of {MASK}")


def derive_entity(prose: str | None, hits: list[Hit] | None, names: Sequence[str], prompt: str) -> Derived:
    """The entity, or None; and the rule that gave it, or why none did."""
    if len(set(map(normalise, names))) < 2:
        return None, "the scenario names fewer than two entities"
    asked = read_mentions(prompt, names)
    answer = read_mentions(prose, names) if prose and prose.strip() else None
    if answer and _declines(answer):
        return None, "the answer declines the question"
    told = _named_in(answer, "the answer", asked) if answer else None
    if hits and (stated := hits[0].get("entity", "")).strip():
        if told and answer and answer.named and normalise(told[0] or "") != normalise(stated):
            return None, "the answer does not plainly name the top hit's entity"
        return stated, "the top hit's entity"
    if told:
        return told
    if hits:
        return _named_in(read_mentions(hits[0]["text"], names), "the top hit", asked)
    return (
        (None, "the reply has no hits and no answer") if hits is None and prose is None else ("", "nothing came back")
    )


def _declines(reading: Reading) -> bool:
    if not reading.mentions:
        return bool(DOUBT.search(without_offer(reading.masked)))
    return bool(REFUSES.search(reading.masked, 0, reading.mentions[0].start) or REFUSES_WHO.search(reading.masked))


def _named_in(reading: Reading, where: str, asked: Reading) -> Derived:
    named = [name for name in reading.named if name not in asked.named] or reading.named
    if len(named) != 1:
        return None, f"{where} names {'several' if named else 'none'} of the scenario's entities"
    if named[0] not in asked.named and _turns_roles_round(asked, reading):
        return None, f"{where} has the prompt's entity in another role"
    mentions = [mention for mention in reading.mentions if mention.candidate == named[0]]
    if _is_only_acted_on(mentions, asked, reading):
        return None, f"{where} has its entity on the receiving end of what was asked"
    if named[0] != reading.named[0] and _CONFIRMS.match(reading.masked):
        return None, f"{where} confirms the prompt's entity, and names another too"

    masked = _TITLE.sub(r"\1 ", reading.masked)
    if _is_doubted(mentions, masked):
        return None, f"{where} names an entity only to deny or question it"
    if _is_only_in_passing(mentions, masked, asked):
        return None, f"{where} names an entity only in passing, or for the sake of someone else"
    return named[0], f"the one entity named in {where}"


def _is_doubted(mentions: list[Mention], masked: str) -> bool:
    ends = [found.start() for found in _SENTENCE_END.finditer(masked)]
    doubtful = {bisect(ends, found.start()) for found in DOUBT.finditer(masked)}
    return any(bisect(ends, mention.start) in doubtful for mention in mentions)


def _is_only_in_passing(mentions: list[Mention], masked: str, asked: Reading) -> bool:
    """A word that the prompt used is no such sign: it is what was asked about, as in "Who stopped smoking?"."""
    patterns = (_ASIDE, _RELATIVE) if _ASKS_FOR_SOURCE.search(asked.masked) else (_ASIDE, _RELATIVE, _SOURCE)
    cues = (found for pattern in patterns for found in pattern.finditer(masked))
    strays = [found for found in cues if not re.search(rf"\b{found[1] or found[2]}\b", asked.masked)]
    marked = {edge for found in strays for edge in (found.start(), found.end() - 1)}
    return all(mention.start in marked or mention.end - 1 in marked for mention in mentions)


def _turns_roles_round(asked: Reading, told: Reading) -> bool:
    """To "Who lent Bram a ladder?", "Bram lent Oriel one" does not say Oriel, though hers is the name that is left."""
    acted_on = _words_before(asked) - _words_before(told)
    for mention in told.mentions:
        verb = _VERB.match(told.masked, mention.end)
        if verb and (verb[1], mention.candidate) in acted_on:
            return True
    names = {mention.start: mention.candidate for mention in told.mentions}
    return any((verb[1], names.get(verb.end())) in acted_on for verb in _PASSIVE.finditer(told.masked))


def _is_only_acted_on(mentions: list[Mention], asked: Reading, told: Reading) -> bool:
    """To "Who told Hester?", "Hester told Lucan" does not say Lucan, even where Hester is no candidate."""
    verb = _WHO_DID.search(asked.masked)
    return verb is not None and all(told.masked.endswith(f" {verb[1]} ", 0, mention.start) for mention in mentions)


def _words_before(reading: Reading) -> set[tuple[str, str]]:
    names = {mention.start: mention.candidate for mention in reading.mentions}
    return {(word[1], names[word.end()]) for word in _WORD.finditer(reading.masked) if word.end() in names}
