"""Tune the baseline's weights by self-play: uv run --group bench tests/benchmarks/tuning.py PART

CMA-ES varies one part of auction/player/weights.py, or some of its fields. In each generation
every candidate plays the same fresh deals, in duplicate and by quick playouts, against the weights
as they stand. It prints the result, to be copied in, and its lead in a real match on other deals.
"""

import argparse
import sys
from functools import cached_property, lru_cache, partial
from pathlib import Path
from statistics import fmean

sys.path.insert(0, str(Path(__file__).parents[1]))  # for the modules shared with the tests

import cma
from players import interval

import duels
import pinochle_rules as pr
from pinochle_rules import bots
from pinochle_rules.auction.player import bidding
from pinochle_rules.auction.player.baseline import usual_action
from pinochle_rules.auction.player.card_play import Tactics, cards_by_seat
from pinochle_rules.auction.player.forecast import Contract
from pinochle_rules.auction.player.playout import Playout
from pinochle_rules.auction.player.stakes import stakes_in_play
from pinochle_rules.auction.player.weights import TUNED, Weights
from pinochle_rules.auction.scoring import all_trick_points
from pinochle_rules.cards import packed
from pinochle_rules.cards.hand import pack

KEY = bytes(32)
FIRST_SEED = 10**6  # the seeds below it are for measuring, in bots.py
tactics_for = lru_cache(maxsize=4096)(Tactics)


class TacticsBySeat:
    """Stands in for a playout's one set of tactics."""

    def __init__(self, by_seat):
        self.by_seat = by_seat

    def lead(self, legal, seat, *rest):
        return self.by_seat[seat].lead(legal, seat, *rest)

    def follow(self, legal, seat, *rest):
        return self.by_seat[seat].follow(legal, seat, *rest)


class Remembered(Contract):
    """A contract that serves every candidate which differs only in its bars."""

    at = lru_cache(maxsize=4096)(Contract.at)
    made = classmethod(lru_cache(maxsize=1024)(lambda cls, *given: cls(*given)))


class RememberedContract:
    """Stands in for the class that bidding.py calls, and names in its annotations."""

    def __new__(cls, view, seat, declarer, weights):
        return Remembered.made(view, seat, declarer, weights._replace(bars=None))


class Position:
    """A game, and all that has been worked out from it. Most candidates act alike."""

    def __init__(self, game):
        self.game, self.seat = game, game.turn
        self.view = pr.view_for(game, game.turn)
        self.actions, self.after, self.playouts = {}, {}, {}

    def finish(self, by_seat, own, in_tricks):
        """Return the lead of the team *own*, once each seat has played on by its weights."""
        if self.seat is None:
            return 0 if in_tricks else duels.lead(self.game.scores, own)
        view, weights = self.view, by_seat[self.seat]
        case = weights._replace(playing=None, bars=view.phase is pr.Phase.AUCTION and weights.bars)
        if case not in self.actions:
            self.actions[case] = usual_action(view, self.seat, KEY, weights)
        if isinstance(action := self.actions[case], pr.Play):
            taken = self.play(tuple(each.playing for each in by_seat))
            if not in_tricks:
                return stakes_in_play(view, own).played(*taken, view.moon).points
            points = [*taken.counters]
            points[taken.last_trick_team] += view.rules.last_trick_points
            return duels.lead(points, own)
        if action not in self.after:
            self.after[action] = Position(pr.apply(self.game, self.seat, action))
        return self.after[action].finish(by_seat, own, in_tricks)

    @cached_property
    def playout(self):
        return Playout(self.view, self.seat)

    def play(self, by_seat):
        if by_seat not in self.playouts:
            view, seat, playout = self.view, self.seat, self.playout
            hands = [*map(pack, self.game.hands)]
            playout.tactics = TacticsBySeat(
                [tactics_for(view.trump, seat, view.rules, w) for w in by_seat]
            )
            legal = packed.mask(a.card for a in view.legal_actions if isinstance(a, pr.Play))
            leads = playout.tactics.lead(legal, seat, hands[seat], playout.unplayed, *self.recalled)
            self.playouts[by_seat] = playout.after(packed.distinct(leads)[0], hands)
        return self.playouts[by_seat]

    @cached_property
    def recalled(self):
        return cards_by_seat(self.view, self.seat)

    def lead_of(self, weights, in_tricks=False):
        """Return the mean lead of a team with these weights."""
        rules = self.game.rules
        seats, teams = range(rules.players), rules.teams
        return fmean(
            self.finish([weights if s % teams == own else TUNED for s in seats], own, in_tricks)
            for own in range(teams)
        )


def player(weights, view):
    return usual_action(view, view.seat, KEY, weights)


def flatten(part, prefix=""):
    """Return the numbers of nested named tuples, by dotted name."""
    if not isinstance(part, tuple):
        return {prefix[1:]: part}
    inner = (flatten(value, f"{prefix}.{name}") for name, value in part._asdict().items())
    return {name: value for each in inner for name, value in each.items()}


def changed(part, numbers, prefix=""):
    if not isinstance(part, tuple):
        return numbers.get(prefix[1:], part)
    return type(part)(*(changed(v, numbers, f"{prefix}.{k}") for k, v in part._asdict().items()))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="+", help=f"{', '.join(Weights._fields)}, or PART.FIELD")
    usual = ["yacht-club", "big-mike", "single-deck"]
    parser.add_argument("--rules", nargs="+", choices=pr.PRESETS, default=usual)
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--candidates", type=int, default=24, help="in a generation")
    parser.add_argument("--deals", type=int, default=200, help="of each preset, in a generation")
    parser.add_argument("--step", type=float, default=0.25, help="the first, as a part of a weight")
    parser.add_argument("--least", type=float, default=0.3, help="a smaller weight steps as this")
    args = parser.parse_args()
    start = {
        name: value
        for name, value in flatten(TUNED).items()
        if any(f"{name}.".startswith(f"{part}.") for part in args.parts)
    }
    if len(start) < 2 or args.deals < 1:
        parser.error("it takes at least two weights, and a deal")

    def numbers(steps):
        moved = zip(start.items(), map(float, steps), strict=True)
        return {
            name: round(was + step * max(abs(was), args.least), 2) for (name, was), step in moved
        }

    def deals(name, generation, count):
        first = FIRST_SEED + generation * args.deals
        seeds = range(first, first + count)
        return (Position(duels.first_deal(pr.PRESETS[name], seed)) for seed in seeds)

    bidding.Contract = RememberedContract
    # Leads are judged by trick points alone, which are far less noisy than the score.
    in_tricks = all(name.startswith("playing") for name in start)
    options = {"seed": 1, "verbose": -9, "popsize": args.candidates, "CMA_diagonal": True}
    search = cma.CMAEvolutionStrategy([0] * len(start), args.step, options)
    for generation in range(args.generations):
        asked = search.ask()
        candidates = [changed(TUNED, numbers(steps)) for steps in asked]
        leads = [
            [
                deal.lead_of(each, in_tricks) / all_trick_points(deal.game.rules)
                for each in candidates
            ]
            for name in args.rules
            for deal in deals(name, generation, args.deals)
        ]
        search.tell(asked, [-fmean(each) for each in zip(*leads, strict=True)])
        print(f"{generation + 1}: {numbers(search.mean)}", flush=True)

    best = changed(TUNED, numbers(search.mean))
    for name in args.rules:
        players = (partial(player, weights) for weights in (best, TUNED))
        match = bots.match(*players, pr.PRESETS[name], deals=5 * args.deals, seed="unseen")
        print(f"{name}: {interval(match)}")


if __name__ == "__main__":
    main()
