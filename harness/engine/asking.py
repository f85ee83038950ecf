"""Asks a system something beside a scenario's steps. Such a request is in no history, and so in no metric."""

from typing import Any

from harness.core.protocol import Reply
from harness.engine.namespace import Namespace, without_namespaces
from harness.engine.sender import Sender, unrecorded_event
from harness.transport.adapter import Context
from harness.transport.reply import unreadable
from harness.transport.secrets import map_text

MOST_LISTED = 1000  # the `limit` of a `list` request. Services often refuse a larger one


def ask(sender: Sender, op: str, namespace: Namespace, fields: dict[str, Any], retries: int) -> Reply:
    """Raises Failure."""
    event = unrecorded_event(op)
    sent = sender.send(op, namespace, fields, Context(namespace.saved), event, retries=retries)
    reply: Reply = map_text(sent, without_namespaces)
    return reply


def list_memories(sender: Sender, namespace: Namespace, retries: int) -> Reply:
    """A reply that has hits, though perhaps not all of them. Raises Failure."""
    reply = ask(sender, "list", namespace, {"limit": MOST_LISTED}, retries)
    if "hits" not in reply:
        raise unreadable("it has no hits")
    if reply.get("providerFailures"):
        raise unreadable("it reports provider failures")
    return reply
