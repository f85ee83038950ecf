"""Runs a user's Python on threads of its own, so that a call that hangs or exits takes nothing else with it."""

import asyncio
import inspect
import queue
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.transport.deadline import Deadline
from harness.transport.failure import Failure, turns_down

_Job = tuple[Callable[[], Any], Future[Any]]
_UNWIND_SECONDS = 1.0


class CallThreads:
    """One thread imports, builds and calls the adapter, because libraries such as SQLite need a single thread."""

    def __init__(self) -> None:
        self.may_grow = False  # set for an adapter that takes several calls at once
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._threads = self._idle = 0
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stuck: Future[Any] | None = None  # a call that was given up on, and holds the only thread
        self._was_stopped = False

    def start_loop(self) -> None:
        """Gives the thread over to one event loop for all later calls, since async clients are tied to theirs."""
        loop = self._loop = asyncio.new_event_loop()

        def serve() -> None:
            with asyncio.Runner(loop_factory=lambda: loop):
                asyncio.set_event_loop(loop)
                loop.run_forever()

        self._submit(serve)

    def call(self, function: Callable[[], Any], deadline: Deadline) -> Any:
        # A call that the run's end cut short may be merely slow, so the clean-up waits for it.
        if self._stuck and not (deadline.wait_for(self._stuck) if self._was_stopped else self._stuck.done()):
            raise Failure("hung", "not sent: an earlier call still holds the adapter's only thread", was_sent=False)
        future, cancel = _on_loop(self._loop, function) if self._loop else (self._submit(function), None)
        if deadline.wait_for(future):
            return _result(future)

        failure = deadline.expired()
        if cancel:
            cancel()
            if wait([future], _UNWIND_SECONDS).done:
                raise failure
        elif self.may_grow:  # later calls get another thread
            raise failure
        self._stuck, self._was_stopped = future, failure.kind == "stopped"
        raise failure if self._was_stopped else Failure("hung", f"the call did not return within {deadline.seconds:g}s")

    def close(self) -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(self._loop.stop)
        for _ in range(self._threads):
            self._jobs.put(None)

    def _submit(self, function: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        with self._lock:
            if self._idle <= 0 and (self.may_grow or not self._threads):
                self._threads += 1
                threading.Thread(target=self._work, name="harness-adapter", daemon=True).start()
            else:
                self._idle -= 1
        self._jobs.put((function, future))
        return future

    def _work(self) -> None:
        loop = None
        while job := self._jobs.get():
            function, future = job
            value, error = None, None
            try:
                value = function()
                if inspect.isawaitable(value):  # from a plain function that wraps an async one
                    loop = loop or asyncio.new_event_loop()
                    value = loop.run_until_complete(value)
            except BaseException as caught:  # sys.exit included
                error = caught
            with self._lock:
                self._idle += 1
            future.set_result((value, error))
        if loop:
            loop.close()


def _on_loop(loop: asyncio.AbstractEventLoop, function: Callable[[], Any]) -> tuple[Future[Any], Callable[[], Any]]:
    """Starts a call on the event loop. Returns its future, and a function that cancels it."""
    future: Future[Any] = Future()

    async def run() -> None:
        try:
            value = function()
            future.set_result((await value if inspect.isawaitable(value) else value, None))
        except BaseException as error:  # sys.exit would end the loop
            future.set_result((None, error))

    return future, asyncio.run_coroutine_threadsafe(run(), loop).cancel


def _result(future: Future[Any]) -> Any:
    value, error = future.result()
    if error is None:
        return value
    if isinstance(error, Failure):
        raise error
    if isinstance(error, NotImplementedError):
        raise Failure("unsupported", "the adapter raised NotImplementedError", _words(error))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not _is_machinery(frame.filename)]
    place = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    message = f"the adapter raised {type(error).__name__}{place}"
    raise Failure("exception", message, _words(error), is_refusal=_is_refusal(error))


def _is_refusal(error: BaseException) -> bool:
    if isinstance(error, PermissionError):
        return error.errno is None  # with a number, it is the operating system's
    with suppress(Exception):  # a property may raise
        for holder in (error, getattr(error, "response", None)):
            for name in ("status_code", "status"):
                if isinstance(status := getattr(holder, name, None), int):
                    return turns_down(f"{_words(error)} {getattr(holder, 'text', '')}", status)
    return False


def _words(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def _is_machinery(filename: str) -> bool:
    """Whether a frame belongs to Python's importer or to this package, and so not to the user's code."""
    return filename.startswith("<frozen") or Path(filename).parent == Path(__file__).parent
