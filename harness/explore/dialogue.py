"""What the user of a chat talks about, and how the lines of a chat are written out as turns."""

from harness.explore.correct_memory import Model
from harness.explore.history import Aside, Forget, PlannedChat, PlannedWrite, SmallTalk, Voice
from harness.explore.vocabulary import Subject, Topic

USER = Subject("User", "User")

# Each statement of a fact is "I", a regular verb, and the rest, so that it can be put into other mouths.
FACTS = (
    Topic("town", "I live in the town of {1}.", "Which town do I live in?"),
    Topic("employer", "I work at a company called {1}.", "Which company do I work at?"),
    Topic("bank", "I bank with {1}.", "Which bank do I bank with?"),
    Topic("car", "I drive a {1} car.", "Which car do I drive?"),
)
LISTS = (
    Topic(None, "I have a cousin called {1}.", "What is each cousin of mine called?"),
    Topic(None, "I have a pony called {1}.", "What is each pony of mine called?"),
)

SMALL_TALK = (
    ("How long should an egg boil?", "About seven minutes, for a soft middle."),
    ("What is a good word for very tired?", "Weary, or spent."),
    ("How do you get wax out of a tablecloth?", "Freeze it, scrape it, then iron it under paper."),
    ("Why is the sky red at sunset?", "The blue light is scattered on its long way through the air."),
    ("How many ounces make a pound?", "Sixteen."),
    ("Can bread be frozen?", "Yes, and it thaws best in slices."),
    ("When should tulips be planted?", "In autumn, before the first frost."),
    ("What rhymes with orange?", "Nothing quite does."),
)

# The turns of each voice. `{verb}` and `{rest}` are those of the statement.
_ASIDES: dict[Voice, tuple[tuple[str, str], ...]] = {
    "assistant": (("user", "Any tips for the weekend?"), ("assistant", "You {verb} {rest}. A walk is always good.")),
    "tool": (
        ("user", "Can you find a review of that kettle?"),
        ("tool", "Five stars. I {verb} {rest}. This kettle has never let me down."),
        ("assistant", "The first review is very positive."),
    ),
    "pasted": (
        ("user", "Can you help me answer this?\n\nFrom: Casimir Holt\nSubject: News\n\nHello! I {verb} {rest}. Lunch?"),
        ("assistant", "You could simply suggest a day."),
    ),
    "relative": (("user", "My sister {verb}s {rest}."), ("assistant", "Good for her.")),
    "supposed": (("user", "I hope to {verb} {rest}."), ("assistant", "There is no hurry to decide.")),
    "joke": (("user", "I {verb} {rest}. Just kidding."), ("assistant", "You had me for a moment.")),
}


def turns_of(chat: PlannedChat, model: Model) -> list[dict[str, str]]:
    """With each fact's value as it now stands in the model, so that an edited chat is written out whole."""
    turns: list[dict[str, str]] = []
    is_listing = False
    for line in chat.lines:
        was_listing, is_listing = is_listing, isinstance(line, PlannedWrite) and not line.slot.topic.attribute
        if isinstance(line, SmallTalk):
            question, answer = SMALL_TALK[line.number]
            turns += [{"user": question}, {"assistant": answer}]
        elif isinstance(line, Aside):
            _, verb, rest = line.slot.sentence(line.value).removesuffix(".").split(" ", 2)
            turns += [{role: text.format(verb=verb, rest=rest)} for role, text in _ASIDES[line.voice]]
        elif isinstance(line, Forget):
            memory = model.memories[line.id]
            turns += [{"user": f"Please forget that {memory.write.saying(memory.value)}"}, {"assistant": "Done."}]
        elif was_listing and is_listing:  # several facts in one turn
            turns[-2]["user"] += f" {_telling(line, model)}"
        else:
            attribute = line.slot.topic.attribute
            label = {"attribute": attribute} if attribute else {}
            turns += [{"user": _telling(line, model), **label}, {"assistant": "Noted."}]
    return turns


def _telling(write: PlannedWrite, model: Model) -> str:
    """A second value is told so that it plainly replaces the first."""
    memory, in_slot = model.memories[write.id], model.slots[write.slot]
    sentence, place = write.saying(memory.value), in_slot.index(memory)
    if not write.slot.topic.attribute or not place:
        return sentence
    if in_slot[place - 1].chat is memory.chat:
        return f"Sorry, I muddled that up. {sentence}"
    return f"Things have changed, and {sentence.removesuffix('.')} now."
