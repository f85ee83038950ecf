"""One request and its answer, on whichever kind of connection."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol
from urllib.parse import quote, urlencode

from harness.text.display import as_text
from harness.transport.deadline import Deadline

NOTHING: Any = object()  # stands for a body that is absent, or is not JSON; null is a value

ReplyFormat = Literal["json", "text", "events"]


@dataclass(slots=True)
class Call:
    namespace: str
    name: str  # the HTTP method, or the tool
    path: str = ""  # already percent-encoded, with any query
    headers: dict[str, str] = field(default_factory=dict)
    body: Any = NOTHING  # JSON data, or the tool's arguments
    accept: tuple[int, ...] = ()
    is_form: bool = False  # the body is sent as a form, and not as JSON
    reply: ReplyFormat = "json"

    def __str__(self) -> str:
        body = "" if self.body is NOTHING else json.dumps(self.body, ensure_ascii=False)
        return " ".join(filter(None, (self.name, self.path, url_encoded(self.body) if self.is_form else body)))


def url_encoded(fields: Mapping[str, Any]) -> str:
    """For a query or a form. A list repeats its key, and a null is left out."""
    pairs = [
        (key, as_text(item))
        for key, value in fields.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None
    ]
    return urlencode(pairs, quote_via=quote, errors="surrogateescape")


@dataclass(slots=True)
class Answer:
    data: Any  # parsed JSON, a stream's events, a text that was asked for, or NOTHING
    text: str  # as it came, for messages
    status: int | None = None  # of HTTP
    headers: Mapping[str, str] = field(default_factory=dict)
    has_closing_event: bool | None = None  # None unless it is a stream
    no_end: str = ""  # set if the body may have been cut off unnoticed. It says why

    @property
    def is_stream(self) -> bool:
        return self.has_closing_event is not None

    @property
    def parts(self) -> list[Any]:
        """Where a sign of failure or of a missing part could be: in each event of a stream, or else in the data."""
        return list(self.data) if self.is_stream else [self.data]

    @property
    def is_success(self) -> bool:
        """False for a status that only `accept` let through."""
        return self.status is None or 200 <= self.status < 300

    @property
    def content(self) -> Any:
        """The data, or the text of a reply that is not JSON."""
        return self.text if self.data is NOTHING else self.data

    @property
    def is_broken_json(self) -> bool:
        """Whether it starts as an object but does not parse. Unlike a plain "OK", it may hide an error or an id."""
        return self.data is NOTHING and self.text.lstrip().startswith("{")


class Wire(Protocol):
    def send(self, call: Call, deadline: Deadline) -> Answer:
        """Raises Failure. May be called from many threads at once."""

    def release(self, namespace: str) -> None: ...

    def close(self) -> None: ...
