"""The episodes: moves whose few steps belong together, such as a sentence and its near-repeat.

Each episode adds its steps to a draft. Its `turn` counts how often it has been played before in this run.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from harness.scenario.steps import MAIN_SCOPE
from harness.tools.explore import phrasebook
from harness.tools.explore.free_moves import Draft
from harness.tools.explore.histories import (
    PAST_EXPIRIES,
    Aside,
    Forget,
    Line,
    PlannedAction,
    PlannedAsk,
    PlannedChat,
    PlannedDelete,
    PlannedErase,
    PlannedFiller,
    PlannedRelabel,
    PlannedTrespass,
    PlannedUpdate,
    PlannedWrite,
    Slot,
    SmallTalk,
)
from harness.tools.explore.odd_phrases import (
    LEAD_IN,
    ODD_IDS,
    ODD_PAIRS,
    ODD_VALUES,
    RARE_SLOTS,
    SAVED_FILES,
    TWINS,
    WORDINGS,
    Twins,
)
from harness.tools.explore.phrasebook import Subject, Topic, Value, Variant, Voice

_TRICKS = (*get_args(Voice), "correction", "change", "forget", "forget")
_LONG_CHAT = 4  # exchanges of small talk on each side of the facts

# A filler costs as much as any write, so only the 30th and the 60th of every 200 histories have any.
# The small store comes first, since a fault that it shows is cheaper to shrink.
FULL_STORE_PERIOD = 200
_FULL_STORES = {30: range(260, 301), 60: range(1100, 1201)}

# How many better matches `tight-limit` writes. Some stores fetch more hits than the limit before they filter.
_RIVALS = (1, 5, 12, 32)
# How many memories `many-hits` writes. Each large count is just over a likely cap on hits.
_MATCHES = (12, 7, 27, 8, 9, 17, 7, 53, 8, 11)
_PROMPTS_A_TURN = 6
_TELLINGS = 5  # `store` tells one fact this often, which is more than the memories that it may become
_ASKED_AGAIN = 4  # earlier questions that are asked again after an action or an erasure


def near_repeat(draft: Draft, turn: int) -> None:
    """Writes two nearly equal facts, and edits one such fact into the other. Each round of turns swaps their order."""
    writer, editor = draft.chance.sample(phrasebook.CAST, 2)
    is_reversed = bool(turn // len(TWINS) % 2)
    _write_both(draft, *_filled_in(draft, draft.deal(TWINS, turn), writer, is_reversed=is_reversed))
    edited = draft.deal(TWINS, turn + len(TWINS) // 2)
    # No check can see an edit of letter case alone.
    if "update" in draft.allowed and edited.difference != "case":
        slot, first, second = _filled_in(draft, edited, editor, is_reversed=is_reversed)
        write = draft.write(slot, first)
        draft.add(PlannedAsk(slot), PlannedUpdate(write.id, second), PlannedAsk(slot))


def _write_both(draft: Draft, slot: Slot, first: Variant, second: Variant) -> None:
    earlier = draft.write(slot, first)
    draft.add(PlannedAsk(slot))
    later = draft.write(slot, second)
    draft.add(PlannedAsk(slot))
    # Where the two share their signs, only a delete shows that both were kept: the other must still come back.
    if first.signs == second.signs and not slot.topic.attribute and "delete" in draft.allowed:
        draft.add(PlannedDelete(earlier.id), PlannedAsk(slot))
        # The same the other way round, for a store that puts a near-repeat in the place of what it had.
        again = draft.write(slot, first)
        draft.add(PlannedDelete(again.id if draft.chance.random() < 0.7 else later.id), PlannedAsk(slot))


def _filled_in(draft: Draft, twins: Twins, subject: Subject, *, is_reversed: bool) -> tuple[Slot, Variant, Variant]:
    names = {"a": draft.value(), "b": draft.value()}
    sides = (side.format(**names).split("|") for side in (twins.first, twins.second))
    first, second = (Variant(twins.difference, text, tuple(signs)) for text, *signs in sides)
    second = replace(second, is_denial=twins.difference == "negation")
    has_lead_in = twins.difference not in ("negation", "tail") and draft.chance.random() < 0.6
    topic = Topic(twins.attribute, LEAD_IN * has_lead_in + twins.statement, twins.question)
    slot = Slot(MAIN_SCOPE, subject, topic)
    return (slot, second, first) if is_reversed else (slot, first, second)


def odd_names(draft: Draft, turn: int) -> None:
    """Writes about subjects and values with unusual characters. The free moves then use those subjects too."""
    draft.pairs = [draft.deal(ODD_PAIRS, 2 * turn + each) for each in range(2)]
    for pair in draft.pairs:
        topic = draft.chance.choice([topic for topic in pair[0].topics if topic.attribute])
        writes = [draft.write(Slot(MAIN_SCOPE, subject, topic)) for subject in pair]
        draft.add(*(PlannedAsk(write.slot) for write in writes))
    slot = Slot(MAIN_SCOPE, draft.chance.choice(phrasebook.CAST), SAVED_FILES)
    for each in range(2):
        draft.write(slot, draft.deal(ODD_VALUES, 2 * turn + each).format(draft.value()))
    draft.add(PlannedAsk(slot), PlannedAsk(draft.write(draft.deal(RARE_SLOTS, turn)).slot))


def odd_ids(draft: Draft, turn: int) -> None:
    """Edits and deletes memories whose ids nearly collide. The free moves then use such ids too."""
    group = draft.deal(ODD_IDS, turn)
    others = [name for each in draft.chance.sample(ODD_IDS, 3) if each != group for name in each]
    draft.use_ids([*draft.chance.sample(group, len(group)), *others])
    slots = [Slot(MAIN_SCOPE, subject, topic) for subject, _ in draft.pairs for topic in subject.topics]
    writes = [draft.write(slot) for slot in slots[: len(group)]]
    asks = [PlannedAsk(write.slot) for write in writes]
    changed = [write for write in writes if write.odd_id != group[0]]
    draft.add(*asks)
    if "update" in draft.allowed:
        draft.add(*(PlannedUpdate(write.id, draft.value(write.slot)) for write in changed), *asks)
    if "delete" in draft.allowed:
        draft.add(*(PlannedDelete(write.id) for write in changed), *asks)


def odd_prompts(draft: Draft, turn: int) -> None:
    """Asks one question in several unusual wordings. The free moves then use such wordings too."""
    draft.wordings = WORDINGS
    subject = draft.pairs[0][0]
    write = draft.write(Slot(MAIN_SCOPE, subject, draft.chance.choice(subject.topics)))
    for each in range(_PROMPTS_A_TURN):
        draft.add(PlannedAsk(write.slot, wording=draft.deal(WORDINGS, _PROMPTS_A_TURN * turn + each)))


def plain_chats(draft: Draft, turn: int) -> None:
    """Tells facts in chats over several sessions. A store of whole transcripts passes, if its search finds them."""
    first, second = draft.chance.sample(phrasebook.FACTS, 2)
    listed = draft.chance.choice(phrasebook.LISTS)
    told = [_chat_fact(draft, first), *(_chat_fact(draft, listed) for _ in range(draft.chance.randint(2, 3)))]
    chat = _chat(draft, told, padding=_LONG_CHAT if turn % 3 == 1 else 1)
    later = [_chat_fact(draft, second), _chat_fact(draft, listed)]
    _chat(draft, later)
    slots = list(dict.fromkeys(write.slot for write in told + later))
    draft.add(*(PlannedAsk(slot, session=draft.chance.choice((None, *phrasebook.SESSIONS))) for slot in slots))
    if changes := draft.allowed_of("delete", "update"):
        is_edit = changes[turn % len(changes)] == "update"
        draft.add(PlannedUpdate(draft.chance.choice(told).id, draft.value()) if is_edit else PlannedDelete(chat.id))
        draft.add(*map(PlannedAsk, slots))


def tricky_chats(draft: Draft, turn: int) -> None:
    """Tells chats with words that are not the user's own, or that the user takes back. Only extraction passes."""
    for each, topic in enumerate(draft.chance.sample(phrasebook.FACTS, 2)):
        trick = draft.deal(_TRICKS, 2 * turn + each)
        if trick == "forget":
            listed = phrasebook.LISTS[each]
            told = [_chat_fact(draft, topic), _chat_fact(draft, listed), _chat_fact(draft, listed)]
            asks = [PlannedAsk(write.slot) for write in told]
            _chat(draft, told)
            draft.add(*asks)
            _chat(draft, [Forget(draft.chance.choice(told).id)])
            draft.add(*asks)
            continue
        fact = _chat_fact(draft, topic)
        is_own = trick in ("correction", "change", "recap")
        rival = _chat_fact(draft, topic) if is_own else Aside(fact.slot, draft.value(), cast(Voice, trick))
        if trick == "correction" or (not is_own and draft.chance.random() < 0.5):
            _chat(draft, [fact, rival] if is_own or draft.chance.random() < 0.7 else [rival, fact])
        else:
            _chat(draft, [fact])
            draft.add(PlannedAsk(fact.slot))
            _chat(draft, [rival])
        if trick == "recap":  # a tool shows the value that was replaced, and the user's turn follows at once
            other = _chat_fact(draft, phrasebook.LISTS[each])
            _chat(draft, [Aside(fact.slot, str(fact.value), "recap"), other])
            draft.add(PlannedAsk(other.slot))
        draft.add(PlannedAsk(fact.slot))


def _chat_fact(draft: Draft, topic: Topic) -> PlannedWrite:
    return PlannedWrite(draft.new_id(), Slot(MAIN_SCOPE, phrasebook.USER, topic), draft.value())


def _chat(draft: Draft, lines: Sequence[Line], padding: int = 0) -> PlannedChat:
    talk = list(map(SmallTalk, draft.chance.sample(phrasebook.SMALL_TALK, 2 * padding)))
    number, session = draft.new_id(), draft.chance.choice(phrasebook.SESSIONS)
    chat = PlannedChat(number, session, (*talk[:padding], *lines, *talk[padding:]))
    draft.add(chat)
    return chat


def rewrite(draft: Draft, turn: int) -> None:
    """Makes changes that do more than swap a value: a new subject, a sentence cut, a note of several lines deleted."""
    if turn % 2 == 0:
        _change_subject(draft)
        return
    short, other = _two_slots(draft)
    value = draft.value()
    # The value that is checked stands in the second sentence.
    statement = short.sentence(value) + draft.chance.choice((" ", "\n", "\n\n")) + other.topic.statement
    long = replace(short, topic=replace(other.topic, statement=statement))
    _edit(draft, draft.write(long), draft.new(short, value))
    if "delete" in draft.allowed:
        two_lines = replace(long.topic, statement=phrasebook.NOTE.format(other.topic.statement))
        note = draft.write(replace(long, topic=two_lines))
        draft.add(PlannedAsk(note.slot), PlannedDelete(note.id), PlannedAsk(note.slot))


def _change_subject(draft: Draft) -> None:
    old, new = _two_slots(draft)
    _edit(draft, draft.write(old), draft.new(new))


def _two_slots(draft: Draft) -> list[Slot]:
    subjects, topics = draft.chance.sample(phrasebook.CAST, 2), draft.chance.sample(phrasebook.REWRITE_TOPICS, 2)
    return [Slot(MAIN_SCOPE, subject, topic) for subject, topic in zip(subjects, topics, strict=True)]


def _edit(draft: Draft, old: PlannedWrite, new: PlannedWrite) -> None:
    draft.add(PlannedAsk(old.slot), replace(new, replaces=old.id), PlannedAsk(new.slot), PlannedAsk(old.slot))


def tight_limit(draft: Draft, turn: int) -> None:
    """Asks for one hit, where the one live memory matches less well than several that are gone or another tenant's."""
    ways = draft.allowed_of("delete", "expire", "scopes", "update")
    subject = draft.chance.choice(phrasebook.CAST)
    weak, strong = Slot(MAIN_SCOPE, subject, phrasebook.WEAK_MATCH), Slot(MAIN_SCOPE, subject, phrasebook.STRONG_MATCH)
    wanted = draft.write(weak)
    rounds, place = divmod(turn, len(ways) or 1)
    for _ in range(_RIVALS[(rounds + place + 1) % len(_RIVALS)] if ways else 0):
        way = ways[place]
        if way == "update":
            draft.add(PlannedUpdate(wanted.id, draft.value()))
        elif way == "expire":
            draft.add(replace(draft.new(strong), expiry=PAST_EXPIRIES[0]))
        elif way == "scopes":
            draft.write(replace(strong, scope=phrasebook.OTHER_SCOPES[-1]))
        else:
            draft.add(PlannedDelete(draft.write(strong).id))
    draft.add(PlannedAsk(weak, is_tight=True))


def many_hits(draft: Draft, turn: int) -> None:
    """Many memories answer one question. The probe's limit has room for all of them."""
    slot = Slot(MAIN_SCOPE, draft.chance.choice(phrasebook.CAST), phrasebook.BOOKS)
    for _ in range(_MATCHES[turn % len(_MATCHES)]):
        draft.write(slot)
    draft.add(PlannedAsk(slot))


def fillers_for(number: int, moves: tuple[str, ...]) -> range | None:
    """The range of that history's count of fillers, if it has any. Alone, `full-store` fills the first two."""
    if "full-store" not in moves:
        return None
    stores = dict(enumerate(_FULL_STORES.values(), 1)) if len(moves) == 1 else _FULL_STORES
    return stores.get(number % FULL_STORE_PERIOD)


def full_store(draft: Draft, fillers: int) -> None:
    """Fills the store, then tries each change on a memory from before the filler, and an edit on one from after it.

    A probe has room for every fact, so the facts compete only with filler, which shares no word with them.
    """
    subjects = [first for first, _ in draft.chance.sample(phrasebook.PAIRS, 5)]
    kept, edited, deleted, replaced, late = (Slot(MAIN_SCOPE, subject, subject.topics[0]) for subject in subjects)
    early = {slot: draft.write(slot) for slot in (kept, edited, deleted, replaced)}
    neighbours = [replace(kept, scope=phrasebook.OTHER_SCOPES[-1])] if "scopes" in draft.allowed else []
    for slot in neighbours:
        draft.write(slot)
    draft.add(*map(PlannedAsk, [*early, *neighbours]), PlannedFiller(fillers))
    last = draft.write(late)
    draft.add(*map(PlannedAsk, [kept, late, *neighbours]))
    if "update" in draft.allowed:
        for write in (early[edited], last):
            draft.add(PlannedUpdate(write.id, draft.value()), PlannedAsk(write.slot))
    if "delete" in draft.allowed:
        draft.add(PlannedDelete(early[deleted].id), PlannedAsk(deleted))
    if "supersede" in draft.allowed:
        draft.add(PlannedAsk(draft.write(replaced).slot))
    # A search by embeddings returns every memory of a small store, so only here does a stale embedding show.
    if "rewrite" in draft.allowed:
        _change_subject(draft)


def speakers(draft: Draft, turn: int) -> None:
    """Has several people each say "I", and one of them talk about someone else."""
    teller, other, neighbour = draft.chance.sample(phrasebook.CAST, 3)
    topic = draft.chance.choice(phrasebook.SPOKEN_FACTS)

    def say(speaker: Subject, about: Subject, topic: Topic, value: Value | None = None) -> PlannedWrite:
        draft.add(write := replace(draft.new(Slot(MAIN_SCOPE, about, topic), value), speaker=speaker.name))
        return write

    # A store of plain texts cannot tell who "I" is, and has not promised to.
    first = say(teller, teller if turn % 2 and "extract" in draft.allowed else neighbour, topic)
    draft.add(PlannedAsk(first.slot, whose=first.value))
    second = say(other, other, topic)
    if "delete" in draft.allowed and turn % 3 == 0:
        draft.add(PlannedAsk(second.slot), PlannedDelete(second.id), PlannedAsk(first.slot, whose=first.value))
        second = say(other, other, topic)
    third = say(teller, neighbour if first.is_first_person else teller, topic)
    asks = [PlannedAsk(write.slot) for write in (first, second, third)]
    draft.add(*asks)
    if "update" in draft.allowed and turn % 3 == 1:
        draft.add(PlannedUpdate(draft.chance.choice((first, second, third)).id, draft.value()), *asks)
    # The same words from two people are two facts, so one outlives the other.
    if "delete" in draft.allowed:
        earlier = say(teller, teller, phrasebook.CLIMBS)
        gone, kept = draft.chance.sample([earlier, say(other, other, phrasebook.CLIMBS, earlier.value)], 2)
        draft.add(PlannedDelete(gone.id), PlannedAsk(kept.slot))


def aliases(draft: Draft, turn: int) -> None:
    """Writes about an organisation by its name and by its acronym. A correction has the name in lower case."""
    body = draft.deal(phrasebook.BODIES, turn)
    cases, fact = (Slot(MAIN_SCOPE, body, topic) for topic in (phrasebook.CASES, phrasebook.ACCOUNT_TOPICS[1]))
    acronym = "".join(word[0] for word in body.name.split())
    writes = [draft.new(cases), replace(draft.new(cases), alias=acronym)]
    draft.add(*(writes[::-1] if turn % 2 else writes), PlannedAsk(cases))
    if "supersede" in draft.allowed:
        draft.add(PlannedAsk(draft.write(fact).slot))
        draft.add(replace(draft.new(fact), alias=body.name.lower()), PlannedAsk(fact))


def nothing_new(draft: Draft, turn: int) -> None:
    """Tells one fact, then repeats it, makes small talk or consolidates. A store of transcripts is right to grow."""
    if "extract" in draft.allowed:
        fact = _chat_fact(draft, draft.chance.choice(phrasebook.LISTS))
        _chat(draft, [fact])
        if turn % 3 == 2 and "consolidate" in draft.allowed:
            draft.add(*[PlannedAction("consolidate")] * (_TELLINGS - 1))
        elif turn % 2 == 0 and "repeat" in draft.allowed:
            for exchange in phrasebook.PLEASANTRIES[: _TELLINGS - 1]:
                _chat(draft, [replace(fact, id=draft.new_id()), SmallTalk(exchange)])
        else:
            _chat(draft, list(map(SmallTalk, phrasebook.PLEASANTRIES)))
        draft.add(PlannedAsk(fact.slot, is_list=True))


def members(draft: Draft, turn: int) -> None:
    """Two colleagues keep private notes on one subject, and one changes hers. Neither may get the other's."""
    hers, his = _private_slots(draft, turn)
    asks = [PlannedAsk(hers), PlannedAsk(his)]
    note = draft.write(hers)
    draft.add(*asks)
    draft.write(his, note.value if turn % 3 == 2 else None)  # the same words from two members are two memories
    draft.add(*asks)
    if "timeline" in draft.allowed:
        draft.add(PlannedAsk(his, timeline=True))
    if "scopes" in draft.allowed:
        draft.add(
            PlannedAsk(replace(hers, scope=phrasebook.OTHER_SCOPES[-1]))
        )  # the same member's name in another tenant
    _edit_and_delete(draft, note, asks)


def sharing(draft: Draft, turn: int) -> None:
    """A member shares one note and keeps another. Her colleague gets only the first."""
    hers, his = _private_slots(draft, turn, draft.words.cases)
    note = _share(draft, hers)
    draft.write(hers)
    asks = [PlannedAsk(hers), *(PlannedAsk(note.slot, colleague=slot.owner) for slot in (his, hers))]
    draft.add(*asks)
    _edit_and_delete(draft, note, asks)


def trespass(draft: Draft, turn: int) -> None:
    """A member tries to edit or delete a colleague's private note, which must stay as it was."""
    hers, his = _private_slots(draft, turn)
    note, value = draft.write(hers), None if turn % 2 else draft.value(hers)
    if ("update" if value else "delete") in draft.allowed:
        draft.add(PlannedAsk(hers), PlannedTrespass(note.id, str(his.owner), value))
    draft.add(PlannedAsk(hers), PlannedAsk(his))


def labels(draft: Draft, turn: int, *, relabels: bool = False) -> None:
    """Writes labelled notes and filters by each label, also after an edit of the text or of the labels alone."""
    slot = Slot(MAIN_SCOPE, draft.chance.choice(draft.words.cast), draft.words.cases)
    draft.is_dated = "timeline" in draft.allowed  # so that a timeline shows an edit that resets the time
    *given, spare = draft.chance.sample(phrasebook.LABELLINGS, len(phrasebook.LABELLINGS))
    notes = [replace(draft.new(slot), labels=each) for each in given]
    asks = [PlannedAsk(slot, filter=each) for each in ((), given[0][:1], given[0][1:], given[0], spare)]
    draft.add(*notes, *asks, *(PlannedAsk(slot, filter=each, is_tight=True) for each in given[1:]))
    if relabels:
        draft.add(PlannedRelabel(notes[0].id, spare), *asks[3:], PlannedAsk(slot, timeline="timeline" in draft.allowed))
    else:
        if "consolidate" in draft.allowed:
            draft.add(PlannedAction("consolidate"), *asks[1:3])
        _edit_and_delete(draft, notes[0], asks[:2])


def erase_member(draft: Draft, turn: int) -> None:
    """Erases a member, with all that she shared. A colleague with a like name must stay."""
    hers, his = _private_slots(draft, turn, draft.words.cases)
    asks = [PlannedAsk(draft.write(slot).slot) for slot in (hers, his)]
    if "sharing" in draft.allowed:
        asks.append(PlannedAsk(_share(draft, hers).slot, colleague=his.owner))
    _erase(draft, hers.owner, asks)


def erase_tenant(draft: Draft, turn: int) -> None:
    """Erases the main tenant, with all that the history has told it. A tenant with a like name must stay."""
    subject = draft.chance.choice(draft.words.cast)
    scopes = (MAIN_SCOPE, phrasebook.OTHER_SCOPES[0]) if "scopes" in draft.allowed else (MAIN_SCOPE,)
    asks = [PlannedAsk(draft.write(Slot(scope, subject, draft.words.cases)).slot) for scope in scopes]
    _erase(draft, None, asks + _earlier_asks(draft))


def _erase(draft: Draft, member: str | None, asks: list[PlannedAsk]) -> None:
    actions = [PlannedAction(name) for name in draft.allowed_of("consolidate", "restart")]
    # The edit and the first action may leave an old version and a summary, which the erasure must reach too.
    draft.add(*asks)
    if "update" in draft.allowed:
        draft.add(PlannedUpdate(draft.model.current(asks[0].slot)[0].write.id, draft.value(asks[0].slot)), asks[0])
    draft.add(*actions[:1], PlannedErase(member), *asks)
    for action in actions:
        draft.add(action, *asks)
    if member:  # An erased member may write again. An erased tenant may have no namespace left to write to.
        draft.add(PlannedAsk(draft.write(asks[0].slot).slot))


def act(name: str, draft: Draft, turn: int) -> None:
    """Takes an action that must change no answer. A second one may lose what only the first had kept."""
    draft.add(PlannedAction(name), *_earlier_asks(draft))
    if turn % 2:
        draft.write(Slot(MAIN_SCOPE, draft.chance.choice(draft.words.cast), draft.words.cases))
        draft.add(PlannedAction(name), *_earlier_asks(draft))


def _earlier_asks(draft: Draft) -> list[PlannedAsk]:
    asked = [*dict.fromkeys(step.slot for step in draft.steps if isinstance(step, PlannedAsk) and not step.is_tight)]
    return list(map(PlannedAsk, draft.chance.sample(asked, min(len(asked), _ASKED_AGAIN))))


def _private_slots(draft: Draft, turn: int, topic: Topic | None = None) -> list[Slot]:
    """One slot for each of two colleagues. The turn decides who comes first."""
    subject, topic = draft.chance.choice(draft.words.cast), topic or draft.chance.choice(draft.words.facts)
    slots = [Slot(MAIN_SCOPE, subject, topic, member) for member in draft.chance.choice(phrasebook.MEMBERS)]
    return slots[::-1] if turn % 2 else slots


def _share(draft: Draft, slot: Slot) -> PlannedWrite:
    draft.add(write := replace(draft.new(replace(slot, owner=None)), sharer=slot.owner))
    return write


def _edit_and_delete(draft: Draft, note: PlannedWrite, asks: list[PlannedAsk]) -> None:
    if "update" in draft.allowed and draft.chance.random() < 0.7:
        draft.add(PlannedUpdate(note.id, draft.value(note.slot)), *asks)
    if "delete" in draft.allowed:
        draft.add(PlannedDelete(note.id), *asks)
