"""`messages` and `session`, as each kind of adapter gets them."""

import hashlib
from typing import Any, cast

from harness.core.protocol import Request

CHAT_FIELDS = ("messages", "session")

_CHAT_API_KEYS = ("role", "content", "name")


def for_native(request: Request, *, wants_messages: bool) -> Request:
    """An adapter that has not asked for `messages` gets the transcript alone."""
    if not wants_messages and request.keys() & CHAT_FIELDS:
        return cast(Request, {key: value for key, value in request.items() if key not in CHAT_FIELDS})
    return {**request, "session": _session_of(dict(request))} if "messages" in request else request


def for_templates(fields: dict[str, Any]) -> dict[str, Any]:
    """What templates have beside a step's own fields."""
    if "prompt" in fields:
        return {"session": _session_of(fields), "messages": [{"role": "user", "content": fields["prompt"]}]}
    if "text" not in fields:
        return {}
    # Few APIs have a field for the speaker, and without one a first-person memory would lose its subject.
    has_prefix = "speaker" in fields and "messages" not in fields
    utterance = f"{fields['speaker']}: {fields['text']}" if has_prefix else fields["text"]
    turns = fields.get("messages") or [{"role": "user", "content": utterance}]
    messages = [{key: turn[key] for key in _CHAT_API_KEYS if key in turn} for turn in turns]
    return {"utterance": utterance, "messages": messages, "session": _session_of(fields)}


def _session_of(fields: dict[str, Any]) -> str:
    """Without a name, each memory and each probe is a chat of its own."""
    if "session" in fields:
        return str(fields["session"])
    return "chat-" + hashlib.sha256(str(fields.get("id") or fields["requestId"]).encode()).hexdigest()[:12]
