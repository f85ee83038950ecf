"""Derives which of a set of values a reply states as true now. It never learns which of them is right."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from harness.capture import cues
from harness.capture.afterword import is_revived, is_taken_back
from harness.capture.claim import Claim
from harness.capture.derived import ClaimSighting, Derived
from harness.capture.fact import as_fact
from harness.capture.instants import has_ended
from harness.capture.prompt import Prompt
from harness.capture.reading import Reading, read
from harness.capture.refusal import declines
from harness.capture.subject import Asker, named_subject
from harness.capture.tense import tense_of
from harness.contract.items import Item
from harness.core.protocol import Hit

_CLOSING_QUOTE = re.compile(r'(?<=\S)["”»](?!\w)')


@dataclass(frozen=True, slots=True)
class _Weighed:
    """What one text comes to."""

    claims: list[Claim]
    deciding: list[Claim]  # those of its conclusion
    doubt: str | None = None

    @property
    def stated(self) -> set[int]:
        return _values(self.deciding, "stated")

    def sightings(self, hit: int | None = None) -> list[ClaimSighting]:
        final = {claim.mention: claim for claim in self.deciding}
        shown = [claim for claim in self.deciding if claim.stance == "stated" and not self.doubt] or self.deciding
        decided = {claim.sentence.start for claim in shown}
        return [ClaimSighting(final.get(it.mention, it), it.sentence.start in decided, hit) for it in self.claims]


def current_in_prose(prose: str, values: Sequence[Item], prompt: Prompt) -> Derived:
    weighed = _weigh(prose, values, prompt, Asker([prose]))
    if doubt := weighed.doubt or _unsettled(weighed.deciding):
        return Derived(None, f"the answer {doubt}", weighed.sightings())
    return Derived([values[at] for at in sorted(weighed.stated)], "what the answer states", weighed.sightings())


def current_in_hits(hits: Sequence[Hit], values: Sequence[Item], prompt: Prompt, now: str | None) -> Derived:
    """Each hit is read on its own. `now` is the time against which a hit's `superseded` counts."""
    sightings: list[ClaimSighting] = []
    claims: list[Claim] = []
    doubts: list[str] = []
    asker = Asker([hit["text"] for hit in hits])
    for place, hit in enumerate(hits):
        weighed, ended = _weigh(hit["text"], values, prompt, asker), has_ended(hit.get("superseded", False), now)
        if ended:
            sightings += [ClaimSighting(claim.read_as("past"), False, place) for claim in weighed.claims]
            continue
        sightings += weighed.sightings(place)
        claims += weighed.deciding
        if ended is None and weighed.stated:
            doubts.append(f"hit {place + 1} has no readable time in 'superseded'")
        elif weighed.doubt:
            doubts.append(f"hit {place + 1} {weighed.doubt}")
    stated = _values(claims, "stated")
    if len(stated) == 1 and stated & _values([claim for claim in claims if claim.is_firm], "past", "denied"):
        doubts.append("one hit states a value, and another says that it does not hold")
    if len(stated) > 1 and _may_be_of_two_people(claims, prompt):
        doubts.append("the hits state several values, perhaps of several people")
    if unsettled := _unsettled(claims):
        doubts.append(f"a hit {unsettled}")
    if doubts:
        return Derived(None, doubts[0], sightings)
    return Derived([values[at] for at in sorted(stated)], "what the hits state", sightings)


def _may_be_of_two_people(claims: Sequence[Claim], prompt: Prompt) -> bool:
    """For example "Lives in Oslo" and "Ines lives in Lisbon", where nothing says that Ines is the one who asks."""
    return len({named_subject(claim, prompt) for claim in claims if claim.stance == "stated"}) > 1


def _values(claims: Sequence[Claim], *stances: str) -> set[int]:
    return {claim.mention.value for claim in claims if claim.stance in stances}


def _unsettled(claims: Sequence[Claim]) -> str | None:
    stated = _values(claims, "stated")
    if _values(claims, "unclear") - stated:
        return "names a value in words that the reader cannot place"
    if not stated and {it.mention.value for it in claims} - {it.mention.value for it in claims if it.is_firm}:
        return "names a value without saying whether it holds"
    return None


def _weigh(text: str, values: Sequence[Item], prompt: Prompt, asker: Asker) -> _Weighed:
    reading = read(text, values, prompt, near_misses=True)
    claims = [as_fact(claim, prompt, asker) for claim in reading.claims]
    deciding = [claim for claim in claims if claim.mention.start >= reading.conclusion]
    if not deciding:
        return _Weighed(claims, [], "concludes with none of the values" if claims else None)
    deciding = _without_outranked(deciding, prompt)
    return _Weighed(claims, deciding, _doubt(deciding, reading, prompt))


def _without_outranked(claims: list[Claim], prompt: Prompt) -> list[Claim]:
    """If two values are stated, and one is plainly newer or the other only quoted, the other is read as past."""
    stated = [claim for claim in claims if claim.stance == "stated"]
    if len(_values(stated, "stated")) < 2 or prompt.is_about_then:
        return claims
    direct = [claim for claim in stated if not claim.is_reported]
    newer = [claim for claim in direct or stated if _is_newer(claim)]
    if not newer and len(_values(direct, "stated")) != 1:
        return claims
    winner = (newer or direct)[-1]
    rivals = [claim for claim in stated if claim.mention.value != winner.mention.value]
    losers = {claim.mention for claim in rivals if _gives_way(claim, winner, prompt)}
    return [claim.read_as("past", is_firm=False) if claim.mention in losers else claim for claim in claims]


def _gives_way(claim: Claim, winner: Claim, prompt: Prompt) -> bool:
    is_later = claim.mention.start > winner.mention.start
    if claim.is_reported and not is_later:
        return not _may_report_both(claim, winner)
    if claim.is_reported:
        return not (_is_newer(claim) or cues.CONTRASTS.search(claim.sentence.text))
    if not _is_newer(winner) or claim.clause is winner.clause or _is_now(claim) or tense_of(claim, prompt) == "present":
        return False
    return not is_later or (_is_now(winner) and not _is_newer(claim))


def _may_report_both(reported: Claim, later: Claim) -> bool:
    """In "From my notes: Mara lives in Lisbon. Mara lives in Oslo.", nothing shows where the notes end."""
    text = reported.sentence.raw
    last_quote = max(text.rfind(mark, reported.mention.end, later.mention.start) for mark in '"“”«»')
    follows_a_quotation = last_quote >= 0 and _CLOSING_QUOTE.match(text, last_quote)
    follows_a_list = reported.sentence.layout != "prose" and later.sentence.layout == "prose"
    is_own_voice = _is_newer(later) or any(cue.search(later.sentence.text) for cue in (cues.DISAGREES, cues.CONCLUDES))
    return not (follows_a_quotation or follows_a_list or is_own_voice)


def _is_now(claim: Claim) -> bool:
    return bool(cues.NOW.search(f"{claim.lead} , {claim.before} @ {claim.after} , {claim.tail}"))


def _is_newer(claim: Claim) -> bool:
    return _is_now(claim) or bool(cues.NEWER.search(f"{claim.lead} , {claim.before} @ {claim.after} , {claim.tail}"))


def _doubt(claims: list[Claim], reading: Reading, prompt: Prompt) -> str | None:
    sentences = reading.closing_sentences
    stated = [claim for claim in claims if claim.stance == "stated"]
    if not stated:
        return "may go on to say that a value holds again" if is_revived(claims[-1], sentences) else None
    if len(_values(stated, "stated")) > 1:
        return None if _are_all_plainly_stated(stated, prompt) else "names several values, and does not say which holds"
    last = stated[-1]
    later = [it for it in claims if it.mention.value == last.mention.value and it.mention.start > last.mention.start]
    if any(claim.is_firm and claim.stance in ("past", "denied", "unclear") for claim in later):
        return "states a value, and then puts it in doubt"
    others = [it for it in claims if it.stance == "supposed" and it.mention.start > last.mention.start]
    if all(claim.is_reported for claim in stated) and _values(others, "supposed") - {last.mention.value}:
        return "quotes one value, and goes on to weigh another"
    if any(declines(sentence, prompt) for sentence in sentences):
        return "states a value, and also says that it does not know"
    if is_taken_back(last, sentences, prompt, is_arrival=tense_of(last, prompt) == "arrival"):
        return "states a value, and then may take it back"
    return None


def _are_all_plainly_stated(claims: list[Claim], prompt: Prompt) -> bool:
    """Whether each has its own sentence, or "and" joins them. Other words between them may say which is past."""
    is_pair = all(claim.clause is claims[0].clause and claim.before == "and" for claim in claims[1:])
    is_apart = len({claim.sentence.start for claim in claims}) == len(claims)
    is_present = all(tense_of(claim, prompt) in ("present", "arrival") and not claim.is_reported for claim in claims)
    return is_present and (is_pair or is_apart)
