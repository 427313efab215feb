import json
import shlex
import shutil
from pathlib import Path

import pytest

import pinochle_rules as pr
from pinochle_rules import two_handed
from pinochle_rules.cli.main import main
from support import FOUR_SUITS, act, dealt, finish_deal


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(shlex.split(line)) == status
        return capsys.readouterr()[status // 2]

    return run


def test_replay(run):
    game = dealt(pr.BIG_MIKE, *FOUR_SUITS, scores=(1, 142), deals_played=2)
    Path("game.json").write_text(pr.dumps(finish_deal(act(game, "bid 60"))), encoding="utf-16")
    assert run("replay game.json").splitlines() == [
        "Rules: big-mike",
        "Deal  Bidders    Bid  Outcome         Team 0  Team 1  Game score",
        "   3  team 1      60  made                16     358  17 to 500",
        "All 86 steps are legal. Team 1 wins the game.",
    ]
    assert json.loads(run("replay game.json --json"))["result"]["winner"] == 1


def test_the_sheet_has_a_column_for_each_team_and_counts_throw_ins(run):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "records_v2", "saved")
    assert run("replay saved/three-handed.json").splitlines()[:3] == [
        "Rules: three-handed",
        "Deal  Bidders    Bid  Outcome         Team 0  Team 1  Team 2  Game score",
        "   1  team 1     250  made                80     290     100  80 to 290 to 100",
    ]
    assert run("replay saved/misdeal-then-a-deal.json").splitlines()[2:4] == [
        "   1  team 1     260  made               180     290  180 to 290",
        "The cards were thrown in once.",
    ]
    data = json.loads(run("replay saved/all-passed.json --json"))
    assert (data["throw_ins"], data["thrown_in"], data["score_sheet"]) == (5, "all_passed", [])


def test_a_record_is_verified(run, tmp_path):
    game = two_handed.deal(two_handed.new_game(scores=(100, 200)), seed=1)
    while (seat := game.turn) is not None:
        game = two_handed.apply(game, seat, two_handed.legal_actions(game, seat)[-1])
    (line,), record = game.score_sheet, two_handed.dumps(two_handed.resign(game, 0))
    (tmp_path / "game.json").write_text(record)
    title, heading, row, verdict = run("replay game.json").splitlines()
    assert (title, heading.split()[:2]) == ("Rules: two-handed", ["Deal", "Meld"])
    figures = [1, *line.meld_points, *line.trick_points, *line.scores, *game.scores]
    assert [int(word) for word in row.split() if word != "to"] == figures
    assert verdict.endswith("steps are legal. Seat 0 resigns, and seat 1 wins the game.")
    assert json.loads(run("replay game.json --json"))["target"] == 1000
    (tmp_path / "game.json").write_text(record.replace('"meld none"', '"pass"', 1))
    assert "breaks turn.phase" in run("replay game.json", 2)
