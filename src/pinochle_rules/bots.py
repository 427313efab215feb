"""Computer players' tools. Each works from a view or a hand, so none of them can cheat.

Those that take a view take either game's.
"""

from typing import overload

from pinochle_rules import two_handed
from pinochle_rules.auction import player as auction_player
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.player.sampler import replay
from pinochle_rules.auction.player.signals import meld_signal, meld_signalled
from pinochle_rules.auction.player.valuing import best_trump
from pinochle_rules.auction.view import View
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.shuffle import Seed
from pinochle_rules.search.advice import Advice

__all__ = [
    "Advice",
    "advise",
    "best_trump",
    "choose_action",
    "meld_signal",
    "meld_signalled",
    "sample_game",
]


def choose_action(
    view: View | two_handed.View, seed: Seed, *, effort: int = 0, seconds: float | None = None
) -> Action:
    """Choose a legal action for the seat whose view this is, which must be the seat to act.

    With no *effort* it goes by rules of thumb, at once. With more, up to 1,000, it tries its
    choices in that many guessed deals or more. A view, seed and effort always give one action.

    *seconds* can only cut that short: once they are up it takes its best so far, which depends on
    the machine. To think for as long as they allow, give ``effort=1000`` as well.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> choose_action(pr.view_for(game, game.turn), 0)
    Bid(amount=52)
    """
    if isinstance(view, two_handed.View):
        return two_handed.choose_action(view, seed, effort=effort, seconds=seconds)
    return auction_player.choose_action(view, seed, effort=effort, seconds=seconds)


def advise(
    view: View | two_handed.View, seed: Seed, *, effort: int = 20, seconds: float | None = None
) -> tuple[Advice, ...]:
    """Return what the seat to act could do, best first. The first is :func:`choose_action`'s.

    Every legal card, trump and two-handed meld is listed, but only the few calls, or sets of cards
    to give or bury, that are worth a thought. With no *effort*, only the choice of the rules of
    thumb is. However few the *seconds*, that choice is tried in one guessed deal.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> best = advise(pr.view_for(game, game.turn), 0)[0]
    >>> best.action, best.reason.split(",")[0]
    (Bid(amount=52), 'This opening tells partner of your meld')
    """
    if isinstance(view, two_handed.View):
        return two_handed.advise(view, seed, effort=effort, seconds=seconds)
    return auction_player.advise(view, seed, effort=effort, seconds=seconds)


@overload
def sample_game(view: View, seed: Seed) -> Game: ...
@overload
def sample_game(view: two_handed.View, seed: Seed) -> two_handed.Game: ...
def sample_game(view: View | two_handed.View, seed: Seed) -> Game | two_handed.Game:
    """Deal the cards that *view* hides, and return a game that could be the one being played.

    Every action of the current deal is legal in it, and the seat's view of it is the same, apart
    from ``step`` and earlier deals on the score sheet. It is drawn about evenly from all such
    deals, and reads nothing into how anyone chose to bid or play.

    >>> game = pr.deal(pr.new_game(pr.SINGLE_DECK), seed=1)
    >>> guess = sample_game(pr.view_for(game, 0), seed=1)
    >>> guess.hands[0] == game.hands[0], guess.hands[1] == game.hands[1]
    (True, False)
    """
    if isinstance(view, two_handed.View):
        return two_handed.sample_game(view, seed)
    return replay.sample_game(view, seed)
