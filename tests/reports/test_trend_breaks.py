"""The trend says between which two builds a scenario broke, and whether it still fails."""

import re

import pytest

from harness.results.history import Night, NightMark
from harness.results.trend import trend_of
from tests.gate.conftest import Project
from tests.results.journals import finished, probe, trial
from tests.support.command import run_harness

STALE = probe("Lisbon") | {"diagnosis": {"cause": "stale", "stage": None, "detail": ""}}
TRIALS = {"p": trial(), "f": trial("fail", probes=[STALE]), "x": trial("unknown")}


def nights(folder, letters, names=("a",), gate="changes", repeat=1, **plan):
    """A letter a night: p, f, x for an outage, or - if only another scenario is played. Returns the exit codes."""
    codes = []
    for number, letter in enumerate(letters, 1):
        outcomes = {name: [TRIALS[letter]] * repeat for name in names} if letter != "-" else {"other": "pass"}
        finished(folder / "run", outcomes, id=f"run-{number}", labels={"build": f"20{number}"}, **plan)
        codes.append(run_harness("report", "run", "--history", "nights.jsonl", "--gate", gate, cwd=folder).code)
    return codes


def trend(folder, *flags):
    return run_harness("trend", "nights.jsonl", *flags, cwd=folder).out


def breaks(folder, *flags):
    """For each break: the build that last passed, the one that first failed, and how it stands on which night."""
    pattern = r"last passed on [^;]*=(\d+); first failed on [^;]*=(\d+);.* (still so|last seen) on night (\d+)"
    return [" ".join(found) for found in re.findall(pattern, trend(folder, *flags))]


@pytest.mark.parametrize("repeat", [1, 10])
def test_a_scenario_that_is_fixed_and_breaks_again_has_two_breaks(tmp_path, repeat):
    nights(tmp_path, "ppfpf", repeat=repeat)
    assert breaks(tmp_path) == ["204 205 still so 5", "202 203 last seen 3"]


def test_each_break_is_told_once_and_only_one_that_goes_on_is_red(tmp_path):
    nights(tmp_path, "ppppfpf", names="abcdefgh")
    assert "the run as a whole" not in trend(tmp_path)
    assert re.findall(r'badge (\w+)">worse', trend(tmp_path, "--format", "html")) == ["fail", "dim"]


@pytest.mark.parametrize("gap", ["x", "-"])
def test_a_build_that_was_not_tested_is_not_named(tmp_path, gap):
    nights(tmp_path, f"pp{gap}f{gap}")
    assert breaks(tmp_path) == ["202 204 still so 4"] and "1 night between did not test it" in trend(tmp_path)


@pytest.mark.parametrize("shown", [1, 3])
def test_an_acceptance_ends_a_fall_of_the_whole_run_however_few_nights_are_shown(shown):
    def night(number, shift, **more):
        info = {"id": f"run-{number}", "setup": "", "complete": True, "beyondChance": shift}
        return Night(info, {("a", "digest"): NightMark(1, 2)}, **more)

    history = [night(1, None), night(2, "worse"), night(2, "worse", is_acceptance=True), night(3, "worse")]
    episodes = trend_of("memory.yaml", history, shown).episodes
    assert [it.onset.night.number for _, it in episodes if it.is_going_on] == [3]


def test_an_outage_is_called_one_and_ends_no_break(tmp_path):
    nights(tmp_path, "pfx")
    assert breaks(tmp_path, "--nights", 1) == ["201 202 still so 2"]
    assert re.search(r"build=203 +outage ", trend(tmp_path)) and "The last night was an outage" in trend(tmp_path)


def test_a_break_is_not_over_while_the_scenario_fails(tmp_path):
    project = Project(tmp_path)
    project.night()
    project.night(a="f", gate="verdicts")
    project.night(a="fp")  # its extra trial passes, so the gate finds nothing
    assert re.search(r"first failed on night 2 .*; still so on night 3", trend(project.folder))
    path = project.folder / "suite/a.yaml"
    path.write_text(path.read_text().replace("in Oslo", "in Oslo now"))
    project.night(a="f")
    assert re.search(r"first failed on night 2 .*; still so on night 4", trend(project.folder))
    assert "last seen" not in trend(project.folder)


def test_a_night_that_exited_0_is_not_red(tmp_path):
    assert nights(tmp_path, "ff", gate="verdicts", known={"a": {"reason": "ticket 12"}}) == [0, 0]
    assert re.findall(r"build=\d+ +(\w+) ", trend(tmp_path)) == ["pass", "pass"] and "xx  a" in trend(tmp_path)
    assert '<div class="verdict pass">pass</div>' in trend(tmp_path, "--format", "html")


@pytest.mark.parametrize(
    ("flags", "cell"),
    [([], "x"), (["--history", "nights.jsonl"], "x"), (["--history", "nights.jsonl", "--gate", "changes"], "!")],
)
def test_only_a_gated_night_is_said_to_have_turned_the_gate_red(tmp_path, flags, cell):
    finished(tmp_path / "run", {"a": TRIALS["f"]})
    assert run_harness("report", "run", *flags, cwd=tmp_path).code == 1
    assert run_harness("accept", "run", "--history", "nights.jsonl", cwd=tmp_path).code == 0
    assert f"{cell}  a" in trend(tmp_path).splitlines()


@pytest.mark.parametrize("width", [1280, 360])
def test_a_cells_cause_and_every_name_can_be_reached_by_touch_and_keyboard(browser, tmp_path, width):
    nights(tmp_path, "ppff", names=[f"s{number:02}" for number in range(12)])
    (tmp_path / "trend.html").write_text(trend(tmp_path, "--format", "html"))
    shown = "getComputedStyle(document.activeElement, '::after').content"

    browser.open(tmp_path / "trend.html", width=width)
    browser.tap("#changes summary")
    assert browser.texts("#changes summary") == ["and 2 more"] and browser.sees("#changes details p")
    browser.tap("#grid td:last-child")
    assert browser.value(shown) == '"night 4 (2025-06-02), build=204: 0 of 1 passed, stale, worse"'

    browser.open(tmp_path / "trend.html", width=width)
    browser.press("Tab", "Enter")
    assert browser.texts("#changes details[open] p") == ["s10, s11"]
    browser.press(*["Tab"] * 4)
    assert browser.value(shown) == '"night 3 (2025-06-02), build=203: 0 of 1 passed, stale, worse"'
