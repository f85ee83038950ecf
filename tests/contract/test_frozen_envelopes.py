"""Envelopes of format version 1, with the reports that they were given. Never regenerate these files."""

import pytest

from harness.contract.evaluator import EVALUATOR_VERSION
from tests.support.command import ROOT

FROZEN = ROOT / "tests/format-v1/envelopes"


@pytest.mark.parametrize(
    "env",
    [
        {"PYTHONHASHSEED": "1", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        {"PYTHONHASHSEED": "2", "LC_ALL": "tr_TR.UTF-8", "PYTHONIOENCODING": "utf-16", "TZ": "Asia/Tokyo"},
    ],
    ids=["ascii", "turkish"],
)
def test_reports_stay_the_same_byte_for_byte(harness, env):
    outcome = harness("evaluate", FROZEN / "plain.jsonl", FROZEN / "extended.jsonl", env=env)
    frozen = "".join((FROZEN / f"{name}.reports").read_text(encoding="ascii") for name in ("plain", "extended"))
    today = frozen.replace('"evaluatorVersion": "1.0.0"', f'"evaluatorVersion": "{EVALUATOR_VERSION}"')
    assert (outcome.code, outcome.out) == (1, today)
