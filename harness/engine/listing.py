"""Says whether a list of hits can show that a value is absent. What it does hold is evidence in any case."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import filterfalse, islice
from typing import Any

from harness.contract.items import Item, first_span, inflected, may_appear, name_of
from harness.contract.protocol import Hit, Reply, cut_short, hits_by_place
from harness.engine.entries import is_a_blank_form
from harness.engine.namespaces import Namespace
from harness.engine.text_index import TextIndex
from harness.engine.writes import Writes, is_mostly_in, words_in
from harness.scenario.steps import Party
from harness.text.display import quoted
from harness.text.matching import normalise
from harness.text.passage import Passage

_USUAL_PAGE_SIZES = (10, 20, 25, 30, 32, 64, 128, 256, 512)  # and every multiple of 50
_SMALLEST_PAGE = 3
MAY_BE_A_PAGE = "may be the size of a page"  # the doubt about a list that gave no sign of being partial
_PAGE = "it has exactly {:,}, which " + MAY_BE_A_PAGE


class Vocabulary:
    """The texts and words of an attempt's writes, filler included."""

    def __init__(self, writes: Writes) -> None:
        self._writes, self._read = writes, 0
        self._texts: set[str] = set()
        self._labels: set[str] = set()
        self._words: set[str] = set()
        self.longest_list = 0  # a shorter list than one seen before has not stopped at the end of a page
        # By scope and word, the fields of each write that has it.
        self.users: dict[str, dict[str, list[dict[str, Any]]]] = defaultdict(lambda: defaultdict(list))

    def catch_up(self) -> None:
        for source, _, fields in self._writes.log[self._read :]:
            self._texts.add(normalise(fields["text"]))
            self._labels.update(normalise(fields[key]) for key in ("id", "entity", "attribute") if key in fields)
            self._words |= (words := _words(fields["text"]))
            for word in words:
                self.users[source.scope][word].append(fields)
        self._read = len(self._writes.log)

    def doubt_about(self, hits: Sequence[Hit]) -> str | None:
        """Why the hits' texts may not be those of the memories, if so."""
        said = [normalise(hit["text"]) for hit in hits]
        if said and not any(map(self._reads_like_a_memory, said)):
            return "none of its texts reads like a memory that was written, so 'text' may be mapped to the wrong field"
        if any(it.endswith(("...", "…")) and it not in self._texts for it in said):
            return "its texts are shortened"
        return None

    def _reads_like_a_memory(self, said: str) -> bool:
        """A memory that was reworded may keep only a name, but it is still a sentence and no label."""
        words = _words(said)
        shared = len(words & self._words)
        is_reworded = shared > 1 or (shared == 1 and len(said.split()) > 3)
        return said in self._texts or (said not in self._labels and is_reworded)


class Listing:
    """A namespace's list, read once for all the probes that failed on it."""

    def __init__(
        self, reply: Reply, asker: Party, namespace: Namespace, writes: Writes, vocabulary: Vocabulary
    ) -> None:
        self._reply, (self._hits, *self._further) = reply, hits_by_place(reply).values()
        if is_a_blank_form(self._hits):
            self._hits = []
        self._asker, self._namespace, self._writes, self._vocabulary = asker, namespace, writes, vocabulary
        self._words = {word for hit in self._hits for word in _words(hit["text"])}
        self._users = vocabulary.users[asker.scope]
        # Of its own memories the list must be whole. Whether it shows those that others share is up to the system.
        self._live = [it for it in namespace.memories if asker.member in (None, namespace.fields[it].get("actor"))]
        vocabulary.catch_up()
        vocabulary.longest_list = max(vocabulary.longest_list, len(self._hits))
        self.index: TextIndex[Hit] = TextIndex()
        for hit in reply["hits"]:
            self.index.add(with_labels(hit), hit)

    def doubt(self, fixed_numbers: Collection[int], found: Sequence[Hit], gone: Sequence[Item] = ()) -> str | None:
        """Why it may be incomplete, if so. `found` has what the search rightly returned.

        `fixed_numbers` are those that the adapter's request always carries. Any of them may be a limit.
        A memory that names a value of `gone` is rightly missing.
        """
        count, may_go_on = len(self._hits), "noMoreHits" not in self._reply
        may_be_a_page = may_go_on and count and count >= self._vocabulary.longest_list
        sizes = [len(hits) for hits in self._further if may_go_on and hits[1:]] + ([count] if may_be_a_page else [])
        if page_sizes := [it for it in sizes if it in fixed_numbers or it in _USUAL_PAGE_SIZES or it % 50 == 0]:
            return cut_short(self._reply) or _PAGE.format(page_sizes[0])
        if doubt := cut_short(self._reply) or self._doubt_about_texts:
            return doubt
        if any(map(self._lacks, found)):
            return "it lacks a memory that the search finds"
        return _PAGE.format(count) if may_be_a_page and self._may_be_capped(gone) else None

    def lacks_any(self, shown: Iterable[Item]) -> str | None:
        """Says which value it lacks, of those that probes have found and that a live memory has."""
        for value in (it for it in shown if not any(self.index.holding(it))):
            is_reworded = any(any(inflected(value, Passage(hit["text"]))) for hit in self._reply["hits"])
            lasting = (it for it in map(self._namespace.fields.__getitem__, self._live) if "expires" not in it)
            if not is_reworded and any(first_span(value, Passage(it["text"])) for it in lasting):
                return f"it lacked {name_of(value)}, which a probe found"
        return None

    def omission(self, gone: Sequence[Item]) -> str | None:
        """Says which write a very short list lacks. Either the store lost it, or the list is wrong."""
        count = len(self._hits)
        if not self._vocabulary.longest_list <= count < _SMALLEST_PAGE or (count and "noMoreHits" in self._reply):
            return None
        gaps = list(islice(filterfalse(self._may_have_given_way, self._gaps(gone)), 2))
        # A system that rewords what it is told also chooses what to keep, so one gap says little.
        is_verbatim = all(self._writes.has_text(hit["text"]) for hit in self._hits)
        return f"it lacks {quoted(gaps[0]['text'])}, which was written" if gaps[0 if is_verbatim else 1 :] else None

    def _may_have_given_way(self, fields: dict[str, Any]) -> bool:
        """Whether a memory may have expired, or a listed one may have replaced it."""
        words = _words(fields["text"])
        rivals = (hit for hit in self._hits if "attribute" in fields or is_mostly_in(words, _words(hit["text"])))
        return "expires" in fields or any(rivals)

    @cached_property
    def _doubt_about_texts(self) -> str | None:
        return self._vocabulary.doubt_about(self._hits)

    def _may_be_capped(self, gone: Sequence[Item]) -> bool:
        """A list may stop at any number. Only one gap, between an older and a newer memory, does not look like that."""
        if len(self._hits) < _SMALLEST_PAGE:
            return False
        gaps = self._first_gaps(gone) if gone else self._first_gaps_of_all
        return len(gaps) > 1 or any(gap in (self._live[0], self._live[-1]) for gap in gaps)

    @cached_property
    def _first_gaps_of_all(self) -> list[str]:
        return self._first_gaps(())

    def _first_gaps(self, gone: Sequence[Item]) -> list[str]:
        return [it["id"] for it in islice(self._gaps(gone), 2)]

    def _gaps(self, gone: Sequence[Item]) -> Iterator[dict[str, Any]]:
        """The live memories that no hit stands for. Of a conversation, a system may rightly keep nothing."""
        traced = {self._writes.memory_of(self._asker, hit) for hit in self._hits}
        texts = {normalise(hit["text"]) for hit in self._hits}
        untraced = (self._namespace.fields[memory] for memory in self._live if memory not in traced)
        stated = (it for it in untraced if "messages" not in it and normalise(it["text"]) not in texts)
        missing = (it for it in stated if not self._has_reworded(_words(it["text"])))
        return (it for it in missing if not any(may_appear(item, Passage(it["text"])) for item in gone))

    def _has_reworded(self, words: set[str]) -> bool:
        """The list has a word that sets a memory apart. For a repeat, which has none, one hit has most of them."""
        if telling := {word for word in words if len(self._users[word]) == 1}:
            return not telling.isdisjoint(self._words)
        return any(is_mostly_in(words, _words(hit["text"])) for hit in self._hits)

    def _lacks(self, hit: Hit) -> bool:
        """Whether a hit is a live memory, word for word or reworded, that the list does not have."""
        text, words = normalise(hit["text"]), _words(hit["text"])
        own = {word for word in words if any(self._live_with(word))}
        if not (unlisted := own - self._words):
            return False
        rarest = min(unlisted, key=lambda word: len(self._users[word]))
        if any(normalise(fields["text"]) == text for fields in self._live_with(rarest)):
            return True
        return is_mostly_in(words, own) and is_mostly_in(own, unlisted)

    def _live_with(self, word: str) -> Iterator[dict[str, Any]]:
        """The fields of the asker's live memories that have a word."""
        live, latest = self._namespace.memories, self._namespace.fields
        own = (it for it in reversed(self._users[word]) if it.get("actor") == self._asker.member)
        return (it for it in own if it["id"] in live and latest[it["id"]] is it)


def with_labels(hit: Hit) -> str:
    """All the words that a hit keeps: its text, and what its labels add to that."""
    labels = [it for it in (hit.get("entity"), hit.get("source")) if it and it not in hit["text"]]
    return f"{hit['text']} ({', '.join(labels)})" if labels else hit["text"]


def _words(text: str) -> set[str]:
    return set(words_in(normalise(text)))
