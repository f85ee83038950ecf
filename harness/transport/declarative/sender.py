"""Fills in one request of an adapter file and sends it. It holds what a run learns from one reply for the next."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from harness.transport.adapter import Traits
from harness.transport.deadline import Deadline
from harness.transport.declarative.guards import saved_credentials
from harness.transport.declarative.request import Compiled
from harness.transport.events import broken_off
from harness.transport.failure import Failure
from harness.transport.login import Login
from harness.transport.template import Scope
from harness.transport.wire import NOTHING, Answer, Call, Wire, exchange


class RequestSender:
    def __init__(self, wire: Wire, traits: Traits, operations: dict[str, list[Compiled]], login: Login | None) -> None:
        self._wire, self._traits, self._login = wire, traits, login
        self._credentials = saved_credentials(operations)
        self._closing_streams: set[int] = set()  # the requests, by `id`, whose stream has been seen to announce its end

    def send(self, request: Compiled, scope: Scope, deadline: Deadline) -> tuple[Call, Answer]:
        def attempt(token: dict[str, Any]) -> tuple[Call, Answer]:
            return self._exchange(request, replace(scope, values=scope.values | token), deadline)

        # The headers of an MCP connection are not a request's own, so any call of a tool may carry the token.
        if self._login and (not request.path or request.names() & self._login.names):
            return self._login.send(attempt, deadline)
        if self._login:
            self._login.rate_limit.wait_turn(deadline)
        return self._exchange(request, scope, deadline)

    def _exchange(self, request: Compiled, scope: Scope, deadline: Deadline) -> tuple[Call, Answer]:
        call = request.call(scope, request.accept, request.reply)
        answer = exchange(self._wire, call, deadline, self._traits, partial(self._find_secrets, request, scope))
        if answer.has_closing_event:
            self._closing_streams.add(id(request))
        elif answer.is_stream and id(request) in self._closing_streams and not request.until:
            failure = broken_off(answer.text)
            self._traits.took_reply_for(failure)
            raise failure
        return call, answer

    def _find_secrets(self, request: Compiled, scope: Scope, data: Any) -> None:
        secrets, namespace = self._traits.secrets, scope.values["namespace"]
        if scope.values["op"] == "setup":
            secrets.add_from_reply(namespace, data)
        for name in self._credentials.intersection(request.save) if data is not NOTHING else ():
            with suppress(Failure):  # `save` reports this in its turn
                secrets.add_issued(namespace, name, request.save[name].search(data))
