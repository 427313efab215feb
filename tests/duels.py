"""Whole games between the baseline player and random card play, for tests and benchmarks."""

import random

import pinochle_rules as pr
from pinochle_rules import bots


def baseline_game(rules, seed, random_team=None):
    """Play a game. Both teams bid alike, but one may play its cards at random."""
    game, rng = pr.new_game(rules, dealer=seed % 4), random.Random(seed)
    while game.result is None:
        game = pr.deal(game, seed=seed)
        while (seat := game.turn) is not None:
            view = pr.view_for(game, seat)
            action = bots.choose_action(view, seed)
            if isinstance(action, pr.Play) and pr.team_of(seat, rules) == random_team:
                action = rng.choice([a for a in view.legal_actions if isinstance(a, pr.Play)])
            game = pr.apply(game, seat, action)
    return game


def wins_against_random(rules, seeds):
    """Play each seed's cards twice, changing sides, and count the baseline's wins."""
    return sum(
        baseline_game(rules, seed, team).result.winner == 1 - team
        for seed in seeds
        for team in (0, 1)
    )
