"""bAbI: short stories, with questions between their statements."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.core.errors import ContractError
from harness.importer.benchmark import History, LeftOut, Question, Write
from harness.importer.gold import expectation
from harness.importer.vocabulary import Vocabulary
from harness.parsing.files import read_text

CREDIT = "bAbI (Weston et al., 2015; CC BY 3.0)"

_LINE = re.compile(r"([0-9]{1,9}) +(\S.*)")
_MOVE = re.compile(r"(\w+) (?:moved|went|went back|journeyed|travelled) to the (\w+)\.")
_WHERE = re.compile(r"Where is (\w+)\?")


def read(path: Path) -> Iterator[History]:
    task = re.sub(r"_.*?(_(?:train|valid|test))?$", r"\1", path.stem).replace("_", "-")
    for number, lines in enumerate(_stories(path), 1):
        name = f"{task}-{number:04}"
        steps: list[Write | Question] = []
        for line, (text, *answer) in enumerate(lines, 1):
            told = [step for step in steps if isinstance(step, Write)]
            steps.append(_question(name, line, text, answer, told) if answer else Write(text, f"line-{line}"))
        yield History(name, f"Story {number} of {path.name}.", steps)


def _stories(path: Path) -> Iterator[list[list[str]]]:
    story: list[list[str]] = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        match = _LINE.fullmatch(line.strip())
        if not match:
            raise ContractError(
                f"{path}:{number}: expected a number and a sentence, as in '1 Ines went to the garden.'"
            )
        if int(match[1]) == 1 and story:
            yield story
            story = []
        if int(match[1]) != len(story) + 1:
            raise ContractError(f"{path}:{number}: line {match[1]} of a story cannot follow line {len(story)}")
        fields = [field.strip() for field in match[2].split("\t")]
        if len(fields) == 1 and "?" in line:
            raise ContractError(f"{path}:{number}: a question needs a tab, then its answer")
        story.append(fields)
    if story:
        yield story


def _question(story: str, line: int, prompt: str, answer: list[str], told: list[Write]) -> Question:
    gold, supports = answer[0], [f"line-{each}" for each in " ".join(answer[1:]).split()]
    expect: dict[str, Any] | LeftOut = expectation(prompt, gold, Vocabulary(()))
    if re.fullmatch(r"[nsew](?:,[nsew])+", gold):
        expect = LeftOut.FREE_TEXT  # a path, in which order matters and "n" stands for "north"
    if isinstance(expect, dict) and (stale := _earlier_places(prompt, gold, told)):
        expect["mustNotContain"] = stale
    return Question(
        key=f"{story}#line-{line}",
        id=f"line-{line}",
        prompt=prompt,
        gold=gold,
        expect=expect,
        # A story has so few places and people that ten hits would name them all.
        limit=max(1, len(supports)),
        relevant=supports if {write.id for write in told}.issuperset(supports) else [],
    )


def _earlier_places(prompt: str, gold: str, told: list[Write]) -> list[str]:
    if not (asked := _WHERE.fullmatch(prompt)):
        return []
    moves = [move for write in told if (move := _MOVE.fullmatch(write.text)) and move[1] == asked[1]]
    # Where pronouns carry the last move, the supporting lines may name an earlier place.
    if not moves or moves[-1][2] != gold:
        return []
    return sorted({move[2] for move in moves} - {gold})
