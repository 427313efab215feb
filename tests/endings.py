"""Every deal that fits a view of an ending, found by brute force, for tests and benchmarks."""

from collections import Counter
from itertools import combinations, islice
from math import comb, factorial, prod

import pinochle_rules as pr
from pinochle_rules.auction.player.sampler.guessing import guesses
from pinochle_rules.cards.hand import unpack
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
    """Return the chance of each set of hands, if all deals of the physical cards were as likely.

    Cards that the seat did not see buried are taken to have been picked at random.
    """
    view, declarer = pr.view_for(game, seat), game.auction.declarer
    actions, kitty, buried = first_deals_actions(game), pr.Hand(game.kitty), pr.Hand(game.buried)
    whole = [*pr.rewind(game, 1).hands]
    whole[declarer] = whole[declarer] + kitty - buried
    spent = [cards - held for cards, held in zip(whole, game.hands, strict=True)]
    piles = [*game.hands, buried]
    hidden = [n for n in range(len(piles)) if n != seat and (n < len(whole) or seat != declarer)]
    weights, unfit = Counter(), set()
    for split in _splits(
        sum([piles[n] for n in hidden], pr.Hand()), [len(piles[n]) for n in hidden]
    ):
        *held, buried = [
            dict(zip(hidden, split, strict=True)).get(*pile) for pile in enumerate(piles)
        ]
        dealt = [now + gone for now, gone in zip(held, spent, strict=True)]
        declarers = dealt[declarer] + buried
        if any(each in unfit for each in enumerate(held)):
            continue
        try:
            dealt[declarer] = declarers - kitty
            twin = pr.deal(pr.rewind(game, 0), hands=dealt)
            for action in actions:
                twin = pr.apply(
                    twin, twin.turn, pr.Bury(buried) if type(action) is pr.Bury else action
                )
        except pr.IllegalAction:
            if twin.phase is pr.Phase.PLAY:  # no other seat's cards could make that play legal
                unfit.add((twin.turn, held[twin.turn]))
            continue
        except pr.InvalidInput:  # the declarer lacks the kitty
            continue
        if pr.view_for(twin, seat) == view:
            ways_to_bury = prod(
                comb(declarers.count(card), n) for card, n in Counter(buried).items()
            )
            alike = prod(factorial(n) for hand in dealt for n in Counter(hand).values())
            weights[tuple(held)] += ways_to_bury / alike
    return {held: weight / weights.total() for held, weight in weights.items()}


def sampled(game, seat, count):
    drawn = islice(guesses(pr.view_for(game, seat), 0), count)
    return Counter(tuple(map(unpack, guess)) for guess in drawn)


def distance(counts, odds):
    """Return the total variation distance between what was drawn and the exact odds."""
    return (
        sum(abs(counts[held] / counts.total() - odds.get(held, 0)) for held in {*counts, *odds}) / 2
    )
