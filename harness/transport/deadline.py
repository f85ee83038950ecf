"""Time limits: of one try of an operation, of a run that is ending, and between requests."""

import math
import threading
import time
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import Any

from harness.transport.failure import Failure

# Every wait wakes this often, in seconds, to see whether the run is ending.
TICK = 0.05


class Cutoff:
    """A moment after which no deadline that shares it may go on. It can only move closer."""

    def __init__(self) -> None:
        self.at = math.inf

    def set(self, seconds: float) -> None:
        self.at = min(self.at, time.monotonic() + seconds)

    def has_passed(self) -> bool:
        return time.monotonic() >= self.at


class Deadline:
    """The total time of one try. It also serves as that try's stopwatch."""

    def __init__(self, seconds: float, cutoff: Cutoff, *, jumps_queue: bool = False) -> None:
        self.seconds, self._cutoff = seconds, cutoff
        self.jumps_queue = jumps_queue  # its first request does not wait for the rate limit
        self._started = time.monotonic()
        self._left_out = 0.0

    def elapsed(self) -> float:
        return time.monotonic() - self._started - self._left_out

    def leave_out(self, since: float) -> None:
        """The time since then still uses up the deadline, but is no part of the system's latency."""
        self._left_out += time.monotonic() - since

    def left(self) -> float:
        return min(self._started + self.seconds, self._cutoff.at) - time.monotonic()

    def expired(self) -> Failure:
        if self._cutoff.has_passed():
            return Failure("stopped", "the run was stopped")
        return Failure("timeout", f"no complete reply within {self.seconds:g}s")

    def require_time_to_send(self) -> None:
        if self.left() <= 0:
            raise replace(self.expired(), was_sent=False)

    def sleep(self, seconds: float) -> None:
        """Returns early when the time is up."""
        wake = time.monotonic() + seconds
        while (pause := min(wake - time.monotonic(), self.left(), TICK)) > 0:
            time.sleep(pause)

    def wait_for(self, future: Future[Any]) -> bool:
        """Whether the future is done before the time is up."""
        while (left := self.left()) > 0:
            if wait([future], min(left, TICK)).done:
                return True
        return future.done()

    def stand_still(self, since: float, until: float) -> None:
        """Waits for `until`, then gives back all the time after `since`. Our own queues must not use up a deadline."""
        while (pause := min(until, self._cutoff.at) - time.monotonic()) > 0:
            time.sleep(min(pause, TICK))
        self._started += time.monotonic() - since


class RateLimit:
    """Spaces requests evenly, across all threads."""

    def __init__(self, per_second: float | None) -> None:
        self._gap = 1 / per_second if per_second else 0
        self._next = 0.0
        self._queue, self._lock = threading.Lock(), threading.Lock()

    def wait_turn(self, deadline: Deadline) -> None:
        if self._gap and deadline.jumps_queue:
            # Spaced out, writes that should race would not. The requests after them make up for it.
            deadline.jumps_queue = False
            self._take_turn(deadline)
        elif self._gap:
            since = time.monotonic()
            # No turn is booked ahead: when a run stops, those of its dropped requests would hold up the clean-up.
            with self._queue:
                deadline.stand_still(since, self._next)
                self._take_turn(deadline)
        deadline.require_time_to_send()

    def _take_turn(self, deadline: Deadline) -> None:
        with self._lock:
            if deadline.left() > 0:
                self._next = max(self._next, time.monotonic()) + self._gap
