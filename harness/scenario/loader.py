"""Finds scenario files and reads them. Every file is checked, and all the errors are reported together."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from harness.contract.errors import ContractError, closest, did_you_mean
from harness.parsing.key_types import validate
from harness.parsing.user_files import bundled_folder, files_under, is_config, read_text
from harness.parsing.yaml_documents import Document, read_documents
from harness.scenario.misplaced import refuse_misplaced
from harness.scenario.resolver import resolve
from harness.scenario.scenario_format import ScenarioFile
from harness.scenario.steps import Scenario

SUFFIXES = (".yaml", ".yml")
BUILTIN = "builtin:"
_MOST_ERRORS = 20
# The keys that hold values to be matched, and no prose.
_EXACT = frozenset({"expect", "relevant", "tags", "entities", "context", "appliesTo"})

_NOT_THE_PROJECTS = {"node_modules", "site-packages", "__pycache__", "artifacts"}
_MOST_FOLDERS = 2000
_OWN_ID = re.compile(r"""^(?:\{\s*)?["']?id["']?[ \t]*:[ \t]*["']?([^"'\n,#}]+)""", re.MULTILINE)


def load_scenarios(paths: Iterable[str | os.PathLike[str]]) -> list[Scenario]:
    """The scenarios under `paths`, sorted by id. A file that is named twice is read once."""
    by_id: dict[str, Scenario] = {}
    errors: list[str] = []
    files = list(_files(paths))
    if files and all(is_config(path) for path, _ in files):
        raise ContractError(f"{files[0][1]} holds a project's defaults, and no scenario file was found.")
    for path, name in files:
        try:
            if is_config(path):
                continue
            for scenario in parse_scenarios(read_text(path), path, name):
                if (first := by_id.setdefault(scenario.id, scenario)) is not scenario:
                    errors.append(
                        f"{name}:{scenario.line}: duplicate id '{scenario.id}', also at {first.file}:{first.line}."
                    )
        except ContractError as error:
            errors.append(str(error))
    if errors:
        more = [f"… and {len(errors) - _MOST_ERRORS} more."] if len(errors) > _MOST_ERRORS else []
        raise ContractError("\n".join(errors[:_MOST_ERRORS] + more))
    return [by_id[scenario_id] for scenario_id in sorted(by_id)]


def parse_scenarios(text: str, path: Path, name: str | None = None) -> list[Scenario]:
    """The scenarios of one file. `path` gives the default id and category; `name` is how messages call the file."""
    name = name or str(path)
    # The folder's real name, so that an id does not depend on how the path was typed.
    parent = Path(os.path.realpath(path.parent))
    folder = _clean(parent.name) or "scenarios"
    scenarios = []
    unnamed: Document | None = None
    for document in read_documents(text, name, exact=_EXACT):
        refuse_misplaced(document)  # first, since a slip may also give a key a value of the wrong type
        file = validate(ScenarioFile, document)
        unnamed = unnamed or (None if file.id else document)
        scenarios.append(resolve(file, document, file.id or f"{folder}/{_clean(path.stem)}", file.category or folder))
        if unnamed and len(scenarios) > 1:
            raise unnamed.error((), "this file holds several scenarios, so each needs an 'id'.")
    if not scenarios:
        raise ContractError(f"{name}: the file holds no scenario.")
    shares_file, is_bundled = len(scenarios) > 1, parent.is_relative_to(bundled_folder("scenarios"))
    return [replace(scenario, shares_file=shares_file, is_bundled=is_bundled) for scenario in scenarios]


def misspelt_ids(entries: Collection[str], loaded: dict[str, str], *, is_strict: bool = False) -> Iterator[str]:
    """Warnings for the ids in `knownFailures` that name no scenario, whether this run loaded it or not.

    `loaded` gives each scenario's file by its id. An id that resembles no other gets a warning only if `is_strict`.
    """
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


def _clean(file_name: str) -> str:
    """The same text on every file system: composed, and with no undecodable byte."""
    return unicodedata.normalize("NFC", os.fsencode(file_name).decode(errors="replace"))


def _files(paths: Iterable[str | os.PathLike[str]]) -> Iterator[tuple[Path, str]]:
    """Each file once, with the name that messages give it."""
    seen: set[tuple[int, int] | Path] = set()
    for typed in (os.fspath(path) for path in paths):
        is_builtin = typed.startswith(BUILTIN)
        root = _builtin(typed.removeprefix(BUILTIN)) if is_builtin else Path(typed)
        if not typed or not root.exists():
            missing = next((folder for folder in reversed(root.parents) if not folder.exists()), root)
            nearby = [entry.name for entry in missing.parent.iterdir()] if typed and missing.parent.is_dir() else []
            hint = did_you_mean(missing.name, nearby) if closest(missing.name, nearby) else ""
            raise ContractError(f"{typed}: no such file or folder.{hint}")
        found = list(files_under(root, SUFFIXES)) if root.is_dir() else [root]
        if not found:
            raise ContractError(f"{typed}: no scenario files (.yaml, .yml) in this folder.")
        for path in found:
            status = path.stat()
            identity = (status.st_dev, status.st_ino) if status.st_ino else path.resolve()
            if identity not in seen:
                seen.add(identity)
                inside = path.relative_to(bundled_folder("scenarios")).as_posix() if is_builtin else None
                yield path, f"{BUILTIN}{inside}" if inside else str(path)


def _builtin(name: str) -> Path:
    root = bundled_folder("scenarios")
    for path in (root / name, root / f"{name}.yaml"):
        if path.exists() and not Path(name).is_absolute() and ".." not in Path(name).parts:
            return path
    folders = sorted(entry.name for entry in root.iterdir() if entry.is_dir())
    raise ContractError(f"{BUILTIN}{name}: no such bundled scenarios.{did_you_mean(name, folders)}")


def _meant(entry: str, ids: set[str], loaded: Collection[str]) -> str | None:
    """The id that was probably meant: a near miss, or the same name with a wrong folder, with none, or as a path."""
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
