"""Faults of time."""

from datetime import UTC, datetime, timedelta

from harness.core.protocol import Reply, Request
from harness.reference.record import instant
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits


class IngestionOrder(Wrapper):
    _latest = datetime.min.replace(tzinfo=UTC)

    def distort(self, request: Request) -> Request:
        # Tied times would give no order at all, where this fault should give a wrong one.
        self._latest = max(datetime.now(UTC), self._latest + timedelta(microseconds=1))
        return changed(request, at=self._latest.isoformat())


class IgnoreOffset(Wrapper):
    def distort(self, request: Request) -> Request:
        return changed(request, at=_as_utc(request.get("at")))

    def probe(self, request: Request) -> Reply:
        return super().probe(changed(request, asOf=_as_utc(request.get("asOf"))))


class IgnoreExpiryOffset(Wrapper):
    def distort(self, request: Request) -> Request:
        return changed(request, expires=_as_utc(request.get("expires")))


def _as_utc(time: str | None) -> str | None:
    return None if time is None else instant(time).replace(tzinfo=UTC).isoformat()


class ErasedHistory(Wrapper):
    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        if not request.get("timeline") and "asOf" not in request:
            return reply
        everything = changed(request, prompt="", timeline=None, asOf=None, limit=len(self.changes(request)))
        current = {hit["text"] for hit in super().probe(everything)["hits"]}
        return with_hits(reply, [hit for hit in reply["hits"] if hit["text"] in current])
