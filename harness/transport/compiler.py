"""Compiles the operations of an adapter file into requests that are ready to be filled in.

It refuses a key that is out of place, or that could not do what it seems to.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from harness.contract.errors import did_you_mean
from harness.contract.protocol import COMMON_FIELDS, OPERATIONS, Operation
from harness.parsing.key_types import FieldError
from harness.parsing.yaml_documents import Trail
from harness.transport.adapter import StepTest
from harness.transport.adapter_format import AdapterFile, HttpSpec, RequestSpec
from harness.transport.expression import Expression
from harness.transport.template import (
    CHAT_FIELDS,
    Scope,
    Template,
    TemplateParser,
    Variables,
    fill,
    fill_headers,
    names_in,
)
from harness.transport.wire import NOTHING, Call, ReplyFormat, url_encoded

WHOLE_FIELDS = ("answer", "hits", "order", "citations")  # if a part of one is missing, the verdict could be wrong
PAGE_COUNTERS = ("page", "offset")

_REQUEST_LINE = re.compile(r"\s*(GET|HEAD|POST|PUT|PATCH|DELETE)\s+(/[^\n]*?)\s*", re.IGNORECASE)
_STORED = (*OPERATIONS["write"].fields, "utterance")
_PREVIOUS = tuple(f"previous.{name}" for name in (*_STORED, *CHAT_FIELDS) if name != "expires")
# `messages` and `session` are not among these. A file may save a value under either name, which then takes its place.
_RESERVED = {*COMMON_FIELDS, *_STORED, *OPERATIONS["probe"].fields, "previous"}


@dataclass(frozen=True)
class Paging:
    has_more: Expression
    save: dict[str, Expression]


@dataclass(frozen=True)
class Outgoing:
    """What a request sends."""

    label: str  # as the file has it, so that it holds no secret and no namespace
    name: str  # the HTTP method, or the tool
    path: Template | None  # None for a tool
    query: dict[str, Any]
    headers: dict[str, Template]
    body: Any
    is_form: bool

    def call(self, scope: Scope, accept: tuple[int, ...] = (), reply: ReplyFormat = "json") -> Call:
        path = self.path.fill_path(scope) if self.path else ""
        if self.query and (query := fill(self.query, scope)) is not NOTHING:
            path += ("&" if "?" in path else "?") + url_encoded(query)
        body = fill(self.body, scope)
        if body is NOTHING and self.body is not NOTHING:
            body = {}
        headers = fill_headers(self.headers, scope)
        return Call(scope.values["namespace"], self.name, path, headers, body, accept, self.is_form, reply)


@dataclass(frozen=True)
class Compiled(Outgoing):
    """One request of an operation: what it sends, when, and how its reply is read."""

    trail: Trail  # where the adapter file has it
    accept: tuple[int, ...]
    reply: ReplyFormat
    when: Expression | None
    is_for_each_id: bool
    until: Expression | None
    pages: Paging | None
    failed: Expression | None
    partial: Expression | None
    own_fields: frozenset[str]
    save: dict[str, Expression]
    read: dict[str, Expression]
    hit: dict[str, Expression]
    place: str | None
    idempotent: bool
    names_member: bool  # it sends {{actor}} itself. A header of the whole file only says who asks

    @property
    def only_reads(self) -> bool:
        return bool(self.path) and self.name in ("GET", "HEAD")

    @cached_property
    def names(self) -> set[str]:
        """The fields and saved values that it sends."""
        names = names_in([self.path, self.query, self.headers, self.body])
        return {"remoteIds" if self.is_for_each_id and name == "remoteId" else name for name in names}


Operations = dict[str, list[Compiled]]  # the requests of each op. Those of an action are under `action:NAME`


def saved_by(requests: Iterable[Compiled]) -> set[str]:
    return {name for request in requests for name in request.save}


def compile_operations(
    file: AdapterFile, variables: Variables, headers: dict[str, Template], *, needs_read: bool
) -> Operations:
    """Without `needs_read`, the probe may lack `read`."""
    specs: dict[str, list[RequestSpec]] = {op: given for op, given in vars(file.operations).items() if given}
    of_namespace, of_memory = (
        {name for spec in specs.get(op, ()) for name in spec.save or ()} for op in ("setup", "write")
    )
    compiler = _Compiler(file, variables, headers, needs_read)
    compiled = {}
    for op, given in specs.items():
        saved = set() if op == "setup" else of_namespace | (of_memory if _row_of(op).edits_memory else set())
        compiled[op] = compiler.operation(op, given, saved, ("operations", op))
    for name, given in file.actions.items():
        compiled[f"action:{name}"] = compiler.operation("action", given, of_namespace, ("actions", name))
    return compiled


def compile_http(spec: HttpSpec, parser: TemplateParser, trail: Trail, shared_headers: dict[str, Template]) -> Outgoing:
    """Compiles what an HTTP request sends: its method, path, query, headers and body."""
    line = _REQUEST_LINE.fullmatch(spec.request or "")
    if not line or "#" in line[2]:
        raise FieldError("a request is a method and a path below 'url', such as 'POST /notes'.", *trail, "request")
    path = parser.data(line[2], (*trail, "request"), in_path=True)
    body = parser.data(spec.body, (*trail, "json")) if "body" in spec.model_fields_set else NOTHING
    if spec.form is not None:
        if body is not NOTHING:
            raise FieldError("a request has one body: either 'json' or 'form'.", *trail, "form", at_key=True)
        body = parser.data(spec.form, (*trail, "form"))
        shared_headers = {name: value for name, value in shared_headers.items() if name != "content-type"}
    return Outgoing(
        label=line[0].strip(),
        name=line[1].upper(),
        path=path,
        query=parser.data(spec.query or {}, (*trail, "query")),
        headers=shared_headers | parser.headers(spec.headers or {}, (*trail, "headers")),
        body=body,
        is_form=spec.form is not None,
    )


def compile_expression(source: str, trail: Trail, *, is_whole: bool = False, is_of_stream: bool = False) -> Expression:
    try:
        return Expression(source, is_whole=is_whole, is_of_stream=is_of_stream)
    except ValueError as error:
        raise FieldError(str(error), *trail) from None


def compile_expressions(
    sources: dict[str, Any], trail: Trail, whole: Collection[str] = (), *, is_of_stream: bool = False
) -> dict[str, Expression]:
    """Compiles each value that is a text. The lists that are named in `whole` may lose no item."""
    return {
        name: compile_expression(source, (*trail, name), is_whole=name in whole, is_of_stream=is_of_stream)
        for name, source in sources.items()
        if isinstance(source, str)
    }


def check_saved_names(names: Iterable[str], trail: Trail, taken: Collection[str] = ()) -> None:
    """Refuses a name that could not stand in a template, or that already means something there."""
    for name in names:
        if name in _RESERVED or not re.fullmatch(r"[A-Za-z_][\w-]*", name):
            hint = " Did you mean 'remoteId'?" if name == "id" else ""
            message = f"'{name}' cannot be saved: it is a request's own field, or no name.{hint}"
            raise FieldError(message, *trail, name, at_key=True)
        if name in taken:
            message = f"{{{{{name}}}}} already stands for another value. Choose another name."
            raise FieldError(message, *trail, name, at_key=True)


@dataclass(frozen=True)
class _Compiler:
    file: AdapterFile
    variables: Variables
    headers: dict[str, Template]
    needs_read: bool

    @property
    def _of_login(self) -> list[str]:
        return list(self.file.auth.save) if self.file.auth else []

    def operation(self, op: str, specs: list[RequestSpec], saved: set[str], trail: Trail) -> list[Compiled]:
        """`saved` holds the names that earlier operations save for this one."""
        names = [*COMMON_FIELDS, *_template_fields(_row_of(op)), *sorted(saved)]
        requests = []
        for index, spec in enumerate(specs):
            _check_keys(_row_of(op), spec, (*trail, index), is_http=self.file.type == "http")
            requests.append(self._request(spec, [*names, "remoteId"] if spec.each else names, (*trail, index)))
            if spec.each:
                _check_each(requests, names, (*trail, index, "each"))
            if spec.pages:
                saved_just_now = saved_by(requests[:-1]) - saved
                _check_pages(requests[-1], [*names, *self._of_login], saved_just_now, (*trail, index, "pages"))
            names += spec.save or ()
        needs_read = self.needs_read if op == "probe" else _row_of(op).returns == "reply"
        if needs_read and not any(request.read for request in requests):
            hint = " `harness doctor` proposes one." if op == "probe" else ""
            message = f"{op} needs a 'read' that says where the hits or the answer are.{hint}"
            raise FieldError(message, *trail, at_key=True)
        if op == "list" and not any("hits" in request.read for request in requests):
            raise FieldError("list needs 'hits' in its 'read'.", *trail, at_key=True)
        return requests

    def _outgoing(self, spec: RequestSpec, names: Collection[str], trail: Trail) -> Outgoing:
        of_page = sorted({*PAGE_COUNTERS, *spec.pages.save}.difference(names)) if spec.pages else ()
        parser = TemplateParser(self.variables, names, of_page)
        if spec.request:
            return compile_http(spec, parser, trail, self.headers)
        tool, arguments = spec.tool or "", parser.data(spec.arguments or {}, (*trail, "arguments"))
        return Outgoing(tool.strip(), tool, path=None, query={}, headers={}, body=arguments, is_form=False)

    def _request(self, spec: RequestSpec, names: list[str], trail: Trail) -> Compiled:
        outgoing, is_stream = self._outgoing(spec, [*names, *self._of_login], trail), spec.reply == "events"
        sources = {key: getattr(spec, key) for key in ("when", "until", "failed", "partial")}
        conditions = compile_expressions(sources, trail)
        if spec.when:
            _refuse_unknown_fields(conditions["when"], names, (*trail, "when"))
        pages = None
        if spec.pages:
            has_more = compile_expression(spec.pages.has_more, (*trail, "pages", "while"))
            pages = Paging(has_more, compile_expressions(spec.pages.save, (*trail, "pages", "save")))
        read = vars(spec.read) if spec.read else {}
        hit = vars(spec.read.hit) if spec.read and spec.read.hit else {}
        own_headers = [it for name, it in outgoing.headers.items() if it is not self.headers.get(name)]
        return Compiled(
            **vars(outgoing),
            trail=trail,
            reply=spec.reply or "json",
            pages=pages,
            accept=tuple(spec.accept or ()),
            is_for_each_id=spec.each is not None,
            when=conditions.get("when"),
            until=conditions.get("until"),
            failed=conditions.get("failed"),
            partial=conditions.get("partial"),
            own_fields=frozenset([*self.file.ownFields, *spec.ownFields]),
            save=compile_expressions(spec.save or {}, (*trail, "save"), ("remoteIds",), is_of_stream=is_stream),
            read=compile_expressions(read, (*trail, "read"), WHOLE_FIELDS, is_of_stream=is_stream),
            hit=compile_expressions(hit, (*trail, "read", "hit")),
            place=spec.place,
            idempotent=spec.idempotent,
            names_member="actor" in names_in([outgoing.path, outgoing.query, outgoing.body, own_headers]),
        )


def compile_step_tests(sources: dict[str, str]) -> dict[str, StepTest]:
    """The setting `cannotTake`."""
    tests = {what: compile_expression(source, ("cannotTake", what)) for what, source in sources.items()}
    names = [*_template_fields(OPERATIONS["write"]), *OPERATIONS["probe"].fields, "racing"]
    for what, test in tests.items():
        _refuse_unknown_fields(test, names, ("cannotTake", what))
    return {what: test.holds for what, test in tests.items()}


def _refuse_unknown_fields(condition: Expression, names: Collection[str], trail: Trail) -> None:
    """A mistyped name would be null in every step, and so quietly give the wrong answer."""
    for field in condition.fields():
        if field not in {name.partition(".")[0] for name in names}:
            message = f"'{field}' is neither a field of this request nor saved.{did_you_mean(field, names)}"
            raise FieldError(message, *trail)


def _row_of(name: str) -> Operation:
    """In an adapter file, `timeline` is a probe with requests of its own."""
    return OPERATIONS["probe" if name == "timeline" else name]


def _template_fields(operation: Operation) -> list[str]:
    utterance = ["utterance"] if "text" in operation.fields else []
    chat = CHAT_FIELDS if {"text", "prompt"}.intersection(operation.fields) else ()
    return [*operation.fields, *utterance, *chat, *(_PREVIOUS if operation.edits_memory else ())]


def _check_keys(operation: Operation, spec: RequestSpec, trail: Trail, *, is_http: bool) -> None:
    given = {"json" if key == "body" else key for key in spec.model_fields_set}
    needed = "request" if is_http else "tool"
    foreign = {"tool", "arguments"} if is_http else {"request", "query", "headers", "json", "form", "reply", "accept"}
    for key in sorted(given & foreign):
        raise FieldError(f"'{key}' does not belong in this type of adapter.", *trail, key, at_key=True)
    if needed not in given:
        raise FieldError(f"'{needed}' is missing.", *trail)
    if spec.read and operation.returns != "reply":
        message = "only probe, timeline and list have a 'read'. Did you mean 'save'?"
        raise FieldError(message, *trail, "read", at_key=True)
    if spec.partial and not spec.read:
        raise FieldError("'partial' belongs on the request that has the 'read'.", *trail, "partial", at_key=True)
    if spec.place and not (operation is OPERATIONS["list"] and spec.read and spec.read.hits):
        raise FieldError("'place' belongs on a request of 'list' that reads 'hits'.", *trail, "place", at_key=True)
    if spec.read and spec.read.hit and not spec.read.hits:
        raise FieldError("'hit' needs 'hits', which names the list.", *trail, "read", "hit", at_key=True)
    check_saved_names(spec.save or (), (*trail, "save"))


def _check_each(so_far: list[Compiled], names: list[str], trail: Trail) -> None:
    *earlier, request = so_far
    if "remoteIds" not in names:
        problem = "nothing has saved 'remoteIds' yet. Save them in the write, as in remoteIds: results[].id"
    elif request.read:
        problem = "a request that is sent for each id cannot have a 'read'."
    elif "remoteIds" not in request.names and not (earlier and earlier[-1].is_for_each_id):
        problem = "this request never names {{remoteId}}, so it would be the same for each id."
    else:
        return
    raise FieldError(problem, *trail, at_key=True)


def _check_pages(request: Compiled, names: Collection[str], saved_just_now: Collection[str], trail: Trail) -> None:
    """An earlier request of the same operation may save the first cursor. No other name may have two meanings."""
    cursors = request.pages.save if request.pages else {}
    taken = {*names, *PAGE_COUNTERS} - (set(saved_just_now) - set(PAGE_COUNTERS))
    check_saved_names(cursors, (*trail, "save"), taken)
    if "hits" not in request.read and (request.read or "remoteIds" not in request.save):
        problem = "'pages' belongs on a request that reads 'hits', or that saves 'remoteIds'."
    elif request.until or request.is_for_each_id:
        problem = "a request with 'pages' cannot have 'until' or 'each'. Use a request of its own for that."
    elif clash := request.names.intersection(PAGE_COUNTERS, names):
        problem = (
            f"{{{{{min(clash)}}}}} is counted by 'pages', and is also a saved value. Save that under another name."
        )
    elif request.names.isdisjoint([*cursors, *PAGE_COUNTERS]):
        problem = "every page would be the first: name {{page}}, {{offset}} or a value that 'pages' saves."
    else:
        return
    raise FieldError(problem, *trail, at_key=True)
