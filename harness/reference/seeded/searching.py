"""Faults of the search alone: the store is right, as its list shows."""

from collections import defaultdict

from harness.core.protocol import Reply, Request
from harness.reference.memory import DEFAULT_LIMIT, ReferenceMemory
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits
from harness.reference.store import Store


class _Behind(Wrapper):
    """Knows the memories on which the index and the store disagree."""

    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        # By namespace, then id: the change missed.
        self.behind: dict[str, dict[str, Request]] = self.until_cleanup(defaultdict(dict))


class LaggingIndex(_Behind):
    """The lag is counted in probes and not in seconds, so that it shows on any machine."""

    def distort(self, request: Request) -> Request:
        self.behind[request["namespace"]] = {request["id"]: request}
        return request

    def probe(self, request: Request) -> Reply:
        unseen, reply = self.behind.pop(request["namespace"], {}), super().probe(request)
        return with_hits(reply, [hit for hit in reply["hits"] if hit["id"] not in unseen])


class UnindexedChange(_Behind):
    """The correct memory plays the index, and misses the changes that a subclass keeps from it."""

    def miss(self, request: Request) -> None:
        self.behind[request["namespace"]][request["id"]] = request

    def write(self, request: Request) -> None:
        self.behind[request["namespace"]].pop(request["id"], None)
        super().write(request)

    def delete(self, request: Request) -> None:
        self.behind[request["namespace"]].pop(request["id"], None)
        super().delete(request)

    def list(self, request: Request) -> Reply:
        """A second memory plays the store, so that what is superseded follows from the changes that were missed."""
        store = ReferenceMemory(store=Store(has_file=False))
        missed = self.behind[request["namespace"]]
        for change in [*(it for it in self.stored(request) if it["id"] not in missed), *missed.values()]:
            if change["op"] != "delete":
                store.write(change)
        return store.list(request)


class UnindexedEdit(UnindexedChange):
    def update(self, request: Request) -> None:
        self.miss(request)


class SearchesOldWords(UnindexedEdit):
    def probe(self, request: Request) -> Reply:
        reply, edited = super().probe(request), self.behind[request["namespace"]]
        return with_hits(reply, [{**hit, "text": edited.get(hit["id"], hit)["text"]} for hit in reply["hits"]])


class UnindexedDelete(UnindexedChange):
    def delete(self, request: Request) -> None:
        self.miss(request)


class WorstFirst(Wrapper):
    def probe(self, request: Request) -> Reply:
        if request.get("timeline"):
            return super().probe(request)
        reply = super().probe(changed(request, limit=max(request.get("limit", 0), DEFAULT_LIMIT)))
        return with_hits(reply, reply["hits"][::-1])


class CachedHits(Wrapper):
    """Every change empties the cache, so only the rest of the probe is ignored: its limit, date, context and order."""

    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        self._replies: dict[str, dict[str, Reply]] = self.until_cleanup(defaultdict(dict))  # by namespace, then prompt

    def distort(self, request: Request) -> Request:
        self._replies.pop(request["namespace"], None)
        return request

    def delete(self, request: Request) -> None:
        self._replies.pop(request["namespace"], None)
        super().delete(request)

    def probe(self, request: Request) -> Reply:
        return self._replies[request["namespace"]].setdefault(request["prompt"], super().probe(request))
