from pathlib import Path

import pytest


def test_a_type_checker_knows_which_game_comes_back():
    mypy = pytest.importorskip("mypy.api")
    report, errors, status = mypy.run(
        ["--strict", str(Path(__file__).with_name("typed_program.py"))]
    )
    assert status == 0, report + errors
