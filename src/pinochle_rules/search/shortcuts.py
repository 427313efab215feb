"""What spares the solver from trying every card. None of it changes an answer, only the time."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pinochle_rules.cards.card import CARDS, RANKS, SUITS, Card, Suit
from pinochle_rules.cards.packed import BIT, COPIES_OF, LAYERS, WIDTH, Packed, distinct, every_copy
from pinochle_rules.engine.trick_so_far import TrickSoFar
from pinochle_rules.engine.tricks import OF_SUIT, beats, playable

AllHands = int
"""The hands side by side in one number, from which any part is quick to cut and look up."""
SPAN = LAYERS * WIDTH
"""The bits for each seat."""

_HEIGHT = {card: len(RANKS) - RANKS.index(card.rank) for card in CARDS}
_LOSING_THE_TRICK, _A_COUNTER, _EACH_REPLY = 100, 8, 6
_Level = tuple[tuple[int, int], ...]


class Contest(NamedTuple):
    """Who plays for what. There are two sides: ours, and everyone else."""

    ours: tuple[bool, ...]
    """By seat."""
    trump: Suit
    card_points: tuple[int, ...]
    """By rank, from the ace down."""
    last_trick_points: int


def _in_seats(cards: Packed, seats: Iterable[int]) -> AllHands:
    return sum([cards << SPAN * seat for seat in seats])


class Table:
    """A contest, laid out for speed."""

    def __init__(self, contest: Contest) -> None:
        self.ours, trump, by_rank, _ = contest
        seats = range(len(self.ours))
        self.order = [[*seats[seat:], *seats[:seat]] for seat in seats]
        """Every seat, clockwise from each."""
        self.trumps = every_copy(distinct(OF_SUIT[trump]))
        self.beaters = {
            winning: every_copy(card for card in CARDS if beats(card, winning, trump))
            for winning in CARDS
        }
        self.points = {card: by_rank[RANKS.index(card.rank)] for card in CARDS}
        self._counters = [
            (points, every_copy(card for card in CARDS if self.points[card] == points))
            for points in {*by_rank} - {0}
        ]

        # Masks for all hands.
        suits = [distinct(OF_SUIT[suit]) for suit in SUITS]
        self.suits = [(cards, _in_seats(every_copy(cards), seats)) for cards in suits]
        self.all_trumps = _in_seats(self.trumps, seats)
        self.others = [_in_seats(1, order[1:]) for order in self.order]
        """Times some cards, this is those cards in every hand but a seat's own."""
        threats = {card: OF_SUIT[card.suit] | OF_SUIT[trump] for card in CARDS}
        self.threats = [
            [{card: _in_seats(threats[card], order[1:n]) for card in CARDS} for n in seats]
            for order in self.order
        ]
        """By a seat, the cards to come, and the winning card: later seats' trumps and its suit."""

    def worth(self, cards: Packed) -> int:
        return sum([points * (cards & each).bit_count() for points, each in self._counters])


table_for = lru_cache(maxsize=64)(Table)


class Masters(NamedTuple):
    """One side's trumps that beat all of the other side's.

    Each falls in a trick that its own side wins, whenever a duty draws it out. So its points are
    sure, and a hand of nothing else has every trick.
    """

    points: int
    most_in_a_hand: int


class Shortcuts:
    """What one search has worked out, each thing filed under the few cards that decide it.

    *hands* is the search's own list, and each *all_hands* is those hands as they then stand.
    """

    def __init__(self, hands: Sequence[Packed], table: Table) -> None:
        self._hands, self._table = hands, table
        self._numbers: dict[tuple[_Level, ...], int] = {}
        self._shapes: dict[AllHands, int] = {}
        self._masters: dict[AllHands, list[Masters]] = {}
        self._replies: dict[tuple[object, ...], Sequence[Card]] = {}

    def position(self, all_hands: AllHands, leader: int) -> tuple[int, ...]:
        """Return a key that is the same for positions that play alike. Ask between tricks."""
        key = [leader]
        for cards, suit in self._table.suits:
            if (number := self._shapes.get(all_hands & suit)) is None:
                number = self._numbers.setdefault(self._shape(cards), len(self._numbers))
                self._shapes[all_hands & suit] = number
            key.append(number)
        return tuple(key)

    def _shape(self, cards: Sequence[Card]) -> tuple[_Level, ...]:
        """Reduce one suit to who holds what points, level by level from the top.

        Ranks matter only against other hands' cards. So ranks that nobody holds drop out, and
        neighbours that one seat alone holds are a single level.
        """
        levels: list[_Level] = []
        alone_above = None
        for card in cards:
            level: _Level = ()
            for seat, hand in enumerate(self._hands):
                if copies := hand & COPIES_OF[card]:
                    level += ((seat, self._table.points[card]),) * copies.bit_count()
            if level:
                alone = level[0][0] if level[0] == level[-1] else None
                if alone is not None and alone == alone_above:
                    level = tuple(sorted(levels.pop() + level))
                levels.append(level)
                alone_above = alone
        return tuple(levels)

    def masters(self, all_hands: AllHands) -> list[Masters]:
        """Return our master trumps, and theirs. Ask between tricks."""
        trumps = all_hands & self._table.all_trumps
        if not (found := self._masters.get(trumps)):
            found = self._masters[trumps] = [self._masters_of(True), self._masters_of(False)]
        return found

    def _masters_of(self, side: bool) -> Masters:
        table, mine, theirs = self._table, [], 0
        for hand, ours in zip(self._hands, table.ours, strict=True):
            if ours is side:
                mine.append(hand)
            else:
                theirs |= hand
        against = distinct(theirs & table.trumps)
        held = [hand & (table.beaters[against[0]] if against else table.trumps) for hand in mine]
        return Masters(sum(map(table.worth, held)), max(map(int.bit_count, held)))

    def replies(
        self, all_hands: AllHands, seat: int, so_far: TrickSoFar, order: Sequence[int]
    ) -> Sequence[Card]:
        """Return a seat's choices in a trick that has been led."""
        table, legal = self._table, playable(self._hands[seat], so_far.duties)
        if not legal & legal - 1:
            return distinct(legal)
        winning, to_come = so_far.winning, so_far.to_come
        seen = _rivals(legal) * table.others[seat] | table.threats[seat][to_come][winning]
        key = (winning, seat, table.ours[order[so_far.place]], to_come, legal, all_hands & seen)
        if not (cards := self._replies.get(key)):
            cards = self._replies[key] = self.choices(seat, so_far, order)
        return cards

    def choices(self, seat: int, so_far: TrickSoFar, order: Sequence[int]) -> Sequence[Card]:
        """List the legal cards that differ in effect, the likeliest to be best first.

        Two cards of a suit are alike if no other card can tell them apart: they fare the same
        against the trick so far, and no other hand has either, or one between. One of them will do
        if they count the same. So it will if we know who takes the trick: the richer card is best
        on its own side's trick, and the poorer on the other's.
        """
        hands, table, leading = self._hands, self._table, seat == order[0]
        ours, points, beaters = table.ours, table.points, table.beaters
        legal, side = playable(hands[seat], so_far.duties), ours[seat]
        later = order[order.index(seat) + 1 :]
        takers = legal if leading else beaters[so_far.winning]
        elsewhere = 0
        for other in table.order[seat][1:]:
            elsewhere |= hands[other]

        ranked: list[tuple[int, int, Card]] = []
        for card in distinct(legal):
            bit, alike = BIT[card], False
            if ranked:
                _, above, higher = ranked[-1]
                alike = (
                    not elsewhere & 2 * bit - above
                    and higher.suit is card.suit
                    and bool(takers & above) is bool(takers & bit)
                )
                if alike and points[higher] == points[card]:
                    continue

            # Guess at the trick: each seat whose side is behind plays as high as it may.
            trick, cost = so_far.after[card], 0
            ahead, sure = ours[order[trick.place]], True
            for other in later:
                if ours[other] is not ahead:
                    replies = playable(hands[other], trick.duties)
                    if leading and ahead is side:
                        cost += _EACH_REPLY * replies.bit_count()
                    if over := replies & beaters[trick.winning]:
                        trick, ahead = trick.after[distinct(over)[0]], not ahead
                        sure = sure and over == replies
            if alike and sure and (not later or len(hands) == 2):
                if (points[card] > points[higher]) is not (ahead is side):
                    continue
                ranked.pop()
            counter = _A_COUNTER if points[card] else 0
            cost += -counter if ahead is side else _LOSING_THE_TRICK + counter
            ranked.append((cost + _HEIGHT[card], bit, card))
        ranked.sort()
        return [card for _, _, card in ranked]


@lru_cache(maxsize=4096)
def _rivals(legal: Packed) -> Packed:
    """Return the cards that could tell two of these apart, were they in another hand."""
    cards = 0
    for higher, lower in pairwise(distinct(legal)):
        if higher.suit is lower.suit:
            cards |= 2 * BIT[lower] - BIT[higher]
    return cards
