"""Seats and teams (deal.seats), dealing the cards, and who deals next."""

from collections.abc import Sequence
from typing import Literal

from pinochle_rules import checks
from pinochle_rules.auction.options import RuleSet, check_hand, check_rules
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, first_missing
from pinochle_rules.engine.arguments import check_deck, check_seat
from pinochle_rules.engine.shuffle import Seed, shuffled
from pinochle_rules.errors import InvalidInput

ThrowIn = Literal["misdeal", "all_passed"]
"""Why cards can be thrown in."""


def team_of(seat: int, rules: RuleSet) -> int:
    """Return a seat's team. The teams take turns round the table, from seat 0.

    >>> [team_of(seat, pr.BIG_MIKE) for seat in range(4)]
    [0, 1, 0, 1]
    """
    check_rules(rules)
    return team_at(check_seat(seat, rules), rules)


def team_at(seat: int, rules: RuleSet) -> int:
    return seat % rules.teams


def left_of(seat: int, rules: RuleSet, places: int = 1) -> int:
    return (seat + places) % rules.players


def partners_of(seat: int, rules: RuleSet) -> tuple[int, ...]:
    """Return the other seats of a seat's team. A lone player has none."""
    return tuple([s for s in range(team_at(seat, rules), rules.players, rules.teams) if s != seat])


def add_by_team(by_seat: Sequence[int], rules: RuleSet) -> tuple[int, ...]:
    return tuple([sum(by_seat[first :: rules.teams]) for first in range(rules.teams)])


def check_team(number: int, rules: RuleSet, name: str) -> int:
    return checks.whole_number(number, name, 0, rules.teams - 1)


def shuffled_deck(seed: Seed, rules: RuleSet, *, deal_number: int = 0) -> tuple[Card, ...]:
    """Return the rules' deck in the order that *seed* and *deal_number* fix, top card first.

    >>> print(*shuffled_deck(0, pr.BIG_MIKE)[:5])
    KH AH KS TS TH
    """
    check_rules(rules)
    return shuffled(rules.deck, seed, deal_number)


def deal_hands(deck: Sequence[Card], dealer: int, rules: RuleSet) -> tuple[Hand, ...]:
    """Deal a whole *deck*, top card first, and return the hands by seat.

    Any kitty is the cards that are left over.

    >>> hands = deal_hands(pr.shuffled_deck(0, pr.SINGLE_DECK), 0, pr.SINGLE_DECK)
    >>> [len(hand) for hand in hands]
    [12, 12, 12, 12]
    """
    check_rules(rules)
    return deal_packets(check_deck(deck, rules.deck), check_seat(dealer, rules, "dealer"), rules)


def deal_packets(deck: tuple[Card, ...], dealer: int, rules: RuleSet) -> tuple[Hand, ...]:
    """deal.packets: clockwise from the dealer's left. The last round may be smaller."""
    piles: list[list[Card]] = [[] for _ in range(rules.players)]
    top, size = 0, rules.hand_size
    for held in range(0, size, rules.packet):
        packet = min(rules.packet, size - held)
        for place in range(1, rules.players + 1):
            piles[left_of(dealer, rules, place)] += deck[top : top + packet]
            top += packet
        if not held:  # kitty.deal: it comes after the first round
            top += rules.kitty
    return tuple(map(Hand, piles))


def check_dealt(hands: Sequence[Hand], rules: RuleSet) -> tuple[Hand, ...]:
    """Refuse hands that no deal could have produced."""
    together = Hand()
    for seat, hand in enumerate(checks.sequence(hands, "hands", rules.players)):
        check_hand(hand, rules)
        if len(hand) != rules.hand_size:
            raise InvalidInput(
                f"seat {seat}'s hand must have {rules.hand_size} cards, not {len(hand)}"
            )
        together += hand
        if extra := first_missing(together, rules.deck):
            raise InvalidInput(
                f"the hands have too many of {extra} ({extra.label}): "
                f"this deck has only {rules.copies}"
            )
    return tuple(hands)


def next_dealer(dealer: int, rules: RuleSet) -> int:
    """deal.rotation: once a deal is scored, played or not, the deal moves to the left."""
    return left_of(dealer, rules)


def dealer_after(reason: ThrowIn, dealer: int, rules: RuleSet) -> int:
    """deal.thrown_in: cards thrown in are no deal, so as a rule the same seat deals again."""
    moves_on = reason == "all_passed" and rules.all_pass == "next_dealer"
    return next_dealer(dealer, rules) if moves_on else dealer
