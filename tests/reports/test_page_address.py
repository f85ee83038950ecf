"""The address, the scroll position and the keyboard, in a browser."""

import pytest

from tests.reports.samples import chosen, many, night, page_of, report
from tests.results.journals import trial

VIEW = "[location.hash, byId('search').value, byId('shown').textContent]"


def go_back(browser):
    browser.value(
        "new Promise(done => { addEventListener('hashchange', done, {once: true}); history.back() }).then(() => 0)"
    )


def test_the_address_names_what_is_shown_and_back_retraces_it(browser, tmp_path):
    browser.open(report(*night(tmp_path)))
    browser.press("Escape", "j", "j", "k")
    browser.press("/", *"shaky")
    assert (chosen(browser), browser.value("location.hash")) == ("chronology/shaky", "#chronology%2Fshaky?search=shaky")
    browser.click("#verdicts [value=fail]")
    assert browser.value(VIEW) == ["#?search=shaky&verdict=fail", "shaky", "0 of 9"]
    go_back(browser)
    assert (chosen(browser), browser.texts("#verdicts [aria-pressed=true]")) == ("chronology/shaky", ["All"])
    go_back(browser)
    assert (chosen(browser), browser.value(VIEW)) == ("forgetting/chronic", ["#forgetting%2Fchronic", "", "9 of 9"])
    go_back(browser)
    assert (chosen(browser), browser.value("location.hash")) == ("forgetting/moved", "")


def test_a_reload_keeps_the_filters_the_choice_and_the_theme(browser, tmp_path):
    page = report(*night(tmp_path))
    browser.open(page)
    browser.click(".bar-row")
    browser.press("/", *"s ", "Enter", "j")
    browser.click("#theme")
    view = [browser.value(VIEW), chosen(browser)]
    browser.open(page, view[0][0])
    assert [browser.value(VIEW), chosen(browser)] == view
    assert browser.value("[byId('category').value, document.documentElement.dataset.theme]") == ["chronology", "dark"]


@pytest.mark.parametrize("name", ["why?search=x", "a+b&c 100%", "list", "ميرا/#1"])
def test_any_id_survives_the_address(browser, tmp_path, name):
    page = page_of(tmp_path, {"first": "fail", name: "pass"})
    browser.open(page)
    browser.press("Escape", "j")
    for fragment in (browser.value("location.hash"), f"#{name}"):
        browser.open(page, fragment)
        assert chosen(browser) == name


@pytest.mark.parametrize("width", [1280, 390])
def test_a_link_scrolls_to_its_scenario_whatever_the_filters(browser, tmp_path, width):
    browser.open(report(*night(tmp_path)), "#chronology/steady?verdict=fail", width=width, height=500)
    assert chosen(browser) == "chronology/steady"
    assert browser.sees("#detail h2")


def test_a_link_to_an_absent_scenario_says_so(browser, tmp_path):
    browser.open(report(*night(tmp_path)), "#forgetting/gone")
    assert browser.texts("#detail") == ['This run has no scenario "forgetting/gone". Choose one from the list.']
    assert (browser.sees("#detail .notice"), browser.texts("[aria-selected=true]")) == (True, [])
    browser.press("j")
    assert chosen(browser) == "forgetting/moved"


def test_the_selection_stays_in_the_window_and_only_rows_in_view_are_drawn(browser, tmp_path):
    browser.open(report(*many(tmp_path, 5000, trial())), height=600)
    browser.press("Escape")
    for key in ["ArrowDown"] * 9 + ["PageDown", "End", "ArrowUp", "Home", "End"]:
        browser.press(key)
        assert browser.sees("[aria-selected=true]"), key
    assert chosen(browser) == "c2/s04997"
    assert browser.value("document.querySelectorAll('*').length") < 600
    browser.press("/", *"s04242")
    assert browser.texts("#shown") == ["1 of 5,000"]
