import pytest

import pinochle_rules


@pytest.fixture(scope="session", autouse=True)
def _library_as_pr(doctest_namespace):
    """The examples in docstrings call the library ``pr``, as the manual does."""
    doctest_namespace["pr"] = pinochle_rules


def pytest_xdist_auto_num_workers(config):
    """The whole suite takes every core. For chosen tests, starting workers is seldom worth it."""
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else None
