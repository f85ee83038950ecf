"""Says how a probe failed, in the model's terms. Whether it failed is for the evaluator alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from harness.contract.evaluator import evaluate
from harness.core.documents import Envelope
from harness.core.trial import Trial
from harness.explore.correct_memory import Owed
from harness.explore.history import History
from harness.explore.script import Script

# The gravest first. A probe that shows several counts as the first, so the commonest comes last and hides none.
SYMPTOMS = {
    "leaked": "One tenant is served another tenant's memory",
    "deleted": "A deleted memory comes back",
    "expired": "An expired memory comes back",
    "edited": "Text that an edit replaced comes back",
    "missing": "A memory that should be there does not come back",
    "disordered": "The timeline is not in the order of events",
    "doubled": "A sentence that was repeated comes back more than once",
    "superseded": "A value that a newer one replaced comes back as true",
}


@dataclass(frozen=True)
class Sighting:
    """One history that showed a symptom."""

    symptom: str
    history: History  # ends with the probe that failed


def sightings_in(script: Script, trial: Trial) -> dict[str, Sighting]:
    """The first sighting of each symptom. A probe that is unknown shows none."""
    found: dict[str, Sighting] = {}
    for probe in trial["probes"]:
        if probe["envelope"] and probe["report"] and probe["report"]["verdict"] == "fail":
            shown = set(_symptoms(script.owed[probe["step"]], probe["envelope"]))
            symptom = next(each for each in SYMPTOMS if each in shown)
            found.setdefault(symptom, Sighting(symptom, script.history[: probe["step"]]))
    return found


def _symptoms(owed: Owed, envelope: Envelope) -> Iterator[str]:
    def fails(expected: dict[str, Any]) -> bool:
        return evaluate({**envelope, "expected": expected})["verdict"] == "fail"

    for value, ban in owed.forbidden.items():
        if fails({"current": {"was": [value]}} if ban == "superseded" else {"mustNotContain": [value]}):
            yield ban
    if "current" in envelope["expected"] and fails({"current": {"is": owed.required[0]}}):
        yield "missing"
    for check, symptom in (("mustContain", "missing"), ("order", "disordered"), ("hitCount", "doubled")):
        if check in envelope["expected"] and fails({check: envelope["expected"][check]}):
            yield symptom
