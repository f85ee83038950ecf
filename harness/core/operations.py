"""The table of operations. The engine, every transport, adapter files and the metrics all read it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

Op = Literal["setup", "write", "update", "delete", "settle", "probe", "list", "action", "cleanup"]

COMMON_FIELDS = ("version", "op", "namespace", "requestId")
MEMORY_FIELDS = ("id", "text", "at", "entity", "attribute", "speaker", "source", "expires", "appliesTo", "metadata")


@dataclass(frozen=True, kw_only=True)
class Operation:
    fields: tuple[str, ...] = ()  # what its request can carry, beside the common fields
    required: tuple[str, ...] = ()  # those of them that it always carries
    returns: Literal["nothing", "id", "reply"] = "nothing"
    is_read: bool = False  # it changes nothing in the system
    is_idempotent: bool = False  # it makes a change, but sending it twice does no harm
    is_optional: bool = False  # a system can do without it
    is_opt_in: bool = False  # newer than the first release, so only an adapter that asks for it gets it
    is_of_namespace: bool = False  # it makes or removes a namespace, and so belongs to no step
    edits_memory: bool = False  # it names a memory that an earlier write stored
    removes: bool = False  # it destroys data, so its request must never lose a filter

    @property
    def is_repeatable(self) -> bool:
        return self.is_read or self.is_idempotent


# In the order in which reports list them.
OPERATIONS: dict[str, Operation] = {
    "setup": Operation(is_optional=True, is_of_namespace=True),
    "write": Operation(fields=MEMORY_FIELDS, required=("id", "text"), returns="id"),
    "update": Operation(fields=MEMORY_FIELDS, required=("id", "text"), returns="id", edits_memory=True),
    "delete": Operation(fields=("id",), required=("id",), edits_memory=True, removes=True),
    "settle": Operation(is_read=True, is_optional=True),
    "probe": Operation(
        fields=("prompt", "limit", "asOf", "context", "timeline"), required=("prompt",), returns="reply", is_read=True
    ),
    "list": Operation(fields=("limit",), returns="reply", is_read=True, is_optional=True, is_opt_in=True),
    "action": Operation(fields=("name",), required=("name",)),
    "cleanup": Operation(is_idempotent=True, is_optional=True, is_of_namespace=True, removes=True),
}


def ops_of_a_function(supports: Collection[str]) -> frozenset[str]:
    """What a function or a URL is sent. Unlike a class or an adapter file, it does not show which ops it has."""
    return frozenset(op for op, operation in OPERATIONS.items() if not operation.is_opt_in or op in supports)
