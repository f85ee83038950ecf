"""Faults that pin a memory on the wrong entity."""

from difflib import SequenceMatcher

from harness.core.protocol import Reply, Request
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits
from harness.reference.words import fold


class MergedEntities(Wrapper):
    def distort(self, request: Request) -> Request:
        if "entity" not in request:
            return request
        known = dict.fromkeys(change["entity"] for change in self.changes(request) if "entity" in change)
        return changed(request, entity=next((n for n in known if _alike(n, request["entity"])), request["entity"]))


def _alike(one: str, other: str) -> bool:
    one, other = fold(one), fold(other)
    if one in other or other in one or set(one.split()) & set(other.split()):
        return True
    return SequenceMatcher(None, one, other).ratio() >= 0.7


class SpeakerAsEntity(Wrapper):
    def distort(self, request: Request) -> Request:
        return changed(request, entity=request.get("speaker", request.get("entity")))


class LatestEntity(Wrapper):
    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        named = [change["entity"] for change in self.changes(request) if "entity" in change]
        return with_hits(reply, [{**hit, "entity": named[-1]} for hit in reply["hits"]]) if named else reply
