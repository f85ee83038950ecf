"""The doctor's checks, played through the same runner and scored by the same evaluator as any scenario."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from harness.core.protocol import cut_short
from harness.core.trial import ProbeResult
from harness.core.verdict import Verdict
from harness.doctor import canary
from harness.doctor.advice import CUT_SHORT, advise, mapping_for
from harness.doctor.transcript import Exchange, Transcript
from harness.engine.attempt import Attempt
from harness.engine.runner import Runner
from harness.scenario.steps import MAIN_SCOPE, Change, Probe
from harness.transport.adapter import Traits
from harness.transport.failure import Failure

_POLL_SECONDS = 0.25
_MOST_POLLS = 40
_LEAKS = "If the writes and the probes above all name their namespace, the system does not keep tenants apart."


@dataclass(frozen=True)
class Observation:
    check: str
    verdict: Verdict | Literal["skipped", "note"]
    summary: str
    fix: str | None = None
    detail: str | None = None
    exchanges: tuple[Exchange, ...] = ()


def examine(runner: Runner, traits: Traits, patience: float) -> Iterator[Observation]:
    """`patience` is how many seconds a change may take to show."""
    traits.watcher = transcript = Transcript()
    exchanges = transcript.exchanges

    def with_exchanges(observation: Observation) -> Observation:
        taken = tuple(exchanges)
        exchanges.clear()
        return replace(observation, exchanges=taken)

    with runner.borrow(canary.EMPTY_SCENARIO) as attempt:
        visit = _Visit(runner, attempt, traits, exchanges, patience)
        yield from map(with_exchanges, visit.checks())
        emptied = visit.empty_second_namespace()
    if leftovers := runner.finish():
        fix = f"Give the adapter a working 'cleanup', and remove these by hand: {', '.join(leftovers)}"
        emptied = Observation("cleanup", "unknown", next(iter(leftovers.values())), fix)
    if emptied or any(namespace.may_exist for namespace in attempt.namespaces.values()):
        yield with_exchanges(emptied or Observation("cleanup", "pass", "nothing is left behind"))


class _Visit:
    def __init__(
        self, runner: Runner, attempt: Attempt, traits: Traits, exchanges: list[Exchange], patience: float
    ) -> None:
        self._runner, self._attempt, self._traits = runner, attempt, traits
        self._exchanges, self._patience = exchanges, patience
        self._names = canary.hatch()
        self._changed_at = 0.0
        self._is_isolated = False

    def checks(self) -> Iterator[Observation]:
        names, ops = self._names, self._traits.ops
        if "write" not in ops:
            yield Observation("write", "unknown", "the adapter has no 'write'", "Add one: every scenario needs it.")
            return
        refused = self._change("write", canary.write(names.first, is_dated=self._traits.can("event-time")))
        yield refused or Observation("write", "pass", "the canary was written")
        if refused:
            return
        fix = "Check that the write and the probe name the same namespace. If the system is just slow, raise --timeout."
        yield self._await("recall", canary.probe(names.first, None), "the canary came back", fix)
        # Without the canary, its absence would prove nothing in the checks below.
        if self._verdict() != "pass" or self._attempt.cause:
            return
        yield from self._notes()
        if "timeline" in ops:
            probe = canary.probe(names.first, None, timeline=True)
            yield self._await("timeline", probe, "the canary is in the history", "Check the 'timeline' operation.")

        yield self._isolation()
        name = names.first
        if "update" in ops:
            probe, fix = canary.probe(names.renamed, name), "Check that 'update' edits the memory, and adds no other."
            refused = self._change("update", canary.update(name, names.renamed))
            yield refused or self._await("update", probe, "the new text replaced the old", fix)
            name = names.renamed if not refused and self._has(names.renamed) else name
        else:
            yield Observation("update", "skipped", "the adapter has no 'update'")
        if "delete" in ops:
            probe, fix = canary.probe(None, name), "Check that 'delete' names the memory by the system's own id."
            yield self._change("delete", canary.delete(name)) or self._await(
                "delete", probe, "the canary was gone", fix
            )
        else:
            yield Observation("delete", "skipped", "the adapter has no 'delete'")
        yield from self._neighbour_spared()

    def empty_second_namespace(self) -> Observation | None:
        """A clean-up that answers 200 may still have removed nothing, or everything."""
        namespace = self._attempt.namespaces.get(canary.OTHER_SCOPE)
        if not namespace or not self._is_isolated or self._runner.stop.reason:
            return None
        witness = canary.probe(self._names.witness, None)
        refused = self._change("cleanup", canary.write(self._names.witness, memory="witness"))
        has_witness = not refused and self._await("cleanup", witness, "", "").verdict == "pass"
        event = self._attempt.event("cleanup", canary.OTHER_SCOPE)
        self._runner.cleaner.clean(namespace, event)
        if event["status"] != "done":
            return None
        namespace.doubted()  # it is gone, unless the probe below makes it anew
        self._changed_at = time.monotonic()
        probe = canary.probe(None, self._names.neighbour, canary.OTHER_SCOPE)
        found = self._await("cleanup", probe, "", f"The clean-up removes nothing: {namespace.name} is still there.")
        if found.verdict == "fail":
            return found
        if not has_witness:
            summary = "it was not seen to spare other namespaces, because a second memory did not come back"
            return Observation("cleanup", "unknown", summary, "Check that a probe can return more than one memory.")
        fix = "Cleaning up one namespace seems to have emptied another. Until it cannot, keep off shared services."
        spared = self._await("cleanup", witness, "", fix, is_timed=False)
        return None if spared.verdict == "pass" else replace(spared, fix=fix)

    def _isolation(self) -> Observation:
        """Each namespace has to show its own fact and not the other's. One side alone would pass a single slot."""
        names, scope = self._names, canary.OTHER_SCOPE
        # Some systems fall back on everyone's memories while a namespace is empty. Others refuse to search one.
        early = self._look(canary.probe(None, names.first, scope), _LEAKS)
        cause = self._attempt.cause
        if early and (early.verdict == "fail" or (cause and cause.get("op") != "probe")):
            return early
        # It has the canary's id, as the memories of different scenarios often do.
        if refused := self._change("isolation", canary.write(names.neighbour, scope)):
            return refused
        arrived = self._await("isolation", canary.probe(names.neighbour, None, scope), "", "Check 'setup' and 'write'.")
        if self._attempt.cause or self._verdict() != "pass":
            return arrived
        sides = ((scope, names.neighbour, names.first), (MAIN_SCOPE, names.first, names.neighbour))
        for side, own, foreign in sides:
            if problem := self._look(canary.probe(own, foreign, side), _LEAKS):
                return problem
        for side, _, foreign in sides if self._traits.can("timeline") else ():
            # A timeline that does not work at all is no fault of isolation.
            problem = self._look(canary.probe(None, foreign, side, timeline=True), _LEAKS)
            if problem and problem.verdict == "fail":
                return problem
        self._is_isolated = True
        return Observation("isolation", "pass", "each of two namespaces sees its own canary, and not the other's")

    def _neighbour_spared(self) -> Iterator[Observation]:
        """An update or a delete that ignores the namespace works, as far as its own namespace can tell."""
        if self._is_isolated and not {"update", "delete"}.isdisjoint(self._traits.ops):
            fix = "Changing the canary reached into the second namespace. Check that 'update' and 'delete' name theirs."
            if problem := self._look(canary.probe(self._names.neighbour, self._names.renamed, canary.OTHER_SCOPE), fix):
                self._is_isolated = False
                yield problem

    def _look(self, probe: Probe, fix: str) -> Observation | None:
        """What is wrong with isolation, if anything. A clean answer must not cover for the hits beside it."""
        found = self._await("isolation", probe, "", fix, is_timed=False)
        if found.verdict == "pass" and {"answer", "hits"} <= set(self._last()["reply"] or ()):
            forbidden = {"mustNotContain": probe.expect["mustNotContain"]}
            found = self._await("isolation", replace(probe, expect=forbidden, from_hits=True), "", fix, is_timed=False)
        return None if found.verdict == "pass" else found

    def _notes(self) -> Iterator[Observation]:
        """What would leave scenarios without a fair verdict, or the service untidy, though the operations work."""
        for feature, gap in self._traits.unsent.items():
            yield Observation(
                feature,
                "note",
                f"{gap}, so its scenarios cannot run",
                "Send it, or take the feature out of 'supports'.",
            )
        if "setup" in self._traits.ops and "cleanup" not in self._traits.ops:
            summary = "memories are deleted one by one, but whatever 'setup' makes will stay after every trial"
            yield Observation("setup", "note", summary, "Add a 'cleanup' that removes it.")
        hits = (self._last()["reply"] or {}).get("hits", ())
        times = [hit.get("at") for hit in hits if self._names.first.lower() in hit["text"].lower()]
        if times and self._traits.can("event-time") and not any(map(canary.is_when_it_was_written, times)):
            problem = f"the canary came back dated {times[0]}" if times[0] else "hits have no 'at'"
            fix = "Map the event's own time to 'at' in a hit, or leave event-time out of 'supports'."
            yield Observation("event-time", "note", f"{problem}, so no order by event time can pass", fix)

    def _change(self, check: str, change: Change) -> Observation | None:
        self._attempt.cause = None
        self._changed_at = time.monotonic()
        return None if self._attempt.take(change) else self._stopped(check)

    def _await(self, check: str, probe: Probe, success: str, fix: str, *, is_timed: bool = True) -> Observation:
        """Unlike a run, this asks again until the change shows: that is how a missing wait is told from a fault."""
        self._attempt.cause = None
        started, polls, kept = time.monotonic(), 0, len(self._exchanges)
        while True:
            if not self._attempt.take(probe):
                return self._stopped(check)
            polls += 1
            is_partial = cut_short(self._last()["reply"] or {})
            if self._verdict() == "pass" or is_partial or not is_timed or time.monotonic() - started >= self._patience:
                break
            try:
                self._runner.stop.sleep(max(_POLL_SECONDS, self._patience / _MOST_POLLS))
            except Failure as failure:
                return Observation(check, "unknown", failure.message)
            # Only the last of the repeated probes is worth showing.
            kept = len(self._exchanges) - 1 if polls == 1 else kept
            del self._exchanges[kept:]

        if sign := cut_short(self._last()["reply"] or {}):
            return Observation(check, "unknown", f"the reply is cut short: {sign}", CUT_SHORT)
        report, seconds = self._last()["report"], time.monotonic() - self._changed_at
        if report and report["verdict"] != "pass":
            reason = next(item["reason"] for item in report["checks"] if item["verdict"] == report["verdict"])
            wanted = probe.expect.get("mustContain", [None])[0]
            overlooked = wanted and not self._has(wanted) and mapping_for(self._last_reply(), wanted)
            return Observation(
                check, report["verdict"], f"after {seconds:.1f} s: {reason}" if is_timed else reason, overlooked or fix
            )
        if polls > 1:
            fix = f"A run would not wait. Add an 'until', a 'settle', or 'settleDelay: {seconds * 2 + 1:.0f}s'."
            return Observation(check, "unknown", f"{success}, but only after {seconds:.2f} s and {polls} probes", fix)
        return Observation(check, "pass", f"{success} after {seconds:.2f} s" if is_timed else success)

    def _stopped(self, check: str) -> Observation:
        cause = self._attempt.cause or {"kind": "stopped", "message": "stopped"}
        fix = None if cause["kind"] == "stopped" else advise(cause, self._last_reply(), self._names.first)
        return Observation(check, "unknown", cause["message"], fix, cause.get("detail"))

    def _last(self) -> ProbeResult:
        return next(reversed(self._attempt.probes.values()))

    def _verdict(self) -> Verdict:
        report = self._last()["report"] if self._attempt.probes else None
        return report["verdict"] if report else "unknown"

    def _has(self, name: str) -> bool:
        envelope = self._last()["envelope"]
        return envelope is not None and name.lower() in envelope["actual"].get("answer", "").lower()

    def _last_reply(self) -> str:
        return self._exchanges[-1].reply if self._exchanges else ""
