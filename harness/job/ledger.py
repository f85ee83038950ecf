"""Keeps the runner's namespaces in a journal, and takes over those that an earlier process left there."""

from typing import Any

from harness.engine.namespace import NAMESPACE, Namespace
from harness.results.journal import Journal, Leftover
from harness.results.journal_format import Closed, Opened
from harness.transport.secrets import Secrets


class JournalLedger:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.error: OSError | None = None

    def opened(self, namespace: str, memory: str | None = None, saved: dict[str, Any] | None = None) -> None:
        record: Opened = {"type": "namespace", "namespace": namespace}
        if memory is not None:
            record["memory"] = memory
        if saved:
            record["saved"] = saved
        self._journal.append(record)

    def closed(self, namespace: Namespace, error: str | None = None) -> None:
        record: Closed = {"type": "cleanup", "namespace": namespace.name}
        if error:
            record["error"], record["status"] = error, namespace.status
        try:
            self._journal.append(record)
        except OSError as failure:  # a full disk must not keep the other namespaces from being removed
            self.error = failure


def revive(leftovers: dict[str, Leftover], secrets: Secrets) -> list[Namespace]:
    """Takes only names that a run could have made, so an edited journal cannot aim a clean-up at others' data."""
    namespaces = []
    for name, leftover in leftovers.items():
        if NAMESPACE.fullmatch(name):
            memories = secrets.reveal_in(leftover.memories)
            fields = {memory: saved.pop("previous") for memory, saved in memories.items() if "previous" in saved}
            namespace = Namespace(name, secrets.reveal_in(leftover.saved), memories, fields)
            namespace.inherited(leftover.status)
            namespaces.append(namespace)
    return namespaces
