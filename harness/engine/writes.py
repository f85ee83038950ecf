"""What one attempt has written: which memory a hit comes from, and when each memory expires."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from harness.contract.items import Item, may_appear
from harness.contract.protocol import Hit, ModelFault, Reply
from harness.engine.namespaces import Namespace, without_namespaces
from harness.scenario.steps import Change, Erase, MemoryKey, Party, Probe
from harness.text.matching import normalise
from harness.text.passage import Passage
from harness.transport.adapter import Traits
from harness.transport.failure import Failure
from harness.transport.reply import unreadable
from harness.transport.service_clock import ServiceClock
from harness.transport.signs import WHOLE_REPLY, is_error_report

# One long token of letters and digits, as ids and time stamps are, or a namespace.
_OPAQUE = re.compile(r"(?=.*[0-9])(?=.*[A-Za-z])[!-~]{8,200}|harness-…-\S+")
_MOST_SECONDS_LATE = 3  # an expiry that is later than this was set before the service's clock was known
# Scripts that put no space between words are compared letter by letter.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W{_UNSPACED}]+")


class Writes:
    """Traces a hit back to its write, and tells a memory's own words from a wrong mapping or an error message."""

    def __init__(self, traits: Traits, namespaces: Mapping[str, Namespace]) -> None:
        self._traits, self._namespaces = traits, namespaces
        self.log: list[tuple[MemoryKey, Party, dict[str, Any]]] = []  # each write and update: whose, and what was sent
        self.holders: dict[MemoryKey, Party] = {}  # whose each memory is now
        self.overruled: set[MemoryKey] = set()  # the memories to which the system took a change that it should refuse
        self.taken_under: dict[int, ModelFault] = {}  # by step: the fault under which a change was acknowledged
        self.shares_ids = False  # whether one id stands for memories of two parties
        self._writers: set[Party] = set()
        self._sources: dict[str, dict[Party, MemoryKey]] = defaultdict(dict)  # by the system's id
        self._versions: dict[MemoryKey, list[str]] = defaultdict(list)  # every text
        self._texts: set[str] = set()  # of all memories, and of each turn of a conversation
        self._ids: set[str] = set()  # the scenario's and the system's
        self._erased: set[int] = set()  # places in the log

    def learn(self, change: Change, fields: dict[str, Any]) -> None:
        """Takes note of a change that was made. `fields` are those that were sent."""
        namespace, memory = self._namespaces[change.scope], fields["id"]
        if change.op == "delete":
            namespace.memories.pop(memory, None)
            return
        namespace.fields[memory] = fields
        saved = namespace.memories.setdefault(memory, {})
        remote_ids = saved["remoteIds"] if isinstance(saved.get("remoteIds"), list) else [saved.get("remoteId", memory)]
        as_in_a_reply = [without_namespaces(self._traits.secrets.hide(str(it))) for it in remote_ids]
        source, holder = change.key, change.holder
        self.log.append((source, holder, fields))
        self.holders[source] = holder
        self._writers.add(holder)
        self._versions[source].append(fields["text"])
        self._texts |= {fields["text"], *(turn["content"] for turn in fields.get("messages", ()))}
        self._ids |= {*as_in_a_reply, memory}
        for remote_id in as_in_a_reply:
            sources = self._sources[remote_id]
            # If the system merges two writes under one id, that id leads to the first that is still there.
            if holder not in sources or sources[holder].id not in namespace.memories:
                sources[holder] = source
            self.shares_ids |= len(set(sources.values())) > 1

    def learn_erasure(self, erasure: Erase) -> None:
        memories = self._namespaces[erasure.scope].memories
        for memory in erasure.memories if erasure.actor else list(memories):
            memories.pop(memory, None)
        for at, (source, _, _) in enumerate(self.log):
            if source.scope == erasure.scope and (not erasure.actor or source.id in erasure.memories):
                self._erased.add(at)

    def was_erased(self, scope: str, value: Item) -> bool:
        """Whether the tenant was told the value, and only in memories that have been erased since."""
        if not self._erased:
            return False
        told = ((at, fields) for at, (source, _, fields) in enumerate(self.log) if source.scope == scope)
        holders = {at for at, fields in told if may_appear(value, Passage(statement_in(fields)))}
        return bool(holders) and holders <= self._erased

    def has_written(self, asker: Party) -> bool:
        return any(map(asker.may_see, self._writers))

    def has_others_than(self, asker: Party) -> bool:
        return not all(map(asker.may_see, self._writers))

    def has_text(self, text: str) -> bool:
        """Whether it is the whole of a write, or of one turn of a conversation."""
        return text in self._texts

    def live(self, scope: str) -> Container[str]:
        """The ids of the memories that a scope should have now."""
        return self._namespaces[scope].memories

    def memory_of(self, asker: Party, hit: Hit) -> str | None:
        """The name of the memory that a hit comes from, as the asker's scope sees it."""
        source = self.source_of(asker, hit)
        return self.name_of(asker.scope, source) if source else None

    def source_of(self, asker: Party, hit: Hit) -> MemoryKey | None:
        """The write that a hit's id leads to.

        An id may be unique only within a tenant or a member, so a leaked hit may carry the id of one of the asker's
        own memories. Then the hit's text decides.
        """
        sources = set(self._sources.get(hit["id"], {}).values()) if "id" in hit else set()
        return self._source_by_text(asker, sources, hit["text"]) if len(sources) > 1 else next(iter(sources), None)

    def name_of(self, asking: str, memory: MemoryKey) -> str:
        """The scenario's id for a memory. Another scope's memory is `scope/id`, if `asking` has that id too."""
        is_ambiguous = memory.scope != asking and MemoryKey(asking, memory.id) in self._versions
        return f"{memory.scope}/{memory.id}" if is_ambiguous else memory.id

    def doubt_about(self, probe: Probe, reply: Reply) -> Failure | None:
        """Why the reply is no evidence, if it is none."""
        answer, hits = reply.get("answer", ""), reply.get("hits", [])
        may_say_anything = WHOLE_REPLY in self._traits.own_fields or "answer" in self._traits.own_fields
        if is_error_report(answer) and not may_say_anything and not self._was_written(answer):
            return unreadable("its answer is an error message", answer)
        if (probe.from_hits or not answer) and hits and not any(map(self._has_a_memorys_text, hits)):
            problem = "every hit's text is empty or an id, so 'text' is probably mapped to the wrong field"
            return unreadable(problem, repr([hit["text"] for hit in hits[:5]]))
        return None

    def _source_by_text(self, asker: Party, sources: set[MemoryKey], text: str) -> MemoryKey | None:
        """The one with the longest text that the hit holds. Of equal texts, the asker's own wins."""
        said = normalise(text)
        versions = {source: list(map(normalise, self._versions[source])) for source in sources}
        held = ((it, source) for source in sources for it in versions[source] if it in said)
        if matches := [(len(it), asker.may_see(self.holders[source]), source) for it, source in held]:
            return max(matches)[2]
        # The system may have reworded it. Then the hit has most of the words that only one of them has.
        words = {source: spaced_words(" ".join(versions[source])) for source in sources}
        found = []
        for source in sources:
            own = words[source].difference(*(others for other, others in words.items() if other != source))
            if is_mostly_in(own, spaced_words(said)):
                found.append(source)
        return found[0] if len(found) == 1 else None

    def _has_a_memorys_text(self, hit: Hit) -> bool:
        """False for an empty text, or for one that looks like an id and that no write holds."""
        text = hit["text"].strip()
        if not text or text in self._texts:
            return bool(text)
        if text in self._ids:
            return False
        return not (text == hit.get("id") or _OPAQUE.fullmatch(text)) or self._was_written(text)

    def _was_written(self, said: str) -> bool:
        """Whether it is a part of a memory, or starts with a whole one."""
        said = said.strip().casefold()
        return any(said in text or said.startswith(text) for text in map(str.casefold, self._texts))


class _End(NamedTuple):
    """When a memory expires, on two clocks."""

    real: float  # on the service's clock
    planned: float  # on the scenario's, on which only `wait` takes time


class Lifetimes:
    """Tracks memories that expire after a duration, because retries and slow replies can use that duration up."""

    def __init__(self, clock: ServiceClock) -> None:
        self._clock = clock
        self._waited = 0.0
        self._ends: dict[MemoryKey, _End] = {}
        # Never removed from, since an update that keeps the expiry may race with a delete of its memory.
        self._last_set: dict[MemoryKey, _End] = {}

    def start(self, change: Change) -> dict[str, Any]:
        """Returns the fields to send, with a duration in `expires` turned into a time."""
        key, seconds = change.key, change.fields.get("expires")
        if not isinstance(seconds, float):
            if not change.is_refused:
                self._ends.pop(key, None)
            return change.fields
        if change.keeps_expiry:
            end = self._last_set[key]
        else:
            end = _End(self._clock.now() + seconds, self._waited + seconds)
            if not change.is_refused:
                self._ends[key] = self._last_set[key] = end
        return change.fields | {"expires": datetime.fromtimestamp(end.real, change.expiry_zone or UTC).isoformat()}

    def wait(self, seconds: float) -> None:
        self._waited += seconds

    def ends_within(self, seconds: float) -> bool:
        """Whether a memory that the scenario still counts on will expire that soon."""
        then = self._clock.now() + seconds
        return any(self._is_counted_on(end) and then >= end.real for end in self._ends.values())

    def seconds_until_expired(self) -> float:
        """How long until all that the scenario counts as expired has surely expired for the service, too."""
        last = max((end.real for end in self._ends.values() if not self._is_counted_on(end)), default=None)
        if last is None:
            return 0
        if last - self._clock.now() > _MOST_SECONDS_LATE:
            raise Failure("timeout", "the service's clock is behind this machine's, so a memory has not expired yet")
        seconds = max(last - self._clock.earliest(), 0)
        # If the service's clock may well be right, do not wait so long that a memory that is still needed expires.
        return 0 if not self._clock.differs and self.ends_within(2 * seconds) else seconds

    def ended_early(self, scope: str) -> str | None:
        """A memory that has expired, though the scenario counts on it. Its absence would be no fault."""
        for key, end in self._ends.items():
            if key.scope == scope and self._is_counted_on(end) and self._clock.now() >= end.real:
                return key.id
        return None

    def _is_counted_on(self, end: _End) -> bool:
        """Whether the scenario's waits have yet to reach this end. The margin is for rounding in their sum."""
        return self._waited < end.planned - 1e-6


def is_mostly_in(words: set[str], others: set[str]) -> bool:
    return 2 * len(words & others) > len(words)


def statement_in(fields: Mapping[str, Any]) -> str:
    """A write's text, with the labels that a memory may put into it."""
    return "\n".join(fields.get(key, "") for key in ("text", "entity", "speaker"))


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def spaced_words(text: str) -> set[str]:
    """Unlike `words_in`, it does not split Chinese, Japanese or Thai into letters."""
    return set(re.findall(r"\w+", text))
