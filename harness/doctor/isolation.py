"""Checks that two namespaces keep apart."""

from collections.abc import Iterator
from dataclasses import replace

from harness.doctor import canary
from harness.doctor.observation import Observation
from harness.doctor.visit import Visit
from harness.scenario.steps import MAIN_SCOPE, Probe

_LEAKS = "If the writes and the probes above all name their namespace, the system does not keep tenants apart."


def check_isolation(visit: Visit) -> Observation:
    """Each namespace has to show its own fact and not the other's. One side alone would pass a single slot."""
    names, scope = visit.names, canary.OTHER_SCOPE
    # Some systems fall back on everyone's memories while a namespace is empty. Others refuse to search one.
    early = _look(visit, canary.probe(None, names.first, scope), _LEAKS)
    cause = visit.attempt.cause
    if early and (early.verdict == "fail" or (cause and cause.get("op") != "probe")):
        return early
    # It has the canary's id, as the memories of different scenarios often do.
    if refused := visit.change("isolation", canary.write(names.neighbour, scope)):
        return refused
    arrived = visit.wait_for("isolation", canary.probe(names.neighbour, None, scope), "", "Check 'setup' and 'write'.")
    if visit.attempt.cause or visit.verdict() != "pass":
        return arrived
    sides = ((scope, names.neighbour, names.first), (MAIN_SCOPE, names.first, names.neighbour))
    for side, own, foreign in sides:
        if problem := _look(visit, canary.probe(own, foreign, side), _LEAKS):
            return problem
    for side, _, foreign in sides if visit.traits.can("timeline") else ():
        # A timeline that does not work at all is no fault of isolation.
        problem = _look(visit, canary.probe(None, foreign, side, timeline=True), _LEAKS)
        if problem and problem.verdict == "fail":
            return problem
    visit.is_isolated = True
    return Observation("isolation", "pass", "each of two namespaces sees its own canary, and not the other's")


def neighbour_spared(visit: Visit) -> Iterator[Observation]:
    """An update or a delete that ignores the namespace works, as far as its own namespace can tell."""
    if visit.is_isolated and not {"update", "delete"}.isdisjoint(visit.traits.ops):
        fix = "Changing the canary reached into the second namespace. Check that 'update' and 'delete' name theirs."
        if problem := _look(visit, canary.probe(visit.names.neighbour, visit.names.renamed, canary.OTHER_SCOPE), fix):
            visit.is_isolated = False
            yield problem


def _look(visit: Visit, probe: Probe, fix: str) -> Observation | None:
    """What is wrong with isolation, if anything. A clean answer must not cover for the hits beside it."""
    found = visit.wait_for("isolation", probe, "", fix, is_timed=False)
    if found.verdict == "pass" and {"answer", "hits"} <= set(visit.last()["reply"] or ()):
        forbidden = {"mustNotContain": probe.expect["mustNotContain"]}
        found = visit.wait_for("isolation", replace(probe, expect=forbidden, from_hits=True), "", fix, is_timed=False)
    return None if found.verdict == "pass" else found
