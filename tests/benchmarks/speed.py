"""Measure speed and size beside other engines: uv run --group bench tests/benchmarks/speed.py

Every workload runs once a round, on fresh random input, so that a busy spell slows all alike.
Times are CPU time. Each time, and each ratio, is the median over the rounds.
Setting up is never timed.
"""

import argparse
import gc
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import cache, partial
from importlib.metadata import version
from statistics import median

import peers
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, apply, bots, legal_actions

ENDLESS = evolve(BIG_MIKE, winning_score=10**9)


def play_out(game, choose):
    while (seat := game.turn) is not None:
        game = apply(game, seat, choose(legal_actions(game, seat)))
    return game


@cache
def long_game(deals):
    game, rng = pr.new_game(ENDLESS), random.Random(0)
    for _ in range(deals):
        game = play_out(pr.deal(game, seed=0), rng.choice)
    return game


def mid_deal(rng, steps):
    """Return a BIG_MIKE game with someone to act, this many random actions into its deal."""
    while True:
        game = pr.deal(pr.new_game(BIG_MIKE), seed=rng.getrandbits(64))
        while game.turn is not None and game.step <= steps:
            game = apply(game, game.turn, rng.choice(legal_actions(game, game.turn)))
        if game.turn is not None:
            return game


def actions(rng, earlier_deals=None):
    start = pr.new_game(BIG_MIKE) if earlier_deals is None else long_game(earlier_deals)
    games = [pr.deal(start, seed=rng.getrandbits(64)) for _ in range(50)]
    return lambda: sum(play_out(game, rng.choice).step - game.step for game in games)


def actions_with_dealing(rng):
    start, seeds = pr.new_game(BIG_MIKE), [rng.getrandbits(64) for _ in range(50)]
    return lambda: sum(play_out(pr.deal(start, seed=seed), rng.choice).step - 1 for seed in seeds)


def actions_at(rng, rules):
    """Time deals that are played out: bids stay low, and cards to part with are drawn at random."""
    start = pr.new_game(evolve(rules, set_if_unreachable=False, min_meld=0, concede="never"))
    games, choose = [pr.deal(start, seed=rng.getrandbits(64)) for _ in range(30)], rng.choice

    def work():
        count = 0
        for game in games:
            while (seat := game.turn) is not None and (phase := game.phase) is not pr.Phase.PLAY:
                if phase is pr.Phase.BURY:
                    action = pr.Bury(rng.sample([*game.hands[seat]], rules.kitty))
                elif phase is pr.Phase.EXCHANGE:
                    action = pr.Give(rng.sample([*game.hands[seat]], rules.pass_cards))
                else:
                    action = choose(legal_actions(game, seat)[:2])
                game = apply(game, seat, action)
            count += play_out(game, choose).step - 1
        return count

    return work


def two_handed_actions(rng):
    """Time random deals in which nobody declares out."""
    start = pr.two_handed.new_game(pr.two_handed.Rules(declare_out=False))
    games = [pr.two_handed.deal(start, seed=rng.getrandbits(64)) for _ in range(50)]
    return lambda: sum(play_out(game, rng.choice).step - 1 for game in games)


def turns(rng):
    """Return the game at each turn of two deals between baseline players."""
    games = []
    for _ in range(2):
        game = mid_deal(rng, 0)
        while (seat := game.turn) is not None:
            games.append(game)
            game = apply(game, seat, bots.choose_action(pr.view_for(game, seat), 0))
    return games


def view_for(rng):
    return calls(pr.view_for, [(game, game.turn) for game in turns(rng)])


def choose_action(rng):
    return calls(bots.choose_action, [(pr.view_for(game, game.turn), 0) for game in turns(rng)])


def calls(function, arguments):
    def work():
        for each in arguments:
            function(*each)
        return len(arguments)

    return work


def score_meld(rng, rules):
    hands = [
        hand
        for _ in range(250)
        for hand in pr.deal(pr.new_game(rules), seed=rng.getrandbits(64)).hands
    ]
    return calls(pr.score_meld, [(hand, rng.choice(list(pr.Suit)), rules) for hand in hands])


def legal_plays(rng):
    positions = []
    while len(positions) < 2000:
        game = mid_deal(rng, 0)
        while (seat := game.turn) is not None:
            if game.phase is pr.Phase.PLAY:
                positions.append((game.hands[seat], game.trick, game.trump, BIG_MIKE))
            game = apply(game, seat, rng.choice(legal_actions(game, seat)))
    return calls(pr.legal_plays, positions)


def loads(rng, deals):
    return calls(pr.loads, [(pr.dumps(long_game(deals)),)] * (100 // deals))


@cache
def long_auction(bids):
    game = pr.deal(pr.new_game(evolve(BIG_MIKE, min_bid=1, bid_steps=[(10_000, 1)])), seed=0)
    for amount in range(1, bids + 1):
        game = apply(game, game.turn, pr.Bid(amount))
    return pr.dumps(game)


def loads_auction(rng, bids):
    return calls(pr.loads, [(long_auction(bids),)])


# Each table, and the four-handed game with the nearest deck.
TABLES = {"three-handed": "single-deck", "six-handed": "twenty-twenty"}

WORKLOADS = {
    "rlcard bridge": peers.rlcard_bridge,
    "action": actions,
    "action, two-handed": two_handed_actions,
    "action, with the shuffle and deal": actions_with_dealing,
    "OpenSpiel hearts, child()": peers.openspiel_hearts,
    "python-chess": peers.python_chess,
    "score_meld, BIG_MIKE": partial(score_meld, rules=BIG_MIKE),
    "score_meld, YACHT_CLUB": partial(score_meld, rules=pr.YACHT_CLUB),
    "legal_plays": legal_plays,
    "view_for": view_for,
    "bots.choose_action": choose_action,
    "action in deal 1": partial(actions, earlier_deals=0),
    "action in deal 200": partial(actions, earlier_deals=199),
    "loads, 10 deals": partial(loads, deals=10),
    "loads, 100 deals": partial(loads, deals=100),
    "loads, 1,000 bids": partial(loads_auction, bids=1000),
    "loads, 10,000 bids": partial(loads_auction, bids=10_000),
    **{
        f"action, {name}": partial(actions_at, rules=pr.PRESETS[name])
        for name in (*TABLES, *TABLES.values())
    },
}


def microseconds(work):
    gc.collect()
    started = time.process_time()
    count = work()
    return (time.process_time() - started) / count * 1e6


def import_milliseconds(rounds):
    """Time each import in a new process, with its bytecode cached as an install leaves it."""
    code = "import time; t = time.process_time(); import {}; print(time.process_time() - t)"
    times = {"attrs": [], "pinochle_rules": []}
    with tempfile.TemporaryDirectory() as bytecode:
        env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(rounds + 1):
            for name, seen in times.items():
                printed = subprocess.check_output(
                    [sys.executable, "-c", code.format(name)], env=env
                )
                seen.append(float(printed) * 1000)
    return [median(seen[1:]) for seen in times.values()]


def live_kilobytes(rng):
    """Return the memory that is freed with each of many games, about ten tricks into a deal."""
    tracemalloc.start()
    games = [mid_deal(rng, 48) for _ in range(300)]
    gc.collect()
    held, count = tracemalloc.get_traced_memory()[0], len(games)
    del games
    gc.collect()
    freed = held - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return freed / count / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=101)
    rounds, rng = parser.parse_args().rounds, random.Random(1)

    times = {name: [] for name in WORKLOADS}
    for _ in range(rounds):
        for name, workload in WORKLOADS.items():
            times[name].append(microseconds(workload(rng)))

    def ratio(name, other="rlcard bridge"):
        return median(ours / theirs for ours, theirs in zip(times[name], times[other], strict=True))

    print(platform.python_implementation(), platform.python_version(), platform.machine(), end="; ")
    print(", ".join(f"{name} {version(name)}" for name in ("rlcard", "open-spiel", "chess")))
    print(f"{'':36}{'microseconds':>13}{'rlcard actions':>16}")
    for name, seen in times.items():
        print(f"{name:36}{median(seen):13.2f}{ratio(name):16.2f}")
    print(f"Actions at {1 / ratio('action'):.2f} times rlcard's rate")
    print(f"An action, two-handed: {ratio('action, two-handed', 'action'):.2f} times big-mike")
    print(f"Deal 200 against deal 1: {ratio('action in deal 200', 'action in deal 1'):.3f}")
    print(f"loads, 100 deals against 10: {ratio('loads, 100 deals', 'loads, 10 deals'):.1f}")
    print(
        f"loads, 10,000 bids against 1,000: {ratio('loads, 10,000 bids', 'loads, 1,000 bids'):.1f}"
    )
    for table, four in TABLES.items():
        against = [ratio(f"action, {table}", other) for other in (f"action, {four}", "action")]
        print(f"An action, {table}: {against[0]:.2f} times {four}, {against[1]:.2f} times big-mike")
    print(f"A live game, mid-deal: {live_kilobytes(rng):.1f} kB")
    theirs, ours = import_milliseconds(rounds)
    print(f"Import: {ours:.1f} ms against {theirs:.1f} for attrs: {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
