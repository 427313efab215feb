"""Two games that differ only in what a seat cannot know must look the same to it."""

import random

from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules import two_handed as th
from pinochle_rules.engine.history import entries_of
from strategies import seeds
from support import CARDS, hand
from two_handed_support import OUT, states, two_handed_rules

CANDIDATES = [
    th.Dix(),
    OUT,
    pr.Declare(hand("QS JD")),
    pr.Declare(hand("KH QH")),
    *map(pr.Play, CARDS),
]
differed = set()


def everything_told(game, seat):
    view, answers = th.view_for(game, seat), [th.why_illegal(game, seat, a) for a in CANDIDATES]
    return view, str(view), th.events_for(game, seat), answers, repr(game), str(game)


def unseen_places(game, viewer):
    """Return the places in the deck of the cards that the viewer did not get, and was not shown."""
    places = [n for n in range(24) if (game.dealer + 1 + n // 4) % 2 != viewer]
    drawn = [event for event in th.events_for(game, None) if event.kind == "card_drawn"]
    others = [n for n, event in enumerate(drawn[:22], 25) if event.seat != viewer]
    return places + others + [*range(25 + len(drawn), 48)]


def twin_of(game, viewer, rng):
    """Swap two unseen cards and replay. Return None unless every action is still legal."""
    (entry,) = entries_of(game)
    deck, (one, other) = [*entry.opening.deck], rng.sample(unseen_places(game, viewer), 2)
    deck[one], deck[other] = deck[other], deck[one]
    twin = th.deal(th.rewind(game, 0), deck=deck)
    try:
        for action in entry.actions:
            twin = th.apply(twin, twin.turn, action)
    except pr.IllegalAction:
        return None
    # Which copy a meld lays down is seen, and can depend on whether another is concealed.
    return twin if twin.tabled == game.tabled else None


@given(two_handed_rules, seeds)
@settings(max_examples=25)
def twins_look_alike(rules, seed):
    rng, games = random.Random(seed), list(states(rules, seed))
    viewer = rng.choice([None, 0, 1])
    for game in [games[0], *rng.sample(games[:-1], 6)]:
        if twin := next(filter(None, (twin_of(game, viewer, rng) for _ in range(6))), None):
            assert everything_told(twin, viewer) == everything_told(game, viewer)
            differed.update(n for n in ("stock", "hands") if getattr(twin, n) != getattr(game, n))


def test_hidden_cards_make_no_difference():
    twins_look_alike()
    assert differed == {"stock", "hands"}
