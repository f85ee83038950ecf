"""Keeps a namespace's credentials for as long as it exists, so that `clean` can remove it after a kill.

They cannot go into the journal, because a run's folder is uploaded and passed around. They stay on this machine, in a
file that only this user can read.
"""

import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from harness.core.errors import ContractError


def keep(namespace: str, memory: str | None, values: dict[str, Any]) -> None:
    line = json.dumps({"memory": memory, "saved": values}) + "\n"
    for path in _paths(namespace):
        with suppress(OSError):  # a container's home folder may be read-only
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if _is_ours(path.parent):
                with open(path, "a", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                    file.write(line)
                return
    raise ContractError(f"a token that the service handed out cannot be kept in {_paths(namespace)[0].parent}.")


def kept_for(namespace: str) -> dict[str | None, dict[str, Any]]:
    """The kept values of each memory, by its id. The namespace's own values are under None."""
    found: dict[str | None, dict[str, Any]] = {}
    for path in _paths(namespace):
        with suppress(OSError, ValueError):  # there is no file, or a kill tore its last line
            for line in path.read_text("utf-8").splitlines() if _is_ours(path.parent) else ():
                record = json.loads(line)
                found.setdefault(record["memory"], {}).update(record["saved"])
    return found


def discard(namespace: str) -> None:
    for path in _paths(namespace):
        with suppress(OSError):
            path.unlink()


def _paths(namespace: str) -> list[Path]:
    state = Path(os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state"))  # noqa: PTH111 - never raises
    name = quote(namespace, safe="")  # a pool's tenant may have any name
    return [folder / "memory-replay-harness" / f"{name}.jsonl" for folder in (state, Path(tempfile.gettempdir()))]


def _is_ours(folder: Path) -> bool:
    """Anyone could have made a folder of this name in the temporary folder."""
    return not hasattr(os, "getuid") or folder.stat().st_uid == os.getuid()
