"""The gate's decision. It is a pure function of counts.

A scenario's baseline (`Normal`) is how many of its trials passed on earlier nights. Tonight's counts are tested against
it, for the scenario and for each of its parts. A `GateRuling` says whether that turns the night red (its `finding`),
and whether the night joins the baseline (its `standing`).
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from harness.contract.documents import Verdict
from harness.results.chance import RISK_FOR_RUN, RISK_FOR_SCENARIOS, Count, Shift, Tails, tails, tails_of_all

NightlyChange = Literal["worse", "better", "same", "new"]
GateFinding = Literal["leak", "beyond-chance", "always-passed", "no-baseline"]  # why a scenario turns the night red
# Whether a night joins a scenario's baseline. "held" waits for the next nights to say if a failure was chance.
BaselineRole = Literal["in", "out", "held"]

MOST_TRIALS = 20  # of one scenario in one run; no extra trial is played beyond it
# Where a baseline is too thin for the test, this many failures in a row confirm that a scenario has stopped passing.
FAILURES_TO_CONFIRM = 10

# A part of a scenario is a probe, or one check or value of it. To confirm that a part has stopped passing takes
# MOST_TRIALS failures in a row, since there are many more parts than scenarios.
WHOLE = ""  # the scenario itself, among its parts
OTHER_PARTS = "*"  # every part that never failed
UNNAMED_LEAK = "*"  # an earlier release noted that there was a leak, and not which

_SURPRISING = 0.2  # extra trials go on only while so few passes are at most this likely
_RISK_FOR_SLOW_FALLS = 0.005  # lower than the others, since one stroke of bad luck stays in the count for many nights
_WORTH_WATCHING = 0.12  # as unlikely as one failure after eight passes
# Held nights were chance once they have this many trials, and so few passes are at least this likely.
_ENOUGH_TO_CLEAR = ((10, 0.3), (30, 0.05))
_PASSES_TO_CLEAR = 10  # in a row. A scenario that passes half of the time does that once in a thousand

Failures = tuple[tuple[str, int], ...]  # each part that did not pass, and in how many trials


class Normal(NamedTuple):
    """The baseline of a scenario, or of one part of it. Without trials, it has none."""

    passed: int = 0
    trials: int = 0
    held: Count = Count()  # the trials since a surprising failure, while it may still have been chance
    streak: int = 0  # how many of those have passed since the last that did not
    leaks: frozenset[str] = frozenset()  # those that were accepted
    parts: tuple[tuple[str, "Normal"], ...] = ()  # empty if its own counts say it all, or the history does not know

    @property
    def before(self) -> Count:
        return Count(self.passed, self.trials)

    @property
    def with_held(self) -> Count:
        """What one night is tested against. Nights are held after a failure, so the baseline alone is too high."""
        return self.before.plus(self.held)

    @property
    def always_passed(self) -> bool:
        return self.passed == self.trials > 0


class ScenarioCounts(NamedTuple):
    """What a run shows of one scenario. Trials that were cut short are in no count."""

    normal: Normal
    planned: Count = Count()
    extra: Count = Count()  # played because a planned trial failed, so they are no fair sample of anything else
    leaks: frozenset[str] = frozenset()
    failed: Failures = ()
    failed_extra: Failures = ()

    @property
    def tonight(self) -> Count:
        return self.planned.plus(self.extra)

    @property
    def since_held(self) -> Count:
        return self.normal.held.plus(self.planned)

    def plus(self, has_passed: bool, failed_parts: Iterable[str], *, is_extra: bool) -> "ScenarioCounts":
        """The counts with one more trial."""
        count, failures = Count(int(has_passed), 1), Counter(dict(self.failed_extra if is_extra else self.failed))
        failures.update(set(failed_parts))
        if is_extra:
            return self._replace(extra=self.extra.plus(count), failed_extra=tuple(sorted(failures.items())))
        return self._replace(planned=self.planned.plus(count), failed=tuple(sorted(failures.items())))

    def by_part(self) -> dict[str, "ScenarioCounts"]:
        """The scenario, and each part that has a baseline and has failed tonight or on a held night."""
        normals, failed, failed_extra = dict(self.normal.parts), dict(self.failed), dict(self.failed_extra)
        found = {WHOLE: self}
        for name in sorted(failed.keys() | {name for name, it in normals.items() if it.held.failed}):
            if normal := normals.get(name, normals.get(OTHER_PARTS)):
                planned = Count(self.planned.trials - failed.get(name, 0), self.planned.trials)
                extra = Count(self.extra.trials - failed_extra.get(name, 0), self.extra.trials)
                found[name] = ScenarioCounts(normal, planned, extra)
        return found


class GateRuling(NamedTuple):
    change: NightlyChange | None  # None if no trial ran to its end
    finding: GateFinding | None = None
    standing: BaselineRole = "in"
    part: str = WHOLE  # what the finding is about, or why the night is held


class Decision(NamedTuple):
    scenarios: dict[str, GateRuling]
    whole: Tails | None  # None for a shard, or if no scenario has both a baseline and a trial

    @property
    def shift(self) -> Shift | None:
        return self.whole.shift(RISK_FOR_RUN) if self.whole else None

    def verdict(self, *, is_cut_short: bool) -> Verdict:
        if self.shift == "worse" or any(ruling.finding for ruling in self.scenarios.values()):
            return "fail"
        return "unknown" if is_cut_short else "pass"


def decide(
    evidence: Mapping[str, ScenarioCounts], suite_size: int, varying: int = 0, *, is_shard: bool = False
) -> Decision:
    """`suite_size` counts the scenarios of every shard, so that a shard and the merge rule alike.

    `varying` counts those of them that have lately both passed and failed.
    """
    rulings = {name: rule_on(each, suite_size, varying) for name, each in evidence.items()}
    pairs = [(it.normal.with_held, it.planned) for it in evidence.values() if it.normal.trials and it.planned.trials]
    decision = Decision(rulings, tails_of_all(pairs) if pairs and not is_shard else None)
    if decision.shift == "worse":
        # No one scenario shows such a fall, so all stay out. Otherwise it would become normal by waiting.
        rulings.update({name: it._replace(standing="out") for name, it in rulings.items() if it.change != "new"})
    return decision


@lru_cache(maxsize=4096)  # most scenarios of a night have the same counts
def rule_on(evidence: ScenarioCounts, suite_size: int, varying: int = 0) -> GateRuling:
    normal, planned = evidence.normal, evidence.planned
    if evidence.leaks - normal.leaks and UNNAMED_LEAK not in normal.leaks:
        return GateRuling("worse" if normal.trials else "new", "leak", "out")
    if not planned.trials:
        return GateRuling(None if normal.trials else "new", None, "out")
    if not normal.trials:
        return GateRuling("new", "no-baseline", "out") if planned.failed else GateRuling("new")
    rulings = (
        _rule_on_part(part, it, suite_size, varying or suite_size, _shares(part, normal))
        for part, it in evidence.by_part().items()
    )
    # The gravest ruling on any part stands for the scenario.
    ruling = min(rulings, key=lambda it: (it.standing != "out", not it.finding, it.standing != "held"))
    passes_at_last = not normal.passed and not planned.failed
    is_better = passes_at_last or tails(normal.before, planned).as_many <= _risk(suite_size)
    return ruling._replace(change="better") if is_better and not ruling.finding else ruling


def wants_another_trial(evidence: ScenarioCounts, suite_size: int) -> bool:
    """Whether a failure is surprising, and more trials could still show that the scenario is worse."""
    if not evidence.planned.failed or evidence.tonight.trials >= MOST_TRIALS:
        return False
    if rule_on(evidence, suite_size).standing == "out":
        return False
    return any(
        _is_undecided(it, _risk(suite_size) / _shares(part, evidence.normal))
        for part, it in evidence.by_part().items()
        if _is_followed_closely(part, it.normal) or not it.tonight.passed
    )


def _rule_on_part(part: str, it: ScenarioCounts, suite_size: int, varying: int, shares: int) -> GateRuling:
    normal, tonight = it.normal, it.tonight
    if tails(normal.with_held, tonight).as_few <= _risk(suite_size) / shares:
        return GateRuling("worse", "beyond-chance", "out", part)
    has_stopped = normal.always_passed and not tonight.passed
    if has_stopped and tonight.trials >= (FAILURES_TO_CONFIRM if part == WHOLE else MOST_TRIALS):
        return GateRuling("worse", "always-passed", "out", part)
    if not _is_followed_closely(part, normal):
        return GateRuling("same")
    # A fall that no one night shows. Only scenarios that vary can seem to have one, so only they share the risk.
    chance = tails(normal.before, it.since_held).as_few
    if normal.held.trials and it.planned.failed and chance <= _RISK_FOR_SLOW_FALLS / varying / shares:
        return GateRuling("worse", "beyond-chance", "held", part)
    if has_stopped:
        return GateRuling("worse", "always-passed", "held", part)
    return GateRuling("same", None, "held", part) if _may_have_fallen(it, chance) else GateRuling("same")


def _may_have_fallen(it: ScenarioCounts, chance: float) -> bool:
    """Whether the night has to stay out of the baseline, until later nights say what a failure meant."""
    normal = it.normal
    if not it.planned.failed and (not normal.held.failed or normal.streak + it.planned.trials >= _PASSES_TO_CLEAR):
        return False
    if tails(normal.before, Count(0, 1)).as_few > _WORTH_WATCHING:  # the baseline is short, or has many failures
        return chance <= _WORTH_WATCHING
    return not any(it.since_held.trials >= trials and chance >= least for trials, least in _ENOUGH_TO_CLEAR)


def _is_undecided(it: ScenarioCounts, risk: float) -> bool:
    """Whether the failures so far are surprising, and failing every further trial would show that it is worse."""
    before, tonight = it.normal.with_held, it.tonight
    if it.normal.always_passed and not tonight.passed:
        return True
    if not it.planned.failed or tails(before, Count(tonight.passed, MOST_TRIALS)).as_few > risk:
        return False
    return not tonight.passed or tails(before, tonight).as_few <= _SURPRISING


def _is_followed_closely(part: str, normal: Normal) -> bool:
    """A noisy part is only tested for a collapse. Some such part has bad luck on most nights."""
    return part == WHOLE or normal.always_passed


def _shares(part: str, normal: Normal) -> int:
    """By how much to divide a scenario's risk. Its parts share one risk between them."""
    return 1 if part == WHOLE else len(normal.parts)


def is_thin(normal: Normal, suite_size: int) -> bool:
    """Whether a scenario that passes at times could stop passing altogether, and the gate not notice."""
    can_tell = normal.always_passed or tails(normal.before, Count(0, MOST_TRIALS)).as_few <= _risk(suite_size)
    return normal.passed > 0 and not can_tell


def shows_only_a_collapse(normal: Normal, suite_size: int) -> bool:
    """Whether a scenario that always passed could fall to half, and no one night show it."""
    at_half = Count(MOST_TRIALS // 2, MOST_TRIALS)
    return normal.always_passed and tails(normal.before, at_half).as_few > _risk(suite_size)


def _risk(suite_size: int) -> float:
    """Bonferroni's correction: the more scenarios there are, the likelier that one has a bad night."""
    return RISK_FOR_SCENARIOS / max(suite_size, 1)
