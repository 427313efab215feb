import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pinochle_rules as pr
from support import CARDS, card, cards, hand, invalid, text

some_cards = st.lists(st.sampled_from(CARDS), max_size=8)


@given(some_cards)
def test_a_hand_is_a_sorted_multiset(some):
    held = pr.Hand(some)
    assert list(held) == sorted(some)
    assert len(held) == len(some)
    assert held == pr.Hand(reversed(some))
    assert {c: held.count(c) for c in CARDS if c in held} == Counter(some)


@given(some_cards, st.integers(0, 8))
def test_adding_and_taking_away(some, cut):
    assert pr.Hand(some[:cut]) + some[cut:] == pr.Hand(some)
    assert pr.Hand(some) - some[cut:] == pr.Hand(some[:cut])


def test_order_is_by_suit_then_rank():
    assert text(hand("9C JS KS TS AH AS QD")) == "AS TS KS JS AH QD 9C"


def test_cannot_take_more_than_is_held():
    with invalid("the hand has too few of A♠ to take that many away"):
        hand("AS") - cards("AS AS")


@pytest.mark.parametrize(
    "given", ["AS", ["AS"], None, 5, Counter(cards("AS AS")), itertools.repeat(card("AS"))]
)
def test_a_hand_is_made_of_a_sane_number_of_cards(given):
    with pytest.raises(pr.InvalidInput):
        pr.Hand(given)


def test_cards_check_their_parts():
    assert pr.Card(pr.Rank.TEN, pr.Suit.HEARTS) == card("10♥")
    with invalid("rank must be a Rank, not Suit.HEARTS"):
        pr.Card(pr.Suit.HEARTS, pr.Rank.TEN)
    with invalid("'X' is no Suit: choose S, H, D or C"):
        pr.Suit("X")


@pytest.mark.parametrize("value", [card("TH"), hand("AS AS TH"), pr.Suit.CLUBS, pr.YACHT_CLUB])
def test_repr_can_be_pasted_back(value):
    assert eval(repr(value), vars(pr)) == value
