"""The invented people, accounts and objects of a history, and the sentences about them."""

from dataclasses import dataclass
from itertools import product


@dataclass(frozen=True, slots=True)
class Topic:
    attribute: str | None  # None where values add up, so that a further one replaces nothing
    statement: str
    question: str
    history_question: str


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    family: str  # shared by subjects whose names look alike
    topics: tuple[Topic, ...]


def _fact(attribute: str, statement: str, question: str) -> Topic:
    return Topic(attribute, statement, question, f"List each {attribute} that {{}} has had, from first to last.")


_PERSON = (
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
_ACCOUNT = (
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
_OBJECT = (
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

# Pairs of subjects whose names look alike. Names of different pairs do not.
PAIRS = tuple(
    (Subject(first, first, topics), Subject(second, first, topics))
    for topics, first, second in (
        (_PERSON, "Marit", "Marin"),
        (_PERSON, "Odalys Brenn", "Odalys Brennick"),
        (_PERSON, "Edwin Tarrow", "Edwina Tarrow"),
        (_PERSON, "Priya Holt", "Priya Dunstan"),
        (_PERSON, "Joss", "Josselin"),
        (_PERSON, "Kwabena Lusk", "Kwamena Lusk"),
        (_ACCOUNT, "Account 4821", "Account 4812"),
        (_ACCOUNT, "Customer 730", "Customer 7305"),
        (_ACCOUNT, "Fund Zephyr", "Fund Zephyr II"),
        (_OBJECT, "Trailer 16", "Trailer 19"),
        (_OBJECT, "Pump B5", "Pump D5"),
        (_OBJECT, "Barge Ivy", "Barge Ivo"),
    )
)

# In no generated history, so a step about it disturbs none of the others.
BYSTANDER = Subject("Hesper Quayle", "Hesper Quayle", _PERSON)
BYSTANDER_VALUE = "Lindmouth"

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


def ramble(name: str) -> str:
    """Some 2.5 KB of talk about a subject that states no value."""
    return " ".join(f"{when} {what.format(name)}." for when, what in product(_WHEN, _WHAT))
