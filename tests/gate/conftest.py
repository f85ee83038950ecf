import json

import pytest

from tests.support.command import run_harness

# Each scenario names itself in its prompt. `script.json` says what its next probes get: p, f, or x for an error.
MEMORY = """
import json, pathlib

def handle(request):
    if request["op"] != "probe":
        return None
    file, name = pathlib.Path(__file__).with_name("script.json"), request["prompt"].split()[-1].rstrip("?")
    script = json.loads(file.read_text())
    turns = script.get(name, "p")
    file.write_text(json.dumps(script | {name: turns[1:] or turns}))
    if turns[0] == "x":
        raise RuntimeError("the index is down")
    return "She lives in Oslo." if turns[0] == "p" else "She lives in Tarnwick."
"""
SCENARIO = """
steps:
  - write: Mara lives in Oslo.
  - probe: {{prompt: "Where does Mara live, asks {name}?", expect: {{mustContain: [Oslo]}}}}
"""


class Project:
    """Four scenarios, a to d, and a memory whose every answer the test chooses."""

    def __init__(self, folder):
        self.folder, self.history = folder, folder / "nights.jsonl"
        (folder / "memory.py").write_text(MEMORY)
        (folder / "suite").mkdir()
        for name in "abcd":
            (folder / "suite" / f"{name}.yaml").write_text(f"id: {name}" + SCENARIO.format(name=name))

    def run(self, *words):
        return run_harness(*words, cwd=self.folder)

    def night(self, *flags, out="run", gate="changes", **script):
        """The last letter of a scenario's script repeats."""
        (self.folder / "script.json").write_text(json.dumps(script))
        common = ["--adapter", "memory.py:handle", "--concurrency", 1, "--retries", 0, "--out", out, "--json"]
        return self.run("replay", "suite", *common, "--history", "nights.jsonl", "--gate", gate, *flags)

    def settle(self, repeat=10, **script):
        """An accepted baseline of `repeat` trials for each scenario."""
        self.night("--repeat", repeat, **script)
        assert self.run("accept", "run", "--history", "nights.jsonl").code == 0

    def lines(self, kind):
        return [it for it in map(json.loads, self.history.read_text().splitlines()) if it["type"] == kind]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
