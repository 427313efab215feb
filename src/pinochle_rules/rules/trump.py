"""Naming trump."""

from pinochle_rules import checks
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, count_each
from pinochle_rules.errors import Violation
from pinochle_rules.rules.arguments import check_hand, check_suit
from pinochle_rules.rules.patterns import MARRIAGE
from pinochle_rules.ruleset.rule_set import RuleSet


def legal_trumps(hand: Hand, rules: RuleSet) -> tuple[Suit, ...]:
    """Return the suits that a declarer with *hand* may name. With none, the bid is lost."""
    check_hand(hand, rules)
    if not rules.trump_needs_marriage:
        return SUITS
    married = tuple(count_each(hand, MARRIAGE))
    if not married and rules.no_marriage == "any_suit":
        return SUITS
    return married


def why_illegal_trump(suit: Suit, hand: Hand, rules: RuleSet) -> Violation | None:
    """Say why a declarer with *hand* may not name *suit*, or return None if they may."""
    check_suit(suit, "suit")
    suits = legal_trumps(hand, rules)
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
