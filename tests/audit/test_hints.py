"""A hint about labels gives a field that can be pasted, and pasting it makes the scenario pass."""

import re

import pytest

ALLERGY = "{messages: [{user: I am allergic to shellfish. LABEL}]}"
CATERER = "  - probe: {prompt: 'Which food should the caterer avoid?', expect: {mustContain: shellfish}}\n"
MOVED = "  - probe: {prompt: 'Where does Mara live?', expect: {mustContain: Oslo, mustNotContain: Lisbon}}\n"
CITY = """  - write: {text: Mara lives in Lisbon., entity: Mara, attribute: 'city: "home"'}
  - write: {text: Mara lives in Oslo. LABEL}
"""
CASES = {
    "turn": f"  - write: {ALLERGY}\n{CATERER}",
    "turn-under-together": f"  - together: [{ALLERGY}, {{text: Mara rows.}}]\n{CATERER}",
    "paraphrase": "  - write: {text: Mara is allergic to shellfish. LABEL}\n" + CATERER,
    "without-spaces": "  - write: {text: 在上海 LABEL}\n  - probe: {prompt: 哪个城市, expect: {mustContain: 上海}}\n",
    "half-labelled": CITY + MOVED,
    "plain-writes-beside-a-chat": "  - write: {messages: [{user: I keep bees.}]}\n" + CITY + MOVED,
}


@pytest.mark.parametrize("name", CASES)
def test_pasting_the_hint_works(harness, tmp_path, name):
    def audit(fields):
        text = "steps:\n" + CASES[name].replace(" LABEL", "".join(f", {field}" for field in fields))
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        return harness("audit", "a.yaml", "--json").json["scenarios"][0]

    (hint,) = audit([])["hints"]
    assert audit(re.findall(r'(?:entity|attribute): "(?:\\.|[^"\\])*"', hint))["verdict"] == "pass"


def test_writes_on_one_line_are_told_apart(harness, tmp_path):
    steps = f"[{{write: Mara lives in Lisbon.}}, {{write: Mara lives in Oslo.}}, {{{MOVED[4:-1]}}}]"
    (tmp_path / "a.yaml").write_text(f"steps: {steps}")
    assert "'Mara lives in Oslo.' (line 1) does not replace 'Mara lives in Lisbon.'" in harness("audit", "a.yaml").out
