"""What the runner knows of any adapter."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Protocol

from harness.contract.protocol import ModelLine, Reply, Request, cut_short
from harness.text.display import counted
from harness.transport.adapter_code import AdapterCode
from harness.transport.deadline import Deadline
from harness.transport.failure import Failure
from harness.transport.secrets import Secrets
from harness.transport.service_clock import ServiceClock
from harness.transport.split_secrets import hide_in_body

DEFAULT_TIMEOUT = 60.0
HTTP_CONCURRENCY = 8

# One try of an operation. Called again after a failure, it goes on from the request that failed.
# A change returns nothing, unless the system has only queued it. Then `partial` holds the sign of that.
Try = Callable[[Deadline], Reply | None]
StepTest = Callable[[dict[str, Any]], bool]  # it is given the fields of a step

_is_watched = ContextVar("is_watched", default=True)


@contextmanager
def unwatched() -> Iterator[None]:
    """No watcher sees this thread's exchanges meanwhile. It is for replies that may hold someone else's data."""
    token = _is_watched.set(False)
    try:
        yield
    finally:
        _is_watched.reset(token)


class Watcher(Protocol):
    """A watcher is told what passes between the harness and the system, with secrets hidden."""

    def exchanged(self, sent: str, reply: str) -> None: ...

    def understood(self, meaning: str) -> None:
        """What the last reply was taken for, such as "done" or "3 hits"."""


@dataclass(frozen=True, slots=True)
class Context:
    """What an operation needs beside its request."""

    saved: dict[str, Any]  # by setup for the namespace, and by earlier operations on this memory
    # Called before a newly saved value is used. By default such a value serves only the operation's own requests.
    save: Callable[[dict[str, Any]], None] = lambda _values: None
    previous: dict[str, Any] | None = None
    is_under_fault: bool = False  # the harness is making the system's model fail


@dataclass(frozen=True)
class Overrides:
    """What the command line says, which outranks the adapter."""

    url: str | None = None
    concurrency: int | None = None
    timeout: float | None = None
    needs_read: bool = True  # False for the doctor, which proposes a `read` for a probe that has none
    constructs: bool = True  # False for a dry run, which only inspects a Python adapter's class


@dataclass
class Traits:
    """What an adapter can do, and the settings with which it is run."""

    name: str
    target: str | None = None  # the service's address, without credentials
    trace_link: str | None = None  # where a trace can be seen, with `{{traceId}}` in the place of its id
    concurrency: int = 1
    timeout: float = DEFAULT_TIMEOUT
    settle_delay: float = 0
    second_look: float | None = None  # seconds to wait before a failed probe is asked once more, for its diagnosis
    brief: bool | str = True  # whether to ask for a brief answer when prose leaves doubt, or the sentence to ask with
    pool: tuple[str, ...] = ()  # the tenants that are lent to this process. Without any, it makes its own
    ops: frozenset[str] = frozenset()
    supports: frozenset[str] = frozenset()
    unsent: dict[str, str] = field(default_factory=dict)  # why each of these claimed features cannot be tested
    sent_fields: dict[str, frozenset[str]] | None = None  # by operation of an adapter file. None if all are sent
    lacks: frozenset[str] = frozenset()  # the parts of `members` that the system does not promise
    cannot_take: dict[str, StepTest] = field(default_factory=dict)  # each kind of unsupported step, by its description
    leaves: str | None = None  # what the system keeps of a namespace after clean-up
    erases_members: bool = True  # whether its `erase`, if it has one, can take one member
    erases_tenants: bool = True  # and whether it can take a whole tenant. If not, `cleanup` serves
    list_numbers: frozenset[int] = frozenset()  # written into the requests of `list`, so each may be a limit
    may_decline: bool = True  # "not implemented" is a harmless answer to an optional operation
    own_fields: frozenset[str] = frozenset()  # fields of a reply that do not have their conventional meaning
    actions: frozenset[str] | None = None  # the actions that it knows, or None if it does not say
    guessed: frozenset[str] = frozenset()  # in a dry run, the attributes that a Python class sets on its instance
    known_failures: dict[str, dict[str, Any]] = field(default_factory=dict)
    fingerprint: str = ""  # changes with anything in the adapter's file, variables or code that could change a verdict
    code: AdapterCode | None = None  # None if the system runs elsewhere
    model: ModelLine | None = None  # if the system's model calls can be given faults
    secrets: Secrets = field(default_factory=Secrets)
    clock: ServiceClock = field(default_factory=ServiceClock)
    watcher: Watcher | None = None

    def learn_secrets(self, request: Mapping[str, Any], reply: object) -> None:
        """A service hands out a tenant's credentials in its reply to `setup`. Call this before the reply is shown."""
        if request["op"] == "setup":
            self.secrets.add_from_reply(request["namespace"], reply)

    def show_exchange(self, sent: object, reply: str) -> None:
        """Tells the watcher, if there is one, what was sent and what came back."""
        if self.watcher and _is_watched.get():
            self.watcher.exchanged(self.secrets.hide(str(sent)), hide_in_body(reply, self.secrets))

    def show_failure(self, sent: object, failure: Failure) -> None:
        self.show_exchange(sent, f"{failure.message} {failure.detail}")
        self.took_reply_for(failure)

    def took_reply_for(self, meaning: str | Failure | Reply | None) -> None:
        """Tells the watcher, if there is one, what the reply meant. None means only that the request is done."""
        if self.watcher and _is_watched.get():
            self.watcher.understood(self.secrets.hide(_in_words(meaning)))

    def can(self, feature: str) -> bool:
        if feature == "model-faults":
            return self.model is not None
        is_claimed = feature in self.supports and feature not in self.unsent
        return is_claimed and (feature != "concurrent-writes" or self.concurrency > 1)


class Adapter(Protocol):
    traits: Traits

    def prepare(self, request: Request, context: Context) -> Try: ...

    def release(self, namespace: str) -> None:
        """Frees whatever the transport itself holds for a namespace."""

    def close(self) -> None: ...


def fingerprint_of(settings: dict[str, Any], code: bytes = b"") -> str:
    """A short digest of an adapter's settings and code. It is empty if there are none.

    The number before the dot names the method. Two fingerprints can be compared only if they share it.
    """
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode() + code).hexdigest()
    return f"2.{digest[:20]}" if settings or code else ""


def _in_words(meaning: str | Failure | Reply | None) -> str:
    if isinstance(meaning, Failure):
        return f"no evidence ({meaning.message.removeprefix('unreadable reply: ')})"
    if not isinstance(meaning, dict):
        return meaning or "done"
    if meaning.keys() == {"partial"}:
        return f"only queued ({meaning['partial']})"
    parts = ["an answer"] if "answer" in meaning else []
    parts += [counted(len(meaning["hits"]), "hit")] if "hits" in meaning else []
    cut = f", and cut short ({sign})" if (sign := cut_short(meaning)) else ""
    return (" and ".join(parts) or ", ".join(meaning)) + cut
