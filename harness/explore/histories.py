"""The histories of one run, kept in a scenario file so that `harness replay` can play any of them again."""

from collections import deque
from dataclasses import dataclass, replace
from pathlib import Path

from harness.explore.generator import generate
from harness.explore.script import CATEGORY, Script, write_script
from harness.scenario.loader import parse_scenarios
from harness.scenario.steps import Scenario

HISTORIES = "histories.yaml"


@dataclass(frozen=True)
class Generated:
    number: int
    script: Script
    scenario: Scenario


class Histories:
    def __init__(self, folder: Path, seed: int, moves: tuple[str, ...]) -> None:
        self._path, self._seed, self._moves = folder / HISTORIES, seed, moves
        self._path.write_bytes(b"")
        self._lines = 0
        self.scenarios: list[Scenario] = []
        self.waiting: deque[Generated] = deque()

    def add(self, count: int) -> None:
        numbers = range(len(self.scenarios) + 1, len(self.scenarios) + count + 1)
        supersedes = "supersede" in self._moves
        scripts = [write_script(generate(self._seed, number, self._moves), supersedes=supersedes) for number in numbers]
        text = "".join(
            "---\n" + script.text(f"{CATEGORY}/history-{self._seed}-{number:05}")
            for number, script in zip(numbers, scripts, strict=True)
        )
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(text)
        # Blank lines stand in for what the file already holds, so that each step knows its true line.
        scenarios = parse_scenarios("\n" * self._lines + text, self._path)
        self._lines += text.count("\n")
        for number, script, scenario in zip(numbers, scripts, scenarios, strict=True):
            self.scenarios.append(replace(scenario, shares_file=True))
            self.waiting.append(Generated(number, script, self.scenarios[-1]))
