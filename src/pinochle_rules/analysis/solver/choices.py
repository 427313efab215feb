"""Which cards are worth trying, and in what order. The order changes no answer, only the time."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from pinochle_rules.analysis.solver.table import NOBODY, Table
from pinochle_rules.cards.card import CARDS, RANKS, Card
from pinochle_rules.cards.packed import BIT, Packed, distinct
from pinochle_rules.common.duties import playable
from pinochle_rules.common.stepping import TrickSoFar

_HEIGHT = {card: len(RANKS) - RANKS.index(card.rank) for card in CARDS}
_LOSING_THE_TRICK, _A_COUNTER, _EACH_REPLY = 100, 8, 6


@lru_cache(maxsize=4096)
def rivals(legal: Packed) -> Packed:
    """Return the cards that could tell two of these apart, were they in another hand."""
    cards = 0
    for higher, lower in pairwise(distinct(legal)):
        if higher.suit is lower.suit:
            cards |= 2 * BIT[lower] - BIT[higher]
    return cards


def choices(
    hands: Sequence[Packed], seat: int, so_far: TrickSoFar, winner: int, to_come: int, table: Table
) -> Sequence[Card]:
    """List the legal cards that differ in effect, the likeliest to be best first.

    Two cards of a suit are alike if they count the same, and no other card can tell them apart:
    they fare the same against the trick so far, and no other hand has either, or one between.
    """
    legal = playable(hands[seat], so_far.duties)
    if not legal & legal - 1:
        return distinct(legal)
    ours, points, beaters = table.ours, table.points, table.beaters
    side, later = ours[seat], table.after[seat][:to_come]
    takers = legal if winner == NOBODY else beaters[so_far.winning]
    elsewhere = 0
    for other in table.after[seat]:
        elsewhere |= hands[other]

    ranked: list[tuple[int, int, Card]] = []
    for card in distinct(legal):
        bit = BIT[card]
        if ranked:
            _, above, higher = ranked[-1]
            if (
                not elsewhere & 2 * bit - above
                and higher.suit is card.suit
                and points[higher] == points[card]
                and bool(takers & above) is bool(takers & bit)
            ):
                continue

        # Guess at the trick: each seat whose side is behind plays as high as it may.
        trick, ahead, cost = so_far.after[card], side if takers & bit else ours[winner], 0
        for other in later:
            if ours[other] is not ahead:
                replies = playable(hands[other], trick.duties)
                if winner == NOBODY and ahead is side:
                    cost += _EACH_REPLY * replies.bit_count()
                if over := replies & beaters[trick.winning]:
                    trick, ahead = trick.after[distinct(over)[0]], not ahead
        counter = _A_COUNTER if points[card] else 0
        cost += -counter if ahead is side else _LOSING_THE_TRICK + counter
        ranked.append((cost + _HEIGHT[card], bit, card))
    ranked.sort()
    return [card for _, _, card in ranked]
