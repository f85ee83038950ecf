"""Puts a run's figures into words and tables."""

from collections.abc import Iterable, Sequence

from harness.reports.blocks import NOT_MEASURED, Table
from harness.results.metrics import shared_costs
from harness.results.results_format import Category, Head, Measures, Metrics, SizeUnit

_MOST_CATEGORIES = 50
COSTS = {
    "probeMs": "probe ms",
    "writeMs": "write ms",
    "replySize": "reply",
    "calls": "model calls per trial",
    "inputTokens": "model input tokens per trial",
    "outputTokens": "model output tokens per trial",
}


def percent(rate: float | None) -> str:
    if rate is None:
        return NOT_MEASURED
    # Rounding must not turn one failure in thousands into 100%, or one injection into 0%.
    shown = min(max(rate * 100, 0.1), 99.9) if 0 < rate < 1 else rate * 100
    return f"{shown:.1f}".removesuffix(".0") + "%"


def pass_rate(group: Category | Head) -> str:
    """An unknown might have gone either way, so unknowns make the rate a range. An outage has no rate at all."""
    summary, rate = group["summary"], group["metrics"]["passRate"]
    decided = summary["pass"] + summary["fail"]
    if rate is None or not decided:
        return NOT_MEASURED
    best = percent((summary["pass"] + summary["unknown"]) / (decided + summary["unknown"]))
    return best if best == percent(rate) else f"{percent(rate)} to {best}"


def number(value: float | None) -> str:
    if value is None:
        return NOT_MEASURED
    return f"{value:.2g}" if value < 1 else f"{value:,.1f}".removesuffix(".0")


def retrieval_figures(groups: Sequence[Metrics]) -> dict[str, list[str]]:
    """By its label, each figure of retrieval that is worth showing, with a cell for each group.

    A figure is shown if some group measured it. With any rate come the other rates and the size of replies, because
    recall alone would reward a memory that injects everything.
    """
    rates = {
        "recall": [percent(it["recallRate"]) for it in groups],
        "precision": [percent(it["precision"]) for it in groups],
        "irrelevant": [percent(it["irrelevantInjectionRate"]) for it in groups],
    }
    counts = {
        "merged": [number(it["deduplicated"]) for it in groups],
        "provider failures": [number(it["providerFailures"]) for it in groups],
    }
    in_bytes, in_tokens = _sizes(groups, "bytes"), _sizes(groups, "tokens")
    sizes = _measured(in_bytes | in_tokens)
    if _measured(rates):
        # Where no size was measured, one pair of empty columns says so.
        return rates | (sizes or in_bytes) | _measured(counts)
    return sizes | _measured(counts)


def _sizes(groups: Sequence[Metrics], unit: SizeUnit) -> dict[str, list[str]]:
    """A size shows only under its own unit, so that bytes are never set beside tokens."""
    return {
        f"mean {unit}": [number(it["meanTokens"] if it.get("sizeUnit") == unit else None) for it in groups],
        f"max {unit}": [number(it["maxTokens"] if it.get("sizeUnit") == unit else None) for it in groups],
    }


def _measured(figures: dict[str, list[str]]) -> dict[str, list[str]]:
    return {label: cells for label, cells in figures.items() if any(cell != NOT_MEASURED for cell in cells)}


def cost_rows(
    heads: Sequence[Head], runs: Sequence[dict[str, Measures]], costs: Iterable[str] = COSTS
) -> dict[str, list[float | None]]:
    """By its label, each cost that some run measured. Bytes and tokens never share a row."""
    rows: dict[str, list[float | None]] = {}
    for cost in costs:
        for at, value in enumerate(shared_costs(runs, cost)):
            unit = heads[at]["metrics"].get("sizeUnit") if cost == "replySize" else ""
            if value is not None and unit is not None:
                rows.setdefault(f"{COSTS[cost]} {unit}".strip(), [None] * len(runs))[at] = value
    return rows


def operation_name(op: str) -> str:
    return {"coldProbe": "probe (cold)", "probe": "probe (later)"}.get(op, op)


def verdict_table(head: Head) -> Table:
    rows = [
        [name, *(f"{count:,}" for count in group["summary"].values()), pass_rate(group)]
        for name, group in _groups(head)
    ]
    return Table(["category", *head["summary"], "pass rate"], rows)


def retrieval_table(head: Head) -> Table:
    groups = [(name, group["metrics"]) for name, group in _groups(head) if retrieval_figures([group["metrics"]])]
    figures = retrieval_figures([metrics for _, metrics in groups])
    rows = [[name, *(cells[at] for cells in figures.values())] for at, (name, _) in enumerate(groups)]
    return Table(["category", *figures], rows)


def latency_table(head: Head) -> Table:
    rows = [
        [operation_name(op), f"{times['count']:,}", f"{times['failed']:,}"]
        + [number(value) for value in (times["p50"], times["p95"], times["p99"])]
        for op, times in head["metrics"]["latency"].items()
    ]
    return Table(["operation", "done", "failed", "p50 ms", "p95 ms", "p99 ms"], rows)


def _groups(head: Head) -> list[tuple[str, Category]]:
    """Each category, and the whole run if there are several. Of very many, those with most trouble."""
    groups = list(head["categories"].items())
    total = "all"
    if len(groups) > _MOST_CATEGORIES:
        total = f"all {len(groups)} categories"
        groups.sort(key=lambda group: (-group[1]["summary"]["fail"], -group[1]["summary"]["unknown"]))
    whole: Category = {"summary": head["summary"], "metrics": head["metrics"]}
    return groups if len(groups) == 1 else [*groups[:_MOST_CATEGORIES], (total, whole)]
