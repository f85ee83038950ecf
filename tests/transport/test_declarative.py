"""An adapter file's requests, as the service receives them."""

from urllib.parse import urlsplit

import pytest

from tests.support.misbehave import reply
from tests.support.service import Service
from tests.support.staging import probe, recall, replay, save_file, write

AWKWARD = 'a/../b?c=d&e#f %2F+"},"admin":true {{namespace}} ${HOME} \\ é 東京'
READ = {"hits": "found", "hit": {"text": "body"}}
ADAPTER = {
    "type": "http",
    "url": "http://127.0.0.1:1/overridden",
    "headers": {"X-Tenant": "{{namespace}}", "X-Mode": "plain"},
    "supports": ["event-time", "as-of", "context"],
    "settleDelay": "300ms",
    "operations": {
        "setup": {"request": "PUT /setup", "save": {"space": "id"}, "accept": [409]},
        "write": [
            {
                "request": "POST /write/{{space}}/{{id}}",
                "query": {"text": "{{text}}", "at": "{{at|epoch}}", "tag": ["a", "{{entity}}"]},
                "headers": {"X-Mode": "{{source}}"},
                "json": {
                    "text": "{{text}}",
                    "line": "<{{utterance}}>",
                    "meta": "{{metadata}}",
                    "kind": "{{metadata.kind|default:note}}",
                    "when": {"at": "{{at}}", "where": "{{appliesTo}}"},
                    "fixed": [1, True, None, "$${HOME}"],
                },
                "save": {"remoteId": "id"},
            },
            {"request": "GET /poll/{{remoteId}}", "accept": [404], "until": "ready"},
        ],
        "update": [
            {"request": "DELETE /remove/{{remoteId}}", "json": {"was": "{{previous.text}}"}},
            {"request": "POST /add/{{space}}", "json": {"text": "{{text}}"}, "save": {"remoteId": "id"}},
        ],
        "delete": {"request": "DELETE /remove/{{remoteId}}", "failed": "errors"},
        "settle": {"request": "POST /settle/{{space}}", "until": "pending == `0`"},
        "probe": [
            {"when": "!asOf", "request": "POST /search", "json": {"q": "{{prompt}}", "k": "{{limit}}"}, "read": READ},
            {
                "when": "asOf && !context",
                "request": "GET /past",
                "query": {"t": "{{asOf}}", "in": "{{context}}"},
                "read": {"answer": "join(' ', found[].body)"},
            },
        ],
        "timeline": {"request": "GET /history", "read": {"hits": "found[].body"}},
        "cleanup": {"request": "DELETE /cleanup", "query": {"tenant": "{{namespace}}"}},
    },
    "actions": {"restart": {"request": "POST /restart"}},
}
FOUND = {"found": [{"body": "Mara lives in Lisbon."}]}
REPLIES = {
    "setup": {"id": "s/1"},
    "write": {"id": 2**60},
    "poll": {"ready": True},
    "add": {"id": "new"},
    "settle": {"pending": 0},
    **dict.fromkeys(("search", "past", "history"), FOUND),
}
ONCE = {
    ("polls", "setup"): [reply(409, {"id": "s/1", "error": "exists"})],
    ("polls", "poll"): [reply(404, b"Not found"), reply(404, {"error": "not yet"}), reply(200, {"ready": False})],
    ("polls", "settle"): [reply(200, {"pending": 2})],
    ("delete-fails", "remove"): [reply(200, {"errors": ["locked"]})],
    ("half-an-update", "add"): [reply(429)],
    ("renamed-in-list", "history"): [reply(200, {"found": [{"content": "Mara lives in Lisbon."}]})],
    ("renamed-in-answer", "past"): [reply(200, {"found": [{"content": "Mara lives in Lisbon."}]})],
}
EDIT = [write(id="home"), {"update": {"id": "home", "text": "Moved."}}, {"delete": {"id": "home"}}, probe()]
CASES = {
    "plain": recall(),
    "awkward": [
        write(
            AWKWARD,
            id="a/b?c",
            at="2025-01-10T09:00:00+09:00",
            entity="x&y",
            speaker="Ines",
            source=AWKWARD,
            metadata={"kind": "fact"},
        ),
        probe(AWKWARD, limit=3),
    ],
    "line-break": [write(source="a\r\nX-Admin: yes"), probe()],
    "dot-dot": [write(id=".."), probe()],
    "polls": recall(),
    "edits": EDIT,
    "half-an-update": EDIT,
    "delete-fails": [write(id="home"), {"delete": {"id": "home"}}, probe()],
    "as-of": [write(), probe(asOf="2025-01-10")],
    "no-when-fits": [write(), probe(asOf="2025-01-10", context={"project": "phoenix"})],
    "timeline": [write(), probe(timeline=True)],
    "renamed-in-list": [write(), probe(timeline=True)],
    "renamed-in-answer": [write(), probe(asOf="2025-01-10")],
    "main": [write(), {"action": "restart"}, probe()],
    "no-such-action": [write(), {"action": "consolidate"}, probe()],
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("declarative")
    waiting = {key: iter(replies) for key, replies in ONCE.items()}

    def script(seen):
        seen.op, seen.namespace = seen.parts[1], seen.headers["x-tenant"]
        usual = reply(200, REPLIES.get(seen.op, b""), {"Set-Cookie": "session=1"})
        return next(waiting.get((seen.scope, seen.op), iter(())), usual)

    with Service() as service:
        service.script = script
        return service, replay(folder, CASES, *save_file(folder, ADAPTER), "--url", f"{service.url}/api/?v=2")


def ops(played, name):
    return " ".join(seen.op for seen in played[0].requests(scope=name))


@pytest.mark.parametrize(
    ("name", "ending", "sent"),
    [
        ("plain", "pass", "setup write poll settle search cleanup"),
        ("polls", "pass", "setup write poll poll poll poll settle settle search cleanup"),
        ("edits", "pass", "setup write poll settle remove add settle remove settle search cleanup"),
        (
            "half-an-update",
            "pass",
            "setup write poll settle remove add add settle remove settle search cleanup cleanup",
        ),
        ("delete-fails", "unreadable", "setup write poll settle remove cleanup cleanup"),
        ("as-of", "pass", "setup write poll settle past cleanup"),
        ("no-when-fits", "unsupported", "setup write poll settle cleanup"),
        ("timeline", "pass", "setup write poll settle history cleanup"),
        ("renamed-in-list", "unreadable", "setup write poll settle history cleanup"),
        ("renamed-in-answer", "unreadable", "setup write poll settle past cleanup"),
        ("main", "pass", "setup write poll settle restart settle search cleanup"),
        ("no-such-action", "unsupported", ""),
        ("line-break", "unsafe", "setup cleanup"),
        ("dot-dot", "unsafe", "setup cleanup"),
    ],
)
def test_the_requests_of_a_scenario(played, name, ending, sent):
    assert (played[1].ending(name), ops(played, name)) == (ending, sent)


def test_text_stays_text_in_the_path_the_query_a_header_and_json(played):
    service, _ = played
    [sent], [asked] = service.requests("write", "awkward"), service.requests("search", "awkward")

    assert urlsplit(sent.target).path == "/api/write/s%2F1/a%2Fb%3Fc"
    assert sent.query == {"text": [AWKWARD], "at": ["1736467200"], "tag": ["a", "x&y"], "v": ["2"]}
    assert sent.headers["x-mode"].encode("latin-1").decode() == AWKWARD
    assert sent.body == {
        "text": AWKWARD,
        "line": f"<Ines: {AWKWARD}>",
        "meta": {"kind": "fact"},
        "kind": "fact",
        "when": {"at": "2025-01-10T09:00:00+09:00"},
        "fixed": [1, True, None, "${HOME}"],
    }
    assert asked.body == {"q": AWKWARD, "k": 3}


def test_an_absent_field_drops_its_key(played):
    [sent] = played[0].requests("write", "plain")
    assert (sent.query.keys(), sent.query["tag"]) == ({"text", "tag", "v"}, ["a"])
    assert (sent.body.keys(), sent.body["kind"]) == ({"text", "line", "kind", "fixed"}, "note")
    assert "x-mode" not in sent.headers


def test_an_update_replaces_what_its_write_saved(played):
    first, second = played[0].requests("remove", "edits")
    assert (first.parts[-1], first.body, second.parts[-1]) == (str(2**60), {"was": "Mara lives in Lisbon."}, "new")


def test_the_settle_delay_comes_before_the_probe(played):
    [settled], [asked] = played[0].requests("settle", "plain"), played[0].requests("search", "plain")
    assert asked.time - settled.time >= 0.3


def test_no_cookie_passes_between_tenants(played):
    assert not any("cookie" in seen.headers for seen in played[0].seen)


def test_the_history_shows_the_time_that_a_probe_asked_about(played):
    [asked] = played[0].requests("past", "as-of")
    assert [event["at"] for event in played[1].trial("as-of")["history"] if "at" in event] == asked.query["t"]


def test_a_gap_is_named(played):
    assert "is null for some of its items" in played[1].trial("renamed-in-answer")["reason"]
