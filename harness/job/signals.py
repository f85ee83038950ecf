"""Turns SIGINT, SIGTERM and SIGHUP into an orderly stop."""

import signal
import threading
from types import FrameType
from typing import Self

from harness.engine.control import Stop

# CI systems and container runtimes kill a job about ten seconds after asking it to end.
_SECONDS_TO_CLEAN = 6


class Signals:
    """The first signal leaves time to clean up. A second one does not, but the results are still written."""

    def __init__(self, stop: Stop) -> None:
        self._stop = stop
        self.exit_code: int | None = None

    def __enter__(self) -> Self:
        wanted = [signal.SIGINT, signal.SIGTERM]
        # A closed terminal or a dropped SSH session, unless nohup has asked to go on.
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            wanted.append(signal.SIGHUP)
        is_main = threading.current_thread() is threading.main_thread()
        self._before = {number: signal.signal(number, self._handle) for number in wanted if is_main}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)

    def _handle(self, number: int, _frame: FrameType | None) -> None:
        self._stop.request(f"interrupted by {signal.Signals(number).name}", 0 if self.exit_code else _SECONDS_TO_CLEAN)
        self.exit_code = self.exit_code or 128 + number
