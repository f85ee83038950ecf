"""An entry in `knownFailures` must hide neither a new failure nor its own misspelling."""

import subprocess
import sys

import pytest

from tests.support.command import environment

SCENARIO = """\
steps:
- write: Mara lives in Oslo.
- probe: {prompt: First, expect: {mustContain: [Oslo], mustNotContain: [Lisbon]}}
- probe: {prompt: Second, expect: {mustNotContain: [Tarnwick, {number: 1200}, {anyOf: [Bergen, Bjorgvin]}]}}
- probe: {prompt: Third, expect: {mustContain: [Lisbon]}}
"""
MEMORY = """\
class M:
    def __init__(self, replies):
        self.replies = dict(zip(["First", "Second", "Third"], replies.split("/")))

    def write(self, request): ...

    def cleanup(self, request): ...

    def probe(self, request):
        return self.replies[request["prompt"]]
"""
STALE = "Oslo and Lisbon/-/Lisbon"
LEAKING = "Oslo and Lisbon/Tarnwick/Lisbon"
REPLAY = ("replay", "scenarios/own/moved.yaml", "--adapter", "a.yaml", "--out", "out")


@pytest.fixture
def project(tmp_path):
    (tmp_path / "m.py").write_text(MEMORY)
    for name, head in (("own/moved", ""), ("other/moved-2", ""), ("other/named", "id: own/moved2\n")):
        path = tmp_path / "scenarios" / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(head + SCENARIO)

    def configure(replies, checks=None, scenario="own/moved"):
        entry = "{reason: stale}" if checks is None else f"{{reason: stale, checks: {checks}}}"
        head = f"type: python\ntarget: m.py:M\noptions: {{replies: {replies}}}\n"
        (tmp_path / "a.yaml").write_text(f"{head}knownFailures: {{'{scenario}': {entry}}}\n")

    return configure


def test_every_report_shows_each_failing_check_of_an_excused_scenario(harness, project, tmp_path):
    project(LEAKING)
    done = harness(*REPLAY)
    files = [(tmp_path / "out" / name).read_text() for name in ("summary.md", "junit.xml", "report.html")]
    assert done.code == 0
    assert all("mustNotContain: Lisbon" in text and "mustNotContain: Tarnwick" in text for text in [done.text, *files])
    assert 'checks: ["mustNotContain: Lisbon", "mustNotContain: Tarnwick"]' in done.text


@pytest.mark.parametrize(
    ("replies", "checks", "code"),
    [
        (STALE, "lisbon", 0),
        (STALE, "[mustNotContain: Lisbon]", 0),
        (STALE, "['mustNotContain: Lisbon']", 0),
        (STALE, "[mustContain: Lisbon]", 1),
        (LEAKING, "[Lisbon]", 1),
        (LEAKING, "{mustNotContain: [Lisbon, Tarnwick]}", 0),
        (LEAKING, "[mustNotContain]", 0),
        ("Oslo/1200 in Bergen/Lisbon", "[{number: 1200}, Bjorgvin]", 0),
        ("Oslo/1200 in Bergen/Lisbon", "[1200]", 1),
        ("Oslo and Lisbon/-/-", "[Lisbon]", 1),
        ("Oslo and Lisbon/Tarnwicks/Lisbon", "[Lisbon]", 2),
        (STALE, "[]", 3),
    ],
)
def test_an_entry_with_checks_excuses_only_those(harness, project, replies, checks, code):
    project(replies, checks)
    assert harness(*REPLAY).code == code


def test_a_new_failure_is_named_with_the_line_that_would_excuse_it(harness, project):
    project(LEAKING, "[Lisbon]")
    done = harness(*REPLAY)
    assert "NEW mustNotContain: Tarnwick - found 'Tarnwick'" in done.text
    assert harness("report", "out").code == 1
    project(LEAKING, done.text.partition("write checks: ")[2].splitlines()[0])
    assert harness(*REPLAY).code == 0


@pytest.mark.parametrize(
    ("entry", "meant"),
    [
        ("own/movde", "own/moved"),
        ("moved", "own/moved"),
        ("scenarios/own/moved.yaml", "own/moved"),
        ("Own/Moved", "own/moved"),
        ("forgetting/moved_city", "forgetting/moved-city"),
        ("forgetting/moved-city", None),
        ("other/moved-2", None),
        ("own/moved2", None),
    ],
)
def test_a_misspelt_id_is_warned_of_and_a_real_one_is_not(harness, project, entry, meant):
    project(STALE, scenario=entry)
    for done in (harness(*REPLAY), harness("validate", "--adapter", "a.yaml")):
        assert f"Did you mean '{meant}'?" in done.err if meant else "knownFailures" not in done.err


def test_validate_names_an_id_that_resembles_no_scenario(harness, project):
    project(STALE, scenario="gone/zebra")
    assert "lists 'gone/zebra'" in harness("validate", "scenarios", "--adapter", "a.yaml").err


def test_pytest_shows_the_failing_checks_and_the_misspelt_id(project, tmp_path):
    project(LEAKING)
    adapter = tmp_path / "a.yaml"
    adapter.write_text(adapter.read_text().replace("knownFailures: {", "knownFailures: {other/movd-2: slip, "))
    flags = ["-q", "-p", "no:hypothesispytest", "--harness-adapter", "a.yaml", "scenarios/own"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *flags], cwd=tmp_path, env=environment(), capture_output=True, text=True
    )
    assert done.returncode == 0
    assert "mustNotContain: Tarnwick" in done.stdout
    assert "Did you mean 'other/moved-2'?" in done.stdout
