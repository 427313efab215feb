"""Time the solver and the odds: uv run --group bench tests/benchmarks/analysis.py

Times are CPU time. Each ending is set against a run of rlcard's bridge made just before it, so that
a busy spell slows both alike.
"""

import argparse
import random
import re
import time
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import peers
from attrs import evolve
from speed import microseconds, mid_deal

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, analysis

RICH = evolve(pr.YACHT_CLUB, meld_table=evolve(pr.YACHT_CLUB.meld_table, dix=1))
LARGE_HANDS = {
    "three players, 80 cards": evolve(RICH, players=3, teams=3, kitty=2),
    "four players, 120 cards": evolve(RICH, copies=6),
    "three players, 96 cards": evolve(RICH, players=3, teams=3, nines=True),
    "three players, 120 cards": evolve(RICH, players=3, teams=3, copies=6),
    "four players, 144 cards": evolve(RICH, copies=6, nines=True),
    "three players, 144 cards": evolve(RICH, players=3, teams=3, copies=6, nines=True),
}


def seconds(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def dealt(rng, size, rules=BIG_MIKE):
    cards = rng.sample([*rules.deck], size * rules.players)
    hands = [pr.Hand(cards[seat :: rules.players]) for seat in range(rules.players)]
    return hands, (), 0, rng.choice(list(pr.Suit)), rules


def played(rng, size):
    game = mid_deal(rng, 0)
    while game.phase is not pr.Phase.PLAY or game.trick or len(game.hands[0]) > size:
        if game.turn is None:
            return played(rng, size)
        game = pr.apply(game, game.turn, rng.choice(pr.legal_actions(game, game.turn)))
    return game.hands, (), game.leader, game.trump, BIG_MIKE


def solves(ending):
    with suppress(pr.InvalidInput):
        return bool(analysis.solve(*ending))
    return False


def time_endings(count):
    print("Every lead of a Big Mike ending: median ms, in rlcard actions, slowest ms, refused")
    for make in (played, dealt):
        for size in (4, 6, 8, 10):
            rng, times, ratios, refused = random.Random(size), [], [], 0
            for _ in range(count if size < 10 else count // 5):
                ending, unit = make(rng, size), microseconds(peers.rlcard_bridge(rng))
                started = time.process_time()
                refused += not solves(ending)
                times.append(1000 * (time.process_time() - started))
                ratios.append(1000 * times[-1] / unit)
            figures = f"{median(times):9.1f}{median(ratios):9.0f}{max(times):9.0f}"
            print(f"{make.__name__:7}{size:3} cards{figures}  {refused} of {len(times)}")


def peak_megabytes():
    """Ask Linux. getrusage would give the parent's peak, which is higher."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def give_up(rules):
    """Return the time to refuse a whole deal, and the memory that it takes."""
    before = peak_megabytes()
    ending = dealt(random.Random(0), (len(rules.deck) - rules.kitty) // rules.players, rules)
    taken = seconds(partial(solves, ending))
    return taken, peak_megabytes() - before


def time_refusals():
    for name in ("big-mike", "three-handed", "six-handed"):
        with get_context("spawn").Pool(1) as pool:
            taken, grown = pool.apply(give_up, [pr.PRESETS[name]])
        print(f"A whole {name} deal: {taken:.1f} s, {grown:.0f} MB")


def odds_time(rules, trump):
    started, mark = time.process_time(), " "
    try:
        analysis.meld_odds(rules, trump)
    except pr.InvalidInput:
        mark = "*"
    return f"{time.process_time() - started:6.2f}{mark}"


def time_odds():
    print("meld_odds in seconds: no trump, spades, best (* to refuse)")
    for name, rules in {**pr.PRESETS, **LARGE_HANDS}.items():
        print(f"{name:26}", *(odds_time(rules, trump) for trump in (None, pr.Suit.SPADES, "best")))
    print(f"Peak memory: {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=101, help="how many of each size")
    time_endings(parser.parse_args().endings)
    time_refusals()
    time_odds()
