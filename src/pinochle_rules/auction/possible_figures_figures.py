"""Whether any cards could make a figure on a score sheet.

A true figure is never refused, so one that would be costly to judge is let through. To keep the
search quick, a set of sums is held as an integer: bit n is set if n times their unit is a sum.
"""

from functools import lru_cache
from math import gcd
from typing import NamedTuple, get_args

from pinochle_rules.auction.meld_counting_counting import count_meld
from pinochle_rules.auction.meld_counting_prices import cell, item
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.scoring_points import card_points
from pinochle_rules.cards.card import SUITS
from pinochle_rules.engine.melds import CATALOGUE, MeldKind
from pinochle_rules.engine.melds_itemised import Meld

_MOST_BITS = 20_000


class _Sums(NamedTuple):
    """What some prices or cards can add up to. Past _MOST_BITS units, every multiple passes."""

    unit: int
    bits: int
    least: int
    most: int

    def include(self, figure: int) -> bool:
        units, remainder = divmod(figure, self.unit)
        if remainder or not self.least <= figure <= self.most:
            return False
        return units >= _MOST_BITS or bool(self.bits >> units & 1)


def _plus(bits: int, units: int) -> int:
    """Add *units* to every sum in a set, and drop the sums that grow too big to follow."""
    return (bits << units) & ((1 << _MOST_BITS) - 1) if units < _MOST_BITS else 0


def hands_can_hold(meld: int, rules: RuleSet) -> bool:
    """Say whether a team's *meld* is a sum of the table's prices, and not far too big."""
    return _meld_sums(rules).include(meld)


def has_winning_meld(rules: RuleSet) -> bool:
    return any(meld.wins_game for meld in _every_meld(rules))


@lru_cache(maxsize=8)
def _meld_sums(rules: RuleSet) -> _Sums:
    melds = _every_meld(rules)
    prices = {meld.points for meld in melds}
    unit, bits = gcd(*prices) or 1, 1
    for price in prices:
        # Adding a price once, twice, four times and so on reaches each of its multiples.
        units = price // unit
        while 0 < units < _MOST_BITS:
            bits |= _plus(bits, units)
            units *= 2

    # A hand has at most one meld of each kind, but marriages in each suit.
    dearest = {meld.kind: meld.points for meld in sorted(melds, key=lambda meld: meld.points)}
    best_hand = sum(dearest.values()) + (len(SUITS) - 1) * dearest.get("marriage", 0)
    if rules.copies == 6:  # meld.split: six of a kind may count as up to six melds
        best_hand *= 6
    return _Sums(unit, bits, 0, best_hand * rules.players // rules.teams)


def _every_meld(rules: RuleSet) -> list[Meld]:
    """List each meld that these rules price, in every multiple."""
    melds = [
        meld
        for kind in get_args(MeldKind)
        if kind != "menage_a_trois"  # it pays as a marriage
        for count in range(1, 2 * rules.copies)
        for meld in item(kind, count, kind, (), cell(kind, count, rules), rules)
    ]
    # A bonus is not its listed price, but what its parts lack of that, so it has to be counted.
    for pattern in CATALOGUE:
        if pattern.meld_class == "bonus":
            for hand in (pattern.cards, pattern.cards + pattern.cards):
                for trump in (None, *SUITS):
                    melds += count_meld(hand, trump, rules).items
    return melds


def cards_can_make(counters: int, cards: int, rules: RuleSet) -> bool:
    """Say whether some choice of that many *cards* from the deck is worth just *counters*."""
    return _card_sums(rules)[cards].include(counters)


@lru_cache(maxsize=8)
def _card_sums(rules: RuleSet) -> list[_Sums]:
    """Return what no cards can add up to, what one card can, and so on up to the whole deck."""
    values = sorted(card_points([card], rules) for card in rules.deck)
    unit = gcd(*values) or 1
    bits = [1] + [0] * len(values)
    for value in values:
        for cards in range(len(values), 0, -1):
            bits[cards] |= _plus(bits[cards - 1], value // unit)
    return [
        _Sums(unit, bits[cards], sum(values[:cards]), sum(values[len(values) - cards :]))
        for cards in range(len(bits))
    ]
