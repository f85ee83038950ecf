"""Plays trials: several at a time, each started over if a change was left in doubt."""

import os
import threading
import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from harness.contract.protocol import Reply
from harness.contract.trial import Cause, Event, Kept, ProbeResult, Trial, cost_of_ops
from harness.engine.attempt import Attempt
from harness.engine.cleaner import Cleaner
from harness.engine.control import SECONDS_TO_CLEAN, Settings, Stop
from harness.engine.fitness import secret_in, unsupported, without_secrets
from harness.engine.judge import Judge
from harness.engine.kept import compare_counts, has_expired, note_kept
from harness.engine.log import Log, make_log
from harness.engine.model_faults import ModelMeter
from harness.engine.namespaces import Ledger, Namespace, NoLedger, fresh_names
from harness.engine.pool import Pool
from harness.engine.recovery import pause_after, recovery
from harness.engine.scoring import conclude, probe_result, score_thresholds
from harness.engine.sender import Sender, unrecorded_event
from harness.engine.workers import IdleWorkers, Job, long_ones_first
from harness.engine.writes import Writes
from harness.scenario.steps import Probe, Scenario, closing_steps
from harness.transport.adapter import Adapter
from harness.transport.deadline import TICK
from harness.transport.failure import Failure
from harness.transport.tracing import TRACE_ID, Trace, tracing

OnTrial = Callable[[Scenario, int, Trial], None]
Play = Callable[[Scenario, int], Trial | None]

_OUTAGES_IN_A_ROW = 10
_SECONDS_OF_RETRYING = 10  # on a system that has never answered
_SECONDS_TO_RETURN = 2  # how long a worker is waited for after the time for cleaning up


def is_outage(trial: Trial) -> bool:
    """Whether the trial could not reach the system at all."""
    kind = trial["cause"]["kind"] if trial["cause"] and trial["verdict"] == "unknown" else None
    if kind in ("unavailable", "timeout", "reset", "certificate"):
        return not any(
            event["status"] == "done" and event["op"] not in ("wait", "cleanup") for event in trial["history"]
        )
    return kind == "unreachable"


class Runner:
    """Call `finish` when the last trial has been played."""

    def __init__(
        self, adapter: Adapter, settings: Settings | None = None, ledger: Ledger | None = None, log: Log | None = None
    ) -> None:
        settings = settings or Settings()
        self.stop = Stop()
        self._settings, self._ledger, self._log = settings, ledger or NoLedger(), log or make_log()
        self._traits = adapter.traits
        self._sender = Sender(adapter, self.stop, self._log)
        self.cleaner = Cleaner(self._sender, self._ledger, settings.retries)
        self._pool = Pool(self._sender, self.cleaner, self._ledger, settings.retries) if self._traits.pool else None
        self._judge = Judge(settings.judge or "", settings.judge_timeout, self._traits.secrets, self.stop, self._log)
        self._token = os.urandom(4).hex()
        self._started = time.monotonic()
        self._outages = 0
        self._meter = ModelMeter(line) if (line := self._traits.model) and line.is_relayed else None
        self._in_play: set[Writes] = set()
        self._trace_link = link = self._traits.trace_link
        if link and (self._traits.secrets.hide(link) != link or "@" in link.split("/")[2]):
            self._trace_link = None
            self._log.warning("the adapter's traceLink holds a secret, so reports show only the id of each trace.")
        if settings.max_time is not None:
            self.stop.cleanup.set(settings.max_time + SECONDS_TO_CLEAN)

    def play_all(
        self,
        jobs: Iterable[Job],
        on_trial: OnTrial,
        before_judge: OnTrial | None = None,
        play: Play | None = None,
        *,
        diagnoses: bool = True,
    ) -> None:
        """Plays each job, with `play` if that is given. Once the run is stopped, jobs are left unplayed.

        The callbacks run on the worker threads. `before_judge` can save a trial, since a judge may take long.
        """

        def played(scenario: Scenario, number: int) -> None:
            trial = play(scenario, number) if play else self.play(scenario, diagnoses=diagnoses)
            if not trial:
                return
            if self._settings.judge:
                if before_judge:
                    before_judge(scenario, number, trial)
                for probe in trial["probes"]:
                    probe["judge"] = self._judge.ask(probe)
            on_trial(scenario, number, trial)

        queued = list(jobs)
        self._in_parallel([job for job in queued if not job[0].runs_alone], self._traits.concurrency, played)
        self._in_parallel([job for job in queued if job[0].runs_alone], 1, played)

    def finish(self) -> dict[str, str]:
        """Finishes cleaning up. Returns the namespaces that could not be removed, with the reasons."""
        return self.cleaner.finish()

    def remove(self, namespaces: Iterable[Namespace], ledger: Ledger) -> dict[str, str]:
        """Removes another run's namespaces, which are in `ledger`. Returns those that stay, with the reasons."""
        cleaner = Cleaner(self._sender, ledger, self._settings.retries)
        for namespace in namespaces:
            cleaner.adopt(namespace)
        return cleaner.finish()

    def play(self, scenario: Scenario, *, diagnoses: bool = True) -> Trial | None:
        """Plays one trial. Returns None if the run was stopped before the trial came to a verdict.

        A caller that reads only verdicts can turn `diagnoses` off, which spares the system their requests.
        """
        started = time.monotonic()
        if reason := unsupported(scenario, self._traits):
            return _trial_of(scenario, [], {"kind": "unsupported", "message": reason}, started)
        if refused := self._refused_for_a_secret(scenario, started):
            return refused

        trace = Trace()
        attempts: list[Attempt] = []

        def add_attempt() -> None:
            with tracing(trace), self.borrow(scenario, len(attempts) + 1) as attempt:
                attempts.append(attempt)
                attempt.play(diagnoses=diagnoses)

        add_attempt()
        while len(attempts) <= self._retries() and (failure := attempts[-1].failure):
            if recovery(failure, has_failed=attempts[-1].has_failed) != "start-over":
                break
            try:
                self.stop.sleep(pause_after(failure, len(attempts)))
            except Failure:
                return None
            self._log.info("starting over", scenario=scenario.id, cause=str(failure))
            add_attempt()
        if self._pool and attempts[-1].may_be_disturbed and attempts[-1].probes:
            # Someone else may have changed the lent tenants. Playing it again tells that from a fault of the system.
            add_attempt()
            self._pool.compare(*attempts[-2:])

        trial = _trial_of(scenario, attempts, attempts[-1].cause, started)
        if self._settings.keep and not trial["cause"]:
            with self._sender.turns.in_company():
                trial["kept"] = note_kept(attempts[-1], self._sender, self._retries())
        return self._completed(scenario, trial, trace)

    def ask_again(self, scenario: Scenario, kept: Kept, namespaces: dict[str, Namespace]) -> Trial | None:
        """Asks a kept trial's closing probes in its namespaces. It changes nothing in the system."""
        started, closing = time.monotonic(), closing_steps(scenario)
        if refused := self._refused_for_a_secret(scenario, started):
            return refused
        attempt = Attempt(
            scenario, 1, kept["namespaces"].__getitem__, self._sender, NoLedger(), self._retries(), self._in_play
        )
        attempt.namespaces.update(namespaces)
        trace = Trace()
        for namespace in namespaces.values():
            namespace.trace = trace
        with self._sender.turns.in_company():
            counts = list(compare_counts(scenario, kept, namespaces, self._sender, self._retries()))
        attempt.play(diagnoses=True, only=closing)
        if len(closing) < len(scenario.probes):  # thresholds bound all probes together, and only some were asked
            scenario = replace(scenario, thresholds=None)
        if has_expired(kept, self._traits.clock.latest()):
            cause: Cause = {"kind": "expired", "message": "a memory expired while the probes were being asked again"}
            return _trial_of(scenario, [], cause, started, closing)
        trial = _trial_of(scenario, [attempt], attempt.cause, started, closing, counts)
        return self._completed(scenario, trial, trace)

    def _refused_for_a_secret(self, scenario: Scenario, started: float) -> Trial | None:
        if not (name := secret_in(scenario, self._traits)):
            return None
        reason = f"the scenario holds the value of the secret {name}, which is hidden in every reply"
        return _trial_of(without_secrets(scenario, self._traits), [], {"kind": "unsafe", "message": reason}, started)

    def _completed(self, scenario: Scenario, trial: Trial, trace: Trace) -> Trial | None:
        """Adds the trace and the model's cost. Returns None if the run was stopped before the trial had a verdict."""
        if trial["cause"] and trial["cause"]["kind"] == "stopped" and trial["verdict"] != "fail":
            return None
        trial["namespaces"] = self._traits.secrets.hide_in(trial["namespaces"])
        if trace.was_sent:
            trial["traceId"] = trace.id
            if self._trace_link:
                trial["traceLink"] = self._trace_link.replace(TRACE_ID, trace.id)
        if self._meter:
            trial["cost"]["model"] = self._meter.take()
        self._watch_health(trial)
        self._log.info("played", scenario=scenario.id, verdict=trial["verdict"], ms=trial["ms"])
        return trial

    @contextmanager
    def borrow(self, scenario: Scenario, number: int = 1) -> Iterator[Attempt]:
        """Lends an attempt in fresh namespaces, or in tenants of the pool. They are cleaned up however it ends."""
        lend = partial(self._pool.lend, scenario.scopes) if self._pool else None
        name_for = fresh_names(self._token)
        attempt = Attempt(scenario, number, name_for, self._sender, self._ledger, self._retries(), self._in_play, lend)
        try:
            yield attempt
        finally:
            with self._sender.turns.in_company():
                self._give_back(attempt)
            if self._pool:
                self._pool.give_back(attempt.namespaces.values())

    def list_memories(self, namespace: Namespace) -> Reply:
        """All that a borrowed namespace holds. Raises Failure."""
        return self._sender.list_memories(namespace, self._retries())

    def _give_back(self, attempt: Attempt) -> None:
        """Cleans up an attempt's namespaces, and spends little time on a system that is down."""
        is_down = attempt.failure is not None and attempt.failure.kind in ("unreachable", "timeout")
        never_answered = is_down and not any(event["status"] == "done" for event in attempt.history)
        if self._pool and not is_down:
            attempt.try_to_settle()  # or a change could still land, and its tenant would be retired
        if self._pool and not never_answered:
            self._pool.inspect(attempt, 0 if is_down else self._retries())
        for scope, namespace in attempt.namespaces.items():
            if self._settings.keep and namespace.may_exist:
                continue
            if attempt.is_unsettled(scope):
                namespace.left_unsettled()
            if never_answered and namespace.may_revive:
                self.cleaner.adopt(namespace)  # a clean-up now would only wait for another time-out
                continue
            event = attempt.event("cleanup", scope) if namespace.may_exist else unrecorded_event("cleanup")
            self.cleaner.clean(namespace, event, is_patient=not is_down)

    def _retries(self) -> int:
        """Gives up retrying if the system has never answered, a trial could not reach it, and ten seconds are over."""
        is_down = self._outages and not self._sender.proven
        return 0 if is_down and time.monotonic() - self._started > _SECONDS_OF_RETRYING else self._settings.retries

    def _watch_health(self, trial: Trial) -> None:
        self._outages = self._outages + 1 if is_outage(trial) else 0
        cause = trial["cause"]
        if cause and cause["kind"] == "hung":
            self.stop.request("a call hung on the adapter's only thread")
        elif cause and self._outages >= _OUTAGES_IN_A_ROW:
            self.stop.request(f"{_OUTAGES_IN_A_ROW} scenarios in a row could not reach the system", seconds_to_clean=5)

    def check_time(self) -> None:
        limit = self._settings.max_time
        if limit is not None and time.monotonic() - self._started >= limit:
            self.stop.request(f"--max-time ({limit:g}s) was spent")

    def _in_parallel(self, jobs: list[Job], workers: int, play: Callable[[Scenario, int], None]) -> None:
        queue = iter(long_ones_first(jobs) if workers > 1 else jobs)  # taking from a list's iterator is atomic
        idle = self._sender.idle = IdleWorkers(self._traits.concurrency - min(workers, len(jobs)))
        crashes: list[BaseException] = []

        def work() -> None:
            try:
                while not self.stop.reason and (job := next(queue, None)):
                    play(*job)
                idle.add_one()
            except BaseException as error:  # a full disk, or a bug: the other workers still have to clean up
                crashes.append(error)
                self.stop.request("the harness could not go on")

        self.check_time()
        threads = [threading.Thread(target=work, name="harness-worker", daemon=True) for _ in jobs[:workers]]
        for thread in threads:
            thread.start()
        for thread in threads:
            # A worker can be stuck where no deadline reaches, as in a DNS look-up. Its namespaces are journalled.
            while thread.is_alive() and time.monotonic() < self.stop.cleanup.at + _SECONDS_TO_RETURN:
                thread.join(TICK)
                self.check_time()
        if crashes:
            raise crashes[0]


def _trial_of(
    scenario: Scenario,
    attempts: list[Attempt],
    cause: Cause | None,
    started: float,
    only: Container[int] | None = None,
    counts: Sequence[ProbeResult] = (),
) -> Trial:
    """Puts the attempts at a scenario together into the record of one trial.

    A recheck has `only` the probes at those steps, followed by its `counts` of memories.
    """
    reached: dict[int, ProbeResult] = attempts[-1].probes if attempts else {}
    probes = [
        reached.get(number) or probe_result(scenario, step, number, {})
        for number, step in enumerate(scenario.steps, 1)
        if isinstance(step, Probe) and (only is None or number in only)
    ]
    history: list[Event] = [event for attempt in attempts for event in attempt.history]
    sent = [op for attempt in attempts for namespace in attempt.namespaces.values() for op in namespace.sent]
    thresholds = score_thresholds(scenario, probes)
    probes += counts
    verdict, reason = conclude(probes, thresholds, cause)
    return {
        "verdict": verdict,
        "reason": reason,
        "cause": cause,
        "retries": sum(event.get("tries", 1) - 1 for event in history if event["op"] != "cleanup"),
        "restarts": max(len(attempts) - 1, 0),
        "ms": round((time.monotonic() - started) * 1000, 2),
        "cost": cost_of_ops(sent),
        "namespaces": list(dict.fromkeys(it.name for attempt in attempts for it in attempt.namespaces.values())),
        "history": history,
        "thresholds": thresholds,
        "probes": probes,
    }
