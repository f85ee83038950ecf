"""Removes the run's namespaces, and keeps track of those that could not be removed."""

from collections.abc import Container
from dataclasses import replace
from typing import Any

from harness.contract.trial import Event
from harness.engine.lookout import Lookout
from harness.engine.namespaces import Ledger, Namespace
from harness.engine.recovery import is_transient, says_it_is_gone
from harness.engine.sender import Sender, unrecorded_event
from harness.engine.tenant_locks import TenantLocks
from harness.transport.adapter import Context
from harness.transport.failure import NOT_FOUND, Failure

_IN_A_ROW = 3  # `finish` stops retrying after this many transient failures in a row, and sending after as many silences
# After a failure of these kinds, more requests would be slow, or would add to the system's load.
_SILENCES = ("unreachable", "timeout", "throttled", "hung", "stopped")
_UNNAMED = (
    "the reply that would have named it was lost, or its token is on another machine. If it exists, remove it by hand"
)


class Cleaner:
    def __init__(self, sender: Sender, ledger: Ledger, retries: int) -> None:
        self._sender, self._ledger, self._retries = sender, ledger, retries
        self.lookout, self.locks = Lookout(sender), TenantLocks(sender)  # for lent tenants
        self._pending: list[Namespace] = []  # left for `finish`
        self._removed_once: set[str] = set()  # the names of those among them that `finish` only removes again

    def clean(self, namespace: Namespace, event: Event, *, is_patient: bool = True) -> None:
        """Removes a namespace, and never raises Failure. If a late write could revive it, `finish` removes it again."""
        failure = self._remove(namespace, event, self._retries if is_patient else 0)
        may_revive = namespace.may_revive
        if failure or may_revive:
            self._pending.append(namespace)
        if failure or not may_revive:
            self._ledger.closed(namespace, str(failure) if failure else None)
        else:
            self._removed_once.add(namespace.name)

    def withdraw(self, tenant: Namespace) -> bool:
        """Deletes our memories one by one, and says whether that worked. Nothing will wipe the tenant afterwards."""
        try:
            self._delete_each(tenant, unrecorded_event("cleanup"), self._retries)
        except Failure:
            return False
        finally:
            tenant.given_up()
            self._ledger.closed(tenant)
        return True

    def take_over(self, names: Container[str]) -> list[Namespace]:
        """Returns the namespaces with these names that were left for `finish`. The caller has to clean them up."""
        taken = [it for it in self._pending if it.name in names]
        self._pending = [it for it in self._pending if it.name not in names]
        return taken

    def is_pending(self, namespace: Namespace) -> bool:
        """Whether it is left for `finish`, because its clean-up failed or has to be repeated."""
        return any(pending is namespace for pending in self._pending)

    def adopt(self, namespace: Namespace) -> None:
        """Leaves a namespace for `finish`, such as one that an earlier process left behind."""
        self._pending.append(namespace)

    def finish(self) -> dict[str, str]:
        """Tries once more to remove each namespace that is left. Returns those that stay, with the reasons."""
        leftovers: dict[str, str] = {}
        pending, self._pending = self._pending, []
        failure, misses, silences = None, 0, 0
        for namespace in pending:
            if silences < _IN_A_ROW:  # otherwise it is left untried, with the last failure as the reason
                # Waiting to retry each of a thousand namespaces would take longer than the run did.
                retries = 0 if self._sender.stop.reason or misses >= _IN_A_ROW else self._retries
                failure = self._remove(namespace, unrecorded_event("cleanup"), retries)
                if failure and namespace.name in self._removed_once and says_it_is_gone(failure):
                    failure = None
                misses = misses + 1 if failure and is_transient(failure) else 0
                silences = silences + 1 if failure and failure.kind in _SILENCES else 0
            self._ledger.closed(namespace, str(failure) if failure else None)
            if failure:
                leftovers[namespace.name] = str(failure)
                self._sender.log.info("left behind", namespace=namespace.name, cause=str(failure))
        self.locks.release()
        return leftovers

    def _remove(self, namespace: Namespace, event: Event, retries: int) -> Failure | None:
        try:
            if namespace.may_exist and namespace.name in self._sender.traits.pool:
                self._empty_lent(namespace, event, retries)
            elif namespace.may_exist and not self._wipe(namespace, event, retries):
                self._delete_each(namespace, event, retries)
        except Failure as caught:
            failure = _explained(caught, namespace)
            event["error"] = str(failure)
            event["status"] = "maybe-done" if failure.may_have_applied else "not-done"
            return failure
        finally:
            self._sender.adapter.release(namespace.name)
        if not namespace.may_revive:
            self._sender.traits.secrets.retire(namespace.name)
        event["status"] = "done"
        event.pop("error", None)
        return None

    def _empty_lent(self, tenant: Namespace, event: Event, retries: int) -> None:
        """A lent tenant is used again, so its wipe has to be seen to land."""
        self.locks.hold()
        shows_a_memory = self.lookout.shows_a_memory(tenant, retries)
        if not self._wipe(tenant, event, retries):
            self._delete_each(tenant, event, retries)
        if shows_a_memory:
            self.lookout.wait_until_empty(tenant, retries)
        else:
            tenant.wipe_unconfirmed()

    def _wipe(self, namespace: Namespace, event: Event, retries: int) -> bool:
        """Sends `cleanup`. Returns False if the adapter has no such operation."""
        if self._sender.offers("cleanup"):
            try:
                self._send("cleanup", namespace, {}, Context(dict(namespace.saved)), event, retries)
            except Failure as failure:
                if failure.kind != "unsupported":
                    raise
            else:
                return True
        return False

    def _delete_each(self, namespace: Namespace, event: Event, retries: int) -> None:
        stored = {memory: saved for memory, saved in namespace.memories.items() if saved.get("remoteIds") != []}
        if stored and not self._sender.offers("delete"):
            raise Failure("unsupported", "the adapter has neither 'cleanup' nor 'delete'")
        first, total = None, 0.0
        for memory, saved in stored.items():
            previous = namespace.fields.get(memory)
            fields = {"id": memory} | ({"actor": previous["actor"]} if previous and "actor" in previous else {})
            context = Context(namespace.saved | saved, previous=previous)
            try:
                self._send("delete", namespace, fields, context, event, retries)
            except Failure as failure:
                first = first or failure
                if failure.kind in (*_SILENCES, "unsupported"):
                    break
            else:
                total += event["ms"]
                if not namespace.may_revive:
                    del namespace.memories[memory]
        if first:
            raise first
        event["ms"] = round(total, 2)

    def _send(
        self, op: str, namespace: Namespace, fields: dict[str, Any], context: Context, event: Event, retries: int
    ) -> None:
        try:
            self._sender.send(op, namespace, fields, context, event, retries=retries, is_cleanup=True)
        except Failure as failure:
            if failure.status not in NOT_FOUND:
                raise
            # "Not found" may also mean a wrong path, so it counts as gone only with a reason to believe it.
            if not namespace.may_be_missing and op not in self._sender.proven:
                namespace.not_found()
                raise


def _explained(failure: Failure, namespace: Namespace) -> Failure:
    if failure.kind == "unsafe" and namespace.status == "in-doubt":
        return replace(failure, detail=_UNNAMED)
    return replace(failure, message="the time for cleaning up ran out") if failure.kind == "stopped" else failure
