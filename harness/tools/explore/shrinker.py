"""Makes a failed history shorter and plainer, for as long as it still fails in the same way."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC

from harness.tools.explore.correct_memory import tidy
from harness.tools.explore.histories import (
    FUTURE_EXPIRIES,
    PAST_EXPIRIES,
    PLAIN_REWRITES,
    History,
    PlannedAsk,
    PlannedChat,
    PlannedFiller,
    PlannedStep,
    PlannedTogether,
    PlannedUpdate,
    PlannedWrite,
    Slot,
    SmallTalk,
    fillers_in,
    grouped,
    with_plain_text,
    with_slots,
    with_writes,
    writes_of,
)

# Plays a history. Gives it back up to the probe that failed, or None if it did not fail in the way sought.
Reproduce = Callable[[History], History | None]

_FILLERS_A_PLAY = 40  # a budget of 120 plays allows 4,800 fillers in all


def shrink(history: History, attempt: Reproduce, *, supersedes: bool, budget: int) -> History:
    """The shortest, plainest history that fails in the same way, within `budget` plays. Its last step is the probe."""
    tried = {repr(history)}  # by repr, because one instant in two zones compares equal
    fillers_left = budget * _FILLERS_A_PLAY

    def first_that_fails(candidates: Iterator[History]) -> History | None:
        nonlocal fillers_left
        for candidate in candidates:
            if len(tried) > budget:
                break
            candidate = tidy(candidate, supersedes=supersedes)
            ends_with_probe = candidate and isinstance(candidate[-1], PlannedAsk)
            if ends_with_probe and repr(candidate) not in tried and fillers_in(candidate) <= fillers_left:
                fillers_left -= fillers_in(candidate)
                tried.add(repr(candidate))
                if failed := attempt(candidate):
                    return failed
        return None

    # The filler goes first, since every later play pays for it.
    for simpler_than in (_fewer_fillers, _candidates):
        while failed := first_that_fails(simpler_than(history)):
            history = failed
    return history


def _fewer_fillers(history: History) -> Iterator[History]:
    yield tuple(step for step in history if not isinstance(step, PlannedFiller))
    yield tuple(PlannedFiller(max(1, step.count // 2)) if isinstance(step, PlannedFiller) else step for step in history)


def _candidates(history: History) -> Iterator[History]:
    """Simpler histories to try, the boldest first. Each drops a step or a detail, so shrinking comes to an end."""
    *before, last = history
    assert isinstance(last, PlannedAsk)
    slot = last.slot
    changes = (*(step for step in before if not isinstance(step, PlannedAsk)), last)
    # A value is forbidden only once it was shown, so a failure may need the earlier probes of its topic.
    with_presence = tuple(
        step for step in history if not isinstance(step, PlannedAsk) or step.slot.is_about_the_same(slot)
    )
    for steps in (changes, with_presence):
        yield _only(steps, slot)
        yield with_writes(steps, lambda write: write if write.slot.subject.family == slot.subject.family else None)
        yield steps
    yield with_plain_text(history)
    yield from (rewrite(history) for rewrite in PLAIN_REWRITES)
    yield with_slots(history, lambda slot: replace(slot, owner=None))

    size = len(before)
    while size := size // 2:
        for start in range(0, len(before), size):
            yield (*before[:start], *before[start + size :], last)
    for index, step in enumerate(history):
        for plainer in _plainer(step):
            yield (*history[:index], *plainer, *history[index + 1 :])
        if isinstance(step, PlannedUpdate):
            yield _folded(history, index, step)
    # An error in a write ends the history at whichever probe came next, and that may ask about something else.
    if len(slots := dict.fromkeys(write.slot for step in before for write in writes_of(step))) > 1:
        yield from ((*_only(changes[:-1], other), PlannedAsk(other)) for other in slots if other != slot)

    yield with_writes(history, lambda write: replace(write, at=None))
    yield with_writes(history, lambda write: replace(write, at=write.at and write.at.astimezone(UTC)))


def _only(history: History, slot: Slot) -> History:
    return with_writes(history, lambda write: write if write.slot == slot else None)


def _plainer(step: PlannedStep) -> Iterator[History]:
    """What could stand in the place of this step."""
    if isinstance(step, PlannedWrite | PlannedUpdate | PlannedChat) and step.model_fault:
        yield (replace(step, model_fault=None),)
    if isinstance(step, PlannedTogether):
        # If the fault needs no race, the same steps in a row show it every time. They may have landed in either order.
        yield step.parts
        yield step.parts[::-1]
        for dropped in step.parts:
            yield grouped([part for part in step.parts if part is not dropped])
    elif isinstance(step, PlannedChat):
        yield (replace(step, lines=tuple(line for line in step.lines if not isinstance(line, SmallTalk))),)
        for place in range(len(step.lines)):
            yield (replace(step, lines=step.lines[:place] + step.lines[place + 1 :]),)
    elif isinstance(step, PlannedAsk):
        yield (PlannedAsk(step.slot),)
    elif isinstance(step, PlannedWrite):
        yield (replace(step, is_long=False, expiry=None),)
        yield (replace(step, speaker=None, sharer=None, labels=()),)
        yield (replace(step, odd_id=None, alias=None),)
        yield (replace(step, replaces=None),)
        if step.expiry and step.expiry.has_offset:
            yield (replace(step, expiry=(PAST_EXPIRIES if step.expiry.is_past else FUTURE_EXPIRIES)[0]),)


def _folded(history: History, index: int, update: PlannedUpdate) -> History:
    """The history without this edit. The write has the edit's value from the start."""
    rest = history[:index] + history[index + 1 :]
    return with_writes(rest, lambda write: replace(write, value=update.value) if write.id == update.id else write)
