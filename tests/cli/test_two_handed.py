"""Each command serves the two-handed game, or says that it does not."""

import json
import shlex

import pytest

from pinochle_rules.cli.main import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(shlex.split(line)) == status
        return capsys.readouterr()[status // 2]

    return run


def test_rules_are_printed_read_back_and_compared(run, tmp_path):
    text = run("rules two-handed").replace("pinochle = 300", "pinochle = 80")
    (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    differences = json.loads(run("rules two-handed ours.toml --json"))
    assert differences == {"prices.double_pinochle": [300, 80]}


def test_a_rule_sheet_is_printed(run):
    assert "(two_handed.playoff)" in run("rulebook two-handed")


def test_legal_plays_depend_on_the_stock(run):
    line = "legal AS 9H --trick KD --trump H --rules two-handed --stock-left"
    assert run(f"{line} 1") == "A♠ 9♥\n"
    cards, why = run(f"{line} 0").splitlines()
    assert (cards, why.split()[-1]) == ("9♥", "(two_handed.playoff)")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("meld KS QS --rules two-handed", "not the two-handed game"),
        ("score --bid 50 --meld 20 20 --rules two-handed", "not the two-handed game"),
        ("rules big-mike two-handed", "cannot be compared"),
        ("legal AS --trump H --rules two-handed", "--stock-left is needed"),
        ("legal AS --trump H --rules two-handed --first-trick", "--first-trick has no meaning"),
        ("legal AS --trump H --rules big-mike --stock-left 0", "--stock-left has no meaning"),
    ],
)
def test_what_makes_no_sense_is_refused(run, line, cause):
    assert cause in run(line, 2)
