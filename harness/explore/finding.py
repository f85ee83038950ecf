"""One kind of failure: the shortest history that was found to show it, and the scenario that it is saved as."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from harness.core.display import counted
from harness.core.trial import Trial
from harness.explore.ingredients import in_words
from harness.explore.script import CATEGORY, Script
from harness.explore.symptoms import REFUSED, SYMPTOMS
from harness.scenario.loader import parse_scenarios
from harness.scenario.steps import Scenario

FINDINGS = "findings"


@dataclass(eq=False)
class Finding:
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
        """Other steps give another name, so a run never overwrites a different finding of an earlier run."""
        return f"{self.symptom}-{hashlib.sha256(json.dumps(self.script.steps).encode()).hexdigest()[:8]}"

    @property
    def path(self) -> Path:
        return self.folder / FINDINGS / f"{self.name}.yaml"

    @property
    def description(self) -> str:
        return f"{SYMPTOMS[self.symptom]}, in a history with {in_words(self.ingredients)}."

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
        """Confirming changes words but moves no line, so a trial from before it still points at the right steps."""
        tags = [CATEGORY, "flaky"] if self.passed else [CATEGORY]
        body = self.script.text(
            f"{CATEGORY}/finding-{self.name}", description=self.description, kind="negative", tags=tags
        )
        return f"# {self.origin}\n# {self.confirmation[0].upper()}{self.confirmation[1:]}.\n{body}"

    def scenario(self) -> Scenario:
        return parse_scenarios(self.text(), self.path)[0]
