"""One request of an adapter file, compiled and ready to be filled in."""

from dataclasses import dataclass
from typing import Any

from harness.transport.declarative.expression import Expression
from harness.transport.template import Scope, Template, TemplateSlot, fill, fill_headers, slots_in
from harness.transport.wire import NOTHING, Call, ReplyFormat, url_encoded

WHOLE_FIELDS = ("answer", "hits", "order", "citations")  # if a part of one is missing, the verdict could be wrong
PAGE_COUNTERS = ("page", "offset")


@dataclass(frozen=True)
class Paging:
    has_more: Expression
    save: dict[str, Expression]


@dataclass(frozen=True)
class Outgoing:
    """What a request sends."""

    label: str  # as the file has it, so that it holds no secret and no namespace
    name: str
    path: Template | None
    query: dict[str, Any]
    headers: dict[str, Template]
    body: Any
    is_form: bool

    def slots(self) -> list[TemplateSlot]:
        return list(slots_in([self.path, self.query, self.headers, self.body]))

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
    only_reads: bool
    idempotent: bool

    def names(self) -> set[str]:
        """The fields and saved values that it sends."""
        names = {slot.trail[0] for slot in self.slots()}
        return {"remoteIds" if self.is_for_each_id and name == "remoteId" else name for name in names}
