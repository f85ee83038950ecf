"""A memory that keeps its notes in store.json, and finds them by their words."""

import json
import re
from pathlib import Path

STORE = Path("store.json")


def handle(request):
    store = json.loads(STORE.read_text(encoding="utf-8"))
    notes, op = store["notes"].setdefault(request["namespace"], {}), request["op"]
    if op in ("probe", "list"):
        asked = set(re.findall(r"\w{4,}", request.get("prompt", "")))
        found = (name for name, text in notes.items() if op == "list" or asked & set(re.findall(r"\w{4,}", text)))
        return [{"id": name, "text": notes[name]} for name in found]
    if op in ("write", "update"):
        said = [turn["content"] for turn in request.get("messages", ()) if turn["role"] == "user"]
        notes[request["id"]] = " ".join(said) or request["text"]
    elif op == "delete" and not store["ignoresDeletes"]:
        del notes[request["id"]]
    elif op == "cleanup":
        del store["notes"][request["namespace"]]
    STORE.write_text(json.dumps(store, indent=1) + "\n", encoding="utf-8")
    return None
