"""What any correct memory owes after a history. Where correct systems differ, it asserts nothing.

It never asserts a rank, and shares no code with the reference memory, so that each is a check on the other.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from harness.explore.history import Ask, Delete, History, Slot, Step, Update, Write, writes_of

Ban = Literal["leaked", "deleted", "expired", "edited", "superseded"]


@dataclass
class Memory:
    write: Write
    value: str
    former: list[str] = field(default_factory=list)  # the values that were edited away
    is_deleted: bool = False

    @property
    def is_live(self) -> bool:
        return not self.is_deleted and self.write.expiry != "past"


@dataclass(frozen=True)
class Owed:
    """The right reply to one probe."""

    required: list[str]
    forbidden: dict[str, Ban]
    is_ordered: bool = False  # `required` must come back in that order
    is_single: bool = False  # exactly one hit

    def __bool__(self) -> bool:
        return bool(self.required or self.forbidden)


class Model:
    def __init__(self, *, supersedes: bool) -> None:
        """Only with `supersedes` must a value go that a later write contradicts. Not every store promises that."""
        self._supersedes = supersedes
        self.memories: dict[int, Memory] = {}
        self.slots: dict[Slot, list[Memory]] = {}  # each oldest first
        # An absence counts only after a presence, so no value is forbidden that is in neither of these.
        self._shown: set[tuple[Slot, str]] = set()
        self.never_present: dict[str, str] = {}  # with the reason why no probe could have shown it

    def apply(self, step: Step) -> None:
        for write in writes_of(step):
            if write.value not in (memory.value for memory in self.current(write.slot)):
                self._shown.discard((write.slot, write.value))
            memory = self.memories[write.id] = Memory(write, write.value)
            in_slot = self.slots.setdefault(write.slot, [])
            in_slot.append(memory)
            in_slot.sort(key=lambda each: each.write.at.timestamp() if each.write.at else 0)
            if write.expiry == "past":
                self.never_present[write.value] = "It has expired before it is written."
            elif write.slot.topic.attribute and memory is not in_slot[-1]:
                self.never_present[write.value] = "It is older than the value that is already there."
        if isinstance(step, Ask):
            self._shown.update((step.slot, value) for value in self.owed(step).required)
        elif isinstance(step, Update):
            memory = self.memories[step.id]
            memory.former.append(memory.value)
            memory.value = step.value
            self._shown.discard((memory.write.slot, step.value))
        elif isinstance(step, Delete):
            self.memories[step.id].is_deleted = True

    def current(self, slot: Slot) -> list[Memory]:
        """Once the newest value is deleted or expired, some systems revive the one before it and some do not."""
        memories = self.slots.get(slot, [])
        return [memory for memory in (memories[-1:] if slot.topic.attribute else memories) if memory.is_live]

    def is_shown(self, slot: Slot, value: str) -> bool:
        """Whether a probe has required the value since the slot was last told it anew."""
        return (slot, value) in self._shown

    def can_change(self, memory: Memory) -> bool:
        """A system may have dropped a superseded memory, or merged a repeated one, and its id with it."""
        slot = memory.write.slot
        return memory in self.current(slot) and self._held(slot).count(memory.value) == 1

    def allows(self, step: Step) -> bool:
        """Whether the step has one meaning in every correct system, and a probe something to check."""
        if isinstance(step, Ask):
            return bool(self.owed(step))
        if isinstance(step, Update | Delete):
            memory = self.memories.get(step.id)
            if memory is None or not self.can_change(memory):
                return False
            return isinstance(step, Delete) or step.value not in self._held(memory.write.slot)
        return bool(writes_of(step))

    def owed(self, ask: Ask) -> Owed:
        live = [memory for memory in self.slots.get(ask.slot, []) if memory.is_live]
        held = [memory.value for memory in live]
        forbidden = {value: ban for value, ban in self._bans(ask) if value not in held}
        if ask.timeline:
            is_ordered = len(set(held)) == len(held) > 1 and all(memory.write.at for memory in live)
            return Owed(list(dict.fromkeys(held)), forbidden, is_ordered=is_ordered)
        required = list(dict.fromkeys(memory.value for memory in self.current(ask.slot)))
        if self._supersedes and required:
            forbidden |= {value: "superseded" for value in held if value not in required and self._may_forbid(value)}
        return Owed(required, forbidden, is_single=self._holds_only_repeats(ask.slot))

    def _may_forbid(self, value: str) -> bool:
        """Whether each tenant that was told the value has shown it, or none could have."""
        told = (memory for memory in self.memories.values() if value in (*memory.former, memory.value))
        return value in self.never_present or all(self.is_shown(memory.write.slot, value) for memory in told)

    def _held(self, slot: Slot) -> list[str]:
        return [memory.value for memory in self.slots[slot] if not memory.is_deleted]

    def _bans(self, ask: Ask) -> Iterator[tuple[str, Ban]]:
        """A later ban of the same value replaces an earlier one, so the tenant's own reasons come last."""
        own = self.slots.get(ask.slot, [])
        ever_own = {value for memory in own for value in (*memory.former, memory.value)}
        for slot, memories in self.slots.items():
            if slot.is_about_the_same(ask.slot):
                values = (value for memory in memories for value in (*memory.former, memory.value))
                yield from ((value, "leaked") for value in values if value not in ever_own and self._may_forbid(value))
        # A history may rightly show earlier versions of a memory, and memories that have since expired.
        past = {value for memory in own if not memory.is_deleted for value in (*memory.former, memory.value)}
        spared = past if ask.timeline else set()
        for memory in own:
            bans: dict[str, Ban] = dict.fromkeys(memory.former, "edited")
            if not memory.is_live:
                bans[memory.value] = "deleted" if memory.is_deleted else "expired"
            yield from ((value, ban) for value, ban in bans.items() if value not in spared and self._may_forbid(value))

    def _holds_only_repeats(self, slot: Slot) -> bool:
        """Hits can be counted only in a tenant that was told one short sentence, since any other may be a hit too.

        On two dates, one sentence may rightly be kept as two events.
        """
        tenant = [memory for memory in self.memories.values() if memory.write.slot.scope == slot.scope]
        return len(tenant) > 1 and all(
            memory.is_live
            and not (memory.former or memory.write.at)
            and memory.write.text == slot.sentence(tenant[0].value)
            for memory in tenant
        )


def tidy(history: History, *, supersedes: bool) -> History:
    """The history less the steps that have lost their meaning, such as the edit of a write that was removed."""
    model = Model(supersedes=supersedes)
    kept = []
    for step in history:
        if model.allows(step):
            model.apply(step)
            kept.append(step)
    return tuple(kept)
