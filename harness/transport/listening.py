"""Opens the port of a server of ours: the reference memory's, or the relay's."""

import os
import socket

from harness.contract.errors import ContractError


def listen(host: str, port: int, setting: str) -> socket.socket:
    """`setting` is the flag or the key that chose the port."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        listener = socket.create_server(address, family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        cause = os.strerror(number) if (number := getattr(error, "errno", None) or 0) > 0 else error
        raise ContractError(f"{setting}: cannot listen on {host}:{port}: {cause}.") from None
    # Connections inherit this. Without it each reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(os, "register_at_fork"):  # a worker that an adapter forks could outlive the run, and hold the port
        os.register_at_fork(after_in_child=listener.close)
    return listener
