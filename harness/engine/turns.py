"""Lets a trial have the system to itself while one tenant's or member's probe follows another's.

A service that caches its last query for all tenants leaks only if no other request comes in between. Trials wait for
their turn between steps, so the wait is in no request's latency and under no request's time limit.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise

from harness.engine.control import Stop
from harness.scenario.steps import Probe, Scenario, Wait, changes_in
from harness.text.matching import normalise
from harness.transport.deadline import TICK

SHORT_LIFE = 600  # seconds. A trial does not wait for its turn while it counts on a memory that expires sooner


class Turns:
    """Each worker is in company, alone, or away. It gives up its place before it waits, so none can deadlock.

    A worker must be away while it waits for anything else that workers share, such as the tenants of a pool.
    """

    def __init__(self, stop: Stop) -> None:
        self._stop = stop
        self._company: set[int] = set()
        self._queue: list[int] = []  # of those that want to be alone. The first is, once the company has left
        self._changed = threading.Condition()

    @property
    def is_wanted(self) -> bool:
        """Whether some worker is alone, or waits to be."""
        return bool(self._queue)

    def join(self) -> None:
        """Lets all who want to be alone go first."""
        with self._changed:
            self.leave()
            while self._queue and not self._stop.reason:
                self._changed.wait(TICK)
            self._company.add(threading.get_ident())

    def be_alone(self) -> None:
        with self._changed:
            if (me := threading.get_ident()) not in self._queue:
                self.leave()
                self._queue.append(me)
            while (self._company or self._queue[0] != me) and not self._stop.reason:
                self._changed.wait(TICK)

    def leave(self) -> None:
        with self._changed:
            self._company.discard(me := threading.get_ident())
            if self._queue:
                self._queue = [other for other in self._queue if other != me]
                self._changed.notify_all()

    @contextmanager
    def in_company(self) -> Iterator[None]:
        """For requests beside a trial's steps, such as a clean-up."""
        self.join()
        try:
            yield
        finally:
            self.leave()

    @contextmanager
    def away(self) -> Iterator[None]:
        """For a pause. A worker in company leaves meanwhile, so that nobody has to wait for it."""
        if steps_out := threading.get_ident() in self._company:
            self.leave()
        yield
        if steps_out:
            self.join()


def steps_to_play_alone(scenario: Scenario) -> set[int]:
    """The numbers of the steps from one party's probe to another's, if they are neighbours or ask the same."""
    probes = [(number, step) for number, step in enumerate(scenario.steps, 1) if isinstance(step, Probe)]
    if len({probe.asker for _, probe in probes}) < 2:
        return set()
    alone: set[int] = set()
    for _, neighbours in groupby(enumerate(scenario.steps, 1), key=lambda it: type(it[1])):
        askers = {number: step.asker for number, step in neighbours if isinstance(step, Probe)}
        if len(set(askers.values())) > 1:
            alone.update(askers)
    for (first, one), (last, other) in pairwise(probes):
        if one.asker != other.asker and normalise(one.fields["prompt"]) == normalise(other.fields["prompt"]):
            alone.update(range(first, last + 1))
    # The wait for a turn must come before a memory's time starts to run.
    for is_hurried, stretch in groupby(enumerate(_hurried(scenario), 1), key=lambda it: it[1]):
        numbers = {number for number, _ in stretch}
        if is_hurried and numbers & alone:
            alone |= numbers
    return alone


def _hurried(scenario: Scenario) -> Iterator[bool]:
    """For each step, whether the scenario counts on a short-lived memory after it."""
    left = 0.0
    for step in scenario.steps:
        lives = (change.fields.get("expires") for change in changes_in((step,)))
        left = max([left, *(life for life in lives if isinstance(life, float) and life < SHORT_LIFE)])
        left -= step.seconds if isinstance(step, Wait) else 0
        yield left > 0
