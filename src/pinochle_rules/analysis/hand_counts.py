"""Counting how many hands have each meld total.

The problem. A double deck has over 10**18 hands, too many to score one by one. Four suits could be
counted apart and then combined, but for the *cross-suit melds*: the pinochle and the arounds.

The method.

1. Suppose that a hand has *at least* so many of each cross-suit meld. That just requires certain
   cards of each suit, so the suits can be counted apart after all. suit_counts.py counts the ways
   to hold each suit by its *meld*, the points within it if it is not trump, and by its *gain*, the
   points that being trump would add. It then joins the suits two by two: a *pair* is two suits.
2. Join the two pairs into whole hands. A hand scores the meld of all four suits, plus the greatest
   gain, since that suit is its best trump. If trump is given, only that suit has any gain.
3. Subtract, to turn "at least" into "exactly": the hands with exactly one pinochle are those with
   at least one, less those with at least two. Then add the points for the cross-suit melds.

An example. Draw three cards from K♠ K♠ Q♠ J♦, with no trump, 2 for a marriage and 4 for a pinochle.
There are four hands in all: three with the marriage, and one without. Two hands have at least one
pinochle, both with the marriage, and they score 6. Subtracting those from all four leaves the hands
with no pinochle: one that scores 2, and one that scores 0.

>>> sorted(HandCounter(Hand.parse("KS KS QS JD"), 3, None, pr.BIG_MIKE).by_total())
[(0, 1), (2, 1), (6, 2)]

No price is known here: auction/meld_counting.py scores every holding. tests/analysis/test_odds.py
compares the counts with scoring every hand of a small deck.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, groupby, pairwise
from math import comb
from operator import itemgetter, mul
from typing import Literal

from pinochle_rules.analysis.suit_counts import (
    Group,
    PairCounter,
    Ranking,
    Tally,
    Ways,
    rank_by_gain,
    subtract,
)
from pinochle_rules.auction.meld_counting import Reader, reader_for
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import LAYERS, Packed, every_copy
from pinochle_rules.engine.melds import DIX, PINOCHLE, RUN, patterns_under

Trump = Suit | Literal["best"] | None
_Multiples = tuple[int, ...]
"""How many a hand has of each cross-suit meld, in the order of ``HandCounter.cross_melds``."""
_HandCounts = dict[int, int]
"""Numbers of hands, by the points of the pair that has trump and then by those of the other pair.

The second level is not a dictionary but one large integer, with a digit for each meld that the
other pair might have. If it can have 0, 2 or 4, then in base ten ``{15: 307}`` would be 7 hands
that score 15 + 0, and 3 that score 15 + 4. So one sum or product deals with all of those at once.
"""

SUIT_ORDER = sorted(SUITS, key=lambda suit: all(card.suit is not suit for card in PINOCHLE.cards))
"""The pinochle's suits are the first pair, so more pinochles need no new count of the second."""
_BATCH = 10_000  # the most entries of _HandCounts to gather before unpacking, to limit memory


def _crosses_suits(cards: Hand) -> bool:
    return len({card.suit for card in cards}) > 1


def _cross_melds(trump: Trump) -> list[Hand]:
    """List the cards of each cross-suit meld, the longest first.

    One that is made up of others is left out, since their numbers settle its own: a Round Robin is
    kings around with queens around. The list only sorts hands into kinds, and does not choose what
    is scored: ``HandCounter.cross_points`` scores every cross-suit meld in the cards required.
    """
    trumps = (*SUITS, None) if trump == "best" else (trump,)
    patterns = dict.fromkeys(each for suit in trumps for each in patterns_under(suit))
    nines = {card for dix in DIX.values() for card in dix.cards}
    # This loop is only a guard, in case a meld is added that breaks what the method assumes.
    for each in patterns:
        joins_a_nine = len(each.cards) > 1 and not nines.isdisjoint(each.cards)
        own_suit = None if _crosses_suits(each.cards) else min(each.cards).suit
        other_trumps = {suit for suit in trumps if suit is None or suit is not own_suit}
        depends_on_another_suit = len({suit in each.trumps for suit in other_trumps}) > 1
        if joins_a_nine or depends_on_another_suit:
            raise NotImplementedError(f"meld_odds cannot count a meld shaped like {each.name}")
    melds = [*dict.fromkeys(each.cards for each in patterns if _crosses_suits(each.cards))]
    basic = [
        meld
        for meld in melds
        if {*meld} != {card for smaller in melds if {*smaller} < {*meld} for card in smaller}
    ]
    return sorted(basic, key=len, reverse=True)


def _suit_groups(trump: Trump, rules: RuleSet) -> list[tuple[Group, Group]]:
    """Return the high cards and the nines for each ``SuitCounter``, in ``SUIT_ORDER``."""
    parts = reader_for(None if trump == "best" else trump, rules).parts
    high, nines = {}, {}
    for suit in SUITS:
        if_trump = reader_for(suit, rules).parts if trump == "best" else parts
        # A given trump has no parts for its plain meld, so all that its high cards score is gain.
        # The other suits score alike both ways and gain nothing, so the greatest gain is trump's.
        high[suit] = Group(RUN[suit].cards, () if suit is trump else parts, if_trump)
        nines[suit] = Group(DIX[suit].cards, parts, if_trump)
    if isinstance(trump, Suit):
        # For speed, count the dixes with a suit of the other pair, which has a shorter tally.
        other = SUIT_ORDER[SUIT_ORDER.index(trump) - 2]  # two places away, wrapping around
        nines[trump], nines[other] = nines[other], nines[trump]
    return [(high[suit], nines[suit]) for suit in SUIT_ORDER]


class HandCounter:
    """Counts the hands of *size* cards that can be drawn from *unseen*."""

    def __init__(self, unseen: Hand, size: int, trump: Trump, rules: RuleSet) -> None:
        self.size, self.trump, self.cross_melds = size, trump, _cross_melds(trump)
        # Cross-suit melds pay the same under every trump, so any suit can stand in for the best.
        parts = reader_for(SUITS[0] if trump == "best" else trump, rules).parts
        self._cross_reader = Reader(part for part in parts if _crosses_suits(part.looks_at))

        self.required: dict[_Multiples, Packed] = {(): 0}
        """Each combination of cross-suit melds that fits in a hand, and the cards it requires."""
        for meld in self.cross_melds:
            cards_for = [pack(Hand([*meld] * number)) for number in range(rules.copies + 1)]
            self.required = {
                (*multiples, number): cards | more
                for multiples, cards in self.required.items()
                for number, more in enumerate(cards_for)
                if (cards | more).bit_count() <= size and not more & ~pack(unseen)
            }

        suits, crossing = _suit_groups(trump, rules), every_copy(chain(*self.cross_melds))
        self.pairs = [PairCounter(two, crossing, unseen, size) for two in (suits[:2], suits[2:])]
        self._digit_bits = comb(len(unseen), size).bit_length()
        melds = sorted({meld for pair in self.pairs for meld in pair.melds})
        self._shift_for = {meld: place * self._digit_bits for place, meld in enumerate(melds)}
        """Where each meld's digit is, in a value of ``_HandCounts``."""

        # These three only save repeating work.
        self._by_size = [lru_cache(maxsize=4096)(pair.pile.by_size) for pair in self.pairs]
        self._cached_hands_with = lru_cache(maxsize=1)(self._hands_with)
        self._last_second_pair: tuple[Packed, int, Tally] = (0, -1, {})  # required, spare, tally

    def by_total(self) -> Iterator[tuple[int, int]]:
        """Yield (meld total, number of hands). A total may come again, with further hands."""
        batch: _HandCounts = defaultdict(int)
        for multiples, hands in self._by_exact_multiples(()):
            cross_points = self.cross_points(multiples) if hands else 0
            for points, digits in hands.items():
                batch[points + cross_points] += digits
            if len(batch) > _BATCH:
                yield from self._unpack(batch)
                batch.clear()
        yield from self._unpack(batch)

    def _unpack(self, hands: _HandCounts) -> Iterator[tuple[int, int]]:
        one_digit = (1 << self._digit_bits) - 1
        for points, digits in hands.items():
            for meld, shift in self._shift_for.items():
                if number := digits >> shift & one_digit:
                    yield points + meld, number

    def cross_points(self, multiples: _Multiples) -> int:
        """Return what so many cross-suit melds score."""
        return self._cross_reader.count(unpack(self.required[multiples])).total

    def _by_exact_multiples(self, at_least: _Multiples) -> Iterator[tuple[_Multiples, _HandCounts]]:
        """Step 3, for one cross-suit meld at each depth of the recursion.

        Take the hands with *at_least* so many of the first melds. Yield them by exactly how many
        they have of each remaining meld.
        """
        if len(at_least) == len(self.cross_melds):
            yield (), self._cached_hands_with(self.required[at_least])
            return
        zeros = (0,) * (len(self.cross_melds) - len(at_least) - 1)
        possible = [n for n in range(LAYERS) if (*at_least, n, *zeros) in self.required]
        counts = (dict(self._by_exact_multiples((*at_least, n))) for n in possible)
        for n, (n_or_more, more_than_n) in enumerate(pairwise(chain(counts, [{}]))):
            for rest, hands in n_or_more.items():
                yield (n, *rest), subtract(hands, more_than_n.get(rest, {}))

    def _hands_with(self, required: Packed) -> _HandCounts:
        """Step 2: count the hands that include the *required* cards, by their meld within suits.

        Go through both pairs' holdings from the least gain up. Join each to the other pair's
        earlier holdings, so that it has the greater gain, and is the one with trump. A *side* is
        one of the two pairs, and *spare* is how many cards a hand has besides the required ones.
        """
        spare = self.size - required.bit_count()
        hands: _HandCounts = defaultdict(int)
        # earlier[side][n] has that side's earlier holdings that leave room for just n more cards,
        # with a digit for each meld.
        earlier = [[0] * (spare + 1) for _ in self.pairs]
        for side, holdings in groupby(self.ranking(required), key=itemgetter(1)):
            as_trump: dict[int, Ways] = defaultdict(int)
            as_plain: dict[int, Ways] = defaultdict(int)
            for gain, _, meld, ways in holdings:
                as_trump[meld + gain] += ways
                as_plain[meld] += ways
            by_size, own, other = self._by_size[side], earlier[side], earlier[1 - side]
            for points, ways in as_trump.items():
                hands[points] += sum(map(mul, by_size(ways), other))
            for meld, ways in as_plain.items():
                shift = self._shift_for[meld]
                for drawn, number in enumerate(by_size(ways)[: spare + 1]):
                    if number:
                        own[spare - drawn] += number << shift
        return hands

    def ranking(self, required: Packed) -> Ranking:
        """Step 1: tally each pair's holdings that include its *required* cards, and rank them."""
        (first, second), spare = self.pairs, self.size - required.bit_count()
        last_required, last_spare, second_tally = self._last_second_pair
        if required & second.high_cards != last_required or spare > last_spare:
            second_tally = second.tally(required, spare)
            self._last_second_pair = required & second.high_cards, spare, second_tally
        first_side = first.tally(required, spare), first.pile.up_to(spare)
        return rank_by_gain([first_side, (second_tally, second.pile.up_to(spare))])
