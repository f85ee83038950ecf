"""Follows each value of a failed probe through the replies, looking for it as the failed check did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from harness.capture.fields import capture
from harness.capture.instants import has_ended
from harness.capture.question import Question
from harness.contract.evaluator import evaluate
from harness.contract.items import Item, doubtful, first_span
from harness.contract.passage import Passage
from harness.contract.reasoning import without_reasoning
from harness.core.documents import Envelope
from harness.core.protocol import Hit


@dataclass(frozen=True)
class Sought:
    value: Item
    is_wanted: bool
    is_claim: bool = False  # it is one of `current`
    is_entity: bool = False  # it stands for a fact about it, which the check does not spell out
    # By text. A diagnosis goes through a list of up to a thousand memories several times.
    _seen: dict[str, bool | None] = field(default_factory=dict, init=False, repr=False, compare=False)

    def is_named_in(self, text: str) -> bool | None:
        """None for a near miss, such as a plural."""
        if text not in self._seen:
            passage = Passage(without_reasoning(text))
            is_named = first_span(self.value, passage)
            self._seen[text] = True if is_named else None if doubtful(self.value, passage) else False
        return self._seen[text]

    def is_in(self, hit: Hit, question: Question) -> bool | None:
        is_named = self.is_named_in(hit["text"])
        if not self.is_claim or is_named is False:
            return is_named
        stated = capture("current", {"hits": [hit]}, replace(question, limit=None), lambda _: None).value
        return None if stated is None else self.value in stated

    def look_in(self, hits: Sequence[Hit], question: Question) -> list[bool | None]:
        return [self.is_in(hit, question) for hit in hits]

    def is_only_history(self, hits: Sequence[Hit], question: Question) -> bool:
        """Whether hits name it, and each of them is marked as superseded or, for `current`, does not state it."""
        naming = [hit for hit in hits if self.is_named_in(hit["text"])]
        if self.is_claim:
            return bool(naming) and all(self.is_in(hit, question) is False for hit in naming)
        now = question.as_of or question.now
        return bool(naming) and all(has_ended(hit.get("superseded", False), now) for hit in naming)

    def is_only_later(self, hits: Sequence[Hit], as_of: str) -> bool:
        """Whether every hit that names it is dated after that time."""
        return all(
            "at" in hit and has_ended(hit["at"], as_of) is False for hit in hits if self.is_named_in(hit["text"])
        )


def is_among(sightings: Sequence[bool | None], *, is_whole: bool) -> bool | None:
    """Absence counts only if there is nothing more to look at, and nothing in doubt."""
    if True in sightings:
        return True
    return False if is_whole and None not in sightings else None


def failing_values(envelope: Envelope, failed_checks: Sequence[str]) -> list[Sought]:
    """The values that make those checks fail. The evaluator is asked about each on its own."""
    return [
        sought
        for check in failed_checks
        for sought, alone in _values_of(check, envelope["expected"][check], envelope["actual"])
        if evaluate(envelope | {"expected": alone})["verdict"] == "fail"
    ]


def _values_of(check: str, expected: Any, actual: dict[str, Any]) -> Iterator[tuple[Sought, dict[str, Any]]]:
    """Each value of a check, with an expectation that is about it alone."""
    if check in ("mustContain", "mustNotContain"):
        yield from ((Sought(item, check == "mustContain"), {check: [item]}) for item in expected)
    elif check == "current":
        if "is" in expected:
            yield Sought(expected["is"], is_wanted=True, is_claim=True), {check: {"is": expected["is"]}}
        for item in expected.get("was", ()):
            yield Sought(item, is_wanted=False, is_claim=True), {check: {"was": [item]}}
    elif check == "attributedTo" and not actual["entity"]:
        yield Sought(expected, is_wanted=True, is_entity=True), {"mustContain": [expected]}
    elif check in ("answerEquals", "order"):
        # What is there, though in other words or in the wrong place, is not missing.
        absent = [expected] if check == "answerEquals" else [it for it in expected if it not in actual["order"]]
        yield from ((Sought(item, is_wanted=True), {"mustContain": [item]}) for item in absent)
