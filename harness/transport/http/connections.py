"""HTTP connections that can be cut at a deadline.

httpx times each read on its own, so a reply that drips a byte at a time would never time out.
"""

import contextlib
import socket
import threading
from collections.abc import Iterator
from typing import Any

import httpx

from harness.transport.deadline import TICK, Deadline
from harness.transport.http.endpoint import Endpoint


class Connection:
    """One thread uses it at a time. A shared pool is slower, since its bookkeeping is quadratic in its size."""

    def __init__(self, endpoint: Endpoint) -> None:
        # A bare transport: a client would add a cookie jar shared between tenants, and log whole URLs.
        self.transport = httpx.HTTPTransport(verify=endpoint.ssl_context, proxy=endpoint.proxy)
        self.deadline: Deadline | None = None
        self.was_cut = False
        self._socket: socket.socket | None = None

    def trace(self, event: str, details: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = details["return_value"].get_extra_info("socket")

    def cut(self) -> None:
        self.was_cut = True
        if self._socket:
            with contextlib.suppress(OSError):
                # The plain socket's method: TLS's own would pull state from under the thread that is reading.
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)


class Connections:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._all: list[Connection] = []
        self._idle: list[Connection] = []
        self._lock = threading.Lock()
        self._closed = threading.Event()

    @contextlib.contextmanager
    def borrow(self, deadline: Deadline) -> Iterator[Connection]:
        with self._lock:
            if not self._all:
                threading.Thread(target=self._watch, name="harness-deadlines", daemon=True).start()
            if not self._idle:
                self._all.append(Connection(self._endpoint))
                self._idle.append(self._all[-1])
            connection = self._idle.pop()
            connection.deadline, connection.was_cut = deadline, False
        try:
            yield connection
        finally:
            with self._lock:
                connection.deadline = None
                self._idle.append(connection)

    def close(self) -> None:
        self._closed.set()
        for connection in self._all:
            connection.transport.close()

    def _watch(self) -> None:
        while not self._closed.wait(TICK):
            with self._lock:
                for connection in self._all:
                    if connection.deadline and connection.deadline.left() <= 0:
                        connection.cut()
