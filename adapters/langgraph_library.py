"""Any LangGraph `BaseStore`. A memory is an item whose value is `{"text": ...}`."""

import pkgutil
import sys
from pathlib import Path

from langgraph.store.base import BaseStore

from harness import Hit, Request


class LangGraphLibrary:
    def __init__(self, store: str) -> None:
        sys.path.append(str(Path.cwd()))
        named = pkgutil.resolve_name(store)
        self.store = named() if callable(named) else named
        if not isinstance(self.store, BaseStore):
            raise TypeError(f"expected a LangGraph store, but got a {type(self.store).__name__}")

    def write(self, request: Request) -> None:
        text = f"{request['speaker']}: {request['text']}" if "speaker" in request else request["text"]
        self.store.put((request["namespace"],), request["id"], {"text": text})

    update = write

    def delete(self, request: Request) -> None:
        self.store.delete((request["namespace"],), request["id"])

    def probe(self, request: Request) -> list[Hit]:
        items = self.store.search((request["namespace"],), query=request.get("prompt"), limit=request["limit"])
        return [{"id": item.key, "text": item.value["text"]} for item in items]

    list = probe  # a search with no query
