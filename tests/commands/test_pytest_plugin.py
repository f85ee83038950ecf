import subprocess
import sys

import pytest

from tests.support.command import environment
from tests.support.service import Service

STEPS = (
    "steps:\n- write: Mara lives in Oslo.\n{}- probe: {{prompt: Where does Mara live?, expect: {{mustContain: {}}}}}\n"
)


@pytest.fixture
def run_pytest(tmp_path):
    (tmp_path / "scenarios").mkdir()
    for name, step, city in [
        ("right", "", "Oslo"),
        ("wrong", "", "Bergen"),
        ("restart", "- action: restart\n", "Oslo"),
    ]:
        (tmp_path / "scenarios" / f"{name}.yaml").write_text(STEPS.format(step, city))
    (tmp_path / "compose.yaml").write_text("services: {}\n")

    def run(*arguments):
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)

    return run


def test_it_is_inactive_without_its_flag(run_pytest):
    assert run_pytest().returncode == pytest.ExitCode.NO_TESTS_COLLECTED


def test_scenarios_run_under_xdist_and_an_action_runs_alone(run_pytest, tmp_path):
    with Service() as service:
        done = run_pytest("--harness-adapter", service.url, "-n", "2")
    assert "1 failed, 2 passed" in done.stdout
    assert "scenarios/wrong.yaml:3" in done.stdout
    assert (service.namespaces, list((tmp_path / "artifacts" / "pytest").iterdir())) == (set(), [])
    alone = service.requests("action")[0].namespace
    turns = [at for at, seen in enumerate(service.seen) if seen.namespace == alone]
    assert turns == list(range(turns[0], turns[-1] + 1))


def test_unknown_is_an_error_and_leftovers_can_be_cleaned(run_pytest, harness):
    with Service() as service:
        service.on("probe", lambda exchange: exchange.reply(401), always=True)
        service.on("cleanup", lambda exchange: exchange.reply(403), always=True)
        done = run_pytest("--harness-adapter", service.url, "scenarios/right.yaml")
        assert (done.returncode, len(service.namespaces)) == (1, 1)
        assert "1 error" in done.stdout
        assert "harness clean" in done.stdout
        service.heal()
        assert harness("clean", "artifacts/pytest", "--adapter", service.url).code == 0
        assert service.namespaces == set()


def test_known_failures_and_skips(run_pytest, tmp_path):
    (tmp_path / "m.py").write_text(
        "class M:\n    write = cleanup = print\n    def probe(self, _):\n        return 'Oslo'\n"
    )
    (tmp_path / "a.yaml").write_text("type: python\ntarget: m.py:M\nknownFailures: {scenarios/wrong: {reason: soon}}")
    done = run_pytest("--harness-adapter", "a.yaml", "--harness-skip-unsupported")
    assert done.returncode == 0
    assert "1 passed, 1 skipped, 1 xfailed" in done.stdout
    for workers in ("0", "2"):
        done = run_pytest("--harness-adapter", "a.yaml", "--harness-skip-unsupported", "-k", "restart", "-n", workers)
        assert (done.returncode, "Every scenario was skipped" in done.stdout) == (5, True)


@pytest.mark.parametrize(("name", "text"), [("scenarios/typo.yaml", "step: []"), ("typo.yaml", "step:\n- probe: {}")])
def test_a_bad_file_stops_the_session_before_any_request(run_pytest, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with Service() as service:
        done = run_pytest("--harness-adapter", service.url)
    assert (done.returncode, service.seen) == (pytest.ExitCode.INTERRUPTED, [])
    assert "Did you mean 'steps'?" in done.stdout
