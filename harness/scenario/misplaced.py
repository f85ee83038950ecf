"""Refuses a check, a step or a step's key that has slipped into a mapping that takes any key, such as `metadata`."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from harness.contract.checks import CHECKS
from harness.parsing.key_types import Section, as_list, keys_of
from harness.parsing.slips import entries_in, is_distinctive, last_entries, slipped, takes
from harness.parsing.yaml_documents import Document, Trail
from harness.scenario.scenario_format import AnyStep, Ask, Write


def refuse_misplaced(document: Document) -> None:
    """It runs before validation, so it assumes nothing about the document's shape."""
    steps = _Steps(document)
    for trail, section, fields in steps.all:
        for name, value in fields.items():
            if isinstance(value, dict) and name not in ("expect", "messages"):
                steps.check((*trail, name), value, section, fields)
            elif isinstance(value, dict) and "route" in value:
                steps.check((*trail, name, "route"), value["route"], section, fields)


class _Steps:
    def __init__(self, document: Document) -> None:
        self._document = document
        steps = document.value.get("steps") if isinstance(document.value, dict) else None
        self.all = list(_steps_in(steps, ("steps",)))

    def check(self, trail: Trail, mapping: Any, section: type[Section], fields: dict[str, Any]) -> None:
        """`fields` are those of the step that holds the mapping."""
        checks = CHECKS.keys() if section is Ask else set()
        # A step, or a check with a name that no user would choose, is refused anywhere in the mapping.
        for inner, key, value in entries_in(self._document, trail, mapping):
            is_check = key in checks and (key == "nowhere" or not key.islower())
            if is_check or self._is_step(inner, key, value):
                raise slipped(self._document, trail, inner, key)
        # A key with an everyday name, such as `order`, is refused only at the mapping's end, and if its value fits.
        for inner, key, value in last_entries(self._document, trail, mapping, keys_of(section).keys() | checks):
            is_check = _is_check(key, value) and (isinstance(value, list) or is_distinctive(key, _is_check))
            if (key in checks and is_check) or (key not in fields and self._is_field(section, fields, key, value)):
                raise slipped(self._document, trail, inner, key)

    def _is_step(self, trail: Trail, key: str, value: Any) -> bool:
        """`write: allowed` is data. With the fields of a write, or after a dash of its own, it is a step."""
        if key not in keys_of(AnyStep) or not self._document.is_block(*trail):
            return False
        if key == "probe" and isinstance(value, dict):
            return not value.keys().isdisjoint(("prompt", "expect"))
        return (isinstance(value, dict) or isinstance(trail[-1], int)) and takes(AnyStep, key, value)

    def _is_field(self, section: type[Section], fields: dict[str, Any], key: str, value: Any) -> bool:
        """`scope: work` is data, unless another step has that very scope."""
        if not takes(section, key, value):
            return False
        if key in ("as", "shared"):
            return self._has_members
        if key == "rivals" or (key == "text" and "messages" not in fields):  # an update is valid without its text
            return True
        return (isinstance(value, str) and (key, value) in self._in_use) or is_distinctive(key, partial(takes, section))

    @cached_property
    def _has_members(self) -> bool:
        return any("as" in fields for _, _, fields in self.all)

    @cached_property
    def _in_use(self) -> set[tuple[str, str]]:
        return {(key, value) for _, _, fields in self.all for key, value in fields.items() if isinstance(value, str)}


def _is_check(key: str, value: Any) -> bool:
    return takes(Ask, "expect", {key: value})


def _steps_in(steps: Any, trail: Trail) -> Iterator[tuple[Trail, type[Section], dict[str, Any]]]:
    """The fields of each step, with their trail and their section."""
    for index, step in enumerate(as_list(steps)):
        if not isinstance(step, dict):
            continue
        if step.keys().isdisjoint(keys_of(AnyStep)):
            yield (*trail, index), Write, step  # an item of `together` may leave out its `write`
            continue
        for key, fields in step.items():
            if key == "together":
                yield from _steps_in(fields, (*trail, index, key))
            elif isinstance(fields, dict):
                yield (*trail, index, key), Ask if key == "probe" else Write, fields
