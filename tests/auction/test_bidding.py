import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, YACHT_CLUB
from support import NO_MARRIAGE, PASSES, act, dealt, finish_deal, hand, invalid, offered, refusal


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
    message = "The auction is over: seat 2 won the bid."
    assert caught.value.violation == pr.Violation("auction_over", "auction.end", message)
    with pytest.raises(pr.IllegalAction, match="The bid stands at 55"):
        pr.auction_state([55, 54], 0, BIG_MIKE)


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
def test_refused_raises(rules, amount, high, ids, message):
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


NINES = evolve(pr.SINGLE_DECK, misdeal_nines=5)
FIVE_NINES = "9S 9S 9H 9H 9D"
FOUR_NINES = "9S 9S 9H 9H AS AS AH AH AD AD AC AC"


def test_a_misdeal_brings_new_cards_from_the_same_dealer_and_no_score():
    first = act(dealt(NINES, "", "", FIVE_NINES, scores=(7, 8), deals_played=2), "bid 250")
    assert offered(first)[-1] == "misdeal"
    game = act(first, "misdeal")
    assert (game.phase, game.turn, game.thrown_in, game.dealer) == (
        pr.Phase.DEAL,
        None,
        "misdeal",
        0,
    )
    assert (game.scores, game.score_sheet, game.deals_played, game.throw_ins) == ((7, 8), (), 2, 1)
    assert (game.auction.calls, game.auction.turn, game.auction.declarer) == ((250,), None, None)
    assert pr.events_for(game, None, since=2) == (pr.ThrownIn(3, 2, "misdeal"),)

    again = pr.deal(game, seed=1)
    assert again.hands == pr.deal_hands(pr.shuffled_deck(1, NINES, deal_number=3), 0, NINES)
    assert (again.thrown_in, again.step, finish_deal(again).throw_ins) == (None, 4, 1)
    assert pr.rewind(finish_deal(again), 3) == game


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (dealt(pr.SINGLE_DECK, "", FIVE_NINES), "These rules have no misdeal"),
        (dealt(NINES, "", FOUR_NINES), "A misdeal takes 5 of the nines, and you hold 4"),
        (
            act(dealt(NINES, "", FIVE_NINES), "bid 250", "bid 260", "pass", "pass"),
            "A misdeal can be claimed only as your first call",
        ),
    ],
)
def test_no_misdeal(game, reason):
    assert refusal(game, "misdeal") == ("cannot_misdeal", "auction.misdeal", f"{reason}.")
    assert "misdeal" not in offered(game)


def test_the_dealer_may_claim_one_only_with_a_call():
    assert refusal(act(dealt(NINES, FIVE_NINES), "bid 250", "pass", "pass"), "misdeal") is None
    assert refusal(act(dealt(NINES, FIVE_NINES), *PASSES), "misdeal")[0] == "wrong_phase"


@pytest.mark.parametrize(("all_pass", "dealer"), [("redeal", 3), ("next_dealer", 0)])
def test_all_pass(all_pass, dealer):
    rules = evolve(pr.BIG_MIKE, all_pass=all_pass, max_deals=1)
    game = act(dealt(rules, dealer=3, throw_ins=4), *PASSES, "pass")
    assert (game.thrown_in, game.dealer, game.throw_ins, game.result) == (
        "all_passed",
        dealer,
        5,
        None,
    )
    told = pr.BidMade(5, 3, None), pr.ThrownIn(5, 3, "all_passed")
    assert pr.events_for(game, 0, since=4) == told


def test_a_misdeal_keeps_the_dealer_even_where_passing_would_not():
    assert act(dealt(evolve(NINES, all_pass="next_dealer"), "", FIVE_NINES), "misdeal").dealer == 0


def test_the_duty_to_open_binds_only_the_first_seat_and_only_if_it_may_bid():
    rules = evolve(pr.BIG_MIKE, must_open=True, bid_needs_marriage=True)
    assert offered(dealt(rules))[0] == "bid 50"
    assert refusal(dealt(rules), "pass")[0] == "must_open"
    barred = dealt(rules, "", NO_MARRIAGE)
    assert (offered(barred), refusal(barred, "bid 50")[0]) == (["pass"], "needs_marriage")
    assert offered(act(barred, "pass"))[:2] == ["pass", "bid 50"]


def test_a_long_ladder_offers_the_right_bids():
    game = act(dealt(evolve(pr.BIG_MIKE, raise_by="step_or_more")), "bid 493")
    assert offered(game) == ["pass", "bid 498", "bid 499", "bid 500"]


def test_a_throw_in_keeps_the_sheet_and_does_not_count_towards_the_limit_on_deals():
    rules = evolve(pr.BIG_MIKE, all_pass="redeal", max_deals=2)
    scored = finish_deal(act(dealt(rules), "bid 50"))
    thrown = act(pr.deal(scored, seed=1), *PASSES, "pass")
    assert (thrown.score_sheet, thrown.result) == (scored.score_sheet, None)
    assert pr.loads(pr.dumps(thrown)) == thrown
