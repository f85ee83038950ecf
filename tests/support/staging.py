"""Replays scenarios against a `Service`. Each plays in a scope of its own name, so faults can tell them apart."""

import json
import subprocess
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from tests.support.command import HARNESS, Outcome, environment, run_harness
from tests.support.service import REST_ADAPTER

OLD, NEW = "Mara lives in Lisbon.", "Mara lives in Oslo."


def write(text=OLD, **fields):
    return {"write": {"text": text, **fields}}


def probe(prompt="Where does Mara live?", expect=None, **fields):
    return {"probe": {"prompt": prompt, "expect": expect or {"mustContain": ["Lisbon"]}, **fields}}


def recall():
    return [write(id="home"), probe()]


def move():
    expect = {"mustContain": ["Oslo"], "mustNotContain": ["Lisbon"]}
    return [write(id="home"), {"update": {"id": "home", "text": NEW}}, probe(expect=expect)]


def save_scenarios(folder, cases):
    """`cases` has the steps of each scenario, by name."""

    def scoped(step, name):
        [(op, fields)] = step.items()
        if op == "together":
            return {op: [scoped(item, name) for item in fields]}
        return {op: {"scope": name} | fields} if op in ("write", "probe") else step

    documents = [{"id": name, "steps": [scoped(step, name) for step in steps]} for name, steps in cases.items()]
    (folder / "cases.yaml").write_text(yaml.dump_all(documents, Dumper=yaml.CSafeDumper), encoding="utf-8")


def save_adapter(folder, url, operations=None, **keys):
    """The REST API's adapter file with these changes, of which None removes an operation. Returns the flag for it."""
    adapter = yaml.safe_load(REST_ADAPTER) | {"url": url} | keys
    adapter["operations"] = {op: spec for op, spec in (adapter["operations"] | (operations or {})).items() if spec}
    return save_file(folder, adapter)


def save_file(folder, adapter):
    (folder / "adapter.yaml").write_text(yaml.safe_dump(adapter, sort_keys=False), encoding="utf-8")
    return ["--adapter", "adapter.yaml"]


@dataclass
class Replayed(Outcome):
    folder: Path

    @cached_property
    def results(self):
        return read_results(self.folder)

    @property
    def verdicts(self):
        return {scenario["id"]: scenario["verdict"] for scenario in self.results["scenarios"]}

    @property
    def leftovers(self):
        return {leftover["namespace"] for leftover in self.results["leftovers"]}

    def trial(self, name):
        return next(scenario["trials"][0] for scenario in self.results["scenarios"] if scenario["id"] == name)

    def ending(self, name):
        """The verdict, or for a trial that stopped short without a fail, the kind of its cause."""
        trial = self.trial(name)
        return trial["cause"]["kind"] if trial["verdict"] == "unknown" and trial["cause"] else trial["verdict"]


def read_results(folder):
    return json.loads((folder / "results.json").read_text(encoding="utf-8"))


def replay(folder, cases, *flags, **options):
    """Runs the real command into `folder/run`. With no `cases`, it plays those that were saved before."""
    if cases:
        save_scenarios(folder, cases)
    outcome = run_harness("replay", "cases.yaml", "--out", "run", *flags, cwd=folder, **options)
    return Replayed(outcome.code, outcome.out, outcome.err, folder / "run")


@contextmanager
def started(folder, *arguments, env=None):
    """The real command, left running."""
    pipe = subprocess.PIPE
    command = [*HARNESS, *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, env=environment(env), stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def ended(process, folder):
    out, err = process.communicate(timeout=120)
    assert "Traceback" not in out + err, out + err
    return Replayed(process.returncode, out, err, folder / "run")


def doubled_changes(service):
    """Changes that the service carried out twice in one namespace."""
    changes = (seen for seen in service.seen if seen.was_applied and seen.op in ("write", "update"))
    counts = Counter((seen.namespace, seen.target, json.dumps(seen.body)) for seen in changes)
    return [change for change, count in counts.items() if count > 1]
