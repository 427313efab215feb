"""A trick, who wins it, and what its cards are worth."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from pinochle_rules.cards.card import CARDS, PLACE, RANKS, Card, Suit
from pinochle_rules.engine.drafts import draft_of


@frozen
class Trick:
    """A finished trick."""

    leader: int
    """The seat that led."""
    cards: tuple[Card, ...]
    """The cards, clockwise from the leader's."""
    winner: int
    """The seat that took it."""


_TrickDraft = draft_of(Trick)


def quick_trick(leader: int, cards: tuple[Card, ...], winner: int) -> Trick:
    new = _TrickDraft()
    new.leader, new.cards, new.winner = leader, cards, winner
    new.__class__ = Trick
    return new  # type: ignore[no-any-return]


def seats_in(trick: Trick) -> list[int]:
    """Return the seat that played each card. A finished trick has one from every seat."""
    seats = range(len(trick.cards))
    return [*seats[trick.leader :], *seats[: trick.leader]]


def beats(card: Card, winning: Card, trump: Suit) -> bool:
    """play.winner: a higher card of its suit, or a trump, beats a card. An equal does not."""
    if card.suit is winning.suit:
        return PLACE[card] < PLACE[winning]
    return card.suit is trump


def winning_card(trick: Sequence[Card], trump: Suit) -> Card:
    winning = trick[0]
    for card in trick:
        if beats(card, winning, trump):
            winning = card
    return winning


@lru_cache(maxsize=64)
def points_by_card(by_rank: tuple[int, ...]) -> dict[Card, int]:
    """Return what each card is worth in a trick, from the points for each rank."""
    return {card: by_rank[RANKS.index(card.rank)] for card in CARDS}
