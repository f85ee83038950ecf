"""What goes on the wire, and what a connection can do to a reply."""

import gzip
import logging
import socket
import threading

import httpx
import pytest

from harness.transport.deadline import Cutoff, Deadline
from harness.transport.endpoint import find_endpoint
from harness.transport.failure import Failure
from harness.transport.http_wire import HttpWire
from harness.transport.secrets import Secrets
from harness.transport.wire import Call
from tests.support.misbehave import applied, hang_up_soon, reply, twice
from tests.support.service import Service
from tests.support.staging import doubled_changes, move, probe, replay, save_adapter, write


def test_the_base_url_s_path_and_query_are_kept_around_a_request_s_own():
    endpoint = find_endpoint("http://[::1]/api/?key=a%2Fb", {}, Secrets())

    assert endpoint.url_of("") == "http://[::1]/api/?key=a%2Fb"
    assert endpoint.url_of("/notes") == "http://[::1]/api/notes?key=a%2Fb"
    assert endpoint.url_of("/notes?k=5") == "http://[::1]/api/notes?k=5&key=a%2Fb"


@pytest.mark.parametrize(("last", "ending"), [(slice(None), "fail"), (slice(-12), "reset")])
def test_every_member_of_a_gzip_body_is_read(tmp_path, last, ending):
    body = gzip.compress(b"Mara lives in Lisbon.") + gzip.compress(b" She lives in Oslo too.")[last]
    request = {"request": "POST /spaces/{{space}}/search", "json": {"q": "{{prompt}}"}, "reply": "text"}
    steps = [write(), probe(expect={"mustContain": ["Lisbon"], "mustNotContain": ["Oslo"]})]
    with Service() as service:
        service.on("probe", reply(200, body, {"Content-Encoding": "gzip"}), always=True)
        flags = save_adapter(tmp_path, service.url, {"probe": request | {"read": {"answer": "@"}}})
        run = replay(tmp_path, {"one": steps}, *flags, "--retries", "0")

    assert run.ending("one") == ending


def test_httpx_logs_no_url_of_ours_and_still_logs_those_of_others(tmp_path, caplog):
    with Service() as service, caplog.at_level(logging.INFO, "httpx"):
        run = replay(tmp_path, {"one": move()}, "--adapter", f"{service.url}/?key=pa55word-in-a-url")
        httpx.post(f"{service.url}/?theirs", json={"version": 1, "op": "settle", "namespace": "a"}, trust_env=False)

    assert run.code == 0
    assert ["theirs" in record.getMessage() for record in caplog.records if record.name == "httpx"] == [True]


@pytest.mark.parametrize("pause", [0, 0.005])
def test_a_reply_that_is_sent_twice_answers_no_other_request(tmp_path, pause):
    with Service() as service:
        service.script = lambda seen: twice(pause)
        run = replay(tmp_path, {f"s{n}": move() for n in range(5)}, *save_adapter(tmp_path, service.url))

    assert (run.code, run.leftovers, service.namespaces) == (0, set(), set())


def test_a_server_that_hangs_up_soon_after_each_reply_gets_a_verdict(tmp_path):
    with Service() as service:
        service.script = lambda seen: hang_up_soon
        run = replay(tmp_path, {"one": move()}, "--adapter", service.url, "--retries", "0")

    assert run.code == 0


@pytest.mark.parametrize(("op", "restarts"), [("probe", 0), ("write", 1)])
def test_http_408_is_transient_and_doubles_no_change(tmp_path, op, restarts):
    with Service() as service:
        service.on(op, applied(reply(408)))
        run = replay(tmp_path, {"one": move()}, "--adapter", service.url)

    assert (run.code, run.trial("one")["restarts"], doubled_changes(service)) == (0, restarts, [])


def test_a_connection_that_the_server_closed_while_idle_costs_no_retry(tmp_path):
    def serve_and_hang_up(exchange):
        exchange.serve()
        exchange.close_connection = True

    steps = [write(), {"wait": "300ms"}, write("Mara keeps bees."), probe()]
    with Service() as service:
        service.on("write", serve_and_hang_up)
        run = replay(tmp_path, {"one": steps}, "--adapter", service.url)

    assert (run.code, run.trial("one")["retries"]) == (0, 0)


@pytest.mark.parametrize(
    ("answer", "kind"), [(b"HTTP/1.1 413 -\r\nContent-Length: 0\r\n\r\n", "rejected"), (b"", "timeout")]
)
def test_a_server_that_will_not_read_a_large_request(answer, kind):
    is_over = threading.Event()

    def refuse(listener):
        with listener.accept()[0] as connection:
            connection.recv(100)
            connection.sendall(answer)
            is_over.wait(0.2 if answer else None)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=refuse, args=(listener,), daemon=True).start()
        wire = HttpWire(find_endpoint(f"http://127.0.0.1:{listener.getsockname()[1]}", {}, Secrets()))
        with pytest.raises(Failure) as caught:
            wire.send(Call("space", "POST", body="x" * 20_000_000), Deadline(30 if answer else 0.5, Cutoff()))
        is_over.set()
        wire.close()

    assert caught.value.kind == kind


@pytest.mark.parametrize("length", ["2", "9999"])
def test_a_content_length_that_was_copied_into_an_adapter_file_is_put_right(tmp_path, length):
    with Service() as service:
        adapter = tmp_path / "copied.yaml"
        adapter.write_text(f"type: http\nurl: {service.url}\nheaders: {{Content-Length: '{length}'}}\n", "utf-8")
        run = replay(tmp_path, {"one": move()}, "--adapter", adapter)

    assert run.code == 0, run.text


def test_nothing_is_sent_after_closing_since_no_deadline_would_end_the_wait():
    with Service() as service:
        wire = HttpWire(find_endpoint(service.url, {}, Secrets()))
        wire.close()
        with pytest.raises(Failure) as caught:
            wire.send(Call("space", "POST", body={"version": 1, "op": "settle"}), Deadline(5, Cutoff()))

    assert (caught.value.kind, caught.value.was_sent, service.seen) == ("stopped", False, [])
