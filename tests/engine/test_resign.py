import pickle

import pytest
from hypothesis import given, settings

import pinochle_rules as pr
from strategies import any_rules, seeds
from support import dealt, invalid, states


@pytest.mark.parametrize(
    ("rules", "scores", "seat", "winner"),
    [
        (pr.BIG_MIKE, (400, 10), 2, 1),
        (pr.BIG_MIKE, (0, 0), 3, 0),
        (pr.THREE_HANDED, (900, -50, 10), 0, 2),
        (pr.THREE_HANDED, (10, 900, 10), 1, None),
    ],
)
def test_the_best_of_the_other_teams_wins(rules, scores, seat, winner):
    game = pr.resign(dealt(rules, scores=scores), seat)
    assert (game.result, game.scores) == (pr.GameResult(winner, "resigned"), scores)
    assert game.result.seat == pr.loads(pr.dumps(game)).result.seat == seat


@given(any_rules, seeds)
@settings(max_examples=10)
def test_resigning_is_one_step_at_any_point(rules, seed):
    games = [game for game in states(rules, seed, deals=2) if not game.result]
    for game in [*games[:8], *games[8::23], games[-1]]:
        over = pr.resign(game, seat := game.step % rules.players)
        assert (over.step, over.turn, over.phase) == (game.step + 1, None, pr.Phase.OVER)
        assert (over.score_sheet, over.deals_played) == (game.score_sheet, game.deals_played)
        ending = (pr.GameWon(over.step, over.result),)
        assert pr.events_for(over, seat, since=game.step) == ending
        assert pr.events_for(over, seat) == pr.events_for(game, seat) + ending
        assert pr.rewind(over, game.step) == game
        assert pr.loads(pr.dumps(over)) == over == pickle.loads(pickle.dumps(over))
        view = pr.view_for(over, game.turn)
        assert view.legal_actions == pr.legal_actions(over, game.turn) == ()
        assert pr.from_data(pr.View, pr.to_data(view)) == view


def test_nothing_follows_a_resignation():
    over = pr.resign(dealt(pr.BIG_MIKE), 0)
    for attempt in (
        lambda: pr.resign(over, 1),
        lambda: pr.deal(over),
        lambda: pr.apply(over, 1, pr.Pass()),
    ):
        with pytest.raises(pr.IllegalAction, match="The game is over"):
            attempt()


def test_a_record_cannot_name_a_seat_that_is_not_there():
    with invalid("resigned must be at most 3, not 4"):
        pr.loads(pr.dumps(dealt(pr.BIG_MIKE)).replace('"resigned": null', '"resigned": 4'))
