"""Faults of a limit that nobody asked for. The store keeps everything, as its list shows."""

from harness.core.protocol import Reply, Request
from harness.reference.seeded.wrapper import Wrapper, with_hits

SEARCHED_MEMORIES = 100
EDITABLE_MEMORIES = 20
MAX_HITS = 6


class SearchesNewest(Wrapper):
    window = SEARCHED_MEMORIES

    def probe(self, request: Request) -> Reply:
        unsearched = {memory["id"] for memory in self.stored(request)[: -self.window]}
        reply = super().probe(request)
        return with_hits(reply, [hit for hit in reply["hits"] if hit["id"] not in unsearched])


class EditsNewest(Wrapper):
    window = EDITABLE_MEMORIES

    def update(self, request: Request) -> None:
        if self._finds(request):
            super().update(request)

    def delete(self, request: Request) -> None:
        if self._finds(request):
            super().delete(request)

    def _finds(self, request: Request) -> bool:
        return all(memory["id"] != request["id"] for memory in self.stored(request)[: -self.window])


class CappedHits(Wrapper):
    window = MAX_HITS

    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        return with_hits(reply, reply["hits"][: self.window])
