"""Finds a key that a slip of indentation has put into a mapping that takes any key, where it would do nothing.

Such a mapping may fairly have a key named `order` or `write`. So a key is refused only on evidence: it is where a slip
would leave it, and it could hardly be the author's own data. A quoted key is always taken as meant.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import takewhile
from typing import Any

from pydantic import ValidationError

from harness.contract.errors import ContractError
from harness.parsing.key_types import Section, keys_of
from harness.parsing.yaml_documents import Document, Trail, is_null

Entry = tuple[Trail, str, Any]  # the trail of a mapping, one of its keys, and that key's value


def entries_in(document: Document, trail: Trail, value: Any) -> Iterator[Entry]:
    """Each entry whose key has no quotes, at any depth."""
    if not isinstance(value, dict | list):
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(key, str) and document.is_bare_key(*trail, key):
            yield trail, key, item
        yield from entries_in(document, (*trail, key), item)


def last_entries(document: Document, trail: Trail, value: Any, names: Collection[str]) -> Iterator[Entry]:
    """The entries with these names at the mapping's end. The lines below it land there if they are indented too far."""
    if isinstance(value, dict | list) and value and document.is_block(*trail):
        for key in takewhile(names.__contains__, reversed(value)) if isinstance(value, dict) else ():
            if document.is_bare_key(*trail, key):
                yield trail, key, value[key]
        last = next(reversed(value)) if isinstance(value, dict) else len(value) - 1
        yield from last_entries(document, (*trail, last), value[last], names)


def takes(section: type[Section], key: str, value: Any) -> bool:
    """Whether the section has this key, and would take this value for it."""
    if is_null(value) or key not in keys_of(section):
        return False
    try:
        section.model_validate({key: value})
    except ValidationError as error:
        return all(each["loc"][:1] != (key,) for each in error.errors())
    return True


def is_distinctive(key: str, would_take: Callable[[str, Any], bool]) -> bool:
    """Whether users' data would hardly fit this key by chance: it is spelled like `asOf`, or takes no plain word."""
    return not key.islower() or not would_take(key, "word")


def slipped(document: Document, mapping: Trail, inner: Trail, key: str) -> ContractError:
    message = (
        f"'{key}' is inside '{mapping[-1]}', where it is only data. Check its indentation. "
        f'If you mean it as data, put the key in quotes: "{key}".'
    )
    return document.error((*inner, key), message, at_key=True)
