"""What every benchmark is read into."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

LIMIT = 10


class LeftOut(StrEnum):
    """Why a question gets no probe."""

    EXCLUDED = "listed in --exclude"
    REPEAT = "repeats an earlier question"
    NO_ANSWER = "has no answer, and only a judge can tell a refusal"
    YES_OR_NO = "the answer is a yes, a no or a denial"
    FREE_TEXT = "the answer is free text"
    RELATIVE_TIME = "the answer is a time relative to another"
    IN_QUESTION = "repeating the question would pass"
    COMMON = "the answer is so common in the history that chance would pass"
    WITHOUT_THE_FACT = "the first or the last turns would pass without the fact being found"
    NEEDS_TODAY = "the answer depends on the day of asking"
    CONTRADICTED = "a newer fact contradicts the answer"


@dataclass(frozen=True)
class BenchmarkWrite:
    text: str
    id: str | None = None
    speaker: str | None = None
    at: str | None = None

    @property
    def utterance(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True)
class BenchmarkQuestion:
    key: str  # the benchmark's name for it, which --exclude goes by
    id: str
    prompt: str
    gold: str
    expect: dict[str, Any] | LeftOut
    # Always set. Left to its default, a probe asks for the whole history, which holds every answer.
    limit: int = LIMIT
    relevant: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class BenchmarkHistory:
    name: str
    description: str
    steps: list[BenchmarkWrite | BenchmarkQuestion]
    tags: list[str] = field(default_factory=list)

    @property
    def questions(self) -> list[BenchmarkQuestion]:
        return [step for step in self.steps if isinstance(step, BenchmarkQuestion)]
