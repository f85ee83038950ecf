"""What a user asks of a run. The command, the Python API and the pytest plugin all build one `Arguments`."""

import math
import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from harness.contract.errors import ContractError
from harness.engine.control import DEFAULT_RETRIES, Settings
from harness.results.journal_format import GateMode
from harness.transport.adapter import DEFAULT_TIMEOUT, Overrides, Traits

NEEDS_HISTORY = "--gate changes needs --history FILE, to know how things were."
NEEDS_HISTORY_TO_READ = "--history-read-only needs --history FILE, to name the nights."


class BadArgument(ContractError):
    """`name` is the argument's name in Python. The command shows its flag in place of that."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")
        self.name, self.problem = name, problem


@dataclass(frozen=True)
class Arguments:
    """Make it with `checked_arguments`. Each field is named after its flag."""

    adapter: object = None  # what --adapter takes, or a Python function, class or object
    url: str | None = None
    timeout: float | None = None
    retries: int = DEFAULT_RETRIES
    concurrency: int | None = None
    no_config: bool = False  # whether a command that repeats the run has to leave harness.yaml unread

    paths: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    exclude_tags: tuple[str, ...] = ()
    failed: Path | None = None
    shard: tuple[int, int] | None = None
    skip_unsupported: bool = False

    repeat: int = 1
    max_time: float | None = None
    keep: bool = False
    judge: str | None = None

    thresholds: Path | Mapping[str, Any] | None = None
    baseline: Path | None = None
    history: Path | None = None
    history_read_only: bool = False
    gate: GateMode = "verdicts"
    labels: Mapping[str, str] = field(default_factory=dict)
    out: Path | None = None
    resume: bool = False

    @property
    def overrides(self) -> Overrides:
        return Overrides(self.url, self.concurrency, self.timeout)

    @property
    def settings(self) -> Settings:
        return Settings(self.retries, self.keep, self.max_time, self.judge, self.timeout or DEFAULT_TIMEOUT)

    def flags_to_reproduce(self, traits: Traits) -> list[str]:
        """The flags that play a scenario again as this run does, without any credentials."""
        flags = {
            "--adapter": traits.name,
            "--url": self.url and traits.target,
            "--concurrency": self.concurrency,
            "--timeout": self.timeout and f"{self.timeout:g}s",
            "--retries": None if self.retries == DEFAULT_RETRIES else self.retries,
        }
        words = [word for flag, value in flags.items() if value is not None for word in (flag, str(value))]
        return [*words, "--no-config"] if self.no_config else words


def checked_value(name: str, value: object) -> object:
    """Raises ValueError. It also takes a value that it has returned."""
    return _READERS[name](value)


def checked_arguments(**given: Any) -> Arguments:
    """Raises BadArgument. None stands for the default."""
    values: dict[str, Any] = {}
    for name, value in given.items():
        try:
            if value is not None:
                values[name] = checked_value(name, value)
        except ValueError as error:
            raise BadArgument(name, str(error)) from None
    if values.get("resume") and "out" not in values:
        raise ContractError("--resume needs --out, to name the run.")
    if values.get("gate") == "changes" and "history" not in values:
        raise ContractError(NEEDS_HISTORY)
    if values.get("history_read_only") and "history" not in values:
        raise ContractError(NEEDS_HISTORY_TO_READ)
    return Arguments(**values)


def matching_ids(keywords: Collection[str], ids: Collection[str]) -> set[str]:
    """The ids that `-k` names. Without keywords, that is all of them."""
    known = set(ids)

    def matches(keyword: str, name: str) -> bool:
        # A whole id names just its scenario, so that a command that reproduces a failure plays nothing else.
        return keyword == name if keyword in known else keyword.casefold() in name.casefold()

    return {name for name in known if not keywords or any(matches(keyword, name) for keyword in keywords)}


def share_of_pool(pool: tuple[str, ...], index: int, count: int) -> tuple[str, ...]:
    """Processes that run side by side must not lend the same tenant. `index` counts from 1."""
    if 0 < len(pool) < count:
        raise ContractError(
            f"the pool's {len(pool)} tenants cannot be split among {count} processes: each needs its own."
        )
    return pool[index - 1 :: count]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"it must be text, not {value!r}.")
    return value


def _filled_text(value: object) -> str:
    """An empty value usually comes from an unset variable. As a path, it would stand for the current folder."""
    if not _text(value).strip():
        raise ValueError("it is empty.")
    return str(value)


def _path(value: object) -> Path:
    return Path(_filled_text(os.fspath(value) if isinstance(value, os.PathLike) else value))


def _texts(value: object) -> tuple[str, ...]:
    """One value stands for a list of one."""
    items = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return tuple(_text(os.fspath(item) if isinstance(item, os.PathLike) else item) for item in items)


def _whole_number(least: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or value < least:
            raise ValueError(f"it must be a whole number of at least {least}, not {value!r}.")
        return value

    return read


def _seconds(value: object) -> float:
    if not isinstance(value, int | float) or not 0 < value < math.inf:
        raise ValueError(f"it must be a number of seconds above 0, not {value!r}.")
    return value


def _shard(value: object) -> tuple[int, int]:
    text = "/".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    found = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ValueError(f"'{text}' should be I/N, such as 2/4, with I from 1 to N.")
    return int(found[1]), int(found[2])


def _gate(value: object) -> object:
    if value not in get_args(GateMode):
        raise ValueError(f"it must be {' or '.join(get_args(GateMode))}, not {value!r}.")
    return value


def _labels(value: object) -> dict[str, str]:
    """A mapping, or texts of the form key=value."""
    if isinstance(value, Mapping):
        return {_filled_text(key): str(label) for key, label in value.items()}
    pairs = _texts(value)
    for pair in pairs:
        if not re.match("[^=]+=", pair):
            raise ValueError(f"'{pair}' should be key=value.")
    return dict(pair.split("=", 1) for pair in pairs)


_READERS: dict[str, Callable[[Any], object]] = {
    "adapter": lambda value: value,  # checked when it is looked up
    "url": _filled_text,
    "judge": _text,
    "retries": _whole_number(0),
    "shard": _shard,
    "labels": _labels,
    "gate": _gate,
    "thresholds": lambda value: value if isinstance(value, Mapping) else _path(value),
    **dict.fromkeys(("concurrency", "repeat"), _whole_number(1)),
    **dict.fromkeys(("timeout", "max_time"), _seconds),
    **dict.fromkeys(("paths", "keywords", "tags", "exclude_tags"), _texts),
    **dict.fromkeys(("failed", "baseline", "history", "out"), _path),
    **dict.fromkeys(("skip_unsupported", "keep", "resume", "no_config", "history_read_only"), bool),
}
