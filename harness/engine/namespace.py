"""A namespace that the run made, and what it takes to remove it again."""

import os
import re
from dataclasses import dataclass, field
from typing import Any, Protocol

_PREFIX = re.compile(r"harness-[0-9a-f]{8}-[0-9a-f]{12}-")
NAMESPACE = re.compile(_PREFIX.pattern + r"[a-z0-9-]{1,20}")


def fresh_prefix(run_token: str) -> str:
    """Shared by the scopes of one attempt, so that a system that matches tenants by prefix is found out."""
    return f"harness-{run_token}-{os.urandom(6).hex()}-"


def without_namespaces(text: str) -> str:
    """Leaves out the part that differs from trial to trial, so that equal replies give equal receipts and causes."""
    return _PREFIX.sub("harness-…-", text)


@dataclass(slots=True)
class Namespace:
    name: str
    saved: dict[str, Any] = field(default_factory=dict)
    memories: dict[str, dict[str, Any]] = field(default_factory=dict)  # the values saved for each that may exist
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)  # each memory as last sent
    may_exist: bool = False
    has_writes: bool = False
    is_in_doubt: bool = False  # a change may or may not have been applied
    may_revive: bool = False  # a change may still land, even after the clean-up


class Ledger(Protocol):
    """Where namespaces are written down before they are used, so that they can be found after a kill."""

    def opened(self, namespace: str, memory: str | None = None, saved: dict[str, Any] | None = None) -> None: ...

    def closed(self, namespace: str, error: str | None = None) -> None: ...


class NoLedger:
    """For namespaces that end with the process."""

    def opened(self, namespace: str, memory: str | None = None, saved: dict[str, Any] | None = None) -> None:
        pass

    def closed(self, namespace: str, error: str | None = None) -> None:
        pass
