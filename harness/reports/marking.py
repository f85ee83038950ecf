"""Marks the words of a reply that a verdict rests on: the values that checks found, and how each mention was read."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from harness.contract.canonical import same
from harness.contract.documents import Envelope, Place
from harness.contract.items import Item, marks
from harness.contract.rules import Evidence, allowed_by
from harness.contract.trial import MentionAsRead, ProbeResult, Stance
from harness.results.failed_checks import forbidden_in
from harness.text.display import one_line
from harness.text.passage import Passage

_MOST_MARKS = 50
_AROUND_MARK = 1500  # characters that are kept on each side of a marked value
_AROUND_MENTION = 120

MarkKind = Literal["", "wanted", "forbidden", "named", "gap"]
Piece = tuple[str, MarkKind]


class Phrase(NamedTuple):
    text: str
    tone: MarkKind = ""
    stance: Stance | None = None  # None for the words between mentions


class SentenceAsRead(NamedTuple):
    hit: int | None  # counted from 1. None for the answer
    decided: bool
    phrases: list[Phrase]
    names_current: bool  # it names the value that `current` requires


class Sought(NamedTuple):
    forbidden: Sequence[Item]
    wanted: Sequence[Item] = ()
    named: Sequence[Item] = ()  # earlier values and rivals, which an answer may name


def sought_in(envelope: Envelope) -> Sought:
    expected = envelope["expected"]
    claim = expected.get("current", {})
    exact = [expected["answerEquals"]] if "answerEquals" in expected else []
    wanted = [*expected.get("mustContain", ()), *exact, *allowed_by(claim)]
    return Sought(forbidden_in(envelope), wanted, [*claim.get("was", ()), *envelope.get("rivals", ())])


def held_in(place: Place, envelope: Envelope) -> Iterator[str]:
    """The place's texts that have a value of `nowhere`, or a word that may mean one."""
    evidence, values = Evidence(envelope["actual"]), envelope["expected"]["nowhere"]
    return (text for text in place["texts"] if any(map(partial(evidence.may_name, passage=Passage(text)), values)))


def pieces(answer: str, sought: Sought) -> list[Piece]:
    """Cuts an answer at each value that a check looks for, and leaves out long stretches between them.

    It gives pieces rather than offsets, because a browser counts characters differently.
    """
    forbidden, wanted, named = (_spans(items, answer) for items in sought)
    found: list[Piece] = []
    at = 0
    for start, end in sorted(forbidden | wanted | named):
        # Where kinds overlap, the forbidden words are the news.
        is_forbidden = (start, end) in forbidden
        if end <= at or (not is_forbidden and any(start < stop and begin < end for begin, stop in forbidden)):
            continue
        kind: MarkKind = "forbidden" if is_forbidden else "wanted" if (start, end) in wanted else "named"
        found += [*_plain(answer[at:start]), (answer[max(at, start) : end], kind)]
        at = end
    return found + _plain(answer[at:])


def first_mark(text: str, sought: Sought) -> int:
    """Where the first forbidden word starts, or else the first marked one, or else 0."""
    return next((min(spans)[0] for items in sought if (spans := _spans(items, text))), 0)


def sentences_read(probe: ProbeResult, field: str) -> list[SentenceAsRead]:
    """Each sentence that names a value of this field, in the order of the reply."""
    right = right_values(probe["envelope"], field) if probe["envelope"] else []
    groups: dict[tuple[int, ...], list[MentionAsRead]] = {}
    for mention in probe.get("mentions", ()):
        if mention["field"] == field and len(mention["span"]) == len(mention["sentence"]) == 2:
            groups.setdefault((mention.get("hit", -1), *mention["sentence"]), []).append(mention)
    return [
        SentenceAsRead(
            None if hit < 0 else hit + 1,
            any(mention["decided"] for mention in mentions),
            _phrases(text, start, end, mentions, right),
            field == "current" and any(same(it["value"], value) for it in mentions for value in right),
        )
        for (hit, start, end), mentions in sorted(groups.items())
        if (text := _text_of(probe["reply"] or {}, hit))
    ]


def deciding_lines(probe: ProbeResult, field: str) -> list[str]:
    """The short form, such as `She moved from Oslo [past] to Lisbon [stated].` What broke the check comes first."""
    sentences = sentences_read(probe, field)
    deciding = [sentence for sentence in sentences if sentence.decided] or sentences
    # Without it, a reply that plainly has the right value would seem to have been read only in part.
    if not any(sentence.names_current for sentence in deciding):
        deciding += [sentence for sentence in sentences if sentence.names_current][-1:]
    deciding.sort(key=lambda sentence: not any(map(_is_trouble, sentence.phrases)))
    return list(map(_line, deciding))


def right_values(envelope: Envelope, field: str) -> list[Item]:
    """The values that a reply does well to state. If it states two of a `oneOf`, that is what broke the check."""
    expected, stated = envelope["expected"], envelope["actual"].get("current") or ()
    if field == "entity":
        return [expected["attributedTo"]] if "attributedTo" in expected else []
    allowed = allowed_by(expected.get("current", {}))
    return allowed if sum(value in stated for value in allowed) < 2 else []


def _spans(items: Sequence[Item], answer: str) -> set[tuple[int, int]]:
    return {span for item in items for span in marks(item, answer)[:_MOST_MARKS]}


def _plain(text: str) -> list[Piece]:
    if len(text) <= 3 * _AROUND_MARK:
        return [(text, "")] if text else []
    return [
        (text[:_AROUND_MARK], ""),
        (f"{len(text) - 2 * _AROUND_MARK:,} characters left out", "gap"),
        (text[-_AROUND_MARK:], ""),
    ]


def _is_trouble(phrase: Phrase) -> bool:
    return phrase.tone == "forbidden" or phrase.stance == "unclear"


def _line(sentence: SentenceAsRead) -> str:
    text = "".join(f"{it.text} [{it.stance}]" if it.stance else it.text for it in sentence.phrases)
    return (f"hit {sentence.hit}: " if sentence.hit else "") + one_line(text)


def _text_of(reply: dict[str, Any], hit: int) -> str:
    if hit < 0:
        return str(reply.get("answer", ""))
    hits = reply.get("hits", ())
    return str(hits[hit]["text"]) if hit < len(hits) else ""


def _phrases(text: str, start: int, end: int, mentions: list[MentionAsRead], right: list[Item]) -> list[Phrase]:
    found: list[Phrase] = []
    at = start
    for mention in sorted(mentions, key=lambda mention: mention["span"]):
        begin, stop = mention["span"]
        if stop > at:
            found.append(_between(text[at:begin], follows=bool(found), precedes=True))
            found.append(Phrase(text[max(at, begin) : stop], _tone(mention, right), mention["stance"]))
            at = stop
    found.append(_between(text[at:end].rstrip(), follows=True, precedes=False))
    return [phrase for phrase in found if phrase.text]


def _between(text: str, *, follows: bool, precedes: bool) -> Phrase:
    """Of a long stretch, only the words next to a mention are kept."""
    if len(text) <= 2 * _AROUND_MENTION:
        return Phrase(text)
    return Phrase(f"{text[:_AROUND_MENTION] if follows else ''} ... {text[-_AROUND_MENTION:] if precedes else ''}")


def _tone(mention: MentionAsRead, right: list[Item]) -> MarkKind:
    """Only a value that was stated in a deciding sentence counts for or against the check."""
    if mention["stance"] != "stated" or not mention["decided"] or mention["field"] == "order":
        return "named"
    return "wanted" if any(same(mention["value"], value) for value in right) else "forbidden"
