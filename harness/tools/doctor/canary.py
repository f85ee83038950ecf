"""The facts that the doctor writes, and its probes. "The canary" is the first fact, and the made-up name in it.

The names are new each time, so nothing that an earlier visit left can answer for them.
"""

import random
from dataclasses import dataclass
from typing import Any

from harness.capture.instants import instant
from harness.contract.protocol import Message, Reply
from harness.scenario.scenario_format import transcript
from harness.scenario.steps import MAIN_SCOPE, Change, Probe, Scenario

OTHER_SCOPE = "other"
_WRITTEN_AT = "2024-03-09T10:20:00+00:00"

# The opening of each memory word for word, so that the simplest search finds it.
PROMPT = "The name of Quillon's canary"
CHAT_PROMPT = "The name of my parrot"
# A dozen facts that each of these prompts fits equally well. None of them repeats or contradicts another.
DOZEN_PROMPTS = ("In Orsolo's aviary lives the", "Orsolo's aviary")
_BIRDS = "finch heron magpie plover raven swift thrush wren egret linnet puffin kestrel"

EMPTY_SCENARIO = Scenario("doctor", "doctor", 1, False, "doctor", "positive", None, (), (), (), None, (), "")


@dataclass(frozen=True)
class Names:
    """The made-up names that the facts hold."""

    first: str
    renamed: str
    neighbour: str  # written in the second namespace
    witness: str  # has to outlive the second namespace's clean-up
    chatted: str  # told in a conversation
    dozen: dict[str, str]  # the text of each of a dozen facts, by the name in it


def made_up(initial: str) -> str:
    """Each name has an initial of its own, so that no two are alike."""
    return initial + "".join(random.choice("aeiou") + random.choice("klmnprtv") for _ in range(3))


def new_names() -> Names:
    birds = zip(map(made_up, "CDFGHJKLMNRS"), _BIRDS.split(), strict=True)
    dozen = {its_name: f"{DOZEN_PROMPTS[0]} {bird} {its_name}." for its_name, bird in birds}
    return Names(made_up("T"), made_up("B"), made_up("Z"), made_up("W"), made_up("P"), dozen)


def is_when_it_was_written(at: str | float | None) -> bool:
    """Accepts any unit from seconds to nanoseconds. It may be off by a day, as a system may keep just the date."""
    written, found = instant(_WRITTEN_AT) or 0, instant(at)
    return found is not None and any(abs(found / 1000**power - written) < 86400 for power in range(4))


def is_in(name: str, text: str) -> bool:
    return name.lower() in text.lower()


def is_listed(name: str, reply: Reply) -> bool:
    return any(is_in(name, hit["text"]) for hit in reply["hits"])


def write(name: str, scope: str = MAIN_SCOPE, *, memory: str = "canary", is_dated: bool = False) -> Change:
    return Change(1, "write", scope, _fields(name) | {"id": memory} | ({"at": _WRITTEN_AT} if is_dated else {}))


def update(old: str, new: str) -> Change:
    return Change(1, "update", MAIN_SCOPE, _fields(new), _fields(old))


def delete(name: str) -> Change:
    return Change(1, "delete", MAIN_SCOPE, {"id": "canary"}, _fields(name))


def chat(name: str) -> Change:
    """A conversation that tells a fact in its middle."""
    messages: list[Message] = [
        {"role": "user", "content": "Hello!"},
        {"role": "assistant", "content": "Hello! What is new?"},
        {"role": "user", "content": f"{CHAT_PROMPT} is {name}."},
        {"role": "assistant", "content": "That is a fine name."},
    ]
    fields = {"id": "chat", "session": "doctor", "messages": messages, "text": transcript(messages)}
    return Change(1, "write", MAIN_SCOPE, fields)


def fact(name: str, text: str, scope: str = MAIN_SCOPE, **fields: Any) -> Change:
    """Writes a further memory. Its id is the made-up name in its text."""
    owner = None if fields.get("shared") else fields.get("actor")
    return Change(1, "write", scope, {"id": name.lower(), "text": text} | fields, owner=owner)


def probe(
    scope: str = MAIN_SCOPE, *, has: str = "", lacks: str = "", nowhere: str = "", prompt: str = PROMPT, **fields: Any
) -> Probe:
    """`has`, `lacks` and `nowhere` each take a name, and stand for the checks of a scenario's probe."""
    checks = {"mustContain": has, "mustNotContain": lacks, "nowhere": nowhere}
    expect = {check: [name] for check, name in checks.items() if name}
    fields = {"prompt": prompt, "limit": 10} | fields
    return Probe(1, "doctor", scope, fields, expect, cuts_hits=False, from_hits=False, relevant=None)


def _fields(name: str) -> dict[str, Any]:
    return {"id": "canary", "text": f"{PROMPT} is {name}.", "entity": "Quillon"}
