"""Turns failed histories into findings: groups those of one kind, and shrinks, confirms and saves each new kind."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from harness.contract.trial import Trial
from harness.engine.runner import Runner
from harness.results.folder import write_atomically
from harness.scenario.loader import parse_scenarios
from harness.scenario.steps import Scenario
from harness.tools.explore.finding import REFUSED, Finding, Sighting, sightings_in
from harness.tools.explore.histories import (
    History,
    fillers_in,
    with_plain_text,
)
from harness.tools.explore.ingredients import ingredients_of
from harness.tools.explore.script import CATEGORY, Script, write_script
from harness.tools.explore.shrinker import shrink

_SHRINK_BUDGET = 120  # plays; each costs a real system a namespace and a few requests
_PLAYS_IF_FLAKY = 3
_CONFIRMATIONS = 5
_COSTLY_CONFIRMATIONS = 2  # of a finding with filler
_SHRINKS_A_SYMPTOM = 5  # beyond that, a system that fails at random would be shrunk for ever


class Investigator:
    """Every play goes through the run's own runner, so its namespaces are journalled and removed like any other."""

    def __init__(
        self,
        runner: Runner,
        folder: Path,
        origin: str,
        *,
        supersedes: bool,
        on_played: Callable[[list[Trial]], None] = lambda _: None,
    ) -> None:
        self._runner, self._folder, self._origin, self._supersedes = runner, folder, origin, supersedes
        self._on_played = on_played
        self._shrinks: Counter[str] = Counter()
        self.findings: list[Finding] = []

    def investigate(self, number: int, sighting: Sighting) -> Finding | None:
        """Files the sighting under a finding, and returns that if it is new."""
        symptom = sighting.symptom
        known = self._explaining(symptom, sighting.history)
        if symptom == REFUSED and not known:
            return self._investigate_error(number, sighting)
        if not known and (self._shrinks[symptom] >= _SHRINKS_A_SYMPTOM or self._runner.stop.reason):
            known = next((each for each in self.findings if each.symptom == symptom), None)
        if not known:
            self._shrinks[symptom] += 1
            sighting = self._shrunk(sighting, plays=1)
            known = self._explaining(symptom, sighting.history)
        if known:
            known.histories.add(number)
            return None

        finding = self._confirmed(number, sighting)
        # A fault that comes and goes slips past single tries, and so keeps steps that it does not need.
        if finding.passed and (smaller := self._shrunk(sighting, plays=_PLAYS_IF_FLAKY)) != sighting:
            finding = self._confirmed(number, smaller)
        return self._kept(finding)

    def was_refused(self, number: int) -> bool:
        return any(number in each.histories for each in self.findings if each.symptom == REFUSED)

    def sightings_with_plain_text(self, history: History) -> list[Sighting] | None:
        """What the history shows with plain text. None if it cannot be played to its end that way either."""
        script, trials = self._try(with_plain_text(history), plays=1)
        return next((list(sightings_in(script, trial).values()) for trial in trials if not trial["cause"]), None)

    def _investigate_error(self, number: int, sighting: Sighting) -> Finding | None:
        """An error is a finding only if it comes every time, and not with plain text. Otherwise it may be an outage."""
        if self._shrinks[REFUSED] >= _SHRINKS_A_SYMPTOM or not self._works_with_plain_text(sighting.history):
            return None
        self._shrinks[REFUSED] += 1
        sighting = self._shrunk(sighting, plays=1)
        finding = self._confirmed(number, sighting)
        if len(finding.failed) < _CONFIRMATIONS or not self._works_with_plain_text(sighting.history):
            return None
        return self._kept(finding)

    def _works_with_plain_text(self, history: History) -> bool:
        return self.sightings_with_plain_text(history) is not None

    def _try(self, history: History, plays: int) -> tuple[Script, list[Trial]]:
        script = write_script(history, supersedes=self._supersedes)
        [scenario] = parse_scenarios(script.text(f"{CATEGORY}/shrinking"), self._folder / "shrinking")
        return script, self._play(scenario, plays, diagnoses=False)

    def _kept(self, finding: Finding) -> Finding | None:
        """Saves the finding in place of each that it outdoes. Returns None if the same steps are saved already."""
        for earlier in [each for each in self.findings if finding.outdoes(each)]:
            finding.histories |= earlier.histories
            self.findings.remove(earlier)
            earlier.path.unlink(missing_ok=True)
        if same := next((each for each in self.findings if each.name == finding.name), None):
            same.histories |= finding.histories
            return None
        write_atomically(finding.path, [finding.text()])
        self.findings.append(finding)
        return finding

    def _explaining(self, symptom: str, history: History) -> Finding | None:
        """A finding with this symptom, if the history has all that the finding needs.

        One that never failed again explains nothing. A single slip must not hide a fault that comes later.
        """
        ingredients = set(ingredients_of(history))
        alike = (each for each in self.findings if each.symptom == symptom and each.failed)
        return next((each for each in alike if ingredients >= set(each.ingredients)), None)

    def _shrunk(self, sighting: Sighting, plays: int) -> Sighting:
        def attempt(history: History) -> History | None:
            script, trials = self._try(history, plays)
            for trial in trials:
                again = sightings_in(script, trial).get(sighting.symptom)
                # A failure in the steps that the script added is not one of this history.
                if again and len(again.history) <= len(history):
                    return again.history
            return None

        history = shrink(sighting.history, attempt, supersedes=self._supersedes, budget=_SHRINK_BUDGET // plays)
        return Sighting(sighting.symptom, history)

    def _confirmed(self, number: int, sighting: Sighting) -> Finding:
        """Plays the shrunk history several times. Every play counts, and none is repeated to get another verdict."""
        script = write_script(sighting.history, supersedes=self._supersedes)
        origin = f"{self._origin}, in history {number}."
        finding = Finding(sighting.symptom, ingredients_of(sighting.history), script, origin, self._folder, {number})
        times = _COSTLY_CONFIRMATIONS if fillers_in(sighting.history) else _CONFIRMATIONS
        trials = self._play(finding.scenario(), times, diagnoses=True)  # one of these is shown to the user
        finding.failed = [trial for trial in trials if sighting.symptom in sightings_in(script, trial)]
        finding.passed = sum(trial["verdict"] == "pass" for trial in trials)
        finding.stopped = self._runner.stop.reason
        return finding

    def _play(self, scenario: Scenario, times: int, *, diagnoses: bool) -> list[Trial]:
        """Plays the scenario that often. Once the run is stopped, it returns fewer trials or none."""
        trials: list[Trial] = []
        jobs = [(scenario, 1)] * times
        self._runner.play_all(jobs, lambda _scenario, _number, trial: trials.append(trial), diagnoses=diagnoses)
        self._on_played(trials)
        return trials
