"""Measure the sampler: uv run tests/benchmarks/sampler.py [speed] [endings] [openings]"""

import random
import sys
from collections import Counter
from itertools import islice, pairwise
from pathlib import Path
from statistics import mean, median, quantiles
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))  # for the modules shared with the tests

import pinochle_rules as pr
from endings import distance, ending, exact_odds, sampled
from pinochle_rules import bots
from pinochle_rules.auction.player.sampler.guessing import Evidence, guesses
from pinochle_rules.auction.player.sampler.puzzle import copies_in
from support import states

SAMPLES = 4000
ENDINGS = 12
OPENINGS = 4


def speed():
    print("Milliseconds, median and 99th percentile, at every turn of 10 random deals")
    for name, rules in pr.PRESETS.items():
        games = [game for seed in range(10) for game in states(rules, seed)]
        times = [_times(pr.view_for(game, game.turn)) for game in games if game.turn is not None]
        print(f"{name:17}", end="")
        for work, each in zip(["sample_game", "guess"], zip(*times), strict=True):  # noqa: B905
            print(f"{work} {median(each):.2f}, {quantiles(each, n=100)[-1]:.2f}", end="   ")
        print()


def _times(view):
    """Time sample_game once, and then guesses in a stream."""
    start = process_time()
    bots.sample_game(view, 0)
    sampled_at = process_time()
    for _ in islice(guesses(view, 0), 20):
        pass
    return (sampled_at - start) * 1000, (process_time() - sampled_at) * 1000 / 20


def endings():
    print(f"Total variation distance from exact odds: {ENDINGS} endings, {SAMPLES} guesses at each")
    kinds = [(name, cards) for name in ("yacht-club", "big-mike") for cards in (3, 4)]
    for name, cards_left in [*kinds, ("three-handed", 3)]:
        rules, rng = pr.PRESETS[name], random.Random(0)
        sizes, ours, perfect = [], [], []
        for seed in range(1000):
            game, seat = ending(rules, seed, cards_left), seed % rules.players
            if game and len(odds := exact_odds(game, seat)) >= 10:
                sizes.append(len(odds))
                ours.append(distance(sampled(game, seat, SAMPLES), odds))
                perfect.append(
                    distance(Counter(rng.choices([*odds], odds.values(), k=SAMPLES)), odds)
                )
                if len(sizes) == ENDINGS:
                    break
        print(
            f"{name:13} {cards_left} cards each, {min(sizes)} to {max(sizes)} deals fit: "
            f"mean {mean(ours):.3f}, worst {max(ours):.3f}; "
            f"exact draws: mean {mean(perfect):.3f}, worst {max(perfect):.3f}"
        )


def openings():
    print(f"The chance that a seat holds each copy: {OPENINGS} first leads, {SAMPLES} guesses each")
    for name in ("yacht-club", "big-mike"):
        games = (game for seed in range(99) for game in states(pr.PRESETS[name], seed))
        leads = (g for g in games if g.phase is pr.Phase.PLAY and not g.tricks and not g.trick)
        errors, by_chance, following, apart = [], [], [], []
        for game in islice(leads, OPENINGS):
            view, rng = pr.view_for(game, (game.turn + 1) % game.rules.players), random.Random(0)
            drawn = [*islice(guesses(view, 0), SAMPLES)]
            dealer = Evidence(view).dealer
            deals = [dealer.deal_once(rng) for _ in range(10 * SAMPLES)]
            truth = _chances((hands[: len(game.hands)], weight) for hands, weight in deals)
            ours = _chances((hands, 1) for hands in drawn)
            for copy, chance in truth.items():
                if chance < 0.9999:
                    errors.append(abs(ours.get(copy, 0) - chance))
                    hits = sum(rng.random() < chance for _ in range(SAMPLES))
                    by_chance.append(abs(hits / SAMPLES - chance))
            following += map(_cards_alike, pairwise(drawn))
            apart += map(_cards_alike, pairwise(rng.sample(drawn, SAMPLES)))
        print(
            f"{name:13} off by: mean {mean(errors):.4f}, worst {max(errors):.3f}; "
            f"exact draws: mean {mean(by_chance):.4f}, worst {max(by_chance):.3f}; "
            f"cards alike in successive guesses {mean(following):.2f}, in any two {mean(apart):.2f}"
        )


def _chances(weighted_hands):
    """Weighted deals give the true chances, however unevenly they were drawn."""
    held, total = Counter(), 0
    for hands, weight in weighted_hands:
        total += weight
        for seat, hand in enumerate(hands if weight else ()):
            for copy in copies_in(hand):
                held[seat, copy] += weight
    return {copy: weight / total for copy, weight in held.items()}


def _cards_alike(two_guesses):
    return sum((one & other).bit_count() for one, other in zip(*two_guesses, strict=True))


if __name__ == "__main__":
    for measure in (speed, endings, openings):
        if measure.__name__ in sys.argv or not sys.argv[1:]:
            measure()
