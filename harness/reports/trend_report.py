"""The outline of a trend: the last night, when each change began, and each night's figures."""

from typing import get_args

from harness.reports.blocks import (
    NOT_MEASURED,
    Block,
    Document,
    Folded,
    Headline,
    Item,
    Items,
    Paragraphs,
    Preformatted,
    Section,
    Table,
    Tone,
    table_section,
)
from harness.reports.tables import number, percent
from harness.reports.wording import is_reference
from harness.results.chance import wilson_interval
from harness.results.history import Milliseconds
from harness.results.trend import EpisodeKind, Trend, TrendEpisode, TrendNight
from harness.text.display import clip, counted

# A cell of the grid: its letter in text, and what it means.
STATES = {
    "passed": (".", "passed"),
    "mixed": ("o", "some trials passed"),
    "failed": ("x", "none passed"),
    "red": ("!", "turned the gate red"),
    "better": ("+", "better"),
    "absent": ("-", "not tested"),
}
_TONES: dict[EpisodeKind, Tone] = {"leaking": "fail", "worse": "fail", "failing": "unknown", "better": "pass"}

_MOST_CHANGES = 50
_MOST_ROWS = 50
_MOST_NAMED = 10


def trend_outline(trend: Trend, most_changes: int = _MOST_CHANGES) -> Document:
    sections = [
        _changes(trend, most_changes),
        table_section("Nights", _nights_table(trend), "nights"),
        Section("Scenarios by night", [Preformatted(_grid_lines(trend))], "figures", name="grid"),
    ]
    return Document([_headline(trend)], sections)


def night_name(night: TrendNight) -> str:
    return f"night {night.number} ({day_of(night)})"


def night_and_labels(night: TrendNight) -> str:
    return ", ".join(filter(None, [night_name(night), labels_of(night)]))


def day_of(night: TrendNight) -> str:
    return night.info["startedAt"][:10]


def labels_of(night: TrendNight) -> str:
    return " ".join(f"{key}={value}" for key, value in night.info["labels"].items())


def trials_passed(night: TrendNight) -> str:
    count = night.count
    return f"{count.passed:,} of {counted(count.trials, 'trial')} passed"


def probe_latency(night: TrendNight) -> Milliseconds | None:
    """Where each scenario has one probe, all of them are cold."""
    return night.info["latency"].get("probe") or night.info["latency"].get("coldProbe")


def state_of(night: TrendNight, scenario: str) -> str:
    if (mark := night.marks.get(scenario)) is None:
        return "absent"
    if mark.finding and night.had_red_gate:
        return "red"
    if mark.change == "better":
        return "better"
    return "passed" if mark.passed == mark.trials > 0 else "mixed" if mark.passed else "failed"


def grid_rows(trend: Trend) -> tuple[list[str], list[str]]:
    """The scenarios that did not always pass, with the latest trouble first; and the others."""
    names = sorted({name for night in trend.nights for name in night.marks})
    states = {name: [state_of(night, name) for night in reversed(trend.nights)] for name in names}
    steady = {name for name in names if set(states[name]) <= {"passed", "absent"}}

    def urgency(name: str) -> tuple[int, int]:
        found = states[name]
        return found.index("red") if "red" in found else len(found), found.count("passed")

    return sorted((name for name in names if name not in steady), key=urgency), sorted(steady)


def _headline(trend: Trend) -> Headline:
    last, shown = trend.nights[-1], len(trend.nights)
    caveats = []
    if is_reference(trend.adapter):
        caveats.append("No real system was tested: these runs used the built-in reference memory.")
    if last.outcome == "outage":
        caveats.append("The last night was an outage, so it says nothing of its build.")
    elif last.is_partial:
        caveats.append("The last night is incomplete, or played only some of the scenarios.")
    if watched := sorted(name for name, mark in last.marks.items() if mark.standing == "held" and not mark.finding):
        caveats.append(f"Watched, since they may have fallen: {', '.join(watched)}.")
    span = f"the last {shown:,} of {trend.all_nights:,} nights" if shown < trend.all_nights else counted(shown, "night")
    subject = f"Trend of {trend.adapter}, {span}." + (f" Latest: {labels_of(last)}" if last.info["labels"] else "")
    return Headline(
        f"{trials_passed(last) if last.count.trials else 'No trial ran to its end'} on {night_name(last)}",
        blocks=[Paragraphs(caveats, "unknown"), Paragraphs([subject], "dim")],
    )


def _changes(trend: Trend, most: int) -> Section:
    """Episodes that began and ended together share an item. What is still going on comes first, then the latest."""

    def urgency(episode: TrendEpisode) -> tuple[bool, int, int]:
        return not episode.is_going_on, -episode.onset.night.number, get_args(EpisodeKind).index(episode.kind)

    def span(episode: TrendEpisode) -> tuple[EpisodeKind, int, int]:
        return episode.kind, episode.onset.night.number, episode.last_seen.number

    of_scenarios = {span(it) for name, it in trend.episodes if name}
    groups: dict[tuple[EpisodeKind, str, Tone], list[str]] = {}
    for name, it in sorted(trend.episodes, key=lambda pair: (urgency(pair[1]), pair[0] or "")):
        if name or span(it) not in of_scenarios:  # else it would tell the same break twice
            tone = _TONES[it.kind] if it.is_going_on or it.kind in ("better", "leaking") else "dim"
            groups.setdefault((it.kind, _when(it), tone), []).append(name or "the run as a whole")
    blocks: list[Block] = []
    for (kind, when, tone), names in list(groups.items())[:most]:
        first, *rest = (", ".join(names[at : at + _MOST_NAMED]) for at in range(0, len(names), _MOST_NAMED))
        blocks.append(Items([Item(first, when, kind, tone)]))
        blocks += [Folded(f"and {len(names) - _MOST_NAMED:,} more", [Paragraphs(rest)])] if rest else []
    remarks = [] if groups else ["Nothing changed in these nights."]
    if len(groups) > most:
        remarks.append(f"And {counted(len(groups) - most, 'earlier change')}, which --format html shows.")
    return Section("Changes", [*blocks, Paragraphs(remarks)], "news", name="changes")


def _when(episode: TrendEpisode) -> str:
    """Names only nights that tested the scenario, so that no other build is blamed or cleared."""
    night, before, had_passed = episode.onset
    is_break = had_passed and episode.kind != "better"
    parts = [f"{'first failed' if is_break else 'began'} on {night_and_labels(night)}"]
    if before:
        parts.insert(0, f"{'last passed' if is_break else 'not yet so'} on {night_and_labels(before)}")
        if untested := night.number - before.number - 1:
            parts.append(f"{counted(untested, 'night')} between did not test it")
        if night.edits > before.edits:
            parts.append("the adapter was edited")
    if episode.kind != "better":
        end = "accepted after" if episode.is_accepted else "still so on" if episode.is_going_on else "last seen on"
        parts.append(f"{end} {night_name(episode.last_seen)}")
    return "; ".join(parts)


def _nights_table(trend: Trend) -> Table:
    def row(night: TrendNight) -> list[str]:
        count, times = night.count, probe_latency(night)
        rates = [NOT_MEASURED] * 2
        if count.trials:
            low, high = wilson_interval(count)
            rates = [percent(count.share), f"{low:.0%} to {high:.0%}"]
        partial = "partial outage" if night.info.get("outage") else "partial"
        notes = {
            partial: night.is_partial and night.marks,
            "accepted": night.accepted,
            "adapter edited": night.setup_changed,
        }
        return [
            " ".join(filter(None, [f"{night.number:>{len(str(trend.all_nights))}}", day_of(night), labels_of(night)])),
            night.outcome,
            f"{count.passed:,} of {count.trials:,}",
            *rates,
            f"{number(times['p50'])} / {number(times['p95'])}" if times else NOT_MEASURED,
            causes_of(night),
            ", ".join(note for note, applies in notes.items() if applies),
        ]

    header = ["night", "result", "trials passed", "rate", "95% interval", "probe p50 / p95 ms", "causes", "notes"]
    return Table(header, list(map(row, trend.nights)))


def causes_of(night: TrendNight) -> str:
    return ", ".join(f"{count:,} {cause}" for cause, count in night.causes.most_common())


def _grid_lines(trend: Trend) -> list[str]:
    troubled, steady = grid_rows(trend)
    if not troubled:
        return [f"{len(steady):,} always passed"]
    lines = [
        "".join(STATES[state_of(night, name)][0] for night in trend.nights) + f"  {clip(name, 120)}"
        for name in troubled[:_MOST_ROWS]
    ]
    if more := len(troubled[_MOST_ROWS:]):
        lines.append(f"and {more:,} more, which --format html shows")
    key = ", ".join(f"{letter} {meaning}" for letter, meaning in STATES.values())
    return [f"One column a night, the latest on the right: {key}", *lines, f"{len(steady):,} always passed"]
