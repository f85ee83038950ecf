"""A scenario as the runner sees it: checked, with every default and carried-over field filled in."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timezone
from typing import Any, NamedTuple, assert_never

from harness.contract.documents import Fixture, Kind
from harness.contract.items import Item
from harness.contract.protocol import ModelFault
from harness.contract.trial import Cost, cost_of_ops

MAIN_SCOPE = "main"


class Party(NamedTuple):
    """Who asks, or whose memory something is: one member of a tenant, or the whole tenant."""

    scope: str
    member: str | None = None

    def may_see(self, holder: "Party") -> bool:
        return self.scope == holder.scope and (not self.member or holder.member in (None, self.member))


class MemoryKey(NamedTuple):
    """Names one memory of a scenario. Two scopes may use the same id."""

    scope: str
    id: str


@dataclass(frozen=True, slots=True)
class Change:
    """A write, an update or a delete."""

    line: int
    op: str
    scope: str
    fields: dict[str, Any]  # as sent, except that a number in `expires` is seconds from the moment of sending
    previous: dict[str, Any] | None = None  # the memory's fields before an update or a delete
    keeps_expiry: bool = False  # `expires` was carried over, so a duration still counts from when it was first sent
    expiry_zone: timezone | None = None  # set where a duration came with `ago` or an offset
    is_refused: bool = False  # the system should turn it down, so later steps count on nothing of it
    owner: str | None = None  # the member whose private memory this is
    model_fault: ModelFault | None = None

    @property
    def key(self) -> MemoryKey:
        return MemoryKey(self.scope, self.fields["id"])

    @property
    def holder(self) -> Party:
        return Party(self.scope, self.owner)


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
    from_list: bool = False  # it reads the store, whose memories count as its hits. Its prompt may be empty
    rivals: tuple[Item, ...] = ()

    @property
    def asker(self) -> Party:
        return Party(self.scope, self.fields.get("actor"))


@dataclass(frozen=True, slots=True)
class Wait:
    line: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Filler:
    line: int
    count: int


@dataclass(frozen=True, slots=True)
class Action:
    line: int
    name: str


@dataclass(frozen=True, slots=True)
class Together:
    line: int
    changes: tuple[Change, ...]
    action: Action | None = None


@dataclass(frozen=True, slots=True)
class Erase:
    line: int
    scope: str
    actor: str | None  # None for the whole tenant
    memories: tuple[str, ...]  # the ids of those that must go, filler aside


Step = Change | Probe | Wait | Filler | Together | Action | Erase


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
    unlabelled_digest: str = ""  # of only what can change its verdict

    @property
    def probes(self) -> list[Probe]:
        return [step for step in self.steps if isinstance(step, Probe)]

    @property
    def actions(self) -> list[str]:
        steps = (step.action if isinstance(step, Together) else step for step in self.steps)
        return [step.name for step in steps if isinstance(step, Action)]

    @property
    def runs_alone(self) -> bool:
        """An action, such as a restart, or a failing model would disturb any scenario beside it."""
        return bool(self.actions) or "model-faults" in self.requires

    @property
    def erasures(self) -> list[Erase]:
        return [step for step in self.steps if isinstance(step, Erase)]

    @property
    def scopes(self) -> list[str]:
        steps: list[Change | Probe | Erase] = [*changes_in(self.steps), *self.probes, *self.erasures]
        named = [step.scope for step in steps]
        uses_main = self.actions or any(isinstance(step, Filler) for step in self.steps)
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
                found += step.changes
            case Probe() | Wait() | Filler() | Action() | Erase():
                pass
            case _:
                assert_never(step)
    return found


def deletes_last(changes: Iterable[Change]) -> list[Change]:
    """Changes that are sent together, in the order in which they take effect: a delete outlasts an update."""
    return sorted(changes, key=lambda change: change.op == "delete")


def closing_steps(scenario: Scenario) -> list[int]:
    """The numbers of the probes that can be asked again in a kept namespace: those after the last change or action.

    A wait counts as a change if a memory can expire in it.
    """
    can_expire = any("expires" in change.fields for change in changes_in(scenario.steps))
    closing: list[int] = []
    for number, step in enumerate(scenario.steps, 1):
        if isinstance(step, Probe):
            closing.append(number)
        elif can_expire or not isinstance(step, Wait):
            closing.clear()
    return closing


def cost_of(scenario: Scenario) -> Cost:
    """What one trial sends, if nothing goes wrong."""
    cost = cost_of_ops([change.op for change in changes_in(scenario.steps)])
    filler = sum(step.count for step in scenario.steps if isinstance(step, Filler))
    return {"writes": cost["writes"] + filler, "probes": sum(not probe.from_list for probe in scenario.probes)}


def forbidden_by(probe: Probe) -> list[Item]:
    return [*never_named_by(probe), *probe.expect.get("current", {}).get("was", ())]


def never_named_by(probe: Probe) -> list[Item]:
    """The values that a reply must not even mention."""
    return [*probe.expect.get("mustNotContain", ()), *probe.expect.get("nowhere", ())]


def required_by(probe: Probe) -> list[Item]:
    claim = probe.expect.get("current", {})
    stated = [claim["is"]] if "is" in claim else []
    return [*probe.expect.get("mustContain", ()), *probe.expect.get("order", ()), *stated]
