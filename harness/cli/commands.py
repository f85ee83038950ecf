"""Kinds of command that several subcommands share."""

import contextlib
from pathlib import Path
from typing import Any

import click

from harness.core.errors import ContractError


class RunCommand(click.Command):
    """Its function gets one checked `arguments`, in place of the flags that are fields of `Arguments`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        rest = super().parse_args(ctx, args)
        from harness.job.arguments import Arguments, BadArgument, checked_arguments

        given = {name: ctx.params.pop(name) for name in Arguments.__annotations__ if name in ctx.params}
        try:
            ctx.params["arguments"] = checked_arguments(**given)
        except BadArgument as error:
            flag = next(param for param in self.params if param.name == error.name)
            raise click.BadParameter(error.problem, ctx, flag) from None
        return rest


class _Clearing(click.Command):
    """Even after a mistyped flag, an earlier run's reports must not be left standing as if they were today's."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        given = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.UsageError:
            ctx.resilient_parsing = ctx.ignore_unknown_options = True
            understood = self.make_parser(ctx).parse_args(list(given))[0]
            out = Path(name) if isinstance(name := understood.get("out"), str) and name else None
            with contextlib.suppress(OSError, ContractError):
                self.clear(out, understood, given)
            raise

    def clear(self, out: Path | None, understood: dict[str, Any], given: list[str]) -> None:
        raise NotImplementedError


class ClearingRunCommand(_Clearing, RunCommand):
    def clear(self, out: Path | None, understood: dict[str, Any], given: list[str]) -> None:
        from harness.job.destination import clear_earlier_run

        flags = [word for word in given if word.startswith("-")]
        # A dry run changes no file, even if its own flag is the mistyped one.
        if understood.get("resume") is not True and not any(word.lstrip("-").startswith("dry") for word in flags):
            # The journal has to go too, or `report` would make the run green again. A mistyped --resume spares it.
            clear_earlier_run(out, keeps_journal=any(word.startswith("--res") for word in given))


class MergingCommand(_Clearing):
    def clear(self, out: Path | None, understood: dict[str, Any], given: list[str]) -> None:
        from harness.results.folder import RunFolder

        runs = understood.get("runs")
        if out:
            RunFolder(out).clear_merge(list(map(Path, runs)) if isinstance(runs, tuple) else [])
