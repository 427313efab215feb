import pytest
from attrs import evolve

import pinochle_rules as pr
from support import FOUR_SUITS, PASSES, act, dealt, finish_deal, offered, refusal

RULES = evolve(pr.BIG_MIKE, moon_points=1500, concede="declarer", winning_score=1500)
LEAD = act(dealt(RULES, *FOUR_SUITS), *PASSES, "trump S")
SHOT = act(LEAD, "moon")


def test_the_moon_made():
    assert offered(LEAD)[-2:] == ["moon", "concede"]
    assert (LEAD.moon, SHOT.moon, SHOT.turn, offered(SHOT)) == (False, True, 0, offered(LEAD)[:-2])
    assert pr.view_for(SHOT, 1).moon
    assert pr.events_for(SHOT, None, since=5) == (pr.MoonShot(6, 0),)
    game = finish_deal(SHOT)
    assert (game.scores, game.score_sheet[0].outcome) == ((1500, 0), pr.Outcome.MOON_MADE)


def test_a_lost_moon_is_played_out():
    game = finish_deal(act(dealt(RULES), *PASSES, "trump S", "moon", "play JS"))
    assert (len(game.tricks), game.scores[0]) == (20, -1500)


@pytest.mark.parametrize("moon", [["moon"], []])
def test_a_made_bid_goes_out_where_one_is_needed(moon):
    rules = evolve(RULES, win_needs_bid=True)
    game = act(dealt(rules, *FOUR_SUITS, scores=(1400, 2000)), *PASSES, "trump S", *moon)
    assert finish_deal(game).result == pr.GameResult(0, "winning_score")


def test_a_set_does_not_go_out_where_a_bid_is_needed():
    game = dealt(evolve(RULES, win_needs_bid=True), *FOUR_SUITS, scores=(2000, 2000))
    assert act(game, *PASSES, "trump S", "concede").result is None


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (act(dealt(pr.BIG_MIKE), *PASSES, "trump S"), "These rules do not allow shooting the moon"),
        (act(LEAD, "play AS"), "The moon cannot be shot once the first card is led"),
        (SHOT, "You have already shot the moon"),
    ],
)
def test_no_moon(game, reason):
    assert refusal(game, "moon") == ("cannot_shoot_moon", "play.moon", f"{reason}: play a card.")


def test_the_moon_is_offered_where_conceding_is_not():
    game = act(dealt(evolve(RULES, concede="never")), *PASSES, "trump S")
    assert offered(game)[-1] == "moon"


def test_no_conceding_after_it():
    message = "A deal cannot be conceded once you have shot the moon: play a card."
    assert refusal(SHOT, "concede") == ("cannot_concede", "unplayed.concede", message)
