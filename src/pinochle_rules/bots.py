"""Computer players' tools. Each works from a view or a hand, so none of them can cheat.

Those that take a view take either game's.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import partial
from math import inf
from typing import TypeVar, overload

from attrs import frozen

from pinochle_rules import checks, two_handed
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.player.lookahead import Decision
from pinochle_rules.auction.player.sampler import replay
from pinochle_rules.auction.player.signals import meld_signal, meld_signalled
from pinochle_rules.auction.player.valuing import best_trump
from pinochle_rules.auction.view import View
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.moves import apply, deal
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.errors import InvalidInput
from pinochle_rules.games import new_game, view_for
from pinochle_rules.search.advice import Advice, Budget, mean_and_error

__all__ = [
    "Advice",
    "Match",
    "advise",
    "best_trump",
    "choose_action",
    "match",
    "meld_signal",
    "meld_signalled",
    "sample_game",
]

_MOST_DEALS = 1_000_000
_ViewT = TypeVar("_ViewT", View, two_handed.View)


def choose_action(
    view: View | two_handed.View,
    seed: Seed,
    *,
    effort: int = 0,
    seconds: float | None = None,
    among: Iterable[Action] | None = None,
) -> Action:
    """Choose a legal action for the seat whose view this is, which must be the seat to act.

    With no *effort* it goes by rules of thumb, at once. With more, up to 1,000, it tries its
    choices in that many guessed deals or more. A view, seed and effort always give one action.

    *seconds* can only cut that short: once they are up it takes its best so far, which depends on
    the machine. To think for as long as they allow, give ``effort=1000`` as well.

    With *among*, it takes the best of those actions. There must be at least one, and all legal.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> choose_action(pr.view_for(game, game.turn), 0)
    Bid(amount=52)
    """
    if isinstance(view, two_handed.View):
        return two_handed.choose_action(view, seed, effort=effort, seconds=seconds, among=among)
    return Decision(view, seed, Budget(effort, seconds), among).choose()


def advise(
    view: View | two_handed.View,
    seed: Seed,
    *,
    effort: int = 20,
    seconds: float | None = None,
    among: Iterable[Action] | None = None,
) -> tuple[Advice, ...]:
    """Return what the seat to act could do, best first. The first is :func:`choose_action`'s.

    Every legal card, trump and two-handed meld is listed, but only the few calls, or sets of cards
    to give or bury, that are worth a thought. With no *effort*, only the choice of the rules of
    thumb is. However few the *seconds*, that choice is tried in one guessed deal.

    With *among*, exactly those actions are listed, at any effort, and each costs time.

    >>> game = pr.deal(pr.new_game(pr.BIG_MIKE), seed=6)
    >>> best = advise(pr.view_for(game, game.turn), 0)[0]
    >>> best.action, best.reason.split(",")[0]
    (Bid(amount=52), 'This opening tells partner of your meld')
    """
    if isinstance(view, two_handed.View):
        return two_handed.advise(view, seed, effort=effort, seconds=seconds, among=among)
    return Decision(view, seed, Budget(effort, seconds), among).advise()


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


@frozen
class Match:
    """How one player did against another, over duplicate deals."""

    lead: float
    """The mean, by deal, of our team's score less the mean of the other teams' scores."""
    standard_error: float
    """That of the lead. A lead of less than twice this may be luck. One deal makes it infinite."""
    deals: int
    """How many different deals were played, each of them once for each team."""

    def __str__(self) -> str:
        error = f" ± {self.standard_error:.1f}" if self.deals > 1 else ""
        return f"{self.lead:+.1f}{error} a deal, over {self.deals:,}"


def match(
    ours: Callable[[_ViewT], Action],
    theirs: Callable[[_ViewT], Action],
    rules: RuleSet | two_handed.Rules,
    *,
    deals: int,
    seed: Seed = 0,
    executor: Executor | None = None,
) -> Match:
    """Measure one player against another. Each is a function: given a view, it returns a move.

    Each deal starts a new game, and is played once with *ours* as each team and *theirs* as all
    the others, so that the luck of the cards cancels. Cards that are thrown in score nothing.

    An *executor* shares out the deals through its ``map``. That does not change the result, unless
    a player keeps state. A process pool needs players that can be pickled.

    >>> baseline = partial(choose_action, seed=0)
    >>> match(baseline, baseline, pr.SINGLE_DECK, deals=2)
    Match(lead=0.0, standard_error=0.0, deals=2)
    """
    for name, player in ("ours", ours), ("theirs", theirs):
        if not callable(player):
            raise InvalidInput(f"{name} must be a function of a view, not {checks.show(player)}")
    if executor is not None:
        checks.instance(executor, Executor, "executor")
    deals = checks.whole_number(deals, "deals", 1, _MOST_DEALS)
    new_game(rules)  # checks them
    play: Callable[[int], float] = partial(_duplicate_deal, ours, theirs, rules, seed_key(seed))
    lead, error = mean_and_error([*(executor.map if executor else map)(play, range(deals))])
    return Match(lead, error if deals > 1 else inf, deals)


def _duplicate_deal(
    ours: Callable[..., Action],
    theirs: Callable[..., Action],
    rules: RuleSet | two_handed.Rules,
    key: bytes,
    number: int,
) -> float:
    """Play one deal of a match with *ours* as each team in turn, and return its mean lead."""
    start = deal(new_game(rules, dealer=number % rules.players), seed=key + number.to_bytes(4))
    own = others = 0
    for team in range(rules.teams):
        game = start
        while (seat := game.turn) is not None:
            player = ours if seat % rules.teams == team else theirs
            game = apply(game, seat, player(view_for(game, seat)))
        own += game.scores[team]
        others += sum(game.scores) - game.scores[team]
    return (own - others / (rules.teams - 1)) / rules.teams
