"""Keeps the runner's namespaces in a journal, and takes over those that an earlier process left there."""

from typing import Any

from harness.engine.namespace import NAMESPACE, Namespace
from harness.job import vault
from harness.results.journal import Journal, Leftover
from harness.results.journal_format import Closed, Opened
from harness.transport.adapter import Traits
from harness.transport.secrets import is_hidden


class JournalLedger:
    def __init__(self, journal: Journal, traits: Traits) -> None:
        self._journal, self._secrets, self._pool = journal, traits.secrets, traits.pool
        self._in_vault: set[str] = set()
        self.error: OSError | None = None

    def opened(self, namespace: str, memory: str | None = None, saved: dict[str, Any] | None = None) -> None:
        record: Opened = {"type": "namespace", "namespace": namespace}
        if memory is not None:
            record["memory"] = memory
        if saved:
            record["saved"] = hidden = self._secrets.hide_in(saved)
            if hidden != saved and self._secrets.reveal_in(hidden) != saved:
                vault.keep(namespace, memory, saved)
                self._in_vault.add(namespace)
        self._journal.append(record)

    def closed(self, namespace: Namespace, error: str | None = None) -> None:
        record: Closed = {"type": "cleanup", "namespace": namespace.name}
        if error:
            record["error"], record["status"] = error, namespace.status
        elif namespace.name in self._in_vault:
            vault.discard(namespace.name)
        try:
            self._journal.append(record)
        except OSError as failure:  # a full disk must not keep the other namespaces from being removed
            self.error = failure

    def revive(self, leftovers: dict[str, Leftover]) -> list[Namespace]:
        """Takes only names that a run could have made or been lent, so an edited journal cannot aim at others' data."""
        return [
            self._revived(name, leftover)
            for name, leftover in leftovers.items()
            if NAMESPACE.fullmatch(name) or name in self._pool
        ]

    def _revived(self, name: str, leftover: Leftover) -> Namespace:
        if kept := vault.kept_for(name):
            self._in_vault.add(name)

        def restored(memory: str | None, journalled: dict[str, Any]) -> dict[str, Any]:
            """A value that is still hidden is dropped, so that a request that needs it is not sent."""
            values = {key: value for key, value in self._secrets.reveal_in(journalled).items() if not is_hidden(value)}
            for key, value in kept.get(memory, {}).items():
                if key not in values:
                    self._secrets.add_issued(name, key, value)
                    self._secrets.add_from_reply(name, value)
            return values | kept.get(memory, {})

        memories = {memory: restored(memory, saved) for memory, saved in leftover.memories.items()}
        fields = {memory: saved.pop("previous") for memory, saved in memories.items() if "previous" in saved}
        namespace = Namespace(name, restored(None, leftover.saved), memories, fields)
        namespace.inherited(leftover.status)
        return namespace
