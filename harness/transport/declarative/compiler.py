"""Compiles an adapter file's operations, and refuses those that could mislead."""

from collections.abc import Collection

from harness.core.errors import did_you_mean
from harness.core.operations import COMMON_FIELDS, MEMORY_FIELDS, OPERATIONS, Operation
from harness.parsing.document import Trail
from harness.parsing.fields import FieldError
from harness.transport.chat_fields import CHAT_FIELDS
from harness.transport.declarative.key_checks import check_each, check_keys, check_pages
from harness.transport.declarative.request import PAGE_COUNTERS, WHOLE_FIELDS, Compiled, Outgoing, Paging
from harness.transport.declarative.values import compile_data, compile_expressions, compile_headers, compile_outgoing
from harness.transport.file_format import AdapterFile, PagesSpec, RequestSpec
from harness.transport.variables import Variables

_PREVIOUS = tuple(f"previous.{name}" for name in (*MEMORY_FIELDS, "utterance", *CHAT_FIELDS) if name != "expires")
_READING_METHODS = ("GET", "HEAD")


def compile_operations(
    file: AdapterFile, variables: Variables, *, needs_read: bool = True
) -> dict[str, list[Compiled]]:
    """Each op's requests, with an action's under `action:NAME`. Without `needs_read`, the probe may lack `read`."""
    specs: dict[str, list[RequestSpec]] = {op: given for op, given in vars(file.operations).items() if given}
    saved_by = {op: {name for spec in given for name in spec.save or ()} for op, given in specs.items()}
    of_namespace = saved_by.get("setup", set())
    of_memory = saved_by.get("write", set())
    compiler = _Compiler(file, variables, needs_read)
    compiled = {}
    for op, given in specs.items():
        saved = set() if op == "setup" else of_namespace | (of_memory if _row_of(op).edits_memory else set())
        compiled[op] = compiler.operation(op, given, saved, ("operations", op))
    for name, given in file.actions.items():
        compiled[f"action:{name}"] = compiler.operation("action", given, of_namespace, ("actions", name))
    return compiled


def _row_of(name: str) -> Operation:
    """In an adapter file, `timeline` is a probe with requests of its own."""
    return OPERATIONS["probe" if name == "timeline" else name]


def _template_fields(operation: Operation) -> list[str]:
    utterance = ["utterance"] if "text" in operation.fields else []
    chat = CHAT_FIELDS if {"text", "prompt"}.intersection(operation.fields) else ()
    return [*operation.fields, *utterance, *chat, *(_PREVIOUS if operation.edits_memory else ())]


def _paging(spec: PagesSpec, trail: Trail) -> Paging:
    has_more = compile_expressions({"while": spec.has_more}, trail)["while"]
    return Paging(has_more, compile_expressions(spec.save, (*trail, "save")))


class _Compiler:
    def __init__(self, file: AdapterFile, variables: Variables, needs_read: bool) -> None:
        self._is_http, self._variables, self._own_fields = file.type == "http", variables, file.ownFields
        self._needs_read = needs_read
        self._of_login = list(file.auth.save) if file.auth else []
        names = [*COMMON_FIELDS, *self._of_login]
        self._headers = compile_headers(file.headers, names, variables, ("headers",)) if self._is_http else {}

    def operation(self, op: str, specs: list[RequestSpec], saved: set[str], trail: Trail) -> list[Compiled]:
        names = [*COMMON_FIELDS, *_template_fields(_row_of(op)), *sorted(saved)]
        requests = []
        for index, spec in enumerate(specs):
            check_keys(_row_of(op), spec, (*trail, index), is_http=self._is_http)
            requests.append(self._request(spec, [*names, "remoteId"] if spec.each else names, (*trail, index)))
            if spec.each:
                check_each(requests, names, (*trail, index, "each"))
            if spec.pages:
                saved_just_now = {name for earlier in requests[:-1] for name in earlier.save} - saved
                check_pages(requests[-1], [*names, *self._of_login], saved_just_now, (*trail, index, "pages"))
            names += spec.save or ()
        needs_read = self._needs_read if op == "probe" else _row_of(op).returns == "reply"
        if needs_read and not any(request.read for request in requests):
            message = f"{op} needs a 'read' that says where the hits or the answer are."
            raise FieldError(
                message + (" `harness doctor` proposes one." if op == "probe" else ""), *trail, at_key=True
            )
        if op == "list" and not any("hits" in request.read for request in requests):
            raise FieldError("list needs 'hits' in its 'read'.", *trail, at_key=True)
        return requests

    def _outgoing(self, spec: RequestSpec, names: Collection[str], trail: Trail) -> Outgoing:
        of_page = {*PAGE_COUNTERS, *spec.pages.save}.difference(names) if spec.pages else ()
        if spec.request:
            return compile_outgoing(spec, names, self._variables, trail, self._headers, of_page)
        tool = spec.tool or ""
        arguments = compile_data(spec.arguments or {}, names, self._variables, (*trail, "arguments"), of_page)
        return Outgoing(tool.strip(), tool, path=None, query={}, headers={}, body=arguments, is_form=False)

    def _request(self, spec: RequestSpec, names: list[str], trail: Trail) -> Compiled:
        outgoing, is_stream = self._outgoing(spec, [*names, *self._of_login], trail), spec.reply == "events"
        conditions = compile_expressions(
            {key: getattr(spec, key) for key in ("when", "until", "failed", "partial")}, trail
        )
        for field in conditions["when"].fields() if spec.when else ():
            # A mistyped name would be null in every step, and quietly choose the wrong request.
            if field not in {name.partition(".")[0] for name in names}:
                message = f"'{field}' is neither a field of this request nor saved.{did_you_mean(field, names)}"
                raise FieldError(message, *trail, "when")
        return Compiled(
            **vars(outgoing),
            reply=spec.reply or "json",
            pages=_paging(spec.pages, (*trail, "pages")) if spec.pages else None,
            accept=tuple(spec.accept or ()),
            is_for_each_id=spec.each is not None,
            when=conditions.get("when"),
            until=conditions.get("until"),
            failed=conditions.get("failed"),
            partial=conditions.get("partial"),
            own_fields=frozenset([*self._own_fields, *spec.ownFields]),
            save=compile_expressions(spec.save or {}, (*trail, "save"), whole=("remoteIds",), is_of_stream=is_stream),
            read=compile_expressions(
                vars(spec.read) if spec.read else {}, (*trail, "read"), WHOLE_FIELDS, is_of_stream=is_stream
            ),
            hit=compile_expressions(
                vars(spec.read.hit) if spec.read and spec.read.hit else {}, (*trail, "read", "hit")
            ),
            only_reads=bool(outgoing.path) and outgoing.name in _READING_METHODS,
            idempotent=spec.idempotent,
        )
