"""What the modules that read services' conventions have in common: loosely spelt keys, and the adapter's own."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

WHOLE_REPLY = "@"  # in `ownFields`, it stands for a reply that is plain text

_DEEPEST = 3


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """One spelling for `has_more`, `hasMore`, `Has-More` and `@has.more`."""
    return re.sub(r"[\W_]", "", name[:100]).lower()


def fields_of(
    data: object, wrappers: Collection[str], own: Collection[str], trail: str = ""
) -> Iterator[tuple[str, str, Any]]:
    """Each field of an object, and of the objects under its `wrappers`, as its path, its plain name and its value.

    A field in `own`, given by path or by name, means something of the service's own. It is left out, with all below it.
    """
    if not isinstance(data, Mapping):
        return
    for key, value in data.items():
        if isinstance(key, str) and key not in own and (path := trail + key) not in own:
            yield path, plain(key), value
            if plain(key) in wrappers and path.count(".") < _DEEPEST:
                yield from fields_of(value, wrappers, own, f"{path}.")


def truth_of(value: object) -> bool | None:
    """True or false in any usual spelling, or None for any other value."""
    if isinstance(value, str):
        return {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}.get(value[:9].lower())
    return bool(value) if isinstance(value, int) and value in (0, 1) else None


def count_in(value: object) -> int | None:
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"[0-9]{1,15}", value) else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None
