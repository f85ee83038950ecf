"""Sorts a run's scenarios by what went wrong, and puts a failure's diagnosis and trail into words."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from harness.contract.items import name_of
from harness.contract.rules import values_of
from harness.contract.trial import CAUSES, Diagnosis, ProbeResult
from harness.reports.wording import some_of
from harness.results.failed_checks import FORBIDDING
from harness.results.results_format import Outline, ScenarioResult
from harness.results.run import Run

_UNDIAGNOSED = "not diagnosed"
_FEW = 5  # so few failures are all explained
_MOST_EXPLAINED = 50
_MOST_CANDIDATES = 30  # each is read from the journal


@dataclass
class Triage:
    failures: list[Outline]  # those that count, the newly failing first
    unknowns: dict[str, list[Outline]]  # by cause, the commonest trouble first
    known: list[Outline]  # those with an entry in knownFailures, the entries that need attention first
    notable: list[Outline]  # passes that are fixed, needed help, or that the judge doubts


class FailureGroup(NamedTuple):
    title: str  # such as "not-removed (store)". Empty for all the failures of a run without diagnoses
    advice: str
    outlines: list[Outline]


class Station(NamedTuple):
    """One point on a value's way. `state` says whether all was as it should be there."""

    text: str
    state: Literal["right", "wrong", "neutral", "unseen"]


class TrailInWords(NamedTuple):
    aim: str
    stations: list[Station]


def triage(outlines: list[Outline]) -> Triage:
    found = Triage([], {}, [], [])
    for outline in outlines:
        if "knownFailure" in outline:
            found.known.append(outline)
        if outline["verdict"] == "unknown":
            found.unknowns.setdefault(_shared_cause(outline), []).append(outline)
        elif outline["verdict"] == "fail" and not is_excused(outline):
            found.failures.append(outline)
        elif outline["verdict"] == "pass" and (
            _change(outline) == "fixed" or passed_with_help(outline) or "judgeDisagreed" in outline
        ):
            found.notable.append(outline)
    found.failures.sort(key=lambda outline: not _is_new(outline))
    found.unknowns = dict(sorted(found.unknowns.items(), key=lambda group: (_is_routine(group[1][0]), -len(group[1]))))
    found.known.sort(key=is_excused)
    found.notable.sort(key=lambda outline: _change(outline) != "fixed")
    return found


def is_excused(outline: Outline) -> bool:
    return "knownFailure" in outline and outline["knownFailure"]["status"] == "excused"


def passed_with_help(outline: Outline) -> bool:
    return outline["verdict"] == "pass" and bool(outline["retries"] or outline["restarts"])


def title_of(diagnosis: Diagnosis) -> str:
    return f"{diagnosis['cause']} ({diagnosis['stage']})" if diagnosis["stage"] else diagnosis["cause"]


def advice_on(diagnosis: Diagnosis) -> str:
    """A later release may have written a cause that this one has no words for."""
    return CAUSES[diagnosis["cause"]].advice if diagnosis["cause"] in CAUSES else ""


def by_cause(failures: list[Outline]) -> list[FailureGroup]:
    """Causes with a new failure first, then the commonest. Empty if nothing has a diagnosis, as in format 1."""
    groups: dict[str, FailureGroup] = {}
    for outline in failures:
        if diagnosis := outline.get("diagnosis"):
            title, advice = title_of(diagnosis), advice_on(diagnosis)
        else:
            title, advice = _UNDIAGNOSED, "These have no diagnosis: read each one's reason."
        groups.setdefault(title, FailureGroup(title, advice, [])).outlines.append(outline)
    if list(groups) == [_UNDIAGNOSED]:
        return []
    return sorted(groups.values(), key=lambda group: (not any(map(_is_new, group.outlines)), -len(group.outlines)))


def tally(groups: list[FailureGroup]) -> str:
    return ", ".join(f"{len(group.outlines):,} {group.title}" for group in groups)


def examples_of(run: Run, group: FailureGroup, failures: int) -> tuple[list[Outline], list[Outline]]:
    """The group's scenarios to explain in full, and those only to list. `failures` counts the whole run's."""
    if not group.title or group.title == _UNDIAGNOSED:
        return group.outlines[:_MOST_EXPLAINED], group.outlines[_MOST_EXPLAINED:]
    outlines = clearest_first(run, group.outlines)
    return (outlines, []) if failures <= _FEW else (outlines[:1], outlines[1:])


def clearest_first(run: Run, outlines: list[Outline]) -> list[Outline]:
    """The clearest example is new, fails every time, and reaches its failure in the fewest steps."""

    def effort(scenario: ScenarioResult) -> tuple[bool, bool, int]:
        probes = (probe for trial in scenario["trials"] for probe in trial["probes"])
        return *urgency(scenario), next((probe["step"] for probe in probes if "diagnosis" in probe), 0)

    def urgency(outline: Outline) -> tuple[bool, bool]:
        return not _is_new(outline), outline["flaky"]

    clearest = min(run.scenarios(sorted(outlines, key=urgency)[:_MOST_CANDIDATES]), key=effort)["id"]
    return sorted(outlines, key=lambda outline: outline["id"] != clearest)


def trail_of(probe: ProbeResult) -> TrailInWords | None:
    if "trail" not in probe:
        return None
    trail, expected = probe["trail"], probe["envelope"]["expected"] if probe["envelope"] else {}
    # For `current`, a value is only there if it is stated as true now.
    literal = [it for check in (["mustContain"] if trail["wanted"] else FORBIDDING) for it in expected.get(check, ())]
    is_claim = trail["value"] in values_of(expected.get("current", {})) and trail["value"] not in literal

    def at(place: str, is_there: bool | None) -> Station:
        if is_there is None:
            return Station(f"{place}: no evidence", "unseen")
        text = f"{'' if is_there else 'not '}{'stated ' if is_claim else ''}in the {place}"
        return Station(text, "right" if is_there == trail["wanted"] else "wrong")

    steps = [str(step) for step in trail["written"]]
    written = (
        f"written in step{'s' if len(steps) > 1 else ''} {some_of(steps)}" if steps else "in no write of this scope"
    )
    way = [at("list", trail["listed"]), at("hits", trail["inHits"])]
    if trail["inAnswer"] is not None or "answer" in (probe["reply"] or {}):
        way.append(at("answer", trail["inAnswer"]))
    aim = f"should {'' if trail['wanted'] else 'not '}{'be true now' if is_claim else 'come back'}"
    return TrailInWords(f"{name_of(trail['value'])} {aim}", [Station(written, "neutral"), *way])


def trail_line(trail: TrailInWords) -> str:
    return f"{trail.aim}: {' -> '.join(station.text for station in trail.stations if station.state != 'unseen')}"


def _is_new(outline: Outline) -> bool:
    """Such a failure is shown before those that are there every night."""
    if "gate" in outline and outline["gate"]["finding"]:
        return True
    if not (since := outline.get("baseline")):
        return False
    return since.get("beyondChance") == "worse" or (since["change"] == "newly-failing" and since["was"] != "unknown")


def _change(outline: Outline) -> str | None:
    return outline["baseline"]["change"] if "baseline" in outline else None


def _is_routine(outline: Outline) -> bool:
    """What an adapter cannot do, or what a stopped run never reached, must not push an outage out of sight."""
    return outline["cause"] is not None and outline["cause"]["kind"] in ("unsupported", "not-run")


def _shared_cause(outline: Outline) -> str:
    """The cause without its step, which differs from one scenario to the next."""
    return outline["cause"]["message"] if outline["cause"] else outline["reason"] or "no check could be scored"
