"""Several people who each say "I", and one who talks of someone else."""

from dataclasses import replace

from harness.explore.draft import Draft
from harness.explore.history import PlannedAsk, PlannedDelete, PlannedUpdate, PlannedWrite, Slot
from harness.explore.vocabulary import CAST, Subject, Topic, Value
from harness.scenario.steps import MAIN_SCOPE


def _topic(attribute: str | None, third: str, first: str, question: str) -> Topic:
    return Topic(attribute, f"{{}} {third}.", question, first_person=f"I {first}.", who_question=f"Who {third}?")


# Each question shares a word with both forms of its statement, for a search that knows no stems.
_FACTS = (
    _topic("choir", "sings in the {} choir", "sing in the {} choir", "In which choir does {} sing?"),
    _topic("school", "teaches at {} school", "teach at {} school", "At which school does {} teach?"),
    _topic("street", "lodges in {} Street", "lodge in {} Street", "In which street does {} lodge?"),
)
_CLIMBS = _topic(None, "has climbed Mount {}", "have climbed Mount {}", "Which mountains has {} climbed?")


def speakers(draft: Draft, turn: int) -> None:
    teller, other, neighbour = draft.chance.sample(CAST, 3)
    topic = draft.chance.choice(_FACTS)

    def say(speaker: Subject, about: Subject, topic: Topic, value: Value | None = None) -> PlannedWrite:
        draft.add(write := replace(draft.new(Slot(MAIN_SCOPE, about, topic), value), speaker=speaker.name))
        return write

    # A store of plain texts cannot tell who "I" is, and has not promised to.
    first = say(teller, teller if turn % 2 and "extract" in draft.allowed else neighbour, topic)
    draft.add(PlannedAsk(first.slot, whose=first.value))
    second = say(other, other, topic)
    if "delete" in draft.allowed and turn % 3 == 0:
        draft.add(PlannedAsk(second.slot), PlannedDelete(second.id), PlannedAsk(first.slot, whose=first.value))
        second = say(other, other, topic)
    third = say(teller, neighbour if first.is_first_person else teller, topic)
    asks = [PlannedAsk(write.slot) for write in (first, second, third)]
    draft.add(*asks)
    if "update" in draft.allowed and turn % 3 == 1:
        draft.add(PlannedUpdate(draft.chance.choice((first, second, third)).id, draft.value()), *asks)
    # The same words from two people are two facts, so one outlives the other.
    if "delete" in draft.allowed:
        earlier = say(teller, teller, _CLIMBS)
        gone, kept = draft.chance.sample([earlier, say(other, other, _CLIMBS, earlier.value)], 2)
        draft.add(PlannedDelete(gone.id), PlannedAsk(kept.slot))
