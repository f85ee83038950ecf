"""For commands that write a run: even a mistyped flag must not leave an earlier run's reports standing as today's."""

import contextlib
from pathlib import Path
from typing import Any

import click

from harness.core.errors import ContractError


class ClearingCommand(click.Command):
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
        from harness.job import folder

        if understood.get("resume") is not True:
            folder.clear_results_path()
            with folder.held(out) if out and out.is_dir() else contextlib.nullcontext():
                folder.clear_reports(out)
                # `report` would turn it green again. But a mistyped --resume must not cost the run.
                if out and not any(word.startswith("--res") for word in given):
                    folder.clear_journal(out)


class MergingCommand(ClearingCommand):
    def clear(self, out: Path | None, understood: dict[str, Any], given: list[str]) -> None:
        from harness.reports.rebuild import clear_merge

        runs = understood.get("runs")
        if out:
            clear_merge(out, list(map(Path, runs)) if isinstance(runs, tuple) else [])
