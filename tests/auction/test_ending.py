import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, YACHT_CLUB, GameResult
from support import invalid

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
    assert str(GameResult(1, "losing_score")).endswith(" as another falls to the losing score.")


THREE = evolve(pr.THREE_HANDED, winning_score=500)


@pytest.mark.parametrize(
    ("rules", "options", "scores", "made", "result"),
    [
        (BIG_MIKE, {"both_out": "higher"}, (500, 510), None, (1, "winning_score")),
        (BIG_MIKE, {"both_out": "higher"}, (510, 510), None, (0, "winning_score")),
        (BIG_MIKE, {"win_needs_bid": True}, (500, 900), True, (0, "winning_score")),
        (BIG_MIKE, {"win_needs_bid": True}, (500, 0), False, None),
        (BIG_MIKE, {"win_needs_bid": True}, (499, 900), None, None),
        (BIG_MIKE, {"losing_score": -1000}, (-1000, 200), None, (1, "losing_score")),
        (BIG_MIKE, {"losing_score": -1000}, (-999, 200), None, None),
        (BIG_MIKE, {"losing_score": -1000}, (-1000, -1000), None, (None, "losing_score")),
        (BIG_MIKE, {"losing_score": -1000}, (-1000, 500), None, (1, "winning_score")),
        (BIG_MIKE, {"losing_score": -1, "max_deals": 1}, (0, -1), None, (0, "losing_score")),
        (THREE, {}, (0, 500, 510), None, (2, "winning_score")),
        (THREE, {}, (0, 510, 510), None, None),
        (THREE, {"max_deals": 1}, (0, 510, 510), None, (None, "max_deals")),
        (THREE, {"both_out": "higher"}, (500, 510, 510), None, None),
    ],
)
def test_other_ways_to_end(rules, options, scores, made, result):
    expected = result and GameResult(*result)
    assert pr.game_result(scores, 0, 1, evolve(rules, **options), made=made) == expected


def test_running_totals_may_pass_the_limit_on_other_numbers():
    assert pr.game_result((0, 10**15 + 1), 0, 10**15 + 1, BIG_MIKE).winner == 1


def test_whether_the_bid_was_made_is_asked_for_when_it_matters():
    with invalid("made is needed: under win_needs_bid, this result depends on the bid"):
        pr.game_result((500, 0), 0, 1, evolve(BIG_MIKE, win_needs_bid=True))


def test_a_game_may_start_wherever_one_could_be_going_on():
    assert pr.new_game(evolve(BIG_MIKE, win_needs_bid=True), scores=(900, 900)).result is None
    assert pr.new_game(THREE, scores=(510, 510, 0)).result is None
    with pytest.raises(pr.InvalidInput, match="already over: winning_score is 500"):
        pr.new_game(THREE, scores=(510, 500, 0))
    with pytest.raises(pr.InvalidInput, match="already over: losing_score is -5"):
        pr.new_game(evolve(BIG_MIKE, losing_score=-5), scores=(0, -5))


def test_with_no_winning_score_only_the_other_rules_end_a_game():
    rules = evolve(BIG_MIKE, winning_score=None)
    assert pr.game_result((10**12, 0), 0, 99, rules) is None
    assert pr.new_game(rules, scores=(10**12, 0)).result is None
    assert pr.game_result((900, 0), 1, 4, evolve(rules, max_deals=4)) == GameResult(0, "max_deals")
    assert pr.game_result((900, -5), 1, 4, evolve(rules, losing_score=-5)).reason == "losing_score"
    assert pr.parse_rules('extends = "big-mike"\nwinning_score = "none"') == rules
    with pytest.raises(pr.InvalidInput, match=r"meld_table.run has a 'win'.*winning_score"):
        evolve(YACHT_CLUB, winning_score=None)
