"""An HTTP or SOCKS5 proxy on loopback that passes everything on to one `Service`, and can reach nothing else."""

import contextlib
import select
import socket
import socketserver
import threading


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, service, tls=None, handler=None):
        super().__init__(("127.0.0.1", 0), handler or _Relay)
        self.service, self.address = service, f"127.0.0.1:{self.server_address[1]}"
        self.tls = tls  # a server's SSL context, for a proxy that is itself reached by https
        self.heads = []  # of the first request on each connection

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def finish_request(self, request, client_address):
        with self.tls.wrap_socket(request, server_side=True) if self.tls else request as connection:
            super().finish_request(connection, client_address)


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        start = b""
        while b"\r\n\r\n" not in start and (chunk := self.request.recv(65536)):
            start += chunk
        self.server.heads.append(start.partition(b"\r\n\r\n")[0].decode())
        with socket.create_connection(("127.0.0.1", self.server.service.port)) as onward:
            if start.startswith(b"CONNECT"):
                self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            else:
                onward.sendall(start)
            _pump(self.request, onward)


class SocksRelay(socketserver.BaseRequestHandler):
    def handle(self):
        self.request.recv(65536)
        self.request.sendall(b"\x05\x00")  # no login is needed
        self.server.heads.append(self.request.recv(65536))
        with socket.create_connection(("127.0.0.1", self.server.service.port)) as onward:
            self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))  # connected
            _pump(self.request, onward)


def _pump(near, far):
    """Both ways on one thread, because a TLS socket must not be shared."""
    with contextlib.suppress(OSError):
        while True:
            for source in select.select([near, far], [], [])[0]:
                if not (chunk := source.recv(65536)):
                    return
                (far if source is near else near).sendall(chunk)
