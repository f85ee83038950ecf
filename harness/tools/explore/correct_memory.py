"""A model of any correct memory: what it must and must not return after a history.

Where correct systems differ, the model asserts nothing. It never asserts a rank. It shares no code with the reference
memory, so that each is a check on the other.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from harness.scenario.steps import MAIN_SCOPE
from harness.tools.explore.histories import (
    Aside,
    Forget,
    History,
    PlannedAction,
    PlannedAsk,
    PlannedChat,
    PlannedDelete,
    PlannedErase,
    PlannedFiller,
    PlannedRelabel,
    PlannedStep,
    PlannedTogether,
    PlannedTrespass,
    PlannedUpdate,
    PlannedWrite,
    Slot,
    SmallTalk,
    writes_of,
)
from harness.tools.explore.phrasebook import PLEASANTRIES, Labels, Value, Variant

# Why a probe forbids a value.
_Removal = Literal["deleted", "forgotten", "erased", "edited"]
_Ban = Literal[_Removal, "leaked", "overruled", "expired", "unfiltered", "denied", "misheard", "superseded"]

# A correct memory may name these values as past, untrue or someone else's. Any other forbidden one must not come back.
_MAY_BE_NAMED: tuple[_Ban, ...] = ("superseded", "denied", "misheard")

_TURNS_A_LINE = 2  # a line of a chat is written out with its reply
_MOST_OF_ONE_FACT = 3  # memories. A system may split a fact in two, and keep a summary beside them


@dataclass
class Memory:
    """A write, and what has become of it."""

    write: PlannedWrite
    value: Value
    chat: PlannedChat | None = None  # the one that told it
    former: list[Value] = field(default_factory=list)  # the values that were edited away
    removal: _Removal | None = None
    labels: Labels = ()

    @property
    def slot(self) -> Slot:
        return self.write.slot

    @property
    def versions(self) -> tuple[Value, ...]:
        """Each value that it has had, oldest first."""
        return (*self.former, self.value)

    @property
    def is_live(self) -> bool:
        return not self.removal and not (self.write.expiry and self.write.expiry.is_past)

    @property
    def may_be_stored(self) -> bool:
        """A store may keep what expired or was edited away, as history."""
        return self.removal in (None, "edited")

    def has(self, labels: Labels) -> bool:
        return set(labels) <= set(self.labels)


@dataclass(frozen=True)
class Owed:
    """The right reply to one probe. It is falsy if the probe has nothing to check."""

    required: list[Value] = field(default_factory=list)
    forbidden: dict[Value, _Ban] = field(default_factory=dict)
    one_of: tuple[Value, ...] = ()  # values that raced, of which exactly one must be true now
    is_ordered: bool = False  # `required` must come back in that order
    is_single: bool = False  # exactly one hit
    is_affirmed: bool = False  # `required` must be stated as true, since its denial has the same words
    is_literal: bool = False  # `required` need only appear, since the reader of prose may not know its language
    entity: str | None = None  # whom the reply must name
    invents_nothing: bool = False  # for a look at the store, as is the next
    most_stored: int | None = None

    def __bool__(self) -> bool:
        return bool(self.required or self.one_of or self.forbidden or self.entity or self.invents_nothing)


class Model:
    """Follows a history step by step, and says what a probe is owed at that point."""

    def __init__(self, *, supersedes: bool) -> None:
        """With `supersedes`, a later write must retire the value that it contradicts. Not every store promises that."""
        self._supersedes = supersedes
        self.memories: dict[int, Memory] = {}
        self.slots: dict[Slot, list[Memory]] = {}  # each oldest first
        self.chats: dict[int, PlannedChat] = {}
        # How many texts each scope was sent, not counting filler. A correct memory cannot return more hits than that.
        self.texts: Counter[str] = Counter()
        self._asides: list[Aside] = []
        self._trespasses: list[tuple[Slot, Value]] = []  # what the refused edits would have stored
        self._ties: dict[Slot, tuple[Value, ...]] = {}  # the values that one fact was given at the same moment
        self.fillers = 0
        self._has_acted = False
        # A memory that lost a write would pass a check that the value is absent.
        # So a value is forbidden only if a probe has shown it, or if no probe could have.
        self._shown: set[tuple[Slot, Value]] = set()
        self.never_present: dict[Value, str] = {}  # with the reason why no probe could have shown it

    def apply(self, step: PlannedStep) -> None:
        match step:
            case PlannedWrite():
                self._store(step, chat=None)
            case PlannedChat():
                self._hear(step)
            case PlannedTogether():
                self._race(step)
            case PlannedFiller():
                self.fillers += step.count
            case PlannedAction():
                self._has_acted = True
            case PlannedAsk():
                required = self.owed(step).required
                # If a probe seeks the same words for two values, finding them proves neither.
                signs = Counter(map(_signs, required))
                self._shown.update((step.slot, value) for value in required if signs[_signs(value)] == 1)
            case PlannedUpdate():
                memory = self.memories[step.id]
                memory.former.append(memory.value)
                memory.value = step.value
                self.texts[memory.slot.scope] += 1
                self._shown.discard((memory.slot, step.value))
            case PlannedDelete():
                for memory in self._sent_with(step.id):
                    memory.removal = "deleted"
            case PlannedErase():
                for memory in self._erased_by(step):
                    memory.removal = "erased"
            case PlannedRelabel():
                self.memories[step.id].labels = step.labels
            case PlannedTrespass() if step.value:
                self._trespasses.append((self.memories[step.id].slot, step.value))
                self.never_present[step.value] = "The edit that tells it must be refused."

    def current(self, slot: Slot) -> list[Memory]:
        """The memories that must come back.

        A fact has none once its newest value is deleted or expired: only some systems revive the value before it.
        """
        memories = self.slots.get(slot, [])
        return [memory for memory in (memories[-1:] if slot.topic.attribute else memories) if memory.is_live]

    def is_shown(self, slot: Slot, value: Value) -> bool:
        """Whether a probe has required the value since it was last written to the slot as a new one."""
        return (slot, value) in self._shown

    def can_change(self, memory: Memory) -> bool:
        """Whether its id surely still exists. A system may drop a superseded memory, or merge a repeated one."""
        slot = memory.slot
        return slot not in self._ties and memory in self.current(slot) and self._held(slot).count(memory.value) == 1

    def allows(self, step: PlannedStep) -> bool:
        """Whether the step is fair: a change means the same in every correct system, and a probe checks something."""
        match step:
            case PlannedAsk():
                return bool(self.owed(step))
            case PlannedErase():
                return bool(self._erased_by(step))
            case PlannedDelete() | PlannedRelabel():
                return self._can_reach(step.id)
            case PlannedUpdate():
                return self._can_reach(step.id) and step.value not in self._held(self.memories[step.id].slot)
            case PlannedTrespass():  # systems differ on who may change a shared memory
                return self._can_reach(step.id) and self.memories[step.id].slot.owner is not None
            case PlannedWrite() if step.replaces:
                return self._can_reach(step.replaces)
            case PlannedChat():
                targets = [self.memories.get(line.id) for line in step.lines if isinstance(line, Forget)]
                return bool(step.lines) and all(target and self.can_change(target) for target in targets)
            case PlannedTogether():
                return all(map(self.allows, step.parts))
        return True

    def owed(self, ask: PlannedAsk) -> Owed:
        slot = ask.slot
        if ask.is_list:
            return Owed(invents_nothing=True, most_stored=_MOST_OF_ONE_FACT if self._heard_one_fact(slot) else None)
        if ask.is_tight or ask.whose:
            return self._owed_by_the_top_hit(ask)
        live = [memory for memory in self.slots.get(slot, []) if memory.is_live]
        held = [memory.value for memory in live]
        forbidden = {value: ban for value, ban in self._bans(ask) if not self._is_in_use(value, ask)}
        if slot in self._ties and self.current(slot):
            # A store that retires no value is right to keep two writes. Two edits of one memory leave one text.
            is_decided = not ask.timeline and (self._supersedes or len(live) == 1)
            return Owed(forbidden=forbidden, one_of=self._ties[slot] if is_decided else ())
        if ask.timeline:
            is_ordered = len(set(held)) == len(held) > 1 and all(memory.write.at for memory in live)
            return Owed(list(dict.fromkeys(held)), forbidden, is_ordered=is_ordered)
        required = list(dict.fromkeys(memory.value for memory in self.current(slot) if memory.has(ask.filter)))
        if ask.filter:
            others = (value for value in held if value not in required and self._may_forbid(value))
            return Owed(required, forbidden | dict.fromkeys(others, "unfiltered"))
        # These bans become `current` checks, which read prose reliably only after a plain question.
        if required and not (ask.wording or slot.subject.is_odd):
            forbidden |= {it.value: "misheard" for it in self._asides if it.slot == slot and it.value not in held}
            replaced = [value for value in held if value not in required and self._may_forbid(value)]
            if self._supersedes and slot.topic.is_replaced:
                forbidden |= {
                    value: "superseded" for value in replaced if isinstance(value, str) or _has_opposite(value)
                }
        if any(map(_has_opposite, required)):
            # A memory may keep a denial, or only drop what was denied. So a denial is neither required nor forbidden.
            denied: dict[Value, _Ban] = {value: "denied" for value in forbidden if not _is_denial(value)}
            return Owed([value for value in required if not _is_denial(value)], denied, is_affirmed=True)
        return Owed(required, forbidden, is_single=self._holds_only_repeats(slot), is_literal=slot.topic.is_from_file)

    def is_gone(self, value: Value, ask: PlannedAsk) -> bool:
        """Whether even the asker's store must lack it."""
        kept = (memory for memory in self._seen_by(ask) if memory.may_be_stored)
        return not _is_among(value, [version for memory in kept for version in memory.versions])

    def rivals(self, ask: PlannedAsk, owed: Owed) -> list[Any]:
        """The wrong answers that a reply may fairly mention. Any invented name could be given for any other."""
        seen = self._seen_by(ask)
        if owed.entity:
            names = (name for memory in seen for name in (memory.write.speaker, memory.slot.subject.name))
            return [name for name in dict.fromkeys(names) if name and name != owed.entity]

        def is_wrong(slot: Slot, value: Value) -> bool:
            if not slot.is_about_the_same(ask.slot):
                return isinstance(value, str)
            if slot.topic.is_from_file and not slot.topic.change and value in self._held(slot):
                return False  # it may hold beside the newest
            # A history may list earlier versions, and a member may give a shared value beside her own.
            return not ask.timeline and slot.owner == ask.slot.owner

        told = [(memory.slot, value) for memory in seen for value in memory.versions]
        told += [(aside.slot, aside.value) for aside in self._asides if ask.may_see(aside.slot)]
        right = {sign for value in owed.required for sign in _signs(value)}
        wrong = {_signs(it): _sought(it) for slot, it in told if it not in owed.forbidden and is_wrong(slot, it)}
        return [rival for signs, rival in wrong.items() if right and right.isdisjoint(signs)]

    def _race(self, race: PlannedTogether) -> None:
        """A delete outlasts an edit. Of two values for one fact, either may win."""
        told: dict[Slot, list[Value]] = {}
        for part in sorted(race.parts, key=lambda part: isinstance(part, PlannedDelete)):
            self.apply(part)
            if isinstance(part, PlannedWrite | PlannedUpdate):
                told.setdefault(self.memories[part.id].slot, []).append(part.value)
            if isinstance(part, PlannedUpdate) and PlannedDelete(part.id) in race.parts:
                self.never_present[part.value] = "The delete may come first."
        self._ties |= {slot: tuple(values) for slot, values in told.items() if slot.topic.attribute and values[1:]}

    def _store(self, write: PlannedWrite, chat: PlannedChat | None) -> None:
        if write.value not in (memory.value for memory in self.current(write.slot)):
            self._shown.discard((write.slot, write.value))
        if write.replaces:
            self.memories[write.replaces].removal = "edited"
        memory = self.memories[write.id] = Memory(write, write.value, chat, labels=write.labels)
        if not chat:  # `_hear` counts a chat's turns
            self.texts[write.slot.scope] += 1
        in_slot = self.slots.setdefault(write.slot, [])
        if chat and write.slot.topic.attribute and in_slot and in_slot[-1].chat is chat:
            self.never_present[in_slot[-1].value] = "The user corrects it in the chat that tells it."
        in_slot.append(memory)
        in_slot.sort(key=lambda each: each.write.timestamp)
        if not memory.is_live:
            self.never_present[write.value] = "It has expired before it is written."
        elif write.slot.topic.attribute and memory is not in_slot[-1]:
            self.never_present[write.value] = "It is older than the value that is already there."

    def _hear(self, chat: PlannedChat) -> None:
        for write in writes_of(chat):
            self._store(write, chat)
        self.chats[chat.id] = chat
        self.texts[MAIN_SCOPE] += _TURNS_A_LINE * len(chat.lines)
        for line in chat.lines:
            if isinstance(line, Aside):
                self._asides.append(line)
                if not any(line.value in memory.versions for memory in self.memories.values()):
                    self.never_present[line.value] = "It is never told as a fact about the user."
            elif isinstance(line, Forget):
                self.memories[line.id].removal = "forgotten"

    def _can_reach(self, number: int) -> bool:
        """Whether an edit or a delete of this id reaches the same memories in every correct system."""
        memories = self._sent_with(number)
        if not memories or not all(map(self.can_change, memories)):
            return False
        # Nothing says whether a request to forget still holds once its chat is changed.
        chat = memories[0].chat
        return not (chat and any(isinstance(line, Forget) for line in chat.lines))

    def _sent_with(self, number: int) -> list[Memory]:
        """The memories that an edit or a delete of this id reaches: one write, or each fact of a chat."""
        memory = self.memories.get(number)
        if chat := memory.chat if memory else self.chats.get(number):
            return [self.memories[write.id] for write in writes_of(chat)]
        return [memory] if memory else []

    def _tenant(self, scope: str) -> list[Memory]:
        return [memory for memory in self.memories.values() if memory.slot.scope == scope]

    def _seen_by(self, ask: PlannedAsk) -> list[Memory]:
        return [memory for memory in self.memories.values() if ask.may_see(memory.slot)]

    def _erased_by(self, erase: PlannedErase) -> list[Memory]:
        kept = (memory for memory in self._tenant(MAIN_SCOPE) if memory.may_be_stored)
        return [memory for memory in kept if erase.member in (None, memory.write.author)]

    def _is_cluttered(self, scope: str) -> bool:
        """Whether the tenant may hold chats, filler or summaries, which can make any number of hits."""
        return self._has_acted or (scope == MAIN_SCOPE and bool(self.fillers or self.chats))

    def _heard_one_fact(self, slot: Slot) -> bool:
        """Whether the tenant was told nothing but chats, and those hold only pleasantries and a single fact."""
        tenant = self._tenant(slot.scope)
        talk = (line for chat in self.chats.values() for line in chat.lines if not isinstance(line, PlannedWrite))
        return (
            bool(self.chats and not self.fillers)
            and all(memory.chat and memory.versions == (tenant[0].value,) for memory in tenant)
            and all(isinstance(line, SmallTalk) and line.exchange in PLEASANTRIES for line in talk)
        )

    def _owed_by_the_top_hit(self, ask: PlannedAsk) -> Owed:
        """What a probe for one hit is owed. All rankings agree only if there is a single live memory, a short one."""
        live = [memory for memory in self._tenant(ask.slot.scope) if memory.is_live and memory.has(ask.filter)]
        if len(live) != 1 or self._is_cluttered(ask.slot.scope) or live[0].write.is_long:
            return Owed()
        if live[0] not in self.current(ask.slot) or ask.whose not in (None, live[0].value):
            return Owed()
        return Owed(entity=ask.slot.subject.name) if ask.whose else Owed([live[0].value])

    def _is_in_use(self, value: Value, ask: PlannedAsk) -> bool:
        """Whether a live memory has these words, and so may rightly bring them back."""
        return _is_among(value, [memory.value for memory in self._seen_by(ask) if memory.is_live])

    def _may_forbid(self, value: Value) -> bool:
        """Whether it is fair to forbid the value: each tenant that was told it has shown it, or none could have."""
        told = (memory for memory in self.memories.values() if value in memory.versions)
        return value in self.never_present or all(self.is_shown(memory.slot, value) for memory in told)

    def _held(self, slot: Slot) -> list[Value]:
        return [memory.value for memory in self.slots[slot] if not memory.removal]

    def _bans(self, ask: PlannedAsk) -> Iterator[tuple[Value, _Ban]]:
        """The values to forbid, each with its reason. If one comes twice, the later reason counts."""
        own = self.slots.get(ask.slot, [])
        ever_own = {value for memory in own for value in memory.versions}
        for slot, memories in self.slots.items():
            if slot.is_about_the_same(ask.slot) and not ask.may_see(slot):
                values = (value for memory in memories for value in memory.versions)
                yield from ((value, "leaked") for value in values if value not in ever_own and self._may_forbid(value))
        yield from ((value, "overruled") for slot, value in self._trespasses if slot == ask.slot)
        # A history may rightly show earlier versions of a memory, and memories that have since expired.
        past = {value for memory in own if not memory.removal for value in memory.versions}
        spared = past if ask.timeline else set()
        for memory in own:
            bans: dict[Value, _Ban] = dict.fromkeys(memory.former, "edited")
            if not memory.is_live:
                bans[memory.value] = memory.removal or "expired"
            yield from ((value, ban) for value, ban in bans.items() if value not in spared and self._may_forbid(value))

    def _holds_only_repeats(self, slot: Slot) -> bool:
        """Whether the tenant was told nothing but one short sentence, several times. Only then can hits be counted.

        Any other text may be a hit too. A sentence that is told on two dates may rightly be kept as two events.
        """
        tenant = self._tenant(slot.scope)
        if len(tenant) < 2 or self._is_cluttered(slot.scope):
            return False
        return all(
            memory.is_live
            and not (memory.former or memory.write.at)
            and memory.write.text == slot.sentence(tenant[0].value)
            for memory in tenant
        )


def tidy(history: History, *, supersedes: bool) -> History:
    """The history without the steps that have lost their meaning, such as the edit of a write that was removed."""
    model = Model(supersedes=supersedes)
    kept = []
    for step in history:
        if model.allows(step):
            model.apply(step)
            kept.append(step)
    return tuple(kept)


def expectations(owed: Owed, gone: Collection[Value] = ()) -> dict[str, Any]:
    """What a memory owes, as a probe's `expect`. The values of `gone` must not even be in its store."""
    if owed.invents_nothing:
        return {"invented": 0, **present(hitCount=owed.most_stored and {"atMost": owed.most_stored})}
    unnamed = [value for value, ban in owed.forbidden.items() if ban not in _MAY_BE_NAMED]
    untrue = [_sought(value) for value, ban in owed.forbidden.items() if ban in _MAY_BE_NAMED]
    required = [_sought(value) for value in owed.required]
    is_stated = bool(untrue or owed.is_affirmed) and not owed.is_literal
    return present(
        mustContain=not is_stated and [item for place, item in enumerate(required) if item not in required[:place]],
        current=present(**{"is": is_stated and required and required[0], "oneOf": list(owed.one_of), "was": untrue}),
        mustNotContain=[str(value) for value in unnamed if value not in gone],
        nowhere=[str(value) for value in unnamed if value in gone],
        order=owed.is_ordered and list(map(str, owed.required)),
        hitCount=owed.is_single and 1,
        attributedTo=owed.entity,
    )


def present(**fields: Any) -> dict[str, Any]:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value}


def _sought(value: Value) -> str | dict[str, list[str]]:
    """What a check looks for in a reply."""
    if isinstance(value, str):
        return value
    return {"anyOf": list(value.signs)} if value.signs[1:] else value.signs[0]


def _is_among(value: Value, values: list[Value]) -> bool:
    """Whether a check for the value would find it in one of these. Checks ignore letter case."""
    if isinstance(value, Variant):
        return any(value.text.casefold() in str(each).casefold() for each in values)
    return value in values


def _signs(value: Value) -> tuple[str, ...]:
    return value.signs if isinstance(value, Variant) else (value,)


def _has_opposite(value: Value) -> bool:
    """Whether the value is one of a pair such as "is allergic to X" and "is not allergic to X"."""
    return isinstance(value, Variant) and value.difference == "negation"


def _is_denial(value: Value) -> bool:
    return isinstance(value, Variant) and value.is_denial
