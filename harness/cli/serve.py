"""`harness serve`: the reference memory as an HTTP service."""

import os
import signal
import socket
import sys
from importlib.util import find_spec

import click

_HOST = "127.0.0.1"


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@click.option(
    "--fault",
    metavar="NAME",
    help="Seed one fault, such as stale or scope-leak. Or narrates: a correct memory that tells changes as history.",
)
def command(port: int, fault: str | None) -> int:
    """Serve the reference memory over HTTP, on 127.0.0.1.

    It speaks the native protocol at /, and keeps its memories until it is stopped.
    """
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise click.ClickException("serving needs an extra: pip install 'memory-replay-harness[serve]'")

    from harness.reference.faults import create
    from harness.reference.service import serve

    try:
        memory = create(fault)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--fault") from None
    # The default action would end the process without removing the store's file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with _listen(port) as listener:
        name = f"reference:{fault}" if fault else "reference"
        click.echo(f"Serving {name} at http://{_HOST}:{listener.getsockname()[1]}/")
        serve(memory, listener)
    return 0


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, port), backlog=1024)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise click.ClickException(f"cannot listen on {_HOST}:{port}: {cause}. Choose another --port.") from None
    # Connections inherit this. Without it each reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
