"""Keeps the token that all of a run's requests share, and gets a new one when it runs out."""

import math
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from harness.transport.deadline import TICK, Deadline, RateLimit
from harness.transport.failure import Failure

_Sent = TypeVar("_Sent")

_UNAUTHORIZED = 401
_LONGEST_MARGIN = 30.0  # a token is renewed when a quarter of its life is left, or this many seconds if that is less
_SURELY_FRESH = 1.0  # the age in seconds up to which a token of unknown lifetime is taken to be valid
_PAUSE_AFTER_REFUSAL = 5.0  # so that a wrong password is not tried for every request, which could lock the account
_TOKENS_BEFORE_A_PAUSE = 4


class TokenSource(Protocol):
    def fetch(self, deadline: Deadline) -> tuple[dict[str, Any], float]:
        """The values for templates, and the seconds for which they last, or infinity. Raises Failure."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class _Token:
    values: dict[str, Any]
    received_at: float
    renew_at: float
    expires_at: float


class Login:
    """The login, and not the wire, waits for the rate limit. A token could expire while its request waited."""

    def __init__(self, source: TokenSource, names: Iterable[str], rate_limit: RateLimit) -> None:
        self._source, self.names, self.rate_limit = source, frozenset(names), rate_limit
        self._lock = threading.Lock()  # held during a login, so that many workers share one
        self._token: _Token | None = None
        self._failure: Failure | None = None
        self._failure_holds_until = -math.inf
        self._refused_in_a_row: set[float] = set()  # tokens, by `received_at`, since the last request that succeeded

    @property
    def latest(self) -> dict[str, Any]:
        return self._token.values if self._token else {}

    def send(self, attempt: Callable[[dict[str, Any]], _Sent], deadline: Deadline) -> _Sent:
        """Calls `attempt` with a token's values. A request that met a 401 had no effect, so it is safe to repeat."""
        refused: _Token | None = None
        while True:
            self.rate_limit.wait_turn(deadline)
            token = self._usable(self._in_doubt(refused) if refused else None, deadline)
            try:
                sent = attempt(token.values)
            except Failure as failure:
                if failure.status != _UNAUTHORIZED:
                    raise
                self._refused_in_a_row.add(token.received_at)
                if refused or self._is_futile(token):
                    raise replace(failure, message=f"{failure.message}, also with a new token") from None
                refused = token
            else:
                self._refused_in_a_row.clear()
                return sent

    def close(self) -> None:
        self._source.close()

    def _in_doubt(self, refused: _Token) -> _Token:
        """The token not to use for a request's last try. One that another worker fetched may have expired since."""
        latest = self._token or refused
        may_have_expired = latest.expires_at == math.inf and time.monotonic() - latest.received_at > _SURELY_FRESH
        return latest if may_have_expired else refused

    def _is_futile(self, token: _Token) -> bool:
        """A service that takes none of our tokens must not cost a login for every request."""
        is_recent = time.monotonic() - token.received_at < _PAUSE_AFTER_REFUSAL
        return is_recent and len(self._refused_in_a_row) >= _TOKENS_BEFORE_A_PAUSE

    def _usable(self, refused: _Token | None, deadline: Deadline) -> _Token:
        since = time.monotonic()
        if (token := self._token) and token is not refused and since < token.renew_at:
            return token
        while not self._lock.acquire(timeout=TICK):
            if deadline.left() <= 0:
                raise _without_token(deadline.expired())
        try:
            # One that came during the wait is as new as any, even if the login took most of its life.
            if not (token := self._token) or token.received_at < since:
                token = self._renewed(None if token is refused else token, since, deadline)
        finally:
            self._lock.release()
        deadline.stand_still(since, until=0)  # a login is no part of the memory's latency
        return token

    def _renewed(self, old: _Token | None, since: float, deadline: Deadline) -> _Token:
        if old and time.monotonic() < old.renew_at:
            return old
        if not self._failure or since > self._failure_holds_until:
            asked_at = time.monotonic()
            try:
                values, seconds = self._source.fetch(deadline)
            except Failure as failure:
                if deadline.left() <= 0:  # this worker's time is up, which says nothing about the others'
                    raise _without_token(failure) from None
                self._failure = failure
                self._failure_holds_until = time.monotonic() + (_PAUSE_AFTER_REFUSAL * (failure.kind == "rejected"))
            else:
                end = asked_at + seconds
                self._token = _Token(values, time.monotonic(), end - min(seconds / 4, _LONGEST_MARGIN), end)
                self._failure = None
                return self._token
        if old and time.monotonic() < old.expires_at:
            return old
        raise _without_token(self._failure)


def _without_token(failure: Failure) -> Failure:
    """The login's status must not pass for the request's own: a clean-up would take a 404 to mean "gone"."""
    kind = "rejected" if failure.kind == "unsupported" else failure.kind
    message = failure.message if kind == "stopped" else f"not sent, because the login failed: {failure.message}"
    return replace(failure, kind=kind, message=message, status=None, was_sent=False)
