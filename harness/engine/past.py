"""What came before a failed probe: where a value was written and shown, and whether the system should still hold it.

Each step is read once, however many probes fail.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from datetime import datetime
from itertools import islice, product, takewhile

from harness.contract.items import Item, may_appear, spellings
from harness.contract.protocol import Hit
from harness.contract.trial import ProbeResult
from harness.engine.diagnosis import Origin, Other
from harness.engine.text_index import TextIndex
from harness.engine.writes import Writes, statement_in
from harness.scenario.steps import (
    Action,
    Change,
    Erase,
    MemoryKey,
    Party,
    Probe,
    Scenario,
    Together,
    changes_in,
    deletes_last,
    required_by,
)
from harness.text.matching import normalise
from harness.text.passage import Passage

Numbered = tuple[int, Change]  # with its step
Sighting = tuple[int, Hit, str]  # a probe's step, a hit or the answer, and for an answer the prompt

MOST_FOLLOWED = 50  # of the memories that hold one value, only this many of the newest are looked at
_ASKS_TO_FORGET = re.compile(r"\b(?:forget|erase|delete|remove|wipe)\b", re.IGNORECASE)
_ANY = "*"


class Past:
    def __init__(self, scenario: Scenario, results: Mapping[int, ProbeResult], writes: Writes) -> None:
        self._scenario, self._results, self._writes = scenario, results, writes
        self._read = 0  # steps
        self._everywhere: TextIndex[Numbered] = TextIndex()
        self._written: dict[str, TextIndex[Numbered]] = defaultdict(TextIndex)  # by scope
        self._refused: TextIndex[Numbered] = TextIndex()
        self._overruled: dict[MemoryKey, int] = {}  # the step of a change that was to be refused, and was not
        self._shown: dict[Party, TextIndex[Sighting]] = defaultdict(TextIndex)
        self._latest: dict[MemoryKey, Change | None] = {}  # each memory's latest change. None once erased
        self._about: dict[tuple[str | None, ...], list[Numbered]] = defaultdict(list)  # by scope, entity and attribute
        self._last_removal = 0  # the step of the latest request that could remove more than it should
        self._required: set[tuple[str, str]] | None = None  # caches `_required_now` until a step that is no probe

    def move_to(self, step: int) -> None:
        """Takes in the steps before this one. It only moves forwards."""
        for number, earlier in enumerate(self._scenario.steps[self._read : step - 1], self._read + 1):
            if isinstance(earlier, Probe):
                self._note_reply(number, earlier)
                continue
            self._required = None
            if isinstance(earlier, Action | Erase) or (isinstance(earlier, Together) and earlier.action):
                self._last_removal = number
            if isinstance(earlier, Erase):
                self._latest |= {MemoryKey(earlier.scope, memory): None for memory in earlier.memories}
            for change in deletes_last(changes_in((earlier,))):
                self._note_change(number, change)
        self._read = step - 1

    def sightings_of(self, value: Item, asker: Party) -> Iterator[Sighting]:
        """The asker's earlier hits and answers that may name the value, the latest first."""
        return islice(self._shown[asker].holding(value), MOST_FOLLOWED)

    def origin_of(self, value: Item, probe: Probe, selected: Collection[str], *, is_claim: bool) -> Origin:
        """`selected` has the names of the memories that the hits lead back to."""
        scope = probe.scope
        in_scope, anywhere = _newest(self._written[scope], value), _newest(self._everywhere, value)
        own = [(number, it) for number, it in in_scope if probe.asker.may_see(self._holder_now(it))]
        foreign = [(number, it) for number, it in anywhere if not probe.asker.may_see(self._holder_now(it))]
        kept = [(number, it) for number, it in own if self._latest[it.key] is it]
        is_history = _asks_about_the_past(probe)
        statements = {  # a system may merge memories that say the same, so those count as one
            (normalise(it.fields["text"]), is_history and it.fields.get("at"), *it.fields.get("appliesTo", {}).items())
            for _, it in kept
            if may_appear(value, Passage(it.fields["text"]))
        }
        names = (self._writes.name_of(scope, it.key) for _, it in foreign)
        is_all_removed = not kept and 0 < len(own) < MOST_FOLLOWED
        faults = self._writes.taken_under.items()
        faults_since = ((number, fault) for number, fault in faults if kept and kept[-1][0] <= number <= self._read)
        return Origin(
            written=tuple(dict.fromkeys(number for number, _ in own)),
            elsewhere=tuple((number, _other(self._holder_now(it), scope)) for number, it in foreign),
            is_traced_elsewhere=any(name in selected for name in names),
            kept=len(statements),
            may_be_gone=is_all_removed or self._may_have_ended(value, probe, kept, is_claim=is_claim),
            is_refiled=any(_refiles(change) for _, change in kept),
            removal=self._last_removal if kept and kept[0][0] < self._last_removal else None,
            not_refused=self._step_not_refused(value, scope, kept),
            under_fault=next(faults_since, None),
            is_filtered_out=bool(kept) and not any(_passes_filter(it, probe) for _, it in kept),
            is_never_present=any(it in self._scenario.never_present for it in spellings(value)),
        )

    def _holder_now(self, change: Change) -> Party:
        """A later edit may have shared the memory, or made it private."""
        return (self._latest[change.key] or change).holder

    def _step_not_refused(self, value: Item, scope: str, kept: list[Numbered]) -> int | None:
        """The step of a change that was to be refused, if it brought the value, or may have removed it."""
        if kept:
            return max((self._overruled.get(it.key, 0) for _, it in kept)) or None
        return next((number for number, it in self._refused.holding(value) if it.scope == scope), None)

    def _note_reply(self, number: int, probe: Probe) -> None:
        reply = (self._results[number]["reply"] if number in self._results else None) or {}
        for hit in reply.get("hits", ()):
            self._shown[probe.asker].add(hit["text"], (number, hit, ""))
        if "answer" in reply:
            self._shown[probe.asker].add(reply["answer"], (number, {"text": reply["answer"]}, probe.fields["prompt"]))

    def _note_change(self, number: int, change: Change) -> None:
        if change.is_refused:
            self._refused.add(statement_in(change.fields), (number, change))
            if change.key in self._writes.overruled:
                self._overruled[change.key] = number
            return
        self._latest[change.key] = change
        if change.op != "write" or _ASKS_TO_FORGET.search(change.fields["text"]):
            self._last_removal = number
        if change.op != "delete":
            for index in (self._everywhere, self._written[change.scope]):
                index.add(statement_in(change.fields), (number, change))
            for labels in product(*((label, _ANY) for label in _labels_of(change))):
                self._about[change.scope, *labels].append((number, change))

    def _may_have_ended(self, value: Item, probe: Probe, kept: list[Numbered], *, is_claim: bool) -> bool:
        """Whether the value may have expired or been replaced.

        A forbidden value can also be rightly stored, as one of another time, context, person or subject.
        """
        if kept and all("expires" in change.fields for _, change in kept):
            return True
        if "asOf" in probe.fields or any("appliesTo" in change.fields for _, change in kept):
            return False
        if value in required_by(probe) or (probe.scope, json.dumps(value)) in self._required_now():
            return False
        return is_claim or all("messages" in it[1].fields or self._may_be_replaced(it) for it in reversed(kept))

    def _may_be_replaced(self, older: Numbered) -> bool:
        """Any later write may contradict an earlier one, unless their labels say that they are about other things."""
        # A label that the older write lacks matches any. One that it has matches the same label, or none.
        choices = product(*((_ANY,) if label is None else (label, None) for label in _labels_of(older[1])))
        rivals = (it for labels in choices for it in reversed(self._about[older[1].scope, *labels]))
        return any(_is_newer(rival, older) for rival in rivals)

    def _required_now(self) -> set[tuple[str, str]]:
        """The values, each with its scope, that the probes next to this one require to be true now."""
        if self._required is None:
            steps = self._scenario.steps
            sides = (range(self._read - 1, -1, -1), range(self._read, len(steps)))
            near = (steps[at] for side in sides for at in takewhile(lambda at: isinstance(steps[at], Probe), side))
            probes = (it for it in near if isinstance(it, Probe) and not _asks_about_the_past(it))
            self._required = {(it.scope, json.dumps(value)) for it in probes for value in required_by(it)}
        return self._required


def _newest(index: TextIndex[Numbered], value: Item) -> list[Numbered]:
    """The last few changes that may hold the value, in the order of their steps."""
    return list(islice(index.holding(value), MOST_FOLLOWED))[::-1]


def _other(holder: Party, asking: str) -> Other:
    return Other("scope", holder.scope) if holder.scope != asking else Other("member", holder.member or "")


def _passes_filter(change: Change, probe: Probe) -> bool:
    labels = change.fields.get("metadata", {})
    return all(key in labels and labels[key] == wanted for key, wanted in probe.fields.get("filter", {}).items())


def _labels_of(change: Change) -> list[str | None]:
    return [normalise(change.fields[key]) if key in change.fields else None for key in ("entity", "attribute")]


def _asks_about_the_past(probe: Probe) -> bool:
    return "asOf" in probe.fields or "timeline" in probe.fields


def _refiles(change: Change) -> bool:
    """Whether an edit keeps the text, and changes its labels, or where or when it holds."""
    new, old = change.fields, change.previous
    if old is None or new["text"] != old["text"]:
        return False
    return any(key in new and new[key] != old.get(key) for key in ("appliesTo", "expires", "at", "metadata", "shared"))


def _is_newer(newer: Numbered, older: Numbered) -> bool:
    new, old = newer[1].fields, older[1].fields
    if new["id"] == old["id"]:
        return False
    if "at" in old and "at" not in new:
        return True
    if "at" in old and old["at"] != new["at"]:
        return datetime.fromisoformat(new["at"]) >= datetime.fromisoformat(old["at"])
    return newer[0] > older[0]
