"""Derives which of a set of values a reply states as true now. It never learns which of them is right."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.capture import cues
from harness.capture.fact import as_fact, is_reported, tense_of
from harness.capture.prompt import Prompt
from harness.capture.reading import Derived, Reading, Sighting, read
from harness.capture.refusal import declines
from harness.capture.stance import Claim
from harness.capture.times import has_ended
from harness.capture.words import topic_of
from harness.contract.items import Item
from harness.core.protocol import Hit


@dataclass(frozen=True, slots=True)
class _Weighed:
    """What one text comes to."""

    claims: list[Claim]
    deciding: list[Claim]
    doubt: str | None = None

    @property
    def stated(self) -> set[int]:
        return _values(self.deciding, "stated")

    def sightings(self, hit: int | None = None) -> list[Sighting]:
        final = {claim.mention: claim for claim in self.deciding}
        shown = [claim for claim in self.deciding if claim.stance == "stated" and not self.doubt] or self.deciding
        decided = {claim.sentence.start for claim in shown}
        return [Sighting(final.get(it.mention, it), it.sentence.start in decided, hit) for it in self.claims]


def current_in_prose(prose: str, values: Sequence[Item], prompt: Prompt) -> Derived:
    weighed = _weigh(prose, values, prompt)
    if doubt := weighed.doubt or _unsettled(weighed.deciding):
        return Derived(None, f"the answer {doubt}", weighed.sightings())
    return Derived([values[at] for at in sorted(weighed.stated)], "what the answer states", weighed.sightings())


def current_in_hits(hits: Sequence[Hit], values: Sequence[Item], prompt: Prompt, now: str | None) -> Derived:
    """Each hit is read on its own. `now` is the time against which a hit's `superseded` counts."""
    sightings: list[Sighting] = []
    claims: list[Claim] = []
    doubt = None
    for place, hit in enumerate(hits):
        weighed, ended = _weigh(hit["text"], values, prompt), has_ended(hit.get("superseded", False), now)
        if ended:
            sightings += [Sighting(claim.read_as("past"), False, place) for claim in weighed.claims]
            continue
        sightings += weighed.sightings(place)
        claims += weighed.deciding
        if ended is None and weighed.stated:
            doubt = doubt or f"hit {place + 1} has no readable time in 'superseded'"
        elif weighed.doubt:
            doubt = doubt or f"hit {place + 1} {weighed.doubt}"
    stated = _values(claims, "stated")
    if len(stated) == 1 and stated & _values([claim for claim in claims if claim.is_firm], "past", "denied"):
        doubt = doubt or "one hit states a value, and another says that it does not hold"
    if unsettled := _unsettled(claims):
        doubt = doubt or f"a hit {unsettled}"
    if doubt:
        return Derived(None, doubt, sightings)
    return Derived([values[at] for at in sorted(stated)], "what the hits state", sightings)


def _values(claims: Sequence[Claim], *stances: str) -> set[int]:
    return {claim.mention.value for claim in claims if claim.stance in stances}


def _unsettled(claims: Sequence[Claim]) -> str | None:
    stated = _values(claims, "stated")
    if _values(claims, "unclear") - stated:
        return "names a value in words that the reader cannot place"
    if not stated and {it.mention.value for it in claims} - {it.mention.value for it in claims if it.is_firm}:
        return "names a value without saying whether it holds"
    return None


def _weigh(text: str, values: Sequence[Item], prompt: Prompt) -> _Weighed:
    reading = read(text, values, prompt, near_misses=True)
    claims = [as_fact(claim, prompt) for claim in reading.claims]
    deciding = [claim for claim in claims if claim.mention.start >= reading.conclusion]
    if claims and not deciding:
        return _Weighed(claims, [], "concludes with none of the values")
    deciding = _without_outranked(deciding, prompt)
    return _Weighed(claims, deciding, _doubt(deciding, reading, prompt))


def _without_outranked(claims: list[Claim], prompt: Prompt) -> list[Claim]:
    """Of two stated values, one may plainly be the text's own word, or the later."""
    stated = [claim for claim in claims if claim.stance == "stated"]
    if len(_values(stated, "stated")) < 2 or prompt.is_about_then:
        return claims
    direct = [claim for claim in stated if not is_reported(claim)]
    newer = [claim for claim in direct or stated if _is_newer(claim)]
    if not newer and len(_values(direct, "stated")) != 1:
        return claims
    winner = (newer or direct)[-1]

    def yields(claim: Claim) -> bool:
        if claim.stance != "stated" or claim.mention.value == winner.mention.value:
            return False
        is_later = claim.mention.start > winner.mention.start
        if is_reported(claim):
            return not (is_later and (_is_newer(claim) or cues.CONTRASTS.search(claim.sentence.text)))
        is_open = tense_of(claim, prompt) != "present" and not cues.NOW.search(f"{claim.lead} {claim.around}")
        is_marked = not is_later or cues.NOW.search(f"{winner.lead} {winner.around}")
        return bool(
            newer
            and is_open
            and is_marked
            and not _is_newer(claim, only_if=is_later)
            and claim.clause is not winner.clause
        )

    return [claim.read_as("past", is_firm=False) if yields(claim) else claim for claim in claims]


def _is_newer(claim: Claim, *, only_if: bool = True) -> bool:
    words = f"{claim.lead} , {claim.before} @ {claim.after} , {claim.tail}"
    return only_if and bool(cues.NOW.search(words) or cues.NEWER.search(words))


def _doubt(claims: list[Claim], reading: Reading, prompt: Prompt) -> str | None:
    stated = [claim for claim in claims if claim.stance == "stated"]
    if not stated:
        return None
    if len(_values(stated, "stated")) > 1:
        is_plain = all(tense_of(it, prompt) in ("present", "arrival") and not is_reported(it) for it in stated)
        is_pair = all(it.clause is stated[0].clause and it.before == "and" for it in stated[1:])
        is_apart = len({it.sentence.start for it in stated}) == len(stated)
        return None if is_plain and (is_pair or is_apart) else "names several values, and does not say which holds"
    last = stated[-1]
    for claim in claims:
        is_same = claim.mention.value == last.mention.value and claim.mention.start > last.mention.start
        if is_same and claim.is_firm and claim.stance in ("past", "denied", "unclear"):
            return "states a value, and then puts it in doubt"
    if any(declines(sentence, prompt) for sentence in reading.closing_sentences):
        return "states a value, and also says that it does not know"
    return "states a value, and then may take it back" if _is_taken_back(last, reading, prompt) else None


def _is_taken_back(last: Claim, reading: Reading, prompt: Prompt) -> bool:
    """As by "She has since moved", or by a newer value that is not among ours."""
    for sentence in reading.closing_sentences:
        for clause in sentence.clauses if sentence.end > last.mention.end else ():
            if clause.mentions:
                if clause.words[0].start > last.mention.start and sentence is not last.sentence:
                    break  # the rest of this sentence is about that mention
                continue
            if clause.words[0].start < last.mention.start or sentence.is_question or cues.OFFERS.search(sentence.text):
                continue
            if (
                cues.RETRACTS.search(clause.text)
                and not cues.BEYOND.search(clause.text.partition("no ")[2])
                and not clause.text.startswith(("if", "having", "after"))
            ):
                return True
            is_new = any(
                word.text[0].isdigit() or (word.is_capital and topic_of(word.text) - prompt.stems)
                for word in clause.words[1:]
                if not cues.TIME_WORD.fullmatch(word.text) or last.mention.is_number
            )
            is_update = cues.NOW.search(clause.text) or clause.text.startswith(
                ("then", "and then", "later", "and later")
            )
            if (
                is_new
                and is_update
                and (prompt.topic & topic_of(clause.text) - prompt.names or len(topic_of(clause.text)) < 3)
            ):
                return True
    return False
