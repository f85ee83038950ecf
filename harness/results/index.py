"""Finds what counts in a journal, and where each trial lies, without keeping the trials."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

from harness.core.display import compact_json
from harness.core.errors import ContractError
from harness.core.trial import Trial
from harness.results.journal import Leftover, read_journal, track_namespace
from harness.results.journal_format import Ended, Gated, Plan, Played

NEVER_ENDED = "the run was killed, or is still going"


class Place(NamedTuple):
    journal: Path
    offset: int
    ends_with_trial: bool  # so that the trial's text can be cut out of the line


@dataclass
class Index:
    plan: Plan
    end: Ended | None
    places: dict[tuple[str, int], Place]  # by scenario and trial number
    leftovers: dict[str, Leftover]
    gate: Gated | None = None
    extra: dict[str, list[Place]] = field(default_factory=dict)  # the gate's extra trials, by scenario

    @property
    def stopped(self) -> str | None:
        """Why the run is incomplete, if it is."""
        if self.end is None:
            return NEVER_ENDED
        if self.end["stopped"]:
            return self.end["stopped"]
        planned = len(self.plan["scenarios"]) * self.plan["run"]["repeat"]
        return "trials are missing from the journal" if len(self.places) < planned else None


def index_journal(journal: Path, *, is_ours: bool = False) -> Index:
    plan: Plan | None = None
    end: Ended | None = None
    gate: Gated | None = None
    found: dict[tuple[str, str, int], Place] = {}
    leftovers: dict[str, Leftover] = {}
    for offset, record in read_journal(journal, is_ours=is_ours):
        if record["type"] == "trial":
            place = Place(journal, offset, next(reversed(record.keys())) == "trial")
            found[record["scenario"], record["digest"], record["number"]] = place
        elif record["type"] == "plan":
            plan, end = record, None
        elif record["type"] == "end":
            end = record
        elif record["type"] == "gate":
            gate = record
        else:
            track_namespace(leftovers, record)
    if plan is None:
        raise ContractError(f"{journal}: the run ended before it had planned anything")
    places = {
        (planned["id"], number): found[key]
        for planned in plan["scenarios"]
        for number in range(1, plan["run"]["repeat"] + 1)
        if (key := (planned["id"], planned["digest"], number)) in found
    }
    extra: dict[str, list[Place]] = {}
    for planned in plan["scenarios"]:
        number = plan["run"]["repeat"] + 1
        while (key := (planned["id"], planned["digest"], number)) in found:
            extra.setdefault(planned["id"], []).append(found[key])
            number += 1
    return Index(plan, end, places, leftovers, gate, extra)


class TrialReader:
    """Reads trials by place. Each journal stays open until the block ends."""

    def __init__(self) -> None:
        self._files: dict[Path, BinaryIO] = {}

    def __enter__(self) -> "TrialReader":
        return self

    def __exit__(self, *_: object) -> None:
        for file in self._files.values():
            file.close()

    def line(self, place: Place) -> str:
        journal, offset, _ = place
        if journal not in self._files:
            self._files[journal] = journal.open("rb")
        file = self._files[journal]
        file.seek(offset)
        return file.readline().decode("utf-8").removeprefix("\ufeff")

    def trial(self, place: Place) -> Trial:
        played: Played = json.loads(self.line(place))
        return played["trial"]

    def trial_json(self, place: Place) -> str:
        """Copying the text is many times quicker than parsing it and writing it again."""
        text = self.line(place).partition('"trial":')[2].strip().removesuffix("}")
        return text if place.ends_with_trial and text and text.isascii() else compact_json(self.trial(place))
