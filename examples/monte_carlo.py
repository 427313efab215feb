"""A duplicate match between a player that tries its cards in guessed deals, and the baseline."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, stdev

import pinochle_rules as pr
from pinochle_rules import bots


def monte_carlo(view: pr.View, seed: int, samples: int) -> pr.Action:
    return bots.choose_action(view, seed, effort=min(samples, 1000))


def finish(game: pr.Game, seed: int, team: int | None = None, samples: int = 0) -> pr.Game:
    """Finish a deal with baseline players, or with Monte Carlo players on one team."""
    while (seat := game.turn) is not None:
        effort = samples if pr.team_of(seat, game.rules) == team else 0
        game = pr.apply(game, seat, monte_carlo(pr.view_for(game, seat), seed, effort))
    return game


def lead(game: pr.Game, team: int) -> int:
    scores = game.score_sheet[-1].scores
    return scores[team] - scores[1 - team]


def margin(rules: pr.RuleSet, samples: int, seed: int) -> float:
    """Play one deal from both sides, so that the luck of the cards cancels out."""
    game = pr.deal(pr.new_game(rules, dealer=seed % 4), seed=seed)
    return mean(lead(finish(game, seed, team, samples), team) for team in (0, 1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=pr.PRESETS, required=True)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--samples", type=int, default=16, help="guesses for each card chosen")
    args = parser.parse_args()
    if min(args.deals, args.samples) < 1:
        parser.error("--deals and --samples must be at least 1")
    with ProcessPoolExecutor() as pool:
        match = partial(margin, pr.PRESETS[args.rules], args.samples)
        margins = list(pool.map(match, range(args.deals)))
    print(f"Monte Carlo's lead over the baseline: {mean(margins):+.1f} points a deal")
    if len(margins) >= 30:  # enough for the mean to be near normal
        print(f"95% confidence: give or take {1.96 * stdev(margins) / len(margins) ** 0.5:.1f}")
    else:
        print("That may be luck: play 30 deals or more for a confidence interval.")
