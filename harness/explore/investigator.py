"""Turns failed histories into findings: groups those of one kind, and shrinks, confirms and saves each new kind."""

from collections import Counter
from pathlib import Path

from harness.contract.trial import Trial
from harness.explore.finding import Finding
from harness.explore.history import History
from harness.explore.script import CATEGORY, write_script
from harness.explore.shrinker import shrink
from harness.explore.symptoms import Failure, failures_in
from harness.explore.traits import traits_of
from harness.render.files import write_atomically
from harness.replay.runner import Runner
from harness.scenario.loader import parse_scenarios
from harness.scenario.model import Scenario

_CONFIRMATIONS = 5
_SHRINKS_A_SYMPTOM = 5  # beyond that, a system that fails at random would be shrunk for ever


class Investigator:
    """Every play goes through the run's own runner, so its namespaces are journalled and removed like any other."""

    def __init__(self, runner: Runner, folder: Path, origin: str, *, supersedes: bool) -> None:
        self._runner, self._folder, self._origin, self._supersedes = runner, folder, origin, supersedes
        self._shrinks: Counter[str] = Counter()
        self.findings: list[Finding] = []

    def investigate(self, number: int, failure: Failure) -> tuple[Scenario, Trial] | None:
        """Files the failure under a finding. If that is new and failed again, gives its scenario and that trial."""
        symptom, history = failure.symptom, failure.history
        finding = self._explaining(symptom, history)
        alike = [each for each in self.findings if each.symptom == symptom]
        if not finding and alike and (self._shrinks[symptom] >= _SHRINKS_A_SYMPTOM or self._runner.stop.reason):
            finding = alike[0]
        if not finding:
            self._shrinks[symptom] += 1
            history = self._shrunk(failure)
            finding = self._explaining(symptom, history)
        if finding:
            finding.histories.append(number)
            return None

        script = write_script(history, supersedes=self._supersedes)
        origin = f"{self._origin}, in history {number}."
        finding = Finding(symptom, traits_of(history), script, origin, self._folder, [number])
        self.findings.append(finding)
        trial = self._confirm(finding)
        write_atomically(finding.path, [finding.text()])
        return (finding.scenario(), trial) if trial else None

    def _explaining(self, symptom: str, history: History) -> Finding | None:
        """A finding with this symptom, if the history has all that the finding needs."""
        traits = set(traits_of(history))
        return next((each for each in self.findings if each.symptom == symptom and traits >= set(each.traits)), None)

    def _shrunk(self, failure: Failure) -> History:
        def attempt(history: History) -> History | None:
            script = write_script(history, supersedes=self._supersedes)
            [scenario] = parse_scenarios(script.text(f"{CATEGORY}/shrinking"), self._folder / "shrinking")
            for trial in self._play(scenario, 1):
                again = failures_in(script, trial).get(failure.symptom)
                # A failure in the steps that the script added is not one of this history.
                if again and len(again.history) <= len(history):
                    return again.history
            return None

        return shrink(failure.history, attempt, supersedes=self._supersedes)

    def _confirm(self, finding: Finding) -> Trial | None:
        """Every play counts. None is repeated for the sake of its verdict."""
        trials = self._play(finding.scenario(), _CONFIRMATIONS)
        failed = [trial for trial in trials if finding.symptom in failures_in(finding.script, trial)]
        finding.failed = len(failed)
        finding.passed = sum(trial["verdict"] == "pass" for trial in trials)
        return failed[0] if failed else None

    def _play(self, scenario: Scenario, times: int) -> list[Trial]:
        """Fewer trials, or none, once the run is stopped."""
        trials: list[Trial] = []
        self._runner.play_all([(scenario, 1)] * times, lambda _scenario, _number, trial: trials.append(trial))
        return trials
