"""Speaks the native protocol, to a URL or to Python code. Each request is sent whole, with no template."""

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

from harness.contract.protocol import OPERATIONS, Reply, Request
from harness.transport.adapter import Context, Traits, Try
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.remote import Remote
from harness.transport.reply import json_data, read_memory_id, read_memory_ids, read_reply, unreadable
from harness.transport.reply_checks import explained, missing_part, refuse_failure
from harness.transport.signs import Facts
from harness.transport.template import CHAT_FIELDS, Scope, Template, fill_headers, session_of
from harness.transport.wire import NOTHING, Answer, Call

Deliver = Callable[[Request, Deadline], Answer]

_CARRIED = ("remoteId", "remoteIds", "saved")  # from earlier replies into later requests


class NativeAdapter:
    def __init__(self, traits: Traits, deliver: Deliver, close: Callable[[], None]) -> None:
        self.traits, self._deliver, self._close = traits, deliver, close

    def prepare(self, request: Request, context: Context) -> Try:
        carried = {key: context.saved[key] for key in _CARRIED if key in context.saved}
        fields: dict[str, Any] = {**request, **carried}
        if "messages" not in self.traits.supports:  # such an adapter gets the transcript alone
            fields = {key: value for key, value in fields.items() if key not in CHAT_FIELDS}
        elif "messages" in fields:
            fields["session"] = session_of(fields)
        request = cast(Request, fields)

        def attempt(deadline: Deadline) -> Reply | None:
            try:
                reply, to_save = self._understand(request, self._deliver(request, deadline), context)
            except Failure as failure:
                raise replace(failure, is_repeatable=OPERATIONS[request["op"]].is_repeatable) from None
            if to_save:
                context.save(to_save)
            return reply

        return attempt

    def release(self, namespace: str) -> None:
        """Nothing is held for a namespace."""

    def close(self) -> None:
        self._close()

    def _understand(self, request: Request, answer: Answer, context: Context) -> tuple[Reply | None, dict[str, Any]]:
        try:
            reply, to_save = _read(request, answer, context, self.traits.own_fields)
        except Exception as error:  # a Python adapter's objects run code of their own as they are read
            failure = error if isinstance(error, Failure) else unreadable(f"reading it raised {type(error).__name__}")
            self.traits.took_reply_for(failure)
            raise explained(failure, answer) if OPERATIONS[request["op"]].is_read else failure from None
        self.traits.took_reply_for(reply)
        return reply, to_save


def over_http(remote: Remote, headers: dict[str, Template]) -> NativeAdapter:
    def deliver(request: Request, deadline: Deadline) -> Answer:
        def build(token: dict[str, Any]) -> Call:
            filled = fill_headers(headers, Scope(dict(request) | token))
            return Call(request["namespace"], "POST", headers=filled, body=request)

        _, answer = remote.send(build, partial(remote.traits.learn_secrets, request), deadline)
        return answer

    return NativeAdapter(remote.traits, deliver, remote.close)


def _read(
    request: Request, answer: Answer, context: Context, own: frozenset[str]
) -> tuple[Reply | None, dict[str, Any]]:
    """The reply as a `Try` returns it, and the values to save for later requests."""
    operation, data = OPERATIONS[request["op"]], answer.data
    if answer.is_broken_json or (data is NOTHING and operation.returns == "reply"):
        raise unreadable("it is not JSON", answer.text)
    change = None if operation.is_read else request["op"]
    sign = refuse_failure(answer, own, [request, context.previous], change=change)
    if operation.returns == "reply":
        reply = read_reply(data)
        hits = len(reply["hits"]) if "hits" in reply else None
        facts = Facts(hits, request["limit"], wants_all=request["op"] == "list", is_native=True)
        return reply | missing_part(answer, own, facts), {}
    if inspect.isgenerator(data) or inspect.isasyncgen(data):
        raise unreadable("it is a generator, so none of its code has run")
    queued: Reply | None = {"partial": sign} if sign else None
    if not isinstance(data, Mapping):
        return queued, {}
    # An error that the system kept from its caller is an outage. Under a model fault it is what the scenario looks for.
    if isinstance(error := data.get("swallowed"), str) and error and not context.is_under_fault:
        raise Failure("model", f"the system acknowledged it in spite of an error: {error}")
    if request["op"] == "setup" and isinstance(data.get("save"), Mapping):
        return queued, {"saved": json_data(data["save"], largest=math.inf)}
    return queued, _ids_in(data, request, own) if operation.returns == "id" else {}


def _ids_in(data: Mapping[str, Any], request: Request, own: frozenset[str]) -> dict[str, Any]:
    ids: dict[str, Any] = {}
    if "id" in data:
        ids["remoteId"] = read_memory_id(data["id"], "its 'id'")
        if "remoteIds" in request:  # an update has put one memory in the place of several
            ids["remoteIds"] = [ids["remoteId"]]
    if isinstance(data.get("ids"), list | tuple) and "ids" not in own:
        ids["remoteIds"] = read_memory_ids(data["ids"], "ids")
    return ids
