"""Decides when one attempt has the system to itself, when it lets other trials go first, and how it waits."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import groupby, pairwise

from harness.engine.sender import Sender
from harness.engine.writes import Lifetimes
from harness.scenario.steps import Change, Probe, Scenario, Step, Wait, changes_in
from harness.text.matching import normalise

_SHORT_LIFE = 600  # seconds. A trial does not wait for its turn while it counts on a memory that expires sooner


class Pace:
    def __init__(self, scenario: Scenario, sender: Sender, lifetimes: Lifetimes) -> None:
        self._sender, self._turns, self._lifetimes = sender, sender.turns, lifetimes
        self._steps_alone = _steps_to_play_alone(scenario)
        self._is_alone = False  # whether the current step is one of those

    def before_step(self, number: int, step: Step, *, has_unsettled_changes: bool) -> None:
        self._is_alone = number in self._steps_alone
        if isinstance(step, Probe):
            if not has_unsettled_changes:  # a pause between a change and its probe would hide a slow index
                self.give_way()
        elif self._is_alone:
            self._turns.be_alone()
        else:
            self.give_way()

    def before_asking(self) -> None:
        """A probe takes its turn only now, so that other trials can go on while its changes settle."""
        if self._is_alone:
            self._turns.be_alone()

    def after_step(self, number: int) -> None:
        if number in self._steps_alone and number + 1 not in self._steps_alone:
            self._turns.join()

    def give_way(self) -> None:
        if self._turns.is_wanted and not self._keeps_turn():
            self._turns.join()

    def sleep(self, seconds: float) -> None:
        with nullcontext() if not seconds or self._is_hurried() else self._turns.away():
            self._sender.stop.sleep(seconds)

    def wait(self, seconds: float) -> None:
        """Plays a `wait` step. The worker writes other trials' filler meanwhile, unless this trial keeps its turn."""
        self._lifetimes.wait(seconds)
        if self._keeps_turn():
            self._sender.stop.sleep(seconds)
        else:
            with self._turns.away():
                self._sender.idle.lend_for(seconds, self._sender.stop)

    def share(self, filler: Iterator[Change], write: Callable[[Change], None]) -> None:
        """Idle workers help to write the filler, unless this trial keeps its turn: they would wait for that to end."""
        traits = self._sender.traits
        may_share = traits.can("concurrent-writes") and not self._keeps_turn()
        self._sender.idle.share(filler, write, self._turns, traits.concurrency if may_share else 1)

    def _keeps_turn(self) -> bool:
        return self._is_alone or self._is_hurried()

    def _is_hurried(self) -> bool:
        return self._lifetimes.ends_within(_SHORT_LIFE)


def _steps_to_play_alone(scenario: Scenario) -> set[int]:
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
    # A trial must wait for its turn before it writes a short-lived memory, or that could expire during the wait.
    for is_hurried, stretch in groupby(enumerate(_hurried(scenario), 1), key=lambda it: it[1]):
        numbers = {number for number, _ in stretch}
        if is_hurried and numbers & alone:
            alone |= numbers
    return alone


def _hurried(scenario: Scenario) -> Iterator[bool]:
    """For each step, whether a short-lived memory is still meant to be alive after it."""
    left = 0.0
    for step in scenario.steps:
        lives = (change.fields.get("expires") for change in changes_in((step,)))
        left = max([left, *(life for life in lives if isinstance(life, float) and life < _SHORT_LIFE)])
        left -= step.seconds if isinstance(step, Wait) else 0
        yield left > 0
