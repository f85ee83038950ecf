"""Applies JMESPath to a reply, and notices when a name in it is wrong.

To JMESPath, a key that is not there is null like any other. That would read as "no hits" or "nothing pending".
"""

import json
from collections.abc import Collection, Iterator
from typing import Any, Literal, NamedTuple

import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions, signature
from jmespath.visitor import TreeInterpreter

from harness.contract.errors import did_you_mean
from harness.transport.events import is_bare_end
from harness.transport.reply import unreadable

_GAP = object()  # takes the place of a null that a projection would silently drop

_Role = Literal["truth", "value", "null"]


class _Use(NamedTuple):
    """A plain path that a condition reads."""

    path: str
    is_there: bool  # some item has it
    role: _Role  # tested for being true, compared with a value, or compared with null


class _Functions(Functions):
    @signature({"types": []})
    def _func_to_string(self, value: Any) -> str | None:
        """JMESPath's own `to_string` writes ü as an escape, which hides the word, and a missing field as "null"."""
        inner = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else [value]
        if inner and all(item is None for item in inner):
            return None
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


_OPTIONS = jmespath.Options(custom_functions=_Functions())
_PLAIN = TreeInterpreter(_OPTIONS)


class _WaryInterpreter(TreeInterpreter):
    def visit_filter_projection(self, node: Any, value: Any) -> Any:
        """A filter that needs a key which no item has would keep nothing, and a wrong name would read as no hits."""
        items = self.visit(node["children"][0], value)
        if items and isinstance(items, list) and (key := _key_that_empties(node["children"][2], items)):
            raise unreadable(f"no item has the '{key}' that the filter asks for")
        return super().visit_filter_projection(node, value)


class _StreamInterpreter(_WaryInterpreter):
    """A stream has events of several kinds, so a path need not fit all of them. It has to fit one."""

    def __init__(self, events: list[Any]) -> None:
        super().__init__(_OPTIONS)
        self._events = events

    def visit_projection(self, node: Any, value: Any) -> Any:
        return self._without_gaps(node, value, super().visit_projection(node, value))

    def visit_filter_projection(self, node: Any, value: Any) -> Any:
        return self._without_gaps(node, value, super().visit_filter_projection(node, value))

    def _without_gaps(self, node: Any, value: Any, found: Any) -> Any:
        source = node["children"][0]
        source = source["children"][0] if source["type"] == "flatten" else source
        if value is not self._events or source["type"] not in ("identity", "current") or not found:
            return found
        kept = [item for item in found if item is not _GAP]
        if not kept and not all(map(is_bare_end, self._events)):
            raise unreadable("no event of the stream has the field that is to be read", json.dumps(self._events[:3]))
        return kept


class Expression:
    def __init__(self, source: str, *, is_whole: bool = False, is_of_stream: bool = False) -> None:
        """With `is_whole`, a null that a projection would drop is an error: a wrong name must not read as no hits."""
        self.source, self._is_whole = source, is_whole
        try:
            self._tree = _prepared(jmespath.compile(source).parsed, is_whole)
        except (JMESPathError, RecursionError, OverflowError) as error:
            problem = str(error).splitlines()[0].rstrip(":").removesuffix(", for expression")
            hint = " A number needs backticks, as in pending == `0`." if "(NUMBER)" in problem else ""
            raise ValueError(f"not valid JMESPath: {problem}.{hint}") from None
        self._interpreter = _WaryInterpreter(_OPTIONS) if is_whole else _PLAIN
        self._is_of_stream = is_of_stream and is_whole
        self._keys_seen: set[str] = set()  # the keys that a wait tests and that some reply has had

    def search(self, data: Any) -> Any:
        interpreter = _StreamInterpreter(data) if self._is_of_stream and isinstance(data, list) else self._interpreter
        try:
            found = interpreter.visit(self._tree, data)
        except (ValueError, TypeError, ArithmeticError, RecursionError) as error:
            if getattr(error, "current_value", None) is not _GAP:
                raise unreadable(f"'{self.source}' cannot be applied to it", str(error)) from None
            found = _GAP
        if self._is_whole and any(item is _GAP for item in (found if isinstance(found, list) else [found])):
            raise unreadable(f"'{self.source}' is null for some of its items")
        return found

    def holds(self, data: Any) -> bool:
        return _is_true(self.search(data))

    def ends_a_wait(self, data: Any) -> bool:
        """Like `holds`, but a missing key ends no wait. Otherwise a misspelt `!pending` would be true at once."""
        try:
            self._keys_seen.update(use.path for use in _uses(self._tree, [data]) if use.is_there)
            return self.holds(data) and _is_met(self._tree, data, self._keys_seen)
        except (ValueError, TypeError):  # in a branch that JMESPath itself had no need to reach
            return False

    def missing_key(self, data: Any) -> str | None:
        """A key that it reads and that the data lacks."""
        try:
            return next((use.path for use in _uses(self._tree, [data]) if not use.is_there), None)
        except (ValueError, TypeError):
            return None

    def paths(self) -> list[str]:
        """The plain paths that a condition reads, such as `meta.more`."""
        return [use.path for use in _uses(self._tree, [])]

    def source_list(self) -> list[str]:
        """The keys that lead to the list that it filters or maps: `data` and `items`, in `data.items[?live].text`."""
        node = self._tree
        while (keys := _keys(node)) is None and (parts := [it for it in node["children"] if _is_data(it)]):
            node = parts[0]
        return keys or []

    def fields(self) -> list[str]:
        """The keys that it reads from the top of its data."""
        return list(_top_fields(self._tree))


def _is_data(node: Any) -> bool:
    return isinstance(node, dict) and node["type"] not in ("expref", "literal")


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


def _is_true(found: Any) -> bool:
    """Truthiness as in JMESPath, where 0 counts as true."""
    return bool(found) or type(found) in (int, float)


def _key_that_empties(condition: Any, items: list[Any]) -> str | None:
    """If a filter keeps no item because none of them has some key, that key."""
    if condition["type"] in ("and_expression", "or_expression"):
        left, right = (_key_that_empties(part, items) for part in condition["children"])
        return (left or right) if condition["type"] == "and_expression" else (left and right)
    key = next((use.path for use in _uses(condition, items) if not use.is_there), None)
    return key if key and not any(_is_true(_PLAIN.visit(condition, item)) for item in items) else None


def _is_met(condition: Any, data: Any, seen_before: Collection[str]) -> bool:
    """Whether the condition is true, and not just because a key is missing.

    Some services leave a field out once it is false. So a missing key may count as false if an earlier reply had it,
    or if the reply is empty and so cannot have it under another name.
    """
    if condition["type"] in ("and_expression", "or_expression"):
        combine = all if condition["type"] == "and_expression" else any
        return combine(_is_met(part, data, seen_before) for part in condition["children"])
    return _is_true(_PLAIN.visit(condition, data)) and all(
        use.is_there or use.role == "null" or (use.role == "truth" and (use.path in seen_before or not data))
        for use in _uses(condition, [data])
    )


def _uses(node: Any, items: list[Any], role: _Role = "truth") -> Iterator[_Use]:
    """Each plain path that a condition reads from these items."""
    kind, parts = node["type"], node["children"]
    if keys := _keys(node):
        yield _Use(".".join(keys), any(_has(item, keys) for item in items), role)
    elif kind == "filter_projection":
        yield from _uses(parts[0], items, role)
        lists = (_PLAIN.visit(parts[0], item) for item in items)
        if inner := [each for found in lists if isinstance(found, list) for each in found]:
            yield from _uses(parts[2], inner)
    elif kind in ("index_expression", "subexpression", "pipe", "projection", "flatten"):
        yield from _uses(parts[0], items, role)
    elif kind in ("comparator", "function_expression", "not_expression", "and_expression", "or_expression"):
        if kind == "comparator" or node.get("value") == "contains":
            role = "null" if any(part["type"] == "literal" and part["value"] is None for part in parts) else "value"
        for part in parts:
            yield from _uses(part, items, role)


def _keys(node: Any) -> list[str] | None:
    """The keys of a plain path such as `meta.kind`, or None for any other expression."""
    parts = node["children"] if node["type"] == "subexpression" else [node]
    return [part["value"] for part in parts] if all(part["type"] == "field" for part in parts) else None


def _has(item: Any, keys: list[str]) -> bool:
    return not keys or (isinstance(item, dict) and keys[0] in item and _has(item[keys[0]], keys[1:]))
