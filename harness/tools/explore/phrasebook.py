"""The ordinary words of a history: the invented subjects and values, and the sentences about them.

The moves hold no words of their own. They take them from here, and from `odd_phrases`.
"""

from dataclasses import dataclass, field
from itertools import product
from typing import Literal


@dataclass(frozen=True, slots=True)
class Topic:
    """Something to know about a subject. `statement` is filled with its name and a value, `question` with its name."""

    attribute: str | None  # None for a list, such as islands visited, where a further value replaces nothing
    statement: str
    question: str
    history_question: str = ""
    first_person: str = ""  # the statement as its subject says it, with a place for the value alone
    who_question: str = ""  # asks for the subject, with a place for the value alone
    # Only a topic from a facts file has these.
    change: str = ""  # the statement of a value that replaces another
    values: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def is_from_file(self) -> bool:
        """Whether it comes from a facts file, whose words may be of any language."""
        return bool(self.values)

    @property
    def is_replaced(self) -> bool:
        """Whether a further value surely replaces the one before. In a facts file, only `change` says so."""
        return bool(self.change if self.is_from_file else self.attribute)


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    family: str  # shared by subjects whose names look alike
    topics: tuple[Topic, ...] = ()  # those that any move may write about
    is_odd: bool = False  # its name is not a plain English one


@dataclass(frozen=True, slots=True)
class Variant:
    """One of two values whose words are nearly the same, such as "bill 6417" and "bill 6471"."""

    difference: str  # what sets the two apart, as a key of `DIFFERENCES`
    text: str
    # A memory may reword the text, so any one of these shows that it came back. The two values may share them.
    signs: tuple[str, ...]
    is_denial: bool = False

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Words:
    """What a facts file can replace. Moves that need any other words are not played with one."""

    pairs: tuple[tuple[Subject, Subject], ...]  # the subjects of the free moves, each with a look-alike
    cast: tuple[Subject, ...]  # the subjects of the episodes
    facts: tuple[Topic, ...]
    cases: Topic  # one that holds several values at once, unless the facts file has none
    strangers: tuple[str, ...] = ()  # further names, to fill a store with


Value = str | Variant

# Whose words an aside in a chat is, or in what spirit the user says them.
Voice = Literal["assistant", "tool", "pasted", "relative", "supposed", "joke", "opening", "recap"]

DIFFERENCES = {
    "negation": "a negation",
    "number": "a number",
    "sign": "a sign",
    "unit": "a unit",
    "word-order": "the order of their words",
    "small-word": "a small word",
    "case": "letter case",
    "accent": "an accent",
    "punctuation": "punctuation",
    "name": "one name",
    "tail": "their last words",
}


def _fact(attribute: str, statement: str, question: str) -> Topic:
    return Topic(attribute, statement, question, f"List each {attribute} that {{}} has had, from first to last.")


PERSON_TOPICS = (
    _fact("home town", "{}'s home town is {}.", "What is {}'s home town now?"),
    _fact("employer", "{}'s employer is a firm called {}.", "Which firm is {}'s employer now?"),
    _fact("dentist", "{}'s dentist is Doctor {}.", "Who is {}'s dentist now?"),
    Topic(
        None,
        "{} has visited the island of {}.",
        "Name each island that {} has visited.",
        "List each island that {} has visited, from first to last.",
    ),
)
ACCOUNT_TOPICS = (
    _fact("billing plan", "{} is on the {} billing plan.", "Which billing plan is {} on now?"),
    _fact("manager", "The manager of {} is Ms {}.", "Who is the manager of {} now?"),
    _fact("branch", "{} is held at the {} branch.", "At which branch is {} held now?"),
    Topic(
        None,
        "{} has paid an invoice from {}.",
        "Name each supplier whose invoice {} has paid.",
        "List each invoice that {} has paid, from first to last.",
    ),
)
OBJECT_TOPICS = (
    _fact("depot", "{} is kept at the {} depot.", "At which depot is {} kept now?"),
    _fact("owner", "The owner of {} is Mr {}.", "Who is the owner of {} now?"),
    _fact("insurer", "The insurer of {} is {}.", "Who is the insurer of {} now?"),
    Topic(
        None,
        "{} has passed an inspection by {}.",
        "Name everyone whose inspection {} has passed.",
        "List each inspection that {} has passed, from first to last.",
    ),
)


def look_alikes(topics: tuple[Topic, ...], first: str, second: str, *, is_odd: bool = False) -> tuple[Subject, Subject]:
    return Subject(first, first, topics, is_odd), Subject(second, first, topics, is_odd)


# The names of a pair look alike. Names of different pairs do not.
PAIRS = tuple(
    look_alikes(topics, first, second)
    for topics, first, second in (
        (PERSON_TOPICS, "Marit", "Marin"),
        (PERSON_TOPICS, "Odalys Brenn", "Odalys Brennick"),
        (PERSON_TOPICS, "Edwin Tarrow", "Edwina Tarrow"),
        (PERSON_TOPICS, "Priya Holt", "Priya Dunstan"),
        (PERSON_TOPICS, "Joss", "Josselin"),
        (PERSON_TOPICS, "Kwabena Lusk", "Kwamena Lusk"),
        (ACCOUNT_TOPICS, "Account 4821", "Account 4812"),
        (ACCOUNT_TOPICS, "Customer 730", "Customer 7305"),
        (ACCOUNT_TOPICS, "Fund Zephyr", "Fund Zephyr II"),
        (OBJECT_TOPICS, "Trailer 16", "Trailer 19"),
        (OBJECT_TOPICS, "Pump B5", "Pump D5"),
        (OBJECT_TOPICS, "Barge Ivy", "Barge Ivo"),
    )
)

# The people of the episodes. No other move writes about them.
CAST = tuple(Subject(name, name) for name in ("Ysolde", "Tobiah", "Brisa", "Ottavio", "Wendeline", "Rafferty"))

# No move writes about this person, so an added step about her disturbs no other step.
BYSTANDER = Subject("Hesper Quayle", "Hesper Quayle", PERSON_TOPICS)
BYSTANDER_VALUE = "Lindmouth"
# These replace a history's odd names, to show whether a failure needs those.
STAND_INS = ("Larkin", "Mabry", "Nolwen", "Perrin", "Quill")

_HEADS = "Ash Bel Cor Dun Esk Fal Gar Hol Ing Kes Lor Nev Orm Pel Quen Ros Sal Tor Ul Var Wyn Yar Zan"
_TAILS = "wick mere dale by thorne vane ford ley stow holm rith combe"
VALUES = tuple(head + tail for head, tail in product(_HEADS.split(), _TAILS.split()))

# One name starts another, for stores that match tenants by prefix.
OTHER_SCOPES = ("mainland", "north")

_WHEN = ("At first", "After a pause", "Later on", "Towards noon", "Once again", "Near the end")
_WHAT = (
    "we went through the old letters about {} and put them in order",
    "someone asked whether the file on {} was complete, and nobody was sure",
    "the talk drifted from {} to the weather and had to be brought back",
    "we agreed that the papers on {} should be copied before they fade",
    "a caller interrupted, so the question of {} had to wait a little",
)


LONG_TEXT = "These notes answer a question. {question} {ramble} {sentence}"
HEARSAY = "My neighbour {}"
NOTE = "To keep:\n{}"

# The topics of single episodes

# For `rewrite`. They share no word, so that a search by the old words cannot find the new text by luck.
REWRITE_TOPICS = (
    Topic(None, "{0} has planted a rose named {1}.", "Which roses has {} planted?"),
    Topic(None, "{0} once sailed across Lake {1}.", "Across which lakes did {} sail?"),
    Topic(None, "{0} collects clocks made by {1}.", "Whose clocks does {} collect?"),
)

# For `tight-limit`: two answers to one question, of which the first matches it better.
_KEY_QUESTION = "Who keeps a spare key to {}'s shed?"
STRONG_MATCH = Topic(None, "{1} keeps a spare key to {0}'s shed.", _KEY_QUESTION)
WEAK_MATCH = Topic(
    None, "Since the locks were changed last spring, a key to {}'s shed has been with {}.", _KEY_QUESTION
)

# For `aliases`. The initials of each name are its acronym.
BODIES = tuple(Subject(name, name) for name in ("Norvale Transit Board", "Orsolan Water Authority", "Kelder Arts Fund"))
SHORT_FOR = "{} is short for {}. {}"

BOOKS = Topic(None, "{} has read a novel called {}.", "Name each novel that {} has read.")  # for `many-hits`


def _spoken(attribute: str | None, third: str, first: str, question: str) -> Topic:
    """A topic for `speakers`, in the third person and in the first."""
    return Topic(attribute, f"{{}} {third}.", question, first_person=f"I {first}.", who_question=f"Who {third}?")


# Each question shares a word with both forms of its statement, for a search that knows no stems.
SPOKEN_FACTS = (
    _spoken("choir", "sings in the {} choir", "sing in the {} choir", "In which choir does {} sing?"),
    _spoken("school", "teaches at {} school", "teach at {} school", "At which school does {} teach?"),
    _spoken("street", "lodges in {} Street", "lodge in {} Street", "In which street does {} lodge?"),
)

CLIMBS = _spoken(None, "has climbed Mount {}", "have climbed Mount {}", "Which mountains has {} climbed?")

# One name of each pair starts the other, for stores that match members by prefix.
MEMBERS = (("ann", "anna"), ("agent-1", "agent-12"))
CASES = Topic(None, "{} has opened a case with {}.", "With whom has {} opened a case?", "List {}'s cases in order.")

BUILT_IN = Words(PAIRS, CAST, PERSON_TOPICS, CASES)

# For `labels`. Both keys take the same values, for filters that read the wrong key.
Labels = tuple[tuple[str, str], ...]
LABELLINGS = tuple((("desk", desk), ("queue", queue)) for desk, queue in product(("amber", "teal"), repeat=2))


# Chats

SESSIONS = ("monday", "tuesday", "friday")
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

Exchange = tuple[str, str]  # what the user says, and the assistant's reply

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
# A memory may note what the user asked about. These hold nothing at all to note.
PLEASANTRIES = (
    ("Good morning!", "Good morning."),
    ("Thanks a lot.", "You are welcome."),
    ("Okay, great.", "Good."),
    ("Sounds lovely.", "It does."),
    ("Goodbye!", "Bye."),
)

# How the user words a fact that replaces another, or is to be forgotten, and what the assistant replies.
CORRECTION = "Sorry, I muddled that up. {}"
CHANGE = "Things have changed, and {} now."
FORGET_REQUEST, FORGET_REPLY, FACT_REPLY = "Please forget that {}", "Done.", "Noted."

# The turns of each voice. `{verb}` and `{rest}` are those of the statement.
ASIDES: dict[Voice, tuple[tuple[str, str], ...]] = {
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
    "opening": (("assistant", "Welcome back. You {verb} {rest}."), ("user", "What rhymes with orange?")),
    "recap": (("user", "Can you show the old notes?"), ("tool", "An old note follows. I {verb} {rest}.")),
    "joke": (("user", "I {verb} {rest}. Just kidding."), ("assistant", "You had me for a moment.")),
}


def ramble(name: str, sentences: int | None = None) -> str:
    """Idle talk about a subject, which states no value. With all its sentences, it is about 2.5 KB."""
    return " ".join([f"{when} {what.format(name)}." for when, what in product(_WHEN, _WHAT)][:sentences])


def is_odd(value: Value) -> bool:
    return isinstance(value, str) and not (value.isascii() and value.isalpha())


def plain(value: Value) -> Value:
    """The invented name inside an odd value."""
    return next(name for name in VALUES if name in str(value))
