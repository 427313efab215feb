"""Deciding: the rules of thumb rate each action, and guessed deals or a search correct them."""

from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Literal

from attrs import evolve

from pinochle_rules.engine.actions import Action, Declare, DeclareOut
from pinochle_rules.search.advice import Advice, Budget
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.flow import PHASES
from pinochle_rules.two_handed.player.baseline import (
    NO_GOALS,
    THE_GAME,
    average_card,
    best_first,
    ratings,
    usual_action,
)
from pinochle_rules.two_handed.player.race import Race, game_winner, is_a_race
from pinochle_rules.two_handed.player.reasons import reason_for
from pinochle_rules.two_handed.player.sampler.guessing import guesses
from pinochle_rules.two_handed.view import View

if TYPE_CHECKING:
    from pinochle_rules.two_handed.player.playoff import Playoff

_MOST_CONTENDERS = 6
# These are counted in average cards.
_CLOSE = 3.0  # how far below the best rating an action is still tried
_RATING_ERROR = 2.0  # how far out a difference in rating tends to be
_LUCK = 8.0  # how far one guessed deal tends to stray from the mean, until they show otherwise
_PRIZE = 100  # the worth of the game, where a guessed deal decides it

_Measure = Literal["points", "worth"]
"""A seat's lead in this deal's score, or that with a prize in its place if the game is decided."""


class Decision:
    """One turn's thinking. Each action is measured against the *usual* one, the best rated."""

    def __init__(self, view: View, key: bytes, budget: Budget) -> None:
        self.view, self.budget, self.seat = view, budget, view.turn or 0
        self.guesses = guesses(view, Random(key))
        self.deal, self.card = next(self.guesses), average_card(view.rules.card_points)
        self.goals = NO_GOALS
        if view.target is not None and view.rules.declare_out:
            self.goals = tuple([view.target - score for score in view.scores])
        self.rated = ratings(self.deal, self.goals)
        self.actions = best_first(self.rated)
        self.usual = self.actions[0]
        self.wins_game = self.rated[self.usual] > THE_GAME / 2
        """Whether the choice is known to win it."""
        self.endings: dict[Action, list[dict[_Measure, float]]] = {a: [] for a in self.actions}

        self.playoff: Playoff | None = None
        self.race: Race | None = None
        to_play = self.deal.phase == "play" and self.usual != DeclareOut()
        if budget.effort and to_play and not view.stock_left and not budget.time_is_up():
            from pinochle_rules.two_handed.player import playoff

            if is_a_race(self.deal, self.goals):
                self.race = Race(view, self.goals, budget)
            elif playoff.can_solve(self.deal):
                self.playoff = playoff.Playoff(self.deal, budget)

    def choose(self) -> Action:
        settled = len(self.actions) == 1 or self.wins_game or self.deal.phase == "meld"
        if settled or not self.budget.effort:
            return self.usual
        if self.playoff:
            return self.playoff.best_of(self.actions)
        if self.race and (card := self.race.winning_card(self.deal, self.actions)):
            self.wins_game = True
            return card
        least = self.rated[self.usual] - _CLOSE * self.card
        close = [each for each in self.actions if self.rated[each] >= least]
        if len(close) > 1:
            self._try_out(close[:_MOST_CONTENDERS])
        return max(self.actions, key=self._worth)

    def advise(self) -> tuple[Advice, ...]:
        best, playoff = self.choose(), self.playoff
        actions = self.actions if self.budget.effort else [best]
        plain = ratings(self.deal, NO_GOALS) if len(self.actions) > 1 else self.rated
        points: dict[Action, float]
        if playoff:
            playoff.solve([action for action in actions if action not in playoff.taken])
        if playoff and best in (taken := playoff.taken):
            most = playoff.margin(best)  # any card that the search did not come to is put below it
            points = {each: most + min(plain[each] - plain[best], 0) for each in actions}
            points |= {each: playoff.margin(each) for each in taken}
            actions.sort(key=lambda each: (each != best, -points[each], -taken.get(each, 0)))
        else:
            if not (endings := self.endings[self.usual]):
                self._try_out([self.usual])
            usual, taken = sum([ending["points"] for ending in endings]) / len(endings), {}
            points = {each: usual + self._lead(each, plain, "points") for each in actions}
            actions.sort(key=lambda each: (each != best, -self._worth(each)))
        proofs = {each: f"you can take {n} of the points left" for each, n in taken.items() if n}
        if self.wins_game:
            proofs[best] = "you can win the game"
        return tuple(
            Advice(each, round(points[each], 2), reason_for(each, self.deal, proofs.get(each)))
            for each in actions
        )

    def _try_out(self, actions: list[Action]) -> None:
        """Play out each of the same guessed deals after each action. One alone is always tried."""
        count = max(self.budget.effort, 1) if self.deal.stock else 1
        for number, deal in enumerate(islice(self.guesses, count)):
            for action in actions:
                if (number or len(actions) > 1) and self.budget.time_is_up():
                    return
                self.endings[action].append(self._played_out(deal, action))

    def _played_out(self, deal: Deal, action: Action) -> dict[_Measure, float]:
        """Let the rules of thumb finish the deal.

        Each seat draws the same cards whoever wins a trick. The stock's order is only a guess, so
        that is no less likely, and it takes most of the luck out of comparing two actions.
        """
        while True:
            seat, stock = deal.turn or 0, deal.stock
            if type(action) is Declare and seat != self.seat and len(stock) > 1:
                deal = evolve(deal, stock=(stock[1], stock[0], *stock[2:]))
            deal = PHASES[deal.phase].after(deal, seat, action)
            if line := deal.score:
                break
            action = usual_action(deal, self.goals)

        winner = game_winner(self.view, line)
        points = line.scores[self.seat] - line.scores[1 - self.seat]
        prize = _PRIZE * self.card * (1 if winner == self.seat else -1)
        return {"points": points, "worth": points if winner is None else prize + points / 100}

    def _worth(self, action: Action) -> float:
        return self._lead(action, self.rated, "worth")

    def _lead(self, action: Action, rated: Mapping[Action, float], measure: _Measure) -> float:
        """Return how much better *action* is than the usual one.

        That starts from their ratings, and moves toward the guesses as far as those agree with each
        other. So a few lucky deals do not overrule good sense.
        """
        expected = rated[action] - rated[self.usual]
        pairs = zip(self.endings[action], self.endings[self.usual], strict=False)
        if not (leads := [own[measure] - usual[measure] for own, usual in pairs]):
            return expected
        mean, count = sum(leads) / len(leads), len(leads)
        spread = sum([(lead - mean) ** 2 for lead in leads]) + (_LUCK * self.card) ** 2
        noise = spread / count / count if self.deal.stock else (_RATING_ERROR * self.card) ** 2
        return expected + (mean - expected) / (1 + noise / (_RATING_ERROR * self.card) ** 2)
