"""A memory service on loopback that records what it is sent and misbehaves on demand.

It speaks the native protocol at `/`, and a small REST API below it for which `REST_ADAPTER` is the adapter file.
"""

import contextlib
import itertools
import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, parse_qsl, unquote, urlsplit

from harness.reference.faults import create

REST_ADAPTER = """\
type: http
url: ${MEMORY_URL}
supports: [event-time]
operations:
  setup:
    request: POST /spaces
    json: {name: "{{namespace}}"}
    save: {space: id}
  write:
    - request: POST /spaces/{{space}}/notes
      json: {body: "{{text}}", happened: "{{at}}"}
      save: {remoteId: note.id, job: job}
    - request: GET /jobs/{{job}}
      until: state == 'done'
      failed: state == 'error'
  update:
    request: PATCH /spaces/{{space}}/notes/{{remoteId}}
    json: {body: "{{text}}"}
  delete:
    request: DELETE /spaces/{{space}}/notes/{{remoteId}}
  probe:
    request: POST /spaces/{{space}}/search
    json: {q: "{{prompt}}", k: "{{limit}}"}
    read:
      hits: found
      hit: {id: id, text: body, at: happened}
  cleanup:
    request: DELETE /spaces/{{space}}
"""


@dataclass
class Seen:
    """A request as it arrived. `op` is the native op that it stands for, `job` for a poll, or else `other`."""

    method: str
    target: str  # the path and query, still percent-encoded
    headers: dict[str, str]
    body: Any
    op: str = "other"
    namespace: str = ""
    was_applied: bool = False
    time: float = field(default_factory=time.time)

    @property
    def parts(self):
        return [unquote(part) for part in urlsplit(self.target).path.split("/") if part]

    @property
    def query(self):
        return parse_qs(urlsplit(self.target).query, keep_blank_values=True)

    @property
    def scope(self):
        return self.namespace.split("-", 3)[-1]


class Service:
    """Use it in a `with`. `memory` names a seeded fault of the reference memory; `tls` is a server's SSL context."""

    def __init__(self, memory=None, tls=None):
        self.seen = []
        self.namespaces = set()  # those that exist now
        self.script = lambda seen: None  # asked for a fault when no rule of `on` fits
        self.closed = threading.Event()
        self._memory, self._rules = create(memory), []
        self._owners = {}  # the namespace of each space and job
        self._numbers, self._lock = itertools.count(1), threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Exchange)
        self._server.service, self._server.tls = self, tls
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def on(self, op, *faults, scope=None, always=False):
        """The next requests for `op` get these faults, one each; None lets one through. `always` keeps the last."""
        self._rules.append((op, scope, itertools.chain(faults, itertools.repeat(faults[-1]) if always else ())))

    def heal(self):
        self._rules, self.script = [], lambda seen: None

    def requests(self, op=None, scope=None):
        return [seen for seen in self.seen if op in (None, seen.op) and scope in (None, seen.scope)]

    def wait_for(self, op, count=1, scope=None):
        give_up = time.monotonic() + 120
        while len(self.requests(op, scope)) < count:
            assert time.monotonic() < give_up, f"no {op} came"
            time.sleep(0.01)

    def receive(self, seen):
        """Records a request, and returns the fault that it is to get, if any."""
        self._identify(seen)
        with self._lock:
            self.seen.append(seen)
            for op, scope, faults in self._rules:
                if op == seen.op and scope in (None, seen.scope) and (fault := next(faults, None)):
                    return fault
            return self.script(seen)

    def _identify(self, seen):
        body = seen.body if isinstance(seen.body, dict) else {}
        match seen.method, seen.parts:
            case "POST", [] if "op" in body:
                seen.op, seen.namespace = body["op"], body["namespace"]
            case "POST", ["spaces"]:
                seen.op, seen.namespace = "setup", body.get("name", "")
            case "GET", ["jobs", job]:
                seen.op, seen.namespace = "job", self._owners.get(job, "")
            case method, ["spaces", space, *rest]:
                seen.op = _REST_OPS.get((method, *rest[:1], len(rest)), "other")
                seen.namespace = self._owners.get(space, "")

    def apply(self, seen):
        """Carries a request out, and returns the status and the data of its reply."""
        is_native = not seen.parts
        if seen.op == "other" or not (is_native or seen.op in ("setup", "job") or seen.namespace in self.namespaces):
            return 404, {"error": "not found"}
        if seen.op in ("setup", "write"):
            self.namespaces.add(seen.namespace)
        elif seen.op == "cleanup":
            self.namespaces.discard(seen.namespace)
        seen.was_applied = True
        return 200, (getattr(self._memory, seen.op)(seen.body) if is_native else self._rest(seen)) or {}

    def _rest(self, seen):
        body, request = seen.body or {}, {"version": 1, "op": seen.op, "namespace": seen.namespace}
        if seen.op == "setup":
            return {"id": self._new_id("space", seen)}
        if seen.op == "job":
            return {"state": "done"}
        if seen.op == "probe":
            hits = self._memory.probe(request | {"prompt": body["q"], "limit": body["k"]})["hits"]
            return {"found": [{"id": hit["id"], "body": hit["text"], "happened": hit.get("at")} for hit in hits]}
        if seen.op == "list":
            hits = self._memory.list(request)["hits"]
            return {"notes": [{"id": hit["id"], "body": hit["text"], "happened": hit.get("at")} for hit in hits]}
        request["id"] = self._new_id("note", seen) if seen.op == "write" else seen.parts[-1]
        request |= {ours: body[theirs] for ours, theirs in (("text", "body"), ("at", "happened")) if theirs in body}
        getattr(self._memory, seen.op)(request)
        return {"note": {"id": request["id"]}, "job": self._new_id("job", seen)} if seen.op == "write" else {}

    def _new_id(self, kind, seen):
        name = f"{kind}-{next(self._numbers)}"
        self._owners[name] = seen.namespace
        return name


_REST_OPS = {
    ("POST", "notes", 1): "write",
    ("PATCH", "notes", 2): "update",
    ("DELETE", "notes", 2): "delete",
    ("GET", "notes", 1): "list",
    ("POST", "search", 1): "probe",
    ("DELETE", 0): "cleanup",
}


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def finish_request(self, request, client_address):
        with (
            contextlib.suppress(OSError),  # clients hang up, and refuse certificates
            self.tls.wrap_socket(request, server_side=True) if self.tls else request as connection,
        ):
            super().finish_request(connection, client_address)


class _Exchange(BaseHTTPRequestHandler):
    """What a fault is given: `seen`, `service`, `apply()`, `reply(...)`, `serve()`, and the socket as `connection`."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _handle(self):
        self.service = self.server.service
        raw = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        is_form = headers.get("content-type") == "application/x-www-form-urlencoded"
        body = dict(parse_qsl(raw.decode())) if is_form else json.loads(raw or "null")
        self.seen = Seen(self.command, self.path, headers, body)
        (self.service.receive(self.seen) or _Exchange.serve)(self)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = _handle

    def apply(self):
        return self.service.apply(self.seen)

    def serve(self):
        self.reply(*self.apply())

    def reply(self, status, body=b"", headers=None):
        """Bytes are sent as they are, and anything else as JSON."""
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        lines = [f"{name}: {value}\r\n" for name, value in ({"Content-Length": len(body)} | (headers or {})).items()]
        self.wfile.write(f"HTTP/1.1 {status} -\r\n{''.join(lines)}\r\n".encode() + body)

    def log_message(self, *_):
        pass
