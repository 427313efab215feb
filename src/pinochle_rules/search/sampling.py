"""What the samplers of both games share."""

from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.tricks import Duty


def lacked_by(card: Card, duties: tuple[Duty, ...]) -> Packed:
    """Return the cards that a player cannot have held, who met these *duties* with *card*."""
    lacked, allowed = 0, packed.FIRST_LAYER
    for duty in duties:
        if duty.cards & packed.BIT[card]:
            allowed &= duty.cards
        else:
            lacked |= allowed & duty.cards  # it would have bound a player who could meet it
    return lacked
