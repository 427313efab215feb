"""Measure the two-handed player: uv run --group bench tests/benchmarks/two_handed_player.py MATCH

baseline: its lead over a player who melds as well as it does, but plays random cards.
effort:   the lead that effort gives it over the baseline, and the time that it takes.
seconds:  how late it answers when it is given a time limit.
samples:  the time that sample_game takes, and how often it gives up.

In a match, each seed's cards are played once from each seat, so that their luck cancels.
"""

import argparse
import random
import time
from collections import defaultdict
from statistics import fmean, median, stdev

from tqdm import tqdm

import pinochle_rules as pr
from pinochle_rules import two_handed as th


def random_cards(view, seed):
    if view.phase is pr.Phase.MELD:
        return th.choose_action(view, seed)
    plays = [each for each in view.legal_actions if isinstance(each, pr.Play)]
    return random.Random(f"{seed} {view.step}").choice(plays)


def states(seed, players=(th.choose_action,) * 2):
    yield (game := th.deal(th.new_game(), seed=seed))
    while (seat := game.turn) is not None:
        yield (game := th.apply(game, seat, players[seat](th.view_for(game, seat), seed)))


def lead(seed, challenger, other):
    first, second = (
        [*states(seed, players)][-1].scores
        for players in [(challenger, other), (other, challenger)]
    )
    return (first[0] - first[1] + second[1] - second[0]) / 2


def baseline(seed, args, figures):
    figures["lead in score"].append(lead(seed, th.choose_action, random_cards))


def effort(seed, args, figures):
    def stronger(view, seed):
        started, action = time.process_time(), th.choose_action(view, seed, effort=args.effort)
        figures["ms a decision"].append(1000 * (time.process_time() - started))
        return action

    figures["lead in score"].append(lead(seed, stronger, th.choose_action))


def seconds(seed, args, figures):
    for game in [*states(seed)][seed % 6 : -1 : 6]:
        for think in (th.choose_action, th.advise):
            view, started = th.view_for(game, game.turn), time.perf_counter()
            think(view, seed, effort=1000, seconds=args.seconds)
            if (late := time.perf_counter() - started - args.seconds) > 0:
                figures["ms late"].append(1000 * late)


def samples(seed, args, figures):
    for game in [*states(seed)][seed % 6 :: 6]:
        view, started = th.view_for(game, (0, 1, None)[game.step % 5 % 3]), time.process_time()
        try:
            th.sample_game(view, seed)
            figures["% given up"].append(0)
        except pr.InvalidInput:
            figures["% given up"].append(100)
        figures["ms a game"].append(1000 * (time.process_time() - started))


MATCHES = {match.__name__: match for match in (baseline, effort, seconds, samples)}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("match", choices=MATCHES)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--effort", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.1)
    args = parser.parse_args()
    if args.seeds < 2:
        parser.error("an interval takes at least 2 seeds")

    figures = defaultdict(list)
    for seed in tqdm(range(args.first_seed, args.first_seed + args.seeds), leave=False):
        MATCHES[args.match](seed, args, figures)
    for name, values in figures.items():
        give_or_take = 1.96 * stdev(values) / len(values) ** 0.5
        spread = f"median {median(values):.1f}, most {max(values):.1f}, of {len(values):,}"
        print(f"{fmean(values):.1f} ± {give_or_take:.1f} {name} ({spread})")


if __name__ == "__main__":
    main()
