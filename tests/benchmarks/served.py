"""Time a server's whole move against an earlier commit: uv run tests/benchmarks/served.py

A move is ``apply``, each seat's events for that step as data, and the next seat's view as data.
The two versions take turns, each in a process of its own, on the same Big Mike deals.
Times are CPU time, and each figure is the median over the rounds.
"""

import argparse
import io
import json
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import defaultdict
from statistics import fmean, median

from attrs import evolve

import pinochle_rules as pr

DEALS = 10
SEATS = range(4)


def measure(seed):
    """Return microseconds for a move, and for one seat's latest events at several points."""
    rng, times = random.Random(seed), defaultdict(list)
    game = pr.new_game(evolve(pr.BIG_MIKE, winning_score=10**9))
    for _ in range(DEALS):
        game = pr.deal(game, seed=seed)
        while (seat := game.turn) is not None:
            action = rng.choice(pr.legal_actions(game, seat))
            started = time.process_time()
            game = pr.apply(game, seat, action)
            applied = time.process_time()
            news = [pr.events_for(game, each, since=game.step - 1) for each in SEATS]
            told = time.process_time()
            for events in news:
                pr.to_data(events)
            pr.to_data(pr.view_for(game, game.turn))
            times["a whole move"].append(time.process_time() - started)
            if game.trick:
                half = "first" if len(game.tricks) < 10 else "last"
                deals = "first" if game.deals_played < DEALS / 2 else "last"
                times[f"events, {half} ten tricks, {deals} five deals"].append((told - applied) / 4)
    return {name: fmean(seen) * 1e6 for name, seen in times.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default="ace4c2a", help="a commit (default: release 0.3.0)")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--measure", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure is not None:
        measure(-1)  # to fill the caches
        return print(json.dumps(measure(options.measure)))

    def run(seed, **env):
        command = [sys.executable, __file__, "--measure", str(seed)]
        return json.loads(subprocess.check_output(command, env=os.environ | env))

    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", options.against, "src"])
        tarfile.open(fileobj=io.BytesIO(archive)).extractall(old, filter="data")  # noqa: SIM115
        rounds = [(run(n, PYTHONPATH=f"{old}/src"), run(n)) for n in range(options.rounds)]
    print(f"{'microseconds':44}{options.against:>10}{'now':>10}{'times as fast':>15}")
    for name in rounds[0][0]:
        before, now = (median(pair[side][name] for pair in rounds) for side in (0, 1))
        gain = median(theirs[name] / ours[name] for theirs, ours in rounds)
        print(f"{name:44}{before:10.1f}{now:10.1f}{gain:15.1f}")
    return None


if __name__ == "__main__":
    main()
