"""A coach, which sets each choice of cards against the best advice, from the view at the time.

The best of many noisy estimates looks better than it is. So the guessed deals that suggest a better
move play no part in saying what it is worth: that is measured afresh, and has to be clear.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import pinochle_rules as pr
from pinochle_rules import bots, two_handed

_FIRST_LOOK = 20
_CONFIRMATIONS = (20, 1.0), (150, 3.0)
"""Each effort at which the two moves are compared, and the standard errors that a cost must pass.

The first only saves time: it drops most suspicions cheaply.
"""


class Choice(NamedTuple):
    """What a seat did, and all that it knew as it chose."""

    view: pr.View | two_handed.View
    made: pr.Action


class Mistake(NamedTuple):
    choice: Choice
    better: bots.Advice
    cost: float
    """In the points of ``Advice``: the team's score for the deal, less the other teams' mean."""
    standard_error: float


def choices_in(game: pr.Game | two_handed.Game, seats: Collection[int]) -> Iterator[Choice]:
    """Yield each card that those seats played, unless forced, and what they gave or buried."""
    for seat in seats:
        for event in pr.events_for(game, seat):
            if (made := _own_action(event, seat)) is None:
                continue
            view = pr.view_for(pr.rewind(game, event.step - 1), seat)
            # Cards that were chosen in secret are told of again, as partner's turn delivers them.
            if view.turn == seat and len(_cards_to_play(view)) != 1:
                yield Choice(view, made)


def _own_action(event: pr.Event, seat: int) -> pr.Action | None:
    match event:
        case pr.CardPlayed() if event.seat == seat:
            return pr.Play(event.card)
        case pr.CardsChosen() | pr.CardsGiven() if event.seat == seat:
            return pr.Give(event.cards)
        case pr.CardsBuried() if event.seat == seat:
            return pr.Bury(event.cards)
    return None


def _cards_to_play(view: pr.View | two_handed.View) -> list[pr.Action]:
    return [action for action in view.legal_actions if isinstance(action, pr.Play)]


def mistake_in(choice: Choice) -> Mistake | None:
    """Return a better move, if one gains at least the points of a counter, clear of the noise."""
    view, made = choice
    among = _cards_to_play(view) or None
    suggested = bots.choose_action(view, f"look {view.step}", effort=_FIRST_LOOK, among=among)
    if suggested == made:
        return None
    for effort, errors in _CONFIRMATIONS:
        seed = f"confirm {view.step} {effort}"
        best, other = bots.advise(view, seed, effort=effort, among=[suggested, made])
        cost = best.points - other.points
        if best.action == made or cost <= errors * other.standard_error:
            return None
    if cost < max(view.rules.card_points):
        return None
    return Mistake(choice, best, cost, other.standard_error)
