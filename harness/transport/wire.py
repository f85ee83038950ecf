"""One request and its answer, on whichever kind of connection."""

import json
from dataclasses import dataclass, field
from typing import Any, Protocol

from harness.transport.adapter import Traits
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure

NOTHING: Any = object()  # stands for a body that is absent, or is not JSON; null is a value


@dataclass(slots=True)
class Call:
    namespace: str
    name: str  # the HTTP method, or the tool
    path: str = ""  # already percent-encoded, with any query
    headers: dict[str, str] = field(default_factory=dict)
    body: Any = NOTHING  # JSON data, or the tool's arguments
    accept: tuple[int, ...] = ()

    def __str__(self) -> str:
        body = "" if self.body is NOTHING else json.dumps(self.body, ensure_ascii=False)
        return " ".join(filter(None, (self.name, self.path, body)))


@dataclass(slots=True)
class Answer:
    data: Any  # parsed JSON, or NOTHING
    text: str  # as it came, for messages
    is_success: bool = True  # false for a status that only `accept` let through

    @property
    def is_broken_json(self) -> bool:
        """A plain "OK" will do where nothing is read, but this may have held an error or an id."""
        return self.data is NOTHING and self.text.lstrip().startswith("{")


class Wire(Protocol):
    def send(self, call: Call, deadline: Deadline) -> Answer:
        """Raises Failure. May be called from many threads at once."""

    def release(self, namespace: str) -> None: ...

    def close(self) -> None: ...


def exchange(wire: Wire, call: Call, deadline: Deadline, traits: Traits) -> Answer:
    """Sends a call, and shows it to the adapter's watcher if it has one."""
    if not traits.watcher:
        return wire.send(call, deadline)
    hide = traits.secrets.hide
    try:
        answer = wire.send(call, deadline)
    except Failure as failure:
        traits.watcher(hide(str(call)), hide(f"{failure.message} {failure.detail}"))
        raise
    traits.watcher(hide(str(call)), hide(answer.text))
    return answer
