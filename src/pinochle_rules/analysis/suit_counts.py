"""Counting the holdings of one suit, and of two, by what they meld with no help from the others."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import NamedTuple, TypeVar

from pinochle_rules.auction.meld_counting import Part
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import (
    BIT,
    COPIES_OF,
    WIDTH,
    Packed,
    add,
    distinct,
    every_copy,
    remove,
)
from pinochle_rules.engine.melds import CATALOGUE, worth

Key = TypeVar("Key")
Ways = int
"""The ways to pick no cards, one card, two and so on, as the digits of one large number.

Adding two of these gives the ways to make either pick, and multiplying gives the ways to make both.
"""
Kinds = dict[tuple[int, int], Ways]
"""Ways to hold cards, by their meld and by what they would gain if their suit were named trump."""
Ranking = list[tuple[int, int, int, Ways]]
"""The gain, side, meld and ways of the holdings of two sides, from the least gain up."""


class Picks:
    """Picks of at most *size* cards from a *pile*. A smaller pile has shorter, quicker digits."""

    def __init__(self, pile: Hand, size: int) -> None:
        self.pile, self.size = pile, size
        self.digit = comb(len(pile), min(size, len(pile) // 2)).bit_length()

    def ways(self, card: Card, copies: int) -> Ways:
        """Return the ways to pick just so many copies of a card."""
        return comb(self.pile.count(card), copies) << copies * self.digit

    def up_to(self, cards: int) -> int:
        """Return a mask that keeps the ways to pick at most so many cards."""
        return (1 << (cards + 1) * self.digit) - 1

    def listed(self, ways: Ways) -> list[int]:
        """List the digits, from that for no cards to the last that is not 0."""
        one = (1 << self.digit) - 1
        return [ways >> place & one for place in range(0, ways.bit_length(), self.digit)]


class Group(NamedTuple):
    """A suit's nine, or its higher cards. No meld may have some of both."""

    cards: Hand
    """One of each."""
    parts: Sequence[Part]
    """These read its meld."""
    if_named: Sequence[Part]
    """These read it if its suit is named trump. The difference is its gain."""


class _Points:
    """Adds up the parts that look at nothing but the given cards."""

    def __init__(self, parts: Iterable[Part], cards: Hand) -> None:
        within = [part for part in parts if {*part.looks_at} <= {*cards}]
        self._parts = [(part, every_copy(part.needs), dict[Packed, int]()) for part in within]
        self.looks_at = every_copy(card for part in within for card in part.looks_at)
        self._melds = [
            m for m in {pack(each.cards) for each in CATALOGUE} if not m & ~self.looks_at
        ]

    def of(self, held: Packed) -> int:
        # Cards that a part can do without count only in whole melds, so few holdings differ.
        total = in_melds = 0
        for cards in self._melds:
            while held & cards == cards:
                in_melds, cards = in_melds | cards, cards << WIDTH
        for part, needed, answers in self._parts:
            if (seen := held & needed | in_melds) not in answers:
                _, answers[seen] = worth(part.read(unpack(seen)))
            total += answers[seen]
        return total


class SuitCounter:
    """The holdings of one suit's *high* cards and of some *nines*.

    They are filed under those of their cards that are *spanning*: in melds with other suits.
    """

    def __init__(self, high: Group, nines: Group, spanning: Packed, picks: Picks) -> None:
        self._picks, self.every_card = picks, every_copy(high.cards)
        self._nines, self._holding = self._count(nines, 0)[0], self._count(high, spanning)
        for card in distinct(self.every_card & spanning):  # from "just these" to "at least"
            for held in sorted(self._holding, reverse=True):
                if held & BIT[card]:
                    fewer = self._holding[remove(held, card)]
                    for meld, ways in self._holding[held].items():
                        fewer[meld] += ways
        self.kinds = self.at_least(0, picks.size)

    def _count(self, group: Group, spanning: Packed) -> dict[Packed, Kinds]:
        picks = self._picks
        points, if_named = _Points(group.parts, group.cards), _Points(group.if_named, group.cards)
        holdings, keep = [(0, 1)], picks.up_to(picks.size)
        for card in group.cards:
            choices = [
                (COPIES_OF[card] & (1 << WIDTH * copies) - 1, picks.ways(card, copies))
                for copies in range(picks.pile.count(card) + 1)
            ]
            if not BIT[card] & (spanning | points.looks_at | if_named.looks_at):
                choices = [(0, sum(ways for _, ways in choices))]
            holdings = [
                (held | more, both)
                for held, ways in holdings
                for more, more_ways in choices
                if (both := ways * more_ways & keep)
            ]
        filed: dict[Packed, Kinds] = defaultdict(lambda: defaultdict(int))
        for held, ways in holdings:
            meld = points.of(held)
            gain = 0 if group.if_named is group.parts else if_named.of(held) - meld
            filed[held & spanning][meld, gain] += ways
        return filed

    def at_least(self, cards: Packed, spare: int) -> Kinds:
        """Count the holdings with this suit's share of *cards*, by how many *spare* ones too."""
        cards &= self.every_card
        keep, least = self._picks.up_to(spare), cards.bit_count() * self._picks.digit
        kinds: Kinds = defaultdict(int)
        for (meld, gain), every_size in self._holding[cards].items():
            if ways := every_size >> least & keep:
                for (nines_meld, nines_gain), nines_ways in self._nines.items():
                    if both := ways * nines_ways & keep:
                        kinds[meld + nines_meld, gain + nines_gain] += both
        return kinds

    def sizes(self, cards: Packed, no_more: Packed) -> list[tuple[int, int, int, int]]:
        """List the gain, meld, and least and most cards of each kind of holding with *cards*.

        Those with a further copy of a card in *no_more* are left out.
        """

        def just(cards: Packed, pinned: Sequence[Card]) -> Kinds:
            if not pinned:
                return self._holding[cards]
            return less(just(cards, pinned[1:]), just(add(cards, pinned[0]), pinned[1:]))

        def sized(kinds: Kinds) -> list[tuple[int, ...]]:
            return [
                (*kind, *[(bits.bit_length() - 1) // self._picks.digit for bits in (n & -n, n)])
                for kind, n in kinds.items()
            ]

        nines = sized(self._nines)
        return [
            (gain + more_gain, meld + more_meld, least + fewest, most + longest)
            for meld, gain, least, most in sized(just(cards, distinct(no_more)))
            for more_meld, more_gain, fewest, longest in nines
        ]


class HalfCounter:
    """The holdings of two suits, of which only the one that gains more can be named trump."""

    def __init__(
        self, suits: Sequence[tuple[Group, Group]], spanning: Packed, unseen: Hand, size: int
    ) -> None:
        cards = {card for groups in suits for group in groups for card in group.cards}
        self.picks = Picks(Hand(card for card in unseen if card in cards), size)
        self.suits = first, second = [SuitCounter(*each, spanning, self.picks) for each in suits]
        self.every_card = first.every_card | second.every_card
        self.melds = {one + other for one, _ in first.kinds for other, _ in second.kinds}

    def at_least(self, cards: Packed, spare: int) -> Kinds:
        """Count the holdings with this half's share of *cards*, by how many *spare* ones too."""
        keep = self.picks.up_to(spare)
        ranking = by_gain((suit.at_least(cards, spare), keep) for suit in self.suits)
        kinds: Kinds = defaultdict(int)
        passed_over: list[dict[int, Ways]] = [defaultdict(int), defaultdict(int)]  # by meld alone
        for gain, side, meld, ways in ranking:
            for other_meld, other_ways in passed_over[1 - side].items():
                if both := ways * other_ways & keep:
                    kinds[meld + other_meld, gain] += both
            passed_over[side][meld] += ways
        return kinds


def by_gain(sides: Iterable[tuple[Kinds, int]]) -> Ranking:
    """Rank the holdings of each side that its mask does not rule out."""
    return sorted(
        (gain, side, meld, ways)
        for side, (kinds, keep) in enumerate(sides)
        for (meld, gain), ways in kinds.items()
        if ways & keep
    )


def less(counts: Mapping[Key, int], some: Mapping[Key, int]) -> dict[Key, int]:
    return {key: left for key, count in counts.items() if (left := count - some.get(key, 0))}
