"""Sends a call over HTTP, and translates everything that can go wrong into a Failure.

Each request has a connection of its own, because only the connection ties a reply to its request. On one that is used
again, a reply that a server sent twice would answer the next tenant's question, and a write could meet the server's
hanging up and be left in doubt.
"""

import json
import re
import socket
import ssl
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx

from harness.transport.deadline import TICK, Deadline
from harness.transport.endpoint import Endpoint
from harness.transport.events import broken_off
from harness.transport.failure import Failure, FailureKind, turns_down
from harness.transport.http_body import Body, answer_from
from harness.transport.service_clock import http_date
from harness.transport.tracing import trace_headers
from harness.transport.wire import NOTHING, Answer, Call, ReplyFormat, url_encoded

# Short, so that a host that drops packets ends a run about as soon as one that refuses them.
CONNECT_SECONDS = 3.5
_ACCEPT: dict[ReplyFormat, str] = {
    "json": "application/json",
    "text": "text/plain, */*;q=0.5",
    "events": "text/event-stream, application/x-ndjson, application/json;q=0.5, */*;q=0.1",
}
_BY_STATUS: dict[int, FailureKind] = {
    408: "unavailable",
    429: "throttled",
    501: "unsupported",
    502: "unavailable",
    503: "unavailable",
    504: "unavailable",
}

# Some servers leave a stream open after its [DONE]. This is how long to wait for a further event.
_SECONDS_AFTER_DONE = 1.0


class _Exchange:
    """One request and its reply. Another thread can cut it off."""

    def __init__(self, request: httpx.Request, deadline: Deadline) -> None:
        self.request, self.deadline = request, deadline
        self.body: Body | None = None
        self.was_sent = self.was_cut = False
        self._socket: socket.socket | None = None
        self._began = time.monotonic()
        connect = min(max(deadline.left(), 0.001), CONNECT_SECONDS)
        request.extensions = {"timeout": {"connect": connect}, "trace": self._trace}

    def carry_out(self, endpoint: Endpoint, expected: ReplyFormat) -> Body:
        """Uses httpx's transport. Its `Client` would add only a jar of cookies, and a log of whole URLs."""
        try:
            with httpx.HTTPTransport(verify=endpoint.ssl_context, proxy=endpoint.proxy) as transport:
                response = transport.handle_request(self.request)
                self.body = Body(response, is_stream=expected == "events" and response.is_success)
                self.body.read()
        finally:
            if self._socket:
                self._socket.close()  # httpx leaves it open if a SOCKS handshake fails
        if self.body.done_at:
            self.deadline.leave_out(since=self.body.done_at)
        return self.body

    def cut_if_due(self, *, is_closing: bool) -> None:
        """Wakes the thread that is waiting on the socket. Closing the socket would not."""
        self.was_cut = is_closing or self.deadline.left() <= 0
        done_at = self.body and self.body.done_at
        if self._socket and (self.was_cut or (done_at and time.monotonic() > done_at + _SECONDS_AFTER_DONE)):
            with suppress(OSError):
                # The plain socket's method: TLS's own would pull state from under the thread that is reading.
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)

    def _trace(self, event: str, info: dict[str, Any]) -> None:
        """httpx calls this at each stage of the request."""
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = info["return_value"].get_extra_info("socket")
        elif event.endswith("send_request_headers.started"):
            if b":" in (host := self.request.url.raw_host):
                _bracket_for_proxy(host, info["request"])
            if info["request"].method != b"CONNECT":  # that one only asks a proxy for a tunnel
                self.was_sent = True
                self.deadline.leave_out(since=self._began)


def _bracket_for_proxy(address: bytes, request: Any) -> None:
    """httpx names an IPv6 address to an HTTP proxy without the brackets that set it apart from the port."""
    if not request.url.target.startswith(b"/"):
        request.url.target = request.url.target.replace(address, b"[%b]" % address, 1)
    if request.method == b"CONNECT":
        request.headers = [(name, request.url.target if name == b"Host" else it) for name, it in request.headers]


class HttpWire:
    def __init__(self, endpoint: Endpoint, *, is_traced: bool = True) -> None:
        self._endpoint, self._is_traced = endpoint, is_traced
        self._server = endpoint.url.netloc.decode() + (" through the proxy" if endpoint.proxy else "")
        self._under_way: set[_Exchange] = set()
        self._is_closed = False
        threading.Thread(target=self._watch, name="harness-deadlines", daemon=True).start()

    def send(self, call: Call, deadline: Deadline) -> Answer:
        request = self._request(call)
        deadline.require_time_to_send()
        self._under_way.add(exchange := _Exchange(request, deadline))
        try:
            if self._is_closed:  # the watchdog may have ended, and nothing else would end the wait
                raise Failure("stopped", "the run was stopped", was_sent=False)
            body = exchange.carry_out(self._endpoint, call.reply)
        except Exception as error:  # httpx lets some errors of ssl and socksio through
            raise self._failure(error, exchange) from None
        finally:
            self._under_way.remove(exchange)
        if exchange.was_cut and not body.done_at:  # a body that ends with its connection looks whole even then
            raise deadline.expired()
        response = body.response
        if not response.is_success and response.status_code not in call.accept:
            raise status_failure(response.status_code, response.headers, body.content.decode(errors="replace"))
        return answer_from(body, call.reply)

    def release(self, namespace: str) -> None:
        """Connections belong to no namespace."""

    def close(self) -> None:
        self._is_closed = True

    def _watch(self) -> None:
        """Keeps the deadlines. httpx's time-outs are for each read, so a reply that drips would never meet one."""
        while not self._is_closed or self._under_way:
            time.sleep(TICK)
            for exchange in self._under_way.copy():
                exchange.cut_if_due(is_closing=self._is_closed)

    def _request(self, call: Call) -> httpx.Request:
        headers = {"accept": _ACCEPT[call.reply], "accept-encoding": "gzip", "user-agent": "memory-replay-harness"}
        if self._endpoint.authorization:
            headers["authorization"] = self._endpoint.authorization
        content = ""
        if call.is_form:
            headers["content-type"], content = "application/x-www-form-urlencoded", url_encoded(call.body)
        elif call.body is not NOTHING:
            headers["content-type"], content = "application/json", json.dumps(call.body)
        headers |= call.headers | (trace_headers(call.headers) if self._is_traced else {})
        headers.pop("content-length", None)  # one that was copied from a captured request fits no other body
        encoded = [(name.encode(), value.encode(errors="surrogateescape")) for name, value in headers.items()]
        try:
            return httpx.Request(call.name, self._endpoint.url_of(call.path), headers=encoded, content=content)
        except httpx.InvalidURL as error:
            raise Failure("unsafe", f"not sent: {error}") from None

    def _failure(self, error: Exception, exchange: _Exchange) -> Failure:
        if isinstance(error, Failure) and not exchange.was_cut:
            return error
        if not exchange.was_cut and (failure := tls_failure(error, self._server)):
            return failure
        if isinstance(error, httpx.LocalProtocolError):
            return Failure("unsafe", "not sent: it would not be valid HTTP")  # the error's text quotes the header
        if not exchange.was_sent:
            is_socks = type(error).__module__.startswith("socksio.")  # that package is optional, so it is not imported
            cause = "the proxy did not answer in SOCKS5" if is_socks else str(error) or "timed out"
            return Failure("unreachable", f"cannot connect to {self._server}: {cause}")
        if exchange.was_cut:
            return exchange.deadline.expired()
        if exchange.body and exchange.body.is_stream:
            return broken_off()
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
    pause = _retry_after(headers)
    is_refusal = pause is None and turns_down(text, status)
    return Failure(kind, message, text, status=status, retry_after=pause, is_refusal=is_refusal)


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", value):
        return float(value)
    moment = http_date(value)
    # Counted on the server's own clock, if it shows it: the two clocks may differ.
    return None if moment is None else max(0, moment - (http_date(headers.get("date", "")) or time.time()))
