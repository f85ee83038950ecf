"""Reads an order from prose: "A came first", "A before B", "A, then B", or a list."""

import re
from collections.abc import Sequence
from itertools import pairwise

from harness.capture.frames import ASIDES, DIRECTIONS, RANKS
from harness.capture.reading import Claim, Reading
from harness.capture.tokens import find_mentions
from harness.text.dates import MONTHS
from harness.text.passage import Passage

_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
_WAYS = {"forwards", "backwards"}
_YEAR = re.compile(r"(?<![\d.,])(?:1[5-9]|2[01])\d\d(?!\d)")
_MONTH = re.compile(rf"\b(?:{'|'.join(MONTHS).title()})\b")
_MOST_CLAIMS = 200
_HEDGED = "it hedges or denies an order, or may take it back"


class Relations:
    """What the conclusion of a text says of the order of some labels."""

    def __init__(self, reading: Reading, labels: Sequence[str]) -> None:
        self._reading, prompt = reading, reading.prompt
        self._pairs: set[tuple[int, int]] = set()  # the earlier label, and the later
        self._places: set[tuple[int, int]] = set()  # a label, and its place
        asked = {it.stance(DIRECTIONS) for it in Reading(prompt.raw, (), prompt).clauses()} & _WAYS
        self.asks_backwards = "backwards" in asked
        self._asks_for_order = bool(asked) or prompt.is_timeline or prompt.says(r"order|sequence|timeline|chronolog\w+")
        ends = {0: "first|earlier|earliest", -1: "last|later|latest|most_recent(ly)?"}
        wanted = [place for place, words in ends.items() if prompt.says(words) and not self._asks_for_order]
        self._wanted = wanted[0] if len(wanted) == 1 else None  # the one place that it asks for
        # Where the prompt offers both labels, "A came first" places B too.
        is_a_choice = len(find_mentions(prompt.raw, labels)) > 1 or (wanted and prompt.says("or"))
        self._labels = {0, 1} if is_a_choice and len(labels) == 2 else {it.mention.value for it in reading.claims}
        claims = [it for it in reading.claims if it.mention.start >= reading.conclusion]
        self.doubt = "it says that it does not know" if reading.declines and not _lacks_only_a_date(reading) else None
        if len(claims) > _MOST_CLAIMS:
            self.doubt = "it names the labels too often to be an order"
        elif claims := [claim for claim in claims if not _is_aside(claim)]:
            self._read(claims)

    @property
    def is_plain(self) -> bool:
        rest = (it for it in self._reading.clauses() if not it.mentions and it.stance(ASIDES) != "harmless")
        is_framed = all(claim.stance not in ("unclear", "named") for claim in self._reading.claims)
        return is_framed and all(it.stance(DIRECTIONS) != "unclear" for it in rest)

    def confirm(self, order: Sequence[int]) -> bool:
        """Whether the text gives some label a place, and agrees with this order."""
        return bool(self._places) and not self.doubt and self._fit(order)

    def _fit(self, order: Sequence[int]) -> bool:
        place = {label: at for at, label in enumerate(order)}
        in_turn = all(early in place and late in place and place[early] < place[late] for early, late in self._pairs)
        return in_turn and all(at < len(order) and order[at] == label for label, at in self._places)

    def order(self) -> list[int] | None:
        """The one order that follows. None if the relations contradict each other, or leave a choice."""
        if self.doubt or len(self._labels) < 2:
            return None
        fixed = {at % len(self._labels): label for label, at in self._places}
        order: list[int] = []
        while waiting := self._labels - {*order}:
            free = waiting - {*fixed.values()} - {late for early, late in self._pairs if early in waiting}
            choices = {fixed[len(order)]} & waiting if len(order) in fixed else free
            if len(choices) != 1:
                return None
            order += choices
        return order if self._fit(order) else None

    def _read(self, claims: list[Claim]) -> None:
        is_ranked = any(it.fits("ANY* (CUE&!NEXT | RANK&!NEXT | ORDER) ANY*") for it in self._reading.clauses())
        if self._reading.is_brief and len(claims) > 1 and not (is_ranked or claims[-1].sentence.is_question):
            # A few words that name each label once give their order, in any language.
            self._add_in_turn(claims, set(), is_backwards=self.asks_backwards)
            return
        for claim in claims:
            claim.read_as(_rank_of(claim))
        # Where one place is asked for, what is unclear on the way to the last verdict is only working.
        verdicts = [at for at, it in enumerate(claims) if it.stance in ("first", "last", "before", "after")]
        is_placed = self._wanted is not None and any(it.stance in _PLACES for it in claims)
        for claim in claims[verdicts[-1] if is_placed and verdicts else 0 :]:
            matters = self._wanted is None or claim.clause.fits("ANY* (RANK&!already | NOT | prior) ANY*")
            self.doubt = _HEDGED if claim.stance == "unclear" and matters else self.doubt
        later = self._reading.clauses(claims[-1].mention.end)
        if any(it.fits("TurnsRound") and it.stance(DIRECTIONS) == "unclear" for it in later):
            self.doubt = _HEDGED
        for previous, claim, following in zip([None, *claims], claims, [*claims[1:], None], strict=False):
            self._add_rank(previous, claim, following)
        if self._wanted is None or not self._places:
            self._add_list(claims)
        is_alone = claims[0].clause.fits(
            "Open (DET answer is)? DET? (TOPIC&!ED | NAME)* VALUE (TOPIC&!ED | NAME | PREP)*"
        )
        if self._wanted is not None and is_alone and [it.stance for it in claims] == ["listed"]:
            self._places.add((claims[0].mention.value, self._wanted))
        if not self._pairs and not self._places and not any(claim.is_reported for claim in claims):
            self._pairs.update(pairwise(_by_time(claims)))

    def _add_rank(self, other: Claim | None, claim: Claim, following: Claim | None) -> None:
        if claim.stance in _PLACES:
            self._places.add((claim.mention.value, _PLACES[claim.stance]))
        if claim.stance in ("before", "after"):
            other = following if claim.clause is claim.sentence.clauses[0] and claim.clause.fits("RANK ANY*") else other
            if not other or other.sentence is not claim.sentence:
                return
        elif claim.stance not in ("next", "earlier"):
            return
        if not other or other.stance == "unclear":
            self.doubt = _HEDGED
        elif (value := claim.mention.value) != (beside := other.mention.value):
            self._pairs.add((beside, value) if claim.stance in ("before", "next") else (value, beside))

    def _add_list(self, claims: list[Claim]) -> None:
        """Labels count as they stand if they are the lines of a list, or a run in one sentence."""
        is_timeline = self._reading.prompt.is_timeline
        lines = [it for it in claims if it.sentence.line.kind != "prose" or it.stance == "listed" or is_timeline]
        last_list = (it for it in reversed(lines) if it.sentence.headings == lines[-1].sentence.headings)
        heads = list({it.sentence.line: it for it in last_list}.values())[::-1]
        if is_run := len(heads) < 2:
            heads = [it for it in claims if it.stance != "denied"]
        if len(heads) < 2:
            return
        first = heads[0]
        around = [*first.labels, *(first.leads if is_run and first.stance == "listed" else ())]
        around = [it for it in around if it.stance(RANKS) == "unclear" or it.stance(DIRECTIONS) in _WAYS]
        for clause in (it for it in self._reading.clauses(self._reading.conclusion) if not it.mentions):
            is_ahead = clause.has("ORDER") and clause.words[0].start < first.mention.start
            around += [clause] if (is_ahead and not first.labels) or clause.stance(DIRECTIONS) in _WAYS else []
        ways = {it.stance(DIRECTIONS) for it in around} - {"neutral"}
        is_worded = any(claim.stance == "next" for claim in heads)
        is_backwards = "backwards" in ways or (self.asks_backwards and "forwards" not in ways and not is_worded)
        is_marked = self._asks_for_order or is_run or first.sentence.line.number or first.sentence.line.kind == "prose"
        if "unclear" in ways or ways >= _WAYS or (is_worded and is_backwards):
            if is_worded or not (self._places or self._pairs):
                self.doubt = "the words around the list leave open which way it runs"
        elif (ways or (is_marked and self._wanted is None)) and (not is_run or _is_a_run(heads)):
            self._add_in_turn(heads, ways, is_backwards=is_backwards)
        elif is_worded and not self._places and _disagree(heads):
            self.doubt = "the times beside the labels disagree with their order"

    def _add_in_turn(self, claims: list[Claim], ways: set[str], *, is_backwards: bool) -> None:
        """Adds labels as they stand, unless the times or numbers beside them say otherwise."""
        numbers = [claim.sentence.line.number or 0 for claim in claims]
        vague = sum(any(it.fits("Vague") for it in (claim.clause, *claim.leads, *claim.remarks)) for claim in claims)
        is_a_story = claims[0].sentence.line.kind == "prose" and claims[0].sentence is not claims[1].sentence
        is_vague = vague > (0 if is_a_story else 1) and not all(map(_time_of, claims))
        claims = claims[:: -1 if is_backwards else 1]
        values = [claim.mention.value for claim in claims]
        if _by_time(claims) == values[::-1] and not (ways & _WAYS or is_backwards):
            self._pairs.update(pairwise(values[::-1]))
        elif numbers != sorted(numbers) or _disagree(claims) or (is_vague and not self._places):
            self.doubt = "the times or numbers beside the labels may disagree with their order"
        elif len(set(values)) == len(values):
            self._pairs.update(pairwise(values))


def _lacks_only_a_date(reading: Reading) -> bool:
    """An order can be known without a date."""
    return all(it.has("date") for it in reading.clauses(reading.conclusion) if it.stance(ASIDES) == "declines")


def _is_aside(claim: Claim) -> bool:
    """It repeats the question, or grants a point: "While B was ordered first, A arrived first"."""
    opener = claim.sentence.clauses[0]
    return opener.fits("Works") or (claim.clause is opener and opener.fits("(while | although) ANY*"))


def _rank_of(claim: Claim) -> str:
    """What its own clause says of a label's place, or else a short clause beside it."""
    frame = claim.clause.frame(RANKS, claim.mention)
    leads = (it for it in claim.leads if not it.fits("Grounds | Titles"))
    is_hedged = any(it.has("HEDGE", "if") or it.fits("Another ANY*") for it in leads)
    if not frame or is_hedged or claim.sentence.is_question:
        return "unclear"
    beside = (it for it in (*claim.clause.keys[-1:], *claim.leads, *claim.remarks) if len(it.words) < 6)
    ranks = (it.stance(RANKS) for it in beside if it.stance(DIRECTIONS) not in _WAYS and not it.has("SOURCE", "VALUE"))
    is_open = frame.stance in ("listed", "named")
    return next((rank for rank in ranks if is_open and rank != "unclear"), frame.stance)


def _is_a_run(claims: list[Claim]) -> bool:
    """A run is "A, B and C", and not "A and B". Nothing but times and names may stand between the labels."""
    first, second = claims[:2]
    is_parted = second.clause is not first.clause and second.clause.opener[-1:] in (",", ")")
    are_items = all(it.sentence is first.sentence and it.stance in ("listed", "next", *_PLACES) for it in claims)
    is_bare = all(it.fits("(Neutral | NAME | RANK | UNTIL)*") for claim in claims for it in claim.remarks)
    is_pair = len(claims) == 2 and (second.clause.has("and") or {first.stance, second.stance} != {"listed"})
    return is_parted and are_items and is_bare and not is_pair


def _time_of(claim: Claim) -> tuple[int, ...]:
    """The year, month and day that stand beside the label, each 0 if it is left out. Empty if there are none."""
    raw, own = claim.sentence.raw, claim.mention
    start = [*claim.leads, claim.clause][0].words[0].start if own is claim.clause.mentions[0] else own.start
    end = next((it.start for it in claim.sentence.mentions if it.start > own.start), claim.sentence.end)
    text = f"{raw[start : own.start]} {raw[own.end : end]}"
    year, month = _YEAR.search(text), _MONTH.search(text)
    for date in Passage(text).dates[:1]:
        return (date.year or 0, date.month, date.day or 0) if date.certain else (-1,)  # such as 03/04/2025
    return (int(year[0]) if year else 0, MONTHS.index(month[0].lower()) + 1 if month else 0, 0) if year or month else ()


def _disagree(claims: list[Claim]) -> bool:
    times = list(filter(None, map(_time_of, claims)))
    comparable = times if all(time[0] for time in times) else [time[1:] for time in times]
    return (-1,) in times or comparable != sorted(comparable)


def _by_time(claims: list[Claim]) -> list[int]:
    """The labels by their dates, if each is named once, with a date of its own that has a year."""
    times = {_time_of(claim): claim.mention.value for claim in claims if claim.stance in ("listed", "named")}
    is_dated = len(set(times.values())) == len(claims) and all(time and time[0] > 0 for time in times)
    return [times[time] for time in sorted(times)] if is_dated else []
