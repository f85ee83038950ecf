"""Faults in how a memory is filed under its id. Most show only on ids other than short, lower-case words."""

import re

from harness.core.protocol import Request
from harness.reference.memory import ReferenceMemory
from harness.reference.seeded.wrapper import Wrapper, changed

MAX_ID_LENGTH = 64


def _slug(memory_id: str) -> str:
    # Slashes stay, as in a store of files. The facts of a conversation have one in their ids.
    return re.sub(r"[^a-z0-9/]+", "-", memory_id.lower())


class SluggedLookup(Wrapper):
    def update(self, request: Request) -> None:
        if _slug(request["id"]) == request["id"]:
            super().update(request)

    def delete(self, request: Request) -> None:
        super().delete(changed(request, id=_slug(request["id"])))


class MergedIds(Wrapper):
    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        # By namespace, then by key: the id that was written last.
        self._holders: dict[str, dict[str, str]] = self.until_cleanup({})

    def distort(self, request: Request) -> Request:
        holders = self._holders.setdefault(request["namespace"], {})
        key = _slug(request["id"]).lstrip("0")[:MAX_ID_LENGTH]
        if holders.get(key, request["id"]) != request["id"]:
            self.delete(changed(request, op="delete", id=holders[key]))
        holders[key] = request["id"]
        return request


class WildcardIds(Wrapper):
    def delete(self, request: Request) -> None:
        pattern = "".join({"%": ".*", "_": "."}.get(char) or re.escape(char) for char in request["id"])
        for memory in self.stored(request):
            if memory["id"] != request["id"] and re.fullmatch(pattern, memory["id"]):
                super().delete(changed(request, id=memory["id"]))
        super().delete(request)


class CountedIds(Wrapper):
    """Numbers each new memory by how many there are. After a delete, that number may still be in use."""

    def __init__(self, memory: ReferenceMemory) -> None:
        super().__init__(memory)
        self._numbered: dict[str, dict[int, str]] = self.until_cleanup({})  # by namespace, then by number: the id

    def write(self, request: Request) -> None:
        with self.lock:
            held = self._numbered.setdefault(request["namespace"], {})
            number = len(held)
            if number in held:
                super().delete(changed(request, op="delete", id=held[number]))
            held[number] = request["id"]
            super().write(request)

    def delete(self, request: Request) -> None:
        with self.lock:
            held = self._numbered.get(request["namespace"], {})
            self._numbered[request["namespace"]] = {n: each for n, each in held.items() if each != request["id"]}
            super().delete(request)
