"""A run from its first trial to its reports. `replay` and `explore` both go through this."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.engine.control import Signals
from harness.engine.log import Log
from harness.job.destination import Destination
from harness.job.recording import Heading, Recording, record
from harness.results.baseline import Baseline
from harness.results.index import index_journal
from harness.results.run import Run
from harness.transport.adapter import Adapter


@dataclass(frozen=True)
class Finished:
    run: Run
    folder: Path
    exit_code: int


@dataclass(frozen=True)
class WholeRun:
    destination: Destination
    recording: Recording
    signals: Signals

    def finish(self, baseline: Baseline | None = None) -> Finished:
        self.recording.end(was_interrupted=bool(self.signals.exit_code))
        signalled, folder = self.signals.exit_code, self.destination.folder
        run = Run(index_journal(folder.journal, is_ours=True), baseline)
        self.destination.publish(run)
        return Finished(run, folder.shown, signalled or run.exit_code)


@contextmanager
def start_run(destination: Destination, adapter: Adapter, heading: Heading, log: Log) -> Iterator[WholeRun]:
    """Until the block ends, a signal stops the run in good order."""
    folder = destination.folder
    with ExitStack() as stack:
        stack.enter_context(destination.opened())
        if folder.has_earlier_leftovers():
            log.warning(f"an earlier run left namespaces behind. `harness clean {folder}` removes them.")
        # Entered before the recording, so that signals are still caught during its last clean-up.
        signal_handling = stack.enter_context(ExitStack())
        recording = stack.enter_context(record(folder.journal, adapter, heading, log))
        yield WholeRun(destination, recording, signal_handling.enter_context(Signals(recording.runner.stop)))
