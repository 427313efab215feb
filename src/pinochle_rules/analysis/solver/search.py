"""The search. Nothing is checked here, so that a bot can call it often.

It asks only "can we take this many points?", which prunes far more than "how many?". Each answer is
a bound: what we can surely take if that is enough, and otherwise the most that we might.
"""

from collections.abc import Sequence

from pinochle_rules.analysis.solver.choices import choices
from pinochle_rules.analysis.solver.foresight import last_winner
from pinochle_rules.analysis.solver.layout import SPAN, lay_out
from pinochle_rules.analysis.solver.memory import Memory
from pinochle_rules.analysis.solver.table import NOBODY, Table, table_for
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.packed import Packed, distinct, remove
from pinochle_rules.common.duties import playable
from pinochle_rules.common.stepping import TrickSoFar
from pinochle_rules.rules.play.tricks import before_the_lead
from pinochle_rules.rules.seating import left_of, team
from pinochle_rules.ruleset.rule_set import RuleSet

_STEPS_BEFORE_HALVING = 4


class _OutOfWork(Exception):
    pass


def card_values(
    hands: Sequence[Packed],
    trick: Sequence[Card],
    leader: int,
    trump: Suit,
    rules: RuleSet,
    *,
    work: int,
    first_trick: bool = False,
) -> dict[Card, int] | None:
    """Answer as ``solve`` does, or with None if that takes more than *work* tried cards."""
    seat = left_of(leader, rules, len(trick))
    table = table_for(team(seat, rules), trump, rules)
    so_far = before_the_lead(trump, rules, first_trick)
    for card in trick:
        so_far = so_far.after[card]
    winner = left_of(leader, rules, trick.index(so_far.winning)) if trick else NOBODY
    to_come = rules.players - len(trick) - 1
    pot = sum([table.points[card] for card in trick])
    left = pot + sum(map(table.worth, hands)) + table.last_trick

    search, values, bound = _Search(table, hands, work), {}, left // 2
    for card in distinct(playable(hands[seat], so_far.duties)):
        low, high, steps = 0, left, 0
        while low < high:  # cards are mostly worth much the same, so start from the one before
            guess = bound if steps < _STEPS_BEFORE_HALVING else (low + high + 1) // 2
            need = min(max(guess, low + 1), high)
            try:
                bound, _ = search.play(seat, [card], so_far, winner, to_come, pot, left, need)
            except _OutOfWork:
                return None
            low, high = (bound, high) if bound >= need else (low, bound)
            steps += 1
        values[card] = low
    return values


class _Search:
    """In both methods, *left* is the points not yet taken, and we *need* so many of them."""

    def __init__(self, table: Table, hands: Sequence[Packed], work: int) -> None:
        self.table, self.hands, self.work = table, [*hands], work
        self.layout, self.memory = lay_out(hands), Memory(self.hands, table)
        self.known: dict[tuple[int, ...], tuple[int, int, Card | None]] = {}
        """For a position: the least and the most that we take, and the lead that did well."""
        self.good_leads: dict[tuple[int, int], Card] = {}
        """For a leader and a size of hand: the lead that last did well."""

    def lead(self, leader: int, left: int, need: int) -> int:
        """Bound our points from the start of a trick."""
        hands, table = self.hands, self.table
        if not 0 < need <= left:
            return left if need > left else 0
        if (size := hands[leader].bit_count()) <= 1:
            return left if table.ours[last_winner(hands, leader, table) if size else leader] else 0

        ours, theirs = self.memory.masters(self.layout)
        low = left if ours.most_in_a_hand == size else ours.points
        high = 0 if theirs.most_in_a_hand == size else left - theirs.points
        if not low < need <= high:
            return high if need > high else low
        position = self.memory.position(self.layout, leader)
        low, high, good = self.known.get(position) or (low, high, None)
        if not low < need <= high:
            return high if need > high else low

        to_come = len(hands) - 1
        leads = choices(hands, leader, table.no_trick, NOBODY, to_come, table)
        if (first := good or self.good_leads.get((leader, size))) and first in leads:
            leads = [first, *[card for card in leads if card is not first]]
        bound, card = self.play(leader, leads, table.no_trick, NOBODY, to_come, 0, left, need)
        if card:
            good = self.good_leads[leader, size] = card
        self.known[position] = (bound, high, good) if bound >= need else (low, bound, good)
        return bound

    def play(
        self,
        seat: int,
        cards: Sequence[Card],
        so_far: TrickSoFar,
        winner: int,
        to_come: int,
        pot: int,
        left: int,
        need: int,
    ) -> tuple[int, Card | None]:
        """Bound our points when *seat* picks from *cards*, and give any card that gets it its way.

        The trick so far has *pot* points in it, and *to_come* seats play after this one.
        """
        hands, table, layout = self.hands, self.table, self.layout
        held, ours, turn = hands[seat], table.ours[seat], table.after[seat][0]
        best, good = 0 if ours else left, None
        for card in cards:
            self.work -= 1
            if self.work < 0:
                raise _OutOfWork
            hands[seat] = rest = remove(held, card)
            self.layout = layout ^ (held ^ rest) << SPAN * seat
            trick, stake = so_far.after[card], pot + table.points[card]
            ahead = seat if winner == NOBODY or trick.winning is not so_far.winning else winner
            if to_come:
                replies = self.memory.replies(self.layout, turn, trick, ahead, to_come - 1)
                bound, _ = self.play(turn, replies, trick, ahead, to_come - 1, stake, left, need)
            else:
                taken = stake if table.ours[ahead] else 0
                bound = taken + self.lead(ahead, left - stake, need - taken)
            if (bound >= need) is ours:
                best, good = bound, card
                break
            if (bound > best) is ours:
                best = bound
        hands[seat], self.layout = held, layout
        return best, good
