"""Proposes keys for an adapter file from the shape of a reply: `read`, `reply`, `save` and `pages`."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from harness.transport.events import looks_like_events, read_events
from harness.transport.failure import Failure

_Keys = tuple[str | int, ...]

_OWN_FIELD = "If that field means something else, list it in 'ownFields'."
_CURSOR = re.compile(r"(?i)(cursor|token|next|after|marker)$")


def mapping_for(reply: str, canary: str) -> str | None:
    """The `read` that would have found the canary in this reply."""
    read = _read_of_stream(reply, canary) if looks_like_events(reply) else _read_of(_parsed(reply), canary)
    return f"The canary is in the reply. In 'read', try {read}" if read else None


def format_for(reply: str, canary: str, *, is_read: bool) -> str:
    """Advice on the `reply` key, for a reply that is not JSON."""
    if looks_like_events(reply):
        read = _read_of_stream(reply, canary) if is_read else None
        return "The reply is a stream. Add 'reply: events'" + (f", and in 'read', try {read}" if read else ".")
    if reply.lstrip().startswith("{") or not reply.strip():
        return "Check that the URL is the API's, and that this request is meant to answer with JSON."
    read = """, and in 'read', try answer: "@\"""" if is_read else "."
    return f"The reply is plain text. If it is meant to be, add 'reply: text'{read}"


def ids_in(reply: str) -> list[str]:
    return [_path(trail) for trail, _ in _leaves(_parsed(reply)) if re.search("(?i)(id|key)$", _path(trail))]


def paging_for(sign: str, reply: str) -> str:
    """Advice on `pages`, for a reply that is cut short. `sign` says how that showed, and quotes the field."""
    field = re.search("'(.+)'", sign)
    if not field or not re.search("more|further", sign):
        return f"Send {{{{limit}}}}, and allow an answer of any length, so that one reply is whole. {_OWN_FIELD}"
    leaves = {_path(trail): value for trail, value in _leaves(_parsed(reply)) if int not in map(type, trail)}
    cursors = [path for path, value in leaves.items() if _CURSOR.search(path) and _is_cursor(value)]
    if cursors:
        cursor = max(cursors, key=lambda path: "next" in path.lower())
        condition = field[1] if leaves.get(field[1]) is True else cursor
        pages = f"add pages: {{while: {condition}, save: {{cursor: {cursor}}}}} and send {{{{cursor}}}}"
    else:
        lists = (trail[: trail.index(0)] for trail, _ in _leaves(_parsed(reply)) if 0 in trail)
        condition = field[1] if leaves.get(field[1]) is True else _in_yaml(next(lists, ()))
        pages = f"add pages: {{while: {condition}}} and send {{{{page}}}} or {{{{offset}}}}"
    return f"Send {{{{limit}}}}, so that one reply holds every hit, or {pages}. {_OWN_FIELD}"


def _is_cursor(value: object) -> bool:
    """A URL or a path cannot be sent as a cursor."""
    return bool(value) and not isinstance(value, bool) and not re.match(r"https?:|/|\?", str(value))


def _read_of(data: Any, canary: str) -> str | None:
    trails = [trail for trail, value in _leaves(data) if canary.lower() in str(value).lower()]
    if not trails:
        return None
    trail = min(trails, key=len)
    index = next((at for at, part in enumerate(trail) if isinstance(part, int)), None)
    if index is None or trail[0] == "choices":  # a chat completion's list holds one answer, and no hits
        return f"answer: {_in_yaml(trail)}"
    return f"hits: {_in_yaml(trail[:index])}, and in its 'hit', text: {_in_yaml(trail[index + 1 :])}"


def _read_of_stream(reply: str, canary: str) -> str | None:
    """The canary may be spread over several events, so the pieces under each path are joined first."""
    try:
        events, _ = read_events(reply)
    except Failure:
        return None
    pieces = defaultdict(list)
    for event in events:
        for trail, value in _leaves(event):
            pieces[trail].append(str(value))
    trails = [trail for trail, texts in pieces.items() if canary.lower() in "".join(texts).lower()]
    if not trails:
        return None
    trail = max(trails, key=lambda trail: len(pieces[trail]))
    joined = f"join('', []{'.' if isinstance(trail[0], str) else ''}{_path(trail)})" if trail else "join('', @)"
    return f"answer: {json.dumps(joined)}"


def _parsed(reply: str) -> Any:
    try:
        return json.loads(reply)
    except (ValueError, RecursionError):
        return None


def _leaves(data: Any, trail: _Keys = ()) -> Iterator[tuple[_Keys, Any]]:
    if not isinstance(data, dict | list):
        yield trail, data
    elif len(trail) < 10:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(item, (*trail, key))


def _path(trail: _Keys) -> str:
    def step(part: str | int) -> str:
        if isinstance(part, int):
            return f"[{part}]"
        return "." + (part if part.isidentifier() and part.isascii() else json.dumps(part))

    return "".join(map(step, trail)).removeprefix(".") or "@"


def _in_yaml(trail: _Keys) -> str:
    path = _path(trail)
    return path if re.fullmatch(r"[\w.]+", path) else json.dumps(path)
