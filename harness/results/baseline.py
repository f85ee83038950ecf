"""Says what has changed since an earlier run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from harness.core.verdict import Verdict
from harness.results.results_format import BaselineResult, Outline, VerdictChange


@dataclass(frozen=True)
class Baseline:
    id: str
    started_at: str
    adapter: str
    verdicts: dict[str, Verdict]


def change(was: Verdict | None, now: Verdict) -> VerdictChange:
    if was == now:
        return "unchanged"
    if now == "pass":
        return "fixed" if was else "new"
    return "newly-failing" if now == "fail" else "newly-unknown"


def mark_changes(outlines: Sequence[Outline], baseline: Baseline) -> BaselineResult:
    """Gives each outline its `baseline`, and sums them up."""
    absent = dict(baseline.verdicts)
    for outline in outlines:
        was = absent.pop(outline["id"], None)
        outline["baseline"] = {"change": change(was, outline["verdict"]), "was": was}
    counts = Counter(outline["baseline"]["change"] for outline in outlines)
    return {
        "id": baseline.id,
        "startedAt": baseline.started_at,
        "adapter": baseline.adapter,
        "changes": {name: counts[name] for name in get_args(VerdictChange)},
        "absent": dict(sorted(absent.items())),
    }
