"""Reads YAML into plain data that remembers where each value stood, so that an error can point at it.

The data is made from PyYAML's tree of nodes. Its usual loader would turn `no` into false, let a duplicate key win in
silence, and forget positions.
"""

import copy
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode
from yaml.composer import Composer

from harness.contract.errors import ContractError
from harness.parsing.user_files import MAX_FILE_BYTES, read_text
from harness.text.display import width

_MAX_DEPTH = 64
MAX_VALUES = 400_000
_TOO_DEEP = f"nested deeper than the limit of {_MAX_DEPTH} levels."
_SHOWN_WIDTH = 100
_WRAPPED_AT = 72  # no editor or program wraps text at fewer columns

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,30})(\.[0-9]{1,30})?([eE][-+]?[0-9]{1,2})?")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "timestamp", "map", "seq")}
_TEXT_TAGS = {"!", "tag:yaml.org,2002:str"}
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_BRACED = re.compile(r"\{\{[^{}\n]*\}\}")

Trail = Sequence[str | int]  # the keys and indexes that lead to a value


class Bare(str):
    """A scalar without quotes. It stays text until a field asks for a number or a truth value."""

    __slots__ = ()


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    value: Any
    root: Node

    def line(self, *trail: str | int) -> int:
        return self._find(trail).start_mark.line + 1

    def has(self, *trail: str | int) -> bool:
        return self._find(trail) is not self._find(trail[:-1])

    def is_block(self, *trail: str | int) -> bool:
        """Whether a mapping or a list is laid out by indentation, and not in brackets."""
        return not getattr(self._find(trail), "flow_style", True)

    def is_bare_key(self, *trail: str | int) -> bool:
        return type(self._find(trail, at_key=True).value) is Bare

    def error(self, trail: Trail, message: str, *, at_key: bool = False) -> ContractError:
        mark = self._find(trail, at_key=at_key).start_mark
        return _located(self.name, self.text, mark.line, mark.column, message)

    def _find(self, trail: Trail, *, at_key: bool = False) -> Node:
        """The node of the deepest part of `trail` that the file has."""
        node = self.root
        for depth, part in enumerate(trail, 1):
            if isinstance(node, MappingNode) and isinstance(part, str) and (entry := _entries(node).get(part)):
                node = entry[0] if at_key and depth == len(trail) else entry[1]
            elif isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
            elif not isinstance(part, int):  # an index may be that of a single value standing for a list
                break
        return node


def read_documents(text: str, name: str, *, exact: Collection[str] = ()) -> Iterator[Document]:
    """Each document that is not empty. `name` is how messages call the file.

    `exact` names the keys that hold values to be matched, and no prose. Under those, a value that goes on in a second
    line is refused, because its author probably meant two values.
    """
    if found := _FORBIDDEN.search(text):
        line, column = text.count("\n", 0, found.start()), found.start() - text.rfind("\n", 0, found.start()) - 1
        code = f"{ord(found[0]):04X}"
        raise _located(
            name, text, line, column, f'control character U+{code}. Write it as "\\u{code}" in double quotes.'
        )
    try:
        for root in _StrictComposer(text, exact).roots():
            if root.value != "":
                yield Document(name, text, _data(root), root)
    except _Refusal as refusal:
        raise _located(name, text, *refusal.place, str(refusal)) from None
    except yaml.MarkedYAMLError as error:
        raise _yaml_error(error, text, name) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise ContractError(f"{name}: not valid YAML: {error}") from None


def only_document(path: Path, *, exact: Collection[str] = ()) -> Document | None:
    """For a file that may hold no more than one. None if it is empty."""
    documents = list(read_documents(read_text(path), str(path), exact=exact))
    if documents[1:]:
        raise documents[1].error((), "this file holds one document. Remove the '---' above this line.")
    return documents[0] if documents else None


def is_null(value: object) -> bool:
    return value is None or (type(value) is Bare and value in ("", "~", "null", "Null", "NULL"))


def typed(value: Any, *, keep_spelling: bool = False) -> Any:
    """Plain JSON data: bare numbers, `true`, `false` and `null` get their types. `no`, `010` and dates stay text.

    With `keep_spelling`, so does a number that would come out spelled another way, such as `1.10`.
    """
    if isinstance(value, dict):
        return {str(key): typed(item, keep_spelling=keep_spelling) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item, keep_spelling=keep_spelling) for item in value]
    if type(value) is not Bare:
        return value
    if value.lower() in _WORDS:
        return _WORDS[value.lower()]
    if match := _NUMBER.fullmatch(value):
        number = float(value) if match[2] or match[3] else int(value)
        if not keep_spelling or str(number) == value:
            return number
    return str(value)


class _Refusal(Exception):
    """Valid YAML that is over a limit, or that does not mean what its author thinks."""

    def __init__(self, at: Any, problem: str, place: tuple[int, int] | None = None) -> None:
        """`place` is the line and the column, if they are not where `at` starts."""
        super().__init__(problem)
        self.place: tuple[int, int] = place or (at.start_mark.line, at.start_mark.column)


class _StrictComposer(Composer, yaml.CBaseLoader):
    """PyYAML's Python composer on its C parser. The C composer has no place to check a node or an alias."""

    def __init__(self, text: str, exact: Collection[str]) -> None:
        yaml.CBaseLoader.__init__(self, text)
        Composer.__init__(self)
        self._text, self._exact, self._is_exact = text, exact, False
        self._depth = self._values = self._aliased_values = self._characters = 0

    @cached_property
    def _lines(self) -> list[str]:
        return re.split("[\n\x85\u2028\u2029]", self._text)

    def roots(self) -> Iterator[Any]:
        while Composer.check_node(self):
            self._values = 0
            yield Composer.get_node(self)

    def compose_node(self, parent: Node | None, index: Any) -> Any:
        event: Any = self.peek_event()
        if isinstance(event, yaml.AliasEvent):
            return self._alias(self.get_event())
        if event.tag and event.tag not in _STANDARD_TAGS and event.tag not in _TEXT_TAGS:
            raise _Refusal(event, f"the tag '{event.tag}' is not supported. Quote text that starts with '!'.")
        self._values += 1
        if self._values > MAX_VALUES:
            raise _Refusal(event, f"a document may hold at most {MAX_VALUES:,} values.")
        if self._depth > _MAX_DEPTH:
            raise _Refusal(event, _TOO_DEEP)

        self.anchors.pop(event.anchor, None)  # YAML lets a name be given again, though PyYAML does not
        was_exact = self._is_exact
        self._is_exact = was_exact or (type(index) is ScalarNode and index.value in self._exact)
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        is_exact, self._is_exact = self._is_exact, was_exact

        if isinstance(node, ScalarNode):
            self._characters += len(node.value)
            is_text = event.tag in _TEXT_TAGS if event.tag else event.style
            node.value = node.value if is_text else Bare(node.value)
            if not event.style and event.end_mark.line > event.start_mark.line:
                self._check_joined(event, is_exact, is_item=isinstance(parent, SequenceNode) and not parent.flow_style)
        elif isinstance(node, SequenceNode):
            _check_items(node)
        elif isinstance(node, MappingNode):
            if braced := self._braced_text(node):
                return ScalarNode("!", braced, node.start_mark, node.end_mark)
            _check_keys(node)
        return node

    def _check_joined(self, scalar: Any, is_exact: bool, *, is_item: bool) -> None:
        """YAML joins the lines of a text without quotes, even if one of them was meant as an item of its own."""
        first, last = scalar.start_mark.line, scalar.end_mark.line
        lines = [(number, self._lines[number]) for number in range(first, last + 1) if self._lines[number].strip()]
        for (_, above), (number, line) in pairwise(lines):
            word = line.split()[0]
            is_wrapped = len(above) + len(word) >= _WRAPPED_AT
            if (word == "-" and (is_item or not is_wrapped)) or (is_exact and not is_wrapped):
                problem = (
                    "YAML would join this line to the one above, as one text. If it is an item of its own, "
                    "line it up in a list. If you mean one text, put all of it in quotes."
                )
                raise _Refusal(scalar, problem, (number, line.index(word)))

    def _braced_text(self, node: MappingNode) -> str | None:
        """To YAML a bare `{{x}}` is a mapping with a mapping for a key. To its author it is text."""
        if not (node.flow_style and node.value) or isinstance(node.value[0][0], ScalarNode):
            return None
        found = _BRACED.match(self._lines[node.start_mark.line], node.start_mark.column)
        return found[0] if found else None

    def _alias(self, event: Any) -> Node:
        anchored: Node | None = self.anchors.get(event.anchor)
        if anchored is None or anchored.end_mark is None:
            raise _Refusal(event, f"'*{event.anchor}' names no finished anchor. Quote text that starts with '*'.")
        self._count_again(anchored, self._depth, event)
        node = copy.copy(anchored)  # so that an error points at the alias
        node.start_mark, node.end_mark = event.start_mark, event.end_mark
        return node

    def _count_again(self, node: Node, depth: int, alias: Any) -> None:
        """Counts all that an alias stands for, because a few lines of aliases can stand for billions of values."""
        self._values += 1
        self._aliased_values += 1
        self._characters += len(node.value) if isinstance(node, ScalarNode) else 0
        if max(self._values, self._aliased_values) > MAX_VALUES or self._characters > MAX_FILE_BYTES:
            raise _Refusal(alias, f"aliases expand past the limit of {MAX_VALUES:,} values or 32 MB.")
        if depth > _MAX_DEPTH:
            raise _Refusal(alias, f"aliases nest deeper than the limit of {_MAX_DEPTH} levels.")
        if not isinstance(node, ScalarNode):
            for inner in chain.from_iterable(node.value) if isinstance(node, MappingNode) else node.value:
                self._count_again(inner, depth + 1, alias)


def _check_items(node: SequenceNode) -> None:
    """Refuses `[15,000]`, which YAML reads as 15 and 000."""
    for left, right in pairwise(node.value if node.flow_style else ()):
        touches = (left.end_mark.line, left.end_mark.column + 1) == (right.start_mark.line, right.start_mark.column)
        if touches and type(left.value) is type(right.value) is Bare:
            both = f"{left.value},{right.value}"
            if re.search(r"\d,\d{3}\b", both):
                raise _Refusal(left, f"'{both}' would be read as two items. Quote it, or put a space after the comma.")


def _check_keys(node: MappingNode) -> None:
    seen: dict[str, Node] = {}
    for key, value in node.value:
        if not isinstance(key, ScalarNode):
            raise _Refusal(key, "a key must be text. Quote text that starts with '{' or '['.")
        if _is_merge(key):
            if not all(isinstance(source, MappingNode) for source in _merged(value)):
                raise _Refusal(value, "'<<' takes a mapping, or a list of them.")
        elif (first := seen.setdefault(key.value, key)) is not key:
            raise _Refusal(key, f"duplicate key '{key.value}', first given on line {first.start_mark.line + 1}.")


def _is_merge(key: Node) -> bool:
    return type(key.value) is Bare and key.value == "<<"


def _merged(value: Node) -> list[Any]:
    return value.value if isinstance(value, SequenceNode) else [value]


def _entries(node: MappingNode) -> dict[str, tuple[Node, Node]]:
    """The nodes of each key and its value. A mapping's own keys win over those that `<<` merges in."""
    entries = {str(key.value): (key, value) for key, value in node.value if not _is_merge(key)}
    for source in (source for key, value in node.value if _is_merge(key) for source in _merged(value)):
        for name, entry in _entries(source).items():
            entries.setdefault(name, entry)
    return entries


def _data(node: Node) -> Any:
    if isinstance(node, MappingNode):
        return {name: _data(value) for name, (_, value) in _entries(node).items()}
    return [_data(item) for item in node.value] if isinstance(node, SequenceNode) else node.value


def _yaml_error(error: yaml.MarkedYAMLError, text: str, name: str) -> ContractError:
    """Names the likely cause, where the parser's own message would not help."""
    mark = error.problem_mark or error.context_mark
    line, column = (mark.line, mark.column) if mark else (0, 0)
    lines = text.split("\n", line + 1)[: line + 1]
    for number, earlier in enumerate(lines):
        if key := re.match(r" *(?:- )?\w+:\xa0", earlier):  # a no-break space, which the parser notices later
            return _located(name, text, number, key.end() - 1, "not valid YAML.")
    source = "".join(lines[line:])
    indent = source[: len(source) - len(source.lstrip())]
    if "\t" in indent or source[column : column + 1] == "\t":
        return _located(name, text, line, source.index("\t"), "a tab. YAML is indented with spaces.")
    if source.lstrip().startswith("```"):
        return _located(name, text, line, column, "a Markdown code fence, which is not YAML. Remove this line.")
    if "nesting depth" in str(error.problem):  # the parser looks ahead, and may meet its own limit before ours
        return _located(name, text, line, column, _TOO_DEEP)
    message = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line != line:
        message += f" ({error.context} from line {error.context_mark.line + 1})"
    hint = " Check the indentation, and quote any text that holds ': ' or starts with a symbol."
    return _located(name, text, line, column, f"{message}.{hint}")


def _located(name: str, text: str, line: int, column: int, message: str) -> ContractError:
    """An error that quotes its line with a caret. `line` and `column` count from 0."""
    place = f"{name}:{line + 1}:{column + 1}: {message}"
    lines = text.split("\n", line + 1)
    if line >= len(lines) or not lines[line].strip():
        return ContractError(place)
    if "\xa0" in lines[line]:
        place += " This line has a no-break space, which YAML does not take for a space."
    start = max(0, column - _SHOWN_WIDTH // 2) if column > _SHOWN_WIDTH else 0
    shown = lines[line][start : start + _SHOWN_WIDTH + 20].rstrip().replace("\t", "→")
    indent = width(shown[: column - start])
    return ContractError(f"{place}\n    {shown}\n    {' ' * indent}^")
