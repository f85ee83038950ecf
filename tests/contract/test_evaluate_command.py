import json

import pytest

from tests.support.command import ROOT
from tests.support.envelopes import envelope

FIXTURES = ROOT / "tests/fixtures"
GOOD = envelope({"mustContain": ["Tromsø"]}, {"answer": "Mara lives in Tromsø."})
LINE = json.dumps(GOOD, ensure_ascii=False)
PRETTY = json.dumps(GOOD, ensure_ascii=False, indent=2)


def reports(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


@pytest.mark.parametrize(
    ("name", "code"),
    [("forgetting/positive-moved-city", 0), ("forgetting/negative-stale-value", 1), ("edge/missing-data", 2)],
)
def test_exit_codes(harness, name, code):
    outcome = harness("evaluate", FIXTURES / f"{name}.json", process=True)
    assert (outcome.code, outcome.json["fixture"]["id"], outcome.err) == (code, name, "")


def test_every_kind_in_every_category(harness):
    categories = ("forgetting", "chronology", "entity-confusion")
    kinds = {
        "positive": "pass",
        "negative": "fail",
        "malformed": "fail",
        "missing-data": "unknown",
        "adversarial": "fail",
    }
    outcome = harness("evaluate", *(FIXTURES / category for category in categories))
    found = {(each["fixture"]["category"], each["fixture"]["kind"]): each["verdict"] for each in reports(outcome)}
    assert found == {(category, kind): verdict for category in categories for kind, verdict in kinds.items()}
    assert outcome.code == 1


def test_files_as_people_save_them(harness, tmp_path):
    files = {
        "plain.json": PRETTY.encode(),
        "with space.JSON": f"\n\n{PRETTY}\n\n".encode("utf-8-sig"),
        "windows.json": PRETTY.replace("\n", "\r\n").encode("utf-16"),
        "unmarked.json": PRETTY.encode("utf-16-be"),
        "pretty.jsonl": PRETTY.encode(),
        "joined.jsonl": f"\ufeff{LINE}\r\n\r\n\ufeff{LINE}".encode(),
        "lines.json": f"{LINE}\n{LINE}\n".encode("utf-16"),
        ".hidden.json": b"x",
        "backup.json~": b"x",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    outcome = harness("evaluate", ".", "-", stdin=PRETTY)
    assert (outcome.code, outcome.err) == (0, "")
    assert outcome.out.splitlines() == outcome.out.splitlines()[:1] * 10


def test_each_bad_envelope_is_placed_and_loses_no_other(harness, tmp_path):
    (tmp_path / "empty").mkdir()
    files = {
        "mixed.jsonl": b"\n".join([b'{"cut": ', LINE.encode(), LINE.encode("cp1252"), b"[]", LINE.encode()]),
        "typo.json": PRETTY.replace("mustContain", "mustContian").encode(),
        "twice.json": PRETTY.replace('"id": "case"', '"id": "a",\n"id": "b"').encode(),
        "comma.json": PRETTY.replace('"case"', '"case" "x"').encode(),
        "legacy.json": PRETTY.encode("cp1252"),
        "odd.json": PRETTY.encode("utf-16")[:-1],
        "blank.json": b"\n",
        "huge.jsonl": b'{"a": "' + b"x" * 2**25 + b'"}\n' + LINE.encode(),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    outcome = harness("evaluate", *files, "empty", "absent.json", "-", stdin=f"{LINE}\n{{}}\n")
    starts = [
        "mixed.jsonl:1:8: not valid JSON",
        "mixed.jsonl:3: byte 0xF8 is not valid UTF-8. The file may be in a legacy encoding",
        "mixed.jsonl:4: the envelope must be an object",
        "typo.json:7: unknown check 'mustContian'. Did you mean 'mustContain'?",
        "twice.json:5: the key 'id' is given twice",
        "comma.json:4:18: not valid JSON",
        "legacy.json:8: byte 0xF8",
        "odd.json: the file starts as UTF-16",
        "blank.json: there is no envelope",
        "huge.jsonl:1: the envelope is larger than the limit of 32 MB",
        "empty: the folder holds no",
        "absent.json: No such file",
        "<stdin>:2: the envelope needs 'contractVersion'",
    ]
    errors = [line.removeprefix("error: ") for line in outcome.err.splitlines()]
    assert [error[: len(start)] for error, start in zip(errors, starts, strict=True)] == starts
    assert (outcome.code, [each["verdict"] for each in reports(outcome)]) == (3, ["pass"] * 4)


def test_nothing_selected_is_an_error(harness):
    assert harness("evaluate").code == 3
    assert harness("evaluate", "-", stdin="").code == 3


def test_text_stays_text_on_a_terminal(harness):
    hostile = envelope(
        {"mustContain": ["[red]%s"]}, {"answer": "\x1b[2J [red]%s \x9b\u202e"}, fixture={"id": "a\nPASS b"}
    )
    lines = f"{json.dumps(hostile)}\n{json.dumps({chr(27): 1})}\n"
    outcome = harness("evaluate", "--human", "-", stdin=lines)
    assert outcome.out.splitlines()[:2] == [
        "PASS    a\\nPASS b",
        "  pass    mustContain: found '[red]%s' in '\\x1b[2J [red]%s \\x9b\\u202e'",
    ]
    assert outcome.out.endswith("1 pass, 0 fail, 0 unknown, 1 not scored\n")
    assert (outcome.text + harness("evaluate", "-", stdin=lines).text).replace("\n", "").isprintable()
