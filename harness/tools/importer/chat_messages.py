"""Reads what every kind of chat log is made of: messages and their parts, requests, users, sessions and times."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache
from itertools import count, groupby
from typing import Any, Literal

from harness.contract.errors import ContractError
from harness.contract.protocol import Role
from harness.parsing.json_records import mended
from harness.parsing.key_types import as_list
from harness.parsing.times import parse_time
from harness.text.display import as_text

Record = dict[str, Any]
User = frozenset[str]  # every name that a record gives its user; empty if it gives none
Speaker = Role | Literal["left out"]

_ROLE_NAMES: dict[Role, tuple[str, ...]] = {
    "user": ("user", "human"),
    "assistant": ("assistant", "ai", "model", "gpt", "chatgpt", "bard", "bing", "bot"),
    "system": ("system", "developer"),
    "tool": ("tool", "function", "observation", "function_response"),
}
ROLES = {name: role for role, names in _ROLE_NAMES.items() for name in names}

# These match the end of a key, so that `metadata.user_id`, `userId` and `langfuse.user.id` are one case.
_KEYS = {
    "user": r"(?<!_)user|end_?user|(end_?)?user([._]?(id|uuid|hash)|\.pseudo\.id)|safety_?identifier",
    "user's name": r"user[._]?(name|email)",
    "tenant": r"(?<!_)tenant|tenant[._]?id",
    "account": r"(account|customer)[._]?(id|uuid)",
    "session": r"(?<!_)session|session[._]?id",
    "chat": r"^conversation|(conversation|chat)[._]?id|thread_?id",  # a span's `thread.id` is the CPU's
}
_QUALIFIED = re.compile("(?i)_user")
_HOLDERS = {"metadata", "request", "body", "response", "kwargs", "user", "account", "conversation"}
_TIME_KEYS = (
    *("timestamp", "startTime", "start_time", "startTimeUnixNano", "timeUnixNano", "observedTimeUnixNano"),
    *("created_at", "createdAt", "created", "create_time", "time", "at", "date"),
)
_YEAR_5000 = 10**11  # a larger count is of milliseconds, or of a finer unit

# Where a request or a reply keeps its messages: the APIs' keys first, and then the usual ones of applications.
_INSIDE = {
    "user": ("messages", "input", "contents", "body", "kwargs", "args", "message", "prompt", "question", "query"),
    "assistant": ("choices", "candidates", "messages", "output", "body", "message", "content", "answer", "response"),
}
_SYSTEM_KEYS = ("system", "instructions", "system_instruction", "systemInstruction")
NO_CHAT_MODEL = re.compile("embed|moderation|tts")  # these take an `input` too
_REASONING = re.compile("reason|think|thought")
_TOOL_RESULT = re.compile(r"tool.?result$|call_(output|response)$|function.?response$", re.IGNORECASE)
_NO_RESULT = re.compile("image|audio|video|file|screenshot|document|blob|^function$")  # the last is a tool's definition


@dataclass(frozen=True, slots=True)
class Turn:
    """What one speaker says.

    A part that is left out, such as an image, is a turn too, with its kind as `content`. So it is counted only once,
    however many requests repeat it.
    """

    role: Speaker
    content: str
    name: str | None = None
    user: User = frozenset()
    at: datetime | None = None
    position: int = 0  # in the file

    @property
    def words(self) -> tuple[Speaker, str, str | None]:
        return self.role, self.content.strip(), self.name if self.role == "user" else None


@dataclass(eq=False)
class Chat:
    """What one record or trace holds. Several may be parts of one conversation, which is a `Thread`."""

    session: str | None = None
    user: User = frozenset()
    at: datetime | None = None
    turns: list[Turn] = field(default_factory=list)

    def within(self, outer: "Chat") -> "Chat":
        """The chat, completed by what the record around it says."""
        return Chat(self.session or outer.session, self.user | outer.user, self.at or outer.at, self.turns)


class MessageReader:
    """Reads the messages of one file, and keeps count of what cannot be read."""

    def __init__(self) -> None:
        self.left_out: Counter[str] = Counter()
        self.unread_times: dict[str, str] = {}  # each as it was written, with the reason
        self._positions = count()

    def about(self, *records: Record) -> Chat:
        """A chat with no turns yet, and the session, user and time that these records name."""
        names: dict[str, list[str]] = {kind: [] for kind in _KEYS}
        for record in records:
            for kind, name in _names(record):
                names[kind].append(name)
        user = {*(names["user"] or names["user's name"])}
        user |= {f"{kind} {name}" for kind in ("tenant", "account") for name in names[kind]}
        session = next((name.strip() for name in names["session"] + names["chat"]), None)
        return Chat(session, frozenset(user), next(filter(None, map(self._time, records)), None))

    def request(self, asked: Any, answered: Any, place: str) -> list[Turn]:
        """The turns of a request and its reply, each of which may be text, messages, or an API's whole object."""
        before = self.turns(messages_in(asked, "user"), place)
        reply = messages_in(answered, "assistant")
        after = self.turns(reply, place)
        if answered and not reply:
            self.left_out["reply of an unknown shape"] += 1
        if any(turn.role == "user" for turn in after):  # an agent's output is often the whole chat
            system = [turn for turn in before if turn.role == "system"]
            return after if after[0].role == "system" else system + after
        return before + after

    def turns(self, messages: list[Any], place: str) -> list[Turn]:
        return [
            turn for n, message in enumerate(messages, 1) for turn in self.message(message, f"{place}, message {n}")
        ]

    def message(self, message: Any, place: str, about: Chat | None = None) -> Iterator[Turn]:
        if not is_message(message):
            raise ContractError(f"{place}: a message needs a 'role' and a 'content'")
        role = ROLES.get(str(message.get("role", message.get("type"))).strip().lower())
        if not role and "role" in message:
            raise ContractError(f"{place}: unknown role '{message['role']}'. Expected one of: {', '.join(_ROLE_NAMES)}")
        # An item with no role, such as a function's call or output, is read as a part.
        parts = list(_parts(message.get("content", message.get("parts")) if role else message, role or "assistant"))
        if any(not isinstance(text, str) for _, text in parts):
            raise ContractError(f"{place}: 'content' must be text, or a list of parts")
        if role:
            parts += _parts(message.get("refusal"), role)
            calls = message.get("tool_calls") or message.get("function_call") or []
            parts += [("left out", "tool call")] * len(as_list(calls))
        if role == "user" and not any(str(text).strip() for _, text in parts):
            parts = [("left out", "empty message")]

        about = about or self.about(message)
        name = str(message["name"]).strip() if type(message.get("name")) in (str, int) else None
        for speaker, run in groupby((part for part in parts if str(part[1]).strip()), key=lambda part: part[0]):
            texts = [str(text) for _, text in run]
            for text in texts if speaker == "left out" else ["\n".join(texts)]:
                # Interned, so that history takes no more memory for each request that repeats it.
                turn = Turn(speaker, sys.intern(text), None, about.user, about.at, next(self._positions))
                yield replace(turn, name=name) if name and speaker == role else turn

    def _time(self, record: Record) -> datetime | None:
        unread = {}
        for value in filter(None, map(record.get, _TIME_KEYS)):
            try:
                if type(value) in (int, float) or re.fullmatch(r"0|\d{10,}(\.\d+)?", str(value)):
                    seconds = float(value)
                    seconds /= next((unit for unit in (1, 1e3, 1e6) if seconds / unit < _YEAR_5000), 1e9)
                    if seconds > 1:
                        return datetime.fromtimestamp(seconds, UTC)
                elif str(value).strip():
                    return parse_time(str(value))
            except (ValueError, OverflowError, OSError) as error:
                unread[str(value)] = str(error) if isinstance(value, str) else f"{value} is not a real time."
        self.unread_times |= unread
        return None


def object_at(record: Record, key: str) -> Record:
    value = decoded(record.get(key))
    return value if isinstance(value, dict) else {}


def objects_at(record: Record, key: str) -> list[Record]:
    return [item for item in as_list(decoded(record.get(key))) if isinstance(item, dict)]


def decoded(value: Any) -> Any:
    """Exports and spans keep JSON inside a string, and sometimes twice over."""
    if not isinstance(value, str) or not value.lstrip().startswith(("{", "[", '"')):
        return value
    try:
        return decoded(json.loads(mended(value)))
    except ValueError:
        return value


def omitted(kind: str) -> Record:
    """What a reader puts in place of a message or a part, to have it counted as left out."""
    return {"type": kind}


def is_message(value: Any) -> bool:
    return isinstance(value, dict) and ("role" in value or isinstance(value.get("type"), str))


def messages_in(logged: Any, role: Role) -> list[Any]:
    """The messages of a request (with the role `user`) or a reply, or none if it is of an unknown shape."""
    value = decoded(logged)
    if isinstance(value, str):
        return [{"role": role, "content": value}] if value.strip() else []
    if isinstance(value, list):
        if any(map(is_message, value)):
            return value
        return messages_in(value[0], role) if len(value) == 1 else []
    if not isinstance(value, dict):
        return []
    if ("role" in value and "messages" not in value) or str(value.get("type")).endswith("_call"):
        return [value]
    system = [{"role": "system", "content": value[key]} for key in _SYSTEM_KEYS if role == "user" and value.get(key)]
    for key in (*_INSIDE[role], "text"):
        inner, others = value.get(key), []
        if key in ("choices", "candidates") and isinstance(inner, list):
            inner, others = inner[:1], [omitted("further choice")] * len(inner[1:])
        if found := messages_in(inner, role):
            return system + found + others
        if _is_text(inner):  # it looks like JSON, but is what someone said
            return [*system, {"role": role, "content": inner}]
    return []


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _parts(content: Any, role: Role) -> Iterator[tuple[Speaker, object]]:
    if isinstance(content, list):
        for part in content:
            yield from _parts(part, role)
    elif isinstance(content, dict):
        yield from _part(content, role)
    elif content is not None:
        yield role, as_text(content) if role == "tool" else content


def _part(part: Record, role: Role) -> Iterator[tuple[Speaker, object]]:
    """The texts of one part of a message, each with who says it. For a part that is left out, its kind."""
    filled = {key: value for key, value in part.items() if value is not None}
    named_kind = filled.get("type", filled.get("content_type"))
    kind = str(named_kind or next(iter(filled), ""))  # some APIs name a part by its only key
    if _TOOL_RESULT.search(kind):  # it may come in a message of the user's, but the user did not say it
        results = (filled[key] for key in ("content", "output", "response", "result", kind) if key in filled)
        yield from _parts(next(results, None), "tool")
    elif role != "tool" and (_REASONING.search(kind) or filled.get("thought") is True):
        yield "left out", kind if named_kind else "thought"
    elif role == "tool" and not (kind == "text" or (named_kind and ("content_type" in part or "text" in kind))):
        yield ("left out", kind) if named_kind and _NO_RESULT.search(kind) else (role, as_text(part))
    elif key := next((key for key in ("text", "parts", "refusal") if key in filled), None):
        yield from _parts(filled[key].get("value") if isinstance(filled[key], dict) else filled[key], role)
    elif kind == "text":
        yield from _parts(filled.get("content", filled.get("value")), role)
    else:
        yield "left out", kind


def _names(record: Record, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each user, tenant, session and so on that the record names, as a key of `_KEYS` and the name."""
    for key, value in record.items():
        if key in _HOLDERS and (inner := object_at(record, key)):
            yield from _names(inner, f"{key}.")
        elif type(value) in (str, int, float) and (kind := _kind_of_key(prefix + key)):
            # A table with gaps in a column of ids exports them as 7.0 and NaN.
            name = str(value).removesuffix(".0").replace("nan", "") if isinstance(value, float) else str(value)
            # The 7 of a `to_user_id` must not be taken for the user whose `user_id` is 7.
            if name.strip():
                yield kind, f"{key} {name}" if kind == "user" and _QUALIFIED.search(key) else name


@lru_cache(maxsize=4096)
def _kind_of_key(key: str) -> str | None:
    key = key.removeprefix("request.").removeprefix("body.").removeprefix("response.")
    return next((kind for kind, ending in _KEYS.items() if re.search(f"(?i)(^|[._])({ending})$", key)), None)
