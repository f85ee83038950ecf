"""Finds users' files and the bundled ones, and turns a file's bytes into text."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from harness.contract.errors import ContractError

MAX_FILE_BYTES = 32 * 1024 * 1024
CONFIG_FILE = Path("harness.yaml")

_PACKAGE = Path(__file__).resolve().parent.parent


def not_text(place: str, byte: int, encoding: str) -> ContractError:
    return ContractError(
        f"{place}: byte 0x{byte:02X} is not valid {encoding.upper()}. "
        "The file may be in a legacy encoding such as Windows-1252: save it as UTF-8."
    )


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, -16 or -32, with plain line feeds.

    A legacy encoding is refused, because a wrong guess would change people's names in silence.
    """
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ContractError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise ContractError(f"{path}: the file is larger than the limit of 32 MB")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise not_text(f"{path}:{line}", error.object[error.start], error.encoding) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def files_under(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """The files with these endings, in any letter case and in a stable order. Clutter is left out."""
    seen: set[str] = set()

    def refuse(error: OSError) -> None:
        raise ContractError(f"{error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__MACOSX")
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not is_clutter(name):
                yield Path(parent, name)


def is_clutter(name: str) -> bool:
    """Whether it is a hidden file, or an editor's lock or autosave. A backup such as `x.yaml~` has another ending."""
    return name.startswith((".", "#", "~"))


def is_config(path: Path) -> bool:
    """Whether it holds a project's defaults. A file of the same name that has steps is a scenario."""
    has_the_name = path.stem == CONFIG_FILE.stem and path.is_file()
    return has_the_name and not re.search(r"""(?m)^([^#\n]*\bsteps["']?| *- probe) *:""", read_text(path))


def bundled_folder(name: Literal["scenarios", "adapters"]) -> Path:
    """The folder is inside the package when that was installed from a wheel, and beside it in a checkout."""
    installed = _PACKAGE / "_bundled" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
