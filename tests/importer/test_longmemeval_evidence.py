"""A LongMemEval question is imported only if passing it takes the fact."""

import json

import pytest
import yaml

EITHER = "7 days. 8 days (including the last day) is also acceptable."
FACT = {"role": "user", "content": "The trip to Tarnwick ran from 3 May to 10 May.", "has_answer": True}


def record(name, answer, mentions, length=30, fact=FACT, question="How long was my trip?"):
    turns = [{"role": "user", "content": mentions.get(at, "Tell me of soups.")} for at in range(length)]
    turns[length // 2] = fact
    return {
        "question_id": name,
        "question_type": "temporal-reasoning",
        "question": question,
        "answer": answer,
        "haystack_dates": ["2023/05/20 (Sat) 02:21"],
        "haystack_sessions": [turns],
    }


@pytest.mark.parametrize(
    "guessable",
    [
        record("x", EITHER, {2: "Simmer it for 8 minutes."}),
        record("x", EITHER, {28: "It serves seven."}),
        record("x", EITHER, {0: "It serves 7."}, length=4),
        record("x", EITHER, {2: "It serves 7."}, fact=FACT | {"has_answer": False}),
        record("x", EITHER, dict.fromkeys(range(20, 40), "It serves 7."), length=60),
        record("x", EITHER, {}, question="How long was my trip with 7 friends?"),
        record("x", "Tarnwick", {1: "Tarnwick has a soup named after it."}, question="Where did I go?"),
    ],
)
def test_a_question_that_other_turns_would_pass_is_left_out(harness, tmp_path, guessable):
    (tmp_path / "in.json").write_text(json.dumps([guessable, record("sound", EITHER, {})]))
    assert harness("import", "longmemeval", "in.json", "--out", "out").code == 0
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["sound.yaml"]


def test_the_turns_that_hold_the_answer_are_relevant(harness, tmp_path):
    (tmp_path / "in.json").write_text(json.dumps([record("a", "Tarnwick", {}, question="Where did my trip go?")]))
    harness("import", "longmemeval", "in.json", "--out", "out")
    *writes, probe = yaml.safe_load((tmp_path / "out/a.yaml").read_text())["steps"]
    named = {step["write"]["id"]: step["write"]["text"] for step in writes if "id" in step["write"]}
    assert [named[memory] for memory in probe["probe"]["relevant"]] == [FACT["content"]]
    assert harness("replay", "out", "--json").json["metrics"]["recallRate"] == 1
