"""Writes `report.html`: a run's summary, and a browser of its scenarios.

The scenarios go in as JSON, and the page's script draws those that are in view.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from harness.contract.documents import Envelope, Place, Report
from harness.contract.trial import ProbeResult, Scored, Trial
from harness.reports import markdown, wording
from harness.reports.absence_report import size_of, statement_of
from harness.reports.blocks import link_of
from harness.reports.diagnoses import advice_on, by_cause, clearest_first, is_excused, title_of, trail_of, triage
from harness.reports.explanation import check_in_words, field_of, stopped_at, stray, unsure_in_words
from harness.reports.marking import Sought, held_in, pieces, right_values, sentences_read, sought_in
from harness.reports.page import asset, page
from harness.reports.run_summary import summary_outline
from harness.reports.tables import operation_name, pass_rate
from harness.results.metrics import opinion
from harness.results.results_format import ScenarioResult
from harness.results.run import Run
from harness.text.display import clip, compact_json

_STYLES = ("drawings.css", "list.css", "scenario.css")
# browse.js starts the page, so it comes last.
_SCRIPTS = (
    "elements.js",
    "text.js",
    "theme.js",
    "drawings.js",
    "checks.js",
    "probe.js",
    "steps.js",
    "detail.js",
    "search.js",
    "address.js",
    "list.js",
    "browse.js",
)

_MOST_CAUSES = 10
_LONG_SCENARIO = 50_000  # characters of JSON. A longer one is shortened to the next two limits
_MOST_CHARACTERS = 5000
_MOST_HITS = 500
_MOST_MARKED_HITS = 50


def run_page(run: Run, scenarios: Iterable[ScenarioResult], folder: Path | None) -> Iterator[str]:
    head = run.head
    document = summary_outline(run, folder, markdown.ROOM)
    title = f"{document.headlines[0].word.upper()}: {wording.counts(head)} on {head['run']['adapter']}"
    script = '"use strict";\n' + "".join(map(asset, _SCRIPTS))
    yield page(document, title, "report.html", _STYLES, script=script)
    yield f'<script type="application/json" id="run">{_embedded(_run_data(run))}</script>\n'
    yield '<script type="application/jsonl" id="scenarios">\n'
    for scenario in scenarios:
        shown = _scenario_data(scenario, head["run"]["repeat"])
        line = _embedded(shown)
        yield (line if len(line) < _LONG_SCENARIO else _embedded(_shortened(shown))) + "\n"
    for skipped in head["skipped"]:
        yield _embedded({**skipped, "verdict": "skipped"}) + "\n"
    yield f"</script>\n<script>{script}</script>\n"


def _embedded(value: object) -> str:
    """ASCII without a `<`, so that no text can end the element that holds it."""
    return compact_json(value).replace("<", "\\u003c")


def _run_data(run: Run) -> dict[str, Any]:
    """What the script needs for its drawings and its filters."""
    head, found = run.head, triage(run.outlines)
    return {
        "summary": head["summary"],
        "passRate": pass_rate(head),
        "categories": [
            {"name": name, "summary": category["summary"], "passRate": pass_rate(category)}
            for name, category in head["categories"].items()
        ],
        "latency": [{"name": operation_name(op), **times} for op, times in head["metrics"]["latency"].items()],
        "thresholds": _scored_data(head["thresholds"]),
        "diagnoses": [
            {"title": title, "advice": advice, "ids": [outline["id"] for outline in clearest_first(run, outlines)]}
            for title, advice, outlines in by_cause(found.failures)
        ],
        "causes": [(clip(cause, 1000), len(group)) for cause, group in list(found.unknowns.items())[:_MOST_CAUSES]],
    }


def _scenario_data(scenario: ScenarioResult, repeat: int) -> dict[str, Any]:
    shown = {
        **scenario,
        "badges": wording.badges(scenario, repeat),
        "excused": is_excused(scenario),
        "trials": [_trial(trial) for trial in scenario["trials"]],
    }
    for key in ("extraTrials", "measures"):  # results.json has them
        shown.pop(key, None)
    if "baseline" in scenario:
        shown["baseline"] = {"was": scenario["baseline"]["was"]}
    if "absences" in scenario:
        shown["absences"] = [vars(statement_of(absence, scenario)) for absence in scenario["absences"]]
    if "knownFailure" in scenario:
        shown["knownFailure"] = wording.known_failure(scenario["knownFailure"])
        shown["failingChecks"] = wording.failing_lines(scenario["knownFailure"])
    return shown


def _trial(trial: Trial) -> dict[str, Any]:
    return {
        "verdict": trial["verdict"],
        "stopped": trial["cause"] and {"text": stopped_at(trial["cause"]), "detail": trial["cause"].get("detail")},
        "history": trial["history"],
        "traceId": trial.get("traceId"),
        "traceLink": link_of("trace", trial.get("traceLink", "")),
        "namespaces": trial.get("namespaces", []),
        "probes": [_probe(probe) for probe in trial["probes"]],
        "thresholds": _scored_data(trial["thresholds"]),
    }


def _probe(probe: ProbeResult) -> dict[str, Any]:
    shown: dict[str, Any] = {key: probe.get(key) for key in ("step", "prompt", "reply", "capture")}
    if diagnosis := probe.get("diagnosis"):
        shown["diagnosis"] = {
            "title": title_of(diagnosis),
            "detail": diagnosis["detail"],
            "advice": advice_on(diagnosis),
        }
    if trail := trail_of(probe):
        shown["trail"] = trail._asdict()
    if "brief" in probe:
        second = (probe["brief"]["reply"] or {}).get("answer")
        marked = second and probe["envelope"] and pieces(second, sought_in(probe["envelope"]))
        shown["brief"] = {"sentence": probe["brief"]["sentence"], "answer": marked}
    if probe.get("presence"):
        shown["presence"] = True
    if "relevant" in probe["measured"]:
        shown["measured"] = {**probe["measured"], "stray": stray(probe["measured"])}
    if probe["envelope"] and probe["report"]:
        shown["scored"] = _checks(probe["envelope"], probe["report"])
        if fields := {mention["field"] for mention in probe.get("mentions", ())}:
            shown["scored"]["readings"] = {
                field: [sentence._asdict() for sentence in sentences_read(probe, field)] for field in sorted(fields)
            }
        reply = probe["reply"] or {}
        # Without prose, the hits are the answer, which is marked already.
        if probe["report"]["verdict"] != "pass" and "answer" in reply and (hits := reply.get("hits")):
            sought = sought_in(probe["envelope"])
            shown["markedHits"] = [pieces(hit["text"], sought) for hit in hits[:_MOST_MARKED_HITS]]
    if judge := probe["judge"]:
        shown["judge"] = {"output": judge["output"], "error": judge["error"], "verdict": opinion(probe)}
    return shown


def _scored_data(scored: Scored | None) -> dict[str, Any] | None:
    return _checks(scored["envelope"], scored["report"]) if scored else None


def _checks(envelope: Envelope, report: Report) -> dict[str, Any]:
    expected, actual, sought = envelope["expected"], dict(envelope["actual"]), sought_in(envelope)
    troubled = {check["name"] for check in report["checks"] if check["verdict"] != "pass"}
    if actual.get("answer") is not None:
        # Most answers have no forbidden word, and the report already says so.
        actual["answer"] = pieces(actual["answer"], sought if troubled else sought._replace(forbidden=()))
    if places := actual.get("places"):  # a store may be large, so only the texts that have a value go in
        actual["places"] = [_place(it, envelope, "nowhere" in troubled) for it in places]
    if leaks := actual.get("leaks"):
        actual["leaks"] = [leak["name"] for leak in leaks]
    checks = [
        {**check, "expected": check_in_words(check["name"], expected[check["name"]]), "field": field_of(check["name"])}
        for check in report["checks"]
    ]
    return {
        "verdict": report["verdict"],
        "checks": checks,
        "actual": actual,
        **{name: expected[name] for name in ("order", "selected") if name in expected},
        **({"rightValues": right_values(envelope, "current")} if "current" in expected else {}),
        **({"rivals": envelope["rivals"]} if "rivals" in envelope else {}),
        **({"unsure": unsure} if (unsure := unsure_in_words(envelope, report)) else {}),
        "receipt": report["receipt"],
    }


def _place(place: Place, envelope: Envelope, is_troubled: bool) -> dict[str, Any]:
    held = islice(held_in(place, envelope), _MOST_MARKED_HITS if is_troubled else 0)
    marked = [pieces(text, Sought(envelope["expected"]["nowhere"])) for text in held]
    return {
        "name": place["name"],
        "size": size_of(place["name"], len(place["texts"])),
        "partial": place.get("partial"),
        "held": marked,
    }


def _shortened(value: Any) -> Any:
    """Keeps one huge reply from making the page slow. results.json has it whole."""
    if isinstance(value, str):
        return clip(value, _MOST_CHARACTERS)
    if isinstance(value, list):
        return [_shortened(item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: _shortened(item) for key, item in value.items()}
    if isinstance(hits := kept.get("hits"), list) and len(hits) > _MOST_HITS:
        kept["hits"] = [*hits[:_MOST_HITS], {"text": f"... ({len(hits) - _MOST_HITS:,} more hits)"}]
    return kept
