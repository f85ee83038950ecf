"""How a run is set up, and how it is told to end."""

import time
from dataclasses import dataclass

from harness.transport.adapter import DEFAULT_TIMEOUT
from harness.transport.deadline import TICK, Cutoff
from harness.transport.failure import Failure

DEFAULT_RETRIES = 2
SECONDS_TO_CLEAN = 15

# A write that is cut off could land after its clean-up, so requests under way get a moment to finish.
_SECONDS_TO_FINISH = 1.5


@dataclass(frozen=True)
class Settings:
    retries: int = DEFAULT_RETRIES
    keep: bool = False
    max_time: float | None = None
    judge: str | None = None
    judge_timeout: float = DEFAULT_TIMEOUT


class Stop:
    """Plain attributes and no lock, because a signal handler calls `request`."""

    def __init__(self) -> None:
        self.reason: str | None = None
        self.work = Cutoff()
        self.cleanup = Cutoff()

    def request(self, reason: str, seconds_to_clean: float = SECONDS_TO_CLEAN) -> None:
        self.work.set(min(_SECONDS_TO_FINISH, seconds_to_clean))
        self.cleanup.set(seconds_to_clean)
        self.reason = self.reason or reason

    def check(self) -> None:
        if self.reason:
            raise Failure("stopped", self.reason)

    def sleep(self, seconds: float) -> None:
        wake = time.monotonic() + seconds
        while not self.reason and (left := wake - time.monotonic()) > 0:
            time.sleep(min(left, TICK))
        self.check()
