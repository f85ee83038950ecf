"""Runs the shell steps of both nightly workflows from night to night. A variable stands in for the CI's storage."""

import http.server
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import yaml

from tests.support.command import ROOT, environment

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the workflows run on Linux")
TORN = b'{"type":"history","formatVersion":1,"adapter":"memory.py:handle"}\n{"type":"scen'  # as lost as no file


def shell(project, script, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = environment({"PATH": path, "HARNESS_ADAPTER": "memory.py:handle", **variables})
    return subprocess.run(["bash", "-ec", script], cwd=project.folder, env=env, capture_output=True, text=True)


def play_shards(project, folder, **script):
    for at in (1, 2):
        project.night("--shard", f"{at}/2", out=f"{folder}/{at}", **script)


def test_github_is_red_without_a_history_until_a_night_is_accepted(project):
    assert project.run("init").code == 0
    workflow = yaml.safe_load((project.folder / ".github/workflows/memory-nightly.yml").read_text())
    history, summary = project.folder / workflow["env"]["HISTORY_FILE"], project.folder / "summary.md"
    cache = [TORN]

    def job(name):
        """Whether it is green. This knows just the conditions that the workflow uses."""
        history.unlink(missing_ok=True)
        outcomes = {}
        for at, step in enumerate(workflow["jobs"][name]["steps"]):
            condition, uses = step.get("if", ""), step.get("uses", "")
            if (not condition and not all(outcomes.values())) or ("history" in condition and not outcomes["history"]):
                continue
            if "cache/restore" in uses:
                history.write_bytes(cache[-1])
            elif "cache/save" in uses:
                cache.append(history.read_bytes())
            elif "name" in step:
                variables = {"HISTORY_FILE": history, "GITHUB_STEP_SUMMARY": summary, "GITHUB_RUN_ID": 7, "ONLY": ""}
                outcomes[step.get("id", at)] = not shell(project, step["run"], **variables).returncode
        return all(outcomes.values())

    play_shards(project, "artifacts/shards")
    assert (job("report"), cache) == (False, [TORN]) and "LOST" in summary.read_text()
    assert job("accept")
    play_shards(project, "artifacts/shards")
    assert job("report") and "2 nights" in summary.read_text()
    assert "4 of 4 trials passed on night 2" in (project.folder / "artifacts/nightly/trend.html").read_text()
    assert cache[-1] == (project.folder / "artifacts/nightly/nights.jsonl").read_bytes()


@pytest.fixture
def registry():
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if server.files else 404)
            self.end_headers()
            self.wfile.write(server.files[-1] if server.files else b"Not found")

        def do_PUT(self):
            server.files.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(201)
            self.end_headers()

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_gitlab_is_red_without_a_history_and_keeps_a_red_night(project, registry):
    pipeline = yaml.safe_load((ROOT / "docs/examples/gitlab-ci.yml").read_text("utf-8"))

    def job(name):
        _install, *fetch = pipeline["default"]["before_script"]
        url = f"http://127.0.0.1:{registry.server_port}/nights.jsonl"
        return shell(project, "\n".join(fetch + pipeline[name]["script"]), HISTORY_URL=url, CI_JOB_TOKEN="token")

    play_shards(project, "shards")
    first = job("report")
    assert (first.returncode, registry.files) == (1, []) and "It is LOST" in first.stdout
    assert job("accept").returncode == 0
    play_shards(project, "shards", a="f")
    assert (job("report").returncode, len(registry.files)) == (1, 2)
    assert "began on night 2" in (project.folder / "nightly/trend.html").read_text()
