"""The one reader of prose. It accepts the shapes that it knows, and is in doubt about the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.capture.claim import Claim
from harness.capture.conclusion import conclusion_start
from harness.capture.mentions import find_mentions
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence, cut_sentences
from harness.capture.stance import claims_in, unread
from harness.contract.items import Item
from harness.contract.reasoning import without_reasoning

# How many sentences ahead of a conclusion are read. They decide nothing.
_MANY = 200
# If more sentences than this name a value, the earlier ones are not read, and count as unclear.
_MOST = 1000


@dataclass(frozen=True, slots=True)
class Reading:
    sentences: list[Sentence]
    claims: list[Claim]  # one for each mention, in the order of the text
    conclusion: int  # the offset at which the answer proper starts

    @property
    def concluding(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.mention.start >= self.conclusion]

    @property
    def closing_sentences(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.end > self.conclusion]


def read(text: str, values: Sequence[Item], prompt: Prompt, *, near_misses: bool = False) -> Reading:
    text = without_reasoning(text)
    sentences = _without_loops(cut_sentences(text, find_mentions(text, values, near_misses=near_misses)))
    named = [sentence for sentence in sentences if sentence.mentions]
    if values and not named:
        return Reading(sentences, [], 0)
    conclusion = conclusion_start(sentences, prompt, needs_value=bool(values))
    working = sum(sentence.end <= conclusion for sentence in named)
    kept = named[max(0, working - _MANY) :]
    claims = [claim for sentence in kept[:-_MOST] for claim in unread(sentence)]
    claims += [claim for sentence in kept[-_MOST:] for claim in claims_in(sentence, prompt)]
    return Reading(sentences, claims, conclusion)


def _without_loops(sentences: list[Sentence]) -> list[Sentence]:
    """A huge answer is mostly a model that repeats itself. The first and the last of each repeat say it all."""
    if len(sentences) < _MANY:
        return sentences
    keys = [(it.raw[it.start : it.end], it.layout, it.heading and it.heading.text) for it in sentences]
    last = {key: at for at, key in enumerate(keys)}
    first = {key: at for at, key in reversed(list(enumerate(keys)))}
    return [sentences[at] for at in sorted({*first.values(), *last.values()})]
