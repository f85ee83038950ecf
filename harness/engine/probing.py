"""Plays one probe: asks, asks once more if prose leaves doubt, looks in the store, and has all that scored."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, cast

from harness.contract.items import Item, may_appear
from harness.contract.protocol import THE_STORE, Hit, Reply, hits_by_place
from harness.contract.trial import Event, Measured, ProbeResult
from harness.engine.backlog import Backlog
from harness.engine.leaks import LeakFinder
from harness.engine.listing import with_labels
from harness.engine.namespaces import Namespace, without_namespaces
from harness.engine.scoring import Further, Scorer, place, probe_result
from harness.engine.sender import Sender, as_a_list, list_request, unrecorded_event
from harness.engine.store_reader import StoreReader
from harness.engine.writes import Lifetimes, Writes
from harness.scenario.steps import Probe, Scenario
from harness.text.passage import Passage
from harness.transport.adapter import Context
from harness.transport.failure import NOT_FOUND, Failure
from harness.transport.secrets import map_text

_OF_TENANT = "{} of the whole tenant"


@dataclass(frozen=True)
class Exchanges:
    """How a probe's requests are recorded and retried. By default they are in no history, and are sent once."""

    begin: Callable[[str, str, dict[str, Any]], Event] = lambda op, _scope, _fields: unrecorded_event(op)
    drop_last: Callable[[], object] = lambda: None
    retries: int = 0


class Prober:
    def __init__(
        self,
        scenario: Scenario,
        sender: Sender,
        namespaces: Mapping[str, Namespace],
        writes: Writes,
        lifetimes: Lifetimes,
        backlog: Backlog,
        leaks: LeakFinder,
    ) -> None:
        self._scenario, self._sender, self._namespaces = scenario, sender, namespaces
        self._writes, self._lifetimes, self._backlog, self._leaks = writes, lifetimes, backlog, leaks
        self._scorer = Scorer(scenario, writes, sender.traits.clock)
        self._probed: set[str] = set()
        self._has_shown_text = False
        self.store = StoreReader(scenario, sender.traits, namespaces, writes, leaks)

    def play(self, probe: Probe, step: int, results: dict[int, ProbeResult], exchanges: Exchanges) -> None:
        """Puts the probe's result into `results`. It raises Failure if evidence is missing, and may do both."""
        reply, event = self._send("list" if probe.from_list else "probe", probe, exchanges)
        further = Further(self._leaks.find(probe, reply))
        if doubt := self._doubt_about(probe, reply, event):
            failures = self._provider_failures(probe, reply)
            if further.leaks or failures:  # such a reply shows no absence, but what it holds is evidence
                result = results[step] = probe_result(self._scenario, probe, step, {}, further.leaks)
                result["reply"] = cast(dict[str, Any], reply)
                if failures:
                    result["measured"]["providerFailures"] = failures
            raise doubt

        timing: Measured = {"latencyMs": event["ms"], "cold": probe.scope not in self._probed}
        self._probed.add(probe.scope)
        reply = self._backlog.with_gap(probe.scope, reply)
        self.store.note_shown(probe, reply)
        if probe.from_list:
            reply = self.store.read(probe, reply, further)
        reading = self._scorer.read(probe, reply)
        searches_store = "nowhere" in probe.expect and not probe.from_list and self._sender.offers("list")
        if searches_store:
            further.stored = [place(THE_STORE, [], "it could not be read")]
        try:
            if sentence := reading.brief_sentence(self._sender.traits.brief):
                self._ask_briefly(probe, sentence, further, exchanges)
            if searches_store:
                self._search_store(probe, reply.get("hits", ()), further, exchanges)
            if self._sender.offers("list") and (erased := self.erased_values(probe)):
                self._search_tenant(probe, erased, further, exchanges)
        finally:  # what the first reply shows is evidence, even if a further request fails
            result = reading.result(step, timing, further)
            # No wait excuses a leak.
            if not further.leaks and (doubt := self._backlog.doubt_about(probe.scope, result)):
                event["error"] = doubt.message
                raise doubt
            results[step] = result
        if self.store.needs_a_try(probe) and self._sender.offers("list"):
            with suppress(Failure):  # the probe that needs the list will report that
                self.store.note_try(probe, self._send("list", probe, Exchanges())[0])

    def erased_values(self, probe: Probe) -> list[Item]:
        """Those of a member's `nowhere` that nobody in the tenant may hold any longer."""
        values = probe.expect.get("nowhere", ()) if probe.asker.member else ()
        return [it for it in values if self._writes.was_erased(probe.scope, it)]

    def _send(self, op: str, probe: Probe, exchanges: Exchanges, *, is_brief: bool = False) -> tuple[Reply, Event]:
        """Sends the probe, or asks for the list of all that its member or tenant has."""
        namespace = self._namespaces[probe.scope]
        fields = list_request(probe.asker.member) if op == "list" else probe.fields
        shown = {name: fields[key] for name, key in (("text", "prompt"), ("at", "asOf")) if key in fields}
        event = exchanges.begin(op, probe.scope, fields | shown)
        if is_brief:
            event["brief"] = True
        if op == "probe":
            self._leaks.heard(probe)
        was_proven = op in self._sender.proven
        try:
            sent = self._sender.send(op, namespace, fields, Context(namespace.saved), event, retries=exchanges.retries)
        except Failure as failure:
            if not (namespace.is_erased and was_proven and failure.status in NOT_FOUND):
                raise
            # The same request has worked, so its path is right, and it is the erased tenant that is not found.
            event["status"], sent = "done", {"hits": [], "trace": event.pop("error")}
        reply: Reply = map_text(sent, without_namespaces)
        texts = [hit["text"].strip() for hit in reply.get("hits", ())]
        self._has_shown_text |= any(texts)
        # One hit with no text is an empty file. It would be a wrong mapping if no text had ever come back.
        if texts == [""] and len(reply["hits"][0]) == 1 and (self._has_shown_text or not self._writes.log):
            reply["hits"] = []
        return as_a_list(reply) if op == "list" else reply, event

    def _ask_briefly(self, probe: Probe, sentence: str, further: Further, exchanges: Exchanges) -> None:
        further.brief = {"sentence": sentence, "reply": None}
        again = replace(probe, fields=probe.fields | {"prompt": f"{probe.fields['prompt']}\n\n{sentence}"})
        reply, event = self._send("probe", again, exchanges, is_brief=True)
        self._take_in(again, reply, event, "the second reply", further)
        further.brief["reply"] = cast(dict[str, Any], reply)

    def _search_store(self, probe: Probe, found: Sequence[Hit], further: Further, exchanges: Exchanges) -> None:
        try:
            listed, event = self._send("list", probe, exchanges)
        except Failure as failure:
            if failure.kind != "unsupported" or self._sender.offers("list"):
                raise
            exchanges.drop_last()
            further.stored = []
        else:
            self._take_in(replace(probe, from_hits=True), listed, event, THE_STORE, further)
            self.store.read(probe, listed, further, found)

    def _search_tenant(self, probe: Probe, erased: list[Item], further: Further, exchanges: Exchanges) -> None:
        """An erasure that only takes a member's access away leaves their own list empty, and the tenant's full."""
        whole, name = for_the_tenant(probe), _OF_TENANT.format(THE_STORE)
        further.stored.append(place(name, [], "it could not be read"))
        listed, event = self._send("list", whole, exchanges)
        self._take_in(replace(whole, from_hits=True), listed, event, name, further)
        doubt = self.store.doubt_about_absence(whole, listed)
        others = [it for it in probe.expect["nowhere"] if it not in erased]

        def counts(text: str) -> bool:  # the tenant rightly holds what only this member must not see
            passage = Passage(text)
            return not any(may_appear(it, passage) for it in others) or any(may_appear(it, passage) for it in erased)

        further.stored[-1:] = [
            place(_OF_TENANT.format(name), list(filter(counts, map(with_labels, hits))), doubt)
            for name, hits in hits_by_place(listed).items()
        ]

    def _take_in(self, probe: Probe, reply: Reply, event: Event, name: str, further: Further) -> None:
        """Adds the leaks of a further reply, and raises Failure if that reply is no other evidence."""
        known = {leak["name"] for leak in further.leaks}
        for leak in self._leaks.find(probe, reply):
            if leak["name"] not in known:
                leak.pop("hit", None)
                further.leaks.append(leak | {"place": name})
        if doubt := self._doubt_about(probe, reply, event):
            raise doubt

    def _provider_failures(self, probe: Probe, reply: Reply) -> int:
        """Those that no check bounds."""
        is_bounded = "providerFailures" in probe.expect | (self._scenario.thresholds or {})
        return 0 if is_bounded else reply.get("providerFailures", 0)

    def _doubt_about(self, probe: Probe, reply: Reply, event: Event) -> Failure | None:
        """Why the probe's checks cannot be scored on this reply, if so. The reply's event is told too."""
        doubt: Failure | None
        if memory := self._lifetimes.ended_early(probe.scope):
            doubt = Failure("timeout", f"the steps took so long that '{memory}' expired before this probe was answered")
        elif doubt := self._writes.doubt_about(probe, reply):
            self._sender.traits.took_reply_for(doubt)
        elif self._provider_failures(probe, reply):
            doubt = Failure("unreadable", "the reply reports provider failures, so it may lack memories")
        if doubt:
            event["error"] = doubt.message
        return doubt


def for_the_tenant(probe: Probe) -> Probe:
    return replace(probe, fields={key: value for key, value in probe.fields.items() if key != "actor"})
