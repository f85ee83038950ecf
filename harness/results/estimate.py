"""The shape of what `harness replay --dry-run --json` prints."""

from typing import Literal

from typing_extensions import TypedDict

from harness.core.cost import Cost
from harness.results.journal_format import Skipped
from harness.results.results_format import RunCost


class ScenarioEstimate(Cost):
    """The writes and probes are those of all its `trials`."""

    id: str
    file: str
    line: int
    category: str
    trials: int


class Estimate(TypedDict):
    formatVersion: int
    dryRun: Literal[True]
    adapter: str
    cost: RunCost
    trialsAlreadyPlayed: int  # with --resume
    scenarios: list[ScenarioEstimate]
    skipped: list[Skipped]
    unplayable: list[Skipped]  # the run would call them unknown, and send nothing for them
    unsetVariables: list[str]
    caveats: list[str]
