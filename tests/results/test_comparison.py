import pytest

from harness.reports.comparison_report import comparison_outline
from harness.reports.markdown import ROOM, markdown
from harness.results.comparison import compare
from tests.results.journals import finished, plan, probe, trial, write


@pytest.mark.parametrize(
    ("nights", "code"),
    [
        (["pass", "fail"], 1),
        (["pass", "unknown", "fail"], 1),
        (["pass", "fail", "pass"], 0),
        (["fail", "fail"], 0),
        (["unknown", "fail"], 0),
        (["pass", "unknown"], 2),
        (["pass", None], 0),
    ],
)
def test_only_the_first_and_the_last_run_decide(tmp_path, nights, code):
    folders = [
        finished(tmp_path / str(at), {"steady": "pass"} | ({"a": verdict} if verdict else {}))
        for at, verdict in enumerate(nights)
    ]
    assert compare(folders).exit_code == code


def test_it_counts_what_broke_in_each_run_and_what_the_first_cannot_tell(tmp_path):
    nights = [{"a": "pass", "b": "unknown"}, {"a": "fail", "b": "fail"}, {"a": "pass", "b": "fail"}]
    comparison = compare([finished(tmp_path / str(at), night) for at, night in enumerate(nights)])
    assert [comparison.findings[0, at][0]["broke"] for at in (1, 2)] == [{"a": 1}, {}]
    assert [it.blind for it in comparison.scenarios] == [False, True]


def test_a_last_run_that_was_cut_short_is_not_green(tmp_path):
    comparison = compare([finished(tmp_path / "1", {"a": "pass"}), write(tmp_path / "2", plan([]))])
    assert comparison.exit_code == 2
    assert "has no evidence on 1" in markdown(comparison_outline(comparison, ROOM)).partition("###")[0]


@pytest.mark.parametrize(
    ("first", "last", "names"),
    [
        ({}, {"adapter": "other"}, ["staging.yaml", "other"]),
        ({"labels": {"build": "1"}}, {"labels": {"build": "2"}}, ["build=1", "build=2"]),
        ({}, {"startedAt": "2025-06-03T03:00:00Z"}, ["2025-06-02", "2025-06-03"]),
        ({}, {"id": "run-2"}, ["1", "2"]),
    ],
)
def test_columns_are_named_by_what_tells_the_runs_apart(tmp_path, first, last, names):
    assert compare([finished(tmp_path / "1", {}, **first), finished(tmp_path / "2", {}, **last)]).names == names


@pytest.mark.parametrize(("last", "names"), [("run-2", ["run-1", "run-2"]), ("run-1", ["run-1 (1)", "run-1 (2)"])])
def test_columns_fall_back_on_the_runs_ids(tmp_path, last, names):
    (tmp_path / "other").mkdir()
    assert compare([finished(tmp_path / "out", {}), finished(tmp_path / "other" / "out", {}, id=last)]).names == names


def test_a_scenario_that_every_run_skipped_is_not_listed(tmp_path):
    runs = [finished(tmp_path / name, {"a": "fail"}, skipped=["never-played"]) for name in "12"]
    text = markdown(comparison_outline(compare(runs), ROOM))
    assert ("| a | fail | fail |" in text, "never-played" in text) == (True, False)


def test_markdown_has_verdicts_with_what_broke_first_and_metrics(tmp_path):
    measured = trial(probes=[probe("Oslo", relevant=["a"], selected=["a"], tokens=40)])
    first = finished(tmp_path / "1", {"a": "fail", "b": "pass", "c": "pass", "d": measured}, adapter="one")
    last = finished(tmp_path / "2", {"a": "fail", "c": "fail", "d": "pass"}, adapter="two", skipped=["b"])
    text = markdown(comparison_outline(compare([first, last]), ROOM))
    assert "1 scenario that passed in one failed in two: c." in text.partition("###")[0]
    assert "| c \\[newly failing\\] | pass | fail |\n| b | pass | skipped |\n| a | fail | fail |\n\n" in text
    assert "| forgetting | 3 of 4 | 1 of 3, 1 skipped |" in text
    assert "| recall | 100% | n/a |\n| precision | 100% | n/a |\n| irrelevant | n/a | n/a |" in text
