"""Gathers the evidence behind a passing `nowhere` from the record of a trial.

For each value it finds the step that told it, a reply that showed it, the requests that removed it, and the searches.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Generic, TypeVar

from harness.contract.documents import Place
from harness.contract.items import Item, first_span, spans
from harness.contract.protocol import THE_STORE
from harness.contract.trial import Event, ProbeResult, Trial, actual_in
from harness.results.results_format import Absence, AbsenceReason, Search, Sighting
from harness.text.display import as_text
from harness.text.markup import DIVIDER
from harness.text.passage import Passage

Holder = TypeVar("Holder")
Memory = tuple[str, str]  # its scope and its id

ANSWERS = ("the answer", "the brief answer")  # the places that hold no memories

_REMOVED_BY: dict[str, AbsenceReason] = {"erase": "erased", "delete": "deleted", "update": "replaced"}
_AROUND_VALUE = 120  # characters that are kept on each side of the value
_MOST_LATER_STEPS = 3


def searches_in(trial: Trial) -> list[tuple[ProbeResult, list[Item]]]:
    """Each probe that has a `nowhere`, with its values."""
    envelopes = ((probe, probe["envelope"]) for probe in trial["probes"])
    return [(probe, it["expected"]["nowhere"]) for probe, it in envelopes if it and "nowhere" in it["expected"]]


def requests_by_step(trial: Trial) -> dict[int, list[Event]]:
    """What the steps of the last attempt sent. A probe's own request comes before any that looks further."""
    last = max((event["attempt"] for event in trial["history"]), default=0)
    found: dict[int, list[Event]] = defaultdict(list)
    for event in trial["history"]:
        if event["attempt"] == last and "step" in event and "scope" in event and event["op"] != "settle":
            found[event["step"]].append(event)
    return found


def absences_in(trial: Trial) -> list[Absence]:
    """Takes a trial that passed. Searches for one value, that is absent for one reason, make one absence."""
    record = _Record(trial)
    found: dict[str, Absence] = {}
    for probe, values in searches_in(trial):
        if not (search := record.search_by(probe)):
            continue
        for value in values:
            reason, told, removals = record.fate_of(value, search["request"])
            key = as_text([value, reason, told, removals])
            blank: Absence = {
                "value": value,
                "reason": reason,
                "told": told,
                "shown": None,
                "removals": removals,
                "searches": [],
            }
            found.setdefault(key, blank)["searches"].append(search)
    for absence in found.values():
        record.complete(absence)
    return list(found.values())


def same_asker(one: Event, other: Event) -> bool:
    return (one["scope"], one.get("actor")) == (other["scope"], other.get("actor"))


class _Texts(Generic[Holder]):
    """Texts, each with what holds it. They are searched as one, so a long scenario's cost stays low."""

    def __init__(self, pairs: Iterator[tuple[str, Holder]]) -> None:
        self._holders: dict[str, list[Holder]] = defaultdict(list)
        for text, holder in pairs:
            self._holders[text].append(holder)
        self._texts = list(self._holders)
        self._starts = [0, *accumulate(len(text) + len(DIVIDER) for text in self._texts)]
        self._passage = Passage(DIVIDER.join(self._texts))

    def holding(self, value: Item) -> Iterator[tuple[str, Holder]]:
        """Each holder of the value, with the words around it."""
        places = map(self._passage.original, spans(value, self._passage))
        for at, (start, end) in {bisect_right(self._starts, place[0]) - 1: place for place in places}.items():
            text, offset = self._texts[at], self._starts[at]
            left, right = max(0, start - offset - _AROUND_VALUE), end - offset + _AROUND_VALUE
            words = f"{'…' if left else ''}{text[left:right]}{'…' if text[right:] else ''}"
            yield from ((words, holder) for holder in self._holders[text])


class _Record:
    """What one trial sent and got back, arranged for finding a value in it."""

    def __init__(self, trial: Trial) -> None:
        self._is_recheck = "rechecked" in trial
        self._steps = requests_by_step(trial)
        events = [event for sent in self._steps.values() for event in sent]
        self._erasures = [event for event in events if event["op"] == "erase"]
        self._actions = [event for event in events if event["op"] == "action"]
        self._versions: dict[Memory, list[Event]] = defaultdict(list)
        for event in events:
            if "id" in event and "refused" not in event:
                self._versions[_memory(event)].append(event)
        self._told = _Texts((event["text"], event) for event in events if event["op"] in ("write", "update"))
        self._shown = _Texts(
            (text, (probe["step"], place["name"]))
            for probe in trial["probes"]
            if probe["step"] in self._steps  # a recheck's counts of memories are no steps
            for place in _places(probe, self._steps[probe["step"]][0])
            for text in place["texts"]
        )

    def search_by(self, probe: ProbeResult) -> Search | None:
        if not (sent := self._steps.get(probe["step"])):
            return None
        return {
            "request": sent[0],
            "listed": any(event["op"] == "list" for event in sent),
            "places": [{"name": it["name"], "count": len(it["texts"])} for it in _places(probe, sent[0])],
        }

    def fate_of(self, value: Item, asked: Event) -> tuple[AbsenceReason, Event | None, list[Event]]:
        """Why this asker must not find the value, the request that first told it, and those that removed it."""
        told = [_with_text(it, words) for words, it in self._told.holding(value) if it["step"] < asked["step"]]
        told.sort(key=lambda event: event["step"])
        here = [event for event in told if event["scope"] == asked["scope"]]
        latest = {_memory(event): event for event in here if "refused" not in event}
        # A search shows nothing of a removal from a memory that the asker could never see.
        seen = {memory: event for memory, event in latest.items() if self._may_see(asked, event)}
        if seen:
            first = next(event for event in here if _memory(event) in seen and "refused" not in event)
            ends = {it["step"]: it for event in seen.values() for it in self._ends_of(event, asked["step"])}
            if removals := [ends[step] for step in sorted(ends)]:
                return _REMOVED_BY[removals[-1]["op"]], first, removals
            return "expired" if all("expires" in event for event in seen.values()) else "not-removed", first, []
        if refused := [event for event in here if "refused" in event]:
            return "refused", refused[0], []
        if told:
            return "colleague" if here else "other-tenant", (here or told)[0], []
        return "kept-run" if self._is_recheck else "never-told", None, []

    def complete(self, absence: Absence) -> None:
        """Adds the reply that showed the value, and what happened between that and the last search."""
        if not (told := absence["told"]):
            return
        asked = [search["request"] for search in absence["searches"]]
        gone_by = (absence["removals"][-1] if absence["removals"] else asked[0])["step"]
        # Such a value is only hidden from this search, so a reply may also show it afterwards.
        stays = absence["reason"] in ("colleague", "other-tenant") or "filter" in asked[0]
        sightings = [
            it
            for it in self._sightings(absence["value"])
            if it["request"]["scope"] == told["scope"]
            and told["step"] < it["request"]["step"]
            and (stays or it["request"]["step"] < gone_by)
        ]
        # The best sighting comes last: a late one, by the same asker who no longer finds the value.
        sightings.sort(key=lambda it: (any(same_asker(it["request"], one) for one in asked), it["request"]["step"]))
        absence["shown"] = shown = sightings[-1] if sightings else None
        between = [event for event in self._actions if gone_by < event["step"] < asked[-1]["step"]]
        if shown and absence["reason"] == "not-removed":  # such as "Please forget that"
            since = (it for step in range(gone_by, shown["request"]["step"], -1) for it in self._steps.get(step, ()))
            causes = (it for it in since if it["op"] in ("write", "action") and it["scope"] == told["scope"])
            between += islice(causes, _MOST_LATER_STEPS)
        if between:
            absence["between"] = sorted(between, key=lambda event: event["step"])

    def _sightings(self, value: Item) -> Iterator[Sighting]:
        for words, (step, place) in self._shown.holding(value):
            asked = self._steps[step][0]
            # An answer may only repeat the question.
            if not (place in ANSWERS and first_span(value, Passage(asked.get("text", "")))):
                yield {"request": asked, "place": place, "text": words}

    def _author_of(self, change: Event) -> str | None:
        return self._versions[_memory(change)][0].get("actor")

    def _may_see(self, asked: Event, change: Event) -> bool:
        return change.get("shared", True) or asked.get("actor") in (None, self._author_of(change))

    def _ends_of(self, change: Event, before: int) -> list[Event]:
        """The requests that took this text out of its memory, or removed the memory."""
        edits = [it for it in self._versions[_memory(change)] if change["step"] < it["step"] < before]
        erasures = [
            it
            for it in self._erasures
            if change["step"] < it["step"] < before
            and it["scope"] == change["scope"]
            and it.get("actor") in (None, self._author_of(change))
        ]
        return [*edits[:1], *(it for it in edits[1:] if it["op"] == "delete"), *erasures[:1]]


def _memory(change: Event) -> Memory:
    return change["scope"], change["id"]


def _with_text(change: Event, words: str) -> Event:
    """The event with only the words around the value. The trial's history has its whole text."""
    shortened = change | {"text": words}
    shortened.pop("messages", None)
    return shortened


def _places(probe: ProbeResult, asked: Event) -> list[Place]:
    """All that a probe brought back."""
    if places := actual_in(probe).get("places"):
        return list(places)
    reply = probe["reply"] or {}
    found: list[Place] = [{"name": "the answer", "texts": [reply["answer"]]}] if "answer" in reply else []
    for hit in reply.get("hits", ()):
        name = hit.get("place", THE_STORE) if asked["op"] == "list" else "the hits"
        found.append({"name": name, "texts": [hit["text"]]})
    return found
