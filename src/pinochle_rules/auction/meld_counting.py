"""Counting the meld in one hand.

A hand falls into parts whose melds cannot affect each other: each suit's run or marriages, the
pinochles, each around. Every part is read in the way that pays best, and the parts are added up.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from attrs import evolve

from pinochle_rules.auction.options import Cell, Row, RuleSet, check_hand
from pinochle_rules.cards.card import SUITS, Card, Suit
from pinochle_rules.cards.hand import Hand, count_sets, pack, unpack
from pinochle_rules.cards.packed import Packed, every_copy
from pinochle_rules.engine.actions import how_many
from pinochle_rules.engine.arguments import check_suit
from pinochle_rules.engine.melds import (
    COURT_INTRIGUE,
    MARRIAGE,
    MENAGE_A_TROIS,
    ROUND_ROBIN,
    ROYAL_MARRIAGE,
    RUN,
    Items,
    Meld,
    MeldKind,
    Melds,
    Pattern,
    cards_showing,
    patterns_under,
    worth,
)
from pinochle_rules.engine.voice import capital


def score_meld(hand: Hand, trump: Suit | None, rules: RuleSet) -> Melds:
    """Count and itemise all the meld in *hand*, which may be partial. *trump* may be None.

    >>> print(score_meld(Hand.parse("KS QS JD"), Suit.SPADES, pr.BIG_MIKE))
    Royal marriage  4  K♠ Q♠
    Pinochle        4  Q♠ J♦
    Total           8
    """
    check_hand(hand, rules)
    if trump is not None:
        check_suit(trump, "trump")
    return count_meld(hand, trump, rules)


def count_meld(hand: Hand, trump: Suit | None, rules: RuleSet) -> Melds:
    return reader_for(trump, rules).count(hand)


_MULTIPLES = ("", "", "double ", "triple ", "quadruple ", "quintuple ", "sextuple ")


def price(pattern: Pattern, count: int, rules: RuleSet) -> Items:
    """Return *count* of a pattern as meld, or nothing if that is worth nothing.

    meld.split: a count beyond the end of the price row is split up in the way that pays best.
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
    """Return one line of meld at *cost*, or no line if that is 0."""
    points = rules.winning_score if cost == "win" else cost
    if not points:
        return ()
    name = capital(name)
    return (Meld(kind, count, name, tuple(sorted(cards)), points, wins_game=cost == "win"),)


class Part(NamedTuple):
    """Melds that are read together. A hand's meld is the sum of its parts."""

    needs: Hand
    """Without all of these cards, the part is worth nothing."""
    looks_at: Hand
    """Only copies of these cards make a difference to it."""
    read: Callable[[Hand], Items]


def ordinary_parts(trump: Suit | None, rules: RuleSet) -> Iterator[Part]:
    """meld.classes: each suit's run or marriages, the pinochles, and each around, all apart."""
    if trump:
        yield Part(MARRIAGE[trump].cards, RUN[trump].cards, partial(_trump_suit, trump, rules))
    for suit in SUITS:
        if suit is not trump:  # meld.plain_run: only its marriages count
            read = partial(_marriages, MARRIAGE[suit], MENAGE_A_TROIS[suit], rules)
            yield Part(MARRIAGE[suit].cards, MENAGE_A_TROIS[suit].cards, read)
    for pattern in patterns_under(trump):
        if pattern.meld_class not in ("sequence", "bonus"):
            yield Part(pattern.cards, pattern.cards, partial(_all_of, pattern, rules))


def _all_of(pattern: Pattern, rules: RuleSet, hand: Hand) -> Items:
    return price(pattern, count_sets(hand, pattern.cards), rules)


def _marriages(marriage: Pattern, menage: Pattern, rules: RuleSet, hand: Hand) -> Items:
    """meld.menage: one marriage with a jack may go by another name, and pays the same."""
    pairs = count_sets(hand, marriage.cards)
    if pairs == 1 and rules.meld_table.menage_a_trois and count_sets(hand, menage.cards):
        cost = cell(marriage.kind, 1, rules)
        return item(menage.kind, 1, menage.name, menage.cards, cost, rules)
    return price(marriage, pairs, rules)


def _trump_suit(trump: Suit, rules: RuleSet, hand: Hand) -> Items:
    """meld.run_extras: take the reading that pays best, and of equals the one with most runs."""
    without_a_run = _marriages(ROYAL_MARRIAGE[trump], MENAGE_A_TROIS[trump], rules, hand)
    return max([*_readings_with_runs(trump, rules, hand), without_a_run], key=worth)


def _readings_with_runs(trump: Suit, rules: RuleSet, hand: Hand) -> Iterator[Items]:
    run, royal = RUN[trump], ROYAL_MARRIAGE[trump]
    runs, pairs = count_sets(hand, run.cards), count_sets(hand, royal.cards)
    if not runs:
        return
    for counted in range(runs, 0, -1):  # each run uses up a king and a queen
        yield price(run, counted, rules) + price(royal, pairs - counted, rules)

    if rules.meld_table.runs_count_as_marriages:  # meld.several_runs
        for counted in range(min(runs, pairs - 1), 1, -1):
            yield price(run, counted, rules) + price(royal, pairs, rules)

    if more := min(pairs - 1, len(rules.meld_table.run_with_marriages)):
        name = f"run with {how_many(more, 'more marriage')}"
        cards, cost = [*run.cards, *[*royal.cards] * more], cell("run_with_marriages", more, rules)
        beyond_the_row = price(royal, pairs - 1 - more, rules)
        yield item("run_with_marriages", more, name, cards, cost, rules) + beyond_the_row

    if rules.meld_table.run_extra:
        spare = [card for card in hand - run.cards if card in royal.cards]
        name = f"{how_many(len(spare), 'spare court card')} with the run"
        cost = cell("run_extra", len(spare), rules)
        yield price(run, 1, rules) + item("run_extra", len(spare), name, spare, cost, rules)


def bonus_part(read_ordinary: Callable[[Hand], Items], rules: RuleSet) -> Part:
    return Part(ROUND_ROBIN.cards, COURT_INTRIGUE.cards, partial(_bonus, read_ordinary, rules))


def _bonus(read_ordinary: Callable[[Hand], Items], rules: RuleSet, hand: Hand) -> Items:
    """meld.bonus: a Round Robin or Court Intrigue adds its price less what its cards meld anyway.

    Only one counts: the largest bonus, and of equals the one with the higher listed price.
    """
    robins = min(count_sets(hand, ROUND_ROBIN.cards), len(rules.meld_table.round_robin))
    held = [each for count in range(robins) for each in price(ROUND_ROBIN, count + 1, rules)]
    if count_sets(hand, COURT_INTRIGUE.cards):
        held += price(COURT_INTRIGUE, 1, rules)

    best: Items = ()
    for listed in sorted(held, key=lambda each: -each.points):
        _, parts = worth(read_ordinary(Hand(listed.cards)))
        best = max(best, (evolve(listed, points=max(listed.points - parts, 0)),), key=worth)
    return best


_MOST_REMEMBERED = 1500


class _PartCache(dict[Packed, Melds]):
    """A cache of one part's meld, keyed by the cards of a hand that the part looks at."""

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
            (pack(needs), every_copy(looks_at), _PartCache(read, runs_count_as_marriages))
            for needs, looks_at, read in self.parts
        ]

    def read(self, hand: Hand) -> Items:
        return self.count(hand).items

    def count(self, hand: Hand) -> Melds:
        cards, total, wins_game, shown = pack(hand), 0, False, 0
        items: Items = ()
        for needs, looks_at, cache in self._tables:
            if cards & needs == needs:
                part = cache[cards & looks_at]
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
