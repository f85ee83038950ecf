"""What the runner knows of any adapter."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from harness.core.protocol import Reply, Request
from harness.transport.deadline import Deadline
from harness.transport.secrets import Secrets

DEFAULT_TIMEOUT = 60.0
HTTP_CONCURRENCY = 8

# One try of an operation. Called again after a failure, it goes on from the request that failed.
Try = Callable[[Deadline], Reply | None]

# Told of each exchange, as text with secrets hidden: what was sent, then what came back.
Watcher = Callable[[str, str], None]


@dataclass(frozen=True, slots=True)
class Context:
    """What an operation needs beside its request."""

    saved: dict[str, Any]  # by setup for the namespace, and by earlier operations on this memory
    save: Callable[[dict[str, Any]], None]  # called before a newly saved value is used
    previous: dict[str, Any] | None = None


@dataclass(frozen=True)
class Overrides:
    """What the command line says, which outranks the adapter."""

    url: str | None = None
    concurrency: int | None = None
    timeout: float | None = None


@dataclass
class Traits:
    name: str
    target: str | None = None  # the service's address, without credentials
    concurrency: int = 1
    timeout: float = DEFAULT_TIMEOUT
    settle_delay: float = 0
    ops: frozenset[str] = frozenset()
    supports: frozenset[str] = frozenset()
    unsent: dict[str, str] = field(default_factory=dict)  # features that are claimed, and the field that never goes out
    actions: frozenset[str] | None = None  # None if only trying will tell
    known_failures: dict[str, dict[str, Any]] = field(default_factory=dict)
    fingerprint: str = ""  # changes with anything in the adapter file that could change a verdict
    secrets: Secrets = field(default_factory=Secrets)
    watcher: Watcher | None = None

    def can(self, feature: str) -> bool:
        is_claimed = feature in self.supports and feature not in self.unsent
        return is_claimed and (feature != "concurrent-writes" or self.concurrency > 1)


class Adapter(Protocol):
    traits: Traits

    def prepare(self, request: Request, context: Context) -> Try: ...

    def release(self, namespace: str) -> None:
        """Frees whatever the transport itself holds for a namespace."""

    def close(self) -> None: ...
