"""The outline of a run's summary, and of a dry run's. The console, summary.md and report.html all show this one."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from harness.contract.trial import verdict_on
from harness.reports import wording
from harness.reports.absence_report import absence_sections
from harness.reports.blocks import (
    Block,
    Command,
    Details,
    Document,
    Heading,
    Headline,
    Item,
    Items,
    Paragraphs,
    Room,
    Row,
    Section,
    Table,
    left_out,
    table_section,
)
from harness.reports.diagnoses import FailureGroup, by_cause, examples_of, passed_with_help, tally, triage
from harness.reports.explanation import explain, explain_shared, explain_thresholds
from harness.reports.size_plot import size_section
from harness.reports.tables import latency_table, retrieval_table, verdict_table
from harness.reports.wording import out_of
from harness.results.gate_decision import GateFinding
from harness.results.journal_format import Skipped
from harness.results.results_format import Estimate, GateResult, Head, Outline, Suspect, gate_decides
from harness.results.run import Run
from harness.text.display import counted

_UNKNOWN_MEANS = "Unknown means that evidence is missing. It says nothing for or against the memory."
_NO_SECTION = Section("", [])  # a document leaves out a section without blocks

# The most urgent first.
_FINDINGS: dict[GateFinding, str] = {
    "leak": "has a leak that was never accepted",
    "beyond-chance": "is worse beyond chance",
    "always-passed": "always passed, and now fails every trial",
    "no-baseline": "does not pass, and has no baseline",
}
_MOST_FINDINGS = 20
_MOST_WATCHED = 5  # with their counts, those that always passed first


def summary_outline(
    run: Run, folder: Path | None, room: Room, more_facts: Sequence[Row] = (), *, with_evidence: bool = True
) -> Document:
    """`folder` is the run's folder, as the commands in the summary should name it."""
    head, found = run.head, triage(run.outlines)
    groups = by_cause(found.failures)
    causes = [("causes", tally(groups))] if groups else []
    verdict = Headline(
        wording.counts(head),
        head["verdict"],
        head["verdict"],
        [*causes, *wording.facts(head), wording.started(head), *more_facts],
        [Paragraphs(wording.warnings(head, run.outlines), "unknown"), Paragraphs(_remarks(head, run.outlines))],
    )
    headlines = [verdict]
    if gate := head.get("gate"):
        headlines.insert(0 if gate_decides(head) else 1, _gate(gate, run, folder))
    notable = [Item(wording.named(outline, head)) for outline in found.notable]
    erasures, other_absences = absence_sections(run) if with_evidence else (_NO_SECTION, _NO_SECTION)
    return Document(
        headlines,
        [
            table_section("Categories", verdict_table(head), "categories"),
            _failures(run, found.failures, groups, room),
            _unknowns(run, found.unknowns, room),
            _thresholds(head),
            _leftovers(head, folder, room),
            _known_failures(found.known),
            Section("Passed, with a remark", _listed(notable, room.listed)),
            Section("Skipped", _listed(_skipped(head["skipped"]), room.listed)),
            erasures,
            size_section([""], [head], [run.outlines]),
            table_section("Retrieval", retrieval_table(head)),
            table_section("Latency", latency_table(head), "latency"),
            other_absences,
        ],
    )


def dry_run_outline(estimate: Estimate) -> Document:
    """Its lists are whole, since there is no report to look the rest up in."""
    notes = [Paragraphs(estimate["caveats"], "dim")]
    if played := estimate["trialsAlreadyPlayed"]:
        kept = f"--resume keeps {counted(played, 'trial')} that the run has played, and they are not counted here."
        notes.insert(0, Paragraphs([kept]))
    total = [("would send", wording.run_cost(estimate["cost"]))]
    rows = [[it["id"], f"{it['writes']:,}", f"{it['probes']:,}"] for it in estimate["scenarios"]]
    unplayed = {
        "Skipped": estimate["skipped"],
        "Cannot be played, so the run would call them unknown": estimate["unplayable"],
    }
    return Document(
        [Headline(f"nothing was sent to {estimate['adapter']}", "dry run", facts=total, blocks=notes)],
        [
            table_section("Scenarios", Table(["scenario", "writes", "probes"], rows)),
            *(Section(title, [Items(_skipped(skipped))], "news") for title, skipped in unplayed.items() if skipped),
        ],
    )


# The sections


def _failures(run: Run, failures: list[Outline], groups: list[FailureGroup], room: Room) -> Section:
    blocks: list[Block] = []
    for group in groups or [FailureGroup("", "", failures)]:
        if groups:
            blocks.append(Heading(f"{group.title}: {counted(len(group.outlines), 'scenario')}", group.advice))
        examples, rest = examples_of(run, group, len(failures))
        blocks += _explained(run, examples)
        if items := [Item(wording.named(it, run.head), it["reason"] or "") for it in rest[: room.listed]]:
            blocks += [Items(items, "fail"), *left_out(len(rest) - room.listed, "failure")]
    title = counted(len(failures), "failure") + (f": {tally(groups)}" if groups else "")
    return Section(title, blocks, name="failures")


def _unknowns(run: Run, unknowns: dict[str, list[Outline]], room: Room) -> Section:
    blocks: list[Block] = []
    for cause, outlines in list(unknowns.items())[: room.explained]:
        if len(outlines) > 1:
            name = counted(len(outlines), "scenario")
            blocks.append(Details("unknown", name, ", for one cause", explain_shared(cause, outlines, run)))
        else:
            blocks += _explained(run, outlines)
    blocks += left_out(len(unknowns) - room.explained, "cause")
    return Section(f"{run.head['summary']['unknown']:,} unknown", blocks, note=_UNKNOWN_MEANS, name="unknowns")


def _explained(run: Run, outlines: list[Outline]) -> list[Details]:
    return [
        Details(it["verdict"], it["id"], wording.bracketed(it, run.head), explain(it, advise=False))
        for it in run.scenarios(outlines)
    ]


def _thresholds(head: Head) -> Section:
    if not (thresholds := head["thresholds"]):
        return _NO_SECTION
    verdict = thresholds["report"]["verdict"]
    details = Details(verdict, "run-wide thresholds", "", explain_thresholds(thresholds))
    return Section(f"Thresholds: {verdict}", [details], "details" if verdict == "pass" else "news", name="thresholds")


def _leftovers(head: Head, folder: Path | None, room: Room) -> Section:
    errors = [
        (it["namespace"], (it["error"] or "clean-up was not run").replace(it["namespace"], "NAMESPACE"))
        for it in head["leftovers"]
    ]
    given = {flag: value for flag, value in pairwise(head["run"]["options"]) if flag in ("--adapter", "--url")}
    flags = [word for pair in ({"--adapter": head["run"]["adapter"]} | given).items() for word in pair]
    clean = Command("remove", shlex.join(["harness", "clean", str(folder or "RUN"), *flags]))
    title = f"{counted(len(errors), 'namespace')} left on the system"
    lines = _listed(list(map(Item, wording.once_each(errors))), room.listed)
    return Section(title, [*lines, clean] if lines else [], "news")


def _known_failures(known: list[Outline]) -> Section:
    """Lists every one, since a line here may be the only sign of a new fault."""
    entries = {outline["id"]: outline["knownFailure"] for outline in known}
    # Each is a block of its own, so that a size limit can cut between them.
    blocks: list[Block] = [
        Items([Item(f"{name}: {wording.known_failure(entry)}", below=wording.failing_lines(entry))])
        for name, entry in entries.items()
    ]
    if loose := [entry for entry in entries.values() if entry["status"] == "excused" and "checks" not in entry]:
        example = json.dumps([each["check"] for each in loose[0].get("failing", ())], ensure_ascii=False)
        advice = f"An entry without 'checks' excuses any new failure but a leak. Pin today's, as in checks: {example}"
        blocks.append(Paragraphs([advice], "dim"))
    return Section("Known failures", blocks)


def _skipped(skipped: list[Skipped]) -> list[Item]:
    return list(map(Item, wording.once_each((it["id"], it["reason"]) for it in skipped)))


def _listed(items: list[Item], most: int) -> list[Block]:
    return [Items(items[:most]), *left_out(len(items) - most, "line")] if items else []


# Remarks beside the verdict


def _remarks(head: Head, outlines: list[Outline]) -> list[str]:
    """What is worth a look, whatever the verdict."""
    found = list(_since_baseline(head, outlines))
    if head["verdict"] == "fail" and head["exitCode"] != 1 and not gate_decides(head):
        excuse = "was there in the kept run" if any("sinceKept" in it for it in outlines) else "is a known one"
        found.append(f"Every failure {excuse}, so the exit code is {head['exitCode']}.")
    if flaky := sum(outline["flaky"] for outline in outlines):
        found.append(f"{counted(flaky, 'scenario')} passed in some trials and failed in others.")
    if shaky := sum(map(passed_with_help, outlines)):
        found.append(f"{counted(shaky, 'scenario')} needed a retry or a restart to pass.")
    if leaves := head["run"].get("leaves"):
        found.append(f"After clean-up, the system still keeps {leaves.rstrip('. ')}.")
    if judge := head["judge"]:
        compared = judge["agreed"] + judge["disagreed"]
        if compared:
            said = f"disagreed with the evaluator on {judge['disagreed']:,} of {counted(compared, 'probe')}"
        else:
            said = f"gave no verdict on {counted(judge['asked'], 'probe')}"
        if judge["errors"]:
            said += f", and could not be run or failed on {judge['errors']:,}" + (" more" if compared else "")
        found.append(f"The judge, which is advisory, {said}.")
    return found


def _since_baseline(head: Head, outlines: list[Outline]) -> Iterator[str]:
    if not (baseline := head["baseline"]):
        return
    blind = Counter(outline["baseline"]["change"] for outline in outlines if wording.has_blind_baseline(outline))
    sure = {words: baseline["changes"][change] - blind[change] for change, words in wording.CHANGE_WORDS.items()}
    sure["failing for another cause"] = sum(map(wording.has_other_cause, outlines))
    sure["unchanged"] -= sure["failing for another cause"]
    counts = sure | {"unknown there": blind.total(), "not played here": len(baseline["absent"])}
    changes = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
    other = f" on {baseline['adapter']}" if baseline["adapter"] != head["run"]["adapter"] else ""
    yield f"Since {baseline['id']}{other}: {changes or 'nothing to compare'}."
    for finding in baseline.get("findings", ()):
        name, noun = wording.MEASURES[finding["measure"]]
        paired = counted(finding["paired"], noun)
        yield f"{name.capitalize()}, on {paired} in both runs: {wording.rates(finding, 'then', 'now')}"


# The gate


def _gate(gate: GateResult, run: Run, folder: Path | None) -> Headline:
    head, decides = run.head, gate_decides(run.head)
    no_history = f"There is no history in {gate['history']}. That is normal on a first night."
    warnings = [] if gate["nights"] else [f"{no_history} If there was one, it is LOST."]
    if decides and (verdict := verdict_on(head["thresholds"])) in ("fail", "unknown"):
        warnings.append(f"The run-wide thresholds count in the exit code too, and their verdict is {verdict}.")
    if unplayed := gate.get("noLongerPlayed"):
        names = wording.some_of(unplayed, _MOST_FINDINGS)
        warnings.append(f"Earlier nights played what the adapter no longer supports, and is now skipped: {names}.")
    blocks: list[Paragraphs | Items] = [
        Paragraphs(warnings, "unknown"),
        Items(list(_gate_findings(gate, run.outlines))),
        *_watched(run.outlines),
        Paragraphs(list(_gate_notes(gate)), "dim"),
    ]
    if not decides:
        text = f"History: {_gate_answer(gate)}. Only --gate changes lets that decide."
        return Headline(text, blocks=blocks, name="gate")
    headline = Headline(_gate_answer(gate), f"gate {gate['verdict']}", gate["verdict"], blocks=blocks, name="gate")
    can_be_accepted = "shard" not in head["run"] and "readOnly" not in gate
    if can_be_accepted and (gate["verdict"] == "fail" or unplayed):
        accept = shlex.join(["harness", "accept", str(folder or "RUN"), "--history", gate["history"]])
        headline.command = Command("If this is the new normal:", accept)
    return headline


def _gate_answer(gate: GateResult) -> str:
    changes = ", ".join(f"{count:,} {name}" for name, count in gate["changes"].items() if count)
    if gate["verdict"] == "fail":
        has_fallen = gate["changes"]["worse"] or (gate["wholeRun"] and gate["wholeRun"]["change"] == "worse")
        answer = "worse than it was" if has_fallen else "failures that were never accepted"
    elif gate["verdict"] == "unknown":
        answer = "evidence is missing"
    else:
        answer = "no worse than it was" if gate["nights"] else "nothing fails"
    return f"{answer} ({changes})" if changes else answer


def _gate_findings(gate: GateResult, outlines: Sequence[Outline]) -> Iterator[Item]:
    """Why the gate is red, with the counts."""
    if (whole := gate["wholeRun"]) and whole["change"] != "same":
        passed = f"{out_of(whole['tonight'])} trials passed"
        expected = f"the baselines lead one to expect {whole['expected']:g}"
        yield Item(f"The run as a whole is {whole['change']} beyond chance: {passed}, where {expected}.")
    red = [(outline, finding) for outline in outlines if "gate" in outline and (finding := outline["gate"]["finding"])]
    red.sort(key=lambda pair: list(_FINDINGS).index(pair[1]))
    for outline, finding in red[:_MOST_FINDINGS]:
        remark = _FINDINGS[finding]
        # One leak decides, whatever the counts. And beside it, "0 of 1" would read as no leak.
        text = f"{outline['id']} {remark}." if finding == "leak" else _with_counts(outline, remark)
        yield Item(text, scenario=outline["id"])
    if more := len(red[_MOST_FINDINGS:]):
        yield Item(f"And {counted(more, 'more scenario')}: results.json lists them under gate.findings.")


def _watched(outlines: Sequence[Outline]) -> Iterator[Items | Paragraphs]:
    watched = list(filter(wording.is_watched, outlines))
    watched.sort(key=lambda it: it["gate"]["before"]["passed"] < it["gate"]["before"]["trials"])
    remark = "is watched, since it may have fallen"
    yield Items([Item(_with_counts(it, remark), scenario=it["id"]) for it in watched[:_MOST_WATCHED]])
    if more := [it["id"] for it in watched[_MOST_WATCHED:]]:
        yield Paragraphs([f"Also watched: {wording.some_of(more, 5 * _MOST_FINDINGS)}."], "unknown")


def _with_counts(outline: Outline, remark: str) -> str:
    gate = outline["gate"]
    suspect: Suspect = gate.get("suspect") or {"part": None, "before": gate["before"], "tonight": gate["tonight"]}
    counts = [f"{out_of(suspect['before'])} before"] if suspect["before"]["trials"] else []
    counts += [f"{out_of(suspect['sinceHeld'])} since"] if "sinceHeld" in suspect else []
    name = outline["id"] + (f" ({suspect['part']})" if suspect["part"] else "")
    return f"{name} {remark}: {', '.join([*counts, out_of(suspect['tonight'])])} tonight."


def _gate_notes(gate: GateResult) -> Iterator[str]:
    """What a reader must know of how much the gate could see."""
    if "readOnly" in gate:
        yield f"The run was held against {counted(gate['nights'], 'night')}, and is not added to the history."
    if gate["setupChanged"]:
        yield "The adapter's file, code or variables have changed since the last night. The baselines stay."
    if gate["stoppedShort"]:
        yield f"{counted(gate['stoppedShort'], 'trial')} stopped short, never ran, or had a reply that was cut off."
    if gate["extraTrials"]:
        yield f"{counted(gate['extraTrials'], 'extra trial')} checked whether a failure was chance."
    if thin := gate["thin"]:
        yield f"The baseline is too thin to show any fall in {counted(len(thin), 'scenario')}: {wording.some_of(thin)}."
    if coarse := gate["onlyCollapseShows"]:
        yield f"The baseline is too thin to show, in one night, a fall to half in {counted(coarse, 'scenario')}."
