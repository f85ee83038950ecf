"""The socket under an HTTP connection: it sends each request in one piece, and another thread can cut it."""

import contextlib
import socket
import ssl
from collections.abc import Iterable
from typing import Any

import httpcore


class Dialler(httpcore.SyncBackend):
    """Opens the sockets of one connection, one after another."""

    def __init__(self) -> None:
        self.socket: socket.socket | None = None

    def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[httpcore.SOCKET_OPTION] | None = None,
    ) -> httpcore.NetworkStream:
        return _Stream(super().connect_tcp(host, port, timeout, local_address, socket_options), self)

    def cut(self) -> None:
        """Wakes the thread that is waiting on the socket."""
        if self.socket:
            with contextlib.suppress(OSError):
                # The plain socket's method: TLS's own would pull state from under the thread that is reading.
                socket.socket.shutdown(self.socket, socket.SHUT_RDWR)


class _Stream(httpcore.NetworkStream):
    """Makes few system calls, because each one hands the interpreter to another thread, which costs more than the call.

    So what is written is held back until the reply is wanted, and the socket has no time-out: `cut` ends a wait.
    """

    def __init__(self, inner: httpcore.NetworkStream, dialler: Dialler) -> None:
        self._inner, self._dialler = inner, dialler
        self._unsent = b""
        self._socket: socket.socket = inner.get_extra_info("socket")
        self._socket.settimeout(None)
        dialler.socket = self._socket
        # TLS inside a proxy's TLS is not done by the socket, but by httpcore's stream.
        self._is_tls_in_tls = isinstance(inner.get_extra_info("ssl_object"), ssl.SSLObject)

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._unsent += buffer

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        if unsent := self._unsent:
            self._unsent = b""
            # A server may refuse a large request before it has all of it, and its reply says why.
            with contextlib.suppress(OSError, httpcore.WriteError):
                (self._inner.write if self._is_tls_in_tls else self._socket.sendall)(unsent)
        return self._inner.read(max_bytes) if self._is_tls_in_tls else self._socket.recv(max_bytes)

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        return _Stream(self._inner.start_tls(ssl_context, server_hostname, timeout), self._dialler)

    def close(self) -> None:
        self._inner.close()

    def get_extra_info(self, info: str) -> Any:
        return self._inner.get_extra_info(info)
