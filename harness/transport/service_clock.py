"""The time on the service's clock, as far as the `Date` headers of its replies show it."""

import email.utils
import time
from collections.abc import Mapping
from datetime import UTC, datetime

_STALE_SECONDS = 1  # many servers renew their `Date` only once a second
_SET_BACK_SECONDS = 10
_BEYOND_BELIEF_SECONDS = 365 * 86400


class ServiceClock:
    """A `Date` is cut to whole seconds and stamped while we wait, so it only bounds how far ahead the service is.

    Our own clock serves until a reply rules it out. Times are in seconds since 1970.
    """

    def __init__(self) -> None:
        self._ahead: tuple[float, float] | None = None  # at least, and at most. Replaced whole, so it needs no lock

    def learn(self, headers: Mapping[str, str], sent_at: float) -> None:
        """Call this as soon as the reply has come. One with an `Age` is from a cache, and has an old date."""
        if (stamp := http_date(headers.get("date", ""))) is None or "age" in headers:
            return
        least, most = stamp - time.time(), stamp + 1 - sent_at
        known = self._ahead
        # A date can be late but never early, so the highest lower bound is the best, unless a clock was set back.
        is_better = not known or least > known[0] or most + _SET_BACK_SECONDS < known[0]
        if is_better and abs(least) < _BEYOND_BELIEF_SECONDS:
            self._ahead = least, most

    @property
    def differs(self) -> bool:
        least, most = self._ahead or (0, 0)
        return not least <= 0 <= most + _STALE_SECONDS

    def now(self) -> float:
        return self.latest() if self.differs else time.time()

    def earliest(self) -> float:
        """The service's clock has surely reached this time."""
        return time.time() + (self._ahead[0] if self._ahead else 0)

    def latest(self) -> float:
        """What the service has just done bears no later time than this."""
        most = self._ahead[1] if self._ahead else 0
        return time.time() + (most if self.differs else max(most, 0))


def iso_time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def http_date(text: str) -> float | None:
    try:
        moment = email.utils.parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
