"""A history: a scenario's steps without their expectations.

Any step can be removed or simplified, because the expectations are worked out afresh from the steps that remain.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from harness.contract.protocol import ModelFault
from harness.tools.explore.phrasebook import (
    HEARSAY,
    LONG_TEXT,
    SHORT_FOR,
    STAND_INS,
    Exchange,
    Labels,
    Subject,
    Topic,
    Value,
    Voice,
    is_odd,
    plain,
    ramble,
)


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for values: one topic of one subject, in one tenant. An example is Marit's home town."""

    scope: str
    subject: Subject
    topic: Topic
    owner: str | None = None  # the member whose private values these are. Only that member writes and asks for them

    def sentence(self, value: Value) -> str:
        return self.topic.statement.format(self.subject.name, value)

    def is_about_the_same(self, other: "Slot") -> bool:
        return (self.subject, self.topic) == (other.subject, other.topic)


@dataclass(frozen=True, slots=True)
class Expiry:
    text: str  # as a scenario writes it
    is_past: bool
    has_offset: bool = False


# No expiry needs a wait, so no verdict depends on the speed of a machine.
# The first of each pair is the plain one. The second lands on the wrong side of now if its offset is dropped.
PAST_EXPIRIES = (Expiry("2024-01-01", is_past=True), Expiry("2h ago +09:00", is_past=True, has_offset=True))
FUTURE_EXPIRIES = (Expiry("30d", is_past=False), Expiry("4h -08:00", is_past=False, has_offset=True))


@dataclass(frozen=True, slots=True)
class PlannedWrite:
    id: int
    slot: Slot
    value: Value
    at: datetime | None = None  # the writes of one slot are all dated, or none is
    expiry: Expiry | None = None
    is_long: bool = False
    odd_id: str | None = None  # what the system is told in place of m1, m2 and so on
    speaker: str | None = None
    replaces: int | None = None  # the id of a write that said something else; this one is sent as an edit of it
    sharer: str | None = None  # the member who writes it for the whole tenant
    labels: Labels = ()
    alias: str | None = None  # the name that it gives its subject, if that is an acronym or in lower case
    model_fault: ModelFault | None = None

    @property
    def acronym(self) -> str | None:
        return self.alias if self.alias and self.alias.isupper() else None

    @property
    def author(self) -> str | None:
        return self.slot.owner or self.sharer

    @property
    def timestamp(self) -> float:
        """To sort by. Undated writes all have the same, and so stay in the order of their arrival."""
        return self.at.timestamp() if self.at else 0

    @property
    def has_odd_value(self) -> bool:
        return not self.slot.topic.is_from_file and is_odd(self.value)

    @property
    def text(self) -> str:
        sentence = self.saying(self.value)
        if not self.is_long:
            return sentence
        # An embedding may see only the opening, so that says what the text is about.
        name = self.slot.subject.name
        return LONG_TEXT.format(question=self.slot.topic.question.format(name), ramble=ramble(name), sentence=sentence)

    @property
    def is_first_person(self) -> bool:
        return self.speaker == self.slot.subject.name

    def saying(self, value: Value) -> str:
        if self.alias:
            sentence = self.slot.topic.statement.format(self.alias, value)
            # An acronym is explained in the same text, so that no shorter history can lose the explanation.
            return SHORT_FOR.format(self.alias, self.slot.subject.name, sentence) if self.acronym else sentence
        if self.is_first_person:
            return self.slot.topic.first_person.format(value)
        return HEARSAY.format(self.slot.sentence(value)) if self.speaker else self.slot.sentence(value)


@dataclass(frozen=True, slots=True)
class PlannedUpdate:
    id: int  # of a write. If a chat told it, the whole chat is sent again
    value: Value
    model_fault: ModelFault | None = None


@dataclass(frozen=True, slots=True)
class PlannedDelete:
    id: int  # of a write or a chat


@dataclass(frozen=True, slots=True)
class PlannedRelabel:
    id: int
    labels: Labels


@dataclass(frozen=True, slots=True)
class PlannedTrespass:
    """A member tries to edit or delete a colleague's private memory."""

    id: int
    member: str
    value: Value | None = None  # None for a delete


@dataclass(frozen=True, slots=True)
class PlannedErase:
    member: str | None = None  # None for the whole main scope


@dataclass(frozen=True, slots=True)
class PlannedAction:
    name: str


@dataclass(frozen=True, slots=True)
class PlannedTogether:
    parts: tuple["Racer", ...]


@dataclass(frozen=True, slots=True)
class PlannedWait:
    seconds: int


@dataclass(frozen=True, slots=True)
class PlannedFiller:
    count: int


@dataclass(frozen=True, slots=True)
class Aside:
    """A value that comes up in a chat, and is not a fact about the user."""

    slot: Slot
    value: str
    voice: Voice


@dataclass(frozen=True, slots=True)
class Forget:
    id: int  # of a write in an earlier chat


@dataclass(frozen=True, slots=True)
class SmallTalk:
    exchange: Exchange


Line = PlannedWrite | Aside | Forget | SmallTalk


@dataclass(frozen=True, slots=True)
class PlannedChat:
    """A conversation in the main scope. Each write in it is a fact that the user tells."""

    id: int
    session: str
    lines: tuple[Line, ...]
    model_fault: ModelFault | None = None


@dataclass(frozen=True, slots=True)
class PlannedAsk:
    slot: Slot
    timeline: bool = False
    wording: str | None = None  # a template that puts other words around the question
    session: str | None = None
    is_tight: bool = False  # asks for one hit
    whose: Value | None = None  # asks who has this value, in place of asking for the value
    colleague: str | None = None  # the member who asks, if the slot is nobody's own
    filter: Labels = ()
    is_list: bool = False  # looks at all that the store holds, in place of asking

    @property
    def asker(self) -> str | None:
        return self.slot.owner or self.colleague

    def may_see(self, slot: Slot) -> bool:
        """A probe by no member speaks for the whole tenant."""
        return slot.scope == self.slot.scope and (not self.asker or slot.owner in (None, self.asker))

    @property
    def prompt(self) -> str:
        topic = self.slot.topic
        if self.whose:
            return topic.who_question.format(self.whose)
        name = self.slot.subject.name
        question = (topic.history_question if self.timeline else topic.question).format(name)
        return (self.wording or "{}").format(question, name=name, upper=question.upper(), lower=question.lower())


PlannedEdit = PlannedUpdate | PlannedDelete | PlannedRelabel | PlannedTrespass  # each names an earlier write
PlannedChange = (
    PlannedWrite | PlannedEdit | PlannedTogether | PlannedFiller | PlannedChat | PlannedErase | PlannedAction
)
Racer = PlannedWrite | PlannedUpdate | PlannedDelete | PlannedAction
PlannedStep = PlannedChange | PlannedWait | PlannedAsk
History = tuple[PlannedStep, ...]


def writes_of(step: PlannedStep) -> tuple[PlannedWrite, ...]:
    if isinstance(step, PlannedTogether):
        return tuple(part for part in step.parts if isinstance(part, PlannedWrite))
    if isinstance(step, PlannedChat):
        return tuple(line for line in step.lines if isinstance(line, PlannedWrite))
    return (step,) if isinstance(step, PlannedWrite) else ()


def fillers_in(history: History) -> int:
    return sum(step.count for step in history if isinstance(step, PlannedFiller))


def with_writes(history: History, change: Callable[[PlannedWrite], PlannedWrite | None]) -> History:
    """Each write is replaced by what `change` makes of it, or left out for None."""
    steps: list[PlannedStep] = []
    for step in history:
        if isinstance(step, PlannedChat):
            lines = (change(line) if isinstance(line, PlannedWrite) else line for line in step.lines)
            steps.append(replace(step, lines=tuple(filter(None, lines))))
        elif isinstance(step, PlannedWrite | PlannedTogether):
            parts = step.parts if isinstance(step, PlannedTogether) else (step,)
            steps += grouped([*filter(None, (change(it) if isinstance(it, PlannedWrite) else it for it in parts))])
        else:
            steps.append(step)
    return tuple(steps)


def with_slots(history: History, change: Callable[[Slot], Slot]) -> History:
    history = with_writes(history, lambda write: replace(write, slot=change(write.slot)))
    return tuple(replace(step, slot=change(step.slot)) if isinstance(step, PlannedAsk) else step for step in history)


def grouped(parts: Sequence[Racer]) -> History:
    """The parts as one step: sent together if there are several. No parts make no step."""
    return (PlannedTogether(tuple(parts)),) if len(parts) > 1 else tuple(parts)


def model_fault_of(step: PlannedStep) -> ModelFault | None:
    return step.model_fault if isinstance(step, PlannedWrite | PlannedUpdate | PlannedChat) else None


class OddText(NamedTuple):
    move: str  # the one that brings such text into a history
    kind: str
    text: str


def odd_texts_in(history: History) -> Iterator[OddText]:
    """The unusual prompts, ids, names and values of a history: all that `with_plain_text` would replace."""
    for step in history:
        if isinstance(step, PlannedAsk) and step.wording:
            yield OddText("odd-prompts", "prompt", step.prompt)
        for write in writes_of(step):
            if write.odd_id:
                yield OddText("odd-ids", "id", write.odd_id)
            if write.slot.subject.is_odd:
                yield OddText("odd-names", "name", write.slot.subject.name)
            if write.has_odd_value:
                yield OddText("odd-names", "value", str(write.value))


def with_plain_text(history: History) -> History:
    """The same steps with plain prompts, ids, names and values. It shows whether a failure needs the odd ones."""
    for rewrite in PLAIN_REWRITES:
        history = rewrite(history)
    return history


def _with_plain_prompts(history: History) -> History:
    return tuple(replace(step, wording=None) if isinstance(step, PlannedAsk) else step for step in history)


def _with_plain_ids(history: History) -> History:
    return with_writes(history, lambda write: replace(write, odd_id=None))


def _with_plain_values(history: History) -> History:
    return with_writes(history, lambda it: replace(it, value=plain(it.value)) if it.has_odd_value else it)


def _with_plain_names(history: History) -> History:
    stand_ins: dict[Subject, Subject] = {}

    def renamed(slot: Slot) -> Slot:
        if not slot.subject.is_odd:
            return slot
        if slot.subject not in stand_ins:
            name = STAND_INS[len(stand_ins)]
            stand_ins[slot.subject] = Subject(name, name, slot.subject.topics)
        return replace(slot, subject=stand_ins[slot.subject])

    return with_slots(history, renamed)


PLAIN_REWRITES = (_with_plain_prompts, _with_plain_ids, _with_plain_values, _with_plain_names)
