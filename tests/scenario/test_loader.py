from itertools import islice
from pathlib import Path
from textwrap import dedent

import pytest

from harness.contract.errors import ContractError
from harness.scenario.filler import filler_memories
from harness.scenario.loader import load_scenarios, parse_scenarios
from harness.scenario.warnings import warnings_for

PROBE = "probe: {prompt: Where?, expect: {mustContain: Oslo}}"


def parse(*steps, head=""):
    text = dedent(head) + "\nsteps:\n" + "".join(f"  - {step}\n" for step in steps)
    return parse_scenarios(text, Path("forgetting/moved.yaml"))[0]


@pytest.mark.parametrize("text", ["no", "010", "1.10", "12:30", "2025-03-04", "{{x}}", "null", "1e3", "0x1F"])
def test_text_stays_as_typed(text):
    scenario = parse(
        f"write: {{text: {text}}}", f"probe: {{prompt: {text}, expect: {{mustContain: [{text}], order: {text}}}}}"
    )
    assert scenario.steps[0].fields["text"] == scenario.steps[1].fields["prompt"] == text
    assert scenario.steps[1].expect == {"mustContain": [text], "order": [text]}
    assert type(scenario.steps[0].fields["text"]) is str


def test_a_variable_is_plain_text_in_a_scenario(monkeypatch):
    monkeypatch.setenv("X", "secret")
    assert parse("write: ${X}", PROBE).steps[0].fields["text"] == "${X}"


def test_numbers_and_truth_values_are_typed_only_where_data_is_expected():
    write, probe = parse(
        "write: {text: a, metadata: {n: 3, ok: true, v: 1.10, no: no, day: 2025-03-04, q: '3'}, appliesTo: {v: 2}}",
        "probe: {prompt: a, expect: {route: {retrieve: false}, hitCount: {atMost: 2}, "
        "mustContain: [4, {number: 4.50}, {date: 2023-05}, {anyOf: [1, no]}]}}",
    ).steps
    assert write.fields["metadata"] == {"n": 3, "ok": True, "v": "1.10", "no": "no", "day": "2025-03-04", "q": "3"}
    assert write.fields["appliesTo"] == {"v": "2"}
    assert probe.expect == {
        "route": {"retrieve": False},
        "hitCount": {"atMost": 2},
        "mustContain": ["4", {"number": 4.5}, {"date": "2023-05"}, {"anyOf": ["1", "no"]}],
    }


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("2025-03-04", "2025-03-04T00:00:00+00:00"),
        ("2025/03/04", "2025-03-04T00:00:00+00:00"),
        ("2025-3-4", "2025-03-04T00:00:00+00:00"),
        ("4 March 2025", "2025-03-04T00:00:00+00:00"),
        ("04-Mar-2025", "2025-03-04T00:00:00+00:00"),
        ("Tuesday, March 4th, 2025 at 12:05 am", "2025-03-04T00:05:00+00:00"),
        ("2025-03-04 09:30", "2025-03-04T09:30:00+00:00"),
        ("2025-03-04 9:30 PM UTC", "2025-03-04T21:30:00+00:00"),
        ("2025-03-04T09:30:15.5Z", "2025-03-04T09:30:15.500000+00:00"),
        ("2025-03-04T18:00+09:00", "2025-03-04T18:00:00+09:00"),
        ("2025/03/04 18:00 -0330", "2025-03-04T18:00:00-03:30"),
    ],
)
def test_times_as_people_type_them(typed, sent):
    assert parse(f"write: {{text: a, at: '{typed}'}}", PROBE).steps[0].fields["at"] == sent


def test_durations():
    steps = parse(*(f"wait: {typed}" for typed in ("250ms", "2s", "5m", "1h", "30d", "1.5", "0")), PROBE).steps
    assert [step.seconds for step in steps[:-1]] == [0.25, 2, 300, 3600, 2_592_000, 1.5, 0]


def test_an_update_carries_all_but_the_time_over():
    _, update, delete, _ = parse(
        "write: {id: home, text: Lisbon, entity: Mara, at: 2025-01-10, scope: north, source: a}",
        "update: {id: home, text: Oslo, source: b}",
        "delete: home",
        PROBE,
    ).steps
    assert (update.scope, update.fields) == ("north", {"id": "home", "text": "Oslo", "entity": "Mara", "source": "b"})
    assert (delete.scope, delete.fields, delete.previous["text"]) == ("north", {"id": "home"}, "Oslo")


def test_every_write_gets_an_id_of_its_own():
    scenario = parse("write: a", "together: [write: b, c]", "write: {id: m2, text: d}", PROBE)
    writes = [scenario.steps[0], *scenario.steps[1].changes, scenario.steps[2]]
    assert [write.fields["id"] for write in writes] == ["m1", "m3", "m4", "m2"]


def test_the_limit_covers_every_write_but_filler():
    assert parse("write: a", "filler: 50", PROBE).probes[0].fields["limit"] == 10
    probe = parse(*["write: a"] * 12, PROBE).probes[0]
    assert (probe.fields["limit"], probe.cuts_hits) == (12, False)


def test_fixture_ids():
    assert [probe.id for probe in parse(PROBE).probes] == ["forgetting/moved"]
    named = "probe: {id: now, prompt: a, expect: {mustContain: a}}"
    assert [probe.id for probe in parse(named, PROBE).probes] == ["forgetting/moved#now", "forgetting/moved#2"]


@pytest.mark.parametrize(
    ("steps", "features"),
    [
        (["write: {text: a, at: 2020-01-01}", "write: b", "write: {text: c, at: 2021-01-01}"], []),
        (["write: {text: a, at: 2021-01-01}", "write: {text: b, at: 2020-01-01, scope: b}"], []),
        (["write: {text: a, at: 2021-01-01}", "write: {text: b, at: 2020-01-01}"], ["event-time"]),
        (["write: {text: a, at: 2021-01-01}", "probe: {prompt: a, expect: {order: [a]}}"], ["event-time"]),
        (
            ["write: {text: a, at: 2021-01-01}", "probe: {prompt: a, asOf: 2022-01-01, relevant: []}"],
            ["as-of", "event-time"],
        ),
        (["write: a", "probe: {prompt: a, timeline: true, expect: {order: [a]}}"], ["timeline"]),
        (["write: {text: a, expires: 2s, appliesTo: {p: q}}"], ["context", "expiry"]),
        (["together: [write: a, write: b]"], ["concurrent-writes"]),
        (["probe: {prompt: a, expect: {outcome: escalation}}"], ["routing"]),
    ],
)
def test_implied_features(steps, features):
    assert list(parse(*steps, PROBE).requires) == features


@pytest.mark.parametrize(
    ("expect", "warning"),
    [
        ("{mustNotContain: a}", "stores nothing"),
        ("{hitCount: {atMost: 2}, outcome: no-answer}", "stores nothing"),
        ("{attributedTo: Mara}", "at least one rival"),
        ("{order: [a, b, a]}", "repeats a label"),
        ("{mustContain: a, mustNotContain: b}", None),
        ("{mustContain: a, mustNotContain: 'A, b'}", "one literal value"),
        ("{mustContain: a, mustNotContain: '/a|b/'}", "one literal value"),
        ("{mustContain: a, mustNotContain: 'x, y'}", None),
        ("{hitCount: 1}", None),
    ],
)
def test_warnings(expect, warning):
    warnings = list(warnings_for(parse("write: a", f"probe: {{prompt: a, expect: {expect}}}")))
    assert [warning in text for text in warnings] == ([True] if warning else [])


def test_filler_is_seeded_distinct_and_shares_no_word_with_the_scenario():
    scenario = parse("write: The ladles are mine.", "probe: {prompt: What is rusty?, expect: {mustNotContain: Pantry}}")
    texts = [memory["text"] for memory in islice(filler_memories(scenario), 2000)]
    assert texts == [memory["text"] for memory in islice(filler_memories(scenario), 2000)]
    assert len(set(texts)) == 2000
    assert not [text for text in texts for word in ("ladle", "rusty", "pantry") if word in text]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my suite").mkdir()
    (tmp_path / "my suite" / "a.yaml").write_text(f"steps: [{PROBE}]")
    return tmp_path / "my suite"


def test_the_id_does_not_depend_on_how_the_path_was_typed(folder, monkeypatch):
    monkeypatch.chdir(folder)
    for paths in (["."], ["a.yaml"], ["../my suite/"], [folder.parent], [".", "a.yaml", folder]):
        assert [(it.id, it.category) for it in load_scenarios(paths)] == [("my suite/a", "my suite")]


def test_other_endings_are_read_and_clutter_is_not(folder):
    for name in ("b.yml", "c.YAML"):
        (folder / name).write_text(f"steps: [{PROBE}]")
    (folder / ".git").mkdir()
    for name in (".hidden.yaml", "._a.yaml", "a.yaml~", "#a.yaml#", ".a.yaml.swp", "a.yaml.bak", ".git/x.yaml", "x.md"):
        (folder / name).write_text("not: [a scenario")
    (folder / "loop").symlink_to(folder)
    assert [it.id for it in load_scenarios([folder])] == ["my suite/a", "my suite/b", "my suite/c"]


def test_every_bad_file_is_named_at_once(folder):
    (folder / "a.yml").write_text(f"steps: [{PROBE}]")
    (folder / "b.yaml").write_text("stpes: []")
    (folder / "c.yaml").write_text("# nothing\n")
    with pytest.raises(ContractError, match=r"(?s)duplicate id 'my suite/a'.*b\.yaml:1:1.*c\.yaml: the file holds no"):
        load_scenarios([folder])
