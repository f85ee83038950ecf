"""The request under `auth`, which gets a token from the service."""

import math
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from harness.parsing.fields import FieldError
from harness.transport.adapter import Traits
from harness.transport.chat_fields import CHAT_FIELDS
from harness.transport.deadline import Deadline
from harness.transport.declarative.expression import Expression
from harness.transport.declarative.key_checks import check_saved_names
from harness.transport.declarative.request import PAGE_COUNTERS, Outgoing
from harness.transport.declarative.values import compile_expressions, compile_outgoing
from harness.transport.failure import Failure
from harness.transport.file_format import AdapterFile, AuthSpec
from harness.transport.reply import unreadable
from harness.transport.template import Scope, Template, names_nothing
from harness.transport.variables import Variables
from harness.transport.wire import Wire

# In place of a namespace. It is never retired, so a token stays hidden after it has expired.
_WHOLE_RUN = ""
_NUMBER = re.compile(r"[0-9]{1,12}(\.[0-9]+)?(e-[0-9]+)?")


@dataclass(frozen=True)
class TokenRequest:
    outgoing: Outgoing
    save: dict[str, Expression]
    expires_in: Expression | None


def compile_auth(file: AdapterFile, auth: AuthSpec, variables: Variables, headers: dict[str, Template]) -> TokenRequest:
    """`headers` are the file's. Those that hold no {{value}} go with the login too, unless it has its own address."""
    requests = [*(vars(file.operations).values() if file.operations else ()), *file.actions.values()]
    saved = [name for specs in requests for spec in specs or () for name in spec.save or ()]
    check_saved_names(auth.save, ("auth", "save"), [*saved, *PAGE_COUNTERS, *CHAT_FIELDS, "remoteId", "remoteIds"])
    shared = {} if auth.url else {name: template for name, template in headers.items() if not template.slots}
    lifetime = f"`{auth.expiresIn}`" if _NUMBER.fullmatch(auth.expiresIn or "") else auth.expiresIn
    return TokenRequest(
        compile_outgoing(auth, (), variables, ("auth",), shared),
        compile_expressions(auth.save, ("auth", "save")),
        compile_expressions({"expiresIn": lifetime}, ("auth",)).get("expiresIn"),
    )


def require_use(request: TokenRequest, sent: Collection[str]) -> None:
    if request.save.keys().isdisjoint(sent):
        example = f'headers: {{Authorization: "Bearer {{{{{next(iter(request.save))}}}}}"}}'
        raise FieldError(f"no request sends what 'auth' saves. Add it, as in {example}", "auth", "save", at_key=True)


class TokenFetcher:
    """No message shows what a login sent, or its successful reply. Either may hold a secret that is not known."""

    def __init__(self, request: TokenRequest, wire: Wire, traits: Traits) -> None:
        self._request, self._wire, self._traits = request, wire, traits

    def fetch(self, deadline: Deadline) -> tuple[dict[str, Any], float]:
        outgoing = self._request.outgoing
        try:
            try:
                data = self._wire.send(outgoing.call(Scope({"namespace": _WHOLE_RUN})), deadline).data
            except Failure as failure:
                raise failure if failure.status else replace(failure, detail="") from None
            values, seconds = self._values_in(data), self._lifetime_in(data)
        except Failure as failure:
            self._show(f"{failure.message} {failure.detail}", failure)
            raise replace(failure, message=f"{outgoing.label}: {failure.message}") from None
        lifetime = f", for {seconds:g} s" if seconds < math.inf else ""
        self._show(_outline(data), f"logged in, with {', '.join(values)}{lifetime}")
        return values, seconds

    def close(self) -> None:
        self._wire.close()

    def _values_in(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict | list | str):
            raise unreadable("it is not JSON")
        values = {}
        for name, path in self._request.save.items():
            with suppress(Failure):  # its message would quote the reply
                values[name] = path.search(data)
            if type(values.get(name)) not in (str, int) or names_nothing(values[name]):
                raise unreadable(f"auth.save.{name}: '{path.source}' gives no text", _outline(data))
            self._traits.secrets.add_issued(_WHOLE_RUN, name, str(values[name]))
        self._traits.secrets.add_from_reply(_WHOLE_RUN, data)
        return values

    def _lifetime_in(self, data: Any) -> float:
        """OAuth lets a service leave it out. Such a token is used until it meets a 401."""
        path = self._request.expires_in
        if not path or (seconds := path.search(data)) is None:
            return math.inf
        if not _NUMBER.fullmatch(str(seconds)):
            raise unreadable(f"auth.expiresIn: '{path.source}' gives no number of seconds", _outline(data))
        return float(seconds) or math.inf  # some services say 0 for a token that never expires

    def _show(self, reply: str, meaning: str | Failure) -> None:
        if watcher := self._traits.watcher:
            watcher.exchanged(self._request.outgoing.label, self._traits.secrets.hide(reply))
            self._traits.took_reply_for(meaning)


def _outline(data: object) -> str:
    return f"(its keys are {', '.join(data) or 'none'})" if isinstance(data, dict) else "(not shown)"
