"""A list of several requests searches each place, and vouches for its end only on good evidence."""

import pytest

from tests.support.misbehave import reply
from tests.support.service import Service
from tests.support.staging import probe, replay, save_adapter, write

NOTES = {"request": "GET /spaces/{{space}}/notes", "read": {"hits": "notes[].body"}}
EXPORT = {"request": "GET /spaces/{{space}}/export", "place": "the export", "read": {"hits": "@"}}
NATIVE = None  # in place of an adapter file's keys
STEPS = [write(), probe(expect={"nowhere": ["Oslo"]})]


@pytest.mark.parametrize(
    ("keys", "answer", "verdict"),
    [
        ({}, reply(200, {"profile": {"homes": ["Once:\nOslo"]}}), "fail"),
        ({}, reply(200, [{"Oslo": 1}]), "fail"),
        ({"reply": "text"}, reply(200, b"Mara was in Oslo."), "fail"),
        ({}, reply(200, {"profile": {"homes": []}}), "pass"),
        ({"reply": "text"}, reply(200, b""), "pass"),
        ({}, reply(200, {"profile": "Mara", "truncated": True}), "unknown"),
        ({}, reply(404), "unknown"),
        ({"accept": [404]}, reply(404, {"error": "no export"}), "pass"),
        ({"place": None}, reply(200, []), "pass"),
    ],
)
def test_a_further_place_is_searched(tmp_path, keys, answer, verdict):
    with Service() as service:
        service.on("other", answer, always=True)
        run = replay(tmp_path, {"one": STEPS}, *save_adapter(tmp_path, service.url, {"list": [NOTES, EXPORT | keys]}))
    assert run.trial("one")["verdict"] == verdict
    places = run.trial("one")["probes"][0]["envelope"]["actual"]["places"]
    assert [it["name"] for it in places][1:] == ["the store", EXPORT["request"] if "place" in keys else "the export"]


def test_an_error_in_plain_text_is_no_empty_place(tmp_path):
    with Service() as service:
        service.on("other", reply(200, b"Error: the export is not ready"), always=True)
        flags = save_adapter(tmp_path, service.url, {"list": [NOTES, EXPORT | {"reply": "text"}]})
        assert replay(tmp_path, {"one": STEPS}, *flags).ending("one") == "unreadable"


@pytest.mark.parametrize("export_is_first", [True, False])
def test_an_unnamed_part_of_a_list_that_is_not_found_shows_no_absence(tmp_path, export_is_first):
    requests = [NOTES, EXPORT | {"place": None}][:: -1 if export_is_first else 1]
    with Service() as service:
        service.on("other", reply(404), always=True)
        run = replay(tmp_path, {"one": STEPS}, *save_adapter(tmp_path, service.url, {"list": requests}))
    assert run.verdicts == {"one": "unknown"}


def test_a_place_that_is_gone_does_not_hide_what_another_keeps(tmp_path):
    steps = [write(), probe(expect={"nowhere": ["Oslo"]}), {"erase": {"scope": "one"}}]
    steps.append(probe(expect={"nowhere": ["Lisbon"]}))
    with Service() as service:
        service.on("other", reply(200, {"profile": "Mara lives in Lisbon."}), always=True)
        run = replay(tmp_path, {"one": steps}, *save_adapter(tmp_path, service.url, {"list": [NOTES, EXPORT]}))
    assert [it["report"]["verdict"] for it in run.trial("one")["probes"]] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("beside", "keys", "verdict"),
    [
        ({"has_more": False}, {}, "pass"),
        ({"meta": {"next_cursor": None}}, {}, "pass"),
        ({"partial": False}, NATIVE, "pass"),
        ({"partial": False}, {}, "unknown"),
        ({"total": 10}, {}, "unknown"),
        ({"next_review": None}, {}, "unknown"),
        ({}, NATIVE, "unknown"),
        ({"go_on": False}, {"query": {"page": "{{page}}"}, "pages": {"while": "go_on"}}, "pass"),
        ({}, {"query": {"page": "{{page}}"}, "pages": {"while": "go_on"}}, "unknown"),
    ],
)
def test_a_list_of_a_usual_page_size_is_whole_only_if_it_says_so(tmp_path, beside, keys, verdict):
    texts = [f"Mara has {count} cats." for count in range(10)]
    steps = [*map(write, texts), probe(expect={"nowhere": ["Oslo"]})]
    (tmp_path / "native.yaml").write_text("{type: http, url: '${URL}', supports: [list]}")
    with Service() as service:
        service.on("list", reply(200, {"hits": texts} | beside), always=True)
        flags = save_adapter(tmp_path, service.url, {"list": NOTES | {"read": {"hits": "hits"}} | (keys or {})})
        flags = ["--adapter", "native.yaml"] if keys is NATIVE else flags
        assert replay(tmp_path, {"one": steps}, *flags, env={"URL": service.url}).verdicts == {"one": verdict}


def test_an_unnamed_place_s_stream_has_to_announce_its_end_once_it_has_done_so(tmp_path):
    export = EXPORT | {"place": None, "reply": "events", "partial": "`false`", "read": {"hits": "[].text"}}
    piece = b'data: {"text": "Mara keeps bees."}\n\n'
    with Service() as service:
        service.on("other", reply(200, piece + b"data: [DONE]\n\n"))
        service.on("other", reply(200, piece), always=True)
        flags = save_adapter(tmp_path, service.url, {"list": [NOTES, export]})
        run = replay(tmp_path, {"a": STEPS, "b": STEPS}, *flags, "--concurrency", 1, "--retries", 0)
    assert run.verdicts == {"a": "pass", "b": "unknown"}
