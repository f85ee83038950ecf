import json
import re
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

NAMESPACE = re.compile(r"harness-[a-z0-9-]*?-main")

PRESENT = re.compile(r'"(\d{4}-\d\d-\d\dT[\d:]+\.\d+\+00:00)"')


def with_now(body):
    def named(found):
        is_now = abs(datetime.now(UTC) - datetime.fromisoformat(found[1])).total_seconds() < 600
        return '"NOW"' if is_now else found[0]

    return PRESENT.sub(named, body)


class Scripted(BaseHTTPRequestHandler):
    """Records each request, with `NS` for the namespace and `NOW` for the present, and gives the next reply."""

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if namespace := NAMESPACE.search(self.path + body):
            self.server.namespace = namespace[0]
        line = NAMESPACE.sub("NS", f"{self.command} {self.path}")
        self.server.requests.append((line, json.loads(NAMESPACE.sub("NS", with_now(body))) if body else None))
        self.server.headers.append(self.headers)
        reply = next(self.server.replies, (400, {"detail": "the script has ended"}))
        status, document = reply if isinstance(reply, tuple) else (200, reply)
        is_stream = isinstance(document, str)
        text = document if is_stream else json.dumps(document).replace("NS", self.server.namespace)
        content = b"" if document is None else text.encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

    def log_message(self, *arguments):
        pass


@pytest.fixture
def converse(harness, tmp_path):
    """Plays a scenario through a bundled adapter, and demands that it sends exactly the script's requests.

    A line of the script is a request line, its JSON body, and the reply: a document, a status and a document,
    or the text of a stream.
    """

    def play(adapter, scenario, script, *, url, env=None, header=None):
        (tmp_path / "scenario.yaml").write_text(scenario, encoding="utf-8")
        with ThreadingHTTPServer(("127.0.0.1", 0), Scripted) as server:
            server.requests, server.headers, server.namespace = [], [], ""
            server.replies = iter(reply for _, _, reply in script)
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            # --url as well as the variable, so that no slip in a file can send a request to a hosted default.
            address = f"http://127.0.0.1:{server.server_port}"
            arguments = ["replay", "scenario.yaml", "--adapter", adapter, "--url", address, "--json"]
            outcome = harness(*arguments, env={url: address} | (env or {}))
            server.shutdown()
        assert server.requests == [(line, body) for line, body, _ in script], outcome.err
        name, value = header or ("Authorization", None)
        assert {headers.get(name) for headers in server.headers} == {value}
        (played,) = outcome.json["scenarios"]
        return played["trials"][0]

    return play
