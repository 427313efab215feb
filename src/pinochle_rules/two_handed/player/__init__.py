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
    play 9D
    """
    from pinochle_rules.two_handed.player.lookahead import Decision

    return Decision(view, seed, Budget(effort, seconds), among).advise()


def sample_game(view: View, seed: Seed) -> Game:
    """Deal the cards that *view* hides, and return a game that could be the one being played.

    It is ``bots.sample_game`` for this game alone. A view does not say when each card was drawn or
    melded, so the game is given one history that fits. It can be played on, rewound and saved.

    >>> game = pr.two_handed.deal(pr.two_handed.new_game(), seed=1)
    >>> guess = sample_game(pr.two_handed.view_for(game, 0), seed=1)
    >>> guess.hands[0] == game.hands[0], guess.hands[1] == game.hands[1]
    (True, False)
    """
    checks.instance(view, View, "view")
    from pinochle_rules.two_handed.player.sampler import replay

    return replay.sample_game(view, seed)
