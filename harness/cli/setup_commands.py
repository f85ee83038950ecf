"""The commands that help a new user start: init, doctor and serve."""

import signal
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import click

from harness.cli import options
from harness.cli.options import RunCommand
from harness.cli.streams import claim_stdout
from harness.contract.documents import EXIT_CODES
from harness.engine.control import Signals
from harness.engine.runner import Runner
from harness.job.adapter_choice import open_adapter
from harness.job.arguments import Arguments
from harness.reference.faults import create
from harness.tools.doctor.doctor_report import print_checks
from harness.tools.doctor.examination import examine
from harness.tools.starter import plan_project, write_new
from harness.transport.listening import listen

_PATIENCE = 10.0  # the seconds that the doctor gives a change to show
_HOST = "127.0.0.1"


@click.command("init", short_help="Start a project in this folder.")
@click.option("--adapter", metavar="NAME", help="Start from this bundled adapter. [default: one for you to fill in]")
def init_command(adapter: str | None) -> int:
    """Write harness.yaml, an adapter file, a few scenarios and a nightly workflow. Nothing is overwritten."""
    project = plan_project(adapter)
    for group, files in project.groups.items():
        written = sum(write_new(Path(name), content) for name, content in files.items())
        kept = len(files) - written
        if len(files) == 1:
            click.echo(f"created  {group}" if written else f"kept     {group} (it was there already)")
        else:
            counts = [f"{written} files" if written else "", f"{kept} were there already" if kept else ""]
            click.echo(f"{'created' if written else 'kept':8} {group} ({', '.join(filter(None, counts))})")
    task = f"set the variables that {project.adapter} names" if adapter else f"describe your API in {project.adapter}"
    click.echo(
        f"\nNext, {task}, then:\n"
        "  harness doctor\n"
        "  harness replay --dry-run\n"
        "That counts the writes of a night, and sends nothing. Leave out --dry-run to play them."
    )
    return 0


@click.command(
    "doctor",
    cls=RunCommand,
    context_settings={"allow_extra_args": True},
    short_help="Check that an adapter works, and suggest fixes.",
)
@options.connection
@click.option("-v", "--verbose", "is_verbose", is_flag=True, help="Show the requests of the checks that pass too.")
def doctor_command(arguments: Arguments, is_verbose: bool) -> int:
    """Check that an adapter works: write a made-up fact, read it back, update it, delete it and clean up.

    It also checks that a second namespace cannot see the fact, and that a dozen memories all come back. It tries
    conversations, members, filters and erasure if the adapter has them. If a probe has no `read`, it suggests one.

    Each change gets ten seconds to show, or --timeout if you give it. Exits 0 for pass, 1 for fail and 2 for unknown.
    """
    if stray := click.get_current_context().args:
        raise click.UsageError(f"Unexpected argument '{stray[0]}'. To name an adapter, put --adapter before it.")

    stdout = claim_stdout()
    with open_adapter(arguments.adapter, replace(arguments.overrides, needs_read=False)) as opened:
        runner = Runner(opened, arguments.settings)
        with Signals(runner.stop) as signals:
            observations = examine(runner, opened.traits, arguments.timeout or _PATIENCE)
            verdict = print_checks(observations, opened.traits, stdout, is_verbose=is_verbose)
    return signals.exit_code or EXIT_CODES[verdict]


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@click.option(
    "--fault",
    metavar="NAME",
    help="Seed one fault, such as stale or scope-leak. Or narrates: a correct memory that tells changes as history.",
)
def serve_command(port: int, fault: str | None) -> int:
    """Serve the reference memory over HTTP, on 127.0.0.1.

    It speaks the native protocol at /, and keeps its memories until it is stopped. Give its URL as --adapter. To use
    all that it can do, put the URL in an adapter file, and list the features in `supports`.
    """
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise click.ClickException("serving needs an extra: pip install 'memory-replay-harness[serve]'")

    from harness.reference.service import serve

    try:
        memory = create(fault)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--fault") from None
    # The default action would end the process without removing the store's file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with listen(_HOST, port, "--port") as listener:
        name = f"reference:{fault}" if fault else "reference"
        click.echo(f"Serving {name} at http://{_HOST}:{listener.getsockname()[1]}/")
        serve(memory, listener)
    return 0
