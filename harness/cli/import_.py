"""`harness import`: converts a public benchmark."""

from pathlib import Path

import click

from harness.cli import options

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("import", short_help="Turn a benchmark file into scenarios.")
@click.argument(
    "format_name", metavar="FORMAT", type=click.Choice(["babi", "factconsolidation", "locomo", "longmemeval"])
)
@click.argument("file", type=_FILE)
@click.option(
    "--out", required=True, metavar="DIR", type=options.GivenPath(file_okay=False), help="Where to write them."
)
@click.option("--exclude", type=_FILE, help="A JSON list of questions to drop, such as the audit of LoCoMo.")
@click.option("--limit", metavar="N", type=click.IntRange(min=1), help="Write only N scenarios, spread over the file.")
def command(format_name: str, file: Path, out: Path, exclude: Path | None, limit: int | None) -> int:
    """Turn a benchmark FILE into ordinary scenarios, one for each history.

    FORMAT is babi, factconsolidation, locomo or longmemeval. A question that cannot be checked without a judge is
    left out, and counted by reason.
    """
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
