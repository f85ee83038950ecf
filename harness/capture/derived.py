"""What capture gives for one field."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from harness.capture.claim import Claim


@dataclass(frozen=True, slots=True)
class ClaimSighting:
    """A claim as a report shows it."""

    claim: "Claim"
    decided: bool
    hit: int | None = None  # None for the answer


@dataclass(frozen=True, slots=True)
class Derived:
    """A field of `actual`, or None; and the rule that gave it, or why none did."""

    value: Any
    rule: str
    sightings: Sequence[ClaimSighting] = field(default=(), compare=False)
