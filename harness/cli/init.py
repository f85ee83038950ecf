"""`harness init`."""

from pathlib import Path

import click

# What the workflow plays.
_NIGHTLY = "scenarios/ builtin:isolation builtin:conversation --skip-unsupported --exclude-tag slow"


@click.command("init", short_help="Start a project in this folder.")
@click.option("--adapter", metavar="NAME", help="Start from this bundled adapter. [default: one for you to fill in]")
def command(adapter: str | None) -> int:
    """Write three folders of scenarios, an adapter file and a nightly workflow. Nothing is overwritten."""
    from harness.starter.project import plan_project, write_new

    project = plan_project(adapter)
    for group, files in project.groups.items():
        written = sum(write_new(Path(name), content) for name, content in files.items())
        kept = len(files) - written
        if len(files) == 1:
            click.echo(f"created  {group}" if written else f"kept     {group} (it was there already)")
        else:
            counts = [f"{written} files" if written else "", f"{kept} were there already" if kept else ""]
            click.echo(f"{'created' if written else 'kept':8} {group} ({', '.join(filter(None, counts))})")
    click.echo(
        f"\nNext, {'set the variables that' if adapter else 'describe your API in'} {project.adapter}"
        f"{' names' if adapter else ''}, then:\n"
        f"  harness doctor --adapter {project.adapter}\n"
        f"  harness replay {_NIGHTLY} --adapter {project.adapter} --dry-run\n"
        "That counts the writes of a night, and sends nothing. Leave out --dry-run to play them."
    )
    return 0
