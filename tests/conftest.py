import signal
import sys
from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from tests.support.command import run_harness

# Whatever PYTHONDONTWRITEBYTECODE says: each worker and each run would compile the harness and the tests again.
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _children_hear_signals():
    """`nohup` ignores SIGHUP and a shell's `&` SIGINT. A child inherits that, but not a handler that does nothing."""
    for name in ("SIGHUP", "SIGINT"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture
def harness(tmp_path):
    """The real command, run in an empty folder."""
    return partial(run_harness, cwd=tmp_path)
