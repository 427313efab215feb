import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, YACHT_CLUB


@pytest.mark.parametrize("rules", [YACHT_CLUB, BIG_MIKE])
def test_ones_to_sixty_then_fives_with_jumps_allowed(rules):
    assert pr.legal_bids(None, rules) == (*range(50, 61), *range(65, 501, 5))
    assert pr.legal_bids(59, rules)[:3] == (60, 65, 70)
    assert pr.legal_bids(495, rules) == (500,)
    assert pr.legal_bids(500, rules) == ()


def test_other_ladders():
    assert pr.legal_bids(None, SINGLE_DECK) == tuple(range(250, 2001, 10))
    rules = evolve(BIG_MIKE, min_bid=33, bid_steps=[(20, 1), (40, 5), (43, 10), (60, 7)])
    assert pr.legal_bids(None, rules) == (33, 35, 40, 49, 56)


@pytest.mark.parametrize(
    ("amount", "high_bid", "code", "rule", "message"),
    [
        (
            49,
            None,
            "below_min_bid",
            "auction.minimum",
            "Bids start at 50: bid 50 or more, or pass.",
        ),
        (0, None, "below_min_bid", "auction.minimum", "Bids start at 50: bid 50 or more, or pass."),
        (60, 60, "bid_too_low", "auction.raise", "The bid stands at 60: bid 65 or more, or pass."),
        (500, 500, "bid_too_low", "auction.raise", "The bid stands at 500: you can only pass."),
        (
            505,
            55,
            "bid_too_high",
            "auction.limit",
            "Bids stop at 500: bid from 56 to 500, or pass.",
        ),
        (501, 500, "bid_too_high", "auction.limit", "Bids stop at 500: you can only pass."),
    ],
)
def test_refusals(amount, high_bid, code, rule, message):
    allowed = ("pass", *(f"bid {bid}" for bid in pr.legal_bids(high_bid, BIG_MIKE)))
    assert pr.why_illegal_bid(amount, high_bid, BIG_MIKE) == pr.Violation(
        code, rule, message, allowed
    )


@pytest.mark.parametrize(
    ("amount", "high_bid", "nearest"), [(61, 50, "60 or 65"), (61, 60, "65"), (66, 60, "65 or 70")]
)
def test_a_bid_between_rungs_is_shown_the_nearest(amount, high_bid, nearest):
    violation = pr.why_illegal_bid(amount, high_bid, BIG_MIKE)
    assert (violation.code, violation.rule) == ("bid_off_step", "auction.ladder")
    assert str(violation) == (
        f"Bids of that size go in multiples of 5: bid {nearest}, for instance, or pass."
    )


def test_a_bound_goes_by_its_own_step():
    rules = evolve(BIG_MIKE, bid_steps=[(63, 2), (100, 5)])
    assert "multiples of 2" in pr.why_illegal_bid(63, None, rules).message


@pytest.mark.parametrize("high_bid", [None, 50, 60, 495, 500])
def test_why_illegal_bid_agrees_with_legal_bids(high_bid):
    allowed = [bid for bid in range(520) if not pr.why_illegal_bid(bid, high_bid, YACHT_CLUB)]
    assert tuple(allowed) == pr.legal_bids(high_bid, YACHT_CLUB)


@pytest.mark.parametrize("dealer", range(4))
def test_the_opener_is_left_of_the_dealer(dealer):
    opener = (dealer + 1) % 4
    assert pr.auction_state([], dealer, BIG_MIKE) == pr.Auction(dealer, (), (), opener)


def test_the_next_bidder_skips_those_who_passed():
    auction = pr.auction_state([None, 50, None, 51, 52], 0, BIG_MIKE)
    assert auction == pr.Auction(
        0, (None, 50, None, 51, 52), (1, 2, 3, 0, 2), 0, 52, 2, None, (1, 3)
    )
    assert pr.auction_state([50, None, None, 51, 52], 0, BIG_MIKE).turn == 0


def test_the_third_pass_ends_it_and_partner_may_be_overbid():
    calls = (50, None, 70, None, None)
    assert pr.auction_state(calls, 0, BIG_MIKE) == pr.Auction(
        0, calls, (1, 2, 3, 0, 1), None, 70, 3, 3, (2, 0, 1)
    )


@pytest.mark.parametrize("rules", [YACHT_CLUB, BIG_MIKE, SINGLE_DECK])
def test_the_stuck_dealer_is_not_asked(rules):
    auction = pr.auction_state([None] * 3, 2, rules)
    assert auction == pr.Auction(2, (None,) * 3, (3, 0, 1), None, rules.min_bid, 2, 2, (3, 0, 1))


def test_illegal_calls_are_refused():
    with pytest.raises(pr.IllegalAction) as caught:
        pr.auction_state([None, None, None, 55], 2, BIG_MIKE)
    message = "The auction is over: seat 2 won it at 50."
    assert caught.value.violation == pr.Violation("auction_over", "auction.end", message)
    with pytest.raises(pr.IllegalAction, match="The bid stands at 55"):
        pr.auction_state([55, 54], 0, BIG_MIKE)
