"""Stepping through tricks, card by card. Each step is worked out once and then looked up.

Whatever plays cards, from the game to the solver, does it so::

    so_far = so_far.after[card]
    seat = (seat + so_far.to_next) % players
    cards = playable(hands[seat], so_far.duties)
"""

from collections.abc import Iterable
from functools import lru_cache

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.engine.tricks import Duty, Obligations, cards_that_matter, duties

_Cards = tuple[Card, ...]
_Key = tuple[_Cards, int, int, bool]
"""The cards that matter, how many were played, the winner's place, and if trump must lead."""


class TrickSoFar:
    """A trick, reduced to what matters to the rest of the play.

    Once it is complete it also stands for the next trick, before that is led.
    """

    __slots__ = ("_id", "after", "complete", "duties", "place", "to_come", "to_next", "winning")

    winning: Card
    """The card that is winning, once one is led."""

    def __init__(self, table: "_Table", key: _Key) -> None:
        (cards, played, place, lead_trump), players = key, table.obligations.players
        self._id = table.trump, table.obligations, key
        if cards:
            self.winning = cards[-1]
        self.place = place
        """How many cards were played before the winning one."""
        self.to_come = players - played
        """How many cards the trick still lacks."""
        self.complete = not self.to_come
        self.to_next = 1 + place if self.complete else 1
        """How far to the left of the latest seat to play is the next one.

        play.lead: the others follow the leader clockwise, and the winner leads to the next trick.
        """
        self.duties = table.duties(() if self.complete else cards, lead_trump)
        """What the next seat to play owes."""
        self.after: _After = table[_EMPTY].after if self.complete else _After(table, key)
        """``after[card]`` is the trick with that card added."""

    def then(self, cards: Iterable[Card]) -> "TrickSoFar":
        """Return the trick with all of *cards* added."""
        so_far = self
        for card in cards:
            so_far = so_far.after[card]
        return so_far

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TrickSoFar) and self._id == other._id

    def __hash__(self) -> int:
        return hash(self._id)

    def __reduce__(self) -> tuple[object, ...]:
        return _found, self._id


_EMPTY: _Key = ((), 0, 0, False)


class _After(dict[Card, TrickSoFar]):
    def __init__(self, table: "_Table", key: _Key) -> None:
        self.table, self.key = table, key

    def __missing__(self, card: Card) -> TrickSoFar:
        cards, played, place, _ = self.key
        mattering = cards_that_matter((*cards, card), self.table.trump, self.table.obligations)
        if not cards or mattering[-1] is not cards[-1]:
            place = played
        after = self[card] = self.table[mattering, played + 1, place, False]
        return after


class _Table(dict[_Key, TrickSoFar]):
    """Every trick met so far under one trump and one set of obligations."""

    def __init__(self, trump: Suit, obligations: Obligations) -> None:
        self.trump, self.obligations = trump, obligations
        self._duties: dict[tuple[_Cards, bool], tuple[Duty, ...]] = {}

    def __missing__(self, key: _Key) -> TrickSoFar:
        return self.setdefault(key, TrickSoFar(self, key))

    def duties(self, cards: _Cards, lead_trump: bool) -> tuple[Duty, ...]:
        if (cards, lead_trump) not in self._duties:
            owed = duties(cards, lead_trump, self.trump, self.obligations)
            self._duties[cards, lead_trump] = tuple([duty for duty in owed if duty.cards])
        return self._duties[cards, lead_trump]


@lru_cache(maxsize=64)
def _table(trump: Suit, obligations: Obligations) -> _Table:
    return _Table(trump, obligations)


def _found(trump: Suit, obligations: Obligations, key: _Key) -> TrickSoFar:
    return _table(trump, obligations)[key]


def empty_trick(trump: Suit, obligations: Obligations, lead_trump: bool = False) -> TrickSoFar:
    """Return a trick that is yet to be led."""
    return _table(trump, obligations)[(), 0, 0, lead_trump]


NO_TRICK = empty_trick(Suit.SPADES, Obligations(2, False, "never", False, False))
"""A stand-in for a deal that has not reached the play. It has no card, and so no duty."""
