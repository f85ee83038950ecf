"""Finds the numbers that an adapter file writes into its requests, where a limit of its own would stand."""

import re
from collections.abc import Iterator

from harness.transport.declarative.request import Compiled
from harness.transport.template import Template

# `page: 1` and `version: 1` are far more common than a limit of one.
_LEAST = 2
_VALUE = re.compile(r"(?:^|=|\b(?:limit|first|last|top)[: ]+)([0-9]{1,9})(?![\w.-])", re.IGNORECASE)


def fixed_numbers(requests: list[Compiled]) -> frozenset[int]:
    unpaged = [request for request in requests if not request.pages]  # the size of a page is no limit
    parts = [part for request in unpaged for part in (request.path, request.query, request.body)]
    return frozenset(number for number in _numbers_in(parts) if number >= _LEAST)


def _numbers_in(value: object) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif isinstance(value, str):
        yield from map(int, _VALUE.findall(value))
    elif isinstance(value, Template):
        yield from _numbers_in(list(value.parts))
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _numbers_in(item)
