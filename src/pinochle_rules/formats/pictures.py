"""Pictures of cards, hands, melds and tricks."""

from collections.abc import Sequence
from typing import Any

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.drawing import draw_in_turn, draw_rows
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_cards
from pinochle_rules.engine.melds_itemised import Meld, Melds, title
from pinochle_rules.engine.tricks_tricks import Trick, seats_in

MOST_CARDS = 200


def to_svg(value: Card | Hand | Meld | Melds | Trick | Sequence[Any]) -> str:
    """Draw a value, or a list of cards or of ``tabled`` pairs, as a self-contained SVG picture.

    A notebook shows the same picture for any of these but a list.

    >>> to_svg(Hand.parse("QS JD"))[:4]
    '<svg'
    """
    match value:
        case Card():
            return draw_rows([("", [value])])
        case Hand():
            return draw_rows([("", [*value])])
        case Meld():
            return draw_rows([_row(value)])
        case Melds():
            return draw_rows([*map(_row, value.items), (f"Total: {value.total}", ())])
        case Trick():
            seats = seats_in(value)
            marked = seats.index(value.winner) if value.winner in seats else -1
            return draw_in_turn(value.cards, [f"Seat {seat}" for seat in seats], marked)
    checks.sequence(value, "a value to draw that is no Card, Hand, Meld, Melds or Trick")
    cards = [each[0] if isinstance(each, tuple) and each else each for each in value]
    check_cards(cards, "a list to draw", 0, MOST_CARDS)
    return draw_rows([("", cards)])


def _row(meld: Meld) -> tuple[str, tuple[Card, ...]]:
    return f"{title(meld)}: {meld.points}", meld.cards


# Notebooks look for this method. It is lent from here, so that no rule knows of drawing.
for _drawn in (Card, Hand, Meld, Melds, Trick):
    setattr(_drawn, "_repr_svg_", to_svg)  # noqa: B010
