"""Reads an order from prose, but only from prose that plainly runs forward.

Giving up costs an unknown. A wrong reading costs a false pass or a false fail, so every doubt gives up.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from harness.replay.mentions import MASK, read_mentions

_FORWARD_PHRASES = re.compile(
    r"\b(after (that|this|which)|afterwards?|followed by|(oldest|earliest) first"
    r"|(from )?(first|oldest|earliest) to (last|newest|latest|most recent))\b"
)
_TURNS = re.compile(
    r"\b(after|before|beforehand|prior|earlier|earliest|previous(ly)?|former(ly)?|originally|preced\w+|follow(s|ed)"
    r"|newest|newer|older|latest|recent(ly)?|reverse\w*|backwards?|descending|ago|since|until|already|instead|than"
    r"|replac\w+|succeed\w+|used to|having|back|alphabetical\w*|unordered|random|unsure|unclear|unknown|maybe|perhaps"
    r"|cannot|not|no|never|or|nor|but|while|meanwhile|simultaneous\w*|together|both|same)\b|n't\b|\?|<-|←"
    rf"|\bfollowing {MASK}|\b(last|late|new|now|present|today)\w* to\b|\b(new|last|current\w*) first\b"
)
_ONWARD = re.compile(
    r"→|->|\b(then|next|later|finally|lastly|subsequently|second(ly)?|third(ly)?)\b|\s\(?\d+[.)]\s|\n[-*•] "
)
_SEPARATOR = re.compile(r"[,;\n•>、]")
_WORD = re.compile(r"[^\W\d_]+")
_PLAIN_WORDS = re.compile(r"and|an?|the|in|at|on|to|with|by|s?he|they|it|i|we|moved|went|now|last|st|nd|rd|th")
_OPENS = re.compile(r"\b(first(ly)?|initially|oldest|began|started|at the start)\b")
_CLOSES = re.compile(r"\b(last(ly)?|final(ly)?|now|current(ly)?|today|in the end)\b")
_BREAK = re.compile(r"[,;.\n]|\b(then|and)\b")

_NAMED_SCALES = (
    "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? "
    "nov(?:ember)? dec(?:ember)?",
    "monday tuesday wednesday thursday friday saturday sunday",
    "morning noon afternoon evening night",
    "first(?:ly)? second(?:ly)? third(?:ly)? fourth fifth sixth seventh eighth ninth tenth",
)
_SCALE_WORD = re.compile("|".join(" ".join(_NAMED_SCALES).split()))


def order_in_prose(prose: str, labels: Sequence[str]) -> list[str] | None:
    reading = read_mentions(prose, labels)
    runs = [list(same) for _, same in groupby(reading.mentions, key=lambda mention: mention.candidate)]
    order = [run[0].candidate for run in runs]
    if len(order) < 2 or len(set(order)) < len(order):
        return None

    # Of the same length, so that the mentions' positions still hold.
    text = _FORWARD_PHRASES.sub(lambda found: "then".ljust(len(found[0])), reading.masked)
    gaps = [(before[-1].end, after[0].start) for before, after in pairwise(runs)]
    # In a list, the words between the labels repeat those around them: "the A ward, the B ward".
    around = {*_WORD.findall(text, 0, runs[0][0].start), *_WORD.findall(text, runs[-1][-1].end)}
    steps = [_is_step(text[slice(*gap)], around) for gap in gaps]
    closes_a_list = len(gaps) > 1 and text[slice(*gaps[-1])].strip() in ("and", "&")
    if _TURNS.search(text) or not all(steps[:-1]) or not (steps[-1] or closes_a_list):
        return None

    first_break = _BREAK.search(text, *gaps[0])
    last_breaks = list(_BREAK.finditer(text, *gaps[-1]))
    first_item_ends = first_break.start() if first_break else gaps[0][1]
    last_item_starts = last_breaks[0].end() if last_breaks else gaps[-1][0]
    if _OPENS.search(text, first_item_ends) or _CLOSES.search(text, 0, last_item_starts):
        return None
    return None if _counts_down(text) else order


def _is_step(gap: str, around: set[str]) -> bool:
    """A comma alone is a step only in a list. Other words between two labels could say anything of their order."""
    if _ONWARD.search(gap):
        return True
    strange = (word for word in _WORD.findall(gap) if word not in around and not _PLAIN_WORDS.fullmatch(word))
    return bool(_SEPARATOR.search(gap)) and all(_SCALE_WORD.fullmatch(word) for word in strange)


def _counts_down(text: str) -> bool:
    """Whether dates, times or ranks beside the labels disagree with the order of the words."""
    years = [int(year) for year in re.findall(r"\b(?:1[5-9]|2[01])\d\d\b", text)]
    scales: list[list[tuple[int, ...]]] = [[(year,) for year in years]]
    if len(set(years)) < max(len(years), 2):  # the years alone do not settle it
        groups = re.findall(r"\d{1,9}(?:[-:/]\d{1,9})*", text)
        numbers = [tuple(map(int, re.split("[-:/]", group))) for group in groups]
        scales += [[number for number in numbers if len(number) == size] for size in (1, 2, 3)]
        for scale in _NAMED_SCALES:
            pattern = "|".join(rf"\b({name})\b" for name in scale.split())
            scales.append([(found.lastindex or 0,) for found in re.finditer(pattern, text)])
    return any(later < earlier for scale in scales for earlier, later in pairwise(scale))
