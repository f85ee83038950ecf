"""Tells a misspelt id in `knownFailures` from the id of a real scenario that a run did not load."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path

from harness.core.errors import ContractError, closest
from harness.parsing.files import bundled_folder, read_text
from harness.scenario.loader import BUILTIN, SUFFIXES

_NOT_THE_PROJECTS = {"node_modules", "site-packages", "__pycache__", "artifacts"}
_MOST_FOLDERS = 2000
_OWN_ID = re.compile(r"""^(?:\{\s*)?["']?id["']?[ \t]*:[ \t]*["']?([^"'\n,#}]+)""", re.MULTILINE)


def misspelt_ids(entries: Collection[str], loaded: dict[str, str], *, is_strict: bool = False) -> Iterator[str]:
    """`loaded` gives each scenario's file by its id. Only when strict is an id that resembles none worth a warning."""
    ids, unmatched = set(loaded), set(entries) - loaded.keys()
    for path in _files_nearby(loaded.values()) if unmatched else ():
        found = _ids_in(path)
        ids.update(found)
        unmatched.difference_update(found)
        if not unmatched:
            return
    for entry in sorted(unmatched):
        meant = _meant(entry, ids, loaded)
        if meant or is_strict:
            hint = f" Did you mean '{meant}'?" if meant else ""
            yield f"knownFailures lists '{entry}', but no scenario with that id was found.{hint}"


def _meant(entry: str, ids: set[str], loaded: Collection[str]) -> str | None:
    """A near miss; or the right name with a wrong folder, without one, or as a file's path."""
    if near := closest(entry, ids, similarity=0.9):
        return near
    for candidates in (ids.intersection(loaded), ids):
        by_name = {each.rpartition("/")[2]: each for each in sorted(candidates)}
        if name := closest(re.sub(r".*[/\\:]|\.ya?ml\Z", "", entry), by_name, similarity=0.8):
            return by_name[name]
    return None


def _files_nearby(loaded: Iterable[str]) -> Iterator[Path]:
    """The YAML files of this project, of the bundled corpus, and in the folders beside those that were loaded."""
    here = Path.cwd()
    for root in (here, bundled_folder("scenarios")):
        for folder, folders, names in islice(os.walk(root), _MOST_FOLDERS):
            folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NOT_THE_PROJECTS)
            folders.sort(key=lambda name: name != "scenarios")
            yield from (Path(folder, name) for name in names if name.lower().endswith(SUFFIXES))
    parents = {Path(file).parent for file in loaded if not file.startswith(BUILTIN)}
    for root in {parent.resolve().parent for parent in parents if not parent.resolve().is_relative_to(here)}:
        yield from (path for suffix in SUFFIXES for path in root.glob(f"*/*{suffix}"))


def _ids_in(path: Path) -> list[str]:
    """Finds the ids by pattern, because parsing each file would cost as much as loading the whole suite."""
    try:
        text = read_text(path) if path.is_file() else ""
    except (ContractError, OSError):
        return []
    if "steps" not in text or "probe" not in text:
        return []
    return [each.strip() for each in _OWN_ID.findall(text)] or [f"{path.parent.name}/{path.stem}"]
