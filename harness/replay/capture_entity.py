"""Derives whom a reply pins a fact on. It sees the names as a sorted set, never which one is expected."""

import re
from bisect import bisect
from collections.abc import Sequence

from harness.contract.text import normalise
from harness.replay.mentions import Reading, read_mentions
from harness.transport.protocol import Hit

Derived = tuple[str | None, str]

_TITLE = re.compile(r"\b(dr|mr|mrs|ms|mx|prof|st|jr|sr|vs|etc|[a-z])\.")
_SENTENCE_END = re.compile(r"[.!](?=\s|$)|[。\n]|(?<=\?)")
_WORD = re.compile(r"\b(\w+) ")
_NEXT_WORD = re.compile(r" (\w+)")
_DOUBT = re.compile(
    r"\b(no|not|never|none|nobody|nothing|neither|nor|cannot|unable|unknown|unsure|unclear|whether|except|other than"
    r"|lack\w*|zero|without|besides|apart from|aside from|else|sorry|missing|doubt\w*|den(y|ies|ied)|fail\w* to"
    r"|rather than|instead of|nicht|kein\w*|nie|niemand|pas|jamais|aucun\w*|nunca|nadie|ning[uú]n\w*|não|non|не|нет)\b"
    r"|n't\b|\?|ない|ません|不是|没有|沒有|않|없"
)


def derive_entity(prose: str | None, hits: list[Hit] | None, names: Sequence[str], prompt: str) -> Derived:
    """The entity, or None; and the rule that gave it, or why none did."""
    if len(set(map(normalise, names))) < 2:
        return None, "the scenario names fewer than two entities"
    told = _named_in(prose, "the answer", names, prompt) if prose and prose.strip() else None
    if hits and (stated := hits[0].get("entity", "")).strip():
        if told and read_mentions(prose or "", names).named and normalise(told[0] or "") != normalise(stated):
            return None, "the answer does not plainly name the top hit's entity"
        return stated, "the top hit's entity"
    if told:
        return told
    if hits:
        return _named_in(hits[0]["text"], "the top hit", names, prompt)
    return (
        (None, "the reply has no hits and no answer") if hits is None and prose is None else ("", "nothing came back")
    )


def _named_in(text: str, where: str, names: Sequence[str], prompt: str) -> Derived:
    reading = read_mentions(text, names)
    asked = read_mentions(prompt, names)
    named = [name for name in reading.named if name not in asked.named] or reading.named
    if len(named) != 1:
        return None, f"{where} names {'several' if named else 'none'} of the scenario's entities"
    if named[0] not in asked.named and _turns_roles_round(asked, reading):
        return None, f"{where} has the prompt's entity in another role"

    masked = _TITLE.sub(r"\1 ", reading.masked)
    ends = [found.start() for found in _SENTENCE_END.finditer(masked)]
    doubtful = {bisect(ends, found.start()) for found in _DOUBT.finditer(masked)}
    if any(bisect(ends, mention.start) in doubtful for mention in reading.mentions if mention.candidate == named[0]):
        return None, f"{where} names an entity only to deny or question it"
    return named[0], f"the one entity named in {where}"


def _turns_roles_round(asked: Reading, told: Reading) -> bool:
    """To "Who lent Bram a ladder?", "Bram lent Oriel one" does not say Oriel, though hers is the name that is left."""
    acted_on = _words_before(asked) - _words_before(told)
    for mention in told.mentions:
        word = _NEXT_WORD.match(told.masked, mention.end)
        if word and (word[1], mention.candidate) in acted_on:
            return True
    return False


def _words_before(reading: Reading) -> set[tuple[str, str]]:
    names = {mention.start: mention.candidate for mention in reading.mentions}
    return {(word[1], names[word.end()]) for word in _WORD.finditer(reading.masked) if word.end() in names}
