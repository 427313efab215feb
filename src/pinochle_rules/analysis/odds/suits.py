"""Counting the holdings of one suit, by what they meld without help from the other suits."""

from collections import defaultdict

from pinochle_rules.analysis.odds.groups import Group, Points
from pinochle_rules.analysis.odds.ways import Picks, Ways
from pinochle_rules.cards.packed import BIT, COPIES_OF, WIDTH, Packed, distinct, every_copy, remove
from pinochle_rules.common.melds import AROUNDS

Tally = dict[tuple[int, int], Ways]
"""Ways to hold cards, by their meld and by what they would gain if their suit were named trump."""

_IN_AROUNDS = every_copy(card for around in AROUNDS for card in around.cards)


class SuitTallies:
    """The holdings of one suit's *high* cards and of some *nines*."""

    def __init__(self, high: Group, nines: Group, picks: Picks) -> None:
        self._picks, self.every_card = picks, every_copy(high.cards)
        self._nines = _by_around_cards(nines, picks)[0]
        self._holding = _by_around_cards(high, picks)
        for card in distinct(self.every_card & _IN_AROUNDS):  # from "just these" to "at least"
            for held in sorted(self._holding, reverse=True):
                if held & BIT[card]:
                    fewer = self._holding[remove(held, card)]
                    for meld, ways in self._holding[held].items():
                        fewer[meld] += ways
        self.melds = {meld for meld, _ in self.at_least(0, picks.size)}

    def at_least(self, cards: Packed, spare: int) -> Tally:
        """Tally the holdings with this suit's share of *cards*, by how many *spare* ones too."""
        cards &= self.every_card
        keep, least = self._picks.up_to(spare), cards.bit_count()
        tally: Tally = defaultdict(int)
        for (meld, gain), every_size in self._holding[cards].items():
            if ways := self._picks.beyond(every_size, least) & keep:
                for (nines_meld, nines_gain), nines_ways in self._nines.items():
                    if both := ways * nines_ways & keep:
                        tally[meld + nines_meld, gain + nines_gain] += both
        return tally


def _by_around_cards(group: Group, picks: Picks) -> dict[Packed, Tally]:
    """Tally each holding of a group, under those of its cards that can meld with other suits."""
    holdings, keep = [(0, 1)], picks.up_to(picks.size)
    for card in group.cards:
        choices = [
            (COPIES_OF[card] & (1 << WIDTH * copies) - 1, picks.ways(card, copies))
            for copies in range(picks.pile.count(card) + 1)
        ]
        holdings = [
            (held | more, both)
            for held, ways in holdings
            for more, more_ways in choices
            if (both := ways * more_ways & keep)
        ]
    points, if_named = Points(group.parts, group.cards), Points(group.if_named, group.cards)
    tallies: dict[Packed, Tally] = defaultdict(lambda: defaultdict(int))
    for held, ways in holdings:
        meld = points.of(held)
        gain = 0 if group.if_named is group.parts else if_named.of(held) - meld
        tallies[held & _IN_AROUNDS][meld, gain] += ways
    return tallies
