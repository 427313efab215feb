import json
import shlex

import pytest

import pinochle_rules as pr
from pinochle_rules.cli.main import main

SHEET = "--rules twenty-twenty --bid 50 --meld 30 24"


@pytest.fixture(autouse=True)
def _a_moon_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "moon.toml").write_text('extends = "single-deck"\nmoon_points = 1500')


@pytest.mark.parametrize(
    ("line", "outcome", "scores"),
    [
        (f"{SHEET} --trick-points 28 22", "made", [58, 46]),
        (f"{SHEET} --trick-points 28,22", "made", [58, 46]),
        (f"{SHEET} --trick-points 28", "made", [58, 46]),
        (f"{SHEET} --trick-points 22 --bidding-team 1", "set", [58, -50]),
        (f"{SHEET} --trick-points - 22", "made", [58, 46]),
        (f"{SHEET} --trick-points ,22", "made", [58, 46]),
        (f"{SHEET} --trick-points 28, 22,", "made", [58, 46]),
        (f"{SHEET} --counters 26 22 --last-trick-team 0", "made", [58, 46]),
        (f"{SHEET} --trick-points '28, 22' --bidding-team 1", "set", [58, -50]),
        (f"{SHEET} --renege 0", "renege", [-50, 74]),
        (f"{SHEET} --unplayed Conceded", "conceded", [-50, 24]),
        ("--rules twenty-twenty --bid 50 --meld 8 24", "short_of_meld", [-50, 24]),
        (
            "--rules moon.toml --bid 250 --meld 60 40 --trick-points 250 0 --moon "
            "--tricks-taken - 0",
            "moon_made",
            [1500, 0],
        ),
        (
            "--rules moon.toml --bid 250 --meld 60 0 --trick-points 250 0 --moon "
            "--tricks-taken 11 1",
            "moon_set",
            [-1500, 0],
        ),
        (
            "--rules three-handed --bid 250 --meld 150 40 20 --trick-points 180 70 0 "
            "--tricks-taken - - 0",
            "made",
            [330, 110, 0],
        ),
    ],
)
def test_a_sheets_figures(line, outcome, scores, capsys):
    assert main(shlex.split(f"score {line} --json")) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["outcome"], data["scores"]) == (outcome, scores)
    assert main(shlex.split(f"score {line}")) == 0
    assert capsys.readouterr().out == f"{pr.from_data(pr.DealScore, data)}\n"


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("", "give --trick-points, --unplayed or --renege"),
        ("--trick-points 26 22", "trick_points [26, 22] add up to 48, but the deck holds 50"),
        ("--counters 26 22", "last_trick_team is needed"),
        ("--counters 26 22", "; here last_trick_team is --last-trick-team"),
        ("--counters 26 22 --bid 49", "; here strict is turned off by --no-strict"),
        ("--trick-points 28 2x", "'2x' is not a whole number"),
        ("7 --trick-points 28 22", "--meld needs a figure for each of 2 teams"),
        ("--trick-points 28 22 --bidding-team 2", "--bidding-team must be a team from 0 to 1"),
        ("--renege 2", "--renege must be a team from 0 to 1"),
        ("--renege 1 --trick-points 28 22", "give only the bid and the meld"),
        ("--trick-points 50 0 --moon", "these rules have no moon"),
        ("--unplayed unreachable", "unreachable, but 30 meld on a bid of 50"),
        ("--unplayed made", "invalid choice"),
    ],
)
def test_a_fault_is_named(rest, cause, capsys):
    assert main(shlex.split(f"score {SHEET} {rest}")) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ("--bid 30 --meld 100 0 --trick-points 170", "your own auction"),
        ("--bid 250 --meld 105 0 --renege 1", "price meld yourself"),
        ("--bid 250 --meld 100 0 --trick-points 175", "no cards could give the teams [175, 75]"),
        ("--bid 250 --meld 100 0 --unplayed short-of-meld", "no deal ends that way"),
    ],
)
def test_an_impossible_sheet_is_scored_only_on_request(figures, cause, capsys):
    line = shlex.split(f"score --rules single-deck {figures}")
    assert main(line) == 2
    error = capsys.readouterr().err
    assert cause in error
    assert error.endswith("; --no-strict scores it anyway\n")
    assert main([*line, "--no-strict"]) == 0


def test_a_count_of_tricks_is_asked_for(capsys):
    line = "score --rules three-handed --bid 250 --meld 100 40 120 --trick-points 200 50 0"
    assert main(shlex.split(line)) == 2
    error = capsys.readouterr().err
    assert "tricks_taken is needed" in error
    assert "--no-strict" not in error
