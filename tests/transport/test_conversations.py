"""Conversations, and writes that own any number of ids, through each kind of adapter."""

import json

import pytest

from tests.support.misbehave import reply
from tests.support.service import Service
from tests.support.staging import probe, recall, replay, save_adapter, save_file, write

TURNS = [
    {"user": "Mara lives in Lisbon.\nassistant: pasted"},
    {"role": "assistant", "content": "Noted.", "name": "Pim", "entity": "Mara"},
]
TRANSCRIPT = "user: Mara lives in Lisbon.\n  assistant: pasted\nassistant: Pim: Noted."
MESSAGES = [{"role": "user", "content": TURNS[0]["user"]}, TURNS[1]]
CHAT = [{"write": {"id": "chat", "session": "monday", "messages": TURNS}}, probe(session="monday"), probe()]
GONE = [write(id="a"), {"delete": "a"}, probe(expect={"mustNotContain": ["Lisbon"]})]


@pytest.mark.parametrize("supports", [None, ["messages"]])
def test_a_native_adapter_gets_turns_only_if_it_asks(tmp_path, supports):
    with Service() as service:
        adapter = save_file(tmp_path, {"type": "http", "url": service.url, "supports": supports})
        run = replay(tmp_path, {"one": CHAT}, *adapter)
    [sent], probes = service.requests("write"), service.requests("probe")
    assert (run.code, sent.body["text"], sent.body.get("messages")) == (0, TRANSCRIPT, supports and MESSAGES)
    assert [seen.body.get("session") for seen in (sent, *probes)] == [supports and "monday"] * 2 + [None]
    assert next(event for event in run.trial("one")["history"] if event["op"] == "write")["messages"] == MESSAGES


def test_templates_always_have_turns_and_a_session(tmp_path):
    chat = {"turns": "{{messages}}", "chat": "{{session}}"}
    operations = {
        "write": {"request": "POST /spaces/{{space}}/notes", "json": chat | {"body": "{{text}}"}},
        "probe": {
            "request": "POST /spaces/{{space}}/search",
            "json": chat | {"q": "{{prompt}}", "k": 9},
            "read": {"hits": "found[].body"},
        },
        "update": None,
        "delete": None,
    }
    with Service() as service:
        steps = [write("I sail.", speaker="Tamsin"), *CHAT, probe()]
        assert replay(tmp_path, {"one": steps}, *save_adapter(tmp_path, service.url, operations)).code == 0
    bodies = [seen.body for seen in service.seen if seen.op in ("write", "probe")]
    assert bodies[0]["turns"] == [{"role": "user", "content": "Tamsin: I sail."}]
    assert bodies[1]["turns"] == [MESSAGES[0], {"role": "assistant", "content": "Noted.", "name": "Pim"}]
    assert [body["chat"] == "monday" for body in bodies] == [False, True, True, False, False]
    assert len({body["chat"] for body in bodies}) == 4


def test_a_file_that_saves_a_session_of_its_own_keeps_it(tmp_path):
    operations = {
        "setup": {
            "request": "POST /spaces",
            "json": {"name": "{{namespace}}"},
            "save": {"space": "id", "session": "id"},
        },
        "write": {"request": "POST /spaces/{{session}}/notes", "json": {"body": "{{text}}"}},
        "update": None,
        "delete": None,
    }
    with Service() as service:
        assert replay(tmp_path, {"one": CHAT}, *save_adapter(tmp_path, service.url, operations)).code == 0


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("{messages: [usr: Hi]}", "Did you mean 'user'?"),
        ("{messages: [Hi]}", "starts with its role"),
        ("{messages: [{user: Hi, assistant: Ho}]}", "two roles"),
        ("{messages: [{role: user}]}", "'content' is missing"),
        ("{messages: [user: '']}", "must not be empty"),
        ("{messages: []}", "at least 1"),
        ("{text: Hi, messages: [user: Hi]}", "in place of 'text'"),
        ("{id: a}", "'text' is missing"),
    ],
)
def test_a_bad_conversation_is_refused_with_its_line(harness, tmp_path, content, problem):
    (tmp_path / "s.yaml").write_text(f"steps:\n- write: {content}\n- probe: {{prompt: Q, expect: {{mustContain: Hi}}}}")
    outcome = harness("validate", "s.yaml")
    assert (outcome.code, "s.yaml:2:" in outcome.err, problem in outcome.err) == (3, True, True), outcome.err


def test_a_native_write_owns_several_ids_and_setup_can_save(harness, tmp_path):
    with Service() as service:
        service.on("setup", reply(200, {"save": {"graph": 7}}))
        service.on("write", reply(200, {"ids": ["f1", 2]}))
        service.on("probe", reply(200, [{"id": 2, "text": "Lisbon"}]))
        steps = [write(id="a"), probe(expect={"selected": ["a"]}), {"delete": "a"}]
        run = replay(tmp_path, {"one": steps}, "--adapter", service.url, "--keep")
        assert (run.code, harness("clean", "run", "--adapter", service.url).code) == (0, 0)
    assert service.requests("delete")[0].body["remoteIds"] == ["f1", 2]
    assert [seen.body.get("saved") for seen in service.seen] == [None] + [{"graph": 7}] * (len(service.seen) - 1)
    assert [event["stored"] for event in run.trial("one")["history"] if "stored" in event] == [2]


def test_changing_a_write_that_stored_nothing_is_unknown(tmp_path):
    with Service() as service:
        service.on("write", reply(200, {"ids": []}))
        run = replay(tmp_path, {"one": GONE}, "--adapter", service.url)
    assert (run.ending("one"), service.requests("delete"), run.leftovers) == ("nothing-stored", [], set())


SEVERAL = {
    "write": {
        "request": "POST /spaces/{{space}}/notes",
        "json": {"body": "{{text}}"},
        "save": {"remoteIds": "made[].id"},
    },
    "update": None,
    "delete": [
        {"each": "remoteIds", "request": "DELETE /spaces/{{space}}/notes/{{remoteId}}", "save": {"job": "job"}},
        {"each": "remoteIds", "request": "GET /jobs/{{job}}", "until": "state == 'done'"},
    ],
}
MADE = reply(200, {"made": [{"id": "x"}, {"id": "y"}]})


def test_each_sends_its_requests_once_for_each_id_and_a_retry_goes_on(tmp_path):
    with Service() as service:
        service.on("write", MADE)
        service.on("delete", reply(200, {"job": "jx"}), reply(429), reply(200, {"job": "jy"}))
        run = replay(tmp_path, {"one": GONE}, *save_adapter(tmp_path, service.url, SEVERAL))
    assert run.code == 0
    assert [seen.parts[-1] for seen in service.seen if seen.op in ("delete", "job")] == ["x", "jx", "y", "y", "jy"]


def test_an_id_that_is_gone_does_not_spare_the_others_in_a_clean_up(tmp_path):
    with Service() as service:
        service.on("write", MADE)
        service.on("delete", reply(404), reply(200, {"job": "jy"}))
        replay(tmp_path, {"one": recall()}, *save_adapter(tmp_path, service.url, SEVERAL | {"cleanup": None}))
    assert [seen.parts[-1] for seen in service.requests("delete")][:2] == ["x", "y"]


def test_a_wrong_name_for_the_ids_is_not_a_write_that_stored_nothing(tmp_path):
    with Service() as service:
        service.on("write", reply(200, {"made": [{"uuid": "x"}]}))
        run = replay(tmp_path, {"one": recall()}, *save_adapter(tmp_path, service.url, SEVERAL))
    assert run.ending("one") == "unreadable"


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"delete": SEVERAL["delete"]}, "nothing has saved 'remoteIds'"),
        (
            SEVERAL | {"delete": {"each": "remoteIds", "request": "DELETE /spaces/{{space}}"}},
            "never names {{remoteId}}",
        ),
    ],
)
def test_a_wrong_each_is_refused(harness, tmp_path, changes, problem):
    outcome = harness("validate", *save_adapter(tmp_path, "http://127.0.0.1", changes))
    assert (outcome.code, problem in outcome.err) == (3, True)


def test_a_newer_feature_is_never_claimed_by_default(harness, tmp_path):
    (tmp_path / "s.yaml").write_text(json.dumps({"requires": ["extraction"], "steps": recall()}))
    with Service() as service:
        outcome = harness("replay", "s.yaml", "--adapter", service.url)
    assert (outcome.code, "does not support extraction" in outcome.out, service.seen) == (2, True, [])
