"""Things that happen in any game, as one seat is told of them."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from attrs import frozen

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks import Trick


@frozen
class Event:
    """The base of all events. Later releases may add kinds: pass over those you do not know."""

    kind: ClassVar[str]
    """A stable name for the kind of event."""
    step: int
    """The game's step once this had happened. One step can bring several events."""


@frozen
class Dealt(Event):
    """``"dealt"``: the cards are out. *hand* is the seat's own, and empty for a spectator."""

    kind: ClassVar[Literal["dealt"]] = "dealt"
    dealer: int
    hand: Hand


@frozen
class CardPlayed(Event):
    """``"card_played"``: *seat* played *card*."""

    kind: ClassVar[Literal["card_played"]] = "card_played"
    seat: int
    card: Card


@frozen
class TrickWon(Event):
    """``"trick_won"``: *seat* took *trick*."""

    kind: ClassVar[Literal["trick_won"]] = "trick_won"
    seat: int
    trick: Trick


@frozen
class GameWon(Event):
    """``"game_won"``: the game is over. In a draw, the winner in *result* is None."""

    kind: ClassVar[Literal["game_won"]] = "game_won"
    result: GameResult


def events_of_play(
    step: int, seat: int, card: Card, finished: Trick | None
) -> Iterator[CardPlayed | TrickWon]:
    """Tell of a card, and of the trick that it *finished*, if it was the last card of one."""
    yield CardPlayed(step, seat, card)
    if finished:
        yield TrickWon(step, finished.winner, finished)
