"""What capture is told of a probe."""

from dataclasses import dataclass

from harness.contract.items import Item


@dataclass(frozen=True, slots=True)
class Question:
    """All that capture may know of a probe. Nothing in it tells which answer is right."""

    prompt: str
    labels: tuple[str, ...] = ()  # sorted
    entities: tuple[str, ...] = ()  # sorted
    values: tuple[Item, ...] = ()  # of `current`, sorted
    sought: tuple[Item, ...] = ()  # all that any check looks for in the answer, sorted
    is_timeline: bool = False
    from_hits: bool = False
    limit: int | None = None  # only if the probe set it
    as_of: str | None = None
    now: str | None = None  # capture has no clock of its own
