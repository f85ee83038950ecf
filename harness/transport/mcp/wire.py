"""Calls the tools of an MCP server: one that the harness starts, or one at a URL."""

import asyncio
import os
import shutil
import threading
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from harness.core.errors import ContractError
from harness.transport.deadline import Deadline, RateLimit
from harness.transport.failure import Failure
from harness.transport.http.endpoint import Endpoint
from harness.transport.login import Login
from harness.transport.template import Scope, Template, fill, fill_headers
from harness.transport.wire import NOTHING, Answer, Call

try:
    from harness.transport.mcp.session import Session, over_http, over_stdio
except ImportError as error:
    raise ContractError(
        f"an adapter of type mcp needs the 'mcp' extra ({error}): pip install 'memory-replay-harness[mcp]'"
    ) from None


class McpWire:
    def __init__(
        self,
        process: dict[str, Any] | None,
        endpoint: Endpoint | None,
        headers: dict[str, Template],
        rate_limit: RateLimit,
        login: Login | None = None,
    ) -> None:
        self._headers, self._login = headers, login
        self._process, self._endpoint, self._rate_limit = process or {}, endpoint, rate_limit
        if endpoint:
            self._server = endpoint.url.netloc.decode()
            try:
                fill_headers(headers, Scope(dict.fromkeys(login.names if login else (), "token")))
            except Failure as failure:
                raise ContractError(failure.message) from None
        else:
            self._server = Path(self._command("harness", Path("temp"))[0][0]).name
        self._shared: Session | None = None
        self._by_namespace: dict[str, Session] = {}
        self._open: set[Session] = set()
        self._is_closed = False
        self._lock = threading.Lock()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="harness-mcp", daemon=True)
        self._thread.start()

    def send(self, call: Call, deadline: Deadline) -> Answer:
        self._rate_limit.wait_turn(deadline)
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

    def _session(self, namespace: str) -> Session:
        """A namespace stays with the process that served it, even a dead one.

        A new process might have lost the memories, and its empty reply would then be scored as if it were evidence.
        """
        with self._lock:
            if self._is_closed:
                raise Failure("stopped", "the run was stopped")
            session = self._by_namespace.get(namespace)
            if session and (not session.is_broken or (session.has_answered and not self._endpoint)):
                return session
            if self._process.get("per_namespace"):
                session = self._start(namespace)
            else:
                if not self._shared or self._shared.is_broken:
                    self._shared = self._start(namespace)
                session = self._shared
            self._by_namespace[namespace] = session
            return session

    def _start(self, namespace: str) -> Session:
        session = Session(self._loop, partial(self._streams, namespace), self._server)
        self._open.add(session)
        return session

    def _streams(self, namespace: str, temp_dir: Path, log: TextIO) -> Any:
        if self._endpoint:
            return over_http(self._endpoint, self._current_headers)
        return over_stdio(*self._command(namespace, temp_dir), self._process["folder"], temp_dir, log)

    def _current_headers(self) -> dict[str, str]:
        return fill_headers(self._headers, Scope(self._login.latest if self._login else {}))

    def _command(self, namespace: str, temp_dir: Path) -> tuple[list[str], dict[str, str]]:
        """The command with its program found, and its variables. Raises ContractError if there is no such program."""
        scope = Scope({"namespace": namespace, "tempDir": str(temp_dir)})
        program, *arguments = fill(self._process["command"], scope) or [""]
        env = fill(self._process["env"], scope)
        env = {} if env is NOTHING else env
        # A path is relative to the adapter file, whose folder is also the server's working folder.
        is_path = "/" in program or os.sep in program
        found = shutil.which(self._process["folder"].absolute() / program if is_path else program, path=env.get("PATH"))
        if not found:
            raise ContractError(f"cannot start the MCP server: there is no program '{program}'. Is it installed?")
        return [str(Path(found).absolute()), *arguments], env


def _close_all(sessions: set[Session]) -> None:
    for session in sessions:
        session.stop()
    for session in sessions:
        session.close()
