"""The native protocol, spoken to a URL or to Python."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from harness.core.operations import OPERATIONS
from harness.core.protocol import Reply, Request
from harness.transport.adapter import Context, Traits, Try
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.reply import read_id, read_reply, refuse_error, unreadable
from harness.transport.template import Scope, Template, fill_headers, names_nothing
from harness.transport.wire import NOTHING, Call, Wire, exchange

Deliver = Callable[[Request, Deadline], object]


class NativeAdapter:
    def __init__(self, traits: Traits, deliver: Deliver, close: Callable[[], None]) -> None:
        self.traits, self._deliver, self._close = traits, deliver, close

    def prepare(self, request: Request, context: Context) -> Try:
        if "remoteId" in context.saved:
            request = {**request, "remoteId": context.saved["remoteId"]}

        def attempt(deadline: Deadline) -> Reply | None:
            try:
                reply, remote_id = _read(request, self._deliver(request, deadline))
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


def _read(request: Request, data: Any) -> tuple[Reply | None, str | int | None]:
    """A probe's reply, or the id that a change gave its memory."""
    returns = OPERATIONS[request["op"]].returns
    try:
        refuse_error(data)
        if returns == "reply":
            return read_reply(data), None
        if inspect.isgenerator(data) or inspect.isasyncgen(data):
            raise unreadable("it is a generator, so none of its code has run")
        if returns != "id" or not isinstance(data, Mapping) or "id" not in data:
            return None, None
        as_text = read_id(data["id"], "its 'id'")
        if names_nothing(as_text):
            raise unreadable(f"its 'id' is '{as_text}', which names no memory")
        return None, int(data["id"]) if isinstance(data["id"], int) else as_text
    except Failure:
        raise
    except Exception as error:  # a Python adapter's objects run code of their own as they are read
        raise unreadable(f"reading it raised {type(error).__name__}") from None


def over_http(traits: Traits, wire: Wire, headers: dict[str, Template]) -> NativeAdapter:
    def deliver(request: Request, deadline: Deadline) -> Any:
        call = Call(request["namespace"], "POST", headers=fill_headers(headers, Scope(dict(request))), body=request)
        answer = exchange(wire, call, deadline, traits)
        if answer.is_broken_json or (answer.data is NOTHING and OPERATIONS[request["op"]].returns == "reply"):
            raise unreadable("it is not JSON", answer.text)
        return answer.data

    return NativeAdapter(traits, deliver, wire.close)
