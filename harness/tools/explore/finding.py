"""Names what went wrong in a history.

A symptom says how a probe failed. Whether it failed is for the evaluator alone to say. A finding is a symptom with the
ingredients, such as a delete, that are left in the history after shrinking.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness.contract.documents import Envelope
from harness.contract.evaluator import evaluate
from harness.contract.trial import Trial, verdict_on
from harness.scenario.loader import parse_scenarios
from harness.scenario.steps import Scenario
from harness.text.display import counted
from harness.tools.explore.correct_memory import Owed, expectations
from harness.tools.explore.histories import (
    History,
    with_plain_text,
)
from harness.tools.explore.ingredients import in_words
from harness.tools.explore.script import CATEGORY, Script

FINDINGS = "findings"  # the folder of their files, inside the run's

# An error that odd text causes every time. Unlike the other symptoms, its verdict is unknown and not fail.
REFUSED = "refused"

# The gravest come first. A probe that shows several counts as the first, so a common one hides no grave one.
_SYMPTOMS = {
    "leaked": "A tenant or a member is served another's memory",
    "overruled": "A member can edit a colleague's private memory",
    "erased": "An erased memory comes back",
    "deleted": "A deleted memory comes back",
    "forgotten": "What the user asked to forget comes back",
    "expired": "An expired memory comes back",
    "edited": "Text that an edit replaced comes back",
    "missing": "A memory that should be there is not in the answer",
    "forked": "Two changes to one fact at once leave both values, or neither",
    "unfiltered": "A filter lets through a memory with other labels",
    "invented": "The store holds a memory that nobody told it",
    "mistaken": "Another value is given as the answer, and the right one only beside it",
    "misattributed": "A fact is pinned on the wrong person",
    "misheard": "What was no fact about the user comes back as one",
    "denied": "A fact that was later denied comes back as true",
    "disordered": "The timeline is not in the order of events",
    "doubled": "A sentence that was repeated comes back more than once",
    "hoarded": "The store grows, though it is told nothing new",
    "superseded": "A value that a newer one replaced comes back as true",
    REFUSED: "The system answers with an error",
}
_BY_CHECK = {
    "mustContain": "missing",
    "order": "disordered",
    "hitCount": "doubled",
    "attributedTo": "misattributed",
    "invented": "invented",
}
_ERRORS = ("exception", "rejected", "server-error", "unreadable")  # causes that an input can bring about


@dataclass(frozen=True)
class Sighting:
    """One history that showed a symptom."""

    symptom: str
    history: History  # ends with the probe that failed


@dataclass(eq=False)
class Finding:
    """One kind of failure: the shortest history that was found to show it, and the scenario that it is saved as."""

    symptom: str
    ingredients: tuple[str, ...]
    script: Script
    origin: str  # one line on the adapter, seed and history that it came from
    folder: Path
    histories: set[int] = field(default_factory=set)  # the numbers of those that failed in this way
    # The plays that were to confirm it. One that was unknown counts as neither.
    failed: list[Trial] = field(default_factory=list)
    passed: int = 0
    stopped: str | None = None  # why the search ended before those plays did

    @property
    def name(self) -> str:
        """The name has a digest of the steps, so a run never overwrites a different finding of an earlier run."""
        return f"{self.symptom}-{hashlib.sha256(json.dumps(self.script.steps).encode()).hexdigest()[:8]}"

    @property
    def path(self) -> Path:
        return self.folder / FINDINGS / f"{self.name}.yaml"

    @property
    def description(self) -> str:
        return f"{_SYMPTOMS[self.symptom]}, in a history with {in_words(self.ingredients)}."

    @property
    def confirmation(self) -> str:
        plays = len(self.failed) + self.passed
        if not plays and self.stopped:
            return f"not confirmed, and perhaps not shrunk: {self.stopped}"
        if not plays:
            return "not confirmed: no further play came to a verdict"
        state = "flaky" if self.passed else "confirmed"
        ending = "an error in" if self.symptom == REFUSED else "failed"
        return f"{state}: {ending} {len(self.failed)} of {counted(plays, 'further play')}"

    def outdoes(self, other: "Finding") -> bool:
        """Whether it shows the same symptom with no more ingredients, and at least as reliably."""
        needs_no_more = self.symptom == other.symptom and set(self.ingredients) <= set(other.ingredients)
        return needs_no_more and self._reliability >= other._reliability

    @property
    def _reliability(self) -> int:
        """0 if it never failed again, 1 if it is flaky, and 2 if it is confirmed."""
        return 0 if not self.failed else 1 if self.passed else 2

    def text(self) -> str:
        """The scenario file. Confirming changes its words but moves no line, so earlier trials keep their lines."""
        tags = [CATEGORY, "flaky"] if self.passed else [CATEGORY]
        body = self.script.text(
            f"{CATEGORY}/finding-{self.name}", description=self.description, kind="negative", tags=tags
        )
        return f"# {self.origin}\n# {self.confirmation[0].upper()}{self.confirmation[1:]}.\n{body}"

    def scenario(self) -> Scenario:
        return parse_scenarios(self.text(), self.path)[0]


def sightings_in(script: Script, trial: Trial) -> dict[str, Sighting]:
    """The first sighting of each symptom. A probe that is unknown shows none."""
    found: dict[str, Sighting] = {}
    for probe in trial["probes"]:
        if probe["envelope"] and verdict_on(probe) == "fail":
            shown = set(_symptoms(script.owed[probe["step"]], probe["envelope"]))
            # The symptoms are sought without the rivals, so a probe that shows none has failed by those.
            symptom = next((each for each in _SYMPTOMS if each in shown), "mistaken")
            found.setdefault(symptom, Sighting(symptom, script.history[: probe["step"]]))
    cause = trial["cause"]
    if cause and cause["kind"] in _ERRORS and "step" in cause:
        # Up to the next probe, since a history has to end with one.
        history = script.history[: min((step for step in script.owed if step >= cause["step"]), default=0)]
        if with_plain_text(history) != history:
            found[REFUSED] = Sighting(REFUSED, history)
    return found


def _symptoms(owed: Owed, envelope: Envelope) -> Iterator[str]:
    plain = {key: value for key, value in envelope.items() if key != "rivals"}

    def fails(expected: dict[str, Any]) -> bool:
        return evaluate({**plain, "expected": expected})["verdict"] == "fail"

    expected = envelope["expected"]
    if "leaks" in expected:
        yield "leaked"
    gone = [value for value in owed.forbidden if str(value) in expected.get("nowhere", ())]
    for value, ban in owed.forbidden.items():
        if fails(expectations(Owed(forbidden={value: ban}), gone)):
            yield ban
    if "is" in expected.get("current", ()) and fails({"current": {"is": expected["current"]["is"]}}):
        yield "missing"
    if owed.one_of and fails(expectations(Owed(one_of=owed.one_of))):
        yield "forked"
    for check, symptom in _BY_CHECK.items():
        if check in expected and fails({check: expected[check]}):
            if envelope["actual"].get("entity") == "":  # with no hit there is nobody to pin a fact on
                yield "missing"
            else:
                yield "hoarded" if check == "hitCount" and owed.most_stored else symptom
