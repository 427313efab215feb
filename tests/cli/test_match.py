import json
import shlex
import sys
from functools import partial

import pytest

import pinochle_rules as pr
from pinochle_rules import bots
from pinochle_rules.cli.main import main

PLAYERS = """
import pinochle_rules as pr
def first(view): return view.legal_actions[0]
def cheat(view): return pr.Bid(1)
not_a_function = 3
"""


@pytest.fixture
def match(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "my_players.py").write_text(PLAYERS)

    def match(line, status=0):
        assert main(shlex.split(f"match --rules two-handed --deals 3 {line}")) == status
        return capsys.readouterr()

    yield match
    sys.modules.pop("my_players", None)


def test_an_effort_against_a_function_gives_the_librarys_figures(match):
    ours, theirs = partial(bots.choose_action, seed=5), lambda view: view.legal_actions[0]
    expected = bots.match(ours, theirs, pr.two_handed.CLASSIC, deals=3, seed=5)
    assert expected.lead > 0
    assert match("0 my_players:first --seed 5") == (f"0 against my_players:first: {expected}\n", "")
    assert json.loads(match("0 my_players:first --seed 5 --json").out)["lead"] == expected.lead


def test_one_deal_has_no_standard_error(match):
    assert match("0 0 --deals 1 --rules big-mike").out == "0 against 0: +0.0 a deal, over 1\n"
    data = json.loads(match("0 0 --deals 1 --rules big-mike --json").out)
    assert data == {"lead": 0, "standard_error": None, "deals": 1}


def test_a_terminal_sees_progress_which_is_then_wiped(match, monkeypatch):
    quiet = match("0 my_players:first")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    out, err = match("0 my_players:first")
    assert out == quiet.out
    assert err.split("\r") == ["", "Deal 1 of 3", "Deal 2 of 3", "Deal 3 of 3", " " * 11, ""]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 strong", "a player is an effort"),
        ("0 1001", "effort must be at most 1,000"),
        ("0 nowhere:first", "No module named 'nowhere'"),
        ("0 my_players:last", "has no attribute 'last'"),
        ("0 my_players:not_a_function", "theirs must be a function"),
        ("0 my_players:cheat", "You cannot do that now"),
        ("0 0 --deals 0", "deals must be at least 1"),
    ],
)
def test_a_fault_is_named(match, line, cause):
    assert cause in match(line, 2).err
