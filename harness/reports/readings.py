"""Shows how a reply was read: each sentence that names a value, with the stance that the value was given there."""

from typing import Any, Literal, NamedTuple

from harness.contract.canonical import same
from harness.core.trial import MentionAsRead, ProbeResult, Stance

Tone = Literal["", "wanted", "forbidden", "named"]

_CONTEXT = 120  # characters that are kept on each side of a mention


class Phrase(NamedTuple):
    text: str
    tone: Tone = ""
    stance: Stance | None = None  # None for the words between mentions


class SentenceAsRead(NamedTuple):
    hit: int | None  # counted from 1. None for the answer
    decided: bool
    phrases: list[Phrase]
    names_current: bool  # it names the value that `current` requires


def sentences_read(probe: ProbeResult, field: str) -> list[SentenceAsRead]:
    """Each sentence that names a value of this field, in the order of the reply."""
    expected = probe["envelope"]["expected"] if probe["envelope"] else {}
    groups: dict[tuple[int, ...], list[MentionAsRead]] = {}
    for mention in probe.get("mentions", ()):
        if mention["field"] == field and len(mention["span"]) == len(mention["sentence"]) == 2:
            groups.setdefault((mention.get("hit", -1), *mention["sentence"]), []).append(mention)
    return [
        SentenceAsRead(
            None if hit < 0 else hit + 1,
            any(mention["decided"] for mention in mentions),
            _phrases(text, start, end, mentions, expected),
            field == "current" and any(same(it["value"], expected.get("current", {}).get("is")) for it in mentions),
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


def _is_trouble(phrase: Phrase) -> bool:
    return phrase.tone == "forbidden" or phrase.stance == "unclear"


def _line(sentence: SentenceAsRead) -> str:
    text = "".join(f"{it.text} [{it.stance}]" if it.stance else it.text for it in sentence.phrases)
    return (f"hit {sentence.hit}: " if sentence.hit else "") + " ".join(text.split())


def _text_of(reply: dict[str, Any], hit: int) -> str:
    if hit < 0:
        return str(reply.get("answer", ""))
    hits = reply.get("hits", ())
    return str(hits[hit]["text"]) if hit < len(hits) else ""


def _phrases(text: str, start: int, end: int, mentions: list[MentionAsRead], expected: dict[str, Any]) -> list[Phrase]:
    found: list[Phrase] = []
    at = start
    for mention in sorted(mentions, key=lambda mention: mention["span"]):
        begin, stop = mention["span"]
        if stop > at:
            found.append(_between(text[at:begin], follows=bool(found), precedes=True))
            found.append(Phrase(text[max(at, begin) : stop], _tone(mention, expected), mention["stance"]))
            at = stop
    found.append(_between(text[at:end].rstrip(), follows=True, precedes=False))
    return [phrase for phrase in found if phrase.text]


def _between(text: str, *, follows: bool, precedes: bool) -> Phrase:
    """Of a long stretch, only the words next to a mention are kept."""
    if len(text) <= 2 * _CONTEXT:
        return Phrase(text)
    return Phrase(f"{text[:_CONTEXT] if follows else ''} ... {text[-_CONTEXT:] if precedes else ''}")


def _tone(mention: MentionAsRead, expected: dict[str, Any]) -> Tone:
    """Only a value that was stated in a deciding sentence counts for or against the check."""
    if mention["stance"] != "stated" or not mention["decided"] or mention["field"] == "order":
        return "named"
    right = expected.get("attributedTo") if mention["field"] == "entity" else expected.get("current", {}).get("is")
    return "wanted" if same(mention["value"], right) else "forbidden"
