"""Faults that filter after they cut, so that what a probe may not see still takes a place in its result."""

from collections import defaultdict

from harness.core.protocol import Reply, Request
from harness.reference.memory import DEFAULT_LIMIT, ReferenceMemory
from harness.reference.seeded.isolation import trial_of
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits
from harness.reference.store import Store

OVER_FETCH = 3


class _FiltersLate(Wrapper):
    def rows(self, probe: Request) -> list[Request]:
        """What the search ranks, or nothing if no right hit can lose its place."""
        raise NotImplementedError

    def probe(self, request: Request) -> Reply:
        reply, places = super().probe(request), OVER_FETCH * request.get("limit", DEFAULT_LIMIT)
        rows = self.rows(request)
        if len(rows) <= places or request.get("timeline"):
            return reply
        # A second memory plays the index, which knows of no tenant, time, project or newer value.
        index = ReferenceMemory(store=Store(has_file=False))
        for number, row in enumerate(rows):
            bare = changed(row, expires=None, appliesTo=None, attribute=None)
            index.write(changed(bare, namespace=request["namespace"], id=str(number)))
        fetched = {hit["text"] for hit in index.probe(changed(request, limit=places, asOf=None))["hits"]}
        return with_hits(reply, [hit for hit in reply["hits"] if hit["text"] in fetched])


class RemovedTakePlaces(_FiltersLate):
    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        self._removed: dict[str, list[Request]] = self.until_cleanup(defaultdict(list))  # by namespace

    def update(self, request: Request) -> None:
        self._removed[request["namespace"]] += self.versions(request)[-1:]
        super().update(request)

    def delete(self, request: Request) -> None:
        self._removed[request["namespace"]] += self.versions(request)[-1:]
        super().delete(request)

    def rows(self, probe: Request) -> list[Request]:
        removed = self._removed.get(probe["namespace"], [])
        spare_places = (OVER_FETCH - 1) * probe.get("limit", DEFAULT_LIMIT)
        return [*removed, *self.stored(probe)] if len(removed) > spare_places else []


class HiddenTakePlaces(_FiltersLate):
    def rows(self, probe: Request) -> list[Request]:
        stored = self.stored(probe)
        may_hide = "asOf" in probe or any(row.keys() & {"expires", "appliesTo", "attribute"} for row in stored)
        return stored if may_hide else []


class NeighboursTakePlaces(_FiltersLate):
    def rows(self, probe: Request) -> list[Request]:
        names = [name for name in self.namespaces() if trial_of(name) == trial_of(probe["namespace"])]
        return [row for name in names for row in self.stored(changed(probe, namespace=name))] if names[1:] else []
