"""An attribute that is worked out when it is first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Result = TypeVar("_Result")


class lazy(Generic[_Result]):
    """`functools.cached_property` without the lock that Python 3.11 takes, which is slow and shared by all workers."""

    def __init__(self, compute: Callable[[Any], _Result]) -> None:
        self._compute, self._name = compute, compute.__name__

    def __get__(self, instance: object, owner: type | None = None) -> _Result:
        value = self._compute(instance)
        setattr(instance, self._name, value)
        return value
