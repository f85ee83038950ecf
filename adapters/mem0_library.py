"""The mem0 library. A namespace is a user."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml
from mem0 import Memory

from harness import Hit, Request


class Mem0Library:
    def __init__(self, config: str = "", infer: str | bool = True) -> None:
        if str(infer).lower() not in ("true", "false"):
            raise ValueError(f"infer must be true or false, not {infer!r}")
        self.infer = str(infer).lower() == "true"
        self.supports = ["event-time", "context", "messages", *(["extraction"] if self.infer else [])]
        self.memory = Memory.from_config(yaml.safe_load(Path(config).read_bytes())) if config else Memory()
        self.has_contexts: set[str] = set()  # the namespaces that were given an `appliesTo`

    def write(self, request: Request) -> dict[str, Any]:
        messages = turns(request)
        metadata = self.metadata(request)
        if "at" in request:
            # mem0 makes this the memory's own time, but tells its model that the chat took place today.
            metadata["created_at"] = request["at"]
            messages.insert(0, {"role": "system", "content": f"This conversation took place at {request['at']}."})
        with no_unread_extraction():
            added = self.memory.add(messages, user_id=request["namespace"], metadata=metadata, infer=self.infer)
        return {"ids": [memory["id"] for memory in added["results"]]}

    def update(self, request: Request) -> dict[str, Any] | None:
        """mem0 can put one text in the place of one memory. Anything else is deleted and written anew."""
        if len(request["remoteIds"]) == 1 and "messages" not in request:
            self.memory.update(request["remoteIds"][0], turns(request)[0]["content"], metadata=self.metadata(request))
            return None
        self.delete(request)
        return self.write(request)

    def delete(self, request: Request) -> None:
        for memory_id in request["remoteIds"]:
            self.memory.delete(memory_id)

    def probe(self, request: Request) -> list[Hit]:
        filters: dict[str, Any] = {"user_id": request["namespace"]}
        # Not every vector store can do `in`, so a scenario without contexts does not ask for it.
        if "context" in request or request["namespace"] in self.has_contexts:
            filters["applies_to"] = {"in": labels_within(request.get("context", {}))}
        found = self.memory.search(request["prompt"], filters=filters, top_k=request["limit"])
        return [as_hit(memory) for memory in found["results"]]

    def list(self, request: Request) -> list[Hit]:
        found = self.memory.get_all(filters={"user_id": request["namespace"]}, top_k=request["limit"])
        return [as_hit(memory) for memory in found["results"]]

    def cleanup(self, request: Request) -> None:
        self.memory.delete_all(user_id=request["namespace"])

    def metadata(self, request: Request) -> dict[str, str]:
        if "appliesTo" in request:
            self.has_contexts.add(request["namespace"])
        source = {"source": request["source"]} if "source" in request else {}
        return {"applies_to": label(request.get("appliesTo", {})), **source}


def turns(request: Request) -> list[dict[str, str]]:
    """mem0 does not show its model a turn's `name`, so the name goes in front of the words."""
    said = request.get("messages") or [{"role": "user", "content": request["text"], "name": request.get("speaker")}]
    return [
        {"role": turn["role"], "content": f"{turn['name']}: {turn['content']}" if turn.get("name") else turn["content"]}
        for turn in said
    ]


def label(applies_to: Mapping[str, str]) -> str:
    return json.dumps(applies_to, sort_keys=True) if applies_to else "everywhere"


def labels_within(context: Mapping[str, str]) -> list[str]:
    """The label of every `appliesTo` that this context meets."""
    return [label(dict(part)) for size in range(len(context) + 1) for part in combinations(context.items(), size)]


def as_hit(memory: dict[str, Any]) -> Hit:
    hit: Hit = {"id": memory["id"], "text": memory["memory"], "at": memory["created_at"]}
    if source := (memory.get("metadata") or {}).get("source"):
        hit["source"] = source
    return hit


@contextmanager
def no_unread_extraction() -> Iterator[None]:
    """When mem0 cannot parse its model's reply, it logs that and reports a write with nothing worth keeping."""
    errors: list[str] = []

    def notice(record: logging.LogRecord) -> bool:
        if record.getMessage().startswith("Error parsing extraction response"):
            errors.append(record.getMessage())
        return True

    logger = logging.getLogger(Memory.__module__)
    logger.addFilter(notice)
    try:
        yield
    finally:
        logger.removeFilter(notice)
    if errors:
        raise RuntimeError(f"mem0 could not read its model's reply. {errors[0]}")
