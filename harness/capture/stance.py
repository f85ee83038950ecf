"""Gives each mention in a sentence its stance, from the cues that bear on it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from harness.capture import cues
from harness.capture.clauses import Clause
from harness.capture.language import is_understood
from harness.capture.mentions import Mention
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import stem, topic_of
from harness.core.trial import Stance

# A longer sentence is a dump of something, and no prose. The limit also keeps reading linear.
LONGEST_SENTENCE = 1500
_ALL_CUES = (
    cues.ENDED,
    cues.IS_WRONG,
    cues.BOUNDED,
    cues.NOW,
    cues.NEWER,
    cues.DENIES,
    cues.HEDGES,
    cues.SUPPOSES,
    cues.PLANS,
    cues.FUTURE,
    cues.TIME_WORD,
    cues.HOLDS,
)


@dataclass(frozen=True, slots=True)
class Claim:
    """A mention, with the words that bear on it, and what they make of it."""

    mention: Mention
    sentence: Sentence
    clause: Clause
    lead: str = ""  # its heading, and the clauses that lead up to its own
    before: str = ""  # in its own clause, back to the mention before
    after: str = ""
    tail: str = ""  # remarks after its clause, such as "(until 2020)"
    stance: Stance = "stated"
    is_firm: bool = True  # otherwise the stance holds only if the text states another value

    def read_as(self, stance: Stance, *, is_firm: bool = True) -> "Claim":
        return replace(self, stance=stance, is_firm=is_firm)

    @property
    def is_subject(self) -> bool:
        """No verb comes ahead of it, so the rest of its clause is said of it."""
        own = self.before.rpartition("that ")[2]
        verbs = (cues.PRESENT_AUXILIARY, cues.PAST_AUXILIARY, cues.HOLDS, cues.ARRIVES)
        return not any(verb.search(own) for verb in verbs) and len(topic_of(own)) < 3

    @property
    def around(self) -> str:
        """All the words in which a cue counts."""
        after = self.after if self.is_subject else " ".join(cues.AFTERTHOUGHT.findall(self.after))
        return f"{self.before} @ {after} , {self.tail}".strip(" ,")


def claims_in(sentence: Sentence, prompt: Prompt) -> list[Claim]:
    if sentence.end - sentence.start > LONGEST_SENTENCE or not is_understood(sentence, prompt):
        blank = Clause("", is_statement=True, in_brackets=False)
        return [Claim(mention, sentence, blank, stance="unclear") for mention in sentence.mentions]
    is_conditional = any(_is_condition(clause) for clause in sentence.clauses)
    claims: list[Claim] = []
    for placed in _placed(sentence):
        if _counts_something_else(placed, prompt):
            continue
        claim = _judged(placed, prompt)
        if claims:
            claims[-1], claim = _carried_over(claims[-1], claim)
        if sentence.is_question or (is_conditional and claim.stance != "supposed"):
            claim = claim.read_as("unclear" if claim.stance == "unclear" else "supposed", is_firm=False)
        claims.append(claim)
    return [it.read_as("unclear") if it.stance == "stated" and not it.mention.is_certain else it for it in claims]


def _is_condition(clause: Clause) -> bool:
    return bool(re.match(r"(?:\w+ )?(?:if|unless)\b", clause.text)) and not cues.OFFERS.search(clause.text)


def _placed(sentence: Sentence) -> Iterator[Claim]:
    """Hands each clause that names no value to the mention that it is about."""
    heading = sentence.heading
    is_table = bool(heading and heading.layout == "row")
    title = "" if not heading or is_table or heading.end - heading.start > LONGEST_SENTENCE else _title(heading)
    lead: list[str] = []
    clauses = sentence.clauses
    taken = 0
    for at, clause in enumerate(clauses):
        if clause.is_statement:
            lead = []
        if not clause.mentions:
            if at >= taken and not clause.in_brackets and not cues.GROUNDS.match(clause.text):
                lead.append(clause.text)
            continue
        remarks = list(_remarks(clauses, at))
        taken = at + 1 + len(remarks)
        parts = [part.strip() for part in clause.text.split("@")]
        for place, mention in enumerate(clause.mentions):
            column = _column(sentence, heading, mention) if heading and is_table else ""
            is_last = place == len(clause.mentions) - 1
            after = parts[place + 1] if is_last else f"{parts[place + 1]} @".strip()
            tail = " , ".join(remarks) if is_last else ""
            yield Claim(
                mention, sentence, clause, " , ".join(filter(None, [title, column, *lead])), parts[place], after, tail
            )
        lead = []


def _title(heading: Sentence) -> str:
    clauses = [it.text for it in heading.clauses if not it.in_brackets and not cues.GROUNDS.match(it.text)]
    return "" if heading.mentions else " , ".join(clauses[-2:])


def _column(row: Sentence, header: Sentence, mention: Mention) -> str:
    place = bisect_right([end for end, _ in row.cells], mention.start)
    return header.cells[place][1][:200] if place < len(header.cells) else ""


def _remarks(clauses: list[Clause], at: int) -> Iterator[str]:
    """The clauses after this one that have no object of their own: "(outdated)", but not ", not Bergen"."""
    is_last = not any(clause.mentions for clause in clauses[at + 1 :])
    for place in range(at + 1, len(clauses)):
        clause, following = clauses[place], clauses[place + 1 : place + 2]
        leads_on = following and not following[0].is_statement and not clause.in_brackets
        if clause.mentions or (not is_last and leads_on and (clause.is_statement or clause.opener in (",", ""))):
            return
        rest = clause.text
        for cue in _ALL_CUES:
            rest = cue.sub("", rest)
        is_apposition = cues.ARTICLE.match(clause.text) and len(clause.words) < 5
        is_bare = not topic_of(rest) - {"befor", "long", "sur", "tru", "think", "statu"}
        yield clause.text if is_bare or is_apposition or cues.BOUNDED.search(clause.text) else ""


def _counts_something_else(claim: Claim, prompt: Prompt) -> bool:
    if not claim.mention.is_number:
        return False
    near = f"{claim.before} @ {claim.after.rstrip('@')}"
    counted = cues.COUNTS_SOURCES.search(near)
    if counted and not any(stem(word) in prompt.topic for word in claim.after.split()[:3] if counted[0][0] == "@"):
        return (
            not prompt.says("out of")
            if counted[0][0] != "@"
            else bool(re.search(r"\b(?:are|found|have|these|the|from|see)$", claim.before))
        )
    return bool(cues.COUNTS_TIME.search(near)) and not cues.ASKS_TIME.search(prompt.question)


def cued(cue: re.Pattern[str], text: str, prompt: Prompt) -> list[re.Match[str]]:
    """The prompt's own words are no cue: "my former manager" is what was asked about."""
    return [
        found
        for found in cue.finditer(text)
        if not prompt.says(f"{found[0]} {(text[found.end() :].split() or ['@'])[0]}")
        and not (cue in (cues.PLANS, cues.FUTURE, cues.SIDELINES) and prompt.says(found[0]))
    ]


def _judged(claim: Claim, prompt: Prompt) -> Claim:
    ahead, behind = f"{claim.before} @".strip(), f"@ {claim.after}".strip()
    gave_way = cues.GAVE_WAY.match(behind)
    if gave_way or (claim.after.endswith("@") and not _has_own_verb(claim)):
        claim = replace(claim, after="")  # those words lead up to the next mention
    own = cues.RULED_OUT.sub("@", claim.around)
    if claim.clause.mentions[0] is not claim.mention:
        own = re.sub(r".*\b(?:replaced|superseded|succeeded) (?:by|with)\b", "", own)
    both = f"{claim.lead} , {own}"

    if cued(cues.HEDGES, both, prompt):
        return claim.read_as("unclear")
    if cued(cues.SUPPOSES, both, prompt):
        return claim.read_as("supposed", is_firm=bool(re.search(r"\b(?:if|would)\b", ahead)))
    if cued(cues.PLANS, both, prompt) or cued(cues.FUTURE, both, prompt):
        return claim.read_as(
            "unclear" if _is_origin(claim) or cues.GIVES_WAY.search(ahead) else "supposed", is_firm=False
        )

    ended = cued(cues.ENDED, own, prompt)
    is_replaced = bool(gave_way or cues.GIVES_WAY.search(ahead) or claim.mention.is_struck or _is_origin(claim))
    rest = re.sub(r"no longer|no more", "", own)
    denials = cued(cues.DENIES, rest, prompt) + cued(cues.IS_WRONG, rest, prompt)
    if denials:
        is_over = ended and all(re.match("any", found[0]) for found in ended)
        if len(denials) > 1 or is_replaced or (ended and not is_over) or cues.BOUNDED.search(own):
            return claim.read_as("unclear")
        return claim.read_as("past" if is_over else "denied", is_firm=_is_plain(rest[denials[0].end() :], prompt))
    if cues.RULED_OUT.search(ahead):
        return claim.read_as("denied")
    if cued(cues.DENIES, claim.lead, prompt) or cued(cues.IS_WRONG, claim.lead, prompt):
        return claim.read_as("unclear")
    if cues.CHOICE.search(ahead) or cues.CHOICE.match(behind):
        return claim.read_as("unclear")
    if is_replaced:
        return claim.read_as("past")
    return _placed_in_time(claim, own, ended, prompt)


def _placed_in_time(claim: Claim, own: str, ended: list[re.Match[str]], prompt: Prompt) -> Claim:
    if ended:
        # In "an earlier note says Oslo" it is the note that is old, and in "her old friend in Oslo" the friend.
        said = own[ended[0].end() :]
        return claim.read_as("past", is_firm=not cues.REPORTS.search(own) and _is_plain(said, prompt, spare=1))
    if cued(cues.ENDED, claim.lead, prompt) and not cues.NOW.search(own):
        return claim.read_as("past", is_firm=not (cues.REPORTS.search(claim.lead) or cues.SOURCE.search(claim.lead)))
    if any(cues.BOUNDED.search(text) for text in (claim.lead, claim.before, claim.after, claim.tail)):
        return claim.read_as("past", is_firm=bool(re.search(r"\b(?:was|were|lived|worked)\b", claim.before)))
    return claim


def _has_own_verb(claim: Claim) -> bool:
    return bool(cues.PRESENT_AUXILIARY.match(claim.after) or cues.PAST_AUXILIARY.match(claim.after))


def _is_origin(claim: Claim) -> bool:
    """As in "moved from Lisbon", and not as in "buys bread from Lisbon"."""
    if not cues.ORIGIN.search(f"{claim.before} @") or re.search(r"\bfrom .*\bto\b", claim.before):
        return False
    ahead = claim.clause.text.partition("from")[0]
    is_bare = not ahead.strip() and re.search(r"\bto\b.*@", claim.clause.text)
    return bool(cues.CHANGES.search(ahead) or is_bare)


def _is_plain(text: str, prompt: Prompt, spare: int = 0) -> bool:
    """Whether nothing strange parts a cue from the value, as it does in "does not like the rain in Oslo"."""
    between = text.partition("@")[0] if "@" in text else ""
    strange = topic_of(cues.TIME_WORD.sub("", cues.HOLDS.sub("", cues.ARRIVES.sub("", between)))) - prompt.stems
    return (
        len(strange) <= spare
        and not cues.RELATIVE.search(between)
        and not re.search(r"\b(?:like|love|enjoy)", between if not prompt.stems & {"lik", "lov", "enjo"} else "")
    )


def _carried_over(earlier: Claim, claim: Claim) -> tuple[Claim, Claim]:
    """A cue also reaches the further items of a list: "not in Lisbon, Oslo or Bergen"."""
    same_clause = earlier.clause is claim.clause
    is_item = not topic_of(claim.before) and not claim.lead and not claim.clause.is_statement
    is_item = is_item and not cues.PRONOUN.search(claim.before) and not cues.NOW.search(claim.around)
    is_joined = bool(re.match(r"(?:and|n?or)\b", claim.before))
    if earlier.stance in ("supposed", "denied") and same_clause and is_joined:
        return earlier, claim.read_as(earlier.stance, is_firm=earlier.is_firm)
    if claim.stance != "stated" or earlier.stance == "stated":
        return earlier, claim
    if earlier.stance == "past" and not is_joined and (same_clause or not is_item):
        return earlier, claim
    if same_clause or (is_item and not earlier.tail and not earlier.clause.in_brackets and not _has_own_verb(claim)):
        is_sure = is_joined and earlier.stance == "past"
        return earlier, claim.read_as("past" if is_sure else "unclear", is_firm=False)
    return earlier, claim
