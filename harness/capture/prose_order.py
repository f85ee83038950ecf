"""Reads an order from prose, but only from prose that plainly runs forward.

Giving up costs an unknown. A wrong reading costs a false pass or a false fail, so every doubt gives up.
"""

import re
from itertools import groupby, pairwise

from harness.capture.doubt import DOUBT, without_offer
from harness.capture.masked import MASK, Reading
from harness.contract.dates import dates_in
from harness.contract.matching import normalise

_FORWARD_PHRASES = re.compile(
    r"\b(after (that|this|which)|afterwards?|followed by|(oldest|earliest) first"
    r"|(from )?(first|oldest|earliest|past) to (last|newest|latest|most recent|present))\b"
)
_TURNS = re.compile(
    r"\b(after|before|beforehand|prior|earlier|earliest|previous(ly)?|former(ly)?|originally|preced\w+|follow(s|ed)"
    r"|newest|newer|older|latest|recent(ly)?|reverse\w*|backwards?|descending|ago|since|until|already|instead|than"
    r"|replac\w+|succeed\w+|used to|having|back|alphabetical\w*|unordered|random|maybe|perhaps"
    r"|or|but|while|meanwhile|simultaneous\w*|together|both|same|opposite|actually|youngest|younger|any order"
    r"|inver(se|ted)|arbitrary|unsorted|end to the (start|beginning)|by relevance|most relevant"
    r"|rank\w*|importance|count\w* down|(start|begin)\w* (with|from) the (current|last|new))\b|<-|←"
    rf"|\bfollowing {MASK}|\b(last|late|new|now|present|today)\w* to\b|\b(new|last|current\w*) first\b"
)
_ARROW = re.compile("→|->")
_ONWARD = re.compile(r"\b(then|next|later|finally|lastly|subsequently|second(ly)?|third(ly)?)\b")
_MARKER = re.compile(r"(?<!\S)\(?\d\d?[.)]\s|^[-*•] ", re.MULTILINE)
_CLAUSE_END = re.compile(r"[,;.:\n]|\band\b")
_SO_MUCH_LATER = re.compile(r"(?!the |which |that )(\w+ ){1,3}later")
# "Order", "newest" and "reversed" in the languages that can be written in ASCII.
_FOREIGN = re.compile(
    r"\b(\w*reihenfolge|zuerst|zuletzt|neuest\w*|umgekehrt\w*|absteigend\w*|\w*volgorde|nieuwste|eerst"
    r"|ord(re|en|em|ine)|reci?entes?|invers[oa])\b"
)
_SEPARATOR = re.compile(r"[,;\n•>、]")
_WORD = re.compile(r"[^\W\d_]+")
_PLAIN_WORDS = re.compile(r"and|an?|the|in|at|on|to|with|by|s?he|they|it|i|we|moved|went|now|last|st|nd|rd|th")
_OPENS = re.compile(r"\b(first(ly)?|initially|oldest|original|(?<!the )past|began|started|at the start)\b")
_CLOSES = re.compile(
    r"\b(last(ly)?|final(ly)?|now|current(ly)?|present|today|yesterday|this (week|month|year)|in the end)\b"
)
_LATEST = re.compile(r"\b(most recent(ly)?|latest|newest)\b")
_BREAK = re.compile(r"[,;.\n]|\b(then|and)\b")

_NAMED_SCALES = (
    "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? "
    "nov(?:ember)? dec(?:ember)?",
    "monday tuesday wednesday thursday friday saturday sunday",
    "morning noon afternoon evening night",
    "spring summer autumn|fall",
    "am pm",
    "first(?:ly)? second(?:ly)? third(?:ly)? fourth fifth sixth seventh eighth ninth tenth",
)
_SCALE_WORD = re.compile("|".join(" ".join(_NAMED_SCALES).split()))


def order_in_prose(reading: Reading, prompt: str) -> list[str] | None:
    runs = [list(same) for _, same in groupby(reading.mentions, key=lambda mention: mention.candidate)]
    order = [run[0].candidate for run in runs]
    if len(order) < 2 or len(set(order)) < len(order):
        return None

    # Of the same length, so that the mentions' positions still hold.
    text = _FORWARD_PHRASES.sub(lambda found: "then".ljust(len(found[0])), without_offer(reading.masked))
    gaps = [(before[-1].end, after[0].start) for before, after in pairwise(runs)]
    # In a list, the words between the labels repeat those around them: "the A ward, the B ward".
    around = {*_WORD.findall(text, 0, runs[0][0].start), *_WORD.findall(text, runs[-1][-1].end)}
    steps = [_is_step(text[slice(*gap)], around, is_first=gap is gaps[0]) for gap in gaps]
    closes_a_list = len(gaps) > 1 and text[slice(*gaps[-1])].strip() in ("and", "&")
    if _TURNS.search(text) or DOUBT.search(text) or not all(steps[:-1]) or not (steps[-1] or closes_a_list):
        return None
    if not _is_understood(text[: runs[0][0].start], prompt) or _starts_outside_its_list(text, gaps):
        return None

    first_break = _BREAK.search(text, *gaps[0])
    last_breaks = list(_BREAK.finditer(text, *gaps[-1]))
    first_item_ends = first_break.start() if first_break else gaps[0][1]
    last_item_starts = last_breaks[0].end() if last_breaks else gaps[-1][0]
    if _OPENS.search(text, first_item_ends) or _CLOSES.search(text, 0, last_item_starts):
        return None
    if _ONWARD.search(text, runs[0][-1].end, first_item_ends) and first_break:
        return None  # "A came later, B…"
    return None if _counts_down(text) else order


def may_disagree(reading: Reading, order: list[str]) -> bool:
    """For prose that gives no order of its own, beside hits that give this one."""
    text, named = without_offer(reading.masked), reading.named
    if len(named) > 1 or DOUBT.search(text):
        return True
    text = _LATEST.sub("last", text)
    is_misplaced = (_OPENS.search(text) and named != order[:1]) or (_CLOSES.search(text) and named != order[-1:])
    return bool(named and (is_misplaced or _TURNS.search(text)))


def _is_understood(lead: str, prompt: str) -> bool:
    """In another language, the words ahead of a list could be saying "newest first"."""
    own_words = set(_WORD.findall(lead)) - set(_WORD.findall(normalise(prompt)))
    return all(map(str.isascii, own_words)) and not _FOREIGN.search(lead)


def _starts_outside_its_list(text: str, gaps: list[tuple[int, int]]) -> bool:
    """As the present value does, ahead of a list of the others."""
    return bool(_MARKER.search(text, *gaps[0])) and not _MARKER.search(text, 0, gaps[0][0])


def _is_step(gap: str, around: set[str], *, is_first: bool) -> bool:
    """A comma alone is a step only in a list. Other words between two labels could say anything of their order."""
    if _ARROW.search(gap) or _MARKER.search(f".{gap}") or (not is_first and _ONWARD.search(gap)):
        return True
    # The word has to lead on to the next label: in "A, the later one, and B" it is said of A, which is then not first.
    *clauses, last = map(str.strip, _CLAUSE_END.split(gap))
    if _ONWARD.search(last) or any(_ONWARD.match(it) or _SO_MUCH_LATER.fullmatch(it) for it in clauses[1:]):
        return True
    strange = (word for word in _WORD.findall(gap) if word not in around and not _PLAIN_WORDS.fullmatch(word))
    return bool(_SEPARATOR.search(gap)) and all(_SCALE_WORD.fullmatch(word) for word in strange)


def _counts_down(text: str) -> bool:
    """Whether dates, times or ranks beside the labels disagree with the order of the words."""
    dates = [list(readings) for _, readings in groupby(dates_in(text), key=lambda date: date.span)]
    days = [[(date.year or 0, date.month, date.day or 0) for date in readings] for readings in dates]
    if any(min(later) < max(earlier) for earlier, later in pairwise(days)):
        return True
    years = [int(year) for year in re.findall(r"\b(?:1[5-9]|2[01])\d\d\b", text)]
    if len(dates) > 1:
        # Their parts prove nothing further: 20 January comes before 1 March.
        edges = [0, *(edge for readings in dates for edge in readings[0].span), len(text)]
        outside = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        text = " ".join(outside)
    scales: list[list[tuple[int, ...]]] = [[(year,) for year in years]]
    if len(set(years)) < max(len(years), 2):  # the years alone do not settle it
        groups = re.findall(r"\d{1,9}(?:[-:/]\d{1,9})*", text)
        numbers = [tuple(map(int, re.split("[-:/]", group))) for group in groups]
        scales += [[number for number in numbers if len(number) == size] for size in (1, 2, 3)]
        for scale in _NAMED_SCALES:
            pattern = "|".join(rf"\b({name})\b" for name in scale.split())
            scales.append([(found.lastindex or 0,) for found in re.finditer(pattern, text)])
    return any(later < earlier for scale in scales for earlier, later in pairwise(scale))
