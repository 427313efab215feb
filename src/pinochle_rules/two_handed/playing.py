"""Dealing the cards, and playing them to tricks."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import distinct
from pinochle_rules.engine.arguments import check_cards, check_in_deck, check_suit
from pinochle_rules.engine.trick_so_far import TrickSoFar, empty_trick
from pinochle_rules.engine.tricks import Obligations, playable
from pinochle_rules.two_handed.options import Rules, check_rules

PACKET, HAND_SIZE, STOCK_SIZE = 4, 12, 23

_FREE = Obligations(2, False, "never", False, False, must_follow=False)  # two_handed.trick
PLAYOFFS = {  # two_handed.playoff
    "head_trumps": Obligations(2, True, "trump", False, False),
    "head_always": Obligations(2, True, "always", False, False),
    "none": _FREE,
}


def share_out(deck: Sequence[Card], dealer: int) -> tuple[list[Hand], Card, tuple[Card, ...]]:
    """two_handed.deal: return the hands by seat, the turned card and the stock."""
    piles: list[list[Card]] = [[], []]
    for number, top in enumerate(range(0, 2 * HAND_SIZE, PACKET), 1):
        piles[(dealer + number) % 2] += deck[top : top + PACKET]
    turned, *stock = deck[2 * HAND_SIZE :]
    return [*map(Hand, piles)], turned, tuple(stock)


def before_the_lead(trump: Suit, stock_left: int, rules: Rules) -> TrickSoFar:
    return empty_trick(trump, _FREE if stock_left else PLAYOFFS[rules.playoff])


def legal_plays(
    hand: Hand, trick: Sequence[Card], trump: Suit, rules: Rules, *, stock_left: int
) -> tuple[Card, ...]:
    """Return each different card of *hand* that may be led, or follow the one card in *trick*.

    The *hand* includes any cards on the table. *stock_left* does not count the turned card.

    >>> hand, trick = Hand.parse("AS 9H"), pr.parse_cards("KD")
    >>> legal_plays(hand, trick, Suit.HEARTS, pr.two_handed.CLASSIC, stock_left=0)
    (Card.parse('9H'),)
    """
    check_rules(rules)
    check_cards(trick, "trick", 0, 1)
    check_in_deck(hand, rules.deck, trick)
    check_suit(trump, "trump")
    stock_left = checks.whole_number(stock_left, "stock_left", 0, STOCK_SIZE)
    so_far = before_the_lead(trump, stock_left, rules).then(trick)
    return distinct(playable(pack(hand), so_far.duties))
