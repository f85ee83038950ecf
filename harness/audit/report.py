"""Tells what an audit found, to a person or as JSON."""

from collections import Counter
from typing import Any

from harness.audit.scenario_audit import Finding, catchers
from harness.core.display import counted
from harness.core.verdict import worst
from harness.reference.faults import FAULTS
from harness.reports.terminal import Terminal

_INDENT = " " * len("unknown ")


def print_finding(out: Terminal, finding: Finding) -> None:
    scenario, caught = finding.scenario, finding.faults("fail")
    catches = f"  catches {', '.join(caught)}" if caught else ""
    out.line((f"{finding.verdict:<8}", finding.verdict), (scenario.id, "bold"), catches)
    if finding.reason:
        out.line(_INDENT, f"{scenario.file}:{scenario.line}: {finding.reason}")
    if unknown := finding.faults("unknown"):
        out.line(_INDENT, (f"unknown on {', '.join(unknown)}", "dim"))
    if finding.on_faults.get("amnesia") == "pass":
        out.line(_INDENT, ("warning: ", "unknown"), "a memory that stores nothing passes it.")
    if finding.hints:
        out.line(_INDENT, "It passes once 'entity' and 'attribute' are added, which the reference memory goes by:")
        for hint in finding.hints:
            out.line(_INDENT, f"- {hint}")


def print_summary(out: Terminal, findings: list[Finding]) -> None:
    caught = {fault: len(ids) for fault, ids in catchers(findings).items()}
    column = max(map(len, FAULTS))
    if any(caught.values()):
        out.line()
        out.line((f"{'Fault':<{column}}  Caught by", "bold"))
        for fault in filter(caught.get, FAULTS):
            out.line(f"{fault:<{column}}  {caught[fault]:>9,}  ", (FAULTS[fault].description, "dim"))
    if missed := [fault for fault in FAULTS if not caught[fault]]:
        out.line()
        out.line(("No scenario catches", "bold"))
        for fault in missed:
            out.line(f"{fault:<{column}}  ", (FAULTS[fault].description, "dim"))

    seen = Counter(finding.verdict for finding in findings)
    verdict = worst(seen)
    out.line()
    out.line(
        (verdict.upper(), verdict),
        f"  {counted(len(findings), 'scenario')} audited on the reference memory: {seen['pass']:,} passed, ",
        f"{seen['fail']:,} failed, {seen['unknown']:,} unknown. ",
        f"{len(FAULTS) - len(missed)} of {len(FAULTS)} faults caught.",
    )


def as_json(findings: list[Finding]) -> dict[str, Any]:
    return {
        "formatVersion": 1,
        "verdict": worst(finding.verdict for finding in findings),
        "scenarios": [
            {
                "id": finding.scenario.id,
                "file": finding.scenario.file,
                "verdict": finding.verdict,
                "reason": finding.reason,
                "hints": finding.hints,
                "faults": finding.on_faults,
            }
            for finding in findings
        ],
        "caughtBy": catchers(findings),
    }
