import os
import shutil

import pytest
from hypothesis import HealthCheck, Phase, settings

from pinochle_rules.game import legality
from pinochle_rules.rules import bidding, meld_prices, trick_table

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
settings.load_profile("seeded")

if "MUTANT_UNDER_TEST" in os.environ:  # set by mutmut
    settings.register_profile("unshrunk", settings.default, phases=[Phase.generate])
    settings.load_profile("unshrunk")

    @pytest.fixture(autouse=True)
    def _cold_caches():
        """An answer remembered from the original code would hide a mutant."""
        for cached in (
            bidding.ladder,
            legality._calls_over,
            meld_prices.prices_for,
            trick_table._standing,
        ):
            cached.cache_clear()


@pytest.fixture(scope="session")
def program():
    """Find an outside program, or skip the test. With PINOCHLE_NO_SKIPS set, fail it instead."""

    def find(*names):
        if path := next(filter(None, map(shutil.which, names)), None):
            return path
        give_up = pytest.fail if os.environ.get("PINOCHLE_NO_SKIPS") else pytest.skip
        return give_up(f"this test needs {names[0]}, which is not on PATH")

    return find
