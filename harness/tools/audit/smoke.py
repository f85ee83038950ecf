"""Works out a smoke set: scenarios with few writes that catch every fault that the small scenarios catch.

A scenario is "small" unless it is tagged `slow`.

The set has to do that on any adapter. So where a fault is caught both by a scenario that needs `expiry` and by one that
needs `timeline`, and by none that needs neither, the set holds one of each.
"""

from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from harness.reference.faults import FAULTS
from harness.scenario.steps import Scenario, changes_in, cost_of
from harness.tools.audit.scenario_audit import ScenarioAudit

SMOKE, SLOW = "smoke", "slow"  # tags

_Goal = TypeVar("_Goal", bound=Hashable)


class Catch(NamedTuple):
    """A fault, and the least that an adapter must offer for some small scenario to catch it."""

    fault: str
    needs: frozenset[str]


@dataclass(frozen=True)
class Smoke:
    scenarios: list[Scenario]  # sorted by id
    catches: list[Catch]  # every catch that a small scenario makes
    tagged: list[Scenario]  # those that carry the tag now
    missed: list[str]  # the faults that a small scenario catches, and no tagged one
    missed_without_features: list[Catch]  # a tagged scenario catches these too, but needs more of the adapter


def smoke_set(audits: list[ScenarioAudit]) -> Smoke:
    small = {it.scenario.id: it for it in audits if SLOW not in it.scenario.tags and it.verdict == "pass"}
    catches = _least_demanding(small.values())
    chosen = cheap_cover(
        {name: _made_by(it, catches) for name, it in small.items()},
        {name: writes_of([it.scenario]) for name, it in small.items()},
    )
    tagged = [it for it in audits if SMOKE in it.scenario.tags]
    made = {catch for it in tagged for catch in _made_by(it, catches)}
    caught = {fault for it in tagged for fault in it.faults("fail")}
    unmade = [catch for catch in catches if tagged and catch not in made]
    return Smoke(
        [small[name].scenario for name in sorted(chosen)],
        catches,
        [it.scenario for it in tagged],
        missed=list(dict.fromkeys(catch.fault for catch in unmade if catch.fault not in caught)),
        missed_without_features=[catch for catch in unmade if catch.fault in caught],
    )


def writes_of(scenarios: Iterable[Scenario]) -> int:
    return sum(cost_of(scenario)["writes"] for scenario in scenarios)


def needs_of(scenario: Scenario) -> frozenset[str]:
    """What the scenario needs that an adapter may lack: features, actions, and ops beyond a write and a probe."""
    ops = {change.op for change in changes_in(scenario.steps)} - {"write"}
    if any(probe.from_list for probe in scenario.probes):
        ops.add("list")
    if scenario.erasures:
        ops.add("erase")
    return frozenset([*scenario.requires, *ops, *(f"action {name}" for name in scenario.actions)])


def cheap_cover(meets: Mapping[str, Set[_Goal]], costs: Mapping[str, int]) -> list[str]:
    """A greedy set cover: names that together meet every goal, with none to spare. A cheaper choice may exist.

    It takes the name with the lowest cost for each new goal, again and again. Ties go by name, so the order in which
    the names are given changes nothing.
    """
    chosen: list[str] = []
    left = {name: set(goals) for name, goals in meets.items() if goals}
    while left:
        chosen.append(min(left, key=lambda name: (costs[name] / len(left[name]), -len(meets[name]), name)))
        met = left[chosen[-1]]
        left = {name: rest for name, goals in left.items() if (rest := goals - met)}
    for name in sorted(chosen, key=lambda name: (-costs[name], name)):
        if meets[name] <= {goal for other in chosen if other != name for goal in meets[other]}:
            chosen.remove(name)
    return chosen


def _least_demanding(audits: Iterable[ScenarioAudit]) -> list[Catch]:
    """For each fault, the smallest sets of needs with which some scenario catches it."""
    ways: dict[str, set[frozenset[str]]] = {fault: set() for fault in FAULTS}
    for audited in audits:
        needs = needs_of(audited.scenario)
        for fault in audited.faults("fail"):
            ways[fault].add(needs)
    return [
        Catch(fault, needs)
        for fault, all_needs in ways.items()
        for needs in sorted(all_needs, key=sorted)
        if not any(other < needs for other in all_needs)
    ]


def _made_by(audited: ScenarioAudit, catches: list[Catch]) -> set[Catch]:
    """The catches that this scenario makes: it fails on the fault, and needs no more than the catch does."""
    needs = needs_of(audited.scenario)
    return {catch for catch in catches if audited.on_faults.get(catch.fault) == "fail" and needs <= catch.needs}
