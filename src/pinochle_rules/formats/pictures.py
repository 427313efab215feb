"""Pictures of cards, hands, melds and tricks."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.drawing import draw_rows
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_cards
from pinochle_rules.engine.melds import Meld, Melds
from pinochle_rules.engine.tricks import Trick

MOST_CARDS = 200


def to_svg(value: Card | Hand | Meld | Melds | Trick | Sequence[Card | tuple[Card, object]]) -> str:
    """Draw a value, or a list of cards or of ``tabled`` pairs, as a self-contained SVG picture.

    A notebook shows the same picture for any of these but a list.

    >>> to_svg(Hand.parse("QS JD"))[:4]
    '<svg'
    """
    if isinstance(value, (Card, Hand, Meld, Melds, Trick)):
        return value._repr_svg_()
    checks.sequence(value, "a value to draw that is no Card, Hand, Meld, Melds or Trick")
    cards = [each[0] if isinstance(each, tuple) and each else each for each in value]
    check_cards(cards, "a list to draw", 0, MOST_CARDS)
    return draw_rows([("", cards)])
