"""Judges one reply to a request of an adapter file, and takes from it what the request saves and reads."""

import math
from collections.abc import Collection
from functools import reduce
from typing import Any

from harness.core.protocol import Reply
from harness.transport.conventions import WHOLE_REPLY
from harness.transport.declarative.expression import Expression
from harness.transport.declarative.request import WHOLE_FIELDS, Compiled
from harness.transport.failure import Failure
from harness.transport.partial_replies import missing_part
from harness.transport.refusals import refuse_error, refuse_failed_stream, refuse_failure
from harness.transport.reply import json_data, read_memory_ids, unreadable
from harness.transport.wire import NOTHING, Answer


def is_final(request: Compiled, answer: Answer, sent: object, *, change: str | None) -> bool:
    """False for a poll that has to go on. Raises Failure if the reply reports one."""
    is_checked = answer.is_success or (request.read and not request.until)
    if answer.data is NOTHING:
        has_text = bool(answer.text.strip())
        if answer.is_success and (request.until or answer.is_broken_json or (request.failed and has_text)):
            raise unreadable("it is not JSON", answer.text)
        is_over = not request.until
    else:
        for part in answer.parts if is_checked else ():
            refuse_error(part, request.own_fields)
        if request.failed and request.failed.holds(answer.data):
            message = f"the system reports a failure ('{request.failed.source}' is true)"
            raise Failure("unreadable", message, answer.text)
        is_over = not request.until or request.until.ends_a_wait(answer.data)
    # While a poll goes on, `ok: false` or `status: unavailable` may be just what it is waiting out.
    if is_over and is_checked:
        mapped = {path.source for path in (*request.read.values(), *request.save.values())}
        own = request.own_fields | (mapped - {WHOLE_REPLY})
        if answer.is_stream:
            refuse_failed_stream(answer.data, own, sent, change=change)
        else:
            refuse_failure(answer.content, own, sent, change=change)
    return is_over


def saved_from(request: Compiled, answer: Answer) -> dict[str, Any]:
    found = {name: _required(path, f"save.{name}", answer) for name, path in request.save.items()}
    saved: dict[str, Any] = json_data(found, largest=math.inf)  # 64-bit ids are common, and never reach an envelope
    if isinstance(saved.get("remoteId"), bool):
        raise unreadable("save.remoteId: true or false names no memory", answer.text)
    if isinstance(saved.get("remoteIds"), list):
        saved["remoteIds"] = read_memory_ids(saved["remoteIds"], "save.remoteIds")
    return saved


def fields_from(request: Compiled, answer: Answer, names: Collection[str]) -> dict[str, Any]:
    """The fields that the request's `read` takes from the answer, of those that are among `names`."""
    if request.read and answer.data is NOTHING:
        raise unreadable("it is not JSON", answer.text)
    # A null answer would hand the verdict to the hits, which is not the evidence that was asked for.
    fields = {
        name: _required(path, f"read.{name}", answer) if name in WHOLE_FIELDS else path.search(answer.data)
        for name, path in request.read.items()
        if name in names
    }
    if request.hit and isinstance(hits := fields["hits"], list):
        fields["hits"] = [{name: path.search(item) for name, path in request.hit.items()} for item in hits]
        if any(hit["text"] is None for hit in fields["hits"]):
            raise unreadable(f"read.hit.text: '{request.hit['text'].source}' is null", answer.text)
    return fields


def _required(path: Expression, key: str, answer: Answer) -> Any:
    if answer.data is NOTHING:
        raise unreadable("it is not JSON", answer.text)
    value = path.search(answer.data)
    if value is None:
        raise unreadable(f"{key}: '{path.source}' is null", answer.text)
    return value


def count_sent(path: Expression | None, answer: Answer, kept: object) -> int | None:
    """How many items the service sent, of which `path` has `kept` some. None if that is no list."""
    if not path or not isinstance(kept, list):
        return None
    sent = reduce(lambda data, key: data.get(key) if isinstance(data, dict) else None, path.source_list(), answer.data)
    return max(len(kept), len(sent) if isinstance(sent, list) and not answer.is_stream else 0)


def declared_partial(request: Compiled, answer: Answer) -> Reply:
    is_partial = request.partial and request.partial.holds(answer.data)
    return {"partial": f"'{request.partial.source}' is true"} if request.partial and is_partial else {}


def missing_from(
    request: Compiled,
    answer: Answer,
    *,
    hits: int | None,
    limit: float,
    wants_all: bool,
    pages: int = 1,
    cursors: Collection[object] = (),
) -> Reply:
    """What to add to the reply if it shows a sign of being cut short. The arguments are those of `missing_part`."""
    if found := declared_partial(request, answer):
        return found
    wrappers = request.read["hits"].source_list() if "hits" in request.read and hits is not None else []
    for part in answer.parts or [None]:
        found |= missing_part(
            part,
            hits=hits,
            limit=limit,
            wants_all=wants_all,
            own=request.own_fields,
            hits_under=["delta", "response"] if answer.is_stream else wrappers,
            status=answer.status,
            headers=answer.headers,
            pages=pages,
            cursors=cursors,
        )
    return found
