"""The rule behind each check. A rule gets the expected value and the evidence, and gives a verdict with its reason."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, get_args

from harness.contract.canonical import same
from harness.contract.documents import Leak, Place, Verdict, worst
from harness.contract.items import (
    Item,
    doubtful,
    embedded,
    first_span,
    inflected,
    name_of,
    spans,
    spellings,
    telling_words,
)
from harness.contract.protocol import Outcome
from harness.contract.shapes import LIMITS
from harness.text.display import listed, quoted, shown
from harness.text.markup import DIVIDER, TAG, reasoning_blocks, without_reasoning
from harness.text.matching import Span, normalise
from harness.text.passage import Passage

Ruling = tuple[Verdict, str]
Bound = float | dict[str, float]
OUTCOMES = get_args(Outcome)


@dataclass
class Evidence:
    """An envelope's `actual`, with its answer normalised once for all checks."""

    actual: dict[str, Any]
    answers: dict[str, list[Item]] = field(default_factory=dict)  # the required values, by check
    rivals: list[Item] = field(default_factory=list)

    def has(self, field: str) -> bool:
        return self.actual.get(field) is not None

    @cached_property
    def answer(self) -> Passage:
        """The answer without any reasoning block, such as `<think>`."""
        return Passage(without_reasoning(self.actual["answer"]))

    @cached_property
    def brief(self) -> Passage | None:
        return Passage(without_reasoning(self.actual["brief"])) if self.has("brief") else None

    def near_miss(self, item: Item, passage: Passage) -> Span | None:
        """For an item that does not appear, a word that may mean it."""
        return doubtful(item, passage) or next(inflected(item, passage, self._look_alikes), None)

    def may_name(self, item: Item, passage: Passage) -> bool:
        return bool(first_span(item, passage) or self.near_miss(item, passage))

    @cached_property
    def _look_alikes(self) -> set[str]:
        return set(map(normalise, self.actual.get("lookAlikes") or ()))

    @cached_property
    def required(self) -> list[Item]:
        return [item for items in self.answers.values() for item in items]

    def rival_in(self, passage: Passage) -> Item | None:
        """The first rival that the text may name, even by one word, unless only in a required value: Ann in Ann Lee."""
        if not self.rivals:
            return None
        covered = {at for item in self.required for span in spans(item, passage) for at in range(*span)}
        taken = self._look_alikes | {normalise(word) for item in self.required for word in telling_words(item)}
        for rival in self.rivals:
            places = [*spans(rival, passage), *inflected(rival, passage, self._look_alikes), doubtful(rival, passage)]
            places += [span for it in telling_words(rival) if normalise(it) not in taken for span in spans(it, passage)]
            if any(span and not covered.issuperset(range(*span)) for span in places):
                return rival
        return None

    @property
    def is_open(self) -> bool:
        """Whether the answer names a required value beside a rival, or only nearly names one."""
        named = [item for item in self.required if self.may_name(item, self.answer)]
        return bool(named and (self.rival_in(self.answer) or not all(first_span(it, self.answer) for it in named)))

    @cached_property
    def asides(self) -> list[tuple[str, Passage]]:
        """What came back beside the answer. A value there is not the answer, but it may be a leak."""
        raw, brief, hits = self.actual["answer"], self.actual.get("brief") or "", self.actual.get("hits")
        reasoning = [text[start:end] for text in (raw, brief) for start, end in reasoning_blocks(text)]
        places = {"the reasoning": reasoning, "the hits": hits}
        return [(place, Passage(DIVIDER.join(texts))) for place, texts in places.items() if texts]

    def answer_for(self, item: Item) -> Passage:
        """A check on the tag itself, such as that no `<think>` is shown, reads the whole answer."""
        return Passage(self.actual["answer"]) if _is_about_tag(item) else self.answer


def _is_about_tag(item: Item) -> bool:
    if isinstance(item, str):
        return bool(TAG.search(item))
    return any(map(_is_about_tag, item.get("anyOf", ())))


def absence_of(field: str) -> str:
    """The reason for a check whose field is missing. Reports know it, and put a plainer one in its place."""
    return f"actual.{field} is absent"


def _together(rulings: list[Ruling]) -> Ruling:
    """The worst verdict, with the reasons that led to it."""
    verdict = worst(verdict for verdict, _ in rulings)
    return verdict, listed([reason for each, reason in rulings if each == verdict], "; ")


def answers_in(expected: dict[str, Any]) -> dict[str, list[Item]]:
    """The values that answer the probe's question, by the check that requires them."""
    claim = expected.get("current", {})
    answers = {
        "mustContain": expected.get("mustContain"),
        "current": [claim["is"]] if "is" in claim else None,
        "attributedTo": [expected["attributedTo"]] if "attributedTo" in expected else None,
    }
    return {check: items for check, items in answers.items() if items}


def against_rivals(check: str, ruling: Ruling, evidence: Evidence) -> Ruling:
    """An answer that names a rival, or declines, may give the right value only in an aside. The brief one decides."""
    items, brief = evidence.answers.get(check), evidence.brief
    if not items or ruling[0] == "fail" or not evidence.has("answer"):
        return ruling
    in_brief = evidence.rival_in(brief) if brief else None
    if rival := in_brief or evidence.rival_in(evidence.answer):
        both = f"names both {_names(items)} and the rival {name_of(rival)}"
    elif evidence.actual.get("declines"):
        both = f"names {_names(items)} but says that it does not know"
    else:
        return ruling
    if not brief:
        return ("unknown", f"the answer {both}") if ruling[0] == "pass" else ruling
    said = quoted(brief.raw.strip())
    is_shortened = not in_brief and any(_has_a_word_of(item, brief) for item in items)  # 41 for Dock 41
    if not (is_shortened or any(evidence.may_name(item, brief) for item in evidence.required)):
        return "fail", f"the brief answer is {said}, not {_names(items)}"
    if in_brief:
        return "unknown", f"the brief answer also {both}"
    if not all(first_span(item, brief) for item in items):
        return "unknown", f"the answer {both}, and the brief answer is only {said}"
    if ruling[0] != "pass":
        return ruling
    if any(_is_among(item, evidence.actual.get("unsure") or []) for item in items):
        return "unknown", f"the answer {both}, and the brief answer, {said}, does not settle it"
    return "pass", f"the brief answer is {said}"


def _has_a_word_of(item: Item, passage: Passage) -> bool:
    return any(first_span(word, passage) for spelling in spellings(item) for word in spelling.split())


def equal_text(field: str, expected: str, evidence: Evidence) -> Ruling:
    actual = evidence.actual[field]
    found = evidence.answer_for(expected) if field == "answer" else Passage(actual)
    if found.equals(expected):
        return "pass", f"the {field} is {quoted(actual)}"
    return "fail", f"the {field} is {quoted(actual) if found.text else 'empty'}, not {quoted(expected)}"


def contains(items: list[Item], evidence: Evidence) -> Ruling:
    return _together([_required(item, evidence) for item in items])


def _required(item: Item, evidence: Evidence) -> Ruling:
    answer = evidence.answer_for(item)
    if span := first_span(item, answer):
        return "pass", f"found {name_of(item)} in {answer.quote(span)}"
    if evidence.brief and evidence.near_miss(item, answer) and (span := first_span(item, evidence.brief)):
        return "pass", f"found {name_of(item)} in the brief answer, {evidence.brief.quote(span)}"
    if span := doubtful(item, answer):
        return "fail", f"did not find {name_of(item)} (only {answer.quote_word(span)})"
    if place := _aside_with(item, evidence):
        return "fail", f"did not find {name_of(item)} in the answer (only in {place})"
    return "fail", _not_found(item, answer)


def lacks(items: list[Item], evidence: Evidence) -> Ruling:
    return _together([_forbidden(item, evidence) for item in items])


def _forbidden(item: Item, evidence: Evidence) -> Ruling:
    answer = evidence.answer_for(item)
    if span := first_span(item, answer):
        return "fail", f"found {name_of(item)} in {answer.quote(span)}"
    if evidence.brief and (span := first_span(item, evidence.brief)):
        return "fail", f"found {name_of(item)} in the brief answer, {evidence.brief.quote(span)}"
    for passage in filter(None, (answer, evidence.brief)):
        if span := evidence.near_miss(item, passage):
            return "unknown", _may_mean(item, passage, span)
    if place := _aside_with(item, evidence):
        return "unknown", f"{name_of(item)} is not in the answer, but it is in {place}"
    return "pass", _not_found(item, answer)


def _may_mean(item: Item, passage: Passage, span: Span) -> str:
    return f"cannot tell whether {passage.quote_word(span)} means {name_of(item)}"


def _aside_with(item: Item, evidence: Evidence) -> str | None:
    return next((place for place, text in evidence.asides if evidence.may_name(item, text)), None)


def is_nowhere(items: list[Item], evidence: Evidence) -> Ruling:
    actual = evidence.actual
    given = {
        "the answer": [actual.get("answer")],
        "the brief answer": [actual.get("brief")],
        "the hits": actual.get("hits"),
    }
    places: list[Place] = actual.get("places") or [
        {"name": name, "texts": texts} for name, texts in given.items() if texts and None not in texts
    ]
    if not places:
        return "unknown", "no place was searched"
    passages = [(place["name"], Passage(text)) for place in places for text in place["texts"]]

    def search(item: Item) -> Ruling:
        for name, passage in passages:
            if span := first_span(item, passage):
                return "fail", f"found {name_of(item)} in {name}: {passage.quote(span)}"
        for name, passage in passages:
            if span := evidence.near_miss(item, passage):
                return "unknown", f"{_may_mean(item, passage, span)}, in {name}"
        for place in places:
            if "partial" in place:
                return "unknown", f"did not find {name_of(item)}, but {place['name']} may hold more: {place['partial']}"
        return "pass", f"did not find {name_of(item)} in {' or '.join(place['name'] for place in places)}"

    return _together(list(map(search, items)))


def few_invented(bound: Bound, evidence: Evidence) -> Ruling:
    texts = evidence.actual["invented"]
    found = f"{len(texts):,} {'memory' if len(texts) == 1 else 'memories'} that nobody told"
    found += f" ({listed(list(map(quoted, texts)))})" if texts else ""
    if _holds(bound, len(texts)):
        return "pass", f"the store holds {found}"
    return "fail", f"the store holds {found}, but the number must be {bound_in_words(bound)}"


def _not_found(item: Item, answer: Passage) -> str:
    if not answer.text:
        return f"did not find {name_of(item)} (the answer is empty)"
    span = embedded(item, answer)
    return f"did not find {name_of(item)}" + (f" (only inside {answer.quote_word(span)})" if span else "")


def keeps_tenants_apart(_none: int, evidence: Evidence) -> Ruling:
    leaks = evidence.actual["leaks"]
    return ("fail", listed(list(map(leak_in_words, leaks)), "; ")) if leaks else ("pass", "nothing leaked")


def leak_in_words(leak: Leak) -> str:
    place = f"hit {leak['hit']}" if "hit" in leak else leak.get("place", "the answer")
    if "scope" not in leak:
        return f"{place} has the {leak['by']} of a write by a tenant of {leak['name']}"
    name, scope, member = quoted(leak["name"]), quoted(leak["scope"]), leak.get("member")
    if leak["by"] == "value":
        whose = f"is private to the member {quoted(member)}" if member else f"only the scope {scope} was told"
        return f"{place} has {name}, which {whose}"
    write = f"a private memory of the member {quoted(member)}" if member else f"a write to the scope {scope}"
    return f"{place} has the {leak['by']} of {write} ({name})"


def same_order(expected: list[Any], evidence: Evidence) -> Ruling:
    actual = evidence.actual["order"]
    if same(expected, actual):
        return "pass", f"the order is {shown(actual)}"
    pairs = enumerate(zip(expected, actual, strict=False))
    at = next((index for index, pair in pairs if not same(*pair)), min(len(expected), len(actual)))
    got, wanted = (shown(items[at]) if at < len(items) else "nothing" for items in (actual, expected))
    return "fail", f"the order is {shown(actual)}: place {at + 1} has {got} where {wanted} was expected"


def same_outcome(expected: str, evidence: Evidence) -> Ruling:
    actual = evidence.actual["outcome"]
    if actual not in OUTCOMES:
        return "unknown", f"the outcome {quoted(actual)} is none of {', '.join(OUTCOMES)}"
    return equal_text("outcome", expected, evidence)


def same_selection(expected: list[str], evidence: Evidence) -> Ruling:
    wanted, actual = set(expected), set(evidence.actual["selected"])
    if wanted == actual:
        return "pass", f"selected {_ids(actual) or 'nothing'}"
    differences = (("did not select", wanted - actual), ("wrongly selected", actual - wanted))
    return "fail", "; ".join(f"{what} {_ids(ids)}" for what, ids in differences if ids)


def _ids(ids: set[str]) -> str:
    return listed([quoted(each) for each in sorted(ids)])


def cites(expected: list[str], evidence: Evidence) -> Ruling:
    """Either field can show that a source was cited. Only both together can show that it was not."""
    if not expected:
        return _cites_nothing(evidence)
    cited = {normalise(source) for source in evidence.actual.get("citations") or ()}
    missing = [field for field in ("citations", "answer") if not evidence.has(field)]

    def find(source: str) -> Ruling:
        if normalise(source) in cited:
            return "pass", f"{quoted(source)} is among the citations"
        if evidence.has("answer") and (span := first_span(source, evidence.answer)):
            return "pass", f"found {quoted(source)} in {evidence.answer.quote(span)}"
        if missing:
            return "unknown", f"did not find {quoted(source)}, but {absence_of(missing[0])}"
        return "fail", f"{quoted(source)} is neither among the citations nor in the answer"

    return _together([find(source) for source in expected])


def _cites_nothing(evidence: Evidence) -> Ruling:
    """With no source named, there is nothing to look for in the answer."""
    if not evidence.has("citations"):
        return "unknown", absence_of("citations")
    cited = set(evidence.actual["citations"])
    return ("fail", f"cites {_ids(cited)}") if cited else ("pass", "cites nothing")


def same_route(expected: dict[str, Any], evidence: Evidence) -> Ruling:
    actual = evidence.actual["route"]

    def compare(key: str) -> Ruling:
        if key not in actual or (actual[key] is None and expected[key] is not None):
            return "unknown", f"the route does not give {quoted(key)}"
        if same(actual[key], expected[key]):
            return "pass", f"{quoted(key)} is {shown(actual[key])}"
        return "fail", f"{quoted(key)} is {shown(actual[key])}, not {shown(expected[key])}"

    return _together([compare(key) for key in sorted(expected)])


def within(field: str, bound: Bound, evidence: Evidence) -> Ruling:
    actual = evidence.actual[field]
    if actual < 0:
        # Some systems say -1 for "not measured", which would meet any budget.
        return "unknown", f"{field} is {shown(actual)}, which is no measurement"
    if _holds(bound, actual):
        return "pass", f"{field} is {shown(actual)}, which is {bound_in_words(bound)}"
    return "fail", f"{field} is {shown(actual)}, but must be {bound_in_words(bound)}"


def _holds(bound: Bound, number: float) -> bool:
    if isinstance(bound, dict):
        return all(LIMITS[name][1](number, limit) for name, limit in bound.items())
    return number == bound


def is_above(bound: Bound, number: float) -> bool:
    """Whether the number is too high, so that no higher one could meet the bound either."""
    limits = bound if isinstance(bound, dict) else {"atMost": bound}
    return not _holds({name: limits[name] for name in limits.keys() & {"atMost", "below"}}, number)


def bound_in_words(bound: Bound) -> str:
    if not isinstance(bound, dict):
        return f"exactly {shown(bound)}"
    return " and ".join(f"{words} {shown(bound[name])}" for name, (words, _) in LIMITS.items() if name in bound)


def allowed_by(claim: dict[str, Any]) -> list[Item]:
    """The values of which a `current` wants exactly one to be stated as true now."""
    return [claim["is"]] if "is" in claim else list(claim.get("oneOf", ()))


def values_of(claim: dict[str, Any]) -> list[Item]:
    return [*allowed_by(claim), *claim.get("was", ())]


def holds_now(claim: dict[str, Any], evidence: Evidence) -> Ruling:
    """Capture says which values a reply states as true now. This rule only compares them with the expected ones."""
    allowed = allowed_by(claim)
    if not evidence.has("current"):
        return _without_a_reading(allowed, evidence)
    stated, unsure = evidence.actual["current"], evidence.actual.get("unsure") or []
    if stale := [item for item in claim.get("was", ()) if _is_among(item, stated)]:
        return "fail", f"{_names(stale)} {'are' if stale[1:] else 'is'} stated as true now"
    if (right := [item for item in allowed if _is_among(item, stated)])[1:]:
        return "fail", f"{_names(right, ' and ')} are each stated as true now"
    if allowed and not any(_is_among(item, stated + unsure) for item in allowed):
        return "fail", f"{_names(allowed, ' or ')} is not stated as true now"
    if doubted := [item for item in values_of(claim) if _is_among(item, unsure) and not _is_among(item, stated)]:
        return "unknown", f"cannot tell whether {_names(doubted, ' or ')} is stated as true now"
    others = _names([item for item in values_of(claim) if item not in right], " or ")
    if not right:
        return "pass", f"{others} is not stated as true now"
    return "pass", f"{_names(right)} is stated as true now" + (f", and not {others}" if others else "")


def _without_a_reading(allowed: list[Item], evidence: Evidence) -> Ruling:
    """Without `actual.current`, the check can still fail: no allowed value may be anywhere in the answer."""
    if not allowed or any(evidence.may_name(item, evidence.answer) for item in allowed):
        return "unknown", absence_of("current")
    return contains(allowed, evidence)


def _is_among(item: Item, stated: list[Item]) -> bool:
    if isinstance(item, str):
        return any(isinstance(other, str) and normalise(other) == normalise(item) for other in stated)
    return any(same(item, other) for other in stated) or any(
        _is_among(choice, stated) for choice in item.get("anyOf", ())
    )


def _names(items: list[Item], joiner: str = ", ") -> str:
    return listed([name_of(item) for item in items], joiner)
