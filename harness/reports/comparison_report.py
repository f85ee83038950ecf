"""The outline of a comparison of runs: which is better and at what cost, tables, and the replies that differ."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from harness.contract.trial import CAUSES, ProbeResult, verdict_on
from harness.reports import wording
from harness.reports.blocks import (
    NOT_MEASURED,
    Account,
    Contrast,
    Document,
    Headline,
    Item,
    Items,
    Paragraphs,
    Room,
    Section,
    Table,
    Tone,
    left_out,
    table_section,
)
from harness.reports.diagnoses import title_of
from harness.reports.explanation import deciding_trial, labelled, question_rows, reply_rows, trace_rows
from harness.reports.size_plot import size_section
from harness.reports.tables import COSTS, cost_rows, number, operation_name, retrieval_figures
from harness.results.chance import Count, Shift
from harness.results.comparison import ComparedScenario, Comparison, differing_runs, read_differences
from harness.results.folder import JOURNAL, RESULTS
from harness.results.journal_format import FORMAT_VERSION
from harness.results.metrics import TIMED, shared_costs
from harness.results.results_format import Head, ScenarioResult
from harness.text.display import counted, with_and

Runs = tuple[int, int]  # two runs, by their places in the comparison

_ABSENT = "-"
_MOST_NAMED_RUNS = 4  # more are numbered, and their verdicts are one letter each
_MOST_FINDINGS = 12
_MOST_LEADS = 3
_TONES: dict[Shift | None, Tone] = {"better": "pass", "worse": "fail", None: "dim"}
_LETTERS = {"pass": ".", "fail": "F", "unknown": "?", "skipped": "s"}


def comparison_outline(comparison: Comparison, room: Room) -> Document:
    is_crowded = len(comparison.names) > _MOST_NAMED_RUNS
    columns = [str(at) for at in range(1, len(comparison.names) + 1)] if is_crowded else comparison.names
    shown = [it for it in comparison.scenarios if set(it.verdicts) not in ({"pass"}, {"skipped"})]
    shown.sort(key=_urgency, reverse=True)
    findings = _findings(comparison)
    every_finding = [Items([item for _, item in findings])] if is_crowded and findings else []
    sections = [
        size_section(comparison.names, comparison.heads, comparison.outlines),
        table_section("Runs", _run_rows(comparison) if is_crowded else _runs(comparison)),
        Section("Each run against the first", every_finding),
        _differences(comparison, shown, room),
        table_section("Categories", _categories(comparison, columns)),
        table_section("Causes of failure", _causes(comparison, columns)),
        table_section("Scenarios that did not always pass", _scenarios(shown, columns, _LETTERS if is_crowded else {})),
        table_section("Metrics, over all that each run played", _metrics(comparison, columns)),
    ]
    return Document([_first_screen(comparison, findings, is_crowded=is_crowded)], sections)


def comparison_json(comparison: Comparison) -> dict[str, object]:
    """The first screen and each scenario's verdicts, for programs. Runs are named by their place in `runs`."""
    costs = {name: shared_costs(comparison.measures, name) for name in COSTS}
    runs = [
        {
            "name": comparison.names[at],
            "id": head["run"]["id"],
            "summary": head["summary"],
            "sizeUnit": (unit := head["metrics"].get("sizeUnit")),
            "costs": {name: it[at] if unit or name != "replySize" else None for name, it in costs.items()},
        }
        for at, head in enumerate(comparison.heads)
    ]
    return {
        "formatVersion": FORMAT_VERSION,
        "answer": _answer(comparison),
        "exitCode": comparison.exit_code,
        "runs": runs,
        "findings": [{"runs": pair, **it} for pair, found in comparison.findings.items() for it in found],
        "warnings": [*_warnings(comparison), *_caveats(comparison)],
        "scenarios": [{"id": it.id, "verdicts": it.verdicts} for it in comparison.scenarios],
    }


def _urgency(it: ComparedScenario) -> tuple[bool, ...]:
    return it.beyond_chance == "worse", it.beyond_chance == "better", it.broke, it.lost, len(set(it.verdicts)) > 1


# The first screen


def _first_screen(comparison: Comparison, findings: list[tuple[Runs, Item]], *, is_crowded: bool) -> Headline:
    """Of many runs, it has what is beyond chance, and the first run against the last."""
    ends = (0, len(comparison.names) - 1)
    chief = [item for pair, item in findings if not is_crowded or item.tone != "dim" or pair == ends]
    costs = _costs(comparison, ends if is_crowded else range(len(comparison.names)))
    notes = _caveats(comparison)
    if is_crowded:
        key = ", ".join(f"{letter} {verdict}" for verdict, letter in _LETTERS.items())
        notes.append(f"Numbered columns are the runs. Key: {key}, {_ABSENT} not in the run")
    blocks: list[Paragraphs | Items | Table] = [
        Items(chief[-_MOST_FINDINGS:]),
        *([costs] if costs.rows else []),
        Paragraphs(_exit_reason(comparison)),
        Paragraphs(_warnings(comparison), "unknown"),
        Paragraphs(notes, "dim"),
    ]
    return Headline(_answer(comparison), *_word(comparison), blocks=blocks, name="comparison")


def _word(comparison: Comparison) -> tuple[str, Tone]:
    """The word that opens the answer. Of two runs, it says whether the second is better or worse."""
    shifts = {it["beyondChance"] for it in comparison.all_findings}
    if not shifts:
        return "no evidence", "unknown"
    if shifts == {None}:
        return "within chance", "dim"
    if len(comparison.names) > 2:
        return "compared", "dim"
    if {"better", "worse"} <= shifts:
        return "mixed", "unknown"
    return ("better", "pass") if "better" in shifts else ("worse", "fail")


def _answer(comparison: Comparison) -> str:
    names = comparison.names
    leads: dict[tuple[int, int, str], list[str]] = {}
    for (first, second), findings in comparison.findings.items():
        for finding in findings:
            if shift := finding["beyondChance"]:
                leads.setdefault((first, second, shift), []).append(wording.MEASURES[finding["measure"]][0])
    said = [
        f"{names[second]} is {shift} than {names[first]} in {with_and(measures)}"
        for (first, second, shift), measures in leads.items()
    ]
    if said:
        more = f" Further differences beyond chance: {len(said) - _MOST_LEADS:,}." if len(said) > _MOST_LEADS else ""
        return ", and ".join(said[-_MOST_LEADS:]) + f", beyond chance.{more}"
    if not comparison.all_findings:
        other = "another run" if len(names) > 2 else names[1]
        return f"No scenario passed or failed both in {names[0]} and in {other}."
    neither = "No run is" if len(names) > 2 else f"Neither {names[0]} nor {names[1]} is"
    # Costs are not tested, and may differ plainly.
    tested = {wording.MEASURES[it["measure"]][0] for it in comparison.all_findings}
    return f"{neither} shown to be better in {' or '.join(sorted(tested))}: any difference is within chance."


def _findings(comparison: Comparison) -> list[tuple[Runs, Item]]:
    categories = {outline["id"]: outline["category"] for outlines in comparison.outlines for outline in outlines}
    items = []
    for (first, second), findings in comparison.findings.items():
        for finding in findings:
            text = wording.rates(finding, f"in {comparison.names[first]}", f"in {comparison.names[second]}")
            note = wording.fixed_and_broke(finding, categories if finding["measure"] == "passRate" else {})
            tone = _TONES[finding["beyondChance"]]
            items.append(((first, second), Item(text, note, wording.MEASURES[finding["measure"]][0], tone)))
    return items


def _costs(comparison: Comparison, runs: Sequence[int]) -> Table:
    def cell(value: float | None, first: float | None) -> str:
        return number(value) + (f" ({number(value / first)}x)" if value and first else "")

    heads, measures = [comparison.heads[at] for at in runs], [comparison.measures[at] for at in runs]
    rows = [
        [label, number(first), *(cell(value, first) for value in others)]
        for label, (first, *others) in cost_rows(heads, measures).items()
    ]
    return Table(["cost", *(comparison.names[at] for at in runs)], rows, may_split=True)


def _exit_reason(comparison: Comparison) -> list[str]:
    """The exit code guards each scenario, so it can be 1 for a run that is better on the whole."""
    if not (broke := [scenario.id for scenario in comparison.scenarios if scenario.broke]):
        return []
    first, last = comparison.names[0], comparison.names[-1]
    what = f"{counted(len(broke), 'scenario')} that passed in {first} failed in {last}"
    return [f"The exit code is 1, because {what}: {wording.some_of(broke)}."]


def _caveats(comparison: Comparison) -> list[str]:
    found = []
    if len({head["run"]["repeat"] for head in comparison.heads}) > 1:
        found.append("The runs differ in --repeat, so each rate takes only as many trials as the other run has.")
    if any(it["beyondChance"] and it["splitScenarios"] and it["trials"] == 1 for it in comparison.all_findings):
        found.append("Recall rests on few stores, each filled once. Use --repeat 3 to rule out one bad fill.")
    return found


def _warnings(comparison: Comparison) -> list[str]:
    runs = zip(comparison.names, comparison.heads, strict=True)
    found = wording.once_each((name, warning) for name, head in runs for warning in wording.warnings(head))
    first, *between, last = comparison.names
    for name, head in zip(comparison.names, comparison.heads, strict=True):
        if leaks := head.get("diagnoses", {}).get("leaked"):  # no gain in a rate makes up for it
            found.append(f"{name} leaks in {counted(leaks, 'scenario')}.")
    if blind := sum(scenario.blind for scenario in comparison.scenarios):
        found.append(f"{first} has no evidence on {counted(blind, 'scenario')}, so it shows no change there.")
    unknown = {name: head["summary"]["unknown"] for name, head in zip(between, comparison.heads[1:], strict=False)}
    if gaps := [f"{count:,} in {name}" for name, count in unknown.items() if count]:
        found.append(f"Scenarios without evidence, in the runs between: {wording.some_of(gaps)}.")
    if lost := sum(scenario.lost for scenario in comparison.scenarios):
        found.append(f"Of the scenarios that passed in {first}, {last} has no evidence on {lost:,}.")
    return found


# The tables


def _passed(count: Count) -> str:
    return f"{count.passed:,} of {count.trials:,}" if count.trials else _ABSENT


def _run_rows(comparison: Comparison) -> Table:
    """One row for each run, where a column each would not fit."""
    by_column = _runs(comparison)
    kept = [row for row in by_column.rows if row[0] in ("folder", "verdict", "pass", "fail", "unknown", "skipped")]
    rows = [[f"{at}  {name}", *(row[at] for row in kept)] for at, name in enumerate(comparison.names, 1)]
    return Table(["run", *(row[0] for row in kept)], rows, may_split=True)


def _runs(comparison: Comparison) -> Table:
    heads = comparison.heads
    facts = [
        dict([("folder", str(path)), *wording.facts(head), wording.started(head)])
        for head, path in zip(heads, comparison.paths, strict=True)
    ]
    names = dict.fromkeys(name for found in facts for name in found)
    rows = [[name, *(found.get(name, _ABSENT) for found in facts)] for name in names]
    rows = [row for row in rows if row[1:] != comparison.names]
    rows.append(["verdict", *(head["verdict"] for head in heads)])
    counts = zip(*(head["summary"].values() for head in heads), strict=True)
    rows += [[name, *(f"{count:,}" for count in row)] for name, row in zip(heads[0]["summary"], counts, strict=True)]
    return Table(["", *comparison.names], rows, may_split=True)


def _categories(comparison: Comparison, columns: list[str]) -> Table:
    def cell(head: Head, name: str) -> str:
        if name not in head["categories"]:
            return _ABSENT
        summary = head["categories"][name]["summary"]
        decided = summary["pass"] + summary["fail"]
        played = decided + summary["unknown"]
        others = {"unknown": summary["unknown"], "skipped": summary["skipped"]}
        beside = [f"{count:,} {word}" for word, count in others.items() if count]
        return ", ".join([f"{summary['pass']:,} of {played:,}", *beside] if decided else beside)

    names = sorted({name for head in comparison.heads for name in head["categories"]})
    rows = [[name, *(cell(head, name) for head in comparison.heads)] for name in names]
    return Table(["passed", *columns], rows, may_split=True)


def _causes(comparison: Comparison, columns: list[str]) -> Table:
    """A run in format 1 has failures, and no count of their causes."""

    def cell(head: Head, cause: str) -> str:
        counts = head.get("diagnoses")
        return NOT_MEASURED if head["summary"]["fail"] and not counts else f"{(counts or {}).get(cause, 0):,}"

    totals = sum((Counter(head.get("diagnoses", {})) for head in comparison.heads), Counter[str]())
    rows = [
        [_with_stage(cause), *(cell(head, cause) for head in comparison.heads)] for cause, _ in totals.most_common()
    ]
    return Table(["failed", *columns], rows, may_split=True)


def _with_stage(cause: str) -> str:
    has_one = cause in CAUSES and cause != "leaked"  # the search may leak, and so may the answer
    return title_of({"cause": cause, "stage": CAUSES[cause].stage if has_one else None, "detail": ""})


def _scenarios(shown: list[ComparedScenario], columns: list[str], letters: dict[str, str]) -> Table:
    def row(scenario: ComparedScenario) -> list[str]:
        name = scenario.id
        if scenario.change and scenario.change != "unchanged":
            name += f" [{wording.change_in_words(scenario.change, scenario.verdicts[0])}]"
        if any(count.trials > 1 for count in scenario.counts):
            counts = [scenario.counts[0], scenario.counts[-1]] if letters else scenario.counts
            shift = f"{scenario.beyond_chance}: " if scenario.beyond_chance else ""
            name += f" [{shift}{' to '.join(map(_passed, counts))}]"
        return [name, *(letters.get(verdict, verdict) if verdict else _ABSENT for verdict in scenario.verdicts)]

    verdicts = {letter: verdict for verdict, letter in letters.items()}
    return Table(["scenario", *columns], list(map(row, shown)), may_split=True, letters=verdicts)


def _metrics(comparison: Comparison, columns: list[str]) -> Table:
    def latency(head: Head, op: str) -> str:
        times = head["metrics"]["latency"].get(op)
        if not times:
            return NOT_MEASURED
        failed = f", {times['failed']:,} failed" if times["failed"] else ""
        return " / ".join(number(value) for value in (times["p50"], times["p95"], times["p99"])) + failed

    retrieval = retrieval_figures([head["metrics"] for head in comparison.heads])
    rows = [[label, *cells] for label, cells in retrieval.items()]
    rows += [
        [f"{operation_name(op)}, p50 / p95 / p99 ms", *(latency(head, op) for head in comparison.heads)]
        for op in TIMED
        if any(op in head["metrics"]["latency"] for head in comparison.heads)
    ]
    return Table(["metric", *columns], rows, may_split=True)


# The differences


def _differences(comparison: Comparison, shown: list[ComparedScenario], room: Room) -> Section:
    differing = [scenario for scenario in shown if differing_runs(scenario)]
    results = read_differences(comparison, differing[: room.explained])
    contrasts = [_contrast(name, by_run, comparison) for name, by_run in results.items()]
    rest = left_out(len(differing) - len(contrasts), "difference", "each run's report.html")
    return Section("Differences", [*contrasts, *rest])


def _contrast(name: str, by_run: dict[int, ScenarioResult], comparison: Comparison) -> Contrast:
    troubled = [probe["id"] for result in by_run.values() if (probe := _troubled(result))]
    # A run that passed shows its reply to the probe that went wrong in the other run.
    return Contrast(name, [_account(run, result, troubled, comparison) for run, result in by_run.items()])


def _troubled(result: ScenarioResult) -> ProbeResult | None:
    scored = (probe for probe in deciding_trial(result)["probes"] if verdict_on(probe) == result["verdict"])
    return None if result["verdict"] == "pass" else next(scored, None)


def _account(run: int, result: ScenarioResult, troubled: list[str], comparison: Comparison) -> Account:
    trial = deciding_trial(result)
    rows = labelled("cause", title_of(result["diagnosis"])) if "diagnosis" in result else []
    probe = _troubled(result) or next((probe for probe in trial["probes"] if probe["id"] in troubled), None)
    if result["reason"]:
        rows += labelled("reason", result["reason"])
    elif probe and probe["report"]:
        rows += labelled("reason", "; ".join(f"{it['name']}: {it['reason']}" for it in probe["report"]["checks"]))
    if probe:
        rows += question_rows(probe, trial)
        rows += reply_rows(probe) if probe["reply"] is not None else []
    rows += trace_rows(trial)
    return Account(comparison.names[run], result["verdict"], rows, _link(comparison.paths[run], result["id"]))


def _link(path: Path, scenario: str) -> str | None:
    """Only a relative link survives when the page is shared, together with the runs' folders."""
    page = (path if path.is_dir() else path.parent) / "report.html"
    if not page.is_file() or not (path.is_dir() or path.name in (RESULTS, JOURNAL)):
        return None
    if page.is_absolute():
        if not page.resolve().is_relative_to(Path.cwd()):
            return None
        page = page.resolve().relative_to(Path.cwd())
    return f"{quote(os.fsencode(page.as_posix()))}#{quote(scenario, errors='replace')}"
