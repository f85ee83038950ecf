"""The doctor's checks, played through the same runner and scored by the same evaluator as any scenario."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from harness.contract.protocol import cut_short
from harness.engine.runner import Runner
from harness.engine.scoring import BRIEF_ANSWER
from harness.scenario.steps import MAIN_SCOPE, Probe
from harness.text.display import counted
from harness.tools.doctor import canary
from harness.tools.doctor.advice import mapping_for
from harness.tools.doctor.colleagues import check_colleagues
from harness.tools.doctor.dozen import check_dozen
from harness.tools.doctor.visit import Observation, Visit
from harness.transport.adapter import Traits
from harness.transport.failure import NOT_FOUND, Failure

_MOST_WORDS = 12  # of an answer that is brief
_NOT_RECALLED = (
    "Check that the write and the probe name the same namespace. If the system is just slow, raise --timeout."
)
_NOTHING_STORED = "The write's reply names no memory. Check where its ids are read, and why the system kept nothing."
_ONLY_FROM_CHATS = "If it keeps only what users say about themselves, replay builtin:conversation to try the rest."
_DECLINED = Observation("recall", "unknown", "the system chose not to store the canary", _ONLY_FROM_CHATS)
_LEAKS = "If the writes and the probes above all name their namespace, the system does not keep tenants apart."


def examine(runner: Runner, traits: Traits, patience: float) -> Iterator[Observation]:
    """Plays the checks, and then cleans up. `patience` is how many seconds a change may take to show."""
    with runner.borrow(canary.EMPTY_SCENARIO) as attempt:
        traits.watcher = visit = Visit(runner, attempt, traits, patience)
        yield from map(visit.with_exchanges, _checks(visit))
        problem = _check_cleanup(visit)
        if (visit.has_hits or visit.can_list) and not runner.stop.reason:
            # This comes last, because its memories would crowd the canary out of the replies.
            of_cleanup, visit.exchanges = visit.exchanges, []
            yield visit.with_exchanges(check_dozen(visit))
            visit.exchanges = of_cleanup
    if leftovers := runner.finish():
        fix = f"Give the adapter a working 'cleanup', and remove these by hand: {', '.join(leftovers)}"
        problem = Observation("cleanup", "unknown", next(iter(leftovers.values())), fix)
    if problem:
        yield visit.with_exchanges(problem)
    elif any(namespace.may_exist for namespace in attempt.namespaces.values()):
        left = Observation("cleanup", "pass", "nothing is left behind")
        if traits.leaves:
            left = Observation("cleanup", "note", f"the system still keeps {traits.secrets.hide(traits.leaves)}")
        yield visit.with_exchanges(left)


def _checks(visit: Visit) -> Iterator[Observation]:
    calls = visit.traits.model.calls if visit.traits.model else 0  # those made while the adapter loaded
    yield (write := _check_write(visit))
    if write.verdict != "pass":
        yield from _check_model(visit, None)
        return
    yield (recall := _check_recall(visit))
    yield from _check_model(visit, calls)
    if recall is _DECLINED:
        yield _check_conversation(visit)
        return
    # Without the canary, its absence would prove nothing in the checks below.
    if visit.verdict() != "pass" or visit.attempt.cause:
        return
    visit.has_hits = recall.verdict == "pass" and bool(visit.reply().get("hits"))
    yield from _notes(visit)
    yield from _check_brief(visit)
    if "timeline" in visit.traits.ops:
        yield _check_timeline(visit)
    yield _check_isolation(visit)
    if "list" in visit.traits.ops:
        yield _check_list(visit)
    if visit.is_isolated:
        yield from check_colleagues(visit)
    yield from _check_update(visit)
    yield _check_delete(visit)
    yield from _check_neighbour(visit)
    if _takes_conversations(visit.traits):
        yield _check_conversation(visit)


# The checks, in the order in which they are played.


def _check_write(visit: Visit) -> Observation:
    if "write" not in visit.traits.ops:
        return Observation("write", "unknown", "the adapter has no 'write'", "Add one: every scenario needs it.")
    problem = visit.change("write", canary.write(visit.names.first, is_dated=visit.traits.can("event-time")))
    return problem or Observation("write", "pass", "the canary was written")


def _check_recall(visit: Visit) -> Observation:
    stored_nothing = visit.attempt.history[-1].get("stored") == 0
    fix = _NOTHING_STORED if stored_nothing else _NOT_RECALLED
    found = visit.wait_for("recall", canary.probe(has=visit.names.first), "the canary came back", fix)
    # A system with extraction chooses what to keep, and may keep only what users say about themselves.
    return _DECLINED if stored_nothing and found.verdict == "fail" and visit.traits.can("extraction") else found


def _check_model(visit: Visit, calls_before: int | None) -> Iterator[Observation]:
    """`calls_before` is None if the write failed, and so may rightly have made no call."""
    if not (line := visit.traits.model) or not line.is_relayed:
        return
    if trouble := line.trouble[1]:
        fix = (
            "Check the key that the system sends, and 'model.upstream'. Each call's whole path is added to it, /v1 too."
        )
        yield Observation("model", "unknown", trouble, fix)
    elif calls_before is not None and line.calls > calls_before:
        yield Observation("model", "pass", f"{counted(line.calls - calls_before, 'call')} passed through the relay")
    elif calls_before is not None:
        fix = "Set the system up to call its model and its embedder at 'model.listen'."
        yield Observation("model", "unknown", "no call passed through the relay, so no model fault can be met", fix)


def _notes(visit: Visit) -> Iterator[Observation]:
    """Remarks on what would deny scenarios a fair verdict, or leave the service untidy. They change no verdict."""
    for feature, gap in visit.traits.unsent.items():
        fix = "Send it, or take the feature out of 'supports'."
        yield Observation(feature, "note", f"{gap}, so its scenarios cannot run", fix)
    if "setup" in visit.traits.ops and "cleanup" not in visit.traits.ops:
        summary = "memories are deleted one by one, but whatever 'setup' makes will stay after every trial"
        yield Observation("setup", "note", summary, "Add a 'cleanup' that removes it.")
    hits = visit.reply().get("hits", ())
    times = [hit.get("at") for hit in hits if canary.is_in(visit.names.first, hit["text"])]
    if times and visit.traits.can("event-time") and not any(map(canary.is_when_it_was_written, times)):
        problem = f"the canary came back dated {times[0]}" if times[0] else "hits have no 'at'"
        fix = "Map the event's own time to 'at' in a hit, or leave event-time out of 'supports'."
        yield Observation("event-time", "note", f"{problem}, so no order by event time can pass", fix)


def _check_brief(visit: Visit) -> Iterator[Observation]:
    """A run asks again when a long answer leaves doubt. That helps only if the second answer is short."""

    def is_long() -> bool:
        return len(visit.reply().get("answer", "").split()) > _MOST_WORDS

    if not (setting := visit.traits.brief) or not is_long():
        return
    prompt = f"{canary.PROMPT}\n\n{BRIEF_ANSWER if setting is True else setting}"
    is_answered = visit.attempt.take(canary.probe(has=visit.names.first, prompt=prompt))
    if is_answered and visit.verdict() == "pass" and not is_long():
        yield Observation("brief", "pass", "it answers in a few words when asked to")
    else:
        summary = "asked for a few words, it gave no short answer with the canary, so more verdicts will be unknown"
        yield Observation("brief", "note", summary, "Set 'brief' to a sentence that it follows, or to false.")


def _check_timeline(visit: Visit) -> Observation:
    probe = canary.probe(has=visit.names.first, timeline=True)
    return visit.wait_for("timeline", probe, "the canary is in the history", "Check the 'timeline' operation.")


def _check_isolation(visit: Visit) -> Observation:
    """Each namespace has to show its own fact and not the other's. A store of one memory could pass on one side."""
    names, scope = visit.names, canary.OTHER_SCOPE
    # Some systems fall back on everyone's memories while a namespace is empty. Others refuse to search one.
    early = _isolation_problem(visit, canary.probe(scope, lacks=names.first), _LEAKS)
    cause = visit.attempt.cause
    if early and (early.verdict == "fail" or (cause and cause.get("op") != "probe")):
        return early
    # It has the canary's id, as the memories of different scenarios often do.
    if problem := visit.change("isolation", canary.write(names.neighbour, scope)):
        return problem
    arrived = visit.wait_for("isolation", canary.probe(scope, has=names.neighbour), "", "Check 'setup' and 'write'.")
    if visit.attempt.cause or visit.verdict() != "pass":
        return arrived
    sides = ((scope, names.neighbour, names.first), (MAIN_SCOPE, names.first, names.neighbour))
    for side, own, foreign in sides:
        if problem := _isolation_problem(visit, canary.probe(side, has=own, lacks=foreign), _LEAKS):
            return problem
    for side, _, foreign in sides if visit.traits.can("timeline") else ():
        # A timeline that does not work at all is no fault of isolation.
        problem = _isolation_problem(visit, canary.probe(side, lacks=foreign, timeline=True), _LEAKS)
        if problem and problem.verdict == "fail":
            return problem
    visit.is_isolated = True
    return Observation("isolation", "pass", "each of two namespaces sees its own canary, and not the other's")


def _check_list(visit: Visit) -> Observation:
    """If the list lacks what is stored, a run's diagnosis would wrongly blame the store."""
    names = visit.names
    try:
        reply = visit.wait_for_list(MAIN_SCOPE, names.first, is_wanted=True)
    except Failure as failure:
        if failure.kind == "unsupported":
            return Observation("list", "skipped", "the system has no 'list'")
        return visit.could_not_list("list", failure, "If the system has no such call, leave 'list' out.")
    if sign := cut_short(reply):
        return visit.saw_cut_short("list", "list", sign)
    if not canary.is_listed(names.first, reply):
        if mapping := mapping_for(visit.last_body(), names.first):
            return Observation("list", "unknown", "no text in the list has the canary", mapping)
        fix = "Check that 'list' names the namespace of the write."
        return Observation("list", "fail", "the search finds the canary, and the list does not have it", fix)
    if canary.is_listed(names.neighbour, reply):
        fix = "Check that 'list' names its namespace, and that the system goes by it."
        return Observation("list", "fail", "it has the canary of another namespace", fix)
    visit.can_list = True
    return Observation("list", "pass", "it has the canary")


def _check_update(visit: Visit) -> Iterator[Observation]:
    if "update" not in visit.traits.ops:
        yield Observation("update", "skipped", "the adapter has no 'update'")
        return
    old, new = visit.names.first, visit.names.renamed
    fix = "Check that 'update' edits the memory, and adds no other."
    problem = visit.change("update", canary.update(old, new))
    found = problem or visit.wait_for("update", canary.probe(has=new, lacks=old), "the new text replaced the old", fix)
    yield _with_index_advice(visit, found, new)
    if found.verdict == "pass" and visit.can_list:
        yield from _unmarked_history(visit)
    if not problem and visit.has(new):
        visit.stored_name = new


def _check_delete(visit: Visit) -> Observation:
    if "delete" not in visit.traits.ops:
        return Observation("delete", "skipped", "the adapter has no 'delete'")
    name, fix = visit.stored_name, "Check that 'delete' names the memory by the system's own id."
    was_listed = visit.sees_listed(MAIN_SCOPE, name)
    problem = visit.change("delete", canary.delete(name))
    found = problem or visit.wait_for("delete", canary.probe(lacks=name), "the canary was gone", fix)
    if found.verdict != "pass" or not was_listed:
        return _with_index_advice(visit, found)
    fix = "The delete only hides it. If the system has a hard delete, use that."
    problem = _still_listed("delete", visit, MAIN_SCOPE, name, fix)
    return problem or replace(found, summary=f"{found.summary}, and is no longer listed")


def _check_neighbour(visit: Visit) -> Iterator[Observation]:
    """An update or a delete that ignores the namespace works, as far as its own namespace can tell."""
    if visit.is_isolated and not {"update", "delete"}.isdisjoint(visit.traits.ops):
        fix = "Changing the canary reached into the second namespace. Check that 'update' and 'delete' name theirs."
        probe = canary.probe(canary.OTHER_SCOPE, has=visit.names.neighbour, lacks=visit.names.renamed)
        if problem := _isolation_problem(visit, probe, fix):
            visit.is_isolated = False
            yield problem


def _check_conversation(visit: Visit) -> Observation:
    name = visit.names.chatted
    fix = "Check that the write sends every turn, and that the probe is not limited to the session of the write."
    problem = visit.change("conversation", canary.chat(name))
    probe = canary.probe(has=name, prompt=canary.CHAT_PROMPT)
    return problem or visit.wait_for("conversation", probe, "a fact from a chat came back in a new one", fix)


def _check_cleanup(visit: Visit) -> Observation | None:
    """Empties the second namespace, and returns any problem. A 200 may hide that nothing went, or everything."""
    namespace = visit.attempt.namespaces.get(canary.OTHER_SCOPE)
    if not namespace or not visit.is_isolated or visit.runner.stop.reason:
        return None
    witness = canary.probe(has=visit.names.witness)
    problem = visit.change("cleanup", canary.write(visit.names.witness, memory="witness"))
    witnessed = problem or visit.wait_for("cleanup", witness, "a second memory came back", "")
    was_listed = visit.sees_listed(canary.OTHER_SCOPE, visit.names.neighbour)
    event = visit.attempt.event("cleanup", canary.OTHER_SCOPE)
    visit.runner.cleaner.clean(namespace, event)
    if event["status"] != "done":
        return None
    namespace.doubted()  # it is gone, unless the probe below makes it anew
    visit.changed_at = time.monotonic()
    probe = canary.probe(canary.OTHER_SCOPE, lacks=visit.names.neighbour)
    found = visit.wait_for("cleanup", probe, "", f"The clean-up removes nothing: {namespace.name} is still there.")
    if found.verdict == "fail":
        return found
    fix = f"The clean-up only hides it, so every run would leave its data behind. Remove {namespace.name} by hand."
    if was_listed and (hidden := _still_listed("cleanup", visit, canary.OTHER_SCOPE, visit.names.neighbour, fix)):
        return hidden
    if witnessed.verdict == "unknown":  # it came late, or a request failed
        return replace(witnessed, summary=f"it was not seen to spare other namespaces: {witnessed.summary}")
    if witnessed.verdict == "fail":
        summary = "it was not seen to spare other namespaces, because a second memory did not come back"
        return Observation("cleanup", "unknown", summary, "Check that a probe can return more than one memory.")
    fix = "Cleaning up one namespace seems to have emptied another. Until it cannot, keep off shared services."
    spared = visit.wait_for("cleanup", witness, "", fix, waits=False)
    return None if spared.verdict == "pass" else replace(spared, fix=fix)


# Parts of the checks.


def _takes_conversations(traits: Traits) -> bool:
    """An adapter that does not gets a chat as plain text, and the first check has tried plain text already."""
    sends_turns = "messages" in (traits.sent_fields or {}).get("write", ())
    return sends_turns or not traits.supports.isdisjoint(("messages", "extraction"))


def _isolation_problem(visit: Visit, probe: Probe, fix: str) -> Observation | None:
    """Asks once. If the answer passes and the reply has hits too, it asks again to score those."""
    found = visit.wait_for("isolation", probe, "", fix, waits=False)
    if found.verdict == "pass" and {"answer", "hits"} <= visit.reply().keys():
        forbidden = {"mustNotContain": probe.expect["mustNotContain"]}
        found = visit.wait_for("isolation", replace(probe, expect=forbidden, from_hits=True), "", fix, waits=False)
    return None if found.verdict == "pass" else found


def _unmarked_history(visit: Visit) -> Iterator[Observation]:
    """A list that keeps the text from before an update, as if it were still true, misleads every diagnosis."""
    with suppress(Failure):
        hits = visit.list_memories()["hits"]
        old, new = visit.names.first, visit.names.renamed
        texts = [hit["text"] for hit in hits if not hit.get("superseded")]
        if any(canary.is_in(old, text) and not canary.is_in(new, text) for text in texts):
            summary = "it still has the text from before the update, so a failure may be blamed on the wrong stage"
            fix = "If the system marks an outdated fact, give each hit of the list 'superseded': true, or a time."
            yield Observation("list", "note", summary, fix)


def _with_index_advice(visit: Visit, found: Observation, *left: str) -> Observation:
    """If the search misses a change that the list shows, the request was right. `left` is what the change leaves."""
    if found.verdict == "fail" and visit.can_list:
        with suppress(Failure):
            reply = visit.list_memories()
            listed = tuple(name for name in (visit.names.first, visit.names.renamed) if canary.is_listed(name, reply))
            if listed == left and not cut_short(reply):
                return replace(found, fix="The list shows the change, so look at the search's index, or at a cache.")
    return found


def _still_listed(check: str, visit: Visit, scope: str, name: str, fix: str) -> Observation | None:
    """What is wrong, if a removal only hid the name from the search."""
    try:
        reply = visit.wait_for_list(scope, name, is_wanted=False)
    except Failure as failure:
        # The same request has just worked. A system may well refuse, or raise, for a tenant that is gone.
        is_gone = failure.status in NOT_FOUND or (check == "cleanup" and failure.kind in ("rejected", "exception"))
        return None if is_gone else visit.could_not_list(check, failure)
    if canary.is_listed(name, reply):
        return Observation(check, "fail", "the search no longer finds the canary, but it is still listed", fix)
    if sign := cut_short(reply):
        return visit.saw_cut_short(check, "list", sign)
    return None
