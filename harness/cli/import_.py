"""`harness import`: converts a chat log or a public benchmark."""

import sys
from pathlib import Path

import click

from harness.cli import options

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("import", short_help="Turn a chat log or a benchmark file into scenarios.")
@click.argument(
    "format_name", metavar="FORMAT", type=click.Choice(["chat", "babi", "factconsolidation", "locomo", "longmemeval"])
)
@click.argument("file", type=_FILE)
@click.option(
    "--out", metavar="DIR", type=options.GivenPath(), help="Where to write them. [default for chat: this folder]"
)
@click.option("--exclude", type=_FILE, help="A JSON list of questions to drop, such as the audit of LoCoMo.")
@click.option("--limit", metavar="N", type=click.IntRange(min=1), help="Write only N scenarios, spread over the file.")
def command(format_name: str, file: Path, out: Path | None, exclude: Path | None, limit: int | None) -> int:
    """Turn a chat log or a benchmark FILE into ordinary scenarios.

    With the FORMAT chat, FILE is a log of messages in JSON or JSON Lines. Its earlier chats become writes, and its
    last question becomes a probe for you to give an `expect`.

    With babi, factconsolidation, locomo or longmemeval, each history becomes a scenario. A question that cannot be
    checked without a judge is left out, and counted by reason.
    """
    if format_name == "chat":
        if exclude or limit:
            raise click.UsageError("--exclude and --limit are for benchmarks. A chat log makes one scenario.")
        return _import_chat(file, out)
    if out is None or out.is_file():
        raise click.UsageError("Name a folder for the scenarios with '--out'.")
    return _import_benchmark(format_name, file, out, exclude, limit)


def _import_chat(file: Path, out: Path | None) -> int:
    from harness.core.display import clip, counted
    from harness.importer.chat_draft import write_draft
    from harness.reports.terminal import Terminal

    draft, terminal = write_draft(file, out), Terminal(sys.stdout)
    terminal.line(f"Wrote {draft.path}: {counted(draft.writes, 'chat')} to remember, and this question:")
    terminal.line(f"  {clip(draft.question, 200)}")
    if left_out := draft.log.left_out.most_common():
        terminal.line("Left out, as not text: ", ", ".join(f"{kind} ({count:,})" for kind, count in left_out))
    terminal.line("It holds real people's words. Take out what is private before you commit it.")
    terminal.line(f"Next, fill in 'expect' at {draft.path}:{draft.line_to_fill}, and replay the file.")
    return 0


def _import_benchmark(format_name: str, file: Path, out: Path, exclude: Path | None, limit: int | None) -> int:
    from harness.importer.convert import convert

    if not file.is_file():
        raise click.BadParameter("it is read twice, so it cannot be a pipe.", param_hint="FILE")
    summary = convert(format_name, file, out, exclude, limit)
    rows = [(summary.probes, "became probes")]
    if summary.unsampled:
        rows.append((summary.unsampled, "left out: beyond --limit"))
    rows += [(count, f"left out: {reason}") for reason, count in summary.left_out.most_common()]
    click.echo(f"Scenarios written to {click.format_filename(out)}: {summary.scenarios:,} ({summary.writes:,} writes)")
    click.echo(f"Questions in the file: {sum(count for count, _ in rows):,}")
    for count, what in rows:
        click.echo(f"{count:>8,} {what}")
    return 0
