"""Reads a reply into the protocol's object form. What cannot be read is no evidence."""

import json
import math
import re
from collections.abc import Mapping
from datetime import date
from typing import Any, cast, get_args
from uuid import UUID

from harness.contract.protocol import Hit, Outcome, Reply
from harness.transport.failure import Failure
from harness.transport.wire import NOTHING

MAX_REPLY_BYTES = 16 * 1024 * 1024
_MAX_DEPTH = 64
_LARGEST_INTEGER = 2**53 - 1
_WEB_PAGE = re.compile(r"[\s\ufeff]*<(!doctype\s+html|(html|head|body)[\s>])", re.IGNORECASE)
_OUTCOMES = get_args(Outcome)
# The harness sets the three fields that are left out here, from the signs that a reply shows.
REPLY_FIELDS = tuple(name for name in Reply.__annotations__ if name not in ("partial", "moreHits", "noMoreHits"))


def unreadable(problem: str, detail: str = "") -> Failure:
    return Failure("unreadable", f"unreadable reply: {problem}", detail)


def too_large() -> Failure:
    return unreadable("it is larger than the limit of 16 MB")


def parse_json(text: str | bytes) -> Any:
    """Returns NOTHING if the text is not JSON."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        return NOTHING


def json_or_none(text: str | bytes) -> Any:
    """Unlike `parse_json`, it never raises: of a key that is given twice, the last value counts."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def read_reply(data: object) -> Reply:
    if isinstance(data, str):
        data = {"answer": data}
    elif isinstance(data, list | tuple):
        data = {"hits": data}
    if not isinstance(data, Mapping):
        raise unreadable(f"a probe must return text, a list or an object, not {_kind(data)}")
    if not any(name in data for name in REPLY_FIELDS):
        raise unreadable("it has no 'answer', 'hits' or other known field", f"its keys are {list(data)}")

    reply: dict[str, Any] = {}
    for name in REPLY_FIELDS:
        if name == "hits" and name in data:
            reply[name] = _hits(data[name])
        elif data.get(name) is not None:
            reply[name] = _field(name, data[name])
    if not reply:
        raise unreadable("every field in it is null")
    if _WEB_PAGE.match(reply.get("answer", "")):
        raise unreadable("it is a web page", reply["answer"])
    if _size_of(reply) > MAX_REPLY_BYTES:
        raise too_large()
    return cast(Reply, reply)


def read_memory_id(value: object, what: str) -> str | int:
    """The system's own id for a memory, which later requests send back. A number stays one."""
    text = _id(value, what)
    if text.strip() in ("", ".", ".."):
        raise unreadable(f"{what} is '{text}', which names no memory")
    return int(value) if isinstance(value, int) else text


def read_memory_ids(values: object, name: str) -> list[str | int]:
    return list(dict.fromkeys(read_memory_id(value, f"an item of '{name}'") for value in _list(values, name)))


def json_data(value: object, depth: int = 0, largest: float = _LARGEST_INTEGER) -> Any:
    """A copy made of plain types, provided that canonical JSON can hold it."""
    if depth > _MAX_DEPTH:
        raise unreadable(f"it is nested deeper than {_MAX_DEPTH} levels")
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return _text(value, "a text")
    if isinstance(value, int) and abs(value) <= largest:
        return int(value)
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    if isinstance(value, list | tuple):
        return [json_data(item, depth + 1, largest) for item in value]
    if isinstance(value, Mapping):
        return {_text(key, "a key"): json_data(item, depth + 1, largest) for key, item in value.items()}
    what = "a number" if isinstance(value, int | float) else f"a value ({_kind(value)})"
    raise unreadable(f"it has {what} that canonical JSON cannot hold")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs) and any(found[key] != value for key, value in pairs):
        raise unreadable("it gives a key twice, with different values")
    return found


def _size_of(data: object) -> int:
    """The bytes that plain data would take as JSON, at the least. A Python adapter's reply has no body to measure."""
    if isinstance(data, str):
        return len(data.encode())
    if isinstance(data, dict):
        return sum(len(key) + _size_of(item) for key, item in data.items())
    return len(data) + sum(map(_size_of, data)) if isinstance(data, list) else 1


def _field(name: str, value: object) -> Any:
    if name in ("answer", "entity"):
        return _text(value, f"'{name}'")
    if name == "citations":
        return [_id(item, "a citation") for item in _list(value, name)]
    if name == "places":
        return [_text(item, "a place") for item in _list(value, name)]
    if name == "order":
        return json_data(_list(value, name))
    if name == "outcome" and value not in _OUTCOMES:
        raise unreadable(f"'outcome' must be one of {', '.join(_OUTCOMES)}", repr(value))
    if name == "route" and not isinstance(value, Mapping):
        raise unreadable(f"'route' is {_kind(value)}, not an object")
    if name in ("tokens", "providerFailures", "deduplicated"):
        if isinstance(value, bool) or not isinstance(value, int | float) or json_data(value) < 0 or value % 1:
            raise unreadable(f"'{name}' is not a count", repr(value))
        return int(value)
    return json_data(value)


def _hits(items: object) -> list[Hit]:
    hits: list[Hit] = []
    for item in _list(items, "hits"):
        if not isinstance(item, Mapping):
            hits.append({"text": _text(item, "a hit")})
            continue
        hit: Hit = {"text": _text(item.get("text"), "a hit's 'text'")}
        if item.get("id") is not None:
            hit["id"] = _id(item["id"], "a hit's 'id'")
        if item.get("at") is not None:
            hit["at"] = _time(item["at"])
        for key in ("entity", "place"):
            if item.get(key) is not None:
                hit[key] = _text(item[key], f"a hit's '{key}'")
        if item.get("source") is not None:
            hit["source"] = _id(item["source"], "a hit's 'source'")
        if superseded := item.get("superseded"):
            hit["superseded"] = _superseded(superseded)
        hits.append(hit)
    return hits


def _superseded(value: object) -> bool | str | float:
    """SQL gives 1 for true. A value that is not a time is kept as text, and makes only the check `current` unknown."""
    if value == 1:
        return True
    return _time(value) if isinstance(value, date | int | float) else _text(str(value), "a hit's 'superseded'")


def _time(value: object) -> str | float:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        # As text, a count of nanoseconds keeps the digits that canonical JSON would lose.
        return str(value) if isinstance(value, int) and abs(value) > _LARGEST_INTEGER else cast(float, json_data(value))
    return _text(value, "a hit's 'at'")


def _id(value: object, what: str) -> str:
    return str(value) if isinstance(value, int | UUID) and not isinstance(value, bool) else _text(value, what)


def _list(value: object, name: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise unreadable(f"'{name}' is {_kind(value)}, not a list")
    return list(value)


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise unreadable(f"{what} is {_kind(value)}, not text")
    try:
        return value.encode().decode()  # also sheds a subclass
    except UnicodeEncodeError:
        raise unreadable(f"{what} holds half of a surrogate pair") from None


def _kind(value: object) -> str:
    kinds = {type(None): "null", bool: "true or false", int: "a number", float: "a number", str: "text"}
    return (kinds | {list: "a list", dict: "an object"}).get(type(value), f"a Python {type(value).__name__}")
