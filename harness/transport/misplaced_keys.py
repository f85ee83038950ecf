"""Refuses a wrongly indented key in an adapter file, where validation would not notice it.

A mapping such as `json` takes any key. So an `until` that is indented too far would be sent, and nothing would wait.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from harness.parsing.key_types import Section, as_list, keys_of
from harness.parsing.slips import entries_in, is_distinctive, last_entries, slipped, takes
from harness.parsing.yaml_documents import Bare, Document, Trail, typed
from harness.transport.adapter_format import AdapterFile, AuthSpec, KnownFailureSpec, RequestSpec

_SENT = ("json", "form", "arguments", "query", "options")
_FREE_FORM = (*_SENT, "headers", "save", "env", "knownFailures")
_JMESPATH_KEYS = ("when", "until", "failed", "partial", "expiresIn")
# Services and libraries have settings of these names too.
_USUAL = {"query", "arguments", "form", "version", "env"}
_USUAL_OPTIONS = {"timeout", "concurrency", "headers", "auth", "tls"}


def refuse_misplaced_keys(document: Document) -> None:
    """Takes an adapter file that has been validated."""
    for trail, section, fields in _sections_in(document.value):
        for place, mapping in _free_form_in(fields):
            at, name = (*trail, *place), place[-1]
            for inner, key, value in last_entries(document, at, mapping, keys_of(section)):
                # A request that sends `{{failed}}` shows that this is the name of a saved value.
                is_saved = name == "save" and re.search(rf"\{{\{{\s*{key}\b", document.text)
                if not (key in fields or is_saved) and _belongs_in(section, name, key, value):
                    raise slipped(document, at, inner, key)
            _check_entries(document, at, mapping)


def _belongs_in(section: type[Section], inside: str, key: str, value: Any) -> bool:
    if key in _USUAL or (inside == "options" and key in _USUAL_OPTIONS) or not takes(section, key, value):
        return False
    if key in _JMESPATH_KEYS:  # a service's own `until` or `partial` is a time, a truth value or a template
        return isinstance(typed(value), str) and not re.search(r"\{\{|\$\{|^[0-9]|^now$", value)
    return is_distinctive(key, partial(takes, section)) and (isinstance(value, dict) or "{{" not in str(value))


def _check_entries(document: Document, trail: Trail, mapping: Any) -> None:
    entries = [entry for entry in entries_in(document, trail, mapping) if document.is_block(*entry[0])]
    for number, (inner, key, value) in enumerate(entries, 1):
        is_nested = inner != trail
        if trail[-1] == "knownFailures":
            if not is_nested and key in keys_of(KnownFailureSpec):
                message = f"'{key}' belongs inside the entry above it. Indent it further."
                raise document.error((*inner, key), message, at_key=True)
        elif is_nested and _starts_a_request(document, inner, key, value):
            raise slipped(document, trail, inner, key)
        elif trail[-1] in _SENT and type(value) is Bare and not value and (is_nested or number < len(entries)):
            # A filter whose line is indented too little would be sent as null, with that line beside it.
            message = f"'{key}' has no value. Indent the lines that belong to it, or write '{key}: null'."
            raise document.error((*inner, key), message, at_key=True)


def _starts_a_request(document: Document, trail: Trail, key: str, value: Any) -> bool:
    if key == "tool":
        return document.value["type"] == "mcp" and document.has(*trail, "arguments")
    return key == "request" and bool(re.match("[A-Z]+ /", str(value)))


def _free_form_in(fields: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
    yield from (((name,), fields[name]) for name in _FREE_FORM if name in fields)
    if isinstance(pages := fields.get("pages"), dict) and "save" in pages:
        yield ("pages", "save"), pages["save"]


def _sections_in(file: dict[str, Any]) -> Iterator[tuple[Trail, type[Section], dict[str, Any]]]:
    yield (), AdapterFile, file
    if isinstance(file.get("auth"), dict):
        yield ("auth",), AuthSpec, file["auth"]
    for group in ("operations", "actions"):
        for name, requests in file[group].items() if isinstance(file.get(group), dict) else ():
            for index, request in enumerate(as_list(requests)):
                if isinstance(request, dict):
                    yield (group, name, index), RequestSpec, request
