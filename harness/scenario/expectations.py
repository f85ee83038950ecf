"""Reads `expect` and `thresholds`: gives each value the type that its check takes, and lets the contract judge it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from harness.contract.checks import CHECKS, METRICS, RUN_METRICS
from harness.contract.envelope import extensions_for, validate_expected
from harness.contract.shapes import WORDS
from harness.core.errors import ContractError, did_you_mean
from harness.parsing.document import Bare, typed
from harness.parsing.fields import TEXT_SCHEMA, FieldError, as_list
from harness.parsing.files import read_text
from harness.parsing.yaml_reader import read_documents

PROBE_CHECKS = tuple(name for name in CHECKS if name not in RUN_METRICS or name == "providerFailures")


def read_expect(value: Any) -> dict[str, Any]:
    return _read(value, PROBE_CHECKS, "check")


def read_thresholds(value: Any) -> dict[str, Any]:
    return _read(value, METRICS, "metric")


def load_thresholds(path: Path | Mapping[str, Any]) -> dict[str, Any]:
    """Bounds on a whole run's metrics: a file that has them bare or under `thresholds`, or the bounds themselves."""
    if isinstance(path, Mapping):
        try:
            return _read({str(name): bound for name, bound in path.items()}, RUN_METRICS, "metric")
        except FieldError as error:
            raise ContractError(f"thresholds: {error}") from None
    documents = list(read_documents(read_text(path), str(path)))
    if len(documents) != 1:
        raise ContractError(
            f"{path}: expected one mapping of metrics to bounds, such as 'recallRate: {{atLeast: 0.8}}'"
        )
    value = documents[0].value
    trail = ("thresholds",) if isinstance(value, dict) and list(value) == ["thresholds"] else ()
    try:
        return _read(value["thresholds"] if trail else value, RUN_METRICS, "metric")
    except FieldError as error:
        raise documents[0].error((*trail, *error.trail), str(error), at_key=error.at_key) from None


def _read(value: Any, allowed: tuple[str, ...], noun: str) -> dict[str, Any]:
    if not isinstance(value, dict) or not value:
        raise FieldError(f"expected a mapping with at least one {noun}: {', '.join(allowed)}.")
    expected = {}
    for name, item in value.items():
        if name not in allowed:
            raise FieldError(f"unknown {noun} '{name}'.{did_you_mean(name, allowed)}", name, at_key=True)
        if type(item) is Bare and not item:
            raise FieldError(f"'{name}' has no value.", name, at_key=True)
        expected[name] = _typed_as(CHECKS[name].takes, item)
    try:
        validate_expected(expected, extensions_for(expected))
    except ContractError as error:
        raise FieldError(str(error), *error.path) from None
    return expected


def _typed_as(takes: str, value: Any) -> Any:
    if takes == "text":
        return _text(value)
    if takes == "texts":
        items = as_list(value)
        for index, item in enumerate(items):
            if not isinstance(item, str) or not item.strip():
                raise FieldError("each item of this list must be text. Quote text that holds ': '.", index)
        return [str(item) for item in items]
    if takes == "values":
        return [_value(item) for item in as_list(value)]
    if takes == "claim":
        return _claim(value)
    return typed(value)


def _claim(value: Any) -> Any:
    if not isinstance(value, dict):
        raise FieldError("'current' takes a mapping, such as {is: Oslo, was: [Lisbon]}.", "current")
    if isinstance(value.get("is"), list):
        raise FieldError("'is' takes one value. For a choice of spellings, write {anyOf: [...]}.", "current", "is")
    return {key: _typed_as("values", inner) if key == "was" else _value(inner) for key, inner in value.items()}


def _text(value: Any) -> Any:
    return str(value) if isinstance(value, str) else typed(value)


def _value(item: Any) -> Any:
    if not isinstance(item, dict):
        return _text(item)
    readers = {"anyOf": lambda options: _typed_as("values", options), "date": _text}
    return {key: readers.get(key, typed)(inner) for key, inner in item.items()}


def schema_of(names: tuple[str, ...]) -> dict[str, Any]:
    """For editors, which see typed scalars and single values where the contract has text and lists."""
    properties: dict[str, Any] = {}
    for name in names:
        check = CHECKS[name]
        if check.takes in ("texts", "values"):
            item = _with_bare_text(check.schema["items"]) if check.takes == "values" else TEXT_SCHEMA
            properties[name] = {"anyOf": [item, {"type": "array", "items": item}]}
        elif check.takes == "claim":
            item = _with_bare_text(check.schema["properties"]["is"])
            was = {"anyOf": [item, {"type": "array", "items": item}]}
            properties[name] = {**check.schema, "properties": {"is": item, "was": was}}
        else:
            properties[name] = TEXT_SCHEMA if check.takes == "text" and "enum" not in check.schema else check.schema
    return {"type": "object", "properties": properties, "additionalProperties": False, "minProperties": 1}


def _with_bare_text(schema: Any) -> Any:
    """Wherever a value is text, inside an `anyOf` too, an editor may see a bare `no` or `42` as another type."""
    if schema == WORDS.schema:
        return TEXT_SCHEMA
    if isinstance(schema, dict):
        return {key: _with_bare_text(inner) for key, inner in schema.items()}
    return list(map(_with_bare_text, schema)) if isinstance(schema, list) else schema
