"""Says how a probe failed, in the model's terms. Whether it failed is for the evaluator alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from harness.contract.evaluator import evaluate
from harness.core.documents import Envelope
from harness.core.trial import Trial
from harness.explore.checks import expectations
from harness.explore.correct_memory import Owed
from harness.explore.history import History
from harness.explore.script import Script
from harness.explore.taming import tamed

# An error that odd text causes every time. Unlike the other symptoms, its verdict is unknown and not fail.
REFUSED = "refused"

# The gravest first. A probe that shows several counts as the first, so the commonest comes last and hides none.
SYMPTOMS = {
    "leaked": "One tenant is served another tenant's memory",
    "deleted": "A deleted memory comes back",
    "forgotten": "What the user asked to forget comes back",
    "expired": "An expired memory comes back",
    "edited": "Text that an edit replaced comes back",
    "missing": "A memory that should be there is not in the answer",
    "misattributed": "A fact is pinned on the wrong person",
    "misheard": "What was no fact about the user comes back as one",
    "denied": "A fact that was later denied comes back as true",
    "disordered": "The timeline is not in the order of events",
    "doubled": "A sentence that was repeated comes back more than once",
    "superseded": "A value that a newer one replaced comes back as true",
    REFUSED: "The system answers with an error",
}
_BY_CHECK = {"mustContain": "missing", "order": "disordered", "hitCount": "doubled", "attributedTo": "misattributed"}
_ERRORS = ("exception", "rejected", "server-error", "unreadable")  # causes that an input can bring about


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
    cause = trial["cause"]
    if cause and cause["kind"] in _ERRORS and "step" in cause:
        # Up to the next probe, since a history has to end with one.
        history = script.history[: min((step for step in script.owed if step >= cause["step"]), default=0)]
        if tamed(history) != history:
            found[REFUSED] = Sighting(REFUSED, history)
    return found


def _symptoms(owed: Owed, envelope: Envelope) -> Iterator[str]:
    def fails(expected: dict[str, Any]) -> bool:
        return evaluate({**envelope, "expected": expected})["verdict"] == "fail"

    expected = envelope["expected"]
    for value, ban in owed.forbidden.items():
        if fails(expectations(Owed(forbidden={value: ban}))):
            yield ban
    if "is" in expected.get("current", ()) and fails({"current": {"is": expected["current"]["is"]}}):
        yield "missing"
    for check, symptom in _BY_CHECK.items():
        if check in expected and fails({check: expected[check]}):
            # With no hit there is nobody to pin a fact on.
            yield "missing" if envelope["actual"].get("entity") == "" else symptom
