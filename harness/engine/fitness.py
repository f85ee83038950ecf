"""Says before any request whether a scenario can be played fairly on an adapter."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from harness.contract.protocol import DEFAULT_FEATURES, ops_of_a_function
from harness.scenario.steps import Change, Filler, Probe, Scenario, changes_in
from harness.transport.abilities import never_sends
from harness.transport.adapter import StepTest, Traits
from harness.transport.failure import Failure
from harness.transport.template import derived_fields

_FEATURE_OF = {"at": "event-time", "expires": "expiry", "appliesTo": "context", "context": "context", "asOf": "as-of"}


def unsupported(scenario: Scenario, traits: Traits) -> str | None:
    """What the scenario needs and the adapter does not declare."""
    ops = {change.op for change in changes_in(scenario.steps)}
    if any(isinstance(step, Filler) for step in scenario.steps):
        ops.add("write")
    missing = sorted((ops | _opt_in_ops(scenario, traits)) - traits.ops) + [
        f"{feature} ({traits.unsent[feature]})" if feature in traits.unsent else feature
        for feature in scenario.requires
        if not traits.can(feature)
    ]
    if not missing:
        missing = sorted({*_unsent_time_or_context(scenario, traits), *_unsent_members_or_labels(scenario, traits)})
    missing += [what for what, test in traits.cannot_take.items() if _has_step_that(test, scenario)]
    if traits.pool and len(scenario.scopes) > len(traits.pool):
        missing.append(f"{len(scenario.scopes)} tenants at once (its pool has {len(traits.pool)})")
    if traits.actions is not None:
        missing += [f"the action '{name}'" for name in dict.fromkeys(scenario.actions) if name not in traits.actions]
    return f"the adapter does not support {', '.join(missing)}" if missing else None


def reason_to_skip(scenario: Scenario, traits: Traits, *, skips_unsupported: bool) -> str | None:
    """A bundled scenario that needs something opt-in is skipped with no flag, or an upgrade would turn runs red."""
    lacks_opt_in = (
        any(feature not in DEFAULT_FEATURES and not traits.can(feature) for feature in scenario.requires)
        or not _opt_in_ops(scenario, traits) <= traits.ops
        or any(_unsent_members_or_labels(scenario, traits))
    )
    return unsupported(scenario, traits) if skips_unsupported or (scenario.is_bundled and lacks_opt_in) else None


def secret_in(scenario: Scenario, traits: Traits) -> str | None:
    """The name of a secret whose value the scenario holds. Hiding it in replies would bend the verdict."""
    if not traits.secrets:
        return None
    content = [change.fields for change in changes_in(scenario.steps)]
    content += [probe.fields | probe.expect | {"rivals": probe.rivals} for probe in scenario.probes]
    values = [list(fields.values()) for fields in content]
    return traits.secrets.name_of_one_in(json.dumps([values, scenario.entities], ensure_ascii=False))


def without_secrets(scenario: Scenario, traits: Traits) -> Scenario:
    """A copy with secrets hidden, to record a scenario that was not played because it holds one."""
    hide = traits.secrets.hide_in
    steps = (
        replace(step, fields=hide(step.fields), expect=hide(step.expect), relevant=hide(step.relevant), rivals=())
        if isinstance(step, Probe)
        else step
        for step in scenario.steps
    )
    return replace(scenario, steps=tuple(steps))


def _has_step_that(test: StepTest, scenario: Scenario) -> bool:
    for fields in chain(_fields_of_changes(scenario), (probe.fields for probe in scenario.probes)):
        with suppress(Failure):  # as from `length(utterance)`, for a step that has none
            if test(fields):
                return True
    return False


def _fields_of_changes(scenario: Scenario) -> Iterator[dict[str, Any]]:
    """`racing` is true of an update that is sent together with another change of its memory."""
    for step in scenario.steps:
        changes = changes_in((step,))
        counts = Counter(change.key for change in changes)
        for change in changes:
            is_racing = change.op == "update" and counts[change.key] > 1
            yield change.fields | derived_fields(change.fields) | {"racing": is_racing}


def _opt_in_ops(scenario: Scenario, traits: Traits) -> set[str]:
    """Which of `list` and `erase` the scenario needs. A whole tenant can also be erased by `cleanup`.

    A function or a URL is only assumed to have `cleanup`, so a bundled scenario does not count on it there.
    """
    is_assumed = traits.may_decline and traits.ops >= ops_of_a_function(())
    cleanup_serves = "cleanup" in traits.ops and not (scenario.is_bundled and is_assumed)
    needs_erase = any(erasure.actor or not cleanup_serves for erasure in scenario.erasures)
    return {"list" for probe in scenario.probes if probe.from_list} | ({"erase"} if needs_erase else set())


def _unsent_members_or_labels(scenario: Scenario, traits: Traits) -> Iterator[str]:
    """What the scenario asks of members, labels or an erasure, and the adapter cannot put to its system."""

    def unsent(what: str, op: str, field: str) -> Iterator[str]:
        sent = (traits.sent_fields or {}).get(op)
        if sent is not None and sent.isdisjoint((field, field.partition(".")[0])):
            yield f"{what} ({never_sends(op, field)})"

    filtered = {f"metadata.{key}" for probe in scenario.probes for key in probe.fields.get("filter", ())}
    asked_by_members = {probe.scope for probe in scenario.probes if "actor" in probe.fields}
    for change in changes_in(scenario.steps):
        fields, before = change.fields, change.previous or {"shared": False}
        # What no member wrote has no such field, and is everybody's.
        is_shared, was_shared = fields.get("shared", True), before.get("shared", True)
        if change.op != "delete" and is_shared != was_shared and change.scope in asked_by_members:
            yield from ["sharing"] if "sharing" in traits.lacks else unsent("sharing", change.op, "shared")
        if change.is_refused and "actor" in fields:
            yield from ["ownership"] if "ownership" in traits.lacks else unsent("ownership", change.op, "actor")
        for label in _new_labels(change):
            if label in filtered or fields["text"] == before.get("text"):
                yield from unsent("a label", change.op, label)
    for probe in scenario.probes:
        op = "timeline" if "timeline" in probe.fields and "timeline" in traits.ops else "probe"
        for key in probe.fields.get("filter", ()):
            yield from unsent("a filter", op, f"filter.{key}")
    if "erase" in traits.ops:
        if not traits.erases_members and any(erasure.actor for erasure in scenario.erasures):
            yield f"a member's erasure ({never_sends('erase', 'actor')})"
        if not (traits.erases_tenants or "cleanup" in traits.ops or all(it.actor for it in scenario.erasures)):
            yield "a tenant's erasure ('erase' needs {{actor}}, and there is no 'cleanup')"


def _new_labels(change: Change) -> list[str]:
    """The labels that a write or an update sets, changes or takes away, such as `entity` or `metadata.kind`."""
    if change.op == "delete":
        return []
    new, old = _labels_in(change.fields), _labels_in(change.previous or {})
    return [key for key in new | old if new.get(key) != old.get(key)]


def _labels_in(fields: dict[str, Any]) -> dict[str, Any]:
    metadata = {f"metadata.{key}": value for key, value in fields.get("metadata", {}).items()}
    return metadata | {key: fields.get(key) for key in ("entity", "attribute", "source")}


def _unsent_time_or_context(scenario: Scenario, traits: Traits) -> Iterator[str]:
    """What the adapter's `update` or `timeline` leaves out, though its `write` and its `probe` send it."""
    if traits.sent_fields is None:
        return
    needed = {field for field, feature in _FEATURE_OF.items() if feature in scenario.requires}
    for change in changes_in(scenario.steps):
        if change.op == "update" and change.previous:
            for field in needed.intersection(change.fields) - traits.sent_fields["update"]:
                if change.fields[field] != change.previous.get(field):
                    yield f"a change of '{field}' ({never_sends('update', field)})"
    for probe in scenario.probes:
        if "timeline" in probe.fields and "timeline" in traits.sent_fields:
            for field in needed.intersection(probe.fields) - traits.sent_fields["timeline"]:
                yield f"a timeline with '{field}' ({never_sends('timeline', field)})"
