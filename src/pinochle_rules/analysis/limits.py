"""Telling in advance that counting hands would take too long, or give too long an answer.

Nothing here affects the odds themselves. It lets ``meld_odds`` refuse in a moment, not in minutes.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pinochle_rules.analysis.hand_counts import SUIT_ORDER, HandCounter
from pinochle_rules.analysis.suit_counts import SuitCounter, Tally, subtract
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.packed import Packed

_SAMPLE_EVERY = 100


def takes_more_steps(counter: HandCounter, limit: int) -> bool:
    """Estimate the work from an even sample. A step is one line of one ``HandCounter.ranking``."""
    in_order = sorted({*counter.required.values()}, key=lambda cards: (cards.bit_count(), cards))
    steps = 0
    for required in in_order[_SAMPLE_EVERY // 2 :: _SAMPLE_EVERY]:
        steps += _SAMPLE_EVERY * len(counter.ranking(required))
        if steps > limit:
            return True
    return False


class _Score(NamedTuple):
    """What some holdings of one suit score, with the fewest and the most cards that they have."""

    gain: int
    meld: int
    fewest: int
    most: int


def has_more_totals(counter: HandCounter, limit: int) -> bool:
    """Look for more than *limit* different meld totals. It misses a few, but invents none.

    It asks only whether a total can happen, and not how often, which is far quicker. For each
    combination of cross-suit melds, it *caps* one card of each meld: a hand with one pinochle and
    no second J♦ has exactly one pinochle. Whatever the four suits can then score is added up.
    """
    counters = [suit for pair in counter.pairs for suit in pair.suits]
    cross_points = {multiples: counter.cross_points(multiples) for multiples in counter.required}
    best_of_each_suit = [max(map(sum, suit.every_holding)) for suit in counters]
    if max(cross_points.values()) + sum(best_of_each_suit) < limit:
        return False  # as with any usual prices: even the highest total is under the limit

    trump = counter.trump if isinstance(counter.trump, Suit) else SUIT_ORDER[0]
    trump_counter = counters.pop(SUIT_ORDER.index(trump))
    # Trump has the most different scores, so its cards are the last choice for a cap.
    cards_of_melds = [
        sorted(meld, key=lambda card: (card.suit is trump, -SUIT_ORDER.index(card.suit)))
        for meld in counter.cross_melds
    ]

    @cache
    def cached_scores(suit: SuitCounter, required: Packed, capped: Packed) -> list[_Score]:
        found = sorted(_scores(suit, required, capped), reverse=True)
        if suit is trump_counter:
            return found
        return [*{score.meld: score for score in found}.values()]  # each meld, at its least gain

    totals: set[int] = set()
    for multiples, cards in sorted(counter.required.items(), key=lambda item: item[1].bit_count()):
        # A cap works only on a card that no other meld requires more copies of.
        can_cap = [
            [card for card in meld if packed.count(cards, card) == number]
            for meld, number in zip(cards_of_melds, multiples, strict=True)
        ]
        if all(can_cap):
            capped = packed.mask(choices[0] for choices in can_cap)
            *plain, trumps = (
                cached_scores(suit, cards & suit.high_cards, capped & suit.high_cards)
                for suit in (*counters, trump_counter)
            )
            totals.update(_totals(cross_points[multiples], plain, trumps, counter.size))
            if len(totals) > limit:
                return True
    return False


def _scores(suit: SuitCounter, required: Packed, capped: Packed) -> list[_Score]:
    """List what a suit can score with the *required* cards, and no more copies of *capped* ones."""

    def tally(cards: Packed, caps: Sequence[Card]) -> Tally:
        if not caps:
            return suit.with_at_least[cards]
        return subtract(tally(cards, caps[1:]), tally(packed.add(cards, caps[0]), caps[1:]))

    def with_sizes(tally: Tally) -> list[_Score]:
        return [_Score(gain, meld, *suit.pile.size_range(n)) for (meld, gain), n in tally.items()]

    nines = with_sizes(suit.nines)
    return [
        _Score(a.gain + b.gain, a.meld + b.meld, a.fewest + b.fewest, a.most + b.most)
        for a in with_sizes(tally(required, packed.distinct(capped)))
        for b in nines
    ]


def _totals(start: int, plain: list[list[_Score]], trumps: list[_Score], size: int) -> list[int]:
    """Add one score of each suit to *start*, where they make *size* cards and trump gains most."""
    sums = {start: (0, 0, 0)}  # by points: the greatest gain, and the fewest and the most cards
    for scores in plain:
        sums = {
            points + meld: (max(top_gain, gain), low + fewest, high + most)
            for points, (top_gain, low, high) in sums.items()
            for gain, meld, fewest, most in scores
            if low + fewest <= size
        }
    return [
        points + meld + gain
        for gain, meld, fewest, most in trumps
        for points, (top_gain, low, high) in sums.items()
        if low + fewest <= size <= high + most and top_gain <= gain
    ]
