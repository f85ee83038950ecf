"""Sends one operation, and sends it again only where that cannot double a change."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, cast

import tenacity

from harness.contract.protocol import OPERATIONS, Reply, Request
from harness.contract.trial import Event
from harness.engine.control import Stop
from harness.engine.log import Log
from harness.engine.namespaces import Namespace, without_namespaces
from harness.engine.recovery import asks_for_too_long, pause_after, recovery
from harness.engine.turns import Turns
from harness.engine.workers import IdleWorkers
from harness.transport.adapter import Adapter, Context, Try
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.reply import unreadable
from harness.transport.secrets import map_text
from harness.transport.split_secrets import hide_in_body
from harness.transport.tracing import tracing

# One stray "not implemented" from a proxy must not turn `settle` off, so an optional op is tried this often.
_REFUSALS_TO_DECLINE = 3
MOST_LISTED = 1000  # the `limit` of a `list` request. Services often refuse a larger one


def unrecorded_event(op: str) -> Event:
    """An event for `Sender.send` to fill in, when the request belongs to no trial's history."""
    return {"attempt": 0, "op": op, "status": "not-done", "ms": 0}


def list_request(actor: str | None) -> dict[str, Any]:
    return {"limit": MOST_LISTED, "actor": actor} if actor else {"limit": MOST_LISTED}


def as_a_list(reply: Reply) -> Reply:
    """Raises Failure if the reply to `list` is no evidence of what the store holds."""
    if "hits" not in reply:
        raise unreadable("it has no hits")
    if reply.get("providerFailures"):
        raise unreadable("it reports provider failures")
    return reply


@dataclass
class Resendable:
    """A change that the caller may send again itself. Like any retry, it keeps its id and repeats no finished part."""

    request_id: str = field(default_factory=lambda: os.urandom(16).hex())
    rest: Try | None = None  # sends the requests that are left of it. None starts from the first


class Sender:
    def __init__(self, adapter: Adapter, stop: Stop, log: Log) -> None:
        self.adapter, self.traits, self.stop, self.log = adapter, adapter.traits, stop, log
        self.turns, self.idle = Turns(stop), IdleWorkers()
        self.proven: set[str] = set()  # the ops that have worked
        self._declined: set[str] = set()  # the optional ops that the system does not implement

    def offers(self, op: str) -> bool:
        """An op that has worked once stays on offer, whatever the system says later."""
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
        resendable: Resendable | None = None,
    ) -> Reply | None:
        """Raises Failure, with secrets hidden. Either way, `event` is filled in with what happened.

        `is_cleanup` lets it go on for a while after the run is stopped. `is_followed` marks a change that a later one
        could overtake, and `is_racing` a change of a `together`.
        """
        resendable = resendable or Resendable()
        request_id = event["requestId"] = resendable.request_id
        event["sentAt"] = datetime.now(UTC).isoformat(timespec="milliseconds")
        if op != event["op"]:
            event["sentAs"] = op
        request = {"version": 1, "op": op, "namespace": namespace.name, "requestId": request_id, **fields}
        prepared = resendable.rest = resendable.rest or self.adapter.prepare(cast(Request, request), context)
        cutoff = self.stop.cleanup if is_cleanup else self.stop.work
        without_ids = partial(namespace.trace.without_ids, request_id=request_id)
        tries = 0

        def once() -> Reply | None:
            nonlocal tries
            tries += 1
            if tries > 1:
                event["tries"] = tries
            deadline = Deadline(self.traits.timeout, cutoff, jumps_queue=is_racing and tries == 1)
            namespace.sent.append(op)
            try:
                with tracing(namespace.trace, request_id):
                    return prepared(deadline)
            except Failure as failure:
                if not failure.may_have_arrived:
                    namespace.sent.remove(op)
                shown = self._safe_to_show(replace(failure, message=without_ids(failure.message)))
                _note(shown, op, namespace, event)
                raise replace(shown, could_be_overtaken=is_followed) from None
            except BaseException:  # a full disk as a saved value is journalled, or Ctrl-C in a caller's own thread
                namespace.doubted()
                raise
            finally:
                event["ms"] = round(max(deadline.elapsed(), 0) * 1000, 2)

        is_optional = OPERATIONS[op].is_optional

        def insisting() -> Reply | None:
            """An optional op that is answered with "not implemented" is sent again at once."""
            for _ in range(_REFUSALS_TO_DECLINE - 1 if is_optional else 0):
                try:
                    return once()
                except Failure as failure:
                    if failure.kind != "unsupported":
                        raise
            return once()

        sleep = (lambda seconds: Deadline(seconds, cutoff).sleep(seconds)) if is_cleanup else self.stop.sleep
        retrying = self._retrying(op, retries, sleep)
        try:
            reply = retrying(insisting)
        except Failure as failure:
            # A refusal that follows an outage may be part of that outage.
            is_refused = failure.kind == "unsupported" and retrying.statistics["attempt_number"] == 1
            # A clean-up can always do without the op, by deleting each memory.
            if is_refused and is_optional and (self.traits.may_decline or is_cleanup):
                self._declined.add(op)
            raise
        event["status"] = "done"
        event.pop("error", None)
        if not OPERATIONS[op].is_read:
            namespace.created()
        self.proven.add(op)
        self.log.debug("sent", op=op, namespace=namespace.name, ms=event["ms"])
        return self.traits.secrets.hide_in(map_text(reply, without_ids) if namespace.trace.was_sent else reply)

    def list_memories(self, namespace: Namespace, retries: int, actor: str | None = None) -> Reply:
        """Returns a reply that has hits, though perhaps not all of them. Raises Failure.

        The request is in no history and no metric.
        """
        context, event = Context(namespace.saved), unrecorded_event("list")
        sent = self.send("list", namespace, list_request(actor), context, event, retries=retries)
        return as_a_list(map_text(sent, without_namespaces))

    def _safe_to_show(self, failure: Failure) -> Failure:
        message = without_namespaces(self.traits.secrets.hide(failure.message))
        detail = without_namespaces(hide_in_body(failure.detail, self.traits.secrets))
        if asks_for_too_long(failure):
            message += ", with a Retry-After of more than five minutes"
        return replace(failure, message=message, detail=detail)

    def _retrying(self, op: str, retries: int, sleep: Callable[[float], None]) -> tenacity.Retrying:
        def failure_of(state: tenacity.RetryCallState) -> Failure:
            return cast(Failure, state.outcome and state.outcome.exception())

        return tenacity.Retrying(
            retry=tenacity.retry_if_exception(lambda e: isinstance(e, Failure) and recovery(e) == "send-again"),
            stop=tenacity.stop_after_attempt(retries + 1),
            wait=lambda state: pause_after(failure_of(state), state.attempt_number),
            before_sleep=lambda state: self.log.info("retrying", op=op, cause=str(failure_of(state))),
            sleep=sleep,
            reraise=True,
        )


def _note(failure: Failure, op: str, namespace: Namespace, event: Event) -> None:
    """Records what a failed try may have done."""
    event["error"] = str(failure)
    if failure.may_have_applied and not OPERATIONS[op].is_read:
        event["status"] = "maybe-done"
        namespace.doubted(may_land_later=failure.may_land_later and op != "cleanup")
        if op == "cleanup" and (failure.kind in ("reset", "hung") or failure.is_time_out):
            namespace.wipe_unconfirmed()
