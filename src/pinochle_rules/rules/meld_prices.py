"""Naming and pricing one meld. Which melds a hand holds is for the meld module to say."""

from collections.abc import Iterable
from functools import lru_cache

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.rules import patterns
from pinochle_rules.rules.melds import Meld
from pinochle_rules.ruleset.meld_table import Cell
from pinochle_rules.ruleset.rule_set import RuleSet

Items = tuple[Meld, ...]

_NAMES = {
    "run": "run",
    "royal_marriage": "royal marriage",
    "marriage": "marriage",
    "menage_a_trois": "Ménage à Trois",
    "pinochle": "pinochle",
    **{kind: f"{kind} around" for kind in patterns.AROUNDS},
    "dix": "dix",
    "round_robin": "Round Robin",
    "court_intrigue": "Court Intrigue",
}
_IN_A_SUIT = {
    "run": patterns.RUN,
    "royal_marriage": patterns.MARRIAGE,
    "marriage": patterns.MARRIAGE,
    "run_with_marriages": patterns.MARRIAGE,
    "dix": patterns.DIX,
}
_ACROSS_SUITS = {
    **patterns.PINOCHLE_AND_AROUNDS,
    "round_robin": patterns.ROUND_ROBIN,
    "court_intrigue": patterns.COURT_INTRIGUE,
}


class Prices(dict[tuple[str, int, Suit | None], Items]):
    """``prices[kind, count, suit]`` is that meld alone, or nothing if it is worth nothing.

    Entries are made from the meld table when first asked for. There are about 150 at most.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.table = rules.meld_table
        self.winning_score = rules.winning_score
        # The meld module keeps its slower answers here: under 2,000 readings, and 15 bonuses.
        self.readings: dict[tuple[int | None, int], Items] = {}
        self.bonuses: dict[tuple[str, int, Suit | None], Items] = {}

    def __missing__(self, key: tuple[str, int, Suit | None]) -> Items:
        kind, count, suit = key
        cards = [*(_IN_A_SUIT[kind][suit] if suit else _ACROSS_SUITS[kind])] * count
        if suit and kind == "run_with_marriages":
            cards += patterns.RUN[suit]
        items = self[key] = self.item(kind, count, cards, self.cell(kind, count))
        return items

    def cell(self, kind: str, count: int) -> Cell:
        """Return the table's price for *count* of a meld."""
        entry: int | tuple[Cell, ...] = getattr(self.table, kind)
        if isinstance(entry, int):
            return entry * count
        return entry[count - 1] if 0 < count <= len(entry) else 0

    def item(self, kind: str, count: int, cards: Iterable[Card], cell: Cell) -> Items:
        points = self.winning_score if cell == "win" else cell
        if not points:
            return ()
        name = _name(kind, count)
        return (Meld(kind, count, name, tuple(sorted(cards)), points, wins_game=cell == "win"),)


@lru_cache(maxsize=64)
def prices_for(rules: RuleSet) -> Prices:
    return Prices(rules)


def _name(kind: str, count: int) -> str:
    plural = "s" if count > 1 else ""
    if kind == "run_with_marriages":
        return f"Run with {count} more marriage{plural}"
    if kind == "run_extra":
        return f"{count} spare court card{plural} with the run"
    name = ("", "double ", "triple ", "quadruple ")[count - 1] + _NAMES[kind]
    return name[0].upper() + name[1:]
