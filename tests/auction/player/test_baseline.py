from statistics import fmean

import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from duels import (
    at_the_lead,
    choice,
    finish_deal,
    first_deal,
    free_bids_made,
    margins,
    random_cards,
    whole_game,
)
from pinochle_rules import BIG_MIKE, SINGLE_DECK, SINGLE_DECK_ONES, THREE_HANDED
from strategies import any_rules, seeds
from support import PASSES, act, dealt

EVERY_TRICK = "S: AA TT KK QQ  H: AA  D: AA"


@given(any_rules, seeds)
@settings(max_examples=50)
def test_it_finishes_a_deal_under_any_rules(rules, seed):
    game = finish_deal(first_deal(rules, seed), seed)
    assert game.deals_played + game.throw_ins == 1


@pytest.mark.parametrize("rules", pr.PRESETS.values(), ids=pr.PRESETS)
def test_it_finishes_games(rules):
    assert whole_game(evolve(rules, max_deals=40), 0).result.reason == "winning_score"


def test_scores_in_ones_change_nothing_but_the_scale():
    tens, ones = (whole_game(rules, 1) for rules in (SINGLE_DECK, SINGLE_DECK_ONES))
    assert tens.scores == tuple(10 * score for score in ones.scores)


def test_it_makes_most_of_its_bids_with_a_kitty():
    assert 0.7 <= fmean(made for s in range(8) for made in free_bids_made(THREE_HANDED, s)) <= 0.95


def test_it_makes_most_of_its_bids_when_cards_are_passed_in_a_double_deck():
    rules = evolve(BIG_MIKE, pass_cards=4, max_deals=10)
    assert fmean(made for seed in range(6) for made in free_bids_made(rules, seed)) >= 0.6


@pytest.mark.parametrize("rules", [BIG_MIKE, THREE_HANDED])
def test_it_beats_random_card_play(rules):
    assert fmean(margins(at_the_lead(rules, s), s, random_cards)[0] for s in range(12)) < 0


def test_it_concedes_only_a_hopeless_bid():
    game = dealt(evolve(BIG_MIKE, concede="declarer"))
    assert choice(act(game, "bid 300", *PASSES, "trump S")) == pr.Concede()
    assert isinstance(choice(act(game, "bid 100", *PASSES, "trump S")), pr.Play)


def test_it_concedes_when_short_of_meld_unless_that_would_cost_more():
    rules = evolve(BIG_MIKE, concede="declarer", min_meld=200, short_of_meld="play_on")
    assert choice(act(dealt(rules), *PASSES, "trump S")) == pr.Concede()
    dear = evolve(rules, unplayed_bonus=100)
    assert isinstance(choice(act(dealt(dear), *PASSES, "trump S")), pr.Play)


@pytest.mark.parametrize(
    ("outcome", "bid", "concedes"),
    [("conceded", 300, False), ("set", 300, True), ("made", 60, True)],
)
def test_it_concedes_by_what_the_formulas_pay(outcome, bid, concedes):
    rules = evolve(BIG_MIKE, concede="declarer", formulas={outcome: {"bidders": "-9 * bid"}})
    game = act(dealt(rules), f"bid {bid}", *PASSES, "trump S")
    assert (choice(game) == pr.Concede()) is concedes


def test_it_concedes_early_only_a_hopeless_bid():
    game = dealt(evolve(SINGLE_DECK, concede_early=True))
    assert choice(act(game, "bid 2000", *PASSES)) == pr.Concede()
    assert isinstance(choice(act(game, "bid 250", *PASSES)), pr.NameTrump)


@pytest.mark.parametrize(
    ("held", "moon_points", "shoots"),
    [
        (EVERY_TRICK, 1500, True),
        (EVERY_TRICK, 100, False),  # the tricks pay more
        ("S: AA TT KK QQ  H: AA  D: A 9", 1500, False),
        ("S: AA  H: AA TT  D: AA TT  C: AA", 5000, False),  # its winners can be trumped
    ],
)
def test_it_shoots_the_moon_when_that_is_certain_and_pays(held, moon_points, shoots):
    rules = evolve(SINGLE_DECK, pass_cards=0, moon_points=moon_points, winning_score=9000)
    game = act(dealt(rules, held), *PASSES, "trump S")
    assert (choice(game) == pr.ShootMoon()) is shoots
    while shoots and game.turn is not None:
        game = pr.apply(game, game.turn, choice(game))
    assert not shoots or game.score_sheet[-1].outcome is pr.Outcome.MOON_MADE
