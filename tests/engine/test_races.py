"""`together` with updates, deletes and an action, and `current.oneOf`."""

import pytest

from tests.engine.scripted import play
from tests.support.staging import probe, write

RACES = {"supports": ["concurrent-writes"], "concurrency": 4}
HOME = write(id="home")
OSLO, BERGEN = "Mara lives in Oslo.", "Mara lives in Bergen."
MOVES = [{"update": {"id": "home", "text": text}} for text in (OSLO, BERGEN)]
EITHER = probe(expect={"current": {"oneOf": ["Oslo", "Bergen"], "was": ["Lisbon"]}})


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ([OSLO], "pass"),
        ([BERGEN, {"text": OSLO, "superseded": True}], "pass"),
        ([OSLO, BERGEN], "fail"),
        ([], "fail"),
        ([OSLO, "Mara lives in Lisbon."], "fail"),
        ([OSLO, "Maybe Bergen."], "unknown"),
        ({"hits": [OSLO], "partial": True}, "unknown"),
        ({"hits": [OSLO, BERGEN], "partial": True}, "fail"),
    ],
)
def test_exactly_one_of_two_racing_edits_holds(tmp_path, reply, verdict):
    played = play(tmp_path, [HOME, {"together": MOVES}, EITHER], {"probe": [reply]}, **RACES)
    assert (played.verdict, len(played.requests("update"))) == (verdict, 2)


GONE = probe(expect={"mustNotContain": ["Lisbon", "Oslo"]})


@pytest.mark.parametrize(
    ("script", "verdict", "deletes"),
    [
        ({}, "pass", 1),
        ({"update": ["KeyError"]}, "pass", 1),
        ({"delete": ["KeyError", None]}, "pass", 2),
        ({"update": ["KeyError"], "delete": ["KeyError"]}, "unknown", 1),
    ],
)
def test_the_loser_of_a_race_may_be_turned_down(tmp_path, script, verdict, deletes):
    steps = [HOME, {"together": [{"delete": "home"}, MOVES[0]]}, GONE]
    played = play(tmp_path, steps, script | {"probe": [[]]}, **RACES)
    assert (played.verdict, len(played.requests("delete"))) == (verdict, deletes)


@pytest.mark.parametrize("rival", [{"delete": "home"}, {"update": {"id": "home", "expires": "2999-01-01"}}])
def test_an_edit_keeps_its_expiry_in_a_race_with_a_change_that_ends_it(tmp_path, rival):
    steps = [write(id="home", expires="1h +09:00"), {"together": [*[rival] * 5, MOVES[0], *[rival] * 5]}, GONE]
    played = play(tmp_path, steps, {"probe": [[]]}, supports=["concurrent-writes", "expiry"], concurrency=4)
    [written], [moved] = played.requests("write"), [it for it in played.requests("update") if it["text"] == OSLO]
    assert (played.verdict, moved["expires"]) == ("pass", written["expires"])


def test_an_action_races_too(tmp_path):
    played = play(tmp_path, [{"together": [HOME, {"action": "consolidate"}]}, probe()], {"probe": ["Lisbon"]}, **RACES)
    assert (played.verdict, [it["name"] for it in played.requests("action")]) == ("pass", ["consolidate"])


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("together: [{id: b, text: b}, delete: b]", "no step before this 'together' writes the id 'b'"),
        ("together: [action: restart, action: consolidate]", "one action at most"),
        ("together: [{text: b, modelFault: cut}]", "would hit every change"),
        ("write: {text: b, modelFault: garbeld}", "Did you mean 'garbled'?"),
        ("probe: {prompt: x, expect: {current: {is: a, oneOf: [b, c]}}}", "stands in place of 'is'"),
        ("probe: {prompt: x, expect: {current: {oneOf: [b, B]}}}", "is given twice"),
    ],
)
def test_a_mistake_is_refused_with_its_line(harness, tmp_path, step, message):
    lines = ["steps:", f"- {step}", "- probe: {prompt: x, expect: {mustContain: a}}"]
    (tmp_path / "case.yaml").write_text("\n".join(lines), encoding="utf-8")
    done = harness("validate", "case.yaml")
    assert (done.code, "case.yaml:2:" in done.text, message in done.text) == (3, True, True), done.text
