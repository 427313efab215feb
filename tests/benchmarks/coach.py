"""How often the coach of ``replay --review`` is wrong, either way.

    uv run python tests/benchmarks/coach.py [accusations|blunders] [PRESET] [COUNT]

Accusations: one seat plays each seeded deal at effort 20 against the baseline, and is reviewed.
Blunders: in the baseline's seeded deals, with at most five tricks left, the first card is planted
that takes 3 counters fewer than the best when the ending is solved with every hand open.
"""

import argparse
from itertools import count, islice
from math import sqrt
from statistics import fmean
from time import process_time

import pinochle_rules as pr
from pinochle_rules import analysis, bots
from pinochle_rules.cli.coach import Choice, choices_in, mistake_in

TRICKS_SOLVED, COUNTERS, GUESSES = 5, 3, 10


def states(rules, seed, thinker=None):
    """Yield each state of one deal. The *thinker* plays at effort 20, and the rest at none."""
    yield (game := pr.deal(pr.new_game(rules, dealer=seed % rules.players), seed=seed))
    while (seat := game.turn) is not None:
        action = bots.choose_action(pr.view_for(game, seat), seed, effort=20 * (seat == thinker))
        yield (game := pr.apply(game, seat, action))


def share(hits, total):
    """Give a proportion with its 95% Wilson interval."""
    middle, width = hits + 1.92, 1.96 * sqrt(hits * (total - hits) / max(total, 1) + 0.96)
    low, high = (max(middle + sign * width, 0) / (total + 3.84) for sign in (-1, 1))
    return f"{hits} of {total} ({hits / max(total, 1):.1%}; 95% interval {low:.1%} to {high:.1%})"


def accusations(rules, deals):
    accused, times = [], []
    for seed in range(deals):
        *_, game = states(rules, seed, thinker=0)
        began = process_time()
        accused += [bool(mistake_in(choice)) for choice in choices_in(game, [0])]
        times += [process_time() - began] * bool(game.tricks)
    print(f"accused in {share(sum(accused), len(accused))} of the choices of {deals} deals")
    print(f"  CPU seconds to review a played deal: mean {fmean(times):.1f}, most {max(times):.1f}")


def losses(game):
    """Return what each legal card gives up, in counters, with every hand open."""
    leader = (game.turn - len(game.trick)) % game.rules.players
    worth = analysis.solve(game.hands, game.trick, leader, game.trump, game.rules)
    return {c: (max(worth.values()) - n) / max(game.rules.card_points) for c, n in worth.items()}


def planted(rules, seed):
    for game in states(rules, seed):
        if game.phase is pr.Phase.PLAY and len(game.hands[game.turn]) <= TRICKS_SOLVED:
            for card, loss in losses(game).items():
                if loss >= COUNTERS:
                    return pr.view_for(game, game.turn), card
    return None


def blunders(rules, wanted):
    """A loss may hang on cards that the seat cannot see, so it is solved in guessed deals too."""
    caught, plain = [], []
    for view, card in islice(filter(None, (planted(rules, seed) for seed in count())), wanted):
        caught.append(bool(mistake_in(Choice(view, pr.Play(card)))))
        guessed = [losses(bots.sample_game(view, guess)) for guess in range(GUESSES)]
        means = {each: fmean(loss[each] for loss in guessed) for each in guessed[0]}
        if means[card] - min(means.values()) >= COUNTERS - 1:
            plain.append(caught[-1])
    print(f"blunders caught: {share(sum(caught), len(caught))}")
    print(
        f"  of those that also average 2 counters in guessed deals: {share(sum(plain), len(plain))}"
    )


MEASURES = {"accusations": (accusations, 30), "blunders": (blunders, 80)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", nargs="?", choices=MEASURES)
    parser.add_argument("preset", nargs="?", choices=pr.ALL_PRESETS)
    parser.add_argument("count", nargs="?", type=int)
    args = parser.parse_args()
    for preset in [args.preset] if args.preset else ["big-mike", "single-deck"]:
        for name in [args.measure] if args.measure else MEASURES:
            measure, usual_count = MEASURES[name]
            print(f"{preset}: ", end="", flush=True)
            measure(pr.ALL_PRESETS[preset], args.count or usual_count)
