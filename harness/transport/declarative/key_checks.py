"""Refuses a key of a request that is out of place, or that could not do what it seems to."""

import re
from collections.abc import Collection, Iterable

from harness.core.operations import COMMON_FIELDS, MEMORY_FIELDS, OPERATIONS, Operation
from harness.parsing.document import Trail
from harness.parsing.fields import FieldError
from harness.transport.declarative.request import PAGE_COUNTERS, Compiled
from harness.transport.file_format import RequestSpec

# `messages` and `session` are not among these. A file may save a value under either name, which then takes its place.
_RESERVED = {*COMMON_FIELDS, *MEMORY_FIELDS, *OPERATIONS["probe"].fields, "utterance", "previous"}


def check_keys(operation: Operation, spec: RequestSpec, trail: Trail, *, is_http: bool) -> None:
    given = {"json" if key == "body" else key for key in spec.model_fields_set}
    needed = "request" if is_http else "tool"
    foreign = {"tool", "arguments"} if is_http else {"request", "query", "headers", "json", "form", "reply", "accept"}
    for key in sorted(given & foreign):
        raise FieldError(f"'{key}' does not belong in this type of adapter.", *trail, key, at_key=True)
    if needed not in given:
        raise FieldError(f"'{needed}' is missing.", *trail)
    if spec.read and operation.returns != "reply":
        raise FieldError(
            "only probe, timeline and list have a 'read'. Did you mean 'save'?", *trail, "read", at_key=True
        )
    if spec.partial and not spec.read:
        raise FieldError("'partial' belongs on the request that has the 'read'.", *trail, "partial", at_key=True)
    if spec.read and spec.read.hit and not spec.read.hits:
        raise FieldError("'hit' needs 'hits', which names the list.", *trail, "read", "hit", at_key=True)
    check_saved_names(spec.save or (), (*trail, "save"))


def check_saved_names(names: Iterable[str], trail: Trail, taken: Collection[str] = ()) -> None:
    for name in names:
        if name in _RESERVED or not re.fullmatch(r"[A-Za-z_][\w-]*", name):
            hint = " Did you mean 'remoteId'?" if name == "id" else ""
            message = f"'{name}' cannot be saved: it is a request's own field, or no name.{hint}"
            raise FieldError(message, *trail, name, at_key=True)
        if name in taken:
            raise FieldError(
                f"{{{{{name}}}}} already stands for another value. Choose another name.", *trail, name, at_key=True
            )


def check_each(so_far: list[Compiled], names: list[str], trail: Trail) -> None:
    *earlier, request = so_far
    if "remoteIds" not in names:
        problem = "nothing has saved 'remoteIds' yet. Save them in the write, as in remoteIds: results[].id"
    elif request.read:
        problem = "a request that is sent for each id cannot have a 'read'."
    elif "remoteIds" not in request.names() and not (earlier and earlier[-1].is_for_each_id):
        problem = "this request never names {{remoteId}}, so it would be the same for each id."
    else:
        return
    raise FieldError(problem, *trail, at_key=True)


def check_pages(request: Compiled, names: Collection[str], saved_just_now: Collection[str], trail: Trail) -> None:
    """An earlier request of the same operation may save the first cursor. No other name may have two meanings."""
    cursors = request.pages.save if request.pages else {}
    check_saved_names(cursors, (*trail, "save"), {*names, *PAGE_COUNTERS} - (set(saved_just_now) - set(PAGE_COUNTERS)))
    if "hits" not in request.read and (request.read or "remoteIds" not in request.save):
        problem = "'pages' belongs on a request that reads 'hits', or that saves 'remoteIds'."
    elif request.until or request.is_for_each_id:
        problem = "a request with 'pages' cannot have 'until' or 'each'. Use a request of its own for that."
    elif clash := request.names().intersection(PAGE_COUNTERS, names):
        problem = (
            f"{{{{{min(clash)}}}}} is counted by 'pages', and is also a saved value. Save that under another name."
        )
    elif request.names().isdisjoint([*cursors, *PAGE_COUNTERS]):
        problem = "every page would be the first: name {{page}}, {{offset}} or a value that 'pages' saves."
    else:
        return
    raise FieldError(problem, *trail, at_key=True)
