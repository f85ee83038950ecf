"""JMESPath over a reply."""

from collections.abc import Iterator
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions
from jmespath.visitor import TreeInterpreter

from harness.reader.errors import suggestion
from harness.transport.reply import unreadable

_GAP = object()


class _WaryInterpreter(TreeInterpreter):
    def visit_filter_projection(self, node: Any, value: Any) -> Any:
        """A filter that needs a key which no item has would keep nothing, and a wrong name would read as no hits."""
        items = self.visit(node["children"][0], value)
        if items and isinstance(items, list) and (key := _lacking(node["children"][2], items)):
            raise unreadable(f"no item has the '{key}' that the filter asks for")
        return super().visit_filter_projection(node, value)


def _lacking(condition: Any, items: list[Any]) -> str | None:
    """The key for want of which the condition is false of every item. One that looks for a missing key needs none."""
    kind, parts = condition["type"], condition["children"]
    if kind in ("and_expression", "or_expression"):
        left, right = (_lacking(part, items) for part in parts)
        return (left or right) if kind == "and_expression" else (left and right)
    operand = _compared(condition) if kind == "comparator" and condition["value"] != "ne" else condition
    keys = _keys(operand) if operand else None
    return ".".join(keys) if keys and not any(_has(item, keys) for item in items) else None


def _compared(comparison: Any) -> Any:
    """What is set against a fixed value other than null, if anything is."""
    for operand, other in (comparison["children"], comparison["children"][::-1]):
        if other["type"] == "literal" and other["value"] is not None:
            return operand
    return None


def _keys(node: Any) -> list[str] | None:
    """Of a plain path such as `meta.kind`."""
    parts = node["children"] if node["type"] == "subexpression" else [node]
    return [part["value"] for part in parts] if all(part["type"] == "field" for part in parts) else None


def _has(item: Any, keys: list[str]) -> bool:
    return not keys or (isinstance(item, dict) and keys[0] in item and _has(item[keys[0]], keys[1:]))


def _false_on_null(node: Any) -> Any:
    """With a renamed field, `state != 'pending'` would be true at once, and the probe would come too early."""
    if node["type"] in ("and_expression", "or_expression"):
        return node | {"children": list(map(_false_on_null, node["children"]))}
    if node["type"] == "comparator" and node["value"] == "ne" and (operand := _compared(node)):
        is_there = node | {"children": [operand, {"type": "literal", "value": None, "children": []}]}
        return {"type": "and_expression", "children": [is_there, node]}
    return node


class Expression:
    def __init__(self, source: str, *, is_whole: bool = False, ends_a_wait: bool = False) -> None:
        """A wrong name must read neither as no hits (`is_whole`) nor as work that is done (`ends_a_wait`)."""
        self.source, self._is_whole = source, is_whole
        try:
            self._tree = _prepared(jmespath.compile(source).parsed, is_whole)
        except (JMESPathError, RecursionError, OverflowError) as error:
            problem = str(error).splitlines()[0].rstrip(":").removesuffix(", for expression")
            hint = " A number needs backticks, as in pending == `0`." if "(NUMBER)" in problem else ""
            raise ValueError(f"not valid JMESPath: {problem}.{hint}") from None
        if ends_a_wait:
            self._tree = _false_on_null(self._tree)
        self._interpreter = _WaryInterpreter() if is_whole or ends_a_wait else TreeInterpreter()

    def search(self, data: Any) -> Any:
        try:
            found = self._interpreter.visit(self._tree, data)
        except (ValueError, TypeError, ArithmeticError, RecursionError) as error:
            if getattr(error, "current_value", None) is not _GAP:
                raise unreadable(f"'{self.source}' cannot be applied to it", str(error)) from None
            found = _GAP
        if self._is_whole and any(item is _GAP for item in (found if isinstance(found, list) else [found])):
            raise unreadable(f"'{self.source}' is null for some of its items")
        return found

    def holds(self, data: Any) -> bool:
        """True as JMESPath has it, where 0 is."""
        found = self.search(data)
        return bool(found) or type(found) in (int, float)

    def fields(self) -> list[str]:
        """The keys that it reads from the top of its data."""
        return list(_top_fields(self._tree))


def _top_fields(node: Any) -> Iterator[str]:
    if not isinstance(node, dict) or node["type"] == "expref":
        return
    if node["type"] == "field":
        yield node["value"]
    is_chain = node["type"] in ("subexpression", "index_expression", "pipe") or node["type"].endswith("projection")
    for child in node["children"][:1] if is_chain else node["children"]:
        yield from _top_fields(child)


def _prepared(node: Any, marks_gaps: bool) -> Any:
    """A copy of the tree, whose function names are checked now and not in the middle of a run."""
    if not isinstance(node, dict):
        return node
    if node["type"] == "function_expression" and node["value"] not in (known := vars(Functions)["FUNCTION_TABLE"]):
        raise ValueError(f"JMESPath has no function '{node['value']}'.{suggestion(node['value'], known)}")
    # Only what makes up the list is marked. In a filter's condition or a multi-select, a null may be meant.
    inner = marks_gaps and node["type"] not in ("multi_select_dict", "multi_select_list", "expref")
    children = [
        _prepared(child, inner and not (node["type"] == "filter_projection" and index == 2))
        for index, child in enumerate(node["children"])
    ]
    if marks_gaps and node["type"] in ("projection", "filter_projection", "value_projection"):
        gap = {"type": "literal", "value": _GAP, "children": []}
        children[1] = {"type": "function_expression", "value": "not_null", "children": [children[1], gap]}
    return node | {"children": children}
