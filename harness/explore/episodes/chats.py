"""Facts that the user tells in chats, over several sessions."""

from collections.abc import Sequence
from typing import cast, get_args

from harness.explore.dialogue import FACTS, LISTS, SMALL_TALK, USER
from harness.explore.draft import Draft
from harness.explore.history import (
    Aside,
    Forget,
    Line,
    PlannedAsk,
    PlannedChat,
    PlannedDelete,
    PlannedUpdate,
    PlannedWrite,
    Slot,
    SmallTalk,
    Voice,
)
from harness.explore.vocabulary import Topic
from harness.scenario.steps import MAIN_SCOPE

_SESSIONS = ("monday", "tuesday", "friday")
_TRICKS = (*get_args(Voice), "correction", "change", "forget", "forget")
_LONG_CHAT = 4  # exchanges of small talk on each side of the facts


def plain_chats(draft: Draft, turn: int) -> None:
    """Needs no extraction: a store of whole transcripts passes, if its search finds a chat by one of its facts."""
    first, second = draft.chance.sample(FACTS, 2)
    listed = draft.chance.choice(LISTS)
    told = [_fact(draft, first), *(_fact(draft, listed) for _ in range(draft.chance.randint(2, 3)))]
    chat = _chat(draft, told, padding=_LONG_CHAT if turn % 3 == 1 else 1)
    later = [_fact(draft, second), _fact(draft, listed)]
    _chat(draft, later)
    slots = list(dict.fromkeys(write.slot for write in told + later))
    draft.add(*(PlannedAsk(slot, session=draft.chance.choice((None, *_SESSIONS))) for slot in slots))
    if changes := [move for move in ("delete", "update") if move in draft.allowed]:
        is_edit = changes[turn % len(changes)] == "update"
        draft.add(PlannedUpdate(draft.chance.choice(told).id, draft.value()) if is_edit else PlannedDelete(chat.id))
        draft.add(*map(PlannedAsk, slots))


def tricky_chats(draft: Draft, turn: int) -> None:
    """Needs extraction: the chats hold words that are not the user's own, or that the user takes back."""
    for each, topic in enumerate(draft.chance.sample(FACTS, 2)):
        trick = draft.deal(_TRICKS, 2 * turn + each)
        if trick == "forget":
            listed = LISTS[each]
            told = [_fact(draft, topic), _fact(draft, listed), _fact(draft, listed)]
            asks = [PlannedAsk(write.slot) for write in told]
            _chat(draft, told)
            draft.add(*asks)
            _chat(draft, [Forget(draft.chance.choice(told).id)])
            draft.add(*asks)
            continue
        fact = _fact(draft, topic)
        is_own = trick in ("correction", "change")
        rival = _fact(draft, topic) if is_own else Aside(fact.slot, draft.value(), cast(Voice, trick))
        if trick == "correction" or (trick != "change" and draft.chance.random() < 0.5):
            _chat(draft, [fact, rival])
        else:
            _chat(draft, [fact])
            draft.add(PlannedAsk(fact.slot))
            _chat(draft, [rival])
        draft.add(PlannedAsk(fact.slot))


def _fact(draft: Draft, topic: Topic) -> PlannedWrite:
    return PlannedWrite(draft.new_id(), Slot(MAIN_SCOPE, USER, topic), draft.value())


def _chat(draft: Draft, lines: Sequence[Line], padding: int = 0) -> PlannedChat:
    talk = [SmallTalk(number) for number in draft.chance.sample(range(len(SMALL_TALK)), 2 * padding)]
    chat = PlannedChat(draft.new_id(), draft.chance.choice(_SESSIONS), (*talk[:padding], *lines, *talk[padding:]))
    draft.add(chat)
    return chat
