"""A model on loopback, and a memory service that calls it through the relay."""

import gzip
import json
import socket
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

KEY = "sk-test-4f9a1c7e2b8d"
PROMPT = "Extract the facts, Quillfern-style."
USAGE = {"prompt_tokens": 11, "completion_tokens": 5}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Exchange(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        with suppress(ConnectionError):
            self.server.answer(self)

    do_GET = do_POST

    def reply(self, data, status=200, **headers):
        body = data if isinstance(data, bytes) else json.dumps(data).encode()
        self.begin(status, {"content-type": "application/json", "content-length": len(body)} | headers)
        self.wfile.write(body)

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(answer):
    """Yields the URL of a server that hands each `Exchange` to `answer`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Exchange) as server:
        server.answer = answer
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def as_stream(events):
    return "".join(f"data: {json.dumps(event)}\n\n" for event in events).encode()


def model(exchange):
    """Answers a chat with its last message as the one fact: streamed if asked, and else in gzip."""
    asked = json.loads(exchange.body)
    if "embeddings" in exchange.path:
        return exchange.reply({"data": [{"embedding": [0.5]}], "usage": {"prompt_tokens": 3}})
    text = json.dumps({"facts": [asked["messages"][-1]["content"]]})
    if not asked.get("stream"):
        whole = {"choices": [{"index": 0, "message": {"content": text}, "finish_reason": "stop"}], "usage": USAGE}
        return exchange.reply(gzip.compress(json.dumps(whole).encode()), content_encoding="gzip")
    events = [{"choices": [{"index": 0, "delta": {"content": text[at : at + 9]}}]} for at in range(0, len(text), 9)]
    events += [{"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}, {"choices": [], "usage": USAGE}]
    return exchange.reply(as_stream(events) + b"data: [DONE]\n\n", **{"content-type": "text/event-stream"})


class Memory:
    """Speaks the native protocol. `manner` says what it does about a model that fails.

    honest: answers 500. silent: acknowledges. stubborn: tries until it works. background: acknowledges at once, and a
    worker tries until it works. job: as background, but the worker tries once, and `settle` reports a failure once.
    never-calls: has no use for a model. only-embeds: honest, with no chat call. owns-up: silent, but says `swallowed`.
    careless-later: honest about its first chat call, and silent about a second one.
    tidies: honest, and calls its model again after the reply. If that fails, every `settle` reports it.
    One that `searches` first embeds the text, and answers 500 if that fails.
    """

    def __init__(self, port, manner, *, streams=False, searches=False):
        self.searches = searches or manner == "only-embeds"
        self.url, self.manner, self.streams = f"http://127.0.0.1:{port}/v1", manner, streams
        self.facts, self.ops, self.workers, self.has_failed = defaultdict(list), [], [], False
        self.closed, self.is_untidy = threading.Event(), False

    def __call__(self, exchange):
        request = json.loads(exchange.body)
        facts = self.facts[request["namespace"]]
        self.ops.append(request["op"])
        if request["op"] in ("update", "delete", "cleanup"):
            facts[:] = [request["text"]] if "text" in request else []
        if request["op"] == "write":
            search = {"json": {"input": [request["text"]]}, "trust_env": False, "verify": False}
            if self.searches and httpx.post(f"{self.url}/embeddings", **search).is_error:
                return exchange.reply({"error": "the search failed"}, 500)
            if self.manner == "careless-later" and not self._store(request["text"], []):
                return exchange.reply({"error": "the extractor failed"}, 500)
            if self.manner in ("background", "job"):
                self.workers.append(threading.Timer(0.05, self._store, (request["text"], facts)))
                self.workers[-1].start()
            elif not self._store(request["text"], facts):
                if self.manner in ("honest", "tidies"):
                    return exchange.reply({"error": "the extractor failed"}, 500)
                if self.manner == "owns-up":
                    return exchange.reply({"swallowed": "the extractor gave up"})
        if request["op"] == "settle" and self.manner == "tidies" and facts:
            self.is_untidy = self.is_untidy or not self._store(facts[0], [])
            if self.is_untidy:
                return exchange.reply({"error": "a tidy-up failed"}, 500)
        if request["op"] == "settle" and self.manner == "job":
            for worker in self.workers:
                worker.join()
            if self.has_failed:
                self.has_failed = False
                return exchange.reply({"error": "a job failed"}, 500)
        return exchange.reply({"hits": facts} if request["op"] == "probe" else {})

    def _store(self, text, facts):
        while True:
            try:
                facts += [text] if self.manner in ("never-calls", "only-embeds") else self._extract(text)
                return True
            except (httpx.HTTPError, ValueError, KeyError):
                self.has_failed = True
                if self.manner not in ("stubborn", "background") or self.closed.wait(0.1):
                    return False

    def _extract(self, text):
        messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": text}]
        with httpx.Client(
            base_url=self.url, headers={"authorization": f"Bearer {KEY}"}, trust_env=False, verify=False
        ) as client:
            reply = client.post("chat/completions", json={"messages": messages, "stream": self.streams})
            reply.raise_for_status()
            if self.streams:
                events = [json.loads(line[6:]) for line in reply.text.splitlines() if line.startswith("data: {")]
                said = "".join(choice["delta"].get("content", "") for event in events for choice in event["choices"])
            else:
                said = reply.json()["choices"][0]["message"]["content"]
            facts = json.loads(said)["facts"]
            client.post("embeddings", json={"input": facts}).raise_for_status()
        return facts
