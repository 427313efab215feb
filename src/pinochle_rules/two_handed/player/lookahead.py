"""Choosing by looking ahead: the baseline rates each action, and guessed deals correct it.

Once the stock is gone there is nothing to guess, and a search of the playoff takes their place.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from math import sqrt
from random import Random
from typing import Literal

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.engine.actions import Action, Declare, DeclareOut, Play
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.search.advice import Advice, Budget, allowed_actions, seat_to_act
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.ending import goals_at
from pinochle_rules.two_handed.flow import PHASES
from pinochle_rules.two_handed.player import sample_game
from pinochle_rules.two_handed.player.baseline import (
    THE_GAME,
    average_card,
    best_first,
    ratings,
    ratings_to_play_on,
    usual_action,
)
from pinochle_rules.two_handed.player.playoff import (
    Playoff,
    Race,
    can_solve,
    game_winner,
    is_a_race,
)
from pinochle_rules.two_handed.player.reasons import reason_for
from pinochle_rules.two_handed.player.sampler.guessing import guesses
from pinochle_rules.two_handed.view import View

_MOST_CONTENDERS = 6
# These four are measured in the points of an average card, so as to suit any scale of scoring.
_CLOSE = 3.0  # how far below the best rating an action is still tried
_RATING_ERROR = 2.0  # how far out a difference in rating tends to be
_LUCK = 8.0  # how far one guessed deal tends to stray from the mean, until they show otherwise
_PRIZE = 100  # the worth of the game, where a guessed deal decides it

_Measure = Literal["points", "worth"]
"""A seat's lead in this deal's score, or that with a prize in its place if the game is decided."""


class Decision:
    """One turn's thinking. Each action is measured against the *usual* one, the baseline's."""

    def __init__(
        self, view: View, seed: Seed, budget: Budget, among: Iterable[Action] | None
    ) -> None:
        self.view, self.key, self.budget = (
            checks.instance(view, View, "view"),
            seed_key(seed),
            budget,
        )
        self.seat = seat_to_act(view.seat, view.turn)
        self.deal, self.unit = next(self._guesses()), average_card(view.rules.card_points)
        self.rated, self.narrowed = ratings(self.deal), among is not None
        if among is not None:
            allowed = allowed_actions(among, view.legal_actions, lambda: sample_game(view, 0))
            out = 3 * self.rated.get(DeclareOut(), -THE_GAME)  # before all else, or after it
            every = ratings_to_play_on(self.deal) | {DeclareOut(): out}
            self.rated = {action: rating for action, rating in every.items() if action in allowed}
        self.actions = best_first(self.rated)
        self.usual = self.actions[0]
        self.cards: list[Action] = [each for each in self.actions if isinstance(each, Play)]
        self.wins_game = self.rated[self.usual] > THE_GAME / 2
        """Whether the choice is known to win it."""
        self.endings: dict[Action, list[dict[_Measure, float]]] = {a: [] for a in self.actions}

        searches = budget.effort and self.usual in self.cards and not view.stock_left
        self.race, self.playoff = None, None
        if searches and not budget.time_is_up():
            if is_a_race(self.deal):
                self.race = Race(view, budget)
            elif can_solve(self.deal):
                self.playoff = Playoff(self.deal, budget)

    def choose(self) -> Action:
        settled = len(self.actions) == 1 or self.wins_game or self.deal.phase == "meld"
        if settled or not self.budget.effort:
            return self.usual
        if self.playoff:
            return self.playoff.best_of(self.cards)
        if self.race and (card := self.race.winning_card(self.deal, self.cards)):
            self.wins_game = True
            return card
        least = self.rated[self.usual] - _CLOSE * self.unit
        close = [each for each in self.actions if self.rated[each] >= least]
        if len(close) > 1:
            self._try_out(close[:_MOST_CONTENDERS])
        return max(self.actions, key=self._worth)

    def advise(self) -> tuple[Advice, ...]:
        best, playoff = self.choose(), self.playoff
        actions = self.actions if self.budget.effort or self.narrowed else [best]
        # Ratings with no thought of declaring out are in plain points.
        plain = ratings_to_play_on(evolve(self.deal, goals=())) | {DeclareOut(): 0.0}
        if playoff:
            playoff.solve(self.cards)
        taken = playoff.taken if playoff else {}
        if playoff and best in taken:
            most = playoff.margin(best)  # any card that the search did not come to is put below it
            points = {each: most + min(plain[each] - plain[best], 0) for each in actions}
            points |= {each: playoff.margin(each) for each in taken}
            actions.sort(key=lambda each: (each != best, -points[each], -taken.get(each, 0)))
        else:
            points, taken = self._guessed_points(actions, best, plain), {}
            actions.sort(key=lambda each: (each != best, -self._worth(each)))

        proofs = {each: f"you can take {n} of the points left" for each, n in taken.items() if n}
        if self.wins_game:
            proofs[best] = "you can win the game"
        advice = []
        for each in actions:
            exact = each == best or each in taken
            error = 0.0 if exact else self._lead(each, best, plain, "points")[1]
            reason = reason_for(each, self.deal, proofs.get(each))
            advice.append(Advice(each, round(points[each], 2), reason, round(error, 2)))
        return tuple(advice)

    def _guessed_points(
        self, actions: list[Action], best: Action, plain: Mapping[Action, float]
    ) -> dict[Action, float]:
        """Return what each action should bring. Any that a caller asked about is played out too."""
        if not self.endings[self.usual]:
            self._try_out([self.usual])
        late = [each for each in actions if self.narrowed and not self.endings[each]]
        self._try_out(late)
        endings = self.endings[self.usual]
        usual = sum([ending["points"] for ending in endings]) / len(endings)
        points = {
            each: usual + self._lead(each, self.usual, plain, "points")[0] for each in actions
        }
        # Those were too poorly rated to be chosen, so luck may not put them ahead of the choice.
        return points | {each: min(points[each], points[best]) for each in late}

    def _guesses(self) -> Iterator[Deal]:
        """Yield guesses at the deal, the same ones each time."""
        view = self.view
        goals = goals_at(view.scores, view.target, view.rules)
        return (evolve(deal, goals=goals) for deal in guesses(view, Random(self.key)))

    def _try_out(self, actions: list[Action]) -> None:
        """Play out each of the same guessed deals after each action. One alone is always tried."""
        count = max(self.budget.effort, 1) if self.deal.stock else 1
        for number, deal in enumerate(islice(self._guesses(), 1, 1 + count) if actions else ()):
            for action in actions:
                if (number or len(actions) > 1) and self.budget.time_is_up():
                    return
                self.endings[action].append(self._played_out(deal, action))

    def _played_out(self, deal: Deal, action: Action) -> dict[_Measure, float]:
        """Let the baseline finish the deal.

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
            action = usual_action(deal)

        winner = game_winner(self.view, deal)
        points = line.scores[self.seat] - line.scores[1 - self.seat]
        prize = _PRIZE * self.unit * (1 if winner == self.seat else -1)
        return {"points": points, "worth": points if winner is None else prize + points / 100}

    def _worth(self, action: Action) -> float:
        return self._lead(action, self.usual, self.rated, "worth")[0]

    def _lead(
        self, action: Action, other: Action, rated: Mapping[Action, float], measure: _Measure
    ) -> tuple[float, float]:
        """Return how much better *action* is than the *other*, and the standard error of that.

        The estimate starts from their ratings, and moves toward the guesses as far as those agree
        with each other. So a few lucky deals do not overrule good sense.
        """
        expected, rating_error = rated[action] - rated[other], _RATING_ERROR * self.unit
        pairs = zip(self.endings[action], self.endings[other], strict=False)
        if not (leads := [ours[measure] - theirs[measure] for ours, theirs in pairs]):
            return expected, rating_error
        mean, count = sum(leads) / len(leads), len(leads)
        spread = sum([(lead - mean) ** 2 for lead in leads]) + (_LUCK * self.unit) ** 2
        variance = spread / count / count if self.deal.stock else rating_error**2
        shrink = 1 + variance / rating_error**2
        return expected + (mean - expected) / shrink, sqrt(variance / shrink)
