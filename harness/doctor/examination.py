"""The doctor's checks, played through the same runner and scored by the same evaluator as any scenario."""

from collections.abc import Iterator
from dataclasses import replace

from harness.doctor import canary, listing
from harness.doctor.cleanup import empty_second_namespace
from harness.doctor.conversation import check_conversation, takes_conversations
from harness.doctor.isolation import check_isolation, neighbour_spared
from harness.doctor.notes import notes, unmarked_history
from harness.doctor.observation import Observation
from harness.doctor.transcript import Transcript
from harness.doctor.visit import Visit
from harness.engine.runner import Runner
from harness.scenario.steps import MAIN_SCOPE
from harness.transport.adapter import Traits

_NOT_RECALLED = (
    "Check that the write and the probe name the same namespace. If the system is just slow, raise --timeout."
)
_NOTHING_STORED = "The write's reply names no memory. Check where its ids are read, and why the system kept nothing."
_ONLY_FROM_CHATS = "If it keeps only what users say about themselves, replay builtin:conversation to try the rest."


def examine(runner: Runner, traits: Traits, patience: float) -> Iterator[Observation]:
    """`patience` is how many seconds a change may take to show."""
    traits.watcher = transcript = Transcript()
    exchanges = transcript.exchanges

    def with_exchanges(observation: Observation) -> Observation:
        taken = tuple(exchanges)
        exchanges.clear()
        return replace(observation, exchanges=taken)

    with runner.borrow(canary.EMPTY_SCENARIO) as attempt:
        visit = Visit(runner, attempt, traits, exchanges, patience)
        yield from map(with_exchanges, _checks(visit))
        emptied = empty_second_namespace(visit)
    if leftovers := runner.finish():
        fix = f"Give the adapter a working 'cleanup', and remove these by hand: {', '.join(leftovers)}"
        emptied = Observation("cleanup", "unknown", next(iter(leftovers.values())), fix)
    if emptied or any(namespace.may_exist for namespace in attempt.namespaces.values()):
        yield with_exchanges(emptied or Observation("cleanup", "pass", "nothing is left behind"))


def _checks(visit: Visit) -> Iterator[Observation]:
    names, ops = visit.names, visit.traits.ops
    if "write" not in ops:
        yield Observation("write", "unknown", "the adapter has no 'write'", "Add one: every scenario needs it.")
        return
    refused = visit.change("write", canary.write(names.first, is_dated=visit.traits.can("event-time")))
    yield refused or Observation("write", "pass", "the canary was written")
    if refused:
        return
    is_declined = visit.attempt.history[-1].get("stored") == 0
    fix = _NOTHING_STORED if is_declined else _NOT_RECALLED
    recall = visit.wait_for("recall", canary.probe(names.first, None), "the canary came back", fix)
    if is_declined and recall.verdict == "fail" and visit.traits.can("extraction"):
        # Such a system chooses what to keep, and may keep only what users say about themselves.
        yield Observation("recall", "unknown", "the system chose not to store the canary", _ONLY_FROM_CHATS)
        yield check_conversation(visit)
        return
    yield recall
    # Without the canary, its absence would prove nothing in the checks below.
    if visit.verdict() != "pass" or visit.attempt.cause:
        return
    yield from notes(visit)
    if "timeline" in ops:
        probe = canary.probe(names.first, None, timeline=True)
        yield visit.wait_for("timeline", probe, "the canary is in the history", "Check the 'timeline' operation.")

    yield check_isolation(visit)
    if "list" in ops:
        yield listing.check_list(visit)
    name = names.first
    if "update" in ops:
        probe, fix = canary.probe(names.renamed, name), "Check that 'update' edits the memory, and adds no other."
        refused = visit.change("update", canary.update(name, names.renamed))
        found = refused or visit.wait_for("update", probe, "the new text replaced the old", fix)
        yield listing.with_index_advice(visit, found, names.renamed)
        if found.verdict == "pass" and visit.can_list:
            yield from unmarked_history(visit)
        name = names.renamed if not refused and visit.has(names.renamed) else name
    else:
        yield Observation("update", "skipped", "the adapter has no 'update'")
    if "delete" in ops:
        probe, fix = canary.probe(None, name), "Check that 'delete' names the memory by the system's own id."
        is_listed = visit.can_list and listing.holds(visit, MAIN_SCOPE, name)
        refused = visit.change("delete", canary.delete(name))
        found = refused or visit.wait_for("delete", probe, "the canary was gone", fix)
        found = listing.with_index_advice(visit, found)
        yield listing.check_deleted(visit, name, found) if is_listed and found.verdict == "pass" else found
    else:
        yield Observation("delete", "skipped", "the adapter has no 'delete'")
    yield from neighbour_spared(visit)
    if takes_conversations(visit.traits):
        yield check_conversation(visit)
