"""Writes a trend as a page: its outline, with charts and a coloured grid.

The page has no script. The charts are SVG, placed in percentages so that they fit any width.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from harness.reports.page import page
from harness.reports.tables import number, percent
from harness.reports.trend_report import (
    STATES,
    causes_of,
    day_of,
    grid_rows,
    night_and_labels,
    night_name,
    probe_latency,
    state_of,
    trend_outline,
    trials_passed,
)
from harness.results.chance import wilson_interval
from harness.results.trend import Trend, TrendNight

_MOST_DAYS_NAMED = 4
_MOST_CAUSES = 6  # trend.css has a colour for each, and one for the rest


class SvgShape(NamedTuple):
    tag: str
    style: str
    place: dict[str, float]  # attributes, in percentages of the plot
    radius: int = 0


class Chart(NamedTuple):
    name: str
    title: str
    legend: list[tuple[str, str]]  # a style and its meaning
    ticks: list[tuple[float, str]]
    shapes: list[SvgShape]
    tips: list[str]  # for each night


def trend_page(trend: Trend) -> str:
    nights = trend.nights
    document = trend_outline(trend, most_changes=len(trend.episodes))
    troubled, steady = grid_rows(trend)
    return page(
        document,
        f"Trend of {trend.adapter}: {document.headlines[0].text}",
        "trend.html",
        ["trend.css"],
        nights=nights,
        charts=[_pass_rate(nights), _latency(nights), _causes(nights)],
        days=_axis(nights),
        troubled=troubled,
        steady=steady,
        states=STATES,
        state_of=state_of,
        night_name=night_name,
        cells=_cells,
    )


def _axis(nights: Sequence[TrendNight]) -> list[tuple[float, str]]:
    """A few nights by month and day, or by number if that would name two alike."""
    named = range(len(nights) - 1, -1, -math.ceil(len(nights) / _MOST_DAYS_NAMED))
    days = [day_of(nights[at])[5:] for at in named]
    labels = days if len(set(days)) == len(days) else [str(nights[at].number) for at in named]
    return [(_x(at, nights), label) for at, label in zip(named, labels, strict=True)]


def _x(at: int, nights: Sequence[TrendNight]) -> float:
    return 100 * (at + 0.5) / len(nights)


def _line(style: str, start: tuple[float, float], end: tuple[float, float]) -> SvgShape:
    return SvgShape("line", style, {"x1": start[0], "y1": start[1], "x2": end[0], "y2": end[1]})


def _dot(style: str, point: tuple[float, float], radius: int) -> SvgShape:
    return SvgShape("circle", style, {"cx": point[0], "cy": point[1]}, radius)


def _tip(night: TrendNight, figures: str) -> str:
    return f"{night_and_labels(night)}: {figures if night.marks else 'an outage'}"


def _pass_rate(nights: Sequence[TrendNight]) -> Chart:
    counts = [night.count for night in nights]
    intervals = {at: wilson_interval(count) for at, count in enumerate(counts) if count.trials}
    floor = math.floor(min((low for low, _ in intervals.values()), default=0) * 5) / 5

    def y(rate: float) -> float:
        return 100 * (1 - rate) / (1 - floor)

    points = {at: (_x(at, nights), y(counts[at].share)) for at in intervals}
    shapes = [
        _line("interval", (points[at][0], y(low)), (points[at][0], y(high))) for at, (low, high) in intervals.items()
    ]
    # A night of other scenarios is no point on the same line.
    shapes += [_line("series", *ends) for ends in pairwise(points[at] for at in points if not nights[at].is_partial)]
    for at, point in points.items():
        style = "point" + (" red" if nights[at].info["verdict"] == "fail" else "")
        shapes.append(_dot(style + (" partial" if nights[at].is_partial else ""), point, 4))
    rates = [floor + (1 - floor) * quarter / 4 for quarter in range(5)]
    tips = [_tip(night, trials_passed(night)) for night in nights]
    legend = [("interval", "95% interval"), ("point red", "red night"), ("point partial", "partial night")]
    return Chart("rate", "Trials that passed", legend, [(y(it), percent(round(it, 3))) for it in rates], shapes, tips)


def _latency(nights: Sequence[TrendNight]) -> Chart:
    times = {at: found for at, night in enumerate(nights) if (found := probe_latency(night))}
    top = _round_above(max((found["p95"] for found in times.values()), default=0))
    shapes: list[SvgShape] = []
    for style, values in (
        ("slow", [it["p95"] for it in times.values()]),
        ("usual", [it["p50"] for it in times.values()]),
    ):
        points = [(_x(at, nights), 100 * (1 - value / top)) for at, value in zip(times, values, strict=True)]
        shapes += [_line(f"series {style}", *ends) for ends in pairwise(points)]
        shapes += [_dot(f"point {style}", point, 2) for point in points]
    tips = [
        _tip(night, f"p50 {number(times[at]['p50'])} ms, p95 {number(times[at]['p95'])} ms" if at in times else "none")
        for at, night in enumerate(nights)
    ]
    legend = [("point usual", "p50"), ("point slow", "p95")]
    return Chart("latency", "Probe latency, ms", legend, _ticks(top), shapes, tips)


def _causes(nights: Sequence[TrendNight]) -> Chart:
    causes = [night.causes for night in nights]
    ranked = [cause for cause, _ in sum(causes, Counter[str]()).most_common()]
    # A leak is never folded into the rest, however rare it is.
    named = sorted(ranked, key=lambda cause: cause != "leaked")[:_MOST_CAUSES]
    styles = {cause: "cause-leaked" if cause == "leaked" else f"cause-{at}" for at, cause in enumerate(named)}
    top = max(2, _round_above(max(found.total() for found in causes)))
    width = min(70 / len(nights), 8)
    shapes: list[SvgShape] = []
    for at, found in enumerate(causes):
        parts = {style: found[cause] for cause, style in styles.items()}
        parts["cause-rest"] = found.total() - sum(parts.values())
        y = 100.0
        for style, count in parts.items():
            if count:
                y -= (height := 100 * count / top)
                shapes.append(
                    SvgShape("rect", style, {"x": _x(at, nights) - width / 2, "y": y, "width": width, "height": height})
                )
    legend = [(style, cause) for cause, style in styles.items()]
    if len(ranked) > len(named):
        legend.append(("cause-rest", "others"))
    tips = [_tip(night, causes_of(night) or "none") for night in nights]
    return Chart("causes", "Failed scenarios by cause", legend, _ticks(top), shapes, tips)


def _round_above(value: float) -> float:
    """A round number whose half is round too."""
    unit = 10.0 ** math.floor(math.log10(value)) if value > 0 else 1
    return next(unit * times for times in (1, 2, 4, 6, 8, 10, 20) if unit * times >= value)


def _ticks(top: float) -> list[tuple[float, str]]:
    return [(100.0, "0"), (50.0, number(top / 2)), (0.0, number(top))]


def _cells(scenario: str, nights: Sequence[TrendNight]) -> Iterator[tuple[TrendNight, str, bool]]:
    """Each night, with what its cell says and whether Tab stops there. Tab passes over a cell like the one before."""
    earlier = ""
    for night in nights:
        figures = _cell_in_words(scenario, night)
        yield night, _tip(night, figures), figures != earlier
        earlier = figures


def _cell_in_words(scenario: str, night: TrendNight) -> str:
    if not (mark := night.marks.get(scenario)):
        return "not tested"
    change = mark.change if mark.change != "same" else None
    accepted = "accepted" if scenario in night.accepted else None
    return ", ".join(filter(None, [f"{mark.passed:,} of {mark.trials:,} passed", mark.cause, change, accepted]))
