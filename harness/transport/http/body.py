"""Reads the body of an HTTP reply as JSON, as text or as a stream of events."""

import re
import zlib
from email.message import Message

import httpcore

from harness.transport.events import looks_like_events, read_events
from harness.transport.failure import Failure
from harness.transport.reply import MAX_REPLY_BYTES, parse_json, too_large, unreadable
from harness.transport.wire import NOTHING, Answer, ReplyFormat

ACCEPT: dict[ReplyFormat, str] = {
    "json": "application/json",
    "text": "text/plain, */*;q=0.5",
    "events": "text/event-stream, application/x-ndjson, application/json;q=0.5, */*;q=0.1",
}

_NO_CONTENT = 204
_LOOKED_AT = 2000
_MARKUP = re.compile(r"\s*<[!?a-z]|.{0,1000}?<(html|head|body|form)[\s>]", re.IGNORECASE | re.DOTALL)
_PROLOGUE = re.compile(r"<\?.*?\?>|<!--.*?-->", re.DOTALL)
# A memory's text may come in tags of its own, such as <profile> or <summary>. These are the ones that start a page.
_WEB_PAGE = re.compile(
    r"\A\s*<(head|body|title|meta|link|script|noscript|style|div|span|main|center|table|iframe|img|br|h[1-6]|p|a)[\s/>]"
    r"|<(!doctype\s+html|html|form|input)[\s>]",
    re.IGNORECASE,
)
_XML_ERROR = re.compile(r"\s*<(\w+:)?(errors?(response)?|fault|exception)[\s>]", re.IGNORECASE)


def headers_of(response: httpcore.Response) -> dict[str, str]:
    """By lower-case name. The values of a repeated header are joined."""
    headers: dict[str, str] = {}
    for raw_name, raw_value in response.headers:
        name, value = raw_name.decode().lower(), raw_value.decode(errors="replace")
        headers[name] = f"{headers[name]}, {value}" if name in headers else value
    return headers


def read_body(response: httpcore.Response, headers: dict[str, str]) -> bytes:
    """Checks the size as it decompresses, so that a zip bomb is never expanded."""
    encoding = headers.get("content-encoding", "identity").strip().lower()
    if encoding not in ("", "identity", "gzip", "x-gzip", "deflate"):
        raise unreadable(f"its Content-Encoding is '{encoding}', which was not asked for")
    inflater = None if encoding in ("", "identity") else zlib.decompressobj(zlib.MAX_WBITS | 32)
    body, received = bytearray(), 0
    for chunk in response.iter_stream():
        received += len(chunk)
        try:
            body += inflater.decompress(chunk, MAX_REPLY_BYTES + 1 - len(body)) if inflater else chunk
        except zlib.error:
            raise unreadable(f"it is not valid {encoding}") from None
        if max(len(body), received) > MAX_REPLY_BYTES:
            raise too_large()
    if inflater and received and not inflater.eof:
        raise Failure("reset", "the compressed reply was cut short")
    return bytes(body)


def answer_from(status: int, headers: dict[str, str], body: bytes, expected: ReplyFormat) -> Answer:
    """Reads a reply whose status is a success, or is one that the request accepts."""
    answer = Answer(NOTHING, body.decode(errors="replace"), status, headers)
    if expected == "json" or not answer.is_success:
        answer.data = parse_json(body)
        if answer.data is NOTHING and answer.is_success and _MARKUP.match(text := answer.text.lstrip("\ufeff")):
            _refuse_web_page(text)
            raise unreadable("it is not JSON", text)
        return answer
    content_type = headers.get("content-type", "")
    answer.text = _decoded(body, _charset_in(content_type))
    if expected == "text":
        answer.data = _plain_text(answer.text, content_type.lower())
    elif status != _NO_CONTENT:
        if answer.text.lstrip().startswith("<"):
            _refuse_web_page(answer.text)
        answer.data, answer.has_closing_event = read_events(answer.text)
    return answer


def _charset_in(content_type: str) -> str:
    header = Message()
    header["content-type"] = content_type
    return header.get_content_charset() or "utf-8"


def _decoded(body: bytes, charset: str) -> str:
    """Decodes strictly, because no check would find a word with a replacement character in it."""
    try:
        return body.decode(charset).removeprefix("\ufeff")
    except (ValueError, LookupError):
        raise unreadable("it is not text in its charset, which is UTF-8 unless it names another") from None


def _plain_text(text: str, content_type: str) -> str:
    """JSON escapes letters and a stream cuts words apart, so reading either as text would miss what it says."""
    _refuse_web_page(text)
    if _XML_ERROR.match(_start_of(text)):
        raise unreadable("it reports a failure, as XML", text)
    is_labelled_json = "json" in content_type and text.lstrip().startswith(("{", "[", '"'))
    if "event-stream" in content_type or looks_like_events(text):
        raise unreadable("it is a stream, and 'reply' is text", text)
    if is_labelled_json or isinstance(parse_json(text), dict | list):
        raise unreadable("it is JSON, and 'reply' is text", text)
    return text


def _refuse_web_page(text: str) -> None:
    if _WEB_PAGE.search(_start_of(text)):
        raise unreadable("it is a web page, perhaps a login", text)


def _start_of(text: str) -> str:
    return _PROLOGUE.sub("", text.lstrip()[:_LOOKED_AT])
