"""The small chat memory that docs/getting-started.md tests. Run this file to serve it on 127.0.0.1:8000.

It keeps each of the user's sentences as a fact, and answers with the facts that share most words with the question.
It has one flaw, which the page finds: a new fact never replaces an old one.
"""

import json
import re
import sys
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

THIRD_PERSON = {"I live": "User lives", "I am": "User is", "I have": "User has", "I": "User", "My": "User's"}


def extract(messages):
    said = "\n".join(message["content"] for message in messages if message["role"] == "user")
    facts = [sentence for sentence in re.split(r"(?<=[.!?]) +|\n", said) if sentence and not sentence.endswith("?")]
    return [re.sub(rf"^({'|'.join(THIRD_PERSON)})\b(?!')", lambda found: THIRD_PERSON[found[1]], it) for it in facts]


def stems(text):
    return {word[:4] for word in re.findall(r"\w+", text.lower())}


def as_json(facts):
    return [{"id": key, "text": text} for key, text in facts]


def ask(facts, question, limit):
    shared = {text: len(stems(question) & stems(text)) for text in facts.values()}
    found = sorted(facts.items(), key=lambda fact: -shared[fact[1]])[:limit]
    best = [text for _, text in found if shared[text] == max(shared.values())]
    return {"answer": " ".join(best) or "I don't know.", "facts": as_json(found)}


def respond(users, method, path, body):
    match method, [unquote(part) for part in path.strip("/").split("/")]:
        case "POST", ["users", user, "chats"]:
            new = {uuid.uuid4().hex: text for text in extract(body["messages"])}
            users.setdefault(user, {}).update(new)
            return {"facts": as_json(new.items())}
        case "POST", ["users", user, "ask"]:
            return ask(users.get(user, {}), body["question"], body["k"])
        case "GET", ["users", user, "facts"]:
            return {"facts": as_json(users.get(user, {}).items())}
        case "DELETE", ["users", user, "facts", fact]:
            users.get(user, {}).pop(fact, None)
            return {}
        case "DELETE", ["users", user]:
            users.pop(user, None)
            return {}
    return None


class Handler(BaseHTTPRequestHandler):
    def handle_request(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        data = respond(self.server.users, self.command, self.path, body)
        self.send_response(404 if data is None else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"error": "no such route"} if data is None else data).encode())

    do_GET = do_POST = do_DELETE = handle_request

    def log_message(self, *_):
        pass


class ChatMemory(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", port), Handler)
        self.users = {}
        self.url = f"http://127.0.0.1:{self.server_port}"


if __name__ == "__main__":
    server = ChatMemory(int(sys.argv[1]) if sys.argv[1:] else 8000)
    print(f"Serving on {server.url}", flush=True)
    server.serve_forever()
