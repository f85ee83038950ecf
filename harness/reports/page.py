"""Writes `report.html`. The run goes in as JSON, and the page's script draws the part that is in view."""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Any

from harness.core.display import clip, compact_json, printable
from harness.reports import wording
from harness.reports.diagnoses import by_cause, clearest_first
from harness.reports.explanation import triage
from harness.reports.gate import deciding_gate, gate_overview
from harness.reports.page_scenario import scenario_data, scored_data, shortened
from harness.reports.tables import latency_table, operation_name, pass_rate, retrieval_table
from harness.results.results_format import Head, ScenarioResult
from harness.results.run import Run

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = (
    "elements",
    "text",
    "theme",
    "overview",
    "checks",
    "probe",
    "steps",
    "detail",
    "search",
    "address",
    "list",
    "browse",
)

_LONG_SCENARIO = 50_000
_MOST_CAUSES = 10


def page(run: Run, scenarios: Iterable[ScenarioResult], folder: Path | None) -> Iterator[str]:
    head = run.head
    answer = f"gate {gate['verdict']}" if (gate := deciding_gate(head)) else head["verdict"]
    title = f"{answer.upper()}: {wording.counts(head)} on {head['run']['adapter']}"
    script = '"use strict";\n' + "".join(asset(f"{name}.js") for name in _SCRIPTS)
    yield opening(title, script, ("list.css", "scenario.css"))
    yield asset("report.html")
    fallback = [title, *wording.warnings(head), "This page needs JavaScript. summary.md, beside it, does not."]
    yield f"<noscript>{''.join(f'<p>{escape(printable(line))}</p>' for line in fallback)}</noscript>\n"
    yield f'<script type="application/json" id="run">{_embedded(_overview(run, folder))}</script>\n'
    yield '<script type="application/jsonl" id="scenarios">\n'
    for scenario in scenarios:
        shown = scenario_data(scenario, head["run"]["repeat"])
        line = _embedded(shown)
        yield (line if len(line) < _LONG_SCENARIO else _embedded(shortened(shown))) + "\n"
    for skipped in head["skipped"]:
        yield _embedded({**skipped, "verdict": "skipped"}) + "\n"
    yield f"</script>\n<script>{script}</script>\n</body>\n</html>\n"


def asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def opening(title: str, script: str = "", styles: Iterable[str] = ()) -> str:
    """The policy lets the page run its own script and style, and load nothing at all."""
    style = "".join(map(asset, ("base.css", "overview.css", *styles)))
    policy = f"default-src 'none'; base-uri 'none'; style-src {_source(style)}; script-src {_source(script)}"
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(printable(title))}</title>\n<style>{style}</style>\n</head>\n<body>\n"
    )


def static_page(title: str, name: str, **values: object) -> str:
    """A page without a script, for standard output: the assets NAME.html, filled with the values, and NAME.css."""
    import jinja2

    def text(value: object) -> object:
        return value if hasattr(value, "__html__") else printable(str(value))  # a macro's output is markup already

    environment = jinja2.Environment(autoescape=True, finalize=text, trim_blocks=True, lstrip_blocks=True)
    body = environment.from_string(asset(f"{name}.html")).render(values)
    # In ASCII, the page is right whatever encoding standard output has.
    whole = (opening(title, styles=[f"{name}.css"]) + body).encode("ascii", "xmlcharrefreplace").decode()
    return whole.replace("##", "#&#35;")  # a CI runner obeys `##[` in a log


def _source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _embedded(value: object) -> str:
    """ASCII without a `<`, so that no text can end the element that holds it."""
    return compact_json(value).replace("<", "\\u003c")


def _overview(run: Run, folder: Path | None) -> dict[str, Any]:
    head, found = run.head, triage(run.outlines)
    gate = gate_overview(head, run.outlines, folder)
    return {
        "verdict": head["verdict"],
        "gate": gate and gate._asdict(),
        "summary": head["summary"],
        "counts": wording.counts(head),
        "passRate": pass_rate(head),
        "facts": [*wording.facts(head), wording.started(head)],
        "warnings": wording.warnings(head, run.outlines),
        "remarks": wording.remarks(head, run.outlines),
        "categories": [
            {"name": name, "summary": category["summary"], "passRate": pass_rate(category)}
            for name, category in head["categories"].items()
        ],
        "latency": [{"name": operation_name(op), **times} for op, times in head["metrics"]["latency"].items()],
        "tables": [table._asdict() for table in (retrieval_table(head), latency_table(head)) if table.rows],
        "thresholds": scored_data(head["thresholds"]),
        "diagnoses": [
            {"title": title, "advice": advice, "ids": [outline["id"] for outline in clearest_first(run, outlines)]}
            for title, advice, outlines in by_cause(found.failures)
        ],
        "unknownMeans": wording.UNKNOWN_MEANS,
        "causes": [(clip(cause, 1000), len(group)) for cause, group in list(found.unknowns.items())[:_MOST_CAUSES]],
        "leftovers": _leftovers(head, folder) if head["leftovers"] else None,
    }


def _leftovers(head: Head, folder: Path | None) -> dict[str, Any]:
    return {
        "title": wording.leftovers_title(head),
        "lines": [clip(line, 1000) for line in wording.leftover_lines(head)[:_MOST_CAUSES]],
        "command": wording.clean_command(head, folder),
    }
