"""Cuts files, folders and standard input into the texts of single envelopes, with only one in memory at a time."""

import contextlib
import io
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TextIO, cast

from harness.contract.errors import ContractError
from harness.parsing.user_files import MAX_FILE_BYTES, files_under, not_text

_LINE_SUFFIXES = (".jsonl", ".ndjson")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_PUNCTUATION = re.compile(r"[\s,:]*")


class Source(NamedTuple):
    """The text of one envelope, and where it came from."""

    name: str
    line: int  # where the text starts, counted from 1
    text: str

    def place(self, path: Sequence[str | int]) -> str:
        """The file and line of the value at this path."""
        below = self.text.count("\n", 0, _offset(self.text, path))
        return f"{self.name}:{self.line + below}"


def read_envelopes(paths: Iterable[str]) -> Iterator[Source | ContractError]:
    """Errors are yielded, not raised, so that one bad file or line loses none of the others."""
    for path in paths:
        try:
            if path == "-":
                yield from _from_stream("<stdin>", cast(io.BufferedReader, sys.stdin.buffer))
            elif path and Path(path).is_dir():
                yield from _from_folder(Path(path))
            else:
                yield from _from_file(path)
        except ContractError as error:
            yield error


def _from_folder(folder: Path) -> Iterator[Source | ContractError]:
    file = None
    for file in files_under(folder, (".json", *_LINE_SUFFIXES)):
        yield from _from_file(str(file))
    if file is None:
        yield ContractError(f"{folder}: the folder holds no .json or .jsonl file")


def _from_file(name: str) -> Iterator[Source | ContractError]:
    try:
        with open(name, "rb") as file:  # noqa: PTH123 - Path would turn an empty name into the current folder
            yield from _from_stream(name, file)
    except OSError as error:
        yield ContractError(f"{name}: {error.strerror}")


def _from_stream(name: str, stream: io.BufferedReader) -> Iterator[Source | ContractError]:
    encoding = json.detect_encoding(stream.peek(4))
    # Stray bytes are let through as markers, to be refused with the one envelope that holds them.
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape" if encoding.startswith("utf-8") else "strict")
    try:
        for source in _split(name, text):
            yield _problem(source) or source
    except ContractError as error:
        yield error
    except UnicodeError:
        yield ContractError(f"{name}: the file starts as {encoding.upper()} but is not valid in it: save it as UTF-8")
    finally:
        with contextlib.suppress(ValueError):
            text.detach()


def _split(name: str, text: TextIO) -> Iterator[Source]:
    """Each line of JSON Lines, or else the whole text as one envelope."""
    lines = (Source(name, number, line) for number, line in enumerate(_lines(text), 1) if line)
    first, second = next(lines, None), next(lines, None)
    if first is None:
        raise ContractError(f"{name}: there is no envelope in it")
    if second is None:
        yield first
    elif _is_json_lines(first, second):
        yield from chain((first, second), lines)
    else:
        gap = "\n" * (second.line - first.line)
        rest = text.read(MAX_FILE_BYTES)
        yield first._replace(text=f"{first.text}{gap}{second.text}\n{rest}")


def _is_json_lines(first: Source, second: Source) -> bool:
    """The first two lines decide too, because standard input has no name and a file's name can be wrong."""
    if first.text.strip() in ("{", "["):
        return False
    return first.name.lower().endswith(_LINE_SUFFIXES) or second.text.startswith("{")


def _lines(text: TextIO) -> Iterator[str]:
    """Blank lines come out empty. A line over the limit is cut just past it, and the rest is dropped."""
    while line := text.readline(MAX_FILE_BYTES + 1):
        is_cut = len(line) > MAX_FILE_BYTES and not line.endswith("\n")
        # Joining files leaves their byte-order marks in the middle.
        yield line if is_cut else line.lstrip("\ufeff").rstrip(" \t\n")
        while is_cut and (rest := text.readline(MAX_FILE_BYTES)):
            is_cut = not rest.endswith("\n")


def _problem(source: Source) -> ContractError | None:
    name, line, text = source
    if len(text.encode(errors="replace")) > MAX_FILE_BYTES:
        return ContractError(f"{name}:{line}: the envelope is larger than the limit of 32 MB")
    if stray := _STRAY_BYTE.search(text):
        line += text.count("\n", 0, stray.start())
        return not_text(f"{name}:{line}", ord(stray[0]) - 0xDC00, "UTF-8")
    return None


def _offset(text: str, path: Sequence[str | int]) -> int:
    """Where the value at this path starts, or the nearest one around it that can be found."""
    start = _skip(text, 0)
    with contextlib.suppress(ValueError, LookupError, RecursionError):
        for part in path:
            start = dict(_members(text, start))[part]
    return start


def _members(text: str, start: int) -> Iterator[tuple[str | int, int]]:
    """The key or index of each value in the object or list that starts here, and where that value starts."""
    read = json.JSONDecoder(parse_int=str).raw_decode
    at, index = _skip(text, start + 1), 0
    while text[at] not in "]}":
        key, at = read(text, at) if text[start] == "{" else (index, at)
        at = _skip(text, at)
        yield key, at
        at, index = _skip(text, read(text, at)[1]), index + 1


def _skip(text: str, at: int) -> int:
    return cast(re.Match[str], _PUNCTUATION.match(text, at)).end()
