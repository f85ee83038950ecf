"""What the page shows of a step and of a reply, and what its search finds."""

import json

import pytest

from harness.contract.evaluator import evaluate
from harness.results.run import load_run
from tests.reports.samples import night, page_of, report
from tests.results.journals import event, finished, probe, trial


def failing(answer, **options):
    return {"a": trial("fail", probes=[probe(answer, **options)])}


def test_a_step_shows_all_that_it_sent(browser, tmp_path):
    turns = [{"role": "user", "content": "I keep bees.", "name": "Mara"}, {"role": "assistant", "content": "Nice."}]
    history = [
        event("write", step=1, text="A code.", at="2025-03-01T00:00:00Z", expires="2s", speaker="Mara", stored=2),
        event("write", step=2, text="transcript", messages=turns, session="monday", appliesTo={"repo": "x"}, stored=0),
        event(
            "probe", step=3, text="Now?", asOf="2025-04-01T00:00:00Z", at="2025-04-01T00:00:00Z", context={"repo": "y"}
        ),
        event("probe", step=4, text="As the first release wrote it", at="2025-05-01T09:00:00Z"),
    ]
    browser.open(page_of(tmp_path, {"a": trial(history=history)}))
    assert browser.texts(".note")[:10] == [
        *("at 2025-03-01", "expires 2s", "speaker Mara", "stored 2"),
        *("session monday", "applies to repo=x", "stored nothing"),
        *("as of 2025-04-01", "context repo=y", "as of 2025-05-01T09:00:00Z"),
    ]
    assert browser.texts(".turns > *") == ["user (Mara)", "I keep bees.", "assistant", "Nice."]
    assert browser.texts(".note.unknown") == ["stored nothing"]


def test_the_failing_probe_of_a_long_scenario_is_in_sight(browser, tmp_path):
    history = [event("probe" if step % 5 else "write", step=step + 2, text="Mara moved.") for step in range(40, -1, -1)]
    browser.open(page_of(tmp_path, {"a": trial("fail", history=history)}))
    assert browser.sees("mark.forbidden")
    browser.open(tmp_path / "report.html", height=500)
    browser.click(".row")
    assert browser.sees("mark.forbidden")


@pytest.mark.parametrize("filler", ["and so on ", "line\n", "Oslo is far away from here, " * 8])
def test_the_marked_word_of_a_long_answer_is_in_sight(browser, tmp_path, filler):
    padding = filler * (4000 // len(filler))
    browser.open(page_of(tmp_path, failing(f"{padding}Lisbon. {padding}")), "#a")
    assert browser.sees("mark.forbidden")


def test_what_is_folded_out_of_an_answer_can_be_shown(browser, tmp_path):
    answer = f"{'😀 and so on ' * 200}Lisbon."
    browser.open(page_of(tmp_path, failing(answer)))
    assert len(browser.texts(".answer")[0]) < 500
    browser.click(".answer .unfold")
    assert browser.texts(".answer") == [answer]


@pytest.mark.parametrize(
    ("got", "wrong", "missing"),
    [("BCD", "", "A"), ("DABC", "D", ""), ("AXBCD", "X", ""), ("ABBCD", "B", ""), ("BCDA", "A", "")],
)
def test_one_slip_in_an_order_marks_one_label(browser, tmp_path, got, wrong, missing):
    asked = probe("x", expected={"order": list("ABCD")})
    asked["envelope"]["actual"]["order"] = list(got)
    asked["report"] = evaluate(asked["envelope"])
    browser.open(page_of(tmp_path, {"a": trial("fail", probes=[asked])}))
    assert (browser.texts(".order .forbidden"), browser.texts(".lacking mark")) == (list(wrong), list(missing))


@pytest.mark.parametrize("words", [["تسكن", "في", "Lisbon", "الآن"], ["Mara", "تسكن", "في", "Lisbon", "منذ", "عام"]])
def test_arabic_with_a_latin_word_runs_from_right_to_left(browser, tmp_path, words):
    text = " ".join(words)
    history = [event("write", step=1, text=text)]
    asked = probe(f"Mara keeps bees.\n{text}", prompt=text)
    browser.open(page_of(tmp_path, {"a": trial("fail", history=history, probes=[asked])}))
    for selector in (".answer .line:last-child", ".deciding .step-text", ".timeline .step-text"):
        places = [browser.left_of(selector, word) for word in words]
        assert places == sorted(places, reverse=True), selector
    assert browser.left_of(".answer", "keeps") < browser.left_of(".answer", "bees")


def test_a_phone_labels_the_expected_and_the_actual(browser, tmp_path):
    browser.open(report(*night(tmp_path)), width=390)
    labels = "[...document.querySelectorAll('[data-label]')].map(cell => getComputedStyle(cell, '::before').content)"
    assert browser.value(labels) == ['"Expected"', '"Actual"']


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("#update", ["tagged"]),
        ("flaky", ["uneven"]),
        ('"2 retries"', ["retried"]),
        ("mara's", ["curly"]),
        ("“mara’s flat” well-known", ["curly"]),
        ('"flat mara"', []),
        ("jon’s", ["straight"]),
    ],
)
def test_search_finds_text_as_it_is_shown_and_as_it_is_typed(browser, searched, typed, found):
    browser.open(searched)
    browser.value(f"byId('search').value = {json.dumps(typed)}; byId('search').oninput()")
    assert browser.texts(".row .name") == found


@pytest.fixture(scope="module")
def searched(tmp_path_factory):
    outcomes = {
        "tagged": ["pass", "pass"],
        "uneven": ["pass", "fail"],
        "retried": [trial(retries=2), "pass"],
        "curly": [trial(probes=[probe("Mara\u2019s flat in Oslo is well\u2011known.")]), "pass"],
        "straight": [trial(probes=[probe("Jon's in Oslo.")]), "pass"],
    }
    folder = finished(tmp_path_factory.mktemp("searched"), outcomes)
    journal = folder / "journal.jsonl"
    journal.write_text(journal.read_text().replace('"tags": []', '"tags": ["update"]', 1))
    return report(load_run(folder), folder)
