"""The combinations of cards that make meld."""

from collections.abc import Iterable

from pinochle_rules.cards.card import SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand


def _cards(ranks: str, suits: Iterable[Suit]) -> Hand:
    return Hand(Card(Rank(rank), suit) for suit in suits for rank in ranks)


def _in_each_suit(ranks: str) -> dict[Suit, Hand]:
    return {suit: _cards(ranks, [suit]) for suit in SUITS}


RUN = _in_each_suit("ATKQJ")
MARRIAGE = _in_each_suit("KQ")
MENAGE_A_TROIS = _in_each_suit("KQJ")
KING = _in_each_suit("K")
QUEEN = _in_each_suit("Q")
DIX = _in_each_suit("9")

PINOCHLE = Hand.parse("QS JD")
AROUNDS = {
    "aces": _cards("A", SUITS),
    "kings": _cards("K", SUITS),
    "queens": _cards("Q", SUITS),
    "jacks": _cards("J", SUITS),
}
PINOCHLE_AND_AROUNDS = {"pinochle": PINOCHLE, **AROUNDS}
ROUND_ROBIN = _cards("KQ", SUITS)
COURT_INTRIGUE = _cards("KQJ", SUITS)
