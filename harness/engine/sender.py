"""Sends one operation, and sends it again only where that cannot double a change."""

import random
from collections.abc import Callable
from typing import Any, cast

from harness.core.operations import OPERATIONS
from harness.core.protocol import Reply, Request
from harness.core.trial import Event
from harness.engine.control import Stop
from harness.engine.log import Log
from harness.engine.namespace import Namespace, without_namespaces
from harness.transport.adapter import Adapter, Context
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 10.0
_LONGEST_RETRY_AFTER = 300.0
# Private, so that an adapter cannot reseed it. os.urandom would hand the interpreter to another thread each time.
_REQUEST_IDS = random.Random()


def back_off(failures: int) -> float:
    pause: float = min(_FIRST_PAUSE * 2 ** min(failures - 1, 10), _LONGEST_PAUSE)
    return pause * random.uniform(0.5, 1)


class Sender:
    def __init__(self, adapter: Adapter, stop: Stop, log: Log) -> None:
        self.adapter, self.traits, self.stop, self.log = adapter, adapter.traits, stop, log
        self.proven: set[str] = set()  # the ops that have worked
        self._declined: set[str] = set()

    def offers(self, op: str) -> bool:
        """An op that has worked stays on offer: one stray 501 must not turn `settle` off for the rest of the run."""
        return op in self.proven or (op in self.traits.ops and op not in self._declined)

    def send(
        self,
        op: str,
        namespace: Namespace,
        fields: dict[str, Any],
        context: Context,
        event: Event,
        *,
        retries: int,
        is_cleanup: bool = False,
        is_followed: bool = False,
        is_racing: bool = False,
    ) -> Reply | None:
        """Raises Failure, with secrets hidden. Either way, `event` is filled in with what happened.

        `is_followed` marks a change that a later one could overtake, and `is_racing` a write of a `together`.
        """
        request_id = _REQUEST_IDS.randbytes(16).hex()
        request = {"version": 1, "op": op, "namespace": namespace.name, "requestId": request_id, **fields}
        attempt = self.adapter.prepare(cast(Request, request), context)
        cutoff = self.stop.cleanup if is_cleanup else self.stop.work
        tries = 0

        def once() -> Reply | None:
            nonlocal tries
            if (tries := tries + 1) > 1:
                event["tries"] = tries
            deadline = Deadline(self.traits.timeout, cutoff, jumps_queue=is_racing and tries == 1)
            try:
                return attempt(deadline)
            except Failure as failure:
                if is_followed and failure.may_have_applied and (failure.kind == "timeout" or failure.status == 504):
                    # Idempotent or not: if it landed after the later change, the memory would take the blame.
                    failure.can_resend = False
                self._note(failure, op, namespace, event)
                raise
            except BaseException:  # a full disk as a saved value is journalled, or Ctrl-C in a caller's own thread
                namespace.may_exist = namespace.is_in_doubt = True
                raise
            finally:
                event["ms"] = round(max(deadline.elapsed(), 0) * 1000, 2)

        try:
            reply = once()
        except Failure as failure:
            if failure.kind == "unsupported" and OPERATIONS[op].is_optional:
                self._declined.add(op)
                raise
            sleep = (lambda seconds: Deadline(seconds, cutoff).sleep(seconds)) if is_cleanup else self.stop.sleep
            reply = self._retry(failure, once, retries, sleep, op)
        event["status"] = "done"
        event.pop("error", None)
        namespace.may_exist |= not OPERATIONS[op].is_read
        self.proven.add(op)
        self.log.debug("sent", op=op, namespace=namespace.name, ms=event["ms"])
        return self.traits.secrets.hide_in(reply)

    def _note(self, failure: Failure, op: str, namespace: Namespace, event: Event) -> None:
        hide = self.traits.secrets.hide
        failure.message, failure.detail = (without_namespaces(hide(text)) for text in (failure.message, failure.detail))
        if failure.retry_after and failure.retry_after > _LONGEST_RETRY_AFTER:
            failure.is_transient = False
            failure.message += ", with a Retry-After of more than five minutes"
        event["error"] = str(failure)
        if failure.may_have_applied and not OPERATIONS[op].is_read:
            event["status"] = "maybe-done"
            namespace.may_exist = namespace.is_in_doubt = True
            namespace.may_revive |= failure.may_land_later and op != "cleanup"

    def _retry(
        self, first: Failure, once: Callable[[], Reply | None], retries: int, sleep: Callable[[float], None], op: str
    ) -> Reply | None:
        """Takes over after the first failure, so that the usual case pays nothing for it."""
        import tenacity

        pending = [first]

        def next_try() -> Reply | None:
            if pending:
                raise pending.pop()
            return once()

        def failure_of(state: tenacity.RetryCallState) -> Failure:
            return cast(Failure, state.outcome and state.outcome.exception())

        return tenacity.Retrying(
            retry=tenacity.retry_if_exception(lambda e: isinstance(e, Failure) and e.is_transient and e.can_resend),
            stop=tenacity.stop_after_attempt(retries + 1),
            wait=lambda state: (failure_of(state).retry_after or 0) + back_off(state.attempt_number),
            before_sleep=lambda state: self.log.info("retrying", op=op, cause=str(failure_of(state))),
            sleep=sleep,
            reraise=True,
        )(next_try)
