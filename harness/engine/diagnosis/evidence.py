"""All that is known about a failed probe, as plain facts. None always means that it could not be seen."""

from dataclasses import dataclass

from harness.contract.items import Item


@dataclass(frozen=True, kw_only=True)
class Origin:
    """What the scenario did with a value before the probe."""

    written: tuple[int, ...] = ()  # the steps that wrote it to the probe's scope
    elsewhere: tuple[tuple[int, str], ...] = ()  # the steps that wrote it to another scope, each with that scope
    is_traced_elsewhere: bool = False  # a hit's id leads to another scope's memory of it
    kept: int = 0  # how many different memories of the probe's scope still have it in their text
    may_be_gone: bool = False  # some step gave the system a reason to drop it
    is_refiled: bool = False  # its last edit kept the text, and changed where or when it holds


@dataclass(frozen=True, kw_only=True)
class Suspect:
    """A value on which a check failed: one that is required and absent, or forbidden and present."""

    value: Item
    is_wanted: bool
    is_claim: bool = False  # it is one of `current`, so it counts only where it is stated as true now
    origin: Origin = Origin()
    is_in_prompt: bool = False
    shown_at: int | None = None  # the step of an earlier probe of the scope that showed it
    listed: bool | None = None
    is_listed_as_past: bool = False  # the list names it, but only as history
    list_caveat: str | None = None  # a sentence on why it is not simply listed, though the list names it
    in_hits: bool | None = None  # in those that the probe's limit lets through
    rank: int | None = None  # of the first hit that has it, from 1, whatever the limit
    in_answer: bool | None = None  # None unless the check read an answer in prose


@dataclass(frozen=True, kw_only=True)
class Case:
    failed_checks: tuple[str, ...]
    suspects: tuple[Suspect, ...] = ()
    is_empty: bool = False  # nothing came back at all
    is_full: bool = False  # as many hits came back as were asked for
    hit_fields: frozenset[str] = frozenset()  # those that any hit has
    passed_later: bool | None = None
    waited: float = 0  # seconds before the second look
    # Why a kind of evidence is missing or incomplete, each as a sentence.
    list_gap: str | None = None
    hits_gap: str | None = None
    second_look_gap: str | None = None
