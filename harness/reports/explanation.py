"""Explains one verdict in labelled lines: what was asked, what was expected, and what came back."""

import re
from collections.abc import Container, Iterator
from typing import Any, Literal

from harness.contract.checks import CHECKS
from harness.contract.documents import CheckResult, Envelope, Report
from harness.contract.items import name_of
from harness.contract.rules import absence_of
from harness.contract.tally import WHY_MISSING
from harness.contract.trial import Cause, Measured, ProbeResult, Scored, Trial, verdict_on
from harness.reports.blocks import Row
from harness.reports.diagnoses import advice_on, title_of, trail_line, trail_of
from harness.reports.marking import deciding_lines, first_mark, held_in, sought_in
from harness.reports.wording import failing_lines, known_failure, named, pairs_in_words, some_of
from harness.results.absences import requests_by_step
from harness.results.results_format import Outline, ScenarioResult
from harness.results.run import Run, not_run
from harness.text.display import as_text, clip, one_line, with_and

_MOST_PROBES = 3
_MOST_LINES = 6
_MOST_CHARACTERS = 400
_LEAD = 100  # characters that are kept before a marked word


def explain(scenario: ScenarioResult, *, advise: bool = True) -> list[Row]:
    """Where and how the scenario came to its verdict, and how to see that again.

    Leave `advise` off under a heading that already says what to look at.
    """
    verdict = scenario["verdict"]
    trial = deciding_trial(scenario)
    rows: list[Row] = []
    probes = [probe for probe in trial["probes"] if verdict_on(probe) == verdict and probe["reply"] is not None]
    for probe in probes[:_MOST_PROBES]:
        rows += [("at", f"{scenario['file']}:{probe['line']}"), *_probe_rows(probe, trial, advise=advise)]
    if len(probes) > _MOST_PROBES:
        scored = list(filter(None, map(verdict_on, trial["probes"])))
        passed = f"{scored.count('pass')} of {len(scored)} passed"
        rows.append(("and", f"{len(probes) - _MOST_PROBES} more of its probes ({passed})"))
    cause = next((other["cause"] for other in (trial, *scenario["trials"]) if other["cause"]), None)
    if not rows:
        line = cause["line"] if cause and "line" in cause else scenario["line"]
        rows.append(("at", f"{scenario['file']}:{line}"))
    explained_by_cause = verdict == "unknown" and trial["cause"]
    if trial["thresholds"] and trial["thresholds"]["report"]["verdict"] == verdict and not explained_by_cause:
        rows += explain_thresholds(trial["thresholds"]) + _strays(trial["probes"])
    if cause:
        rows += labelled("stopped", stopped_at(cause)) + _detail(cause)
    if len(rows) == 1 and scenario["reason"]:
        rows += labelled("why", scenario["reason"])
    rows += labelled("model", faults) if (faults := "\n".join(_model_faults(trial))) else []
    if "knownFailure" in scenario:
        rows += labelled("known", known_failure(scenario["knownFailure"]))
        rows += [("", clip(line, _MOST_CHARACTERS)) for line in failing_lines(scenario["knownFailure"])]
    return [*rows, *trace_rows(trial), ("reproduce", scenario["reproduce"])]


def _probe_rows(probe: ProbeResult, trial: Trial, *, advise: bool) -> Iterator[Row]:
    envelope, report = probe["envelope"], probe["report"]
    if not envelope or not report:
        return
    if diagnosis := probe.get("diagnosis"):
        yield from labelled("cause", f"{title_of(diagnosis)}: {diagnosis['detail']}")
        if advise and (advice := advice_on(diagnosis)):
            yield "", advice
    if probe.get("presence"):
        yield "presence", "This probe has to show the value, or its absence elsewhere proves nothing."
    yield from question_rows(probe, trial)
    yield from _checks(envelope, report, probe["capture"])
    yield from _readings(probe, report)
    if unsure := unsure_in_words(envelope, report):
        yield from labelled("unsure", unsure)
    yield from _missing(envelope, report, probe["capture"])
    yield from reply_rows(probe)
    if trail := trail_of(probe):
        yield from labelled("trail", trail_line(trail))


def deciding_trial(scenario: ScenarioResult) -> Trial:
    """The first trial with the scenario's verdict. A results.json whose trials were taken out gets a stand-in."""
    return next((it for it in scenario["trials"] if it["verdict"] == scenario["verdict"]), not_run("it was not kept"))


def trace_rows(trial: Trial) -> list[Row]:
    """What finds the trial in the service's own traces."""
    return [("trace", trial.get("traceLink", trial["traceId"]))] if "traceId" in trial else []


def _model_faults(trial: Trial) -> Iterator[str]:
    for step, events in requests_by_step(trial).items():
        for number, event in enumerate(events):
            if "modelFault" in event:
                outcome = "was acknowledged" if event["status"] == "done" else "failed"
                if any("resent" in it for it in events[number + 1 :]):
                    outcome = "was reported as failed, and sent again"
                yield f"step {step}: under the fault '{event['modelFault']}', the {event['op']} {outcome}"


def explain_shared(cause: str, outlines: list[Outline], run: Run) -> list[Row]:
    """Unknowns with one cause. If that cause lies in the replies, the first of them is the example."""
    rows = [*labelled("cause", cause), *_detail(outlines[0]["cause"])]
    rows.append(("in", some_of([named(outline, run.head) for outline in outlines])))
    [first] = run.scenarios(outlines[:1])
    if first["cause"]:
        return [*rows, *trace_rows(deciding_trial(first)), ("reproduce", first["reproduce"])]
    return rows + explain(first)


def explain_thresholds(scored: Scored) -> list[Row]:
    envelope, report = scored["envelope"], scored["report"]
    return [*_checks(envelope, report, WHY_MISSING), *_missing(envelope, report, WHY_MISSING)]


def stopped_at(cause: Cause) -> str:
    place = [f"step {cause['step']}"] if "step" in cause else []
    place += [cause["op"]] if "op" in cause else []
    return f"{', '.join(place)}: {cause['message']}" if place else cause["message"]


def check_in_words(name: str, value: Any) -> str:
    """A check that this release does not know is shown as it was written."""
    return CHECKS[name].describe(value) if name in CHECKS else f"{name}: {as_text(value)}"


def field_of(name: str) -> str:
    return CHECKS[name].field if name in CHECKS else name


def stray(measured: Measured) -> Literal["missed", "injected"] | None:
    """How a probe that is a measurement lowered the scenario's rates, if it did."""
    if measured.get("relevant") and "selected" in measured:
        return "missed" if set(measured["relevant"]) - set(measured["selected"]) else None
    return "injected" if measured.get("relevant") == [] and measured.get("hitCount") else None


def unsure_in_words(envelope: Envelope, report: Report) -> str | None:
    if "current" not in _troubled_fields(report) or not (values := envelope["actual"].get("unsure")):
        return None
    doubt = f"{with_and(list(map(name_of, values)))} may or may not be meant as true now"
    if "brief" in envelope["actual"]:
        return f"{doubt}: the two answers together do not settle it."
    return f"{doubt}: the words around it do not say."


def question_rows(probe: ProbeResult, trial: Trial) -> list[Row]:
    """What was asked, and by whom."""
    sent = requests_by_step(trial).get(probe["step"])
    # A recheck's counts of memories come after the last step's own probe, and have no request in the history.
    if not sent or probe is not next(it for it in trial["probes"] if it["step"] == probe["step"]):
        return labelled("prompt", probe["prompt"])
    asked = sent[0]
    rows = (
        [("asked", "for a list of all that the store holds")]
        if asked["op"] == "list"
        else labelled("prompt", probe["prompt"])
    )
    rows += labelled("as", asked["actor"]) if "actor" in asked else []
    return rows + (labelled("filter", pairs_in_words(asked["filter"])) if "filter" in asked else [])


def reply_rows(probe: ProbeResult) -> list[Row]:
    """What came back. Hits are shown beside prose, because they tell a bad search from a bad answer."""
    reply, envelope, fields = probe["reply"] or {}, probe["envelope"], _troubled_fields(probe["report"])
    hits = [_hit(hit, fields) for hit in reply.get("hits") or ()]
    # An order or an entity was derived from the reply, so the reply is what explains it.
    said = envelope["actual"].get("answer") if envelope and "answer" in fields else reply.get("answer")
    stated = {field: reply[field] for field in fields if field in reply and field != "places"}
    nothing = as_text(stated) if stated and "answer" not in stated else "(nothing)"
    rows = labelled("got", _near_the_news(("\n".join(hits) if said is None else said), envelope) or nothing)
    if "hits" in reply and said is not None and said == reply.get("answer"):
        ranked = [f"{rank}. {one_line(hit)}" for rank, hit in enumerate(hits, 1)]
        rows += labelled("hits", _near_the_news("\n".join(ranked), envelope) or "(none)")
    if "brief" in probe:
        second = (probe["brief"]["reply"] or {}).get("answer")
        rows += labelled("brief", _near_the_news(second or "", envelope) or "(asked again, and no answer came)")
    if envelope and "places" in fields:
        places = envelope["actual"].get("places") or ()
        held = [
            f"{it['name']}: {_near_the_news(one_line(text), envelope)}"
            for it in places
            for text in held_in(it, envelope)
        ]
        rows += labelled("found in", "\n".join(held)) if held else []
    if envelope and "invented" in fields and (invented := envelope["actual"].get("invented")):
        rows += labelled("invented", "\n".join(map(one_line, invented)))
    return rows


def labelled(label: str, text: str) -> list[Row]:
    """The start of a text, as rows."""
    lines = text.replace("\r\n", "\n").strip("\n").split("\n")
    if len(lines) > _MOST_LINES + 1:
        lines[_MOST_LINES:] = [f"... ({len(lines) - _MOST_LINES:,} more lines)"]
    return [("" if at else label, clip(line, _MOST_CHARACTERS)) for at, line in enumerate(lines)]


def _strays(probes: list[ProbeResult]) -> list[Row]:
    rows: list[Row] = []
    for kind in ("missed", "injected"):
        prompts = [f"line {probe['line']}: {probe['prompt']}" for probe in probes if stray(probe["measured"]) == kind]
        rows += labelled(kind, "\n".join(prompts)) if prompts else []
    return rows


def _checks(envelope: Envelope, report: Report, explained: Container[str]) -> Iterator[Row]:
    """What each deciding check expected, and the evaluator's reason unless another row says it in plainer words.

    A `missing` row does that for the fields in `explained`, and an `unsure` row for a value that may be stated or not.
    """
    verdict = report["verdict"]
    for check in _deciding_checks(report):
        yield "expected", clip(check_in_words(check["name"], envelope["expected"][check["name"]]), _MOST_CHARACTERS)
        field = field_of(check["name"])
        is_missing = field in explained and check["reason"] == absence_of(field)
        is_unsure = verdict == "unknown" and field == "current" and envelope["actual"].get("unsure")
        if verdict != "pass" and not is_missing and not is_unsure:
            yield "but", clip(check["reason"], _MOST_CHARACTERS)


def _deciding_checks(report: Report) -> list[CheckResult]:
    return [check for check in report["checks"] if check["verdict"] == report["verdict"]]


def _readings(probe: ProbeResult, report: Report) -> list[Row]:
    fields = dict.fromkeys(field_of(check["name"]) for check in _deciding_checks(report))
    lines = dict.fromkeys(line for field in fields for line in deciding_lines(probe, field))
    return labelled("read as", "\n".join(lines)) if lines else []


def _troubled_fields(report: Report | None) -> dict[str, None]:
    checks = report["checks"] if report else ()
    return dict.fromkeys(field_of(check["name"]) for check in checks if check["verdict"] != "pass")


def _missing(envelope: Envelope, report: Report, capture: dict[str, str]) -> Iterator[Row]:
    for field in _troubled_fields(report):
        if envelope["actual"].get(field) is None and field in capture:
            yield "missing", clip(f"{field}: {capture[field]}", _MOST_CHARACTERS)
        elif envelope["actual"].get("partial") and field in capture:  # its rule is then the sign of that
            yield "cut short", clip(capture[field], _MOST_CHARACTERS)
            if sign := re.search(r"its '([\w.-]+)' (?:says|leads|counts)", capture[field]):
                yield "hint", f"If that field means something else in your service, write ownFields: [{sign[1]}]"


def _near_the_news(text: str, envelope: Envelope | None) -> str:
    """A text that will be cut starts just before its first marked word, if that word would be cut off."""
    lines = text.split("\n")
    if not envelope or (len(lines) <= _MOST_LINES + 1 and max(map(len, lines)) <= _MOST_CHARACTERS):
        return text
    at = first_mark(text, sought_in(envelope))
    line, column = text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1
    if column > _MOST_CHARACTERS - _LEAD:
        lines[line] = f"... {lines[line][column - _LEAD :]}"
    if line >= _MOST_LINES:
        lines[: line - 1] = [f"... ({line - 1:,} earlier lines)"]
    return "\n".join(lines)


def _hit(hit: dict[str, Any], fields: dict[str, None]) -> str:
    keys = [key for key, field in (("at", "order"), ("entity", "entity")) if field in fields and hit.get(key)]
    return "".join(f"[{hit[key]}] " for key in keys) + str(hit["text"])


def _detail(cause: Cause | None) -> list[Row]:
    return labelled("detail", cause["detail"]) if cause and cause.get("detail") else []
