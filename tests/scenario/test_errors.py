"""A bad scenario beside the message that it gets."""

from pathlib import Path

import pytest

from harness.contract.errors import ContractError
from harness.scenario.loader import parse_scenarios

PROBE = "- probe: {prompt: a, expect: {mustContain: a}}\n"


def message(text):
    with pytest.raises(ContractError) as caught:
        parse_scenarios(text, Path("c/s.yaml"), "s.yaml")
    return str(caught.value)


def test_an_error_has_its_file_line_caret_and_suggestion():
    assert message("steps:\n  - probe:\n      prompt: a\n      expect:\n        mustContian: [a]\n") == (
        "s.yaml:5:9: unknown check 'mustContian'. Did you mean 'mustContain'?\n"
        "            mustContian: [a]\n"
        "            ^"
    )


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("wirte: a", "2:3: unknown key 'wirte'. Did you mean 'write'?"),
        ("write: {text: a, text: b}", "2:20: duplicate key 'text'"),
        ("write: {text: Hello, world}", "A comma ends a value"),
        ("write: {id: a}", "'text' is missing"),
        ("write:", "this step is empty"),
        ("write: '  '", "must not be empty"),
        ("write: {text: [a]}", "expected text, found a list"),
        ("write: Note: a", "quote any text"),
        ("write: {text: a, at: 03/04/2025}", "2:24: at: '03/04/2025' is ambiguous"),
        ("write: {text: a, at: 2025-02-30}", "not a real time"),
        ("write: {text: a, at: 2025-03-04+02:00}", "not a time"),
        ("write: {text: a, at: 2025-03-04 09:30 CET}", "not a time"),
        ("write: {text: a, scope: North}", "lower-case"),
        ("write: {text: a, id: filler-1}", "kept for filler"),
        ("write: !include x", "tag '!include'"),
        ("write: *nothing", "names no finished anchor"),
        ("write: &loop [*loop]", "2:17: '*loop' names no finished anchor"),
        ("write: {text: &it a, id: &it b, at: *it}", "2:39: at: 'b' is not a time"),
        ("write: {<<: a}", "2:15: '<<' takes a mapping"),
        ("write: {[a]: b}", "2:11: a key must be text"),
        ("write: a\x1b[0m", "U+001B"),
        ("write: a\n  wait: 1s", "cannot be both"),
        ("write:\n\ttext: a", "3:1: a tab"),
        (
            "write: {id: home, text: a}\n- update: {id: hoem, text: b}",
            "3:16: no earlier write has the id 'hoem'. Did you",
        ),
        ("write: a\n- delete: m1", "no earlier write"),
        ("write: {id: a, text: a}\n- write: {id: a, text: b}", "already taken"),
        ("write: {id: a, text: a}\n- delete: a\n- delete: a", "was deleted"),
        ("write: {id: a, text: a}\n- update: {id: a, text: b, scope: c}", "written in the scope main"),
        ("probe:\n    prompt: a\n  expect: {mustContain: a}", "'expect' belongs inside its step"),
        ("wait: soon", "not a duration"),
        ("wait: -1", "not a duration"),
        ("filler: many", "expected a whole number"),
        ("filler: 50001", "50000"),
        ("filler: 30000\n- filler: 30000", "limited to 50,000"),
        ("together: []", "at least 1"),
        ("together: [{write: a, update: b, delete: c, action: d, wait: 1s, filler: 1}]", "and no 'wait'"),
        ("write: {messages: [{user: a, role: user, content: b}]}", "2:32: this turn already gives its role"),
        ("together: [wait: 1s]", "takes writes, updates, deletes and an action"),
        ("probe: {prompt: a}", "checks nothing"),
        ("probe: {prompt: a, expect: {}}", "at least one check"),
        ("probe: {prompt: a, expect: {mustContain: []}}", "mustContain"),
        ("probe: {prompt: a, expect: {mustContain: [a, ' ']}}", "2:48"),
        ("probe: {prompt: a, expect: {mustContain: a, mustNotContain: }}", "has no value"),
        ("probe: {prompt: a, expect: {mustContain: [15,000]}}", "would be read as two items"),
        ("probe: {prompt: a, expect: {recallRate: 1}}", "unknown check 'recallRate'"),
        ("probe: {prompt: a, expect: {selected: [ghost]}}", "no earlier write"),
        ("probe: {prompt: a, relevant: [ghost]}", "no earlier write"),
        ("probe: {prompt: a, limit: 0, relevant: []}", "limit"),
        ("probe: {prompt: a, from: answer, relevant: []}", "unknown value 'answer'"),
        ("probe: {prompt: a, id: '2', relevant: []}", "already taken"),
    ],
)
def test_a_bad_step(step, expected):
    assert expected in message(f"steps:\n- {step}\n{PROBE}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("steps:\n- write: a\n", "no probe"),
        ("steps:\n- probe: {prompt: a, relevant: []}\n", "only measures"),
        ("description: a\n", "'steps' is missing"),
        (PROBE, "expected a mapping"),
        (f"```yaml\nsteps:\n{PROBE}```\n", "Markdown code fence"),
        (f"steps:\n- write:\xa0a\n{PROBE}", "no-break space"),
        (f"id:\xa0a\nsteps:\n{PROBE}", "s.yaml:1:4: not valid YAML. This line has a no-break space"),
        (f"version: 2\nsteps:\n{PROBE}", "reads version 1"),
        (f"kind: postive\nsteps:\n{PROBE}", "Did you mean 'positive'?"),
        (f"requires: eventtime\nsteps:\n{PROBE}", "Did you mean 'event-time'?"),
        (f"thresholds: {{recall: 1}}\nsteps:\n{PROBE}", "Did you mean 'recallRate'?"),
        (f"id: a\nsteps:\n{PROBE}---\nsteps:\n{PROBE}", "s.yaml:5:1: this file holds several scenarios"),
    ],
)
def test_a_bad_file(text, expected):
    assert expected in message(text)
