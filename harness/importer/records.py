"""Reads a benchmark's JSON list one record at a time, since such a file can outgrow memory."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO, TypeVar

from pydantic import BaseModel, ValidationError

from harness.core.errors import ContractError
from harness.parsing.files import MAX_FILE_BYTES, encoding_of

_Model = TypeVar("_Model", bound=BaseModel)

_CHUNK = 1024 * 1024
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def records(path: Path, model: type[_Model]) -> Iterator[tuple[str, _Model]]:
    """Each record, after the words that place it in a message."""
    with path.open("rb") as start:
        encoding = encoding_of(start.read(4))
    try:
        with path.open(encoding=encoding) as file:
            for number, value in enumerate(_values(file, str(path)), 1):
                place = f"{path}: record {number}"
                yield place, checked(value, model, place)
    except UnicodeError:
        raise ContractError(
            f"{path}: the file may be in a legacy encoding such as Windows-1252: save it as UTF-8"
        ) from None


def checked(value: object, model: type[_Model], place: str) -> _Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        problem = "must be an object" if first["type"] == "model_type" else first["msg"].lower()
        raise ContractError(f"{place}: {field}{': ' if field else ''}{problem}. Is this the right FORMAT?") from None


def _values(file: TextIO, name: str) -> Iterator[Any]:
    text = _next_token(file, "")
    if not text.startswith("["):
        raise ContractError(f"{name}: expected a JSON list of records")
    text, number = _next_token(file, text[1:]), 0
    while not text.startswith("]"):
        number += 1
        value, text = _value(file, text, f"{name}: record {number}")
        yield value
        text = _next_token(file, text)
        if text.startswith(","):
            text = _next_token(file, text[1:])
        elif not text.startswith("]"):
            raise ContractError(f"{name}: the list is cut off or lacks a comma after record {number}")
    if _next_token(file, text[1:]):
        raise ContractError(f"{name}: there is more text after the list")


def _next_token(file: TextIO, text: str) -> str:
    while not (text := text.lstrip()) and (text := file.read(_CHUNK)):
        pass
    return text


def _value(file: TextIO, text: str, place: str) -> tuple[Any, str]:
    while True:
        try:
            value, end = json.JSONDecoder().raw_decode(text)
        except (ValueError, RecursionError) as error:
            if len(text) > MAX_FILE_BYTES:
                raise ContractError(f"{place} is not valid JSON, or is larger than the limit of 32 MB") from None
            if not (more := file.read(max(_CHUNK, len(text)))):
                raise ContractError(f"{place} is not valid JSON: {getattr(error, 'msg', error)}") from None
            text += more
            continue
        if _ESCAPED_SURROGATE.search(text, 0, end):
            # Chat logs hold emoji cut in half, which no file or request can carry. Each becomes U+FFFD.
            halves = json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass")
            value = json.loads(halves.decode("utf-16", "replace"))
        return value, text[end:]
