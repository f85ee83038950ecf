"""The fields that take the reader of prose: `current`, `order`, `entity` and `outcome`."""

from harness.capture.current import current_in_hits, current_in_prose
from harness.capture.derived import Derived
from harness.capture.entity import derive_entity
from harness.capture.order import derive_order
from harness.capture.outcome import derive_outcome
from harness.capture.prompt import Prompt
from harness.capture.question import Question
from harness.capture.refusal import says_nothing
from harness.core.protocol import Hit


def derive(field: str, prose: str | None, hits: list[Hit] | None, question: Question) -> Derived:
    prompt = Prompt(
        question.prompt, question.entities, is_as_of=question.as_of is not None, is_timeline=question.is_timeline
    )
    if field == "current":
        return _current(prose, hits, question, prompt)
    if field == "order":
        return derive_order(prose, hits, question.labels, prompt)
    if field == "entity":
        return derive_entity(prose, hits, question.entities, prompt)
    return derive_outcome(prose, hits, prompt)


def _current(prose: str | None, hits: list[Hit] | None, question: Question, prompt: Prompt) -> Derived:
    now = question.as_of or question.now
    if prose is None:
        if hits is None:
            return Derived(None, "the reply has no hits and no answer")
        return current_in_hits(hits, question.values, prompt, now)
    told = current_in_prose(prose, question.values, prompt)
    if hits and not told.sightings and says_nothing(prose):
        found = current_in_hits(hits, question.values, prompt, now)
        if found.value != []:
            return Derived(None, "the answer says nothing, and the hits beside it name a value", found.sightings)
    return told
