import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "whole_game.mjs"


@pytest.mark.parametrize("preset", ["single-deck", "three-handed"])
def test_node_plays_a_whole_game_across_two_referees(preset, program):
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    command = [program("node"), EXAMPLE, preset, "a seed"]
    *lines, last = subprocess.check_output(command, env=env, text=True, timeout=120).splitlines()
    assert lines.count("Saved at step 10, and resumed in a new referee.") == 1
    scores = [int(score) for score in lines[-1].partition("Scores: ")[2].split(", ")]
    assert last == f"Team {scores.index(max(scores))} wins the game."


def test_where_the_command_is_not_installed_uv_runs_it(program, tmp_path):
    (tmp_path / "uv").symlink_to(program("uv"))
    # uv is to use the environment that the tests are running in, and leave it as it is.
    env = {"PATH": str(tmp_path), "UV_PROJECT_ENVIRONMENT": sys.prefix, "UV_NO_SYNC": "1"}
    node = subprocess.check_output([program("node"), "-p", "process.execPath"], text=True).strip()
    command = [node, EXAMPLE, "single-deck", "a seed"]
    told = subprocess.check_output(command, env=os.environ | env, cwd=tmp_path, timeout=120)
    assert told.endswith(b"wins the game.\n")
