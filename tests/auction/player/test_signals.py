"""What one signal function says, the other reads."""

import random

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules import bots
from strategies import any_rules
from support import hand

ROUNDHOUSE = "KS KH KD KC QS QH QD QC"


def read_back(opening, rules):
    return bots.meld_signalled(1, pr.auction_state([opening], 0, rules), rules)


@pytest.mark.parametrize(
    ("held", "rules", "opening", "shown"),
    [
        ("AS AH AD AC KS KH KD KC", pr.SINGLE_DECK, 280, 150),
        ("AS AH AD AC KS KH KD KC", pr.SINGLE_DECK_ONES, 28, 15),
        ("AS AH AD AC", pr.BIG_MIKE, 50, 0),  # 51 would ask for the contract
        (ROUNDHOUSE, pr.BIG_MIKE, 52, 20),
        (ROUNDHOUSE, evolve(pr.BIG_MIKE, one_round=True), 50, 0),
    ],
)
def test_an_opening_and_what_it_shows(held, rules, opening, shown):
    assert bots.meld_signal(hand(held), rules) == opening
    assert read_back(opening, rules) == shown


@given(any_rules, st.integers(0, 10**6))
def test_the_signal_is_the_lowest_opening_that_shows_the_most_that_is_true(rules, seed):
    size = (len(rules.deck) - rules.kitty) // rules.players
    shown = {bid: read_back(bid, rules) for bid in openings(rules)}
    rng = random.Random(seed)
    for _ in range(10):
        held = pr.Hand(rng.sample([*rules.deck], size))
        meld = pr.score_meld(held, None, rules).total
        assert bots.meld_signal(held, rules) == max(
            (bid for bid in shown if shown[bid] <= meld), key=shown.get
        )


def openings(rules):
    game = pr.deal(pr.new_game(evolve(rules, bid_needs_marriage=False)), seed=0)
    return [each.amount for each in pr.legal_actions(game, 1) if isinstance(each, pr.Bid)]
