from functools import partial

import pytest
from hypothesis import HealthCheck, settings

from tests.support.command import run_harness

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def harness(tmp_path):
    """The real command, run in an empty folder."""
    return partial(run_harness, cwd=tmp_path)
