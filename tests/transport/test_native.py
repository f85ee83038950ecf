"""The native protocol over a URL, request by request."""

from datetime import datetime

import pytest

from tests.support.misbehave import altered, reply
from tests.support.service import Service
from tests.support.staging import move, probe, recall, replay, save_file, write

FULL = {
    "id": "home",
    "at": "2025-01-10T09:00:00+09:00",
    "entity": "Mara",
    "attribute": "city",
    "speaker": "Ines",
    "source": "chat-1",
    "appliesTo": {"project": "phoenix"},
    "metadata": {"kind": "fact"},
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    cases = {
        "full": [
            write(**FULL),
            {"update": {"id": "home", "text": "Mara lives in Oslo."}},
            probe(
                expect={"selected": ["home"]}, id="first", context={"project": "phoenix"}, limit=3, relevant=["home"]
            ),
            {"delete": {"id": "home"}},
        ],
        "expires": [write(expires="1h"), probe()],
        "two-scopes": [write(), write("Mara keeps bees.", scope="neighbour"), probe()],
        "main": [write(), {"action": "restart"}, probe()],
    }
    with Service() as service:
        service.on("write", altered(lambda _: {"id": 2**60}), scope="full")
        service.on("probe", reply(200, [{"text": "Mara lives in Oslo.", "id": 2**60}]), scope="full")
        return service, replay(tmp_path_factory.mktemp("native"), cases, "--adapter", f"{service.url}/?tenant=a%20b")


def test_each_request_holds_its_steps_fields_and_nothing_of_the_answer(played):
    service, run = played
    common = ("version", "namespace", "requestId")
    sent = [{key: seen.body[key] for key in seen.body.keys() - common} for seen in service.requests(scope="full")]
    undated = {key: value for key, value in FULL.items() if key != "at"}

    assert run.code == 0
    assert sent[:7] == [
        {"op": "setup"},
        {"op": "write", "text": "Mara lives in Lisbon.", **FULL},
        {"op": "settle"},
        {"op": "update", "text": "Mara lives in Oslo.", **undated, "remoteId": 2**60},
        {"op": "settle"},
        {"op": "probe", "prompt": "Where does Mara live?", "limit": 3, "context": {"project": "phoenix"}},
        {"op": "delete", "id": "home", "remoteId": 2**60},
    ]
    # Nothing waited for the last change, so it could have landed after the first clean-up.
    assert sent[7:] == [{"op": "cleanup"}] * 2
    assert {(seen.target, seen.body["version"]) for seen in service.seen} == {("/?tenant=a%20b", 1)}
    assert len({seen.body["requestId"] for seen in service.seen}) == len(service.seen)


def test_a_lifetime_is_sent_as_a_time(played):
    [seen] = played[0].requests("write", "expires")
    assert 3000 < datetime.fromisoformat(seen.body["expires"]).timestamp() - seen.time <= 3600


def test_every_scope_settles_before_a_probe(played):
    sent = [(seen.op, seen.scope) for seen in played[0].seen]
    assert sent.index(("settle", "neighbour")) < sent.index(("probe", "two-scopes"))


def test_a_scenario_with_an_action_runs_alone(played):
    scopes = [seen.scope for seen in played[0].seen if seen.op != "cleanup"]
    assert set(scopes[scopes.index("main") :]) == {"main"}


def test_501_is_harmless_for_setup_settle_and_cleanup(tmp_path):
    with Service() as service:
        for op in ("setup", "settle", "cleanup"):
            service.on(op, reply(501), always=True)
        headers = {"X-Tenant": "{{namespace}}", "Authorization": "Bearer ${NO_KEY:-}"}
        adapter = save_file(tmp_path, {"type": "http", "url": service.url, "headers": headers, "concurrency": 1})
        run = replay(tmp_path, {"one": move(), "two": move()}, *adapter)

    assert (run.code, run.leftovers) == (0, set())
    assert [seen.op for seen in service.requests(scope="two")] == ["write", "update", "probe", "delete"]
    assert all(seen.headers["x-tenant"] == seen.namespace for seen in service.seen)
    assert not any("authorization" in seen.headers for seen in service.seen)


def test_one_stray_501_does_not_turn_settling_off(tmp_path):
    with Service() as service:
        service.on("settle", None, reply(501))
        replay(tmp_path, {f"s{number}": recall() for number in range(3)}, "--adapter", service.url, "--concurrency", 1)

    assert [seen.was_applied for seen in service.requests("settle")] == [True, False, True, True]
