"""The Python API takes what the command takes, and refuses what it refuses."""

import json
import os
import shlex
import sys

import pytest

import harness as api
from tests.support.service import Service

MOVED_CITY = "builtin:forgetting/moved-city"
JUDGE = shlex.join([sys.executable, "-S", "-c", """print('{"verdict": "fail"}')"""])


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HARNESS_ADAPTER", "HARNESS_JUDGE_COMMAND", "HARNESS_RESULTS_PATH", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, " ") for name in ("out", "url", "baseline", "thresholds", "failed")),
        ("out", ""),
        ("url", ""),
        ("repeat", 0),
        ("retries", -1),
        ("concurrency", 0),
        ("timeout", 0),
        ("shard", "3/2"),
    ],
)
def test_both_refuse_the_same_value_for_the_same_reason(harness, tmp_path, name, value):
    (tmp_path / "summary.md").write_text("mine")
    with pytest.raises(api.ContractError, match=f"^{name}: ") as refusal:
        api.replay(MOVED_CITY, **{name: value})
    outcome = harness("replay", MOVED_CITY, f"--{name}={value}")
    assert (outcome.code, f"'--{name}'" in outcome.err) == (3, True)
    assert str(refusal.value).split(": ")[1].split(", not")[0] in outcome.err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("summary.md", "mine")]


def test_the_judge_is_an_argument_or_comes_from_the_environment(monkeypatch):
    assert api.replay(MOVED_CITY, judge=JUDGE)["judge"]["disagreed"] > 0
    monkeypatch.setenv("HARNESS_JUDGE_COMMAND", JUDGE)
    assert api.replay(MOVED_CITY)["judge"]["disagreed"] > 0
    assert api.replay(MOVED_CITY, judge="")["judge"] is None


def test_selection_baseline_and_labels(tmp_path):
    steps = [{"write": "Mara keeps bees."}, {"probe": {"prompt": "Mara", "expect": {"mustContain": "bees"}}}]
    tags = {"one": ["a"], "two": ["a", "slow"], "three": []}
    documents = (json.dumps({"id": name, "tags": tags[name], "steps": steps}) for name in tags)
    (tmp_path / "s.yaml").write_text("\n---\n".join(documents))

    def played(**arguments):
        return [scenario["id"] for scenario in api.replay("s.yaml", **arguments)["scenarios"]]

    assert played(keywords="t") == ["three", "two"]
    assert played(tags=["a"], exclude_tags="slow") == ["one"]
    assert sorted(played(shard="1/2") + played(shard=(2, 2))) == sorted(tags)

    api.replay("s.yaml", "reference:amnesia", keywords="two", out="before")
    after = api.replay(adapter="reference", failed="before", baseline="before", labels={"build": 7})
    assert [(it["id"], it["baseline"]["change"]) for it in after["scenarios"]] == [("two", "fixed")]
    assert after["run"]["labels"] == {"build": "7"}


def test_thresholds_are_a_file_or_the_bounds_themselves(tmp_path):
    (tmp_path / "bounds.yaml").write_text("maxTokens: {atMost: 1}")
    for thresholds in (tmp_path / "bounds.yaml", {"maxTokens": {"atMost": 1}}):
        results = api.replay(MOVED_CITY, thresholds=thresholds)
        assert (results["thresholds"]["report"]["verdict"], results["exitCode"]) == ("fail", 1)
    with pytest.raises(api.ContractError, match="Did you mean 'maxTokens'"):
        api.replay(MOVED_CITY, thresholds={"maxToken": 1})


def test_the_working_folder_is_the_callers_own(tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.setenv("HARNESS_RESULTS_PATH", "copy.json")
    chdir = os.chdir

    def memory(request):
        chdir(tmp_path / "elsewhere")
        return "Oslo"

    with monkeypatch.context() as patch:
        patch.delattr(os, "chdir")
        results = api.replay(MOVED_CITY, memory)
    assert list((tmp_path / "elsewhere").iterdir()) == []
    for name in ("artifacts/latest/results.json", "copy.json"):
        assert json.loads((tmp_path / name).read_text()) == results


def test_the_api_cleans_up_a_real_service():
    with Service() as service:
        assert api.replay(MOVED_CITY, service.url, retries=0, timeout=30)["verdict"] == "pass"
    assert (service.namespaces, len(service.requests("cleanup"))) == (set(), 1)
