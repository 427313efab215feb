import pytest
from attrs import evolve

import pinochle_rules as pr
from support import NO_MARRIAGE, PASSES, act, dealt, finish_deal, offered, refusal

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
