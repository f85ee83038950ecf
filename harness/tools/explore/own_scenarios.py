"""`harness generate`: saves histories in the user's words as scenario files, or stores of growing size."""

import hashlib
import random
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from harness.contract.errors import ContractError
from harness.parsing.user_files import read_text
from harness.results.folder import write_atomically
from harness.scenario.steps import MAIN_SCOPE
from harness.text.matching import normalise
from harness.tools.explore.generator import ACTIONS, MOVES, shaped
from harness.tools.explore.histories import PlannedAsk, Slot
from harness.tools.explore.ingredients import in_words, ingredients_of
from harness.tools.explore.phrasebook import Subject, Words
from harness.tools.explore.script import scenario_text, write_script

LARGEST_STORE = 10_000
_MOST_QUESTIONS = 50
_LEAST_RECALL = 0.75

# An action such as a restart may disturb a shared service, so no saved scenario takes one unasked.
_MOVES = tuple(move for move in MOVES if move not in ACTIONS)
# The tags that the bundled scenarios have for these moves, so that one `--exclude-tag` serves for both.
_TAGS = {
    "supersede": "implicit",
    "scopes": "tenants",
    "expire": "expiry",
    "together": "concurrent",
    "members": "private",
    "sharing": "shared",
    "trespass": "refused",
    "labels": "filter",
}
_FIRST_LINE = "# Written by harness generate, which replaces this file only while it is unedited: {}\n"


def of_every_shape(words: Words, name: str, seed: int, count: int) -> Iterator[tuple[str, str]]:
    """The name and the text of each scenario. `name` sets their ids apart from those of another facts file."""
    for number, (shape, history) in enumerate(islice(shaped(seed, _MOVES, words), count), 1):
        script = write_script(history, supersedes="supersede" in shape.moves)
        header = {
            "category": shape.category,
            "description": f"A history with {in_words(ingredients_of(history))}.",
            "tags": ["generated", *(_TAGS.get(move, move) for move in shape.moves)],
        }
        yield f"{name}-{number:03}", script.text(f"{name}/{number:03}-{'-'.join(shape.moves) or 'write'}", **header)


def of_each_size(words: Words, name: str, seed: int, sizes: list[int], limit: int) -> Iterator[tuple[str, str]]:
    """One recall scenario for each size. A larger store holds all the facts and questions of a smaller one."""
    chance = random.Random(seed)
    own = [it.name for it in words.cast]
    strangers = chance.sample(words.strangers, len(words.strangers))
    names = chain(own, (_resembling(chance.choice(own), it, chance) for it in strangers))
    slots = (Slot(MAIN_SCOPE, Subject(it, it), topic) for it in names for topic in words.facts)
    facts = [(f"m{n}", slot, chance.choice(slot.topic.values)) for n, slot in enumerate(islice(slots, max(sizes)), 1)]
    for size in sizes:
        # Shuffled, or a store that keeps only its oldest or its newest memories would find all or nothing.
        told = random.Random(f"{seed}/{size}").sample(facts[:size], size)
        writes = [
            {"write": {"id": key, "text": slot.sentence(value), "entity": slot.subject.name}}
            for key, slot, value in told
        ]
        # Many entities have one value, so only a hit's id can show that the right memory came back.
        probes = [
            {"probe": {"prompt": PlannedAsk(slot).prompt, "limit": limit, "relevant": [key]}}
            for key, slot, _ in facts[: min(size, _MOST_QUESTIONS)]
        ]
        scenario = {
            "id": f"{name}/size-{size}",
            "category": "recall",
            "description": f"Are the right memories among the first {limit} hits, in a store of {size:,} like them?",
            "tags": ["generated", "recall", f"size-{size}", *["slow"] * (size > _MOST_QUESTIONS)],
            "thresholds": {"recallRate": {"atLeast": _LEAST_RECALL}},
            "steps": [*writes, *probes],
        }
        yield f"{name}-size-{size}", scenario_text(scenario)


def _resembling(name: str, stranger: str, chance: random.Random) -> str:
    """The name with one word replaced. Real names share words too, and that makes them hard to tell apart."""
    parts = name.split()
    parts[chance.choice([at for at, part in enumerate(parts) if part[0].isalnum()] or [0])] = stranger
    return " ".join(parts)


def name_for(facts: Path) -> str:
    return "-".join(re.findall(r"\w+", normalise(facts.stem))) or "facts"


def save(scenarios: Iterator[tuple[str, str]], out: Path) -> tuple[list[Path], list[Path]]:
    """Writes all of the files or none. Returns them, and those in `out` that an earlier run has left."""
    texts = {out / f"{name}.yaml": text for name, text in scenarios}
    for path in texts:
        if path.is_symlink() or (path.exists() and not _is_unedited(path)):
            raise ContractError(f"{path} is your own or was edited, so nothing was written. Move it, or change --out.")
    for path, text in texts.items():
        write_atomically(path, [_first_line(text), text])
    return list(texts), [path for path in sorted(out.glob("*.yaml")) if path not in texts and _is_unedited(path)]


def _first_line(text: str) -> str:
    return _FIRST_LINE.format(hashlib.sha256(text.encode()).hexdigest()[:12])


def _is_unedited(path: Path) -> bool:
    with suppress(ContractError):
        first, end, rest = (read_text(path) if path.is_file() else "").partition("\n")
        return first + end == _first_line(rest)
    return False
