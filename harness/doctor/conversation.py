"""The doctor's check that a fact told in the middle of a chat comes back in a new one."""

from harness.core.protocol import Message
from harness.doctor import canary
from harness.doctor.observation import Observation
from harness.doctor.visit import Visit
from harness.scenario.conversation import transcript
from harness.scenario.steps import MAIN_SCOPE, Change
from harness.transport.adapter import Traits

_PROMPT = "The name of my parrot"
_FIX = "Check that the write sends every turn, and that the probe is not limited to the session of the write."


def takes_conversations(traits: Traits) -> bool:
    """Any other adapter gets a transcript as plain text, which the first check has tried already."""
    sends_turns = "messages" in (traits.sent_fields or {}).get("write", ())
    return sends_turns or not traits.supports.isdisjoint(("messages", "extraction"))


def check_conversation(visit: Visit) -> Observation:
    name = visit.names.chatted
    messages: list[Message] = [
        {"role": "user", "content": "Hello!"},
        {"role": "assistant", "content": "Hello! What is new?"},
        {"role": "user", "content": f"{_PROMPT} is {name}."},
        {"role": "assistant", "content": "That is a fine name."},
    ]
    fields = {"id": "chat", "session": "doctor", "messages": messages, "text": transcript(messages)}
    refused = visit.change("conversation", Change(1, "write", MAIN_SCOPE, fields))
    probe = canary.probe(name, None, prompt=_PROMPT)
    return refused or visit.wait_for("conversation", probe, "a fact from a chat came back in a new one", _FIX)
