"""Checks an adapter file for requests that could double a write, reach others' data, or cause a false verdict."""

from collections.abc import Iterable

from harness.parsing.fields import FieldError
from harness.transport.declarative.compiler import Compiled

_NEEDS = (
    ("event-time", "write", "at"),
    ("expiry", "write", "expires"),
    ("as-of", "probe", "asOf"),
    ("context", "write", "appliesTo"),
    ("context", "probe", "context"),
)


def unsent_fields(operations: dict[str, list[Compiled]], supports: frozenset[str]) -> dict[str, str]:
    """A system cannot be blamed for ignoring a field that its adapter never sends."""
    return {
        feature: f"'{op}' never sends {{{{{field}}}}}"
        for feature, op, field in _NEEDS
        if feature in supports and not any(field in _names(request) for request in operations.get(op, []))
    }


def refuse_harm(operations: dict[str, list[Compiled]], *, is_http: bool) -> None:
    of_namespace = {"namespace", *_saved_by(operations.get("setup", []))}
    writes = operations.get("write", [])
    of_memory = _saved_by(writes)
    _require_aim(operations, "cleanup", of_namespace, "the namespace nor a saved value")
    _require_aim(operations, "delete", {"id", "previous", *of_memory}, "the memory's id nor a value saved for it")
    # A scenario's own ids and texts are the same in every trial, and may be someone else's too.
    if is_http and any(_names(request) & of_namespace for request in writes):
        for op in ("update", "delete"):
            _require_aim(operations, op, of_namespace | of_memory, "the namespace nor a saved value such as remoteId")

    for op in ("write", "update"):
        for index, request in enumerate(operations.get(op, [])):
            # A search for the text that an earlier request wrote is a poll like any other.
            is_the_change = _names(request) & {"text", "utterance"} and all(
                earlier.only_reads or earlier.when for earlier in operations[op][:index]
            )
            if request.until and is_the_change and not (request.only_reads or request.idempotent):
                message = f"'until' would send this {op} again and again. Poll with a second request."
                raise FieldError(message, "operations", op, index, "until", at_key=True)


def _require_aim(operations: dict[str, list[Compiled]], op: str, aims: set[str], what: str) -> None:
    """A removal without a filter may wipe every tenant. A looked-up id counts only if the look-up was filtered."""
    requests, aims = operations.get(op, []), set(aims)
    for index, request in enumerate(requests):
        is_last = request is requests[-1]
        is_look_up = request.only_reads or (request.save and request.name != "DELETE" and not is_last)
        if _names(request) & aims:
            aims |= request.save.keys()
        elif not is_look_up or (is_last and all(other.only_reads for other in requests)):
            raise FieldError(f"this {op} names neither {what}, so it could reach other data.", "operations", op, index)


def _names(request: Compiled) -> set[str]:
    return {slot.trail[0] for slot in request.slots()}


def _saved_by(requests: Iterable[Compiled]) -> set[str]:
    return {name for request in requests for name in request.save}
