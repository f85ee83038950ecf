"""The service of the benchmark, on bare asyncio so that it takes little of the machine. Usage: service.py LATENCY"""

import asyncio
import json
import re
import sys

spaces = {}


def handle(method, path, body):
    _, _, space, *rest = path.split("/")
    if method == "DELETE":
        spaces.pop(space, None)
    elif rest == ["search"]:
        return {"found": [{"id": key, "text": text} for key, text in spaces.get(space, {}).items()]}
    else:
        spaces.setdefault(space, {})[rest[1] if method == "PUT" else body["id"]] = body["text"]
    return {}


class Connection(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self.buffer = transport, b""

    def data_received(self, data):
        self.buffer += data
        head, complete, body = self.buffer.partition(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: (\d+)", head)
        if not complete or len(body) < (int(length[1]) if length else 0):
            return
        self.buffer = b""
        method, path, _ = head.decode().split(" ", 2)
        reply = json.dumps(handle(method, path, json.loads(body or "null"))).encode()
        response = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (
            len(reply),
            reply,
        )
        if latency := float(sys.argv[1]):
            asyncio.get_running_loop().call_later(latency, self.transport.write, response)
        else:
            self.transport.write(response)


async def main():
    server = await asyncio.get_running_loop().create_server(Connection, "127.0.0.1", 0, backlog=256)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
