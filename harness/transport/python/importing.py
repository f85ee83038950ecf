"""Finds and imports the Python code that `path/file.py:name` or `package.module:name` names."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from harness.core.errors import ContractError, did_you_mean


def source_of(target: str, folder: Path) -> bytes:
    """The code of a target that is a file. Finding a module's file would run the code of its package."""
    place, _ = _split_target(target, folder)
    return place.read_bytes() if isinstance(place, Path) else b""


def import_target(target: str, folder: Path) -> object:
    place, name = _split_target(target, folder)
    _search_first((place.parent if isinstance(place, Path) else folder).resolve())
    found: object = _import_file(place.resolve()) if isinstance(place, Path) else importlib.import_module(place)
    for part in name.split("."):
        if not hasattr(found, part):
            public = [attribute for attribute in dir(found) if not attribute.startswith("_")]
            raise ContractError(f"{place} has no '{name}'.{did_you_mean(part, public)}")
        found = getattr(found, part)
    return found


def _split_target(target: str, folder: Path) -> tuple[Path | str, str]:
    """`path/file.py:name` or `package.module:name`, as its file or module and its name."""
    place, _, name = target.rpartition(":")
    is_file = place.lower().endswith(".py")
    if not all(part.isidentifier() for part in name.split(".") + ([] if is_file else place.split("."))):
        raise ContractError(f"'{target}' should look like path/file.py:name or package.module:name.")
    if is_file and not (folder / place).is_file():
        raise ContractError(f"{folder / place}: no such file.")
    return (folder / place if is_file else place), name


def _search_first(folder: Path) -> None:
    """Puts the folder on sys.path, as Python does for a script, so that an adapter can import its siblings."""
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


def _import_file(path: Path) -> ModuleType:
    name = path.stem
    while name in sys.modules:
        if getattr(sys.modules[name], "__file__", None) == str(path):
            return sys.modules[name]
        name += "_"  # the name is another module's, which must not be replaced
    spec = importlib.util.spec_from_file_location(name, path)
    if not spec or not spec.loader:
        raise ContractError(f"{path} is not a Python module.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module
