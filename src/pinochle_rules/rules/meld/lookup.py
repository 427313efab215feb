"""The answers of the readings, worked out once and then looked up. No rule is stated here."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed, every_copy
from pinochle_rules.common.itemised import Items
from pinochle_rules.rules.meld.readings import Part, bonus_part, ordinary_parts
from pinochle_rules.ruleset.rule_set import RuleSet

_MOST_REMEMBERED = 1500


class _Answers(dict[Packed, Items]):
    """What one part reads in the cards that it looks at."""

    def __init__(self, read: Callable[[Hand], Items]) -> None:
        self.read = read
        self.different: dict[Items, Items] = {}  # equal answers share their memory

    def __missing__(self, cards: Packed) -> Items:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        items = self.read(unpack(cards))
        items = self[cards] = self.different.setdefault(items, items)
        return items


class Reader:
    """Reads the meld of a hand under one trump and one rule set."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self.parts = tuple(parts)
        self._tables = [
            (pack(part.needs), every_copy(part.looks_at), _Answers(part.read))
            for part in self.parts
        ]

    def read(self, hand: Hand) -> Items:
        cards = pack(hand)
        items: Items = ()
        for needs, looks_at, answers in self._tables:
            if cards & needs == needs:
                items += answers[cards & looks_at]
        return items


@lru_cache(maxsize=64)
def reader_for(trump: Suit | None, rules: RuleSet) -> Reader:
    ordinary = Reader(ordinary_parts(trump, rules))
    return Reader([*ordinary.parts, bonus_part(ordinary.read, rules)])
