"""Nothing on a run's page is hidden without a sign, or tagged wrongly."""

import pytest

from harness import evaluate
from tests.reports.samples import chosen, page_of
from tests.results.journals import ended, event, finished, plan, planned, played, probe, trial, write
from tests.support.command import run_harness


def test_steps_of_a_stopped_trial_are_not_said_to_be_shown_above(browser, tmp_path):
    steps = [event("write", step=1, text="Mara moved."), event("write", status="not-done", step=2, text="Again.")]
    page = page_of(tmp_path, {"stopped": trial("unknown", history=steps), "failed": "fail"})
    for name, tagged in (("stopped", 0), ("failed", 1)):
        browser.open(page, f"#{name}")
        assert browser.texts(".note").count("shown above") == tagged


@pytest.mark.parametrize("width", [1280, 390])
def test_a_long_chat_shows_its_last_turn_and_a_button_for_its_middle(browser, tmp_path, width):
    turns = [{"role": "user", "content": f"Turn {number}."} for number in range(30)]
    page = page_of(tmp_path, {"chat": trial(history=[event("write", step=1, messages=turns)])})
    browser.open(page, width=width, height=3000)
    assert browser.sees(".turns dd:last-child") and browser.texts(".turns button") == ["Show 24 more turns"]
    browser.tap(".turns button")
    assert browser.texts(".turns dd") == [turn["content"] for turn in turns] and browser.sees(".turns dd:last-child")


def test_a_long_description_is_folded(browser, tmp_path):
    description = "Mara moves, and the old city has to go. " * 60
    write(tmp_path, plan([planned("long", description=description)]), played("long"), ended())
    run_harness("report", ".", cwd=tmp_path)
    browser.open(tmp_path / "report.html")
    assert len(browser.texts(".description")[0]) < 400
    browser.press("Escape", "Enter", "Tab", "Enter")
    assert browser.texts(".description") == [description]


def test_the_gates_scenarios_are_links(browser, tmp_path):
    finished(tmp_path / "run", {"a/first": "fail", "b/why? #2": "fail"})
    run_harness("report", "run", "--history", "nights.jsonl", "--gate", "changes", cwd=tmp_path)
    browser.open(tmp_path / "run" / "report.html", width=390, height=600)
    assert [text.partition(" does not pass")[0] for text in browser.texts(".gate a")] == ["a/first", "b/why? #2"]
    for _ in range(2):  # the second time, the address is already that of the link
        browser.tap(".gate li:last-child a")
        assert chosen(browser) == "b/why? #2" and browser.sees("#detail h2")


@pytest.mark.parametrize(("link", "links"), [("https://traces.example/1f", 1), ("javascript:alert(1)", 0)])
def test_a_trial_shows_its_trace_and_namespaces(browser, tmp_path, link, links):
    traced = trial("fail", traceId="1f", traceLink=link, namespaces=["tenant-7"])
    browser.open(page_of(tmp_path, {"traced": traced}))
    assert browser.texts(".trial .meta span") == ["trace 1f", "namespace tenant-7"]
    assert browser.value("[...document.links].filter(it => !it.hash).map(it => it.href)") == [link] * links


def test_a_failure_with_another_cause_is_not_unchanged(tmp_path):
    def failing(cause):
        return trial("fail", probes=[probe("Lisbon") | {"diagnosis": {"cause": cause, "stage": None, "detail": ""}}])

    finished(tmp_path / "then", {"other": failing("stale"), "same": failing("stale")}, id="then")
    finished(tmp_path / "now", {"other": failing("leaked"), "same": failing("stale")})
    for flags in (["--baseline", "then"], []):  # a report that is built again keeps its baseline
        text = run_harness("report", "now", *flags, cwd=tmp_path).out
        assert "FAIL other [cause changed] [was stale]\n" in text and "FAIL same [unchanged]\n" in text
        assert "Since then: 1 unchanged, 1 failing for another cause." in text


@pytest.mark.parametrize(
    ("stated", "right", "wrong"),
    [(["Oslo"], ["Oslo"], []), (["Oslo", "Lisbon"], ["Oslo"], ["Lisbon"]), (["Oslo", "Rome"], [], ["Oslo", "Rome"])],
)
def test_the_one_stated_value_of_a_one_of_is_marked_as_right(browser, tmp_path, stated, right, wrong):
    envelope = probe("She moved.")["envelope"] | {
        "extensions": ["claims"],
        "expected": {"current": {"oneOf": ["Oslo", "Rome"], "was": ["Lisbon"]}},
        "actual": {"current": stated},
    }
    scored = probe("She moved.") | {"envelope": envelope, "report": evaluate(envelope)}
    browser.open(page_of(tmp_path, {"race": trial(scored["report"]["verdict"], probes=[scored])}))
    assert (browser.texts(".pair mark.wanted"), browser.texts(".pair mark.forbidden")) == (right, wrong)
