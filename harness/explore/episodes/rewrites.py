"""Changes that do more than swap one value: a new subject, a sentence cut, a note of several lines deleted."""

from dataclasses import replace

from harness.explore.draft import Draft
from harness.explore.history import PlannedAsk, PlannedDelete, PlannedWrite, Slot
from harness.explore.vocabulary import CAST, Topic
from harness.scenario.steps import MAIN_SCOPE

# They share no word, so that a search by the old words cannot find the new text by luck.
_TOPICS = (
    Topic(None, "{0} has planted a rose named {1}.", "Which roses has {} planted?"),
    Topic(None, "{0} once sailed across Lake {1}.", "Across which lakes did {} sail?"),
    Topic(None, "{0} collects clocks made by {1}.", "Whose clocks does {} collect?"),
)


def rewrite(draft: Draft, turn: int) -> None:
    if turn % 2 == 0:
        change_subject(draft)
        return
    short, other = _two_slots(draft)
    value = draft.value()
    # The value that is checked stands in the second sentence.
    statement = short.sentence(value) + draft.chance.choice((" ", "\n", "\n\n")) + other.topic.statement
    long = replace(short, topic=replace(other.topic, statement=statement))
    _edit(draft, draft.write(long), draft.new(short, value))
    if "delete" in draft.allowed:
        note = draft.write(replace(long, topic=replace(long.topic, statement=f"To keep:\n{other.topic.statement}")))
        draft.add(PlannedAsk(note.slot), PlannedDelete(note.id), PlannedAsk(note.slot))


def change_subject(draft: Draft) -> None:
    old, new = _two_slots(draft)
    _edit(draft, draft.write(old), draft.new(new))


def _two_slots(draft: Draft) -> list[Slot]:
    subjects, topics = draft.chance.sample(CAST, 2), draft.chance.sample(_TOPICS, 2)
    return [Slot(MAIN_SCOPE, subject, topic) for subject, topic in zip(subjects, topics, strict=True)]


def _edit(draft: Draft, old: PlannedWrite, new: PlannedWrite) -> None:
    draft.add(PlannedAsk(old.slot), replace(new, replaces=old.id), PlannedAsk(new.slot), PlannedAsk(old.slot))
