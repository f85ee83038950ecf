"""Faults of the answer alone: the hits beside it are right."""

from collections import defaultdict

from harness.core.protocol import Reply, Request
from harness.reference.memory import ReferenceMemory
from harness.reference.seeded.wrapper import Wrapper


class IgnoredHits(Wrapper):
    def probe(self, request: Request) -> Reply:
        return {**super().probe(request), "answer": "I do not know."}


class CachedAnswer(Wrapper):
    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        self._answers: dict[str, dict[str, str]] = self.until_cleanup(defaultdict(dict))  # by namespace, then prompt

    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        fresh = "\n".join(hit["text"] for hit in reply["hits"])
        cached = self._answers[request["namespace"]].setdefault(request["prompt"], fresh)
        return reply if cached == fresh else {**reply, "answer": cached}
