"""Turns a scenario file into a `Scenario`: gives out ids, follows references, and works out what it requires."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any, assert_never

from harness.contract.errors import did_you_mean
from harness.contract.items import Item, spellings
from harness.contract.rules import answers_in
from harness.parsing.times import parse_from_now
from harness.parsing.yaml_documents import Document, Trail
from harness.scenario.scenario_format import (
    MAX_FILLER,
    AnyStep,
    Ask,
    Delete,
    Erasure,
    RacingStep,
    ScenarioFile,
    Update,
    Write,
    messages_of,
    transcript,
)
from harness.scenario.steps import (
    MAIN_SCOPE,
    Action,
    Change,
    Erase,
    Filler,
    Probe,
    Scenario,
    Step,
    Together,
    Wait,
    changes_in,
    deletes_last,
    forbidden_by,
)
from harness.text.matching import normalise

_FILLER_ID = re.compile(r"filler-[0-9]+")
_SMALLEST_LIMIT = 10
# Keys that cannot change a verdict. `requires` only decides whether a scenario is played.
_LABELS = {"version", "id", "category", "kind", "description", "tags", "requires", "neverPresent"}
_LABELS_OF_A_PROBE = {"id", "presence"}
_NOT_SENT = ("scope", "as_", "refused", "modelFault")
_FEATURE_OF = {
    "expires": "expiry",
    "appliesTo": "context",
    "context": "context",
    "asOf": "as-of",
    "timeline": "timeline",
    "actor": "members",
    "shared": "members",
    "filter": "filter",
}


def resolve(file: ScenarioFile, document: Document, scenario_id: str, category: str) -> Scenario:
    resolver = _Resolver(file.steps, scenario_id, document)
    steps = tuple(resolver.step(step, ("steps", index)) for index, step in enumerate(file.steps))
    probes = [step for step in steps if isinstance(step, Probe)]
    if not probes:
        raise document.error(("steps",), "this scenario has no probe, so it checks nothing.", at_key=True)
    if not file.thresholds and not any(probe.expect for probe in probes):
        message = "this scenario checks nothing: 'relevant' only measures. Add 'thresholds' or an 'expect'."
        raise document.error(("steps",), message, at_key=True)
    _check_never_present(file.neverPresent, probes, document)
    parts = (part for change in changes_in(steps) for part in (change.fields, *change.fields.get("messages", ())))
    named = {part["entity"] for part in parts if "entity" in part}

    def digest(left_out: set[str] | None = None) -> str:
        """Histories key their baselines on this, so it must stay the same from release to release."""
        content = f"{scenario_id}\n{category}\n{file.model_dump_json(exclude_unset=True, exclude=left_out)}"
        return hashlib.sha256(content.encode()).hexdigest()[:32]

    return Scenario(
        id=scenario_id,
        file=document.name,
        line=document.line(),
        shares_file=False,
        category=category,
        kind=file.kind,
        description=file.description and file.description.strip(),
        tags=tuple(file.tags),
        requires=tuple(sorted({*file.requires, *_implied_features(steps, probes)})),
        entities=tuple(sorted({*file.entities, *named})),
        thresholds=file.thresholds,
        steps=steps,
        digest=digest(),
        unlabelled_digest=_unlabelled_digest(file, scenario_id),
        untagged_digest=digest({"tags"}) if "tags" in file.model_fields_set else None,
        never_present=tuple(file.neverPresent),
    )


def _unlabelled_digest(file: ScenarioFile, scenario_id: str) -> str:
    """A digest of only what can change the verdict.

    It is the same whatever the order of the keys, and whether or not a default is written out.
    """
    content = file.model_dump(mode="json", exclude_defaults=True, exclude=_LABELS)
    for step in content["steps"]:
        for label in _LABELS_OF_A_PROBE & step.get("probe", {}).keys():
            del step["probe"][label]
    return hashlib.sha256(json.dumps([scenario_id, content], sort_keys=True).encode()).hexdigest()[:20]


class _Resolver:
    """Resolves steps in order, and remembers what the earlier ones wrote."""

    def __init__(self, steps: list[AnyStep], scenario_id: str, document: Document) -> None:
        writes = [step.write for step in steps if step.write]
        writes += [item.write for step in steps for item in step.together or () if item.write]
        self._document, self._scenario_id = document, scenario_id
        self._chosen_ids = {write.id for write in writes}
        self._default_limit = max(_SMALLEST_LIMIT, sum(len(write.messages or [write]) for write in writes))
        self._has_many_probes = sum(step.probe is not None for step in steps) > 1
        # Each memory's latest change, by id and then scope. None once it is deleted.
        self._memories: dict[str, dict[str, Change | None]] = {}
        self._authors: dict[str, dict[str, str | None]] = {}  # the member who wrote it, by scope and then id
        self._probe_names: set[str] = set()
        self._unnamed = self._filler = 0

    def step(self, step: RacingStep, trail: Trail) -> Step:
        line = self._document.line(*trail)
        key, value = step.given
        inside = (*trail, key)
        match key:
            case "write":
                return self._write(value, line, inside)
            case "update" | "delete":
                return self._edit(key, value, line, inside)
            case "probe":
                return self._probe(value, line, inside)
            case "together":
                return self._together(value, line, inside)
            case "action":
                return Action(line, value)
            case "erase":
                return self._erase(value, line, inside)
            case "wait":
                return Wait(line, value)
            case "filler":
                return self._fill(value, line, inside)
            case _:
                assert_never(key)

    def _together(self, items: list[RacingStep], line: int, trail: Trail) -> Together:
        """Each of its changes starts from the memories as they were before it. A delete outlasts an update."""
        changes: list[Change] = []
        actions: list[Action] = []
        before = {edit.id: dict(self._memories.get(edit.id, {})) for it in items if (edit := it.update or it.delete)}
        for index, item in enumerate(items):
            (key, value), place = item.given, (*trail, index)
            if key in ("update", "delete"):
                if not before[value.id]:
                    raise self._document.error(place, f"no step before this 'together' writes the id '{value.id}'.")
                self._memories[value.id] |= before[value.id]  # undoes what an earlier item did to this memory
            step = self.step(item, place)
            if isinstance(step, Action):
                if actions:
                    raise self._document.error(place, "a 'together' takes one action at most.")
                actions.append(step)
            elif isinstance(step, Change):
                if step.model_fault:
                    raise self._document.error(place, "a model's fault would hit every change of a 'together'.")
                changes.append(step)
        for change in deletes_last(changes):
            self._made(change, is_refused=change.is_refused)
        return Together(line, tuple(changes), *actions)

    def _fill(self, count: int, line: int, trail: Trail) -> Filler:
        self._filler += count
        if self._filler > MAX_FILLER:
            raise self._document.error(trail, f"a scenario's filler is limited to {MAX_FILLER:,} in all.")
        return Filler(line, count)

    def _write(self, write: Write, line: int, trail: Trail) -> Change:
        scope, memory_id = write.scope or MAIN_SCOPE, write.id or self._fresh_id()
        by_scope = self._memories.setdefault(memory_id, {})
        if scope in by_scope:
            message = f"the id '{memory_id}' is already taken. Use 'update' to edit that memory."
            raise self._document.error((*trail, "id"), message)
        if _FILLER_ID.fullmatch(memory_id):
            raise self._document.error((*trail, "id"), f"ids like '{memory_id}' are kept for filler.")
        fields = _given(write) | {"id": memory_id}
        if write.as_:
            fields |= {"actor": write.as_, "shared": bool(write.shared)}
        change = Change(line, "write", scope, fields, expiry_zone=_resolve_expiry(fields), model_fault=write.modelFault)
        self._authors.setdefault(scope, {})[memory_id] = write.as_
        by_scope[scope] = None  # the id is taken, even if the write is refused
        return self._made(change, is_refused=write.refused)

    def _made(self, change: Change, *, is_refused: bool) -> Change:
        """Remembers what a change leaves behind, which is nothing if it is refused."""
        scope, memory_id = change.scope, change.fields["id"]
        if not is_refused:
            self._memories[memory_id][scope] = None if change.op == "delete" else change
        is_shared = ((change.previous or {}) | change.fields).get("shared")
        owner = None if is_shared else self._authors[scope][memory_id]
        return replace(change, is_refused=is_refused, owner=owner)

    def _erase(self, erasure: Erasure, line: int, trail: Trail) -> Erase:
        scope, actor = erasure.scope or MAIN_SCOPE, erasure.as_
        authors = self._authors.get(scope, {})
        if actor and actor not in authors.values():
            hint = did_you_mean(actor, sorted(set(filter(None, authors.values()))))
            raise self._document.error((*trail, "as"), f"'{actor}' has written nothing in the scope {scope}.{hint}")
        if not authors and not (self._filler and scope == MAIN_SCOPE):
            hint = did_you_mean(scope, self._authors)
            raise self._document.error((*trail, "scope"), f"nothing was written in the scope {scope}.{hint}")
        gone = [it for it, author in authors.items() if actor in (None, author) and self._memories[it][scope]]
        for memory_id in gone:
            self._memories[memory_id][scope] = None
        return Erase(line, scope, actor, tuple(gone))

    def _fresh_id(self) -> str:
        while True:
            self._unnamed += 1
            if (memory_id := f"m{self._unnamed}") not in self._chosen_ids:
                return memory_id

    def _edit(self, op: str, edit: Update | Delete, line: int, trail: Trail) -> Change:
        by_scope = self._written(edit.id, (*trail, "id"))
        scope = edit.scope or (next(iter(by_scope)) if len(by_scope) == 1 else MAIN_SCOPE)
        if scope not in by_scope:
            message = f"'{edit.id}' was written in the scope {' and '.join(by_scope)}, not in {scope}."
            raise self._document.error((*trail, "scope"), message)
        latest = by_scope[scope]
        if latest is None:
            raise self._document.error((*trail, "id"), f"'{edit.id}' was deleted by an earlier step, or refused.")
        previous, actor = latest.fields, edit.as_ or self._authors[scope][edit.id]
        if isinstance(edit, Delete):
            fields: dict[str, Any] = {"id": edit.id} | ({"actor": actor} if actor else {})
            return self._made(Change(line, op, scope, fields, previous), is_refused=edit.refused)
        dropped = ("actor",) if edit.only_relabels else ("actor", "at", "messages")
        fields = {key: value for key, value in previous.items() if key not in dropped} | _given(edit)
        if actor:  # a memory that no member wrote is the whole tenant's, whoever edits it
            fields |= {"actor": actor, "shared": fields.get("shared", True)}
        zone = latest.expiry_zone if edit.expires is None else _resolve_expiry(fields)
        change = Change(line, op, scope, fields, previous, keeps_expiry=edit.expires is None, expiry_zone=zone)
        return self._made(replace(change, model_fault=edit.modelFault), is_refused=edit.refused)

    def _written(self, memory_id: str, trail: Trail) -> dict[str, Change | None]:
        if memory_id not in self._chosen_ids or memory_id not in self._memories:
            named = [name for name in self._memories if name in self._chosen_ids]
            raise self._document.error(
                trail, f"no earlier write has the id '{memory_id}'.{did_you_mean(memory_id, named)}"
            )
        return self._memories[memory_id]

    def _probe(self, ask: Ask, line: int, trail: Trail) -> Probe:
        if ask.expect is None and ask.relevant is None:
            if self._document.has(*trail, "expect"):
                message = "this probe checks nothing. Fill in its 'expect', such as {mustContain: [Oslo]}."
                raise self._document.error((*trail, "expect"), message, at_key=True)
            raise self._document.error(trail, "this probe checks nothing. Give it an 'expect'.", at_key=True)
        expect = ask.expect or {}
        if ask.presence and "mustContain" not in expect:
            raise self._document.error((*trail, "presence"), "a presence probe names its values in 'mustContain'.")
        for index, memory_id in enumerate(ask.relevant or ()):
            self._written(memory_id, (*trail, "relevant", index))
        for index, memory_id in enumerate(expect.get("selected", ())):
            self._written(memory_id, (*trail, "expect", "selected", index))

        self._check_rivals(ask.rivals or [], expect, (*trail, "rivals"))

        name = ask.id or str(len(self._probe_names) + 1)
        if name in self._probe_names or name == "thresholds":
            raise self._document.error((*trail, "id"), f"the probe id '{name}' is already taken.")
        self._probe_names.add(name)

        optional = {"asOf": ask.asOf, "context": ask.context, "timeline": ask.timeline, "session": ask.session}
        optional |= {"actor": ask.as_, "filter": ask.filter}
        return Probe(
            line=line,
            id=f"{self._scenario_id}#{name}" if self._has_many_probes else self._scenario_id,
            scope=ask.scope or MAIN_SCOPE,
            fields={"prompt": ask.prompt, "limit": ask.limit or self._default_limit}
            | {key: value for key, value in optional.items() if value},
            expect=expect,
            cuts_hits=ask.limit is not None,
            from_hits=ask.from_ is not None,
            relevant=ask.relevant,
            is_presence=ask.presence,
            from_list=ask.from_ == "list",
            rivals=tuple(ask.rivals or ()),
        )

    def _check_rivals(self, rivals: list[Item], expect: dict[str, Any], trail: Trail) -> None:
        right = {normalise(it) for items in answers_in(expect).values() for item in items for it in spellings(item)}
        if rivals and not right:
            message = (
                "'rivals' are wrong answers, so they need a right one: 'mustContain', 'current' or 'attributedTo'."
            )
            raise self._document.error(trail, message, at_key=True)
        if both := [it for rival in rivals for it in spellings(rival) if normalise(it) in right]:
            raise self._document.error(trail, f"'{both[0]}' is required, so it cannot be a rival too.")


def _resolve_expiry(fields: dict[str, Any]) -> timezone | None:
    """Turns an `expires` such as `1h ago +09:00` into seconds, and returns its zone."""
    expires, zone = fields.get("expires"), None
    if isinstance(expires, str) and (from_now := parse_from_now(expires)):
        fields["expires"], zone = from_now
    return zone


def _given(section: Write | Update) -> dict[str, Any]:
    fields = {key: value for key, value in vars(section).items() if value is not None and key not in _NOT_SENT}
    if section.messages:
        fields["messages"] = messages_of(section.messages, section.speaker)
        fields["text"] = transcript(fields["messages"])
    return fields


def _check_never_present(values: Iterable[str], probes: list[Probe], document: Document) -> None:
    forbidden = {spelling for probe in probes for item in forbidden_by(probe) for spelling in spellings(item)}
    for value in values:
        if value not in forbidden:
            message = f"no probe forbids '{value}'.{did_you_mean(value, sorted(forbidden))}"
            raise document.error(("neverPresent", value), message, at_key=True)


def _implied_features(steps: tuple[Step, ...], probes: list[Probe]) -> set[str]:
    """The features that the steps call for, whether or not the author lists them."""
    changes = changes_in(steps)
    sent = [change.fields for change in changes] + [probe.fields for probe in probes]
    features = {_FEATURE_OF[key] for fields in sent for key in fields if key in _FEATURE_OF}
    if any(isinstance(step, Together) for step in steps):
        features.add("concurrent-writes")
    if any(change.model_fault for change in changes):
        features.add("model-faults")
    if any(_checks_routing(probe) for probe in probes):
        features.add("routing")

    # Dates need the feature only if a probe depends on them. Otherwise the order of writing says the same.
    dated = [change for change in changes if "at" in change.fields]
    if dated and (any("order" in probe.expect or "asOf" in probe.fields for probe in probes) or _out_of_order(dated)):
        features.add("event-time")
    return features


def _checks_routing(probe: Probe) -> bool:
    return "route" in probe.expect or "providerFailures" in probe.expect or probe.expect.get("outcome") == "escalation"


def _out_of_order(dated: list[Change]) -> bool:
    latest: dict[str, datetime] = {}
    for change in dated:
        time = datetime.fromisoformat(change.fields["at"])
        if time < latest.get(change.scope, time):
            return True
        latest[change.scope] = time
    return False
