"""What spares solver.py from trying every card. None of it changes an answer, only the time taken.

- ``position_key``: positions that play alike are searched once.
- ``master_trumps``: some points are certain without any search.
- ``cards_to_try``: of cards that play alike only one is tried, and the likeliest go first.

Sets of cards are integers, as cards/packed.py explains. Within a suit, a higher card has a lower
bit.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pinochle_rules.cards.card import CARDS, RANKS, SUITS, Card, Suit
from pinochle_rules.cards.packed import BIT, COPIES_OF, LAYERS, WIDTH, Packed, distinct, every_copy
from pinochle_rules.engine.trick_so_far import TrickSoFar
from pinochle_rules.engine.tricks import OF_SUIT, beats, playable, points_by_card

AllHands = int
"""Every hand in one integer, with a slot for each seat.

One ``&`` picks out, say, everybody's trumps, and the result can be a dictionary's key.
"""
SEAT_BITS = LAYERS * WIDTH
"""The width of one seat's slot."""

# Cards are tried from the least cost up. The weights affect only the speed.
_COST_OF_RANK = {card: len(RANKS) - RANKS.index(card.rank) for card in CARDS}  # low cards first
_COST_OF_LOSING_THE_TRICK = 100
_COST_OF_GIVING_A_COUNTER = 8  # taken off instead when the card's own side wins the trick
_COST_OF_EACH_REPLY = 6  # a lead that leaves few replies is quick to search

_Level = tuple[tuple[int, int], ...]
"""Cards of one suit that are equally strong: the seat that holds each, and its points."""


class Contest(NamedTuple):
    """Who plays for what. There are two sides: ours, and everyone else."""

    ours: tuple[bool, ...]
    """For each seat, whether it is on our side."""
    trump: Suit
    card_points: tuple[int, ...]
    """By rank, from the ace down."""
    last_trick_points: int


def _in_slots(cards: Packed, seats: Iterable[int]) -> AllHands:
    """Copy a set of cards into the slot of each of *seats*."""
    return sum(cards << SEAT_BITS * seat for seat in seats)


class Table:
    """Fixed facts about one contest, worked out once for all its searches. It holds no results."""

    def __init__(self, contest: Contest) -> None:
        self.ours, trump = contest.ours, contest.trump
        seats = range(len(self.ours))
        self.seats_from = [[*seats[seat:], *seats[:seat]] for seat in seats]
        """``seats_from[seat]`` is every seat, clockwise, starting with that one."""
        self.trumps = every_copy(distinct(OF_SUIT[trump]))
        self.cards_beating = {
            winning: every_copy(card for card in CARDS if beats(card, winning, trump))
            for winning in CARDS
        }
        self.points = points_by_card(contest.card_points)
        self._cards_by_points = [
            (points, every_copy(card for card in CARDS if self.points[card] == points))
            for points in {*contest.card_points} - {0}
        ]

        # The rest are masks, which pick cards out of AllHands.
        suits = [distinct(OF_SUIT[suit]) for suit in SUITS]
        self.suit_masks = [(cards, _in_slots(every_copy(cards), seats)) for cards in suits]
        self.trump_mask = _in_slots(self.trumps, seats)
        self.other_slots = [_in_slots(1, order[1:]) for order in self.seats_from]
        """Multiply a set of cards by ``other_slots[seat]`` to copy it to the other seats' slots."""
        threats = {card: OF_SUIT[card.suit] | OF_SUIT[trump] for card in CARDS}
        self.threat_masks = [
            [{card: _in_slots(threats[card], order[1:n]) for card in CARDS} for n in seats]
            for order in self.seats_from
        ]
        """``threat_masks[seat][to_come][winning]`` picks the trumps, and the winning card's suit,
        from the hands that play after *seat* to a trick that lacks *to_come* cards."""

    def points_in(self, cards: Packed) -> int:
        return sum([points * (cards & each).bit_count() for points, each in self._cards_by_points])


table_for = lru_cache(maxsize=64)(Table)


class MasterTrumps(NamedTuple):
    """One side's trumps that beat all of the other side's.

    Whenever one is played, its side wins that trick. So its points are certain, and a hand that
    holds nothing else wins every trick for its side.
    """

    points: int
    most_in_a_hand: int


class Shortcuts:
    """The shortcuts for one search. Each result is remembered under the few cards that decide it.

    *hands* is the search's own list, which changes as it tries cards. Each *all_hands* argument
    holds the same cards as that list does at the time.
    """

    def __init__(self, hands: Sequence[Packed], table: Table) -> None:
        self._hands, self._table = hands, table
        self._id_by_shape: dict[tuple[_Level, ...], int] = {}
        self._id_by_cards: dict[AllHands, int] = {}
        self._masters: dict[AllHands, list[MasterTrumps]] = {}
        self._replies: dict[tuple[object, ...], Sequence[Card]] = {}

    def position_key(self, all_hands: AllHands, leader: int) -> tuple[int, ...]:
        """Between tricks, return the leader and a number that stands for each suit's shape."""
        key = [leader]
        for cards, mask in self._table.suit_masks:
            if (shape_id := self._id_by_cards.get(all_hands & mask)) is None:
                shape_id = self._id_by_shape.setdefault(self._shape(cards), len(self._id_by_shape))
                self._id_by_cards[all_hands & mask] = shape_id
            key.append(shape_id)
        return tuple(key)

    def _shape(self, suit: Sequence[Card]) -> tuple[_Level, ...]:
        """Describe one suit by who holds what points, from its strongest cards down.

        A rank matters only against the other hands' cards. So ranks that nobody holds are left out,
        and neighbouring ranks that one seat alone holds make a single level. If aces, tens and
        kings count the same, A against K has the same shape as 10 against K.
        """
        levels: list[_Level] = []
        sole_holder_above = None
        for card in suit:
            level: _Level = ()
            for seat, hand in enumerate(self._hands):
                if copies := hand & COPIES_OF[card]:
                    level += ((seat, self._table.points[card]),) * copies.bit_count()
            if level:
                # A level is in order of seat, so if its ends match, one seat has it all.
                sole_holder = level[0][0] if level[0] == level[-1] else None
                if sole_holder is not None and sole_holder == sole_holder_above:
                    level = tuple(sorted(levels.pop() + level))
                levels.append(level)
                sole_holder_above = sole_holder
        return tuple(levels)

    def master_trumps(self, all_hands: AllHands) -> list[MasterTrumps]:
        """Between tricks, return our master trumps and then theirs."""
        trumps = all_hands & self._table.trump_mask
        if not (found := self._masters.get(trumps)):
            found = self._masters[trumps] = [self._masters_of(True), self._masters_of(False)]
        return found

    def _masters_of(self, our_side: bool) -> MasterTrumps:
        table, own_hands, opposing_cards = self._table, [], 0
        for hand, ours in zip(self._hands, table.ours, strict=True):
            if ours == our_side:
                own_hands.append(hand)
            else:
                opposing_cards |= hand
        opposing_trumps = distinct(opposing_cards & table.trumps)  # the highest is first
        masters = table.cards_beating[opposing_trumps[0]] if opposing_trumps else table.trumps
        held = [hand & masters for hand in own_hands]
        return MasterTrumps(sum(map(table.points_in, held)), max(map(int.bit_count, held)))

    def replies_to_try(
        self, all_hands: AllHands, seat: int, so_far: TrickSoFar, order: Sequence[int]
    ) -> Sequence[Card]:
        """Return ``cards_to_try`` for a trick that has been led, from memory if possible.

        The key must cover all that decides which cards ``cards_to_try`` leaves out. In the other
        hands, that is the cards that separate this seat's, and those that may yet take the trick.
        """
        table, legal = self._table, playable(self._hands[seat], so_far.duties)
        if legal.bit_count() == 1:
            return distinct(legal)
        winning, to_come = so_far.winning, so_far.to_come
        we_are_winning = table.ours[order[so_far.place]]
        relevant = _cards_that_separate(legal) * table.other_slots[seat]
        relevant |= table.threat_masks[seat][to_come][winning]
        key = (winning, seat, we_are_winning, to_come, legal, all_hands & relevant)
        if not (cards := self._replies.get(key)):
            cards = self._replies[key] = self.cards_to_try(seat, so_far, order)
        return cards

    def cards_to_try(self, seat: int, so_far: TrickSoFar, order: Sequence[int]) -> Sequence[Card]:
        """List the legal cards that are worth trying, the likeliest to be best first.

        Two cards of a suit are *touching* if both or neither would beat the trick so far, and no
        other hand has either of them or a card between them. Only one of the two need be tried:

        - if they count the same, either one;
        - if the seat's side is certain to take the trick, the one with more points;
        - if it is certain to lose the trick, the one with fewer.
        """
        hands, table, leading = self._hands, self._table, seat == order[0]
        points, legal = table.points, playable(hands[seat], so_far.duties)
        later_seats = order[order.index(seat) + 1 :]
        would_head = legal if leading else table.cards_beating[so_far.winning]
        held_by_others = 0
        for other in table.seats_from[seat][1:]:
            held_by_others |= hands[other]

        kept: list[tuple[int, int, Card]] = []  # each card's cost, its bit, and the card
        for card in distinct(legal):
            bit, touching = BIT[card], False
            if kept:
                _, higher_bit, higher = kept[-1]
                touching = (
                    higher.suit is card.suit
                    and not held_by_others & _bits_from(higher_bit, bit)
                    and bool(would_head & higher_bit) == bool(would_head & bit)
                )
                if touching and points[higher] == points[card]:
                    continue

            wins, forced, replies = self._guess_trick(seat, so_far.after[card], order, later_seats)
            # The guess is certain if no card is to come, or if a lone opponent has no say in it.
            if touching and forced and (not later_seats or len(hands) == 2):
                if (points[card] > points[higher]) != wins:
                    continue  # the higher card, already kept, is as good
                kept.pop()  # this card takes its place

            counter = _COST_OF_GIVING_A_COUNTER if points[card] else 0
            cost = -counter if wins else _COST_OF_LOSING_THE_TRICK + counter
            if leading:
                cost += _COST_OF_EACH_REPLY * replies
            kept.append((cost + _COST_OF_RANK[card], bit, card))
        kept.sort()
        return [card for _, _, card in kept]

    def _guess_trick(
        self, seat: int, trick: TrickSoFar, order: Sequence[int], later_seats: Sequence[int]
    ) -> tuple[bool, bool, int]:
        """Finish a trick after *seat*'s card, with each seat whose side is losing playing high.

        Return whether *seat*'s side wins it, whether each seat that overtook was forced to, and how
        many legal cards the opponents had to choose from.
        """
        ours, cards_beating = self._table.ours, self._table.cards_beating
        winning_side, forced, replies = ours[order[trick.place]], True, 0
        for other in later_seats:
            if ours[other] != winning_side:
                legal = playable(self._hands[other], trick.duties)
                if ours[other] != ours[seat]:
                    replies += legal.bit_count()
                if better := legal & cards_beating[trick.winning]:
                    trick, winning_side = trick.after[distinct(better)[0]], ours[other]
                    forced = forced and better == legal
        return winning_side == ours[seat], forced, replies


def _bits_from(higher_bit: Packed, lower_bit: Packed) -> Packed:
    """Return two cards of one suit, given as bits, with all the cards that rank between them."""
    return 2 * lower_bit - higher_bit  # the lower card has the larger bit: 2 * 0b100 - 0b1 = 0b111


@lru_cache(maxsize=4096)
def _cards_that_separate(legal: Packed) -> Packed:
    """Return the cards that, in another hand, would stop two of the *legal* ones from touching."""
    cards = 0
    for higher, lower in pairwise(distinct(legal)):
        if higher.suit is lower.suit:
            cards |= _bits_from(BIT[higher], BIT[lower])
    return cards
