import json
import subprocess
import sys

import pytest

import harness
from tests.support.command import ROOT, environment

MOVED_CITY = "builtin:forgetting/moved-city"


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HARNESS_ADAPTER", "HARNESS_RESULTS_PATH", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)


def test_evaluate():
    envelope = json.loads((ROOT / "tests/fixtures/forgetting/negative-stale-value.json").read_text("utf-8"))
    assert harness.evaluate(envelope)["verdict"] == "fail"
    with pytest.raises(harness.ContractError, match="contractVersion"):
        harness.evaluate(envelope | {"contractVersion": 2})


def test_replay_returns_what_it_wrote(tmp_path, capsys):
    results = harness.replay(MOVED_CITY, out="run", repeat=2)
    assert results == json.loads((tmp_path / "run" / "results.json").read_text())
    assert (results["verdict"], len(results["scenarios"][0]["trials"])) == ("pass", 2)
    assert capsys.readouterr() == ("", "")


def test_replay_takes_the_callable_itself():
    results = harness.replay([MOVED_CITY], adapter=lambda request: "Lisbon" if request["op"] == "probe" else None)
    assert (results["verdict"], results["exitCode"]) == ("fail", 1)


@pytest.mark.parametrize(
    "arguments", [{"paths": "nowhere"}, {"adapter": ""}, {"repeat": 0}, {"timeout": -1}, {"paths": []}]
)
def test_bad_input_raises_one_kind_of_error(arguments):
    with pytest.raises(harness.ContractError):
        harness.replay(**{"paths": MOVED_CITY} | arguments)


def test_the_public_names_are_light_and_survive_the_subpackage_of_the_same_name():
    program = (
        "import sys, harness\n"
        "assert not {'httpx', 'pydantic', 'yaml'} & set(sys.modules)\n"
        "from harness.engine.runner import Runner\n"
        "from harness import *\n"
        "assert callable(replay) and replay is harness.replay\n"
    )
    assert subprocess.run([sys.executable, "-c", program], env=environment()).returncode == 0
