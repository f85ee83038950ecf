"""The functions behind `harness.evaluate` and `harness.replay`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import cast

from harness.contract import evaluator
from harness.core.documents import Report
from harness.core.errors import ContractError
from harness.results.results_format import Results

_Path = str | os.PathLike[str]
_SIGINT_EXIT = 130


def evaluate(envelope: Mapping[str, object]) -> Report:
    """Scores one envelope. Raises ContractError if it is not a valid one."""
    return evaluator.evaluate(envelope)


def replay(
    paths: _Path | Iterable[_Path],
    adapter: object = None,
    *,
    url: str | None = None,
    out: _Path | None = None,
    repeat: int = 1,
    concurrency: int | None = None,
    timeout: float | None = None,
    retries: int = 2,
    skip_unsupported: bool = False,
) -> Results:
    """Does what `harness replay` does, prints nothing but warnings, and returns what results.json holds.

    `adapter` is anything that `--adapter` takes, or the function, class or object itself. `timeout` is in seconds.
    A fail is a result. Bad input raises ContractError, before any request.
    """
    from harness.engine.control import Settings
    from harness.engine.log import Log
    from harness.job import replay as job
    from harness.transport.adapter import Overrides

    for name, value, least in (("repeat", repeat, 1), ("retries", retries, 0), ("concurrency", concurrency, 1)):
        if (value is not None or name != "concurrency") and (type(value) is not int or value < least):
            raise ContractError(f"{name} must be a whole number of at least {least}, not {value!r}.")
    if timeout is not None and not (isinstance(timeout, int | float) and 0 < timeout < float("inf")):
        raise ContractError(f"timeout must be a number of seconds above 0, not {timeout!r}.")

    arguments = job.Arguments(
        paths=[paths] if isinstance(paths, str | os.PathLike) else list(paths),
        adapter=os.environ.get("HARNESS_ADAPTER") if adapter is None else adapter,
        overrides=Overrides(url, concurrency, timeout),
        settings=Settings(retries),
        skip_unsupported=skip_unsupported,
        repeat=repeat,
        out=None if out is None else Path(out),
    )
    finished = job.replay(arguments, Log())
    # The signal was held back until the namespaces were removed and the results written.
    if finished.exit_code == _SIGINT_EXIT:
        raise KeyboardInterrupt
    if finished.exit_code != finished.run.exit_code:
        raise SystemExit(finished.exit_code)
    return cast(Results, {**finished.run.head, "scenarios": list(finished.run.scenarios())})
