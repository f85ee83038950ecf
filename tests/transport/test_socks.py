"""Runs through a SOCKS5 proxy."""

import socketserver
import sys

import pytest

from tests.support.misbehave import drip, hang
from tests.support.proxy import Proxy, SocksRelay
from tests.support.service import Service
from tests.support.staging import recall, replay


class HangsUp(socketserver.BaseRequestHandler):
    def handle(self):
        self.request.recv(65536)


class SpeaksHttp(socketserver.BaseRequestHandler):
    def handle(self):
        self.request.recv(65536)
        self.request.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")


class NeverAnswers(socketserver.BaseRequestHandler):
    def handle(self):
        while self.request.recv(65536):
            pass


def test_requests_go_through_it_and_are_still_cut_at_their_deadline(tmp_path):
    cases = {"whole": recall(), "dripping": recall(), "silent": recall()}
    with Service() as service, Proxy(service, handler=SocksRelay) as proxy:
        service.on("probe", drip, scope="dripping", always=True)
        service.on("probe", hang, scope="silent", always=True)
        env = {"ALL_PROXY": f"socks5://{proxy.address}"}
        run = replay(tmp_path, cases, "--adapter", service.url, "--timeout", "2s", "--retries", "0", env=env)

    assert {name: run.ending(name) for name in cases} == {"whole": "pass", "dripping": "timeout", "silent": "timeout"}
    assert {int.from_bytes(head[-2:]) for head in proxy.heads} == {service.port}


@pytest.mark.parametrize("handler", [HangsUp, SpeaksHttp, NeverAnswers])
def test_a_failed_handshake_is_unknown_and_leaves_nothing_behind(tmp_path, handler):
    with Service() as service, Proxy(service, handler=handler) as proxy:
        env = {"ALL_PROXY": f"socks5://{proxy.address}"}
        run = replay(
            tmp_path, {"one": recall()}, "--adapter", service.url, "--timeout", "1s", "--retries", "0", env=env
        )

    assert (run.code, run.ending("one"), run.leftovers, service.seen) == (2, "unreachable", set(), [])
    assert "the proxy did not answer in SOCKS5" in run.out


@pytest.mark.parametrize(("scheme", "advice"), [("socks5", "pip install socksio"), ("socks4", "or socks5:// address")])
def test_a_proxy_that_cannot_be_used_is_refused_with_advice(harness, monkeypatch, scheme, advice):
    monkeypatch.setitem(sys.modules, "socksio", None)  # as if it were not installed
    with Service() as service, Proxy(service, handler=SocksRelay) as proxy:
        env = {"ALL_PROXY": f"{scheme}://{proxy.address}"}
        done = harness("replay", "builtin:forgetting/moved-city", "--adapter", service.url, env=env)

    assert (done.code, service.seen) == (3, [])
    assert advice in done.err
