"""LongMemEval: one question for each history of chats between a user and an assistant."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from harness.contract.matching import normalise
from harness.core.errors import ContractError
from harness.importer.benchmark import History, LeftOut, Question, Write
from harness.importer.gold import expectation
from harness.importer.records import records
from harness.importer.vocabulary import Vocabulary

CREDIT = "LongMemEval (Wu et al., 2024)"

# A probe has no way to tell a system what day it is.
_FROM_TODAY = re.compile(
    r"\b(?:ago|yesterday|today|(?:have|has) passed since|how long have|(?:last|past|this) "
    r"(?:\w+ )?(?:(?:day|week|weekend|month|year)s?|\w+day))\b"
)
# A count of days is accepted with or without its last day.
_EITHER_COUNT = re.compile(r"([0-9]{1,9}) days?\. ([0-9]{1,9}) days? \(.*\) is also acceptable\.?")


class _Turn(BaseModel):
    role: str
    content: str


class _Record(BaseModel):
    question_id: str
    question_type: str
    question: str
    answer: str | int | float | None = None
    haystack_dates: list[str]
    haystack_sessions: list[list[_Turn]]


def read(path: Path) -> Iterator[History]:
    for place, record in records(path, _Record):
        if len(record.haystack_dates) != len(record.haystack_sessions):
            raise ContractError(f"{place}: haystack_dates and haystack_sessions differ in length")
        times = [_time(text, place) for text in record.haystack_dates]
        writes = [
            Write(turn.content.strip(), speaker=turn.role, at=at)
            for at, session in sorted(zip(times, record.haystack_sessions, strict=True), key=lambda pair: pair[0])
            for turn in session
            if normalise(turn.content)
        ]
        question = Question(
            record.question_id, "question", record.question, str(record.answer), _expect(record, writes)
        )
        yield History(
            name=record.question_id,
            description=f"{len(times)} chat sessions, then one question.",
            steps=[*writes, question],
            tags=[record.question_type],
        )


def _expect(record: _Record, writes: list[Write]) -> dict[str, Any] | LeftOut:
    if record.question_id.endswith("_abs") or record.answer is None:
        return LeftOut.NO_ANSWER
    if _FROM_TODAY.search(normalise(record.question)):
        return LeftOut.NEEDS_TODAY
    if either := _EITHER_COUNT.fullmatch(str(record.answer).strip()):
        return {"mustContain": [{"anyOf": [{"number": int(count)} for count in either.groups()]}]}
    return expectation(record.question, str(record.answer), Vocabulary(write.utterance for write in writes))


def _time(text: str, place: str) -> str:
    try:
        without_weekday = re.sub(r" \(\w+\)", "", text.strip())
        return datetime.strptime(f"{without_weekday} Z", "%Y/%m/%d %H:%M %z").isoformat()
    except ValueError:
        raise ContractError(f"{place}: '{text}' is not a time like '2023/05/30 (Tue) 23:17'") from None
