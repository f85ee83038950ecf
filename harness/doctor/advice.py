"""The likely fix for what went wrong."""

import json
import re
from collections.abc import Iterator
from typing import Any

from harness.core.trial import Cause

Trail = tuple[str | int, ...]

CUT_SHORT = (
    "Send {{limit}}, so that one reply holds every hit. If that field means something else, list it in 'ownFields'."
)
_REFUSED = "The service refused the request. Its own words are above."
_BY_MESSAGE = (
    (r"HTTP 40[13]", "Check the key, and the header that carries it."),
    (r"HTTP 40[45]", "Check the method and the path, and that 'url' does not repeat a part of the path."),
    (r"HTTP 4(00|15|22)", "The service does not take this body. Compare it with the service's own examples."),
    (r"HTTP 3\d\d", "Use the address that it redirects to. A missing 'https' or trailing slash is the usual cause."),
    (r"web page", "The URL leads to a login or a web app, not to the API. Check the URL and the key."),
    (r"reports a failure$|is an error message", f'{_REFUSED} If such text is a normal reply, add ownFields: "@".'),
    (
        r"has (an )?'errors?'|reports a failure",
        f"{_REFUSED} If that field means something else, list it in 'ownFields'.",
    ),
    (r"mapped to the wrong field", "Point 'text' in 'hit' at the field that holds the memory's words."),
    (r"not JSON", "Check that the URL is the API's, and that this request is meant to answer with JSON."),
)
_BY_KIND = {
    "unreachable": "Check that the service is up, and check the URL, HTTPS_PROXY and NO_PROXY.",
    "certificate": "Name a private CA in 'tls: {ca: …}', and a client certificate in 'cert' and 'key'.",
    "throttled": "Set 'rateLimit' in the adapter file.",
    "timeout": "If the service is just slow, raise 'timeout'.",
    "hung": "If the call is just slow, raise --timeout.",
    "unsettled": "Compare 'until' with the last reply. If the work is just slow, raise 'timeout'.",
    "unsupported": "Implement this operation, or leave it out so that its scenarios can be skipped.",
    "unsafe": "An earlier request did not save a usable value. Check its 'save'.",
    "exception": "The adapter's own code failed. The file and line are above.",
    "unreadable": "A probe's reply is text, a list of hits, or an object with 'answer' or 'hits'. A hit has 'text'.",
}
_SERVICE_FAULT = "The fault is on the service's side. Look in its log."


def advise(cause: Cause, reply: str, canary: str) -> str:
    """`reply` is the last thing that the system said, and `canary` a word that its hits should hold."""
    message = cause["message"]
    if "save." in message:
        ids = [_path(trail) for trail, _ in _leaves(_parsed(reply)) if re.search("(?i)(id|key)$", _path(trail))]
        return f"Point 'save' at a field that the reply has{': ' + ', '.join(ids[:5]) if ids else ''}."
    if (
        cause["kind"] == "unreadable"
        and cause.get("op") in ("probe", "list")
        and "failure" not in message
        and (mapping := mapping_for(reply, canary))
    ):
        return mapping
    if "read." in message:
        return "Point 'read' at fields that the reply has."
    by_message = (advice for pattern, advice in _BY_MESSAGE if re.search(pattern, message))
    return next(by_message, _BY_KIND.get(cause["kind"], _SERVICE_FAULT))


def mapping_for(reply: str, canary: str) -> str | None:
    """The `read` that would have found the canary in this reply."""
    trails = [trail for trail, value in _leaves(_parsed(reply)) if canary.lower() in str(value).lower()]
    if not trails:
        return None
    trail = min(trails, key=len)
    index = next((at for at, part in enumerate(trail) if isinstance(part, int)), None)
    if index is None:
        return f"The canary is in the reply. In 'read', try answer: {_in_yaml(trail)}"
    hits, text = _in_yaml(trail[:index]), _in_yaml(trail[index + 1 :])
    return f"The canary is in the reply. In 'read', try hits: {hits}, and in its 'hit', text: {text}"


def _parsed(reply: str) -> Any:
    try:
        return json.loads(reply)
    except (ValueError, RecursionError):
        return None


def _leaves(data: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    if not isinstance(data, dict | list):
        yield trail, data
    elif len(trail) < 10:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(item, (*trail, key))


def _path(trail: Trail) -> str:
    def step(part: str | int) -> str:
        if isinstance(part, int):
            return f"[{part}]"
        return "." + (part if part.isidentifier() and part.isascii() else json.dumps(part))

    return "".join(map(step, trail)).removeprefix(".") or "@"


def _in_yaml(trail: Trail) -> str:
    path = _path(trail)
    return path if re.fullmatch(r"[\w.]+", path) else json.dumps(path)
