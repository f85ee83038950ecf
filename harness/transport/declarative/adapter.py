"""Carries out the operations of an adapter file, over HTTP or MCP."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from itertools import takewhile
from typing import Any
from urllib.parse import quote, urlencode

from harness.core.display import as_text
from harness.core.operations import OPERATIONS
from harness.core.protocol import Reply, Request
from harness.transport.adapter import Context, Traits, Try
from harness.transport.chat_fields import CHAT_FIELDS, for_templates
from harness.transport.conventions import WHOLE_REPLY
from harness.transport.deadline import Deadline
from harness.transport.declarative.compiler import WHOLE_FIELDS, Compiled
from harness.transport.declarative.expression import Expression
from harness.transport.declarative.guards import saved_credentials
from harness.transport.failure import Failure
from harness.transport.partial_replies import missing_part
from harness.transport.refusals import refuse_error, refuse_failure
from harness.transport.reply import json_data, read_memory_ids, read_reply, unreadable
from harness.transport.template import Scope, fill, fill_headers
from harness.transport.wire import NOTHING, Answer, Call, Wire, exchange

_FIRST_POLL_PAUSE, _LONGEST_POLL_PAUSE = 0.05, 1.0


class DeclarativeAdapter:
    def __init__(self, traits: Traits, operations: dict[str, list[Compiled]], wire: Wire) -> None:
        self.traits, self._operations, self._wire = traits, operations, wire
        self._credentials = saved_credentials(operations)

    def prepare(self, request: Request, context: Context) -> Try:
        name: str = request["op"]
        if name == "action":
            name = f"action:{request['name']}"
        elif request.get("timeline") and "timeline" in self._operations:
            name = "timeline"
        return _Progress(self._operations[name], request, context, self._wire, self.traits, self._credentials).run

    def release(self, namespace: str) -> None:
        self._wire.release(namespace)

    def close(self) -> None:
        self._wire.close()


class _Progress:
    """One operation under way. It remembers how far it got, so that a retry repeats no finished request."""

    def __init__(
        self,
        requests: list[Compiled],
        request: Request,
        context: Context,
        wire: Wire,
        traits: Traits,
        credentials: set[str],
    ) -> None:
        self._credentials = credentials
        self._left: list[tuple[Compiled, Any]] = [(request, None) for request in requests]  # each with its id, if any
        self._not_found: Failure | None = None
        self._op, self._context, self._wire, self._traits = request["op"], context, wire, traits
        self._operation = OPERATIONS[self._op]
        values = context.saved | dict(request) | for_templates(dict(request))
        values |= {name: context.saved[name] for name in CHAT_FIELDS if name in context.saved}
        if context.previous:
            values["previous"] = context.previous | for_templates(context.previous)
        self._scope = Scope(values, is_destructive=self._operation.removes)
        self._fields: dict[str, Any] = {}
        self._partial: Reply = {}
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
                    answer = self._send(request, deadline)
            except Failure as caught:
                failure = replace(
                    caught,
                    message=f"{request.label}: {caught.message}",
                    is_repeatable=self._is_repeatable(request),
                    is_partly_done=self._has_sent,
                )
                if remote_id is None or not self._operation.removes or failure.status not in (404, 410):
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
        is_read = (request.only_reads and not self._changes_by_get) or request.until is not None
        return is_read or request.idempotent or self._operation.is_repeatable

    def _send(self, request: Compiled, deadline: Deadline) -> Answer:
        call = self._call(request)
        pause, answer = _FIRST_POLL_PAUSE, None
        while True:
            try:
                answer = exchange(self._wire, call, deadline, self._traits, partial(self._find_secrets, request))
            except Failure as failure:
                if answer and request.until and failure.kind == "timeout":
                    raise _unsettled(request.until, answer, deadline) from None
                raise
            self._has_sent = True
            try:
                if self._is_final(request, call, answer):
                    self._take(request, answer)
                    if not request.read:
                        self._traits.took_reply_for(f"done, with {', '.join(request.save)}" if request.save else None)
                    return answer
            except Failure as failure:
                self._traits.took_reply_for(failure)
                raise
            self._traits.took_reply_for("not finished yet")
            deadline.sleep(pause)
            pause = min(pause * 1.5, _LONGEST_POLL_PAUSE)

    def _find_secrets(self, request: Compiled, data: Any) -> None:
        secrets, namespace = self._traits.secrets, self._scope.values["namespace"]
        if self._op == "setup":
            secrets.add_from_reply(namespace, data)
        for name in self._credentials.intersection(request.save) if data is not NOTHING else ():
            with suppress(Failure):  # `save` reports this in its turn
                secrets.add_issued(namespace, name, request.save[name].search(data))

    def _is_final(self, request: Compiled, call: Call, answer: Answer) -> bool:
        """Raises Failure if the reply reports one."""
        is_checked = answer.is_success or (request.read and not request.until)
        if answer.data is NOTHING:
            has_text = bool(answer.text.strip())
            if answer.is_success and (request.until or answer.is_broken_json or (request.failed and has_text)):
                raise unreadable("it is not JSON", answer.text)
            is_final = not request.until
        else:
            if is_checked:
                refuse_error(answer.data, request.own_fields)
            if request.failed and request.failed.holds(answer.data):
                message = f"the system reports a failure ('{request.failed.source}' is true)"
                raise Failure("unreadable", message, answer.text)
            is_final = not request.until or request.until.ends_a_wait(answer.data)
        # While a poll goes on, `ok: false` or `status: unavailable` may be just what it is waiting out.
        if is_final and is_checked:
            is_look_up = request.until or (request.only_reads and not self._changes_by_get)
            mapped = {path.source for path in (*request.read.values(), *request.save.values())}
            refuse_failure(
                answer.content,
                request.own_fields | (mapped - {WHOLE_REPLY}),
                [call.body, self._scope.values],
                is_change=not (self._operation.is_read or is_look_up),
            )
        return is_final

    def _call(self, request: Compiled) -> Call:
        path = request.path.fill_path(self._scope) if request.path else ""
        if request.query and (query := fill(request.query, self._scope)) is not NOTHING:
            pairs = [
                (key, as_text(item))
                for key, value in query.items()
                for item in (value if isinstance(value, list) else [value])
                if item is not None
            ]
            path += ("&" if "?" in path else "?") + urlencode(pairs, quote_via=quote, errors="surrogateescape")
        body = fill(request.body, self._scope)
        if body is NOTHING and request.body is not NOTHING:
            body = {}
        headers = fill_headers(request.headers, self._scope)
        return Call(self._scope.values["namespace"], request.name, path, headers, body, request.accept)

    def _take(self, request: Compiled, answer: Answer) -> None:
        if not request.save and not request.read:
            return
        if answer.data is NOTHING:
            raise unreadable("it is not JSON", answer.text)
        if request.save:
            saved = {name: _required(path, f"save.{name}", answer) for name, path in request.save.items()}
            saved = json_data(saved, largest=math.inf)  # 64-bit ids are common, and never reach an envelope
            if isinstance(saved.get("remoteId"), bool):
                raise unreadable("save.remoteId: true or false names no memory", answer.text)
            if isinstance(saved.get("remoteIds"), list):
                saved["remoteIds"] = read_memory_ids(saved["remoteIds"], "save.remoteIds")
            self._context.save(saved)
            self._scope.values.update(saved)
        for name, path in request.read.items():
            # A null answer would hand the verdict to the hits, which is not the evidence that was asked for.
            is_required = name in WHOLE_FIELDS
            self._fields[name] = _required(path, f"read.{name}", answer) if is_required else path.search(answer.data)
        if request.hit and isinstance(hits := self._fields["hits"], list):
            self._fields["hits"] = [{name: path.search(item) for name, path in request.hit.items()} for item in hits]
            if any(hit["text"] is None for hit in self._fields["hits"]):
                raise unreadable(f"read.hit.text: '{request.hit['text'].source}' is null", answer.text)
        if request.read:
            self._partial |= self._missing_part(request, answer)

    def _missing_part(self, request: Compiled, answer: Answer) -> Reply:
        if request.partial and request.partial.holds(answer.data):
            return {"partial": f"'{request.partial.source}' is true"}
        keys, count = [], None
        if "hits" in request.read and isinstance(hits := self._fields["hits"], list):
            keys = request.read["hits"].source_list()
            sent = reduce(lambda data, key: data.get(key) if isinstance(data, dict) else None, keys, answer.data)
            count = max(len(hits), len(sent) if isinstance(sent, list) else 0)
        return missing_part(
            answer.data,
            hits=count,
            limit=self._scope.values["limit"],
            wants_all=self._op == "list",
            own=request.own_fields,
            hits_under=keys,
            status=answer.status,
            headers=answer.headers,
        )


def _unsettled(until: Expression, last: Answer, deadline: Deadline) -> Failure:
    missing = last.data is not NOTHING and until.missing_key(last.data)
    cause = f" (the reply has no '{missing}')" if missing else ""
    return Failure("unsettled", f"'{until.source}' did not come true within {deadline.seconds:g}s{cause}", last.text)


def _required(path: Expression, key: str, answer: Answer) -> Any:
    value = path.search(answer.data)
    if value is None:
        raise unreadable(f"{key}: '{path.source}' is null", answer.text)
    return value
