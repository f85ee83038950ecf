from harness.explore.correct_memory import Model
from harness.explore.generator import generate
from harness.explore.history import Ask, Update, Write
from harness.explore.moves import MOVES
from harness.explore.shrinker import shrink


def after_two_edits(history):
    """Stands for a store that goes wrong once a memory has been edited twice."""
    model = Model(supersedes=True)
    for number, step in enumerate(history, 1):
        model.apply(step)
        if isinstance(step, Ask) and any(len(memory.former) > 1 for memory in model.slots.get(step.slot, ())):
            return history[:number]
    return None


FAILING = [failed for number in range(150) if (failed := after_two_edits(generate(1, number, tuple(MOVES))))]


def test_every_failure_shrinks_to_the_steps_that_the_fault_needs():
    assert len(FAILING) > 10
    for history in FAILING:
        smallest = shrink(history, after_two_edits, supersedes=True, budget=120)
        assert [type(step) for step in smallest] == [Write, Update, Update, Ask]
        assert (smallest[0].at, smallest[0].expiry, smallest[0].is_long) == (None, None, False)


def test_the_budget_holds_and_nothing_is_played_twice():
    played = []
    longest = max(FAILING, key=len)
    assert shrink(longest, played.append, supersedes=True, budget=15) == longest
    assert len(played) == len(set(map(repr, played))) == 15
