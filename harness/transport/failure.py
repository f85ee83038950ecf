"""The ways in which an operation can go wrong. None of them says anything about the memory."""

import re
from dataclasses import KW_ONLY, dataclass
from typing import Literal

FailureKind = Literal[
    "unreachable",  # no connection
    "throttled",  # 429
    "unavailable",  # 408, 502, 503, 504
    "server-error",  # any other 5xx
    "timeout",
    "reset",
    "certificate",
    "rejected",  # another 4xx, or a redirect
    "exception",  # raised by a callable or a tool
    "unreadable",
    "unsettled",  # polled until the deadline
    "unsupported",  # NotImplementedError, 501
    "unsafe",  # held back by a guard, and never sent
    "nothing-stored",  # there is no memory to change, because its write stored none
    "no-tenant",  # too many of the pool's tenants were retired
    "shared-tenant",  # someone else may have changed a lent tenant during the trial
    "model",  # no call met a model fault, the real model failed, or the system swallowed an error
    "hung",  # the adapter's only thread is lost
    "stopped",  # the run is ending
]

_WITHOUT_EFFECT = {"unreachable", "throttled", "certificate", "rejected", "unsupported", "unsafe"}
_NEVER_ARRIVED = {"unreachable", "certificate", "unsafe"}
_SEE_OTHER = 303  # some services answer a change that they have made with this redirect
NOT_FOUND = (404, 410)
_DETAIL_LENGTH = 300
_DENIED = re.compile(
    r"\bforbidden|(permission|access).?denied|(no|have|lacks?) permission|not (allowed|permitted|authori[sz]ed) to"
    r"|(not|only).((the|its).)?(owner|author)\b|not yours|belongs to (another|someone)|(status|code|http)\W{1,4}403\b",
    re.IGNORECASE,
)
# A service may say "forbidden" or "not found" of a login, a limit, a file or a route, and never look at the change.
_OF_SOMETHING_ELSE = re.compile(
    r"expired|authenticat|(invalid|missing).{0,20}(token|key|signature)|csrf|rate.?limit|quota|errno|eacces"
    r"|(tool|method|route|page)( \S+)? not found|no route|requested url|cannot [a-z]+ /",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class _FailureFields:
    """Kept apart from Failure, because Python has to set an exception's traceback and a frozen class forbids that."""

    kind: FailureKind
    message: str  # reads the same whenever the cause is the same
    detail: str = ""  # what the system said. It is kept whole until secrets are hidden: half a secret is not found
    _: KW_ONLY
    status: int | None = None
    retry_after: float | None = None
    was_sent: bool = True
    is_repeatable: bool = False  # sending the request twice does no harm
    is_partly_done: bool = False  # an earlier request of the same operation went through
    could_be_overtaken: bool = False  # the scenario makes a later change in the same namespace
    is_reported: bool = False  # a reply that came as a success says that the work failed
    is_refusal: bool = False  # the system understood the change and turned it down, with no part of it made


class Failure(_FailureFields, Exception):
    """What happened to one try of an operation. A layer that knows more raises a copy, made with `replace`."""

    @property
    def had_no_effect(self) -> bool:
        """Whether this one request is known not to have been carried out."""
        return not self.was_sent or (self.kind in _WITHOUT_EFFECT and self.status != _SEE_OTHER)

    @property
    def may_have_arrived(self) -> bool:
        """Whether the system may have received any part of the operation, if only to refuse it."""
        return self.is_partly_done or (self.was_sent and self.kind not in _NEVER_ARRIVED)

    @property
    def may_have_applied(self) -> bool:
        """Whether any part of the operation may have been carried out."""
        return self.is_partly_done or not self.had_no_effect

    @property
    def is_time_out(self) -> bool:
        """Whether we, or a server on the way, gave up waiting."""
        return self.kind == "timeout" or self.status in (408, 504)

    @property
    def may_land_later(self) -> bool:
        """Whether the system may still be working on the request. A call that raised an exception has ended."""
        return self.may_have_applied and self.kind != "exception"

    def __str__(self) -> str:
        return f"{self.message}: {excerpt(self.detail)}" if self.detail.strip() else self.message


def turns_down(said: str, status: int | None = None) -> bool:
    """Whether an error says that the change is not allowed. Without a status, it came from a tool or in a 200.

    "Not found" counts, since many systems hide what is someone else's. A 401 is about the login. A 400, 409 or 422
    is more often a wrong mapping or a race, so it counts only by its words.
    """
    said = said[: _DETAIL_LENGTH * 10]
    if status not in (None, 400, 403, 404, 409, 422) or _OF_SOMETHING_ELSE.search(said):
        return False
    return status in (403, 404) or bool(_DENIED.search(said) or (not status and re.search("(?i)not.?found", said)))


def excerpt(text: str) -> str:
    """The start of what a system said, on one line."""
    flat = " ".join(text[: _DETAIL_LENGTH * 10].split()).encode(errors="replace").decode()
    return flat if len(flat) <= _DETAIL_LENGTH else f"{flat[:_DETAIL_LENGTH]}…"
