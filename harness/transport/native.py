"""The native protocol, spoken to a URL or to Python."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from harness.core.operations import OPERATIONS
from harness.core.protocol import Reply, Request
from harness.transport.adapter import Context, Traits, Try
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.partial_replies import missing_part
from harness.transport.refusals import refuse_failure
from harness.transport.reply import read_id, read_reply, unreadable
from harness.transport.template import Scope, Template, fill_headers, names_nothing
from harness.transport.wire import NOTHING, Answer, Call, Wire, exchange

Deliver = Callable[[Request, Deadline], Answer]


class NativeAdapter:
    def __init__(self, traits: Traits, deliver: Deliver, close: Callable[[], None]) -> None:
        self.traits, self._deliver, self._close = traits, deliver, close

    def prepare(self, request: Request, context: Context) -> Try:
        if "remoteId" in context.saved:
            request = {**request, "remoteId": context.saved["remoteId"]}

        def attempt(deadline: Deadline) -> Reply | None:
            try:
                answer = self._deliver(request, deadline)
                reply, remote_id = self._understand(request, answer, context)
            except Failure as failure:
                raise replace(failure, is_repeatable=OPERATIONS[request["op"]].is_repeatable) from None
            if remote_id is not None:
                context.save({"remoteId": remote_id})
            return reply

        return attempt

    def release(self, namespace: str) -> None:
        """Nothing is held for a namespace."""

    def close(self) -> None:
        self._close()

    def _understand(self, request: Request, answer: Answer, context: Context) -> tuple[Reply | None, str | int | None]:
        try:
            reply, remote_id = _read(request, answer, context, self.traits.own_fields)
        except Exception as error:  # a Python adapter's objects run code of their own as they are read
            failure = error if isinstance(error, Failure) else unreadable(f"reading it raised {type(error).__name__}")
            self.traits.took_reply_for(failure)
            raise failure from None
        self.traits.took_reply_for(reply)
        return reply, remote_id


def _read(
    request: Request, answer: Answer, context: Context, own: frozenset[str]
) -> tuple[Reply | None, str | int | None]:
    """A probe's reply, or the id that a change gave its memory."""
    operation, data = OPERATIONS[request["op"]], answer.data
    if answer.is_broken_json or (data is NOTHING and operation.returns == "reply"):
        raise unreadable("it is not JSON", answer.text)
    refuse_failure(answer.content, own, [request, context.previous], is_change=not operation.is_read)
    if operation.returns == "reply":
        reply = read_reply(data)
        hits = len(reply["hits"]) if "hits" in reply else None
        return reply | missing_part(
            data, hits=hits, limit=request["limit"], own=own, status=answer.status, headers=answer.headers
        ), None
    if inspect.isgenerator(data) or inspect.isasyncgen(data):
        raise unreadable("it is a generator, so none of its code has run")
    if operation.returns != "id" or not isinstance(data, Mapping) or "id" not in data:
        return None, None
    as_text = read_id(data["id"], "its 'id'")
    if names_nothing(as_text):
        raise unreadable(f"its 'id' is '{as_text}', which names no memory")
    return None, int(data["id"]) if isinstance(data["id"], int) else as_text


def secret_finder(request: Request, traits: Traits) -> Callable[[Any], None] | None:
    """The reply to a `setup` is where a service hands out a tenant's credentials."""
    return partial(traits.secrets.add_from_reply, request["namespace"]) if request["op"] == "setup" else None


def over_http(traits: Traits, wire: Wire, headers: dict[str, Template]) -> NativeAdapter:
    def deliver(request: Request, deadline: Deadline) -> Answer:
        call = Call(request["namespace"], "POST", headers=fill_headers(headers, Scope(dict(request))), body=request)
        return exchange(wire, call, deadline, traits, secret_finder(request, traits))

    return NativeAdapter(traits, deliver, wire.close)
