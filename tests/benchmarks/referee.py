"""Measure the referee through its pipes, as a server would: uv run tests/benchmarks/referee.py

Every workload runs once a round, so that a busy spell slows all alike. A time is the CPU time of
both processes for one round trip, which takes Linux to read. Times and ratios are medians over the
rounds.
"""

import argparse
import json
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path
from statistics import median

from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import bots, protocol

ENDLESS = evolve(pr.BIG_MIKE, winning_score=10**9)
HOUSE = {"extends": "big-mike", "must_head": "trump", "meld_table": {"run": [16, 150, 225, 300]}}
OPEN_GAMES = 10_000


def bot_deal(game):
    """Return the game once bots have played its next deal, and their moves."""
    game, moves = pr.deal(game, seed=0), []
    while (seat := game.turn) is not None:
        action = bots.choose_action(pr.view_for(game, seat), 0)
        moves.append({"seat": seat, "action": str(action), "step": game.step})
        game = pr.apply(game, seat, action)
    return game, moves


def before_deal(number):
    """Return a game that waits for this deal, which is to have the same cards and dealer as any."""
    game = pr.new_game(ENDLESS, dealer=(1 - number) % 4)
    for _ in range(number - 1):
        game, _ = bot_deal(game)
    return game


class Referee:
    def __init__(self, process):
        self.process = process

    def exchange(self, line):
        self.process.stdin.write(line)
        self.process.stdin.flush()
        return self.process.stdout.readline()

    def ask(self, op, **arguments):
        return json.loads(self.exchange(as_line({"op": op, **arguments})))["result"]

    def cpu_seconds(self):
        nanoseconds = Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]
        return time.process_time() + int(nanoseconds) / 1e9

    def seconds_each(self, requests):
        lines = [*map(as_line, requests)]
        start = self.cpu_seconds()
        replies = [*map(self.exchange, lines)]
        elapsed = self.cpu_seconds() - start
        assert all(json.loads(reply)["result"].get("legal", True) for reply in replies)
        return elapsed / len(lines)


def as_line(request):
    return json.dumps(request).encode() + b"\n"


def workloads(referee):
    """Return, by name, functions that each set up and give the requests to be timed."""
    deck = " ".join(map(str, pr.shuffled_deck(0, ENDLESS)))
    _, moves = bot_deal(pr.new_game(ENDLESS))

    def team(rules):
        return lambda: [{"op": "team", "seat": 1, "rules": rules}] * len(moves)

    def acts(number):
        waiting = before_deal(number)
        record = pr.dumps(waiting)

        def requests():
            game = referee.ask("game.load", record=record)["game"]
            referee.ask("game.deal", game=game, deck=deck)
            act = {"op": "game.act", "game": game}
            return [act | move | {"step": waiting.step + move["step"]} for move in moves]

        return requests

    return {
        "team, with a preset's name": team("big-mike"),
        "team, with two house rules": team(HOUSE),
        "team, with every option written out": team(pr.to_data(ENDLESS)),
        "game.act in deal 1": acts(1),
        "game.act in deal 100": acts(100),
    }


def report_times(rounds):
    command = [sys.executable, "-m", "pinochle_rules", "referee"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        referee = Referee(process)
        work = workloads(referee)
        times = {name: [] for name in work}
        for _ in range(rounds):
            for name, requests in {name: set_up() for name, set_up in work.items()}.items():
                times[name].append(referee.seconds_each(requests))

    def ratio(name, other):
        return median(a / b for a, b in zip(times[name], times[other], strict=True))

    plain, *_, first, hundredth = times
    for name, each in times.items():
        print(f"{name:38}{median(each) * 1e6:6.0f} µs {ratio(name, plain):6.2f} times the first")
    print(f"Deal 100 against deal 1: {ratio(hundredth, first):.2f}")


def report_memory():
    referee = protocol.Referee()
    tracemalloc.start()
    for seed in range(OPEN_GAMES):
        game = referee.answer({"op": "game.new", "rules": "big-mike"})["result"]
        referee.answer({"op": "game.deal", **game, "seed": seed})
    print(f"{OPEN_GAMES:,} open games, just dealt: {megabytes():.1f} MB")
    tracemalloc.stop()

    # Tracing is slow, so fewer games stand for the rest.
    for deals, count in [(1, 1000), (10, 100)]:
        record = pr.dumps(before_deal(deals + 1))
        tracemalloc.start()
        for _ in range(count):
            referee.answer({"op": "game.load", "record": record})
        scaled = megabytes() * OPEN_GAMES / count
        print(f"After deal {deals}, scaled from {count:,} games: {scaled:.0f} MB")
        tracemalloc.stop()


def megabytes():
    return tracemalloc.get_traced_memory()[0] / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=101)
    report_times(parser.parse_args().rounds)
    report_memory()
