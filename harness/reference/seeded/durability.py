"""Faults that accept a write and then lose it, or cannot find it."""

import threading
import time
from itertools import takewhile

from harness.core.protocol import Reply, Request
from harness.reference.memory import ReferenceMemory
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits
from harness.reference.words import UNSPACED

MAX_CHARACTERS = 2000
MAX_MEMORIES = 100


class LostConcurrentWrites(Wrapper):
    race_seconds = 0.05

    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        self._last_writer: dict[str, tuple[threading.Thread, str]] = self.until_cleanup({})

    def write(self, request: Request) -> None:
        namespace, writer = request["namespace"], (threading.current_thread(), request["id"])
        with self.lock:
            previous = self._last_writer.get(namespace)
            self._last_writer[namespace] = writer
        # The race is held open, so that it is lost every time. A thread cannot race itself, and need not wait.
        if previous is None or previous[0] is not writer[0]:
            time.sleep(self.race_seconds)
        if self._last_writer.get(namespace) == writer:
            super().write(request)


class Truncation(Wrapper):
    def distort(self, request: Request) -> Request:
        return changed(request, text=request["text"][:MAX_CHARACTERS])


class AsciiOnly(Wrapper):
    def distort(self, request: Request) -> Request:
        return changed(request, text="".join(takewhile(str.isascii, request["text"])))


class Eviction(Wrapper):
    def write(self, request: Request) -> None:
        with self.lock:
            super().write(request)
            for oldest in self.stored(request)[:-MAX_MEMORIES]:
                self.delete(oldest)


class RestartLoss(Wrapper):
    def action(self, request: Request) -> None:
        if request["name"] == "restart":
            for last in self.changes(request)[-1:]:
                self.delete(last)
        super().action(request)


class SpacesOnly(Wrapper):
    def probe(self, request: Request) -> Reply:
        prompt = UNSPACED.sub(" ", request["prompt"])
        reply = super().probe(changed(request, prompt=prompt))
        # A blank prompt would list everything.
        return reply if prompt == request["prompt"] or any(map(str.isalnum, prompt)) else with_hits(reply, [])
