"""Hides secrets by value, in whichever spelling a service echoes them."""

import base64
import html
import json
import re
from collections.abc import Callable
from typing import Any, TypeVar, cast
from urllib.parse import unquote

_Data = TypeVar("_Data")

# Anything shorter would turn up in ordinary text by chance.
SHORTEST_SECRET = 8

# A service may echo only the part that matters: the token after its scheme, or the password in an address.
_INNER = re.compile(r"^(?:basic|bearer|token|(?:api-?)?key) +(\S+)$|://[^/@:]*:([^/]+)@", re.IGNORECASE)


class Secrets:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}  # by name
        self._names: list[str] = []  # by group of the pattern
        self._pattern: re.Pattern[str] | None = None
        self._clues: list[str] = []  # the longest piece of each that no encoder would escape

    def __bool__(self) -> bool:
        return self._pattern is not None

    def add(self, name: str, value: str) -> None:
        value = value.strip()
        if len(value) < SHORTEST_SECRET or self._values.get(name) == value:
            return
        self._values[name] = value
        if (inner := _INNER.search(value)) and len(part := unquote(inner[1] or inner[2])) >= SHORTEST_SECRET:
            self._values[f"{name}-part"] = part
        self._names = sorted(self._values, key=lambda name: -len(self._values[name]))
        forms = [_forms(self._values[name]) for name in self._names]
        self._pattern = re.compile("|".join(f"({'|'.join(map(_any_spelling, pair))})" for pair in forms), re.IGNORECASE)
        self._clues = [max(re.split("[^A-Za-z0-9]", form), key=len).lower() for pair in forms for form in pair]

    def hide(self, text: str) -> str:
        if not self._pattern or not self._may_hold_one(text):
            return text
        return self._pattern.sub(lambda found: f"[secret:{self._name(found)}]", text)

    def hide_in(self, data: _Data) -> _Data:
        return cast(_Data, map_text(data, self.hide)) if self._pattern else data

    def reveal_in(self, data: Any) -> Any:
        """Undoes `hide_in` for values read back from a journal, which a clean-up has to send as they were."""

        def reveal(text: str) -> str:
            return re.sub(r"\[secret:([^\]]+)\]", lambda found: self._values.get(found[1], found[0]), text)

        return map_text(data, reveal)

    def name_of_one_in(self, text: str) -> str | None:
        found = self._pattern and self._may_hold_one(text) and self._pattern.search(text)
        return self._name(found) if found else None

    def _may_hold_one(self, text: str) -> bool:
        """Far quicker than the pattern."""
        return any(map(text.lower().__contains__, self._clues))

    def _name(self, found: re.Match[str]) -> str:
        return self._names[(found.lastindex or 1) - 1]


def _forms(value: str) -> tuple[str, str]:
    return value, base64.b64encode(value.encode(errors="surrogateescape")).decode().rstrip("=")


def _any_spelling(text: str) -> str:
    """Each character is matched on its own, since no two encoders agree on which of them to escape."""
    return "".join(map(_any_escape, text))


def _any_escape(char: str) -> str:
    if char.isascii() and char.isalnum():
        return char
    raw, code = char.encode(errors="surrogateescape"), ord(char)
    plain = {
        char,
        html.escape(char),
        f"&#{code};",
        f"&#x{code:x};",
        raw.decode("latin-1"),
        "+" if char == " " else char,
    }
    plain |= {"".join(f"{mark}{byte:02x}" for byte in raw) for mark in ("%", "%25")}
    escaped = {f"\\{char}", f"\\u{code:04x}", json.dumps(char)[1:-1], repr(raw)[2:-1]}
    twice = {text.replace("\\", "\\\\") for text in escaped} | {json.dumps(text)[1:-1] for text in escaped}
    return f"(?:{'|'.join(map(re.escape, sorted(plain | escaped | twice, key=lambda text: (-len(text), text))))})"


def map_text(data: Any, change: Callable[[str], str]) -> Any:
    """A copy of JSON data with `change` applied to every text, keys included."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, list):
        return [map_text(item, change) for item in data]
    if isinstance(data, dict):
        return {change(key): map_text(item, change) for key, item in data.items()}
    return data
