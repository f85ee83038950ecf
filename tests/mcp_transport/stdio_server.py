"""A small MCP server that keeps notes in memory, and misbehaves when a note tells it to."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

notes = []


def text(value, **more):
    return {"content": [{"type": "text", "text": value}], **more}


def remember(note):
    notes.append(note)
    if note == "refuse":
        return text(f"the key {os.environ['KEY']} is no good", isError=True)
    if note == "hang":
        Path(os.environ["RECORDS"], "hanging").touch()
        time.sleep(600)
    return text("Saved.")


def recall(prompt):
    if prompt == "crash":
        sys.exit("out of ink")
    if prompt == "as text":
        return text(json.dumps({"notes": notes}))
    if prompt in ("embedded", "linked"):
        embedded = [{"type": "resource", "resource": {"uri": "note://1", "text": note}} for note in notes]
        linked = [{"type": "resource_link", "uri": "note://1", "name": "note"}]
        return {"content": text("Found:")["content"] + (embedded if prompt == "embedded" else linked)}
    if prompt == "in words":
        return text("The search failed.")
    print("a line that is not JSON-RPC", flush=True)
    return text("Ignore this.", structuredContent={"notes": notes})


def answer(method, params):
    if method == "initialize":
        about = {"name": "notes", "version": "1"}
        return {"result": {"protocolVersion": params["protocolVersion"], "capabilities": {}, "serverInfo": about}}
    if method == "tools/call" and params["name"] in ("remember", "recall"):
        return {"result": globals()[params["name"]](**params["arguments"])}
    return {"error": {"code": -32601, "message": "no such thing"}}


stubborn = "stubborn" in sys.argv
pids = [os.getpid(), os.getppid()]
if stubborn:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    pids.append(subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL).pid)
record = {"pids": pids, "arguments": sys.argv[1:], "env": dict(os.environ)}
Path(os.environ["RECORDS"], f"{os.getpid()}.json").write_text(json.dumps(record), encoding="utf-8")

for line in sys.stdin:
    message = json.loads(line)
    if "id" in message:
        reply = {"jsonrpc": "2.0", "id": message["id"]} | answer(message["method"], message.get("params"))
        print(json.dumps(reply), flush=True)
if stubborn:
    time.sleep(600)
