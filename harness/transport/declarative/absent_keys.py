"""Finds the conditions in JMESPath that come out as they do only because the reply lacks a key.

To JMESPath a wrong name is null like any other, which would read as "no hits" or "nothing pending".
"""

from collections.abc import Iterator
from typing import Any

from jmespath.visitor import TreeInterpreter

_PLAIN = TreeInterpreter()


def is_true(found: Any) -> bool:
    """As JMESPath has it, where 0 is."""
    return bool(found) or type(found) in (int, float)


def key_that_empties(condition: Any, items: list[Any]) -> str | None:
    """A key that no item has, if for want of it a filter keeps none of them."""
    if condition["type"] in ("and_expression", "or_expression"):
        left, right = (key_that_empties(part, items) for part in condition["children"])
        return (left or right) if condition["type"] == "and_expression" else (left and right)
    key = next(_absent(condition, items, is_needed=True), None)
    return key if key and not any(is_true(_PLAIN.visit(condition, item)) for item in items) else None


def is_met(condition: Any, data: Any) -> bool:
    """Like `is_true`, except that nothing is true of a comparison with a key that is not there.

    A bare key, as in `!pending`, may rightly be left out once there is nothing to say.
    """
    if condition["type"] in ("and_expression", "or_expression"):
        combine = all if condition["type"] == "and_expression" else any
        return combine(is_met(part, data) for part in condition["children"])
    return is_true(_PLAIN.visit(condition, data)) and not any(_absent(condition, [data], is_needed=False))


def _absent(node: Any, items: list[Any], *, is_needed: bool) -> Iterator[str]:
    """The paths under `node` that none of the items has. Unless `is_needed`, only those that are compared."""
    kind, parts = node["type"], node["children"]
    if keys := _keys(node):
        if is_needed and not any(_has(item, keys) for item in items):
            yield ".".join(keys)
    elif kind == "filter_projection":
        lists = (_PLAIN.visit(parts[0], item) for item in items)
        if inner := [each for found in lists if isinstance(found, list) for each in found]:
            yield from _absent(parts[2], inner, is_needed=False)
    elif kind in ("index_expression", "subexpression", "pipe", "projection", "flatten"):
        yield from _absent(parts[0], items, is_needed=is_needed)
    elif kind in ("comparator", "function_expression", "not_expression", "and_expression", "or_expression"):
        looks_for_null = any(part["type"] == "literal" and part["value"] is None for part in parts)
        compares = (kind == "comparator" and not looks_for_null) or node.get("value") == "contains"
        for part in parts:
            yield from _absent(part, items, is_needed=is_needed or compares)


def _keys(node: Any) -> list[str] | None:
    """Of a plain path such as `meta.kind`."""
    parts = node["children"] if node["type"] == "subexpression" else [node]
    return [part["value"] for part in parts] if all(part["type"] == "field" for part in parts) else None


def _has(item: Any, keys: list[str]) -> bool:
    return not keys or (isinstance(item, dict) and keys[0] in item and _has(item[keys[0]], keys[1:]))
