"""Putting actions in order, from how each of them fared in the same guessed deals."""

from math import sqrt
from statistics import fmean
from typing import NamedTuple

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.player.stakes import Value
from pinochle_rules.auction.view import View
from pinochle_rules.engine.actions import Action, Concede, Misdeal, Play

_MOST_CONTENDERS = 4
_FEWEST_GUESSES = 3
_DOUBT_OF_A_CARD, _DOUBT_OTHERWISE = 0.5, 1.0

Trials = dict[Action, list[Value]]
"""How the deal ended after each action, guess by guess. Some lists may stop early."""


class Verdict(NamedTuple):
    """What an action should bring."""

    action: Action
    points: float
    worth: float
    """Its points, with a prize or a forfeit in their place wherever the game is won or lost."""


def _worths(trials: Trials, rules: RuleSet) -> dict[Action, list[float]]:
    """Put the game above any number of points. Once it is decided, they only break ties."""
    most = max(abs(value.points) for values in trials.values() for value in values)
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
    usual, worth_of = sensible[0], _worths(trials, view.rules)
    points_of = {action: [value.points for value in values] for action, values in trials.items()}
    verdicts = []
    for action in trials:
        lead, error = _lead(worth_of[action], worth_of[usual])
        doubt = _DOUBT_OF_A_CARD if isinstance(action, Play) else _DOUBT_OTHERWISE
        trusted = action in sensible and len(trials[action]) >= _FEWEST_GUESSES
        believed = 1 if lead <= 0 else trusted * max(1 - doubt * error / lead, 0)
        gain, _ = _lead(points_of[action], points_of[usual])
        points = fmean(points_of[usual]) + gain * believed
        worth = fmean(worth_of[usual]) + lead * believed
        verdicts.append(Verdict(action, round(points, 2), round(worth, 6)))
    # What it costs to end the deal at once is no guess, so the others are measured from that.
    for action, points, _ in verdicts:
        if isinstance(action, (Concede, Misdeal)):
            shift = fmean(points_of[action]) - points
            verdicts = [each._replace(points=round(each.points + shift, 2)) for each in verdicts]
    return sorted(verdicts, key=lambda each: (-each.worth, each.action != usual))


def contenders(trials: Trials, rules: RuleSet) -> list[Action]:
    """Return the best action so far, and the next few that further guesses might put ahead."""
    worth_of = _worths(trials, rules)
    best, *rest = sorted(trials, key=lambda action: -fmean(worth_of[action]))
    leads = {action: _lead(worth_of[best], worth_of[action]) for action in rest}
    close = [action for action, (lead, error) in leads.items() if lead < 1.5 * error]
    return [best, *close][:_MOST_CONTENDERS]


def _lead(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    """Return the mean difference over the guesses that both had, and its standard error."""
    leads = [own - other for own, other in zip(ours, theirs, strict=False)]
    mean = fmean(leads)
    if len(leads) == 1:
        return mean, abs(mean)
    return mean, sqrt(fmean([(lead - mean) ** 2 for lead in leads]) / (len(leads) - 1))
