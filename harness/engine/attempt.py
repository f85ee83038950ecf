"""One pass through a scenario's steps, in namespaces of its own."""

import threading
import time
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar, assert_never, cast

from harness.contract.protocol import OPERATIONS, ModelFault, Reply
from harness.contract.trial import Cause, Event, ProbeResult, leaks_of, verdict_on
from harness.engine.backlog import Backlog
from harness.engine.evidence import Diagnostician
from harness.engine.leaks import LeakFinder
from harness.engine.model_faults import MOST_SENDS, ModelWatch
from harness.engine.namespaces import Ledger, Namespace
from harness.engine.pace import Pace
from harness.engine.probing import Exchanges, Prober
from harness.engine.recovery import is_transient
from harness.engine.sender import Resendable, Sender
from harness.engine.writes import Lifetimes, Writes
from harness.scenario.filler import filler_memories
from harness.scenario.steps import (
    MAIN_SCOPE,
    Action,
    Change,
    Erase,
    Filler,
    Probe,
    Scenario,
    Step,
    Together,
    Wait,
    changes_in,
)
from harness.transport.adapter import Context
from harness.transport.failure import NOT_FOUND, Failure, excerpt

_SHOWN_FIELDS = (
    *("id", "text", "at", "asOf", "expires", "speaker", "session", "messages", "appliesTo", "context"),
    *("metadata", "actor", "shared", "filter"),
)

# Borrows tenants from a pool, and returns them by scope. It takes the scopes that have one, and the one in need.
Lend = Callable[[Collection[str], str], dict[str, Namespace]]
_Result = TypeVar("_Result")


class _Sent(NamedTuple):
    """A change that the system has acknowledged."""

    change: Change
    fields: dict[str, Any]  # as they were sent
    reply: Reply | None


class Attempt:
    def __init__(
        self,
        scenario: Scenario,
        number: int,
        name_for: Callable[[str], str],
        sender: Sender,
        ledger: Ledger,
        retries: int,
        in_play: set[Writes],
        lend: Lend | None = None,
    ) -> None:
        """`name_for` names a scope's new namespace. `in_play` has the writes of every attempt that is under way."""
        self._scenario, self._number, self._name_for, self._lend = scenario, number, name_for, lend
        self._sender, self._ledger, self._retries, self._in_play = sender, ledger, retries, in_play

        self.history: list[Event] = []
        self.probes: dict[int, ProbeResult] = {}  # by step
        self.namespaces: dict[str, Namespace] = {}  # by scope
        self.failure: Failure | None = None
        self.cause: Cause | None = None
        self.backlog = Backlog()
        self.may_be_disturbed = False  # its lent tenants look as if someone else had changed them

        self._step = 0  # the number of the current step, from 1
        self._has_begun = False
        self._unsettled: dict[str, None] = {}  # the scopes with a change that nothing has waited for, in order
        self._removed: set[str] = set()  # the scopes whose tenant was erased, and has not been set up since
        self._filler = filler_memories(scenario)
        self._last_changes = {  # by scope: the step of its last change
            change.scope: number for number, step in enumerate(scenario.steps, 1) for change in changes_in((step,))
        }

        traits = sender.traits
        self._writes, self._lifetimes = Writes(traits, self.namespaces), Lifetimes(traits.clock)
        self._pace = Pace(scenario, sender, self._lifetimes)
        self._leaks = LeakFinder(scenario, self._writes, in_play)
        self._prober = Prober(
            scenario, sender, self.namespaces, self._writes, self._lifetimes, self.backlog, self._leaks
        )
        self._model = traits.model and ModelWatch(traits.model, traits.timeout, sender.stop)

    def play(self, *, diagnoses: bool, only: Container[int] | None = None) -> None:
        """Stops at the first failure, because later probes would be scored as if the lost step had happened.

        With `only`, the steps that have other numbers count as played already, by the run that kept the namespaces.
        """
        diagnostician = Diagnostician(
            self._scenario,
            self._sender,
            self.namespaces,
            self.probes,
            self._writes,
            self._lifetimes,
            self._prober,
            self._pace.sleep,
        )
        if only is not None:
            for probe in self._scenario.probes:  # the earlier run has asked them all
                self._leaks.heard(probe)
        self._in_play.add(self._writes)
        try:
            for step in self._scenario.steps:
                if only is None or self._step + 1 in only:
                    self.take(step)
                else:
                    self._pass_over(step)
                self._pace.after_step(self._step)
                if diagnoses:
                    diagnostician.after_step(self._step, self.failure)
                if self.failure:
                    break
        finally:
            self._in_play.remove(self._writes)
            self._sender.turns.leave()
        may_be_excused = self.has_failed and not any(map(leaks_of, self.probes.values()))  # no outage explains a leak
        if may_be_excused and self._model and (trouble := self._model.trouble()):
            self.discard(trouble)

    def take(self, step: Step) -> bool:
        """Plays one more step. Returns False if it could not be carried out, and then `cause` says why."""
        self._step += 1
        start = len(self.history)
        try:
            self._await_turn(step)
            self._sender.stop.check()
            self._play(step)
        except Failure as failure:
            failed = next((event for event in reversed(self.history[start:]) if "error" in event), None)
            op = failed["op"] if failed else getattr(step, "op", type(step).__name__.lower())
            self.failure = failure
            self.cause = {
                "kind": failure.kind,
                "message": failure.message,
                "op": op,
                "step": self._step,
                "line": step.line,
            }
            if failure.detail.strip():
                self.cause["detail"] = excerpt(failure.detail)
            return False
        return True

    @property
    def failed_steps(self) -> set[int]:
        return {step for step, probe in self.probes.items() if verdict_on(probe) == "fail"}

    @property
    def has_failed(self) -> bool:
        return bool(self.failed_steps)

    def discard(self, failure: Failure) -> None:
        """Drops the probes' results, because `failure` shows that their replies are no evidence."""
        self.probes.clear()
        self.failure, self.cause = failure, {"kind": failure.kind, "message": failure.message}

    def try_to_settle(self) -> None:
        with suppress(Failure):
            self._settle()

    def is_unsettled(self, scope: str) -> bool:
        """Whether the system may still be taking in a change that nothing has waited for."""
        would_wait = self._sender.offers("settle") or self._sender.traits.settle_delay > 0
        return (scope in self._unsettled and would_wait) or self.backlog.may_land_in(scope)

    def event(self, op: str, scope: str | None = None, fields: dict[str, Any] | None = None) -> Event:
        """Adds an operation to the history as not done. Whoever does it fills in the rest."""
        self.history.append(event := self._new_event(op, scope, fields))
        return event

    def _new_event(self, op: str, scope: str | None, fields: dict[str, Any] | None) -> Event:
        event: dict[str, Any] = {"attempt": self._number, "op": op}
        if scope:
            event["scope"] = scope
        if op not in OPERATIONS or not OPERATIONS[op].is_of_namespace:
            event["step"] = self._step
        if fields:
            event |= {key: fields[key] for key in _SHOWN_FIELDS if key in fields}
            if isinstance(event.get("expires"), float):
                event["expires"] = f"{event['expires']:.12g}s"
        return cast(Event, event | {"status": "not-done", "ms": 0})

    def _await_turn(self, step: Step) -> None:
        if not self._has_begun:
            self._has_begun = True
            if self._lend and (scopes := self._scenario.scopes):
                # Borrow before joining in: the wait for a tenant must not keep its present user from taking a turn.
                self._namespace(scopes[0])
            self._sender.turns.join()
        self._pace.before_step(self._step, step, has_unsettled_changes=bool(self._unsettled))

    def _pass_over(self, step: Step) -> None:
        """Takes note of what a step did in an earlier run, and sends nothing."""
        self._step += 1
        for change in self._filler_writes(step) if isinstance(step, Filler) else changes_in((step,)):
            if not change.is_refused:
                self._writes.learn(change, change.fields)
        if isinstance(step, Erase):
            self._writes.learn_erasure(step)

    def _filler_writes(self, step: Filler) -> Iterator[Change]:
        return (Change(step.line, "write", MAIN_SCOPE, fields) for fields in islice(self._filler, step.count))

    def _play(self, step: Step) -> None:
        match step:
            case Change():
                self._open_for_changes(step.scope)
                if step.op != "write" or step.model_fault:
                    self._settle()
                if step.model_fault:
                    self._change_under(step.model_fault, step)
                else:
                    self._change(step, self.event(step.op, step.scope, step.fields))
            case Probe():
                self._probe(step)
            case Together():
                self._together(step)
            case Filler():
                self._fill(step)
            case Wait():
                event = self.event("wait", fields={"text": f"{step.seconds:g}s"})
                self._pace.wait(step.seconds)
                event["status"], event["ms"] = "done", step.seconds * 1000
            case Action():
                self._namespace(MAIN_SCOPE)
                self._settle()
                self._with_tenant(MAIN_SCOPE, partial(self._act, step))
            case Erase():
                self._erase(step)
            case _:
                assert_never(step)

    def _send(
        self,
        op: str,
        namespace: Namespace,
        fields: dict[str, Any],
        event: Event,
        previous: dict[str, Any] | None = None,
        *,
        is_racing: bool = False,
        resendable: Resendable | None = None,
    ) -> Reply | None:
        memory = fields.get("id")

        def save(values: dict[str, Any]) -> None:
            if memory is not None or op == "setup":
                namespace.save(self._ledger, memory, values)

        saved = namespace.saved if memory is None else namespace.saved | namespace.memories[memory]
        is_under_fault = bool(self._model and self._model.is_under_fault)
        return self._sender.send(
            op,
            namespace,
            fields,
            Context(saved, save, previous, is_under_fault),
            event,
            retries=0 if is_under_fault else self._retries,  # a retry would hide that the system reported the fault
            is_followed=memory is not None and self._step < self._last_changes.get(event["scope"], 0),
            is_racing=is_racing,
            resendable=resendable,
        )

    def _send_if_offered(self, op: str, scope: str) -> None:
        """Sends `setup` or `settle`. If the system turns out not to need it, it leaves no line in the history."""
        if not self._sender.offers(op):
            return
        namespace = self.namespaces[scope]
        try:
            reply = self._send(op, namespace, {}, self.event(op, scope))
        except Failure as failure:
            # An op that has worked before stays on offer. The system needs it, or a probe could come too early.
            is_declined = failure.kind == "unsupported" and not self._sender.offers(op)
            is_gone = op == "settle" and namespace.is_erased and failure.status in NOT_FOUND
            if not (is_declined or is_gone):
                raise
            self.history.pop()
        else:
            if op == "settle":
                self.backlog.settled(scope, reply)

    def _namespace(self, scope: str) -> Namespace:
        if scope not in self.namespaces and self._lend:
            self.namespaces.update(self._lend(self.namespaces, scope))
        elif scope not in self.namespaces:
            name = self._name_for(scope)
            self._ledger.opened(name)
            self.namespaces[scope] = Namespace(name)
            self._send_if_offered("setup", scope)
        return self.namespaces[scope]

    def _open_for_changes(self, scope: str) -> None:
        self._namespace(scope)
        if scope in self._removed:
            self._set_up_again(scope)

    def _settle(self) -> None:
        """Waits for every changed scope, because a leak shows only once the other tenant's write has landed."""
        if self._unsettled:
            for scope in self._unsettled:
                self._with_tenant(scope, partial(self._send_if_offered, "settle", scope))
                if self._sender.traits.settle_delay:
                    self.backlog.settled(scope)
            self._unsettled.clear()
            self._pace.sleep(self._sender.traits.settle_delay)

    def _change(self, change: Change, event: Event, resendable: Resendable | None = None) -> None:
        if sent := self._send_change(change, event, resendable=resendable):
            self._note_change(sent)

    def _change_under(self, fault: ModelFault, change: Change) -> None:
        """Sends a change while the system's model fails. If the system reports that, it is sent again.

        A call that fails honestly would shield a later one whose failure is swallowed. So each time, the fault begins
        one call further on, until the change is taken.
        """
        assert self._model  # a scenario with a fault needs the feature
        namespace, resendable = self.namespaces[change.scope], Resendable()
        was_busy, event = namespace.may_revive, self.event(change.op, change.scope, change.fields)
        event["modelFault"] = fault

        def settle() -> None:
            self._unsettled[change.scope] = None
            self._settle()

        spared, outlasts_reply = 0, True
        for _ in range(MOST_SENDS):
            send = partial(self._change, change, event, resendable)
            first_met, reported = self._model.under_fault(fault, send, settle, spared, outlasts_reply)
            if first_met:
                event["modelFault"] = fault
            if not reported:
                if first_met:
                    self._writes.taken_under[self._step] = fault
                    return
                break  # no call was left to fail, so the change went through with no fault
            # A system that fails in its reply does the change before it replies. Its later calls are for other work.
            outlasts_reply = event["status"] == "done"
            if reported.is_repeatable or outlasts_reply:
                resendable.rest = None  # the report came from a poll or `settle`, so the whole change is sent again
            event = self.event(change.op, change.scope, change.fields)
            event["resent"] = True
            spared = first_met
        else:
            self._change(change, event, resendable)
        if not was_busy and "tries" not in event:
            namespace.failure_was_final()

    def _send_change(
        self, change: Change, event: Event, *, is_racing: bool = False, resendable: Resendable | None = None
    ) -> _Sent | None:
        """Returns None for a change that the system should refuse, whether it did or not."""
        namespace, memory = self.namespaces[change.scope], change.fields["id"]
        fields = self._lifetimes.start(change)
        if change.expiry_zone:
            event["expires"] = fields["expires"]  # the spelling is what such a step tests
        if change.is_refused:
            self._leaks.heard(change)
        if change.op != "write" and namespace.memories[memory].get("remoteIds") == []:
            event["error"] = f"the system stored nothing for '{memory}', so there is nothing to {change.op}"
            raise Failure("nothing-stored", event["error"], was_sent=False)
        if change.op != "delete" and "cleanup" not in self._sender.proven:
            # Memories may have to be deleted one by one, perhaps by `clean` and by their text.
            self._ledger.opened(namespace.name, memory, {"previous": fields})
        saved = namespace.memories.setdefault(memory, {})
        namespace.fields.setdefault(memory, fields)
        try:
            reply = self._send(
                change.op, namespace, fields, event, change.previous, is_racing=is_racing, resendable=resendable
            )
        except Failure as failure:
            is_refused = change.is_refused and failure.is_refusal
            if is_refused:
                event["status"], event["refused"] = "not-done", True
            if change.op == "write" and event["status"] == "not-done":
                del namespace.memories[memory]
            if not is_refused:
                raise
            return None
        self._unsettled[change.scope] = None
        namespace.written()
        if change.is_refused:
            event["refused"] = False
            self.backlog.add(change.op, change.scope, reply, is_unforeseeable=True)
            self._writes.overruled.add(change.key)
            return None
        if change.op != "delete" and isinstance(saved.get("remoteIds"), list):
            event["stored"] = len(saved["remoteIds"])
        return _Sent(change, fields, reply)

    def _note_change(self, sent: _Sent) -> None:
        self.backlog.add_change(sent.change, sent.reply)
        self._writes.learn(sent.change, sent.fields)

    def _erase(self, step: Erase) -> None:
        namespace = self._namespace(step.scope)
        self._settle()
        can_erase_tenant = self._sender.offers("erase") and self._sender.traits.erases_tenants
        op = "erase" if step.actor or can_erase_tenant else "cleanup"
        fields = {"actor": step.actor} if step.actor else {}
        if not step.actor and self._sender.offers("list") and "list" not in self._sender.proven:
            with suppress(Failure):  # "not found" will mean gone only if the same request has worked before
                self._sender.list_memories(namespace, self._retries)
        event = self.event("erase", step.scope, fields)
        self.backlog.add("erase", step.scope, self._send(op, namespace, fields, event))
        self._unsettled[step.scope] = None
        self._writes.learn_erasure(step)
        if not step.actor:
            namespace.erased()
            self._removed.add(step.scope)

    def _with_tenant(self, scope: str, job: Callable[[], None]) -> None:
        """Runs a job. If it fails on an erased tenant, the tenant is set up again and the job is run once more.

        `setup` does not come first, since it may wipe what the erasure left. It is never sent if the tenant got its id
        from it, because a tenant with a new id would be empty whatever the erasure did.
        """
        start = len(self.history)
        try:
            job()
        except Failure as failure:
            may_help = scope in self._removed and not self.namespaces[scope].saved and not is_transient(failure)
            if not may_help or failure.kind in ("unsettled", "hung", "stopped") or self._step in self.failed_steps:
                raise
            del self.history[start:]
            self._set_up_again(scope)
            job()

    def _set_up_again(self, scope: str) -> None:
        """An erasure may have removed the tenant itself. If it has not, the system may turn this down."""
        self._removed.discard(scope)
        try:
            if not self._lend:
                self._send_if_offered("setup", scope)
        except Failure as failure:
            if failure.kind != "rejected":
                raise
            self.history.pop()

    def _together(self, step: Together) -> None:
        for change in step.changes:
            self._open_for_changes(change.scope)
        if step.action:
            self._open_for_changes(MAIN_SCOPE)
        if step.action or any(change.op != "write" for change in step.changes):
            self._settle()
        jobs: list[Callable[[], _Sent | None]] = [
            partial(self._send_change, change, self.event(change.op, change.scope, change.fields), is_racing=True)
            for change in step.changes
        ]
        if step.action:
            jobs.append(partial(self._act, step.action))
        outcomes = _race(jobs)
        made = [it for it in outcomes if isinstance(it, _Sent)]
        for sent in sorted(made, key=lambda it: it.change.op == "delete"):
            self._note_change(sent)
        # Of two changes to one memory, a system may turn down the one that comes second. That is no error.
        won = {it.change.key for it in made}
        losers = [at for at, change in enumerate(step.changes) if change.key in won and _is_turned_down(outcomes[at])]
        if errors := [it for at, it in enumerate(outcomes) if isinstance(it, BaseException) and at not in losers]:
            # A crash outranks a lasting failure, which outranks a transient one.
            raise min(errors, key=lambda error: 1 + is_transient(error) if isinstance(error, Failure) else 0)
        for change in (step.changes[at] for at in losers):
            if change.op == "delete" and change.fields["id"] in self.namespaces[change.scope].memories:
                self._play(change)  # later steps count on the delete, so it is sent again, as a client would

    def _act(self, action: Action) -> None:
        event = self.event("action", MAIN_SCOPE, {"text": action.name})
        reply = self._send("action", self.namespaces[MAIN_SCOPE], {"name": action.name}, event)
        self.backlog.add("action", MAIN_SCOPE, reply, is_unforeseeable=True)
        self._unsettled = dict.fromkeys(self.namespaces)

    def _fill(self, step: Filler) -> None:
        """Writes the filler. The history gets one line for all of it, and one for each write that was retried."""
        self._open_for_changes(MAIN_SCOPE)
        summary, started = self.event("filler", MAIN_SCOPE, {"text": str(step.count)}), time.monotonic()
        noting = threading.Lock()

        def write(change: Change) -> None:
            self._pace.give_way()
            self._sender.stop.check()
            event = self._new_event("write", MAIN_SCOPE, change.fields)
            try:
                sent = self._send_change(change, event)
            finally:
                if "tries" in event or "error" in event:
                    self.history.append(event)
            if sent:
                with noting:
                    self._note_change(sent)

        self._pace.share(self._filler_writes(step), write)
        summary["status"], summary["ms"] = "done", round((time.monotonic() - started) * 1000, 2)

    def _probe(self, probe: Probe) -> None:
        self._namespace(probe.scope)
        self._settle()
        if seconds := self._lifetimes.seconds_until_expired():
            self._sender.stop.sleep(seconds)
        self._pace.before_asking()
        exchanges = Exchanges(self.event, self.history.pop, self._retries)
        self._with_tenant(probe.scope, partial(self._prober.play, probe, self._step, self.probes, exchanges))


def _is_turned_down(outcome: object) -> bool:
    return isinstance(outcome, Failure) and outcome.kind in ("rejected", "exception")


def _race(jobs: Sequence[Callable[[], _Result]]) -> list[_Result | BaseException]:
    """Starts the jobs at the same moment, and returns what each returned or raised."""
    gate = threading.Barrier(len(jobs))

    def run(job: Callable[[], _Result]) -> _Result:
        gate.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        try:
            futures = [pool.submit(run, job) for job in jobs]
        except RuntimeError:  # no more threads could be started, so release those that wait at the gate
            gate.abort()
            raise
    return [future.exception() or future.result() for future in futures]
