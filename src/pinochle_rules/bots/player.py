"""The computer player, at any strength, and its advice to people."""

from math import inf

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.bots.baseline import usual_action
from pinochle_rules.bots.guessing.sampling import sample_game
from pinochle_rules.bots.lookahead import try_cards
from pinochle_rules.bots.reasons import reason_for
from pinochle_rules.bots.rehearsal import try_choices
from pinochle_rules.bots.weighing import Trials, Verdict, weigh
from pinochle_rules.common.actions import Action
from pinochle_rules.common.shuffle import Seed, seed_key
from pinochle_rules.errors import InvalidInput
from pinochle_rules.game.state import Phase
from pinochle_rules.game.views import View

MOST_EFFORT = 1000

# Guessed deals are a poor and costly guide to the auction, so there they overrule nothing.
_DOUBT = {Phase.AUCTION: inf, Phase.PLAY: 0.5}
_DOUBT_OTHERWISE = 1.0


@frozen
class Advice:
    """One thing that a seat could do, and what to expect of it."""

    action: Action
    """A legal action."""
    points: float
    """What the seat's team should score in this deal, less the mean of the other teams' scores."""
    reason: str
    """A sentence for the player. It tells nothing that the view does not."""

    def __str__(self) -> str:
        return f"{self.action} ({self.points:+.1f}): {self.reason}"


def choose_action(view: View, seed: Seed, *, effort: int = 0) -> Action:
    """Choose a legal action for the seat whose view this is, which must be the seat to act.

    With no *effort* it goes by rules of thumb. With more, up to 1,000, it tries its trumps and
    cards in at least that many guessed deals. A view, seed and effort always give one action.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> choose_action(pr.view_for(game, game.turn), 0)
    Bid(amount=52)
    """
    seat, luck, effort = _checked(view, seed, effort)
    usual = usual_action(view, seat, luck)
    if not effort or view.phase is Phase.AUCTION or len(view.legal_actions) == 1:
        return usual
    return _verdicts(_trials(view, seat, usual, luck, effort), usual, view)[0].action


def advise(view: View, seed: Seed, *, effort: int = 20) -> tuple[Advice, ...]:
    """Return what the seat to act could do, best first. The first is :func:`choose_action`'s.

    Every legal card and trump is listed, but only the few calls, or sets of cards to give or bury,
    that are worth a thought. With no *effort*, only the choice of the rules of thumb is.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> best = advise(pr.view_for(game, game.turn), 0)[0]
    >>> best.action, best.reason.split(",")[0]
    (Bid(amount=52), 'This opening tells partner of your meld')
    """
    seat, luck, effort = _checked(view, seed, effort)
    usual = usual_action(view, seat, luck)
    trials = _trials(view, seat, usual, luck, max(effort, 1))
    return tuple(
        Advice(action, points, reason_for(action, trials[action], view, seat))
        for action, points, _ in _verdicts(trials, usual, view)
        if effort or action == usual
    )


def _checked(view: View, seed: Seed, effort: int) -> tuple[int, bytes, int]:
    checks.instance(view, View, "view")
    luck, effort = seed_key(seed), checks.whole_number(effort, "effort", 0, MOST_EFFORT)
    if view.seat is None or view.seat != view.turn:
        raise InvalidInput("there is nothing to choose: it is not the turn of this view's seat")
    return view.seat, luck, effort


def _trials(view: View, seat: int, usual: Action, luck: bytes, effort: int) -> Trials:
    luck += len(view.hand).to_bytes()  # one seed may serve a whole game
    if view.phase is Phase.PLAY:
        sample_game(view, luck)  # refuses a view that no game leads to, which playouts would trust
        return try_cards(view, seat, usual, luck, effort)
    return try_choices(view, seat, usual, luck, effort)


def _verdicts(trials: Trials, usual: Action, view: View) -> list[Verdict]:
    return weigh(trials, usual, _DOUBT.get(view.phase, _DOUBT_OTHERWISE), view.rules)
