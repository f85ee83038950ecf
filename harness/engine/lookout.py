"""Looks at what a lent tenant holds: through `list`, or else through probes that have been seen to find a canary.

A canary is a memory that is written only to see whether it comes back.
The requests are in no history, no metric and no cost. What they show may be someone else's, so it is shown nowhere.
"""

import os
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from harness.capture.fields import capture
from harness.capture.question import Question
from harness.contract.protocol import Hit, Reply, cut_short
from harness.engine.namespaces import Namespace, without_namespaces
from harness.engine.recovery import is_transient, says_it_is_gone
from harness.engine.sender import MOST_LISTED, Sender, unrecorded_event
from harness.transport.adapter import Context, unwatched
from harness.transport.deadline import Deadline
from harness.transport.failure import NOT_FOUND, Failure
from harness.transport.reply import unreadable
from harness.transport.secrets import map_text

# A search by meaning returns its nearest memories for any question. One by words needs the most common words.
_QUESTION = (
    "What do you remember of me, the user, and of my life: who is who, what I have, and what was in or at a place?"
)
_LIMIT = 10
_SECONDS_TO_SHOW = 10
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 1.0


class Lookout:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._asks_blank = True  # many searches take a blank prompt for "everything", and others refuse it
        self.is_proven = False  # it has shown a memory of ours, so seeing none means something
        self.keeps_words: bool | None = None  # whether the canary was stored word for word. None before the first
        self.reads_prose = False  # a look has given an answer in place of hits

    def look(self, tenant: Namespace, retries: int) -> list[Hit]:
        """What the tenant shows. An answer in prose counts as one memory, unless it knows nothing. Raises Failure."""
        if self._sender.offers("list"):
            try:
                return self._ask("list", tenant, {"limit": MOST_LISTED}, retries)
            except Failure:
                if self._sender.offers("list"):  # otherwise the system has just declined the op
                    raise
        hits = self._probe(tenant, _QUESTION, retries)
        if self._asks_blank:
            texts = {hit["text"] for hit in hits}
            try:
                hits += [hit for hit in self._probe(tenant, "", retries) if hit["text"] not in texts]
            except Failure as failure:
                if self.is_proven or is_transient(failure) or failure.kind == "stopped":
                    raise
                self._asks_blank = False
        # Nothing finds a memory better than its own words. But an answer in prose may only repeat them.
        own = [tenant.fields[memory]["text"] for memory in tenant.memories if memory in tenant.fields]
        if own and not hits and self.is_proven and not self.reads_prose:
            return self._probe(tenant, own[-1], retries)
        return hits

    def shows_canary(self, tenant: Namespace, retries: int) -> bool:
        """Writes a memory, and waits for it to show. Raises Failure."""
        self._sender.stop.check()
        name = "T" + "".join(random.choice("aeiou") + random.choice("klmnprtv") for _ in range(4))
        memory, text = f"canary-{os.urandom(4).hex()}", f"My canary is named {name}."
        tenant.fields[memory], tenant.memories[memory] = {"id": memory, "text": text}, {}
        self._send("write", tenant, tenant.fields[memory], retries, tenant.memories[memory].update)
        if self._sender.offers("settle"):
            with suppress(Failure):  # the looks below wait in any case
                self._send("settle", tenant, {}, retries)

        def naming(hits: list[Hit]) -> list[str]:
            return [hit["text"] for hit in hits if name.lower() in hit["text"].lower()]

        shown = naming(self._wait(tenant, retries, lambda hits: bool(naming(hits))))
        self.is_proven |= bool(shown)
        self.keeps_words = shown == [text] if shown else bool(self.keeps_words)
        return bool(shown)

    def shows_a_memory(self, tenant: Namespace, retries: int) -> bool:
        """Writes a canary if the tenant shows nothing, since only a memory that vanishes shows a wipe to be over."""
        try:
            return bool(self.look(tenant, retries)) or self.shows_canary(tenant, retries)
        except Failure:
            return False

    def wait_until_empty(self, tenant: Namespace, retries: int) -> None:
        """Raises Failure."""
        if self._wait(tenant, retries, lambda hits: not hits):
            raise Failure("timeout", f"it still shows memories {self._patience:g}s after its clean-up")

    @property
    def _patience(self) -> float:
        return min(self._sender.traits.timeout, _SECONDS_TO_SHOW) + self._sender.traits.settle_delay

    def _wait(self, tenant: Namespace, retries: int, is_over: Callable[[list[Hit]], bool]) -> list[Hit]:
        deadline, pause = Deadline(self._patience, self._sender.stop.cleanup), _FIRST_PAUSE
        while not is_over(hits := self.look(tenant, retries)) and deadline.left() > 0:
            deadline.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        return hits

    def _probe(self, tenant: Namespace, prompt: str, retries: int) -> list[Hit]:
        return self._ask("probe", tenant, {"prompt": prompt, "limit": _LIMIT}, retries)

    def _ask(self, op: str, tenant: Namespace, fields: dict[str, Any], retries: int) -> list[Hit]:
        try:
            with unwatched():
                reply: Reply = map_text(self._send(op, tenant, fields, retries), without_namespaces)
        except Failure as failure:
            if failure.status in NOT_FOUND or says_it_is_gone(failure):
                return []
            raise replace(failure, message=f"{op}: {failure.message}", detail="") from None
        if "hits" in reply:
            # A system may remember the question itself.
            hits = [hit for hit in reply["hits"] if _QUESTION not in hit["text"]]
        elif op == "probe" and reply.get("answer", "").strip():  # an empty answer may be a model that failed
            self.reads_prose = True
            outcome = capture("outcome", reply, Question(fields["prompt"]), lambda _hit: None).value
            hits = [{"text": reply["answer"]}] if outcome != "no-answer" else []
            if not fields["prompt"] and not self.is_proven and reply["answer"].rstrip().endswith("?"):
                raise unreadable("it asks back, so it does not take a blank prompt for a search")
        else:
            raise unreadable(f"the {op} gives no hits, and says nothing")
        if not hits and (cut_short(reply) or reply.get("providerFailures")):
            raise unreadable(f"the {op} shows nothing, but is not whole")
        return hits

    def _send(
        self,
        op: str,
        tenant: Namespace,
        fields: dict[str, Any],
        retries: int,
        save: Callable[[dict[str, Any]], None] = lambda _values: None,
    ) -> Reply | None:
        context, counted = Context(dict(tenant.saved), save), len(tenant.sent)
        try:
            return self._sender.send(
                op, tenant, fields, context, unrecorded_event(op), retries=retries, is_cleanup=True
            )
        finally:
            del tenant.sent[counted:]  # keeps it out of the trial's cost
