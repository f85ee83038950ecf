"""Gathers the evidence on an attempt's failed probes, for `diagnosis.py` to decide on.

The evidence is the reply, the scenario's steps, the system's list of memories and a second look. The requests for the
last two stay out of the history, are never retried and raise nothing, so they change no metric and no verdict.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, islice
from typing import Any, cast

from harness.capture.fields import capture
from harness.capture.instants import has_ended
from harness.capture.question import Question
from harness.contract.documents import Envelope
from harness.contract.evaluator import evaluate
from harness.contract.items import Item, doubtful, first_span
from harness.contract.protocol import Hit, Reply, cut_short
from harness.contract.trial import ProbeResult, actual_in, verdict_on
from harness.engine.diagnosis import Case, Origin, Suspect, decide, is_settled_by_reply
from harness.engine.listing import Listing, Vocabulary, with_labels
from harness.engine.namespaces import Namespace
from harness.engine.past import MOST_FOLLOWED, Past
from harness.engine.probing import Exchanges, Prober, for_the_tenant
from harness.engine.recovery import is_transient
from harness.engine.scoring import question_of
from harness.engine.sender import Sender
from harness.engine.writes import Lifetimes, Writes
from harness.scenario.steps import Probe, Scenario, Wait
from harness.text.markup import without_reasoning
from harness.text.passage import Passage
from harness.transport.failure import Failure

_NO_LIST = "A 'list' operation in the adapter would tell the store from the search."
_NO_SECOND_LOOK = "'secondLook' in the adapter file would show whether it is only late."


class Diagnostician:
    """Adds a diagnosis to the result of each failed probe."""

    def __init__(
        self,
        scenario: Scenario,
        sender: Sender,
        namespaces: dict[str, Namespace],
        results: dict[int, ProbeResult],
        writes: Writes,
        lifetimes: Lifetimes,
        prober: Prober,
        sleep: Callable[[float], None],
    ) -> None:
        self._scenario, self._sender, self._namespaces, self._results = scenario, sender, namespaces, results
        self._lifetimes, self._prober, self._sleep = lifetimes, prober, sleep
        self._past, self._vocabulary = Past(scenario, results, writes), prober.store.vocabulary
        self._played = 0  # steps
        self._waiting: list[int] = []  # the steps of failed probes
        self._is_system_down = False

    def after_step(self, step: int, failure: Failure | None) -> None:
        """`failure` is what ended the attempt at this step, if anything did.

        Failed probes wait until the next step is no probe. So the further requests, and the wait before a second
        look, come after all the probes that ask about the same state, and cannot help any of them.
        """
        self._played = step
        if verdict_on(self._results.get(step)) == "fail":
            self._waiting.append(step)
        is_probe_next = any(isinstance(it, Probe) for it in self._scenario.steps[step : step + 1])
        if self._waiting and (failure or not is_probe_next):
            self._diagnose(self._waiting, failure)
            self._waiting = []

    def _diagnose(self, steps: list[int], failure: Failure | None) -> None:
        if failure and (is_transient(failure) or failure.kind == "hung"):
            self._is_system_down = True
        now = self._sender.traits.clock.latest()
        failed = [_FailedProbe(self._scenario, step, self._results[step], now) for step in steps]
        self._vocabulary.catch_up()
        for it in failed:
            # What an erasure left may show only in the list of the whole tenant, and is then no leak to the asker.
            erased = self._prober.erased_values(it.probe)
            if "leaks" not in it.checks and it.values and all(sought.value in erased for sought in it.values):
                it.view = for_the_tenant(it.probe)
        askers = {it.view.asker: it.view for it in failed if it.values}
        listings = {asker: self._list(probe) for asker, probe in askers.items()}
        cases = {}
        for probe in failed:
            self._past.move_to(probe.step)
            listing = listings.get(probe.view.asker)
            cases[probe] = probe.case(listing, self._past, self._vocabulary, self._sender.traits.list_numbers)
        # A second look cannot explain a slow reply, or a failure that the first reply explains already.
        open_cases = {
            it: case for it, case in cases.items() if not is_settled_by_reply(case) and "latencyMs" not in it.checks
        }
        for probe, case in (cases | self._look_again(open_cases)).items():
            probe.result["diagnosis"], trail = decide(case)
            if trail:
                probe.result["trail"] = trail

    def _list(self, probe: Probe) -> Listing | str:
        """The list of the probe's tenant or member, or a sentence on why there is none."""
        if not self._sender.offers("list"):
            return _NO_LIST
        if obstacle := self._obstacle_to(0):
            return f"The list was not asked for, because {obstacle}."
        try:
            self._sender.stop.check()
            reply = self._sender.list_memories(self._namespaces[probe.scope], 0, probe.asker.member)
        except Failure as failure:
            return _NO_LIST if failure.kind == "unsupported" else f"The list could not be read: {failure.message}."
        if self._lifetimes.ended_early(probe.scope):
            return "The list could not be read: a memory had expired by then."
        return self._prober.store.listing(probe, reply)

    def _look_again(self, cases: dict["_FailedProbe", Case]) -> dict["_FailedProbe", Case]:
        """Waits once, and then asks each of these probes again."""
        seconds = self._sender.traits.second_look
        if seconds is None or not cases:
            return {probe: replace(case, second_look_gap=_NO_SECOND_LOOK) for probe, case in cases.items()}
        if obstacle := self._obstacle_to(seconds, len(cases)):
            gap = f"There was no second look, because {obstacle}."
            return {probe: replace(case, second_look_gap=gap) for probe, case in cases.items()}
        with suppress(Failure):  # the run was stopped, which each request below reports
            self._sleep(seconds)
        looked = {}
        for probe, case in cases.items():
            try:
                looked[probe] = replace(case, passed_later=self._passes_now(probe), waited=seconds)
            except Failure as failure:
                looked[probe] = replace(case, second_look_gap=f"The second look failed: {failure.message}.")
        return looked

    def _passes_now(self, failed: "_FailedProbe") -> bool:
        results: dict[int, ProbeResult] = {}
        self._sender.stop.check()
        self._prober.play(failed.probe, failed.step, results, Exchanges())
        return verdict_on(results[failed.step]) == "pass"

    def _obstacle_to(self, wait: float, requests: int = 1) -> str | None:
        """Why a wait and some further requests cannot be afforded, if so."""
        if self._is_system_down:
            return "the system had stopped answering"
        if self._played < self._last_probe:  # no memory may expire before the later probes that count on it
            waits_to_come = self._waited[-1] - self._waited[self._played - 1]
            wait += requests * self._sender.traits.timeout + waits_to_come
        return "a memory was about to expire" if self._lifetimes.ends_within(wait) else None

    @cached_property
    def _last_probe(self) -> int:
        return max(number for number, step in enumerate(self._scenario.steps, 1) if isinstance(step, Probe))

    @cached_property
    def _waited(self) -> list[float]:
        """For each step, the seconds that the scenario has waited by its end."""
        return list(accumulate(step.seconds if isinstance(step, Wait) else 0 for step in self._scenario.steps))


class _FailedProbe:
    """Puts one probe's case together, from replies that have been gathered already."""

    def __init__(self, scenario: Scenario, step: int, result: ProbeResult, now: float) -> None:
        self.step, self.result = step, result
        self.probe = cast(Probe, scenario.steps[step - 1])
        self.view = self.probe  # the probe as asked by the party whose list and writes explain the failure
        self._reply = cast(Reply, self.result["reply"])
        self._has_prose = "answer" in self._reply and not self.probe.from_hits
        envelope, report = self.result["envelope"], self.result["report"]
        assert envelope
        assert report
        self.checks = tuple(check["name"] for check in report["checks"] if check["verdict"] == "fail")
        self.values = _failing_values(envelope, self.checks, question_of(scenario, self.probe, now))
        self._leak = next((check["reason"] for check in report["checks"] if check["name"] == "leaks"), None)

    def case(self, listed: Listing | str | None, past: Past, vocabulary: Vocabulary, limits: Collection[int]) -> Case:
        """`listed` is the scope's list, or why there is none. Any of `limits` may be the size of that list's pages."""
        hits = self._reply.get("hits")
        if hits is None:
            hits_gap: str | None = "Hits beside the answer would tell the search from the answer."
        else:
            # Hits that are the answer have been accepted as evidence already.
            doubt = cut_short(self._reply) or (vocabulary.doubt_about(hits) if self._has_prose else None)
            hits_gap = doubt and f"The hits cannot show that a value is absent: {doubt}."
        listing, list_gap = (listed, None) if isinstance(listed, Listing) else (None, listed)
        if listing:
            forbidden = [it for it in self.values if not it.is_wanted]
            rightly_found = [hit for hit in hits or () if not any(it.is_named_in(hit["text"]) for it in forbidden)]
            doubt = listing.doubt(limits, rightly_found)
            list_gap = doubt and f"The list cannot show that a value is absent: {doubt}."
        leaks = actual_in(self.result).get("leaks") or ()
        return Case(
            failed_checks=self.checks,
            leak=self._leak,
            has_clean_hits=not hits_gap and not any("hit" in it or "place" in it for it in leaks),
            suspects=tuple(
                self._trace(it, past, listing, has_whole_list=not list_gap, has_all_hits=not hits_gap)
                for it in self.values
            ),
            is_empty=not hits and not self._reply.get("answer", "").strip(),
            is_full=len(hits or ()) >= self.probe.fields["limit"],
            hit_fields=frozenset(key for hit in hits or () for key in hit),
            list_gap=list_gap,
            hits_gap=hits_gap,
        )

    def _trace(
        self, sought: "_Sought", past: Past, listing: Listing | None, *, has_whole_list: bool, has_all_hits: bool
    ) -> Suspect:
        in_hits = [sought.is_in(hit) for hit in self._reply.get("hits", ())]
        named = list(islice(listing.index.holding(sought.value), MOST_FOLLOWED)) if listing else []
        stored = [hit for hit in named if sought.is_named_by(hit) is not False]
        selected = self.result["measured"].get("selected", ())
        origin = past.origin_of(sought.value, self.view, selected, is_claim=sought.is_claim)
        listed = _is_among(
            [sought.is_in(hit) for hit in stored], is_whole=has_whole_list and len(named) < MOST_FOLLOWED
        )
        caveat = self._caveat(sought, origin, stored) if listed else None
        return Suspect(
            value=sought.value,
            is_wanted=sought.is_wanted,
            is_claim=sought.is_claim,
            origin=origin,
            is_in_prompt=sought.is_named_in(sought.question.prompt) is not False,
            shown_at=self._last_shown(sought, past),
            listed=None if caveat else listed,
            is_listed_as_past=sought.is_only_history(stored),
            list_caveat=caveat,
            in_hits=_is_among(in_hits[: sought.question.limit], is_whole=has_all_hits),
            is_aside=sought.is_wanted and not sought.is_claim and self._is_only_mentioned(sought),
            has_filter="filter" in self.probe.fields,
            rank=in_hits.index(True) + 1 if True in in_hits else None,
            in_answer=self._is_in_answer(sought) if self._has_prose else None,
        )

    def _is_only_mentioned(self, sought: "_Sought") -> bool:
        return bool(self.probe.rivals and "brief" in self.result and sought.is_named_in(self._reply["answer"]))

    def _is_in_answer(self, sought: "_Sought") -> bool:
        """That follows from the check having failed. Only `nowhere` can also fail on a hit or on the store."""
        if sought.value not in self.probe.expect.get("nowhere", ()):
            return not sought.is_wanted
        brief = self.result["brief"]["reply"] if "brief" in self.result else None
        return any(sought.is_named_in(reply.get("answer", "")) for reply in (self._reply, brief or {}))

    def _caveat(self, sought: "_Sought", origin: Origin, stored: list[Hit]) -> str | None:
        """The list has the value. If that does not settle whether the store did right, this says why."""
        question = sought.question
        is_retired = sought.is_only_history(stored)
        if not sought.is_wanted:
            if is_retired and origin.kept and not sought.is_only_history(self._reply.get("hits", ())):
                return "It is listed only as superseded, and comes back without that mark."
            return None
        if sought.is_entity:
            return "The list has the name. A 'mustContain' beside the check would show whether it has the fact."
        if is_retired and not question.is_timeline:
            return "It is listed only as superseded: look at what replaced it."
        naming = sought.naming(stored)
        if question.as_of and all("at" in hit and has_ended(hit["at"], question.as_of) is False for hit in naming):
            return "It is listed with a time after the probe's 'asOf': look at how event times are kept."
        if (count := len(naming)) < origin.kept:
            return f"It is in {origin.kept} memories and {count} of those listed, so the one asked for may be gone."
        return None

    def _last_shown(self, sought: "_Sought", past: Past) -> int | None:
        """The step of the asker's latest earlier probe whose reply had the value, and did not just echo it."""
        sightings = past.sightings_of(sought.value, self.probe.asker)
        return next(
            (step for step, hit, prompt in sightings if sought.is_in(hit) and not sought.is_named_in(prompt)), None
        )


# The values that a probe failed on, and where a reply has them.


@dataclass(frozen=True)
class _Sought:
    """One value of a failed check. It is looked for in the same way as the check did."""

    value: Item
    question: Question
    is_wanted: bool
    is_claim: bool = False  # it is one of `current`
    is_entity: bool = False  # it stands for a fact about that entity, which the check does not spell out

    def is_named_in(self, text: str) -> bool | None:
        """None for a near miss, such as a plural."""
        passage = Passage(without_reasoning(text))
        if first_span(self.value, passage):
            return True
        return None if doubtful(self.value, passage) else False

    def is_named_by(self, hit: Hit) -> bool | None:
        """A label is enough to give away what must be gone."""
        return self.is_named_in(hit["text"] if self.is_wanted or self.is_claim else with_labels(hit))

    def naming(self, hits: Sequence[Hit]) -> list[Hit]:
        return [hit for hit in hits if self.is_named_in(hit["text"])]

    def is_in(self, hit: Hit) -> bool | None:
        """A claim counts only if the hit states it as true now."""
        is_named = self.is_named_by(hit)
        if not self.is_claim or is_named is False:
            return is_named
        stated = capture("current", {"hits": [hit]}, replace(self.question, limit=None), lambda _: None).value
        return None if stated is None else self.value in stated

    def is_only_history(self, hits: Sequence[Hit]) -> bool:
        """Whether hits name it, and each of them is marked as superseded or, for `current`, does not state it."""
        naming = self.naming(hits)
        if self.is_claim:
            return bool(naming) and all(self.is_in(hit) is False for hit in naming)
        now = self.question.as_of or self.question.now
        return bool(naming) and all(has_ended(hit.get("superseded", False), now) for hit in naming)


def _is_among(sightings: Sequence[bool | None], *, is_whole: bool) -> bool | None:
    """Absence counts only if there is nothing more to look at, and nothing in doubt."""
    if True in sightings:
        return True
    return False if is_whole and None not in sightings else None


def _failing_values(envelope: Envelope, failed_checks: Sequence[str], question: Question) -> list[_Sought]:
    """The values that make those checks fail. The evaluator is asked about each on its own."""
    return [
        sought
        for check in failed_checks
        for sought, alone in _values_of(check, envelope, question)
        if evaluate(envelope | {"expected": alone})["verdict"] == "fail"
    ]


def _values_of(check: str, envelope: Envelope, question: Question) -> Iterator[tuple[_Sought, dict[str, Any]]]:
    """Each value of a check, with an expectation that is about it alone."""
    expected, actual = envelope["expected"][check], envelope["actual"]
    if check in ("mustContain", "mustNotContain"):
        for item in expected:
            yield _Sought(item, question, is_wanted=check == "mustContain"), {check: [item]}
    elif check == "nowhere":
        for item in expected:
            yield _Sought(item, replace(question, limit=None), is_wanted=False), {check: [item]}
    elif check == "current":
        if "is" in expected:
            yield _Sought(expected["is"], question, is_wanted=True, is_claim=True), {check: {"is": expected["is"]}}
        for item in expected.get("was", ()):
            yield _Sought(item, question, is_wanted=False, is_claim=True), {check: {"was": [item]}}
    elif check == "attributedTo" and not actual["entity"]:
        yield _Sought(expected, question, is_wanted=True, is_entity=True), {"mustContain": [expected]}
    elif check in ("answerEquals", "order"):
        # What is there, though in other words or in the wrong place, is not missing.
        absent = [expected] if check == "answerEquals" else [it for it in expected if it not in actual["order"]]
        for item in absent:
            yield _Sought(item, question, is_wanted=True), {"mustContain": [item]}
