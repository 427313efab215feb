"""Counting all the meld in a hand."""

from pinochle_rules.auction.meld_counting_lookup import reader_for
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_hand
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_suit
from pinochle_rules.engine.melds_itemised import Melds


def score_meld(hand: Hand, trump: Suit | None, rules: RuleSet) -> Melds:
    """Count and itemise all the meld in *hand*, which may be partial. *trump* may be None.

    >>> print(score_meld(Hand.parse("KS QS JD"), Suit.SPADES, pr.BIG_MIKE))
    Royal marriage  4  K♠ Q♠
    Pinochle        4  Q♠ J♦
    Total           8
    """
    check_hand(hand, rules)
    if trump is not None:
        check_suit(trump, "trump")
    return count_meld(hand, trump, rules)


def count_meld(hand: Hand, trump: Suit | None, rules: RuleSet) -> Melds:
    return reader_for(trump, rules).count(hand)
