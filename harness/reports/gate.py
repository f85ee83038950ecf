"""What the reports say of the gate, and of changes beyond chance."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.core.display import clip, counted
from harness.reports.terminal import Terminal
from harness.results.history.decision import Finding
from harness.results.history.nights import Mark
from harness.results.results_format import GateResult, Head, Outline, TrialCount

FINDINGS: dict[Finding, str] = {
    "leak": "leaks another scope's memory",
    "beyond-chance": "is worse beyond chance",
    "always-passed": "always passed, and now fails every trial",
    "no-baseline": "does not pass, and has no baseline",
}

_MOST_LISTED = 20


def deciding_gate(head: Head) -> GateResult | None:
    """The gate, if it gives the exit code."""
    gate = head.get("gate")
    return gate if gate and gate["mode"] == "changes" else None


def out_of(count: TrialCount) -> str:
    return f"{count['passed']:,} of {count['trials']:,}"


def gate_headline(gate: GateResult) -> str:
    changes = ", ".join(f"{count:,} {name}" for name, count in gate["changes"].items() if count)
    if gate["verdict"] == "fail":
        is_worse = gate["changes"]["worse"] or (gate["wholeRun"] and gate["wholeRun"]["change"] == "worse")
        answer = "worse than it was" if is_worse else "failures that were never accepted"
    elif gate["verdict"] == "unknown":
        answer = "evidence is missing"
    else:
        answer = "no worse than it was" if gate["nights"] else "nothing fails"
    return f"{answer} ({changes})" if changes else answer


def gate_findings(gate: GateResult, outlines: Sequence[Outline]) -> list[str]:
    """Why the gate is red, with the counts. Leaks come first."""
    found = []
    if (whole := gate["wholeRun"]) and whole["change"] != "same":
        counts = (
            f"{out_of(whole['tonight'])} trials passed, where the baselines lead one to expect {whole['expected']:g}"
        )
        found.append(f"The run as a whole is {whole['change']} beyond chance: {counts}.")
    red = [(outline, finding) for outline in outlines if "gate" in outline and (finding := outline["gate"]["finding"])]
    red.sort(key=lambda pair: list(FINDINGS).index(pair[1]))
    found += [f"{it['id']} {FINDINGS[finding]}: {_before_and_tonight(it)}." for it, finding in red[:_MOST_LISTED]]
    if more := len(red[_MOST_LISTED:]):
        found.append(f"And {counted(more, 'more scenario')}: see `gate` in results.json.")
    return found


def gate_notes(gate: GateResult) -> list[str]:
    """What a reader must know of how much the gate could see."""
    found = []
    if not gate["nights"]:
        found.append(f"There is no history in {gate['history']} before this run. If there was one, it is LOST.")
    if gate["setupChanged"]:
        found.append("The adapter's file, code or variables have changed since the last night. The baselines stay.")
    if gate["stoppedShort"]:
        found.append(f"{counted(gate['stoppedShort'], 'trial')} stopped short or never ran, and entered no count.")
    if gate["extraTrials"]:
        found.append(f"{counted(gate['extraTrials'], 'extra trial')} checked whether a failure was chance.")
    if thin := gate["thin"]:
        examples = ", ".join(thin[:3]) + (", ..." if thin[3:] else "")
        found.append(f"The baseline is too thin to show any fall in {counted(len(thin), 'scenario')}: {examples}.")
    if coarse := gate["onlyCollapseShows"]:
        found.append(f"The baseline is too thin to show a fall from always to half in {counted(coarse, 'scenario')}.")
    return found


def accept_command(gate: GateResult, head: Head, folder: Path | None) -> str | None:
    if gate["verdict"] != "fail" or "shard" in head["run"]:
        return None
    return shlex.join(["harness", "accept", str(folder or "RUN"), "--history", gate["history"]])


def change_badges(outline: Outline) -> list[str]:
    """A few words each on how the scenario's counts compare with the baseline run's, and with the history's."""
    found = []
    since = outline.get("baseline")
    if since and "before" in since and max(since["before"]["trials"], outline.get("countedTrials", 0)) > 1:
        shift = since.get("beyondChance")
        if shift or outline["verdict"] != "pass" or since["change"] != "unchanged":
            found.append((f"{shift}: " if shift else "") + f"was {out_of(since['before'])}")
    if "gate" in outline and (outline["verdict"] != "pass" or outline["change"] == "better"):
        if outline["gate"]["before"]["trials"] and outline["change"]:
            found.append(f"{outline['change']}: {_before_and_tonight(outline)}")
        elif outline["change"]:
            found.append("no baseline")
    return found


def baseline_counts(head: Head) -> list[str]:
    """A remark on the trials of the scenarios that this run shares with `--baseline`."""
    baseline = head["baseline"]
    if not baseline or "before" not in baseline or not baseline["before"]["trials"]:
        return []
    ruling = f"{shift} beyond chance" if (shift := baseline["beyondChance"]) else "within chance"
    return [f"Trials that passed: {out_of(baseline['before'])} then, {out_of(baseline['now'])} now, which is {ruling}."]


def print_gate(out: Terminal, head: Head, outlines: Sequence[Outline], folder: Path | None) -> None:
    if not (gate := head.get("gate")):
        return
    decides = gate["mode"] == "changes"
    out.line()
    for note in gate_notes(gate):
        out.line((clip(note, 400), "dim" if gate["nights"] else "unknown"))
    for line in gate_findings(gate, outlines):
        out.line(clip(line, 400))
    if not decides:
        out.line(("History: ", "bold"), gate_headline(gate), (". Only --gate changes lets that decide.", "dim"))
        return
    out.line((f"GATE {gate['verdict'].upper()}", gate["verdict"]), " ", (gate_headline(gate), "bold"))
    if head["thresholds"] and (verdict := head["thresholds"]["report"]["verdict"]) != "pass":
        out.line(("  The run-wide thresholds count too, and their verdict is ", "dim"), (verdict, verdict))
    if command := accept_command(gate, head, folder):
        out.line(("  If this is the new normal: ", "dim"), (command, "command"))


def print_accepted(out: Terminal, what: str, marks: Mapping[str, Mark], left_out: Sequence[str]) -> None:
    """Every failure is listed, since none of them will be red again."""
    for name, mark in sorted(marks.items()):
        if mark.passed < mark.trials:
            leak = ", and LEAKS" if mark.leaked else ""
            out.line("  ", clip(name, 400), f": {mark.passed:,} of {mark.trials:,} passed", (leak, "fail"))
    for name in left_out:
        out.line("  ", clip(name, 400), (": not accepted, since no trial ran to its end", "unknown"))
    out.line((f"Accepted {counted(len(marks), 'scenario')} of {what}.", "bold"))


def _before_and_tonight(outline: Outline) -> str:
    before, tonight = outline["gate"]["before"], outline["gate"]["tonight"]
    return (f"{out_of(before)} before, " if before["trials"] else "") + f"{out_of(tonight)} tonight"
