"""Stands between a system and its model: passes each call on, counts it, and gives it the fault that is set.

It is a thread of the harness, so it ends with the process. It keeps nothing of a call but its counts.
"""

import asyncio
import logging
import re
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import ExitStack, aclosing

import httpx
import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from harness.contract.protocol import ModelLine
from harness.contract.protocol import Request as Operation
from harness.transport.adapter import Adapter, Context, Try
from harness.transport.endpoint import Endpoint
from harness.transport.listening import listen
from harness.transport.model_replies import EMBEDDING_PATH, SPOILERS, spoiled, tokens_in

_THREAD = "harness-relay"
_LARGEST_REPLY = 256 * 2**20  # a batch of embeddings can be far larger than any reply of a memory
_STATUS_OF = {"error": 500, "rate-limit": 429, "embedder": 429}
_CALLERS_MISTAKES = (400, 413, 422)  # the model is well, and turns down what the system sent
_STREAM = re.compile("stream|ndjson|jsonl")
# These are about one connection, or about a body's encoding, which the relay undoes.
_NOT_PASSED_ON = re.compile(
    rb"host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|content-length|accept-encoding"
)

_Begin = Callable[[int, list[tuple[bytes, bytes]]], Awaitable[Send]]  # sends the status and the headers

for _name in ("uvicorn.error", "uvicorn.access"):  # they quote paths. The system may use these loggers too
    logging.getLogger(_name).addFilter(lambda record: record.threadName != _THREAD)


class Relayed:
    """An adapter whose system's model calls are relayed, from before it opens until it is closed."""

    def __init__(
        self,
        open_adapter: Callable[[], Adapter],
        address: tuple[str, int],
        upstream: Endpoint,
        line: ModelLine,
        timeout: float,
    ) -> None:
        with ExitStack() as stack:
            listener = stack.enter_context(listen(*address, "model.listen"))
            stack.callback(_start(_Relay(upstream, line, timeout), listener))
            adapter = open_adapter()
            stack.callback(adapter.close)
            self._adapter, self.traits, self._closing = adapter, adapter.traits, stack.pop_all()

    def prepare(self, request: Operation, context: Context) -> Try:
        return self._adapter.prepare(request, context)

    def release(self, namespace: str) -> None:
        self._adapter.release(namespace)

    def close(self) -> None:
        self._closing.close()


def _start(relay: "_Relay", listener: socket.socket) -> Callable[[], None]:
    """Returns what stops it."""
    config = uvicorn.Config(
        relay,
        lifespan="off",
        ws="none",
        log_config=None,
        proxy_headers=False,
        server_header=False,
        date_header=False,
        timeout_keep_alive=3600,  # closing an idle connection could cross with the system's next call
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=lambda: asyncio.run(server.serve([listener])), name=_THREAD, daemon=True)
    thread.start()

    def stop() -> None:
        server.should_exit = True
        thread.join(3)

    return stop


class _Relay:
    def __init__(self, upstream: Endpoint, line: ModelLine, timeout: float) -> None:
        self._upstream, self._line, self._timeout = upstream, line, timeout
        # Unlike a client, a transport has no cookies, netrc, redirects or log of URLs.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._transport = httpx.AsyncHTTPTransport(verify=upstream.ssl_context, proxy=upstream.proxy, limits=limits)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, line, has_begun = Request(scope, receive), self._line, False

        async def begin(status: int, headers: list[tuple[bytes, bytes]]) -> Send:
            nonlocal has_begun
            has_begun = True
            await send({"type": "http.response.start", "status": status, "headers": headers})
            return send

        if is_call := _is_call(request):
            line.under_way.add(call := object())
        try:
            try:
                async with asyncio.timeout(self._timeout):
                    reply = await self._answer(request, begin)
            except TimeoutError:
                reply = self._trouble(request, 504, f"gave no complete reply within {self._timeout:g}s")
            except httpx.HTTPError as error:  # its text could hold the address
                reply = self._trouble(request, 502, f"gave no usable reply ({type(error).__name__})")
            except (httpx.InvalidURL, UnicodeError, ClientDisconnect):
                reply = _error(400, "the request is not valid")
            if reply and not has_begun:  # a stream that has begun can only be broken off
                await reply(scope, receive, send)
        finally:
            if is_call:
                line.last_call = time.monotonic()
                line.under_way.remove(call)

    async def _answer(self, request: Request, begin: _Begin) -> Response | None:
        """Returns the reply, unless it was a stream and has been sent."""
        path, query = request.scope["raw_path"].decode(), request.scope["query_string"].decode()
        if not path.startswith("/"):  # anything else, put after the upstream's address, could name another host
            return _error(400, "the request is not valid")
        content, is_call = await request.body(), _is_call(request)
        outage = self._line.outage if is_call else None
        fault = outage.fault_for(path) if outage else None
        if outage and fault in _STATUS_OF and (fault != "embedder" or EMBEDDING_PATH.search(path)):
            outage.meet(path)
            return _error(_STATUS_OF[fault], f"the harness has set the model fault '{fault}'")

        url = self._upstream.url_of(path + (query and f"?{query}"))
        headers = [*_passed_on(request.headers.raw), (b"accept-encoding", b"gzip")]
        sent = httpx.Request(request.method, url, headers=headers, content=content)
        self._line.calls += is_call
        async with aclosing(await self._transport.handle_async_request(sent)) as reply:
            status, body = reply.status_code, bytearray()
            headers = [it for it in _passed_on(reply.headers.raw) if it[0] != b"content-encoding"]
            if not reply.is_success and status not in _CALLERS_MISTAKES:
                self._trouble(request, status, f"answered HTTP {status}")
            spoils = fault in SPOILERS and reply.is_success
            streams = _STREAM.search(reply.headers.get("content-type", "")) and not spoils
            if await request.is_disconnected():
                self._trouble(request, status, "took longer than the system would wait")
            send = await begin(status, headers) if streams else None
            try:
                async for chunk in reply.aiter_bytes():
                    body += chunk
                    if len(body) > _LARGEST_REPLY:
                        raise httpx.DecodingError("too large")
                    if send:
                        await send({"type": "http.response.body", "body": chunk, "more_body": True})
            finally:
                read, written = tokens_in(bytes(body))
                self._line.input_tokens += read
                self._line.output_tokens += written
        if send:
            await send({"type": "http.response.body"})
            return None
        if await request.is_disconnected():
            self._trouble(request, status, "took longer than the system would wait")
        elif spoils and outage and fault and (changed := spoiled(bytes(body), fault)):
            outage.meet(path)
            body = bytearray(changed)
        response = Response(bytes(body), status)
        response.raw_headers += headers
        return response

    def _trouble(self, request: Request, status: int, what: str) -> Response:
        if _is_call(request):
            self._line.trouble = (time.monotonic(), f"the model at 'upstream' {what}")
        return _error(status, f"the model at 'upstream' {what}")


def _is_call(request: Request) -> bool:
    """Other requests, such as a health check or a list of models, are passed on and nothing more."""
    return request.method == "POST"


def _passed_on(headers: Iterable[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower(), value) for name, value in headers if not _NOT_PASSED_ON.fullmatch(name.lower())]


def _error(status: int, message: str) -> Response:
    kind = "rate_limit_error" if status == 429 else "server_error" if status >= 500 else "invalid_request_error"
    return JSONResponse({"error": {"message": message, "type": kind}}, status)
