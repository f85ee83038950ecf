"""Carries out the operations of an adapter file, over HTTP or MCP."""

import math
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urlencode

from harness.core.display import as_text
from harness.core.operations import OPERATIONS
from harness.core.protocol import Reply, Request
from harness.transport.adapter import Context, Traits, Try
from harness.transport.deadline import Deadline
from harness.transport.declarative.compiler import WHOLE_FIELDS, Compiled
from harness.transport.declarative.expression import Expression
from harness.transport.failure import Failure
from harness.transport.reply import json_data, read_reply, refuse_error, unreadable
from harness.transport.template import Scope, fill, fill_headers
from harness.transport.wire import NOTHING, Answer, Call, Wire, exchange

_FIRST_POLL_PAUSE, _LONGEST_POLL_PAUSE = 0.05, 1.0


class DeclarativeAdapter:
    def __init__(self, traits: Traits, operations: dict[str, list[Compiled]], wire: Wire) -> None:
        self.traits, self._operations, self._wire = traits, operations, wire

    def prepare(self, request: Request, context: Context) -> Try:
        name: str = request["op"]
        if name == "action":
            name = f"action:{request['name']}"
        elif request.get("timeline") and "timeline" in self._operations:
            name = "timeline"
        return _Progress(self._operations[name], request, context, self._wire, self.traits).run

    def release(self, namespace: str) -> None:
        self._wire.release(namespace)

    def close(self) -> None:
        self._wire.close()


def _with_utterance(fields: dict[str, Any]) -> dict[str, Any]:
    """Few APIs have a field for the speaker, and without one a first-person memory would lose its subject."""
    if "text" not in fields:
        return fields
    return fields | {"utterance": f"{fields['speaker']}: {fields['text']}" if "speaker" in fields else fields["text"]}


class _Progress:
    """One operation under way. It remembers how far it got, so that a retry repeats no finished request."""

    def __init__(
        self, requests: list[Compiled], request: Request, context: Context, wire: Wire, traits: Traits
    ) -> None:
        self._left = list(requests)
        self._op, self._context, self._wire, self._traits = request["op"], context, wire, traits
        self._operation = OPERATIONS[self._op]
        values = context.saved | _with_utterance(dict(request))
        if context.previous:
            values["previous"] = _with_utterance(context.previous)
        self._scope = Scope(values, is_destructive=self._operation.removes)
        self._fields: dict[str, Any] = {}
        self._has_sent = False
        # If every request is a GET, one of them must be making the change.
        self._changes_by_get = all(each.only_reads for each in requests)

    def run(self, deadline: Deadline) -> Reply | None:
        answer = None
        while self._left:
            request = self._left[0]
            try:
                if not request.when or request.when.holds(self._scope.values):
                    answer = self._send(request, deadline)
                    self._take(request, answer)
            except Failure as failure:
                raise replace(
                    failure,
                    message=f"{request.label}: {failure.message}",
                    is_repeatable=self._is_repeatable(request),
                    is_partly_done=self._has_sent,
                ) from None
            del self._left[0]
        if not self._has_sent and not self._operation.is_optional:
            raise Failure("unsupported", f"no request of '{self._op}' has a 'when' that fits this step")
        try:
            return read_reply(self._fields) if self._operation.returns == "reply" else None
        except Failure as failure:
            raise replace(failure, detail=answer.text if answer else failure.detail) from None

    def _is_repeatable(self, request: Compiled) -> bool:
        is_read = (request.only_reads and not self._changes_by_get) or request.until is not None
        return is_read or request.idempotent or self._operation.is_repeatable

    def _send(self, request: Compiled, deadline: Deadline) -> Answer:
        call = self._call(request)
        pause, answer = _FIRST_POLL_PAUSE, None
        while True:
            try:
                answer = exchange(self._wire, call, deadline, self._traits)
            except Failure as failure:
                if answer and request.until and failure.kind == "timeout":
                    message = f"'{request.until.source}' did not come true within {deadline.seconds:g}s"
                    raise Failure("unsettled", message, answer.text) from None
                raise
            self._has_sent = True
            if _is_final(request, answer):
                return answer
            deadline.sleep(pause)
            pause = min(pause * 1.5, _LONGEST_POLL_PAUSE)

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


def _is_final(request: Compiled, answer: Answer) -> bool:
    if answer.data is NOTHING:
        if answer.is_success and (request.until or answer.is_broken_json or (request.failed and answer.text.strip())):
            raise unreadable("it is not JSON", answer.text)
        return not request.until
    if answer.is_success or (request.read and not request.until):
        refuse_error(answer.data)
    if request.failed and request.failed.holds(answer.data):
        raise Failure("unreadable", f"the system reports a failure ('{request.failed.source}' is true)", answer.text)
    return not request.until or request.until.ends_a_wait(answer.data)


def _required(path: Expression, key: str, answer: Answer) -> Any:
    value = path.search(answer.data)
    if value is None:
        raise unreadable(f"{key}: '{path.source}' is null", answer.text)
    return value
