"""The pieces that several hints share."""

import json
from collections.abc import Iterable

from harness.reference.words import UNSPACED, terms
from harness.scenario.steps import Probe

_MOST_KEYWORDS = 5


def at_lines(lines: Iterable[int]) -> str:
    *others, last = sorted(set(lines))
    return f"lines {', '.join(map(str, others))} and {last}" if others else f"line {last}"


def as_yaml(key: str, value: str) -> str:
    """A field as the author can paste it, whatever the value holds."""
    return f"{key}: {json.dumps(value, ensure_ascii=False)}"


def attribute_for(probe: Probe) -> str:
    """An `attribute` by which the probe finds a memory: the keywords at its prompt's end, where the question is."""
    prompt: str = probe.fields["prompt"]
    # In a script without spaces the keywords are overlapping pieces, which nobody would write.
    keywords = [] if UNSPACED.search(prompt) else [term.text for term in terms(prompt)]
    return " ".join(keywords[-_MOST_KEYWORDS:]) or prompt
