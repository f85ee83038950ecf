"""A namespace that the run made, and what it takes to remove it again."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from harness.contract.trial import NamespaceStatus
from harness.transport.tracing import Trace, current_trace

_PREFIX = re.compile(r"harness-[0-9a-f]{8}-[0-9a-f]{12}-")
NAMESPACE = re.compile(_PREFIX.pattern + r"[a-z0-9-]{1,20}")


def fresh_names(run_token: str) -> Callable[[str], str]:
    """Names each scope's namespace. All share one prefix, which exposes a system that matches tenants by prefix."""
    prefix = f"harness-{run_token}-{os.urandom(6).hex()}-"
    return lambda scope: prefix + scope


def without_namespaces(text: str) -> str:
    """Leaves out the part that differs from trial to trial, so that equal replies give equal receipts and causes."""
    return _PREFIX.sub("harness-…-", text)


@dataclass(slots=True)
class Namespace:
    """Its status and flags change only through the methods below, each named after what happened to it."""

    name: str
    saved: dict[str, Any] = field(default_factory=dict)
    memories: dict[str, dict[str, Any]] = field(default_factory=dict)  # the values saved for each that may exist
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)  # each memory as last sent
    sent: list[str] = field(default_factory=list)  # the op of each try. Racing writes can safely append to a list
    trace: Trace = field(default_factory=current_trace, compare=False)  # of its trial, so that a late clean-up is in it
    status: NamespaceStatus = "unused"
    is_erased: bool = False  # a step removed the whole tenant, and nothing has been written to it since
    may_revive: bool = False  # a change may still land, and so bring it back after its clean-up
    may_be_wiped_later: bool = False  # a clean-up may still land, and so erase what the next user of this name writes

    @property
    def may_exist(self) -> bool:
        return self.status != "unused"

    @property
    def may_be_missing(self) -> bool:
        """Whether "not found" is believable. If it surely holds memories, that more likely means a wrong path."""
        return self.status not in ("written", "not-found")

    def save(self, ledger: "Ledger", memory: str | None, values: dict[str, Any]) -> None:
        """Keeps what a reply gave for later requests, about one memory or about the whole namespace."""
        (self.saved if memory is None else self.memories[memory]).update(values)
        ledger.opened(self.name, memory, values)

    def wipe_unconfirmed(self) -> None:
        """A clean-up was sent, and nothing shows that it is over."""
        self.may_be_wiped_later = True

    def created(self) -> None:
        """A request that changes something went through."""
        if self.status == "unused":
            self.status = "created"

    def written(self) -> None:
        """A memory was stored, edited or deleted."""
        self.is_erased = False
        if self.status != "in-doubt":
            self.status = "written"

    def erased(self) -> None:
        """A step removed all of its memories, and perhaps the tenant itself."""
        self.is_erased = True
        if self.status == "written":
            self.status = "created"

    def doubted(self, *, may_land_later: bool = False) -> None:
        """A change may or may not have been applied."""
        self.status = "in-doubt"
        self.may_revive |= may_land_later

    def failure_was_final(self) -> None:
        """The system said that a change had failed, and has taken it since. So the first try will not land later."""
        self.may_revive = False

    def left_unsettled(self) -> None:
        """Its trial ended while the system may still have been taking in a change."""
        self.may_revive |= self.may_exist

    def not_found(self) -> None:
        """The system answered a clean-up with "not found", though memories were written."""
        self.status = "not-found"

    def given_up(self) -> None:
        """It may hold someone else's memories, so it is not ours to remove."""
        self.status, self.may_revive = "unused", False

    def inherited(self, last_status: NamespaceStatus | None) -> None:
        """An earlier process left it behind. It may never have been made, or may have been removed by hand since."""
        self.status = "not-found" if last_status == "not-found" else "in-doubt"


class Ledger(Protocol):
    """Where namespaces are written down before they are used, so that they can be found after a kill."""

    def opened(self, namespace: str, memory: str | None = None, saved: dict[str, Any] | None = None) -> None: ...

    def closed(self, namespace: Namespace, error: str | None = None) -> None: ...


class NoLedger:
    """A ledger that writes nothing, for namespaces that end with the process."""

    def opened(self, namespace: str, memory: str | None = None, saved: dict[str, Any] | None = None) -> None:
        pass

    def closed(self, namespace: Namespace, error: str | None = None) -> None:
        pass
