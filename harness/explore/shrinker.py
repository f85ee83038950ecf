"""Finds a shorter and plainer history that fails in the same way."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC

from harness.explore.correct_memory import tidy
from harness.explore.history import Ask, History, Step, Together, Update, Write, writes_of

# Plays a history. Gives it back up to the probe that failed, or None if it did not fail in the way sought.
Attempt = Callable[[History], History | None]


def shrink(history: History, attempt: Attempt, *, supersedes: bool, budget: int) -> History:
    """The smallest that was found in `budget` attempts. `history` ends with the probe that failed."""
    tried = {repr(history)}
    while True:
        for candidate in _candidates(history):
            candidate = tidy(candidate, supersedes=supersedes)
            # By repr, because one instant in two zones compares equal.
            if not candidate or not isinstance(candidate[-1], Ask) or repr(candidate) in tried:
                continue
            if len(tried) > budget:
                return history
            tried.add(repr(candidate))
            if failed := attempt(candidate):
                history = failed
                break
        else:
            return history


def _candidates(history: History) -> Iterator[History]:
    """The boldest first. Each is smaller than `history` or drops a detail of it, so shrinking ends."""
    *before, last = history
    assert isinstance(last, Ask)
    slot = last.slot
    changes = (*(step for step in before if not isinstance(step, Ask)), last)
    # A value is forbidden only once it was shown, so a failure may need the earlier probes of its topic.
    with_presence = tuple(step for step in history if not isinstance(step, Ask) or step.slot.is_about_the_same(slot))
    for steps in (changes, with_presence):
        yield _with_writes(steps, lambda write: write if write.slot == slot else None)
        yield _with_writes(steps, lambda write: write if write.slot.subject.family == slot.subject.family else None)
        yield steps

    size = len(before)
    while size := size // 2 if size > 1 else 0:
        for start in range(0, len(before), size):
            yield (*before[:start], *before[start + size :], last)
    for index, step in enumerate(history):
        for plainer in _plainer(step):
            yield (*history[:index], *plainer, *history[index + 1 :])
        if isinstance(step, Update):
            yield _folded(history, index, step)

    yield _with_writes(history, lambda write: replace(write, at=None))
    yield _with_writes(history, lambda write: replace(write, at=write.at and write.at.astimezone(UTC)))


def _plainer(step: Step) -> Iterator[History]:
    if isinstance(step, Together):
        # One after another fails every time, if it fails at all. They may have landed in either order.
        yield step.writes
        yield step.writes[::-1]
        for dropped in step.writes:
            yield _grouped([write for write in step.writes if write is not dropped])
    elif isinstance(step, Ask) and step.timeline:
        yield (Ask(step.slot),)
    elif isinstance(step, Write) and (step.is_long or step.expiry):
        yield (replace(step, is_long=False, expiry=None),)


def _folded(history: History, index: int, update: Update) -> History:
    """Without the edit, whose value the write has from the start."""
    rest = history[:index] + history[index + 1 :]
    return _with_writes(rest, lambda write: replace(write, value=update.value) if write.id == update.id else write)


def _with_writes(history: History, change: Callable[[Write], Write | None]) -> History:
    steps: list[Step] = []
    for step in history:
        writes = writes_of(step)
        steps += _grouped([changed for write in writes if (changed := change(write))]) if writes else [step]
    return tuple(steps)


def _grouped(writes: list[Write]) -> History:
    return (Together(tuple(writes)),) if len(writes) > 1 else tuple(writes)
