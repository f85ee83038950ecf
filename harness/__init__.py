"""A replay harness for agent memory systems.

The names in `__all__` are the public Python interface. Everything in the submodules is private.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from harness.version import __version__

if _TYPE_CHECKING:
    from harness.api import evaluate, replay
    from harness.contract.documents import Envelope, Report
    from harness.contract.errors import ContractError
    from harness.results.model import Results
    from harness.transport.protocol import Hit, Reply, Request

__all__ = [
    "ContractError",
    "Envelope",
    "Hit",
    "Reply",
    "Report",
    "Request",
    "Results",
    "__version__",
    "evaluate",
    "replay",
]

_HOMES = {
    "ContractError": "contract.errors",
    "Envelope": "contract.documents",
    "Hit": "transport.protocol",
    "Reply": "transport.protocol",
    "Report": "contract.documents",
    "Request": "transport.protocol",
    "Results": "results.model",
    "evaluate": "api",
    "replay": "api",
}

# A subpackage takes its name here the first time that it is imported. Get that over with, and free the name for the
# function.
_import_module("harness.replay")
del globals()["replay"]

if not _TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Lazily, because every command and every pytest session passes through this module."""
        if name not in _HOMES:
            raise AttributeError(f"module 'harness' has no attribute '{name}'")
        return getattr(_import_module(f"harness.{_HOMES[name]}"), name)
