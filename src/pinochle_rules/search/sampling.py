"""What the samplers of both games share. Each is in its game's ``player/sampler`` folder."""

from collections.abc import Iterable

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.packed import BIT, FIRST_LAYER, Packed
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.game import GameT
from pinochle_rules.engine.moves import apply
from pinochle_rules.engine.tricks import Duty
from pinochle_rules.errors import InvalidInput


class GaveUp(InvalidInput):
    """A search reached its limit. That does not prove that the view is impossible."""

    def __str__(self) -> str:
        return "gave up looking for cards that fit this view: another seed may find some"


def no_game(reason: object) -> InvalidInput:
    """Return the error for a view that is proved impossible."""
    return InvalidInput(f"no game leads to this view: {reason}")


def lacked_by(card: Card, duties: tuple[Duty, ...]) -> Packed:
    """Return the cards that a player cannot have held, who played *card* under these *duties*.

    For example, a player who did not follow suit held no card of that suit.
    """
    lacked, allowed = 0, FIRST_LAYER
    for duty in duties:
        if duty.cards & BIT[card]:
            allowed &= duty.cards
        else:
            lacked |= allowed & duty.cards  # a player with one of these would have had to play it
    return lacked


def after_actions(game: GameT, actions: Iterable[Action]) -> GameT:
    """Apply each action for whichever seat is to act."""
    for action in actions:
        game = apply(game, game.turn, action)
    return game
