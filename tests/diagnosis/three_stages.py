"""A memory service with a store, an index and an answerer, any one of which can be broken.

It shares no code with the reference memory. Its adapter file is three_stages.yaml.
"""

import itertools
import re
from collections import defaultdict

import yaml

from tests.support.command import ROOT
from tests.support.service import Service
from tests.support.staging import save_file


class ThreeStages(Service):
    """`lag` is how many questions a change stays out of the index for."""

    def __init__(self, *, drops=None, reindexes=True, lag=0, reads_hits=True, deletes=True):
        super().__init__()
        self.store, self._index = defaultdict(dict), defaultdict(dict)  # by user, then id
        self._drops, self._reindexes, self._reads_hits, self._deletes = drops, reindexes, reads_hits, deletes
        self._lag, self._ids = lag, itertools.count(1)
        self._searches = defaultdict(int)

    def _identify(self, seen):
        _, seen.namespace, *rest = seen.parts
        ops = {("POST", "facts"): "write", ("PUT", "facts"): "update", ("DELETE", "facts"): "delete"}
        ops |= {("GET", "facts"): "list", ("POST", "search"): "search", ("POST", "chat"): "chat"}
        seen.op = ops.get((seen.method, *rest[:1]), "cleanup")

    def apply(self, seen):
        user, body = seen.namespace, seen.body
        match seen.op:
            case "write" | "update":
                fact = f"f{next(self._ids)}" if seen.op == "write" else seen.parts[-1]
                if not (self._drops and self._drops in body["text"]):
                    self.store[user][fact] = body["text"]
                    if seen.op == "write" or self._reindexes:
                        due = self._searches[user] + self._lag
                        self._index[user][fact] = body["text"], due
                return 200, {"id": fact}
            case "delete" if self._deletes:
                self.store[user].pop(seen.parts[-1], None)
                if self._reindexes:
                    self._index[user].pop(seen.parts[-1], None)
            case "list":
                facts = [{"id": fact, "text": text, "kind": "note"} for fact, text in self.store[user].items()]
                return 200, {"facts": facts[: int(seen.query.get("limit", [20])[0])]}
            case "search":
                return 200, {"results": self._search(user, body["query"])[: body["limit"]]}
            case "chat":
                hits = self._search(user, body["message"]) if self._reads_hits else []
                self._searches[user] += 1
                return 200, {"reply": " ".join(hit["text"] for hit in hits) or "I do not know."}
            case "cleanup":
                self.store.pop(user, None)
                self._index.pop(user, None)
        return 200, {}

    def _search(self, user, query):
        names = set(re.findall(r"[A-Z]\w+", query))
        return [
            {"id": fact, "text": text}
            for fact, (text, due) in self._index[user].items()
            if names & set(re.findall(r"\w+", text)) and self._searches[user] >= due
        ]


def adapter_for(folder, service, operations=None, **keys):
    """Saves the adapter file with these changes, of which None removes a key. Returns the flag for it."""
    adapter = yaml.safe_load((ROOT / "tests/diagnosis/three_stages.yaml").read_text(encoding="utf-8"))
    adapter |= {"url": service.url, "secondLook": "10ms"} | keys
    adapter["operations"] = {op: spec for op, spec in (adapter["operations"] | (operations or {})).items() if spec}
    return save_file(folder, {key: value for key, value in adapter.items() if value is not None})
