"""Sets runs side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.core.verdict import EXIT_CODES
from harness.results.baseline import change, count_of
from harness.results.chance import RISK_FOR_RUN, Count, Shift, shifts, tails_of_all
from harness.results.results_format import Head, VerdictChange
from harness.results.stored import read_outlines

SKIPPED = "skipped"


@dataclass(frozen=True)
class ComparedScenario:
    id: str
    verdicts: list[str | None]  # in each run: a verdict, "skipped", or None where the run does not have it
    change: VerdictChange | None  # from the first run to the last; None if the last did not play it
    counts: list[Count]  # in each run: the trials that passed, of those that did not stop short
    beyond_chance: Shift | None  # from the first run to the last

    @property
    def broke(self) -> bool:
        return self.verdicts[0] == "pass" and self.verdicts[-1] == "fail"

    @property
    def lost(self) -> bool:
        """It passed in the first run, and the last has no evidence either way."""
        return self.verdicts[0] == "pass" and self.verdicts[-1] not in ("pass", "fail")


@dataclass(frozen=True)
class Comparison:
    names: list[str]
    heads: list[Head]
    scenarios: list[ComparedScenario]
    paths: Sequence[Path]

    @property
    def beyond_chance(self) -> Shift | None:
        """Of the run as a whole, from the first to the last, over the scenarios that both played."""
        return tails_of_all((it.counts[0], it.counts[-1]) for it in self.scenarios).shift(RISK_FOR_RUN)

    @property
    def exit_code(self) -> int:
        if any(scenario.broke for scenario in self.scenarios):
            return EXIT_CODES["fail"]
        # An outage, or a missing shard, could be hiding what broke. A narrower selection is the user's choice.
        cut_short = not self.heads[-1]["run"]["complete"]
        if any(scenario.lost and (cut_short or scenario.verdicts[-1] == "unknown") for scenario in self.scenarios):
            return EXIT_CODES["unknown"]
        return EXIT_CODES["pass"]


def compare(paths: Sequence[Path]) -> Comparison:
    heads, played, skipped, counts = [], [], [], []
    for path in paths:
        head, outlines = read_outlines(path)
        heads.append(head)
        played.append({outline["id"]: outline["verdict"] for outline in outlines})
        counts.append({outline["id"]: count_of(outline) for outline in outlines})
        skipped.append({item["id"]: SKIPPED for item in head["skipped"]})
    runs = [{**left_out, **verdicts} for left_out, verdicts in zip(skipped, played, strict=True)]
    shifted = shifts({name: (counts[0][name], now) for name, now in counts[-1].items() if name in counts[0]})
    scenarios = [
        ComparedScenario(
            name,
            [run.get(name) for run in runs],
            change(played[0].get(name), played[-1][name]) if name in played[-1] else None,
            [each.get(name, Count()) for each in counts],
            shifted.get(name),
        )
        for name in sorted({name for run in runs for name in run})
    ]
    return Comparison(_names(heads, paths), heads, scenarios, paths)


def _names(heads: list[Head], paths: Sequence[Path]) -> list[str]:
    """The plainest thing that tells the runs apart: systems by adapter, nights by label, date or folder."""
    runs = [head["run"] for head in heads]
    for names in (
        [run["adapter"] for run in runs],
        [" ".join(f"{key}={value}" for key, value in run["labels"].items()) for run in runs],
        [run["startedAt"][:10] for run in runs],
        [(path if path.is_dir() else path.parent).name for path in paths],
        [run["id"] for run in runs],
    ):
        if all(names) and len(set(names)) == len(runs):
            return names
    return [f"{run['id']} ({number})" for number, run in enumerate(runs, 1)]
