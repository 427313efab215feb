"""Short ways to set up positions and to play games, for every test."""

import json
import random
from contextlib import contextmanager

import pytest
from attrs import evolve

import pinochle_rules as pr

S, H, D, C = pr.Suit
CARDS = tuple(pr.Card(rank, suit) for suit in pr.Suit for rank in pr.Rank)
hand = pr.Hand.parse
cards = pr.parse_cards
card = pr.Card.parse
PASSES = ("pass", "pass", "pass")

FIRST_PRESETS = {
    name: pr.PRESETS[name] for name in ("yacht-club", "big-mike", "twenty-twenty", "single-deck")
}
"""The four-handed presets that the core cases, and the tables of figures in tests, are for."""

every_preset = pytest.mark.parametrize("rules", FIRST_PRESETS.values(), ids=FIRST_PRESETS)


def text(items):
    return " ".join(map(str, items))


@contextmanager
def invalid(message):
    """Expect InvalidInput with just this message."""
    with pytest.raises(pr.InvalidInput) as caught:
        yield
    assert str(caught.value) == message


def hands_with(rules, *starts, kitty=""):
    """Return hands that hold the given cards, topped up in turn from the sorted deck."""
    hands = [hand(start) for start in (*starts, *[""] * rules.players)[: rules.players]]
    size = (len(rules.deck) - rules.kitty) // rules.players
    spare = [*rules.deck - sum(hands, hand(kitty))]
    while any(len(held) < size for held in hands):
        hands = [held + [spare.pop(0)] if len(held) < size else held for held in hands]
    return tuple(hands)


def dealt(rules, *starts, dealer=0, kitty="", **start):
    """Deal these cards. With none given, each double-deck seat holds one of every card."""
    game = pr.new_game(rules, dealer=dealer, **start)
    return pr.deal(game, hands=hands_with(rules, *starts, kitty=kitty))


def act(game, *actions):
    for action in actions:
        game = pr.apply(game, game.turn, pr.parse_action(action))
    return game


def random_action(game, rng):
    """Choose at random, but bid low and seldom concede, so that deals get played."""
    if game.phase is pr.Phase.BURY:  # there can be too many ways to list
        held = rng.sample([*game.hands[game.turn]], len(game.hands[game.turn]))
        if game.rules.bury_trumps == "never":
            held.sort(key=lambda each: each.suit is game.trump)
        return pr.Bury(held[: game.rules.kitty])
    if game.phase is pr.Phase.MELD and rng.random() < 0.5:  # most choices are not listed
        return pr.Declare(each for each in game.hands[game.turn] if rng.random() < 0.8)
    actions = pr.legal_actions(game, game.turn)
    if game.phase is pr.Phase.AUCTION:
        passes = [pr.Pass()] * 3 * (pr.Pass() in actions)
        return rng.choice(
            [*actions[:3], *passes, *[a for a in actions[3:][-1:] if a == pr.Misdeal()]]
        )
    return rng.choice(actions)


def states(rules, seed, deals=1):
    """Yield every state of a game of random moves, from the new game on."""
    rng = random.Random(seed)
    game = pr.new_game(rules, dealer=rng.randrange(rules.players))
    yield game
    while game.result is None and game.deals_played < deals and game.throw_ins < 5 * deals:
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


def priced(rules, **rows):
    """Return the rules with these rows of the meld table changed."""
    return evolve(rules, meld_table=evolve(rules.meld_table, **rows))


def refusal(game, action):
    """Return the code, clause and words with which the seat to act is refused an action."""
    violation = pr.why_illegal(game, game.turn, pr.parse_action(action))
    return violation and (violation.code, violation.rule, violation.message)


def offered(game):
    return [*map(str, pr.legal_actions(game, game.turn))]
