"""Makes one change while the system's model fails, and tells a model's own trouble from a fault of the memory."""

import math
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from harness.contract.protocol import ModelFault, ModelLine
from harness.contract.trial import ModelCost
from harness.engine.control import Stop
from harness.transport.failure import Failure
from harness.transport.model_replies import EMBEDDING_PATH

PATIENCE = 10.0  # seconds: the longest that a fault lasts once it is met, and the longest wait for a call or a retry
MOST_SENDS = 8  # how often one change is sent under its fault
_QUIET = 0.3  # seconds without a call, after which a system's work on its model counts as over
_GLANCE = 0.01
_ERRORS = ("throttled", "unavailable", "server-error", "reset", "rejected", "exception")


class _Outage:
    """One fault, from when it is set until it ends. The relay's thread asks it about each call."""

    def __init__(self, fault: ModelFault, seconds: float, spared: int) -> None:
        self._fault, self._seconds, self._spared = fault, seconds, spared
        self._calls = 0
        self.first_met = 0  # the number of the first call that met it, from 1
        self.saw_chat = False  # any call but one for embeddings
        self._ends = math.inf
        self.to_retry: set[str] = set()  # the paths of the calls that met it, until each is called again after its end

    def fault_for(self, path: str) -> ModelFault | None:
        self.saw_chat = self.saw_chat or not EMBEDDING_PATH.search(path)
        self._calls += 1
        if self._calls <= self._spared:
            return None
        if time.monotonic() < self._ends:
            return self._fault
        self.to_retry.discard(path)
        return None

    def meet(self, path: str) -> None:
        self.to_retry.add(path)
        self.first_met = self.first_met or self._calls
        self._ends = min(self._ends, time.monotonic() + self._seconds)

    def end(self, *, waits_for_a_call: bool) -> None:
        self._seconds = 0
        if self.first_met or not waits_for_a_call:
            self._ends = 0


class Outcome(NamedTuple):
    first_met: int  # the number of the first call that met the fault, or 0
    reported: Failure | None = None  # the failure, if the system reported one


class ModelWatch:
    """One attempt's dealings with the system's model."""

    def __init__(self, line: ModelLine, timeout: float, stop: Stop) -> None:
        self._line, self._timeout, self._stop = line, timeout, stop
        self._started = time.monotonic()

    @property
    def is_under_fault(self) -> bool:
        return self._line.outage is not None

    def under_fault(
        self, fault: ModelFault, send: Callable[[], None], settle: Callable[[], None], spared: int, outlasts_reply: bool
    ) -> Outcome:
        """Sends a change with the fault set. Its first `spared` calls get through, and it may make no more.

        A fault that `outlasts_reply` waits for a call in the background, if none has met it by then.
        Raises Failure if no call met a fault that spares none, or if the change failed in a way that is no report.
        """
        if not self._await_quiet():
            raise Failure("model", "the system keeps calling its model, so another call could meet the fault")
        calls = self._line.calls
        # A system that retries with growing pauses must get through before the change times out.
        outage = self._line.outage = _Outage(fault, min(PATIENCE, self._timeout / 4), spared)
        try:
            send()
            outage.end(waits_for_a_call=outlasts_reply)
            settle()
            settled = time.monotonic()
            if not (spared or self._wait(lambda: outage.first_met > 0, PATIENCE)):
                raise Failure("model", self._why_not_met(fault, self._line.calls - calls, outage))
            self._wait(lambda: not outage.to_retry, PATIENCE)
            self._await_quiet()
            if self._line.last_call > settled:  # work in the background may have failed since
                settle()
        except Failure as failure:
            is_report = failure.is_reported or (failure.kind in _ERRORS and not failure.is_time_out)
            if not (is_report and outage.first_met):
                raise
            return Outcome(outage.first_met, failure)
        finally:
            self._line.outage = None
        return Outcome(outage.first_met)

    def trouble(self) -> Failure | None:
        """What went wrong with the real model during the attempt. A call that is under way may yet hang."""
        calls = set(self._line.under_way)
        try:
            self._wait(lambda: calls.isdisjoint(set(self._line.under_way)), math.inf)
        except Failure as stopped:
            return stopped
        when, what = self._line.trouble
        return Failure("model", f"{what}, so the memory may not be to blame") if when >= self._started else None

    def _why_not_met(self, fault: ModelFault, calls: int, outage: _Outage) -> str:
        when, advice = self._line.trouble
        if when < self._started:
            if not calls:
                advice = "the change made no call. Is the system set up to call its model at 'model.listen'?"
            elif fault == "embedder":
                advice = (
                    "none of the change's calls asked for embeddings. Without an embedder, exclude the tag 'embedder'"
                )
            elif not outage.saw_chat:
                advice = "the change asked only for embeddings"
            else:
                advice = "none of the change's calls got a chat reply in a format that the relay knows"
        return f"no model call met the fault '{fault}': {advice}"

    def _await_quiet(self) -> bool:
        line = self._line
        return self._wait(lambda: not line.under_way and time.monotonic() - line.last_call > _QUIET, math.inf)

    def _wait(self, is_over: Callable[[], bool], seconds: float) -> bool:
        """No wait is longer than a request may take."""
        end = time.monotonic() + (min(seconds, self._timeout) if self._line.is_relayed else 0)
        while not is_over() and time.monotonic() < end:
            self._stop.sleep(_GLANCE)
        return is_over()


class ModelMeter:
    """Hands out each model call once. Trials overlap, so only the sum over a run is exact."""

    def __init__(self, line: ModelLine) -> None:
        self._line, self._taken, self._lock = line, (0, 0, 0), threading.Lock()

    def take(self) -> ModelCost:
        with self._lock:
            before, self._taken = self._taken, (self._line.calls, self._line.input_tokens, self._line.output_tokens)
            calls, read, written = (now - then for now, then in zip(self._taken, before, strict=True))
        return {"calls": calls, "inputTokens": read, "outputTokens": written}
