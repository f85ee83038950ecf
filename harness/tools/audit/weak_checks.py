"""Finds probes that a wrong memory could pass: they lack `rivals`, or use `mustNotContain` for what must be gone."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import Literal

from harness.contract.items import Item, marks, name_of, spellings
from harness.contract.rules import answers_in
from harness.contract.trial import verdict_on
from harness.reference.extraction import sentences, to_forget
from harness.reference.index_words import terms
from harness.scenario.steps import Change, Probe, Scenario, forbidden_by, required_by
from harness.text.display import with_and
from harness.text.stems import stem
from harness.tools.audit.change_index import AtProbe, Changes, says_any
from harness.tools.audit.hints import as_yaml
from harness.tools.audit.play import play

_MOST_HINTS = 12  # of each kind, for one scenario
_WORD = re.compile(r"\w(?:\S*[\w+#])?")
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|me)\b")


@dataclass(frozen=True)
class WeakCheck:
    line: int  # of the probe
    key: Literal["rivals", "nowhere"]  # where the values belong
    values: list[Item]
    hint: str


def weak_checks(scenario: Scenario) -> list[WeakCheck]:
    changes = Changes(scenario)
    found = [*islice(_missing_rivals(scenario, changes), _MOST_HINTS), *_missing_nowhere(scenario, changes)]
    return sorted(found, key=lambda weak: weak.line)


def _missing_nowhere(scenario: Scenario, changes: Changes) -> Iterator[WeakCheck]:
    """A hint is given only if the probe passes with it, so none is given where the store is too large to list."""
    gone: dict[str, list[Item]] = {}  # by probe
    for now in changes.at_each_probe():
        if values := [it for it in now.probe.expect.get("mustNotContain", ()) if _is_gone(it, now)]:
            gone[now.probe.id] = values
        if len(gone) == _MOST_HINTS:
            break
    if not gone:
        return
    steps = (
        replace(step, expect={"nowhere": gone[step.id]}) if isinstance(step, Probe) and step.id in gone else step
        for step in scenario.steps
    )
    for result in play(replace(scenario, steps=tuple(steps)))["probes"]:
        if result["id"] in gone and verdict_on(result) == "pass":
            values = gone[result["id"]]
            hint = (
                f"the probe at line {result['line']} forbids what was removed or is someone else's, but a store that "
                f"still holds it can pass. Move it from 'mustNotContain' to {as_yaml('nowhere', values)}."
            )
            yield WeakCheck(result["line"], "nowhere", values, hint)


def _is_gone(value: Item, now: AtProbe) -> bool:
    """Whether the value was told, and all that says it is deleted, erased, forgotten or not the asker's to see."""
    told = [now.changes.all[place] for place in takewhile(lambda place: place < now.made, now.changes.saying(value))]
    if not told or says_any(now.probe.fields["prompt"], [value]):
        return False
    # A memory counts with all its versions, since a store may keep the old ones as history.
    kept = [it for it in told if now.probe.asker.may_see(it.holder) and it.fields["id"] in now.held]
    return not kept or any(says_any(to_forget(sentence) or "", [value]) for sentence in _sentences(kept[-1]))


def _missing_rivals(scenario: Scenario, changes: Changes) -> Iterator[WeakCheck]:
    # Values that some probe requires together are parts of one answer, and no rivals of each other.
    beside: dict[str, list[Item]] = defaultdict(list)
    for required in {json.dumps(it): it for it in map(required_by, scenario.probes)}.values():
        for item in required:
            beside[json.dumps(item)] += required

    for now in changes.at_each_probe():
        probe = now.probe
        if probe.from_hits or "timeline" in probe.fields:
            continue  # rivals change nothing for hits, and a history rightly has every value
        answers = [item for items in answers_in(probe.expect).values() for item in items]
        known = [*answers, *forbidden_by(probe), *probe.rivals]
        known += {json.dumps(it): it for answer in answers for it in beside[json.dumps(answer)]}.values()
        found = dict.fromkeys(value for it in answers for value in _other_answers(it, now))
        named = " | ".join([probe.fields["prompt"], *(name for item in known for name in spellings(item))])
        values: list[Item] = [it for it in found if not says_any(it, known) and not says_any(named, [it])]
        if values:
            hint = (
                f"a reply to the probe at line {probe.line} can give another value of the scenario, and pass by "
                f"mentioning {with_and(list(map(name_of, answers)))} in an aside. "
                f"If that is a wrong answer, add {as_yaml('rivals', [*probe.rivals, *values])}."
            )
            yield WeakCheck(probe.line, "rivals", values, hint)


def _other_answers(answer: Item, now: AtProbe) -> Iterator[str]:
    """The values that stand in the answer's place in the asker's other sentences, and cannot be right as well.

    They come from other versions of the fact, and from sentences like it about someone or something else.
    """
    probe, changes = now.probe, now.changes
    place = next((it for it in reversed(changes.saying(answer)) if now.was_told(it) and now.holds(it)), None)
    if place is None:
        return
    memory, asked = changes.all[place], _topics(probe.fields["prompt"])
    rights = (it for it in _sentences(memory) if says_any(it, [answer]))
    right = max(rights, key=lambda it: len(asked & _topics(it)), default="")
    for other in filter(now.was_told, dict.fromkeys(changes.most_alike(place))):
        is_version = _is_same_fact(changes.all[other], memory) and not changes.says(other, answer)
        for sentence in _sentences(changes.all[other]):
            topics = _topics(sentence)
            if asked.isdisjoint(topics) or says_any(sentence, probe.rivals):
                continue
            for value in _in_place_of(answer, right, sentence, is_version=is_version):
                # It lacks a word of the prompt that the right sentence has, and has another instead: Tobiah for Mara.
                is_about_another = topics & asked < _topics(right) & asked and topics - _topics(f"{right} {value}")
                is_right_too = changes.says(place, value) if is_version else says_any(right, [value])
                if (is_version or is_about_another) and not is_right_too:
                    yield value


def _is_same_fact(one: Change, other: Change) -> bool:
    labels = [[it.fields.get(key) for key in ("entity", "attribute", "appliesTo")] for it in (one, other)]
    return one.fields["id"] == other.fields["id"] or (labels[0] == labels[1] and all(labels[0][:2]))


def _in_place_of(answer: Item, right: str, sentence: str, *, is_version: bool) -> Iterator[str]:
    """The words of `sentence` that stand where the answer stands in `right`.

    They have the same neighbours, and are of the same kind: a name, a number or a plain word.
    """
    if not (found := marks(answer, right)):
        return
    start, end = found[0]
    kind, before, after = _kind(right[start:end]), _WORD.findall(right[:start]), _WORD.findall(right[end:])
    if kind == "plain":  # it does not look like a value, so two words before it must match
        lead = before[-2:]
    elif kind == "name" and is_version:  # any name in another version of the fact will do
        lead = []
    else:
        lead = before[-1:]
    words = _WORD.findall(sentence)
    for at, word in enumerate(words):
        value = list(takewhile(lambda it: _kind(it) == "name", words[at:])) or [word]
        if not before:
            fits = at == 0 and words[len(value) :][:1] == after[:1]
        elif lead:
            fits = words[max(at - len(lead), 0) : at] == lead
        else:  # a name from its first word on, but not the word that opens the sentence
            fits = at > 0 and _kind(words[at - 1]) != "name"
        if fits and _kind(word) == kind and terms(word):
            yield " ".join(value)


def _kind(word: str) -> str:
    return "name" if word[0].isupper() else "number" if word[0].isdigit() else "plain"


def _topics(text: str) -> set[str]:
    """The stems of the text's keywords, with "I" if it is in the first person."""
    stems = set(map(stem, terms(text)))
    return stems | {"I"} if _FIRST_PERSON.search(text) else stems


def _sentences(change: Change) -> list[str]:
    texts = [turn["content"] for turn in change.fields.get("messages", ())] or [change.fields["text"]]
    return [sentence for text in texts for sentence in sentences(text)]
