"""JMESPath over a reply."""

from collections.abc import Iterator
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions
from jmespath.visitor import TreeInterpreter

from harness.core.errors import did_you_mean
from harness.transport.declarative.absent_keys import is_met, is_true, key_that_empties
from harness.transport.reply import unreadable

_GAP = object()


class _WaryInterpreter(TreeInterpreter):
    def visit_filter_projection(self, node: Any, value: Any) -> Any:
        """A filter that needs a key which no item has would keep nothing, and a wrong name would read as no hits."""
        items = self.visit(node["children"][0], value)
        if items and isinstance(items, list) and (key := key_that_empties(node["children"][2], items)):
            raise unreadable(f"no item has the '{key}' that the filter asks for")
        return super().visit_filter_projection(node, value)


class Expression:
    def __init__(self, source: str, *, is_whole: bool = False) -> None:
        """With `is_whole`, a null that a projection would drop is an error: a wrong name must not read as no hits."""
        self.source, self._is_whole = source, is_whole
        try:
            self._tree = _prepared(jmespath.compile(source).parsed, is_whole)
        except (JMESPathError, RecursionError, OverflowError) as error:
            problem = str(error).splitlines()[0].rstrip(":").removesuffix(", for expression")
            hint = " A number needs backticks, as in pending == `0`." if "(NUMBER)" in problem else ""
            raise ValueError(f"not valid JMESPath: {problem}.{hint}") from None
        self._interpreter = _WaryInterpreter() if is_whole else TreeInterpreter()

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
        return is_true(self.search(data))

    def ends_a_wait(self, data: Any) -> bool:
        """With a renamed field, `state != 'pending'` holds at once, and the probe would come too early."""
        try:
            return self.holds(data) and is_met(self._tree, data)
        except (ValueError, TypeError):  # in a branch that JMESPath itself had no need to reach
            return False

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
        raise ValueError(f"JMESPath has no function '{node['value']}'.{did_you_mean(node['value'], known)}")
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
