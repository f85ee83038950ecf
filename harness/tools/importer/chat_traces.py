"""Finds the chats in traces: Langfuse's, and OpenTelemetry's spans and events."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from harness.contract.errors import ContractError
from harness.tools.importer.chat_messages import (
    NO_CHAT_MODEL,
    Chat,
    MessageReader,
    Record,
    Turn,
    User,
    decoded,
    is_message,
    messages_in,
    object_at,
    objects_at,
    omitted,
)

# The attributes that hold a call's request and its reply: the GenAI conventions', then those of other instrumentations.
_ASKED = (
    *("gen_ai.input.messages", "gen_ai.prompt", "llm.input_messages"),
    *("ai.prompt.messages", "ai.prompt", "langfuse.observation.input"),
)
_ANSWERED = (
    *("gen_ai.output.messages", "gen_ai.completion", "llm.output_messages"),
    *("ai.response.text", "langfuse.observation.output"),
)
_KINDS = ("gen_ai.operation.name", "llm.request.type", "langfuse.observation.type")
_MESSAGE_EVENT = re.compile(r"gen_ai\.(?:(system|user|assistant|tool)\.message|choice)")
_NO_CHAT = re.compile("tool|embed|retriev|rerank|evaluator|guardrail|event", re.IGNORECASE)
_LANGFUSE_TIMES = {"timestamp", "startTime", "start_time"}
_API_KEYS = {"messages", "response", "choices", "instructions", "previous_response_id"}  # Langfuse has none of them
_WHOLE_TRACE = ""  # the id of a Langfuse trace, among its own observations


@dataclass
class _Span:
    parent: str | None = None
    about: Chat = field(default_factory=Chat)
    turns: list[Turn] = field(default_factory=list)
    is_whole: bool = False  # so its events, which would tell the same again, are not read


class Traces:
    """Gathers spans until the file ends, because a span's parent, its user or its events may come later."""

    def __init__(self, reader: MessageReader) -> None:
        self._reader = reader
        self._traces: dict[str, dict[str, _Span]] = defaultdict(dict)
        self._calls_outside_spans = 0

    def take(self, record: Record, outer: Chat, place: str) -> bool:
        """Whether the record is part of a trace."""
        if "resourceSpans" in record or "resourceLogs" in record:
            self._otlp(record, place)
        elif "attributes" in record and ("traceId" in record or "trace_id" in record | object_at(record, "context")):
            self._otel(record, {}, place)
        elif {"id", "input"} <= (trace := object_at(record, "trace")).keys():
            self._langfuse(trace | {"observations": record.get("observations") or trace.get("observations")}, outer)
        elif {"id", "input"} <= record.keys() and record.keys() & _LANGFUSE_TIMES and not record.keys() & _API_KEYS:
            self._langfuse(record, outer)
        else:
            return False
        return True

    def chats(self) -> Iterator[Chat]:
        """The outermost spans that hold a chat. A call inside one is the application's own work on the same turn."""
        for spans in self._traces.values():
            chats: dict[str, Chat] = {}
            inner: list[tuple[str, _Span]] = []
            # A user or a session that only one span names holds for its whole trace.
            users = {span.about.user for span in spans.values() if span.about.user}
            fullest = max(users, key=len, default=User())
            sessions = {span.about.session for span in spans.values() if span.about.session}
            for key, span in spans.items():
                if not _has(span.turns, "user"):
                    self._reader.left_out["span with no chat"] += 1
                    continue
                above = _above(key, spans)
                if outermost := [it for it in above if _has(spans[it].turns, "user")]:
                    inner.append((outermost[-1], span))
                    continue
                chat = Chat(turns=span.turns).within(span.about)
                for it in above:
                    chat = chat.within(spans[it].about)
                chat.user = fullest if all(user <= fullest for user in users) else chat.user
                chat.session = chat.session or (min(sessions) if len(sessions) == 1 else None)
                chats[key] = chat
            for key, span in sorted(inner, key=lambda it: -it[1].about.at.timestamp() if it[1].about.at else 0):
                # A streamed reply is often not on the trace.
                if key in chats and not _has(chats[key].turns, "assistant"):
                    last = max(at for at, turn in enumerate(span.turns) if turn.role == "user")
                    chats[key].turns += span.turns[last + 1 :]
                self._reader.left_out["call inside a traced turn"] += 1
            yield from chats.values()

    def _request(self, asked: Any, answered: Any) -> list[Turn]:
        """A trace holds any function's input, so one that is no chat is no error."""
        try:
            return self._reader.request(asked, answered, "") if messages_in(asked, "user") else []
        except ContractError:
            return []

    def _langfuse(self, record: Record, outer: Chat) -> None:
        trace = record.get("traceId") or record.get("trace_id") if "type" in record else None
        parent = record.get("parentObservationId") or record.get("parent_observation_id")
        about = self._reader.about(record).within(outer)
        span = _Span(str(parent or _WHOLE_TRACE) if trace else None, about)
        asked, kind = decoded(record.get("input")), str(record.get("type"))
        # Bare text is the user's only where it enters the application, or a model.
        is_chat = not parent or kind == "GENERATION" or bool(isinstance(asked, dict) and asked.get("messages"))
        if is_chat and not _NO_CHAT.search(kind) and not NO_CHAT_MODEL.search(str(record.get("model"))):
            span.turns = self._request(asked, record.get("output"))
            span.about.user = about.user or self._reader.about(object_at(record, "input")).user
        spans = self._traces[str(trace or record.get("id"))]
        key = str(record.get("id")) if trace else _WHOLE_TRACE
        # An id that comes again is kept too. If it is the same turn, it is told once like any repeat.
        spans[f"{key} {len(spans)}" if key in spans else key] = span
        for observation in objects_at(record, "observations"):
            self._langfuse({"type": "SPAN", "traceId": record.get("id")} | observation, outer)

    def _otlp(self, record: Record, place: str) -> None:
        for signal, items in (("Spans", "spans"), ("Logs", "logRecords")):
            for resource in objects_at(record, f"resource{signal}"):
                shared = _attributes(object_at(resource, "resource"))
                shared = {key: value for key, value in shared.items() if not key.startswith(("process.", "cloud."))}
                for scope in objects_at(resource, f"scope{signal}"):
                    for item in objects_at(scope, items):
                        self._otel(item, shared, place)

    def _otel(self, record: Record, shared: Record, place: str) -> None:
        """Reads a span, or a log record that belongs to one. Both OTLP's spelling and the SDKs' own are known."""
        ids = object_at(record, "context") | record
        trace, key = (str(ids.get(f"{it}Id") or ids.get(f"{it}_id") or "") for it in ("trace", "span"))
        is_outside = not key.strip("0x")  # a log record outside any span has no span id, or one of zeros
        spans = self._traces[f"call {self._calls_outside_spans}" if is_outside else trace]
        span = spans.setdefault(key, _Span())
        span.parent = span.parent or str(record.get("parentSpanId") or record.get("parent_id") or "") or None
        attributes = shared | _attributes(record)
        events = [record, *objects_at(record, "events"), *objects_at(attributes, "events")]
        for event in events[1:]:
            attributes = _attributes(event) | attributes
        parameters = object_at(attributes, "llm.invocation_parameters")
        span.about = span.about.within(self._reader.about(record, attributes, parameters))
        if _NO_CHAT.search(" ".join(str(attributes.get(key)) for key in _KINDS)):
            return

        attributes = object_at({"body": _value(record.get("body"))}, "body") | attributes
        asked, answered = _first_of(attributes, _ASKED), decoded(_first_of(attributes, _ANSWERED))
        if isinstance(answered, list) and all(map(_is_choice, answered)):
            answered = answered[:1] + [omitted("further choice")] * len(answered[1:])
        system = {"role": "system", "content": decoded(attributes.get("gen_ai.system_instructions"))}
        if found := messages_in(asked, "user"):
            span.turns, span.is_whole = self._request([system, *found], answered), True
        elif not span.is_whole:
            span.turns += self._reader.turns(list(filter(None, map(_event_message, events))), place)
        if is_outside and (asked or _event_name(record) == "gen_ai.choice"):
            self._calls_outside_spans += 1


def _has(turns: list[Turn], role: str) -> bool:
    return any(turn.role == role for turn in turns)


def _is_choice(message: Any) -> bool:
    return is_message(message) and message.get("finish_reason") in ("stop", "length")


def _above(key: str, spans: dict[str, _Span]) -> list[str]:
    """A span's ancestors, nearest first. A Langfuse trace is above its observations, even if a parent is missing."""
    chain = {key: None}
    while (parent := spans[key].parent) is not None:
        key = parent if parent in spans else _WHOLE_TRACE
        if key in chain or key not in spans:
            break
        chain[key] = None
    return list(chain)[1:]


def _event_name(event: Record) -> str:
    names = (event.get(key) for key in ("eventName", "event_name", "event.name", "name"))
    return str(_attributes(event).get("event.name") or next(filter(None, names), ""))


def _event_message(event: Record) -> Record | None:
    """The message of an event such as `gen_ai.user.message`, from its body or its attributes."""
    if not (name := _MESSAGE_EVENT.fullmatch(_event_name(event))):
        return None
    attributes = _attributes(event)
    body = decoded(_value(event.get("body")) or attributes.get("gen_ai.event.content")) or attributes or event
    body = body if isinstance(body, dict) else {"content": body}
    if body.get("index") not in (None, 0, "0"):
        return omitted("further choice")
    message = object_at(body, "message") or {"content": body.get("message")} | body
    return message | {"role": name[1] or "assistant", "content": _content(message.get("content"))}


def _content(logged: Any) -> Any:
    """An attribute holds a list of parts as JSON text. Any other text is what was said, even if it is JSON."""
    parts = decoded(logged)
    is_parts = isinstance(parts, list) and all(isinstance(it, dict) and it.keys() & {"type", "text"} for it in parts)
    return parts if is_parts and parts else logged


def _first_of(attributes: Record, keys: tuple[str, ...]) -> Any:
    return next(filter(None, (_at(attributes, key) for key in keys)), None)


def _at(attributes: Record, key: str) -> Any:
    """An attribute, or the list that is spread over `key.0.role`, `key.0.content` and so on."""
    items: dict[int, Record] = defaultdict(dict)
    for name, value in attributes.items():
        if name.startswith(key) and (found := re.fullmatch(r"\.(\d{1,9})\.(?:message\w*\.)?(.+)", name[len(key) :])):
            items[int(found[1])][found[2]] = value
    if key in _ASKED + _ANSWERED:  # the items are messages, whose own lists are spread in the same way
        for item in items.values():
            item.setdefault("role", "user" if key in _ASKED else "assistant")
            item["content"] = _at(item, "contents") or _content(item.get("content"))
            item["tool_calls"] = _at(item, "tool_calls")
    return [items[index] for index in sorted(items)] or attributes.get(key)


def _attributes(holder: Record) -> Record:
    return object_at(holder, "attributes") or _pairs(objects_at(holder, "attributes"))


def _pairs(pairs: list[Record]) -> Record:
    return {str(pair.get("key")): _value(pair.get("value")) for pair in pairs}


def _value(value: Any) -> Any:
    """OTLP wraps each value in an object that names its type."""
    match value:
        case {"kvlistValue": dict(inner)}:
            return _pairs(objects_at(inner, "values"))
        case {"arrayValue": dict(inner)}:
            return list(map(_value, objects_at(inner, "values")))
        case {"stringValue": it} | {"intValue": it} | {"doubleValue": it} | {"boolValue": it}:
            return it
    return value or None
