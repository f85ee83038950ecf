"""The native protocol, spoken to a URL or to Python."""

from collections.abc import Callable, Mapping
from typing import Any
from uuid import UUID

from harness.transport.adapter import Context, Traits, Try
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.protocol import Reply, Request
from harness.transport.reply import read_id, read_reply, refuse_error, unreadable
from harness.transport.template import Scope, Template, fill_headers
from harness.transport.wire import NOTHING, Call, Wire, exchange

Deliver = Callable[[Request, Deadline], object]

_SAFE_TO_REPEAT = ("probe", "settle", "cleanup")


class NativeAdapter:
    def __init__(self, traits: Traits, deliver: Deliver, close: Callable[[], None]) -> None:
        self.traits, self._deliver, self._close = traits, deliver, close

    def prepare(self, request: Request, context: Context) -> Try:
        if "remoteId" in context.saved:
            request = {**request, "remoteId": context.saved["remoteId"]}

        def attempt(deadline: Deadline) -> Reply | None:
            try:
                return _read(request, self._deliver(request, deadline), context)
            except Failure as failure:
                failure.can_resend |= request["op"] in _SAFE_TO_REPEAT
                raise

        return attempt

    def release(self, namespace: str) -> None:
        """Nothing is held for a namespace."""

    def close(self) -> None:
        self._close()


def _read(request: Request, data: object, context: Context) -> Reply | None:
    refuse_error(data)
    if request["op"] == "probe":
        return read_reply(data)
    if request["op"] in ("write", "update") and isinstance(data, Mapping) and "id" in data:
        as_text = read_id(data["id"], "its 'id'")
        if as_text in ("", ".", ".."):
            raise unreadable(f"its 'id' is '{as_text}', which names no memory")
        context.save({"remoteId": as_text if isinstance(data["id"], UUID | str) else data["id"]})
    return None


def over_http(traits: Traits, wire: Wire, headers: dict[str, Template]) -> NativeAdapter:
    def deliver(request: Request, deadline: Deadline) -> Any:
        call = Call(request["namespace"], "POST", headers=fill_headers(headers, Scope(dict(request))), body=request)
        answer = exchange(wire, call, deadline, traits)
        if answer.data is NOTHING and request["op"] == "probe":
            raise unreadable("it is not JSON", answer.text)
        return answer.data

    return NativeAdapter(traits, deliver, wire.close)
