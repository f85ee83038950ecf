"""Reads a text: finds its conclusion, and gives each mention the stance that its frame and its neighbours allow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import cast

from harness.capture.frames import ASIDES, HITS, LABELS, Frame
from harness.capture.layout import Clause, Sentence, cut_sentences
from harness.capture.prompt import Prompt
from harness.capture.question import Sighting
from harness.capture.tokens import Mention, Word, find_mentions
from harness.contract.items import Item
from harness.contract.trial import Stance
from harness.text.markup import without_reasoning

STATED = ("stated", "arrived", "bare")
HELD = (*STATED, "likely", "habit", "began", "held", "event", "story")
OVER = ("past", "denied")
_FEW = 12  # the words of a brief answer, and the clauses that can bear on a value
_MOST = 300  # only so many sentences and mentions at the end of a text are read, and earlier ones are unclear


@dataclass(eq=False)
class Claim:
    """A mention, with the clauses ahead of it and after it in its sentence that name no value."""

    mention: Mention
    sentence: Sentence
    clause: Clause
    leads: list[Clause] = field(default_factory=list)
    remarks: list[Clause] = field(default_factory=list)
    stance: str = "unclear"
    is_firm: bool = False
    is_doubted: bool = False  # another clause may take it back

    @cached_property
    def labels(self) -> list[Clause]:
        """Its headings and keys, from the outermost."""
        above = [clause for it in self.sentence.headings if it.line.kind != "titles" for clause in it.clauses[-3:]]
        return [it for it in (*above, *self.clause.keys) if not it.mentions and not it.fits("Grounds")]

    @property
    def is_reported(self) -> bool:
        """The text quotes a source for it, and need not agree."""
        is_listed = any(it.has("REPORT", "SOURCE") and not it.has("answer") for it in self.labels[-1:])
        return is_listed or any(it.fits("Quotes") for it in (*self.leads[-1:], self.clause))

    def has(self, *classes: str) -> bool:
        return any(clause.has(*classes) for clause in (*self.clause.keys, *self.leads, self.clause))

    def read_as(self, stance: str, *, is_firm: bool = False) -> None:
        self.stance, self.is_firm = stance, is_firm

    def sighting(self, *, decided: bool, hit: int | None = None) -> Sighting:
        stance = self.stance if self.stance in ("past", "denied", "supposed", "other", "unclear") else "stated"
        spans = (self.mention.start, self.mention.end), (self.sentence.start, self.sentence.end)
        return Sighting(self.mention.value, cast(Stance, stance), *spans, decided, hit)


class Reading:
    """A text, cut up. Its claims are unclear until they are judged."""

    def __init__(self, text: str, values: Sequence[Item], prompt: Prompt, *, near_misses: bool = False) -> None:
        self.prompt, self._text = prompt, without_reasoning(text)
        self._mentions = find_mentions(self._text, values, near_misses=near_misses)

    @cached_property
    def sentences(self) -> list[Sentence]:
        return cut_sentences(self._text, self._mentions, self.prompt)

    @cached_property
    def claims(self) -> list[Claim]:
        named = [sentence for sentence in self.sentences if sentence.mentions] if self._mentions else []
        unread = [Claim(it, sentence, Clause(self.prompt)) for sentence in named[:-_MOST] for it in sentence.mentions]
        return unread + [claim for sentence in named[-_MOST:] for claim in _claims_in(sentence)]

    def clauses(self, start: int = 0) -> list[Clause]:
        """The clauses from this offset on."""
        sentences = (sentence for sentence in self.sentences[-_MOST:] if sentence.end > start)
        return [clause for it in sentences for clause in it.clauses if clause.words[0].start >= start]

    @cached_property
    def is_brief(self) -> bool:
        """Whether a brief answer was asked for, and this is one."""
        words = (word for clause in self.clauses() for word in clause.words if not word.mention)
        return self.prompt.brief is not None and sum(1 + len(word.text) // _FEW for word in words) <= _FEW

    @property
    def declines(self) -> bool:
        """Whether it declines what was asked. "I don't know of any later move" declines something else."""
        own = (it for it in self.clauses(self.conclusion) if not it.mentions)
        return any(it.stance(ASIDES) == "declines" and not it.fits("Beyond") for it in own)

    @property
    def is_plain(self) -> bool:
        """Whether every clause fits a frame, so that nothing in the text could change its meaning."""
        known = {it for claim in self.claims for it in claim.labels if it.stance(LABELS) in ("fits", "past")}
        ended = (it for claim in self.claims if claim.stance == "past" for it in (*claim.leads, *claim.remarks))
        known |= {it for it in ended if it.stance(ASIDES) == "ended"}
        is_framed = all(it.stance != "unclear" and it.mention.start >= self.conclusion for it in self.claims)
        known |= {it.clause for it in self.claims if it.clause.fits("Familiar")}
        is_whole = all(it in known or it.stance(ASIDES) == "harmless" for it in self.clauses())
        return is_framed and is_whole and len(self.sentences) <= _MOST

    @cached_property
    def conclusion(self) -> int:
        """The offset at which the text stops showing its working and answers. It is 0 if all of it is the answer."""
        last = self._mentions[-1].start if self._mentions else len(self._text)
        for sentence in (it for it in reversed(self.sentences[-_MOST:]) if not it.is_question):
            answers = False  # whether the rest of the sentence gives an answer that is none of the values
            for clause in reversed(sentence.clauses):
                answers |= clause.has("answer") or (clause.has("TOPIC") and clause.has("NUM", "NAME", "NOT"))
                is_title = (clause.is_key or len(sentence.clauses[0].words) < 4) and clause.fits("Titles")
                if is_title or (
                    clause.fits("Concludes") and not clause.depth and (answers or clause.words[0].start <= last)
                ):
                    return clause.words[0].start
        # With no marker, a last paragraph answers if it sums up, or if the text set out to show its working.
        told = [it for it in self.sentences[-_MOST:] if it.start <= last and it.clauses]
        opener = next((it for it in told if it.line.paragraph == told[-1].line.paragraph), None)
        if not opener or opener.line.kind != "prose" or opener is told[0]:
            return 0
        is_worked = told[0].clauses[0].fits("Works") and not opener.clauses[0].fits("(note | however | but) ANY*")
        return opener.start if is_worked or opener.clauses[0].fits("(based_on | given | since) ANY*") else 0

    def judge(self, frames: Sequence[Frame]) -> None:
        """Gives each claim its stance."""
        claims = [claim for claim in self.claims[-_MOST:] if claim.clause.words]
        for earlier, claim in zip([None, *claims], claims, strict=False):
            _fit(claim, frames, earlier if earlier and earlier.sentence is claim.sentence else None)
            _heed_neighbours(claim)
        by_sentence = {sentence: list(own) for sentence, own in groupby(claims, key=lambda it: it.sentence)}
        said: list[Claim] = []
        has_rival = is_ambiguous = False  # a name that is none of the values has been stated; "she" may be another
        titles = {it for sentence in self.sentences[-_MOST:] for it in sentence.headings if it.line.kind != "item"}
        for sentence in (it for it in self.sentences[-_MOST:] if claims and not it.is_question and it not in titles):
            for clause in sentence.clauses:
                if clause.mentions:
                    said = [it for it in by_sentence.get(sentence, ()) if it.mention.start <= clause.words[-1].start]
                    is_older = has_rival and not clause.has("NOW", "CHANGE")
                    doubt(said if is_older or (is_ambiguous and clause.fits("Link* PRONOUN&PERSON ANY*")) else ())
                elif clause.fits("Offers"):
                    break
                elif said and not clause.is_key and (frames is not HITS or _bears_on(clause, said[-1])):
                    _take_back(said, clause, is_alone=not sentence.mentions)
                has_rival |= clause.stance(ASIDES) == "rival"
            is_ambiguous = any(it.fits("(ANY&!with)* RELATIVE ANY* | STRANGER ANY*") for it in sentence.clauses)


def values_with(claims: Iterable[Claim], stances: Sequence[str]) -> set[int]:
    return {claim.mention.value for claim in claims if claim.stance in stances}


def doubt(claims: Iterable[Claim]) -> None:
    for claim in claims:
        claim.is_doubted = True
        if claim.stance in HELD and claim.stance != "story":
            claim.read_as("unclear")


def _claims_in(sentence: Sentence) -> Iterator[Claim]:
    """A clause with no value leads up to the next value if it opens a statement, and else remarks on the last."""
    leads: list[Clause] = []
    last: Claim | None = None
    for clause in sentence.clauses:
        for mention in clause.mentions:
            yield (last := Claim(mention, sentence, clause, leads[-_FEW:]))
        is_new = ";" in clause.opener or clause.fits("(and | but | while | before_that | NEXT | previously) ANY*")
        if clause.mentions:
            leads = []
        elif not last or leads:
            leads.append(clause)
        elif last.mention is not sentence.mentions[-1] and (clause.is_key or (is_new and not clause.depth)):
            leads = [clause]
        elif len(last.remarks) < _FEW:
            last.remarks.append(clause)


def _fit(claim: Claim, frames: Sequence[Frame], earlier: Claim | None) -> None:
    clause = claim.clause
    frame = clause.frame(frames, claim.mention)
    is_apposed = clause.fits("(a | an) (ANY&!VERB)*") and any(it.has("ONCE") for it in claim.leads[-1:])
    if frame and (
        (frame.stance == "bare" and not clause.has("VERB")) or (is_apposed and frame.stance in ("habit", "held"))
    ):
        # A value with no verb goes on from the words ahead of it: "allergic to quince, lupin", "was in A, and in B".
        leads = [it for it in claim.leads if not it.is_key and it.stance(ASIDES) not in ("harmless", "ended")]
        if leads and leads[-1].keys == clause.keys:
            words = [*leads[-1].words, Word("comma", leads[-1].words[-1].start), *clause.words]
            frame = Clause(clause.prompt, words=words).frame([it for it in frames if it is not frame], claim.mention)
        elif earlier and earlier.clause is not clause and earlier.clause.keys == clause.keys:
            frame = frame if earlier.stance in STATED or clause.has("NOW", "but") else None
    if any(key.fits("involving") for key in clause.keys):  # a list of those whom the text has named
        claim.read_as("other")
    elif claim.mention.is_struck:
        claim.read_as("past", is_firm=True)
    elif frame and not claim.mention.is_certain:
        claim.read_as("past" if frame.stance in ("past", "denied", "story") else "unclear")
    elif frame and not frame.is_firm and clause.keys and clause.fits("Participle"):
        claim.read_as("event")  # under a key, a participle has no tense: "Helix: billed in dollars"
    elif frame and not claim.sentence.is_question:
        is_second_hand = any(it.has("PLAN", "HEDGE", "COURTESY", "SOURCE") for it in (*claim.leads, *claim.labels))
        claim.read_as(frame.stance, is_firm=frame.is_firm and not claim.is_reported and not is_second_hand)


def _heed_neighbours(claim: Claim) -> None:
    """Headings, keys, leads and remarks can only weaken what a frame states."""
    if claim.stance not in ("stated", "arrived", "supposed", "other", *OVER) and _is_called_former(claim):
        goes_on = any(it.fits("Resumes") for it in claim.remarks[1:2])
        claim.read_as("unclear" if goes_on or claim.clause.keys else "past")
    if claim.stance not in HELD:
        return
    clause, is_bare = claim.clause, claim.stance == "bare"
    labels = [label.stance(LABELS) for label in claim.labels]
    leads = [it for it in claim.leads if not it.is_key and it.stance(ASIDES) != "harmless" and not it.fits("Grounds")]
    if clause.has("INFER") and any(it.fits("Grounds") for it in claim.leads[:1]):
        leads = []
    # "She has moved house and lives in Oslo" is news, and "Previously, she lives in Oslo" is not.
    is_news = clause.fits("(and | but | so) ANY*") or clause.has("NOW")
    is_led_astray = any(it.has("CUE") and it.stance(ASIDES) != "unclear" for it in leads) and not is_news
    if clause.fits("(when | while) (ANY&!VERB)*") and any(it.has("THEN") for it in claim.leads[-1:]):
        claim.read_as("story")  # "slept badly while on 20 mg"
    elif claim.stance == "story":
        claim.is_doubted = _is_of_another(claim) or any(it.has("CUE") for it in (*leads, *claim.labels))
    elif "other" in labels and is_bare and clause.has("WHO"):
        claim.read_as("unclear")  # "partner: Chris" may be the boyfriend who was asked for
    elif "other" in labels or (clause.has("i", "my") and any(it.fits("STRANGER+") for it in claim.labels)):
        claim.read_as("other")
    elif _is_of_another(claim):
        # "Father of two who lives in Oslo" may describe the user, since a hit often leaves its subject out.
        is_a_label = claim.sentence.clauses[0].fits("(WORD | NAME)* RELATIVE (of Its RELATIVE?)?") and clause.has("who")
        claim.read_as("other" if clause.fits("(who | and) ANY*") and not is_a_label else "unclear")
    elif "unclear" in labels:
        claim.read_as("unclear")
    elif "past" in labels or any(it.stance(ASIDES) == "ended" for it in (*claim.remarks, *leads[:is_bare])):
        remarks = (it for it in claim.remarks if it.stance(ASIDES) != "ended")
        goes_on = clause.has("NOW") or any(it.has("NOW", "STAY") for it in remarks)  # "Ann, her ex, still does"
        claim.read_as("unclear" if goes_on else "past", is_firm=is_bare and labels[-1:] == ["past"])
    elif is_led_astray or any(it.has("HEDGE", "PLAN") for it in leads):
        claim.read_as("unclear")
    elif is_bare and labels[-1:] == ["strange"]:
        claim.read_as("habit" if clause.has("APT", "ONE_ROLE", "WHO") and not claim.labels[-1].has("ED") else "unclear")


def _is_called_former(claim: Claim) -> bool:
    """As in "Colette, her former manager". A habit goes on with "Colette, her former classmate"."""
    is_named_after = claim.clause.fits("VALUE") and any(it.fits("after? Former") for it in claim.leads[-1:])
    return is_named_after or any(
        it.fits("Former") and (claim.stance != "habit" or it.has("TIE")) for it in claim.remarks[:1]
    )


def _is_of_another(claim: Claim) -> bool:
    """Whether the clause has no subject of its own, and one before it speaks of someone else."""
    if claim.clause.fits("LINKS* ADV* (she | he | they | who | AUX | TOPIC&!PERSON | ED) ANY*"):
        clauses = claim.sentence.clauses
        for clause in reversed(clauses[: clauses.index(claim.clause)][-_FEW:]):
            if claim.clause.fits("who ANY*"):
                return clause.fits("Introduces")
            if clause.has("PERSON") or clause.fits("(Another | LINKS? STRANGER) ANY*"):
                return clause.fits("(Another | LINKS? STRANGER) (ANY&!PERSON)*")
    return False


def _bears_on(clause: Clause, claim: Claim) -> bool:
    """A hit goes on to other matters, such as "Closed Mondays" or `"newsletter": false`, which take nothing back."""
    is_own = clause.keys in ((), claim.clause.keys) or clause.keys[-1].has("NOW", "NEWER", "status", "valid")
    return is_own and clause.fits("Reverses")


def _take_back(said: list[Claim], clause: Clause, *, is_alone: bool) -> None:
    """A clause that names no value may undo the last ones: "She has moved since", or "and still does"."""
    if clause.fits("Grounds | if ANY*") and not clause.has("since", "though"):
        return
    is_update = clause.has("NAME") and any(key.fits("NEWER") for key in clause.keys)
    is_over = is_alone and clause.stance(ASIDES) == "ended"
    goes_on = said[-1].stance == "story" and clause.fits("GoesOn")
    if goes_on and clause.has("NOW"):
        said[-1].read_as("began")
    elif goes_on or (said[-1].stance in ("past", "other", "story") and clause.fits("Revives")):
        said[-1].read_as("unclear")
    elif is_update or is_over or clause.stance(ASIDES) in ("undoes", "rival"):
        doubt(said)
