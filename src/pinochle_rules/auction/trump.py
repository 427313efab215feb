"""Naming trump."""

from pinochle_rules import checks
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_hand
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine.arguments import check_suit
from pinochle_rules.engine.melds import MARRIAGE
from pinochle_rules.errors import Violation

_PAIRS = [(suit, pack(MARRIAGE[suit].cards)) for suit in SUITS]


def legal_trumps(hand: Hand, rules: RuleSet) -> tuple[Suit, ...]:
    """Return the suits that a declarer with *hand* may name. With none, the bid is lost.

    >>> legal_trumps(Hand.parse("KS QS KH AD"), pr.BIG_MIKE)
    (Suit.SPADES,)
    """
    check_hand(hand, rules)
    return open_suits(hand, rules)


def open_suits(hand: Hand, rules: RuleSet) -> tuple[Suit, ...]:
    return trumps_for(married_suits(hand), rules)


def married_suits(hand: Hand) -> tuple[Suit, ...]:
    return tuple([suit for suit, pair in _PAIRS if pack(hand) & pair == pair])


def trumps_for(married: tuple[Suit, ...], rules: RuleSet) -> tuple[Suit, ...]:
    """trump.name: the suits open to a declarer who has marriages in just these."""
    if not rules.trump_needs_marriage:
        return SUITS
    return married or (SUITS if rules.no_marriage == "any_suit" else ())


def melds_without_trump(rules: RuleSet) -> bool:
    """trump.no_marriage: with no suit to name the bid is lost, at once or after meld is shown."""
    return rules.no_marriage != "set"


def why_illegal_trump(suit: Suit, hand: Hand, rules: RuleSet) -> Violation | None:
    """Say why a declarer with *hand* may not name *suit*, or return None if they may.

    >>> print(why_illegal_trump(Suit.HEARTS, Hand.parse("KS QS KH"), pr.BIG_MIKE))
    You need the king and queen of hearts to make it trump: name spades.
    """
    check_suit(suit, "suit")
    check_hand(hand, rules)
    return why_not_name(suit, hand, rules)


def why_not_name(suit: Suit, hand: Hand, rules: RuleSet) -> Violation | None:
    suits = open_suits(hand, rules)
    if suit in suits:
        return None
    if suits:
        offer = f"name {checks.either(legal.name.lower() for legal in suits)}"
    else:
        offer = "you have no marriage at all, so the bid is lost"
    return Violation(
        "needs_marriage",
        "trump.marriage",
        f"You need the king and queen of {suit.name.lower()} to make it trump: {offer}.",
        tuple(f"trump {legal}" for legal in suits),
    )
