"""Model faults through the real command: a service on loopback calls a model on loopback through the relay."""

import signal
import socket
import threading
from collections import defaultdict
from contextlib import ExitStack
from typing import get_args

import pytest
import yaml

from harness.contract.protocol import ModelFault
from harness.engine import model_faults
from tests.support.command import run_harness
from tests.support.model_service import KEY, PROMPT, Memory, free_port, model, serving
from tests.support.staging import ended, probe, read_results, recall, replay, save_file, save_scenarios, started, write

FAULTS = get_args(ModelFault)


def under(*faults):
    return {fault: [write(modelFault=fault), probe()] for fault in faults}


@pytest.fixture
def stage(tmp_path, monkeypatch):
    """Starts a model and a memory, and writes their adapter file. Returns the memory and the flag for that file."""
    monkeypatch.setattr(model_faults, "PATIENCE", 0.2)
    monkeypatch.setattr(model_faults, "_QUIET", 0.02)
    with ExitStack() as stack:

        def start(manner, upstream=model, *, streams=False, searches=False, patient=False, **keys):
            if patient:  # a wait that ends as soon as the system calls must not be cut short on a busy machine
                monkeypatch.setattr(model_faults, "PATIENCE", 30)
                monkeypatch.setattr(model_faults, "_QUIET", 0.3)
            memory = Memory(port := free_port(), manner, streams=streams, searches=searches)
            memory.port = port
            stack.callback(memory.closed.set)
            url = upstream if isinstance(upstream, str) else stack.enter_context(serving(upstream))
            relay = {"listen": f"127.0.0.1:{port}", "upstream": url}
            adapter = {"type": "http", "url": stack.enter_context(serving(memory)), "model": relay, **keys}
            return memory, save_file(tmp_path, adapter)

        yield start


def writes_of(trial):
    return [event for event in trial["history"] if event["op"] == "write"]


@pytest.mark.parametrize("streams", [False, True])
def test_a_reported_failure_is_sent_again_and_passes(tmp_path, stage, streams):
    memory, adapter = stage("honest", streams=streams)
    run = replay(tmp_path, under(*FAULTS), *adapter)
    assert (run.code, run.verdicts) == (0, dict.fromkeys(FAULTS, "pass"))
    for fault in FAULTS:
        first, *_, second = writes_of(run.trial(fault))
        assert (first["modelFault"], first["status"], "tries" in first) == (fault, "maybe-done", False)
        assert (second["resent"], second["status"], second["requestId"]) == (True, "done", first["requestId"])
        assert run.trial(fault)["restarts"] == 0
    # An HTTP error meets the chat call, and then the embedding call.
    assert [len(writes_of(run.trial(fault))) for fault in FAULTS] == [3, 3, 2, 2, 2, 2]
    assert len(memory.facts) == len(FAULTS)


def test_a_call_that_fails_honestly_does_not_hide_a_later_one_that_is_swallowed(tmp_path, stage):
    assert replay(tmp_path, under(*FAULTS), *stage("careless-later")[1]).verdicts == dict.fromkeys(FAULTS, "fail")


def test_a_write_that_is_acknowledged_and_lost_fails(tmp_path, stage):
    memory, adapter = stage("silent")
    run = replay(tmp_path, under(*FAULTS), *adapter)
    assert (run.code, run.verdicts) == (1, dict.fromkeys(FAULTS, "fail"))
    assert memory.ops.count("write") == len(FAULTS)


@pytest.mark.parametrize(
    ("manner", "verdict", "sends_under_fault"),
    [("silent", "fail", [2, 2]), ("honest", "pass", [3, 2]), ("only-embeds", "pass", [1, 1])],
)
def test_a_search_that_fails_first_does_not_hide_the_calls_after_it(
    tmp_path, stage, manner, verdict, sends_under_fault
):
    faults = ("error", "embedder")
    run = replay(tmp_path, under(*faults), *stage(manner, searches=True)[1])
    assert run.verdicts == dict.fromkeys(faults, verdict)
    assert [sum("modelFault" in it for it in writes_of(run.trial(fault))) for fault in faults] == sends_under_fault


def test_a_swallowed_error_is_a_loss_under_a_fault_and_else_an_outage(tmp_path, stage):
    assert replay(tmp_path, under("garbled"), *stage("owns-up")[1]).verdicts == {"garbled": "fail"}
    _, adapter = stage("owns-up", lambda exchange: exchange.reply({}))
    run = replay(tmp_path, {"plain": [write(), probe()]}, *adapter)
    assert run.verdicts == {"plain": "unknown"}
    assert "the extractor gave up" in run.trial("plain")["cause"]["message"]


def test_a_system_that_keeps_trying_gets_through(tmp_path, stage):
    memory, adapter = stage("stubborn")
    assert replay(tmp_path, under("rate-limit"), *adapter).verdicts == {"rate-limit": "pass"}
    assert memory.ops.count("write") == 1


def test_a_background_worker_gets_time_to_call_and_to_retry(tmp_path, stage):
    memory, adapter = stage("background", patient=True)
    assert replay(tmp_path, under("garbled"), *adapter).verdicts == {"garbled": "pass"}
    assert (memory.ops.count("write"), memory.has_failed) == (1, True)


def test_the_fault_does_not_move_on_to_work_that_follows_an_honest_reply(tmp_path, stage):
    assert replay(tmp_path, under("cut", "error"), *stage("tidies")[1]).verdicts == {"cut": "pass", "error": "pass"}


def test_a_job_that_fails_when_settled_is_a_report(tmp_path, stage):
    _, adapter = stage("job")
    run = replay(tmp_path, under("empty"), *adapter)
    assert run.verdicts == {"empty": "pass"}
    steps = [(it["op"], "error" in it) for it in run.trial("empty")["history"] if it["op"] in ("write", "settle")]
    assert steps == [("write", False), ("settle", True), ("write", False), ("settle", False)]


def test_a_fault_that_no_call_met_is_unknown(tmp_path, stage):
    _, adapter = stage("never-calls")
    run = replay(tmp_path, under("error"), *adapter)
    assert (run.code, run.ending("error")) == (2, "model")
    assert "Is the system set up to call its model at 'model.listen'?" in run.trial("error")["reason"]


def test_a_reply_in_another_format_is_unknown(tmp_path, stage):
    _, adapter = stage("silent", lambda exchange: exchange.reply({"generation": "[]"}))
    run = replay(tmp_path, under("garbled"), *adapter)
    assert run.ending("garbled") == "model"
    assert "in a format that the relay knows" in run.trial("garbled")["reason"]


def hangs(exchange):
    exchange.rfile.read(1)  # until the relay hangs up


@pytest.mark.parametrize(
    ("upstream", "said"),
    [
        (lambda exchange: exchange.reply({}, 503), "answered HTTP 503"),
        (lambda exchange: exchange.reply({}, 401), "answered HTTP 401"),
        (lambda exchange: exchange.connection.shutdown(socket.SHUT_RDWR), "gave no usable reply"),
    ],
)
def test_a_failing_model_is_no_fault_of_the_memory(tmp_path, stage, upstream, said):
    _, adapter = stage("silent", upstream)
    run = replay(tmp_path, {"plain": recall()} | under("cut"), *adapter)
    assert (run.code, run.ending("plain"), run.ending("cut")) == (2, "model", "model")
    assert all(said in run.trial(name)["reason"] for name in ("plain", "cut"))


def test_a_model_that_hangs_under_a_background_worker_is_waited_out(tmp_path, stage):
    _, adapter = stage("background", hangs, timeout=1, settleDelay=0.3)
    run = replay(tmp_path, {"plain": recall()}, *adapter)
    assert "gave no complete reply within 1s" in run.trial("plain")["reason"]
    assert run.ending("plain") == "model"


def test_calls_and_tokens_add_up_in_every_report(tmp_path, stage):
    _, adapter = stage("honest", streams=True)
    cases = {name: recall() for name in "abcd"}
    replay(tmp_path, {"a": recall()}, *adapter)
    run = replay(tmp_path, cases, *adapter, "--resume")
    total = {"calls": 8, "inputTokens": 56, "outputTokens": 20}
    assert run.results["cost"]["model"] == total
    for text in (run.out, *((run.folder / name).read_text() for name in ("summary.md", "report.html"))):
        assert "8 calls, with 56 input and 20 output tokens" in text
    for shard in (1, 2):
        run_harness("replay", "cases.yaml", *adapter, "--shard", f"{shard}/2", "--out", shard, cwd=tmp_path)
    run_harness("report", 1, 2, "--out", "merged", cwd=tmp_path)
    assert read_results(tmp_path / "merged")["cost"]["model"] == total


def test_no_key_or_prompt_reaches_any_output(tmp_path, stage):
    seen = []
    with serving(lambda exchange: (seen.append(exchange), exchange.reply({}, 500))) as url:
        _, adapter = stage("silent", url + "/${MODEL_PATH}?key=${MODEL_KEY}")
        hidden = {"MODEL_PATH": "tenant-9f8e7d6c5b4a", "MODEL_KEY": "AIza-0a1b2c3d4e5f"}
        run = replay(tmp_path, {"plain": recall()} | under("error"), *adapter, "-vv", env=hidden)
    assert seen[0].path == "/tenant-9f8e7d6c5b4a/v1/chat/completions?key=AIza-0a1b2c3d4e5f"
    assert seen[0].headers["authorization"] == f"Bearer {KEY}"
    written = run.text + "".join(path.read_text() for path in run.folder.rglob("*") if path.is_file())
    assert [it for it in (KEY, PROMPT, *hidden.values()) if it in written] == []


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_leaves_the_port_free(tmp_path, stage, how):
    was_called = threading.Event()
    memory, adapter = stage("silent", lambda exchange: (was_called.set(), hangs(exchange)))
    save_scenarios(tmp_path, under("cut"))
    with started(tmp_path, "replay", "cases.yaml", *adapter, "--out", "run") as process:
        assert was_called.wait(120)
        process.send_signal(how)
        assert ended(process, tmp_path).code == (130 if how == signal.SIGINT else -how)
    socket.create_server(("127.0.0.1", memory.port)).close()


@pytest.mark.parametrize(("manner", "said"), [("honest", "2 calls passed through"), ("never-calls", "no call passed")])
def test_the_doctor_says_whether_calls_pass_through_the_relay(tmp_path, stage, manner, said):
    _, adapter = stage(manner)
    assert said in run_harness("doctor", *adapter, cwd=tmp_path).out


def test_a_resent_change_repeats_no_finished_request_and_a_wrong_mapping_is_no_report(tmp_path, stage):
    memory, _ = stage("honest")
    adapter = yaml.safe_load((tmp_path / "adapter.yaml").read_text())

    def request(op, **keys):
        return {"request": "POST /", "json": {"op": op, "namespace": "{{namespace}}", "text": "{{text}}"}, **keys}

    asks = {"request": "POST /", "json": {"op": "probe", "namespace": "{{namespace}}", "q": "{{prompt}}"}}
    operations = {"write": [request("begin"), request("write")], "probe": asks | {"read": {"hits": "hits"}}}
    flag = save_file(tmp_path, adapter | {"operations": operations})
    assert replay(tmp_path, under("error"), *flag).verdicts == {"error": "pass"}
    assert memory.ops == ["begin", "write", "write", "write", "probe"]

    memory.manner, operations["write"] = "silent", request("write", save={"remoteId": "id"})
    flag = save_file(tmp_path, adapter | {"operations": operations})
    assert replay(tmp_path, None, *flag).ending("error") == "unreadable"
    assert memory.ops[5:] == ["write"]


def test_a_loss_is_diagnosed_and_the_fault_shown(tmp_path):
    run = replay(tmp_path, under("embedder"), "--adapter", "reference:silent-embedder")
    assert run.trial("embedder")["probes"][0]["diagnosis"]["cause"] == "lost-in-silence"
    for text in (run.out, *((run.folder / name).read_text() for name in ("summary.md", "junit.xml"))):
        assert "step 1: under the fault 'embedder', the write was acknowledged" in text


def test_a_failing_model_excuses_no_leak(tmp_path, stage):
    def fails_on_bees(exchange):
        return exchange.reply({}, 500) if b"bees" in exchange.body else model(exchange)

    memory, adapter = stage("silent", fails_on_bees)
    everyone = []
    memory.facts = defaultdict(lambda: everyone)
    assert replay(tmp_path, {"a": [write(scope="other"), write("Ines keeps bees."), probe()]}, *adapter).code == 1


def test_a_reported_failure_does_not_retire_a_lent_tenant(tmp_path, stage):
    _, adapter = stage("honest", pool=["lent"])
    assert replay(tmp_path, under("error", "cut"), *adapter).verdicts == {"error": "pass", "cut": "pass"}
