"""Checks the adapter's `list`, and with it that a delete and a clean-up remove data and do not just hide it."""

import time
from contextlib import suppress
from dataclasses import replace

from harness.core.protocol import Reply, cut_short
from harness.core.trial import Cause
from harness.doctor import canary
from harness.doctor.advice import advise
from harness.doctor.observation import Observation
from harness.doctor.proposals import mapping_for, paging_for
from harness.doctor.visit import Visit
from harness.scenario.steps import MAIN_SCOPE
from harness.transport.failure import NOT_FOUND, Failure, excerpt

_OR_LEAVE_OUT = "If the system has no such call, leave 'list' out."


def check_list(visit: Visit) -> Observation:
    """A list that lacks what is stored would have a run blame the store for it."""
    names = visit.names
    try:
        reply = _wait_for(visit, MAIN_SCOPE, names.first, is_wanted=True)
    except Failure as failure:
        if failure.kind == "unsupported":
            return Observation("list", "skipped", "the system has no 'list'")
        return _unread("list", visit, failure, _OR_LEAVE_OUT)
    if sign := cut_short(reply):
        return Observation("list", "unknown", f"the list is cut short: {sign}", paging_for(sign, visit.last_reply()))
    if not _has(reply, names.first):
        if mapping := mapping_for(visit.last_reply(), names.first):
            return Observation("list", "unknown", "no text in the list has the canary", mapping)
        fix = "Check that 'list' names the namespace of the write."
        return Observation("list", "fail", "the search finds the canary, and the list does not have it", fix)
    if _has(reply, names.neighbour):
        fix = "Check that 'list' names its namespace, and that the system goes by it."
        return Observation("list", "fail", "it has the canary of another namespace", fix)
    visit.can_list = True
    return Observation("list", "pass", "it has the canary")


def holds(visit: Visit, scope: str, name: str) -> bool:
    """A name that was not listed before its removal proves nothing by being absent afterwards."""
    with suppress(Failure):
        return _has(_wait_for(visit, scope, name, is_wanted=True), name)
    return False


def check_deleted(visit: Visit, name: str, unfound: Observation) -> Observation:
    """`unfound` is the observation that the search no longer finds the canary."""
    fix = "The delete only hides it. If the system has a hard delete, use that."
    problem = _still_listed("delete", visit, MAIN_SCOPE, name, fix)
    return problem or replace(unfound, summary=f"{unfound.summary}, and is no longer listed")


def with_index_advice(visit: Visit, found: Observation, *left: str) -> Observation:
    """If the search misses a change that the list shows, the request was right. `left` is what the change leaves."""
    if found.verdict == "fail" and visit.can_list:
        with suppress(Failure):
            reply = visit.runner.list_memories(visit.attempt.namespaces[MAIN_SCOPE])
            listed = tuple(name for name in (visit.names.first, visit.names.renamed) if _has(reply, name))
            if listed == left and not cut_short(reply):
                return replace(found, fix="The list shows the change, so look at the search's index, or at a cache.")
    return found


def check_cleaned(visit: Visit) -> Observation | None:
    namespace = visit.attempt.namespaces[canary.OTHER_SCOPE].name
    fix = f"The clean-up only hides it, so every run would leave its data behind. Remove {namespace} by hand."
    return _still_listed("cleanup", visit, canary.OTHER_SCOPE, visit.names.neighbour, fix)


def _still_listed(check: str, visit: Visit, scope: str, name: str, fix: str) -> Observation | None:
    try:
        reply = _wait_for(visit, scope, name, is_wanted=False)
    except Failure as failure:
        # The same request has just worked. A system may well refuse, or raise, for a tenant that is gone.
        is_gone = failure.status in NOT_FOUND or (check == "cleanup" and failure.kind in ("rejected", "exception"))
        return None if is_gone else _unread(check, visit, failure)
    if _has(reply, name):
        return Observation(check, "fail", "the search no longer finds the canary, but it is still listed", fix)
    if sign := cut_short(reply):
        return Observation(check, "unknown", f"the list is cut short: {sign}", paging_for(sign, visit.last_reply()))
    return None


def _wait_for(visit: Visit, scope: str, name: str, *, is_wanted: bool) -> Reply:
    """The first list that is as wanted, or the last that there was time for."""
    started, kept = time.monotonic(), len(visit.exchanges)
    while True:
        reply = visit.runner.list_memories(visit.attempt.namespaces[scope])
        if _has(reply, name) == is_wanted or cut_short(reply) or time.monotonic() - started >= visit.patience:
            return reply
        visit.pause()
        del visit.exchanges[kept:]  # only the last of the repeated lists is worth showing


def _has(reply: Reply, name: str) -> bool:
    return any(name.lower() in hit["text"].lower() for hit in reply["hits"])


def _unread(check: str, visit: Visit, failure: Failure, *more_advice: str) -> Observation:
    cause: Cause = {"kind": failure.kind, "message": failure.message, "op": "list"}
    advice = " ".join([advise(cause, visit.last_reply(), visit.names.first), *more_advice])
    summary = failure.message if check == "list" else f"the list could not be read: {failure.message}"
    return Observation(
        check, "unknown", summary, None if failure.kind == "stopped" else advice, excerpt(failure.detail)
    )
