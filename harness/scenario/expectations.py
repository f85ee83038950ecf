"""Reads `expect`, `rivals` and `thresholds`, and describes them for editors.

YAML gives every value as text. Each gets the type that its check takes, and the contract then validates it.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from harness.contract.checks import CHECKS, METRICS, RUN_METRICS
from harness.contract.envelope import validate_expected
from harness.contract.errors import ContractError, did_you_mean
from harness.contract.shapes import ITEMS, WORDS
from harness.parsing.key_types import (
    TEXT_SCHEMA,
    FieldError,
    as_list,
)
from harness.parsing.user_files import read_text
from harness.parsing.yaml_documents import Bare, read_documents, typed

_PROBE_CHECKS = tuple(name for name in CHECKS if name not in (*RUN_METRICS, "leaks") or name == "providerFailures")


def load_thresholds(path: Path | Mapping[str, Any]) -> dict[str, Any]:
    """Bounds on a whole run's metrics, from a mapping or a file. The file may hold them under `thresholds`."""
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
    """A mapping of checks or metrics. `noun` is what errors call one."""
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
        validate_expected(expected)
    except ContractError as error:
        raise FieldError(str(error), *error.path) from None
    return expected


def _typed_as(takes: str, value: Any) -> Any:
    """`takes` is the kind of value, as `CHECKS` names it."""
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
    return {key: _typed_as("values", inner) if key != "is" else _value(inner) for key, inner in value.items()}


def _text(value: Any) -> Any:
    return str(value) if isinstance(value, str) else typed(value)


def _value(item: Any) -> Any:
    if not isinstance(item, dict):
        return _text(item)
    readers = {"anyOf": lambda options: _typed_as("values", options), "date": _text}
    return {key: readers.get(key, typed)(inner) for key, inner in item.items()}


def _rivals(value: Any) -> Any:
    items = _typed_as("values", value)
    try:
        ITEMS.validate(items, ("rivals",))
    except ContractError as error:
        raise FieldError(str(error), *error.path[1:]) from None
    return items


def _checks_among(names: tuple[str, ...], noun: str) -> BeforeValidator:
    return BeforeValidator(lambda value: _read(value, names, noun))


def _schema_of(names: tuple[str, ...]) -> dict[str, Any]:
    """The schema for editors. They see numbers and single values where the contract has text and lists."""
    properties: dict[str, Any] = {}
    for name in names:
        check = CHECKS[name]
        if check.takes in ("texts", "values"):
            item = _with_bare_text(check.schema["items"]) if check.takes == "values" else TEXT_SCHEMA
            properties[name] = _one_or_many(item)
        elif check.takes == "claim":
            item = _with_bare_text(check.schema["properties"]["is"])
            properties[name] = {
                **check.schema,
                "properties": {"is": item, "oneOf": _one_or_many(item), "was": _one_or_many(item)},
            }
        else:
            properties[name] = TEXT_SCHEMA if check.takes == "text" and "enum" not in check.schema else check.schema
        properties[name] = {**properties[name], "description": check.meaning}
    return {"type": "object", "properties": properties, "additionalProperties": False, "minProperties": 1}


def _one_or_many(item: Any) -> dict[str, Any]:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _with_bare_text(schema: Any) -> Any:
    """Wherever a value is text, inside an `anyOf` too, an editor may see a bare `no` or `42` as another type."""
    if schema == WORDS.schema:
        return TEXT_SCHEMA
    if isinstance(schema, dict):
        return {key: _with_bare_text(inner) for key, inner in schema.items()}
    return list(map(_with_bare_text, schema)) if isinstance(schema, list) else schema


Expect = Annotated[dict[str, Any], _checks_among(_PROBE_CHECKS, "check"), WithJsonSchema(_schema_of(_PROBE_CHECKS))]
Rivals = Annotated[
    list[Any], BeforeValidator(_rivals), WithJsonSchema(_one_or_many(_with_bare_text(ITEMS.schema["items"])))
]
Thresholds = Annotated[dict[str, Any], _checks_among(METRICS, "metric"), WithJsonSchema(_schema_of(METRICS))]
