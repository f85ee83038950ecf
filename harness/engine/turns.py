"""Lets a trial have the system to itself while one tenant's or member's probe follows another's.

A service that caches its last query for all tenants leaks only if no other request comes in between. Trials wait for
their turn between steps, so the wait is in no request's latency and under no request's time limit.
`pace.py` says when a trial takes a turn.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from harness.engine.control import Stop
from harness.transport.deadline import TICK


class Turns:
    """Each worker is in company (it sends requests beside others), alone (no other sends any), or away (it sends none).

    A worker gives up its place before it waits for another, so none can deadlock.
    A worker must be away while it waits for anything else that workers share, such as the tenants of a pool.
    """

    def __init__(self, stop: Stop) -> None:
        self._stop = stop
        self._company: set[int] = set()
        self._queue: list[int] = []  # the workers that want to be alone. The first goes once the company has left
        self._changed = threading.Condition()

    @property
    def is_wanted(self) -> bool:
        """Whether some worker is alone, or waits to be."""
        return bool(self._queue)

    def join(self) -> None:
        """Joins the company, after all who want to be alone have had their turn."""
        with self._changed:
            self.leave()
            while self._queue and not self._stop.reason:
                self._changed.wait(TICK)
            self._company.add(threading.get_ident())

    def be_alone(self) -> None:
        with self._changed:
            if (me := threading.get_ident()) not in self._queue:
                self.leave()
                self._queue.append(me)
            while (self._company or self._queue[0] != me) and not self._stop.reason:
                self._changed.wait(TICK)

    def leave(self) -> None:
        with self._changed:
            self._company.discard(me := threading.get_ident())
            if self._queue:
                self._queue = [other for other in self._queue if other != me]
                self._changed.notify_all()

    @contextmanager
    def in_company(self) -> Iterator[None]:
        """For requests beside a trial's steps, such as a clean-up."""
        self.join()
        try:
            yield
        finally:
            self.leave()

    @contextmanager
    def away(self) -> Iterator[None]:
        """For a pause. A worker in company leaves meanwhile, so that nobody has to wait for it."""
        steps_out = threading.get_ident() in self._company
        if steps_out:
            self.leave()
        yield
        if steps_out:
            self.join()
