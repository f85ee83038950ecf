"""The audit's hints on how to repair a scenario.

No hint is a guess. Each changes the scenario's writes, plays it again, and is given only if the scenario then passes:

- `missing_labels` adds `entity` and `attribute` to the writes of a scenario that fails.
- `missing_turn_labels` adds `attribute` to the turns of a conversation that fails.
- `unshown_values` drops the writes of a forbidden value. A scenario that still passes never showed that value.
"""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import Any

from harness.contract.items import Item, name_of, spellings
from harness.contract.protocol import Message
from harness.contract.trial import Trial, verdict_on
from harness.reference.extraction import sentences
from harness.reference.index_words import UNSPACED, terms
from harness.scenario.steps import Change, Party, Probe, Scenario, changes_in, forbidden_by, required_by
from harness.text.display import quoted, with_and
from harness.tools.audit.change_index import MOST_ALIKE, AtProbe, Changes, says_any
from harness.tools.audit.play import play, rewritten

# Without these caps, a long scenario would cost the square of its length.
MOST_TRIES = 12  # drops of a forbidden value, each of which plays the whole scenario
_MOST_PROBES = 12  # probes of a conversation, each of which reads every turn

_MOST_ROUNDS = 5  # labelling one pair of memories can uncover the next
_MOST_KEYWORDS = 5
_NO_WORDS = "…"
_MADE_UP = "unnamed"  # starts a label that is made up for the trial; the author is asked to choose a real one
_MEANINGS = {"entity": "whom the fact is about", "attribute": "which fact it is"}


@dataclass(frozen=True)
class Unshown:
    """A forbidden value whose writes can be dropped while the scenario still passes."""

    value: Item
    lines: list[int]
    owner: str | None  # the member whose private memory it is

    @property
    def hint(self) -> str:
        asker = f" with {as_yaml('as', self.owner)}" if self.owner else ""
        return (
            f"no probe{asker} shows that {name_of(self.value)} was ever stored, "
            f"so a memory that ignores {_at_lines(self.lines)} passes too"
        )


# Labels on writes


@dataclass
class _Labels:
    """The fields that were filled in, by scope and memory id, and what to tell the author about each."""

    added: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    advice: list[str] = field(default_factory=list)

    def fields(self, change: Change) -> dict[str, Any]:
        return self.added.get((change.scope, change.fields["id"]), {}) | change.fields

    def add(self, changes: list[Change], advice: str, **labels: str) -> None:
        lacking = [change for change in changes if not labels.keys() <= self.fields(change).keys()]
        for change in lacking:
            key = (change.scope, change.fields["id"])
            self.added[key] = labels | self.added.get(key, {})
        if lacking:
            self.advice.append(advice)

    def apply(self, change: Change) -> Change:
        return change if change.op == "delete" else replace(change, fields=self.fields(change))


def missing_labels(scenario: Scenario, trial: Trial) -> list[str]:
    """Which labels to add to which writes, so that the scenario passes. Empty if labels alone are not enough."""
    labels, changes = _Labels(), Changes(scenario)
    if all("messages" in change.fields or change.op == "delete" for change in changes.all):
        return []  # the labels of a conversation go on its turns
    for _ in range(_MOST_ROUNDS):
        before = len(labels.advice)
        for now, result in zip(changes.at_each_probe(), trial["probes"], strict=False):
            # A list has no prompt and no ranking, so no label changes it.
            if result["reply"] and verdict_on(result) in ("fail", "unknown") and not now.probe.from_list:
                hits = [now.held[hit["id"]] for hit in result["reply"]["hits"] if hit["id"] in now.held]
                _fill_in(labels, now, hits)
        if len(labels.advice) == before:
            break
        trial = play(rewritten(scenario, labels.apply))
        if trial["verdict"] == "pass":
            return labels.advice
    return []


def _fill_in(labels: _Labels, now: AtProbe, hits: list[int]) -> None:
    """Adds the labels that may make one probe pass. `hits` are the places of the memories that it returned."""
    probe, changes, expect = now.probe, now.changes, now.probe.expect
    exact = [expect["answerEquals"]] if expect.get("answerEquals") else []
    either = expect.get("current", {}).get("oneOf", [])  # one is to replace the others, and any will do
    wanted = dict.fromkeys(now.held_saying([*required_by(probe), *exact, *either[-1:]]))
    forbidden = set(now.held_saying([*forbidden_by(probe), *either[:-1]]))
    name = expect.get("attributedTo")

    # Where only so many hits may come back, any other than the wanted ones is in the way.
    crowded = bool(wanted) and (probe.cuts_hits or "answerEquals" in expect)
    unwanted = dict.fromkeys(hit for hit in hits if hit in forbidden or (crowded and hit not in wanted))

    # An unwanted hit is paired with the memory that shares most words with it, which is then to replace it.
    first_few = list(islice((place for place in wanted or now.held.values() if place not in unwanted), MOST_ALIKE))
    for old in unwanted:
        alike = (place for place in changes.most_alike(old) if place not in unwanted)
        others = [place for place in alike if (place in wanted if wanted else now.holds(place))]
        fields = labels.fields(changes.all[old])
        shared = {
            place: len(changes.words[old] & changes.words[place])
            for place in (*first_few, *others)
            if _may_share_labels(fields, labels.fields(changes.all[place]))
        }
        new = max(shared, key=shared.__getitem__, default=None)
        if new is not None and (wanted or shared[new]):
            _pair(labels, changes.all[old], changes.all[new], name)

    if not unwanted:
        for place in sorted(wanted.keys() - set(hits)):
            memory, attribute = changes.all[place], _attribute_for(probe)
            advice = f"{_named(memory)} shares too few words with the prompt at line {probe.line}. "
            labels.add([memory], f"{advice}Add {as_yaml('attribute', attribute)} to it.", attribute=attribute)

    if name and hits:
        top = changes.all[hits[0]]
        if changes.says(hits[0], name) or top.fields.get("speaker") == name:
            advice = f"{_named(top)} does not say whom it is about. If it is about {name}, add "
            labels.add([top], f"{advice}{as_yaml('entity', name)} to it.", entity=name)


def _pair(labels: _Labels, old: Change, new: Change, entity: str | None) -> None:
    """Gives both memories the same labels, so that the new one replaces the old."""
    known = labels.fields(old) | labels.fields(new)
    common = {
        "entity": known.get("entity") or entity or _MADE_UP,
        "attribute": known.get("attribute") or f"{_MADE_UP}{len(labels.advice)}",
    }
    lacking = [
        f"the same '{key}' ({_MEANINGS[key]})" if value.startswith(_MADE_UP) else as_yaml(key, value)
        for key, value in common.items()
        if key not in old.fields or key not in new.fields
    ]
    advice = f"{_named(new)} does not replace {_named(old)}. If it should, give both {' and '.join(lacking)}."
    labels.add([old, new], advice, **common)


def _may_share_labels(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(key not in one or key not in other or one[key] == other[key] for key in ("entity", "attribute"))


# Labels on the turns of a conversation


def missed_chat_probes(scenario: Scenario, trial: Trial) -> list[Probe]:
    """The probes that did not pass, if each asks a tenant that was told a conversation. Otherwise none."""
    talked_to = {change.scope for change in changes_in(scenario.steps) if "messages" in change.fields}
    missed = [
        probe
        for probe, result in zip(scenario.probes, trial["probes"], strict=False)
        if verdict_on(result) in ("fail", "unknown")
    ]
    return missed if all(probe.scope in talked_to for probe in missed) else []


def missing_turn_labels(scenario: Scenario, missed: list[Probe]) -> list[str]:
    """Which labels to add to which turns, so that the scenario passes. Empty if labels alone are not enough."""
    advice: list[str] = []
    for probe in missed[:_MOST_PROBES]:
        if not probe.from_list:
            scenario = _labelled_for(probe, scenario, advice)
    return advice if advice and play(scenario)["verdict"] == "pass" else []


def _labelled_for(probe: Probe, scenario: Scenario, advice: list[str]) -> Scenario:
    """Gives one `attribute` to the turns that say the probe's values, and adds that to `advice`."""
    either = probe.expect.get("current", {}).get("oneOf", ())
    values, attribute = [*required_by(probe), *either, *forbidden_by(probe)], _attribute_for(probe)
    lines = []

    def label(change: Change) -> Change:
        told = change.fields.get("messages", []) if probe.asker.may_see(change.holder) and not change.is_refused else []
        turns = [_labelled(turn, values, attribute) for turn in told]
        if turns == told:
            return change
        lines.append(change.line)
        return replace(change, fields=change.fields | {"messages": turns})

    labelled = rewritten(scenario, label)
    if lines:
        field = as_yaml("attribute", attribute)
        advice.append(
            f"Nothing says which turns answer the prompt at line {probe.line}. "
            f"In the messages at {_at_lines(lines)}, write each user turn that says "
            f"{' or '.join(map(name_of, values))} as {{user: ..., {field}}}."
        )
    return labelled


def _labelled(turn: Message, values: list[Item], attribute: str) -> Message:
    if turn["role"] != "user" or "attribute" in turn or not says_any(turn["content"], values):
        return turn
    return {**turn, "attribute": attribute}


# Forbidden values that no probe shows


def unshown_values(scenario: Scenario) -> tuple[list[Unshown], int]:
    """For a scenario that passes on the correct memory: what it never shows, and how many drops were not tried."""
    changes = Changes(scenario)
    drops: dict[tuple[tuple[int, ...], str], list[Item]] = defaultdict(list)
    # A value that its scope never asks for is the likeliest to be unshown, so it is tried first.
    for _, places, value in sorted(_tellings(scenario, changes), key=lambda telling: telling[:2]):
        # The values of a plain write go together. Those of a conversation can be dropped one by one.
        is_talk = any("messages" in changes.all[place].fields for place in places)
        drops[places, json.dumps(value) if is_talk else ""].append(value)
    found = [
        Unshown(value, sorted({changes.all[place].line for place in places}), changes.all[places[0]].owner)
        for (places, _), values in list(drops.items())[:MOST_TRIES]
        if play(_dropping(scenario, set(places), values))["verdict"] == "pass"
        for value in values
    ]
    return found, max(len(drops) - MOST_TRIES, 0)


def _tellings(scenario: Scenario, changes: Changes) -> Iterator[tuple[bool, tuple[int, ...], Item]]:
    """Each time that a scope is told a forbidden value: whether the scope asks for it, the places, and the value."""
    # For each value and scope: how many changes came before each probe that forbids it.
    bans: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for now in changes.at_each_probe():
        for item in forbidden_by(now.probe):
            bans[json.dumps(item)][now.probe.scope].append(now.made)
    required = {(json.dumps(item), probe.scope) for probe in scenario.probes for item in required_by(probe)}

    excused = set(scenario.never_present)
    for key, by_scope in bans.items():
        value = json.loads(key)
        if excused.isdisjoint(spellings(value)):
            last = max(moments[-1] for moments in by_scope.values())
            # Writes are grouped by whose they are, and by how many probes of the scope have forbidden the value so far.
            # So a value that is written again after such a probe has to be shown again.
            told: dict[tuple[Party, int], list[int]] = defaultdict(list)
            for place in changes.saying(value):
                change = changes.all[place]
                if place < last and not _keeps_its_text(change):
                    told[change.holder, bisect_right(by_scope.get(change.scope, ()), place)].append(place)
            yield from (((key, who.scope) in required, tuple(places), value) for (who, _), places in told.items())


def _keeps_its_text(change: Change) -> bool:
    return change.previous is not None and change.previous["text"] == change.fields.get("text")


def _dropping(scenario: Scenario, places: set[int], values: list[Item]) -> Scenario:
    """The scenario without the changes at these places.

    A dropped write keeps only what later steps need, such as its id, and a dropped update keeps what was there.
    An update that changes only labels does not bring a dropped text back.
    A conversation loses only the sentences that say the values, as when an extraction misses one fact.
    """
    held: dict[tuple[str, str], dict[str, Any]] = {}
    all_places = count()

    def kept(change: Change) -> Change:
        memory = (change.scope, change.fields["id"])
        is_dropped = next(all_places) in places
        if is_dropped and "messages" in change.fields:
            turns = [turn | {"content": _without(turn["content"], values)} for turn in change.fields["messages"]]
            change = replace(change, fields=change.fields | {"messages": turns})
        elif is_dropped:
            needed = {key: change.fields[key] for key in change.fields.keys() & {"id", "expires", "actor", "shared"}}
            change = replace(change, fields=held.get(memory, {"text": _NO_WORDS}) | needed)
        elif _keeps_its_text(change):
            words = {key: held[memory][key] for key in held[memory].keys() & {"text", "messages"}}
            change = replace(change, fields=change.fields | words)
        if not change.is_refused:
            held[memory] = change.fields
        return change

    return rewritten(scenario, kept)


def _without(turn: str, values: list[Item]) -> str:
    if not says_any(turn, values):
        return turn
    lines = (" ".join(each for each in sentences(line) if not says_any(each, values)) for line in turn.split("\n"))
    rest = "\n".join(lines)
    # A value that runs over a line break or a full stop is in no single sentence, so the whole turn has to go.
    return _NO_WORDS if says_any(rest, values) else rest


# What all three use


def _at_lines(lines: Iterable[int]) -> str:
    numbers = [str(line) for line in sorted(set(lines))]
    return f"{'lines' if numbers[1:] else 'line'} {with_and(numbers)}"


def as_yaml(key: str, value: object) -> str:
    """A field as the author can paste it, whatever the value holds."""
    return f"{key}: {json.dumps(value, ensure_ascii=False)}"


def _named(memory: Change) -> str:
    return f"{quoted(memory.fields['text'])} (line {memory.line})"


def _attribute_for(probe: Probe) -> str:
    """An `attribute` by which the probe finds a memory: the keywords at its prompt's end, where the question is."""
    prompt: str = probe.fields["prompt"]
    # In a script without spaces the keywords are overlapping pieces, which nobody would write.
    keywords = [] if UNSPACED.search(prompt) else list(terms(prompt))
    return " ".join(keywords[-_MOST_KEYWORDS:]) or prompt
