"""Reads the four public benchmarks into one shape: histories of writes and questions."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from harness.contract.errors import ContractError
from harness.contract.items import Item
from harness.parsing.json_records import checked, records
from harness.parsing.user_files import read_text
from harness.text.matching import normalise, occurrences
from harness.text.passage import Passage
from harness.tools.importer.gold import (
    FILLER,
    Expectation,
    LeftOut,
    Vocabulary,
    any_of,
    expectation,
    holds_all,
    inflection_key,
    unless_guessable,
    words_of,
)

_LIMIT = 10


@dataclass(frozen=True)
class Write:
    text: str
    id: str | None = None
    speaker: str | None = None
    at: str | None = None

    @property
    def utterance(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True)
class Question:
    key: str  # the benchmark's name for it, which --exclude goes by
    id: str
    prompt: str
    gold: str
    expect: Expectation
    # Always set. Left to its default, a probe asks for the whole history, which holds every answer.
    limit: int = _LIMIT
    relevant: list[str] = field(default_factory=list)
    rivals: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class History:
    name: str
    description: str
    steps: list[Write | Question]
    tags: list[str] = field(default_factory=list)

    @property
    def writes(self) -> list[Write]:
        return [step for step in self.steps if isinstance(step, Write)]

    @property
    def questions(self) -> list[Question]:
        return [step for step in self.steps if isinstance(step, Question)]


class Benchmark(NamedTuple):
    read: Callable[[Path], Iterator[History]]
    credit: str


def _time(text: str, layout: str, example: str, place: str) -> str:
    """The time in ISO 8601, taken as UTC. A weekday in brackets is ignored."""
    try:
        without_weekday = re.sub(r" \(\w+\)", "", text.strip())
        return datetime.strptime(f"{without_weekday} Z", f"{layout} %z").isoformat()
    except ValueError:
        raise ContractError(f"{place}: '{text}' is not a time like '{example}'") from None


# bAbI: short stories, with questions between their statements.


_STORY_LINE = re.compile(r"([0-9]{1,9}) +(\S.*)")
_MOVE = re.compile(r"(\w+) (?:moved|went|went back|journeyed|travelled) to the (\w+)\.")
_WHERE = re.compile(r"Where is (\w+)\?")


@dataclass
class _Told:
    """What a story has stated so far, kept up to date so that no question has to read the story again."""

    ids: set[str] = field(default_factory=set)
    visited: dict[str, set[str]] = field(default_factory=dict)  # by person
    latest: dict[str, str] = field(default_factory=dict)

    def add(self, text: str, memory: str) -> None:
        self.ids.add(memory)
        if move := _MOVE.fullmatch(text):
            self.visited.setdefault(move[1], set()).add(move[2])
            self.latest[move[1]] = move[2]


def _read_babi(path: Path) -> Iterator[History]:
    task = re.sub(r"_.*?(_(?:train|valid|test))?$", r"\1", path.stem).replace("_", "-")
    for number, lines in enumerate(_stories(path), 1):
        name = f"{task}-{number:04}"
        steps: list[Write | Question] = []
        told = _Told()
        for line, (text, *answer) in enumerate(lines, 1):
            if answer:
                steps.append(_babi_question(name, line, text, answer, told))
            else:
                steps.append(Write(text, f"line-{line}"))
                told.add(text, f"line-{line}")
        yield History(name, f"Story {number} of {path.name}.", steps)


def _stories(path: Path) -> Iterator[list[list[str]]]:
    story: list[list[str]] = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        match = _STORY_LINE.fullmatch(line.strip())
        if not match:
            raise ContractError(
                f"{path}:{number}: expected a number and a sentence, as in '1 Ines went to the garden.'"
            )
        if int(match[1]) == 1 and story:
            yield story
            story = []
        if int(match[1]) != len(story) + 1:
            raise ContractError(f"{path}:{number}: line {match[1]} of a story cannot follow line {len(story)}")
        fields = [part.strip() for part in match[2].split("\t")]
        if len(fields) == 1 and "?" in line:
            raise ContractError(f"{path}:{number}: a question needs a tab, then its answer")
        story.append(fields)
    if story:
        yield story


def _babi_question(story: str, line: int, prompt: str, answer: list[str], told: _Told) -> Question:
    gold, supports = answer[0], [f"line-{each}" for each in " ".join(answer[1:]).split()]
    expect: Expectation = expectation(prompt, gold, Vocabulary(()))
    if re.fullmatch(r"[nsew](?:,[nsew])+", gold):
        expect = LeftOut.FREE_TEXT  # a path, in which order matters and "n" stands for "north"
    stale, others = _wrong_places(prompt, gold, told)
    if isinstance(expect, dict) and stale:
        expect["mustNotContain"] = stale
    return Question(
        key=f"{story}#line-{line}",
        id=f"line-{line}",
        prompt=prompt,
        gold=gold,
        expect=expect,
        # A story has so few places and people that ten hits would name them all.
        limit=max(1, len(supports)),
        relevant=supports if told.ids.issuperset(supports) else [],
        rivals=others,
    )


def _wrong_places(prompt: str, gold: str, told: _Told) -> tuple[list[str], list[str]]:
    """Where the person was earlier, and the story's other places, which are the answer's rivals."""
    asked, places = _WHERE.fullmatch(prompt), {place for each in told.visited.values() for place in each}
    # Where pronouns carry the last move, the supporting lines may name an earlier place.
    earlier = told.visited[asked[1]] - {gold} if asked and told.latest.get(asked[1]) == gold else set()
    others = places - earlier - {gold} if gold in places else set()
    return sorted(earlier), sorted(place for place in others if not _appears(place, prompt))


# FactConsolidation: a numbered list of facts, in which a later one overrules an earlier.


_FACT = re.compile(r"([0-9]{1,9})\. +(\S.*)")


class _FactMetadata(BaseModel):
    source: str | None = None
    qa_pair_ids: list[str] | None = None


class _FactRow(BaseModel):
    context: str
    questions: list[str]
    answers: list[list[str] | str]
    metadata: _FactMetadata = _FactMetadata()


def _read_factconsolidation(path: Path) -> Iterator[History]:
    for index, (place, row) in enumerate(records(path, _FactRow)):
        name = (row.metadata.source or f"row-{index}").removeprefix("factconsolidation_")
        keys = row.metadata.qa_pair_ids or [f"{name}_no{number}" for number in range(len(row.questions))]
        if not len(row.questions) == len(row.answers) == len(keys):
            raise ContractError(f"{place}: its lists of questions, answers and ids differ in length")
        facts = _facts(row.context, place)
        questions = []
        for number, (key, prompt, answer) in enumerate(zip(keys, row.questions, row.answers, strict=True)):
            golds = [gold for gold in ([answer] if isinstance(answer, str) else answer) if normalise(gold)]
            # Other facts rightly name the stale value, and by chance the right one, so only the top hit is scored.
            questions.append(
                Question(key, f"q{number}", prompt, " / ".join(golds), _expect_newest(prompt, golds, facts), 1)
            )
        yield History(name, f"{len(facts)} facts, oldest first, then questions.", [*map(Write, facts), *questions])


def _facts(context: str, place: str) -> list[str]:
    lines = [line.strip() for line in context.strip().split("\n") if line.strip()]
    if lines and not _FACT.fullmatch(lines[0]):
        del lines[0]  # the heading
    numbered = []
    for line in lines:
        if not (match := _FACT.fullmatch(line)):
            raise ContractError(f"{place}: '{line[:60]}' in its context is not a numbered fact")
        numbered.append((int(match[1]), match[2]))
    return [fact for _, fact in sorted(numbered)]


def _expect_newest(prompt: str, golds: list[str], facts: list[str]) -> Expectation:
    if not golds:
        return LeftOut.NO_ANSWER
    if any(_appears(gold, prompt) for gold in golds):
        return LeftOut.IN_QUESTION
    answer = any_of(golds)
    if opening := _opening(prompt, golds, facts):
        *older, newest = (fact.removeprefix(opening).removesuffix(".") for fact in facts if fact.startswith(opening))
        if newest not in golds:
            return LeftOut.CONTRADICTED
        # A right answer may repeat the question or the newest fact, so nothing in those can be forbidden.
        if stale := [old for old in dict.fromkeys(older) if not _appears(old, " | ".join([prompt, opening, *golds]))]:
            return {"current": {"is": answer, "was": stale}}
    return {"mustContain": [answer]}


def _opening(prompt: str, golds: list[str], facts: list[str]) -> str | None:
    """The words before the gold answer in the fact that the question asks about. The data does not say which."""
    asked = _key_words(prompt)
    endings = [f" {gold}." for gold in golds]
    openings = sorted({fact[: 1 - len(end)] for fact in facts for end in endings if fact.endswith(end)})
    # The question must have every name of the opening, and either two of its key words or its first word.
    about = [each for each in openings if _key_words(" ".join(re.findall(r"\b[A-Z]\S*", each[1:]))) <= asked]
    about = [each for each in about if len(_key_words(each) & asked) >= 2 or _key_words(each.partition(" ")[0]) & asked]
    return max(about, key=lambda each: (len(_key_words(each) & asked), -len(each)), default=None)


def _key_words(text: str) -> set[tuple[str, str]]:
    return {inflection_key(word) for word in words_of(text) if word not in FILLER}


def _appears(value: str, text: str) -> bool:
    return any(occurrences(normalise(value), normalise(text)))


# LoCoMo: long conversations between two people, each followed by its questions.


_CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop", 5: "adversarial"}


class _DialogueTurn(BaseModel):
    speaker: str
    dia_id: str
    text: str
    blip_caption: str | None = None


class _Session(BaseModel):
    turns: list[_DialogueTurn]
    date_time: str


class _LocomoQuestion(BaseModel):
    question: str
    answer: str | int | float | None = None
    evidence: list[str] = []
    category: int


class _Sample(BaseModel):
    sample_id: str | None = None
    conversation: dict[str, Any]
    qa: list[_LocomoQuestion]


def _read_locomo(path: Path) -> Iterator[History]:
    for index, (place, sample) in enumerate(records(path, _Sample)):
        writes = list(_locomo_writes(sample.conversation, place))
        speakers = " and ".join(dict.fromkeys(write.speaker for write in writes if write.speaker))
        yield History(
            name=sample.sample_id or f"conversation-{index}",
            description=f"A conversation between {speakers}, then questions about it.",
            steps=[*writes, *_locomo_questions(index, sample.qa, writes)],
        )


def _locomo_writes(conversation: dict[str, Any], place: str) -> Iterator[Write]:
    # Some dates have no session, so the sessions lead.
    keys = [key for key in conversation if re.fullmatch(r"session_[0-9]{1,9}", key)]
    for key in sorted(keys, key=lambda key: int(key.partition("_")[2])):
        fields = {"turns": conversation[key], "date_time": conversation.get(f"{key}_date_time")}
        session = checked(fields, _Session, f"{place}: {key}")
        at = _time(session.date_time, "%I:%M %p on %d %B, %Y", "1:56 pm on 8 May, 2023", f"{place}: {key}_date_time")
        for turn in session.turns:
            # Some questions are about a photo, which only its caption describes.
            text = f"{turn.text} [Shares {turn.blip_caption}.]" if turn.blip_caption else turn.text
            if normalise(text):
                yield Write(text.strip(), _turn_id(turn.dia_id), turn.speaker, at)


def _turn_id(dialogue_id: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", dialogue_id.lower()))


def _locomo_questions(index: int, rows: list[_LocomoQuestion], writes: list[Write]) -> Iterator[Question]:
    vocabulary = Vocabulary(write.utterance for write in writes)
    ids = {write.id for write in writes}
    asked: set[str] = set()
    for number, row in enumerate(rows):
        gold, prompt = "" if row.answer is None else str(row.answer), normalise(row.question)
        expect: Expectation = LeftOut.NO_ANSWER
        if row.answer is not None:
            expect = LeftOut.REPEAT if prompt in asked else expectation(row.question, gold, vocabulary)
            asked.add(prompt)
        evidence = list(
            dict.fromkeys(_turn_id(each) for entry in row.evidence for each in re.findall(r"[^\s;,]+", entry))
        )
        yield Question(
            key=f"locomo_{index}_qa{number}",
            id=f"qa{number}-{_CATEGORIES.get(row.category, 'other')}",
            prompt=row.question,
            gold=gold,
            expect=expect,
            # Part of the evidence would make recall look easier than it is.
            relevant=evidence if ids.issuperset(evidence) else [],
        )


# LongMemEval: one question for each history of chats between a user and an assistant.


# A probe has no way to tell a system what day it is.
_FROM_TODAY = re.compile(
    r"\b(?:ago|yesterday|today|(?:have|has) passed since|how long have|(?:last|past|this) "
    r"(?:\w+ )?(?:(?:day|week|weekend|month|year)s?|\w+day))\b"
)
# A count of days is accepted with or without its last day.
_EITHER_COUNT = re.compile(r"([0-9]{1,9}) days?\. ([0-9]{1,9}) days? \(.*\) is also acceptable\.?")


class _ChatTurn(BaseModel):
    role: str
    content: str
    has_answer: bool | None = None


class _Haystack(BaseModel):
    question_id: str
    question_type: str
    question: str
    answer: str | int | float | None = None
    haystack_dates: list[str]
    haystack_sessions: list[list[_ChatTurn]]


def _read_longmemeval(path: Path) -> Iterator[History]:
    for place, record in records(path, _Haystack):
        if len(record.haystack_dates) != len(record.haystack_sessions):
            raise ContractError(f"{place}: haystack_dates and haystack_sessions differ in length")
        times = [_time(text, "%Y/%m/%d %H:%M", "2023/05/30 (Tue) 23:17", place) for text in record.haystack_dates]
        sessions = sorted(zip(times, record.haystack_sessions, strict=True), key=lambda pair: pair[0])
        turns = [(at, turn) for at, session in sessions for turn in session if normalise(turn.content)]
        # Only the turns that hold the answer get an id, which `relevant` names them by.
        writes = [
            Write(turn.content.strip(), f"turn-{number}" if turn.has_answer else None, turn.role, at)
            for number, (at, turn) in enumerate(turns, 1)
        ]
        expect = _longmemeval_expect(record, writes)
        if isinstance(expect, dict) and _passes_without_the_fact(expect["mustContain"], writes):
            expect = LeftOut.WITHOUT_THE_FACT
        relevant = [write.id for write in writes if write.id]
        question = Question(
            record.question_id, "question", record.question, str(record.answer), expect, _LIMIT, relevant
        )
        yield History(
            name=record.question_id,
            description=f"{len(times)} chat sessions, then one question.",
            steps=[*writes, question],
            tags=[record.question_type],
        )


def _longmemeval_expect(record: _Haystack, writes: list[Write]) -> Expectation:
    if record.question_id.endswith("_abs") or record.answer is None:
        return LeftOut.NO_ANSWER
    if _FROM_TODAY.search(normalise(record.question)):
        return LeftOut.NEEDS_TODAY
    vocabulary = Vocabulary(write.utterance for write in writes)
    if either := _EITHER_COUNT.fullmatch(str(record.answer).strip()):
        counts = any_of([{"number": int(count)} for count in either.groups()])
        return unless_guessable([counts], record.question, vocabulary)
    return expectation(record.question, str(record.answer), vocabulary)


def _passes_without_the_fact(items: list[Item], writes: list[Write]) -> bool:
    """Whether a system that ignores the question would pass on turns that are no evidence.

    In a short history a few chance mentions are enough, though they are too few to count as common.
    """
    others = [write.utterance for write in writes if not write.id]
    if len(others) == len(writes) <= _LIMIT:
        return False  # No turn is marked and all are returned, so the fact itself would be among them.
    replies = (Passage("\n".join(texts)) for texts in (others[:_LIMIT], others[-_LIMIT:]))
    return any(holds_all(reply, items) for reply in replies)


BENCHMARKS = {
    "babi": Benchmark(_read_babi, "bAbI (Weston et al., 2015; CC BY 3.0)"),
    "factconsolidation": Benchmark(
        _read_factconsolidation, "FactConsolidation, from MemoryAgentBench (Hu et al., 2025; MIT)"
    ),
    "locomo": Benchmark(_read_locomo, "LoCoMo (Maharana et al., 2024; CC BY-NC 4.0)"),
    "longmemeval": Benchmark(_read_longmemeval, "LongMemEval (Wu et al., 2024)"),
}
