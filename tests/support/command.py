"""Runs the real command, as a user would."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HARNESS = [sys.executable, "-m", "harness"]


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)


def environment(extra=None):
    """This process's environment, less whatever would steer the harness or send its traffic elsewhere."""
    # Without cached bytecode, each of several hundred commands would compile the harness again.
    dropped = ("HARNESS_", "GITHUB_", "PYTEST_", "PYTHONDONTWRITEBYTECODE")
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(dropped) and not name.lower().endswith("_proxy")
    }
    return kept | {name: str(value) for name, value in (extra or {}).items()}


def run_harness(*arguments, cwd, env=None, stdin=None, **options):
    done = subprocess.run(
        [*HARNESS, *map(str, arguments)],
        cwd=cwd,
        env=environment(env),
        input=stdin.encode() if isinstance(stdin, str) else stdin or b"",
        capture_output=True,
        timeout=300,
        **options,
    )
    outcome = Outcome(done.returncode, done.stdout.decode(), done.stderr.decode())
    assert "Traceback" not in outcome.text, outcome.text
    return outcome
