"""A bound that cannot be scored says what its metric needs."""

import pytest

from harness.contract.checks import RUN_METRICS
from harness.contract.tally import WHY_MISSING

PROSE_ONLY = """\
def memory(request):
    return {"answer": "Mara does."} if request["op"] == "probe" else {}
"""
STEPS = """\
steps:
  - write: {id: bees, text: Mara keeps bees.}
  - probe: {prompt: "Who keeps bees?", relevant: [bees], expect: {mustContain: Mara}}
"""
BOUND = "recallRate: {atLeast: 0.8}\n"


@pytest.mark.parametrize("is_run_wide", [False, True])
def test_recall_on_a_memory_that_gives_no_hits(harness, tmp_path, is_run_wide):
    (tmp_path / "prose_only.py").write_text(PROSE_ONLY)
    (tmp_path / "bounds.yaml").write_text(BOUND)
    (tmp_path / "s.yaml").write_text(STEPS if is_run_wide else f"{STEPS}thresholds:\n  {BOUND}")
    flags = ["--thresholds", "bounds.yaml"] if is_run_wide else []
    done = harness("replay", "s.yaml", "--adapter", "prose_only.py:memory", *flags)
    assert done.code == 2
    assert "recallRate: it needs probes with `relevant`" in done.out
    assert "is absent" not in done.text


def test_every_metric_says_what_it_needs():
    assert set(WHY_MISSING) == set(RUN_METRICS)
