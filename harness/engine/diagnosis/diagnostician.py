"""Gathers the further evidence for an attempt's failed probes: the list, and the second look.

Its requests stay out of the history, are never retried and raise nothing, so they reach no metric and no cause.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from harness.core.protocol import Reply
from harness.core.trial import Measured, ProbeResult
from harness.engine.asking import ask, list_memories
from harness.engine.diagnosis.case import FailedProbe, Holdings, Listing, incomplete
from harness.engine.diagnosis.decision import decide, is_settled_by_reply
from harness.engine.diagnosis.evidence import Case
from harness.engine.diagnosis.listing import doubt_about_size
from harness.engine.lifetimes import Lifetimes
from harness.engine.namespace import Namespace
from harness.engine.recovery import is_transient
from harness.engine.scorer import Scorer
from harness.engine.sender import Sender
from harness.scenario.steps import Probe, Scenario, Wait
from harness.transport.failure import Failure

_NO_LIST = "A 'list' operation in the adapter would tell the store from the search."
_NO_SECOND_LOOK = "'secondLook' in the adapter file would show whether it is only late."
_ABOUT_TO_EXPIRE = "a memory was about to expire"


class Diagnostician:
    def __init__(
        self,
        scenario: Scenario,
        sender: Sender,
        namespaces: dict[str, Namespace],
        results: dict[int, ProbeResult],
        lifetimes: Lifetimes,
        scorer: Scorer,
    ) -> None:
        self._scenario, self._sender, self._namespaces, self._results = scenario, sender, namespaces, results
        self._lifetimes, self._scorer = lifetimes, scorer
        self._played = 0  # steps
        self._waiting: list[int] = []  # the steps of failed probes
        self._obstacle: str | None = None

    def after_step(self, step: int, failure: Failure | None) -> None:
        """`failure` is what ended the attempt at this step, if anything did.

        Failed probes wait until the next step is no probe. So the further requests, and the wait before a second
        look, come after all the probes that ask about the same state, and cannot help any of them.
        """
        self._played = step
        if step in self._results and (report := self._results[step]["report"]) and report["verdict"] == "fail":
            self._waiting.append(step)
        is_probe_next = any(isinstance(it, Probe) for it in self._scenario.steps[step : step + 1])
        if self._waiting and (failure or not is_probe_next):
            self._diagnose(self._waiting, failure)
            self._waiting = []

    def _diagnose(self, steps: list[int], failure: Failure | None) -> None:
        if failure and (is_transient(failure) or failure.kind == "hung"):
            self._obstacle = "the system had stopped answering"
        failed = [FailedProbe(self._scenario, step, self._results) for step in steps]
        listings = {scope: self._list(scope) for scope in dict.fromkeys(it.probe.scope for it in failed if it.values)}
        cases = {it: it.case(listings.get(it.probe.scope, Listing()), self._holdings(it.probe.scope)) for it in failed}
        # A second reply says nothing about how long the first one took.
        open_cases = {
            it: case for it, case in cases.items() if not is_settled_by_reply(case) and "latencyMs" not in it.checks
        }
        for probe, case in (cases | self._look_again(open_cases)).items():
            probe.result["diagnosis"], trail = decide(case)
            if trail:
                probe.result["trail"] = trail

    def _holdings(self, scope: str) -> Holdings:
        namespace = self._namespaces[scope]
        return Holdings([namespace.fields[it] for it in namespace.memories], list(namespace.fields.values()))

    def _list(self, scope: str) -> Listing:
        if not self._sender.offers("list"):
            return Listing(gap=_NO_LIST)
        if obstacle := self._obstacle_to(0):
            return Listing(gap=f"The list was not asked for, because {obstacle}.")
        try:
            reply = self._in_time(scope, lambda: list_memories(self._sender, self._namespaces[scope], retries=0))
        except Failure as failure:
            gap = f"The list could not be read: {failure.message}."
            return Listing(gap=_NO_LIST if failure.kind == "unsupported" else gap)
        return Listing(reply, incomplete(doubt_about_size(reply, self._sender.traits.list_numbers)))

    def _look_again(self, cases: dict[FailedProbe, Case]) -> dict[FailedProbe, Case]:
        """Waits once, and then asks each of these probes again."""
        seconds = self._sender.traits.second_look
        if seconds is None or not cases:
            return {probe: replace(case, second_look_gap=_NO_SECOND_LOOK) for probe, case in cases.items()}
        if obstacle := self._obstacle_to(seconds, len(cases)):
            gap = f"There was no second look, because {obstacle}."
            return {probe: replace(case, second_look_gap=gap) for probe, case in cases.items()}
        with suppress(Failure):  # the run was stopped, which each request below reports
            self._sender.stop.sleep(seconds)
        looked = {}
        for probe, case in cases.items():
            try:
                looked[probe] = replace(case, passed_later=self._passes_now(probe), waited=seconds)
            except Failure as failure:
                looked[probe] = replace(case, second_look_gap=f"The second look failed: {failure.message}.")
        return looked

    def _passes_now(self, failed: FailedProbe) -> bool:
        probe, namespace = failed.probe, self._namespaces[failed.probe.scope]
        reply = self._in_time(probe.scope, lambda: ask(self._sender, "probe", namespace, probe.fields, retries=0))
        if reply.get("providerFailures"):
            raise Failure("unreadable", "the reply reports provider failures")
        if doubt := self._scorer.doubt_about(probe, reply):
            raise doubt
        timing: Measured = {"latencyMs": failed.result["measured"]["latencyMs"]}
        report = self._scorer.score(probe, failed.step, reply, timing)["report"]
        return report is not None and report["verdict"] == "pass"

    def _in_time(self, scope: str, request: Callable[[], Reply]) -> Reply:
        self._sender.stop.check()
        reply = request()
        if self._lifetimes.ended_early(scope):
            raise Failure("timeout", "a memory had expired by then")
        return reply

    def _obstacle_to(self, wait: float, requests: int = 1) -> str | None:
        """Why the time cannot be spared, if so. A memory must not expire before the probes that count on it."""
        ahead = self._scenario.steps[self._played :]
        if any(isinstance(step, Probe) for step in ahead):
            wait += requests * self._sender.traits.timeout + sum(it.seconds for it in ahead if isinstance(it, Wait))
        return self._obstacle or (_ABOUT_TO_EXPIRE if self._lifetimes.ends_within(wait) else None)
