"""Reads what an adapter's class offers without constructing it, since a constructor may log in or load a model."""

import dis
import inspect
from collections.abc import Iterator
from types import SimpleNamespace

from harness.core.operations import OPERATIONS
from harness.core.protocol import SUPPORTED

# For each attribute, the value with which no scenario is left out.
_MOST_ABLE = {"supports": SUPPORTED, "concurrency": 2, "actions": None}


def stand_in_for(adapter: type) -> tuple[object, set[str]]:
    """An object with the attributes of the class, and the names of those that only an instance could tell."""
    computed = {name for name in _MOST_ABLE if inspect.isdatadescriptor(inspect.getattr_static(adapter, name, None))}
    computed |= {name for name in _MOST_ABLE if inspect.ismethoddescriptor(getattr(adapter, name, None))}
    guessed = computed | (_MOST_ABLE.keys() & set(_assigned_by(adapter)))
    # Without a `probe`, an instance is called as a function, or finds its methods as it runs.
    has_ops = hasattr(adapter, "probe")
    if not has_ops and not any({"__call__", "__getattr__"} & vars(base).keys() for base in adapter.__mro__):
        return SimpleNamespace(), guessed
    stand_in = SimpleNamespace() if has_ops else lambda _request: None
    for name in (*OPERATIONS, *_MOST_ABLE):
        if name in guessed or hasattr(adapter, name):
            setattr(stand_in, name, _MOST_ABLE[name] if name in guessed else getattr(adapter, name))
    return stand_in, guessed


def _assigned_by(adapter: type) -> Iterator[str]:
    """The attributes that its methods assign, as in `self.supports = ...`."""
    for base in adapter.__mro__:
        for method in filter(inspect.isfunction, vars(base).values()):
            yield from (each.argval for each in dis.get_instructions(method) if each.opname == "STORE_ATTR")
