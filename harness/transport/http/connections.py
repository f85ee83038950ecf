"""HTTP connections that are cut at a deadline.

A socket's own time-out is for each read, so a reply that drips a byte at a time would never reach it.
"""

import threading
import time

import httpcore
import httpx

from harness.transport.deadline import TICK, Deadline
from harness.transport.failure import Failure
from harness.transport.http.endpoint import Endpoint
from harness.transport.http.sockets import Dialler

# Servers drop a connection that has been idle for a few seconds, and a write that meets the drop is left in doubt.
_IDLE_SECONDS = 5.0


class Connection:
    """One thread uses it at a time. A shared pool is slower, since its bookkeeping is quadratic in its size.

    It uses httpcore, the engine of httpx. A client would add a cookie jar shared between tenants, and log whole URLs.
    """

    def __init__(self, endpoint: Endpoint) -> None:
        self.deadline: Deadline | None = None
        self.was_cut = False
        self._dialler = Dialler()
        self._maker = httpcore.ConnectionPool(
            ssl_context=endpoint.ssl_context,
            proxy=_proxy(endpoint.proxy) if endpoint.proxy else None,
            keepalive_expiry=_IDLE_SECONDS,
            network_backend=self._dialler,
        )
        self._open: httpcore.ConnectionInterface | None = None

    def send(self, request: httpcore.Request) -> httpcore.Response:
        """The caller reads the response and closes it."""
        connection = self._open  # read once, because another thread may call `close`
        if not connection or not connection.is_available() or connection.has_expired():
            self.close()
            connection = self._open = self._maker.create_connection(request.url.origin)
        try:
            return connection.handle_request(request)
        except BaseException as error:
            self.close()  # a proxy's tunnel that was only half made must not be used again
            if self._dialler.socket:
                self._dialler.socket.close()  # httpcore leaves it open if a SOCKS handshake fails
            # httpcore lets the errors of socksio through. That package is optional, so it is not imported here.
            if type(error).__module__.startswith("socksio."):
                raise httpcore.ProxyError("the proxy did not answer in SOCKS5") from None
            raise

    def cut(self) -> None:
        self.was_cut = True
        self._dialler.cut()

    def close(self) -> None:
        if connection := self._open:
            self._open = None
            connection.close()


def _proxy(address: str) -> httpcore.Proxy:
    proxy = httpx.Proxy(address)
    url = httpcore.URL(scheme=proxy.url.raw_scheme, host=proxy.url.raw_host, port=proxy.url.port, target=b"/")
    return httpcore.Proxy(url, proxy.raw_auth)


class Connections:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._all: list[Connection] = []
        self._idle: list[Connection] = []
        self._lock = threading.Lock()
        self._closed = threading.Event()

    def borrow(self, deadline: Deadline) -> Connection:
        """The connection is cut if it has not been given back by the deadline."""
        with self._lock:
            if self._closed.is_set():  # the watchdog has ended, and the socket has no time-out of its own
                raise Failure("stopped", "the run was stopped", was_sent=False)
            if not self._all:
                threading.Thread(target=self._watch, name="harness-deadlines", daemon=True).start()
            if not self._idle:
                self._all.append(Connection(self._endpoint))
                self._idle.append(self._all[-1])
            connection = self._idle.pop()
            connection.deadline, connection.was_cut = deadline, False
        return connection

    def give_back(self, connection: Connection) -> None:
        with self._lock:
            connection.deadline = None
            self._idle.append(connection)

    def close(self) -> None:
        with self._lock:
            self._closed.set()
        for connection in self._all:
            if connection.deadline:
                connection.cut()  # closing a socket does not wake the thread that is reading it
            connection.close()

    def _watch(self) -> None:
        while not self._closed.wait(TICK):
            with self._lock:
                for connection in self._all:
                    if connection.deadline and connection.deadline.left() <= 0:
                        connection.cut()
        # A connection that was still being made when `close` cut it had no socket yet.
        while in_use := [connection for connection in self._all if connection.deadline]:
            for connection in in_use:
                connection.cut()
            time.sleep(TICK)
