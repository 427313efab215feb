"""The computer player, at any strength, and its advice to people."""

from math import inf

from pinochle_rules import checks
from pinochle_rules.bots.baseline import usual_action
from pinochle_rules.bots.lookahead import try_actions
from pinochle_rules.bots.reasons import reason_for
from pinochle_rules.bots.weighing import Trials, Verdict, weigh
from pinochle_rules.common.actions import Action
from pinochle_rules.common.advice import Advice, Budget, seat_to_act
from pinochle_rules.common.shuffle import Seed, seed_key
from pinochle_rules.common.state import Phase
from pinochle_rules.game.views import View

# Guessed deals are a poor and costly guide to the auction, so there they overrule nothing.
# Nor do they hold meld back.
_DOUBT = {Phase.AUCTION: inf, Phase.MELD: inf, Phase.PLAY: 0.5}
_DOUBT_OTHERWISE = 1.0


def choose_action(
    view: View, seed: Seed, *, effort: int = 0, seconds: float | None = None
) -> Action:
    """Choose a legal action for the seat whose view this is, which must be the seat to act.

    With no *effort* it goes by rules of thumb, at once. With more, up to 1,000, it tries its trumps
    and cards in at least that many guessed deals. A view, seed and effort always give one action.

    *seconds* can only cut that short: once they are up it takes its best so far, which depends on
    the machine. To think for as long as they allow, give ``effort=1000`` as well.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> choose_action(pr.view_for(game, game.turn), 0)
    Bid(amount=52)
    """
    seat, key, budget = _checked(view, seed, effort, seconds)
    usual = usual_action(view, seat, key)
    no_choice = _DOUBT.get(view.phase) == inf or len(view.legal_actions) == 1
    if no_choice or not budget.effort or budget.time_is_up():
        return usual
    return _verdicts(try_actions(view, seat, usual, key, budget), usual, view)[0].action


def advise(
    view: View, seed: Seed, *, effort: int = 20, seconds: float | None = None
) -> tuple[Advice, ...]:
    """Return what the seat to act could do, best first. The first is :func:`choose_action`'s.

    Every legal card and trump is listed, but only the few calls, or sets of cards to give or bury,
    that are worth a thought. With no *effort*, only the choice of the rules of thumb is. However
    few the *seconds*, each is tried in one guessed deal.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> best = advise(pr.view_for(game, game.turn), 0)[0]
    >>> best.action, best.reason.split(",")[0]
    (Bid(amount=52), 'This opening tells partner of your meld')
    """
    seat, key, budget = _checked(view, seed, effort, seconds)
    usual = usual_action(view, seat, key)
    trials = try_actions(view, seat, usual, key, budget)
    return tuple(
        Advice(action, points, reason_for(action, trials[action], view, seat))
        for action, points, _ in _verdicts(trials, usual, view)
    )


def _checked(
    view: View, seed: Seed, effort: int, seconds: float | None
) -> tuple[int, bytes, Budget]:
    checks.instance(view, View, "view")
    key, budget = seed_key(seed), Budget(effort, seconds)
    return seat_to_act(view.seat, view.turn), key, budget


def _verdicts(trials: Trials, usual: Action, view: View) -> list[Verdict]:
    return weigh(trials, usual, _DOUBT.get(view.phase, _DOUBT_OTHERWISE), view.rules)
