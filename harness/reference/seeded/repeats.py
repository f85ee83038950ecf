"""Faults that take a text for a repeat of another, though the two differ in the one thing that matters."""

import unicodedata
from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache

from harness.core.protocol import Hit, Reply, Request
from harness.reference.memory import ReferenceMemory
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits
from harness.reference.words import fold, terms, words

HASHED_CHARACTERS = 60
SHARED_WORDS = 0.8
COMPARED_MEMORIES = 5


class _DropsByKey(Wrapper):
    """Drops a write whose key is that of another text in the store. An exact repeat is left to `ignore-repeat`."""

    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        # By namespace, then key.
        self._first: dict[str, dict[Hashable, Request]] = self.until_cleanup(defaultdict(dict))

    def key(self, text: str) -> Hashable:
        raise NotImplementedError

    def write(self, request: Request) -> None:
        with self.lock:
            seen, key = self._first[request["namespace"]], self.key(request["text"])
            first = seen.get(key)
            if first and first["text"] != request["text"] and self.versions(first)[-1:] == [first]:
                return
            seen[key] = request
            super().write(request)


class SameKeywords(_DropsByKey):
    def key(self, text: str) -> Hashable:
        return frozenset(term.text for term in terms(text.lower()))


class SameLetters(_DropsByKey):
    def key(self, text: str) -> Hashable:
        return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


class SameOpening(_DropsByKey):
    def key(self, text: str) -> Hashable:
        return text[:HASHED_CHARACTERS]


class SimilarReplaces(Wrapper):
    def write(self, request: Request) -> None:
        with self.lock:
            for other in self.changes(request)[-COMPARED_MEMORIES:]:
                if _is_similar(other["text"], request["text"]):
                    self.delete(other)
            super().write(request)


class IgnoreSmallEdit(Wrapper):
    def update(self, request: Request) -> None:
        if not any(_is_similar(old["text"], request["text"]) for old in self.versions(request)[-1:]):
            super().update(request)


class SimilarHits(Wrapper):
    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        kept: list[Hit] = []
        for hit in reply["hits"]:
            if not any(_is_similar(better["text"], hit["text"]) for better in kept):
                kept.append(hit)
        return with_hits(reply, kept)


class MergedSpeakers(Wrapper):
    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        speakers: dict[str, str | None] = {}  # by text, of its best hit
        kept = []
        for hit in reply["hits"]:
            speaker = self.versions(changed(request, id=hit["id"]))[-1].get("speaker")
            if speakers.setdefault(hit["text"], speaker) == speaker:
                kept.append(hit)
        return with_hits(reply, kept)


def _is_similar(one: str, other: str) -> bool:
    """By the Jaccard index of their words. Equal texts do not count."""
    ones, others = _word_set(one), _word_set(other)
    return len(ones & others) >= SHARED_WORDS * len(ones | others) and fold(one) != fold(other)


@lru_cache(maxsize=1024)
def _word_set(text: str) -> frozenset[str]:
    return frozenset(words(text))
