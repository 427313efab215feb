import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, YACHT_CLUB, GameResult

SHORT = evolve(BIG_MIKE, max_deals=4)


@pytest.mark.parametrize(
    ("rules", "scores", "bidders", "deals", "result"),
    [
        (BIG_MIKE, (499, -600), 0, 99, None),
        (BIG_MIKE, (500, 0), 1, 1, GameResult(0, "winning_score")),
        (YACHT_CLUB, (0, 500), 1, 1, None),
        (YACHT_CLUB, (500, 501), 0, 1, GameResult(1, "winning_score")),
        (YACHT_CLUB, (600, 501), 1, 1, GameResult(1, "winning_score")),
        (BIG_MIKE, (500, 600), 0, 1, GameResult(0, "winning_score")),
        (SHORT, (10, 20), 0, 3, None),
        (SHORT, (-20, -10), 0, 4, GameResult(1, "max_deals")),
        (SHORT, (20, 20), 0, 4, GameResult(None, "max_deals")),
        (SHORT, (500, 600), 0, 4, GameResult(0, "winning_score")),
    ],
)
def test_game_result(rules, scores, bidders, deals, result):
    assert pr.game_result(scores, bidders, deals, rules) == result


def test_results_read_as_sentences():
    assert str(GameResult(0, "winning_score")) == "Team 0 wins the game."
    assert str(GameResult(1, "max_deals")) == "Team 1 wins the game on the higher score."
    assert str(GameResult(1, "winning_meld")) == "Team 1 wins the game with a winning meld."
    assert str(GameResult(None, "max_deals")) == "The game is a draw."
