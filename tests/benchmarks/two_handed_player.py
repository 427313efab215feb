"""Measure the two-handed player: uv run --group bench tests/benchmarks/two_handed_player.py MATCH

baseline: its lead over a player who melds as well as it does, but plays random cards.
effort:   the lead that effort gives it over the baseline, and the time that it takes.
release:  its lead over the baseline of another checkout, such as one from `git worktree add`.
seconds:  how late it answers when it is given a time limit.
samples:  the time that sample_game takes, and how often it gives up.
"""

import argparse
import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import fmean, median, stdev

sys.path.insert(0, str(Path(__file__).parents[1]))  # for the modules shared with the tests

from players import BASELINE, baseline_of, interval
from tqdm import tqdm

import duels
import pinochle_rules as pr
from pinochle_rules import bots
from pinochle_rules import two_handed as th


def states(seed):
    yield (game := th.deal(th.new_game(), seed=seed))
    while (seat := game.turn) is not None:
        yield (game := th.apply(game, seat, th.choose_action(th.view_for(game, seat), seed)))


def print_lead(ours, theirs, args):
    print(interval(bots.match(ours, theirs, th.CLASSIC, deals=args.seeds, seed=args.first_seed)))


def some_states(args):
    for seed in tqdm(range(args.first_seed, args.first_seed + args.seeds), leave=False):
        for game in [*states(seed)][seed % 6 :: 6]:
            yield seed, game


def baseline(args, figures):
    print_lead(BASELINE, partial(duels.random_cards, seed=0), args)


def release(args, figures):
    print_lead(BASELINE, partial(baseline_of, args.checkout), args)


def effort(args, figures):
    def stronger(view):
        started, action = time.process_time(), th.choose_action(view, 0, effort=args.effort)
        figures["ms a decision"].append(1000 * (time.process_time() - started))
        return action

    print_lead(stronger, BASELINE, args)


def seconds(args, figures):
    for seed, game in some_states(args):
        if game.turn is None:
            continue
        for think in (th.choose_action, th.advise):
            view, started = th.view_for(game, game.turn), time.perf_counter()
            think(view, seed, effort=1000, seconds=args.seconds)
            if (late := time.perf_counter() - started - args.seconds) > 0:
                figures["ms late"].append(1000 * late)


def samples(args, figures):
    for seed, game in some_states(args):
        view, started = th.view_for(game, (0, 1, None)[game.step % 5 % 3]), time.process_time()
        try:
            th.sample_game(view, seed)
            figures["% given up"].append(0)
        except pr.InvalidInput:
            figures["% given up"].append(100)
        figures["ms a game"].append(1000 * (time.process_time() - started))


MATCHES = {match.__name__: match for match in (baseline, effort, release, seconds, samples)}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("match", choices=MATCHES)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--effort", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--checkout", type=Path, help="the other player's, for the release match")
    args = parser.parse_args()
    if args.seeds < 2:
        parser.error("an interval takes at least 2 seeds")
    if args.match == "release" and not (args.checkout and (args.checkout / "src").is_dir()):
        parser.error("--checkout must be a folder that has another version's src")

    figures = defaultdict(list)
    MATCHES[args.match](args, figures)
    for name, values in figures.items():
        give_or_take = 1.96 * stdev(values) / len(values) ** 0.5
        spread = f"median {median(values):.1f}, most {max(values):.1f}, of {len(values):,}"
        print(f"{fmean(values):.1f} ± {give_or_take:.1f} {name} ({spread})")


if __name__ == "__main__":
    main()
