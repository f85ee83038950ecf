"""The changes that a system has only queued and that nothing has waited for, and the verdicts that they put in doubt.

What a queued write would add may still come, so no absence counts until that write is seen. What a queued change would
replace or remove may still go, so finding it is no fault.
"""

from collections import defaultdict

from harness.contract.protocol import Reply
from harness.contract.trial import ProbeResult, verdict_on
from harness.scenario.steps import Change
from harness.text.matching import normalise
from harness.transport.failure import Failure
from harness.transport.reply_checks import ADD_A_WAIT


class Backlog:
    def __init__(self) -> None:
        self._signs: dict[str, str] = {}  # by scope: a sentence that says that its latest request is only queued
        # By scope and memory: the text that will show that a queued write has landed, or None if no text can.
        self._unseen: dict[str, dict[str, str | None]] = defaultdict(dict)
        self._told: dict[str, set[str]] = defaultdict(set)  # every text, by scope
        self._doubt_about_all: str | None = None

    @property
    def sign(self) -> str | None:
        """Why some verdict could be in doubt."""
        return next(reversed(self._signs.values()), None)

    def add(self, op: str, scope: str, reply: Reply | None, *, is_unforeseeable: bool = False) -> bool:
        """Takes note of a request if its reply says that it is only queued, and says whether it was.

        `is_unforeseeable` is for an action, or a change that should be refused. No reply can show that one of those
        has landed, so it puts every verdict in doubt.
        """
        if reply:
            self._signs[scope] = f"the {op} is not finished ({reply['partial']}), and nothing waits. {ADD_A_WAIT}"
            if is_unforeseeable:
                self._doubt_about_all = self._signs[scope]
        return bool(reply)

    def add_change(self, change: Change, reply: Reply | None) -> None:
        is_queued = self.add(change.op, change.scope, reply)
        if change.op != "delete":
            text, told = change.fields["text"], self._told[change.scope]
            if is_queued:
                # A text that was there before cannot show that this change has landed.
                self._unseen[change.scope][change.fields["id"]] = None if text in told else normalise(text)
            told.add(text)

    def settled(self, scope: str, reply: Reply | None = None) -> None:
        """`reply` is that of a `settle`, which has not waited if it says that work is still under way."""
        if self.add("settle", scope, reply):
            self._unseen[scope][""] = None  # stands for whatever work is still under way
        else:
            self._signs.pop(scope, None)
            self._unseen.pop(scope, None)
            if not self._signs:
                self._doubt_about_all = None

    def may_land_in(self, scope: str) -> bool:
        return bool(self._unseen.get(scope))

    def with_gap(self, scope: str, reply: Reply) -> Reply:
        """Marks the reply as partial while a write is unseen. That may be another tenant's, which could still leak."""
        if unseen := self._unseen.get(scope):
            said = normalise("\n".join([reply.get("answer", ""), *(hit["text"] for hit in reply.get("hits", ()))]))
            self._unseen[scope] = {memory: text for memory, text in unseen.items() if not text or text not in said}
        sign = next((sign for its_scope, sign in self._signs.items() if self.may_land_in(its_scope)), None)
        return reply | {"partial": sign} if sign else reply

    def doubt_about(self, scope: str, result: ProbeResult) -> Failure | None:
        """Why the probe's verdict cannot count, if so."""
        has_failed = verdict_on(result) == "fail"
        sign = self._doubt_about_all or (self._signs.get(scope) if has_failed else None)
        return Failure("unsettled", sign) if sign else None
