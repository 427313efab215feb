import pytest

import pinochle_rules as pr
from pinochle_rules import bots
from support import act, dealt, invalid

LEAD = act(dealt(pr.BIG_MIKE), "pass", "pass", "pass", "trump S")
VIEW = pr.to_data(pr.view_for(act(LEAD, *["play AS"] * 4, "play TS"), 1))
AUCTION, (TRICK,) = VIEW["auction"], VIEW["tricks"]
LINE = pr.to_data(
    pr.score_unplayed_deal(
        bid=50,
        bidding_team=0,
        meld=(0, 0),
        outcome=pr.Outcome.CONCEDED,
        rules=pr.BIG_MIKE,
        strict=False,
    )
)
NO_PLAY = {"phase": "deal", "leader": None, "trick": [], "tricks": []}
NO_DECLARER = {**NO_PLAY, "auction": AUCTION | {"declarer": None}}
BAD_SEAT = "each seat in a view must be at most 3, not 4"
NEEDS_TRUMP = "a view of the play must have a trump and melds"
NEEDS_DECLARER = "a view with a trump or melds must have a declarer"
NEEDS_LEADER = "a view must have a leader during the play, and only then"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 4}, BAD_SEAT),
        ({"auction": AUCTION | {"declarer": 4}}, BAD_SEAT),
        ({"tricks": [TRICK | {"winner": 4}]}, BAD_SEAT),
        ({"tricks": [TRICK | {"cards": ["AS"]}]}, "each finished trick must have 4 cards, not 1"),
        ({"trick": ["KH"] * 4}, "trick must have 0 to 3 cards, not 4"),
        ({"hand": ["AS"]}, "too many of AS (A♠): this deck has only 4"),
        ({"auction": AUCTION | {"callers": []}}, "auction.callers must have 3 items, not 0"),
        ({"hand_sizes": [20]}, "hand_sizes must have 4 items, not 1"),
        ({"melds": VIEW["melds"][:2]}, "melds must have 4 items, not 2"),
        ({"scores": [0]}, "scores must have 2 items, not 1"),
        ({"score_sheet": [LINE | {"scores": []}]}, "scores must have 2 items, not 0"),
        ({"score_sheet": [LINE | {"bidding_team": 2}]}, "bidding_team must be at most 1, not 2"),
        ({"result": {"winner": 7, "reason": "x"}}, "result.winner must be at most 1, not 7"),
        ({"must_give": 1}, "must_give must be at most 0, not 1"),
        ({"trump": None, "trick": [], "tricks": []}, NEEDS_TRUMP),
        ({"melds": [], "phase": "deal", "trick": []}, NEEDS_TRUMP),
        ({"melds": [], "phase": "deal", "tricks": []}, NEEDS_TRUMP),
        ({**NO_DECLARER, "melds": []}, NEEDS_DECLARER),
        ({**NO_DECLARER, "trump": None}, NEEDS_DECLARER),
        ({"leader": None, "trick": []}, NEEDS_LEADER),
        ({"phase": "deal"}, NEEDS_LEADER),
        ({"phase": "deal", "leader": None}, NEEDS_LEADER),
    ],
)
def test_a_misshapen_view_is_refused(change, message):
    with invalid(message):
        pr.from_data(pr.View, VIEW | change)


BURIED = act(dealt(pr.THREE_HANDED, "9S 9S 9C"), "pass", "pass", "trump H", "bury 9S 9S 9C")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"kitty": ["AS"]}, "kitty must have 3 items, not 1"),
        ({"kitty": ["AS"] * 3}, "too many of AS (A♠): this deck has only 2"),
        ({"buried": ["9C"]}, "buried must have 3 items, not 1"),
        ({"buried": ["9S"] * 3}, "too many of 9S (9♠): this deck has only 2"),
        ({"trumps_buried": 4}, "trumps_buried must be at most 3, not 4"),
        ({"must_bury": 4}, "must_bury must be at most 3, not 4"),
        ({"must_bury": 1, "hand": []}, "must_bury must be at most 0, not 1"),
    ],
)
def test_a_misshapen_kitty_is_refused(change, message):
    with invalid(message):
        pr.from_data(pr.View, pr.to_data(pr.view_for(BURIED, 0)) | change)


def test_a_view_may_lack_cards_that_its_seat_has_not_seen():
    view = pr.view_for(BURIED, 1)
    assert (view.buried, pr.from_data(pr.View, pr.to_data(view))) == ((), view)


def test_a_game_started_at_the_limits_can_run_past_them():
    most = 10**15
    game = dealt(pr.TWENTY_TWENTY, scores=(-most, -most), deals_played=most, throw_ins=most)
    game = pr.deal(act(game, "pass", "pass", "pass", "trump S", "concede"), seed=1)
    assert (game.scores[0], game.deals_played) == (-most - 50, most + 1)
    for value in (pr.view_for(game, 0), *pr.events_for(game, 0)):
        assert pr.from_data(type(value), pr.to_data(value)) == value
    assert pr.loads(pr.dumps(game)) == game
    assert pr.game_result(game.scores, 0, game.deals_played, game.rules) is None
    assert bots.sample_game(pr.view_for(game, 0), 0).scores == game.scores
