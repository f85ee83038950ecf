"""Memories that compete for a place: with gone ones under a tight limit, with many that match, and in a full store."""

from dataclasses import replace

from harness.explore.draft import Draft
from harness.explore.episodes.rewrites import change_subject
from harness.explore.history import PAST_EXPIRIES, PlannedAsk, PlannedDelete, PlannedFiller, PlannedUpdate, Slot
from harness.explore.vocabulary import CAST, OTHER_SCOPES, PAIRS, Topic
from harness.scenario.steps import MAIN_SCOPE

# A filler costs as much as any write, so only the 30th and the 60th of every 200 histories have any.
# The small store comes first, since a fault that it shows is cheaper to shrink.
FULL_STORE_PERIOD = 200
_FULL_STORES = {30: range(260, 301), 60: range(1100, 1201)}

_KEY_QUESTION = "Who keeps a spare key to {}'s shed?"
_STRONG_MATCH = Topic(None, "{1} keeps a spare key to {0}'s shed.", _KEY_QUESTION)
_WEAK_MATCH = Topic(
    None, "Since the locks were changed last spring, a key to {}'s shed has been with {}.", _KEY_QUESTION
)
_RIVALS = (1, 5, 12, 32)  # some stores fetch more hits than the limit before they filter

_BOOKS = Topic(None, "{} has read a novel called {}.", "Name each novel that {} has read.")
_MATCHES = (12, 7, 27, 8, 9, 17, 7, 53, 8, 11)  # each large one is just over a likely cap


def tight_limit(draft: Draft, turn: int) -> None:
    """The one live memory matches less well than several that are gone, in whichever way the moves allow."""
    ways = [move for move in ("delete", "expire", "scopes", "update") if move in draft.allowed]
    subject = draft.chance.choice(CAST)
    weak, strong = Slot(MAIN_SCOPE, subject, _WEAK_MATCH), Slot(MAIN_SCOPE, subject, _STRONG_MATCH)
    wanted = draft.write(weak)
    rounds, place = divmod(turn, len(ways) or 1)
    for way in ways[place : place + 1] * _RIVALS[(rounds + place + 1) % len(_RIVALS)]:
        if way == "update":
            draft.add(PlannedUpdate(wanted.id, draft.value()))
        elif way == "expire":
            draft.add(replace(draft.new(strong), expiry=PAST_EXPIRIES[0]))
        elif way == "scopes":
            draft.write(replace(strong, scope=OTHER_SCOPES[-1]))
        else:
            draft.add(PlannedDelete(draft.write(strong).id))
    draft.add(PlannedAsk(weak, is_tight=True))


def many_hits(draft: Draft, turn: int) -> None:
    """Many memories answer one question. The probe's limit has room for all of them."""
    slot = Slot(MAIN_SCOPE, draft.chance.choice(CAST), _BOOKS)
    for _ in range(_MATCHES[turn % len(_MATCHES)]):
        draft.write(slot)
    draft.add(PlannedAsk(slot))


def fillers_for(number: int, moves: tuple[str, ...]) -> range | None:
    """How many fillers that history may have. As the only move, `full-store` does not wait for its turn."""
    if "full-store" not in moves:
        return None
    stores = dict(enumerate(_FULL_STORES.values(), 1)) if len(moves) == 1 else _FULL_STORES
    return stores.get(number % FULL_STORE_PERIOD)


def full_store(draft: Draft, fillers: int) -> None:
    """Tries each change on a memory from before the filler, and an edit on one from after it.

    A probe has room for every fact, so those compete only with filler, which shares no word with them.
    """
    subjects = [first for first, _ in draft.chance.sample(PAIRS, 5)]
    kept, edited, deleted, replaced, late = (Slot(MAIN_SCOPE, subject, subject.topics[0]) for subject in subjects)
    early = {slot: draft.write(slot) for slot in (kept, edited, deleted, replaced)}
    neighbours = [draft.write(replace(kept, scope=OTHER_SCOPES[-1])).slot] if "scopes" in draft.allowed else []
    draft.add(*map(PlannedAsk, [*early, *neighbours]), PlannedFiller(fillers))
    last = draft.write(late)
    draft.add(*map(PlannedAsk, [kept, late, *neighbours]))
    if "update" in draft.allowed:
        draft.add(
            PlannedUpdate(early[edited].id, draft.value()),
            PlannedAsk(edited),
            PlannedUpdate(last.id, draft.value()),
            PlannedAsk(late),
        )
    if "delete" in draft.allowed:
        draft.add(PlannedDelete(early[deleted].id), PlannedAsk(deleted))
    if "supersede" in draft.allowed:
        draft.add(PlannedAsk(draft.write(replaced).slot))
    # A search by embeddings returns every memory of a small store, so only here does a stale embedding show.
    if "rewrite" in draft.allowed:
        change_subject(draft)
