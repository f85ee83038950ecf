import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.command import HARNESS, environment

SERVER = Path(__file__).with_name("stdio_server.py")
KEY = "key-that-must-not-be-shown"
REPLAY = ["replay", "scenarios.yaml", "--adapter", "adapter.yaml", "--json"]


def prepare(folder, scenarios, *arguments, **settings):
    """`scenarios` maps each id to its note and its prompt. A probe wants its own note and none of the others."""
    adapter = {
        "type": "mcp",
        "command": [sys.executable, "-S", str(SERVER), *arguments],
        "env": {"RECORDS": str(folder), "KEY": "${KEY:-none}", "STORE": "{{tempDir}}/notes"},
        "operations": {
            "write": {"tool": "remember", "arguments": {"note": "{{text}}"}},
            "probe": {"tool": "recall", "arguments": {"prompt": "{{prompt}}"}, "read": {"hits": "notes"}},
        },
    }
    (folder / "adapter.yaml").write_text(json.dumps(adapter | settings), encoding="utf-8")
    documents = []
    for name, (note, prompt) in scenarios.items():
        others = [other for other, _ in scenarios.values() if other != note]
        expect = {"mustContain": [note]} | ({"mustNotContain": others} if others else {})
        documents.append({"id": name, "steps": [{"write": note}, {"probe": {"prompt": prompt, "expect": expect}}]})
    (folder / "scenarios.yaml").write_text("\n---\n".join(map(json.dumps, documents)), encoding="utf-8")


def servers(folder):
    return [json.loads(path.read_text(encoding="utf-8")) for path in folder.glob("[0-9]*.json")]


def trials(outcome):
    return {scenario["id"]: scenario["trials"][0] for scenario in outcome.json["scenarios"]}


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return state != "" and not state.startswith("Z")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def left_behind(folder):
    started = servers(folder)
    assert started
    folders = [Path(server["env"]["STORE"]).parent for server in started]
    return [pid for server in started for pid in server["pids"] if is_alive(pid)] + list(filter(Path.exists, folders))


def test_each_namespace_gets_a_process_and_only_a_readable_result_is_evidence(harness, tmp_path):
    scenarios = {
        "structured": ("otters", "anything"),
        "json-text": ("herons", "as text"),
        "plain-text": ("voles", "in words"),
        "tool-error": ("refuse", "anything"),
        "crash": ("newts", "crash"),
    }
    prepare(tmp_path, scenarios, "{{namespace}}", processPerNamespace=True, concurrency=3)
    outcome = harness(*REPLAY, "--retries", "1", env={"KEY": KEY, "UNRELATED": "private"})
    played = trials(outcome)
    assert {name: trial["cause"]["kind"] if trial["cause"] else trial["verdict"] for name, trial in played.items()} == {
        "structured": "pass",
        "json-text": "pass",
        "plain-text": "unreadable",
        "tool-error": "exception",
        "crash": "reset",
    }
    assert "out of ink" in played["crash"]["cause"]["detail"]
    assert "is no good" in played["tool-error"]["cause"]["detail"]
    assert KEY not in outcome.text
    started = servers(tmp_path)
    assert len({server["arguments"][0] for server in started}) == len(started) >= len(scenarios)
    assert all(server["arguments"][0].startswith("harness-") for server in started)
    assert not any("UNRELATED" in server["env"] for server in started)
    assert not left_behind(tmp_path)


def test_a_shared_process_is_replaced_only_for_namespaces_that_come_after_its_death(harness, tmp_path):
    scenarios = {
        "a": ("otters", "anything"),
        "b": ("herons", "anything"),
        "c": ("voles", "crash"),
        "d": ("newts", "now"),
    }
    prepare(tmp_path, scenarios)
    played = trials(harness(*REPLAY, "--retries", "0"))
    # The server has no tenants, so `b` sees the note of `a`.
    assert [trial["verdict"] for trial in played.values()] == ["pass", "fail", "unknown", "pass"]
    assert len(servers(tmp_path)) == 2


def test_a_server_that_hangs_times_out_and_is_ended(harness, tmp_path):
    prepare(tmp_path, {"a": ("hang", "anything")})
    outcome = harness(*REPLAY, "--retries", "0", "--timeout", "3s")
    assert (outcome.code, trials(outcome)["a"]["cause"]["kind"]) in [(2, "timeout"), (2, "unreachable")]
    assert not left_behind(tmp_path)


def test_a_server_that_exits_at_once_is_quoted(harness, tmp_path):
    prepare(tmp_path, {"a": ("otters", "anything")}, command=[sys.executable, "-c", "exit('no licence file')"])
    cause = trials(harness(*REPLAY, "--retries", "0"))["a"]["cause"]
    assert (cause["kind"], cause["detail"]) == ("unreachable", "no licence file")


def test_a_missing_program_is_named(harness, tmp_path):
    prepare(tmp_path, {"a": ("otters", "anything")}, command=["no-such-mcp-server"])
    outcome = harness(*REPLAY)
    assert outcome.code == 3
    assert "no program 'no-such-mcp-server'" in outcome.err


def test_a_missing_extra_names_the_install_command(harness, tmp_path):
    prepare(tmp_path, {"a": ("otters", "anything")})
    (tmp_path / "hidden").mkdir()
    (tmp_path / "hidden" / "mcp.py").write_text("raise ModuleNotFoundError('no mcp')", encoding="utf-8")
    outcome = harness(*REPLAY, env={"PYTHONPATH": tmp_path / "hidden"})
    assert outcome.code == 3
    assert "pip install 'memory-replay-harness[mcp]'" in outcome.err


@pytest.mark.skipif(os.name != "posix", reason="POSIX signals")
@pytest.mark.parametrize("ending", [None, "SIGTERM", "SIGKILL"])
def test_a_stubborn_server_and_its_child_do_not_outlive_the_run(tmp_path, ending):
    prepare(tmp_path, {"a": ("hang" if ending else "otters", "anything")}, "stubborn", processPerNamespace=True)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*HARNESS, *REPLAY], cwd=tmp_path, env=environment(), **quiet) as run:
        if ending:
            assert eventually((tmp_path / "hanging").exists)
            run.send_signal(getattr(signal, ending))
    assert run.returncode == {None: 0, "SIGTERM": 143, "SIGKILL": -signal.SIGKILL}[ending]
    assert eventually(lambda: not left_behind(tmp_path))


def test_embedded_text_is_read_and_a_result_with_other_content_is_no_evidence(harness, tmp_path):
    operations = {
        "write": {"tool": "remember", "arguments": {"note": "{{text}}"}},
        "probe": {"tool": "recall", "arguments": {"prompt": "{{prompt}}"}, "read": {"answer": "@"}},
    }
    scenarios = {"embedded": ("otters", "embedded"), "linked": ("herons", "linked")}
    prepare(tmp_path, scenarios, processPerNamespace=True, operations=operations)
    played = trials(harness(*REPLAY))
    assert played["embedded"]["probes"][0]["reply"] == {"answer": "Found:\notters"}
    assert (played["linked"]["verdict"], "resource_link" in played["linked"]["cause"]["detail"]) == ("unknown", True)
