"""Recall, reply size and latency against the size of the store, from the scenarios that are tagged `size-N`.

`size_section` gives the block. `drawn` lays one of its panels out, and `assets/plot.html` makes SVG of that.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from harness.reports.blocks import Panel, Plot, Section, Table
from harness.reports.tables import cost_rows, number, percent
from harness.results.chance import Count
from harness.results.metrics import in_all, recall_outcomes
from harness.results.results_format import Head, Measures, Outline

_TAG = re.compile(r"size-([1-9][0-9]{0,11})")
_MOST_LINES = 4
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 276, 12, 152  # the frame, in the units of the SVG's viewBox
_LABEL_ROOM = 42

Point = tuple[float, float]


class Drawing(NamedTuple):
    columns: list[tuple[float, str]]  # the place and the label of each line of the grid
    rows: list[tuple[float, str]]
    lines: list[list[list[Point]]]  # each line in pieces, since it has a gap where a value is missing


def size_section(names: Sequence[str], heads: Sequence[Head], runs: Sequence[Sequence[Outline]]) -> Section:
    """At each size, the runs are measured on the questions and the scenarios that they share."""
    by_size: defaultdict[int, list[dict[str, Measures]]] = defaultdict(lambda: [{} for _ in runs])
    for at, outlines in enumerate(runs):
        for outline in outlines:
            if "measures" in outline and (tag := next(filter(None, map(_TAG.fullmatch, outline["tags"])), None)):
                by_size[int(tag[1])][at][outline["id"]] = outline["measures"]
    sizes = sorted(by_size)
    recalls = [_recall(by_size[size]) for size in sizes]
    costs = [cost_rows(heads, by_size[size], ("replySize", "probeMs")) for size in sizes]
    titles = sorted({title for found in costs for title in found}, reverse=True)
    unmeasured = [None] * len(runs)
    rows = [
        [name, f"{size:,}", percent(rates[at]), questions[at]]
        + [number(found.get(title, unmeasured)[at]) for title in titles]
        for size, (rates, questions), found in zip(sizes, recalls, costs, strict=True)
        for at, name in enumerate(names)
    ]
    header = ["run", "memories", "recall", "questions", *titles]
    if len(names) == 1:  # one run needs no column for its name
        header, rows = header[1:], [row[1:] for row in rows]
    table = Table(header, rows, may_split=True)

    plotted = [0, len(names) - 1] if len(names) > _MOST_LINES else range(len(names))
    percents = [[None if rates[at] is None else 100 * (rates[at] or 0) for rates, _ in recalls] for at in plotted]
    panels = [Panel("recall, %", percents, top=100)]
    panels += [Panel(title, [[it.get(title, unmeasured)[at] for it in costs] for at in plotted]) for title in titles]
    plot = Plot("memories in the store (log scale)", sizes, [names[at] for at in plotted], panels, table)
    return Section("Recall against size", [plot] if sizes else [], "figures", name="sizes")


def _recall(runs: list[dict[str, Measures]]) -> tuple[list[float | None], list[str]]:
    """Each run's recall, and on how many of its questions that rests."""
    known = list(map(recall_outcomes, runs))
    shared = in_all(known)
    rates, counts = [], []
    for run, outcomes in zip(runs, known, strict=True):
        shares = [Count.of(outcomes[key]).share for key in shared if outcomes]
        asked = sum(len(measures["questions"]) for measures in run.values())
        rates.append(fmean(shares) if shares else None)
        counts.append(f"{len(shares):,}" + (f" of {asked:,}" if len(shares) < asked else ""))
    return rates, counts


def drawn(panel: Panel, sizes: Sequence[int]) -> Drawing:
    span = math.log(sizes[-1] / sizes[0])
    across = [round(_LEFT + (_RIGHT - _LEFT) * (math.log(it / sizes[0]) / span if span else 0.5), 1) for it in sizes]
    columns: list[tuple[float, str]] = []
    labelled = math.inf
    for x, size in reversed(list(zip(across, sizes, strict=True))):  # the largest size always has its label
        labelled = x if labelled - x >= _LABEL_ROOM else labelled
        columns.append((x, f"{size:,}" if labelled == x else ""))

    highest = panel.top or max((value or 0 for line in panel.lines for value in line), default=0) or 1
    power = 10.0 ** math.floor(math.log10(highest / 4))
    step = next(power * times for times in (1, 2, 2.5, 5, 10) if 4 * power * times >= highest)
    steps = math.ceil(highest / step)

    def up(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / (step * steps), 1)

    def pieces(line: Sequence[float | None]) -> list[list[Point]]:
        stretches = groupby(zip(across, line, strict=True), key=lambda point: point[1] is not None)
        return [[(x, up(value or 0)) for x, value in points] for is_measured, points in stretches if is_measured]

    rows = [(up(at * step), f"{at * step:,.10g}") for at in range(steps + 1)]
    return Drawing(columns, rows, list(map(pieces, panel.lines)))
