import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pinochle_rules.cli.main import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        status = main(shlex.split(line))
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return run


def test_meld_for_one_trump_or_each(run):
    assert run("meld ks q♠ --trump spades --rules big-mike").splitlines() == [
        "Spades as trump",
        "Royal marriage  4  K♠ Q♠",
        "Total           4",
    ]
    each = json.loads(run("meld 'H: K Q' --rules Yacht_Club --json"))
    assert [(row["trump"], row["total"]) for row in each] == [
        ("S", 2),
        ("H", 4),
        ("D", 2),
        ("C", 2),
    ]
    assert run("meld KS QS --trump none --rules big-mike").startswith("No trump\nMarriage")


def test_legal_gives_each_duty_that_narrows_the_choice(run):
    assert run("legal AH JH JS --trick KH --trick QS --trump C --rules big-mike").splitlines() == [
        "A♥",
        "Hearts were led, so you must follow suit: play A♥. (play.follow)",
        "You must play higher than K♥ if you can: play A♥. (play.head)",
    ]
    assert run("legal AS JS --trick KH KS --trump S --rules yacht-club") == "A♠ J♠\n"
    assert json.loads(run("legal AS JS --trick 'KH KS' --trump S --rules big-mike --json")) == [
        "AS"
    ]


@pytest.mark.parametrize("flag", ["", "--json"])
def test_printed_rules_load_again(run, flag):
    Path("club").write_text(run(f"rules yacht-club {flag}"), encoding="utf-8")
    assert run("rules --rules club yacht-club") == "The rules are the same.\n"


def test_differences(run):
    Path("club.toml").write_text("extends = 'big-mike'\nmax_deals = 8\nmeld_table.dix = 1")
    assert run("rules big-mike club.toml").splitlines() == [
        "                big-mike  club.toml",
        "meld_table.dix  0         1",
        'max_deals       "none"    8',
    ]
    assert json.loads(run("rules big-mike club.toml --json"))["max_deals"] == [None, 8]


def test_a_formula_that_only_one_table_has_is_a_difference(run):
    Path("club.toml").write_text("extends = 'big-mike'\nname = 'Us'\nformulas.set.bidders = '0'")
    rows = run("rules big-mike club.toml").splitlines()[1:]
    assert [row.split() for row in rows] == [["formulas.set.bidders", '"none"', '"0"']]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required: COMMAND"),
        ("meld AS", "required: --rules"),
        ("meld 2S --rules big-mike", "'2S' is not a card"),
        ("meld 9S --rules big-mike", "no nines"),
        ("meld AS --rules big-mik", "neither a preset nor a file"),
        ("meld AS --rules " + "x" * 5000, "neither a preset nor a file"),
        ("legal AS --trump X --rules big-mike", "'X' is not a suit"),
        ("replay 'no\nfile'", "cannot read"),
        ("rules --\x1b[2J", "--\\x1b[2J"),
        ("rules", "give one rule set"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_is_one_line(line, cause, capsys):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_the_module_runs_and_prints_suit_signs_in_any_locale():
    command = [
        sys.executable,
        "-m",
        "pinochle_rules",
        "legal",
        "AS",
        "--trump=S",
        "--rules=big-mike",
    ]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stdout.decode().strip()) == (0, "A♠")


def test_a_first_lead_that_has_to_be_a_trump(run):
    Path("club.toml").write_text("extends = 'big-mike'\nfirst_lead = 'declarer_trump'")
    cards, why = run("legal AS KH --trump H --rules club.toml --first-trick").splitlines()
    assert (cards, why.split()[-1]) == ("K♥", "(play.first_lead)")
    assert run("legal AS KH --trump H --rules club.toml") == "A♠ K♥\n"
