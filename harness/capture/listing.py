"""Reads labels that stand in a list, a table or a row of commas, and which way that runs."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Literal

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.language import is_understood
from harness.capture.places import add_comparison, add_place, is_asserted
from harness.capture.prompt import Prompt
from harness.capture.relations import Relations
from harness.capture.sentences import Sentence
from harness.capture.times import Scales, times_in
from harness.capture.words import spelled, topic_of, without

# "ordered" says that there is an order, and not which way it runs. "other" is any way that we do not know.
Direction = Literal["forwards", "backwards", "ordered", "unmarked", "other"]

TIMES_DISAGREE = "the times beside the labels disagree with their order"
_NEUTRAL = (cues.IN_ORDER, cues.ANSWER_LABEL, cues.CONCLUDES, cues.SOURCE, cues.REPORTS, cues.HOLDS, cues.INTRODUCES)


def is_item(claim: Claim) -> bool:
    """A line that holds nothing but a label and its date is an item too, though it has no bullet."""
    sentence = claim.sentence
    is_bare = sentence.fills_line and bool(cues.BARE_ITEM.fullmatch(sentence.text))
    return sentence.layout in ("bullet", "numbered", "row") or is_bare


def lines_of(claims: Sequence[Claim]) -> list[list[Claim]]:
    """The claims as the items of a list with no bullets, if each has a line of its own and none looks to another."""
    sentences = [claim.sentence for claim in claims]
    is_a_block = len({(it.layout, it.heading) for it in sentences}) == 1
    is_apart = len({it.line for it in sentences}) == len(claims)
    looks_round = any(cue.search(it.text) for it in sentences for cue in (cues.EARLIER, cues.OUT_OF_TURN))
    return [[claim] for claim in claims] if is_a_block and is_apart and not looks_round else []


def items_of(claims: Sequence[Claim]) -> list[list[Claim]]:
    """The claims of each line of the last list."""
    listed = list(filter(is_item, claims))
    if not listed:
        return []
    last = listed[-1].sentence
    same = [it for it in listed if it.sentence.heading is last.heading and it.sentence.layout == last.layout]
    return [list(line) for _, line in groupby(same, key=lambda claim: claim.sentence.line)]


def read_list(items: list[list[Claim]], sentences: Sequence[Sentence], prompt: Prompt, relations: Relations) -> None:
    heads = [item[0] for item in items]
    labels = [head.mention.value for head in heads]
    numbers = [head.sentence.number or 0 for head in heads]
    direction = direction_of(heads, sentences, prompt)
    if direction in ("unmarked", "other") and (prompt.asks_for_one or any(head.is_reported for head in heads)):
        return  # it shows the working, and is not the answer
    if len(set(labels)) < len(labels) or any(it.mention.value not in labels for item in items for it in item):
        relations.doubt = "the list does not give one label to each item"
    elif not all(map(is_asserted, heads)):
        relations.doubt = "the list hedges or denies one of its items"
    elif numbers != sorted(numbers):
        relations.doubt = "the list is not numbered upwards"
    else:
        each = [times_beside(item) for item in items]
        scales = {name: [it[name][0] for it in each if name in it] for scales in each for name in scales}
        is_marked = direction != "unmarked" or prompt.asks_for_order or heads[0].sentence.layout == "numbered"
        add_in_turn(labels, scales, direction, prompt, relations, is_marked=is_marked)
    for item in items if relations else ():
        add_place(item[0], prompt, relations)
        for claim in item[1:]:
            add_comparison(claim, item[0], None, relations)


def direction_of(
    claims: Sequence[Claim], sentences: Sequence[Sentence], prompt: Prompt, *, is_worded: bool = False
) -> Direction:
    """What the words around these labels say of their order."""
    first, last = claims[0].sentence, claims[-1].sentence
    prose = [sentence for sentence in sentences if sentence.layout == "prose"]
    heading = [first.heading] if first.heading and first.heading.layout != "row" else []
    before = heading or [sentence for sentence in prose if sentence.end <= first.start][-1:]
    after = [sentence for sentence in prose if sentence.start >= last.end][:1]
    after = [
        it
        for it in after
        if cues.IN_ORDER.search(it.text) or cues.FORWARDS.search(it.text) or cues.SORTED.search(it.text)
    ]
    beside = [sentence for sentence in (*before, *after) if not sentence.mentions]
    if any(
        not is_understood(it, prompt) or (it in after and (it.is_question or cues.OFFERS.search(it.text)))
        for it in beside
    ):
        return "other"  # "Would you like them oldest first?"

    near = _introduction(claims, is_worded=is_worded)
    far = [clause.text for sentence in beside for clause in sentence.clauses if clause.is_own_word]
    direction = _direction_in(" , ".join([*far, *near]), prompt)
    if direction in ("unmarked", "ordered"):
        titles = [clause.text for it in heading if not it.mentions for clause in it.clauses if clause.is_own_word]
        return direction if all(_is_neutral(text, prompt) for text in (*titles, *near)) else "other"
    return direction


def _introduction(claims: Sequence[Claim], *, is_worded: bool) -> list[str]:
    """The words on either side of labels that stand in a sentence, where those may be about the whole run."""
    first, last = claims[0], claims[-1]
    if (is_item(first) or (first.sentence.fills_line and not is_worded)) and first.sentence is not last.sentence:
        return []
    ahead = [clause for clause in first.earlier_clauses if clause.is_own_word and not clause.mentions]
    behind = [clause for clause in last.later_clauses if not cues.GROUNDS.match(clause.text)]
    texts = [clause.text for clause in ahead if not is_worded or ":" in first.clause.opener]
    texts += [clause.text for clause in behind if not is_worded or cues.BACKWARDS.search(clause.text)]
    if not is_worded and cues.AUXILIARY.match(last.after):
        texts.append(last.after)
    if any(cue.search(first.before) for cue in (cues.FORWARDS, cues.BACKWARDS, cues.INCLUDES)):
        texts.append(first.before)
    return [text for text in texts if not cues.RANK_ALONE.fullmatch(text) and not cues.UP_TO_NOW.fullmatch(text)]


def _direction_in(text: str, prompt: Prompt) -> Direction:
    backwards, forwards = cues.BACKWARDS.search(text), cues.FORWARDS.search(without(text, cues.BACKWARDS))
    rest = without(text, cues.BACKWARDS, cues.FORWARDS)
    if (forwards and backwards) or any(prompt.cued(cue, rest) for cue in (cues.OTHER_ORDER, cues.DENIES, cues.HEDGES)):
        return "other"
    if forwards or backwards:
        return "forwards" if forwards else "backwards"
    return "ordered" if cues.IN_ORDER.search(rest) else "unmarked"


def is_plain_heading(text: str, prompt: Prompt) -> bool:
    """Whether a heading leaves the list's order as it is, as "Here is what I found" and "Oldest first" do."""
    is_forwards = _direction_in(text, prompt) not in ("backwards", "other")
    return is_forwards and _is_neutral(without(text, cues.FORWARDS, cues.STATUS), prompt)


def _is_neutral(text: str, prompt: Prompt) -> bool:
    """It has only words that we know, but for a plural that says what is listed: "Mara's cities"."""
    rest = without(text, cues.LISTED_THINGS, cues.DATE, *_NEUTRAL)
    return topic_of(rest) <= prompt.all_stems


def times_beside(claims: Sequence[Claim]) -> Scales:
    raw, start, end = claims[0].sentence.raw, claims[0].sentence.start, claims[-1].sentence.end
    edges = [start, *(edge for claim in claims for edge in (claim.mention.start, claim.mention.end)), end]
    return times_in(" @ ".join(raw[left:right] for left, right in zip(edges[::2], edges[1::2], strict=True)))


def add_in_turn(
    labels: list[int], scales: Scales, direction: Direction, prompt: Prompt, relations: Relations, *, is_marked: bool
) -> None:
    """Adds labels as they stand, unless the times beside them say otherwise. With no direction given, times decide."""
    is_backwards = runs_backwards(direction, prompt)
    by_time = (
        order_by_time(labels, scales) if direction in ("unmarked", "ordered") and not prompt.has_direction else None
    )
    if direction == "other":
        relations.doubt = "the words around the list leave open which way it runs"
    elif by_time and (by_time in (labels, labels[::-1]) or not is_marked):
        relations.add_run(by_time)
    elif disagree(scales, is_backwards=is_backwards):
        relations.doubt = TIMES_DISAGREE
    elif is_marked:
        relations.add_run(labels[::-1] if is_backwards else labels)


def runs_backwards(direction: Direction, prompt: Prompt) -> bool:
    return direction == "backwards" or (direction != "forwards" and prompt.asks_backwards)


def order_by_time(labels: list[int], scales: Scales) -> list[int] | None:
    """Only dates and years will do: Monday may be that of the week after Friday."""
    for times in (scales.get(scale, []) for scale in ("date", "year")):
        if len(set(times)) == len(times) == len(labels):
            return [label for _, label in sorted(zip(times, labels, strict=True))]
    return None


def disagree(scales: Scales, *, is_backwards: bool) -> bool:
    """Years settle it if they differ, and else days do. Without either, every scale has to agree."""
    differing = {name for name, times in scales.items() if len(set(times)) > 1}
    deciding = {"date", "year"} if "year" in differing else {"date", "day"}
    settled = [scales[name] for name in differing & deciding]
    runs = (times[::-1] if is_backwards else times for times in settled or scales.values())
    return any(later < earlier for times in runs for earlier, later in pairwise(times))


def is_plain_step(earlier: Claim, later: Claim, around: set[str]) -> bool:
    """A comma is a step only in a list. Other words between two labels could say anything of their order."""
    if earlier.sentence is not later.sentence or cues.LANDMARK.search(earlier.clause.text):
        return False
    gap = [word for word in later.sentence.words if earlier.mention.start < word.start < later.mention.start]
    own = spelled(word for word in gap if not word.is_capital)
    rest = without(own, cues.LIST_FILLER, cues.TIME_WORD)
    is_ranked = any(cue.search(rest) for cue in (cues.PAST_AUXILIARY, cues.ONWARD, cues.EARLIER, cues.NO_LIST))
    return bool(cues.PARTS_ITEMS.search(own)) and not is_ranked and topic_of(without(rest, cues.RANK_ALONE)) <= around
