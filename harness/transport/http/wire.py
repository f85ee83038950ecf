"""Sends a call over HTTP, and translates everything that can go wrong into a Failure."""

import email.utils
import re
import ssl
import time
from collections.abc import Mapping
from datetime import UTC

import httpcore
import httpx

from harness.transport.deadline import Deadline, RateLimit
from harness.transport.events import broken_off
from harness.transport.failure import Failure, FailureKind
from harness.transport.http.body import answer_from, headers_of, read_body
from harness.transport.http.connections import Connections
from harness.transport.http.endpoint import Endpoint
from harness.transport.http.requests import RequestMaker
from harness.transport.wire import Answer, Call

# Short, so that a host that drops packets ends a run about as soon as one that refuses them.
CONNECT_SECONDS = 3.5
_BY_STATUS: dict[int, FailureKind] = {
    429: "throttled",
    501: "unsupported",
    502: "unavailable",
    503: "unavailable",
    504: "unavailable",
}
_BROKEN = (
    httpcore.NetworkError,
    httpcore.TimeoutException,
    httpcore.ProtocolError,
    httpcore.ProxyError,
    OSError,
    UnicodeError,
)


class HttpWire:
    def __init__(self, endpoint: Endpoint, rate_limit: RateLimit) -> None:
        self._connections = Connections(endpoint)
        self._requests = RequestMaker(endpoint)
        self._rate_limit = rate_limit
        self._server = endpoint.url.netloc.decode() + (" through the proxy" if endpoint.proxy else "")

    def send(self, call: Call, deadline: Deadline) -> Answer:
        request = self._requests.request(call)
        self._rate_limit.wait_turn(deadline)
        request.extensions = {"timeout": {"connect": min(max(deadline.left(), 0.001), CONNECT_SECONDS)}}
        connection, is_streaming = self._connections.borrow(deadline), False
        try:
            response = connection.send(request)
            try:
                status, headers = response.status, headers_of(response)
                is_success = 200 <= status < 300
                is_streaming = call.reply == "events" and is_success
                body = read_body(response, headers)
            finally:
                response.close()
            # A body that ends with its connection looks whole even when it was cut.
            if connection.was_cut:
                raise deadline.expired()
        except _BROKEN as error:
            failure = self._failure(error, deadline, connection.was_cut)
            raise (broken_off() if is_streaming and failure.kind == "reset" else failure) from None
        finally:
            self._connections.give_back(connection)
        if not is_success and status not in call.accept:
            raise status_failure(status, headers, body.decode(errors="replace"))
        return answer_from(status, headers, body, call.reply)

    def release(self, namespace: str) -> None:
        """Connections belong to no namespace."""

    def close(self) -> None:
        self._connections.close()

    def _failure(self, error: Exception, deadline: Deadline, was_cut: bool) -> Failure:
        if not was_cut and (failure := tls_failure(error, self._server)):
            return failure
        if isinstance(error, httpcore.ConnectError | httpcore.ConnectTimeout | httpcore.ProxyError | UnicodeError):
            return Failure("unreachable", f"cannot connect to {self._server}: {str(error) or 'timed out'}")
        if was_cut or isinstance(error, httpcore.TimeoutException | TimeoutError):
            return deadline.expired()
        if isinstance(error, httpcore.LocalProtocolError):
            return Failure("unsafe", "not sent: it would not be valid HTTP")  # the error's text quotes the header
        return Failure("reset", "the connection broke before the reply was complete", str(error))


def tls_failure(error: BaseException | None, server: str) -> Failure | None:
    """A Failure if either side refused the TLS handshake. A dropped or garbled connection gives None."""
    while error and not isinstance(error, ssl.SSLError):
        error = error.__cause__ or error.__context__
    refusals = ("CERTIFICATE", "UNKNOWN_CA", "HANDSHAKE_FAILURE", "VERSION", "ACCESS_DENIED", "RECORD_LAYER_FAILURE")
    reason = getattr(error, "reason", None) or ""
    if not any(word in reason for word in refusals):
        return None
    return Failure("certificate", f"TLS with {server} failed: {getattr(error, 'verify_message', None) or reason}")


def status_failure(status: int, headers: Mapping[str, str], text: str) -> Failure:
    message = f"HTTP {status} {httpx.codes.get_reason_phrase(status)}".rstrip()
    if 300 <= status < 400:
        message, text = f"{message}; redirects are not followed", headers.get("location", "")
    kind = _BY_STATUS.get(status, "server-error" if status >= 500 else "rejected")
    return Failure(kind, message, text, status=status, retry_after=_retry_after(headers))


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", value):
        return float(value)
    moment = _http_date(value)
    # Counted on the server's own clock, if it shows it: the two clocks may differ.
    return None if moment is None else max(0, moment - (_http_date(headers.get("date", "")) or time.time()))


def _http_date(text: str) -> float | None:
    try:
        moment = email.utils.parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
