"""Errors in users' files, with the place and a hint."""

import difflib
import unicodedata
from collections.abc import Iterable

_SHOWN_WIDTH = 100


class InputError(Exception):
    """A file, or a value from the user, that cannot be used."""


def located(name: str, text: str, line: int, column: int, message: str) -> InputError:
    """An error that quotes its line with a caret. `line` and `column` count from 0."""
    place = f"{name}:{line + 1}:{column + 1}: {message}"
    lines = text.split("\n", line + 1)
    if line >= len(lines) or not lines[line].strip():
        return InputError(place)
    if "\xa0" in lines[line]:
        place += " This line has a no-break space, which YAML does not take for a space."
    start = max(0, column - _SHOWN_WIDTH // 2) if column > _SHOWN_WIDTH else 0
    shown = lines[line][start : start + _SHOWN_WIDTH + 20].rstrip().replace("\t", "→")
    indent = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown[: column - start])
    return InputError(f"{place}\n    {shown}\n    {' ' * indent}^")


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message: the choice that was probably meant, or else all of them."""
    by_lower = {choice.lower(): choice for choice in choices}
    if close := difflib.get_close_matches(word.lower()[:100], by_lower, n=1):
        return f" Did you mean '{by_lower[close[0]]}'?"
    return f" Choose from: {', '.join(by_lower.values())}." if 0 < len(by_lower) <= 30 else ""
