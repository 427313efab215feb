"""Best play once the stock is gone, when each player can work out the other's hand.

A :class:`Playoff` searches for the most trick points. When both players could reach the target,
what matters is who gets there first, and a :class:`Race` searches for a sure win instead.
"""

from contextlib import suppress
from operator import add

from pinochle_rules.engine.actions import Action, Play
from pinochle_rules.engine.tricks import points_by_card
from pinochle_rules.search.advice import Budget
from pinochle_rules.search.shortcuts import Contest
from pinochle_rules.search.solver import OutOfWork, Search
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.ending import result_after_deal, winning_declaration
from pinochle_rules.two_handed.flow import PHASES
from pinochle_rules.two_handed.melding import open_melds
from pinochle_rules.two_handed.player.baseline import best_first, ratings
from pinochle_rules.two_handed.playing import before_the_lead
from pinochle_rules.two_handed.scoring import score_line
from pinochle_rules.two_handed.view import View

_LEAST_WORK, _WORK_FOR_EACH_EFFORT = 500_000, 2_000  # in cards tried
_LONGEST_FREE_ENDING = 7  # with no duties, more tricks than this take too long
_MOST_POSITIONS = 50_000  # in a race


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
        """Return the first of the best cards, or of the best found before the search ran out."""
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


def is_a_race(deal: Deal) -> bool:
    """Say whether the deal has points enough for both players to go out."""
    rules = deal.rules
    in_the_deck = sum(map(points_by_card(rules.card_points).__getitem__, rules.deck))
    in_all = sum(deal.meld_points) + in_the_deck + rules.last_trick_points
    return bool(deal.goals) and sum(deal.goals) <= in_all


def game_winner(view: View, deal: Deal) -> int | None:
    """Return who wins the game, if anyone does, when the view's deal ends like this."""
    line = deal.score
    assert line is not None
    if (seat := line.declared_out) is not None:
        return seat if winning_declaration(deal, seat) else 1 - seat
    scores = [*map(add, view.scores, line.scores)]
    result, _ = result_after_deal(scores, view.target, view.deals_played + 1, view.rules)
    return result.winner if result else None


class Race:
    """A search for a sure win, by the seat that is to play once the stock is gone."""

    def __init__(self, view: View, budget: Budget) -> None:
        self.view, self.budget = view, budget
        self.won: dict[tuple[object, ...], bool] = {}

    def winning_card(self, deal: Deal, actions: list[Action]) -> Action | None:
        """Return the first card that wins the game against any play, if the search finds one."""
        with suppress(OutOfWork):
            return next((action for action in actions if self._wins(deal, action)), None)
        return None

    def _wins(self, deal: Deal, action: Action) -> bool:
        deal = PHASES[deal.phase].after(deal, deal.turn or 0, action)
        if deal.score:
            return game_winner(self.view, deal) == self.view.seat
        points = deal.meld_points, deal.trick_points
        position = deal.held, deal.tabled, deal.trick, deal.turn, deal.phase, points
        if position not in self.won:
            if len(self.won) >= _MOST_POSITIONS or self.budget.time_is_up():
                raise OutOfWork
            wins = (self._wins(deal, each) for each in best_first(ratings(deal)))
            self.won[position] = any(wins) if deal.turn == self.view.seat else all(wins)
        return self.won[position]
