"""Hides secrets by value, in whichever spelling a service echoes them."""

import base64
import html
import json
import re
from collections.abc import Callable
from typing import Any, TypeVar, cast
from urllib.parse import quote, quote_plus

_Data = TypeVar("_Data")

# Anything shorter would turn up in ordinary text by chance.
SHORTEST_SECRET = 8


class Secrets:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # by spelling
        self._values: dict[str, str] = {}  # by name
        self._pattern: re.Pattern[str] | None = None

    def __bool__(self) -> bool:
        return self._pattern is not None

    def add(self, name: str, value: str) -> None:
        value = value.strip()
        if len(value) < SHORTEST_SECRET:
            return
        self._values[name] = value
        self._names |= dict.fromkeys(_spellings(value), name)
        longest_first = sorted(self._names, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)))

    def hide(self, text: str) -> str:
        return self._pattern.sub(lambda found: f"[secret:{self._names[found[0]]}]", text) if self._pattern else text

    def hide_in(self, data: _Data) -> _Data:
        return cast(_Data, map_text(data, self.hide)) if self._pattern else data

    def reveal_in(self, data: Any) -> Any:
        """Undoes `hide_in` for values read back from a journal, which a clean-up has to send as they were."""

        def reveal(text: str) -> str:
            return re.sub(r"\[secret:([^\]]+)\]", lambda found: self._values.get(found[1], found[0]), text)

        return map_text(data, reveal)

    def name_of_one_in(self, text: str) -> str | None:
        found = self._pattern and self._pattern.search(text)
        return self._names[found[0]] if found else None


def _spellings(value: str) -> set[str]:
    raw = value.encode(errors="surrogateescape")
    in_json = json.dumps(value)[1:-1]
    in_url = quote(raw, safe="")
    return {
        value,
        value.lower(),
        value.upper(),
        in_json,
        in_json.replace("/", "\\/"),
        re.sub("[<>&]", lambda found: f"\\u{ord(found[0]):04x}", in_json),
        json.dumps(value, ensure_ascii=False)[1:-1],
        repr(value)[1:-1],
        repr(raw)[2:-1],
        raw.decode("latin-1"),
        html.escape(value),
        in_url,
        re.sub("%..", lambda found: found[0].lower(), in_url),
        quote(raw),
        quote_plus(raw),
        base64.b64encode(raw).decode().rstrip("="),
    }


def map_text(data: Any, change: Callable[[str], str]) -> Any:
    """A copy of JSON data with `change` applied to every text, keys included."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, list):
        return [map_text(item, change) for item in data]
    if isinstance(data, dict):
        return {change(key): map_text(item, change) for key, item in data.items()}
    return data
