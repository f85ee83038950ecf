"""Finds scenario files and reads them. Every file is checked, and all that is wrong is told at once."""

import hashlib
import os
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from harness.core.errors import ContractError, closest, did_you_mean
from harness.parsing.document import Document
from harness.parsing.fields import validate
from harness.parsing.files import bundled_folder, files_under, read_text
from harness.parsing.yaml_reader import read_documents
from harness.scenario.features import implied_features
from harness.scenario.file_format import ScenarioFile
from harness.scenario.forbidden import check_never_present
from harness.scenario.resolver import resolve_steps
from harness.scenario.steps import Probe, Scenario, changes_in

SUFFIXES = (".yaml", ".yml")
BUILTIN = "builtin:"
_MOST_ERRORS = 20


def load_scenarios(paths: Iterable[str | os.PathLike[str]]) -> list[Scenario]:
    """The scenarios under `paths`, sorted by id. A file that is named twice is read once."""
    by_id: dict[str, Scenario] = {}
    errors: list[str] = []
    for path, name in _files(paths):
        try:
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
    for document in read_documents(text, name):
        file = validate(ScenarioFile, document)
        unnamed = unnamed or (None if file.id else document)
        scenarios.append(_scenario(file, document, file.id or f"{folder}/{_clean(path.stem)}", file.category or folder))
        if unnamed and len(scenarios) > 1:
            raise unnamed.error((), "this file holds several scenarios, so each needs an 'id'.")
    if not scenarios:
        raise ContractError(f"{name}: the file holds no scenario.")
    shares_file, is_bundled = len(scenarios) > 1, parent.is_relative_to(bundled_folder("scenarios"))
    return [replace(scenario, shares_file=shares_file, is_bundled=is_bundled) for scenario in scenarios]


def _clean(file_name: str) -> str:
    """The same text on every file system: composed, and with no undecodable byte."""
    return unicodedata.normalize("NFC", os.fsencode(file_name).decode(errors="replace"))


def _scenario(file: ScenarioFile, document: Document, scenario_id: str, category: str) -> Scenario:
    steps = resolve_steps(file.steps, scenario_id, document)
    probes = [step for step in steps if isinstance(step, Probe)]
    if not probes:
        raise document.error(("steps",), "this scenario has no probe, so it checks nothing.", at_key=True)
    if not file.thresholds and not any(probe.expect for probe in probes):
        message = "this scenario checks nothing: 'relevant' only measures. Add 'thresholds' or an 'expect'."
        raise document.error(("steps",), message, at_key=True)
    check_never_present(file.neverPresent, probes, document)
    parts = (part for change in changes_in(steps) for part in (change.fields, *change.fields.get("messages", ())))
    named = {part["entity"] for part in parts if "entity" in part}

    def digest(left_out: set[str] | None = None) -> str:
        content = f"{scenario_id}\n{category}\n{file.model_dump_json(exclude_unset=True, exclude=left_out)}"
        return hashlib.sha256(content.encode()).hexdigest()[:32]

    return Scenario(
        id=scenario_id,
        file=document.name,
        line=document.line(),
        shares_file=False,
        category=category,
        kind=file.kind,
        description=file.description and file.description.strip(),
        tags=tuple(file.tags),
        requires=tuple(sorted({*file.requires, *implied_features(steps)})),
        entities=tuple(sorted({*file.entities, *named})),
        thresholds=file.thresholds,
        steps=steps,
        digest=digest(),
        untagged_digest=digest({"tags"}) if "tags" in file.model_fields_set else None,
        never_present=tuple(file.neverPresent),
    )


def _files(paths: Iterable[str | os.PathLike[str]]) -> Iterator[tuple[Path, str]]:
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
