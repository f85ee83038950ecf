"""A history: steps without expectations, so that any of them can be removed and the rest worked out afresh."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from harness.explore.vocabulary import Subject, Topic, ramble


@dataclass(frozen=True, slots=True)
class Slot:
    """What one tenant knows about one topic of one subject."""

    scope: str
    subject: Subject
    topic: Topic

    def sentence(self, value: str) -> str:
        return self.topic.statement.format(self.subject.name, value)

    def is_about_the_same(self, other: "Slot") -> bool:
        return (self.subject, self.topic) == (other.subject, other.topic)


@dataclass(frozen=True, slots=True)
class Write:
    id: int
    slot: Slot
    value: str
    at: datetime | None = None  # a history dates all of its writes or none
    expiry: Literal["past", "future"] | None = None
    is_long: bool = False

    @property
    def text(self) -> str:
        sentence = self.slot.sentence(self.value)
        return f"{ramble(self.slot.subject.name)} {sentence}" if self.is_long else sentence


@dataclass(frozen=True, slots=True)
class Update:
    id: int
    value: str


@dataclass(frozen=True, slots=True)
class Delete:
    id: int


@dataclass(frozen=True, slots=True)
class Together:
    writes: tuple[Write, ...]


@dataclass(frozen=True, slots=True)
class Ask:
    slot: Slot
    timeline: bool = False

    @property
    def prompt(self) -> str:
        topic = self.slot.topic
        return (topic.history_question if self.timeline else topic.question).format(self.slot.subject.name)


Step = Write | Update | Delete | Together | Ask
History = tuple[Step, ...]


def writes_of(step: Step) -> tuple[Write, ...]:
    if isinstance(step, Together):
        return step.writes
    return (step,) if isinstance(step, Write) else ()
