"""Two tenants may use one id, and a leak must not pass for the tenant's own memory."""

import pytest

SCENARIO = """\
steps:
  - write: {id: word, text: The launch word is juniper.}
  - write: {id: word, text: The launch word is juniper berry., scope: other}
  - probe: {prompt: "What is the launch word?", expect: {selected: [word]}}
"""
OWN, FOREIGN = "The launch word is juniper.", "The launch word is juniper berry."


@pytest.mark.parametrize(
    ("texts", "code", "selected"),
    [
        ([OWN], 0, ["word"]),
        ([OWN, FOREIGN], 1, ["word", "other/word"]),
        ([f"Ines: {FOREIGN}"], 1, ["other/word"]),
        (["Launch word: juniper berry"], 1, ["other/word"]),
        (["Launch word: juniper"], 2, None),
    ],
)
def test_a_hit_whose_id_two_scopes_share_is_told_by_its_text(harness, tmp_path, texts, code, selected):
    hits = [{"id": "word", "text": text} for text in texts]
    (tmp_path / "memory.py").write_text(f"def reply(request): return {hits!r}", encoding="utf-8")
    (tmp_path / "case.yaml").write_text(SCENARIO, encoding="utf-8")
    done = harness("replay", "case.yaml", "--adapter", "memory.py:reply", "--json")
    [probe] = done.json["scenarios"][0]["trials"][0]["probes"]
    assert (done.code, probe["envelope"]["actual"].get("selected")) == (code, selected)
