"""Best play once the stock is gone, when each player can work out the other's hand."""

from contextlib import suppress
from operator import add

from pinochle_rules.engine.actions import Action, Play
from pinochle_rules.search.advice import Budget
from pinochle_rules.search.shortcuts import Contest
from pinochle_rules.search.solver import OutOfWork, Search
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.melding import open_melds
from pinochle_rules.two_handed.playing import before_the_lead
from pinochle_rules.two_handed.scoring import score_line

_LEAST_WORK, _WORK_FOR_EACH_EFFORT = 500_000, 2_000  # in cards tried
_LONGEST_FREE_ENDING = 7  # with no duties, more tricks than this take too long


def can_solve(deal: Deal) -> bool:
    """Whether only trick points are left to play for, in few enough ways to search."""
    return deal.rules.playoff != "none" or not any(
        hand.bit_count() > _LONGEST_FREE_ENDING or open_melds(hand, tabled, deal.trump, deal.rules)
        for hand, tabled in zip(deal.held, deal.tabled, strict=True)
    )


class Playoff:
    """A search for the seat that is to play. It stops when its work or its time runs out."""

    def __init__(self, deal: Deal, budget: Budget) -> None:
        self.deal, self.seat, rules = deal, deal.turn or 0, deal.rules
        ours = (self.seat == 0, self.seat == 1)
        self.search = Search(
            deal.held,
            deal.trick,
            (self.seat + len(deal.trick)) % 2,
            before_the_lead(deal.trump, 0, rules),
            Contest(ours, deal.trump, rules.card_points, rules.last_trick_points),
            max(_LEAST_WORK, _WORK_FOR_EACH_EFFORT * budget.effort),
            budget.time_is_up,
        )
        self.taken: dict[Action, int] = {}
        """The trick points still to be taken after a card, for each that has been solved."""

    def best_of(self, actions: list[Action]) -> Action:
        """Return the first of the best cards, or of the best that the search came to."""
        best, most = actions[0], -1
        with suppress(OutOfWork):
            for action in actions:
                if (points := self._value(action, most)) > most:
                    best, most, self.taken[action] = action, points, points
        return best

    def solve(self, actions: list[Action]) -> None:
        with suppress(OutOfWork):
            for action in actions:
                if action not in self.taken:
                    self.taken[action] = self._value(action, 0)

    def _value(self, action: Action, floor: int) -> int:
        assert isinstance(action, Play)
        return self.search.value(action.card, floor)

    def margin(self, action: Action) -> float:
        """Return the seat's lead in this deal's score, after a card that has been solved."""
        deal, seat, taken = self.deal, self.seat, self.taken[action]
        shares = (self.search.left - taken, taken) if seat else (taken, self.search.left - taken)
        tricks = tuple(map(add, deal.trick_points, shares))
        scores = score_line(deal.meld_points, tricks, deal.rules).scores
        return float(scores[seat] - scores[1 - seat])
