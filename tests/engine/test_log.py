import copy
import pickle

from attrs import evolve

import pinochle_rules as pr
from support import act, dealt


def test_the_longest_auction_is_a_value_like_any_other():
    rules = evolve(pr.BIG_MIKE, min_bid=1, bid_steps=[(10_000, 1)])
    game = act(dealt(rules), *(f"bid {amount}" for amount in range(1, 10_001)))
    assert (game.step, game.auction.calls) == (10_001, tuple(range(1, 10_001)))
    for twin in (pr.loads(pr.dumps(game)), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (twin, hash(twin), twin.turn) == (game, hash(game), game.turn)


def test_games_that_differ_only_in_their_past_are_not_equal():
    start = dealt(pr.BIG_MIKE)
    assert act(start, "bid 50", "bid 55") != act(start, "bid 51", "bid 55")
