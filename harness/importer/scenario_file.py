"""Writes a history as the text of a scenario file."""

from typing import Any

import yaml

from harness.importer.benchmark import BenchmarkHistory, BenchmarkQuestion, BenchmarkWrite

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def scenario_text(history: BenchmarkHistory, name: str, category: str, credit: str) -> str:
    head: dict[str, Any] = {"id": f"{category}/{name}", "category": category, "description": history.description}
    if history.tags:
        head["tags"] = history.tags
    parts = [f"# Made by `harness import` from {credit}. That data's licence applies to this file.\n"]
    parts += [_yaml(head, inline=False), "steps:\n"]
    for step in history.steps:
        if isinstance(step, BenchmarkWrite):
            fields = {"id": step.id, "at": step.at, "speaker": step.speaker, "text": step.text}
            given = {key: value for key, value in fields.items() if value}
            parts.append(_indented(_yaml([{"write": given}])))
        elif isinstance(step.expect, dict):
            parts += [_comment(step), _indented(_yaml([{"probe": _probe(step)}]))]
    return "".join(parts)


def _probe(question: BenchmarkQuestion) -> dict[str, Any]:
    probe: dict[str, Any] = {"id": question.id, "prompt": question.prompt, "limit": question.limit}
    if question.relevant:
        probe["relevant"] = question.relevant
    return probe | {"expect": question.expect}


def _comment(question: BenchmarkQuestion) -> str:
    return f"  # Gold answer: {''.join(char if char.isprintable() else ' ' for char in question.gold).strip()}\n"


def _yaml(value: object, *, inline: bool | None = None) -> str:
    return yaml.dump(value, Dumper=_DUMPER, default_flow_style=inline, allow_unicode=True, sort_keys=False, width=2**30)


def _indented(text: str) -> str:
    return "".join(f"  {line}" if line.strip() else line for line in text.splitlines(keepends=True))
