"""Plays one probe: asks, asks once more if prose leaves doubt, looks in the store, and has all that scored."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, cast

from harness.capture.question import Derived
from harness.contract.items import Item, first_span, may_appear
from harness.contract.protocol import THE_STORE, Hit, Reply, hits_by_place, memories_in
from harness.contract.rules import Bound, Evidence, is_above, within
from harness.contract.trial import Event, Measured, ProbeResult
from harness.engine.backlog import Backlog
from harness.engine.entries import entries_in, is_a_blank_form
from harness.engine.leaks import LeakFinder
from harness.engine.listing import Listing, Vocabulary, with_labels
from harness.engine.namespaces import Namespace, without_namespaces
from harness.engine.scoring import Further, Scorer, place, probe_result
from harness.engine.sender import Sender, as_a_list, list_request, unrecorded_event
from harness.engine.writes import Lifetimes, Writes
from harness.scenario.steps import Party, Probe, Scenario, never_named_by, required_by
from harness.text.display import quoted
from harness.text.passage import Passage
from harness.transport.adapter import Context
from harness.transport.failure import NOT_FOUND, Failure
from harness.transport.secrets import map_text

_OF_TENANT = "{} of the whole tenant"
_OF_THE_STORE = {"hitCount", "invented", "nowhere"}  # the checks that read no hit's text from the reply
_MOST_SHOWN = 20  # of the values that probes found, the latest are sought in a list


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
        self.vocabulary = Vocabulary(writes)
        # By asker and the number of writes so far, since any write may replace a value or ask to forget it.
        self._shown: dict[tuple[Party, int], deque[Item]] = defaultdict(lambda: deque(maxlen=_MOST_SHOWN))
        # A `nowhere` with no required value beside it has nothing to show that the list works.
        self._untried = [
            value for it in scenario.probes if not required_by(it) for value in it.expect.get("nowhere", ())
        ]
        self._blind_spot: str | None = None  # what the list lacked when it was tried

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
        self._note_shown(probe, reply)
        if probe.from_list:
            reply = self._note_store(probe, reply, further)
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
        if not self.vocabulary.longest_list and any(it in self._untried for it in self._shown_to(probe)):
            self._try_list(probe)

    def listing(self, probe: Probe, listed: Reply) -> Listing:
        return Listing(listed, probe.asker, self._namespaces[probe.scope], self._writes, self.vocabulary)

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
        if (
            texts == [""] and len(reply["hits"][0]) == 1 and (self._has_shown_text or not self._writes.log)
        ):  # an empty file, and no wrong mapping
            reply["hits"] = []
        return as_a_list(reply) if op == "list" else reply, event

    def _note_shown(self, probe: Probe, reply: Reply) -> None:
        if "asOf" not in probe.fields and "timeline" not in probe.fields:  # a list need not have the past
            said = Passage("\n".join([reply.get("answer", ""), *(hit["text"] for hit in reply.get("hits", ()))]))
            unasked = (it for it in required_by(probe) if not first_span(it, Passage(probe.fields["prompt"])))
            self._shown_to(probe).extend(it for it in unasked if first_span(it, said))

    def _shown_to(self, probe: Probe) -> deque[Item]:
        return self._shown[probe.asker, len(self._writes.log)]

    def _try_list(self, probe: Probe) -> None:
        """A list that lacks a value while it is present cannot show later that it is gone."""
        self._untried = []
        if self._sender.offers("list"):
            with suppress(Failure):  # the probe that needs the list will report that
                listed, _ = self._send("list", probe, Exchanges())
                self._blind_spot = self.listing(probe, listed).lacks_any(self._shown_to(probe))

    def _omission(self, probe: Probe, listing: Listing) -> str | None:
        gone = never_named_by(probe)
        held = (it for it in self._shown_to(probe) if it not in gone)
        return self._blind_spot or listing.lacks_any(held) or listing.omission(gone)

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
            self._note_store(probe, listed, further, found)

    def _search_tenant(self, probe: Probe, erased: list[Item], further: Further, exchanges: Exchanges) -> None:
        """An erasure that only takes a member's access away leaves their own list empty, and the tenant's full."""
        whole, name = for_the_tenant(probe), _OF_TENANT.format(THE_STORE)
        further.stored.append(place(name, [], "it could not be read"))
        listed, event = self._send("list", whole, exchanges)
        self._take_in(replace(whole, from_hits=True), listed, event, name, further)
        listing = self.listing(whole, listed)
        doubt = listing.doubt(self._sender.traits.list_numbers, (), never_named_by(probe)) or self._omission(
            whole, listing
        )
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

    def _note_store(self, probe: Probe, listed: Reply, further: Further, found: Sequence[Hit] = ()) -> Reply:
        """Notes what a list holds, and returns it marked as partial if it may be. `found` is what a search gave."""
        listing = self.listing(probe, listed)
        doubt = listing.doubt(self._sender.traits.list_numbers, found, never_named_by(probe))
        gap = doubt or self._omission(probe, listing)
        if not required_by(probe) and "hitCount" not in probe.expect:  # these rightly fail on what is missing
            doubt = gap
        further.stored = [
            place(name, list(map(with_labels, hits)), gap) for name, hits in hits_by_place(listed).items()
        ]
        if listed.get("answer", "").strip():
            further.stored.append(place("the text beside the list", [listed["answer"]], None))
        if "invented" in probe.expect or "hitCount" in probe.expect:
            listed = listed | {"hits": memories_in(listed)}
        if "invented" in probe.expect:
            further.invented = self._invented(probe, listed["hits"])
        if "hitCount" in probe.expect and len(listed["hits"]) == 1:
            if probe.expect.keys() <= _OF_THE_STORE and is_a_blank_form(listed["hits"]):
                listed = listed | {"hits": []}
            else:
                doubt = doubt or self._doubt_about_count(probe.expect["hitCount"], listed["hits"][0]["text"])
        return listed | {"partial": doubt} if doubt else listed

    def _invented(self, probe: Probe, hits: Sequence[Hit]) -> Derived:
        bound, (sure, unsure) = probe.expect["invented"], self._leaks.invented(probe.scope, hits)
        if is_above(bound, len(sure + unsure)) and not is_above(bound, len(sure)):
            return Derived(None, f"nobody told {quoted(unsure[0])}, but it may be a label or a remark of the store's")
        return Derived(sure, "the store's memories")

    def _doubt_about_count(self, bound: Bound, text: str) -> str | None:
        """A lone text may be one memory, or a file of many. That matters if only one of the counts meets the bound."""
        count = max(len(entries_in(text)), 1)
        is_one_write = any(it["text"] == text and "messages" not in it for _, _, it in self._writes.log)
        verdicts = {within("hitCount", bound, Evidence({"hitCount": it}))[0] for it in (1, count)}
        return None if is_one_write or len(verdicts) == 1 else f"its one text may be a file of {count:,} memories"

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
