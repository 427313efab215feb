"""Dealing the deck out."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, first_missing
from pinochle_rules.errors import InvalidInput
from pinochle_rules.rules.arguments import check_cards, check_hand, check_rules
from pinochle_rules.rules.seats import SEATS, check_seat, left_of
from pinochle_rules.ruleset.rule_set import RuleSet


def deal_hands(deck: Sequence[Card], dealer: int, rules: RuleSet) -> tuple[Hand, ...]:
    """Deal a whole *deck*, top card first, and return the hands by seat."""
    check_rules(rules)
    check_cards(deck, "deck", len(rules.deck), len(rules.deck))
    check_hand(Hand(deck), rules)
    return deal_packets(tuple(deck), check_seat(dealer, "dealer"), rules)


def deal_packets(deck: tuple[Card, ...], dealer: int, rules: RuleSet) -> tuple[Hand, ...]:
    """Give packets clockwise from the dealer's left. The last round may be smaller."""
    piles: list[list[Card]] = [[] for _ in range(SEATS)]
    top = 0
    while top < len(deck):
        packet = min(rules.packet, (len(deck) - top) // SEATS)
        for place in range(1, SEATS + 1):
            piles[left_of(dealer, place)] += deck[top : top + packet]
            top += packet
    return tuple(map(Hand, piles))


def hand_size(rules: RuleSet) -> int:
    return len(rules.deck) // SEATS


def check_dealt(hands: Sequence[Hand], rules: RuleSet) -> tuple[Hand, ...]:
    """Refuse hands that no deal could have produced."""
    together = Hand()
    for seat, hand in enumerate(checks.sequence(hands, "hands", SEATS)):
        check_hand(hand, rules)
        if len(hand) != hand_size(rules):
            raise InvalidInput(
                f"seat {seat}'s hand must have {hand_size(rules)} cards, not {len(hand)}"
            )
        together += hand
        if extra := first_missing(together, rules.deck):
            raise InvalidInput(
                f"the hands have too many of {extra} ({extra.label}): "
                f"this deck has only {rules.copies}"
            )
    return tuple(hands)
