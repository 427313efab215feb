import random
from itertools import product

import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from duels import finish_deal, first_deal
from lopsided import lopsided_hands, lopsided_states
from pinochle_rules import BIG_MIKE, SINGLE_DECK, TWENTY_TWENTY, YACHT_CLUB, Outcome
from strategies import any_rules, seeds
from support import S, hand, invalid, played, priced

CLASSIC = evolve(SINGLE_DECK, card_points=(11, 10, 4, 3, 2, 0))
ODD_LAST = evolve(SINGLE_DECK, last_trick_points=5)
HUGE = evolve(SINGLE_DECK, card_points=(10**12, 10**11 + 2, 0, 0, 0, 0))


def is_refused(score, **sheet):
    """Whether a sheet is refused by default. With strict off, it has to be scored."""
    lenient = score(bidding_team=0, **sheet, strict=False)
    try:
        assert score(bidding_team=0, **sheet) == lenient
    except pr.InvalidInput:
        return True
    return False


def refusals(**contract):
    return {
        is_refused(pr.score_deal, **contract, trick_points=(None, 0)),
        is_refused(pr.score_renege, **contract, offending_team=0),
        is_refused(pr.score_unplayed_deal, **contract, outcome=Outcome.CONCEDED),
    }


def contracts_of_every_auction(rules, calls=()):
    auction = pr.auction_state(calls, 0, rules)
    if auction.turn is None:
        return {auction.high_bid} - {None}
    may_pass = calls or rules.bid_needs_marriage or not rules.must_open
    choices = [*pr.legal_bids(auction.high_bid, rules), *([None] if may_pass else [])]
    return set().union(*(contracts_of_every_auction(rules, (*calls, call)) for call in choices))


@pytest.mark.parametrize("raise_by", ["any_steps", "one_step", "step_or_more"])
@pytest.mark.parametrize("all_pass", ["stick", "ask_dealer", "redeal"])
def test_just_the_bids_that_an_auction_can_end_on_are_scored(raise_by, all_pass):
    small = evolve(BIG_MIKE, min_bid=5, stuck_bid=3, bid_steps=((8, 1), (12, 2)), concede="dealer")
    for one_round, must_open, needs_marriage in product([False, True], repeat=3):
        rules = evolve(small, raise_by=raise_by, all_pass=all_pass, one_round=one_round)
        rules = evolve(rules, must_open=must_open, bid_needs_marriage=needs_marriage)
        contracts = contracts_of_every_auction(rules)
        for bid in range(1, 15):
            assert refusals(bid=bid, meld=(0, 0), rules=rules) == {bid not in contracts}


def test_a_refused_bid_is_told_the_nearest():
    with invalid(
        "bid is 62, but no auction under these rules ends on that: the nearest is 60 or 65 "
        "(if you run your own auction, turn strict off)"
    ):
        pr.score_deal(bid=62, bidding_team=0, meld=(30, 24), trick_points=(28, 22), rules=BIG_MIKE)


def test_which_melds_are_refused_however_the_deal_ended():
    for meld in [*range(40), 600, 6000]:
        impossible = meld in (1, 3, 5, 7, 9, 11, 13, 6000)
        assert refusals(bid=50, meld=(20, meld), rules=TWENTY_TWENTY) == {impossible}


def test_a_bonus_beside_a_run_is_scored_though_it_is_no_sum_of_listed_prices():
    rules = priced(SINGLE_DECK, round_robin=(245,), dix=0)
    meld = pr.score_meld(hand("S: ATKQJ  H: KQ  D: KQ  C: KQ"), S, rules).total
    assert meld == 355
    assert not is_refused(
        pr.score_deal, bid=250, meld=(meld, 0), trick_points=(170, None), rules=rules
    )


@pytest.mark.parametrize(
    ("rules", "figures", "refused"),
    [
        (SINGLE_DECK, {"trick_points": (175, 75)}, True),
        (CLASSIC, {"trick_points": (None, 1)}, True),
        (CLASSIC, {"trick_points": (None, 2)}, False),
        (CLASSIC, {"trick_points": (None, 2), "tricks_taken": (None, 2)}, False),
        (CLASSIC, {"trick_points": (None, 2), "tricks_taken": (None, 3)}, True),  # 8 nines only
        (ODD_LAST, {"trick_points": (170, 75)}, False),
        (ODD_LAST, {"trick_points": (170, 75), "last_trick_team": 0}, True),
        (HUGE, {"trick_points": (None, 10**12)}, False),
        (HUGE, {"trick_points": (None, 10**12 + 1)}, True),
    ],
)
def test_which_trick_points_are_refused(rules, figures, refused):
    assert is_refused(pr.score_deal, bid=250, meld=(100, 0), rules=rules, **figures) is refused


@pytest.mark.parametrize(
    ("rules", "bid", "meld", "possible"),
    [
        (TWENTY_TWENTY, 50, 30, "no_marriage conceded"),
        (TWENTY_TWENTY, 100, 30, "no_marriage unreachable"),
        (TWENTY_TWENTY, 100, 8, "no_marriage short_of_meld"),
        (evolve(TWENTY_TWENTY, concede_early=True), 50, 8, "no_marriage short_of_meld conceded"),
        (evolve(TWENTY_TWENTY, bid_needs_marriage=True), 50, 30, "no_marriage conceded"),
        (evolve(TWENTY_TWENTY, bid_needs_marriage=True), 51, 30, "conceded"),
        (evolve(TWENTY_TWENTY, no_marriage="any_suit", concede="never"), 50, 30, ""),
        (
            evolve(TWENTY_TWENTY, declare_meld=True),
            100,
            8,
            "no_marriage short_of_meld unreachable conceded",
        ),
        (evolve(YACHT_CLUB, concede="never"), 50, 30, "winning_meld"),
    ],
)
def test_which_unplayed_outcomes_are_scored(rules, bid, meld, possible):
    deal = {"bid": bid, "meld": (meld, 0), "rules": rules}
    for outcome in ["no_marriage", "short_of_meld", "unreachable", "conceded", "winning_meld"]:
        refused = is_refused(pr.score_unplayed_deal, **deal, outcome=Outcome(outcome))
        assert refused is (outcome not in possible), outcome


def check_the_sheet_of_a_finished_deal(game):
    """Score a deal from its true figures, giving only the facts that are asked for."""
    if not game.score_sheet:
        return
    rules, line = game.rules, game.score_sheet[-1]
    sheet = {"bid": line.bid, "bidding_team": line.bidding_team, "rules": rules}
    sheet["meld"] = [team.meld for team in line.teams]
    if not game.tricks:
        assert pr.score_unplayed_deal(**sheet, outcome=line.outcome) == line
        return
    assert pr.score_renege(**sheet, offending_team=0).outcome is Outcome.RENEGE

    winners = [pr.team_of(trick.winner, rules) for trick in game.tricks]
    facts = {"last_trick_team": winners[-1]}
    facts["tricks_taken"] = [winners.count(team) for team in range(rules.teams)]
    sheet |= {"trick_points": game.trick_points, "moon": game.moon}
    assert pr.score_deal(**sheet, **facts) == line
    while True:
        try:
            scored = pr.score_deal(**sheet)
            break
        except pr.InvalidInput as error:
            wanted = str(error).partition(" is needed")[0]
            sheet[wanted] = facts.pop(wanted)
    assert (scored.outcome, scored.scores) == (line.outcome, line.scores)


@settings(max_examples=60)
@given(any_rules, seeds)
def test_no_true_figure_is_refused_or_misread(rules, seed):
    check_the_sheet_of_a_finished_deal(finish_deal(first_deal(rules, seed), seed))  # by bots
    check_the_sheet_of_a_finished_deal(played(rules, seed))
    check_the_sheet_of_a_finished_deal([*lopsided_states(rules, seed)][-1])


@settings(max_examples=60)
@given(any_rules, seeds)
def test_the_meld_of_freak_hands_is_not_refused(rules, seed):
    hands = lopsided_hands(rules, random.Random(seed))
    for trump in (None, *pr.Suit):
        held = [pr.score_meld(each, trump, rules).total for each in hands]
        meld = [sum(held[team :: rules.teams]) for team in range(rules.teams)]
        deal = {"bid": rules.min_bid, "meld": meld, "rules": rules}
        assert not is_refused(pr.score_renege, **deal, offending_team=0)
