"""What the doctor has to say about one check."""

from dataclasses import dataclass
from typing import Literal

from harness.core.verdict import Verdict
from harness.doctor.transcript import Exchange


@dataclass(frozen=True)
class Observation:
    check: str
    verdict: Verdict | Literal["skipped", "note"]
    summary: str
    fix: str | None = None
    detail: str | None = None
    exchanges: tuple[Exchange, ...] = ()
