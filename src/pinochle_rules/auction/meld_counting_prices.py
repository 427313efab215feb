"""Naming and pricing a meld. Which melds a hand holds is for the readings to say."""

from collections.abc import Iterable, Iterator

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_meld_table import Cell, Row
from pinochle_rules.cards.card import Card
from pinochle_rules.engine.melds import MeldKind, Pattern
from pinochle_rules.engine.melds_itemised import Items, Meld, worth

_MULTIPLES = ("", "", "double ", "triple ", "quadruple ", "quintuple ", "sextuple ")


def price(pattern: Pattern, count: int, rules: RuleSet) -> Items:
    """Return *count* of a pattern as meld, or nothing if that is worth nothing.

    meld.split: more than its row prices count as the priced multiples that pay best.
    """
    entry = getattr(rules.meld_table, pattern.kind)
    if isinstance(entry, tuple) and count > len(entry):
        splits = [
            tuple([each for part in parts for each in price(pattern, part, rules)])
            for parts in _splits(count, len(entry))
        ]
        return max(splits, key=worth, default=())
    name = _MULTIPLES[count] + pattern.name
    cost = cell(pattern.kind, count, rules)
    return item(pattern.kind, count, name, [*pattern.cards] * count, cost, rules)


def _splits(count: int, largest: int) -> Iterator[tuple[int, ...]]:
    """Yield each way to make up *count* from parts of at most *largest*, the larger parts first."""
    if not count:
        yield ()
    for first in range(min(count, largest), 0, -1):
        for rest in _splits(count - first, first):
            yield (first, *rest)


def cell(kind: MeldKind, count: int, rules: RuleSet) -> Cell:
    """Return the table's price for *count* of a meld. A single number is the price of each."""
    entry: int | Row = getattr(rules.meld_table, kind)
    if isinstance(entry, int):
        return entry * count
    return entry[count - 1] if 0 < count <= len(entry) else 0


def item(
    kind: MeldKind, count: int, name: str, cards: Iterable[Card], cost: Cell, rules: RuleSet
) -> Items:
    points = rules.winning_score if cost == "win" else cost
    if not points:
        return ()
    name = name[0].upper() + name[1:]
    return (Meld(kind, count, name, tuple(sorted(cards)), points, wins_game=cost == "win"),)
