"""Measures the harness beside a bare loop and pydantic-evals. A benchmark: it prints figures, and asserts none."""

import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.bench.slow_writes import SlowWrites
from tests.support.command import environment

HERE = Path(__file__).parent
HARNESS = Path(sys.executable).with_name("harness")
ADAPTER = """\
type: http
concurrency: 32
operations:
  write: {request: "POST /spaces/{{namespace}}/notes", json: {id: "{{id}}", text: "{{text}}"}}
  update: {request: "PUT /spaces/{{namespace}}/notes/{{id}}", json: {text: "{{text}}"}}
  probe:
    request: POST /spaces/{{namespace}}/search
    json: {q: "{{prompt}}", k: "{{limit}}"}
    read: {hits: found, hit: {id: id, text: text}}
  cleanup: {request: "DELETE /spaces/{{namespace}}"}
"""
SCENARIO = """\
description: A move replaces the old city.
steps:
  - write: {id: home, text: Person N lives in Lisbon.}
  - write: Person N keeps bees.
  - write: Person N plays the oboe.
  - update: {id: home, text: Person N lives in Oslo.}
  - probe:
      prompt: Where does Person N live?
      expect:
        mustContain: [Oslo]
        mustNotContain: [Lisbon]
"""


@dataclass
class Cost:
    cpu: float
    wall: float
    megabytes: float


def cost_of(command):
    if "--out" in command:  # or the run would first set the last one aside
        shutil.rmtree(command[command.index("--out") + 1], ignore_errors=True)
    started = time.perf_counter()
    with subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL, env=environment()) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, f"{command} exited with {process.returncode}"
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, kilobytes / 1024)


def medians(rounds, *commands):
    """In turns, so that a slow spell of the machine falls on all of them."""
    costs = zip(*([cost_of(command) for command in commands] for _ in range(rounds)), strict=True)
    return [Cost(*(statistics.median(getattr(cost, key) for cost in runs) for key in vars(runs[0]))) for runs in costs]


@contextmanager
def service(latency):
    with subprocess.Popen([sys.executable, HERE / "service.py", str(latency)], stdout=subprocess.PIPE) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.terminate()


def write_suite(scratch, count):
    (scratch / str(count)).mkdir()
    for number in range(count):
        (scratch / str(count) / f"s{number}.yaml").write_text(SCENARIO.replace(" N ", f" {number} "))


def row(measure, figure, target, is_met):
    print(f"| {measure} | {figure} | {target} | {'met' if is_met else 'MISSED'} |", flush=True)


def corpus_row(scratch, memory, measure):
    """The bundled corpus on eight workers, beside the time that its writes alone would take them."""
    out = scratch / "out-corpus"
    adapter = ["--adapter", f"{HERE / 'slow_writes.py'}:{memory}", "--skip-unsupported"]
    [cost] = medians(1, [HARNESS, "replay", "builtin:", *adapter, "--out", out])
    writes = json.loads((out / "results.json").read_text("utf-8"))["cost"]["writes"]
    least = writes * SlowWrites.seconds / SlowWrites.concurrency
    figure = f"{cost.wall:.1f} s; {writes:,} writes need {least:.1f} s; {cost.wall / least:.2f} times"
    row(measure, figure, "at most 1.3 times", cost.wall <= 1.3 * least)


def main(scratch):
    (scratch / "adapter.yaml").write_text(ADAPTER)
    for count in (1000, 10_000):
        write_suite(scratch, count)

    def ours(url, count):
        adapter = ["--adapter", scratch / "adapter.yaml", "--url", url]
        return [HARNESS, "replay", scratch / str(count), *adapter, "--out", scratch / f"out-{count}"]

    def peer(name, url):
        return [sys.executable, HERE / "peers.py", name, url, 1000, scratch / "report.json"]

    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Measure | Figure | Target | |\n|---|---|---|---|")
    with service(0) as url:
        peers = (peer(name, url) for name in ("bare", "pydantic-evals", "fresh-connections"))
        job, bare, evals, floor = medians(3, ours(url, 1000), *peers)
        [large] = medians(1, ours(url, 10_000))
    with service(0.02) as url:
        slow, slow_bare = medians(3, ours(url, 1000), peer("bare", url))

    def against(measure, ours, theirs, name, most):
        figure = f"{ours:.2f} s; {name} {theirs:.2f} s; {ours / theirs:.2f} times"
        row(measure, figure, f"at most {most} times", ours <= most * theirs)

    against("CPU, 1,000 scenarios", job.cpu, bare.cpu, "bare loop", 1.4)
    against("CPU, 1,000 scenarios", job.cpu, evals.cpu, "pydantic-evals", 1)
    print(f"| CPU, the requests alone, a connection each | {floor.cpu:.2f} s; {floor.cpu / bare.cpu:.2f} times | | |")
    against("Wall time, with 20 ms of latency", slow.wall, slow_bare.wall, "bare loop", 1.15)
    against("CPU, 10,000 scenarios", large.cpu, job.cpu, "1,000 scenarios", 11)
    corpus_row(scratch, "WithoutActions", "Wall time of the corpus, with 50 ms writes")
    corpus_row(scratch, "SlowWrites", "The same, with the scenarios that run alone")
    row("Peak memory, 10,000 scenarios", f"{large.megabytes:.0f} MB", "at most 200 MB", large.megabytes <= 200)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
