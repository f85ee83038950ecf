"""Reads one conversation of ChatGPT's export, of Claude's, or in ShareGPT's form, as plain messages."""

from collections.abc import Iterator
from typing import Any

from harness.tools.importer.chat_messages import ROLES, Record, object_at, objects_at, omitted


def exported_chat(record: Record) -> list[Record]:
    """The conversation's messages, or none if the record is in none of these forms."""
    if isinstance(record.get("mapping"), dict):
        return list(_chatgpt(record))
    if isinstance(record.get("chat_messages"), list):
        return list(_claude(record))
    for key in ("conversations", "conversation", "items", "messages"):
        if isinstance(record.get(key), list) and any({"from", "value"} <= it.keys() for it in objects_at(record, key)):
            return list(_sharegpt(record, objects_at(record, key)))
    return []


def _chatgpt(record: Record) -> Iterator[Record]:
    nodes = {key: node for key, node in record["mapping"].items() if isinstance(node, dict)}
    messages = {key: object_at(node, "message") for key, node in nodes.items()}
    shown = _shown({key: node.get("parent") for key, node in nodes.items()}, record.get("current_node"))
    for message in filter(None, map(messages.get, shown)):
        content, metadata = object_at(message, "content"), object_at(message, "metadata")
        if content.get("content_type") == "user_editable_context":
            yield omitted("custom instructions")
        elif metadata.get("is_visually_hidden_from_conversation"):
            if content.get("parts") not in ([], [""]):
                yield omitted("hidden message")
        elif message.get("recipient") not in (None, "all"):
            yield omitted("tool call")
        else:
            author = object_at(message, "author")
            # An attached image is among the parts too.
            files = [it for it in objects_at(metadata, "attachments") if "width" not in it]
            yield _said(author.get("role"), content) | {"name": author.get("name"), "at": message.get("create_time")}
            yield from [omitted("attachment")] * len(files)
    yield from _abandoned(messages, shown)


def _claude(record: Record) -> Iterator[Record]:
    messages = {str(it.get("uuid", at)): it for at, it in enumerate(objects_at(record, "chat_messages"))}
    # Older exports name no parents, and have one branch.
    before = dict(zip(messages, [None, *messages], strict=False))
    parents = {key: message.get("parent_message_uuid") or before[key] for key, message in messages.items()}
    shown = _shown(parents, record.get("current_leaf_message_uuid"))
    for message in (messages[key] for key in shown):
        content = message.get("content") or message.get("text")
        yield _said(message.get("sender"), content) | {"at": message.get("created_at")}
        files = objects_at(message, "attachments") + objects_at(message, "files")
        yield from [omitted("attachment")] * len(files)
    yield from _abandoned(messages, shown)


def _sharegpt(record: Record, turns: list[Record]) -> Iterator[Record]:
    yield _said("system", record.get("system"))
    for turn in turns:
        yield turn | _said(turn.get("from"), turn.get("value"))


def _said(speaker: Any, content: Any) -> Record:
    role = ROLES.get(str(speaker).strip().lower().replace("-", "_"))
    return {"role": role, "content": content} if role else omitted(f"turn of '{speaker}'")


def _shown(parents: dict[str, Any], current: Any) -> list[str]:
    """An edit or a retry starts a branch. This is the one that ends at `current`, or else the newest."""
    inner = set(map(str, parents.values()))
    key = str(current) if str(current) in parents else next((it for it in reversed(parents) if it not in inner), "")
    branch: dict[str, None] = {}
    while key in parents and key not in branch:
        branch[key] = None
        key = str(parents[key])
    return list(reversed(branch))


def _abandoned(messages: dict[str, Record], shown: list[str]) -> list[Record]:
    return [omitted("message on an abandoned branch") for key in messages.keys() - set(shown) if messages[key]]
