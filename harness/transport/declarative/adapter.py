"""Carries out the operations of an adapter file, over HTTP or MCP."""

import math
from dataclasses import replace
from itertools import takewhile
from typing import Any

from harness.core.operations import OPERATIONS
from harness.core.protocol import Reply, Request
from harness.transport.adapter import Context, Traits, Try
from harness.transport.chat_fields import CHAT_FIELDS, for_templates
from harness.transport.deadline import Deadline
from harness.transport.declarative import reading
from harness.transport.declarative.expression import Expression
from harness.transport.declarative.paging import Pages
from harness.transport.declarative.request import Compiled
from harness.transport.declarative.sender import RequestSender
from harness.transport.failure import NOT_FOUND, Failure
from harness.transport.login import Login
from harness.transport.reply import read_reply, unreadable
from harness.transport.template import Scope
from harness.transport.wire import NOTHING, Answer, Wire

_FIRST_POLL_PAUSE, _LONGEST_POLL_PAUSE = 0.05, 1.0


class DeclarativeAdapter:
    def __init__(
        self, traits: Traits, operations: dict[str, list[Compiled]], wire: Wire, login: Login | None = None
    ) -> None:
        self.traits, self._operations, self._wire, self._login = traits, operations, wire, login
        self._sender = RequestSender(wire, traits, operations, login)

    def prepare(self, request: Request, context: Context) -> Try:
        name: str = request["op"]
        if name == "action":
            name = f"action:{request['name']}"
        elif request.get("timeline") and "timeline" in self._operations:
            name = "timeline"
        return _Progress(self._operations[name], request, context, self._sender, self.traits).run

    def release(self, namespace: str) -> None:
        self._wire.release(namespace)

    def close(self) -> None:
        self._wire.close()
        if self._login:
            self._login.close()


class _Progress:
    """One operation under way. It remembers how far it got, so that a retry repeats no finished request."""

    def __init__(
        self, requests: list[Compiled], request: Request, context: Context, sender: RequestSender, traits: Traits
    ) -> None:
        self._left: list[tuple[Compiled, Any]] = [(request, None) for request in requests]  # each with its id, if any
        self._not_found: Failure | None = None
        self._op, self._context, self._sender, self._traits = request["op"], context, sender, traits
        self._operation = OPERATIONS[self._op]
        values = context.saved | dict(request) | for_templates(dict(request))
        values |= {name: context.saved[name] for name in CHAT_FIELDS if name in context.saved}
        if context.previous:
            values["previous"] = context.previous | for_templates(context.previous)
        self._scope = Scope(values, is_destructive=self._operation.removes)
        self._fields: dict[str, Any] = {}
        self._partial: Reply = {}
        self._pages: Pages | None = None  # of the request that is under way
        self._has_sent = False
        # If every request is a GET, one of them must be making the change.
        self._changes_by_get = all(each.only_reads for each in requests)

    def run(self, deadline: Deadline) -> Reply | None:
        answer = None
        while self._left:
            request, remote_id = self._left[0]
            try:
                if request.is_for_each_id and remote_id is None:
                    self._repeat_for_each_id()
                    continue
                if remote_id is not None:
                    self._scope.values["remoteId"] = remote_id
                if not request.when or request.when.holds(self._scope.values):
                    answer = self._carry_out(request, deadline)
            except Failure as caught:
                failure = replace(
                    caught,
                    message=f"{request.label}: {caught.message}",
                    is_repeatable=self._is_repeatable(request),
                    is_partly_done=self._has_sent,
                )
                if remote_id is None or not self._operation.removes or failure.status not in NOT_FOUND:
                    raise failure from None
                # A clean-up may take "not found" to mean gone, so the other ids have to be removed first.
                self._not_found = failure
                self._left[1:] = [left for left in self._left[1:] if left[1] != remote_id]
            del self._left[0]
        if self._not_found:
            raise self._not_found
        if not self._has_sent and not self._operation.is_optional:
            raise Failure("unsupported", f"no request of '{self._op}' has a 'when' that fits this step")
        if self._operation.returns != "reply":
            return None
        try:
            if not self._fields:
                is_json = not answer or answer.data is not NOTHING
                raise unreadable("no request that was sent has a 'read'" if is_json else "it is not JSON")
            reply = read_reply(self._fields) | self._partial
        except Failure as failure:
            self._traits.took_reply_for(failure)
            raise replace(failure, detail=answer.text if answer else failure.detail) from None
        self._traits.took_reply_for(reply)
        return reply

    def _repeat_for_each_id(self) -> None:
        """Neighbouring requests go together for one id, so that a poll can use what the request before it saved."""
        ids = self._scope.values.get("remoteIds")
        if not isinstance(ids, list):
            raise Failure("unsafe", "not sent, because no list was saved as remoteIds")
        group = [request for request, _ in takewhile(lambda left: left[0].is_for_each_id, self._left)]
        self._left[: len(group)] = [(request, remote_id) for remote_id in ids for request in group]

    def _is_repeatable(self, request: Compiled) -> bool:
        is_read = (request.only_reads and not self._changes_by_get) or bool(request.until or request.pages)
        return is_read or request.idempotent or self._operation.is_repeatable

    def _carry_out(self, request: Compiled, deadline: Deadline) -> Answer:
        """Sends a request as often as its poll or its pages need, and returns the last answer."""
        if request.pages and not self._pages:
            is_probe = self._op == "probe" and request.read
            self._pages = Pages(request, request.pages, self._scope.values["limit"] if is_probe else math.inf)
        is_look_up = request.until or request.pages or (request.only_reads and not self._changes_by_get)
        is_change = not (self._operation.is_read or is_look_up)
        pause, answer = _FIRST_POLL_PAUSE, None
        while True:
            scope = (
                replace(self._scope, values=self._scope.values | self._pages.position) if self._pages else self._scope
            )
            try:
                call, answer = self._sender.send(request, scope, deadline)
            except Failure as failure:
                if answer and request.until and failure.kind == "timeout":
                    raise _unsettled(request.until, answer, deadline) from None
                raise
            self._has_sent = True
            try:
                is_final = reading.is_final(
                    request, answer, [call.body, scope.values], change=self._op if is_change else None
                )
                if is_final and self._take(request, answer):
                    if not request.read:
                        self._traits.took_reply_for(f"done, with {', '.join(request.save)}" if request.save else None)
                    return answer
            except Failure as failure:
                self._traits.took_reply_for(failure)
                raise
            self._traits.took_reply_for("a page, with more to come" if is_final else "not finished yet")
            if not is_final:
                deadline.sleep(pause)
                pause = min(pause * 1.5, _LONGEST_POLL_PAUSE)

    def _take(self, request: Compiled, answer: Answer) -> bool:
        """False if a further page is needed."""
        if pages := self._pages:
            if pages.add(answer):
                return False
            self._pages = None
            self._save(pages.saved)
            self._add(pages.fields)
            self._partial |= pages.missing
            return True
        if request.save:
            saved = reading.saved_from(request, answer)
            if request.is_for_each_id and isinstance(saved.get("remoteIds"), list):
                saved["remoteIds"] = self._in_place_of_this_id(saved["remoteIds"])
            self._save(saved)
        if request.read:
            self._add(reading.fields_from(request, answer, request.read))
            hits = reading.count_sent(request.read.get("hits"), answer, self._fields.get("hits"))
            limit = self._scope.values["limit"]
            self._partial |= reading.missing_from(request, answer, hits=hits, limit=limit, wants_all=self._op == "list")
        return True

    def _in_place_of_this_id(self, new_ids: list[Any]) -> list[Any]:
        """The memory's other ids stay, so that a clean-up still finds them if the operation stops halfway."""
        values = self._scope.values
        others = [known for known in values["remoteIds"] if known != values["remoteId"]]
        return list(dict.fromkeys([*others, *new_ids]))

    def _add(self, fields: dict[str, Any]) -> None:
        """Reads add up. A later one replaces a field that it has too, but not with a null."""
        self._fields |= {name: it for name, it in fields.items() if it is not None or name not in self._fields}

    def _save(self, saved: dict[str, Any]) -> None:
        if saved:
            self._context.save(saved)
            self._scope.values.update(saved)


def _unsettled(until: Expression, last: Answer, deadline: Deadline) -> Failure:
    missing = last.data is not NOTHING and until.missing_key(last.data)
    cause = f" (the reply has no '{missing}')" if missing else ""
    return Failure("unsettled", f"'{until.source}' did not come true within {deadline.seconds:g}s{cause}", last.text)
