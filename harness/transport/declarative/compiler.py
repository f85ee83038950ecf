"""Compiles an adapter file's operations, and refuses those that could mislead."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from harness.core.errors import did_you_mean
from harness.core.operations import COMMON_FIELDS, MEMORY_FIELDS, OPERATIONS, Operation
from harness.parsing.document import Trail
from harness.parsing.fields import FieldError
from harness.transport.chat_fields import CHAT_FIELDS
from harness.transport.declarative.expression import Expression
from harness.transport.file_format import AdapterFile, RequestSpec
from harness.transport.template import Slot, Template, parse_template, slots_in
from harness.transport.variables import Variables
from harness.transport.wire import NOTHING

_Parsed = TypeVar("_Parsed")

WHOLE_FIELDS = ("answer", "hits", "order", "citations")  # if a part of one is missing, the verdict could be wrong
_PREVIOUS = tuple(f"previous.{name}" for name in (*MEMORY_FIELDS, "utterance", *CHAT_FIELDS) if name != "expires")
# `messages` and `session` are not among these. A file may save a value under either name, which then takes its place.
_RESERVED = {*COMMON_FIELDS, *MEMORY_FIELDS, *OPERATIONS["probe"].fields, "utterance", "previous"}
_READING_METHODS = ("GET", "HEAD")
_REQUEST_LINE = re.compile(r"\s*(GET|HEAD|POST|PUT|PATCH|DELETE)\s+(/[^\n]*?)\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Compiled:
    """One request of an operation."""

    label: str  # as the file has it, so that it holds no secret and no namespace
    name: str
    path: Template | None
    query: dict[str, Any]
    headers: dict[str, Template]
    body: Any
    accept: tuple[int, ...]
    when: Expression | None
    is_for_each_id: bool
    until: Expression | None
    failed: Expression | None
    partial: Expression | None
    own_fields: frozenset[str]
    save: dict[str, Expression]
    read: dict[str, Expression]
    hit: dict[str, Expression]
    only_reads: bool
    idempotent: bool

    def slots(self) -> list[Slot]:
        return list(slots_in([self.path, self.query, self.headers, self.body]))

    def names(self) -> set[str]:
        """The fields and saved values that it sends."""
        names = {slot.trail[0] for slot in self.slots()}
        return {"remoteIds" if self.is_for_each_id and name == "remoteId" else name for name in names}


def compile_operations(file: AdapterFile, variables: Variables) -> dict[str, list[Compiled]]:
    """By op; an action is under `action:NAME`."""
    specs: dict[str, list[RequestSpec]] = {op: given for op, given in vars(file.operations).items() if given}
    saved_by = {op: {name for spec in given for name in spec.save or ()} for op, given in specs.items()}
    of_namespace = saved_by.get("setup", set())
    of_memory = saved_by.get("write", set())
    compiler = _Compiler(file, variables)
    compiled = {}
    for op, given in specs.items():
        saved = set() if op == "setup" else of_namespace | (of_memory if _row_of(op).edits_memory else set())
        compiled[op] = compiler.operation(op, given, saved, ("operations", op))
    for name, given in file.actions.items():
        compiled[f"action:{name}"] = compiler.operation("action", given, of_namespace, ("actions", name))
    return compiled


def compile_data(value: Any, names: Collection[str], variables: Variables, trail: Trail) -> Any:
    """JSON data with a template in place of each text."""
    if isinstance(value, dict):
        for key in value:
            if "{{" in key:
                raise FieldError("a key cannot be filled in: text never becomes structure.", *trail, key, at_key=True)
        return {key: compile_data(item, names, variables, (*trail, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [compile_data(item, names, variables, (*trail, index)) for index, item in enumerate(value)]
    return _at(trail, partial(parse_template, value, names, variables)) if isinstance(value, str) else value


def compile_headers(
    headers: dict[str, str], names: Collection[str], variables: Variables, trail: Trail
) -> dict[str, Template]:
    for name, value in headers.items():
        if "\xa0" in value:
            raise FieldError(f"the header {name} has a no-break space. Use a plain one.", *trail, name)
        if not re.fullmatch(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", name):
            raise FieldError(f"'{name}' is not a valid header name.", *trail, name, at_key=True)
    return {name.lower(): template for name, template in compile_data(headers, names, variables, trail).items()}


def _row_of(name: str) -> Operation:
    """In an adapter file, `timeline` is a probe with requests of its own."""
    return OPERATIONS["probe" if name == "timeline" else name]


def _template_fields(operation: Operation) -> list[str]:
    utterance = ["utterance"] if "text" in operation.fields else []
    chat = CHAT_FIELDS if {"text", "prompt"}.intersection(operation.fields) else ()
    return [*operation.fields, *utterance, *chat, *(_PREVIOUS if operation.edits_memory else ())]


def _at(trail: Trail, parse: Callable[[], _Parsed]) -> _Parsed:
    try:
        return parse()
    except ValueError as error:
        raise FieldError(str(error), *trail) from None


def _expressions(sources: dict[str, Any], trail: Trail, whole: Collection[str] = ()) -> dict[str, Expression]:
    return {
        name: _at((*trail, name), partial(Expression, source, is_whole=name in whole))
        for name, source in sources.items()
        if isinstance(source, str)
    }


def _check_each(so_far: list[Compiled], names: list[str], trail: Trail) -> None:
    *earlier, request = so_far
    if "remoteIds" not in names:
        problem = "nothing has saved 'remoteIds' yet. Save them in the write, as in remoteIds: results[].id"
    elif "remoteIds" in request.save or request.read:
        problem = "a request that is sent for each id cannot have a 'read', or save 'remoteIds'."
    elif "remoteIds" not in request.names() and not (earlier and earlier[-1].is_for_each_id):
        problem = "this request never names {{remoteId}}, so it would be the same for each id."
    else:
        return
    raise FieldError(problem, *trail, at_key=True)


class _Compiler:
    def __init__(self, file: AdapterFile, variables: Variables) -> None:
        self._is_http, self._variables, self._own_fields = file.type == "http", variables, file.ownFields
        self._headers = compile_headers(file.headers, COMMON_FIELDS, variables, ("headers",)) if self._is_http else {}

    def operation(self, op: str, specs: list[RequestSpec], saved: set[str], trail: Trail) -> list[Compiled]:
        names = [*COMMON_FIELDS, *_template_fields(_row_of(op)), *sorted(saved)]
        requests = []
        for index, spec in enumerate(specs):
            self._check_keys(op, spec, (*trail, index))
            requests.append(self._request(spec, [*names, "remoteId"] if spec.each else names, (*trail, index)))
            if spec.each:
                _check_each(requests, names, (*trail, index, "each"))
            names += spec.save or ()
        if _row_of(op).returns == "reply" and not any(request.read for request in requests):
            raise FieldError(f"{op} needs a 'read' that says where the hits or the answer are.", *trail, at_key=True)
        if op == "list" and not any("hits" in request.read for request in requests):
            raise FieldError("list needs 'hits' in its 'read'.", *trail, at_key=True)
        return requests

    def _check_keys(self, op: str, spec: RequestSpec, trail: Trail) -> None:
        given = {"json" if key == "body" else key for key in spec.model_fields_set}
        needed = "request" if self._is_http else "tool"
        foreign = {"tool", "arguments"} if self._is_http else {"request", "query", "headers", "json", "accept"}
        for key in sorted(given & foreign):
            raise FieldError(f"'{key}' does not belong in this type of adapter.", *trail, key, at_key=True)
        if needed not in given:
            raise FieldError(f"'{needed}' is missing.", *trail)
        if spec.read and _row_of(op).returns != "reply":
            raise FieldError(
                "only probe, timeline and list have a 'read'. Did you mean 'save'?", *trail, "read", at_key=True
            )
        if spec.partial and not spec.read:
            raise FieldError("'partial' belongs on the request that has the 'read'.", *trail, "partial", at_key=True)
        if spec.read and spec.read.hit and not spec.read.hits:
            raise FieldError("'hit' needs 'hits', which names the list.", *trail, "read", "hit", at_key=True)
        for name in spec.save or ():
            if name in _RESERVED or not re.fullmatch(r"[A-Za-z_][\w-]*", name):
                hint = " Did you mean 'remoteId'?" if name == "id" else ""
                message = f"'{name}' cannot be saved: it is a request's own field, or no name.{hint}"
                raise FieldError(message, *trail, "save", name, at_key=True)

    def _request(self, spec: RequestSpec, names: list[str], trail: Trail) -> Compiled:
        def data(key: str, value: Any) -> Any:
            return compile_data(value, names, self._variables, (*trail, key))

        if spec.request:
            line = _REQUEST_LINE.fullmatch(spec.request)
            if not line or "#" in line[2]:
                message = "a request is a method and a path below 'url', such as 'POST /notes'."
                raise FieldError(message, *trail, "request")
            name = line[1].upper()
            path = _at((*trail, "request"), partial(parse_template, line[2], names, self._variables, in_path=True))
            body = data("json", spec.body) if "body" in spec.model_fields_set else NOTHING
        else:
            name, path, body = spec.tool or "", None, data("arguments", spec.arguments or {})

        conditions = _expressions({key: getattr(spec, key) for key in ("when", "until", "failed", "partial")}, trail)
        for field in conditions["when"].fields() if spec.when else ():
            # A mistyped name would be null in every step, and quietly choose the wrong request.
            if field not in {name.partition(".")[0] for name in names}:
                message = f"'{field}' is neither a field of this request nor saved.{did_you_mean(field, names)}"
                raise FieldError(message, *trail, "when")
        return Compiled(
            label=(spec.request or name).strip(),
            name=name,
            path=path,
            query=data("query", spec.query or {}),
            headers=self._headers | compile_headers(spec.headers or {}, names, self._variables, (*trail, "headers")),
            body=body,
            accept=tuple(spec.accept or ()),
            is_for_each_id=spec.each is not None,
            when=conditions.get("when"),
            until=conditions.get("until"),
            failed=conditions.get("failed"),
            partial=conditions.get("partial"),
            own_fields=frozenset([*self._own_fields, *spec.ownFields]),
            save=_expressions(spec.save or {}, (*trail, "save"), whole=("remoteIds",)),
            read=_expressions(vars(spec.read) if spec.read else {}, (*trail, "read"), WHOLE_FIELDS),
            hit=_expressions(vars(spec.read.hit) if spec.read and spec.read.hit else {}, (*trail, "read", "hit")),
            only_reads=bool(path) and name in _READING_METHODS,
            idempotent=spec.idempotent,
        )
