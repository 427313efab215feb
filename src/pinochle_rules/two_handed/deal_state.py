"""One two-handed deal as it stands."""

from operator import attrgetter
from typing import Literal, TypeVar

from attrs import define, fields_dict

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.trick_so_far import NO_TRICK, TrickSoFar
from pinochle_rules.engine.tricks import Trick
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.scoring import DealScore, score_line

T = TypeVar("T")

Tabled = tuple[tuple[Card, tuple[str, ...]], ...]
"""One seat's cards on the table, oldest first, each with the kinds of meld that it has been in."""


@define(unsafe_hash=True, weakref_slot=False)
class Deal:
    """Each pair is by seat. An action changes a copy, so a game's own deal never changes."""

    rules: Rules
    deck: tuple[Card, ...] = ()
    """The cards in the order that they were dealt."""
    phase: Literal["play", "meld"] = "play"
    dealer: int = 0
    turn: int | None = None
    trump: Suit = Suit.SPADES
    """It means nothing until the cards are dealt."""
    turned: Card | None = None
    stock: tuple[Card, ...] = ()
    held: tuple[Packed, ...] = (0, 0)
    tabled: tuple[Tabled, ...] = ((), ())
    known: tuple[Packed, ...] = (0, 0)
    """The concealed cards that both seats know of."""
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    so_far: TrickSoFar = NO_TRICK
    meld_points: tuple[int, ...] = (0, 0)
    trick_points: tuple[int, ...] = (0, 0)
    score: DealScore | None = None
    goals: tuple[int, ...] = ()
    """What each seat needs from this deal to win by declaring out, if the rules allow that."""

    def copy(self) -> "Deal":
        return Deal(*_values_of(self))

    def pay(self, seat: int, points: int) -> None:
        self.meld_points = put(self.meld_points, seat, self.meld_points[seat] + points)

    def end(self, declared_out: int | None = None) -> None:
        self.turn = None
        self.score = score_line(self.meld_points, self.trick_points, self.rules, declared_out)


_values_of = attrgetter(*fields_dict(Deal))


def put(pair: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """Return *pair* with a new *value* for one seat."""
    return (pair[0], value) if seat else (value, pair[1])
