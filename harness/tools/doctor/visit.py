"""What the doctor's checks have in common: each makes a change, and asks until it shows."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, cast

from harness.contract.documents import Verdict
from harness.contract.protocol import Reply, cut_short
from harness.contract.trial import Cause, ProbeResult, actual_in, verdict_on
from harness.engine.attempt import Attempt
from harness.engine.runner import Runner
from harness.scenario.steps import MAIN_SCOPE, Change, Erase, Probe
from harness.tools.doctor import canary
from harness.tools.doctor.advice import HOW_TO_WAIT, advise, mapping_for, rest_for
from harness.transport.adapter import Traits
from harness.transport.failure import Failure, excerpt
from harness.transport.reply_checks import ADD_A_WAIT

_POLL_SECONDS = 0.25
_MOST_POLLS = 40


@dataclass
class Exchange:
    """One request and its reply."""

    sent: str
    reply: str
    meaning: str = ""  # what the harness took the reply for


@dataclass(frozen=True)
class Observation:
    """What the doctor has to say about one check."""

    check: str
    verdict: Verdict | Literal["skipped", "note"]
    summary: str
    fix: str | None = None
    detail: str | None = None
    exchanges: tuple[Exchange, ...] = ()


class Visit:
    """One attempt on the system under test. It also watches the adapter, to collect the exchanges."""

    def __init__(self, runner: Runner, attempt: Attempt, traits: Traits, patience: float) -> None:
        self.runner, self.attempt, self.traits, self.patience = runner, attempt, traits, patience
        self.exchanges: list[Exchange] = []  # since the last observation
        self.names = canary.new_names()
        self.stored_name = self.names.first  # the name that the canary has in the store
        self.changed_at = 0.0
        self.is_isolated = False  # two namespaces have been seen to keep apart
        self.can_list = False  # the list has been seen to show the canary
        self.has_hits = False  # a probe has given the canary as a hit, and at once

    def exchanged(self, sent: str, reply: str) -> None:
        self.exchanges.append(Exchange(sent, reply))

    def understood(self, meaning: str) -> None:
        for exchange in self.exchanges[-1:]:
            exchange.meaning = meaning

    def with_exchanges(self, observation: Observation) -> Observation:
        """Moves the exchanges since the last observation into this one."""
        taken, self.exchanges = tuple(self.exchanges), []
        return replace(observation, exchanges=taken)

    def change(self, check: str, change: Change | Erase) -> Observation | None:
        """Makes a change. Returns an observation only if that did not work."""
        self.attempt.cause = None
        self.changed_at = time.monotonic()
        if not self.attempt.take(change):
            return self.could_not_send(check)
        if self.attempt.backlog.sign:
            self.attempt.try_to_settle()
        sign = self.attempt.backlog.sign
        # The next check must not report this change again. But the clean-up needs to know of a queued write.
        if isinstance(change, Erase) or change.op != "write":
            self.attempt.backlog.settled(change.scope)
        return Observation(check, "unknown", sign.removesuffix(f". {ADD_A_WAIT}"), HOW_TO_WAIT) if sign else None

    def wait_for(self, check: str, probe: Probe, success: str, fix: str, *, waits: bool = True) -> Observation:
        """Asks again until the change shows, which a run never does. That tells a missing wait from a fault.

        Without `waits`, it asks only once.
        """
        self.attempt.cause = None
        started, polls, kept = time.monotonic(), 0, len(self.exchanges)
        while True:
            if not self.attempt.take(probe):
                return self.could_not_send(check)
            polls += 1
            is_partial = cut_short(self.reply())
            if self.verdict() == "pass" or is_partial or not waits or time.monotonic() - started >= self.patience:
                break
            try:
                self._pause()
            except Failure as failure:
                return Observation(check, "unknown", failure.message)
            # Only the last of the repeated probes is worth showing.
            kept = len(self.exchanges) - 1 if polls == 1 else kept
            del self.exchanges[kept:]

        if sign := cut_short(self.reply()):
            return self.saw_cut_short(check, "reply", sign)
        report, seconds = self.last()["report"], time.monotonic() - self.changed_at
        if report and report["verdict"] != "pass":
            reason = next(item["reason"] for item in report["checks"] if item["verdict"] == report["verdict"])
            wanted = probe.expect.get("mustContain", [None])[0]
            overlooked = wanted and not self.has(wanted) and mapping_for(self.last_body(), wanted)
            return Observation(
                check, report["verdict"], f"after {seconds:.1f} s: {reason}" if waits else reason, overlooked or fix
            )
        if polls > 1:
            fix = f"A run would not wait. Add an 'until', a 'settle', or 'settleDelay: {seconds * 2 + 1:.0f}s'."
            return Observation(check, "unknown", f"{success}, but only after {seconds:.2f} s and {polls} probes", fix)
        return Observation(check, "pass", f"{success} after {seconds:.2f} s" if waits else success)

    def list_memories(self, scope: str = MAIN_SCOPE) -> Reply:
        """Raises Failure."""
        return self.runner.list_memories(self.attempt.namespaces[scope])

    def wait_for_list(self, scope: str, name: str, *, is_wanted: bool) -> Reply:
        """Returns the first list that is as wanted, or the last that there was time for. Raises Failure."""
        started, kept = time.monotonic(), len(self.exchanges)
        while True:
            reply = self.list_memories(scope)
            is_over = time.monotonic() - started >= self.patience
            if canary.is_listed(name, reply) == is_wanted or cut_short(reply) or is_over:
                return reply
            self._pause()
            del self.exchanges[kept:]  # only the last of the repeated lists is worth showing

    def sees_listed(self, scope: str, name: str) -> bool:
        """Ask this before a removal. A name that was not listed then proves nothing by being absent afterwards."""
        with suppress(Failure):
            return self.can_list and canary.is_listed(name, self.wait_for_list(scope, name, is_wanted=True))
        return False

    def saw_cut_short(self, check: str, what: str, sign: str) -> Observation:
        summary = f"the {what} is cut short: {sign.removesuffix(f'. {ADD_A_WAIT}')}"
        return Observation(check, "unknown", summary, rest_for(sign, self.last_body(), self.names.first))

    def could_not_list(self, check: str, failure: Failure, *more_advice: str) -> Observation:
        cause: Cause = {"kind": failure.kind, "message": failure.message, "op": "list"}
        advice = " ".join([advise(cause, self.last_body(), self.names.first), *more_advice])
        summary = failure.message if check == "list" else f"the list could not be read: {failure.message}"
        fix = None if failure.kind == "stopped" else advice
        return Observation(check, "unknown", summary, fix, excerpt(failure.detail))

    def could_not_send(self, check: str) -> Observation:
        """Says why the last step did not go through."""
        cause = self.attempt.cause or {"kind": "stopped", "message": "stopped"}
        fix = None if cause["kind"] == "stopped" else advise(cause, self.last_body(), self.names.first)
        return Observation(check, "unknown", cause["message"], fix, cause.get("detail"))

    def last(self) -> ProbeResult:
        return next(reversed(self.attempt.probes.values()))

    def reply(self) -> Reply:
        """The last probe's reply, as the adapter read it. It is empty if there was none."""
        return cast(Reply, self.last()["reply"] or {})

    def verdict(self) -> Verdict:
        return verdict_on(self.last() if self.attempt.probes else None) or "unknown"

    def has(self, name: str) -> bool:
        """Whether the last probe's answer has the name."""
        return canary.is_in(name, actual_in(self.last()).get("answer", ""))

    def last_body(self) -> str:
        """What the system last said, as it came."""
        return self.exchanges[-1].reply if self.exchanges else ""

    def _pause(self) -> None:
        """Waits between two polls. Raises Failure if the doctor is told to stop."""
        self.runner.stop.sleep(max(_POLL_SECONDS, self.patience / _MOST_POLLS))
