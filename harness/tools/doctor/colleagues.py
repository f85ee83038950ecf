"""Tries members, filters and erasure, where the adapter claims them. All of it happens in the second namespace."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from harness.contract.trial import leaks_of
from harness.engine.fitness import unsupported
from harness.scenario.steps import Change, Erase, Probe
from harness.tools.doctor import canary
from harness.tools.doctor.canary import OTHER_SCOPE
from harness.tools.doctor.visit import Observation, Visit

_PROMPT = "In the harbour lies a boat"  # no boat contradicts another, so none may be replaced
_OWNER, _COLLEAGUE, _LEAVER = "imke", "joris", "katrin"
_NO_REFUSAL = "This is not taken for a refusal. A system that turns a change down answers 403 or 404, or says why."
_NOT_ERASED = "Check that 'erase' removes for good, in every place."
_LEAKS = "If the requests above name who asks, the system does not keep members apart."

_Step = Change | Erase | tuple[Probe, str]  # a probe comes with the fix to suggest if it does not pass
_probe = partial(canary.probe, OTHER_SCOPE, prompt=_PROMPT)


def check_colleagues(visit: Visit) -> Iterator[Observation]:
    traits = visit.traits
    if traits.can("members"):
        yield (members := _check_members(visit))
        if members.verdict == "pass":
            yield _check_sharing(visit)
            yield _check_ownership(visit)
            if "erase" in traits.ops:
                yield _check_erasure_of_member(visit)
        elif members.verdict != "skipped":
            yield Observation("sharing, ownership and a member's erasure", "skipped", "'members' has to pass first")
    if traits.can("filter"):
        yield _check_filter(visit)
    if "erase" in traits.ops and traits.erases_tenants:
        yield _check_erasure_of_tenant(visit)


def _check_members(visit: Visit) -> Observation:
    own, other = canary.made_up("A"), canary.made_up("E")
    lost = "Check that the write and the probe name the member in the same way."
    steps: list[_Step] = [
        _write(own, _OWNER),
        _write(other, _COLLEAGUE),
        (_probe(actor=_OWNER, has=own), lost),
        (_probe(actor=_COLLEAGUE, has=other), lost),
        (_probe(actor=_OWNER, nowhere=other), _LEAKS),
        (_probe(actor=_COLLEAGUE, nowhere=own), _LEAKS),
    ]
    if visit.traits.can("timeline"):
        steps.append((_probe(actor=_COLLEAGUE, timeline=True, lacks=own), _LEAKS))
    found = _play(visit, "members", "each of two members sees their own memory, and not the other's", steps)
    return replace(found, fix=_LEAKS) if found.verdict == "fail" and leaks_of(visit.last()) else found


def _check_sharing(visit: Visit) -> Observation:
    name = canary.made_up("I")
    fix = "Check how the write sends {{shared}}. If the system shares nothing, say so: 'lacks: [sharing]'."
    steps: list[_Step] = [_write(name, _OWNER, shared=True), (_probe(actor=_COLLEAGUE, has=name), fix)]
    return _play(visit, "sharing", "a shared memory reaches a colleague", steps)


def _check_ownership(visit: Visit) -> Observation:
    name = canary.made_up("O")
    write, kept = _write(name, _OWNER), _probe(actor=_OWNER, has=name)
    delete = Change(1, "delete", OTHER_SCOPE, {"id": name.lower(), "actor": _COLLEAGUE}, write.fields, is_refused=True)
    fix = "A colleague could delete it. If the system is not meant to check that, say so: 'lacks: [ownership]'."
    steps: list[_Step] = [write, (kept, "Check 'write'."), delete, (kept, fix)]
    found = _play(visit, "ownership", "a colleague cannot delete a private memory", steps)
    cause = visit.attempt.cause
    is_an_answer = cause and cause.get("op") == "delete" and cause["kind"] in ("rejected", "exception", "unreadable")
    return replace(found, fix=_NO_REFUSAL) if is_an_answer else found


def _check_filter(visit: Visit) -> Observation:
    red, blue = canary.made_up("U"), canary.made_up("Y")
    sent = (visit.traits.sent_fields or {}).get("probe", ())
    key = min((it.removeprefix("filter.") for it in sent if it.startswith("filter.")), default="category")
    lost = "Check that the write stores {{metadata}} under the key that the search filters by."
    ignored = "The filter had no effect. Compare the probe above with the service's own examples."
    steps: list[_Step] = [
        _write(red, metadata={key: "red"}),
        _write(blue, metadata={key: "blue"}),
        (_probe(filter={key: "red"}, has=red), lost),
        (_probe(filter={key: "blue"}, has=blue), lost),
        (_probe(filter={key: "red"}, lacks=blue), ignored),
    ]
    return _play(visit, "filter", "it lets through only the memory with its label", steps)


def _check_erasure_of_member(visit: Visit) -> Observation:
    gone, kept = canary.made_up("Q"), canary.made_up("V")
    stays = _probe(actor=_COLLEAGUE, has=kept)
    steps: list[_Step] = [
        _write(gone, _LEAVER),
        _write(kept, _COLLEAGUE),
        (_probe(actor=_LEAVER, has=gone), "Check 'write'."),
        (stays, "Check 'write'."),
        Erase(1, OTHER_SCOPE, _LEAVER, (gone.lower(),)),
        (_probe(actor=_LEAVER, nowhere=gone), _NOT_ERASED),
        (stays, "Erasing one member took a colleague's memory too. Check how 'erase' names the member."),
    ]
    return _play(visit, "erase", "an erased member's memory is gone, and a colleague's stays", steps)


def _check_erasure_of_tenant(visit: Visit) -> Observation:
    names = visit.names
    too_wide = "Erasing one namespace seems to have emptied another. Until it cannot, keep off shared services."
    steps: list[_Step] = [
        Erase(1, OTHER_SCOPE, None, ()),
        (canary.probe(OTHER_SCOPE, nowhere=names.neighbour), _NOT_ERASED),
        (canary.probe(has=names.first), too_wide),
        canary.write(names.neighbour, OTHER_SCOPE),  # the later checks need it
        (canary.probe(OTHER_SCOPE, has=names.neighbour), "Check that an erased tenant can be written to."),
    ]
    found = _play(visit, "erase", "an erased tenant's memory is gone, and another tenant's stays", steps)
    visit.is_isolated = found.verdict == "pass"
    return found


def _play(visit: Visit, check: str, success: str, steps: list[_Step]) -> Observation:
    """Stops at the first step that goes wrong. It waits for a memory to come, and for an erased one to go."""
    visit.attempt.cause, is_erased = None, False
    played = tuple(step[0] if isinstance(step, tuple) else step for step in steps)
    if reason := unsupported(replace(canary.EMPTY_SCENARIO, steps=played), visit.traits):
        return Observation(check, "skipped", reason)
    for step in steps:
        if isinstance(step, tuple):
            probe, fix = step
            waits = is_erased or "mustContain" in probe.expect
            found = visit.wait_for(check, probe, "the change showed", fix, waits=waits)
            if found.verdict != "pass":
                return found
        elif problem := visit.change(check, step):
            return problem
        is_erased = isinstance(step, Erase)
    return Observation(check, "pass", success)


def _write(name: str, member: str | None = None, *, shared: bool = False, **fields: Any) -> Change:
    by_member = {"actor": member, "shared": shared} if member else {}
    return canary.fact(name, f"{_PROMPT} called {name}.", OTHER_SCOPE, **by_member, **fields)
