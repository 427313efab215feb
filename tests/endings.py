"""Every deal that fits a view of an ending, found by brute force, for tests and benchmarks."""

from collections import Counter
from itertools import combinations
from math import factorial, prod

import pinochle_rules as pr
from pinochle_rules import bots
from support import first_deals_actions, states


def ending(rules, seed, cards_left):
    """Return a game, with no exchange, in which each seat has this many cards left, or None."""
    return next(
        (g for g in states(rules, seed) if {len(hand) for hand in g.hands} == {cards_left}), None
    )


def _splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for first in dict.fromkeys(combinations(cards, sizes[0])):
        for rest in _splits(cards - first, sizes[1:]):
            yield (pr.Hand(first), *rest)


def exact_odds(game, seat):
    """Return the chance of each set of hands, if all deals of the physical cards were as likely."""
    view, start = pr.view_for(game, seat), pr.rewind(game, 0)
    actions = first_deals_actions(game)
    spent = [dealt - held for dealt, held in zip(pr.rewind(game, 1).hands, game.hands, strict=True)]
    others = [hand for holder, hand in enumerate(game.hands) if holder != seat]
    weights = {}
    for split in _splits(sum(others, pr.Hand()), [len(hand) for hand in others]):
        held = (*split[:seat], view.hand, *split[seat:])
        dealt = [now + gone for now, gone in zip(held, spent, strict=True)]
        twin = pr.deal(start, hands=dealt)
        try:
            for action in actions:
                twin = pr.apply(twin, twin.turn, action)
        except pr.IllegalAction:
            continue
        if pr.view_for(twin, seat) == view:
            weights[held] = 1 / prod(factorial(n) for hand in dealt for n in Counter(hand).values())
    return {held: weight / sum(weights.values()) for held, weight in weights.items()}


def sampled(game, seat, count):
    view = pr.view_for(game, seat)
    return Counter(bots.sample_game(view, seed).hands for seed in range(count))


def distance(counts, odds):
    """Return the total variation distance between what was drawn and the exact odds."""
    return (
        sum(abs(counts[held] / counts.total() - odds.get(held, 0)) for held in {*counts, *odds}) / 2
    )
