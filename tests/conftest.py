import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def program():
    """Find an outside program, or skip the test. With PINOCHLE_NO_SKIPS set, fail it instead."""

    def find(*names):
        if path := next(filter(None, map(shutil.which, names)), None):
            return path
        give_up = pytest.fail if os.environ.get("PINOCHLE_NO_SKIPS") else pytest.skip
        return give_up(f"this test needs {names[0]}, which is not on PATH")

    return find
