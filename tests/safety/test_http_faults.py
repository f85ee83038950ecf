"""Each fault of a service ends as documented, over the native protocol and through an adapter file alike."""

import email.utils
import gzip
import json
import time
from typing import NamedTuple

import pytest

from harness.transport.reply import MAX_REPLY_BYTES
from tests.support.misbehave import LOGIN_PAGE, altered, applied, raw, reply, reset
from tests.support.service import Service
from tests.support.staging import doubled_changes, move, probe, replay, save_adapter, write


class Case(NamedTuple):
    op: str
    faults: list
    ending: str
    sent: int  # requests for that op
    attempts: int = 1
    says: str = ""
    only: str = ""  # the one kind of adapter that it applies to


def retry_at_a_date(exchange):
    """From a server whose clock is an hour behind."""
    now, later = (email.utils.formatdate(time.time() - 3600 + seconds, usegmt=True) for seconds in (0, 2))
    exchange.reply(429, b"", {"Date": now, "Retry-After": later})


def gzipped(exchange):
    exchange.reply(200, gzip.compress(json.dumps(exchange.apply()[1]).encode()), GZIP)


def huge(exchange):
    exchange.reply(200, b" " * (MAX_REPLY_BYTES + 1))


def bomb(exchange):
    exchange.reply(200, gzip.compress(b" " * (MAX_REPLY_BYTES + 1), 1), GZIP)


def renamed(old, new):
    def rename(data):
        if isinstance(data, dict):
            return {new if key == old else key: rename(value) for key, value in data.items()}
        return [rename(item) for item in data] if isinstance(data, list) else data

    return altered(rename)


GZIP = {"Content-Encoding": "gzip"}
CUT_SHORT = raw(b'HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"hits": [], "found": []}')
CASES = {
    # Without effect, or a read: sent again.
    "write-429": Case("write", [reply(429)] * 2, "pass", 3),
    "write-429-always": Case("write", [reply(429)] * 9, "throttled", 3, says="HTTP 429"),
    "after-seconds": Case("write", [reply(429, b"", {"Retry-After": "2"})], "pass", 2),
    "after-date": Case("write", [retry_at_a_date], "pass", 2),
    "after-junk": Case("write", [reply(429, b"", {"Retry-After": "-1 soon"})], "pass", 2),
    "after-a-day": Case("write", [reply(429, b"", {"Retry-After": "86400"})], "throttled", 1, says="five minutes"),
    "probe-500": Case("probe", [reply(500), reset], "pass", 3),
    "probe-503-always": Case("probe", [reply(503)] * 9, "unavailable", 3),
    "probe-cut-short": Case("probe", [CUT_SHORT] * 9, "reset", 3),
    "probe-not-http": Case("probe", [raw(b"SSH-2.0\r\n\r\n")] * 9, "reset", 3),
    "settle-502": Case("settle", [reply(502)], "pass", 3, only="native"),
    "poll-503": Case("job", [reply(503), reset], "pass", 3, only="rest"),
    # In doubt: started over.
    "write-500-before": Case("write", [reply(500)], "pass", 2, 2),
    "write-500-after": Case("write", [applied(reply(500))], "pass", 2, 2),
    "write-503-after": Case("write", [applied(reply(503, b"", {"Retry-After": "2"}))], "pass", 2, 2),
    "write-reset": Case("write", [applied(reset)], "pass", 2, 2),
    "write-hung-up": Case("write", [applied(raw(b""))], "pass", 2, 2),
    "write-500-always": Case("write", [applied(reply(500))] * 9, "server-error", 3, 3),
    "update-502-after": Case("update", [applied(reply(502))], "pass", 2, 2),
    # No second try.
    "setup-401": Case("setup", [reply(401)], "rejected", 1, says="HTTP 401 Unauthorized"),
    "write-400": Case("write", [reply(400)], "rejected", 1),
    "update-404": Case("update", [reply(404)], "rejected", 1),
    "probe-404": Case("probe", [reply(404, {"hits": [], "found": []})], "rejected", 1),
    "probe-302": Case("probe", [reply(302, b"", {"Location": "/login"})], "rejected", 1, says="not followed"),
    "write-307": Case("write", [reply(307, b"", {"Location": "/login"})], "rejected", 1, says="not followed"),
    "write-501": Case("write", [reply(501)], "unsupported", 1),
    "probe-501": Case("probe", [reply(501)], "unsupported", 1),
    "write-login": Case("write", [reply(200, LOGIN_PAGE)], "unreadable", 1, says="web page"),
    "update-login": Case("update", [reply(200, LOGIN_PAGE)], "unreadable", 1, says="web page"),
    "probe-login": Case("probe", [reply(200, b"\xef\xbb\xbf" + LOGIN_PAGE)], "unreadable", 1, says="web page"),
    "update-error-200": Case("update", [reply(200, {"error": "quota"})], "unreadable", 1, says="'error'"),
    "probe-error-200": Case("probe", [altered(lambda data: data | {"error": {"code": 7}})], "unreadable", 1),
    "write-half-json": Case("write", [reply(200, b'{"error": "qu')], "unreadable", 1, says="not JSON"),
    "probe-text": Case("probe", [reply(200, b"Mara lives in Oslo.")], "unreadable", 1, says="not JSON"),
    "probe-empty": Case("probe", [reply(204)], "unreadable", 1),
    "probe-null": Case("probe", [reply(200, None)], "unreadable", 1),
    "probe-null-list": Case("probe", [reply(200, {"hits": None, "found": None})], "unreadable", 1),
    "probe-deep": Case("probe", [reply(200, b"[" * 100_000)], "unreadable", 1),
    "probe-surrogate": Case(
        "probe", [reply(200, {"hits": ["\ud800"], "found": [{"body": "\ud800"}]})], "unreadable", 1
    ),
    "probe-nan": Case("probe", [reply(200, b'{"hits": [], "trace": NaN}')], "unreadable", 1, only="native"),
    "provider-failed": Case("probe", [reply(200, {"hits": [], "providerFailures": 1})], "unreadable", 1, only="native"),
    "renamed-reply": Case("probe", [reply(200, {"results": []})], "unreadable", 1),
    "renamed-text": Case("probe", [renamed("text", "content")], "unreadable", 1, only="native"),
    "renamed-body": Case("probe", [renamed("body", "content")], "unreadable", 1, says="'body' is null", only="rest"),
    "no-id": Case("write", [renamed("note", "item")], "unreadable", 1, says="'note.id' is null", only="rest"),
    "surrogate-id": Case("write", [altered(lambda data: data | {"job": "\ud800"})], "unreadable", 1, only="rest"),
    "null-id": Case("write", [altered(lambda _: {"id": None})], "unreadable", 1, only="native"),
    "job-fails": Case("job", [reply(200, {"state": "error"})], "unreadable", 1, says="a failure", only="rest"),
    "too-large": Case("probe", [huge], "unreadable", 1, says="16 MB"),
    "gzip-bomb": Case("probe", [bomb], "unreadable", 1, says="16 MB"),
    "bad-gzip": Case("probe", [reply(200, b"{}", GZIP)], "unreadable", 1),
    # Odd, but no fault.
    "gzip": Case("probe", [gzipped], "pass", 1),
    "null-error": Case("probe", [altered(lambda data: data | {"error": None})], "pass", 1),
    "update-204": Case("update", [applied(reply(204))], "pass", 1),
    "update-ok": Case("update", [applied(reply(200, b"OK"))], "pass", 1),
    "slow-job": Case("job", [reply(200, {"state": "queued"})] * 4, "pass", 5, only="rest"),
}
CASES_BY_KIND = [(kind, name) for kind in ("native", "rest") for name in CASES if CASES[name].only in ("", kind)]


def play(folder, kind):
    cases = {name: move() for its_kind, name in CASES_BY_KIND if its_kind == kind}
    wrong = probe(expect={"mustContain": ["Paris"]})
    cases["fail-then-fault"] = [write(), wrong, write("Mara keeps bees."), probe()]
    if kind == "native":
        cases["expires-meanwhile"] = [write(expires="1s"), probe()]
    with Service() as service:
        for name in cases.keys() & CASES.keys():
            service.on(CASES[name].op, *CASES[name].faults, scope=name)
        service.on("write", None, reply(500), scope="fail-then-fault")
        service.on("write", *[reply(429, b"", {"Retry-After": "1"}), None] * 3, scope="expires-meanwhile")
        adapter = save_adapter(folder, service.url) if kind == "rest" else ["--adapter", service.url]
        return service, replay(folder, cases, *adapter, "--concurrency", 16)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return {kind: play(tmp_path_factory.mktemp(kind), kind) for kind in ("native", "rest")}


@pytest.fixture(params=["native", "rest"])
def either(request, played):
    return played[request.param]


@pytest.mark.parametrize(("kind", "name"), CASES_BY_KIND)
def test_a_fault_ends_as_documented(played, kind, name):
    (service, run), case = played[kind], CASES[name]
    trial = run.trial(name)

    assert run.ending(name) == case.ending, trial["reason"]
    assert case.says in (trial["reason"] or "")
    assert len(service.requests(case.op, name)) == case.sent
    assert len({seen.namespace for seen in service.requests(scope=name)}) == case.attempts == trial["restarts"] + 1
    if case.ending != "pass":
        assert trial["probes"][0]["envelope"]["actual"] == {}
        assert trial["reason"].startswith(f"step {trial['cause']['step']} ({case.op.replace('job', 'write')}): ")


def test_no_change_is_doubled_and_nothing_is_left(either):
    service, run = either
    assert doubled_changes(service) == []
    assert service.namespaces == run.leftovers == set()


def test_no_redirect_is_followed(either):
    assert either[0].requests("other") == []


@pytest.mark.parametrize("name", ["after-seconds", "after-date", "write-503-after"])
def test_retry_after_is_honoured(either, name):
    first, second = either[0].requests("write", name)
    assert second.time - first.time >= 2


def test_a_retry_keeps_its_request_id(played):
    service, _ = played["native"]
    assert len({seen.body["requestId"] for seen in service.requests("write", "write-429")}) == 1
    assert len({seen.body["requestId"] for seen in service.requests("write", "write-500-always")}) == 3


def test_a_failed_poll_does_not_repeat_its_write(played):
    assert len(played["rest"][0].requests("write", "poll-503")) == 1


def test_an_abandoned_attempt_stays_in_the_history(either):
    writes = [event for event in either[1].trial("write-500-after")["history"] if event["op"] == "write"]
    assert [(event["attempt"], event["status"]) for event in writes] == [(1, "maybe-done"), (2, "done")]


def test_a_fail_is_never_started_over_and_outranks_the_fault(either):
    service, run = either
    assert (run.ending("fail-then-fault"), run.code) == ("fail", 1)
    assert len(service.requests("setup", "fail-then-fault")) == 1


def test_a_memory_that_expires_during_a_retry_is_no_fail(played):
    _, run = played["native"]
    assert run.verdicts["expires-meanwhile"] == "unknown"
    assert "'m1' expired before this probe" in run.trial("expires-meanwhile")["reason"]


def test_retries_can_be_switched_off(tmp_path):
    with Service() as service:
        service.on("probe", reply(429), scope="throttled")
        service.on("write", reply(500), scope="in-doubt")
        run = replay(tmp_path, {"throttled": move(), "in-doubt": move()}, "--adapter", service.url, "--retries", 0)

    assert (run.code, run.ending("throttled"), run.ending("in-doubt")) == (2, "throttled", "server-error")
    assert len(service.requests("write")) == 2
    assert len(service.requests("probe")) == 1
