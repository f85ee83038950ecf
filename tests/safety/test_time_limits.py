"""A service that is slow, silent or dead."""

import socket
import threading
from datetime import datetime

import pytest

from tests.support.misbehave import applied, drip, hang, reply
from tests.support.service import Service
from tests.support.staging import (
    doubled_changes,
    move,
    probe,
    recall,
    replay,
    save_adapter,
    save_file,
    save_scenarios,
    started,
    write,
)

IDEMPOTENT_UPDATE = {"request": "PATCH /spaces/{{space}}/notes/{{remoteId}}", "json": {"body": "{{text}}"}}


def drip_headers(exchange):
    exchange.wfile.write(b"HTTP/1.1 200 OK\r\nX-Padding: ")
    while not exchange.service.closed.wait(0.05):
        exchange.wfile.write(b".")


def unending(exchange):
    """Whole JSON, in a body that only the end of the connection would end."""
    exchange.wfile.write(b'HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{"found": []}')
    hang(exchange)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slow")
    names = ("drip", "drip-headers", "unending", "write-hangs", "job-never-ends", "last-change", "idempotent-500")
    twice = [write(id="home"), {"update": {"id": "home", "text": "Mara lives in Lisbon, still."}}, *move()[1:]]
    with Service() as service:
        service.on("probe", drip, scope="drip", always=True)
        service.on("probe", drip_headers, scope="drip-headers", always=True)
        service.on("probe", unending, scope="unending", always=True)
        service.on("write", applied(hang), scope="write-hangs")
        service.on("job", reply(200, {"state": "queued"}), scope="job-never-ends", always=True)
        service.on("update", hang, scope="last-change")
        service.on("update", hang, scope="overtaken")
        service.on("update", reply(500), scope="idempotent-500")
        adapter = save_adapter(folder, service.url, {"update": IDEMPOTENT_UPDATE | {"idempotent": True}}, timeout="3s")
        cases = dict.fromkeys(names, move()) | {"overtaken": twice, "idempotent-500": twice}
        return service, replay(folder, cases, *adapter, "--retries", 1)


@pytest.mark.parametrize("name", ["drip", "drip-headers", "unending"])
def test_the_timeout_covers_the_whole_reply(played, name):
    service, run = played
    assert run.ending(name) == "timeout"
    assert "no complete reply within 3s" in run.trial(name)["reason"]
    assert len(service.requests("probe", name)) == 2


def test_a_write_that_times_out_is_started_over(played):
    service, run = played
    assert (run.ending("write-hangs"), run.trial("write-hangs")["restarts"]) == ("pass", 1)
    assert doubled_changes(service) == []


def test_a_job_that_never_ends_is_not_tried_again(played):
    service, run = played
    assert run.ending("job-never-ends") == "unsettled"
    assert len(service.requests("write", "job-never-ends")) == 1
    assert service.requests("probe", "job-never-ends") == []


def test_an_idempotent_change_is_sent_again_unless_it_could_land_after_a_later_one(played):
    _, run = played
    tries = {
        name: (run.ending(name), run.trial(name)["retries"], run.trial(name)["restarts"])
        for name in ("last-change", "idempotent-500", "overtaken")
    }
    assert tries == {"last-change": ("pass", 1, 0), "idempotent-500": ("pass", 1, 0), "overtaken": ("pass", 0, 1)}


def test_slowness_leaves_nothing_behind(played):
    service, run = played
    assert service.namespaces == run.leftovers == set()
    assert run.code == 2


def test_a_write_that_lands_after_its_clean_up_is_removed_at_the_end(tmp_path):
    landed = threading.Event()

    def late(exchange):
        exchange.reply(504)
        exchange.connection.shutdown(socket.SHUT_RDWR)
        while exchange.seen.namespace in service.namespaces:
            service.closed.wait(0.01)
        exchange.apply()
        landed.set()

    with Service() as service:
        service.on("write", late)
        service.on("probe", lambda exchange: landed.wait(60) and exchange.serve())
        run = replay(tmp_path, {"late": recall()}, "--adapter", service.url)

    assert landed.is_set()
    assert (run.code, service.namespaces, run.leftovers) == (0, set(), set())


def test_a_dead_service_stops_the_run_and_is_named_once(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        run = replay(tmp_path, {f"s{number}": recall() for number in range(1000)}, "--adapter", url)

    kinds = [scenario["cause"]["kind"] for scenario in run.results["scenarios"]]
    assert (run.code, run.results["summary"]["unknown"], run.results["run"]["complete"]) == (2, 1000, False)
    assert 10 <= kinds.count("unreachable") <= 20
    assert set(kinds) == {"unreachable", "not-run"}
    assert run.text.count("cannot connect") == 1
    assert run.leftovers == set()


def test_a_gateway_with_nothing_behind_it_stops_the_run_too(tmp_path):
    with Service() as service:
        service.script = lambda seen: reply(502)
        cases = {f"s{number}": recall() for number in range(100)}
        run = replay(tmp_path, cases, "--adapter", service.url, "--retries", 0, "--concurrency", 1)

    assert (run.code, len(service.requests("setup"))) == (2, 10)
    assert "10 scenarios in a row could not reach the system" in run.results["run"]["stopped"]


def test_a_service_that_never_answers_is_asked_to_clean_up_only_at_the_end(tmp_path):
    with Service() as service:
        service.on("setup", applied(hang), always=True)
        run = replay(tmp_path, {"one": recall()}, "--adapter", service.url, "--timeout", "2s", "--retries", 1)

    assert [seen.op for seen in service.seen] == ["setup", "setup", "cleanup", "cleanup"]
    assert (run.ending("one"), run.leftovers, service.namespaces) == ("timeout", set(), set())


def test_one_cause_in_many_scenarios_is_printed_once(tmp_path):
    with Service() as service:
        service.script = lambda seen: reply(401, {"detail": f"no access to {seen.namespace}"})
        run = replay(tmp_path, {f"s{number}": recall() for number in range(30)}, "--adapter", service.url)

    assert (run.code, run.results["run"]["complete"], len(service.seen)) == (2, True, 30)
    assert run.text.count("HTTP 401") == 1


def test_max_time_stops_the_run_and_still_cleans_up(tmp_path):
    cases = {"waits": [write(), {"wait": "1h"}, probe()], "hangs": recall(), "x-never-starts": recall()}
    with Service() as service:
        service.on("probe", hang, scope="hangs")
        run = replay(tmp_path, cases, "--adapter", service.url, "--max-time", "3s", "--concurrency", 2)

    assert (run.code, set(run.verdicts.values())) == (2, {"unknown"})
    assert run.results["run"]["stopped"] == "--max-time (3s) was spent"
    assert service.requests(scope="x-never-starts") == []
    assert service.namespaces == run.leftovers == set()


def test_the_rate_limit_holds_across_workers(tmp_path):
    with Service() as service:
        adapter = save_adapter(tmp_path, service.url, rateLimit=10)
        run = replay(tmp_path, {f"s{number}": recall() for number in range(6)}, *adapter)

    sent = len(service.seen)
    assert (run.code, sent) == (0, 30)
    assert (
        service.seen[-1].time - datetime.fromisoformat(run.results["run"]["startedAt"]).timestamp() >= (sent - 1) / 10
    )


def test_the_rate_limit_lets_writes_that_belong_together_race(tmp_path):
    with Service() as service:
        adapter = save_file(tmp_path, {"type": "http", "url": service.url, "rateLimit": 0.01})
        save_scenarios(tmp_path, {"race": [{"together": [write(f"Fact {n}.") for n in range(3)]}, probe()]})
        with started(tmp_path, "replay", "cases.yaml", *adapter):
            # At this rate, writes that took turns would need five minutes.
            service.wait_for("write", 3)

    assert [seen.op for seen in service.seen] == ["setup", "write", "write", "write"]
