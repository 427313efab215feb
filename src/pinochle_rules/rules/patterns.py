"""The combinations of cards that make meld."""

from collections.abc import Iterable

from pinochle_rules.cards.card import SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.cards.packed import COPIES_OF


def _cards(ranks: str, suits: Iterable[Suit]) -> Hand:
    return Hand(Card(Rank(rank), suit) for suit in suits for rank in ranks)


def _in_each_suit(ranks: str) -> dict[Suit, Hand]:
    return {suit: _cards(ranks, [suit]) for suit in SUITS}


RUN = _in_each_suit("ATKQJ")
MARRIAGE = _in_each_suit("KQ")
MENAGE_A_TROIS = _in_each_suit("KQJ")
DIX = _in_each_suit("9")

# Every copy of a suit's king, queen and jack, packed.
COURT_CARDS = {suit: sum(COPIES_OF[card] for card in MENAGE_A_TROIS[suit]) for suit in SUITS}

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
