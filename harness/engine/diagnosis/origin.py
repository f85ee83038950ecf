"""Works out from a scenario's steps where a value was written, and whether the system should still hold it."""

from collections.abc import Collection, Iterator
from datetime import datetime
from functools import cached_property

from harness.contract.items import Item, may_appear
from harness.contract.matching import normalise
from harness.contract.passage import Passage
from harness.engine.diagnosis.evidence import Origin
from harness.scenario.forbidden import required_by
from harness.scenario.steps import Change, Probe, Scenario, changes_in


class Past:
    """The changes that came before one probe."""

    def __init__(self, scenario: Scenario, step: int, probe: Probe) -> None:
        self._scenario, self._step, self._probe = scenario, step, probe
        self._changes = [
            (number, change)
            for number, earlier in enumerate(scenario.steps[: step - 1], 1)
            for change in changes_in((earlier,))
        ]
        self._own = [(number, change) for number, change in self._changes if change.scope == probe.scope]
        self._latest = {change.fields["id"]: change for _, change in self._own}

    @cached_property
    def _said(self) -> list[tuple[int, Change, Passage]]:
        return [(number, it, _words_of(it)) for number, it in self._changes if it.op != "delete"]

    def origin_of(self, value: Item, selected: Collection[str], *, is_claim: bool) -> Origin:
        """`selected` has the ids of the memories that the hits lead back to."""
        holders = [(n, it) for n, it, said in self._said if may_appear(value, said)]
        own = [(number, change) for number, change in holders if change.scope == self._probe.scope]
        kept = [(number, change) for number, change in own if self._latest[change.fields["id"]] is change]
        is_history = bool({"asOf", "timeline"} & self._probe.fields.keys())
        statements = {
            (normalise(it.fields["text"]), is_history and it.fields.get("at"), *it.fields.get("appliesTo", {}).items())
            for _, it in kept
            if may_appear(value, Passage(it.fields["text"]))
        }
        foreign = [(number, change) for number, change in holders if change.scope != self._probe.scope]
        return Origin(
            written=tuple(dict.fromkeys(number for number, _ in own)),
            elsewhere=tuple((number, it.scope) for number, it in foreign),
            is_traced_elsewhere=any(self._name_of(it) in selected for _, it in foreign),
            kept=len(statements),
            may_be_gone=bool(own and not kept) or self._may_have_ended(value, kept, is_claim=is_claim),
            is_refiled=any(_refiles(change) for _, change in kept),
        )

    def _name_of(self, change: Change) -> str:
        """The name that `selected` gives to another scope's memory."""
        memory: str = change.fields["id"]
        return f"{change.scope}/{memory}" if memory in self._latest else memory

    def _may_have_ended(self, value: Item, kept: list[tuple[int, Change]], *, is_claim: bool) -> bool:
        """A probe may forbid a value that is rightly stored: one of another time, context, person or subject."""
        if kept and all("expires" in change.fields for _, change in kept):
            return True
        if "asOf" in self._probe.fields or any("appliesTo" in change.fields for _, change in kept):
            return False
        if any(value in required_by(probe) for probe in self._probes_of_the_same_state()):
            return False
        return is_claim or all(
            "messages" in change.fields or any(_may_replace(other, (number, change)) for other in self._own)
            for number, change in kept
        )

    def _probes_of_the_same_state(self) -> Iterator[Probe]:
        """The neighbouring probes of the scope that ask about the present, with no other step in between."""
        steps = self._scenario.steps
        for side in (reversed(steps[: self._step - 1]), steps[self._step :]):
            for step in side:
                if not isinstance(step, Probe):
                    break
                if step.scope == self._probe.scope and not {"asOf", "timeline"} & step.fields.keys():
                    yield step


def _words_of(change: Change) -> Passage:
    return Passage("\n".join(change.fields.get(key, "") for key in ("text", "entity", "speaker")))


def _refiles(change: Change) -> bool:
    new, old = change.fields, change.previous
    if old is None or new["text"] != old["text"]:
        return False
    return any(key in new and new[key] != old.get(key) for key in ("appliesTo", "expires", "at"))


def _may_replace(newer: tuple[int, Change], older: tuple[int, Change]) -> bool:
    """Any later write may contradict an earlier one, unless their labels say that they are about different things."""
    new, old = newer[1].fields, older[1].fields
    if newer[1].op == "delete" or new["id"] == old["id"]:
        return False
    if any(key in new and key in old and normalise(new[key]) != normalise(old[key]) for key in ("entity", "attribute")):
        return False
    if "at" in old and "at" not in new:
        return True
    if "at" in old and old["at"] != new["at"]:
        return datetime.fromisoformat(new["at"]) >= datetime.fromisoformat(old["at"])
    return newer[0] > older[0]
