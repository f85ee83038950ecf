"""Turns a call into an HTTP request."""

import json
import re

import httpcore
import httpx

from harness.transport.failure import Failure
from harness.transport.http.body import ACCEPT
from harness.transport.http.endpoint import Endpoint
from harness.transport.wire import NOTHING, Call, url_encoded

# A path that httpx would leave as it is: nothing to escape, and no `.` or `..` segment. Any other is left to httpx.
_PLAIN_PATH = re.compile(r"(?!.*/\.)/[\w%/?&=:@~.-]{0,2000}", re.ASCII)
_WITH_A_BODY = ("POST", "PUT", "PATCH")


class RequestMaker:
    def __init__(self, endpoint: Endpoint) -> None:
        url = endpoint.url
        self._scheme, self._host, self._port, self._own_target = url.raw_scheme, url.raw_host, url.port, url.raw_path
        self._base = str(url.copy_with(query=None)).rstrip("/")
        self._base_path = url.raw_path.partition(b"?")[0].rstrip(b"/")
        self._query = url.query.decode()
        self._netloc = url.netloc.decode()
        self._headers = {"accept-encoding": "gzip", "user-agent": "memory-replay-harness"}
        if endpoint.authorization:
            self._headers["authorization"] = endpoint.authorization

    def request(self, call: Call) -> httpcore.Request:
        headers = {"accept": ACCEPT[call.reply], **self._headers, **call.headers}
        if "host" not in headers:
            headers["Host"] = self._netloc
        content = b""
        if call.is_form:
            headers.setdefault("content-type", "application/x-www-form-urlencoded")
            content = url_encoded(call.body).encode()
        elif call.body is not NOTHING:
            headers.setdefault("content-type", "application/json")
            content = json.dumps(call.body).encode()
        headers.pop("content-length", None)  # one that was copied from a captured request fits no other body
        if content or call.name in _WITH_A_BODY:
            headers["Content-Length"] = str(len(content))
        url = httpcore.URL(scheme=self._scheme, host=self._host, port=self._port, target=self._target(call.path))
        request = httpcore.Request(call.name.encode(), url, content=content or ())
        request.headers = [(name.encode(), value.encode(errors="surrogateescape")) for name, value in headers.items()]
        return request

    def _target(self, path: str) -> bytes:
        if not path:
            return self._own_target
        if self._query:
            path += ("&" if "?" in path else "?") + self._query
        if _PLAIN_PATH.fullmatch(path):
            return self._base_path + path.encode()
        try:
            return httpx.URL(self._base + path).raw_path
        except httpx.InvalidURL as error:
            raise Failure("unsafe", f"not sent: {error}") from None
