"""A scenario as the runner sees it: checked, with every default and carried-over field filled in."""

from dataclasses import dataclass
from datetime import timezone
from typing import Any, assert_never

from harness.core.documents import Fixture, Kind

MAIN_SCOPE = "main"


@dataclass(frozen=True, slots=True)
class Change:
    """A write, an update or a delete."""

    line: int
    op: str
    scope: str
    fields: dict[str, Any]  # as sent; but an `expires` that is a number counts seconds from the moment of sending
    previous: dict[str, Any] | None = None  # the memory's fields before an update or a delete
    keeps_expiry: bool = False  # `expires` was carried over, so a duration still counts from when it was first sent
    expiry_zone: timezone | None = None  # set where a duration came with `ago` or an offset


@dataclass(frozen=True, slots=True)
class Probe:
    line: int
    id: str
    scope: str
    fields: dict[str, Any]
    expect: dict[str, Any]  # empty for a probe that is only a measurement
    cuts_hits: bool
    from_hits: bool
    relevant: list[str] | None
    is_presence: bool = False  # it shows a value that another probe forbids


@dataclass(frozen=True, slots=True)
class Wait:
    line: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Filler:
    line: int
    count: int


@dataclass(frozen=True, slots=True)
class Together:
    line: int
    writes: tuple[Change, ...]


@dataclass(frozen=True, slots=True)
class Action:
    line: int
    name: str


Step = Change | Probe | Wait | Filler | Together | Action


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    file: str
    line: int
    shares_file: bool
    category: str
    kind: Kind
    description: str | None
    tags: tuple[str, ...]
    requires: tuple[str, ...]  # the author's features and the implied ones
    entities: tuple[str, ...]  # sorted, so that their order says nothing
    thresholds: dict[str, Any] | None
    steps: tuple[Step, ...]
    digest: str
    never_present: tuple[str, ...] = ()  # the forbidden values that the author says no probe can show
    is_bundled: bool = False
    untagged_digest: str | None = None  # the digest that it would have without its `tags`, if it has any

    @property
    def probes(self) -> list[Probe]:
        return [step for step in self.steps if isinstance(step, Probe)]

    @property
    def actions(self) -> list[str]:
        return [step.name for step in self.steps if isinstance(step, Action)]

    @property
    def scopes(self) -> list[str]:
        named = [change.scope for change in changes_in(self.steps)] + [probe.scope for probe in self.probes]
        uses_main = any(isinstance(step, Filler | Action) for step in self.steps)
        return list(dict.fromkeys([*named, *([MAIN_SCOPE] if uses_main else [])]))

    def fixture(self, fixture_id: str) -> Fixture:
        return {"id": fixture_id, "category": self.category, "kind": self.kind}


def changes_in(steps: tuple[Step, ...]) -> list[Change]:
    """Every write, update and delete, those under `together` included."""
    found: list[Change] = []
    for step in steps:
        match step:
            case Change():
                found.append(step)
            case Together():
                found += step.writes
            case Probe() | Wait() | Filler() | Action():
                pass
            case _:
                assert_never(step)
    return found
