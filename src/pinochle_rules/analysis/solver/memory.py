"""What one search has worked out, each thing filed under the few cards that decide it."""

from collections.abc import Sequence

from pinochle_rules.analysis.solver.choices import choices, rivals
from pinochle_rules.analysis.solver.foresight import Masters, masters
from pinochle_rules.analysis.solver.layout import Layout
from pinochle_rules.analysis.solver.shapes import Shape, shape_of
from pinochle_rules.analysis.solver.table import Table
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.packed import Packed, distinct
from pinochle_rules.common.duties import playable
from pinochle_rules.common.stepping import TrickSoFar


class Memory:
    """*hands* is the search's own list, and each *layout* is of those hands as they then stand."""

    def __init__(self, hands: Sequence[Packed], table: Table) -> None:
        self._hands, self._table = hands, table
        self._numbers: dict[Shape, int] = {}
        self._shapes: dict[Layout, int] = {}
        self._masters: dict[Layout, tuple[Masters, Masters]] = {}
        self._replies: dict[tuple[object, ...], Sequence[Card]] = {}

    def position(self, layout: Layout, leader: int) -> tuple[int, ...]:
        """Return a key that is the same for positions that play alike."""
        key = [leader]
        for cards, suit in self._table.suits:
            if (number := self._shapes.get(layout & suit)) is None:
                shape = shape_of(cards, self._hands, self._table)
                number = self._numbers.setdefault(shape, len(self._numbers))
                self._shapes[layout & suit] = number
            key.append(number)
        return tuple(key)

    def masters(self, layout: Layout) -> tuple[Masters, Masters]:
        """Return our master trumps, and theirs."""
        trumps = layout & self._table.all_trumps
        if not (found := self._masters.get(trumps)):
            hands, table = self._hands, self._table
            found = self._masters[trumps] = (
                masters(hands, True, table),
                masters(hands, False, table),
            )
        return found

    def replies(
        self, layout: Layout, seat: int, so_far: TrickSoFar, winner: int, to_come: int
    ) -> Sequence[Card]:
        """Return a seat's choices in a trick that has been led."""
        hands, table = self._hands, self._table
        legal = playable(hands[seat], so_far.duties)
        if not legal & legal - 1:
            return distinct(legal)
        seen = rivals(legal) * table.others[seat] | table.threats[seat][to_come][so_far.winning]
        key = (so_far.winning, seat, table.ours[winner], to_come, legal, layout & seen)
        if not (cards := self._replies.get(key)):
            cards = self._replies[key] = choices(hands, seat, so_far, winner, to_come, table)
        return cards
