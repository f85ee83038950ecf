"""Turns a reply into an envelope for the evaluator to score, and a trial's reports into its verdict."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, cast

from harness.capture.fields import MemoryOf, capture, denied_in, uncovered_hits
from harness.capture.outcome import declines_ahead, declines_beside, is_beside_the_point
from harness.capture.question import Derived, Question
from harness.contract.checks import CHECKS
from harness.contract.documents import Envelope, Leak, Place, Verdict, worst
from harness.contract.envelope import CONTRACT_VERSION, extensions_for
from harness.contract.evaluator import evaluate
from harness.contract.items import Item
from harness.contract.protocol import Reply, cut_short
from harness.contract.rules import Evidence, absence_of, answers_in, values_of
from harness.contract.tally import WHY_MISSING, Tally
from harness.contract.trial import Brief, Cause, Measured, MentionAsRead, ProbeResult, Scored, leaks_of
from harness.engine.listing import with_labels
from harness.engine.look_alikes import LookAlikes
from harness.engine.writes import Writes
from harness.scenario.steps import Probe, Scenario
from harness.text.dates import with_ordinal_days
from harness.text.markup import renderings, without_reasoning
from harness.text.matching import Lexicon, normalise
from harness.transport.service_clock import ServiceClock, iso_time

_MEASURED = ("selected", "hitCount", "tokens", "providerFailures", "deduplicated")
_COUNTED = ("selected", "hitCount", "tokens")  # from all of the hits
_MOST_MENTIONS = 100
_FEW_ENTITIES = 20
_FEW_WORDS = 3
_NOT_CAPTURED = {"places", "invented"}  # they come from the store too
_READ_FROM_PROSE = ("current", "order", "entity", "outcome")
_LITERAL_CHECKS = ("mustContain", "mustNotContain", "citations")
BRIEF_ANSWER = 'Reply with only the answer, in a few words, or "unknown".'
BRIEF_ORDER = 'Reply with only the items, in order, or "unknown".'
EMPTY_ANSWER = "its answer is empty"


class Scorer:
    """Reads the replies of one attempt, in the light of what that attempt has written."""

    def __init__(self, scenario: Scenario, writes: Writes, clock: ServiceClock) -> None:
        self._scenario, self._writes, self._clock = scenario, writes, clock
        self._roster = _Roster(scenario.entities)
        self._look_alikes = LookAlikes(scenario)

    def read(self, probe: Probe, reply: Reply) -> "Reading":
        if not probe.from_hits and is_no_answer(reply):
            reply = {"partial": EMPTY_ANSWER, **reply}
        scenario = replace(self._scenario, entities=self._roster.for_probe(probe.fields["prompt"], reply))
        return Reading(scenario, probe, reply, self._writes, self._look_alikes, self._clock.latest())


@dataclass
class Further:
    """What is known of a probe beside its reply."""

    leaks: list[Leak] = field(default_factory=list)
    brief: Brief | None = None
    stored: list[Place] = field(default_factory=list)  # what the system lists, for `nowhere`
    invented: Derived = field(default=Derived(None, "the store was not read"))


class Reading:
    """What capture makes of one reply. It says whether that leaves doubt, and then scores the probe."""

    def __init__(
        self,
        scenario: Scenario,
        probe: Probe,
        reply: Reply,
        writes: Writes | None = None,
        look_alikes: LookAlikes | None = None,
        now: float | None = None,
    ) -> None:
        self._scenario, self._probe, self._reply, self._writes = scenario, probe, reply, writes
        self._look_alikes = look_alikes or LookAlikes(scenario)
        self._memory_of: MemoryOf = partial(writes.memory_of, probe.asker) if writes else lambda _hit: None
        question = self._question = question_of(scenario, probe, now)
        self._checked = [field for name in probe.expect for field in (CHECKS[name].field, *CHECKS[name].also_reads)]
        self._kept = dict.fromkeys(["answer", *(it for it in ("order", "entity") if it in reply), *self._checked])
        fields = {*self._kept, *_MEASURED} - _NOT_CAPTURED
        found = self._found = {field: capture(field, reply, question, self._memory_of) for field in fields}
        self._is_prose = bool(reply.get("answer", "").strip()) and not probe.from_hits and not self._only_lists_hits()
        self._doubted = [
            field
            for field in _READ_FROM_PROSE
            if self._is_prose and field in self._checked and _is_doubtful(found[field])
        ]
        if len(question.labels) < len(probe.expect.get("order", ())) and "order" not in reply:
            found["order"] = Derived(None, "a label is repeated, and a derived order holds each only once")
            self._doubted = [field for field in self._doubted if field != "order"]

    def brief_sentence(self, setting: bool | str) -> str | None:
        """What to add to the prompt for a second ask, if the prose leaves doubt. `setting` is the adapter's `brief`."""
        if not setting or not self._is_prose or "partial" in self._reply:
            return None
        probe, answer = self._probe, self._reply["answer"]
        actual = {"answer": answer, "lookAlikes": self._look_alikes.among(probe, [answer])}
        if not (
            self._doubted or self._declines or Evidence(actual, answers_in(probe.expect), list(probe.rivals)).is_open
        ):
            return None
        return setting if isinstance(setting, str) else BRIEF_ORDER if "order" in self._doubted else BRIEF_ANSWER

    def result(self, step: int, timing: Measured, further: Further) -> ProbeResult:
        probe, reply, question, found = self._probe, self._reply, self._question, dict(self._found)
        brief = self._answer_in(further.brief) if further.brief else None
        if further.brief:
            found |= {it: _settled(it, found[it], brief, self._asked(it, further.brief)) for it in self._doubted}
        found["latencyMs"] = Derived(timing["latencyMs"], "the time of the last try")
        found["invented"] = further.invented
        if "nowhere" in probe.expect:
            found["places"] = Derived([*self._places(further), *further.stored] or None, "the reply and the store")
        if sign := cut_short(reply):
            counted = () if probe.from_list else _COUNTED  # a part of the store can show that there are too many
            found |= {it: Derived(None, f"the reply is cut short: {sign}") for it in counted if it not in reply}

        actual = {field: found[field].value for field in self._kept if found[field].value is not None}
        actual |= {field: value for field, value in self._beside(found, brief, further).items() if value}
        # An answer in prose is whole, however many more hits there are beside it.
        if sign and ("partial" in reply or probe.from_hits or not reply.get("answer", "").strip()):
            actual["partial"] = True
            found |= {field: replace(found[field], rule=sign) for field in self._checked if field in actual}
        rivals = probe.rivals if self._is_prose else ()
        result = probe_result(self._scenario, probe, step, actual, further.leaks, rivals)
        result["reply"] = cast(dict[str, Any], reply)
        if further.brief:
            result["brief"] = further.brief
        result["capture"] = {field: found[field].rule for field in self._checked}
        measured = {field: found[field].value for field in _MEASURED if found[field].value is not None}
        result["measured"] = cast(Measured, {**result["measured"], **measured, **timing})
        candidates = {"current": question.values, "order": question.labels, "entity": question.entities}
        read = [field for field in candidates if field in self._kept]
        if mentions := [mention for field in read for mention in _as_read(field, found[field], candidates[field])]:
            result["mentions"] = mentions
        return result

    def _asked(self, field: str, brief: Brief) -> Question:
        """The question as capture reads the second reply by it."""
        first, second = normalise(self._reply["answer"]), normalise((brief["reply"] or {}).get("answer", ""))
        # A brief answer is taken to state its one value. A sentence that is only said again has not earned that.
        is_ignored = field in ("current", "entity") and second == first and len(second.split()) > _FEW_WORDS
        # For the same reason, the reader must see another check's value beside it, if it is there.
        return replace(self._question, brief=None if is_ignored else brief["sentence"], values=self._question.sought)

    def _answer_in(self, brief: Brief) -> str | None:
        """None if the second reply is cut short, blank, or no answer at all."""
        reply = cast(Reply, brief["reply"] or {})
        if "partial" in reply or is_no_answer({"answer": reply.get("answer", "")}):
            return None
        asked = replace(self._question, brief=brief["sentence"], sought=(*self._question.sought, *self._probe.rivals))
        return None if is_beside_the_point(reply["answer"], asked) else reply["answer"]

    def _withheld(self, brief: str) -> list[Item]:
        """The required values that a reply only denies, or that the brief answer names after it declines."""
        required = self._probe.expect.get("mustContain", [])
        if "outcome" not in self._probe.expect and declines_ahead(brief, self._question):
            return list(required)
        denied = [it for text in (self._reply["answer"], brief) for it in denied_in(text, self._question)]
        return [it for it in required if it in denied]

    @cached_property
    def _declines(self) -> bool:
        """Prose that declines may name a required value only in an aside. A probe of `outcome` may want just that."""
        expect = self._probe.expect
        is_checked = self._is_prose and "mustContain" in expect and "outcome" not in expect
        return is_checked and declines_beside(self._reply["answer"], self._question)

    def _only_lists_hits(self) -> bool:
        """Some systems give their hits as text, one on each line. Such a list answers nothing in its own words."""
        lines = [line.strip().lstrip("-*• ") for line in self._reply["answer"].splitlines() if line.strip()]
        hits = {hit["text"].strip() for hit in self._reply.get("hits", ())}
        return len(lines) > 1 and all(it in hits or (self._writes and self._writes.has_text(it)) for it in lines)

    def _beside(self, found: dict[str, Derived], brief: str | None, further: Further) -> dict[str, Any]:
        """The fields of `actual` that belong to no one check."""
        probe, hits = self._probe, []
        if "mustNotContain" in probe.expect:
            live = self._writes.live(probe.scope) if self._writes else ()
            hits = uncovered_hits(_less(further.leaks, self._reply), self._question, self._memory_of, live)
        places = found["places"].value or () if "places" in found else ()
        texts = [found["answer"].value or "", brief or "", *hits, *(text for it in places for text in it["texts"])]
        withheld = self._withheld(brief) if brief and (self._declines or probe.rivals) else []
        return {
            "hits": hits,
            "brief": brief,
            "declines": self._declines,
            "unsure": [*(found["current"].unsure if "current" in found else ()), *withheld],
            "lookAlikes": self._look_alikes.among(probe, texts),
        }

    def _places(self, further: Further) -> Iterator[Place]:
        """All that came back, whatever the probe's `limit` and `from`. A probe of the list has only the store."""
        replies = [] if self._probe.from_list else [("the answer", "the hits", self._reply)]
        if (brief := further.brief) and brief["reply"]:
            replies.append(("the brief answer", "the hits beside the brief answer", cast(Reply, brief["reply"])))
        for answer, hits, reply in replies:
            if "answer" in reply:
                yield place(answer, [reply["answer"]], reply.get("partial"))
            if "hits" in reply:
                # The store has whatever further hits there are.
                doubt = None if "answer" in reply and further.stored else cut_short(reply)
                yield place(hits, list(map(with_labels, reply["hits"])), doubt)


def place(name: str, texts: list[str], doubt: bool | str | None) -> Place:
    return {"name": name, "texts": texts, "partial": str(doubt)} if doubt else {"name": name, "texts": texts}


def _is_doubtful(derived: Derived) -> bool:
    return derived.value is None or bool(derived.unsure) or not derived.is_plain


def _settled(field: str, first: Derived, brief: str | None, question: Question) -> Derived:
    """The brief answer decides a field, unless the first reply, which a user would have got, seems to say otherwise."""
    if brief is None:
        return Derived(None, "the answer leaves doubt, and asking again gave no whole answer", first.sightings)
    second = capture(field, {"answer": brief}, question, lambda _hit: None)
    shown = [replace(sighting, decided=False) for sighting in first.sightings]
    if second.value is None:
        return Derived(None, f"the brief answer leaves doubt too: {second.rule}", shown)
    if field == "current":
        unsure = (*second.unsure, *(it for it in first.value or () if it not in (*second.value, *second.unsure)))
        return Derived(second.value, "the brief answer", shown, unsure)
    if first.value not in (None, second.value) or (first.unsure and second.value not in first.unsure):
        return Derived(None, "the answer and the brief answer seem to disagree", shown)
    return Derived(second.value, "the brief answer", shown)


def probe_result(
    scenario: Scenario,
    probe: Probe,
    step: int,
    actual: dict[str, Any],
    leaks: Sequence[Leak] = (),
    rivals: Sequence[Item] = (),
) -> ProbeResult:
    """Scores `actual` as it is, with no capture. For a probe that got no answer, it is empty."""
    expect = probe.expect
    if leaks:  # a fail, whatever the probe asked
        expect, actual = expect | {"leaks": 0}, actual | {"leaks": list(leaks)}
    scored = _scored(scenario, probe.id, expect, actual, rivals) if expect else None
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
    if probe.from_list:
        result["measured"]["fromList"] = True
    if probe.is_presence:
        result["presence"] = True
    return result


def question_of(scenario: Scenario, probe: Probe, now: float | None = None) -> Question:
    """What capture may know of a probe. It never says which value is right. `now` is on the service's clock."""
    values = values_of(probe.expect.get("current", {}))
    literal = (item for name in _LITERAL_CHECKS for item in probe.expect.get(name, ()))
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
        now=iso_time(now or time.time()),
    )


def score_thresholds(scenario: Scenario, probes: list[ProbeResult]) -> Scored | None:
    if not scenario.thresholds:
        return None
    tally = Tally()
    for probe in probes:
        tally.add(probe["measured"])
    actual = {name: value for name, value in tally.metrics().items() if name in scenario.thresholds}
    return _scored(scenario, f"{scenario.id}#thresholds", scenario.thresholds, actual)


def conclude(probes: list[ProbeResult], thresholds: Scored | None, cause: Cause | None) -> tuple[Verdict, str | None]:
    """Returns a trial's verdict, and what keeps it from passing: a leak, or else the first thing."""
    leaks_first = sorted(probes, key=lambda probe: not leaks_of(probe))
    reports = [(it["report"], it["capture"], it.get("presence")) for it in leaks_first if it["report"]]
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


class _Roster:
    """Narrows a scenario's entities to those that one probe may be about.

    Without it, capture would look for every entity in every reply, and a large scenario's cost would be quadratic.
    """

    def __init__(self, entities: tuple[str, ...]) -> None:
        self._entities = entities
        self._by_stem: dict[str, list[str]] = {}
        for name in entities:
            for form in {normalise(name), with_ordinal_days(normalise(name))}:
                # The y is lost in a plural, which capture counts as a near miss.
                self._by_stem.setdefault(form.removesuffix("y"), []).append(name)
        # Capture also knows people by their first names. One entity for each is enough to teach it those.
        for first, name in {name.split()[0]: name for name in entities if " " in name.strip()}.items():
            for word in re.findall(r"\w+", normalise(first))[:1]:
                self._by_stem.setdefault(word, []).append(name)
        self._stems = Lexicon(self._by_stem)
        # Capture derives no entity unless there are rivals. Every probe gets the same two, so they tell nothing.
        self._rivals = list({normalise(name): name for name in entities}.values())[:2]

    def for_probe(self, prompt: str, reply: Reply) -> tuple[str, ...]:
        """The entities in sorted order. They include every name that the prompt or the reply holds."""
        if len(self._entities) <= _FEW_ENTITIES:
            return self._entities
        texts = [prompt, reply.get("answer", ""), *(hit["text"] for hit in reply.get("hits", ()))]
        forms = [*texts, *(rendering.text for text in texts for rendering in renderings(text))]
        stems = self._stems.within(normalise("\n".join(forms)))
        return tuple(sorted({*self._rivals, *(name for stem in stems for name in self._by_stem[stem])}))


def _less(leaks: Sequence[Leak], reply: Reply) -> Reply:
    """The reply with the hits that leak blanked. They fail a check of their own, and leave no other in doubt."""
    if not (ranks := {leak["hit"] for leak in leaks if "hit" in leak}):
        return reply
    return reply | {"hits": [{"text": ""} if rank in ranks else hit for rank, hit in enumerate(reply["hits"], 1)]}


def _scored(
    scenario: Scenario, fixture_id: str, expected: dict[str, Any], actual: dict[str, Any], rivals: Sequence[Item] = ()
) -> Scored:
    envelope: Envelope = {
        "contractVersion": CONTRACT_VERSION,
        "fixture": scenario.fixture(fixture_id),
        "expected": expected,
        "actual": actual,
    }
    if rivals:
        envelope["rivals"] = list(rivals)
    if extensions := extensions_for(expected, actual):
        envelope["extensions"] = extensions
    return {"envelope": envelope, "report": evaluate(envelope)}


def is_no_answer(reply: Reply) -> bool:
    """A model that fails often leaves a blank. It means "nothing" only if the hits or the outcome say so too."""
    if "answer" not in reply or reply.get("hits") == [] or reply.get("outcome", "answer") != "answer":
        return False
    return not any(map(normalise, without_reasoning(reply["answer"])))


def _as_sorted_set(items: list[Item]) -> tuple[Item, ...]:
    """Sorted and without repeats, so that their order says nothing of which is right."""
    by_form = {json.dumps(item, sort_keys=True): item for item in items}
    return tuple(by_form[form] for form in sorted(by_form))


def _as_read(field: str, derived: Derived, values: Sequence[Item]) -> Iterator[MentionAsRead]:
    """The places where the reply names a value. If there are too many, those that decided are kept."""
    sightings = derived.sightings
    by_weight = sorted(range(len(sightings)), key=lambda at: not sightings[at].decided)
    for sighting in (sightings[at] for at in sorted(by_weight[:_MOST_MENTIONS])):
        mention: MentionAsRead = {
            "field": field,
            "value": values[sighting.value],
            "stance": sighting.stance,
            "span": list(sighting.span),
            "sentence": list(sighting.sentence),
            "decided": sighting.decided,
        }
        if sighting.hit is not None:
            mention["hit"] = sighting.hit
        yield mention
