"""Turns a list of the store into evidence, in the light of what one attempt has written and its probes have found."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence

from harness.capture.question import Derived
from harness.contract.items import Item, first_span
from harness.contract.protocol import Hit, Reply, hits_by_place, memories_in
from harness.contract.rules import Bound, Evidence, is_above, within
from harness.engine.entries import entries_in, is_a_blank_form
from harness.engine.leaks import LeakFinder
from harness.engine.listing import Listing, Vocabulary, with_labels
from harness.engine.namespaces import Namespace
from harness.engine.scoring import Further, place
from harness.engine.writes import Writes
from harness.scenario.steps import Party, Probe, Scenario, never_named_by, required_by
from harness.text.display import quoted
from harness.text.passage import Passage
from harness.transport.adapter import Traits

_OF_THE_STORE = {"hitCount", "invented", "nowhere"}  # the checks that read no hit's text from the reply
_MOST_SHOWN = 20  # of the values that probes found, the latest are sought in a list


class StoreReader:
    def __init__(
        self, scenario: Scenario, traits: Traits, namespaces: Mapping[str, Namespace], writes: Writes, leaks: LeakFinder
    ) -> None:
        self._traits, self._namespaces, self._writes, self._leaks = traits, namespaces, writes, leaks
        self.vocabulary = Vocabulary(writes)
        # By asker and the number of writes so far, since any write may replace a value or ask to forget it.
        self._shown: dict[tuple[Party, int], deque[Item]] = defaultdict(lambda: deque(maxlen=_MOST_SHOWN))
        # A `nowhere` with no required value beside it has nothing to show that the list works.
        self._untried = [
            value for it in scenario.probes if not required_by(it) for value in it.expect.get("nowhere", ())
        ]
        self._blind_spot: str | None = None  # what the list lacked when it was tried

    def listing(self, probe: Probe, listed: Reply) -> Listing:
        return Listing(listed, probe.asker, self._namespaces[probe.scope], self._writes, self.vocabulary)

    def note_shown(self, probe: Probe, reply: Reply) -> None:
        """Notes the required values that a reply shows to be held, since a whole list has them too."""
        if "asOf" not in probe.fields and "timeline" not in probe.fields:  # a list need not have the past
            said = Passage("\n".join([reply.get("answer", ""), *(hit["text"] for hit in reply.get("hits", ()))]))
            unasked = (it for it in required_by(probe) if not first_span(it, Passage(probe.fields["prompt"])))
            self._shown_to(probe).extend(it for it in unasked if first_span(it, said))

    def needs_a_try(self, probe: Probe) -> bool:
        """Whether to read the list now, while a value that must later be nowhere is present. It says so only once."""
        if self.vocabulary.longest_list or not any(it in self._untried for it in self._shown_to(probe)):
            return False
        self._untried = []
        return True

    def note_try(self, probe: Probe, listed: Reply) -> None:
        """A list that lacks a value while it is present cannot show later that it is gone."""
        self._blind_spot = self.listing(probe, listed).lacks_any(self._shown_to(probe))

    def doubt_about_absence(self, probe: Probe, listed: Reply) -> str | None:
        listing = self.listing(probe, listed)
        return listing.doubt(self._traits.list_numbers, (), never_named_by(probe)) or self._omission(probe, listing)

    def read(self, probe: Probe, listed: Reply, further: Further, found: Sequence[Hit] = ()) -> Reply:
        """Notes what a list holds, and returns it marked as partial if it may be. `found` is what a search gave."""
        listing = self.listing(probe, listed)
        doubt = listing.doubt(self._traits.list_numbers, found, never_named_by(probe))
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

    def _shown_to(self, probe: Probe) -> deque[Item]:
        return self._shown[probe.asker, len(self._writes.log)]

    def _omission(self, probe: Probe, listing: Listing) -> str | None:
        gone = never_named_by(probe)
        held = (it for it in self._shown_to(probe) if it not in gone)
        return self._blind_spot or listing.lacks_any(held) or listing.omission(gone)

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
