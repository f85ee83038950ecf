"""A YAML document as plain data that remembers where each value stood, so that an error can point at it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from harness.core.display import width
from harness.core.errors import ContractError

Trail = Sequence[str | int]

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,30})(\.[0-9]{1,30})?([eE][-+]?[0-9]{1,2})?")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


class Mark(Protocol):
    line: int
    column: int


class Bare(str):
    """A scalar without quotes. It stays text until a field that wants a number or a truth value asks."""

    __slots__ = ()


class MarkedMap(dict[str, Any]):
    __slots__ = ("key_marks", "marks")
    key_marks: dict[str, Mark]
    marks: dict[str, Mark]


class MarkedList(list[Any]):
    __slots__ = ("marks",)
    marks: list[Mark]


def is_null(value: object) -> bool:
    return value is None or (type(value) is Bare and value in ("", "~", "null", "Null", "NULL"))


def typed(value: Any, *, keep_spelling: bool = False) -> Any:
    """Plain JSON data: bare numbers, `true`, `false` and `null` get their types. `no`, `010` and dates stay text.

    With `keep_spelling`, so does a number that would come out spelled another way, such as `1.10`.
    """
    if isinstance(value, dict):
        return {str(key): typed(item, keep_spelling=keep_spelling) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item, keep_spelling=keep_spelling) for item in value]
    if type(value) is not Bare:
        return value
    if value.lower() in _WORDS:
        return _WORDS[value.lower()]
    if match := _NUMBER.fullmatch(value):
        number = float(value) if match[2] or match[3] else int(value)
        if not keep_spelling or str(number) == value:
            return number
    return str(value)


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    value: Any
    start: Mark

    def line(self, *trail: str | int) -> int:
        return self._find(trail, at_key=False).line + 1

    def has(self, *trail: str | int) -> bool:
        return self._find(trail, at_key=False) is not self._find(trail[:-1], at_key=False)

    def error(self, trail: Trail, message: str, *, at_key: bool = False) -> ContractError:
        mark = self._find(trail, at_key=at_key)
        return located(self.name, self.text, mark.line, mark.column, message)

    def _find(self, trail: Trail, *, at_key: bool) -> Mark:
        """The place of the deepest part of `trail` that the file has."""
        value, mark = self.value, self.start
        for depth, part in enumerate(trail, 1):
            if isinstance(value, MarkedMap) and isinstance(part, str) and part in value.marks:
                mark = (value.key_marks if at_key and depth == len(trail) else value.marks)[part]
                value = value.get(part)
            elif isinstance(value, MarkedList) and isinstance(part, int) and part < len(value):
                value, mark = value[part], value.marks[part]
            elif not isinstance(part, int):  # an index may be that of a single value standing for a list
                break
        return mark


_SHOWN_WIDTH = 100


def located(name: str, text: str, line: int, column: int, message: str) -> ContractError:
    """An error that quotes its line with a caret. `line` and `column` count from 0."""
    place = f"{name}:{line + 1}:{column + 1}: {message}"
    lines = text.split("\n", line + 1)
    if line >= len(lines) or not lines[line].strip():
        return ContractError(place)
    if "\xa0" in lines[line]:
        place += " This line has a no-break space, which YAML does not take for a space."
    start = max(0, column - _SHOWN_WIDTH // 2) if column > _SHOWN_WIDTH else 0
    shown = lines[line][start : start + _SHOWN_WIDTH + 20].rstrip().replace("\t", "→")
    indent = width(shown[: column - start])
    return ContractError(f"{place}\n    {shown}\n    {' ' * indent}^")
