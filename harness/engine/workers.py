"""Keeps the workers busy: long scenarios start first, and a worker that waits or has nothing to play writes filler."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from harness.engine.control import Stop
from harness.engine.turns import Turns
from harness.scenario.steps import Scenario, Wait, cost_of
from harness.transport.deadline import TICK

Job = tuple[Scenario, int]  # with the trial's number
_Item = TypeVar("_Item")

_REQUESTS_A_SECOND = 20  # a guess, to weigh a wait against requests
_LONG = 3  # times the average


def long_ones_first(jobs: Sequence[Job]) -> list[Job]:
    """The others keep their order, so that a run that is stopped early has played each of them equally often."""
    lengths = [_length_of(scenario) for scenario, _ in jobs]
    least = _LONG * sum(lengths) / max(len(jobs), 1)
    return [jobs[at] for at in sorted(range(len(jobs)), key=lambda at: -lengths[at] if lengths[at] > least else 0)]


def _length_of(scenario: Scenario) -> float:
    cost, seconds = cost_of(scenario), sum(step.seconds for step in scenario.steps if isinstance(step, Wait))
    return cost["writes"] + cost["probes"] + seconds * _REQUESTS_A_SECOND


class IdleWorkers:
    """Counts the part of the run's concurrency that no trial uses. Below zero, a trial wants its worker back."""

    def __init__(self, count: int = 0) -> None:
        self._count, self._changed = count, threading.Condition()

    def add_one(self) -> None:
        with self._changed:
            self._count += 1
            self._changed.notify_all()

    def lend_for(self, seconds: float, stop: Stop) -> None:
        """Sleeps, and then waits for a helper to finish its write, if one took the place. Raises Failure on a stop."""
        self.add_one()
        stop.sleep(seconds)
        with self._changed:
            self._count -= 1
            while self._count < 0 and not stop.reason:
                self._changed.wait(TICK)

    def _take_one(self) -> bool:
        with self._changed:
            if is_idle := self._count > 0:
                self._count -= 1
            return is_idle

    def share(self, items: Iterator[_Item], work: Callable[[_Item], None], turns: Turns, most: int) -> None:
        """Works through the items with each worker that is or becomes idle. The first error ends it, and is raised.

        The caller is in company, and `most` is the run's concurrency.
        """
        lock, has_failed = threading.Lock(), threading.Event()
        helpers: list[Future[None]] = []

        def work_on_next() -> bool:
            with lock:
                item = None if has_failed.is_set() else next(items, None)
            try:
                if item is not None:
                    work(item)
            except BaseException:
                has_failed.set()
                raise
            return item is not None

        def help_out() -> None:
            try:
                with turns.in_company():
                    while self._count >= 0 and work_on_next():
                        pass
            finally:
                self.add_one()

        with ThreadPoolExecutor(most, thread_name_prefix="harness-worker") as pool:
            try:
                while work_on_next():
                    for _ in range(most - 1):
                        if self._take_one():
                            helpers.append(pool.submit(help_out))
            finally:
                if helpers:  # one may be giving way to a trial that waits for everybody to leave
                    turns.leave()
                    wait(helpers)
                    turns.join()
        for helper in helpers:
            helper.result()
