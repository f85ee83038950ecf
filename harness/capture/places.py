"""Reads what one clause says of a label's place in an order: "came first", "before B", "then"."""

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.prompt import Prompt
from harness.capture.relations import LAST_PLACE, Relations
from harness.capture.words import stem, topic_of, without


def is_asserted(claim: Claim) -> bool:
    return claim.stance in ("stated", "past") and not cues.AT_ONCE.search(claim.clause.text)


def add_place(claim: Claim, prompt: Prompt, relations: Relations) -> None:
    text = _own_words(claim)
    for place, cue in (*enumerate(cues.ORDINALS), (LAST_PLACE, cues.LAST)):
        for found in cue.finditer(text):
            ahead, behind = text[: found.start()].split()[-1:], text[found.end() :].split()[:1]
            # "The first season" and "mentioned first" place something else.
            is_of_noun = any(map(cues.ARTICLE.fullmatch, ahead)) and not all(_is_general(it, prompt) for it in behind)
            is_of_telling = any(map(cues.REPORTS.fullmatch, ahead + behind)) or cues.MENTIONED.search(text)
            if not is_of_noun and not is_of_telling:
                relations.places.add((claim.mention.value, place))
            elif is_of_noun and not prompt.asks_for_one and claim.sentence.layout == "prose" and claim.is_subject:
                relations.doubt = "it ranks a label in words that the reader cannot place"


def _is_general(word: str, prompt: Prompt) -> bool:
    return not topic_of(word) or stem(word) in prompt.topic or bool(cues.GENERAL_NOUN.fullmatch(word))


def _own_words(claim: Claim) -> str:
    """The words that are said of this label alone, without any that say which way a list runs."""
    before, after = claim.before, claim.after
    if claim.mention is not claim.clause.mentions[0]:
        before = cues.PARTS_LABELS.split(before)[-1]
    if after.endswith("@"):
        after = cues.PARTS_LABELS.split(after)[0] if cues.PARTS_LABELS.search(after) else ""
    lead = claim.lead.rpartition(" , ")[2]
    is_rank = (cues.RANK_ALONE.fullmatch(lead) or cues.RANK_AHEAD.search(lead)) and not cues.JOINS.match(claim.before)
    words = [lead if is_rank else "", f"{before} @ {after}", *_predicates(claim)]
    return without(" , ".join(words), cues.BACKWARDS, cues.FORWARDS)


def _predicates(claim: Claim) -> list[str]:
    """Later clauses that rank it: "A (3 May) came first", "A (read last)"."""
    predicates: list[str] = []
    clauses = claim.later_clauses if claim.mention is claim.clause.mentions[-1] else []
    for clause in clauses:
        if clause.mentions or clause.is_statement:
            break
        is_label = clause.in_brackets or clause.opener in ("-", ":") or clause is clauses[-1]
        if cues.RANK_SAID.match(clause.text) or (is_label and cues.RANK_REMARK.fullmatch(clause.text)):
            predicates.append(clause.text)
    return predicates


def add_comparison(claim: Claim, previous: Claim | None, following: Claim | None, relations: Relations) -> Claim | None:
    """Adds what "before", "after" and "previously" say of this label and a neighbour, and returns that neighbour."""
    opens_sentence = previous is None or previous.sentence is not claim.sentence
    is_fronted = opens_sentence or claim.clause.is_statement or bool(cues.JOINS.match(claim.before))
    for cue, is_later in ((cues.PRECEDES, True), (cues.FOLLOWS, False)):
        found = cue.search(claim.before)
        if found and _governs(claim.before[found.end() :].strip()):
            # "Before B, A" compares with the label that follows, and "It came before B" with none that we know.
            other = previous if not is_fronted else None if found.start() > len("and ") else following
            is_near = other and other.sentence is claim.sentence
            return _related(claim, other if is_near else None, relations, is_later=is_later)
    own = f"{claim.lead.rpartition(' , ')[2]} , {_own_words(claim)} , {claim.tail}"
    if cues.EARLIER.search(own) and not cues.REPORTS.search(own):
        return _related(claim, previous or following, relations, is_later=False)
    if previous and previous.clause is claim.clause and {previous.stance, claim.stance} == {"past", "stated"}:
        return _related(claim, previous, relations, is_later=claim.stance == "stated")  # "from A to B"
    return None


def _governs(between: str) -> bool:
    """Whether "after" is about B: it is in "after she left B", but not in "after two years she moved to B"."""
    return not any(map(cues.PERSON.fullmatch, between.split()[1:])) and not cues.DURATION.match(between)


def _related(claim: Claim, other: Claim | None, relations: Relations, *, is_later: bool) -> Claim | None:
    if other and other.mention.value != claim.mention.value:
        relations.add_run([other.mention.value, claim.mention.value][:: 1 if is_later else -1])
    return other


def comes_next(claim: Claim) -> bool:
    """It is told as following on from the label before: "then B", "B came next"."""
    ahead = without(f"{claim.lead} , {claim.before}", cues.THE_LATER)
    return bool(cues.ONWARD.search(ahead) or cues.AFTER_A_WHILE.search(ahead)) or is_said_to_be_later(claim)


def is_said_to_be_later(claim: Claim) -> bool:
    return bool(cues.CAME_NEXT.search(f"{_own_words(claim).partition('@')[2]} , {claim.tail}"))
