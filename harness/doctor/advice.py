"""The likely fix for what went wrong."""

import re

from harness.core.trial import Cause
from harness.doctor.proposals import format_for, ids_in, mapping_for

_ADD_AUTH = "add 'auth' with the request that gets a token, and send {{token}}. The harness then renews it."
_CHECK_KEY = "Check the key, and the header that carries it. A header is not sent if its ${VAR:-} is unset."
_NO_READ_TO_SUGGEST = (
    "The canary is not in this reply, so no 'read' can be suggested. Check the request. "
    "If writes take time to show, add an 'until', a 'settle' or 'settleDelay: 5s', and try again."
)
_REFUSED = "The service refused the request. Its own words are above."
_BY_MESSAGE = (
    (r"auth\.(save|expiresIn)", "Point it at a field that the login's reply has."),
    (
        r"login failed.*(HTTP [34]|unreadable)",
        "Check 'auth': its path, its 'url', its credentials, and 'form' or 'json'.",
    ),
    (r"also with a new token", "The login works, and its token is refused. Check its scope, and the header for it."),
    (r"HTTP 401", f"{_CHECK_KEY} If the key is one that expires, {_ADD_AUTH}"),
    (r"HTTP 403", _CHECK_KEY),
    (r"it is a stream", "Change 'reply' to events."),
    (r"it is JSON, and", "Leave 'reply' out, and point 'read' at the fields of the JSON."),
    (r"stream broke off", "Look in the service's log, and for a proxy that ends long replies."),
    (r"pages: |page came twice", "Compare 'pages' with the last reply, and check the name under which it is sent."),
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
_NO_MESSAGES = (
    "A request has 'messages' only for a conversation, and only if 'messages' is in 'supports'. "
    "For any other write, use 'text'."
)
_SERVICE_FAULT = "The fault is on the service's side. Look in its log."


def advise(cause: Cause, reply: str, canary: str) -> str:
    """`reply` is the last thing that the system said, and `canary` a word that its hits should hold."""
    message, is_read = cause["message"], cause.get("op") in ("probe", "list")
    if "raised KeyError" in message and cause.get("detail") == "'messages'":
        return _NO_MESSAGES
    word = re.search(r"== *([A-Za-z_]\w*)' did not come true", message)
    if word and f'"{word[1]}"' in (cause.get("detail") or ""):
        return f"In 'until', a bare word names a field of the reply. Text goes in single quotes: '{word[1]}'."
    if "login failed" not in message:
        # A reply that the wire refused is shown after the reason.
        body = reply.removeprefix("unreadable reply: it is not JSON ")
        if re.search(r"HTTP 40[13] \w+$", message) and re.search("(?i)expired", reply):
            return f"The token has expired. To stay logged in, {_ADD_AUTH}"
        if message.endswith("not JSON"):
            return format_for(body, canary, is_read=is_read)
        if "save." in message:
            ids = ids_in(reply)
            return f"Point 'save' at a field that the reply has{': ' + ', '.join(ids[:5]) if ids else ''}."
        is_misread = cause["kind"] == "unreadable" and is_read and not re.search("failure|page|broke off", message)
        if is_misread and (mapping := mapping_for(reply, canary)):
            return mapping
        if "has a 'read'" in message:
            return _NO_READ_TO_SUGGEST
        if "read." in message:
            return "Point 'read' at fields that the reply has."
    by_message = (advice for pattern, advice in _BY_MESSAGE if re.search(pattern, message))
    return next(by_message, _BY_KIND.get(cause["kind"], _SERVICE_FAULT))
