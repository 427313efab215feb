"""The events that only the two-handed game has."""

from typing import ClassVar, Literal

from attrs import frozen

from pinochle_rules.cards.card import Card
from pinochle_rules.engine.events import CardPlayed, Dealt, Event, GameWon, TrickWon
from pinochle_rules.engine.melds import Meld
from pinochle_rules.two_handed.scoring import DealScore


@frozen
class TrumpTurned(Event):
    """``"trump_turned"``: the dealer turned up *card*, whose suit is trump."""

    kind: ClassVar[Literal["trump_turned"]] = "trump_turned"
    card: Card


@frozen
class DixScored(Event):
    """``"dix_scored"``: *seat* scored *points* for a dix.

    *taken* is the turned card that it got in exchange, or None if that is a dix itself.
    """

    kind: ClassVar[Literal["dix_scored"]] = "dix_scored"
    seat: int
    points: int
    taken: Card | None


@frozen
class Melded(Event):
    """``"melded"``: *seat* ended its turn to meld by declaring *meld*, or None."""

    kind: ClassVar[Literal["melded"]] = "melded"
    seat: int
    meld: Meld | None


@frozen
class CardDrawn(Event):
    """``"card_drawn"``: *seat* drew *card*, which is None for others until the last draw."""

    kind: ClassVar[Literal["card_drawn"]] = "card_drawn"
    seat: int
    card: Card | None


@frozen
class DealScored(Event):
    """``"deal_scored"``: the deal came to *score*. The game stands at *scores*, with *target*."""

    kind: ClassVar[Literal["deal_scored"]] = "deal_scored"
    score: DealScore
    scores: tuple[int, ...]
    target: int | None


AnyEvent = (
    Dealt
    | TrumpTurned
    | CardPlayed
    | TrickWon
    | DixScored
    | Melded
    | CardDrawn
    | DealScored
    | GameWon
)
