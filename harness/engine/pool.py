"""Lends out the tenants of an adapter's `pool`. They are real, so one is used only when it is seen to be empty.

A tenant is written to the ledger only after that. So neither the end of the run nor `clean` wipes someone else's data.
"""

import threading
from collections import deque
from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import replace

from harness.contract.protocol import Hit
from harness.contract.trial import verdict_on
from harness.engine.attempt import Attempt
from harness.engine.cleaner import Cleaner
from harness.engine.namespaces import Ledger, Namespace
from harness.engine.recovery import is_transient
from harness.engine.sender import Sender, unrecorded_event
from harness.engine.writes import spaced_words
from harness.text.display import counted
from harness.text.matching import normalise
from harness.transport.adapter import Context
from harness.transport.deadline import TICK
from harness.transport.failure import Failure

_ALREADY_THERE = 409
_SAME_WORD = 4  # letters. Shorter words are too common to show where a text comes from
_HOW_TO_EMPTY = "If a killed run left them, `harness clean RUN` removes them. Otherwise empty it by hand"
_BLIND_PROBE = "the adapter has no 'list', and no probe for everything finds a memory that was just written"
_BLIND_LIST = "the adapter's 'list' does not show a memory that was just written"
_STRANGER = Failure("shared-tenant", "its tenant held memories that it did not write. Is another run using the pool?")
_UNSTEADY = Failure("shared-tenant", "its tenant lost or gained memories meanwhile. Is another run using the pool?")


class Pool:
    def __init__(self, sender: Sender, cleaner: Cleaner, ledger: Ledger, retries: int) -> None:
        self._sender, self._cleaner, self._ledger, self._retries = sender, cleaner, ledger, retries
        self._lookout = cleaner.lookout
        self._free = deque(sender.traits.pool)  # the one that has rested longest comes first
        self._retired: dict[str, str] = {}  # with the reasons
        self._waiting: deque[object] = deque()
        self._changed = threading.Condition()
        self._first_steps = threading.Lock()  # for what one worker does for all: old tenants' clean-up, and the canary
        self._has_begun = False
        self._is_blind = False  # nothing shows what a tenant holds
        self._is_shared = False  # someone else has been at the tenants during this run

    def lend(self, scopes: Collection[str], held: Collection[str], scope: str) -> dict[str, Namespace]:
        """Waits for empty tenants, set up, for `scope` and those of `scopes` that are not `held`. Raises Failure.

        It takes all or none, so two trials cannot each hold a tenant that the other is waiting for.
        Only the doctor, which plays alone, asks for more later.
        """
        wanted = [it for it in dict.fromkeys([scope, *scopes]) if it not in held]
        self._begin()
        while True:
            names = self._reserve(len(wanted), len(held))
            ready: list[Namespace] = []
            try:
                with self._sender.turns.in_company():
                    ready.extend(tenant for name in names if (tenant := self._open_or_retire(name)))
            finally:
                if len(ready) < len(names):
                    with self._sender.turns.in_company():
                        for tenant in ready:
                            self._cleaner.clean(tenant, unrecorded_event("cleanup"))
                    self.give_back(ready)
                    self._set_free([name for name in names if all(name != tenant.name for tenant in ready)])
            if len(ready) == len(names):
                return dict(zip(wanted, ready, strict=True))

    def inspect(self, attempt: Attempt, retries: int) -> None:
        """Looks for signs of someone else in an attempt's tenants. Call it before they are cleaned up."""
        for tenant in attempt.namespaces.values():
            try:
                self._inspect(attempt, tenant, retries)
            except Failure:  # the look failed, so nothing shows that nobody else was there
                attempt.may_be_disturbed |= not attempt.cause and not self._sender.stop.reason

    def compare(self, first: Attempt, second: Attempt) -> None:
        """Discards the second attempt if the two differ as they would if someone else were using the tenants.

        A fault of the system comes back when a scenario is played again, and someone else's wipe does not.
        """
        has_vanished = first.has_failed and not second.has_failed and not second.cause
        self._is_shared |= has_vanished
        is_another_loss = second.has_failed and first.failed_steps.isdisjoint(second.failed_steps)
        if has_vanished or (second.may_be_disturbed and (self._is_shared or is_another_loss)):
            second.discard(_UNSTEADY)

    def give_back(self, tenants: Collection[Namespace]) -> None:
        """Clean them up before you call this."""
        for tenant in tenants:
            self._retire_if_unclean(tenant)
        self._set_free([tenant.name for tenant in tenants])

    def _begin(self) -> None:
        self._cleaner.locks.hold()
        with self._first_steps:
            if not self._has_begun:
                self._has_begun = True
                for tenant in self._cleaner.take_over(self._sender.traits.pool):  # left by the run that is resumed
                    self._cleaner.clean(tenant, unrecorded_event("cleanup"))
                    self._retire_if_unclean(tenant)
                with self._changed:
                    self._free = deque(name for name in self._free if name not in self._retired)

    def _reserve(self, count: int, held: int) -> list[str]:
        """First come, first served, so that a trial that needs several is not passed over for ever."""
        ticket = object()
        with self._changed:
            self._waiting.append(ticket)
            try:
                while True:
                    self._sender.stop.check()
                    if self._is_blind:
                        raise self._blindness()
                    if count + held > len(self._sender.traits.pool) - len(self._retired):
                        raise self._too_few()
                    if self._waiting[0] is ticket and len(self._free) >= count:
                        return [self._free.popleft() for _ in range(count)]
                    self._changed.wait(TICK)
            finally:
                self._waiting.remove(ticket)
                self._changed.notify_all()

    def _too_few(self) -> Failure:
        if not self._retired:
            return Failure("unsupported", f"the pool has only {counted(len(self._sender.traits.pool), 'tenant')}")
        reasons = "; ".join(f"{name}: {reason}" for name, reason in self._retired.items())
        return Failure("no-tenant", "too few of the pool's tenants are left, because the others were retired", reasons)

    def _blindness(self) -> Failure:
        why = _BLIND_LIST if self._sender.offers("list") else _BLIND_PROBE
        return Failure("no-tenant", f"nothing shows whether a lent tenant is empty: {why}. Add a 'list' that works")

    def _open_or_retire(self, name: str) -> Namespace | None:
        """Raises Failure if the trouble is not this tenant's."""
        try:
            with self._first_steps if self._needs_canary() else nullcontext():  # one canary is enough
                tenant = None if self._is_blind else self._open(name)
                if tenant and self._needs_canary():
                    tenant = self._open(name) if self._prove_probes(tenant) else None
            if tenant:
                self._ledger.opened(name, None, tenant.saved)
            return tenant
        except Failure as failure:
            if is_transient(failure) or failure.kind in ("stopped", "hung"):
                raise
            self._retire(name, f"it could not be seen to be empty ({failure})")
            return None

    def _needs_canary(self) -> bool:
        """Whether only probes can look into a tenant, and none has been seen to find anything yet."""
        return not self._lookout.is_proven and not self._sender.offers("list")

    def _open(self, name: str) -> Namespace | None:
        """Sets the tenant up, unless it shows memories. The first look comes before that, as a set-up may reset it."""
        tenant, has_setup = Namespace(name), self._sender.offers("setup")
        try:
            hits: list[Hit] | None = self._lookout.look(tenant, self._retries)
        except Failure as failure:
            if not has_setup or (is_transient(failure) and failure.kind != "server-error"):
                raise
            hits = None  # it may need something that `setup` saves, such as the tenant's own id
        if has_setup and not hits:
            self._set_up(tenant)
            if hits is None or tenant.saved:
                hits = self._lookout.look(tenant, self._retries)
        if not hits:
            return tenant
        holds = "does not plainly answer that it has no memories" if self._lookout.reads_prose else "holds memories"
        self._retire(name, f"it {holds}, so it is left alone. {_HOW_TO_EMPTY}")
        self._sender.adapter.release(name)
        return None

    def _set_up(self, tenant: Namespace) -> None:
        context = Context({}, tenant.saved.update)
        try:
            self._sender.send("setup", tenant, {}, context, unrecorded_event("setup"), retries=self._retries)
        except Failure as failure:
            is_declined = failure.kind == "unsupported" and not self._sender.offers("setup")
            if not is_declined and failure.status != _ALREADY_THERE:
                raise replace(failure, message=f"setup: {failure.message}") from None

    def _prove_probes(self, tenant: Namespace) -> bool:
        """Checks that probes find a canary, or silence means nothing. Says whether the tenant can be used."""
        try:
            self._is_blind = not self._lookout.shows_canary(tenant, self._retries)
        except Failure as failure:
            if tenant.status == "in-doubt" or "write" in self._sender.proven:
                self._leave(tenant, f"a test of the probe failed there ({failure})")
                return False
            raise
        if self._is_blind:
            self._leave(tenant, self._blindness().message)
            return False
        self._ledger.opened(tenant.name, None, tenant.saved)
        self._cleaner.clean(tenant, unrecorded_event("cleanup"))
        self._retire_if_unclean(tenant)
        return tenant.name not in self._retired

    def _inspect(self, attempt: Attempt, tenant: Namespace, retries: int) -> None:
        lookout, own = self._lookout, _OwnTexts(attempt)
        live = [
            normalise(tenant.fields[memory]["text"])
            for memory, saved in tenant.memories.items()
            if saved.get("remoteIds") != [] and tenant.fields[memory].keys().isdisjoint(("expires", "appliesTo"))
        ]
        hits = lookout.look(tenant, retries)
        if not hits and tenant.may_exist and not lookout.is_proven and not lookout.shows_canary(tenant, retries):
            attempt.discard(self._blindness())
            self._leave(tenant, _BLIND_LIST)
            return

        def keeps_words() -> bool:
            """Whether the system stores this attempt's texts word for word. A canary shows it, if nothing has yet."""
            if own.may_be_summed_up:
                return False
            if lookout.keeps_words is None:
                lookout.shows_canary(tenant, retries)
            return bool(lookout.keeps_words)

        def has_stranger(shown: list[Hit]) -> bool:
            odd = [] if lookout.reads_prose else list(filter(own.has_a_new_word, shown))
            return bool(odd) and (any(map(own.shares_nothing, odd)) or keeps_words())

        if has_stranger(hits):
            self._is_shared = True
            attempt.discard(_STRANGER)
            self._leave(tenant, f"someone else has written memories to it, so it is not wiped. {_HOW_TO_EMPTY}")
            return
        if hits:
            lookout.is_proven = True
            tenant.created()  # even a question may have been remembered
        # Whenever someone else's wipe came, it took the oldest memory.
        is_oldest_gone = bool(live) and not any(live[0] in normalise(hit["text"]) for hit in hits)
        if attempt.has_failed:
            failed = (it for it in attempt.probes.values() if verdict_on(it) == "fail")
            replies = [it["reply"]["hits"] for it in failed if it["reply"] and "hits" in it["reply"]]
            has_lost = is_oldest_gone and (not hits or keeps_words())
            attempt.may_be_disturbed |= has_lost or any(not it or has_stranger(it) for it in replies)
        elif is_oldest_gone and not attempt.cause:
            # A pass is in doubt too: a wipe may have removed an old value that the system would have kept. Only a
            # list shows that the oldest memory is gone, since probes may just miss it.
            may_have_helped = self._sender.offers("list") and not {"update", "delete"}.isdisjoint(tenant.sent)
            attempt.may_be_disturbed |= (not hits or may_have_helped) and keeps_words()

    def _leave(self, tenant: Namespace, reason: str) -> None:
        """Deletes just our own memories, since a wipe could take someone else's."""
        if not self._cleaner.withdraw(tenant):
            reason += ". What this run wrote there could not be deleted"
        self._retire(tenant.name, reason)

    def _retire_if_unclean(self, tenant: Namespace) -> None:
        if tenant.may_revive:
            self._retire(tenant.name, "a request to it could still land")
        elif self._cleaner.is_pending(tenant):
            self._retire(tenant.name, "it was not seen to be empty after its wipe")
        elif tenant.may_be_wiped_later:
            self._retire(tenant.name, "its wipe could still land")

    def _retire(self, name: str, reason: str) -> None:
        if name not in self._retired:
            self._sender.log.warning(f"the tenant {name} is not used again in this run, because {reason}.")
            with self._changed:
                self._retired[name] = reason
                self._changed.notify_all()

    def _set_free(self, names: list[str]) -> None:
        with self._changed:
            self._free.extend(name for name in names if name not in self._retired)
            self._changed.notify_all()


class _OwnTexts:
    """What one attempt has told the system, to tell its memories from someone else's in a lent tenant."""

    def __init__(self, attempt: Attempt) -> None:
        tenants = attempt.namespaces.values()
        # The history has every version and every prompt, and only the namespaces have the filler and the labels.
        texts = [event["text"] for event in attempt.history if "text" in event and event["op"] != "wait"]
        fields = [fields for tenant in tenants for fields in tenant.fields.values()]
        self._texts = {normalise(text) for text in (*texts, *(it["text"] for it in fields))}
        self._all = "\n".join([*self._texts, *(normalise(str(value)) for it in fields for value in it.values())])
        self._words = spaced_words(self._all)
        saved = [values for tenant in tenants for values in tenant.memories.values()]
        self._ids = {str(it) for values in saved for it in values.get("remoteIds") or [values.get("remoteId")]}
        # Even a system that stores a sentence as it is may sum up a chat, or consolidate.
        self.may_be_summed_up = any("messages" in event or event["op"] == "action" for event in attempt.history)

    def has_a_new_word(self, hit: Hit) -> bool:
        """Whether the hit says something new. It is then someone else's, if the system stores texts word for word."""
        said = normalise(hit["text"])
        if said in self._texts or spaced_words(said) <= self._words:
            return False
        return said.strip(".…") not in self._all and not any(" " in text and text in said for text in self._texts)

    def shares_nothing(self, hit: Hit) -> bool:
        """Whether the hit has no id or word of ours. It is then someone else's, however the system rewords."""
        said = normalise(hit["text"])
        starts = (word[:_SAME_WORD] for word in self._words if len(word) >= _SAME_WORD or not word.isascii())
        return hit.get("id") not in self._ids and not any(start in said for start in starts)
