"""Logs in with the request under `auth`. All of a run's requests share the token, which is renewed as it runs out."""

import math
import re
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from harness.parsing.key_types import FieldError
from harness.transport.adapter import Traits
from harness.transport.adapter_format import AdapterFile, AuthSpec
from harness.transport.compiler import (
    PAGE_COUNTERS,
    check_saved_names,
    compile_expression,
    compile_expressions,
    compile_http,
)
from harness.transport.deadline import TICK, Deadline, RateLimit
from harness.transport.endpoint import Endpoint
from harness.transport.failure import Failure
from harness.transport.http_wire import HttpWire
from harness.transport.reply import unreadable
from harness.transport.template import CHAT_FIELDS, Scope, Template, TemplateParser, Variables, names_nothing
from harness.transport.wire import Answer, Wire

_Sent = TypeVar("_Sent")

_BAD_REQUEST, _UNAUTHORIZED = 400, 401
_LONGEST_MARGIN = 30.0  # a token is renewed when a quarter of its life is left, or this many seconds if that is less
_SURELY_FRESH = 1.0  # the age in seconds up to which a token of unknown lifetime is taken to be valid
_PAUSE_AFTER_REFUSAL = 5.0  # so that a wrong password is not tried for every request, which could lock the account
_TOKENS_BEFORE_A_PAUSE = 4
# A login uses this in place of a namespace. It is never retired, so a token stays hidden after it has expired.
_WHOLE_RUN = ""
_NUMBER = re.compile(r"[0-9]{1,12}(\.[0-9]+)?(e-[0-9]+)?")


class TokenRequest:
    """The request that gets a token.

    No message shows what it sent, or its successful reply. Either may hold a secret that is not known.
    """

    def __init__(self, file: AdapterFile, auth: AuthSpec, variables: Variables, headers: dict[str, Template]) -> None:
        """`headers` are the file's. Those without a {{value}} go with the login too, unless it has its own address."""
        requests = [*(vars(file.operations).values() if file.operations else ()), *file.actions.values()]
        saved = [name for specs in requests for spec in specs or () for name in spec.save or ()]
        check_saved_names(auth.save, ("auth", "save"), [*saved, *PAGE_COUNTERS, *CHAT_FIELDS, "remoteId", "remoteIds"])
        shared = {} if auth.url else {name: template for name, template in headers.items() if not template.slots}
        self._outgoing = compile_http(auth, TemplateParser(variables), ("auth",), shared)
        self.save = compile_expressions(auth.save, ("auth", "save"))
        lifetime = f"`{auth.expiresIn}`" if _NUMBER.fullmatch(auth.expiresIn or "") else auth.expiresIn
        self._expires_in = compile_expression(lifetime, ("auth", "expiresIn")) if lifetime else None
        self._is_oauth = "grant_type" in str([auth.request, auth.query, auth.form, auth.body])
        self._has_own_url = bool(auth.url)
        self._authorizations: list[str] = []

    def use_credentials_of(self, endpoint: Endpoint) -> None:
        """OAuth wants those in `auth.url` form-encoded, but many servers do not decode them. So both may be tried."""
        forms = [endpoint.oauth_authorization, endpoint.authorization] if self._has_own_url else []
        self._authorizations = list(dict.fromkeys(filter(None, forms if self._is_oauth else reversed(forms))))

    def require_use(self, sent: Collection[str]) -> None:
        """`sent` holds the names that the file's headers and requests send."""
        if self.save.keys().isdisjoint(sent):
            example = f'headers: {{Authorization: "Bearer {{{{{next(iter(self.save))}}}}}"}}'
            message = f"no request sends what 'auth' saves. Add it, as in {example}"
            raise FieldError(message, "auth", "save", at_key=True)

    def fetch(self, wire: Wire, traits: Traits, deadline: Deadline) -> tuple[dict[str, Any], float]:
        """The values for templates, and the seconds for which they last, or infinity. Raises Failure."""
        label = self._outgoing.label
        try:
            try:
                data = self._send(wire, deadline).data
            except Failure as failure:
                raise failure if failure.status else replace(failure, detail="") from None
            values, seconds = self._values_in(data, traits), self._lifetime_in(data)
        except Failure as failure:
            traits.show_failure(label, failure)
            raise replace(failure, message=f"{label}: {failure.message}") from None
        lifetime = f", for {seconds:g} s" if seconds < math.inf else ""
        traits.show_exchange(label, _outline(data))
        traits.took_reply_for(f"logged in, with {', '.join(values)}{lifetime}")
        return values, seconds

    def _send(self, wire: Wire, deadline: Deadline) -> Answer:
        call = self._outgoing.call(Scope({"namespace": _WHOLE_RUN}))
        if len(self._authorizations) < 2 or "authorization" in call.headers:
            return wire.send(call, deadline)
        first, second = (replace(call, headers=call.headers | {"authorization": it}) for it in self._authorizations)
        try:
            return wire.send(first, deadline)
        except Failure as failure:
            if failure.status not in (_BAD_REQUEST, _UNAUTHORIZED):
                raise
        answer = wire.send(second, deadline)
        self._authorizations.reverse()
        return answer

    def _values_in(self, data: Any, traits: Traits) -> dict[str, Any]:
        if not isinstance(data, dict | list | str):
            raise unreadable("it is not JSON")
        values = {}
        for name, path in self.save.items():
            with suppress(Failure):  # its message would quote the reply
                values[name] = path.search(data)
            if type(values.get(name)) not in (str, int) or names_nothing(values[name]):
                raise unreadable(f"auth.save.{name}: '{path.source}' gives no text", _outline(data))
            traits.secrets.add_issued(_WHOLE_RUN, name, str(values[name]))
        traits.secrets.add_from_reply(_WHOLE_RUN, data)
        return values

    def _lifetime_in(self, data: Any) -> float:
        """OAuth lets a service leave the lifetime out. Such a token is used until it meets a 401."""
        path = self._expires_in
        if not path or (seconds := path.search(data)) is None:
            return math.inf
        if not _NUMBER.fullmatch(str(seconds)):
            raise unreadable(f"auth.expiresIn: '{path.source}' gives no number of seconds", _outline(data))
        return float(seconds) or math.inf  # some services say 0 for a token that never expires


@dataclass(frozen=True)
class _Token:
    values: dict[str, Any]
    received_at: float
    renew_at: float
    expires_at: float


class Login:
    """Keeps the token, and sends requests with it."""

    def __init__(self, request: TokenRequest, endpoint: Endpoint, service: Endpoint, traits: Traits) -> None:
        """The login is sent to `endpoint`. It joins a trial's trace only if that is on the service's own server."""
        request.use_credentials_of(endpoint)
        self._request, self._traits = request, traits
        self._wire = HttpWire(endpoint, is_traced=endpoint.url.netloc == service.url.netloc)
        self.names = frozenset(request.save)
        self._lock = threading.Lock()  # held during a login, so that many workers share one
        self._token: _Token | None = None
        self._failure: Failure | None = None
        self._failure_holds_until = -math.inf
        self._refused_in_a_row: set[float] = set()  # tokens, by `received_at`, since the last request that succeeded

    @property
    def latest(self) -> dict[str, Any]:
        return self._token.values if self._token else {}

    def send(self, attempt: Callable[[dict[str, Any]], _Sent], deadline: Deadline, rate_limit: RateLimit) -> _Sent:
        """Calls `attempt` with a token's values. A request that met a 401 had no effect, so it is safe to repeat."""
        refused: _Token | None = None
        while True:
            rate_limit.wait_turn(deadline)  # first, so that the token cannot expire during the wait
            token = self._usable(self._to_replace(refused) if refused else None, deadline)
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
        self._wire.close()

    def _to_replace(self, refused: _Token) -> _Token:
        """A request gets one more try after a 401. This picks the token that has to be replaced before that try.

        It is the refused one, unless another worker has fetched a newer one that may have expired too.
        """
        latest = self._token or refused
        may_have_expired = latest.expires_at == math.inf and time.monotonic() - latest.received_at > _SURELY_FRESH
        return latest if may_have_expired else refused

    def _is_futile(self, token: _Token) -> bool:
        """Whether the service seems to take none of our tokens. That must not cost a login for every request."""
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
            # A token that came during the wait is as new as any, even if the login took most of its life.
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
                values, seconds = self._request.fetch(self._wire, self._traits, deadline)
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
    return replace(failure, kind=kind, message=message, status=None, was_sent=False, is_refusal=False)


def _outline(data: object) -> str:
    return f"(its keys are {', '.join(data) or 'none'})" if isinstance(data, dict) else "(not shown)"
