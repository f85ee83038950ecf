"""What LangMem's `create_memory_store_manager` returns. A namespace fills each `{variable}` of the manager's own."""

import json
import pkgutil
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from langgraph.store.base import Item
from langmem.knowledge.extraction import MemoryStoreManager

from harness import Hit, Request

PAGE = 100


class LangMemLibrary:
    def __init__(self, manager: str) -> None:
        sys.path.append(str(Path.cwd()))
        named = pkgutil.resolve_name(manager)
        self.manager = named() if callable(named) and not isinstance(named, MemoryStoreManager) else named
        if not isinstance(self.manager, MemoryStoreManager):
            raise TypeError(f"expected a LangMem store manager, but got a {type(self.manager).__name__}")
        if not self.manager.namespace.vars:
            # Every scenario would share one namespace with your own memories, and clean-up would delete them.
            raise ValueError("the manager's namespace needs a variable, as in ('memories', '{user_id}')")
        self.store = self.manager.store
        self.writers: dict[tuple[str, str], set[str]] = defaultdict(set)  # of each item, by namespace and key

    def config(self, request: Request) -> Any:
        return {"configurable": dict.fromkeys(self.manager.namespace.vars.values(), request["namespace"])}

    def place(self, request: Request) -> tuple[str, ...]:
        return self.manager.get_namespace(self.config(request))

    def write(self, request: Request) -> dict[str, Any]:
        keys = [item["key"] for item in self.manager.invoke({"messages": turns(request)}, self.config(request))]
        for key in keys:
            # The manager stores in the background, and drops any error that the store raises.
            if self.store.get(self.place(request), key) is None:
                raise RuntimeError("the manager made a memory that its store does not have")
            self.writers[request["namespace"], key].add(request["id"])
        return {"ids": keys}

    def update(self, request: Request) -> dict[str, Any]:
        """The manager cannot be told which memory to edit."""
        self.delete(request)
        return self.write(request)

    def delete(self, request: Request) -> None:
        if any(self.writers[request["namespace"], key] - {request["id"]} for key in request["remoteIds"]):
            raise LookupError("LangMem merged this write with another, so it cannot be changed alone")
        for key in request["remoteIds"]:
            self.store.delete(self.place(request), key)

    def probe(self, request: Request) -> list[Hit]:
        items = self.store.search(self.place(request), query=request["prompt"], limit=request["limit"])
        return [as_hit(item) for item in items]

    def everything(self, request: Request) -> list[Item]:
        items: list[Item] = []
        while page := self.store.search(self.place(request), limit=PAGE, offset=len(items)):
            items += page
        return items

    def list(self, request: Request) -> list[Hit]:
        return [as_hit(item) for item in self.everything(request)]

    def cleanup(self, request: Request) -> None:
        for item in self.everything(request):
            self.store.delete(item.namespace, item.key)


def turns(request: Request) -> list[dict[str, str]]:
    text = f"{request['speaker']}: {request['text']}" if "speaker" in request else request["text"]
    said = request.get("messages") or [{"role": "user", "content": text}]
    messages = [{key: turn[key] for key in ("role", "content", "name") if key in turn} for turn in said]
    # LangChain refuses a tool's turn that names no call.
    return [turn | {"tool_call_id": "call"} if turn["role"] == "tool" else turn for turn in messages]


def as_hit(item: Item) -> Hit:
    """The default schema has one field. A schema of your own is read as JSON."""
    fields = item.value["content"]
    is_plain = isinstance(fields, dict) and fields.keys() == {"content"} and isinstance(fields["content"], str)
    return {"id": item.key, "text": fields["content"] if is_plain else json.dumps(fields, ensure_ascii=False)}
