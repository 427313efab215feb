"""Pictures of cards, hands, melds and tricks."""

from collections.abc import Sequence

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.cards.pictures import draw_rows
from pinochle_rules.rules.arguments import check_cards
from pinochle_rules.rules.melds import Meld, Melds
from pinochle_rules.rules.tricks import Trick

MOST_CARDS = 200


def to_svg(value: Card | Hand | Meld | Melds | Trick | Sequence[Card]) -> str:
    """Draw a value, or a list of cards in its own order, as a self-contained SVG picture.

    A notebook shows the same picture for any of these but a list.
    """
    if isinstance(value, (Card, Hand, Meld, Melds, Trick)):
        return value._repr_svg_()
    check_cards(value, "a value to draw that is no Card, Hand, Meld, Melds or Trick", 0, MOST_CARDS)
    return draw_rows([("", value)])
