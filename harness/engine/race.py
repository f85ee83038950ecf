"""Sends several requests at the same moment, for a step whose writes are meant to overlap."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from harness.engine.recovery import is_transient
from harness.transport.failure import Failure


def race(jobs: Sequence[Callable[[], None]]) -> None:
    """Waits for all of them, and raises the gravest of their errors."""
    gate = threading.Barrier(len(jobs))

    def run(job: Callable[[], None]) -> None:
        gate.wait()
        job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        try:
            futures = [pool.submit(run, job) for job in jobs]
        except RuntimeError:  # no more threads could be started, so release those that wait at the gate
            gate.abort()
            raise
    errors = [error for future in futures if (error := future.exception())]
    if errors:
        # A crash outranks a lasting failure, which outranks a transient one.
        raise min(errors, key=lambda error: 1 + is_transient(error) if isinstance(error, Failure) else 0)
