import pytest
from attrs import evolve

import pinochle_rules as pr

P = None


def auction(calls, **options):
    return pr.auction_state(calls, 0, evolve(pr.BIG_MIKE, **options))


@pytest.mark.parametrize(
    ("options", "calls", "turn", "declarer", "bid"),
    [
        ({"stuck_bid": 49}, [P, P, P], None, 0, 49),
        ({"one_round": True}, [50, 55, 60], 0, None, 60),
        ({"one_round": True}, [50, 55, 60, 65], None, 0, 65),
        ({"one_round": True}, [50, 55, P, P], None, 2, 55),
        ({"one_round": True}, [P, P, P], None, 0, 50),
        ({"all_pass": "ask_dealer"}, [P, P, P], 0, None, None),
        ({"all_pass": "ask_dealer"}, [P, P, P, 55], None, 0, 55),
        ({"all_pass": "ask_dealer", "stuck_bid": 40}, [P, P, P, P], None, 0, 40),
        ({"all_pass": "redeal"}, [P, P, P, P], None, None, None),
        ({"all_pass": "next_dealer", "one_round": True}, [P, P, P, P], None, None, None),
        ({"must_open": True}, [50, P, P, P], None, 1, 50),
        ({"must_open": True, "bid_needs_marriage": True}, [P, P, 50, P], None, 3, 50),
        ({"players": 5, "teams": 5}, [50, P, 51, P, P], 1, None, 51),
        ({"players": 5, "teams": 5}, [P, P, P, P], None, 0, 50),
    ],
)
def test_how_an_auction_stands(options, calls, turn, declarer, bid):
    state = auction(calls, **options)
    assert (state.turn, state.declarer, state.high_bid) == (turn, declarer, bid)


def test_the_first_seat_must_open():
    with pytest.raises(pr.IllegalAction) as caught:
        auction([P], must_open=True, bid_steps=[(51, 1)])
    assert caught.value.violation == pr.Violation(
        "must_open",
        "auction.must_open",
        "The first to call must open the bidding, which starts at 50.",
        ("bid 50", "bid 51"),
    )


def test_no_call_follows_a_throw_in():
    with pytest.raises(pr.IllegalAction, match=r"^The auction is over: everyone passed\.$"):
        auction([P] * 5, all_pass="redeal")
