"""Counting whole hands by their meld. What a hand melds is for rules/meld to say.

A meld that spans suits depends only on how many of each around and pinochle a hand has. "At least
so many of each" is a demand on each suit alone. So such hands are counted by the meld within their
suits: a suit, then two, then both halves. Differences of those counts give "just so many".
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby, pairwise
from math import comb
from operator import itemgetter, mul
from typing import Literal

from pinochle_rules.analysis.suit_counts import (
    Group,
    HalfCounter,
    Kinds,
    Ranking,
    SuitCounter,
    Ways,
    by_gain,
    less,
)
from pinochle_rules.auction.meld_counting import Reader, reader_for
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import LAYERS, Packed, count, every_copy, mask
from pinochle_rules.engine.melds import DIX, PINOCHLE, RUN, patterns_under, worth

Trump = Suit | Literal["best"] | None
_Sets = tuple[int, ...]
"""How many of each meld that spans suits."""
_Counts = dict[int, int]
"""Numbers of hands, by their points outside the half that is passed over for trump.

Each is a large number, with a digit for each meld that such a half can have. So one sum or product
deals with all of those melds, however far apart their prices are.
"""

# With the pinochle's suits together, one count of the other half serves for any number of them.
_ORDER = sorted(SUITS, key=lambda suit: all(card.suit is not suit for card in PINOCHLE.cards))
_SAMPLE_EVERY = 100
_BATCH = 10_000


def _spans(cards: Hand) -> bool:
    return len({card.suit for card in cards}) > 1


def _spanning_melds(trump: Trump) -> list[Hand]:
    """List the melds that span suits, the longest first, but for those made up of others."""
    trumps = (*SUITS, None) if trump == "best" else (trump,)
    patterns = dict.fromkeys(each for suit in trumps for each in patterns_under(suit))
    for each in patterns:
        with_nine = len(each.cards) > 1 and any(
            pack(each.cards) & pack(dix.cards) for dix in DIX.values()
        )
        own = None if _spans(each.cards) else min(each.cards).suit
        by_other_trump = len({t in each.trumps for t in trumps if not t or t is not own}) > 1
        if with_nine or by_other_trump:
            raise NotImplementedError(f"meld_odds cannot count a meld shaped like {each.name}")
    melds = [*dict.fromkeys(each.cards for each in patterns if _spans(each.cards))]
    simple = [
        meld
        for meld in melds
        if {*meld} != {card for part in melds if {*part} < {*meld} for card in part}
    ]
    return sorted(simple, key=len, reverse=True)


def _groups(trump: Trump, rules: RuleSet) -> list[tuple[Group, Group]]:
    """Return each suit's high cards, with a nine."""
    parts = reader_for(None if trump == "best" else trump, rules).parts
    high, nine = {}, {}
    for suit in SUITS:
        if_named = reader_for(suit, rules).parts if trump == "best" else parts
        # The high cards of a given trump have all their meld as gain, so no other suit gains more.
        high[suit] = Group(RUN[suit].cards, () if suit is trump else parts, if_named)
        nine[suit] = Group(DIX[suit].cards, parts, if_named)
    if isinstance(trump, Suit):  # its dixes would multiply its many holdings, so move them away
        far = _ORDER[_ORDER.index(trump) - 2]
        nine[trump], nine[far] = nine[far], nine[trump]
    return [(high[suit], nine[suit]) for suit in _ORDER]


class HandCounter:
    """Counts the hands of *size* cards, each with the suit that gains most as trump."""

    def __init__(self, unseen: Hand, size: int, trump: Trump, rules: RuleSet) -> None:
        self._size, self._trump, self._spanning = size, trump, _spanning_melds(trump)
        # A meld that spans suits favours none as trump, so any suit will do for the best.
        parts = reader_for(SUITS[0] if trump == "best" else trump, rules).parts
        self._across = Reader(part for part in parts if _spans(part.looks_at))
        self._fewest: dict[_Sets, Packed] = {(): 0}
        """For each number of the spanning melds that could be drawn, the cards that it takes."""
        for meld in self._spanning:
            multiples = [pack(Hand([*meld] * number)) for number in range(rules.copies + 1)]
            self._fewest = {
                (*sets, number): cards | more
                for sets, cards in self._fewest.items()
                for number, more in enumerate(multiples)
                if (cards | more).bit_count() <= size and not more & ~pack(unseen)
            }

        suits, spanning = _groups(trump, rules), every_copy(chain(*self._spanning))
        self._halves = [HalfCounter(two, spanning, unseen, size) for two in (suits[:2], suits[2:])]
        self._listed = [lru_cache(maxsize=4096)(half.picks.listed) for half in self._halves]
        self._holding = lru_cache(maxsize=1)(self._count_holding)
        self._latest: tuple[Packed, int, Kinds] = (0, -1, {})
        self._digit = comb(len(unseen), size).bit_length()
        melds = sorted({meld for half in self._halves for meld in half.melds})
        self._place = {meld: place * self._digit for place, meld in enumerate(melds)}

    def by_total(self) -> Iterator[tuple[int, int]]:
        """Count every hand once. Yield totals with numbers of hands: a total may come often."""
        batch: _Counts = defaultdict(int)
        for sets, hands in self._with_just(()):
            across = self._points_across(sets) if hands else 0
            for points, counts in hands.items():
                batch[points + across] += counts
            if len(batch) > _BATCH:
                yield from self._unpacked(batch)
                batch.clear()
        yield from self._unpacked(batch)

    def _unpacked(self, hands: _Counts) -> Iterator[tuple[int, int]]:
        one = (1 << self._digit) - 1
        for points, counts in hands.items():
            for meld, place in self._place.items():
                if number := counts >> place & one:
                    yield points + meld, number

    def _points_across(self, sets: _Sets) -> int:
        return worth(self._across.read(unpack(self._fewest[sets])))[1]

    def _with_just(self, least: _Sets) -> Iterator[tuple[_Sets, _Counts]]:
        """Count hands with at *least* so many of the first melds, by how many of the rest."""
        if len(least) == len(self._spanning):
            yield (), self._holding(self._fewest[least])
            return
        no_others = (0,) * (len(self._spanning) - len(least) - 1)
        numbers = [n for n in range(LAYERS) if (*least, n, *no_others) in self._fewest]
        rising = (dict(self._with_just((*least, number))) for number in numbers)
        for number, (at_least, with_more) in enumerate(pairwise(chain(rising, [{}]))):
            for rest, hands in at_least.items():
                yield (number, *rest), less(hands, with_more.get(rest, {}))

    def _count_holding(self, cards: Packed) -> _Counts:
        """Count the hands that hold *cards*."""
        spare = self._size - cards.bit_count()
        hands: _Counts = defaultdict(int)
        passed_over = [[0] * (spare + 1) for _ in self._halves]  # by the spare cards left to draw
        for side, holdings in groupby(self._ranking(cards), key=itemgetter(1)):
            by_points: dict[int, Ways] = defaultdict(int)
            by_meld: dict[int, Ways] = defaultdict(int)
            for gain, _, meld, ways in holdings:
                by_points[meld + gain] += ways
                by_meld[meld] += ways
            listed = self._listed[side]
            own, other = passed_over[side], passed_over[1 - side]
            for points, ways in by_points.items():
                hands[points] += sum(map(mul, listed(ways), other))
            for meld, ways in by_meld.items():
                place = self._place[meld]
                for drawn, number in enumerate(listed(ways)[: spare + 1]):
                    if number:
                        own[spare - drawn] += number << place
        return hands

    def _ranking(self, cards: Packed) -> Ranking:
        (first, second), spare = self._halves, self._size - cards.bit_count()
        share = cards & second.every_card
        if share != self._latest[0] or spare > self._latest[1]:
            self._latest = share, spare, second.at_least(share, spare)
        kinds = (first.at_least(cards, spare), self._latest[2])
        return by_gain(zip(kinds, [half.picks.up_to(spare) for half in self._halves], strict=True))

    def takes_more_steps(self, limit: int) -> bool:
        """Judge by an even sample. A step is one kind of holding under one number of melds."""
        by_size = sorted({*self._fewest.values()}, key=lambda cards: (cards.bit_count(), cards))
        for cards in by_size[_SAMPLE_EVERY // 2 :: _SAMPLE_EVERY]:
            if (limit := limit - _SAMPLE_EVERY * len(self._ranking(cards))) < 0:
                return True
        return False

    def has_more_totals(self, limit: int) -> bool:
        """Look for that many without counting hands, which is far quicker, but misses a few.

        Each spanning meld is held to its number by one card, of a plain suit if it can be.
        """
        suits = [suit for half in self._halves for suit in half.suits]
        across = {sets: self._points_across(sets) for sets in self._fewest}
        if max(across.values()) + sum(max(map(sum, suit.kinds)) for suit in suits) < limit:
            return False
        named = self._trump if isinstance(self._trump, Suit) else _ORDER[0]
        suits.append(suits.pop(_ORDER.index(named)))
        pins = [
            sorted(meld, key=lambda c: (c.suit is named, -_ORDER.index(c.suit)))
            for meld in self._spanning
        ]

        @cache
        def sizes(suit: SuitCounter, cards: Packed, pinned: Packed) -> list[tuple[int, ...]]:
            kinds = sorted(suit.sizes(cards, pinned), reverse=True)
            # A plain suit needs just the kind that gains least, of those with one meld.
            return [*(kinds if suit is suits[-1] else {kind[1]: kind for kind in kinds}.values())]

        totals: set[int] = set()
        for sets, cards in sorted(self._fewest.items(), key=lambda each: each[1].bit_count()):
            tight = [
                [c for c in meld if count(cards, c) == n][:1]
                for meld, n in zip(pins, sets, strict=True)
            ]
            if not all(tight):
                continue
            pinned = mask(chain(*tight))
            *plain, trumps = (sizes(s, cards & s.every_card, pinned & s.every_card) for s in suits)
            so_far = {across[sets]: (0, 0, 0)}  # the greatest gain, and the least and most cards
            for kinds in plain:
                so_far = {
                    points + meld: (max(rival, gain), low + least, high + most)
                    for points, (rival, low, high) in so_far.items()
                    for gain, meld, least, most in kinds
                    if low + least <= self._size
                }
            for gain, meld, least, most in trumps:
                room, wanting, own = self._size - least, self._size - most, meld + gain
                totals.update(
                    [
                        own + points
                        for points, (rival, low, high) in so_far.items()
                        if low <= room and high >= wanting and rival <= gain
                    ]
                )
            if len(totals) > limit:
                return True
        return False
