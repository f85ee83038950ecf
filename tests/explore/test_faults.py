"""A quick form of `measure.py`: each fault gets only the moves that it needs, so a few histories find it."""

import pytest

from harness.reference.faults import FAULTS
from tests.explore.measure import CORRECT, OUT_OF_REACH, REACHABLE, measure_fault, search


def test_every_seeded_fault_is_accounted_for():
    assert sorted([*REACHABLE, *OUT_OF_REACH]) == sorted(FAULTS)


@pytest.mark.parametrize("adapter", CORRECT)
def test_a_correct_memory_raises_no_alarm(adapter, tmp_path):
    finished, standing = search(adapter, tmp_path, seed=len(adapter), histories=14)
    assert finished.run.head["summary"] == {"pass": 14, "fail": 0, "unknown": 0, "skipped": 0}
    assert (finished.exit_code, standing.findings) == (0, [])


@pytest.mark.parametrize("fault", REACHABLE)
def test_a_fault_is_found_shrunk_and_saved(fault, tmp_path):
    assert measure_fault(fault, tmp_path, seed=1, histories=60, moves=REACHABLE[fault][1]).problems == []
