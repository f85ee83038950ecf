"""Removes the run's namespaces, and keeps account of those that would not go."""

from typing import Any

from harness.contract.trial import Event
from harness.replay.namespace import Ledger, Namespace
from harness.replay.sender import Sender
from harness.transport.adapter import Context
from harness.transport.failure import Failure

_DEAD_AFTER = 3


class Cleaner:
    def __init__(self, sender: Sender, ledger: Ledger, retries: int) -> None:
        self._sender, self._ledger, self._retries = sender, ledger, retries
        self._pending: list[Namespace] = []
        self._proven_ops: set[str] = set()

    def clean(self, namespace: Namespace, event: Event, *, is_patient: bool = True) -> None:
        """Never raises Failure. A namespace in doubt is removed again at the end: a late write could revive it."""
        was_in_doubt = namespace.is_in_doubt
        failure = self._remove(namespace, event, self._retries if is_patient else 0)
        if failure or was_in_doubt:
            self._pending.append(namespace)
        if failure or not was_in_doubt:
            self._ledger.closed(namespace.name, str(failure) if failure else None)

    def adopt(self, namespace: Namespace) -> None:
        """Adds a namespace that an earlier process left behind."""
        self._pending.append(namespace)

    def finish(self) -> dict[str, str]:
        """One more try for each namespace that is still there. Returns those that stay, with the reasons."""
        leftovers: dict[str, str] = {}
        pending, self._pending = self._pending, []
        failure, misses = None, 0
        for namespace in pending:
            if misses < _DEAD_AFTER:
                event: Event = {"attempt": 0, "op": "cleanup", "status": "not-done", "ms": 0}
                failure = self._remove(namespace, event, 0 if self._sender.stop.reason else self._retries)
                misses = misses + 1 if failure and failure.is_transient and failure.kind != "server-error" else 0
            self._ledger.closed(namespace.name, str(failure) if failure else None)
            if failure:
                leftovers[namespace.name] = str(failure)
                self._sender.log.info("left behind", namespace=namespace.name, cause=str(failure))
        return leftovers

    def _remove(self, namespace: Namespace, event: Event, retries: int) -> Failure | None:
        try:
            if namespace.may_exist and not self._wipe(namespace, event, retries):
                self._delete_each(namespace, event, retries)
        except Failure as failure:
            event["error"] = str(failure)
            event["status"] = "maybe-done" if failure.may_have_applied else "not-done"
            return failure
        finally:
            self._sender.adapter.release(namespace.name)
        event["status"] = "done"
        event.pop("error", None)
        return None

    def _wipe(self, namespace: Namespace, event: Event, retries: int) -> bool:
        """False if the adapter has no such operation."""
        if self._sender.offers("cleanup"):
            try:
                self._send("cleanup", namespace, {}, Context(dict(namespace.saved), _forget), event, retries)
            except Failure as failure:
                if failure.kind != "unsupported":
                    raise
            else:
                return True
        return False

    def _delete_each(self, namespace: Namespace, event: Event, retries: int) -> None:
        if namespace.memories and not self._sender.offers("delete"):
            raise Failure("unsupported", "the adapter has neither 'cleanup' nor 'delete'")
        first, total = None, 0.0
        for memory, saved in list(namespace.memories.items()):
            context = Context(namespace.saved | saved, _forget, namespace.fields.get(memory))
            try:
                self._send("delete", namespace, {"id": memory}, context, event, retries)
            except Failure as failure:
                first = first or failure
                if failure.kind in ("unreachable", "timeout", "hung", "stopped", "unsupported"):
                    break
            else:
                total += event["ms"]
                if not namespace.is_in_doubt:
                    del namespace.memories[memory]
        if first:
            raise first
        event["ms"] = round(total, 2)

    def _send(
        self, op: str, namespace: Namespace, fields: dict[str, Any], context: Context, event: Event, retries: int
    ) -> None:
        try:
            self._sender.send(op, namespace, fields, context, event, retries=retries, is_cleanup=True)
            self._proven_ops.add(op)
        except Failure as failure:
            # "Not found" may also mean a wrong path, so it counts as gone only with a reason to believe it.
            may_be_gone = namespace.is_in_doubt or not namespace.has_writes or op in self._proven_ops
            if failure.status not in (404, 410) or not may_be_gone:
                raise


def _forget(_saved: dict[str, Any]) -> None:
    """What a clean-up saves serves only its own later requests."""
