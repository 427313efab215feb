"""The auction game's computer player. ``pinochle_rules.bots`` documents it.

It starts from the baseline's choice, which rules of thumb make at once. With effort, it then looks
ahead: it plays out its likely actions in guessed deals, and takes one that does clearly better.
"""

from collections.abc import Iterable

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.player.baseline import usual_action
from pinochle_rules.auction.player.blunders import sensible
from pinochle_rules.auction.player.lookahead import candidates, try_actions
from pinochle_rules.auction.player.reasons import reason_for
from pinochle_rules.auction.player.sampler.replay import sample_game
from pinochle_rules.auction.player.weighing import weigh
from pinochle_rules.auction.view import View
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.search.advice import Advice, Budget, allowed_actions, seat_to_act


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
        self.usual = usual_action(view, self.seat, self.key)
        self.allowed: tuple[Action, ...] = ()
        self.narrowed = view
        """The view, as if only the allowed actions were legal."""
        if among is not None:
            self.allowed = allowed_actions(among, view.legal_actions, lambda: sample_game(view, 0))
            self.narrowed = evolve(view, legal_actions=self.allowed)
            if self.usual not in self.allowed:
                self.usual = usual_action(self.narrowed, self.seat, self.key)

    def choose(self) -> Action:
        if not self.budget.effort or self.budget.time_is_up():
            return self.usual
        choices = sensible(self._candidates(), self.usual, self.narrowed, self.seat)
        if len(choices) == 1:
            return self.usual
        trials = try_actions(self.view, self.seat, choices, choices, self.key, self.budget)
        return weigh(trials, choices, self.view)[0].action

    def advise(self) -> tuple[Advice, ...]:
        view, seat, likely = self.view, self.seat, self._candidates()
        choices = sensible(likely, self.usual, self.narrowed, seat)
        actions = [*dict.fromkeys([*likely, *self.allowed])]
        trials = try_actions(view, seat, actions, choices, self.key, self.budget)
        return tuple(
            Advice(action, points, reason_for(action, trials[action], view, seat), error)
            for action, points, error in weigh(trials, choices, view)
        )

    def _candidates(self) -> list[Action]:
        return candidates(self.narrowed, self.usual) if self.budget.effort else [self.usual]
