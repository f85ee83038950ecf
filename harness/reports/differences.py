"""Explains a difference between two runs: each one's reason, and each one's reply to the same prompt."""

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from harness.core.trial import ProbeResult
from harness.core.verdict import Verdict
from harness.reports.diagnoses import title_of
from harness.reports.explanation import Row, labelled, reply_rows
from harness.results.comparison import Comparison
from harness.results.differences import Difference, Side
from harness.results.results_format import ScenarioResult


class Account(NamedTuple):
    """What one run said."""

    run: str
    verdict: Verdict
    rows: list[Row]
    link: str | None  # to the scenario in that run's report.html, if it has one


class Contrast(NamedTuple):
    id: str
    accounts: list[Account]


def contrast(difference: Difference, comparison: Comparison) -> Contrast:
    troubled = [probe["id"] for side in difference.sides if (probe := _troubled(side.result))]
    # A side that passed shows its reply to the probe that went wrong on the other side.
    return Contrast(difference.scenario.id, [_account(side, troubled, comparison) for side in difference.sides])


def contrast_rows(shown: Contrast) -> list[Row]:
    rows: list[Row] = []
    for account in shown.accounts:
        rows += [(account.verdict, f"in {account.run}"), *((f"  {label}", text) for label, text in account.rows)]
        rows += [("  report", account.link)] if account.link else []
    return rows


def _probes(result: ScenarioResult) -> list[ProbeResult]:
    return next((trial["probes"] for trial in result["trials"] if trial["verdict"] == result["verdict"]), [])


def _troubled(result: ScenarioResult) -> ProbeResult | None:
    scored = (probe for probe in _probes(result) if probe["report"] and probe["report"]["verdict"] == result["verdict"])
    return None if result["verdict"] == "pass" else next(scored, None)


def _account(side: Side, troubled: list[str], comparison: Comparison) -> Account:
    result = side.result
    rows = labelled("cause", title_of(result["diagnosis"])) if "diagnosis" in result else []
    probe = _troubled(result) or next((probe for probe in _probes(result) if probe["id"] in troubled), None)
    if result["reason"]:
        rows += labelled("reason", result["reason"])
    elif probe and probe["report"]:
        rows += labelled("reason", "; ".join(f"{it['name']}: {it['reason']}" for it in probe["report"]["checks"]))
    if probe:
        rows += labelled("prompt", probe["prompt"])
        rows += reply_rows(probe) if probe["reply"] is not None else []
    return Account(comparison.names[side.run], result["verdict"], rows, _link(comparison.paths[side.run], result["id"]))


def _link(path: Path, scenario: str) -> str | None:
    """A relative path stays relative, so that the link survives when the folders are published together."""
    page = (path if path.is_dir() else path.parent) / "report.html"
    if not page.is_file() or not (path.is_dir() or path.name in ("results.json", "journal.jsonl")):
        return None
    address = page.as_uri() if page.is_absolute() else quote(os.fsencode(page.as_posix()))
    return f"{address}#{quote(scenario, errors='replace')}"
