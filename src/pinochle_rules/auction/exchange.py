"""The exchange of cards between the declarer and partner."""

from collections.abc import Iterable
from typing import NamedTuple

from pinochle_rules.auction.dealing_seating import partners_of
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, choices
from pinochle_rules.engine.actions_picking import how_many, why_not_pick
from pinochle_rules.errors import Violation


class Handover(NamedTuple):
    """Cards that one seat has chosen for another."""

    giver: int
    taker: int
    cards: tuple[Card, ...]


def turns(declarer: int, rules: RuleSet) -> tuple[tuple[int, int], ...]:
    """exchange.order: partner gives first, and the declarer gives back. Each is (giver, taker)."""
    (partner,) = partners_of(declarer, rules)
    return (partner, declarer), (declarer, partner)


def delivered(chosen: tuple[Handover, ...], rules: RuleSet) -> tuple[Handover, ...]:
    """exchange.together: where both choose at once, the first cards wait for the second."""
    return () if rules.pass_together and len(chosen) == 1 else chosen


def seen_by(viewer: int | None, handover: Handover, arrived: bool) -> tuple[Card, ...]:
    """The giver sees the cards, and the taker does once they arrive. Nobody else ever does."""
    sees = viewer == handover.giver or (arrived and viewer == handover.taker)
    return handover.cards if sees else ()


def hands_after(hands: Iterable[Hand], handovers: Iterable[Handover]) -> tuple[Hand, ...]:
    held = list(hands)
    for giver, taker, cards in handovers:
        held[giver] -= cards
        held[taker] += cards
    return tuple(held)


def ways_to_give(hand: Hand, rules: RuleSet) -> list[tuple[Card, ...]]:
    return choices(hand, rules.pass_cards)


def why_not_give(cards: tuple[Card, ...], hand: Hand, rules: RuleSet) -> Violation | None:
    """Any cards of the hand will do, in the right number."""
    return why_not_pick(cards, hand, rules.pass_cards, "exchange.cards", wanted(rules))


def wanted(rules: RuleSet) -> str:
    return f"give your partner {how_many(rules.pass_cards)}"
