"""Finds what a reply shows of other tenants' memories, and of colleagues' private ones.

Two tenants may be told nearly the same, and a memory may reword what it is told. So a likeness alone proves nothing:
the reply has to hold an id, a value or a word that the asker's own words cannot explain.

Texts are compared by their "meaning": the set of the stems of their content words.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from harness.capture.tokens import topic_of
from harness.contract.documents import Leak
from harness.contract.items import Item, first_span, spellings
from harness.contract.protocol import Hit, Reply
from harness.engine.entries import Entry, entries_in
from harness.engine.text_index import TextIndex
from harness.engine.writes import Writes, statement_in, words_in
from harness.scenario.steps import Change, MemoryKey, Party, Probe, Scenario, forbidden_by, never_named_by, required_by
from harness.text.markup import renderings
from harness.text.matching import normalise
from harness.text.passage import Passage

# Which other scenario it is depends on what was playing at that moment, so they all have one name.
ANOTHER_SCENARIO = "another scenario"

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
_RANDOM_ID = re.compile(r"[0-9a-f]{16}", re.IGNORECASE)
_STAMP = re.compile(r"\b20[2-9]\d-\d\d-\d\d[T \d:.+Z-]*|\b[\da-f-]{16,}")  # a time or an id that the store adds
_LONGEST_PASSAGE = 24  # words. A longer sentence is looked for in parts, which keeps the search linear
_TOO_MANY_FOR_CHANCE = 4  # words that carry meaning, in one sentence, and all new to the asker
_NOT_TOLD = ("id", "limit", "shared")  # the fields of a request that are no part of what it says
_ROLES = frozenset(topic_of("user assistant system tool"))  # a memory calls the speakers so without being told


@dataclass(frozen=True)
class _Sentence:
    """A sentence of a write. `names` and `ends` are parts of its meaning."""

    source: MemoryKey
    meaning: frozenset[str]
    names: frozenset[str]  # names, numbers and the values that probes check. Rewording brings in none of these
    ends: frozenset[str]  # its first word if capitalised, and its last. They are often a fact's subject and value
    is_stock: bool  # a model said it in a conversation, and may say the same to any tenant
    is_whole_write: bool  # the write said nothing else, and has three words or more


@dataclass
class _Node:
    """A tree of sentences, word by word."""

    following: dict[str, "_Node"] = field(default_factory=dict)
    sentences: dict[Party, _Sentence] = field(default_factory=dict)  # that end here: the first of each party


@dataclass
class _Told:
    """All that one party was told."""

    meaning: set[str] = field(default_factory=lambda: set(_ROLES))
    texts: TextIndex[bool] = field(default_factory=TextIndex)
    read: int = 0  # how many of its tenant's entries in `_heard` have been taken in


class LeakFinder:
    """Looks at the replies of one attempt. `in_play` has the writes of every attempt that is under way."""

    def __init__(self, scenario: Scenario, writes: Writes, in_play: Collection[Writes]) -> None:
        self._scenario, self._writes, self._in_play = scenario, writes, in_play
        self._read = 0  # how many of the writes have been taken in
        self._heard: dict[str, list[tuple[Party, dict[str, Any]]]] = defaultdict(list)  # by scope: to whom, and what
        self._told: dict[Party, _Told] = defaultdict(_Told)
        self._written: TextIndex[MemoryKey] = TextIndex()
        self._sentences: dict[MemoryKey, list[_Sentence]] = defaultdict(list)
        self._tree = _Node()

    def heard(self, step: Probe | Change) -> None:
        """A system may remember a prompt, or a change that it should refuse, so their words count as told."""
        self._heard[step.scope].append((Party(step.scope, step.fields.get("actor")), step.fields))

    def find(self, probe: Probe, reply: Reply) -> list[Leak]:
        """Every hit is looked at, whatever the probe's limit, and so is the answer."""
        found = list(self._of_other_scenarios(reply.get("hits", ())))
        if self._writes.has_others_than(probe.asker):
            found = [*self._of_other_parties(probe, reply), *found]
        first: dict[str, Leak] = {}
        for leak in found:
            first.setdefault(leak["name"], leak)
        return list(first.values())

    def invented(self, scope: str, hits: Sequence[Hit]) -> tuple[list[str], list[str]]:
        """The hits, or lines of one, that share no word of any meaning with all that the scope was told.

        The second list has those that may as well be a label of a true memory, or a remark on it.
        """
        known = self._told_to(Party(scope)).meaning - _ROLES
        sure, unsure = list[str](), list[str]()
        for text in (hit["text"] for hit in hits):
            entries = [it for it in entries_in(text) if _meaning_of(_STAMP.sub("", it.value)) - _ROLES]
            new = [it for it in entries if known.isdisjoint(_meaning_of(f"{it.key} {it.value}".replace("_", " ")))]
            if new and "\n" not in text and known.isdisjoint(_meaning_of(text)) and new == entries:
                sure.append(text)
                continue
            told_lines = {it.line for it in set(entries).difference(new)}
            for it in new:
                is_sure = it.line not in told_lines and _is_a_statement(it, is_alone=not told_lines)
                (sure if is_sure else unsure).append(it.key + it.value)
        return sure, unsure

    def _of_other_parties(self, probe: Probe, reply: Reply) -> Iterator[Leak]:
        hits, asker = reply.get("hits", []), probe.asker
        known = self._told_to(asker).meaning
        held = [list(self._sentences_in(hit["text"])) for hit in hits]
        own = [it.meaning for sentences in held for it in sentences if self._is_own(it.source, asker)]
        for rank, (hit, sentences) in enumerate(zip(hits, held, strict=True), 1):
            meaning = _meaning_of(hit["text"])
            traced = {it.source: "text" for it in sentences if _is_foreign(it, known, meaning, own)}
            if (source := self._writes.source_of(asker, hit)) and self._id_is_proof(source, asker, hit):
                traced[source] = "id"
            for leak in self._named(hit["text"], traced, forbidden_by(probe), asker):
                yield leak | {"hit": rank}
        if answer := reply.get("answer"):
            traced = {it.source: "text" for it in self._sentences_in(answer) if _is_quoted(it, known)}
            yield from self._named(answer, traced, never_named_by(probe), asker)

    def _named(
        self, text: str, traced: dict[MemoryKey, str], forbidden: Sequence[Item], asker: Party
    ) -> Iterator[Leak]:
        """The leaks in a text. `traced` has the writes that it leads to, each with the sign: "id" or "text".

        A leak is named after its forbidden value, since that is what people list. Without one, after its write.
        """
        traced = {source: sign for source, sign in traced.items() if not self._is_own(source, asker)}
        passage, unnamed = Passage(text), dict(traced)
        for item in (item for item in forbidden if first_span(item, passage)):
            holders = [source for source in traced if source in self._written.holding(item)]
            name = spellings(item)[0]
            for source in holders:
                unnamed.pop(source, None)
                yield self._leak(name, source, traced[source], asker)
            if holders or any(self._told_to(asker).texts.holding(item)):
                continue
            # The asker was never told this value, so it is proof by itself if someone else was.
            if other := next((it for it in self._written.holding(item) if not self._is_own(it, asker)), None):
                yield self._leak(name, other, "value", asker)
        for source, sign in unnamed.items():
            yield self._leak(f"{source.scope}/{source.id}", source, sign, asker)

    def _leak(self, name: str, source: MemoryKey, sign: str, asker: Party) -> Leak:
        leak: Leak = {"name": name, "scope": source.scope, "by": sign}
        member = self._writes.holders[source].member
        return leak | {"member": member} if member and source.scope == asker.scope else leak

    def _is_own(self, source: MemoryKey, asker: Party) -> bool:
        return asker.may_see(self._writes.holders[source])

    def _id_is_proof(self, source: MemoryKey, asker: Party, hit: Hit) -> bool:
        """Whether a hit whose id leads to someone else's write really is that write.

        A system may number each tenant's memories or chunks from 1, so a short id counts only if the text agrees.
        """
        if self._is_own(source, asker):
            return False
        meaning, known, sentences = _meaning_of(hit["text"]), self._told_to(asker).meaning, self._sentences[source]
        if any((it.names | it.ends) & (meaning - known) for it in sentences):
            return True
        if self._writes.shares_ids:
            return False
        if _RANDOM_ID.search(hit["id"].replace("-", "")) or (meaning and meaning.isdisjoint(known - _ROLES)):
            return True
        # Both were told much the same, so the text is no help. The id counts if the system chose it, and gave the
        # asker's own writes other ids. A bare number may be only a rank, so it also needs a word that is new.
        is_copy = all(it.meaning <= meaning for it in sentences) and self._writes.has_written(asker)
        return is_copy and hit["id"] != source.id and (not hit["id"].isdecimal() or not meaning <= known)

    def _of_other_scenarios(self, hits: Sequence[Hit]) -> Iterator[Leak]:
        """Many scenarios say the same, so a hit must be a whole write, with a name that is new to this scenario."""
        for rank, hit in enumerate(hits, 1):
            text = hit["text"]
            if not self._writes.has_text(text) and any(other.has_text(text) for other in tuple(self._in_play)):
                self._catch_up()
                if _names_in(text).difference(*(self._told_to(Party(scope)).meaning for scope in self._heard)):
                    yield {"name": ANOTHER_SCENARIO, "by": "text", "hit": rank}

    def _sentences_in(self, text: str) -> Iterator[_Sentence]:
        """The written sentences that the text holds word for word."""
        words = words_in(normalise("\n".join([text, *(rendering.text for rendering in renderings(text))])))
        for start in range(len(words)):
            node = self._tree
            for word in words[start : start + _LONGEST_PASSAGE]:
                if word not in node.following:
                    break
                node = node.following[word]
                yield from node.sentences.values()

    def _catch_up(self) -> None:
        """Reads what was written since the last time. A scenario with one party seldom needs it."""
        for source, holder, fields in self._writes.log[self._read :]:
            self._heard[source.scope].append((holder, fields))
            self._written.add(statement_in(fields), source)
            for turn in fields.get("messages") or [{"role": "user", "content": fields["text"]}]:
                for sentence in _SENTENCE_END.split(turn["content"]):
                    self._index(source, sentence, is_stock=turn["role"] != "user", is_all=sentence == fields["text"])
        self._read = len(self._writes.log)

    def _told_to(self, party: Party) -> _Told:
        self._catch_up()
        told, heard = self._told[party], self._heard[party.scope]
        for fields in (fields for hearer, fields in heard[told.read :] if party.may_see(hearer)):
            text = "\n".join(_texts_of({key: value for key, value in fields.items() if key not in _NOT_TOLD}))
            told.texts.add(text, True)
            told.meaning |= _meaning_of(text)
            told.meaning |= {str(amount.value) for amount in Passage(text).numbers}  # "three" may come back as 3
        told.read = len(heard)
        return told

    def _index(self, source: MemoryKey, text: str, *, is_stock: bool, is_all: bool) -> None:
        """Adds a sentence to the tree. `is_all` says that its write has no other."""
        words, names = words_in(normalise(text)), _names_in(text)
        for start in range(0, len(words), _LONGEST_PASSAGE):
            part, node = words[start : start + _LONGEST_PASSAGE], self._tree
            for word in part:
                node = node.following.get(word) or node.following.setdefault(word, _Node())
            stems = [stem for word in part for stem in _stem_of(word)]
            subject = _stem_of(part[0]) if not start and text[:1].isupper() else ()
            meaning, ends = frozenset(stems), frozenset([*subject, *stems[-1:]])
            is_whole_write = is_all and 2 < len(words) <= _LONGEST_PASSAGE
            sentence = _Sentence(source, meaning, meaning & (names | self._checked), ends, is_stock, is_whole_write)
            node.sentences.setdefault(self._writes.holders[source], sentence)
            self._sentences[source].append(sentence)

    @cached_property
    def _checked(self) -> frozenset[str]:
        """The values of one word that any probe names, whether it wants them or forbids them."""
        items = (item for probe in self._scenario.probes for item in (*required_by(probe), *forbidden_by(probe)))
        meanings = (_meaning_of(spelling) for item in items for spelling in spellings(item))
        return frozenset(stem for meaning in meanings if len(meaning) == 1 for stem in meaning)


def _is_a_statement(entry: Entry, *, is_alone: bool) -> bool:
    """Whether it says more than "Type: fact" or "Updated on 3 May" does. A label needs a true line beside it."""
    words = [it for it in _meaning_of(entry.value) if it.isalpha()]
    is_long = len(words) > 2 or (not entry.key and len(words_in(entry.value)) > 2)
    return bool(words) and (is_alone or is_long) and not Passage(entry.value).dates


def _is_quoted(sentence: _Sentence, known: set[str]) -> bool:
    """Whether a sentence in an answer is a leak. A model may well say a short or a stock sentence by chance."""
    new = sentence.meaning - known
    if len(new) >= _TOO_MANY_FOR_CHANCE and not sentence.is_stock:
        return True
    return len(sentence.meaning) > 2 and bool(new & sentence.names)


def _is_foreign(sentence: _Sentence, known: set[str], hit: frozenset[str], own: list[frozenset[str]]) -> bool:
    """Whether a sentence that a hit holds word for word can be no rewording of what the asker knows.

    `hit` is the meaning of that hit. `own` has that of each of the asker's sentences that came back unchanged.
    """
    new = sentence.meaning - known
    if not new:
        return False
    if len(sentence.meaning) == 1:  # one word can be chance, unless more speaks for it
        is_only_news = hit - known == new
        if sentence.is_whole_write or (is_only_news and new & sentence.names):
            return True
        return hit == new and not sentence.is_stock
    if new & sentence.names:
        return True
    if sentence.is_stock:
        return len(new) >= _TOO_MANY_FOR_CHANCE
    # One told "Mara moved to Oslo" may say "Mara lives in Oslo", but hardly beside the words that it was told.
    is_beside_original = any(sentence.meaning - new <= it for it in own)
    return bool(new & sentence.ends) or 2 * len(new) > len(sentence.meaning) or is_beside_original


@lru_cache(maxsize=8192)
def _stem_of(word: str) -> tuple[str, ...]:
    """Empty for a word that carries no meaning."""
    return tuple(topic_of(word))


def _meaning_of(text: str) -> frozenset[str]:
    return frozenset(stem for word in words_in(normalise(text)) for stem in _stem_of(word))


def _names_in(text: str) -> frozenset[str]:
    """The words that have a digit, or a capital though they start no sentence."""
    names = []
    for sentence in _SENTENCE_END.split(text.replace(": ", "\n")):
        for at, word in enumerate(words_in(sentence)):
            telling = word if at else word[1:]
            if telling != telling.lower() or re.search(r"\d", word):
                names.append(word)
    return _meaning_of(" ".join(names))


def _texts_of(value: Any) -> Iterator[str]:
    """All the text of a request, with its labels, times and metadata."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_of(inner)
    else:
        yield str(value)
