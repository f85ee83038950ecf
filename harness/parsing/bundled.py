"""Finds the scenarios and adapters that ship with the harness."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled_folder(name: Literal["scenarios", "adapters"]) -> Path:
    """Inside the package when it was installed from a wheel, and beside it in a checkout."""
    installed = _PACKAGE / "_bundled" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
