"""Holds one run against another, scenario by scenario and question by question, and says which is better."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from statistics import fmean, variance
from typing import Any, NamedTuple

from harness.results.chance import RISK_FOR_COMPARISON, paired_test
from harness.results.metrics import recall_outcomes
from harness.results.results_format import Finding, Measure, Measures

Measured = dict[str, Measures]  # a run, by scenario

# A scenario with more than this share of all questions is split into them. As one unit it could never show a change.
_LARGE = 0.1
# If the runs differ by fewer standard errors of a scenario's trials, one lucky trial may be all that there is to it.
_CLEAR_OF_LUCK = 4


class _Paired(NamedTuple):
    """A scenario or a question that has a known outcome in both runs."""

    scenario: str
    memories: Sequence[str]
    before: str  # the known outcomes
    now: str
    trials: int  # how many outcomes of each run are used
    shares: tuple[float, float]  # of passes among those, before and now


def findings_of(pairs: Sequence[tuple[Measured, Measured]]) -> list[list[Finding]]:
    """For each pair of runs, a finding on each measure that they share. All the findings share one risk."""
    found = [list(_measures(before, now)) for before, now in pairs]
    risk = RISK_FOR_COMPARISON / max(1, sum(map(len, found)))
    return [[_finding(*measure, risk) for measure in measures] for measures in found]


def _measures(before: Measured, now: Measured) -> Iterator[tuple[Measure, list[list[_Paired]], int]]:
    """Each measure, its units of chance, and how many scenarios or questions the two runs have between them."""
    then, later = ({(name, ()): it["outcomes"] for name, it in run.items()} for run in (before, now))
    if scenarios := _paired(then, later):
        yield "passRate", [[it] for it in scenarios], len(before.keys() | now.keys())
    if questions := _paired(recall_outcomes(before), recall_outcomes(now)):
        runs = (before, now)
        asked = {(name, it["id"], it["prompt"]) for run in runs for name in run for it in run[name]["questions"]}
        yield "recallRate", list(_units(questions)), max(len(asked), len(questions))


def _paired(before: Mapping[Any, str], now: Mapping[Any, str]) -> list[_Paired]:
    """Pairs two runs' known outcomes by their keys. A key starts with the scenario and the relevant memories."""
    found = []
    for key in before:
        then, later = before[key].replace("?", ""), now.get(key, "").replace("?", "")
        # Equal systems are as likely to differ either way only if both sides have the same number of trials.
        if trials := min(len(then), len(later)):
            shares = then.count("1", 0, trials) / trials, later.count("1", 0, trials) / trials
            found.append(_Paired(key[0], key[1], then, later, trials, shares))
    return found


def _units(questions: list[_Paired]) -> Iterator[list[_Paired]]:
    """Groups the questions that one piece of luck could move together, since a scenario's questions share a store."""
    for group in _grouped(questions, lambda it: it.scenario):
        if len(group) > _LARGE * len(questions) and not _may_be_one_trial(group):
            yield from _grouped(group, lambda it: frozenset(it.memories))  # one lost write fails all of these
        else:
            yield group


def _grouped(questions: list[_Paired], key: Callable[[_Paired], Hashable]) -> list[list[_Paired]]:
    groups: defaultdict[Hashable, list[_Paired]] = defaultdict(list)
    for question in questions:
        groups[key(question)].append(question)
    return list(groups.values())


def _may_be_one_trial(questions: list[_Paired]) -> bool:
    """Whether a run's own trials of a scenario differ about as much as the two runs do."""
    trials = max(it.trials for it in questions)
    whole = [it for it in questions if it.trials == trials]
    before = [sum(it.before[at] == "1" for it in whole) for at in range(trials)]
    now = [sum(it.now[at] == "1" for it in whole) for at in range(trials)]
    error = math.sqrt((variance(before) + variance(now)) / trials) if trials > 1 else 0
    return abs(fmean(now) - fmean(before)) < _CLEAR_OF_LUCK * error


def _finding(measure: Measure, units: list[list[_Paired]], among: int, risk: float) -> Finding:
    paired = [it for unit in units for it in unit]
    tested = paired_test([[it.shares[1] - it.shares[0] for it in unit] for unit in units], risk)
    return {
        "measure": measure,
        "before": fmean(it.shares[0] for it in paired),
        "now": fmean(it.shares[1] for it in paired),
        "interval": [tested.low, tested.high],
        "chance": tested.chance,
        "beyondChance": tested.shift,
        "fixed": dict(Counter(it.scenario for it in paired if "0" in it.before and "0" not in it.now)),
        "broke": dict(Counter(it.scenario for it in paired if "0" in it.now and "0" not in it.before)),
        "paired": len(paired),
        "leftOut": among - len(paired),
        "trials": max(it.trials for it in paired),
        "splitScenarios": len(units) > len({it.scenario for it in paired}),
    }
