"""An ending with points enough for both players to go out, so that the first to do so wins."""

from contextlib import suppress
from operator import add

from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.tricks import points_by_card
from pinochle_rules.search.advice import Budget
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.ending import result_after_deal, winning_declaration
from pinochle_rules.two_handed.flow import PHASES
from pinochle_rules.two_handed.player.baseline import best_first, ratings
from pinochle_rules.two_handed.view import View

_MOST_POSITIONS = 50_000


class _GaveUp(Exception):
    pass


def is_a_race(deal: Deal) -> bool:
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
        with suppress(_GaveUp):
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
                raise _GaveUp
            wins = (self._wins(deal, each) for each in best_first(ratings(deal)))
            self.won[position] = any(wins) if deal.turn == self.view.seat else all(wins)
        return self.won[position]
