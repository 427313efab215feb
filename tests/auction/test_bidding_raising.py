import pytest
from attrs import evolve

import pinochle_rules as pr
from support import hand, invalid

ONE_STEP = evolve(pr.BIG_MIKE, raise_by="one_step")
OR_MORE = evolve(pr.BIG_MIKE, raise_by="step_or_more")
MUST_OPEN = evolve(pr.BIG_MIKE, must_open=True)
MARRIED = evolve(pr.BIG_MIKE, bid_needs_marriage=True)


@pytest.mark.parametrize(
    ("rules", "high", "bids"),
    [
        (ONE_STEP, None, [50]),
        (ONE_STEP, 60, [65]),
        (ONE_STEP, 500, []),
        (OR_MORE, None, range(50, 501)),
        (OR_MORE, 10, range(50, 501)),
        (OR_MORE, 59, range(60, 501)),
        (OR_MORE, 60, range(65, 501)),
        (OR_MORE, 67, range(72, 501)),
        (OR_MORE, 495, [500]),
        (OR_MORE, 496, []),
        (OR_MORE, 500, []),
    ],
)
def test_legal_bids(rules, high, bids):
    assert pr.legal_bids(high, rules) == tuple(bids)
    assert [n for n in range(510) if not pr.why_illegal_bid(n, high, rules)] == list(bids)


@pytest.mark.parametrize(
    ("rules", "amount", "high", "ids", "message"),
    [
        (
            ONE_STEP,
            52,
            50,
            "bid_jumps auction.one_step",
            "Bids climb one step at a time: bid 51, or pass.",
        ),
        (ONE_STEP, 50, 50, "bid_too_low auction.raise", "The bid stands at 50: bid 51, or pass."),
        (
            ONE_STEP,
            500,
            500,
            "bid_too_low auction.raise",
            "The bid stands at 500: you can only pass.",
        ),
        (
            ONE_STEP,
            62,
            50,
            "bid_off_step auction.ladder",
            "Bids of that size go in multiples of 5: bid 51, or pass.",
        ),
        (
            OR_MORE,
            64,
            60,
            "raise_too_small auction.step_or_more",
            "A raise over 60 is at least 5: bid 65 or more, or pass.",
        ),
        (
            OR_MORE,
            500,
            499,
            "raise_too_small auction.step_or_more",
            "A raise over 499 is at least 5: you can only pass.",
        ),
    ],
)
def test_refusals(rules, amount, high, ids, message):
    allowed = ("pass", *(f"bid {bid}" for bid in pr.legal_bids(high, rules)))
    assert pr.why_illegal_bid(amount, high, rules) == pr.Violation(*ids.split(), message, allowed)


def test_a_seat_that_must_open_is_not_offered_a_pass():
    violation = pr.why_illegal_bid(49, None, MUST_OPEN)
    assert (violation.message, violation.allowed[0]) == (
        "Bids start at 50: bid 50 or more.",
        "bid 50",
    )
    assert pr.why_illegal_bid(50, 50, MUST_OPEN).allowed[0] == "pass"
    assert pr.why_illegal_bid(49, None, evolve(MARRIED, must_open=True)).allowed[0] == "pass"


def test_a_marriage_to_bid():
    assert pr.legal_bids(None, MARRIED, hand=hand("KS QH")) == ()
    assert pr.legal_bids(495, MARRIED, hand=hand("KC QC")) == pr.legal_bids(495, MARRIED) == (500,)
    assert pr.why_illegal_bid(50, None, pr.BIG_MIKE, hand=hand("KS QH")) is None
    assert pr.why_illegal_bid(1, None, MARRIED, hand=hand("")) == pr.Violation(
        "needs_marriage",
        "auction.marriage",
        "You need a marriage to bid: you can only pass.",
        ("pass",),
    )
    with invalid("9S (9♠) is not in this deck, which has no nines"):
        pr.legal_bids(None, MARRIED, hand=hand("9S"))


def test_any_amount_on_the_ladder_is_over_one_that_is_not_on_it():
    assert pr.legal_bids(62, pr.BIG_MIKE)[0] == 65
