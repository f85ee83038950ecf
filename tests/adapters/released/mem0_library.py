"""The mem0 library. A namespace is a user."""

from pathlib import Path
from typing import Any

import yaml
from mem0 import Memory

from harness.transport.protocol import Hit, Request


class Mem0Library:
    def __init__(self, config: str = "", infer: str | bool = True) -> None:
        if str(infer).lower() not in ("true", "false"):
            raise ValueError(f"infer must be true or false, not {infer!r}")
        self.infer = str(infer).lower() == "true"
        self.memory = Memory.from_config(yaml.safe_load(Path(config).read_bytes())) if config else Memory()

    def write(self, request: Request) -> dict[str, Any]:
        # mem0 takes `created_at` out of the metadata and makes it the memory's own time.
        metadata = {"created_at": request["at"]} if "at" in request else None
        added = self.memory.add(utterance(request), user_id=request["namespace"], metadata=metadata, infer=self.infer)
        ids = [memory["id"] for memory in added["results"]]
        return {"id": ids[0]} if len(ids) == 1 else {}

    def update(self, request: Request) -> None:
        self.memory.update(remote_id(request), utterance(request))

    def delete(self, request: Request) -> None:
        self.memory.delete(remote_id(request))

    def probe(self, request: Request) -> list[Hit]:
        found = self.memory.search(request["prompt"], filters={"user_id": request["namespace"]}, top_k=request["limit"])
        return [{"id": hit["id"], "text": hit["memory"], "at": hit["created_at"]} for hit in found["results"]]

    def cleanup(self, request: Request) -> None:
        self.memory.delete_all(user_id=request["namespace"])


def remote_id(request: Request) -> Any:
    if "remoteId" not in request:
        raise LookupError("mem0 made no memory or several from this write, so there is no one id to change")
    return request["remoteId"]


def utterance(request: Request) -> str:
    return f"{request['speaker']}: {request['text']}" if "speaker" in request else request["text"]
