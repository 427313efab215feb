import pytest

import pinochle_rules as pr
from pinochle_rules import bots, two_handed

either_game = pytest.mark.parametrize("preset", ["single-deck", "two-handed"])


def first_view(preset):
    game = pr.deal(pr.new_game(pr.ALL_PRESETS[preset]), seed=1)
    return pr.view_for(game, game.turn)


@either_game
def test_the_best_advice_is_the_action_chosen(preset):
    view = first_view(preset)
    action = bots.choose_action(view, 3, effort=2)
    assert action in view.legal_actions
    assert bots.advise(view, 3, effort=2)[0].action == action


@either_game
def test_a_sample_is_a_game_with_the_same_view(preset):
    view = first_view(preset)
    assert pr.view_for(bots.sample_game(view, 0), view.seat) == view


def test_the_two_handed_names_give_the_same_answers():
    view = first_view("two-handed")
    assert bots.sample_game(view, 5) == two_handed.sample_game(view, 5)
    assert bots.advise(view, 5, effort=3) == two_handed.advise(view, 5, effort=3)


@either_game
@pytest.mark.parametrize("think", [bots.choose_action, bots.advise])
@pytest.mark.parametrize("limit", ["effort", "seconds"])
def test_the_limits_reach_either_player(preset, think, limit):
    with pytest.raises(pr.InvalidInput, match=f"{limit} must be"):
        think(first_view(preset), 0, **{limit: -1})


@pytest.mark.parametrize("tool", [bots.choose_action, bots.advise, bots.sample_game])
def test_a_game_is_refused_in_place_of_a_view(tool):
    with pytest.raises(pr.InvalidInput, match="view must be a View"):
        tool(two_handed.new_game(), 0)
