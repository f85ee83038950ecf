"""Finds the forbidden values that no probe shows first: the scenario still passes when their writes are dropped."""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, groupby
from typing import Any

from harness.audit.mentions import Mentions, says_any
from harness.audit.play import play
from harness.audit.rewriting import rewritten
from harness.audit.wording import at_lines
from harness.contract.items import Item, name_of
from harness.reference.talk import sentences
from harness.scenario.forbidden import forbidden_by, required_by, spellings
from harness.scenario.steps import Change, Probe, Scenario, changes_in

# Each try plays the whole scenario, so without a cap a long one would cost the square of its length.
MOST_TRIES = 12

_NO_WORDS = "…"


@dataclass(frozen=True)
class _Telling:
    """The changes by which one scope is told a forbidden value."""

    value: Item
    places: tuple[int, ...]  # among the scenario's changes
    is_asked_for: bool  # a probe of that scope requires the value


@dataclass(frozen=True)
class Unshown:
    """A forbidden value whose writes can be dropped while the scenario still passes."""

    value: Item
    lines: list[int]

    @property
    def hint(self) -> str:
        return (
            f"no probe shows that {name_of(self.value)} was ever stored, "
            f"so a memory that ignores {at_lines(self.lines)} passes too"
        )


def unshown_values(scenario: Scenario) -> tuple[list[Unshown], int]:
    """For a scenario that passes on the correct memory: what it never shows, and how many drops were not tried."""
    changes = changes_in(scenario.steps)
    drops: dict[tuple[tuple[int, ...], str], list[Item]] = defaultdict(list)
    for telling in sorted(_tellings(scenario, changes), key=lambda telling: (telling.is_asked_for, telling.places)):
        # The values of a plain write go together. Those of a conversation can be dropped one by one.
        is_talk = any("messages" in changes[place].fields for place in telling.places)
        drops[telling.places, json.dumps(telling.value) if is_talk else ""].append(telling.value)
    found = [
        Unshown(value, sorted({changes[place].line for place in places}))
        for (places, _), values in list(drops.items())[:MOST_TRIES]
        if play(_dropping(scenario, set(places), values))["verdict"] == "pass"
        for value in values
    ]
    return found, max(len(drops) - MOST_TRIES, 0)


def _tellings(scenario: Scenario, changes: list[Change]) -> Iterator[_Telling]:
    # For each value and scope: how many changes came before each probe that forbids it.
    bans: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    required: set[tuple[str, str]] = set()
    made = 0
    for step in scenario.steps:
        made += len(changes_in((step,)))
        if isinstance(step, Probe):
            required.update((json.dumps(item), step.scope) for item in required_by(step))
            for item in forbidden_by(step):
                bans[json.dumps(item)][step.scope].append(made)

    mentions, excused = Mentions(changes), set(scenario.never_present)
    for key, by_scope in bans.items():
        value = json.loads(key)
        if excused.isdisjoint(spellings(value)):
            last = max(moments[-1] for moments in by_scope.values())
            # Writes are grouped by scope, and by how many of its probes have forbidden the value so far.
            # So a value that is written again after such a probe has to be shown again.
            told = sorted(
                (changes[place].scope, bisect_right(by_scope.get(changes[place].scope, ()), place), place)
                for place in mentions.places(value)
                if place < last
            )
            for (scope, _), group in groupby(told, key=lambda each: each[:2]):
                yield _Telling(value, tuple(place for *_, place in group), (key, scope) in required)


def _dropping(scenario: Scenario, places: set[int], values: list[Item]) -> Scenario:
    """A dropped write keeps only its id, which later steps need, and a dropped update keeps what was there.

    A conversation loses only the sentences that say the values, as when an extraction misses one fact.
    """
    held: dict[tuple[str, str], dict[str, Any]] = {}
    place = count()

    def kept(change: Change) -> Change:
        memory = (change.scope, change.fields["id"])
        is_dropped = next(place) in places
        if is_dropped and "messages" in change.fields:
            turns = [turn | {"content": _without(turn["content"], values)} for turn in change.fields["messages"]]
            change = replace(change, fields=change.fields | {"messages": turns})
        elif is_dropped:
            expiry = {"expires": change.fields["expires"]} if "expires" in change.fields else {}
            change = replace(change, fields=held.get(memory, {"id": memory[1], "text": _NO_WORDS}) | expiry)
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
