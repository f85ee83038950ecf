"""Flags that several commands share, so that they read and behave the same in each."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from harness.parsing.times import parse_duration

_Command = TypeVar("_Command", bound=Callable[..., Any])


class Duration(click.ParamType[float]):
    name = "duration"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            seconds = parse_duration(str(value))
        except ValueError as error:
            self.fail(str(error), param, ctx)
        return seconds or self.fail("it must be above 0.", param, ctx)


class GivenPath(click.Path):
    """An empty path, as from an unset variable, would stand for the current folder."""

    def __init__(self, *, file_okay: bool = True) -> None:
        super().__init__(file_okay=file_okay, readable=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(value, param, ctx) if str(value).strip() else self.fail("it is empty.", param, ctx)


def _adapter_or_environment(_ctx: click.Context, _param: click.Parameter, value: str | None) -> str | None:
    # Not click's `envvar`, which would take an empty value for none and so test the reference memory.
    return os.environ.get("HARNESS_ADAPTER") if value is None else value


def _not_empty(_ctx: click.Context, _param: click.Parameter, value: str | None) -> str | None:
    if value is not None and not value.strip():
        raise click.BadParameter("it is empty.")
    return value


def _all_of(*decorators: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


adapter = click.option(
    "--adapter",
    metavar="ADAPTER",
    callback=_adapter_or_environment,
    help="A bundled name, a YAML file, a URL, module:name or file.py:name. [default: $HARNESS_ADAPTER, or reference]",
)
connection = _all_of(
    adapter,
    click.option("--url", metavar="URL", callback=_not_empty, help="Use this in place of the adapter file's URL."),
    click.option("--timeout", type=Duration(), help="The limit on one try of an operation. [default: 60s]"),
    click.option(
        "--retries", type=click.IntRange(0), metavar="N", default=2, help="After a passing fault. [default: 2]"
    ),
)
concurrency = click.option(
    "--concurrency", type=click.IntRange(1, 1024), metavar="N", help="Scenarios at a time. [default: the adapter's]"
)
out = click.option("--out", type=GivenPath(), metavar="DIR", help="Where to write. [default: artifacts/<run id>]")
logs = _all_of(
    click.option("-v", "--verbose", count=True, help="Log each trial and retry; twice, each request."),
    click.option("--log-json", is_flag=True, help="Log as JSON lines."),
)
