"""Puts a failed probe's evidence together, from replies that have already been gathered."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from harness.capture.question import Question
from harness.core.protocol import Hit, Reply, cut_short
from harness.core.trial import ProbeResult
from harness.engine.diagnosis.evidence import Case, Origin, Suspect
from harness.engine.diagnosis.listing import doubt_about_reach, doubt_about_texts
from harness.engine.diagnosis.origin import Past
from harness.engine.diagnosis.tracing import Sought, failing_values, is_among
from harness.engine.scoring import question_of
from harness.scenario.steps import Probe, Scenario, changes_in


@dataclass(frozen=True)
class Listing:
    """What came of asking for a namespace's list."""

    reply: Reply | None = None
    gap: str | None = None  # a sentence on why there is none, or why it may lack something


@dataclass(frozen=True)
class Holdings:
    """The fields of a namespace's memories, filler included."""

    live: Collection[dict[str, Any]] = field(default_factory=list)
    ever: Collection[dict[str, Any]] = field(default_factory=list)


def incomplete(doubt: str | None) -> str | None:
    return doubt and f"The list cannot show that a value is absent: {doubt}."


class FailedProbe:
    def __init__(self, scenario: Scenario, step: int, results: Mapping[int, ProbeResult]) -> None:
        self.step, self.result = step, results[step]
        self.probe = cast(Probe, scenario.steps[step - 1])
        self._scenario, self._results = scenario, results
        self._reply = cast(Reply, self.result["reply"])
        self._question = question_of(scenario, self.probe)
        envelope, report = self.result["envelope"], self.result["report"]
        assert envelope
        assert report
        self.checks = tuple(check["name"] for check in report["checks"] if check["verdict"] == "fail")
        self.values = failing_values(envelope, self.checks)

    def case(self, listing: Listing, holdings: Holdings) -> Case:
        hits, past = self._reply.get("hits"), Past(self._scenario, self.step, self.probe)
        versions = (it.fields for it in changes_in(self._scenario.steps[: self.step]) if it.op != "delete")
        written = [*holdings.ever, *versions]
        if hits is None:
            hits_gap: str | None = "Hits beside the answer would tell the search from the answer."
        else:
            # Hits that are the answer have been accepted as evidence already.
            doubt = cut_short(self._reply) or (doubt_about_texts(hits, written) if self._has_prose else None)
            hits_gap = doubt and f"The hits cannot show that a value is absent: {doubt}."
        if listing.reply and not listing.gap:
            listed = listing.reply["hits"]
            forbidden = [it for it in self.values if not it.is_wanted]
            rightly_found = [hit for hit in hits or () if not any(it.is_named_in(hit["text"]) for it in forbidden)]
            live = [fields["text"] for fields in holdings.live]
            doubt = doubt_about_texts(listed, written) or doubt_about_reach(listed, rightly_found, live)
            listing = Listing(listing.reply, incomplete(doubt))
        return Case(
            failed_checks=self.checks,
            suspects=tuple(self._trace(it, past, listing, has_all_hits=not hits_gap) for it in self.values),
            is_empty=not hits and not self._reply.get("answer", "").strip(),
            is_full=len(hits or ()) >= self.probe.fields["limit"],
            hit_fields=frozenset(key for hit in hits or () for key in hit),
            list_gap=listing.gap,
            hits_gap=hits_gap,
        )

    @property
    def _has_prose(self) -> bool:
        return "answer" in self._reply and not self.probe.from_hits

    def _trace(self, sought: Sought, past: Past, listing: Listing, *, has_all_hits: bool) -> Suspect:
        question = self._question
        in_hits = sought.look_in(self._reply.get("hits", ()), question)
        stored = listing.reply["hits"] if listing.reply else []
        origin = past.origin_of(sought.value, self.result["measured"].get("selected", ()), is_claim=sought.is_claim)
        listed = is_among(sought.look_in(stored, question), is_whole=not listing.gap)
        caveat = self._caveat(sought, origin, stored) if listed else None
        return Suspect(
            value=sought.value,
            is_wanted=sought.is_wanted,
            is_claim=sought.is_claim,
            origin=origin,
            is_in_prompt=sought.is_named_in(question.prompt) is not False,
            shown_at=self._last_shown(sought, question),
            listed=None if caveat else listed,
            is_listed_as_past=sought.is_only_history(stored, question),
            list_caveat=caveat,
            in_hits=is_among(in_hits[: question.limit], is_whole=has_all_hits),
            rank=in_hits.index(True) + 1 if True in in_hits else None,
            in_answer=not sought.is_wanted if self._has_prose else None,
        )

    def _caveat(self, sought: Sought, origin: Origin, stored: list[Hit]) -> str | None:
        """The list has the value. This says why that does not settle whether the store did right, if so."""
        question = self._question
        is_retired = sought.is_only_history(stored, question)
        if not sought.is_wanted:
            if is_retired and origin.kept and not sought.is_only_history(self._reply.get("hits", ()), question):
                return "It is listed only as superseded, and comes back without that mark."
            return None
        if sought.is_entity:
            return "The list has the name. A 'mustContain' beside the check would show whether it has the fact."
        if is_retired and not question.is_timeline:
            return "It is listed only as superseded: look at what replaced it."
        if question.as_of and sought.is_only_later(stored, question.as_of):
            return "It is listed with a time after the probe's 'asOf': look at how event times are kept."
        if (count := sum(bool(sought.is_named_in(hit["text"])) for hit in stored)) < origin.kept:
            return f"It is in {origin.kept} memories and {count} of those listed, so the one asked for may be gone."
        return None

    def _last_shown(self, sought: Sought, question: Question) -> int | None:
        for step in sorted((step for step in self._results if step < self.step), reverse=True):
            probe, reply = cast(Probe, self._scenario.steps[step - 1]), self._results[step]["reply"] or {}
            if probe.scope != self.probe.scope:
                continue
            said: list[Hit] = [*reply.get("hits", ())]
            if "answer" in reply and not sought.is_named_in(probe.fields["prompt"]):  # it may only repeat its prompt
                said.append({"text": reply["answer"]})
            if True in sought.look_in(said, question):
                return step
        return None
