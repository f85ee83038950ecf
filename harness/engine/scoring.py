"""Puts what was captured into envelopes, for the evaluator to score."""

import json
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, cast

from harness.capture.derived import Derived
from harness.capture.fields import MemoryOf, capture, uncovered_hits
from harness.capture.question import Question
from harness.contract.checks import CHECKS
from harness.contract.claims import values_of
from harness.contract.envelope import CONTRACT_VERSION, extensions_for
from harness.contract.evaluator import evaluate
from harness.contract.items import Item
from harness.contract.rules import absence_of
from harness.contract.tally import WHY_MISSING, Tally
from harness.core.documents import Envelope
from harness.core.protocol import Reply, cut_short
from harness.core.trial import Cause, Measured, MentionAsRead, ProbeResult, Scored
from harness.core.verdict import Verdict, worst
from harness.scenario.steps import Probe, Scenario

_MEASURED = ("selected", "hitCount", "tokens", "providerFailures", "deduplicated")
_COUNTED = ("selected", "hitCount", "tokens")  # from all of the hits
_MOST_MENTIONS = 100


def _scored(scenario: Scenario, fixture_id: str, expected: dict[str, Any], actual: dict[str, Any]) -> Scored:
    envelope: Envelope = {
        "contractVersion": CONTRACT_VERSION,
        "fixture": scenario.fixture(fixture_id),
        "expected": expected,
        "actual": actual,
    }
    if extensions := extensions_for(expected, actual):
        envelope["extensions"] = extensions
    return {"envelope": envelope, "report": evaluate(envelope)}


def _result(scenario: Scenario, probe: Probe, step: int, actual: dict[str, Any]) -> ProbeResult:
    scored = _scored(scenario, probe.id, probe.expect, actual) if probe.expect else None
    result: ProbeResult = {
        "id": probe.id,
        "step": step,
        "line": probe.line,
        "prompt": probe.fields["prompt"],
        "envelope": scored["envelope"] if scored else None,
        "report": scored["report"] if scored else None,
        "reply": None,
        "capture": {},
        "measured": {} if probe.relevant is None else {"relevant": probe.relevant},
        "judge": None,
    }
    if probe.is_presence:
        result["presence"] = True
    return result


def unanswered(scenario: Scenario, probe: Probe, step: int) -> ProbeResult:
    return _result(scenario, probe, step, {})


def measured_only(scenario: Scenario, probe: Probe, actual: dict[str, Any]) -> ProbeResult:
    """For a check that is no step of the scenario, and whose evidence needs no capture."""
    return _result(scenario, probe, len(scenario.steps), actual)


def question_of(scenario: Scenario, probe: Probe) -> Question:
    values = values_of(probe.expect.get("current", {}))
    literal = (item for name in ("mustContain", "mustNotContain", "citations") for item in probe.expect.get(name, ()))
    return Question(
        prompt=probe.fields["prompt"],
        labels=tuple(sorted(set(probe.expect.get("order", ())))),
        entities=scenario.entities,
        values=_as_sorted_set(values),
        sought=_as_sorted_set([*values, *literal]),
        is_timeline="timeline" in probe.fields,
        from_hits=probe.from_hits,
        limit=probe.fields["limit"] if probe.cuts_hits else None,
        as_of=probe.fields.get("asOf"),
        now=datetime.now(UTC).isoformat(),
    )


def _as_sorted_set(items: list[Item]) -> tuple[Item, ...]:
    """Sorted and without repeats, so that their order says nothing of which is right."""
    by_form = {json.dumps(item, sort_keys=True): item for item in items}
    return tuple(by_form[form] for form in sorted(by_form))


def answered(
    scenario: Scenario,
    probe: Probe,
    step: int,
    reply: Reply,
    memory_of: MemoryOf,
    timing: Measured,
    *,
    live: Container[str] = (),
) -> ProbeResult:
    """`live` holds the ids of the memories that the probe's scope should have now."""
    question = question_of(scenario, probe)
    checked = [field for name in probe.expect for field in (CHECKS[name].field, *CHECKS[name].also_reads)]
    kept = dict.fromkeys(["answer", *(field for field in ("order", "entity") if field in reply), *checked])
    found = {field: capture(field, reply, question, memory_of) for field in {*kept, *_MEASURED}}
    if len(question.labels) < len(probe.expect.get("order", ())) and "order" not in reply:
        found["order"] = Derived(None, "a label is repeated, and a derived order holds each only once")
    found["latencyMs"] = Derived(timing["latencyMs"], "the time of the last try")
    if sign := cut_short(reply):
        found |= {field: Derived(None, f"the reply is cut short: {sign}") for field in _COUNTED if field not in reply}

    actual = {field: found[field].value for field in kept if found[field].value is not None}
    if "mustNotContain" in probe.expect and (texts := uncovered_hits(reply, question, memory_of, live)):
        actual["hits"] = texts
    # An answer in prose is whole, however many more hits there are beside it.
    if sign and ("partial" in reply or probe.from_hits or not reply.get("answer", "").strip()):
        actual["partial"] = True
        found |= {field: replace(found[field], rule=sign) for field in checked if field in actual}
    result = _result(scenario, probe, step, actual)
    result["reply"] = cast(dict[str, Any], reply)
    result["capture"] = {field: found[field].rule for field in checked}
    measured = {field: found[field].value for field in _MEASURED if found[field].value is not None}
    result["measured"] = cast(Measured, {**result["measured"], **measured, **timing})
    candidates = {"current": question.values, "order": question.labels, "entity": question.entities}
    if mentions := [
        it for field in candidates if field in kept for it in _as_read(field, found[field], candidates[field])
    ]:
        result["mentions"] = mentions
    return result


def _as_read(field: str, derived: Derived, values: Sequence[Item]) -> Iterator[MentionAsRead]:
    sightings = derived.sightings
    by_weight = sorted(range(len(sightings)), key=lambda at: not sightings[at].decided)
    for sighting in (sightings[at] for at in sorted(by_weight[:_MOST_MENTIONS])):
        claim = sighting.claim
        mention: MentionAsRead = {
            "field": field,
            "value": values[claim.mention.value],
            "stance": claim.stance,
            "span": [claim.mention.start, claim.mention.end],
            "sentence": [claim.sentence.start, claim.sentence.end],
            "decided": sighting.decided,
        }
        if sighting.hit is not None:
            mention["hit"] = sighting.hit
        yield mention


def score_thresholds(scenario: Scenario, probes: list[ProbeResult]) -> Scored | None:
    if not scenario.thresholds:
        return None
    tally = Tally()
    for probe in probes:
        tally.add(probe["measured"])
    actual = {name: value for name, value in tally.metrics().items() if name in scenario.thresholds}
    return _scored(scenario, f"{scenario.id}#thresholds", scenario.thresholds, actual)


def conclude(probes: list[ProbeResult], thresholds: Scored | None, cause: Cause | None) -> tuple[Verdict, str | None]:
    """A trial's verdict, and the first thing that keeps it from passing."""
    reports = [(probe["report"], probe["capture"], probe.get("presence")) for probe in probes if probe["report"]]
    if thresholds:
        reports.append((thresholds["report"], WHY_MISSING, False))
    stopped_short: list[Verdict] = ["unknown"] if cause else []
    verdict = worst([*(report["verdict"] for report, _, _ in reports), *stopped_short])
    if verdict == "pass":
        return verdict, None
    if cause and verdict == "unknown":
        place = f"step {cause['step']} ({cause['op']}): " if "step" in cause else ""
        return verdict, place + cause["message"]
    report, rules, is_presence = next(each for each in reports if each[0]["verdict"] == verdict)
    check = next(check for check in report["checks"] if check["verdict"] == verdict)
    field, reason = CHECKS[check["name"]].field, check["reason"]
    if verdict == "unknown" and (rule := rules.get(field)):
        # Capture knows why a field is absent, and the evaluator only that it is.
        reason = rule if reason == absence_of(field) else f"{reason} ({rule})"
    name = "" if reason.startswith(f"{check['name']} ") else f"{check['name']}: "
    return verdict, ("presence probe: " if is_presence else "") + name + reason
