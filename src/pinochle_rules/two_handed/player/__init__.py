"""The two-handed computer player, and its advice to people.

The whole library imports this file, so the rest of the player is loaded only when it is used.
"""

from collections.abc import Iterable

from pinochle_rules import checks
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.shuffle import Seed
from pinochle_rules.search.advice import Advice, Budget
from pinochle_rules.two_handed.game import Game
from pinochle_rules.two_handed.view import View


def choose_action(
    view: View,
    seed: Seed,
    *,
    effort: int = 0,
    seconds: float | None = None,
    among: Iterable[Action] | None = None,
) -> Action:
    """Choose a legal action for the seat whose view this is, which must be the seat to act.

    It is ``bots.choose_action`` for this game alone. With *effort* it searches the playoff to the
    end. It declares out as soon as that wins, and never before.

    >>> game = pr.two_handed.deal(pr.two_handed.new_game(), seed=1)
    >>> print(choose_action(pr.two_handed.view_for(game, 1), 0))
    play 9D
    """
    from pinochle_rules.two_handed.player.lookahead import Decision

    return Decision(view, seed, Budget(effort, seconds), among).choose()


def advise(
    view: View,
    seed: Seed,
    *,
    effort: int = 20,
    seconds: float | None = None,
    among: Iterable[Action] | None = None,
) -> tuple[Advice, ...]:
    """Return what the seat to act could do, best first. The first is :func:`choose_action`'s.

    It is ``bots.advise`` for this game alone. If declaring out wins, only that is listed, unless
    you ask for more by *among*.

    >>> game = pr.two_handed.deal(pr.two_handed.new_game(), seed=1)
    >>> best = advise(pr.two_handed.view_for(game, 1), 0)[0]
    >>> print(best.action)
    play TD
    """
    from pinochle_rules.two_handed.player.lookahead import Decision

    return Decision(view, seed, Budget(effort, seconds), among).advise()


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
