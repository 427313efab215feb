"""Counting the ways to hold one suit, or two, by what they meld without help from other suits.

A *holding* is the cards that a hand has in those suits. A *meld* is mostly a number of points here.
*Crossing* cards are those that can be part of a cross-suit meld. Read hand_counts.py first: it
explains the whole method.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import NamedTuple, TypeVar

from pinochle_rules.auction.meld_counting import Part
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import BIT, WIDTH, Packed, distinct, every_copy
from pinochle_rules.engine.melds import CATALOGUE, worth

Key = TypeVar("Key")

Ways = int
"""The ways to pick no cards, one card, two cards and so on, as the digits of one large integer.

In base ten, the ways to pick from two kings would be 121: from the right, 1 way to pick none, 2 to
pick one and 1 to pick both. For one queen they would be 11. Multiplying combines two picks: 1331
for the three cards together. Adding gives the ways to make either pick. The real base is a power
of two, large enough that no digit ever carries.
"""
Tally = dict[tuple[int, int], Ways]
"""The ways to hold some cards, by (meld, gain). The *gain* is the meld added by being trump."""
Ranking = list[tuple[int, int, int, Ways]]
"""Two tallies merged, from the least gain up: (gain, side, meld, ways). The side is 0 or 1."""


class Pile:
    """Cards from which at most *size* are picked. It makes and reads their ``Ways``."""

    def __init__(self, cards: Hand, size: int) -> None:
        self.cards, self.size = cards, size
        self.digit_bits = comb(len(cards), min(size, len(cards) // 2)).bit_length()

    def ways(self, card: Card, copies: int) -> Ways:
        """Return the ways to pick exactly so many copies of a card."""
        return comb(self.cards.count(card), copies) << copies * self.digit_bits

    def up_to(self, size: int) -> int:
        """Return a mask. ``ways & mask`` drops the picks of more than *size* cards."""
        return (1 << (size + 1) * self.digit_bits) - 1

    def by_size(self, ways: Ways) -> list[int]:
        """List the ways to pick no cards, one card and so on, up to the last that is not 0."""
        digit = (1 << self.digit_bits) - 1
        return [ways >> shift & digit for shift in range(0, ways.bit_length(), self.digit_bits)]

    def size_range(self, ways: Ways) -> tuple[int, int]:
        """Return the fewest and the most cards that there is a way to pick."""
        lowest_bit, highest_bit = (ways & -ways).bit_length() - 1, ways.bit_length() - 1
        return lowest_bit // self.digit_bits, highest_bit // self.digit_bits


class Group(NamedTuple):
    """A suit's nine, or its five higher cards. No meld has both, so they are counted apart."""

    cards: Hand
    """One copy of each."""
    parts: Sequence[Part]
    """The parts of the meld rules (see ``meld_counting``) that score it when it is not trump."""
    parts_if_trump: Sequence[Part]
    """Those that score it as trump. The difference is its gain."""


class _Scorer:
    """Scores holdings of some *cards*, by those of the *parts* that look at no other card."""

    def __init__(self, parts: Iterable[Part], cards: Hand) -> None:
        within = [part for part in parts if {*part.looks_at} <= {*cards}]
        self._parts = [(part, every_copy(part.needs), dict[Packed, int]()) for part in within]
        self.looks_at = every_copy(card for part in within for card in part.looks_at)
        every_meld = {pack(pattern.cards) for pattern in CATALOGUE}
        self._melds = [meld for meld in every_meld if meld & self.looks_at == meld]

    def points(self, held: Packed) -> int:
        # A card that a part does not need matters only within a whole meld, as a ten does in a run.
        # Dropping the other copies makes many holdings the same, and each of those is scored once.
        total = in_whole_melds = 0
        for meld in self._melds:
            while held & meld == meld:
                in_whole_melds |= meld
                meld <<= WIDTH  # the next copy of each of its cards
        for part, needed, scores in self._parts:
            if (relevant := held & needed | in_whole_melds) not in scores:
                _, scores[relevant] = worth(part.read(unpack(relevant)))
            total += scores[relevant]
        return total


class SuitCounter:
    """Counts the holdings of one suit's *high* cards, together with one suit's *nines*.

    The nines need not be of the same suit, since they meld with nothing else.
    """

    def __init__(self, high: Group, nines: Group, crossing: Packed, pile: Pile) -> None:
        self.pile, self.high_cards = pile, every_copy(high.cards)
        self.nines = self._tallies(nines, 0)[0]
        self.with_at_least = self._tallies(high, crossing)
        """``with_at_least[cards]`` tallies the high holdings that include those crossing cards."""
        # It starts as "with exactly". Add in the holdings that have more, one rank at a time.
        for card in distinct(self.high_cards & crossing):
            for held in sorted(self.with_at_least, reverse=True):
                if held & BIT[card]:
                    with_one_fewer = self.with_at_least[packed.remove(held, card)]
                    for meld_and_gain, ways in self.with_at_least[held].items():
                        with_one_fewer[meld_and_gain] += ways
        self.every_holding = self.tally(0, pile.size)

    def _tallies(self, group: Group, crossing: Packed) -> dict[Packed, Tally]:
        """Score every holding of a group, and tally them by their exact crossing cards."""
        plain = _Scorer(group.parts, group.cards)
        as_trump = _Scorer(group.parts_if_trump, group.cards)
        # Each holding is its cards and its ways. Start from the one way to hold no cards.
        holdings, fits_in_a_hand = [(0, 1)], self.pile.up_to(self.pile.size)
        for card in group.cards:
            choices = [
                (pack(Hand([card] * copies)), self.pile.ways(card, copies))
                for copies in range(self.pile.cards.count(card) + 1)
            ]
            if not BIT[card] & (crossing | plain.looks_at | as_trump.looks_at):
                choices = [(0, sum(ways for _, ways in choices))]  # it only takes up room
            holdings = [
                (held | more, both)
                for held, ways in holdings
                for more, more_ways in choices
                if (both := ways * more_ways & fits_in_a_hand)
            ]
        tallies: dict[Packed, Tally] = defaultdict(lambda: defaultdict(int))
        for held, ways in holdings:
            meld = plain.points(held)
            gain = 0 if group.parts_if_trump is group.parts else as_trump.points(held) - meld
            tallies[held & crossing][meld, gain] += ways
        return tallies

    def tally(self, required: Packed, spare: int) -> Tally:
        """Tally the holdings with this suit's *required* cards, and up to *spare* others.

        In the ways returned, digit *n* is for the required cards and *n* others.
        """
        required &= self.high_cards
        fits, shift = self.pile.up_to(spare), required.bit_count() * self.pile.digit_bits
        tally: Tally = defaultdict(int)
        for (meld, gain), all_ways in self.with_at_least[required].items():
            if ways := all_ways >> shift & fits:
                for (nines_meld, nines_gain), nines_ways in self.nines.items():
                    if both := ways * nines_ways & fits:
                        tally[meld + nines_meld, gain + nines_gain] += both
        return tally


class PairCounter:
    """Counts the holdings of two suits. Their melds add up, but only the greater gain counts."""

    def __init__(
        self, suits: Sequence[tuple[Group, Group]], crossing: Packed, unseen: Hand, size: int
    ) -> None:
        cards = {card for groups in suits for group in groups for card in group.cards}
        # A pile of just these suits has shorter digits than the whole deck, and so is quicker.
        self.pile = Pile(Hand(card for card in unseen if card in cards), size)
        self.suits = [SuitCounter(high, nines, crossing, self.pile) for high, nines in suits]
        first, second = self.suits
        self.high_cards = first.high_cards | second.high_cards
        self.melds = {a + b for a, _ in first.every_holding for b, _ in second.every_holding}
        """Each meld that the two suits might have together, not counting any gain."""

    def tally(self, required: Packed, spare: int) -> Tally:
        """Do as ``SuitCounter.tally`` does, for both suits together."""
        fits = self.pile.up_to(spare)
        ranking = rank_by_gain((suit.tally(required, spare), fits) for suit in self.suits)
        tally: Tally = defaultdict(int)
        # Each holding is joined to the other suit's earlier ones, so its own gain is the greater.
        earlier: list[dict[int, Ways]] = [defaultdict(int), defaultdict(int)]  # by side, then meld
        for gain, side, meld, ways in ranking:
            for other_meld, other_ways in earlier[1 - side].items():
                if both := ways * other_ways & fits:
                    tally[meld + other_meld, gain] += both
            earlier[side][meld] += ways
        return tally


def rank_by_gain(sides: Iterable[tuple[Tally, int]]) -> Ranking:
    """Merge two tallies. Each comes with a ``Pile.up_to`` mask, to drop what cannot fit a hand."""
    return sorted(
        (gain, side, meld, ways)
        for side, (tally, fits) in enumerate(sides)
        for (meld, gain), ways in tally.items()
        if ways & fits
    )


def subtract(counts: Mapping[Key, int], some: Mapping[Key, int]) -> dict[Key, int]:
    """Subtract key by key, and drop the keys that come to 0."""
    return {key: left for key, count in counts.items() if (left := count - some.get(key, 0))}
