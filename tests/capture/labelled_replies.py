"""Loads the labelled replies beside this file."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml

from harness.transport.reply import read_reply
from tests.fidelity import scored

ALLOWED = {"right": {"pass"}, "unread": {"pass", "unknown"}, "wrong": {"fail"}, "doubtful": {"fail", "unknown"}}


class Labelled(NamedTuple):
    prompt: str
    expect: dict
    label: str
    reply: Any

    def result(self, **changes):
        row = self._replace(**changes)
        return scored(row.prompt, row.expect, read_reply(row.reply), entities=["Mara", "Tomas"])

    def verdict(self, **changes):
        return self.result(**changes)["report"]["verdict"]


def load(*paths):
    # Every scalar stays text, as in a scenario.
    groups = (group for path in paths for group in yaml.load(path.read_text("utf-8"), yaml.BaseLoader))
    return [
        Labelled(group["prompt"], _with_numbers(group["expect"]), label, reply)
        for group in groups
        for label in ALLOWED
        for reply in group.get(label, ())
    ]


def _with_numbers(value):
    if isinstance(value, dict):
        return {key: float(inner) if key == "number" else _with_numbers(inner) for key, inner in value.items()}
    return [_with_numbers(inner) for inner in value] if isinstance(value, list) else value


REPLIES = load(*sorted(Path(__file__).with_name("labelled").glob("*.yaml")))
