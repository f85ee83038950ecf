"""Small histories, each with all that a correct memory owes after it."""

from datetime import datetime

import pytest

from harness.tools.explore.correct_memory import Model, Owed, tidy
from harness.tools.explore.histories import (
    FUTURE_EXPIRIES,
    PAST_EXPIRIES,
    PlannedAsk,
    PlannedDelete,
    PlannedTogether,
    PlannedUpdate,
    PlannedWrite,
    Slot,
)
from harness.tools.explore.ingredients import ingredients_of
from harness.tools.explore.phrasebook import PAIRS
from harness.tools.explore.script import write_script

MARIT, MARIN = PAIRS[0]
TOWN, EMPLOYER, _, ISLANDS = (Slot("main", MARIT, topic) for topic in MARIT.topics)
ELSEWHERE = Slot("north", MARIT, TOWN.topic)


def dated(number, slot, value, at):
    return PlannedWrite(number, slot, value, datetime.fromisoformat(at))


def owed(*history, ask=None, supersedes=True, shows=True):
    """With `shows`, every slot is asked after every step."""
    model = Model(supersedes=supersedes)
    for step in history:
        assert model.allows(step)
        model.apply(step)
        for slot in model.slots if shows else ():
            model.apply(PlannedAsk(slot))
    return model.owed(ask or PlannedAsk(TOWN))


A, B = PlannedWrite(1, TOWN, "A"), PlannedWrite(2, TOWN, "B")


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        ([A], Owed(["A"], {})),
        ([A, PlannedUpdate(1, "B")], Owed(["B"], {"A": "edited"})),
        ([A, PlannedUpdate(1, "B"), PlannedUpdate(1, "A")], Owed(["A"], {"B": "edited"})),
        ([A, PlannedUpdate(1, "B"), PlannedDelete(1)], Owed([], {"A": "edited", "B": "deleted"})),
        ([A, PlannedDelete(1), PlannedWrite(2, TOWN, "A")], Owed(["A"], {})),
        ([A, B], Owed(["B"], {"A": "superseded"})),
        ([A, B, PlannedWrite(3, TOWN, "A")], Owed(["A"], {"B": "superseded"})),
        ([A, B, PlannedDelete(2)], Owed([], {"B": "deleted"})),
        ([A, PlannedWrite(2, EMPLOYER, "B"), PlannedWrite(3, Slot("main", MARIN, TOWN.topic), "C")], Owed(["A"], {})),
        ([A, PlannedWrite(2, TOWN, "A")], Owed(["A"], {}, is_single=True)),
        ([A, PlannedWrite(2, TOWN, "A"), PlannedWrite(3, EMPLOYER, "B")], Owed(["A"], {})),
        ([dated(1, TOWN, "A", "2020-01-01T00:00Z"), dated(2, TOWN, "A", "2021-01-01T00:00Z")], Owed(["A"], {})),
        ([PlannedWrite(1, TOWN, "A", is_long=True), PlannedWrite(2, TOWN, "A")], Owed(["A"], {})),
        ([PlannedWrite(1, TOWN, "A", expiry=PAST_EXPIRIES[0])], Owed([], {"A": "expired"})),
        ([PlannedWrite(1, TOWN, "A", expiry=FUTURE_EXPIRIES[0])], Owed(["A"], {})),
        ([A, PlannedWrite(2, ELSEWHERE, "B"), PlannedUpdate(2, "C")], Owed(["A"], {"B": "leaked", "C": "leaked"})),
        ([A, PlannedWrite(2, ELSEWHERE, "A"), PlannedDelete(2)], Owed(["A"], {})),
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
        ([A, PlannedDelete(1)], {}),
        ([A, B], {}),
        ([A, PlannedAsk(TOWN), PlannedUpdate(1, "B"), PlannedUpdate(1, "C")], {"A": "edited"}),
        ([A, PlannedAsk(TOWN), PlannedDelete(1), PlannedWrite(2, TOWN, "A"), PlannedDelete(2)], {}),
        ([A, PlannedWrite(2, ELSEWHERE, "B")], {}),
        ([A, PlannedWrite(2, ELSEWHERE, "A"), PlannedAsk(TOWN), PlannedDelete(1)], {}),
        ([A, PlannedWrite(2, ELSEWHERE, "B"), PlannedAsk(ELSEWHERE)], {"B": "leaked"}),
        ([PlannedWrite(1, TOWN, "A", expiry=PAST_EXPIRIES[0])], {"A": "expired"}),
        ([dated(1, TOWN, "A", "2021-01-01T00:00Z"), dated(2, TOWN, "B", "2020-01-01T00:00Z")], {"B": "superseded"}),
    ],
)
def test_a_value_is_forbidden_only_if_it_was_shown_or_never_could_be(history, forbidden):
    assert owed(*history, shows=False).forbidden == forbidden


def test_an_old_value_may_stay_where_supersession_is_not_promised():
    assert owed(A, B, supersedes=False) == Owed(["B"], {})


def test_values_that_add_up_all_stay():
    writes = (PlannedWrite(1, ISLANDS, "A"), PlannedWrite(2, ISLANDS, "B"))
    assert owed(PlannedTogether(writes), ask=PlannedAsk(ISLANDS)) == Owed(["A", "B"], {})


def test_a_timeline_keeps_superseded_values_and_may_show_edits_but_not_deletes():
    history = [
        dated(1, TOWN, "B", "2021-01-01T00:00Z"),
        dated(2, TOWN, "A", "2020-01-01T00:00Z"),
        PlannedUpdate(1, "C"),
        dated(3, TOWN, "D", "2022-01-01T00:00Z"),
        PlannedDelete(3),
    ]
    assert owed(*history, ask=PlannedAsk(TOWN, timeline=True)) == Owed(["A", "C"], {"D": "deleted"}, is_ordered=True)


def test_a_timeline_without_dates_has_no_order():
    assert owed(A, B, ask=PlannedAsk(TOWN, timeline=True)) == Owed(["A", "B"], {})


@pytest.mark.parametrize(
    ("kept", "meaningless"),
    [
        ((), PlannedUpdate(1, "B")),
        ((), PlannedAsk(TOWN)),
        ((A, PlannedDelete(1)), PlannedDelete(1)),
        ((A, B), PlannedUpdate(1, "C")),
        ((A, B), PlannedUpdate(2, "A")),
        ((A, PlannedWrite(2, TOWN, "A")), PlannedDelete(2)),
        ((PlannedWrite(1, TOWN, "A", expiry=PAST_EXPIRIES[0]),), PlannedUpdate(1, "B")),
    ],
)
def test_steps_on_which_correct_systems_differ_are_dropped(kept, meaningless):
    assert tidy((*kept, meaningless), supersedes=True) == kept


def test_an_absence_is_paired_with_something_that_must_come_back():
    steps = write_script((PlannedWrite(1, TOWN, "A", expiry=PAST_EXPIRIES[0]), PlannedAsk(TOWN)), supersedes=True).steps
    assert [step["probe"]["expect"] for step in steps if "probe" in step] == [
        {"mustNotContain": ["A"]},
        {"mustContain": ["Lindmouth"]},
    ]


@pytest.mark.parametrize(
    ("history", "ingredients"),
    [
        ((A, PlannedAsk(TOWN)), ()),
        ((A, PlannedAsk(ELSEWHERE)), ("scopes",)),
        ((A, PlannedWrite(2, EMPLOYER, "B")), ("second-topic",)),
        ((A, B, PlannedWrite(3, TOWN, "A")), ("supersede", "revert")),
        (
            (A, PlannedUpdate(1, "B"), PlannedUpdate(1, "C"), PlannedUpdate(1, "D"), PlannedDelete(1)),
            ("update", "many-edits", "delete"),
        ),
    ],
)
def test_ingredients(history, ingredients):
    assert ingredients_of(history) == ingredients
