"""Trying actions in guessed deals."""

from math import inf
from random import Random

from pinochle_rules.common.actions import Action, DeclareOut
from pinochle_rules.common.advice import Advice, Budget
from pinochle_rules.two_handed.flow import WITH_TURNS
from pinochle_rules.two_handed.phases import Deal
from pinochle_rules.two_handed.player.baseline import Goals, ratings, usual_action
from pinochle_rules.two_handed.player.guessing import guesses
from pinochle_rules.two_handed.player.reasons import reason_for
from pinochle_rules.two_handed.views import View


def best_action(view: View, key: bytes, budget: Budget) -> Action:
    return usual_action(next(guesses(view, Random(key))), _goals(view))


def all_advice(view: View, key: bytes, budget: Budget) -> tuple[Advice, ...]:
    deal, goals = next(guesses(view, Random(key))), _goals(view)
    rated = ratings(deal, goals)
    actions = sorted(rated, key=lambda action: -rated[action])
    points = _played_out(deal, actions[0], goals)
    return tuple(
        Advice(each, round(points + rated[each] - rated[actions[0]], 2), reason_for(each, deal))
        for each in (actions if budget.effort else actions[:1])
    )


def _goals(view: View) -> Goals:
    if view.target is None or DeclareOut() not in view.legal_actions:
        return (inf, inf)
    return tuple([view.target - score for score in view.scores])


def _played_out(deal: Deal, action: Action, goals: Goals) -> int:
    seat = deal.turn or 0
    while not (deal := WITH_TURNS[deal.phase].after(deal, deal.turn or 0, action)).outcome:
        action = usual_action(deal, goals)
    scores: tuple[int, ...] = deal.outcome.scores
    return scores[seat] - scores[1 - seat]
