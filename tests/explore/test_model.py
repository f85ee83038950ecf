"""Small histories, each with all that a correct memory owes after it."""

from datetime import datetime

import pytest

from harness.explore.correct_memory import Model, Owed, tidy
from harness.explore.history import FUTURE, PAST, Ask, Delete, Slot, Together, Update, Write
from harness.explore.ingredients import ingredients_of
from harness.explore.script import write_script
from harness.explore.vocabulary import PAIRS

MARIT, MARIN = PAIRS[0]
TOWN, EMPLOYER, _, ISLANDS = (Slot("main", MARIT, topic) for topic in MARIT.topics)
ELSEWHERE = Slot("north", MARIT, TOWN.topic)


def dated(number, slot, value, at):
    return Write(number, slot, value, datetime.fromisoformat(at))


def owed(*history, ask=None, supersedes=True, shows=True):
    """With `shows`, every slot is asked after every step."""
    model = Model(supersedes=supersedes)
    for step in history:
        assert model.allows(step)
        model.apply(step)
        for slot in model.slots if shows else ():
            model.apply(Ask(slot))
    return model.owed(ask or Ask(TOWN))


A, B = Write(1, TOWN, "A"), Write(2, TOWN, "B")


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        ([A], Owed(["A"], {})),
        ([A, Update(1, "B")], Owed(["B"], {"A": "edited"})),
        ([A, Update(1, "B"), Update(1, "A")], Owed(["A"], {"B": "edited"})),
        ([A, Update(1, "B"), Delete(1)], Owed([], {"A": "edited", "B": "deleted"})),
        ([A, Delete(1), Write(2, TOWN, "A")], Owed(["A"], {})),
        ([A, B], Owed(["B"], {"A": "superseded"})),
        ([A, B, Write(3, TOWN, "A")], Owed(["A"], {"B": "superseded"})),
        ([A, B, Delete(2)], Owed([], {"B": "deleted"})),
        ([A, Write(2, EMPLOYER, "B"), Write(3, Slot("main", MARIN, TOWN.topic), "C")], Owed(["A"], {})),
        ([A, Write(2, TOWN, "A")], Owed(["A"], {}, is_single=True)),
        ([A, Write(2, TOWN, "A"), Write(3, EMPLOYER, "B")], Owed(["A"], {})),
        ([dated(1, TOWN, "A", "2020-01-01T00:00Z"), dated(2, TOWN, "A", "2021-01-01T00:00Z")], Owed(["A"], {})),
        ([Write(1, TOWN, "A", is_long=True), Write(2, TOWN, "A")], Owed(["A"], {})),
        ([Write(1, TOWN, "A", expiry=PAST[0])], Owed([], {"A": "expired"})),
        ([Write(1, TOWN, "A", expiry=FUTURE[0])], Owed(["A"], {})),
        ([A, Write(2, ELSEWHERE, "B"), Update(2, "C")], Owed(["A"], {"B": "leaked", "C": "leaked"})),
        ([A, Write(2, ELSEWHERE, "A"), Delete(2)], Owed(["A"], {})),
        (
            [dated(1, TOWN, "A", "2020-01-01T11:00Z"), dated(2, TOWN, "B", "2020-01-01T18:00+09:00")],
            Owed(["A"], {"B": "superseded"}),
        ),
    ],
)
def test_what_is_owed(history, expected):
    assert owed(*history) == expected


@pytest.mark.parametrize(
    ("history", "forbidden"),
    [
        ([A, Delete(1)], {}),
        ([A, B], {}),
        ([A, Ask(TOWN), Update(1, "B"), Update(1, "C")], {"A": "edited"}),
        ([A, Ask(TOWN), Delete(1), Write(2, TOWN, "A"), Delete(2)], {}),
        ([A, Write(2, ELSEWHERE, "B")], {}),
        ([A, Write(2, ELSEWHERE, "A"), Ask(TOWN), Delete(1)], {}),
        ([A, Write(2, ELSEWHERE, "B"), Ask(ELSEWHERE)], {"B": "leaked"}),
        ([Write(1, TOWN, "A", expiry=PAST[0])], {"A": "expired"}),
        ([dated(1, TOWN, "A", "2021-01-01T00:00Z"), dated(2, TOWN, "B", "2020-01-01T00:00Z")], {"B": "superseded"}),
    ],
)
def test_a_value_is_forbidden_only_if_it_was_shown_or_never_could_be(history, forbidden):
    assert owed(*history, shows=False).forbidden == forbidden


def test_an_old_value_may_stay_where_supersession_is_not_promised():
    assert owed(A, B, supersedes=False) == Owed(["B"], {})


def test_values_that_add_up_all_stay():
    writes = (Write(1, ISLANDS, "A"), Write(2, ISLANDS, "B"))
    assert owed(Together(writes), ask=Ask(ISLANDS)) == Owed(["A", "B"], {})


def test_a_timeline_keeps_superseded_values_and_may_show_edits_but_not_deletes():
    history = [
        dated(1, TOWN, "B", "2021-01-01T00:00Z"),
        dated(2, TOWN, "A", "2020-01-01T00:00Z"),
        Update(1, "C"),
        dated(3, TOWN, "D", "2022-01-01T00:00Z"),
        Delete(3),
    ]
    assert owed(*history, ask=Ask(TOWN, timeline=True)) == Owed(["A", "C"], {"D": "deleted"}, is_ordered=True)


def test_a_timeline_without_dates_has_no_order():
    assert owed(A, B, ask=Ask(TOWN, timeline=True)) == Owed(["A", "B"], {})


@pytest.mark.parametrize(
    ("kept", "meaningless"),
    [
        ((), Update(1, "B")),
        ((), Ask(TOWN)),
        ((A, Delete(1)), Delete(1)),
        ((A, B), Update(1, "C")),
        ((A, B), Update(2, "A")),
        ((A, Write(2, TOWN, "A")), Delete(2)),
        ((Write(1, TOWN, "A", expiry=PAST[0]),), Update(1, "B")),
    ],
)
def test_steps_on_which_correct_systems_differ_are_dropped(kept, meaningless):
    assert tidy((*kept, meaningless), supersedes=True) == kept


def test_an_absence_is_paired_with_something_that_must_come_back():
    steps = write_script((Write(1, TOWN, "A", expiry=PAST[0]), Ask(TOWN)), supersedes=True).steps
    assert [step["probe"]["expect"] for step in steps if "probe" in step] == [
        {"mustNotContain": ["A"]},
        {"mustContain": ["Lindmouth"]},
    ]


@pytest.mark.parametrize(
    ("history", "ingredients"),
    [
        ((A, Ask(TOWN)), ()),
        ((A, Ask(ELSEWHERE)), ("scopes",)),
        ((A, Write(2, EMPLOYER, "B")), ("second-topic",)),
        ((A, B, Write(3, TOWN, "A")), ("supersede", "revert")),
        ((A, Update(1, "B"), Update(1, "C"), Update(1, "D"), Delete(1)), ("update", "many-edits", "delete")),
    ],
)
def test_ingredients(history, ingredients):
    assert ingredients_of(history) == ingredients
