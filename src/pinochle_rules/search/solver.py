"""Solving the play of the cards with every hand open. Nothing is checked, so a bot can ask often.

It asks only "can we take this many points?", which prunes far more than "how many?". Each answer is
a bound: what we can surely take if that is enough, and otherwise the most that we might.
"""

from collections.abc import Callable, Sequence

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.packed import BIT, Packed, distinct, remove
from pinochle_rules.engine.trick_so_far import TrickSoFar
from pinochle_rules.engine.tricks import playable
from pinochle_rules.search.shortcuts import SPAN, Contest, Shortcuts, table_for

_STEPS_BEFORE_HALVING = 4
_CARDS_BETWEEN_LOOKS_AT_THE_CLOCK = 200
_LONE_CARD = {bit: card for card, bit in BIT.items()}


class OutOfWork(Exception):
    """The search has tried as many cards as it may, or its time is up."""


class Search:
    """One position, with a seat of ours to play, to be asked about one card at a time.

    Wherever they appear, *left* is the points not yet taken, and we *need* so many of them.
    """

    def __init__(
        self,
        hands: Sequence[Packed],
        trick: Sequence[Card],
        leader: int,
        before_the_lead: TrickSoFar,
        contest: Contest,
        work: int,
        time_is_up: Callable[[], bool] = lambda: False,
    ) -> None:
        table, so_far = table_for(contest), before_the_lead.then(trick)
        self.table, self.hands, self.seat = table, [*hands], table.order[leader][len(trick)]
        self.legal = distinct(playable(hands[self.seat], so_far.duties))
        pot = sum([table.points[card] for card in trick])
        self.left = pot + sum(map(table.worth, hands)) + contest.last_trick_points
        self.start, self.latest = (so_far, table.order[leader], pot, self.left), self.left // 2
        self.work, self.reserve, self.time_is_up = 0, work, time_is_up

        self.all_hands = sum([hand << SPAN * seat for seat, hand in enumerate(hands)])
        self.shortcuts = Shortcuts(self.hands, table)
        self.known: dict[tuple[int, ...], tuple[int, int, Card | None]] = {}
        """For a position: the least and the most that we take, and the lead that did well."""
        self.good_leads: dict[tuple[int, int], Card] = {}
        """For a leader and a size of hand: the lead that last did well."""

    def value(self, card: Card, floor: int = 0) -> int:
        """Return our points from this trick on after *card*, or *floor* if that is more.

        Once it has raised :class:`OutOfWork`, it always will.
        """
        if not self.work:
            self.more_work()
        low, high, steps = max(floor, 0), self.left, 0
        while low < high:  # cards are mostly worth much the same, so start from the one before
            guess = self.latest if steps < _STEPS_BEFORE_HALVING else (low + high + 1) // 2
            need = min(max(guess, low + 1), high)
            self.latest = bound = self.play(self.seat, [card], *self.start, need)[0]
            low, high = (bound, high) if bound >= need else (low, bound)
            steps += 1
        return low

    def more_work(self) -> None:
        if not self.reserve or self.time_is_up():
            self.reserve = 0
            raise OutOfWork
        self.work = min(self.reserve, _CARDS_BETWEEN_LOOKS_AT_THE_CLOCK)
        self.reserve -= self.work

    def lead(self, leader: int, so_far: TrickSoFar, left: int, need: int) -> int:
        """Bound our points from the start of a trick."""
        if not 0 < need <= left:
            return left if need > left else 0
        hands, order = self.hands, self.table.order[leader]
        if (size := hands[leader].bit_count()) <= 1:
            for seat in order if size else ():
                so_far = so_far.after[_LONE_CARD[hands[seat]]]
            return left if self.table.ours[order[so_far.place] if size else leader] else 0

        ours, theirs = self.shortcuts.masters(self.all_hands)
        low = left if ours.most_in_a_hand == size else ours.points
        high = 0 if theirs.most_in_a_hand == size else left - theirs.points
        if not low < need <= high:
            return high if need > high else low
        position = self.shortcuts.position(self.all_hands, leader)
        low, high, good = self.known.get(position) or (low, high, None)
        if not low < need <= high:
            return high if need > high else low

        leads = self.shortcuts.choices(leader, so_far, order)
        if (first := good or self.good_leads.get((leader, size))) and first in leads:
            leads = [first, *[card for card in leads if card is not first]]
        bound, card = self.play(leader, leads, so_far, order, 0, left, need)
        if card:
            good = self.good_leads[leader, size] = card
        self.known[position] = (bound, high, good) if bound >= need else (low, bound, good)
        return bound

    def play(
        self,
        seat: int,
        cards: Sequence[Card],
        so_far: TrickSoFar,
        order: Sequence[int],
        pot: int,
        left: int,
        need: int,
    ) -> tuple[int, Card | None]:
        """Bound our points when *seat* picks from *cards*, and give any card that gets it its way.

        The seats play to this trick in *order*, and so far it has *pot* points in it.
        """
        hands, table, all_hands = self.hands, self.table, self.all_hands
        held, ours, around = hands[seat], table.ours[seat], table.order[seat]
        best, good = 0 if ours else left, None
        for card in cards:
            if not self.work:
                self.more_work()
            self.work -= 1
            hands[seat] = rest = remove(held, card)
            self.all_hands = all_hands ^ (held ^ rest) << SPAN * seat
            trick, stake = so_far.after[card], pot + table.points[card]
            if trick.complete:
                winner = order[trick.place]
                taken = stake if table.ours[winner] else 0
                bound = taken + self.lead(winner, trick, left - stake, need - taken)
            else:
                turn = around[trick.to_next]
                replies = self.shortcuts.replies(self.all_hands, turn, trick, order)
                bound, _ = self.play(turn, replies, trick, order, stake, left, need)
            if (bound >= need) is ours:
                best, good = bound, card
                break
            if (bound > best) is ours:
                best = bound
        hands[seat], self.all_hands = held, all_hands
        return best, good
