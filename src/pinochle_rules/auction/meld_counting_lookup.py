"""The answers of the readings, worked out once and then looked up. No rule is stated here."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from pinochle_rules.auction.meld_counting import Part, bonus_part, ordinary_parts
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed, every_copy
from pinochle_rules.engine.melds_itemised import Items, Melds, cards_showing, worth

_MOST_REMEMBERED = 1500


class _Answers(dict[Packed, Melds]):
    """What one part reads in the cards that it looks at."""

    def __init__(self, read: Callable[[Hand], Items], runs_count_as_marriages: bool) -> None:
        self.read, self.runs_count_as_marriages = read, runs_count_as_marriages
        self.different: dict[Items, Melds] = {}  # equal answers share their memory

    def __missing__(self, cards: Packed) -> Melds:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        items = self.read(unpack(cards))
        if (melds := self.different.get(items)) is None:
            wins_game, total = worth(items)
            shown = cards_showing(items, self.runs_count_as_marriages)
            melds = self.different[items] = Melds(items, total, wins_game, cards=shown)
        return self.setdefault(cards, melds)


class Reader:
    """Reads the meld of a hand under one trump and one rule set."""

    def __init__(self, parts: Iterable[Part], runs_count_as_marriages: bool = False) -> None:
        self.parts = tuple(parts)
        self._tables = [
            (pack(needs), every_copy(looks_at), _Answers(read, runs_count_as_marriages))
            for needs, looks_at, read in self.parts
        ]

    def read(self, hand: Hand) -> Items:
        return self.count(hand).items

    def count(self, hand: Hand) -> Melds:
        cards, total, wins_game, shown = pack(hand), 0, False, 0
        items: Items = ()
        for needs, looks_at, answers in self._tables:
            if cards & needs == needs:
                part = answers[cards & looks_at]
                items += part.items
                total += part.total
                wins_game |= part.wins_game
                shown |= pack(part.cards)
        return Melds(items, total, wins_game, cards=unpack(shown))


@lru_cache(maxsize=64)
def reader_for(trump: Suit | None, rules: RuleSet) -> Reader:
    ordinary = Reader(ordinary_parts(trump, rules))
    parts = [*ordinary.parts, bonus_part(ordinary.read, rules)]
    return Reader(parts, rules.meld_table.runs_count_as_marriages)
