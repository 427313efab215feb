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
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from statistics import fmean, stdev

sys.path.insert(0, str(Path(__file__).parents[1]))  # for the modules shared with the tests

from tqdm import tqdm

import duels
import pinochle_rules as pr
from pinochle_rules import bots


def baseline(rules, effort, seed):
    made = duels.free_bids_made(rules, seed)
    wins = duels.share_of_games(rules, seed, bots.choose_action, duels.random_cards)
    return {"% of free bids made": [100 * each for each in made], "% of games won": [100 * wins]}


def deals(rules, effort, seed):
    import peers  # only this match needs the other libraries

    seconds, yardsticks = [], []

    def stronger(view, seed):
        if len(seconds) % 100 == 0:  # often, so that a busy spell slows both alike
            work = peers.rlcard_bridge(random.Random(seed))
            started, actions = time.process_time(), work()
            yardsticks.append((time.process_time() - started) / actions)
        started, action = time.process_time(), bots.choose_action(view, seed, effort=effort)
        seconds.append(time.process_time() - started)
        return action

    in_tricks, in_score = duels.margins(duels.first_deal(rules, seed), seed, stronger)
    return {
        "lead in trick points": [in_tricks],
        "lead in score": [in_score],
        "ms a decision": [1000 * each for each in seconds],
        "rlcard actions a decision": [each / fmean(yardsticks) for each in seconds],
    }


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


@cache
def other_library(checkout):
    """Import another checkout's package and its bots, and then put our own back."""

    def unload():
        return {n: sys.modules.pop(n) for n in [*sys.modules] if n.startswith("pinochle_rules")}

    ours = unload()
    sys.path.insert(0, str(checkout / "src"))
    modules = import_module("pinochle_rules"), import_module("pinochle_rules.bots")
    del sys.path[0]
    unload()
    sys.modules.update(ours)
    return modules


def release(name, checkout, seed):
    """Each library keeps its own copy of the game, and they swap their actions as text."""
    rules, players = pr.PRESETS[name], [(pr, bots), other_library(checkout)]
    in_score = []
    for team in range(rules.teams):
        copies = [duels.first_deal(lib.PRESETS[name], seed, lib) for lib, _ in players]
        while (seat := copies[0].turn) is not None:
            library, player = players[theirs := pr.team_of(seat, rules) != team]
            said = str(player.choose_action(library.view_for(copies[theirs], seat), seed))
            copies = [
                lib.apply(game, seat, lib.parse_action(said))
                for (lib, _), game in zip(players, copies, strict=True)
            ]
        in_score.append(duels.lead(copies[0].scores, team))
    return {"lead in score": [fmean(in_score)]}


MATCHES = {match.__name__: match for match in (baseline, deals, cards, games, waste, release)}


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

    seeds = range(args.first_seed, args.first_seed + args.seeds)
    with ProcessPoolExecutor(args.workers) as pool:
        for name in args.rules:
            match = partial(MATCHES[args.match], pr.PRESETS[name], args.effort)
            if args.match == "release":
                match = partial(release, name, args.checkout)
            results = [*tqdm(pool.map(match, seeds), name, args.seeds, leave=False, disable=None)]
            for figure in results[0]:
                values = [value for result in results for value in result[figure]]
                give_or_take = 1.96 * stdev(values) / len(values) ** 0.5
                print(f"{name}: {fmean(values):.1f} ± {give_or_take:.1f} {figure}", flush=True)


if __name__ == "__main__":
    main()
