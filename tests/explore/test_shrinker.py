import pytest

from harness.tools.explore.correct_memory import Model
from harness.tools.explore.generator import EPISODE_MOVES, MOVES, generate
from harness.tools.explore.histories import PlannedAsk, PlannedFiller, PlannedUpdate, PlannedWrite, fillers_in
from harness.tools.explore.shrinker import shrink


def after_two_edits(history):
    """Stands for a store that goes wrong once a memory has been edited twice."""
    model = Model(supersedes=True)
    for number, step in enumerate(history, 1):
        model.apply(step)
        if isinstance(step, PlannedAsk) and any(len(memory.former) > 1 for memory in model.slots.get(step.slot, ())):
            return history[:number]
    return None


FREE = tuple(move for move in MOVES if move not in EPISODE_MOVES)
FAILING = [failed for number in range(150) if (failed := after_two_edits(generate(1, number, FREE)))]


def test_every_failure_shrinks_to_the_steps_that_the_fault_needs():
    assert len(FAILING) > 10
    for history in FAILING:
        smallest = shrink(history, after_two_edits, supersedes=True, budget=120)
        assert [type(step) for step in smallest] == [PlannedWrite, PlannedUpdate, PlannedUpdate, PlannedAsk]
        assert (smallest[0].at, smallest[0].expiry, smallest[0].is_long) == (None, None, False)


def test_the_budget_holds_and_nothing_is_played_twice():
    played = []
    longest = max(FAILING, key=len)
    assert shrink(longest, played.append, supersedes=True, budget=15) == longest
    assert len(played) == len(set(map(repr, played))) == 15


@pytest.mark.parametrize(("cap", "fewest", "most"), [(0, 0, 0), (100, 100, 199), (1000, 1100, 1200)])
def test_filler_is_halved_first_and_has_a_budget_of_its_own(cap, fewest, most):
    paid = []

    def beyond_the_cap(history):
        paid.append(fillers_in(history))
        return history if paid[-1] >= cap else None

    smallest = shrink(generate(1, 60, tuple(MOVES)), beyond_the_cap, supersedes=True, budget=120)
    assert fewest <= fillers_in(smallest) <= most
    assert len([step for step in smallest if not isinstance(step, PlannedFiller)]) <= 4
    assert sum(paid) <= 4800
