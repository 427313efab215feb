"""Finding the best play of the cards when every hand is open.

The problem. There are two sides: ours, and everyone else. If both play perfectly, how many trick
points do we take after each card that we could play now?

The method is alpha-beta search with a null window. The search never asks "how many points?", only
"can we take *need* points?", because a seat can then stop at the first card that gets its side the
answer it wants. The answer is a *bound*. If it is *need* or more, we can surely take that many. If
it is less, we cannot take more than that. ``Search.value`` repeats the question until the bounds
meet. ``_try_cards`` plays one seat's turn, and calls itself for the next seat. When the trick is
complete it calls ``_start_trick``, which remembers the bounds of each position between tricks.
shortcuts.py leaves out the cards and positions that need no search.

An example. Spades are trump, and we lead from A♠ K♥ against 10♠ A♥. With the two-handed game's
points, and 10 for the last trick, 46 are left. To value K♥, ask "can we take 23?". Yes: we lose
this trick and win the last, so we surely take 31. "Can we take 32?" No: at most 31. So it is 31.

Nothing here checks its arguments, so that a bot can ask often. analysis/endings.py does that for
users. tests/search/test_solver.py compares the answers with those of a plain search.
"""

from collections.abc import Callable, Sequence

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.packed import BIT, Packed, distinct, remove
from pinochle_rules.engine.trick_so_far import TrickSoFar
from pinochle_rules.engine.tricks import playable
from pinochle_rules.search.shortcuts import SEAT_BITS, Contest, Shortcuts, table_for

_GUESSES_BEFORE_BISECTING = 4
_CARDS_BETWEEN_CLOCK_CHECKS = 200
_ONLY_CARD_IN = {bit: card for card, bit in BIT.items()}


class OutOfWork(Exception):
    """The search has tried as many cards as it may, or its time is up."""


class Search:
    """One position, with a seat of ours to play. Ask for the ``value`` of each ``legal`` card.

    *hands* are by seat, and *trick* has the cards so far, from the *leader*'s on. *before_the_lead*
    is that trick when empty, which carries the rules of play. *work* is how many cards may be tried
    in all, before :class:`OutOfWork` is raised.

    In every method, *left* is the points that nobody has yet taken, those in this trick included,
    and the question is whether we can take *need* of them.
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
        self._table = table = table_for(contest)
        self._so_far, self._order = before_the_lead.then(trick), table.seats_from[leader]
        self._seat = self._order[len(trick)]
        self._pot = sum(table.points[card] for card in trick)
        self.legal = distinct(playable(hands[self._seat], self._so_far.duties))
        self.left = self._pot + sum(map(table.points_in, hands)) + contest.last_trick_points
        self._last_bound = self.left // 2
        self._work_in_batch, self._work_in_reserve, self._time_is_up = 0, work, time_is_up

        # The search takes each card that it tries out of both of these, and then puts it back.
        self._hands = [*hands]
        self._all_hands = sum(hand << SEAT_BITS * seat for seat, hand in enumerate(hands))

        self._shortcuts = Shortcuts(self._hands, table)
        self._known_bounds: dict[tuple[int, ...], tuple[int, int, Card | None]] = {}
        """The transposition table. For each position searched so far, it has the least and the most
        that we take, and any lead that worked there."""
        self._good_leads: dict[tuple[int, int], Card] = {}
        """For a leader and a size of hand: the lead that last worked, in whatever position."""

    def value(self, card: Card, floor: int = 0) -> int:
        """Return our points from this trick on after *card*, or *floor* if that is more.

        Once it has raised :class:`OutOfWork`, it always will.
        """
        if not self._work_in_batch:
            self._start_batch()
        low, high, asked = max(floor, 0), self.left, 0
        while low < high:
            # Most cards are worth about the same, so the last answer is a good first guess.
            bisect = asked >= _GUESSES_BEFORE_BISECTING
            guess = (low + high + 1) // 2 if bisect else self._last_bound
            need = min(max(guess, low + 1), high)
            bound, _ = self._try_cards(
                self._seat, [card], self._so_far, self._order, self._pot, self.left, need
            )
            low, high = (bound, high) if bound >= need else (low, bound)
            self._last_bound, asked = bound, asked + 1
        return low

    def _start_batch(self) -> None:
        """Allow some more cards to be tried. Reading the clock for every card would be slow."""
        if not self._work_in_reserve or self._time_is_up():
            self._work_in_reserve = 0
            raise OutOfWork
        self._work_in_batch = min(self._work_in_reserve, _CARDS_BETWEEN_CLOCK_CHECKS)
        self._work_in_reserve -= self._work_in_batch

    def _start_trick(self, leader: int, so_far: TrickSoFar, left: int, need: int) -> int:
        """Return a bound on our points when *leader* is to lead. The cheapest tests come first.

        *so_far* is the trick just completed, which also stands for the new, empty one. A test that
        puts our points from *low* to *high* settles the question unless ``low < need <= high``.
        """
        if not 0 < need <= left:
            return left if need > left else 0

        # With one card each nobody has a choice, and that trick's winner takes all that is left.
        # With no cards, *leader* has just won the last trick, and takes the points for that.
        hands, order = self._hands, self._table.seats_from[leader]
        if (size := hands[leader].bit_count()) <= 1:
            winner = leader
            if size:
                for seat in order:
                    so_far = so_far.after[_ONLY_CARD_IN[hands[seat]]]
                winner = order[so_far.place]
            return left if self._table.ours[winner] else 0

        # Each side is sure of its master trumps, and of everything if one hand has nothing else.
        our_masters, their_masters = self._shortcuts.master_trumps(self._all_hands)
        low = left if our_masters.most_in_a_hand == size else our_masters.points
        high = 0 if their_masters.most_in_a_hand == size else left - their_masters.points
        if not low < need <= high:
            return high if need > high else low

        # An earlier search of this position, or of one that plays alike, may have the answer.
        position = self._shortcuts.position_key(self._all_hands, leader)
        low, high, good_lead = self._known_bounds.get(position) or (low, high, None)
        if not low < need <= high:
            return high if need > high else low

        leads = self._shortcuts.cards_to_try(leader, so_far, order)
        if (first := good_lead or self._good_leads.get((leader, size))) and first in leads:
            leads = [first, *[card for card in leads if card is not first]]
        bound, card = self._try_cards(leader, leads, so_far, order, 0, left, need)
        if card:
            good_lead = self._good_leads[leader, size] = card
        low, high = (bound, high) if bound >= need else (low, bound)
        self._known_bounds[position] = low, high, good_lead
        return bound

    def _try_cards(
        self,
        seat: int,
        cards: Sequence[Card],
        so_far: TrickSoFar,
        order: Sequence[int],
        pot: int,
        left: int,
        need: int,
    ) -> tuple[int, Card | None]:
        """Return a bound on our points when *seat* picks one of *cards*, and any card that works.

        A card of ours works if we then take *need* points, and one of theirs if we then do not.
        The seats play to this trick in *order*, and the cards already in it are worth *pot*.
        """
        hands, table, all_hands = self._hands, self._table, self._all_hands
        held, our_turn, clockwise = hands[seat], table.ours[seat], table.seats_from[seat]
        best, card_that_works = (0 if our_turn else left), None
        for card in cards:
            if not self._work_in_batch:
                self._start_batch()
            self._work_in_batch -= 1
            hands[seat] = rest = remove(held, card)
            self._all_hands = all_hands ^ ((held ^ rest) << SEAT_BITS * seat)
            trick, new_pot = so_far.after[card], pot + table.points[card]
            if trick.complete:
                winner = order[trick.place]
                taken = new_pot if table.ours[winner] else 0
                bound = taken + self._start_trick(winner, trick, left - new_pot, need - taken)
            else:
                turn = clockwise[trick.to_next]
                replies = self._shortcuts.replies_to_try(self._all_hands, turn, trick, order)
                bound, _ = self._try_cards(turn, replies, trick, order, new_pot, left, need)
            if (bound >= need) if our_turn else (bound < need):
                best, card_that_works = bound, card
                break
            if (bound > best) if our_turn else (bound < best):
                best = bound
        hands[seat], self._all_hands = held, all_hands
        return best, card_that_works
