"""Deals that shuffling would never give, such as a suit to each hand, played at random."""

import random

import pinochle_rules as pr
from support import random_action

SORTINGS = [
    lambda card: card.suit,
    lambda card: card.rank,
    lambda card: card,
    lambda card: str(card.rank) in "KQ",
    lambda card: str(card.rank) in "KQJ",
    lambda card: (card.suit, str(card.rank) in "KQ"),
    lambda card: (card.suit, str(card.rank) == "9"),
    lambda card: (str(card.rank) == "K", str(card.rank) == "Q"),
]


def lopsided_hands(rules, rng):
    """Clump the deck one way or another, disturb it a little, and cut it into hands."""
    deck, clump, places = [*rules.deck], rng.choice(SORTINGS), {}
    rng.shuffle(deck)
    deck.sort(key=lambda card: places.setdefault(clump(card), rng.random()))
    for _ in range(rng.choice([0, 0, 1, 3, 8])):
        deck.insert(rng.randrange(len(deck)), deck.pop(rng.randrange(len(deck))))
    size = rules.hand_size
    hands = [pr.Hand(deck[seat * size :][:size]) for seat in range(rules.players)]
    return rng.sample(hands, len(hands))


def lopsided_states(rules, seed):
    rng = random.Random(seed)
    game = pr.new_game(rules, dealer=rng.randrange(rules.players))
    yield (game := pr.deal(game, hands=lopsided_hands(rules, rng)))
    while game.turn is not None:
        if game.phase is pr.Phase.EXCHANGE:  # there can be too many ways to list
            action = pr.Give(rng.sample([*game.hands[game.turn]], rules.pass_cards))
        else:
            action = random_action(game, rng)
        yield (game := pr.apply(game, game.turn, action))
