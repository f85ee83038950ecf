"""Turns what a memory owes into a probe's `expect`."""

from typing import Any

from harness.explore.correct_memory import Ban, Owed
from harness.explore.vocabulary import Value

# A correct memory may name these values as past, untrue or someone else's. Any other forbidden one must be nowhere.
_MAY_BE_NAMED: tuple[Ban, ...] = ("superseded", "denied", "misheard")


def expectations(owed: Owed) -> dict[str, Any]:
    untrue = [_sought(value) for value, ban in owed.forbidden.items() if ban in _MAY_BE_NAMED]
    required = [_sought(value) for value in owed.required]
    uses_current = bool(untrue) or owed.is_affirmed
    return present(
        mustContain=not uses_current and [item for place, item in enumerate(required) if item not in required[:place]],
        current=uses_current and present(**{"is": required and required[0], "was": untrue}),
        mustNotContain=[str(value) for value, ban in owed.forbidden.items() if ban not in _MAY_BE_NAMED],
        order=owed.is_ordered and list(map(str, owed.required)),
        hitCount=owed.is_single and 1,
        attributedTo=owed.entity,
    )


def present(**fields: Any) -> dict[str, Any]:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value}


def _sought(value: Value) -> str | dict[str, list[str]]:
    """What a check looks for in a reply."""
    if isinstance(value, str):
        return value
    return {"anyOf": list(value.signs)} if value.signs[1:] else value.signs[0]
