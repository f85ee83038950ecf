"""The ways in which an operation can go wrong. None of them says anything about the memory."""

from typing import Literal

FailureKind = Literal[
    "unreachable",  # no connection
    "throttled",  # 429
    "unavailable",  # 502, 503, 504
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
    "hung",  # the adapter's only thread is lost
    "stopped",  # the run is ending
]

_WITHOUT_EFFECT = {"unreachable", "throttled", "certificate", "rejected", "unsupported", "unsafe"}
_TRANSIENT = {"unreachable", "throttled", "unavailable", "server-error", "timeout", "reset"}
_DETAIL_LENGTH = 300


class Failure(Exception):
    """`message` reads the same whenever the cause is the same. `detail` is whatever the system said, in full.

    It is cut short only by `excerpt`, after secrets are hidden, since half a secret would no longer be found.
    """

    def __init__(
        self,
        kind: FailureKind,
        message: str,
        detail: str = "",
        *,
        status: int | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message)
        self.kind, self.message, self.detail = kind, message, detail
        self.status, self.retry_after = status, retry_after
        self.is_transient = kind in _TRANSIENT
        self.can_resend = kind in _WITHOUT_EFFECT  # also set for a read, and for an idempotent request
        self.may_have_applied = kind not in _WITHOUT_EFFECT  # also set once an earlier request has gone through

    @property
    def may_land_later(self) -> bool:
        """Whether the system may still be at work on the request. A call that raised has ended."""
        return self.may_have_applied and self.kind != "exception"

    def __str__(self) -> str:
        return f"{self.message}: {excerpt(self.detail)}" if self.detail.strip() else self.message


def excerpt(text: str, length: int = _DETAIL_LENGTH) -> str:
    flat = " ".join(text[: length * 10].split()).encode(errors="replace").decode()
    return flat if len(flat) <= length else f"{flat[:length]}…"
