"""Dealing the cards, drawing from the stock, and who deals next."""

from collections.abc import Sequence

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.result import alone_ahead
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.options import Rules

PACKET, HAND_SIZE, STOCK_SIZE = 4, Rules.hand_size, 23


def share_out(deck: Sequence[Card], dealer: int) -> tuple[list[Hand], Card, tuple[Card, ...]]:
    """two_handed.deal: return the hands by seat, the turned card and the stock."""
    piles: list[list[Card]] = [[], []]
    for number, top in enumerate(range(0, 2 * HAND_SIZE, PACKET), 1):
        piles[(dealer + number) % 2] += deck[top : top + PACKET]
    turned, *stock = deck[2 * HAND_SIZE :]
    return [*map(Hand, piles)], turned, tuple(stock)


def next_draw(deal: Deal, winner: int) -> tuple[Card, ...]:
    """two_handed.draw: by seat, the top card for the winner and the next for the loser.

    The turned card lies under the stock.
    """
    assert deal.turned is not None
    first, second = deal.stock[0], deal.stock[1] if len(deal.stock) > 1 else deal.turned
    return (second, first) if winner else (first, second)


def next_dealer(dealer: int, scores: Sequence[int], rules: Rules) -> int:
    """two_handed.next_dealer: the other seat, unless the one that is behind is to deal."""
    ahead = alone_ahead(scores) if rules.next_dealer == "behind" else None
    return 1 - (dealer if ahead is None else ahead)
