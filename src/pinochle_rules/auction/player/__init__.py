"""The computer player, at any strength, and its advice to people."""

from pinochle_rules import checks
from pinochle_rules.auction.player.baseline import usual_action
from pinochle_rules.auction.player.blunders import sensible
from pinochle_rules.auction.player.lookahead import candidates, try_actions
from pinochle_rules.auction.player.reasons import reason_for
from pinochle_rules.auction.player.weighing import weigh
from pinochle_rules.auction.view import View
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.search.advice import Advice, Budget, seat_to_act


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
    if not budget.effort or budget.time_is_up():
        return usual
    choices = sensible(candidates(view, usual), usual, view, seat)
    if len(choices) == 1:
        return usual
    trials = try_actions(view, seat, choices, choices, key, budget)
    return weigh(trials, choices, view)[0].action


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
    actions = candidates(view, usual) if budget.effort else [usual]
    choices = sensible(actions, usual, view, seat)
    trials = try_actions(view, seat, actions, choices, key, budget)
    return tuple(
        Advice(action, points, reason_for(action, trials[action], view, seat))
        for action, points, _ in weigh(trials, choices, view)
    )


def _checked(
    view: View, seed: Seed, effort: int, seconds: float | None
) -> tuple[int, bytes, Budget]:
    checks.instance(view, View, "view")
    key, budget = seed_key(seed), Budget(effort, seconds)
    return seat_to_act(view.seat, view.turn), key, budget
