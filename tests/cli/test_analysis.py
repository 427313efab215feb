import json
import shlex
import subprocess
import sys
from fractions import Fraction

import pytest

import pinochle_rules as pr
from pinochle_rules import analysis
from pinochle_rules.cli.main import main
from support import H, hand


@pytest.fixture
def run(capsys):
    def run(line, status=0):
        assert main(shlex.split(line)) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return out or err

    return run


@pytest.mark.parametrize(
    ("flag", "trump", "named"),
    [
        ("", "best", "best"),
        ("--trump Best", "best", "best"),
        ("--trump none", None, None),
        ("--trump ♥", H, "H"),
    ],
)
def test_meld_odds_as_data_are_exact(run, flag, trump, named):
    data = json.loads(run(f"odds {flag} --seen KH 'S: Q Q' --rules single-deck --json"))
    odds = analysis.meld_odds(pr.SINGLE_DECK, trump, seen=hand("KH QS QS"))
    assert {row["meld"]: Fraction(row["fraction"]) for row in data["totals"]} == odds
    assert data["trump"] == named


def test_meld_odds_as_a_table(run):
    seen = pr.SINGLE_DECK.deck - hand("S: AATTJJ  H: AATT KQ  C: A")
    assert run(f"odds --trump H --seen {seen} --rules single-deck").splitlines() == [
        "A hand of 12 cards. Hearts as trump. Mean meld 33.85.",
        "Meld     Exactly    At least",
        "   0      15.38%        100%",
        "  40      84.62%      84.62%",
    ]


def test_the_odds_of_any_of_some_cards_or_of_exactly_those(run):
    line = "odds --rules three-handed --seen S: ATKQ9 H: AAK9 D: TQJ C: KQ9 --draws 3 --holding"
    assert run(f"{line} JS QH --match any") == "Any of J♠ Q♥ in 3 cards: 33.03%, or 1 in 3.0\n"
    assert json.loads(run(f"{line} JS --match Exactly --json"))["fraction"] == "15/88"


def test_the_odds_of_a_holding(run):
    line = "odds --rules single-deck --holding"
    assert run(f"{line} QS JD") == "Q♠ J♦ in 12 cards: 18.57%, or 1 in 5.4\n"
    assert run(f"{line} QS --seen QS QS") == "Q♠ in 12 cards: 0%\n"
    assert json.loads(run(f"{line} QS --draws 1 --json")) == {
        "cards": ["QS"],
        "draws": 1,
        "chance": 1 / 24,
        "fraction": "1/24",
    }


@pytest.mark.parametrize(
    "hands",
    [
        "'AS KH' '10♠ A♥' 'S: J H: Q' 'ks, jh'",
        "AS KH / TS AH / JS QH / KS JH",
        "♠A♥K/♠T♥A/♠J♥Q/♠K♥J",
    ],
)
def test_solve_reads_hands_as_people_type_them(run, hands):
    assert run(f"solve {hands} --trump spades --rules big-mike").splitlines() == [
        "Seat 0 to play. Team 0's trick points from here:",
        " K♥  5",
        " A♠  3",
    ]


def test_solve_takes_a_two_handed_playoff(run):
    assert run("solve AS KH / TS AH --trump S --rules two-handed").splitlines() == [
        "Seat 0 to play. Team 0's trick points from here:",
        " K♥  31",
        " A♠  21",
    ]


def test_solve_takes_up_a_trick_in_progress(run):
    line = "solve AS 9S / KS / 9H --leader 1 --trick TH AH --trump S --rules three-handed --json"
    assert json.loads(run(line)) == {
        "seat": 0,
        "team": 0,
        "cards": [{"card": "9S", "points": 50}, {"card": "AS", "points": 30}],
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds --match any", "--match goes with --holding"),
        ("odds --draws 3", "--draws goes with --holding"),
        ("odds --holding AS --trump S", "not allowed with argument --holding"),
        ("odds --trump x", "'x' is not a suit"),
        ("solve AS KS QS --trump S", "give 4 hands, not 3"),
        ("solve /// --trump S", "no card to play"),
        ("solve AS KS QS 'JS JS' --trump S", "seat 3 has not played"),
    ],
)
def test_a_bad_question_is_refused(run, line, message):
    assert message in run(f"{line} --rules big-mike", status=2)


def test_the_analysis_is_imported_only_on_demand():
    code = "import sys, pinochle_rules.cli.main; print('pinochle_rules.analysis' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
