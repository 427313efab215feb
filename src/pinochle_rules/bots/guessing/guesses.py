"""Guess after guess at the hidden cards, with no game built round them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pinochle_rules.bots.guessing.evidence import evidence_in
from pinochle_rules.bots.guessing.layout import lay_out
from pinochle_rules.bots.guessing.solving import solve
from pinochle_rules.cards.packed import Packed, remove_all
from pinochle_rules.common.shuffle import Seed, seed_key
from pinochle_rules.game.views import View


class Guess(NamedTuple):
    """One way that the cards may lie."""

    held: tuple[Packed, ...]
    """Each seat's cards now."""
    aside: Packed
    """The cards in no hand: the kitty until it is taken, and later the buried cards."""
    meld: tuple[int, ...]
    """Each seat's meld total, shown or hidden, or ``()`` until it is counted."""


def guesses(view: View, seed: Seed) -> Iterator[Guess]:
    """Yield independent guesses without end, for a view in which the cards have been dealt.

    They are drawn as ``sample_game`` draws them. It raises InvalidInput if no cards fit, but does
    not check the rest of the view.
    """
    rng = Random(seed_key(seed))
    puzzle, played, _, hidden = evidence_in(view)
    layout = lay_out(puzzle)
    meld = tuple([each.total for each in view.melds])
    while True:
        hands = solve(layout, rng)
        if hidden:
            meld = tuple([each.total for each in hidden.melds(hands)])
        yield Guess(tuple(map(remove_all, hands, played)), sum(hands[len(played) :]), meld)
