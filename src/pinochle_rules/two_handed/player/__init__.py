"""The two-handed computer player, and its advice to people.

The whole library imports this file, so the rest of the player is loaded only when it is used.
"""

from pinochle_rules import checks
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.search.advice import Advice, Budget, seat_to_act
from pinochle_rules.two_handed.game import Game
from pinochle_rules.two_handed.view import View


def choose_action(
    view: View, seed: Seed, *, effort: int = 0, seconds: float | None = None
) -> Action:
    """Choose a legal action for the seat whose view this is, which must be the seat to act.

    With no *effort* it goes by rules of thumb, at once. With more, up to 1,000, it tries its likely
    cards in that many guessed deals, and searches the playoff to the end. It declares out as soon
    as that wins, and never before. A view, seed and effort always give one action.

    *seconds* can only cut that short: once they are up it takes its best so far, which depends on
    the machine. To think for as long as they allow, give ``effort=1000`` as well.

    >>> game = pr.two_handed.deal(pr.two_handed.new_game(), seed=1)
    >>> print(choose_action(pr.two_handed.view_for(game, 1), 0))
    play 9D
    """
    key, budget = _checked(view, seed, effort, seconds)
    from pinochle_rules.two_handed.player.lookahead import Decision

    return Decision(view, key, budget).choose()


def advise(
    view: View, seed: Seed, *, effort: int = 20, seconds: float | None = None
) -> tuple[Advice, ...]:
    """Return what the seat to act could do, best first. The first is :func:`choose_action`'s.

    Every legal card and meld is listed, unless declaring out wins: then that alone is. With no
    *effort*, only the choice of the rules of thumb is. However few the *seconds*, that choice is
    tried in one guessed deal.

    >>> game = pr.two_handed.deal(pr.two_handed.new_game(), seed=1)
    >>> best = advise(pr.two_handed.view_for(game, 1), 0)[0]
    >>> print(best.action)
    play TD
    """
    key, budget = _checked(view, seed, effort, seconds)
    from pinochle_rules.two_handed.player.lookahead import Decision

    return Decision(view, key, budget).advise()


def sample_game(view: View, seed: Seed) -> Game:
    """Deal the cards that *view* hides, and return a game that could be the one being played.

    The seat's view of it is the same, apart from ``step`` and the score sheet's earlier deals if
    there are any. It begins with the current deal, and can be played on, rewound and saved.

    The hidden cards are drawn evenly from all that fit, with nothing read into how anyone chose to
    play. A view does not say when each card was drawn or melded, so the game has one history that
    fits. The error says whether no game leads to the view, or the search for one gave up.

    >>> game = pr.two_handed.deal(pr.two_handed.new_game(), seed=1)
    >>> guess = sample_game(pr.two_handed.view_for(game, 0), seed=1)
    >>> guess.hands[0] == game.hands[0], guess.hands[1] == game.hands[1]
    (True, False)
    """
    checks.instance(view, View, "view")
    from pinochle_rules.two_handed.player.sampler import replay

    return replay.sample_game(view, seed)


def _checked(view: View, seed: Seed, effort: int, seconds: float | None) -> tuple[bytes, Budget]:
    checks.instance(view, View, "view")
    key, budget = seed_key(seed), Budget(effort, seconds)
    seat_to_act(view.seat, view.turn)
    return key, budget
