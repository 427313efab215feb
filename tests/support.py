"""Short ways to set up positions and to play games, for every test."""

import json
import random
from contextlib import contextmanager

import pytest

import pinochle_rules as pr

S, H, D, C = pr.Suit
CARDS = tuple(pr.Card(rank, suit) for suit in pr.Suit for rank in pr.Rank)
hand = pr.Hand.parse
cards = pr.parse_cards
card = pr.Card.parse
PASSES = ("pass", "pass", "pass")

every_preset = pytest.mark.parametrize("rules", pr.PRESETS.values(), ids=pr.PRESETS)


def text(items):
    return " ".join(map(str, items))


@contextmanager
def invalid(message):
    """Expect InvalidInput with just this message."""
    with pytest.raises(pr.InvalidInput) as caught:
        yield
    assert str(caught.value) == message


def hands_with(rules, *starts):
    """Return four hands that hold the given cards, topped up in turn from the sorted deck."""
    hands = [hand(start) for start in (*starts, "", "", "", "")[:4]]
    size = len(rules.deck) // 4
    seat = 0
    for spare in rules.deck - [held for start in hands for held in start]:
        while len(hands[seat % 4]) == size:
            seat += 1
        hands[seat % 4] += [spare]
        seat += 1
    return tuple(hands)


def dealt(rules, *starts, dealer=0, **start):
    """Deal these cards. With none given, each double-deck seat holds one of every card."""
    return pr.deal(pr.new_game(rules, dealer=dealer, **start), hands=hands_with(rules, *starts))


def act(game, *actions):
    for action in actions:
        game = pr.apply(game, game.turn, pr.parse_action(action))
    return game


def random_action(game, rng):
    """Choose at random, but bid low and seldom concede, so that deals get played."""
    actions = pr.legal_actions(game, game.turn)
    if game.phase is pr.Phase.AUCTION:
        return rng.choice([*actions[:3], pr.Pass(), pr.Pass(), pr.Pass()])
    return rng.choice(actions)


def states(rules, seed, deals=1):
    """Yield every state of a game of random moves, from the new game on."""
    rng = random.Random(seed)
    game = pr.new_game(rules, dealer=rng.randrange(4))
    yield game
    while game.result is None and game.deals_played < deals:
        yield (game := pr.deal(game, seed=seed))
        while game.turn is not None:
            yield (game := pr.apply(game, game.turn, random_action(game, rng)))


def played(rules, seed, deals=1):
    *_, last = states(rules, seed, deals)
    return last


def first_deals_actions(game):
    return [pr.parse_action(each) for each in json.loads(pr.dumps(game))["deals"][0]["actions"]]


def finish_deal(game):
    while game.turn is not None:
        game = pr.apply(game, game.turn, pr.legal_actions(game, game.turn)[0])
    return game


FOUR_SUITS = tuple(f"{suit}: " + "ATKQJ" * 4 for suit in "SHDC")
"""Each seat holds one whole suit."""

NO_MARRIAGE = "S: AAAA TTTT KKKK  H: AAAA TTTT"
"""Twenty cards with no queen, and no meld."""
