"""Putting actions in order, from how each of them fared in the same guessed deals."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.player.stakes import Value
from pinochle_rules.auction.view import View
from pinochle_rules.engine.actions import Action, Concede, Misdeal, Play
from pinochle_rules.search.advice import mean_and_error

_MOST_CONTENDERS = 4
_FEWEST_GUESSES = 3
_DOUBT_OF_A_CARD, _DOUBT_OTHERWISE = 0.5, 1.0

Trials = dict[Action, list[Value]]
"""How the deal ended after each action, guess by guess. Some lists may stop early."""


class Verdict(NamedTuple):
    """What an action should bring."""

    action: Action
    points: float
    standard_error: float


def _worths(
    trials: Trials, sensible: Iterable[Action], rules: RuleSet
) -> dict[Action, list[float]]:
    """Give each ending its points, or a prize or forfeit if it decides the game.

    The prize outweighs any points that a *sensible* action brought. They then only break ties.
    """
    most = max(abs(value.points) for action in sensible for value in trials[action])
    prize = most + (rules.winning_score or 0) / 2
    return {
        action: [game * prize + points / 100 if game else points for points, game, _ in values]
        for action, values in trials.items()
    }


def weigh(trials: Trials, sensible: list[Action], view: View) -> list[Verdict]:
    """Return a verdict on each action, the best first. The first *sensible* one is the usual one.

    The luckiest of several actions always looks better than it is. So a lead over the usual one is
    cut by a part of its standard error, and the usual one wins a tie. An action that is not
    sensible, or was tried too seldom to tell, is allowed no lead at all.
    """
    usual, worths = sensible[0], _worths(trials, sensible, view.rules)
    scored = {action: [value.points for value in values] for action, values in trials.items()}
    leads, gains = {}, {}  # over the usual action: in worth, and in points
    for action in trials:
        lead, error = _lead(worths[action], worths[usual])
        doubt = _DOUBT_OF_A_CARD if isinstance(action, Play) else _DOUBT_OTHERWISE
        trusted = action in sensible and len(trials[action]) >= _FEWEST_GUESSES
        believed = 1 if lead <= 0 else trusted * max(1 - doubt * error / lead, 0)
        leads[action] = round(lead * believed, 6)
        gains[action] = _lead(scored[action], scored[usual])[0] * believed
    ranked = sorted(trials, key=lambda action: (-leads[action], action != usual))

    # What it costs to end the deal at once is no guess, so the others are measured from that.
    anchor = next((action for action in trials if isinstance(action, (Concede, Misdeal))), usual)
    base = fmean(scored[anchor]) - gains[anchor]
    errors = {action: _lead(scored[action], scored[ranked[0]])[1] for action in trials}
    return [Verdict(each, round(base + gains[each], 2), round(errors[each], 2)) for each in ranked]


def contenders(trials: Trials, rules: RuleSet) -> list[Action]:
    """Return the best action so far, and the next few that further guesses might put ahead."""
    worth_of = _worths(trials, trials, rules)
    best, *rest = sorted(trials, key=lambda action: -fmean(worth_of[action]))
    leads = {action: _lead(worth_of[best], worth_of[action]) for action in rest}
    close = [action for action, (lead, error) in leads.items() if lead < 1.5 * error]
    return [best, *close][:_MOST_CONTENDERS]


def _lead(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    """Return the mean difference over the guesses that both had, and its standard error."""
    return mean_and_error([own - other for own, other in zip(ours, theirs, strict=False)])
