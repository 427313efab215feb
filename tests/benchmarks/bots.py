"""Measure the computer players: uv run --group bench tests/benchmarks/bots.py MATCH

baseline: its bids made, and its wins against random card play.
deals:    the stronger player's lead over the baseline, and the time that it takes.
cards:    its lead from the play alone, after the baseline has chosen trump and given cards.
games:    its wins against the baseline.
waste:    how often it plays last to a lost trick, and gives a counter that it need not.
release:  the baseline's lead over that of another checkout, such as one from `git worktree add`.
"""

import argparse
import random
import sys
import time
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

sys.path.insert(0, str(Path(__file__).parents[1]))  # for the modules shared with the tests

from players import BASELINE, PoolWithProgress, baseline_of, interval

import duels
import pinochle_rules as pr
from pinochle_rules import bots


def baseline(rules, effort, seed):
    made = duels.free_bids_made(rules, seed)
    wins = duels.share_of_games(rules, seed, bots.choose_action, duels.random_cards)
    return {"% of free bids made": [100 * each for each in made], "% of games won": [100 * wins]}


def deals(rules, args, pool):
    """Play in this process, so as to time each decision."""
    import peers  # only this match needs the other libraries

    seconds, yardsticks = [], []

    def stronger(view):
        if len(seconds) % 100 == 0:  # often, so that a busy spell slows both alike
            work = peers.rlcard_bridge(random.Random(0))
            started, actions = time.process_time(), work()
            yardsticks.append((time.process_time() - started) / actions)
        started, action = time.process_time(), bots.choose_action(view, 0, effort=args.effort)
        seconds.append(time.process_time() - started)
        return action

    yield interval(bots.match(stronger, BASELINE, rules, deals=args.seeds, seed=args.first_seed))
    yield f"{1000 * fmean(seconds):.1f} ms a decision"
    yield f"{fmean(seconds) / fmean(yardsticks):.1f} rlcard actions a decision"


def release(rules, args, pool):
    players = BASELINE, partial(baseline_of, args.checkout)
    yield interval(
        bots.match(*players, rules, deals=args.seeds, seed=args.first_seed, executor=pool)
    )


def seed_by_seed(measure, rules, args, pool):
    """Yield the mean of each figure that *measure* gives for a seed."""
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    results = [*pool.map(partial(measure, rules, args.effort), seeds)]
    for figure in results[0]:
        values = [value for result in results for value in result[figure]]
        yield f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f} {figure}"


def cards(rules, effort, seed):
    stronger = partial(bots.choose_action, effort=effort)
    in_tricks, in_score = duels.margins(duels.at_the_lead(rules, seed), seed, stronger)
    return {"lead in trick points": [in_tricks], "lead in score": [in_score]}


def games(rules, effort, seed):
    stronger = partial(bots.choose_action, effort=effort)
    ends = [duels.whole_game(rules, seed, stronger, team) for team in range(rules.teams)]
    return {
        "% of games won": [100 * fmean(end.result.winner == t for t, end in enumerate(ends))],
        "lead in final score": [fmean(duels.lead(end.scores, t) for t, end in enumerate(ends))],
    }


def waste(rules, effort, seed):
    game, wasted = duels.at_the_lead(rules, seed), []
    while (seat := game.turn) is not None:
        view = pr.view_for(game, seat)
        if len(game.trick) == rules.players - 1 and duels.has_lost_the_trick(game):
            points = {a: pr.count_counters([a.card], rules) for a in view.legal_actions}
            if len({*points.values()}) > 1:
                chosen = bots.choose_action(view, seed, effort=effort)
                wasted.append(100 * (points[chosen] > min(points.values())))
        game = pr.apply(game, seat, bots.choose_action(view, seed))
    return {"% of lost tricks get a needless counter": wasted}


MATCHES = {"deals": deals, "release": release} | {
    measure.__name__: partial(seed_by_seed, measure) for measure in (baseline, cards, games, waste)
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("match", choices=MATCHES)
    parser.add_argument("--rules", nargs="+", choices=pr.PRESETS, default=[*pr.PRESETS])
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--effort", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--checkout", type=Path, help="the other player's, for the release match")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    if args.seeds < 2:
        parser.error("an interval takes at least 2 seeds")
    if args.match == "release" and not (args.checkout and (args.checkout / "src").is_dir()):
        parser.error("--checkout must be a folder that has another version's src")

    with PoolWithProgress(args.workers) as pool:
        for name in args.rules:
            for figure in MATCHES[args.match](pr.ALL_PRESETS[name], args, pool):
                print(f"{name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
