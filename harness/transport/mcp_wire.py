"""Calls the tools of an MCP server: one that the harness starts, or one at a URL.

The SDK is asynchronous, so it runs on an event loop of its own, which the workers' threads call into.
"""

import asyncio
import concurrent.futures
import json
import logging
import os
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from pydantic import ValidationError

from harness.contract.errors import ContractError
from harness.transport.adapter import Traits
from harness.transport.adapter_code import server_code
from harness.transport.deadline import Deadline
from harness.transport.endpoint import Endpoint
from harness.transport.failure import Failure, FailureKind, turns_down
from harness.transport.http_wire import CONNECT_SECONDS, status_failure, tls_failure
from harness.transport.login import Login
from harness.transport.mcp_command import ServerCommand
from harness.transport.reply import MAX_REPLY_BYTES, json_or_none, unreadable
from harness.transport.service_clock import ServiceClock
from harness.transport.template import Scope, Template, fill_headers
from harness.transport.tracing import trace_headers
from harness.transport.wire import NOTHING, Answer, Call
from harness.version import __version__

try:
    import anyio
    import httpx2
    from mcp import Client, ConnectionClosedError, MCPError, SessionNotFoundError, StdioServerParameters, stdio_client
    from mcp.client.streamable_http import streamable_http_client
    from mcp.types import (
        INTERNAL_ERROR,
        CallToolResult,
        EmbeddedResource,
        Implementation,
        TextContent,
        TextResourceContents,
    )
except ImportError as error:
    raise ContractError(
        f"an adapter of type mcp needs the 'mcp' extra ({error}): pip install 'memory-replay-harness[mcp]'"
    ) from None

# Opens the streams to a server, given a private folder and a file for its standard error.
Opener = Callable[[Path, TextIO], AbstractAsyncContextManager[Any]]

_GUARD = Path(__file__).with_name("mcp_guard.py")
_STOP_SECONDS = 10.0  # more than the SDK takes to go from closing a server's input to killing it
_LOG_TAIL = 4000

# The SDK logs what a server sent, with tracebacks and before any secret is hidden.
for _name in ("mcp", "client", "httpx2"):
    logging.getLogger(_name).addHandler(logging.NullHandler())


def _over_stdio(server: ServerCommand, namespace: str, temp_dir: Path, log: TextIO) -> Any:
    command, env = server.filled(namespace, temp_dir)
    if os.name == "posix":
        command = [sys.executable, "-I", "-S", str(_GUARD), str(os.getpid()), str(temp_dir), *command]
    return stdio_client(StdioServerParameters(command=command[0], args=command[1:], env=env, cwd=server.folder), log)


class _Refused(httpx2.RequestError):
    """Carries an HTTP status past the SDK, which would report every one as the same internal error."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure


@asynccontextmanager
async def _over_http(
    endpoint: Endpoint, headers: Callable[[], dict[str, str]], clock: ServiceClock
) -> AsyncIterator[Any]:
    """`headers` is asked for each request, since a session may outlive a token."""
    credentials = {"authorization": endpoint.authorization} if endpoint.authorization else {}

    def encoded() -> httpx2.Headers:
        return httpx2.Headers(
            [(name.encode(), os.fsencode(value)) for name, value in (credentials | headers()).items()]
        )

    async def before_request(request: httpx2.Request) -> None:
        if (current := encoded()) != first:
            request.headers.update(current)
        request.headers.update(trace_headers(current))  # the SDK sends each message in its caller's context
        request.extensions["sent_at"] = time.time()

    async def after_response(response: httpx2.Response) -> None:
        clock.learn(response.headers, response.request.extensions["sent_at"])
        # The SDK needs the other statuses: they tell it the protocol's version, or that a session is over.
        if response.request.method == "POST" and response.status_code in (401, 403, 407, 408, 429, 502, 503, 504):
            raise _Refused(status_failure(response.status_code, response.headers, ""))

    first = encoded()
    async with (
        httpx2.AsyncClient(
            headers=first,
            verify=endpoint.ssl_context,
            proxy=endpoint.proxy,
            trust_env=False,
            timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS),
            event_hooks={"request": [before_request], "response": [after_response]},
        ) as http,
        streamable_http_client(
            str(endpoint.url), http_client=http, max_sse_event_size=MAX_REPLY_BYTES, keep_open_on_network_error=True
        ) as streams,
    ):
        yield streams


class _Session:
    """One connection to a server, with the server's process if the harness started it."""

    def __init__(self, loop: asyncio.AbstractEventLoop, opener: Opener, server: str) -> None:
        self._loop, self._server = loop, server
        self._temp_dir = Path(tempfile.mkdtemp(prefix="harness-mcp-"))
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8", errors="replace")  # noqa: SIM115
        self._client: concurrent.futures.Future[Client] = concurrent.futures.Future()
        self._stopping = asyncio.Event()
        self._holder = asyncio.run_coroutine_threadsafe(self._hold(opener), loop)
        self.has_answered = False
        self.is_broken = False

    def call(self, call: Call, deadline: Deadline) -> Answer:
        client = self._connected(deadline)
        self.has_answered = True
        pending = asyncio.run_coroutine_threadsafe(client.call_tool(call.name, call.body), self._loop)
        if not deadline.wait_for(pending):
            pending.cancel()
            raise deadline.expired()
        try:
            return _answer(pending.result())
        except Failure:
            raise
        except Exception as error:
            raise self._failure(error) from None

    def stop(self) -> None:
        """Asks the server to end and does not wait, so that many servers can wind down side by side."""
        self._loop.call_soon_threadsafe(self._stopping.set)

    def close(self) -> None:
        self.stop()
        concurrent.futures.wait([self._holder], _STOP_SECONDS)
        self._log.close()
        shutil.rmtree(self._temp_dir, ignore_errors=True)

    async def _hold(self, opener: Opener) -> None:
        """One task enters and leaves the client, as the SDK's cancel scopes demand."""

        async def interrupt_handshake(scope: anyio.CancelScope) -> None:
            await self._stopping.wait()
            if not self._client.done():
                scope.cancel()

        harness = Implementation(name="memory-replay-harness", version=__version__)
        try:
            async with anyio.create_task_group() as group:
                group.start_soon(interrupt_handshake, group.cancel_scope)
                streams = opener(self._temp_dir, self._log)
                async with Client(streams, client_info=harness, cache=None, validate_tool_results=False) as client:
                    self._client.set_result(client)
                    await self._stopping.wait()
        except Exception as error:
            self.is_broken = True  # before the caller learns of it, and tries again
            if not self._client.done():
                self._client.set_exception(error)
        finally:
            self.is_broken = True

    def _connected(self, deadline: Deadline) -> Client:
        if not deadline.wait_for(self._client):
            if (failure := deadline.expired()).kind == "stopped":
                raise failure
            message = f"{self._server} did not finish the MCP handshake within {deadline.seconds:g}s"
            raise Failure("unreachable", message, self._last_words())
        if error := self._client.exception():
            failure = self._failure(error)
            if failure.kind in ("reset", "server-error", "unreadable"):  # but no tool was called
                failure = Failure("unreachable", f"no MCP handshake with {self._server}", failure.detail)
            raise replace(failure, is_refusal=False)
        return self._client.result()

    def _failure(self, error: BaseException) -> Failure:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        cause = error.__cause__ or error
        if isinstance(cause, _Refused):
            return cause.failure
        if failure := tls_failure(cause, self._server):
            return failure
        if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            return Failure("unreachable", f"cannot connect to {self._server}", str(cause))
        if isinstance(error, SessionNotFoundError):
            self.is_broken = True
            return Failure("unreachable", f"{self._server} has ended the MCP session")
        if isinstance(error, ConnectionClosedError | OSError):
            # Over HTTP the cause is one request's, and the others go on.
            self.is_broken |= not isinstance(cause, httpx2.RequestError)
            return Failure("reset", f"{self._server} closed the connection", self._last_words() or str(error))
        if isinstance(error, MCPError):
            kind: FailureKind = "server-error" if error.code == INTERNAL_ERROR else "exception"
            return Failure(kind, f"MCP error {error.code}", error.message)
        # A validation error quotes only the two ends of a value, which could be half of a secret.
        detail = error.title if isinstance(error, ValidationError) else str(error)
        return unreadable("it is not a result that the MCP SDK accepts", detail)

    def _last_words(self) -> str:
        """The last lines of the server's standard error, newest first, because long messages lose their end."""
        if self._log.closed:
            return ""
        start = max(0, os.fstat(self._log.fileno()).st_size - _LOG_TAIL)
        self._log.seek(start)
        lines = self._log.read().splitlines()[1 if start else 0 :]
        return " | ".join(line.strip() for line in reversed(lines) if line.strip())


def _answer(result: CallToolResult) -> Answer:
    """The structured content; else the text, as JSON if it is an object or a list."""
    text = "\n".join(block.text for block in result.content if isinstance(block, TextContent))
    if result.is_error:
        raise Failure("exception", "the tool reports an error", text, is_refusal=turns_down(text))
    if result.structured_content is not None:
        return Answer(result.structured_content, json.dumps(result.structured_content, ensure_ascii=False))
    data = json_or_none(text)
    if isinstance(data, dict | list):
        return Answer(data, text)
    texts = [_text_of(block) for block in result.content]
    # No content is not an empty answer, and the memories could be in the very block that cannot be read.
    if not texts or None in texts:
        return Answer(NOTHING, f"the result's content: {', '.join(block.type for block in result.content) or 'none'}")
    whole = "\n".join(filter(None, texts))
    return Answer(whole, whole)


def _text_of(block: object) -> str | None:
    holder = block.resource if isinstance(block, EmbeddedResource) else block
    return holder.text if isinstance(holder, TextContent | TextResourceContents) else None


class McpWire:
    def __init__(
        self, server: Endpoint | ServerCommand, headers: dict[str, Template], traits: Traits, login: Login | None
    ) -> None:
        self._server, self._headers, self._clock, self._login = server, headers, traits.clock, login
        if isinstance(server, Endpoint):
            self._name = server.url.netloc.decode()
            try:
                fill_headers(headers, Scope(dict.fromkeys(login.names if login else (), "token")))
            except Failure as failure:
                raise ContractError(failure.message) from None
        else:
            command, _ = server.filled("harness", Path("temp"))
            self._name = Path(command[0]).name
            traits.code = server_code(command, server.folder.resolve())
        self._shared: _Session | None = None
        self._by_namespace: dict[str, _Session] = {}
        self._open: set[_Session] = set()
        self._is_closed = False
        self._lock = threading.Lock()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="harness-mcp", daemon=True)
        self._thread.start()

    def send(self, call: Call, deadline: Deadline) -> Answer:
        deadline.require_time_to_send()
        if self._login:
            self._current_headers()  # a token that no header can hold is refused here, and not inside the SDK
        return self._session(call.namespace).call(call, deadline)

    def release(self, namespace: str) -> None:
        with self._lock:
            self._by_namespace.pop(namespace, None)
            unused = self._open - {self._shared, *self._by_namespace.values()}
            self._open -= unused
        _close_all(unused)

    def close(self) -> None:
        with self._lock:
            if self._is_closed:
                return
            self._is_closed = True
        _close_all(self._open)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _session(self, namespace: str) -> _Session:
        """A namespace stays with the process that served it, even a dead one.

        A new process might have lost the memories, and its empty reply would then be scored as if it were evidence.
        """
        with self._lock:
            if self._is_closed:
                raise Failure("stopped", "the run was stopped")
            session = self._by_namespace.get(namespace)
            command = self._server if isinstance(self._server, ServerCommand) else None
            if session and (not session.is_broken or (session.has_answered and command)):
                return session
            if command and command.is_per_namespace:
                session = self._start(namespace)
            else:
                if not self._shared or self._shared.is_broken:
                    self._shared = self._start(namespace)
                session = self._shared
            self._by_namespace[namespace] = session
            return session

    def _start(self, namespace: str) -> _Session:
        session = _Session(self._loop, partial(self._streams, namespace), self._name)
        self._open.add(session)
        return session

    def _streams(self, namespace: str, temp_dir: Path, log: TextIO) -> Any:
        if isinstance(self._server, Endpoint):
            return _over_http(self._server, self._current_headers, self._clock)
        return _over_stdio(self._server, namespace, temp_dir, log)

    def _current_headers(self) -> dict[str, str]:
        return fill_headers(self._headers, Scope(self._login.latest if self._login else {}))


def _close_all(sessions: set[_Session]) -> None:
    for session in sessions:
        session.stop()
    for session in sessions:
        session.close()
